//! Each technology.

use super::scene::*;
use Tech::*;
use Unit::WarSun;

fn with(tech: Tech) -> Scene {
    let mut scene = Scene::plain();
    scene.give(A, tech);
    scene
}

const TARGET: &[(u8, Unit)] = &[(1, Carrier)];

#[test]
fn plain_bonuses_go_to_their_kinds_of_ship() {
    let fleet = [(1, Dreadnought), (1, Carrier), (1, Cruiser), (1, Destroyer), (1, Fighter)];
    let dice = |mut scene: Scene| scene.stage(A, Stage::Empire).first_round(&fleet, TARGET);
    assert_eq!(dice(Scene::plain()), [6, 7, 9, 9]);
    assert_eq!(dice(with(HylarAssaultLaser)), [6, 6, 8, 9]);
    assert_eq!(dice(with(IonCannons)), [4, 7, 9, 9]);
    assert_eq!(dice(with(Cybernetics)), [6, 7, 9, 8]);
    assert_eq!(dice(with(AdvancedFighters)), [6, 7, 9, 8]);
}

#[test]
fn automated_defence_turrets_kill_a_fighter_for_each_destroyer_at_least() {
    let mut scene = with(DefenceTurrets);
    scene
        .put(A, &[(2, Destroyer)], "201")
        .put(B, &[(1, Carrier), (3, Fighter)], "201")
        .rig(&[1])
        .attack("201");
    assert_eq!(
        (scene.dice(A, Fire::Barrage, 0), scene.dice(B, Fire::Combat, 1).len()),
        (vec![(Destroyer, 8)], 1)
    );
}

#[test]
fn hyper_metabolism_grows_with_each_round() {
    let mut scene = with(HyperMetabolism);
    scene.put(A, &[(1, Destroyer)], "201").put(B, TARGET, "201").rig(&[1, 1]).attack("201");
    assert_eq!([1, 2, 3].map(|round| scene.dice(A, Fire::Combat, round)[0].1), [9, 8, 7]);
}

#[test]
fn magen_defence_grid_unlocks_the_sas_and_a_dreadnought_carries_one() {
    let mut scene = with(MagenDefenceGrid);
    scene.rich(A).develop().play(A, "build dreadnought-401 2x-sas-401").submit();
    assert_eq!(
        scene.play(A, "activate 301 dreadnought-401").fleet(A, "301"),
        [(1, Dreadnought), (1, Sas)]
    );
}

#[test]
fn auxiliary_drones_add_one_die_with_the_dreadnoughts_bonuses() {
    assert_eq!(
        with(AuxiliaryDrones).give(A, IonCannons).first_round(&[(2, Dreadnought)], TARGET),
        [4, 7, 4]
    );
    assert_eq!(with(AuxiliaryDrones).first_round(&[(1, Cruiser)], TARGET), [7]);
}

#[test]
fn assault_cannon_fires_first_in_a_fleet_of_three_or_fewer() {
    for (destroyers, dice) in [(1, vec![(Cruiser, 4); 2]), (2, vec![])] {
        let mut scene = with(AssaultCannon);
        scene
            .stage(A, Stage::Empire)
            .put(A, &[(2, Cruiser), (destroyers, Destroyer)], "201")
            .put(B, TARGET, "201");
        assert_eq!(scene.attack("201").dice(A, Fire::PreCombat, 0), dice);
    }
}

#[test]
fn deep_space_cannon_first_leaves_a_token_and_then_takes_a_capital_ship_and_hits() {
    let mut scene = with(DeepSpaceCannon);
    scene.put(A, &[(2, Dreadnought)], "301").put(A, &[(1, Dreadnought)], "101").put(
        B,
        &[(1, Carrier), (1, WarSun), (3, Fighter)],
        "201",
    );
    assert_eq!(scene.act().play(A, "use siege").fleet(B, "201").len(), 3);
    scene
        .pass_all()
        .submit()
        .play(A, "use siege")
        .play(B, "hits war_sun-201")
        .play(B, "hits 2x-fighter-201");
    assert_eq!(scene.fleet(B, "201"), [(1, Carrier), (1, Fighter)]);
    scene.play(B, "activate 202 carrier-201").pass_all();
    assert!(scene.empire(A).keepsakes.sieges.is_empty());
}

#[test]
fn antimass_deflectors_cross_asteroids_and_storms_and_leave_nebulae_freely() {
    for hazard in [Hazard::AsteroidField, Hazard::IonStorm] {
        assert!(with(AntimassDeflectors).hazard(hazard, "301").reaches(Cruiser, "401", "201"));
    }
    let mut scene = with(AntimassDeflectors);
    assert!(
        scene.hazard(Hazard::Nebula, "301").reaches(Cruiser, "301", "101")
            && !scene.reaches(Cruiser, "401", "201")
    );
}

