//! The tactical action: moving, cargo, hazards and landings.

use super::scene::*;
use crate::games::timega::rules::navigation::Navigator;

#[test]
fn turns_go_round_until_all_have_passed_and_without_counters_one_passes_unasked() {
    let mut scene = Scene::plain();
    scene.act().play(A, "use feint 301").play(B, "pass").play(C, "use feint 301").play(D, "pass");
    assert_eq!(scene.refusal(C, "pass"), Some(Refusal::NotYourTurn));
    scene.play(A, "use feint 201").play(C, "pass");
    assert_eq!((scene.game.table.round, scene.game.table.phase), (3, Phase::Development));
}

#[test]
fn a_system_is_activated_once_and_its_ships_stay() {
    let mut scene = Scene::plain();
    scene.put(A, &[(2, Cruiser)], "401").act().play(A, "activate 301 cruiser-401").around();
    assert_eq!(scene.refusal(A, "activate 301"), Some(Refusal::Activated));
    assert_eq!(scene.refusal(A, "activate 201 cruiser-301"), Some(Refusal::Locked));
    assert_eq!(scene.refusal(A, "activate 101"), Some(Refusal::NothingToDo));
}

#[test]
fn fleets_bar_the_way_but_plain_fighters_do_not() {
    let mut scene = Scene::plain();
    scene.colony(B, "capha", "301").dock(B, "capha").put(B, &[(1, Fighter)], "301");
    assert!(scene.reaches(Cruiser, "401", "201"));
    assert!(!scene.clone().give(B, Tech::AdvancedFighters).reaches(Cruiser, "401", "201"));
    scene.put(B, &[(1, Destroyer)], "301");
    assert!(!scene.reaches(Cruiser, "401", "201") && scene.reaches(Cruiser, "401", "301"));
}

#[test]
fn ships_cannot_leave_an_enemy_fleet() {
    let mut scene = Scene::plain();
    scene
        .put(A, &[(2, Carrier)], "301")
        .put(B, &[(2, Carrier)], "301")
        .put(A, &[(1, Cruiser)], "401")
        .act();
    assert_eq!(scene.refusal(A, "activate 302 carrier-301"), Some(Refusal::Pinned));
}

#[test]
fn each_hazard_has_its_own_rule_for_stopping_and_crossing() {
    use Hazard::*;
    let cases = [
        (AsteroidField, false, false),
        (IonStorm, true, false),
        (Nebula, true, false),
        (Supernova, false, false),
        (GravityRift, true, true),
    ];
    for (hazard, stops, crosses) in cases {
        let mut scene = Scene::plain();
        scene.hazard(hazard, "301");
        assert_eq!(
            ["301", "201"].map(|to| scene.reaches(Cruiser, "401", to)),
            [stops, crosses],
            "{hazard:?}"
        );
    }
    assert!(!Scene::plain().hazard(Nebula, "301").reaches(Cruiser, "301", "101"));
}

#[test]
fn a_gravity_rift_takes_the_ships_that_roll_five_or_less() {
    let mut scene = Scene::plain();
    scene.hazard(Hazard::GravityRift, "301").put(A, &[(2, Cruiser)], "401").act().rig(&[5, 6]);
    assert_eq!(scene.play(A, "activate 201 2x-cruiser-401").fleet(A, "201"), [(1, Cruiser)]);
}

#[test]
fn wormholes_of_one_kind_are_adjacent() {
    let mut scene = Scene::plain();
    scene
        .wormhole(Wormhole::Alpha, "301")
        .wormhole(Wormhole::Alpha, "310")
        .wormhole(Wormhole::Beta, "313");
    assert_eq!(
        ["310", "313", "501"].map(|to| scene.reaches(Carrier, "301", to)),
        [true, false, false]
    );
}

#[test]
fn cargo_is_taken_at_the_start_and_on_the_way_as_far_as_there_is_room() {
    let mut scene = Scene::plain();
    scene.give(A, Tech::XrdTransporters).put(A, &[(1, Carrier), (4, GroundForce)], "401");
    scene.colony(A, "capha", "301").dock(A, "capha").put(A, &[(3, Fighter)], "301").act();
    let order = "activate 201 carrier-401 done 4x-ground_force-401 2x-fighter-301";
    assert_eq!(scene.refusal(A, &format!("{order} fighter-301")), Some(Refusal::NoCapacity));
    assert_eq!(
        scene.play(A, order).fleet(A, "201"),
        [(1, Carrier), (2, Fighter), (4, GroundForce)]
    );
}

