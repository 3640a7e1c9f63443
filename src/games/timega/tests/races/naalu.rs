//! The Naalu Collective.

use super::*;

#[test]
fn the_naalu_may_flee_before_the_attacker_declares_a_move() {
    let mut scene = as_the(Race::Naalu);
    scene
        .put(A, &[(1, Carrier), (2, GroundForce)], "301")
        .put(B, &[(1, Cruiser)], "201")
        .act()
        .play(A, "use feint 101");
    scene.play(B, "activate 301").play(A, "choose 302").play(B, "move cruiser-201");
    assert_eq!((scene.fleet(A, "302").len(), scene.fleet(B, "301").len()), (2, 1));
    assert!(scene.empire(A).is_locked(at("302")) && scene.empire(A).round.pool == 1);
}

#[test]
fn activating_a_naalu_republics_system_costs_fleet_supply_for_the_round() {
    let mut scene = as_the(Race::Naalu);
    scene
        .stage(A, Stage::Republic)
        .put(B, &[(3, Destroyer)], "405")
        .act()
        .play(A, "pass")
        .play(B, "use feint 401");
    assert_eq!(scene.fleet(B, "405"), [(2, Destroyer)]);
    assert_eq!(scene.pass_all().submit().empire(B).realm().base_supply(), 3);
}

#[test]
fn the_naalus_fighters_grow_with_the_stages_and_their_ships_carry_shields_instead() {
    let mut scene = as_the(Race::Naalu);
    scene.give(A, Tech::AdvancedFighters).stage(A, Stage::Empire);
    assert_eq!(scene.first_round(&[(1, Fighter)], TARGET), [9 - 1 - 3]);
    assert!(scene.reaches(Fighter, "401", "101"));
    scene.rich(A).put(A, &[(1, Carrier), (5, Fighter)], "301").develop();
    assert_eq!(
        [scene.price(A, "build 401 2x-shield-401"), scene.price(A, "build 301 2x-shield-301")],
        [1, 2]
    );
    assert_eq!(
        scene.submit().put(A, &[(1, Fighter)], "401").refusal(A, "activate 301 fighter-401"),
        Some(Refusal::FleetSupply)
    );
}

#[test]
fn the_matriarch_makes_a_shield_with_each_hit_and_controls_the_neutral_systems_around_it() {
    let mut scene = as_the(Race::Naalu);
    scene
        .put(A, &[(1, Flagship)], "201")
        .put(B, &[(2, Carrier)], "201")
        .put(C, TARGET, "101")
        .lay("capha", "301")
        .rig(&[10, 10])
        .attack("201");
    assert_eq!(scene.fleet(A, "201"), [(1, Flagship), (2, Shield)]);
    assert_eq!(
        ["201", "301", "101"].map(|label| scene.empire(A).controls(at(label))),
        [true, true, false]
    );
}
