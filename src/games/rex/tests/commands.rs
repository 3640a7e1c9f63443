//! The commands of the Xxcha and the Jol-Nar at the start of a battle.

use super::scene::*;
use crate::games::rex::components::{AllyPower, PowerKind};
use crate::games::rex::step::Declaration;

/// The Battle Phase, after the Xxcha have left their units as they are.
fn open(s: &mut Scene) -> &mut Scene {
    s.begin(Phase::Battle);
    if s.units(Xxcha, "holonet") > 0 { s.act(Xxcha, "pass") } else { s }
}

fn questioned(demand: &str) -> Scene {
    let mut s = Scene::duel(JolNar, Sol);
    s.deal(Sol, "energy_rifle energy_shield atmospheric_ionizer").begin(Phase::Battle);
    s.act(JolNar, &format!("command {demand}"));
    s
}

/// JOLNAR-2, JOLNAR-3.
#[test]
fn the_jol_nar_demand_one_thing_and_everyone_hears_it_before_the_plans() {
    let mut s = questioned("dial");
    s.awaits([Sol]).cannot(Sol, "battle 1 major").cannot(JolNar, "battle 1 scholar");
    s.refuses(Sol, "declare 6", "dial-range").act(Sol, "declare 3");
    assert_eq!(told!(s, Event::Declared { race: Sol, declaration: Declaration::Dial(3) }), 1);
    s.awaits([JolNar, Sol]).cannot(JolNar, "command leader").allows(JolNar, "battle 1 scholar");
}

/// JOLNAR-4.
#[test]
fn every_kind_of_declaration_binds() {
    for (demand, answer, kept, broken) in [
        ("dial", "3", "3 major", "2 major"),
        ("leader", "major", "1 major", "1 general"),
        (
            "attack",
            "energy_rifle",
            "1 major both energy_rifle energy_shield",
            "1 major defense later",
        ),
        ("attack", "none", "1 major defense energy_shield", "1 major attack energy_rifle"),
        (
            "defense",
            "energy_shield",
            "1 major defense later",
            "1 major defense atmospheric_ionizer",
        ),
        ("defense", "none", "1 major attack later", "1 major both later"),
    ] {
        let mut s = questioned(demand);
        s.act(Sol, &format!("declare {answer}")).allows(Sol, &format!("battle {kept}"));
        s.refuses(Sol, &format!("battle {broken}"), "declared");
    }
}

#[test]
fn a_declared_card_must_be_held_and_fit_and_is_not_asked_for_again() {
    let mut s = questioned("defense");
    s.cannot(Sol, "declare tactical_retreat").refuses(Sol, "declare energy_rifle", "wrong-icon");
    s.act(Sol, "declare energy_shield").act(JolNar, "battle 0 scholar");
    assert_eq!(s.clone().act(Sol, "battle 1 major defense later").victors(), [Some(Sol)]);
    s.act(Sol, "battle 1 major both later").awaits([Sol]);
    s.act(Sol, "cards energy_rifle energy_shield");
    assert!(s.is_slain("scholar"));
}

#[test]
fn an_answer_that_everyone_knows_is_given_by_itself() {
    for (demand, slain, is_asked) in [
        ("attack", "", false),
        ("leader", "fleet_admiral general colonel major", false),
        ("leader", "fleet_admiral general colonel", true),
        ("dial", "fleet_admiral general colonel major", true),
    ] {
        let mut s = Scene::duel(JolNar, Sol);
        s.slain(slain).begin(Phase::Battle).act(JolNar, &format!("command {demand}"));
        assert_eq!(told!(s, Event::Declared { .. }) == 0, is_asked, "{demand}");
    }
}

/// XXCHA-2, XXCHA-3.
#[test]
fn the_xxcha_forbid_the_opponent_one_card_of_their_list_for_one_battle() {
    let mut s = Scene::duel(Xxcha, Sol);
    s.put(Sol, "palace", 1).put(Hacan, "palace", 1).deal(Xxcha, "energy_rifle");
    s.deal(Sol, "energy_rifle biological_weapon");
    open(&mut s).refuses(Xxcha, "command tactical_retreat", "not-on-sheet");
    s.act(Xxcha, "command energy_rifle").allows(Xxcha, "battle 0 elder attack energy_rifle");
    s.refuses(Sol, "battle 0 major attack energy_rifle", "banned");
    s.allows(Sol, "battle 0 major attack biological_weapon");
    s.act(Sol, "battle 0 major").act(Xxcha, "battle 0 elder");
    s.allows(Sol, "battle 0 general attack energy_rifle");
}

