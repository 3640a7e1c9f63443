//! The Deployment Step, and the advantages that bear on it.

use super::scene::*;
use crate::games::rex::verb::Verb;

/// The first player's Deployment Step.
fn deploying(s: &mut Scene) -> &mut Scene {
    s.begin(Phase::Maneuvering);
    let race = s.awaited()[0];
    if s.offered(race).contains(&Verb::Move) { s.act(race, "pass") } else { s }
}

/// DEPLOY-1.
#[test]
fn one_deployment_brings_any_of_the_reserve_to_any_one_space() {
    let mut s = Scene::new(3, [Letnev]);
    deploying(s.fund(Letnev, 30).fallen(Letnev, 5)).refuses(
        Letnev,
        "deploy palace 16",
        "deploy-count",
    );
    s.allows(Letnev, "deploy palace 15").act(Letnev, "deploy industrial 4");
    assert_eq!((s.units(Letnev, "industrial"), s.reserve(Letnev)), (4, 11));
    s.cannot(Letnev, "deploy palace 1");
}

/// DEPLOY-2, DEPLOY-3, DEPLOY-4, GEN-10, GEN-13.
#[test]
fn a_unit_costs_one_or_two_among_enemies_outside_the_council() {
    let mut s = Scene::new(4, [Letnev]);
    s.ally([Letnev, JolNar]).put(Letnev, "dorus sallab", 1).put(Sol, "palace sallab council", 1);
    deploying(s.put(JolNar, "council", 1)).refuses(Letnev, "deploy palace 6", "deploy-count");
    for (id, price) in [("holonet", 3), ("dorus", 3), ("palace", 6), ("sallab", 6), ("council", 3)]
    {
        let mut s = s.clone();
        s.act(Letnev, &format!("deploy {id} 3"));
        assert_eq!((s.influence(Letnev), s.payments()), (10 - price, vec![(price, None)]), "{id}");
    }
    s.fund(Letnev, 1).refuses(Letnev, "deploy palace 1", "too-dear");
}

/// DEPLOY-5, DEPLOY-6.
#[test]
fn nothing_is_deployed_under_the_fleet_or_to_an_ally() {
    let mut s = Scene::new(6, [Letnev]);
    deploying(s.fleet_in(5).ally([Letnev, Sol]).put(Sol, "palace", 1));
    s.refuses(Letnev, "deploy cartography 1", "deploy-bombarded");
    s.refuses(Letnev, "deploy civita 1", "deploy-bombarded");
    s.refuses(Letnev, "deploy palace 1", "deploy-to-ally");
}

#[test]
fn a_mechanized_unit_is_deployed_at_the_price_of_one() {
    let mut s = Scene::new(3, [Lazax]);
    deploying(&mut s).act(Lazax, "deploy palace 6 mechanized=5");
    assert_eq!((s.game.table.units(Lazax, space("palace")).mechanized, s.influence(Lazax)), (5, 4));
}

/// SOL-1, SOL-2.
#[test]
fn sol_deploy_for_free_but_only_to_sectors_thirteen_to_seventeen() {
    let mut s = Scene::new(6, [Sol]);
    deploying(s.fund(Sol, 0).put(Lazax, "palace", 1));
    s.allows(Sol, "deploy sallab 1").allows(Sol, "deploy vel_terro 1");
    for outside in ["scholara", "navy_base", "council"] {
        s.refuses(Sol, &format!("deploy {outside} 1"), "outside-zone");
    }
    assert_eq!(s.act(Sol, "deploy palace 20").units(Sol, "palace"), 20);
}

/// XXCHA-1, SOL-3.
#[test]
fn the_deployment_of_another_earns_the_xxcha_a_unit_in_the_council() {
    for race in [Sol, Letnev, Hacan] {
        let mut s = Scene::new(6, [race]);
        deploying(&mut s).act(race, "deploy palace 3").awaits([Xxcha]);
        assert_eq!(s.clone().act(Xxcha, "pass").units(Xxcha, "council"), 0);
        s.act(Xxcha, "accept");
        assert_eq!((s.units(Xxcha, "council"), s.reserve(Xxcha), s.influence(Xxcha)), (1, 19, 10));
    }
}

#[test]
fn no_free_unit_comes_of_a_shift_a_pass_an_empty_reserve_or_the_xxcha_own_deployment() {
    deploying(&mut Scene::new(6, [Xxcha])).act(Xxcha, "deploy palace 1").awaits([Lazax]);
    let mut s = Scene::new(6, [Hacan]);
    deploying(s.put(Hacan, "dorus", 1));
    s.clone().act(Hacan, "pass").awaits([Lazax]);
    s.clone().act(Hacan, "shift dorus palace 1").awaits([Lazax]);
    s.fallen(Xxcha, 20).act(Hacan, "deploy palace 1").awaits([Lazax]);
}

