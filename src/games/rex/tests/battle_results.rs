//! How a battle ends: cards, strength, losses and retreats.

use super::scene::*;
use crate::games::rex::components::Effect;
use crate::games::rex::event::Decided;
use crate::games::rex::rules::battle::resolution;
use crate::games::rex::step::Step;

/// Sol, who are first, and the Hacan each commit these cards and dial 2, with a leader of 3.
fn clash(sol: &str, hacan: &str) -> Scene {
    let mut s = Scene::duel(Sol, Hacan);
    let cards = |plan: &str| plan.split_once(' ').map_or("", |(_, cards)| cards).to_owned();
    s.deal(Sol, &cards(sol)).deal(Hacan, &cards(hacan)).begin(Phase::Battle);
    s.act(Sol, &format!("battle 2 major {sol}")).act(Hacan, &format!("battle 2 smuggler {hacan}"));
    s
}

/// BATTLE-24, BATTLE-26, BATTLE-28, BATTLE-29, GEN-11.
#[test]
fn the_higher_total_wins_and_loses_its_dial_and_the_loser_everything() {
    let mut s = Scene::duel(Sol, Hacan);
    s.begin(Phase::Battle).act(Sol, "battle 1 colonel").act(Hacan, "battle 4 smuggler");
    assert_eq!(told!(s, Event::BattleEnded { how: Decided::Strength(7, 6), .. }), 1);
    assert_eq!((s.units(Hacan, "holonet"), s.casualties(Hacan)), (1, 4));
    assert_eq!((s.units(Sol, "holonet"), s.casualties(Sol)), (0, 5));
    assert_eq!((s.victors(), s.is_slain("colonel")), (vec![Some(Hacan)], false));
    assert_eq!(told!(s, Event::Discarded { .. } | Event::Kept { .. }), 0);
    assert!(s.phase_is_over());
}

/// BATTLE-25.
#[test]
fn a_tie_goes_to_the_earlier_in_order_of_play() {
    for (first, winner) in [(Sol, Sol), (Hacan, Hacan), (Lazax, Sol)] {
        let mut s = Scene::duel(Sol, Hacan);
        s.first_player(first).begin(Phase::Battle);
        s.act(Sol, "battle 2 major").act(Hacan, "battle 2 smuggler");
        assert_eq!(s.victors(), [Some(winner)]);
    }
}

/// BATTLE-23, CARD-35, CARD-36.
#[test]
fn each_weapon_kills_for_a_bounty_unless_its_own_defense_is_there() {
    for (weapon, defense, kills) in [
        ("energy_rifle", "energy_shield", false),
        ("energy_rifle", "atmospheric_ionizer", true),
        ("biological_weapon", "atmospheric_ionizer", false),
        ("biological_weapon", "energy_shield", true),
    ] {
        let s = clash(&format!("defense {defense}"), &format!("attack {weapon}"));
        assert_eq!(s.is_slain("major"), kills, "{weapon} against {defense}");
        assert_eq!(s.influence(Hacan), if kills { 13 } else { 10 });
        let how = Decided::Strength(5, if kills { 2 } else { 5 });
        assert_eq!(told!(s, Event::BattleEnded { how: decided, .. } if *decided == how), 1);
        assert_eq!((s.credits(weapon), s.credits(defense)), (kills, !kills));
    }
}

/// BATTLE-22.
#[test]
fn cards_resolve_in_order_of_play_even_for_a_dead_leader_and_a_loser() {
    let s = clash("attack energy_rifle", "attack biological_weapon");
    let killers = s.public().filter_map(|event| match event {
        Event::LeaderKilled { by, .. } => Some(*by),
        _ => None,
    });
    assert_eq!(killers.collect::<Vec<_>>(), [Sol, Hacan]);
    assert_eq!((s.influence(Sol), s.influence(Hacan), s.victors()), (13, 13, vec![Some(Sol)]));
}

#[test]
fn a_weapon_without_a_bounty_earns_nothing() {
    let mut s = Scene::duel(Sol, Hacan);
    s.edit_box(|all| all.strategy[0].effect = Effect::Attack { bounty: false });
    s.deal(Sol, "energy_rifle").begin(Phase::Battle);
    s.act(Sol, "battle 0 major attack energy_rifle").act(Hacan, "battle 0 broker");
    assert_eq!((s.is_slain("broker"), s.influence(Sol)), (true, 10));
}

/// BATTLE-27, BATTLE-30.
#[test]
fn the_loser_discards_and_the_winner_chooses_card_by_card() {
    let mut s = clash("both energy_rifle energy_shield", "both energy_rifle atmospheric_ionizer");
    assert_eq!(
        (s.hand(Hacan), s.discards()),
        ("".into(), "atmospheric_ionizer energy_rifle".into())
    );
    s.awaits([Sol]);
    for (command, kept, discards, keeps) in [
        ("pass", "energy_rifle energy_shield", 0, 1),
        ("discard", "energy_rifle energy_shield", 0, 1),
        ("discard energy_rifle", "energy_shield", 1, 1),
        ("discard energy_rifle energy_shield", "", 1, 0),
    ] {
        let mut s = s.clone();
        assert_eq!(s.act(Sol, command).hand(Sol), kept);
        assert_eq!(told!(s, Event::Discarded { race: Sol, .. }), discards);
        assert_eq!(
            told!(s, Event::Kept { cards, .. } if *cards == s.game.secrets[Sol].hand),
            keeps
        );
    }
}

