//! Recruitments, moves, commands and battle plans that are given ahead of their turn.

use super::clerk::Clerk;
use super::components;
use super::scene::*;
use crate::engine::{Game, Lineup, Seed, Setup, Skill, waiting};
use crate::games::rex::Rex;
use crate::games::rex::orders::Setback;
use crate::games::rex::refusal::Refusal;
use crate::games::rex::step::Declaration;
use crate::games::rex::verb::Verb;

#[test]
fn a_recruitment_ordered_with_the_bids_is_made_in_its_turn_after_its_card() {
    let (mut s, mut clerk) = (Scene::new(3, []), Clerk::default());
    let card =
        s.game.table.components.strategy.iter().find(|card| {
            matches!(card.effect, crate::games::rex::components::Effect::Recruits { .. })
        });
    let card = card.unwrap().id.clone();
    s.fallen(Lazax, 1).fallen(Sol, 8).slain("major").deal(Sol, &card).begin(Phase::Bidding);
    assert!(!s.offered(JolNar).contains(&Verb::Recruits));
    clerk.take(&mut s, Sol, &format!("recruits play-card {card} major 5"));
    clerk.run(s.pass_on().next_phase());
    assert_eq!((s.awaited(), s.casualties(Sol)), (vec![Lazax], 8));
    clerk.run(s.act(Lazax, "pass"));
    assert_eq!((s.casualties(Sol), s.is_slain("major"), s.hand_size(Sol)), (3, false, 0));
    assert!(s.phase_is_over() && clerk.orders.is_empty() && clerk.dropped.is_empty());
}

#[test]
fn a_recruitment_is_dropped_once_its_influence_is_spent() {
    let (mut s, mut clerk) = (Scene::new(3, [Sol]), Clerk::default());
    s.slain("major").begin(Phase::Bidding);
    clerk.take(&mut s, Sol, "recruits 0 major");
    clerk.run(s.act(Sol, "bid 10"));
    assert_eq!(clerk.dropped, [(Sol, Setback::TooDear)]);
}

#[test]
fn the_free_recruits_can_always_be_taken() {
    for (fallen, slain) in [(0, "major"), (1, ""), (9, "")] {
        let (mut s, mut clerk) = (Scene::new(3, []), Clerk::default());
        s.fallen(Sol, fallen).slain(slain).begin(Phase::Recruitment);
        clerk.take(&mut s, Sol, "standing free-recruits").run(&mut s);
        let left = fallen.saturating_sub(s.game.table.sheet(Sol).free_recruits);
        assert_eq!((s.casualties(Sol), s.influence(Sol), s.phase_is_over()), (left, 10, true));
    }
}

/// The Lazax are to deploy, and the Letnev have queued their turn.
fn queued(command: &str) -> (Scene, Clerk) {
    let (mut s, mut clerk) = (Scene::new(3, [Lazax, Letnev]), Clerk::default());
    s.put(Letnev, "dorus", 3).begin(Phase::Maneuvering);
    let to = s.choices(Letnev, "maneuver move dorus");
    let to = to.split(' ').find(|&id| id != "council").unwrap().to_owned();
    clerk.take(&mut s, Letnev, &command.replace("THERE", &to)).run(&mut s);
    (s, clerk)
}

#[test]
fn a_queued_turn_is_played_when_it_comes_and_looks_as_foreseen() {
    let (mut s, mut clerk) = queued("maneuver move dorus THERE 2 deploy dorus 4");
    let view = s.game.view(Some(s.seat(Letnev)));
    let foreseen = Rex::foresee(&clerk.orders[0].1, view).unwrap();
    assert_eq!(s.units(Letnev, "dorus"), 3);
    clerk.run(s.act(Lazax, "pass"));
    assert_eq!((s.units(Letnev, "dorus"), s.influence(Letnev), s.awaited()), (5, 6, vec![Sol]));
    assert_eq!(foreseen.table.grounds, s.game.table.grounds);
    assert!(clerk.orders.is_empty() && clerk.dropped.is_empty());
}

#[test]
fn a_queued_move_can_leave_the_deployment_to_its_owner() {
    let (mut s, mut clerk) = queued("maneuver move dorus THERE 2 ask");
    clerk.run(s.act(Lazax, "pass"));
    assert_eq!((s.units(Letnev, "dorus"), s.awaited()), (1, vec![Letnev]));
    assert!(clerk.orders.is_empty() && clerk.dropped.is_empty());
}

