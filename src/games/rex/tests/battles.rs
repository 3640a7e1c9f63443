//! The Battle Phase: who fights whom, and what each side plans.

use super::scene::*;
use crate::games::rex::event::{Decided, Report};

fn fought(s: &Scene) -> Vec<(String, [Race; 2])> {
    let battles = s.public().filter_map(|event| match event {
        Event::BattleBegan { space, sides } => {
            Some((s.game.table.components[*space].id.to_string(), sides.each_ref().map(|r| r.race)))
        }
        _ => None,
    });
    battles.collect()
}

/// BATTLE-1.
#[test]
fn enemies_who_share_a_space_cannot_avoid_the_battle() {
    let mut s = Scene::duel(Sol, Hacan);
    s.begin(Phase::Battle).awaits([Sol, Hacan]).cannot(Sol, "pass").cannot(Lazax, "battle 0");
}

/// BATTLE-2, BOARD-4, ALLY-11, GEN-10.
#[test]
fn nobody_fights_in_the_council_or_against_an_ally() {
    let mut s = Scene::duel(Sol, Hacan);
    s.ally([Sol, Hacan]).put(Sol, "council", 1).put(Hacan, "council", 1).put(Lazax, "council", 1);
    assert!(s.begin(Phase::Battle).phase_is_over());
    assert_eq!(fought(&s), []);
}

/// BATTLE-3, BATTLE-4.
#[test]
fn each_player_in_turn_fights_all_their_battles_in_the_order_they_like() {
    let mut s = Scene::new(6, [Hacan, Letnev, Sol]);
    s.put(Hacan, "holonet palace civita", 1).put(Sol, "holonet palace dorus", 1);
    s.put(Letnev, "dorus", 1).begin(Phase::Battle).awaits([Hacan]);
    s.refuses(Hacan, "battle dorus", "no-battle-there");
    s.refuses(Hacan, "battle civita", "no-battle-there").act(Hacan, "battle palace");
    s.act(Hacan, "battle 0 courier").act(Sol, "battle 0 major");
    s.act(Hacan, "battle 0 broker").act(Sol, "battle 0 general");
    let expected = [("palace", [Hacan, Sol]), ("holonet", [Hacan, Sol]), ("dorus", [Letnev, Sol])];
    assert_eq!(fought(&s), expected.map(|(space, races)| (space.to_owned(), races)));
}

/// BATTLE-5.
#[test]
fn three_races_in_a_space_fight_in_pairs_in_order_of_play() {
    for (dial, survivor) in [(5, Letnev), (0, Hacan)] {
        let mut s = Scene::duel(Letnev, Hacan);
        s.put(Letnev, "holonet", 1).put(Lazax, "holonet", 2).begin(Phase::Battle);
        s.act(Letnev, &format!("battle {dial} overseer")).act(Hacan, "battle 0 broker");
        let pairs: Vec<[Race; 2]> = fought(&s).into_iter().map(|(_, races)| races).collect();
        assert_eq!(pairs, [[Letnev, Hacan], [survivor, Lazax]]);
    }
}

/// BATTLE-6.
#[test]
fn both_sides_report_units_hand_size_and_leaders() {
    let mut s = Scene::duel(Sol, Hacan);
    s.put(Sol, "holonet palace", 2).deal_any(Sol, 3).slain("fleet_admiral general colonel");
    s.begin(Phase::Battle);
    let leaders = vec![leader("major"), leader("sergeant")];
    let sol = Report { race: Sol, units: Units::regular(7), cards: 3, leaders };
    assert_eq!(told!(s, Event::BattleBegan { sides: [a, b], .. } if *a == sol && b.cards == 0), 1);
}

/// BATTLE-7.
#[test]
fn the_dial_runs_from_zero_to_the_units_in_the_space() {
    let mut s = Scene::duel(Sol, Hacan);
    s.put(Sol, "palace", 3).begin(Phase::Battle).refuses(Sol, "battle 6 major", "dial-range");
    s.allows(Sol, "battle 5 major").allows(Sol, "battle 0 major");
}

/// LAZAX-2, LAZAX-3.
#[test]
fn the_lazax_dial_their_strength_up_to_twenty() {
    let mut s = Scene::duel(Lazax, Hacan);
    s.put_mechanized("holonet", 5)
        .clone()
        .begin(Phase::Battle)
        .allows(Lazax, "battle 15 chancellor");
    s.clone().begin(Phase::Battle).refuses(Lazax, "battle 16 chancellor", "dial-range");
    s.put(Lazax, "holonet", 10).begin(Phase::Battle).allows(Lazax, "battle 20 chancellor");
    s.refuses(Lazax, "battle 21 chancellor", "dial-range");
}

/// BATTLE-8, BATTLE-9.
#[test]
fn one_living_leader_of_ones_own_must_be_committed() {
    let mut s = Scene::duel(Sol, Hacan);
    s.slain("general").begin(Phase::Battle).refuses(Sol, "battle 1 general", "leader-destroyed");
    s.cannot(Sol, "battle 1 broker").refuses(Sol, "battle 1 none", "leader-required");
}

