//! What the quick player does, and why.

use super::scene::*;
use crate::engine::{Seed, Tactics};
use crate::games::presented::Voice;
use crate::games::rex::Rex;
use crate::games::rex::computer::Reason;
use crate::games::rex::race::Races;
use crate::games::{Match, Reply};
use crate::text::Lang;

/// As a command.
fn advice(s: &Scene, race: Race) -> (String, Reason) {
    let (seat, rng) = (s.seat(race), || Seed::from_number(0).side_stream(0));
    let voice = Voice { lang: Lang::En, names: &[] };
    let (Reply { verb, entries }, _) = s.game.hint(seat, &mut rng(), voice).expect("advice");
    let view = crate::engine::Game::view(&s.game, Some(seat));
    let command = entries.iter().fold(verb.to_string(), |all, it| format!("{all} {}", it.text));
    (command, Rex::advise(view, &mut rng()).unwrap().reason)
}

#[track_caller]
fn advises(s: &Scene, race: Race, beginning: &str) -> Reason {
    let (command, reason) = advice(s, race);
    assert!(command.starts_with(beginning), "`{command}`, for {reason:?}");
    reason
}

/// Every stronghold is held in force, by a race of its own.
fn stand_off(first: Race) -> Scene {
    let mut s = Scene::new(6, [first]);
    let holders = Race::all().filter(|&race| race != first);
    let strongholds = ["spaceport", "adminus_imperialis", "power_south", "palace", "navy_base"];
    for (race, id) in holders.zip(strongholds) {
        s.put(race, id, 14).fund(race, 0);
    }
    s
}

fn deploying(s: &mut Scene, race: Race) -> &mut Scene {
    s.begin(Phase::Maneuvering).pass_to(race);
    while !s.offered(race).contains(&crate::games::rex::verb::Verb::Deploy) {
        s.act(race, "pass");
    }
    s
}

#[test]
fn it_takes_an_empty_stronghold() {
    let mut s = Scene::new(6, [Letnev]);
    assert!(matches!(advises(deploying(&mut s, Letnev), Letnev, "deploy"), Reason::Take(_)));
}

#[test]
fn it_collects_influence_where_the_fleet_will_not_come() {
    for (sector, safe) in [(5, "dorus"), (12, "sai_sallai")] {
        let mut s = stand_off(Letnev);
        s.fleet_in(sector).put_influence("dorus", 8).put_influence("sai_sallai", 8);
        let reason = advises(deploying(&mut s, Letnev), Letnev, &format!("deploy {safe}"));
        assert_eq!(reason, Reason::Collect(space(safe)));
    }
}

#[test]
fn it_leaves_the_fleets_path() {
    let mut s = stand_off(Letnev);
    s.fleet_in(7).put(Letnev, "pleasure", 6).begin(Phase::Maneuvering).pass_to(Letnev);
    assert_eq!(advises(&s, Letnev, "move pleasure"), Reason::Flee(space("pleasure")));
}

#[test]
fn it_goes_for_the_stronghold_that_wins() {
    let mut s = Scene::new(6, [Sol, Hacan, Lazax, JolNar, Xxcha, Letnev]);
    s.put(Letnev, "palace navy_base", 4).put(Sol, "spaceport", 10).put(Hacan, "power_south", 10);
    s.put(Lazax, "adminus_imperialis", 1).put_influence("dorus", 12).fund(Letnev, 16);
    let reason = advises(deploying(&mut s, Letnev), Letnev, "deploy adminus_imperialis");
    assert_eq!(reason, Reason::Win(space("adminus_imperialis")));
}

#[test]
fn it_attacks_whoever_is_about_to_win() {
    let mut s = Scene::new(6, [Sol, Hacan, Lazax, JolNar, Xxcha, Letnev]);
    s.put(Sol, "palace navy_base spaceport", 4).put_influence("dorus", 12).fund(Letnev, 16);
    assert_eq!(advises(deploying(&mut s, Letnev), Letnev, "deploy"), Reason::Stop(Sol.into()));
}