/// HACAN-1, GEN-14.
#[test]
fn the_hacan_pay_the_pool_half_the_total_rounded_up() {
    for (command, price) in [("dorus 1", 1), ("dorus 5", 3), ("dorus 20", 10), ("palace 5", 5)] {
        let mut s = Scene::new(6, [Hacan]);
        deploying(s.put(Sol, "palace", 1)).act(Hacan, &format!("deploy {command}"));
        assert_eq!((s.influence(Hacan), s.payments()), (10 - price, vec![(price, None)]));
    }
}

/// HACAN-2, HACAN-3.
#[test]
fn the_hacan_are_paid_for_the_deployments_of_others_and_allies_pay_half() {
    let mut s = Scene::new(5, [Letnev, Lazax]);
    deploying(s.ally([Lazax, Hacan])).act(Letnev, "deploy palace 5").act(Lazax, "deploy dorus 5");
    assert_eq!(s.payments(), [(5, Some(Hacan)), (3, Some(Hacan))]);
    assert_eq!([Letnev, Lazax, Hacan].map(|race| s.influence(race)), [5, 7, 18]);
}

#[test]
fn the_hacan_may_shift_units_in_place_of_deploying() {
    let mut s = Scene::new(6, [Hacan]);
    s.ally([Hacan, Lazax]).put(Hacan, "holonet trade", 6).put(Lazax, "dorus", 1).put(
        Sol,
        "navy_base",
        1,
    );
    deploying(s.fund(Hacan, 5)).refuses(Hacan, "shift trade palace 1", "leave-bombarded");
    s.refuses(Hacan, "shift holonet trade 1", "enter-bombarded");
    s.refuses(Hacan, "shift holonet dorus 1", "move-to-ally");
    s.refuses(Hacan, "shift holonet palace 6", "shift-count")
        .act(Hacan, "shift holonet navy_base 4");
    assert_eq!((s.units(Hacan, "navy_base"), s.influence(Hacan), s.awaited()), (4, 1, vec![Lazax]));
}

/// HACAN-4, HACAN-5, ALLY-9.
#[test]
fn an_ally_shifts_with_the_consent_of_the_hacan_and_pays_the_pool() {
    let mut s = Scene::new(6, [Letnev]);
    s.put(Letnev, "holonet", 4);
    deploying(&mut s.clone()).cannot(Letnev, "shift holonet navy_base 3");
    deploying(s.ally([Letnev, Hacan])).act(Letnev, "shift holonet navy_base 3").awaits([Hacan]);
    let mut refused = s.clone();
    refused
        .act(Hacan, "pass")
        .cannot(Letnev, "shift holonet palace 1")
        .allows(Letnev, "deploy palace 1");
    assert_eq!((refused.units(Letnev, "holonet"), refused.influence(Letnev)), (4, 10));
    s.act(Hacan, "accept").awaits([Lazax]);
    assert_eq!((s.units(Letnev, "navy_base"), s.influence(Letnev), s.influence(Hacan)), (3, 7, 10));
}

/// HACAN-6, HACAN-7.
#[test]
fn sol_allied_with_the_hacan_keep_to_their_sectors_but_can_shift_beyond() {
    let mut s = Scene::new(6, [Sol]);
    deploying(s.ally([Sol, Hacan]).put(Sol, "palace", 2)).refuses(
        Sol,
        "deploy holonet 1",
        "outside-zone",
    );
    assert_eq!(s.act(Sol, "shift palace holonet 2").act(Hacan, "accept").units(Sol, "holonet"), 2);
}

/// A Deployment Step in which the first player holds an Informant, and an enemy the Navy Base.
fn informed(race: Race) -> Scene {
    let mut s = Scene::new(5, [race]);
    deploying(s.put(Lazax, "navy_base", 1)).deal(race, "informant");
    s
}

/// CARD-9, CARD-10, CARD-12.
#[test]
fn an_informant_is_an_extra_deployment_paid_to_the_pool() {
    let mut s = informed(Letnev);
    s.act(Letnev, "play informant navy_base 3");
    assert_eq!(s.clone().act(Letnev, "pass").units(Letnev, "navy_base"), 3);
    s.act(Letnev, "deploy palace 2");
    assert_eq!(
        (s.payments(), s.discards()),
        (vec![(3, None), (2, Some(Hacan))], "informant".into())
    );
    assert_eq!((s.units(Letnev, "navy_base"), s.units(Letnev, "palace")), (3, 2));
}

/// CARD-11, GEN-7.
#[test]
fn with_an_informant_sol_deploy_anywhere_open_for_one_a_unit() {
    let mut s = informed(Sol);
    s.refuses(Sol, "play informant trade 1", "deploy-bombarded")
        .act(Sol, "play informant navy_base 4");
    assert_eq!((s.units(Sol, "navy_base"), s.influence(Sol)), (4, 6));
}
