//! The rulebook's worked examples. That of the English edition on the order of the two commands
//! contradicts its own rule, so the German edition's stands in for it.

use super::scene::*;
use super::setup::{choose_races, keep_traitors};
use crate::games::rex::event::Decided;
use crate::games::rex::step::Slot;

/// EX-1.
#[test]
fn dials_of_three_and_nine_start_the_fleet_in_sector_six() {
    let mut s = Scene::at_setup(3, 0, false);
    choose_races(&mut s, &[Lazax, Sol, JolNar]);
    keep_traitors(&mut s).act(Sol, "fleet 3").act(JolNar, "fleet 9");
    assert_eq!(s.game.table.fleet, Some(Sector(6)));
}

/// EX-2.
#[test]
fn the_jol_nar_look_at_a_card_and_outbid_the_hacan() {
    let mut s = Scene::new(4, [Hacan, JolNar, Sol, Letnev]);
    s.next_cards("energy_shield").begin(Phase::Bidding);
    assert_eq!(s.heard(JolNar), [Secret::AuctionCard { number: 1, card: card("energy_shield") }]);
    s.act(Hacan, "bid 1").act(JolNar, "bid 2").pass_to(Hacan).act(Hacan, "pass");
    assert_eq!((s.influence(JolNar), s.influence(Hacan)), (8, 10));
    assert_eq!(s.hand(JolNar), "energy_shield");
    assert!([Hacan, Sol, Letnev].iter().all(|&race| s.heard(race).is_empty()));
}

/// EX-3.
#[test]
fn the_lazax_recruit_five_units_and_a_leader_for_thirteen() {
    let mut s = Scene::new(6, [Lazax]);
    s.fund(Lazax, 20).fallen(Lazax, 7).slain("palace_commander").begin(Phase::Recruitment);
    s.refuses(Lazax, "recruit 6", "recruit-count").act(Lazax, "recruit 5 palace_commander");
    assert_eq!((s.influence(Lazax), s.reserve(Lazax), s.casualties(Lazax)), (7, 18, 2));
    assert!(!s.is_slain("palace_commander"));
}

/// EX-4, EX-5.
#[test]
fn the_jol_nar_move_past_enemies_and_deploy_among_them() {
    let mut s = Scene::new(6, [JolNar]);
    s.put(JolNar, "sai_sallai", 3).put(Sol, "civita spaceport", 2).begin(Phase::Maneuvering);
    s.refuses(JolNar, "move sai_sallai spaceport 3", "too-far");
    s.act(JolNar, "move sai_sallai incarcerorum 3").act(JolNar, "deploy spaceport 5");
    assert_eq!((s.units(JolNar, "incarcerorum"), s.units(JolNar, "spaceport")), (3, 5));
    assert_eq!(s.influence(JolNar), 0);
}

/// EX-6.
#[test]
fn the_fleet_flies_from_sector_eighteen_to_three() {
    let mut s = Scene::new(6, [Lazax, Letnev]);
    s.fleet_in(18).next_bombardment(3).put_influence("tarraguth", 3);
    s.put(Letnev, "power_north", 4).put(Hacan, "spaceport", 2).end_round();
    assert_eq!((s.influence_in("tarraguth"), s.influence_in_play()), (0, 60));
    assert_eq!((s.units(Letnev, "power_north"), s.units(Hacan, "spaceport")), (4, 2));
    s.begin(Phase::Maneuvering).allows(Letnev, "move power_north tarraguth 1");
    s.allows(Letnev, "move power_north spaceport 1");
    s.refuses(Letnev, "move power_north incarcerorum 1", "enter-bombarded");
}

/// EX-7.
#[test]
fn the_xxcha_foresee_the_victory_of_sol_and_the_hacan() {
    let mut s = Scene::new(6, []);
    s.in_round(5).ally([Sol, Hacan]).predicted(Hacan, 5);
    s.put(Sol, "palace power_south", 1).put(Hacan, "spaceport navy_base", 1).end_round();
    assert_eq!(s.won(), Some((vec![Xxcha], Ending::Prediction)));
}

/// EX-8.
#[test]
fn a_sol_offensive_clears_the_hall_of_records() {
    let mut s = Scene::new(6, []);
    s.put(Xxcha, "records", 3).put_influence("records", 2).offensive();
    assert_eq!((s.units(Xxcha, "records"), s.casualties(Xxcha)), (0, 3));
    assert_eq!((s.influence_in("records"), s.influence_in("cartography")), (0, 0));
}

/// EX-9.
#[test]
fn the_hacan_leave_the_xxcha_for_sol_and_the_lazax() {
    let mut s = Scene::new(6, []);
    s.ally([Hacan, Xxcha]).ceasefire().act(Hacan, "leave");
    s.act(Sol, "propose lazax").act(Lazax, "accept sol");
    s.act(Sol, "propose lazax hacan").act(Lazax, "accept sol").act(Hacan, "accept sol").pass_on();
    assert_eq!((s.allies(Hacan), s.allies(Sol)), (vec![Lazax, Sol], vec![Lazax, Hacan]));
    assert_eq!(s.allies(Xxcha), []);
}

