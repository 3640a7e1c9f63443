//! What is open, what is secret, and that waiting gives no secret away.

use super::random_game;
use super::scene::*;
use crate::engine::{self, Audience, Game, Seat, Seed};
use crate::games::rex::Rex;

/// SECRET-1, SECRET-3, SECRET-4.
#[test]
fn the_table_shows_counts_and_only_their_holder_sees_the_cards() {
    let holding = |card, traitor| {
        let mut s = Scene::new(6, []);
        s.ally([Sol, Hacan]).deal(Sol, card).deal_traitors(Sol, traitor).slain("major");
        s.fund(Sol, 7).put(Sol, "palace", 3);
        s
    };
    let (s, other) = (holding("energy_rifle", "count"), holding("informant", "elder"));
    for viewer in [None, Some(s.seat(Hacan))] {
        let (view, other) = (s.game.view(viewer), other.game.view(viewer));
        assert!(view.table == other.table && view.own == other.own);
    }
    let (table, own) = (s.game.view(None).table, s.game.view(Some(s.seat(Sol))).own.unwrap());
    assert_eq!(
        (&own.hand[..], &own.traitors[..]),
        (&[card("energy_rifle")][..], &[leader("count")][..])
    );
    let sol = &table.players[Sol];
    assert_eq!((sol.cards, sol.influence.0, sol.reserve.total()), (1, 7, 17));
    assert_eq!(table.destroyed_leaders(Sol).collect::<Vec<_>>(), [leader("major")]);
}

#[test]
fn a_holder_and_a_player_without_the_card_are_waited_for_alike() {
    for (phase, id) in [
        (Phase::Influence, "tracking_beacon"),
        (Phase::Influence, "hidden_cache"),
        (Phase::Bidding, "informant"),
        (Phase::Bidding, "diplomatic_interference"),
        (Phase::Recruitment, "fresh_recruits"),
        (Phase::Maneuvering, "rapid_mobilization"),
        (Phase::Maneuvering, "graviton_negator"),
        (Phase::Battle, "double_agent"),
        (Phase::Bombardment, "fleet_sabotage"),
    ] {
        // The Hacan can afford nothing, so only a card could give them something to do.
        let [mut with, mut without] = [id, "energy_rifle"].map(|held| {
            let mut s = Scene::new(6, []);
            s.fund(Hacan, 0).slain("broker").put(Hacan, "palace", 1).last_influence("inf-3");
            s.deal(Hacan, held).ask_everyone().begin(phase).clone()
        });
        let mut was_asked = false;
        while let Some(&race) = with.awaited().first() {
            assert_eq!(with.awaited(), without.awaited(), "{id}");
            was_asked |= race == Hacan;
            with.act(race, "pass");
            without.act(race, "pass");
        }
        assert!(was_asked && with.game.table == without.game.table, "{id}");
    }
}

#[test]
fn nobody_is_asked_for_a_card_whose_copies_all_lie_open() {
    let mut s = Scene::new(6, []);
    s.deal_any(Hacan, 1).ask_everyone().discarded("double_agent double_agent interrogation");
    s.clone().begin(Phase::Battle).awaits([Hacan]);
    assert!(s.discarded("interrogation").begin(Phase::Battle).phase_is_over());
}

#[test]
fn declining_to_reveal_a_traitor_looks_like_holding_another() {
    let [with, without] = ["broker", "count"].map(|held| {
        let mut s = Scene::duel(Sol, Hacan);
        s.deal_traitors(Sol, held).begin(Phase::Battle).act(Sol, "battle 0 major traitor=ask");
        s.act(Hacan, "battle 0 broker").awaits([Sol]).act(Sol, "pass").clone()
    });
    assert!(with.events == without.events && with.game.table == without.game.table);
}

#[test]
fn in_whole_games_no_secret_decides_who_is_awaited_or_is_told_to_all() {
    let mut number = 0;
    for seats in 3..=6 {
        random_game(seats, 7, |game| {
            number += 1;
            let mut redealt = Rex::sample(game.view(None), Seed::from_number(number));
            assert!(!redealt.advance());
            assert_eq!(engine::awaited(&redealt), engine::awaited(game));
            let mut next = game.clone();
            engine::simulation::step(&mut next, &mut Seed::from_number(number).side_stream(1))
                .unwrap();
            for told in next.take_log().events {
                let is_private = matches!(told.audience, Audience::Only(Seat(_)));
                assert_eq!(matches!(told.event, Event::Secret(_)), is_private);
            }
        });
    }
}
