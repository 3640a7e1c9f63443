//! Setting up a game.

use super::components;
use super::scene::*;
use crate::engine::{self, Game, Seat};
use crate::games::rex::Rex;

const ALL: [Race; 6] = [Lazax, Sol, JolNar, Hacan, Letnev, Xxcha];

/// The races are taken in order of play. The sixth is left over, so nobody is asked for it.
pub fn choose_races(s: &mut Scene, races: &[Race]) {
    for (seat, race) in s.game.table.seat_order().zip(races).take(5) {
        s.act_at(seat, &format!("race {}", race.id()));
    }
}

pub fn keep_traitors(s: &mut Scene) -> &mut Scene {
    for race in s.awaited() {
        let first = s.game.secrets[race].traitors[0];
        s.act(race, &format!("traitor {}", components()[first].id));
    }
    s
}

/// Six players, and Sol is about to place its units.
fn equipped(seed: u64, with_betrayal: bool, fleet: u8) -> Scene {
    let mut s = Scene::at_setup(6, seed, with_betrayal);
    choose_races(&mut s, &ALL);
    keep_traitors(s.act(Xxcha, "predict sol 3"));
    s.act(Sol, "fleet 0").act(Xxcha, &format!("fleet {fleet}"));
    s
}

/// SETUP-1, SETUP-2.
#[test]
fn the_pool_is_full_and_the_decks_are_shuffled() {
    let (one, other) = (Scene::at_setup(6, 1, false), Scene::at_setup(6, 2, false));
    assert_eq!(one.influence_in_play(), 0);
    assert_eq!(one.shuffled[..3], ["influence", "strategy", "bombardment"]);
    assert_ne!(one.game.decks.influence, other.game.decks.influence);
    assert_ne!(one.game.decks.strategy, other.game.decks.strategy);
    assert_ne!(one.game.decks.bombardment, other.game.decks.bombardment);
}

/// SETUP-3, SETUP-4.
#[test]
fn the_lowest_bombardment_card_goes_first_and_all_are_shuffled_back() {
    for seed in 0..8 {
        let s = Scene::at_setup(4, seed, false);
        let Some(Event::FirstPlayer { draws, first }) = s.public().next() else { panic!() };
        assert_eq!((draws.len(), *first), (4, s.game.table.first));
        assert_eq!(Some(&draws[first.index()]), draws.iter().min());
        assert_eq!(s.shuffled[2..], ["bombardment", "bombardment"]);
        assert_eq!(s.game.decks.bombardment.len(), 6);
    }
}

/// GEN-1, SETUP-5.
#[test]
fn three_to_six_players_pick_different_races_in_order_of_play() {
    assert_eq!(Rex::PLAYERS, 3..=6);
    let mut s = Scene::at_setup(3, 0, false);
    s.game.table.first = Seat(2);
    assert_eq!(engine::awaited(&s.game), [Seat(2)]);
    assert_eq!(s.refusal(Seat(0), "race sol"), None);
    s.act_at(Seat(2), "race sol");
    assert_eq!(engine::awaited(&s.game), [Seat(0)]);
    assert_eq!(s.refusal(Seat(0), "race sol"), Some("race-taken"));
}

/// FEW-8.
#[test]
fn the_suggested_races_are_only_a_suggestion() {
    assert_eq!(ALL.map(Race::suggested_from), [3, 3, 3, 5, 4, 6]);
    let mut s = Scene::at_setup(3, 0, false);
    choose_races(&mut s, &[Xxcha, Hacan, Letnev]);
    assert_eq!(s.game.table.order().collect::<Vec<_>>(), [Xxcha, Hacan, Letnev]);
}

/// SETUP-6, SETUP-7.
#[test]
fn four_traitors_each_are_dealt_from_the_races_in_play() {
    let mut s = Scene::at_setup(3, 0, false);
    choose_races(&mut s, &[Lazax, Sol, JolNar]);
    let hands = [Lazax, Sol, JolNar].map(|race| s.game.secrets[race].traitors.clone());
    assert_eq!((hands.each_ref().map(Vec::len), s.game.decks.traitors.len()), ([4; 3], 3));
    let mut cards = hands.iter().flatten().chain(&s.game.decks.traitors);
    assert!(cards.all(|&leader| [Lazax, Sol, JolNar].contains(&components()[leader].race)));
    assert_eq!((s.shuffled.last().unwrap().as_str(), s.reserve(Hacan)), ("traitors", 0));
}

/// SETUP-8, SETUP-9, LETNEV-1.
#[test]
fn everyone_keeps_one_traitor_in_secret_and_the_letnev_all_four() {
    let mut s = Scene::at_setup(3, 0, false);
    choose_races(&mut s, &[Lazax, Letnev, Sol]);
    let (told_before, shuffles) = (s.public().count(), s.shuffled.len());
    let undealt = components()[s.game.decks.traitors[0]].id.clone();
    keep_traitors(s.awaits([Lazax, Sol]).cannot(Sol, &format!("traitor {undealt}")));
    assert_eq!([Lazax, Letnev, Sol].map(|race| s.game.secrets[race].traitors.len()), [1, 4, 1]);
    assert_eq!(s.game.decks.traitors.len(), 9);
    assert_eq!(s.shuffled[shuffles..], ["traitors"]);
    assert_eq!(s.public().skip(told_before).collect::<Vec<_>>(), [&Event::TraitorsKept]);
}

