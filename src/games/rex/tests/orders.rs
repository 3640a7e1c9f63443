//! Orders left in advance: rankings, habits and armed cards.

use super::scene::*;
use crate::engine::{self, Game, Obedience, Seat};
use crate::games::rex::Rex;
use crate::games::rex::orders::{Habit, Order};
use crate::games::rex::secrets::Findings;

/// Carries out the order if its moment has come, and says what it made of the position.
fn obey_at(s: &mut Scene, seat: Seat, order: &Order) -> &'static str {
    let (answer, verdict) = match Rex::obey(order, s.game.view(Some(seat))) {
        Obedience::Wait => return "waits",
        Obedience::Lapsed => return "lapsed",
        Obedience::Always(answer) => (answer, "always"),
        Obedience::Once(answer) => (answer, "once"),
        other => panic!("only an early answer ends in {other:?}"),
    };
    engine::answer(&mut s.game, seat, &answer).unwrap();
    s.settle();
    verdict
}

#[track_caller]
fn expect(s: &mut Scene, race: Race, order: &Order, verdict: &str) {
    assert_eq!(obey_at(s, s.seat(race), order), verdict);
}

/// The order that the race leaves during an earlier Ceasefire.
#[track_caller]
fn left(s: &Scene, race: Race, command: &str) -> Order {
    s.clone().ceasefire().order(race, command)
}

/// Deals the card that the command starts with, and arms it.
#[track_caller]
fn armed(s: &mut Scene, race: Race, command: &str) -> Order {
    left(s.deal(race, command.split(' ').next().unwrap()), race, &format!("arm {command}"))
}

#[test]
fn a_ranking_takes_the_best_free_race_when_its_turn_comes() {
    let mut s = Scene::at_setup(3, 0, false);
    let seats: Vec<Seat> = s.game.table.seat_order().collect();
    let ranking = Rex::ranking_order(&["sol".into(), "nobody".into(), "xxcha".into()]);
    assert_eq!(obey_at(&mut s, seats[1], &ranking), "waits");
    let verdicts = [0, 0, 1, 2].map(|place| obey_at(&mut s, seats[place], &ranking));
    assert_eq!(verdicts, ["once", "lapsed", "once", "lapsed"]);
    assert_eq!(s.game.table.order().collect::<Vec<_>>(), [Sol, Xxcha]);
}

#[test]
fn the_xxcha_can_always_take_or_decline_their_free_unit() {
    for (habit, units) in [("take-free-unit", 1), ("decline-free-unit", 0)] {
        let mut s = Scene::new(6, []);
        let order = left(&s, Xxcha, &format!("standing {habit}"));
        expect(s.begin(Phase::Maneuvering), Xxcha, &order, "waits");
        expect(s.act(Lazax, "deploy palace 1"), Sol, &order, "waits");
        expect(&mut s, Xxcha, &order, "always");
        assert_eq!((s.units(Xxcha, "council"), s.awaited()), (units, vec![Sol]));
    }
}

#[test]
fn the_hacan_can_always_allow_or_refuse_a_shift() {
    for (habit, units) in [("allow-shift", 1), ("refuse-shift", 0)] {
        let mut s = Scene::new(6, []);
        let order = left(&s, Hacan, &format!("standing {habit}"));
        s.ally([Lazax, Hacan]).put(Lazax, "dorus", 1).begin(Phase::Maneuvering).act(Lazax, "pass");
        expect(s.act(Lazax, "shift dorus holonet 1"), Hacan, &order, "always");
        assert_eq!(s.units(Lazax, "holonet"), units);
    }
}

#[test]
fn a_winner_can_always_keep_their_cards() {
    let mut s = Scene::duel(Sol, Hacan);
    let order = left(&s, Sol, "standing keep-cards");
    s.deal(Sol, "energy_rifle").begin(Phase::Battle).act(Sol, "battle 0 major attack later");
    expect(s.act(Hacan, "battle 0 broker"), Sol, &order, "always");
    assert_eq!((s.hand(Sol), s.phase_is_over()), ("energy_rifle".into(), true));
}

#[test]
fn the_xxcha_keep_their_facing_only_while_nothing_is_at_stake() {
    let mut s = Scene::new(6, []);
    let order = left(&s, Xxcha, "standing keep-facing");
    s.put(Xxcha, "council dorus", 1).put(Sol, "council", 1);
    expect(s.clone().put(Sol, "dorus", 1).begin(Phase::Battle), Xxcha, &order, "waits");
    expect(s.clone().put_facedown("palace", 1).begin(Phase::Battle), Xxcha, &order, "waits");
    expect(s.clone().put_facedown("council", 1).begin(Phase::Battle), Xxcha, &order, "waits");
    expect(s.begin(Phase::Battle), Xxcha, &order, "always");
}

