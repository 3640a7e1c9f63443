//! What the picture and its alt text show, on the shipped board and on others.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use super::layout::{Layout, Spot, TILE};
use super::*;
use crate::engine::{Game, Seat, Seed, simulation};
use crate::games::component_file::{ComponentFile, Mark};
use crate::games::rex::amounts::{Influence, Units};
use crate::games::rex::components::{Components, SHIPPED};
use crate::games::rex::race::{Race, Races};
use crate::games::rex::step::{Ending, Phase, Win};
use crate::games::rex::table::{Ground, LeaderState};
use crate::games::rex::tests::random_game;
use crate::picture::point;
use crate::picture::tests::rgba;
use crate::text::{Lang, markup};

fn players() -> Vec<String> {
    (1..=6).map(|n| format!("Player {n}")).collect()
}

fn awkward_names() -> Vec<String> {
    let marks = format!("Z{}", "\u{301}\u{489}".repeat(500));
    ["W".repeat(3000), "🦄👩‍👩‍👧".repeat(9), "北京 مرحبا Жук".into(), "a\n\u{202E}b\0".into(), marks]
        .into()
}

fn view(table: &Table) -> View<'_> {
    View { table, seat: None, own: None }
}

fn png(table: &Table, lang: Lang, names: &[String]) -> Vec<u8> {
    draw(view(table), Voice { lang, names }).unwrap()
}

fn positions(seats: u8, seed: u64) -> Vec<Table> {
    let mut tables = Vec::new();
    let mut last = None;
    random_game(seats, seed, |game| {
        tables.push(game.view(None).table.clone());
        last = Some(game.clone());
    });
    // The end awaits nobody, so the watcher doesn't see it.
    let (mut game, mut rng) = (last.unwrap(), Seed::from_number(seed).side_stream(0));
    while game.outcome().is_none() {
        simulation::step(&mut game, &mut rng).unwrap();
    }
    tables.push(game.table);
    tables
}

fn is_in_battle(table: &Table) -> bool {
    matches!(table.step(), Some(Step::Battle(_)))
}

/// The battle with the most to see, among those of some six-player games.
fn liveliest_battle(seeds: Range<u64>) -> Table {
    let sights = |table: &Table| {
        let stacks = table.order().flat_map(|race| table.occupied(race)).count();
        let coins = table.grounds.iter().filter(|ground| ground.influence > Influence::ZERO);
        let races = table.order().filter(|&race| table.occupied(race).count() > 1).count();
        let held = table.strongholds(table.races());
        stacks + coins.count() + 2 * (held + table.alliances.len()) + 4 * races
    };
    let tables = seeds.flat_map(|seed| positions(6, seed));
    tables.filter(|table| is_in_battle(table) && table.round < 7).max_by_key(sights).unwrap()
}

fn mid_game() -> Table {
    static TABLE: LazyLock<Table> = LazyLock::new(|| liveliest_battle(1..4));
    TABLE.clone()
}

fn space(table: &Table, id: &str) -> Space {
    table.components.spaces().find(|&space| table.components[space].id == id).unwrap()
}

fn ground<'a>(table: &'a mut Table, id: &str) -> &'a mut Ground {
    let space = space(table, id);
    &mut table.grounds[space.index()]
}

/// Far more units and influence than a game has.
fn crowded() -> Table {
    let mut table = mid_game();
    for (number, ground) in (0..).zip(&mut table.grounds) {
        ground.influence = Influence(u16::from(number % 2 * number));
        ground.shield_destroyed = number % 4 == 2;
        for race in Race::all().take(6 - usize::from(number % 6)).filter(|_| number < 18) {
            ground.units[race] = Units::regular(12 - number / 2);
        }
    }
    ground(&mut table, "council").units[Race::Lazax].mechanized = 3;
    ground(&mut table, "council").units[Race::Xxcha].facedown = 11;
    table
}

/// The table with each space, by its number, moved elsewhere.
fn rearranged(mut table: Table, place: impl Fn(u16) -> (u16, u16)) -> Table {
    for (space, number) in Arc::make_mut(&mut table.components).board.spaces.iter_mut().zip(0..) {
        (space.x, space.y) = place(number);
    }
    table
}