#[test]
fn the_xxcha_let_the_race_that_they_predicted_win() {
    let [foretold, other] = [Sol, Hacan].map(|predicted| {
        let mut s = Scene::new(6, [Sol, Hacan, Lazax, JolNar, Letnev, Xxcha]);
        s.put(Sol, "palace navy_base spaceport", 3).predicted(predicted, 2).fund(Xxcha, 20);
        advice(deploying(&mut s, Xxcha), Xxcha).1
    });
    assert!(other == Reason::Stop(Sol.into()) && foretold != other, "{foretold:?}, {other:?}");
}

#[test]
fn in_the_last_round_the_hacan_deny_sol_its_victory() {
    let mut s = Scene::new(6, [Sol, Letnev, Lazax, JolNar, Xxcha, Hacan]);
    s.in_round(8).put(Sol, "palace power_south", 3).put_influence("dorus", 12);
    let (command, _) = advice(deploying(&mut s, Hacan), Hacan);
    assert!(command.contains("palace") || command.contains("power_south"), "{command}");
}

#[test]
fn the_jol_nar_bid_more_for_a_weapon_than_for_a_trifle() {
    let [weapon, trifle] = ["energy_rifle", "hidden_cache"].map(|id| {
        let mut s = Scene::new(6, [JolNar]);
        s.next_cards(id).begin(Phase::Bidding).pass_to(JolNar);
        let Reason::CardWorth(limit) = advises(&s, JolNar, "bid 1") else { panic!("no limit") };
        limit
    });
    assert!(weapon > trifle * 2, "{weapon:?}, {trifle:?}");
}

#[test]
fn it_dials_what_wins_and_keeps_the_rest() {
    let mut s = Scene::new(6, [Sol, Hacan]);
    s.put(Sol, "palace", 16).put(Hacan, "palace", 3).begin(Phase::Battle);
    let (command, reason) = advice(&s, Sol);
    let dial: u8 = command.split(' ').nth(1).unwrap().parse().unwrap();
    assert!(
        (1..=6).contains(&dial) && matches!(reason, Reason::Odds(80..)),
        "{command}, {reason:?}"
    );
}

#[test]
fn it_guards_against_a_weapon_that_it_has_seen() {
    for (weapon, guard) in
        [("energy_rifle", "energy_shield"), ("biological_weapon", "atmospheric_ionizer")]
    {
        let mut s = Scene::duel(Sol, Hacan);
        s.put_influence("holonet", 10)
            .deal(Sol, "energy_shield atmospheric_ionizer")
            .deal(Hacan, weapon);
        s.game.secrets[Sol].seen.held.push((Hacan, card(weapon)));
        let (command, _) = advice(s.begin(Phase::Battle), Sol);
        assert!(command.contains(guard), "{command}");
    }
}

#[test]
fn it_allies_with_the_strong_and_leaves_the_ruined() {
    let mut s = Scene::new(6, [Letnev]);
    s.put(Letnev, "spaceport", 8).put(Lazax, "palace navy_base", 7).fund(Lazax, 30);
    s.fallen(JolNar, 20).fund(JolNar, 0);
    let mut allied = s.clone();
    s.ceasefire().act(JolNar, "propose letnev");
    advises(&s, Letnev, "decline jolnar");
    s.act(Letnev, "decline jolnar").act(Lazax, "propose letnev");
    assert_eq!(
        advises(&s, Letnev, "accept lazax"),
        Reason::BetterTogether(Races::from(Lazax).with(Letnev))
    );
    let (command, _) = advice(allied.ally([Lazax, JolNar]).ceasefire(), Lazax);
    assert!(
        command == "leave" || command.starts_with("propose") && !command.contains("jolnar"),
        "{command}"
    );
}