/// EX-10.
#[test]
fn the_lazax_win_with_three_strongholds_once_they_leave_their_ally() {
    let mut s = Scene::new(6, []);
    s.ally([Lazax, Xxcha]).put(Lazax, "palace spaceport navy_base", 1).end_round();
    assert_eq!(s.won(), None);
    s.next_influence("temporary_ceasefire").next_phase().act(Lazax, "leave").pass_on().end_round();
    assert_eq!(s.won(), Some((vec![Lazax], Ending::Strongholds)));
}

/// EX-11.
#[test]
fn an_influence_phase_draws_a_ceasefire_two_offensives_and_new_influence() {
    let mut s = Scene::new(6, []);
    s.in_round(4).last_influence("inf-2").put(Letnev, "tarraguth", 3).put_influence("tarraguth", 4);
    s.next_influence("temporary_ceasefire sol_offensive sol_offensive inf-1");
    s.begin(Phase::Influence).act(Sol, "propose hacan").act(Hacan, "accept sol").pass_on();
    assert_eq!(s.allies(Sol), [Hacan]);
    assert_eq!((s.casualties(Letnev), s.influence_in("tarraguth")), (3, 0));
    assert_eq!((told!(s, Event::Offensive(_)), told!(s, Event::SecondOffensive)), (1, 1));
    assert_eq!((s.influence_in("holonet"), s.influence_in("sallab")), (10, 8));
    let table = &s.game.table;
    assert_eq!((table.influence_spent.len(), table.influence_discards.len()), (3, 2));
    assert_eq!(s.next_phase().game.table.phase, Phase::Bidding);
}

/// EX-12.
#[test]
fn one_side_takes_the_slot_for_both_cards_and_the_other_that_for_none() {
    let mut s = Scene::duel(Letnev, Sol);
    s.deal(Letnev, "energy_rifle energy_shield").deal(Sol, "energy_shield").begin(Phase::Battle);
    s.act(Letnev, "battle 1 count both later").act(Sol, "battle 1 major none");
    let slots = [Slot::Both, Slot::None];
    assert_eq!(told!(s, Event::PlansRevealed(plans) if plans.map(|(_, p)| p.slot) == slots), 1);
}

/// EX-13.
#[test]
fn the_letnev_beat_sol_in_the_navy_base() {
    let mut s = Scene::new(6, [Letnev]);
    s.put(Letnev, "navy_base", 4).deal(Letnev, "biological_weapon energy_shield");
    s.put(Sol, "navy_base", 6).deal(Sol, "energy_rifle").begin(Phase::Battle);
    s.act(Letnev, "battle 2 count both biological_weapon energy_shield");
    s.act(Sol, "battle 4 general attack energy_rifle");
    assert_eq!((s.is_slain("general"), s.is_slain("count")), (true, false));
    assert_eq!((s.influence(Letnev), s.victors()), (16, vec![Some(Letnev)]));
    assert_eq!(told!(s, Event::BattleEnded { how: Decided::Strength(6, 4), .. }), 1);
    assert_eq!((s.casualties(Sol), s.casualties(Letnev)), (6, 2));
    assert_eq!(s.discards(), "energy_rifle");
    s.allows(Letnev, "pass").allows(Letnev, "discard energy_shield");
    s.allows(Letnev, "discard biological_weapon energy_shield");
}

/// EX-14.
#[test]
fn the_hacan_deploy_three_units_for_two() {
    let mut s = Scene::new(6, [Hacan]);
    s.begin(Phase::Maneuvering).act(Hacan, "deploy holonet 3");
    assert_eq!((s.influence(Hacan), s.units(Hacan, "holonet")), (8, 3));
}

/// EX-16.
#[test]
fn a_dial_of_three_costs_two_of_three_mechanized_units() {
    let mut s = Scene::new(6, [Lazax]);
    s.put_mechanized("holonet", 3).put(Hacan, "holonet", 1).begin(Phase::Battle);
    s.act(Lazax, "battle 3 chancellor").act(Hacan, "battle 0 courier");
    assert_eq!((s.units(Lazax, "holonet"), s.casualties(Lazax)), (1, 2));
    assert!(s.phase_is_over());
}

/// EX-17.
#[test]
fn the_lazax_give_the_xxcha_four_to_bid_with() {
    let mut s = Scene::new(6, [Xxcha]);
    s.ally([Lazax, Xxcha]).fund(Xxcha, 2).begin(Phase::Bidding);
    s.act(Lazax, "give xxcha 4").act(Xxcha, "bid 2");
    assert_eq!((s.influence(Lazax), s.influence(Xxcha)), (6, 6));
}