#[test]
fn striker_fleets_add_each_ships_unused_movement() {
    let mut scene = with(StrikerFleets);
    scene.put(A, &[(1, Cruiser)], "301").put(A, &[(1, Cruiser)], "401").put(B, TARGET, "201").act();
    assert_eq!(
        scene.play(A, "activate 201").dice(A, Fire::Combat, 1),
        [(Cruiser, 6), (Cruiser, 7)]
    );
}

#[test]
fn striker_fleets_keep_the_direct_way_beside_a_detour_and_help_before_the_first_round() {
    let mut scene = with(StrikerFleets);
    scene.give(A, StasisCapsules).give(A, AssaultCannon).put(A, &[(1, Cruiser)], "301");
    scene.put(A, &[(1, Carrier), (1, GroundForce)], "302").put(B, TARGET, "201").act();
    let shot = |route| {
        let command = format!("activate 201 cruiser-301 done {route}");
        scene.clone().play(A, &command).dice(A, Fire::PreCombat, 0)
    };
    assert_eq!(["route1", "route2"].map(shot), [[(Cruiser, 4)], [(Cruiser, 3)]]);
}

#[test]
fn engines_add_a_step_for_their_ships() {
    let range = |scene: &Scene, unit| {
        ["301", "201", "101", "000"].iter().filter(|to| scene.reaches(unit, "401", to)).count()
    };
    let ranges = |scene: Scene| {
        [Flagship, Unit::WarSun, Dreadnought, Carrier, Cruiser, Destroyer, Fighter]
            .map(|it| range(&scene, it))
    };
    assert_eq!(ranges(Scene::plain()), [2, 1, 1, 1, 2, 2, 0]);
    assert_eq!(ranges(with(XrdTransporters)), [2, 1, 2, 2, 2, 2, 0]);
    assert_eq!(ranges(with(TypeIvDrive)), [3, 1, 1, 1, 3, 2, 0]);
    assert_eq!(ranges(with(AdvancedFighters)), [2, 1, 1, 1, 2, 2, 2]);
    assert_eq!(ranges(with(Tech::WarSun)), [2, 2, 1, 1, 2, 2, 0]);
    assert!(!with(Tech::WarSun).put(B, TARGET, "201").reaches(Unit::WarSun, "401", "201"));
}

#[test]
fn fighter_bays_and_stasis_capsules_hold_their_own_kind() {
    let carried = |tech| {
        let mut scene = with(tech);
        scene
            .put(
                A,
                &[(1, Dreadnought), (1, Cruiser), (1, Carrier), (4, Fighter), (3, GroundForce)],
                "401",
            )
            .act();
        scene.play(A, "activate 301 dreadnought-401 cruiser-401").fleet(A, "301")[2..].to_vec()
    };
    assert_eq!(
        (carried(FighterBays), carried(StasisCapsules)),
        (vec![(3, Fighter)], vec![(2, GroundForce)])
    );
}

#[test]
fn advanced_fighters_beyond_the_capacity_take_fleet_supply() {
    let mut scene = with(AdvancedFighters);
    scene.put(A, &[(6, Fighter)], "401").act();
    assert_eq!(
        scene.refusal(A, "activate 301 3x-fighter-401 fighter-401"),
        Some(Refusal::FleetSupply)
    );
    assert_eq!(scene.play(A, "activate 301 3x-fighter-401").fleet(A, "301"), [(3, Fighter)]);
}

#[test]
fn fleet_logistics_frees_one_system_a_round_without_taking_an_action() {
    let mut scene = with(FleetLogistics);
    scene
        .stage(A, Stage::Federation)
        .put(A, &[(1, Carrier)], "401")
        .act()
        .play(A, "activate 301 carrier-401")
        .around();
    scene.play(A, "use flip").play(A, "activate 201 carrier-301");
    assert_eq!(
        (scene.refusal(A, "use flip"), scene.empire(A).round.pool),
        (Some(Refusal::NothingToUse), 1)
    );
}

#[test]
fn wave_deflectors_pass_through_fleets() {
    assert!(with(WaveDeflectors).put(B, TARGET, "301").reaches(Cruiser, "401", "201"));
}

#[test]
fn hydroponics_allow_a_ship_more_without_capital_ships() {
    let mut scene = with(Hydroponics);
    scene.rich(A).put(A, &[(3, Destroyer)], "401").develop();
    assert_eq!(
        ["build cruiser-401", "build carrier-401"].map(|it| scene.refusal(A, it)),
        [None, Some(Refusal::FleetSupply)]
    );
}

#[test]
fn biomechanical_circuits_give_a_counter() {
    assert_eq!(with(BiomechanicalCircuits).act().empire(A).round.pool, 3);
}

#[test]
fn xeno_psychology_helps_in_the_first_round_of_the_first_battle_with_a_player() {
    let mut scene = with(XenoPsychology);
    scene.put(A, &[(1, Cruiser)], "201").put(B, TARGET, "201").rig(&[1]).attack("201");
    assert_eq!([1, 2].map(|round| scene.dice(A, Fire::Combat, round)[0].1), [6, 7]);
    scene.game.log.clear();
    assert_eq!(scene.first_round(&[], TARGET), [7]);
}