#[test]
fn the_letnev_can_leave_a_stance_for_the_battles_of_allies_but_not_their_own() {
    for (habit, hacan_dial, revealed) in [
        ("reveal-for-ally", 0, true),
        ("reveal-for-losing-ally", 0, false),
        ("reveal-for-losing-ally", 5, true),
        ("never-reveal-for-ally", 5, false),
    ] {
        let mut s = Scene::duel(Sol, Hacan);
        let order = left(&s, Letnev, &format!("standing {habit}"));
        s.ally([Sol, Letnev]).deal_traitors(Letnev, "broker").begin(Phase::Battle);
        expect(&mut s, Letnev, &order, "always");
        expect(&mut s, Letnev, &order, "waits");
        s.act(Sol, "battle 0 major").act(Hacan, &format!("battle {hacan_dial} broker"));
        assert_eq!(s.is_slain("broker"), revealed, "{habit}");
        expect(Scene::duel(Letnev, Hacan).begin(Phase::Battle), Letnev, &order, "waits");
    }
}

#[test]
fn only_habits_and_aims_that_could_ever_apply_are_offered() {
    let mut s = Scene::new(3, [Hacan, Letnev, Lazax]);
    s.deal(Hacan, "informant energy_rifle diplomatic_interference").ceasefire();
    s.refuses(Hacan, "arm energy_rifle", "no-use-now");
    s.refuses(Hacan, "arm diplomatic_interference ceasefire lazax", "no-alliances");
    assert_eq!(s.choices(Hacan, "standing"), "keep-cards free-recruits");
    assert_eq!(s.order(Hacan, "standing keep-cards"), Order::Standing(Habit::KeepCards));
    assert_eq!(s.choices(Hacan, "arm informant"), "bonus-card large-hand auction-income");
}

#[test]
fn an_armed_informant_waits_for_its_advantage_and_lapses_with_its_card() {
    let mut s = Scene::new(6, []);
    let order = armed(&mut s, Hacan, "informant fleet-sight");
    expect(s.begin(Phase::Maneuvering).awaits([Hacan]), Hacan, &order, "waits");
    expect(s.end_round(), Hacan, &order, "once");
    assert_eq!(s.heard(Sol), []);
    expect(&mut s, Hacan, &order, "lapsed");
}

#[test]
fn an_informant_armed_against_a_command_keeps_to_its_scope() {
    for (scope, opponent, place, verdict) in [
        ("next", Hacan, "holonet", "once"),
        ("against-me", Hacan, "palace", "waits"),
        ("against-me", Sol, "holonet", "once"),
        ("my-stronghold-battle", Sol, "holonet", "waits"),
        ("my-stronghold-battle", Hacan, "palace", "waits"),
        ("my-stronghold-battle", Sol, "palace", "once"),
    ] {
        for (race, power, command) in [(JolNar, "question", "dial"), (Xxcha, "ban", "energy_rifle")]
        {
            let mut s = Scene::new(6, []);
            let order = armed(&mut s, Sol, &format!("informant {power} {scope}"));
            s.deal_any(Hacan, 1).put(race, place, 1).put(opponent, place, 1).begin(Phase::Battle);
            if race == Xxcha {
                s.act(Xxcha, "pass");
            }
            expect(s.act(race, &format!("command {command}")), Sol, &order, verdict);
            assert_eq!(told!(s, Event::Cancelled { .. }), usize::from(verdict == "once"));
        }
    }
}

#[test]
fn an_informant_armed_against_an_income_can_wait_for_ones_own_payment() {
    for (payer, other, verdict) in [(Letnev, Xxcha, "once"), (Xxcha, Letnev, "waits")] {
        let mut s = Scene::new(4, [payer, Hacan, Lazax, other]);
        let mut bidding = s.clone();
        let order = armed(&mut s, Letnev, "informant deployment-income against-me");
        expect(s.begin(Phase::Maneuvering).act(payer, "deploy palace 2"), Letnev, &order, verdict);
        assert_eq!(s.pass_on().payments(), [(2, (payer == Xxcha).then_some(Hacan))]);

        let order = armed(&mut bidding, Letnev, "informant auction-income against-me");
        bidding.fund(payer, 20).begin(Phase::Bidding).act(payer, "bid 20");
        expect(&mut bidding, Letnev, &order, verdict);
        assert_eq!(bidding.pass_on().payments(), [(20, (payer == Xxcha).then_some(Lazax))]);
    }
}

