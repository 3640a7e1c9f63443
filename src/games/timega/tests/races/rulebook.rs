//! The Arborec, the Letnev, the Saar, the Muaat and the Hacan's flagship.

use super::*;

#[test]
fn the_arborec_neither_land_nor_build_docks_but_spread_and_grow() {
    let mut scene = as_the(Race::Arborec);
    scene.lay("abyz", "301").lay("capha", "201").put(A, &[(1, Carrier), (3, GroundForce)], "401");
    assert_eq!(scene.clone().act().play(A, "activate 301 carrier-401").ask(A), None);
    assert_eq!(scene.develop().refusal(A, "dock"), Some(Refusal::NoDocks));
    scene.submit().play(A, "choose");
    assert_eq!(["abyz", "fria", "capha"].map(|id| scene.owner(id)), [Some(A), Some(A), None]);
    assert_eq!(scene.fleet(A, "401"), [(1, Carrier), (3 - 2 + 1, GroundForce)]);
}

#[test]
fn the_arborecs_ground_forces_build_more_as_a_republic_and_less_where_they_have_moved() {
    for (stage, production) in [(Stage::Coalition, [2, 0]), (Stage::Republic, [4, 2])] {
        let mut scene = as_the(Race::Arborec);
        scene.stage(A, stage).put(A, &[(2, Carrier), (4, GroundForce)], "401").act();
        scene.play(A, "activate 301 carrier-401 done 2x-ground_force-401").pass_all();
        assert_eq!([scene.production("401"), scene.production("301")], production);
        assert_eq!(scene.play(A, "build 401 2x-ground_force-401").account(A).bill.resources(), 2);
    }
}

#[test]
fn planets_under_the_arborecs_ships_turn_neutral_which_counts_as_a_conquest() {
    let mut scene = as_the(Race::Arborec);
    scene
        .colony(B, "capha", "301")
        .dock(B, "capha")
        .put(A, &[(1, Destroyer)], "301")
        .act()
        .pass_all()
        .submit();
    assert_eq!(
        (scene.owner("capha"), scene.empire(B).count(Dock), scene.empire(A).stage),
        (None, 1, Stage::Federation)
    );
}

#[test]
fn the_duha_menaimon_regrows_ships_that_die_beside_it() {
    let mut scene = as_the(Race::Arborec);
    scene
        .stage(A, Stage::Republic)
        .put(A, &[(1, Flagship)], "301")
        .put(A, &[(1, WarSun)], "201")
        .put(B, TARGET, "201");
    assert_eq!(
        scene.attack("201").develop().refusal(A, "build cruiser-301"),
        Some(Refusal::NoYard)
    );
    assert_eq!(scene.price(A, "build carrier-301"), 3);
    assert!(scene.submit().empire(A).keepsakes.spores.is_empty());
}

#[test]
fn the_letnevs_dreadnoughts_cost_five_and_with_all_five_the_first_rolls_twice() {
    let mut scene = as_the(Race::Letnev);
    assert_eq!(
        scene.put(A, &[(3, Dreadnought)], "301").first_round(&[(2, Dreadnought)], TARGET),
        [6; 3]
    );
    assert_eq!(
        scene.put(A, &[(1, Dreadnought)], "302").develop().price(A, "build dreadnought-401"),
        5
    );
}

#[test]
fn with_fewer_one_letnev_dreadnought_in_a_system_sustains_twice() {
    let mut scene = as_the(Race::Letnev);
    scene.game.table.add(Force::new(A, Dreadnought, at("201")).worn(), 2);
    scene.put(A, TARGET, "201").put(B, &[(2, Destroyer)], "201").rig(&[1, 1, 10, 10]).attack("201");
    let twice = "hits damage-worn-dreadnought-201 damage-worn-dreadnought-201";
    assert_eq!(scene.refusal(A, twice), Some(Refusal::Unsustainable));
    assert_eq!(scene.refusal(A, "hits damage-worn-dreadnought-201 carrier-201"), None);
}

#[test]
fn the_arc_secundus_passes_its_damage_to_an_adjacent_dreadnought() {
    let mut scene = as_the(Race::Letnev);
    scene.put(A, &[(1, Flagship)], "201").put(A, &[(1, Dreadnought)], "301").put(
        B,
        &[(1, Destroyer)],
        "201",
    );
    scene.rig(&[10, 1, 10]).attack("201").play(A, "hits damage-dreadnought-301");
    assert_eq!(["201", "301"].map(|label| scene.game.table[at(label)].forces[0].0.wear), [0, 1]);
}

#[test]
fn the_saars_dock_moves_with_cargo_and_a_capture_gives_fighters() {
    let mut scene = as_the(Race::Saar);
    scene
        .lay("capha", "201")
        .put(A, &[(1, GroundForce)], "401")
        .act()
        .play(A, "activate 201 dock-401")
        .play(A, "land");
    assert_eq!(
        (scene.fleet(A, "201"), scene.empire(A).muster(at("201"))[Dock]),
        (vec![(2, Fighter)], 1)
    );
}

#[test]
fn the_saars_docks_grow_with_the_stages_stand_one_to_a_system_and_die_alone() {
    let mut scene = as_the(Race::Saar);
    assert_eq!(
        [Stage::Coalition, Stage::Empire].map(|it| scene
            .clone()
            .stage(A, it)
            .develop()
            .production("401")),
        [3, 6]
    );
    assert_eq!(scene.clone().rich(A).develop().refusal(A, "dock ragh"), Some(Refusal::DockTaken));
    scene
        .put(B, &[(1, Destroyer)], "301")
        .act()
        .play(A, "pass")
        .play(B, "activate 401 destroyer-301");
    assert_eq!(scene.empire(A).count(Dock), 0);
}

