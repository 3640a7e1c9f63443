//! The shipped files hold what the box holds, and a mistake in a file is pointed out.

use std::sync::{Arc, LazyLock};

use super::*;
use crate::games::component_file::Mark;
use crate::games::galaxy::reading::{assert_wrong_lines, corrected};
use crate::games::set::Listed;
use crate::games::ti2::source::{Rule, Source};
use crate::games::ti2::table::Phase;
use crate::text::Lang;

pub fn shipped() -> Arc<Components> {
    static READ: LazyLock<Arc<Components>> =
        LazyLock::new(|| Arc::new(Components::read(SHIPPED).unwrap_or_else(|it| panic!("{it}"))));
    READ.clone()
}

#[test]
fn the_files_hold_as_much_as_the_rulebook_lists() {
    let it = shipped();
    assert_eq!((it.tiles.len(), it.common_tiles().len()), (39, 32));
    assert_eq!((it.all_cards().len(), it.agendas.such(|card| card.is_used).len()), (78, 34));
    assert_eq!((it.technologies.iter().count(), it.counters.len()), (20, 36));
    assert_eq!(it[it.mecatol].name, "Mecatol Rex");
}

#[test]
fn the_layouts_take_the_rulebooks_numbers_of_tiles() {
    let it = shipped();
    let dealt = [2, 3, 4, 5, 6].map(|seats| 36 - seats - it.layout(seats).gaps.len());
    assert_eq!(dealt, [22, 24, 32, 31, 30]);
    assert_eq!(it.layout(2).homes, [19, 28].map(Position));
    assert_eq!(it.layout(6).homes, [19, 22, 25, 28, 31, 34].map(Position));
    assert_eq!(it.layout(5).credits, [15, 20, 15, 0, 0]);
}

#[test]
fn only_three_planets_have_known_values() {
    let it = shipped();
    let known = it.planets.iter().filter(|it| it.marks["resources"] != Mark::Reconstructed);
    let known: Vec<_> = known.map(|it| (it.name.as_str(), it.resources, it.influence)).collect();
    assert_eq!(known, [("Mellon", 1, 4), ("Sakulag", 4, 2), ("Torkan", 4, 2)]);
}

#[test]
fn what_is_not_on_record_is_marked_as_reconstructed() {
    let it = shipped();
    let is_ours = |marks: &Marks, key: &str| marks[key] == Mark::Reconstructed;
    assert_eq!(it.cards.such(|card| is_ours(&card.marks, "effect")).len(), 36);
    assert_eq!(it.agendas.such(|card| is_ours(&card.marks, "effect")).len(), 28);
    assert_eq!(it.races.such(|race| !is_ours(&race.marks, "credits")), Set::of(Race::Norr));
    let steps = it.chart.such(|step| is_ours(&step.marks, "planets"));
    assert_eq!(steps, Set::from_iter([Rank::Republic, Rank::Empire]));
    assert_eq!(it.units[Unit::Pds].marks["combat"], Mark::Sourced);
}

#[test]
fn a_tile_is_named_by_its_planets_or_else_by_what_is_in_it() {
    let names = [16, 26, 28, 32, 39].map(|tile| shipped().tile_name(Tile(tile), Lang::En));
    assert_eq!(names.join("; "), "Mellon, Sakulag; Lodor; Alpha wormhole; Supernova; Empty space");
}

#[test]
fn every_text_states_all_of_its_figures_and_a_menu_line_is_short() {
    let mut largest = Components::clone(&shipped());
    largest.figures = Per::new(|figure: Figure| *figure.bounds().end());
    let races = Race::ALL.iter().map(|&it| Source::from(it));
    let techs = Tech::ALL.iter().map(|&it| it.into());
    let cards = Card::ALL.iter().map(|&it| it.into());
    let agendas = Agenda::ALL.iter().map(|&it| it.into());
    let domains = Domain::ALL.iter().map(|&it| it.into());
    for source in races.chain(techs).chain(cards).chain(agendas).chain(domains) {
        let text = largest.text(source, Lang::En);
        assert!(source.name(Lang::En).len() < 40 && text.ends_with('.'), "{source:?}");
        assert!(largest.brief(source, Lang::En).chars().count() < 100, "{source:?}");
        for figure in Figure::of(source) {
            let mut changed = largest.clone();
            changed.figures[figure] = 177;
            assert!(changed.text(source, Lang::En).contains("177"), "{figure:?}");
        }
    }
}

#[test]
fn every_term_has_a_name() {
    macro_rules! each {
        ($($kind:ident),*) => {$(
            for &it in $kind::ALL {
                assert!(!it.name(Lang::De).contains("term-"), "{it:?}");
            }
        )*};
    }
    each!(Unit, Rank, Colour, Wormhole, Hazard, Phase, Rule);
    for &race in Race::ALL {
        assert!(race.title(Lang::En).contains(&race.name(Lang::En)));
        assert!(race.help(Lang::En).len() < 100);
    }
}

#[test]
fn a_corrected_figure_reaches_the_text() {
    let edit = [("{ credits = 10 }", "{ credits = 1 }")];
    let it = corrected(SHIPPED, Components::read, "cards.toml", &edit).unwrap();
    assert_eq!(it.brief(Card::TaxRebate, Lang::En), "Gain 1 credit.");
}