#[test]
fn a_banned_card_neither_fills_a_slot_nor_can_be_declared() {
    let mut s = Scene::duel(Xxcha, Sol);
    s.ally([Xxcha, JolNar]).deal(Sol, "energy_rifle");
    open(&mut s).act(Xxcha, "command energy_rifle");
    s.clone().act(JolNar, "pass").refuses(Sol, "battle 0 major attack later", "no-card-for-slot");
    s.act(JolNar, "command attack").refuses(Sol, "declare energy_rifle", "banned");
}

#[test]
fn the_xxcha_are_not_asked_when_the_opponent_can_commit_no_card() {
    open(&mut Scene::duel(Xxcha, Sol)).awaits([Xxcha, Sol]);
    let mut s = Scene::duel(Xxcha, Sol);
    s.deal(Sol, "energy_rifle").slain("fleet_admiral general colonel major sergeant");
    open(&mut s).awaits([Xxcha, Sol]);
}

/// XXCHA-4, ALLY-8.
#[test]
fn the_ban_comes_before_the_question_in_every_mix_of_own_and_ally() {
    // The combatants, and whom the Xxcha and the Jol-Nar each stand behind.
    for (first, second, xxcha_for, jol_nar_for) in [
        (JolNar, Xxcha, Xxcha, JolNar),
        (Xxcha, JolNar, Xxcha, JolNar),
        (JolNar, Sol, Sol, JolNar),
        (JolNar, Sol, JolNar, JolNar),
        (Sol, Xxcha, Xxcha, Sol),
        (Sol, Xxcha, Xxcha, Xxcha),
        (Sol, Hacan, Hacan, Sol),
        (Sol, Hacan, Sol, Sol),
    ] {
        for (bans, asks) in [(true, true), (true, false), (false, true), (false, false)] {
            let mut s = Scene::duel(first, second);
            match (xxcha_for, jol_nar_for) {
                (Xxcha, JolNar) => &mut s,
                (Xxcha, ally) => s.ally([ally, JolNar]),
                (ally, JolNar) => s.ally([ally, Xxcha]),
                (Sol, Sol) => s.ally([Sol, Xxcha, JolNar]),
                (one, other) => s.ally([one, Xxcha]).ally([other, JolNar]),
            };
            let foe = |race| if race == first { second } else { first };
            let plan = |race, dial, rest| {
                let all = super::components();
                format!("battle {dial} {} {rest}", all[all.leaders_of(race).next().unwrap()].id)
            };
            open(
                s.deal(first, "energy_rifle energy_shield")
                    .deal(second, "energy_rifle energy_shield"),
            );
            s.awaits([Xxcha]).cannot(JolNar, "command dial");
            s.act(Xxcha, if bans { "command energy_rifle" } else { "pass" }).awaits([JolNar]);
            s.act(JolNar, if asks { "command dial" } else { "pass" });
            if asks {
                s.awaits([foe(jol_nar_for)]).act(foe(jol_nar_for), "declare 2");
                s.refuses(foe(jol_nar_for), &plan(foe(jol_nar_for), 1, ""), "declared");
            }
            let (banned, armed) = (foe(xxcha_for), plan(foe(xxcha_for), 2, "attack later"));
            if bans {
                s.refuses(banned, &armed, "no-card-for-slot")
            } else {
                s.allows(banned, &armed)
            };
            s.act(first, &plan(first, 2, "")).act(second, &plan(second, 2, ""));
            assert!(s.phase_is_over());
            assert_eq!(s.credits("xxcha-ally"), bans && xxcha_for != Xxcha);
            assert_eq!(s.credits("jolnar-ally"), asks && jol_nar_for != JolNar);
        }
    }
}