/// SETUP-11, SETUP-12, SETUP-13.
#[test]
fn the_neighbours_of_the_first_player_dial_the_fleet_in_secret() {
    let mut s = Scene::at_setup(4, 0, false);
    choose_races(&mut s, &[Lazax, Hacan, JolNar, Letnev]);
    keep_traitors(&mut s).awaits([Hacan, Letnev]).refuses(Hacan, "fleet 21", "fleet-dial");
    for (left, right, sector) in [(20, 2, 18), (4, 6, 2), (7, 7, 1), (1, 20, 1), (20, 0, 1)] {
        let mut dialed = s.clone();
        dialed.act(Hacan, &format!("fleet {left}"));
        assert_eq!(dialed.events, s.events);
        dialed.act(Letnev, &format!("fleet {right}"));
        assert_eq!(dialed.game.table.fleet, Some(Sector(sector)));
    }
}

/// SETUP-14, SETUP-15, LETNEV-2.
#[test]
fn everyone_starts_with_a_card_and_the_influence_on_their_sheet() {
    let s = equipped(0, false, 4);
    assert_eq!(ALL.map(|race| s.hand_size(race)), [1, 1, 1, 1, 2, 1]);
    assert_eq!(ALL.map(|race| s.influence(race)), [10, 3, 10, 5, 10, 5]);
    assert!(s.heard(Sol).contains(&Secret::CardGained(s.game.secrets[Sol].hand[0])));
}

/// SETUP-16.
#[test]
fn units_start_where_the_sheets_say_and_sol_splits_its_own() {
    let mut s = equipped(0, false, 15);
    s.awaits([Sol]).refuses(Sol, "deploy holonet 1", "start-space");
    s.refuses(Sol, "deploy embassy 1", "start-space").act(Sol, "deploy palace 6");
    s.refuses(Sol, "deploy dorus 5", "start-units").act(Sol, "deploy dorus 4").pass_on();
    assert_eq!(ALL.map(|race| s.reserve(race)), [20, 10, 10, 15, 10, 19]);
    assert_eq!((s.units(JolNar, "spaceport"), s.units(Letnev, "navy_base")), (10, 10));
    assert_eq!((s.units(Hacan, "adminus_imperialis"), s.units(Xxcha, "council")), (5, 1));
}

#[test]
fn units_that_start_under_the_fleet_are_unharmed() {
    assert_eq!(equipped(0, false, 2).units(JolNar, "spaceport"), 10);
}

/// SETUP-17.
#[test]
fn setup_follows_the_order_of_the_rulebook() {
    let mut s = equipped(0, false, 4);
    s.act(Sol, "deploy palace 10").pass_on().next_phase();
    let steps = s.events.iter().filter_map(|told| match told.event {
        Event::FirstPlayer { .. } => Some("first player"),
        Event::RaceChosen { .. } => Some("races"),
        Event::Predicted(_) => Some("prediction"),
        Event::Secret(Secret::TraitorsDealt(_)) => Some("traitors"),
        Event::FleetPlaced { .. } => Some("fleet"),
        Event::Secret(Secret::CardGained(_)) => Some("cards"),
        Event::UnitsPlaced { .. } => Some("units"),
        Event::PhaseBegan { round: 1, phase: Phase::Influence } => Some("round 1"),
        _ => None,
    });
    let mut steps: Vec<&str> = steps.collect();
    steps.dedup();
    let expected = "first player, races, prediction, traitors, fleet, cards, units, round 1";
    assert_eq!(steps.join(", "), expected);
}

/// WIN-12.
#[test]
fn the_xxcha_predict_another_race_in_play_and_a_round_in_secret() {
    let mut s = Scene::at_setup(3, 0, false);
    choose_races(&mut s, &[Lazax, Xxcha, Sol]);
    s.awaits([Xxcha]).refuses(Xxcha, "predict xxcha 3", "predict-other");
    s.cannot(Xxcha, "predict hacan 3").refuses(Xxcha, "predict sol 9", "predict-round");
    s.refuses(Xxcha, "predict sol 0", "predict-round");
    let mut other = s.clone();
    s.act(Xxcha, "predict sol 8");
    other.act(Xxcha, "predict lazax 1");
    assert!(s.public().eq(other.public()) && s.game.table == other.game.table);
    assert_eq!(s.game.secrets[Xxcha].prediction.map(|p| (p.race, p.round)), Some((Sol, 8)));
}

/// GEN-20, BETRAY-2, BETRAY-3.
#[test]
fn with_the_option_everyone_gets_a_betrayal_card_of_their_own_in_secret() {
    let cards = |s: &Scene| ALL.map(|race| s.game.secrets[race].betrayal);
    let (with, without) = (equipped(0, true, 4), equipped(0, false, 4));
    assert_eq!(cards(&without), [None; 6]);
    assert_ne!(cards(&with), cards(&equipped(1, true, 4)));
    for (race, card) in ALL.into_iter().zip(cards(&with)) {
        assert_eq!(cards(&with).iter().filter(|&&other| other == card).count(), 1);
        assert!(with.heard(race).contains(&Secret::BetrayalDealt(card.unwrap())));
        assert_eq!(with.game.view(Some(with.seat(race))).own.unwrap().betrayal, card);
    }
    assert!(with.public().eq(without.public()));

    let mut few = Scene::at_setup(3, 0, true);
    choose_races(&mut few, &[Lazax, Hacan, JolNar]);
    keep_traitors(&mut few).act(Hacan, "fleet 0").act(JolNar, "fleet 4");
    assert!(few.game.secrets[Hacan].betrayal.is_some());
    assert!(few.game.table.is_demolished(space("power_south")));
}