#[test]
fn a_queued_turn_is_dropped_when_its_spaces_or_the_strongholds_change() {
    for (deployment, why) in [
        ("deploy dorus 1", Setback::SpaceChanged(space("dorus"))),
        ("deploy palace 1", Setback::HoldersChanged),
    ] {
        let (mut s, mut clerk) = queued("maneuver stay deploy dorus 1");
        clerk.run(s.act(Lazax, deployment));
        assert_eq!((clerk.dropped, s.awaited()), (vec![(Letnev, why)], vec![Letnev]));
    }
}

#[test]
fn nothing_stays_queued_once_a_side_is_one_stronghold_from_winning() {
    let (mut s, mut clerk) = (Scene::new(3, [Lazax, Letnev]), Clerk::default());
    s.put(Lazax, "navy_base", 1).begin(Phase::Maneuvering);
    clerk.take(&mut s, Sol, "maneuver stay finish");
    clerk.run(s.act(Lazax, "pass").act(Lazax, "deploy palace 1"));
    assert_eq!((s.game.table.strongholds(Lazax), clerk.dropped), (2, vec![(Sol, Setback::Brink)]));
    assert!(!s.offered(Sol).contains(&Verb::Maneuver));
}

/// The Lazax and the Hacan are planning their battle, and the Sol will fight `enemy` next.
fn second_battle(enemy: Race) -> Scene {
    let mut s = Scene::duel(Lazax, Hacan);
    s.put(Sol, "dorus", 4).put(enemy, "dorus", 4).deal(Sol, "energy_rifle").begin(Phase::Battle);
    s.pass_to(Lazax);
    s
}

fn fight_first_battle(s: &mut Scene) -> &mut Scene {
    for race in [Lazax, Hacan] {
        let leaders = s.choices(race, "battle 1");
        s.act(race, &format!("battle 1 {}", leaders.split(' ').next().unwrap_or_default()));
    }
    s
}

#[test]
fn a_question_and_a_plan_given_early_answer_each_other() {
    let (mut s, mut clerk) = (second_battle(JolNar), Clerk::default());
    assert!(!s.offered(JolNar).contains(&Verb::Plan), "they plan after the answer");
    clerk.take(&mut s, JolNar, "commands dorus command dial");
    clerk.take(&mut s, Sol, "plan 3 major attack energy_rifle").run(fight_first_battle(&mut s));
    assert_eq!(told!(s, Event::Declared { race: Sol, declaration: Declaration::Dial(3) }), 1);
    assert_eq!((s.awaited(), clerk.orders.len(), clerk.dropped.len()), (vec![JolNar], 0, 0));
}

#[test]
fn a_ban_on_its_card_drops_a_plan() {
    let (mut s, mut clerk) = (second_battle(Xxcha), Clerk::default());
    clerk.take(&mut s, Xxcha, "commands dorus command energy_rifle");
    clerk.take(&mut s, Sol, "plan 3 major attack energy_rifle").run(fight_first_battle(&mut s));
    assert_eq!(clerk.dropped, [(Sol, Setback::Refused(Refusal::NoCardForSlot))]);
    assert_eq!(s.awaited(), [Sol, Xxcha]);
}

#[test]
fn a_battle_that_another_can_change_is_not_planned_early() {
    let mut s = Scene::duel(Lazax, Hacan);
    s.put(Sol, "dorus", 4).put(Hacan, "dorus", 4).begin(Phase::Battle).pass_to(Lazax);
    assert!(!s.offered(Sol).contains(&Verb::Plan));
}

#[test]
fn whole_games_finish_on_orders_with_fewer_waits_and_cards_still_played() {
    for seats in 3..=6 {
        let [off, on] = [false, true].map(|with_orders| {
            let setup = Setup { seats, options: Vec::new(), seed: Seed::from_number(1) };
            waiting::play::<Rex>(
                &setup,
                components(),
                &Lineup::of(Skill::Random, seats),
                with_orders,
            )
            .unwrap()
        });
        let [fewer, more] = [&on, &off].map(|(_, pace)| pace.waits.values().sum::<u64>());
        assert!(fewer * u64::from(off.0.rounds) < more * u64::from(on.0.rounds));
        assert!(on.1.tally.battles > 0 && on.1.tally.cards_played > 0);
    }
}