#[test]
fn neural_computing_allows_four_at_six_from_the_moment_it_is_researched() {
    let mut scene = with(XenoPsychology);
    scene
        .rich(A)
        .colony(A, "abyz", "301")
        .colony(A, "starpoint", "302")
        .colony(A, "zohbat", "303")
        .develop();
    scene.play(
        A,
        "research neural_computing antimass_deflectors enviro_compensator hylar_assault_laser",
    );
    assert_eq!(scene.account(A).bill.resources(), 7 + 3 * 6);
    assert_eq!(scene.refusal(A, "research cybernetics"), Some(Refusal::ResearchLimit));
}

#[test]
fn biosphere_influence_builds_and_holds_fighters_at_planets_without_a_dock() {
    let mut scene = with(BiosphereInfluence);
    scene.colony(A, "sem_lore", "301").develop();
    assert_eq!([scene.production("301"), scene.production("401")], [3, 4 + 1]);
    assert_eq!(scene.refusal(A, "build 301 2x-fighter-301 fighter-301"), Some(Refusal::NoCapacity));
}

#[test]
fn organ_printing_builds_at_dreadnoughts_which_can_borrow_a_docks_production() {
    let mut scene = with(OrganPrinting);
    assert_eq!(scene.put(A, &[(2, Dreadnought)], "201").develop().production("201"), 2);
    scene.play(A, "extra dock-arretze-201");
    assert_eq!([scene.production("201"), scene.production("401")], [6, 0]);
}

#[test]
fn enviro_compensator_adds_production() {
    assert_eq!(with(EnviroCompensator).develop().production("401"), 5);
}

#[test]
fn transfabrication_turns_a_dreadnought_into_a_destroyer_and_back() {
    let mut scene = with(Transfabrication);
    scene
        .put(A, &[(1, Dreadnought)], "201")
        .put(B, &[(1, Cruiser)], "201")
        .rig(&[1, 10, 10, 1])
        .attack("201");
    assert_eq!(scene.dice(A, Fire::Combat, 2), [(Destroyer, 9)]);
    assert_eq!(
        scene.game.table[at("201")].forces,
        [(Force::new(A, Dreadnought, at("201")).worn(), 1)]
    );
}

#[test]
fn sarween_tools_add_a_resource_for_each_dock_that_builds() {
    let mut scene = with(SarweenTools);
    scene.rich(A).dock(A, "capha").dock(A, "hercant").develop();
    assert_eq!(
        [
            scene.price(A, "build 401 carrier-401"),
            scene.price(A, "build 401 carrier-401 cruiser-401")
        ],
        [2, 3]
    );
}

#[test]
fn duranium_armor_repairs_a_ship_after_each_round() {
    let mut scene = with(DuraniumArmor);
    scene
        .put(A, &[(1, Dreadnought)], "201")
        .put(B, &[(1, Destroyer)], "201")
        .rig(&[1, 10, 10, 10])
        .attack("201");
    assert_eq!(scene.game.table[at("201")].forces, [(Force::new(A, Dreadnought, at("201")), 1)]);
}

#[test]
fn the_war_sun_can_be_built_in_the_draft_that_researches_it() {
    let mut scene = with(SarweenTools);
    scene.rich(A).give(A, IonCannons).develop().play(A, "research war_sun");
    assert_eq!(scene.price(A, "build war_sun-401"), 7 + 12 - 1);
}

#[test]
fn arkan_iridium_makes_docks_cheap_and_usable_at_once() {
    let mut scene = with(ArkanIridium);
    scene
        .rich(A)
        .develop()
        .play(A, "dock bereg")
        .play(A, "research hylar_assault_laser antimass_deflectors");
    assert_eq!((scene.account(A).bill.resources(), scene.production("409")), (2 + 6 + 7, 5));
}

#[test]
fn space_gates_join_docks_and_add_a_step_to_neutral_systems() {
    let mut scene = with(SpaceGates);
    scene.colony(A, "capha", "310").dock(A, "capha");
    assert!(scene.reaches(Carrier, "401", "311") && scene.reaches(Carrier, "301", "310"));
    assert!(!scene.put(B, TARGET, "311").reaches(Carrier, "401", "311"));
}

#[test]
fn integrated_economy_places_a_docks_units_in_neutral_systems_beside_it() {
    let mut scene = with(IntegratedEconomy);
    scene
        .rich(A)
        .put(B, TARGET, "402")
        .develop()
        .play(A, "build 301 2x-destroyer-301")
        .play(A, "build 401 2x-fighter-401");
    assert_eq!(scene.refusal(A, "build"), Some(Refusal::ProductionLimit));
    assert_eq!(scene.submit().fleet(A, "301"), [(2, Destroyer)]);
}
