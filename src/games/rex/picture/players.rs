//! Below the map: a row for each seat.

use super::palette::{self, EDGE, GOLD, MUTED, NIGHT, PANEL, PANEL_OF_WINNER, WHITE};
use super::symbols::Symbol;
use super::{Scene, tokens};
use crate::engine::Seat;
use crate::games::rex::amounts::Units;
use crate::games::rex::race::Race;
use crate::games::rex::table::Table;
use crate::picture::{Align, Area, Canvas, Shape, Style, point};
use crate::say;

const HEAD: f32 = 52.0;
const ROW: f32 = 92.0;
const NUMBER: f32 = 48.0;
/// The width of the column that says who plays.
pub const WHO: f32 = 386.0;

#[derive(Clone, Copy)]
enum Column {
    Influence,
    Strongholds,
    Reserve,
    Casualties,
    Cards,
    Leaders,
    Allies,
}

const COLUMNS: [(Column, &str, f32); 7] = [
    (Column::Influence, "picture-influence", 140.0),
    (Column::Strongholds, "picture-strongholds", 184.0),
    (Column::Reserve, "picture-reserve", 156.0),
    (Column::Casualties, "picture-casualties", 156.0),
    (Column::Cards, "picture-cards", 110.0),
    (Column::Leaders, "picture-leaders", 286.0),
    (Column::Allies, "picture-allies", 134.0),
];

pub fn height(table: &Table) -> f32 {
    HEAD + ROW * f32::from(table.seat_count())
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, area: Area) {
    let (table, (head, rows)) = (scene.table, area.split_top(HEAD));
    for (_, key, cell) in cells(head) {
        canvas.text(&say!(scene.words, key), cell.inset(4.0, 0.0), Style::medium(27.0, MUTED));
    }
    for (row, seat) in rows.rows(table.seats.len()).zip(Seat::all(table.seat_count())) {
        let row = row.inset(0.0, 4.0);
        who(canvas, scene, seat, row);
        let Some(race) = table.race_at(seat) else { continue };
        for (column, _, cell) in cells(row) {
            figure(canvas, table, race, column, cell);
        }
    }
}

fn cells(row: Area) -> [(Column, &'static str, Area); 7] {
    let (_, mut rest) = row.split_left(WHO);
    COLUMNS.map(|(column, key, width)| {
        let cell;
        (cell, rest) = rest.split_left(width);
        (column, key, cell)
    })
}

/// The row's ground, the race and the player's name.
fn who(canvas: &mut Canvas, scene: &Scene, seat: Seat, row: Area) {
    let (table, race) = (scene.table, scene.table.race_at(seat));
    let has_won = table.win.zip(race).is_some_and(|(win, race)| win.winners.contains(race));
    let outline = Shape::rounded(row, 20.0);
    canvas.fill(&outline, if has_won { PANEL_OF_WINNER } else { PANEL });
    if has_won {
        canvas.stroke(&outline, 4.0, GOLD);
    }

    let (badge, label) = row.split_left(WHO).0.split_left(row.height + 6.0);
    let square = Shape::rounded(Area::around(badge.centre(), 62.0, 62.0), 16.0);
    let (title, style) = if let Some(race) = race {
        canvas.fill(&square, palette::of(race));
        Symbol::Race(race).draw_in(canvas, badge.centre(), 40.0, NIGHT);
        (race.name(scene.words.lang), Style::bold(36.0, palette::of(race)))
    } else {
        canvas.dash(&square, 3.0, EDGE);
        canvas.text("?", badge, Style::bold(36.0, MUTED));
        (say!(scene.words, "picture-no-race"), Style::medium(30.0, MUTED))
    };
    let (upper, lower) = label.inset(0.0, 5.0).split_top(38.0);
    canvas.text(&title, upper.split_left(upper.width - 50.0).0, style.aligned(Align::Left));
    let name = scene.names.get(seat.index()).map_or("", String::as_str);
    canvas.text(name, lower, Style::medium(31.0, WHITE).aligned(Align::Left));

    let is_first = table.win.is_none() && seat == table.first;
    if let Some(mark) =
        has_won.then_some(Symbol::Winner).or(is_first.then_some(Symbol::FirstPlayer))
    {
        let x = (upper.left + canvas.measure(&title, style)).min(upper.right() - 50.0) + 30.0;
        mark.draw(canvas, point(x, upper.centre().y), 34.0);
    }
}

fn figure(canvas: &mut Canvas, table: &Table, race: Race, column: Column, cell: Area) {
    let player = &table.players[race];
    match column {
        Column::Influence => {
            canvas.text(&player.influence.to_string(), cell, Style::bold(NUMBER, GOLD));
        }
        Column::Strongholds => {
            let (own, allied) = (table.strongholds(race), table.strongholds(table.allies(race)));
            let needed = table.strongholds_needed(race);
            let rest =
                if allied > 0 { format!("+{allied}/{needed}") } else { format!("/{needed}") };
            number_with(canvas, cell, own, &rest, None);
        }
        Column::Reserve => units(canvas, cell, player.reserve),
        Column::Casualties => units(canvas, cell, player.casualties),
        Column::Cards => {
            let limit = format!("/{}", table.hand_limit(race));
            number_with(canvas, cell, player.cards.into(), &limit, None);
        }
        Column::Leaders => {
            let leaders = table.components.leaders_of(race);
            let places = cell.inset(10.0, 16.0).columns(leaders.clone().count());
            for (place, leader) in places.zip(leaders) {
                let strength = table.components[leader].strength;
                tokens::leader(canvas, place.inset(2.5, 0.0), race, strength, table.leader(leader));
            }
        }
        Column::Allies => {
            let allies = table.allies(race);
            if allies.is_empty() {
                canvas.text("–", cell, Style::medium(36.0, EDGE));
            }
            let row = Area::around(cell.centre(), 50.0 * allies.len() as f32, cell.height);
            for (place, ally) in row.columns(allies.len()).zip(allies.iter()) {
                Symbol::Race(ally).draw(canvas, place.centre(), 40.0);
            }
        }
    }
}

fn units(canvas: &mut Canvas, cell: Area, units: Units) {
    let plain = usize::from(units.total() - units.mechanized);
    match units.mechanized {
        0 => number_with(canvas, cell, plain, "", None),
        more => number_with(canvas, cell, plain, &format!("+{more}"), Some(Symbol::Mechanized)),
    }
}

/// A large number, then a remark in smaller type, then a symbol.
fn number_with(canvas: &mut Canvas, cell: Area, number: usize, rest: &str, mark: Option<Symbol>) {
    const MARK: f32 = 28.0;
    let colour = if number == 0 { MUTED } else { WHITE };
    let (number, large, small) =
        (number.to_string(), Style::bold(NUMBER, colour), Style::medium(32.0, MUTED));
    let (first, second) = (canvas.measure(&number, large) + 3.0, canvas.measure(rest, small) + 3.0);
    let width = first + second + mark.map_or(0.0, |_| MARK);
    canvas.at(cell.centre(), (cell.width / width).min(1.0), |canvas| {
        let (left, right) = Area::new(-width / 2.0, -NUMBER / 2.0, width, NUMBER).split_left(first);
        // The smaller type stands on the same baseline.
        let (middle, end) = Area { top: right.top + 6.0, ..right }.split_left(second);
        canvas.text(&number, left, large);
        canvas.text(rest, middle, small);
        if let Some(mark) = mark {
            mark.draw_in(canvas, end.centre(), MARK - 2.0, MUTED);
        }
    });
}