/// HAND-3.
#[test]
fn only_the_cards_just_used_can_be_discarded() {
    let mut s = Scene::duel(Sol, Hacan);
    s.deal(Sol, "energy_rifle energy_shield").begin(Phase::Battle);
    s.refuses(Sol, "discard energy_shield", "no-discarding");
    s.act(Sol, "battle 0 major attack energy_rifle").act(Hacan, "battle 0 broker");
    s.cannot(Sol, "discard energy_shield").allows(Sol, "discard energy_rifle");
}

fn lazax_win(regular: u8, mechanized: u8, dial: u8) -> Scene {
    let mut s = Scene::new(6, [Lazax]);
    s.put(Lazax, "holonet", regular).put_mechanized("holonet", mechanized).put(Hacan, "holonet", 1);
    s.begin(Phase::Battle).act(Lazax, &format!("battle {dial} chancellor"));
    s.act(Hacan, "battle 1 courier");
    s
}

fn lazax_casualties(s: &Scene) -> (u8, u8) {
    let lost = s.game.table.players[Lazax].casualties;
    (lost.regular, lost.mechanized)
}

/// LAZAX-4, LAZAX-5.
#[test]
fn the_lazax_choose_their_losses_and_a_mechanized_unit_covers_two() {
    for (mechanized, regular) in [(0, 4), (1, 2), (2, 0)] {
        let mut s = lazax_win(4, 3, 4);
        s.refuses(Lazax, "losses mechanized=3", "losses-must-cover");
        s.act(Lazax, &format!("losses mechanized={mechanized}"));
        assert_eq!(lazax_casualties(&s), (regular, mechanized));
        assert_eq!(s.credits("lazax-2"), mechanized > 0);
    }
}

/// LAZAX-6.
#[test]
fn the_losses_cover_the_whole_dial_even_if_they_overshoot() {
    let mut s = lazax_win(1, 3, 5);
    s.refuses(Lazax, "losses mechanized=1", "losses-must-cover");
    assert_eq!(lazax_casualties(s.clone().act(Lazax, "losses mechanized=2")), (1, 2));
    assert_eq!(lazax_casualties(s.act(Lazax, "losses mechanized=3")), (0, 3));
    assert_eq!(lazax_casualties(&lazax_win(0, 1, 1)), (0, 1));
    assert_eq!(lazax_casualties(&lazax_win(2, 2, 0)), (0, 0));
}

#[test]
fn mechanized_units_are_credited_for_a_dial_above_the_head_count() {
    for (dial, credited) in [(1, false), (2, true)] {
        let mut s = Scene::new(6, [Lazax]);
        s.put_mechanized("holonet", 1).put(Sol, "holonet", 3).begin(Phase::Battle);
        s.act(Lazax, &format!("battle {dial} chancellor")).act(Sol, "battle 0 general");
        assert_eq!(s.credits("lazax-2"), credited);
    }
}

/// CARD-27, CARD-28, CARD-29, CARD-30.
#[test]
fn a_tactical_retreat_saves_everything_and_concedes_the_battle() {
    let mut s = clash("both energy_rifle tactical_retreat", "attack biological_weapon");
    assert_eq!((s.units(Sol, "holonet"), s.reserve(Sol)), (0, 20));
    assert_eq!((s.units(Hacan, "holonet"), s.casualties(Hacan)), (5, 0));
    assert_eq!((s.is_slain("major"), s.is_slain("smuggler")), (false, false));
    assert_eq!((s.influence(Sol), s.influence(Hacan)), (10, 10));
    assert_eq!(
        (s.victors(), s.discards()),
        (vec![Some(Hacan)], "energy_rifle tactical_retreat".into())
    );
    assert_eq!(s.act(Hacan, "pass").hand(Hacan), "biological_weapon");
}

/// CARD-28.
#[test]
fn a_retreat_concedes_even_from_the_stronger_side() {
    for (first, second) in [(Sol, Hacan), (Hacan, Sol)] {
        let mut s = Scene::duel(first, second);
        s.deal(Sol, "tactical_retreat").begin(Phase::Battle);
        s.act(Sol, "battle 5 general defense later").act(Hacan, "battle 0 courier");
        assert_eq!(s.victors(), [Some(Hacan)]);
    }
}

/// CARD-31.
#[test]
fn after_two_retreats_nobody_wins_and_both_discard() {
    let s = clash("both energy_rifle tactical_retreat", "defense tactical_retreat");
    assert_eq!((s.reserve(Sol), s.reserve(Hacan), s.victors()), (20, 20, vec![None]));
    assert_eq!(s.discards(), "energy_rifle tactical_retreat tactical_retreat");
}

#[test]
fn the_outlook_names_who_wins_unless_a_traitor_is_revealed() {
    let mut s = Scene::duel(Sol, Hacan);
    s.deal_traitors(Sol, "broker").begin(Phase::Battle);
    s.act(Sol, "battle 0 major traitor=ask").act(Hacan, "battle 2 broker");
    let Some(Step::Battle(battle)) = s.game.table.step() else { panic!() };
    assert_eq!(resolution::outlook(&s.game.table.components, battle), Some(Hacan));
}
