//! One space: its sector and icons above, then its name, then the units in it.

use super::Scene;
use super::layout::{CORNER, TILE};
use super::palette::{self, EDGE, FADED, FIRE, GOLD, NIGHT, WHITE};
use super::symbols::Symbol;
use super::tokens::{self, Stack};
use crate::games::rex::amounts::Influence;
use crate::games::rex::components::{Icon, Space};
use crate::picture::{Area, Canvas, Shape, Style, point};
use crate::say;

const ICON: f32 = 31.0;
const COIN: f32 = 58.0;
const ALARM: f32 = 52.0;

/// Draws around the origin.
pub fn draw(canvas: &mut Canvas, scene: &Scene, space: Space) {
    let table = scene.table;
    let (head, body) = TILE.inset(8.0, 8.0).split_top(36.0);
    let name = breakable(scene, scene.space_name(space));
    let stacks = table.order().flat_map(|race| Stack::all(race, table.units(race, space)));
    let stacks: Vec<Stack> = stacks.collect();
    frame(canvas, scene, space);
    alarms(canvas, scene, space);

    let (plate, rest) = head.inset(7.0, 0.0).split_left(48.0);
    icons(canvas, scene, space, rest);
    let Some(sector) = table.components[space].sector else {
        return council(canvas, &name, &stacks, head, body);
    };
    tokens::plate(canvas, plate.inset(0.0, 2.0), sector, scene.threat(Some(sector)));
    let (name_height, overhang) = match stacks.len() {
        0 => (body.height - 8.0, 0.0),
        1..=3 => (57.0, 0.0),
        // The name has to stay whole, so a second row hangs over the edge.
        _ => (46.0, 20.0),
    };
    let (title, floor) = body.split_top(name_height);
    let colour = if table.is_demolished(space) { FADED } else { WHITE };
    canvas.paragraph(&name, title.inset(2.0, 0.0), Style::bold(29.0, colour));
    units(canvas, &stacks, Area { height: floor.height + overhang, ..floor });
}

/// It has no sector and no other icon, so its name can make way for a crowd.
fn council(canvas: &mut Canvas, name: &str, stacks: &[Stack], head: Area, body: Area) {
    if stacks.len() > 3 {
        canvas.paragraph(name, head.inset(8.0, 0.0), Style::bold(21.0, WHITE));
        return units(canvas, stacks, body.inset(2.0, 3.0));
    }
    let (title, floor) = body.split_top(if stacks.is_empty() { 84.0 } else { 62.0 });
    Symbol::Council.draw(canvas, head.centre() + point(0.0, 4.0), ICON);
    canvas.paragraph(name, title.inset(8.0, 4.0), Style::bold(24.0, WHITE));
    units(canvas, stacks, floor.inset(3.0, 2.0));
}

/// In centred rows, each stack as large as the crowd allows.
fn units(canvas: &mut Canvas, stacks: &[Stack], floor: Area) {
    let columns = match stacks.len() {
        1 => 1,
        2 | 4 => 2,
        _ => 3,
    };
    let (rows, width) =
        (stacks.chunks(columns), (floor.width / columns as f32).min(floor.width * 0.66));
    for (row, stacks) in floor.rows(rows.len()).zip(rows) {
        let height = row.height.min(width * 0.72);
        let row = Area::around(row.centre(), width * stacks.len() as f32, height);
        for (area, stack) in row.columns(stacks.len()).zip(stacks) {
            stack.draw(canvas, area.inset(2.0, 1.5));
        }
    }
}

