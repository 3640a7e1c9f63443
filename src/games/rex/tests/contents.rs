//! What the rulebook says is in the box and on the board.

use super::components;
use super::scene::*;
use crate::games::rex::components::{Icon, Space};
use crate::games::rex::rules::ceasefire::largest_alliance;

fn with(icon: Icon) -> Vec<Space> {
    components().spaces().filter(|&space| components()[space].has(icon)).collect()
}

/// GEN-17.
#[test]
fn each_race_has_twenty_units_and_five_of_the_lazax_are_mechanized() {
    for race in Race::all() {
        let units = components().races[race].units;
        assert_eq!((units.total(), units.mechanized), (20, if race == Lazax { 5 } else { 0 }));
    }
}

/// GEN-18. A race's two Ally Advantage cards are its room for two allies.
#[test]
fn each_race_has_five_leaders_with_a_traitor_card_each_and_two_ally_cards() {
    assert!(Race::all().all(|race| components().leaders_of(race).count() == 5));
    let mut s = Scene::at_setup(6, 0, false);
    super::setup::choose_races(&mut s, &[Lazax, Sol, JolNar, Hacan, Letnev]);
    s.act(Xxcha, "predict sol 1");
    let dealt: usize = Race::all().map(|race| s.game.secrets[race].traitors.len()).sum();
    assert_eq!(dealt + s.game.decks.traitors.len(), 30);
    assert_eq!(largest_alliance(&s.game.table) - 1, 2);
}

/// GEN-19. Influence is counted by value, so the number of its tokens plays no part.
#[test]
fn the_decks_have_their_printed_sizes() {
    let all = components();
    assert_eq!((all.influence_deck().len(), all.strategy_deck().len()), (16, 42));
    assert_eq!((all.bombardment.len(), all.betrayal.len()), (6, 8));
}

/// BOARD-1, BOARD-5.
#[test]
fn there_are_twenty_eight_spaces_with_five_strongholds_and_two_spaceports() {
    assert_eq!((components().spaces().count(), with(Icon::Stronghold).len()), (28, 5));
    assert_eq!(with(Icon::Spaceport), [space("spaceport"), space("navy_base")]);
}

/// BOARD-2, BOARD-10.
#[test]
fn every_space_but_the_council_lies_in_a_sector() {
    let all = components();
    for place in all.spaces() {
        let in_a_sector = all[place].sector.is_some_and(|sector| (1..=18).contains(&sector.0));
        assert_eq!(in_a_sector, place != space("council"));
    }
    for (id, sector, shielded) in
        [("tarraguth", 1, false), ("power_north", 1, true), ("spaceport", 2, true)]
    {
        let info = &all[space(id)];
        assert_eq!((info.sector, info.has(Icon::Shielded)), (Some(Sector(sector)), shielded));
    }
}

/// BOARD-6.
#[test]
fn influence_cards_name_the_spaces_with_the_influence_icon() {
    let all = components();
    let placements = all.influence.iter().flat_map(|card| card.placements());
    let mut named: Vec<Space> = placements.map(|placement| placement.space).collect();
    named.sort();
    assert_eq!(named, with(Icon::Influence));
}