#[rustfmt::skip]
const WRONG_LINES: &[(&str, &str, &str, &str)] = &[
    ("tiles", "number = 2", "number = 3", "tile 2 comes here"),
    ("tiles", "resources = 5", "resources = 50", "from 0 to 12"),
    ("tiles", "id = \"jord\"", "id = \"sol\"", "already taken"),
    ("tiles", "\"Jord\"", "\"@everyone\"", "must have 1 to 24 letters"),
    ("tiles", "\"blue\"", "\"yellow\"", "red, green or blue"),
    ("tiles", "number = 8", "hazard = \"supernova\"\nnumber = 8", "no planet or wormhole"),
    ("tiles", "{ contents = \"rulebook\" }", "{}", "`contents` needs a mark"),
    ("maps", "players = 4", "players = 5", "in this order"),
    ("maps", "[301, 310]", "[301, 210]", "210 is not in ring 3"),
    ("maps", "[301, 310]", "[301, 301]", "2 rising numbers"),
    ("maps", "gaps = []", "gaps = [305]", "that are no homes"),
    ("maps", "gaps = []", "gaps = [301]", "equal shares"),
    ("maps", "gaps = [303, 304, 305, 306, 307, 308, 312, 313, 314, 315, 316, 317]", "gaps = []", "34 tiles"),
    ("maps", "[15, 20, 15, 0, 0]", "[15, 20, 15]", "must be 5 numbers"),
    ("units", "combat = 4", "combat = 11", "from 1 to 10"),
    ("units", "cost = 6", "cost = 0", "from 1 to 100"),
    ("units", "cost = 6", "kost = 6", "unknown field `kost`"),
    ("units", "cost = 15", "move = 1\ncost = 15", "`spacedock` can't have `move`"),
    ("technologies", "price = 30", "price = 0", "from 1 to 100"),
    ("technologies", "needs = []", "needs = [\"transit_diodes\"]", "needs itself"),
    ("technologies", "roll = 9", "roll = 11", "from 1 to 10"),
    ("technologies", "roll = 9", "role = 9", "has no figure `role`"),
    ("races", "home = 3", "home = 2", "tile 2 is taken"),
    ("races", "home = 3", "home = 0", "no tile 0"),
    ("races", "home = 3", "home = 39", "must have a planet"),
    ("races", "fighter = 1", "fighter = 8", "room for 7 fighters"),
    ("races", "fighter = 1", "spacedock = 1", "isn't listed"),
    ("races", "abilities = ", "ability = ", "can't be marked here"),
    ("chart", "technologies = 9", "technologies = 21", "from 0 to 20"),
    ("chart", "planets = 9", "planets = 40", "from 0 to 33"),
    ("cards", "copies = 13", "copies = 1", "that the Hacan start with"),
    ("cards", "\"thugs\"", "\"plague\"", "`plague` is listed twice"),
    ("cards", "id = \"flank_speed\"\ncopies = 3\nfigures = { move = 1 }", "id = \"flank_speed\"\ncopies = 3", "needs `move`"),
    ("agendas", "cards = 3", "cards = 0", "from 1 to 7"),
    ("counters", "copies = 6\nnumbers", "copies = 7\nnumbers", "one for each copy"),
    ("counters", "copies = 1", "numbers = [1]\ncopies = 1", "can't have `numbers`"),
];

#[test]
fn a_wrong_value_is_reported_with_its_file_line_and_cause() {
    assert_wrong_lines(SHIPPED, Components::read, WRONG_LINES);
}

#[test]
fn too_little_or_too_much_of_something_is_named() {
    let red = [34, 35, 36, 37].map(|tile| format!("number = {tile}"));
    let red = red.map(|old| (format!("{old}\nhazard = \"supernova\""), old));
    let red = red.each_ref().map(|(new, old)| (old.as_str(), new.as_str()));
    for (file, edits, cause) in [
        ("tiles.toml", &red[..], "8 tiles have a hazard"),
        ("cards.toml", &[("copies = 1\n", "copies = 20\n"); 10], "268 action cards"),
        ("agendas.toml", &[("used = true", "used = false"); 34], "that are no laws"),
        ("counters.toml", &[("copies = 6", "copies = 1")], "31 domain counters"),
        ("counters.toml", &[("[1, 1,", "[0, 1,")], "`numbers` from 1 to 10"),
    ] {
        let mistake = corrected(SHIPPED, Components::read, file, edits).expect_err(cause);
        assert!(mistake.cause.contains(cause), "{mistake}");
    }
}

#[test]
fn imported_components_that_no_files_could_give_are_refused() {
    let forgeries: [fn(&mut Components); 10] = [
        |it| it.tiles.clear(),
        |it| it.tiles[20].planets.insert(Planet(127)),
        |it| it.planets[3].tile = Tile(0),
        |it| it.mecatol = Planet(200),
        |it| it.layouts[0].homes[1] = Position(255),
        |it| it.layouts[2].gaps.insert(Position::CENTRE),
        |it| it.units[Unit::Spacedock].combat = Some(0),
        |it| it.races[Race::Sol].units.push((Unit::Carrier, 1)),
        |it| it.figures[Figure::JumpLossRoll] = 0,
        |it| it.counters.clear(),
    ];
    for (number, forge) in forgeries.into_iter().enumerate() {
        let mut components = Components::clone(&shipped());
        forge(&mut components);
        assert!(components.reread().is_err(), "forgery {number}");
    }
}

#[test]
fn the_shipped_components_pass_as_imported_ones() {
    let json = serde_json::to_string(&*shipped()).unwrap();
    let imported: Components = serde_json::from_str(&json).unwrap();
    assert_eq!(imported, *shipped());
    imported.reread().unwrap();
}