/// The table on a board of `count` spaces, which is read and checked like an owner's.
fn with_more_spaces(mut table: Table, count: usize) -> Table {
    let (mut lines, mut spaces) = (String::from("lines = [\n"), String::new());
    for n in 0..count - table.grounds.len() {
        let (x, y) = [(0, 0), (1000, 0), (0, 1000), (1000, 1000)][n % 4];
        let (dx, dy) = [(0, 0), (100, 0), (0, 100)][n / 4];
        let (x, y) = (i32::abs(x - dx), i32::abs(y - dy));
        lines += &format!("[\"council\", \"new{n}\"],\n");
        spaces += &format!(
            "[[space]]\nid = \"new{n}\"\nname = {{ en = \"{0}\", de = \"{0}\" }}\nsector = {1}\n\
             icons = [\"spaceport\"]\nx = {x}\ny = {y}\nmarks = {{}}\n",
            "Long name ".repeat(n % 4) + "Quarter",
            n + 1,
        );
    }
    let text = SHIPPED[0].text.replace("lines = [\n", &lines) + &spaces;
    let mut files: [ComponentFile; 6] = SHIPPED;
    files[0].text = &text;
    table.components = Arc::new(Components::read(files).unwrap());
    table.grounds.resize(count, Default::default());
    table
}

/// The table on the first ten spaces of its board.
fn with_ten_spaces(mut table: Table) -> Table {
    let board = &mut Arc::make_mut(&mut table.components).board;
    let mut json = serde_json::to_value(&*board).unwrap();
    for neighbours in json["neighbours"].as_array_mut().unwrap() {
        neighbours.as_array_mut().unwrap().retain(|space| space.as_u64() < Some(10));
    }
    *board = serde_json::from_value(json).unwrap();
    board.spaces.truncate(10);
    table.stack.clear();
    table.influence_discards.clear();
    table
}

