//! The shipped files hold what the sources say, and a wrong line is named.

use std::sync::{Arc, LazyLock};

use super::*;
use crate::games::component_file::Mark;
use crate::games::galaxy::reading::assert_wrong_lines;

pub fn shipped() -> Arc<Components> {
    static READ: LazyLock<Arc<Components>> =
        LazyLock::new(|| Arc::new(Components::read(SHIPPED).unwrap()));
    READ.clone()
}

#[test]
fn there_are_eight_technologies_of_each_colour_and_seven_people_of_three() {
    let components = shipped();
    for colour in Colour::all() {
        assert_eq!(components.techs_of(colour).len(), 8);
        let tiers = components
            .personnel
            .iter()
            .filter(|(_, it)| it.colour == colour)
            .map(|(_, it)| it.tier);
        let expected: &[u8] = if colour == Colour::Yellow { &[] } else { &[1, 1, 2, 2, 3, 3, 4] };
        assert_eq!(tiers.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_later_races_and_our_own_values_are_marked() {
    let components = shipped();
    let later = components.races.such(|race| race.marks["abilities"] == Mark::Sourced);
    assert_eq!(later, Race::all().such(|race| race > Race::Hacan));
    assert_eq!(components.units[Unit::Dreadnought].marks["cost"], Mark::Reconstructed);
    assert_eq!(components.map.marks["guards"], Mark::Reconstructed);
}

#[test]
fn a_wrong_value_is_named_with_its_file_and_line() {
    assert_wrong_lines(
        SHIPPED,
        Components::read,
        &[
            ("tiles", "resources = 1", "resources = 99", "must be from 0 to 12"),
            ("tiles", "id = \"abyz\"", "id = \"cruiser\"", "already taken"),
            ("tiles", "[\"red\", \"red\"]", "[\"red\", \"red\", \"red\"]", "at most two"),
            ("tiles", "\"Abyz\"", "\"A\u{308}byz\"", "but has U+0308"),
            ("maps", "inner = [2, 2,", "inner = [2,", "must have 6"),
            ("maps", "inner = [2,", "inner = [200,", "there is no tile 200"),
            ("maps", "filler = 2", "filler = 47", "without planets"),
            ("maps", "supernova = 6", "supernova = 2", "that hazard"),
            ("maps", "guards = { dreadnought", "guards = { mech", "can't have `mech`"),
            ("maps", "[401, 405, 413, 417]", "[401, 405, 413, 317]", "317 is not in ring 4"),
            ("maps", "[401, 405, 413, 417]", "[401, 405, 413]", "must be 4 rising"),
            ("units", "cost = 12", "cost = 0", "must be from 1 to 30"),
            ("units", "hits_on = 3", "hits_on = 11", "must be from 1 to 10"),
            ("technologies", "needs = []", "needs = [\"ion_cannons\"]", "needs itself"),
            ("personnel", "tier = 1", "tier = 5", "must be from 1 to 4"),
            ("races", "home = 53", "home = 12", "already used"),
            ("races", "picks = 2", "picks = 5", "must be from 0 to 4"),
            ("stages", "commands = 2", "commands = 0", "must be from 1 to 12"),
            ("cards", "marks = { effect = \"rulebook\" }", "marks = {}", "needs a mark"),
        ],
    );
}