/// Tinted for the race in control. A stronghold has battlements.
fn frame(canvas: &mut Canvas, scene: &Scene, space: Space) {
    let (table, outline) = (scene.table, Shape::rounded(TILE, CORNER));
    if table.is_demolished(space) {
        canvas.fill(&outline, NIGHT);
        return canvas.dash(&outline, 4.0, EDGE);
    }
    let holder = table.controller(space).filter(|_| space != table.components.board.council);
    let (ground, mut edge) = match holder {
        Some(race) => (palette::tile_of(race), palette::of(race)),
        None => (palette::TILE, EDGE),
    };
    let mut width = if holder.is_some() { 4.0 } else { 2.5 };
    if scene.battle.is_some_and(|battle| battle.space == space) {
        canvas.stroke(&outline, 24.0, FIRE);
        (edge, width) = (WHITE, 5.0);
    }
    if table.components[space].has(Icon::Stronghold) {
        (edge, width) = (GOLD, 6.0);
        let wall = Area::new(TILE.left + 14.0, TILE.top - 16.0, TILE.width - 28.0, 32.0);
        for merlon in wall.columns(4) {
            canvas.fill(&Shape::rounded(merlon.inset(8.0, 0.0), 4.0), GOLD);
        }
    }
    canvas.fill(&outline, ground);
    canvas.stroke(&outline, width, edge);
}

/// The space's icons and the influence in it, from the right.
fn icons(canvas: &mut Canvas, scene: &Scene, space: Space, mut rest: Area) {
    let (table, info) = (scene.table, &scene.table.components[space]);
    let influence = table.ground(space).influence;
    if influence > Influence::ZERO {
        let centre = point(TILE.right() - COIN * 0.72, TILE.top + COIN * 0.24);
        tokens::coin(canvas, centre, COIN, influence);
        rest.width -= COIN;
    }
    let symbol = |icon: Icon| match icon {
        Icon::Stronghold => Some(Symbol::Stronghold),
        Icon::Spaceport => Some(Symbol::Spaceport),
        Icon::Shielded if table.is_shielded(space) => Some(Symbol::Shield),
        Icon::Shielded => Some(Symbol::DestroyedShield),
        Icon::Influence if influence == Influence::ZERO => Some(Symbol::Source),
        Icon::Influence | Icon::Council => None,
    };
    let symbols: Vec<Symbol> = match table.is_demolished(space) {
        true => vec![Symbol::Demolished],
        false => info.icons.iter().copied().filter_map(symbol).collect(),
    };
    let step = (rest.width / symbols.len() as f32).min(ICON + 3.0);
    let (_, row) = rest.split_left(rest.width - step * symbols.len() as f32);
    for (place, symbol) in row.columns(symbols.len()).zip(symbols) {
        symbol.draw(canvas, place.centre(), step.min(ICON));
    }
}

/// The fleet, a battle and the aim of a Sol Offensive sit on the top edge.
fn alarms(canvas: &mut Canvas, scene: &Scene, space: Space) {
    let alarms = [
        scene.table.is_bombarded(space).then_some(Symbol::Fleet),
        scene.targets.contains(&space).then_some(Symbol::Target),
        scene.battle.filter(|battle| battle.space == space).map(|_| Symbol::Battle),
    ];
    let count = alarms.iter().flatten().count();
    // They keep clear of the influence on their right.
    let middle = point(-14.0 - ALARM * (count as f32 - 1.0) / 2.0, TILE.top - 18.0);
    let row = Area::around(middle, ALARM * count as f32, ALARM);
    for (place, symbol) in row.columns(count).zip(alarms.into_iter().flatten()) {
        symbol.draw_alarm(canvas, place.centre(), ALARM);
    }
}

/// The name with a soft hyphen before each last part of a compound that the language lists.
fn breakable(scene: &Scene, name: &str) -> String {
    let endings = say!(scene.words, "picture-word-endings");
    let word = |word: &str| {
        let split = |ending| Some((word.strip_suffix(ending)?, ending));
        match endings.split_whitespace().find_map(split) {
            Some((stem, ending)) if stem.ends_with(char::is_alphabetic) => {
                format!("{stem}\u{AD}{ending}")
            }
            _ => word.to_owned(),
        }
    };
    name.split(' ').map(word).collect::<Vec<_>>().join(" ")
}