/// BATTLE-10, BATTLE-11, HAND-4.
#[test]
fn a_slot_takes_at_most_one_card_of_each_icon() {
    let mut s = Scene::duel(Sol, Hacan);
    s.deal(Sol, "energy_rifle biological_weapon energy_shield fresh_recruits");
    s.deal(Hacan, "energy_shield atmospheric_ionizer").begin(Phase::Battle);
    for slot in ["none", "attack later", "defense later", "both energy_rifle energy_shield"] {
        s.allows(Sol, &format!("battle 1 major {slot}"));
    }
    s.refuses(Sol, "battle 1 major both energy_rifle biological_weapon", "wrong-icon");
    s.refuses(Sol, "battle 1 major attack fresh_recruits", "wrong-icon");
    s.refuses(Hacan, "battle 1 broker both later", "no-card-for-slot");
    s.refuses(Hacan, "battle 1 broker attack later", "no-card-for-slot");
    s.act(Sol, "battle 1 major defense energy_shield").act(Hacan, "battle 2 broker").pass_on();
    assert_eq!(told!(s, Event::BattleEnded { how: Decided::Strength(4, 4), .. }), 1);
}

/// BATTLE-12.
#[test]
fn plans_stay_secret_until_both_are_in() {
    let mut s = Scene::duel(Sol, Hacan);
    let mut other = s.deal(Sol, "energy_rifle").begin(Phase::Battle).clone();
    s.act(Sol, "battle 1 major").awaits([Hacan]);
    other.act(Sol, "battle 4 general attack energy_rifle");
    assert!(s.events == other.events && s.game.table == other.game.table);
    s.act(Hacan, "battle 2 broker");
    assert_eq!(
        told!(s, Event::PlansRevealed([(Sol, a), (Hacan, b)]) if (a.dial, b.dial) == (1, 2)),
        1
    );
    assert_eq!(told!(s, Event::CardsRevealed(_)), 0);
}

/// BATTLE-13, BATTLE-14.
#[test]
fn cards_can_be_chosen_after_the_dials_and_must_fill_the_slot() {
    let mut s = Scene::duel(Sol, Hacan);
    s.deal(Sol, "energy_rifle biological_weapon energy_shield");
    s.deal(Hacan, "energy_shield atmospheric_ionizer").begin(Phase::Battle);
    s.act(Sol, "battle 1 major attack later").act(Hacan, "battle 1 broker defense later");
    assert_eq!(told!(s, Event::PlansRevealed(_)), 1);
    s.awaits([Sol, Hacan]).refuses(Sol, "cards energy_shield", "wrong-icon");
    s.cannot(Sol, "pass").cannot(Sol, "cards none").cannot(Sol, "cards later");
    s.act(Sol, "cards biological_weapon");
    assert_eq!(told!(s, Event::CardsRevealed(_)), 0);
    s.act(Hacan, "cards energy_shield");
    assert_eq!((told!(s, Event::CardsRevealed(_)), s.is_slain("broker")), (1, true));
}

#[test]
fn nobody_is_asked_for_cards_when_the_slot_takes_the_whole_hand() {
    let mut s = Scene::duel(Sol, Hacan);
    s.deal(Sol, "biological_weapon energy_shield").deal(Hacan, "energy_rifle").begin(Phase::Battle);
    s.act(Sol, "battle 1 major both later").act(Hacan, "battle 1 broker attack later");
    assert_eq!((s.is_slain("broker"), s.is_slain("major")), (true, false));
}

#[test]
fn a_side_with_one_fitting_card_among_others_is_still_asked() {
    let mut s = Scene::duel(Sol, Hacan);
    s.deal(Sol, "energy_rifle fresh_recruits").begin(Phase::Battle);
    s.act(Sol, "battle 1 major attack later").act(Hacan, "battle 1 broker").awaits([Sol]);
}

/// BATTLE-31.
#[test]
fn a_leader_fights_in_one_space_a_round() {
    let mut s = Scene::duel(Sol, Hacan);
    s.put(Sol, "palace", 1).put(Hacan, "palace", 1).begin(Phase::Battle).act(Sol, "battle holonet");
    s.act(Sol, "battle 0 general").act(Hacan, "battle 0 broker");
    s.refuses(Sol, "battle 0 general", "leader-elsewhere");
    s.refuses(Hacan, "battle 0 broker", "leader-elsewhere");
    s.act(Sol, "battle 0 major").act(Hacan, "battle 0 courier").end_round();
    s.put(Hacan, "palace", 1).begin(Phase::Battle).allows(Sol, "battle 0 general");
}

/// BATTLE-32.
#[test]
fn a_leader_can_fight_again_in_the_same_space() {
    let mut s = Scene::duel(Sol, Hacan);
    s.put(Letnev, "holonet", 1).begin(Phase::Battle);
    s.act(Sol, "battle 0 general").act(Hacan, "battle 0 broker");
    s.awaits([Sol, Letnev]).allows(Sol, "battle 0 general");
}

/// BATTLE-33, BATTLE-34.
#[test]
fn a_side_without_a_leader_has_its_dial_and_no_cards() {
    let mut s = Scene::duel(Sol, Hacan);
    s.slain("fleet_admiral general colonel major sergeant").deal(Sol, "energy_rifle");
    s.deal(Hacan, "energy_rifle").begin(Phase::Battle);
    s.refuses(Sol, "battle 4 none attack energy_rifle", "cards-need-leader");
    s.act(Sol, "battle 4 none").act(Hacan, "battle 1 broker attack energy_rifle");
    assert_eq!(told!(s, Event::PlansRevealed([(Sol, plan), _]) if plan.leader.is_none()), 1);
    assert_eq!(told!(s, Event::BattleEnded { how: Decided::Strength(4, 3), .. }), 1);
    assert_eq!(s.influence(Hacan), 10);
}