fn other_boards() -> [(&'static str, Table); 6] {
    let shipped = mid_game().components;
    let shuffled = |n: u16| {
        let other = &shipped.board.spaces[usize::from(n * 11 + 5) % 28];
        (other.x, other.y)
    };
    [
        ("shuffled", rearranged(mid_game(), shuffled)),
        ("grid", rearranged(mid_game(), |n| (n % 5 * 100, n / 5 * 100))),
        ("strip", rearranged(mid_game(), |n| (n % 10 * 111, n / 10 * 100))),
        (
            "diagonal",
            rearranged(mid_game(), |n| (n % 14 * 71, (n % 14 * 71 + n / 14 * 500) % 1000)),
        ),
        ("ten", with_ten_spaces(mid_game())),
        ("forty", with_more_spaces(mid_game(), 40)),
    ]
}

#[test]
fn a_crowded_board_is_a_large_portrait_picture_in_a_small_file() {
    let file = png(&crowded(), Lang::De, &players());
    assert!(file.len() < 350_000, "{} bytes", file.len());
    let (width, bytes) = rgba(&file);
    let height = bytes.len() / 4 / width;
    assert!(width >= 1920 && height >= 1440, "{width} by {height}");
}

#[test]
fn the_same_table_gives_the_same_png_whatever_was_drawn_between() {
    let file = png(&crowded(), Lang::De, &players());
    png(&with_more_spaces(mid_game(), 40), Lang::En, &awkward_names());
    canvas(view(&crowded()), Voice { lang: Lang::De, names: &players() }, 0.5).unwrap();
    assert!(file == png(&crowded(), Lang::De, &players()));
}

#[test]
fn whatever_changes_on_the_table_changes_the_picture() {
    type Change = fn(&mut Table);
    let changes: [(&str, Change); 21] = [
        ("nothing", |_| {}),
        ("round", |t| t.round += 1),
        ("phase", |t| t.phase = Phase::Bidding),
        ("fleet", |t| t.fleet = t.fleet.map(|fleet| fleet.after(1))),
        ("first player", |t| t.first = t.first.left(1, 6)),
        ("units", |t| ground(t, "council").units[Race::Lazax].regular += 1),
        ("Mechanized", |t| ground(t, "council").units[Race::Lazax].mechanized += 1),
        ("faceup", |t| ground(t, "trade").units[Race::Xxcha] = Units::regular(19)),
        ("facedown", |t| ground(t, "trade").units[Race::Xxcha] = Units::regular(19).turned_down()),
        ("influence in a space", |t| ground(t, "palace").influence += Influence::ONE),
        ("shield", |t| ground(t, "palace").shield_destroyed ^= true),
        ("targets", |t| t.influence_discards.clear()),
        ("battle", |t| t.stack.clear()),
        ("influence", |t| t.players[Race::Sol].influence += Influence::ONE),
        ("reserve", |t| t.players[Race::Sol].reserve.regular += 1),
        ("casualties", |t| t.players[Race::Lazax].casualties.mechanized += 1),
        ("cards", |t| t.players[Race::Sol].cards += 1),
        ("destroyed leader", |t| t.leaders[0] = LeaderState::Destroyed),
        ("bound leader", |t| t.leaders[0] = LeaderState::Fought(t.components.board.council)),
        ("allies", |t| t.alliances.push(Races::from(Race::Sol).with(Race::Hacan))),
        ("winners", |t| t.win = Some(Win { winners: Race::Sol.into(), ending: Ending::Sol })),
    ];
    let mut seen = BTreeSet::new();
    for (what, change) in changes {
        let mut table = mid_game();
        table.leaders.fill(LeaderState::Ready);
        table.alliances.clear();
        change(&mut table);
        assert!(seen.insert(png(&table, Lang::En, &players())), "{what} doesn't show");
    }
}

#[test]
fn a_seat_sees_the_same_picture_as_everyone() {
    let mut compared = false;
    random_game(3, 1, |game| {
        if game.table.round == 1 && !std::mem::replace(&mut compared, true) {
            let voice = Voice { lang: Lang::En, names: &[] };
            let [own, public] = [Some(Seat(0)), None].map(|seat| draw(game.view(seat), voice));
            assert!(own.unwrap() == public.unwrap());
        }
    });
    assert!(compared);
}

#[test]
fn the_note_goes_when_nothing_on_the_board_is_reconstructed() {
    let mut table = mid_game();
    let board = &mut Arc::make_mut(&mut table.components).board;
    let marks = board.spaces.iter_mut().flat_map(|space| space.marks.values_mut());
    marks.chain(board.marks.values_mut()).for_each(|mark| *mark = Mark::Printed);
    let corner_is_blank = |table: &Table| {
        let (width, bytes) = rgba(&png(table, Lang::En, &[]));
        let right_halves = bytes.rchunks(width * 4).take(40).map(|row| &row[width * 2..]);
        right_halves.flat_map(|half| half.chunks(4)).all(|pixel| pixel == &bytes[..4])
    };
    assert!(corner_is_blank(&table));
    assert!(!corner_is_blank(&mid_game()));
}

#[test]
fn a_name_stays_in_its_own_column() {
    let (width, plain) = rgba(&png(&mid_game(), Lang::En, &[]));
    let (_, named) = rgba(&png(&mid_game(), Lang::En, &awkward_names()));
    assert_eq!(plain.len(), named.len());
    let column = ((MARGIN + players::WHO) * SCALE) as usize * 4;
    let rows = plain.chunks(width * 4).zip(named.chunks(width * 4));
    let changed: Vec<_> = rows.filter(|(plain, named)| plain != named).collect();
    assert!((50..200).contains(&changed.len()), "{} rows", changed.len());
    assert!(changed.iter().all(|(plain, named)| plain[column..] == named[column..]));
}

#[test]
fn every_table_size_is_drawn_from_setup_to_the_end() {
    for (seats, lang) in [(3, Lang::De), (4, Lang::En), (5, Lang::De)] {
        let tables = positions(seats, 2);
        let [first, last] = [&tables[0], &tables[tables.len() - 1]];
        assert!(first.round == 0 && last.win.is_some());
        assert!(png(first, lang, &players()) != png(last, lang, &players()));
    }
}

#[test]
fn on_other_boards_tiles_stay_apart_and_inside_the_map() {
    let area = Area::new(0.0, 0.0, WIDTH, MAP_HEIGHT);
    for (name, table) in other_boards().into_iter().chain([("shipped", mid_game())]) {
        let tile = |s: &Spot| Area::around(s.centre, TILE.width * s.zoom, TILE.height * s.zoom);
        let tiles: Vec<Area> =
            Layout::new(&table.components, area).spots.iter().map(tile).collect();
        for (number, a) in tiles.iter().enumerate() {
            assert!(a.left >= 0.0 && a.right() <= WIDTH, "{name}");
            assert!(a.top >= 0.0 && a.bottom() <= MAP_HEIGHT, "{name}");
            for b in &tiles[..number] {
                let beside = a.right() < b.left || b.right() < a.left;
                assert!(beside || a.bottom() < b.top || b.bottom() < a.top, "{name}");
            }
        }
        assert!(png(&table, Lang::De, &players()).len() < 350_000, "{name}");
    }
}

#[test]
fn a_line_bends_around_a_tile_in_its_way() {
    // The Council, Tarraguth Slums and Mecatol Power North stand in a row, in that order.
    let table = rearranged(mid_game(), |n| (n % 4 * 300, n / 4 * 160));
    let layout = Layout::new(&table.components, Area::around(point(0.0, 0.0), WIDTH, MAP_HEIGHT));
    let ends = (space(&table, "council"), space(&table, "power_north"));
    let (.., way) = layout.lines().find(|(from, to, _)| (*from, *to) == ends).unwrap();
    let between = layout.spots[space(&table, "tarraguth").index()];
    assert!(way.iter().all(|&place| !between.covers(place, 0.0)));
}

#[test]
fn the_alt_text_always_fits_and_names_every_race() {
    let names = awkward_names();
    for table in positions(6, 3).iter().step_by(25).chain([&crowded()]) {
        for lang in [Lang::En, Lang::De] {
            let text = alt_text(view(table), Voice { lang, names: &names });
            assert!(markup::length(&text) <= 1024 && text.ends_with(['.', '…']), "{text}");
            assert!(!text.contains(char::is_control), "{text}");
            assert!(table.order().all(|race| text.contains(&race.name(lang))), "{text}");
        }
    }
}

#[test]
fn the_alt_text_opens_with_the_moment_the_fleet_and_the_players() {
    let mut table = mid_game();
    table.stack.clear();
    table.grounds.fill(Default::default());
    table.alliances.clear();
    (table.round, table.fleet) = (3, Some(Sector(16)));
    (table.seats, table.first) = (vec![Some(Race::Sol), None, None], Seat(0));
    (table.players[Race::Sol].influence, table.players[Race::Sol].cards) = (Influence(7), 1);
    ground(&mut table, "palace").units[Race::Sol] = Units::regular(4);
    let text = |lang| alt_text(view(&table), Voice { lang, names: &players() });
    let (english, german) = (text(Lang::En), text(Lang::De));
    let opening = "The board of Rex. Round 3 of 8, Battle. The fleet is in sector 16 and can move \
                   as far as sector 4. Sol (Player 1): 7 influence, 1 card, holding Imperial Palace.";
    assert!(english.starts_with(opening), "{english}");
    assert!(english.ends_with("Units of the Sol: Imperial Palace 4."), "{english}");
    assert!(
        german.contains("Sol (Player 1): 7 Einfluss, 1 Karte, Festung Kaiserpalast."),
        "{german}"
    );
}

/// `cargo test --lib redraw_the_picture_in_the_docs -- --ignored`
#[test]
#[ignore = "writes docs/board.png"]
fn redraw_the_picture_in_the_docs() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/board.png");
    std::fs::write(path, png(&liveliest_battle(1..100), Lang::En, &players())).unwrap();
}