#[test]
fn the_saar_advance_without_their_home_and_take_up_a_planets_specialties() {
    let mut scene = as_the(Race::Saar);
    scene
        .rich(A)
        .colony(B, "tempesta", "201")
        .colony(A, "saudor", "302")
        .dock(A, "saudor")
        .put(B, TARGET, "401")
        .put(A, TARGET, "401");
    scene.game.table.add(Force::new(A, Dock, at("201")), 1);
    scene.game.table[A].record.has_struck = true;
    assert_eq!(scene.develop().price(A, "research antimass_deflectors"), 6);
    assert_eq!(scene.play(A, "hire lookout admiral").submit().empire(A).stage, Stage::Federation);
    assert_eq!(scene.empire(A).staff.len(), 2);
}

#[test]
fn the_son_of_ragh_is_built_at_any_dock() {
    let mut scene = as_the(Race::Saar);
    assert_eq!(
        scene
            .rich(A)
            .dock(A, "capha")
            .stage(A, Stage::Republic)
            .develop()
            .refusal(A, "build 410 flagship-410"),
        None
    );
}

#[test]
fn the_muaat_cross_a_supernova_and_for_free_on_the_way_to_an_attack() {
    let mut scene = as_the(Race::Muaat);
    scene.hazard(Hazard::Supernova, "301");
    assert_eq!(
        [(Cruiser, "201"), (Cruiser, "301"), (Carrier, "201")]
            .map(|(it, to)| scene.reaches(it, "401", to)),
        [true, false, false]
    );
    assert!(scene.put(B, TARGET, "201").reaches(Carrier, "401", "201"));
}

#[test]
fn the_muaat_forge_ships_at_a_war_sun_and_their_lost_destroyers_leave_embers() {
    let mut scene = as_the(Race::Muaat);
    scene
        .put(A, &[(1, WarSun)], "301")
        .act()
        .play(A, "use forge fighter")
        .around()
        .play(A, "use forge destroyer");
    assert_eq!(scene.fleet(A, "301"), [(1, WarSun), (1, Destroyer), (2, Fighter)]);
    scene
        .submit()
        .put(A, &[(1, Destroyer)], "201")
        .put(B, &[(1, Cruiser)], "201")
        .rig(&[1, 10])
        .attack("201");
    assert_eq!(scene.marked(Marker::Ember, "201"), 1);
}

#[test]
fn an_ember_is_fanned_by_the_muaat_and_burns_a_destroyer_of_others_who_pass() {
    let mut scene = as_the(Race::Muaat);
    scene
        .mark(Marker::Ember, 1, "301")
        .put(A, &[(1, Destroyer)], "401")
        .put(B, &[(2, Destroyer)], "402")
        .act();
    assert_eq!(scene.play(A, "activate 201 destroyer-401").marked(Marker::Ember, "301"), 2);
    scene.play(B, "activate 301 2x-destroyer-402");
    assert_eq!(
        (scene.fleet(B, "301"), scene.marked(Marker::Ember, "301")),
        (vec![(1, Destroyer)], 1)
    );
}

#[test]
fn a_muaat_republic_ignites_one_star_which_burns_what_stays_in_it() {
    let mut scene = as_the(Race::Muaat);
    scene.colony(B, "capha", "201").dock(B, "capha").put(A, &[(2, Cruiser)], "201");
    assert_eq!(scene.clone().act().refusal(A, "use nova"), Some(Refusal::NothingToUse));
    scene
        .stage(A, Stage::Republic)
        .act()
        .play(A, "use nova 201")
        .around()
        .play(A, "activate 101 cruiser-201 done route1");
    assert_eq!(
        (scene.owner("capha"), scene.game.table.systems_marked(Marker::Ember)),
        (None, at("201").touching())
    );
    assert_eq!(scene.refusal(A, "use nova"), Some(Refusal::NothingToUse));
    assert_eq!(scene.pass_all().empire(A).count(Cruiser), 1);
}

#[test]
fn the_inferno_sets_off_the_embers_where_it_stops_and_after_a_supernova_all_around() {
    let mut scene = as_the(Race::Muaat);
    scene
        .hazard(Hazard::Supernova, "301")
        .put(A, &[(1, Flagship)], "401")
        .mark(Marker::Ember, 2, "201")
        .mark(Marker::Ember, 1, "101");
    scene
        .put(B, &[(2, Destroyer)], "201")
        .put(C, &[(2, Destroyer)], "101")
        .act()
        .play(A, "activate 201");
    assert_eq!((scene.fleet(B, "201"), scene.fleet(C, "101")), (vec![], vec![(1, Destroyer)]));
    assert_eq!(["201", "101", "202"].map(|label| scene.marked(Marker::Ember, label)), [1; 3]);
}

#[test]
fn the_wrath_of_kenara_gains_against_whoever_activates_a_hacan_fleet() {
    let mut scene = as_the(Race::Hacan);
    scene
        .put(A, &[(1, Flagship)], "201")
        .put(A, TARGET, "301")
        .act()
        .play(A, "pass")
        .play(B, "use feint 301");
    scene.play(C, "use feint 301").play(D, "pass").play(B, "use feint 201");
    assert_eq!(scene.first_round(&[], TARGET), [7; 4]);
}