#[test]
fn a_route_is_asked_for_only_if_it_matters() {
    let mut scene = Scene::plain();
    scene.give(A, Tech::XrdTransporters).put(A, &[(1, Carrier)], "401");
    scene
        .put(A, &[(1, Carrier), (1, GroundForce)], "301")
        .clone()
        .act()
        .play(A, "activate 302 carrier-401");
    scene.put(A, &[(1, Carrier), (1, Fighter)], "402").act();
    let arrivals = ["route1", "route2"].map(|it| {
        scene.clone().play(A, &format!("activate 302 carrier-401 done {it}")).fleet(A, "302")[1]
    });
    assert!(arrivals.contains(&(1, Fighter)) && arrivals.contains(&(1, GroundForce)));
}

#[test]
fn what_is_left_without_room_is_lost_and_no_move_may_exceed_the_fleet_supply() {
    let mut scene = Scene::plain();
    scene
        .put(A, &[(1, Carrier), (2, Fighter)], "301")
        .put(A, &[(2, Cruiser)], "201")
        .put(A, &[(1, Destroyer)], "101")
        .act();
    assert_eq!(
        scene.refusal(A, "activate 201 carrier-301 destroyer-101"),
        Some(Refusal::FleetSupply)
    );
    assert!(scene.play(A, "activate 201 carrier-301 done done").fleet(A, "301").is_empty());
}

#[test]
fn a_landing_takes_one_ground_force_or_two_with_a_dock_or_three_for_a_home_or_mecatol_rex() {
    for (planet, label, spent) in [
        ("capha", "301", 1),
        ("saudor", "302", 2),
        ("winnu_world", "405", 3),
        ("mecatol_rex", "000", 3),
    ] {
        let mut scene = Scene::plain();
        scene.colony(B, "capha", "301").colony(B, "saudor", "302").dock(B, "saudor");
        scene
            .put(A, &[(1, Carrier), (4, GroundForce)], label)
            .act()
            .play(A, &format!("activate {label}"))
            .play(A, "land");
        assert_eq!(
            (scene.owner(planet), scene.fleet(A, label)[1]),
            (Some(A), (4 - spent, GroundForce))
        );
        assert_eq!(scene.game.table.dock_on(scene.planet(planet)), None);
    }
}

#[test]
fn a_shock_troop_or_a_mechanized_unit_takes_any_one_planet_and_only_the_first_is_spent() {
    let mut scene = Scene::of(&[Race::Hacan, Race::Letnev]);
    scene
        .put(A, &[(1, Carrier), (2, GroundForce), (1, ShockTroop), (1, Mech)], "405")
        .act()
        .play(A, "activate 405");
    assert_eq!(scene.refusal(A, "land arc_prime"), Some(Refusal::TooFewTroops));
    assert_eq!(
        scene.refusal(A, "land mech-arc_prime mech-wren_terra"),
        Some(Refusal::TooFewTroops)
    );
    scene.play(A, "land mech-arc_prime shock_troop-wren_terra");
    assert_eq!(
        (scene.empire(B).planets.len(), scene.fleet(A, "405")),
        (0, vec![(1, Carrier), (2, GroundForce), (1, Mech)])
    );
}

#[test]
fn a_very_fast_ship_among_many_stops_has_few_routes_to_choose_from() {
    let mut scene = Scene::of(&[Race::Mentak]);
    scene.give(A, Contraband::Biodiesel).game.table[A].keepsakes.fuel = 25;
    let navigator = Navigator::new(scene.empire(A).realm());
    let ship = Force::new(A, Cruiser, at("401"));
    assert!((2..=6).contains(&navigator.routes(ship, 1, at("413"), Position::within(3)).len()));
}

#[test]
fn cargo_of_which_nothing_can_stay_is_scuttled_without_a_question() {
    let mut scene = Scene::plain();
    scene.put(A, &[(1, Carrier), (2, GroundForce), (1, Mech)], "301").act();
    scene.play(A, "activate 201 carrier-301 done done");
    assert_eq!(scene.empire(A).muster(at("301")), Muster::default());
    assert_eq!(scene.ask(B), Some(Ask::Turn));
}
