//! The Influence Phase and Sol Offensives.

use super::components;
use super::scene::*;
use crate::engine::Game;
use crate::games::rex::components::InfluenceCard;

fn ids(pile: &[InfluenceCard]) -> String {
    pile.iter().map(|&card| components()[card].id.to_string()).collect::<Vec<_>>().join(" ")
}

/// INF-1, INF-2, INF-4.
#[test]
fn the_top_card_places_its_influence_and_ends_the_phase() {
    let mut s = Scene::new(6, []);
    s.put_influence("records", 1).next_influence("inf-3").begin(Phase::Influence);
    assert_eq!((s.influence_in("records"), s.influence_in("cartography")), (9, 6));
    assert_eq!((s.influence_in_play(), s.game.decks.influence.len()), (75, 15));
    assert_eq!((ids(&s.game.table.influence_discards), s.phase_is_over()), ("inf-3".into(), true));
}

/// INF-3.
#[test]
fn a_space_under_bombardment_gets_nothing() {
    let mut s = Scene::new(6, []);
    s.fleet_in(7).begin(Phase::Influence);
    assert_eq!((s.influence_in("holonet"), s.influence_in("sallab")), (0, 8));
}

/// INF-5, INF-6.
#[test]
fn the_open_discard_pile_counts_the_rounds_in_order() {
    let mut s = Scene::new(6, []);
    s.in_round(0).next_influence("inf-5 sol_offensive inf-2 temporary_ceasefire inf-7");
    for round in 1..=3 {
        s.end_round().next_phase().pass_on();
        let table = s.game.view(None).table;
        assert_eq!((table.round, table.influence_discards.len()), (round, round.into()));
    }
    assert_eq!(ids(&s.game.view(None).table.influence_discards), "inf-5 inf-2 inf-7");
}

/// INF-7, INF-8, INF-9.
#[test]
fn an_offensive_clears_both_spaces_of_the_latest_card_and_leaves_the_game() {
    let mut s = Scene::new(6, []);
    s.last_influence("inf-2")
        .put(Hacan, "records cartography tarraguth", 2)
        .put(Lazax, "records", 1);
    s.put_influence("cartography", 4).put_influence("tarraguth", 3).offensive();
    let struck = s.public().filter_map(|event| match event {
        Event::Struck { space, .. } => Some(*space),
        _ => None,
    });
    assert_eq!(struck.collect::<Vec<_>>(), [space("records"), space("cartography")]);
    assert_eq!((s.casualties(Hacan), s.casualties(Lazax)), (4, 1));
    assert_eq!((s.influence_in("cartography"), s.influence_in("tarraguth")), (0, 3));
    assert_eq!(ids(&s.game.table.influence_spent), "sol_offensive");
    assert_eq!(ids(&s.game.table.influence_discards), "inf-2 inf-3 inf-1");
}

/// INF-10, INF-16.
#[test]
fn a_second_special_card_of_a_kind_is_void_for_that_phase_only() {
    let mut s = Scene::new(6, []);
    let twice = "sol_offensive temporary_ceasefire sol_offensive temporary_ceasefire inf-1";
    s.last_influence("inf-3").next_influence(twice).begin(Phase::Influence).pass_on();
    let acted = |s: &Scene| (told!(s, Event::Offensive(_)), told!(s, Event::CeasefireBegan));
    assert_eq!((acted(&s), s.game.table.influence_spent.len()), ((1, 1), 4));
    assert_eq!(s.influence_in("holonet"), 10);
    s.end_round().next_influence("sol_offensive temporary_ceasefire").next_phase();
    assert_eq!(acted(&s), (2, 2));
}

/// INF-11, INF-12.
#[test]
fn offensives_of_the_first_round_do_nothing_and_are_shuffled_back() {
    let mut s = Scene::new(6, []);
    s.in_round(1).next_influence("sol_offensive sol_offensive inf-1").begin(Phase::Influence);
    assert_eq!((told!(s, Event::OffensiveTooEarly), told!(s, Event::Offensive(_))), (2, 0));
    assert_eq!((s.influence_in("holonet"), s.game.decks.influence.len()), (10, 13));
    s.next_phase();
    assert_eq!((s.game.decks.influence.len(), &s.shuffled[..]), (15, &["influence".into()][..]));
}

/// SOL-4, ALLY-4.
#[test]
fn an_offensive_spares_sol_and_their_allies_but_not_the_influence() {
    let mut s = Scene::new(6, []);
    s.ally([Sol, Hacan]).put(Sol, "records", 3).put(Hacan, "cartography", 2);
    s.put(Lazax, "cartography", 1).put_influence("records", 4).offensive().pass_on();
    assert_eq!((s.units(Sol, "records"), s.units(Hacan, "cartography")), (3, 2));
    assert_eq!((s.casualties(Lazax), s.influence_in("records")), (1, 0));
}

/// SOL-5, SOL-6.
#[test]
fn the_spared_may_move_any_of_their_units_anywhere_but_under_the_fleet_or_to_an_ally() {
    let mut s = Scene::new(6, [Hacan]);
    s.ally([Sol, Hacan]).put(Sol, "records", 3).put(Hacan, "cartography", 2);
    s.put(Letnev, "navy_base", 1).offensive().awaits([Hacan]);
    s.refuses(Hacan, "move cartography trade 1", "enter-bombarded");
    s.refuses(Hacan, "move cartography records 1", "move-to-ally");
    s.act(Hacan, "move cartography palace 2").allows(Sol, "pass");
    s.act(Sol, "move records navy_base 1");
    assert_eq!(
        (s.units(Hacan, "palace"), s.units(Sol, "navy_base"), s.units(Sol, "records")),
        (2, 1, 2)
    );
    assert_eq!((s.influence(Sol), s.influence(Hacan), s.phase_is_over()), (10, 10, true));
}

#[test]
fn a_spared_unit_moves_once_and_may_leave_from_under_the_fleet() {
    let mut s = Scene::new(6, []);
    s.fleet_in(11).put(Sol, "records cartography", 2).offensive();
    s.act(Sol, "move records cartography 2").refuses(
        Sol,
        "move cartography palace 3",
        "unit-count",
    );
}

/// FEW-3, FEW-4.
#[test]
fn with_three_players_only_the_left_space_is_supplied_but_both_are_struck() {
    let mut s = Scene::new(3, []);
    s.put(Lazax, "records cartography", 1).offensive();
    assert_eq!((s.influence_in("holonet"), s.influence_in("sallab")), (10, 0));
    assert_eq!(s.casualties(Lazax), 2);
    assert_eq!(Scene::new(3, []).fleet_in(7).begin(Phase::Influence).influence_in_play(), 30);
    assert_eq!(Scene::new(4, []).begin(Phase::Influence).influence_in("sallab"), 8);
}