#[test]
fn armed_interference_fires_at_the_timing_named() {
    let mut s = Scene::new(6, []);
    let at_bidding = armed(&mut s, Sol, "diplomatic_interference bidding hacan");
    let at_ceasefire = armed(&mut s, Sol, "diplomatic_interference ceasefire letnev");
    expect(s.ceasefire(), Sol, &at_bidding, "waits");
    expect(&mut s, Sol, &at_ceasefire, "once");
    expect(s.pass_on().next_phase(), Sol, &at_bidding, "once");
    let facts = &s.game.table.this_round;
    assert_eq!(
        (facts.barred_from_allying, facts.barred_from_bidding),
        (Letnev.into(), Hacan.into())
    );
}

#[test]
fn an_armed_interrogation_fires_at_the_timing_named() {
    let mut s = Scene::new(6, []);
    let order = armed(&mut s, Hacan, "interrogation battle letnev traitors");
    expect(s.begin(Phase::Bidding), Hacan, &order, "waits");
    expect(s.begin(Phase::Battle), Hacan, &order, "once");
    assert_eq!(s.heard(Hacan), [Secret::Findings(Findings::Traitors(Letnev, vec![]))]);
}

#[test]
fn cards_with_one_timing_fire_at_its_next_chance() {
    for (command, phase) in [
        ("double_agent", Phase::Battle),
        ("tracking_beacon", Phase::Influence),
        ("fleet_sabotage 9", Phase::Bombardment),
        ("graviton_negator palace", Phase::Bombardment),
    ] {
        let mut s = Scene::new(6, []);
        let order = armed(s.put(Hacan, "palace", 1).last_influence("inf-3"), Hacan, command);
        expect(s.ask_everyone().begin(Phase::Bidding).awaits([Hacan]), Hacan, &order, "waits");
        expect(s.begin(phase), Hacan, &order, "once");
        assert_eq!(told!(s, Event::Played { race: Hacan, .. }), 1, "{command}");
        assert_eq!(s.game.table.fleet == Some(Sector(13)), command == "fleet_sabotage 9");
    }
}

#[test]
fn an_armed_cache_doubles_the_richer_space_or_waits_for_the_one_named() {
    let mut s = Scene::new(6, []);
    let richer = armed(&mut s, Hacan, "hidden_cache none");
    let named = left(&s, Hacan, "arm hidden_cache tarraguth");
    expect(s.begin(Phase::Influence), Hacan, &named, "waits");
    s.act(Hacan, "pass").begin(Phase::Influence);
    for (order, amounts) in [(richer, [6, 16]), (named, [12, 8])] {
        let mut s = s.clone();
        expect(&mut s, Hacan, &order, "once");
        assert_eq!(["tarraguth", "intelligence_hq"].map(|id| s.influence_in(id)), amounts);
    }
}

#[test]
fn an_armed_card_waits_while_its_aim_is_out_of_reach() {
    let mut s = Scene::new(6, []);
    let order = armed(s.put(Hacan, "embassy", 1), Hacan, "graviton_negator palace");
    expect(s.end_round().awaits([Hacan]), Hacan, &order, "waits");
    s.game.ground(space("palace")).shield_destroyed = true;
    expect(&mut s, Hacan, &order, "lapsed");

    let mut s = Scene::new(6, []);
    let order = armed(&mut s, Sol, "diplomatic_interference bidding hacan");
    s.deal(Lazax, "diplomatic_interference").begin(Phase::Bidding);
    expect(s.act(Lazax, "play diplomatic_interference hacan"), Sol, &order, "once");
    expect(s.awaits([Sol]), Sol, &order, "waits");
}

#[test]
fn a_new_order_replaces_one_for_the_same_question() {
    let mut s = Scene::new(6, []);
    s.deal(Xxcha, "informant interrogation fleet_sabotage diplomatic_interference");
    for (new, old, replaces) in [
        ("standing take-free-unit", "standing decline-free-unit", true),
        ("standing take-free-unit", "standing keep-facing", false),
        ("arm informant question next", "arm informant question against-me", true),
        ("arm informant question next", "arm informant fleet-sight", false),
        ("arm interrogation battle sol cards", "arm interrogation battle hacan traitors", true),
        ("arm interrogation battle sol cards", "arm interrogation bidding sol cards", false),
        ("arm diplomatic_interference bidding sol", "arm interrogation bidding sol cards", false),
        ("arm fleet_sabotage 1", "arm fleet_sabotage 2", true),
        ("arm fleet_sabotage 1", "standing keep-cards", false),
    ] {
        assert_eq!(
            Rex::supersedes(&left(&s, Xxcha, new), &left(&s, Xxcha, old)),
            replaces,
            "{new}"
        );
    }
}