/// ALLY-8.
#[test]
fn a_command_serves_an_ally_only_if_the_ally_advantage_card_says_so() {
    let mut s = Scene::duel(Sol, Hacan);
    s.ally([Sol, JolNar]).clone().begin(Phase::Battle).awaits([JolNar]);
    s.edit_box(|all| all.races[JolNar].ally_advantage.power = AllyPower::Gift);
    s.begin(Phase::Battle).awaits([Sol, Hacan]);
}

/// GEN-6.
#[test]
fn an_informant_cancels_a_command_before_it_takes_effect() {
    let mut s = Scene::duel(JolNar, Sol);
    s.deal(Hacan, "informant").begin(Phase::Battle).act(JolNar, "command dial").awaits([Hacan]);
    s.act(Hacan, "play informant").awaits([JolNar, Sol]).cannot(Sol, "declare 1");

    let mut s = Scene::duel(Xxcha, Sol);
    open(s.deal(Sol, "energy_rifle").deal(Hacan, "informant")).act(Xxcha, "command energy_rifle");
    s.act(Hacan, "play informant").allows(Sol, "battle 0 major attack energy_rifle");
}

#[test]
fn the_one_questioned_can_still_cancel_in_place_of_answering() {
    let mut s = Scene::duel(JolNar, Sol);
    s.deal(Sol, "informant").deal(Hacan, "informant").begin(Phase::Battle);
    s.act(JolNar, "command dial").act(Sol, "pass").act(Hacan, "pass");
    s.refuses(Hacan, "play informant", "nothing-to-play");
    s.clone().act(Sol, "declare 1").refuses(Sol, "play informant", "nothing-to-play");
    s.act(Sol, "play informant").awaits([JolNar, Sol]);
    assert_eq!(told!(s, Event::Cancelled { owner: JolNar, power: PowerKind::Question, .. }), 1);
}

/// The Xxcha have banned the Energy Rifle, and the opponent let the first chance to cancel go by.
fn banned(s: &mut Scene, opponent: Race) -> &mut Scene {
    open(s.deal(opponent, "energy_rifle informant")).act(Xxcha, "command energy_rifle");
    s.act(opponent, "pass")
}

#[test]
fn a_ban_cancelled_while_planning_gives_the_xxcha_their_plan_back() {
    let mut s = Scene::duel(Xxcha, Sol);
    banned(&mut s, Sol);
    s.clone().act(Sol, "battle 0 major").refuses(Sol, "play informant", "nothing-to-play");
    s.act(Xxcha, "battle 0 elder").act(Sol, "play informant").awaits([Xxcha, Sol]);
    s.allows(Sol, "battle 0 major attack energy_rifle");
    assert_eq!((s.game.secrets[Xxcha].sealed.plan, s.discards()), (None, "informant".into()));
}

#[test]
fn the_jol_nar_can_cancel_a_ban_before_their_question_but_not_after_its_answer() {
    let mut s = Scene::duel(Xxcha, JolNar);
    banned(&mut s, JolNar);
    let mut late = s.clone();
    late.act(JolNar, "command dial").refuses(JolNar, "play informant", "nothing-to-play");
    late.act(Xxcha, "declare 1").refuses(JolNar, "play informant", "nothing-to-play");
    s.act(JolNar, "play informant").awaits([JolNar]).act(JolNar, "pass");
    s.allows(JolNar, "battle 0 scholar attack energy_rifle");
}

#[test]
fn cancelling_a_ban_leaves_the_question_of_an_ally_standing() {
    let mut s = Scene::duel(Xxcha, Sol);
    banned(s.ally([Xxcha, JolNar]), Sol).refuses(Sol, "play informant", "nothing-to-play");
    s.act(JolNar, "command attack").act(Sol, "play informant").awaits([Sol]);
    s.allows(Sol, "declare energy_rifle");
}

#[test]
fn cancelling_a_question_leaves_the_ban_of_an_ally_standing() {
    let mut s = Scene::duel(JolNar, Sol);
    s.ally([JolNar, Xxcha]).deal(Sol, "energy_rifle informant informant").begin(Phase::Battle);
    s.act(Xxcha, "command energy_rifle").act(JolNar, "command dial").act(Sol, "pass");
    s.act(Sol, "play informant").refuses(Sol, "play informant", "nothing-to-play");
    s.refuses(Sol, "battle 0 major attack later", "no-card-for-slot");
}