/// EX-18.
#[test]
fn an_energy_rifle_declared_to_the_jol_nar_must_be_committed() {
    let mut s = Scene::duel(JolNar, Sol);
    s.deal(Sol, "energy_rifle biological_weapon").begin(Phase::Battle);
    s.act(JolNar, "command attack").act(Sol, "declare energy_rifle");
    s.refuses(Sol, "battle 1 major none", "declared");
    s.refuses(Sol, "battle 1 major attack biological_weapon", "declared");
    s.act(Sol, "battle 1 major attack later").act(JolNar, "battle 1 scholar");
    assert_eq!(
        told!(s, Event::LeaderKilled { card: used, .. } if *used == card("energy_rifle")),
        1
    );
}

/// EX-19, SETUP-10.
#[test]
fn a_player_dealt_only_their_own_leaders_keeps_one_that_is_of_no_use() {
    let mut s = Scene::at_setup(3, 0, false);
    choose_races(&mut s, &[Sol, Lazax, Hacan]);
    for race in [Sol, Lazax, Hacan] {
        let dealt = s.game.secrets[race].traitors.clone();
        s.game.decks.traitors.extend(dealt);
    }
    s.deal_traitors(Sol, "general colonel major sergeant");
    s.deal_traitors(Lazax, "broker").deal_traitors(Hacan, "chancellor");
    let undealt = s.game.decks.traitors.len();
    s.act(Sol, "traitor general");
    assert_eq!(s.game.secrets[Sol].traitors, [leader("general")]);
    assert_eq!(s.game.decks.traitors.len(), undealt + 3);

    let mut s = Scene::duel(Sol, Hacan);
    s.deal_traitors(Sol, "general").begin(Phase::Battle);
    s.act(Sol, "battle 0 general traitor=ask").act(Hacan, "battle 0 courier");
    s.refuses(Sol, "betray", "no-traitor");
}

/// EX-20, BOARD-8, BOARD-9.
#[test]
fn the_two_doubtful_connections_are_two_moves_long() {
    let distance = |a, b| super::components().board.distances(space(a), |_| true)[space(b).index()];
    assert_eq!(distance("embassy", "vel_terro"), Some(2));
    assert_eq!(distance("cartography", "adminus_imperialis"), Some(2));
}

/// EX-21.
#[test]
fn rapid_mobilization_takes_the_same_units_two_spaces_further() {
    let mut s = Scene::new(6, [Letnev]);
    s.put(Letnev, "sallab", 3).deal(Letnev, "rapid_mobilization").begin(Phase::Maneuvering);
    s.act(Letnev, "move sallab embassy 3").act(Letnev, "play rapid_mobilization");
    s.refuses(Letnev, "move embassy navy_base 3", "too-far");
    s.act(Letnev, "move embassy vel_terro 3");
    assert_eq!(s.units(Letnev, "vel_terro"), 3);
}

/// EX-22.
#[test]
fn sol_shifts_units_across_the_city_by_the_hacan_card() {
    let mut s = Scene::new(6, [Sol]);
    s.ally([Sol, Hacan]).put(Sol, "cartography", 4).begin(Phase::Maneuvering).act(Sol, "pass");
    s.act(Sol, "shift cartography embassy 3").act(Hacan, "accept");
    assert_eq!((s.units(Sol, "embassy"), s.influence(Sol)), (3, 7));
    assert_eq!((s.influence(Hacan), s.influence_in_play()), (10, 57));
}

/// EX-23.
#[test]
fn a_betrayal_is_answered_with_a_higher_one() {
    let (joe, bob, glenn) = (Lazax, Sol, Hacan);
    let mut s = Scene::new(6, []);
    s.ally([joe, bob, glenn]).put(joe, "palace", 1).put(bob, "power_south", 1).fund(bob, 20);
    s.put(glenn, "spaceport navy_base adminus_imperialis", 1).deal_betrayal(glenn, "seat_of_power");
    s.deal_betrayal(joe, "usurper").deal_betrayal(bob, "war_chest").end_round();
    s.refuses(joe, "betray", "cannot-betray");
    s.act(joe, "pass").act(bob, "betray").act(glenn, "pass");
    s.act(joe, "pass").act(glenn, "betray").act(joe, "pass");
    assert_eq!(s.won(), Some((vec![glenn], Ending::Betrayal)));
}

/// EX-24.
#[test]
fn three_xxcha_units_collect_six_of_eight() {
    let mut s = Scene::new(6, []);
    s.put(Xxcha, "tarraguth", 3).put_influence("tarraguth", 8).begin(Phase::Collection);
    assert_eq!((s.influence(Xxcha), s.influence_in("tarraguth")), (10 + 6 + 2, 2));
}

/// EX-25. Sol has no such ability of its own, so the Xxcha's card is the only one it can bring.
#[test]
fn the_jol_nar_command_first_unless_sol_brings_the_xxcha_command() {
    let mut s = Scene::duel(JolNar, Sol);
    s.deal(JolNar, "energy_rifle");
    s.clone().begin(Phase::Battle).awaits([JolNar]).act(JolNar, "command dial").awaits([Sol]);
    s.ally([Sol, Xxcha]).begin(Phase::Battle).awaits([Xxcha]);
    s.act(Xxcha, "command energy_rifle").awaits([JolNar]);
}