/// `cargo test --lib draw_samples -- --ignored --nocapture`, after a change to the drawing.
#[test]
#[ignore = "writes pictures to look at"]
fn draw_samples() {
    let folder = std::env::temp_dir().join("mecatol-pictures");
    std::fs::create_dir_all(&folder).unwrap();
    let (four, six) = (positions(4, 2), positions(6, 3));
    let opening = four.iter().find(|table| table.phase == Phase::Bidding).unwrap();
    let samples = [
        ("setup", Table { seats: vec![Some(Race::Sol), None, None, None, None], ..six[0].clone() }),
        ("opening", opening.clone()),
        ("middle", mid_game()),
        ("crowded", crowded()),
        ("end", six[six.len() - 1].clone()),
    ];
    for (name, table) in samples.into_iter().chain(other_boards()) {
        for (lang, names) in [(Lang::En, players()), (Lang::De, awkward_names())] {
            let (start, file) = (std::time::Instant::now(), png(&table, lang, &names));
            let path = folder.join(format!("{name}-{}.png", lang.code()));
            println!("{}: {} kB, {:.0?}", path.display(), file.len() / 1000, start.elapsed());
            let text = alt_text(view(&table), Voice { lang, names: &names });
            std::fs::write(path.with_extension("txt"), text).unwrap();
            std::fs::write(path, file).unwrap();
        }
    }
}
