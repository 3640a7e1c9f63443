//! Each person.

use super::scene::*;
use Person::*;

fn with(person: Person) -> Scene {
    let mut scene = Scene::plain();
    scene.rich(A).give(A, person);
    scene
}

const TARGET: &[(u8, Unit)] = &[(1, Carrier)];

#[test]
fn fleet_control_allows_a_ship_more_at_a_dock() {
    let mut scene = with(FleetControl);
    scene
        .put(A, &[(3, Destroyer)], "401")
        .put(A, &[(1, Cruiser)], "301")
        .put(A, &[(3, Destroyer)], "201")
        .act();
    assert_eq!(
        ["activate 401 cruiser-301", "activate 201 cruiser-301"].map(|it| scene.refusal(A, it)),
        [None, Some(Refusal::FleetSupply)]
    );
}

#[test]
fn the_moneylender_gives_destroyers_for_the_planets_next_yield() {
    let mut scene = with(Moneylender);
    scene.develop().play(A, "build 4x-fighter-401").play(A, "extra borrow-arretze").submit();
    assert_eq!(scene.fleet(A, "401"), [(2, Destroyer), (4, Fighter)]);
    assert_eq!(scene.game.table.exhausted, Set::of(scene.planet("arretze")));
}

#[test]
fn the_marauders_mercenary_is_placed_moved_and_recalled_until_it_dies() {
    let mut scene = with(Marauder);
    scene.develop().submit().play(A, "choose 409").develop().submit().play(A, "choose 410");
    assert_eq!(
        (scene.fleet(A, "410"), scene.empire(A).count(Mercenary)),
        (vec![(1, Mercenary)], 1)
    );
    assert_eq!(
        scene.clone().develop().play(A, "drop marauder").submit().empire(A).count(Mercenary),
        0
    );
    scene.put(B, &[(1, Cruiser)], "410").rig(&[1, 10]).attack("410").develop().submit();
    assert_eq!((scene.ask(A), scene.empire(A).count(Mercenary)), (Some(Ask::Turn), 0));
}

#[test]
fn the_cultist_helps_three_of_a_kind_until_one_falls() {
    let mut scene = with(Cultist);
    assert_eq!(scene.first_round(&[(2, Cruiser)], TARGET), [7, 7]);
    scene.stage(A, Stage::Empire).put(A, &[(4, Destroyer)], "201").put(B, &[(1, WarSun)], "201");
    scene.rig_at(&[&[(8, false); 4][..], &[(3, true), (3, false), (3, false)]].concat());
    scene.attack("201");
    assert_eq!([1, 2].map(|round| scene.dice(A, Fire::Combat, round)[0].1), [8, 9]);
}

#[test]
fn the_usurper_gives_up_to_six_votes_for_capital_ships_near_mecatol_rex() {
    for (ships, votes) in [(1, 2), (4, 6)] {
        let mut scene = with(Usurper);
        scene.stage(A, Stage::Republic).put(A, &[(ships, Carrier), (1, Cruiser)], "101").put(
            A,
            &[(1, Dreadnought)],
            "201",
        );
        assert_eq!(scene.motion(Agenda::WarFunding).develop().account(A).free_votes_left, votes);
    }
}

#[test]
fn the_advisor_gives_a_counter_that_can_strengthen_the_first_activation() {
    let mut scene = with(Advisor);
    scene
        .put(A, &[(1, Cruiser)], "401")
        .put(B, TARGET, "301")
        .act()
        .rig(&[1])
        .play(A, "activate 301 yes");
    assert_eq!([1, 2].map(|round| scene.dice(A, Fire::Combat, round)[0].1), [6, 7]);
    assert_eq!(scene.empire(A).round.pool, 1);
}

#[test]
fn the_conqueror_keeps_destroyed_ships_out_of_the_next_development_phase() {
    let mut scene = with(Conqueror);
    scene.develop().submit().play(A, "choose carrier");
    scene
        .put(A, &[(1, WarSun)], "201")
        .put(B, &[(2, Carrier)], "201")
        .put(B, &[(2, Carrier)], "304")
        .attack("201")
        .fight_out();
    assert_eq!(scene.develop().refusal(B, "build carrier-405"), Some(Refusal::NoPlastic));
    assert_eq!(scene.submit().play(A, "skip").develop().refusal(B, "build carrier-405"), None);
}

#[test]
fn the_astronomers_third_token_gives_any_blue_technology_once() {
    let mut scene = with(Astronomer);
    scene.game.table[A].keepsakes.charts = 1;
    scene.stage(A, Stage::Federation).put(A, &[(3, Carrier)], "401");
    scene
        .mark(Marker::DeepSpace, 1, "301")
        .mark(Marker::DeepSpace, 1, "402")
        .mark(Marker::DeepSpace, 1, "424")
        .act();
    scene
        .play(A, "activate 301 carrier-401")
        .around()
        .play(A, "activate 402 carrier-401")
        .play(A, "choose wave_deflectors");
    scene.play(A, "activate 424 carrier-401");
    assert_eq!(
        (scene.empire(A).techs, scene.marked(Marker::DeepSpace, "424")),
        (Set::of(Tech::WaveDeflectors), 1)
    );
}

#[test]
fn the_lookout_moves_twice_into_empty_systems_after_the_battles() {
    let mut scene = with(Lookout);
    scene
        .put(A, &[(1, Destroyer)], "401")
        .act()
        .pass_all()
        .play(A, "choose destroyer-401-301")
        .play(A, "choose destroyer-301-201");
    assert_eq!((scene.fleet(A, "201"), scene.ask(A)), (vec![(1, Destroyer)], Some(Ask::Develop)));
}

#[test]
fn the_lookout_goes_by_wormhole_too() {
    let mut scene = with(Lookout);
    scene.wormhole(Wormhole::Beta, "301").wormhole(Wormhole::Beta, "313");
    scene.put(A, &[(1, Cruiser)], "301").act().pass_all().play(A, "choose cruiser-301-313");
    assert_eq!(scene.fleet(A, "313"), [(1, Cruiser)]);
}

#[test]
fn the_cartographer_opens_the_way_to_and_from_the_nexus() {
    for (mut scene, is_open) in [(with(Cartographer), true), (Scene::plain(), false)] {
        scene.wormhole(Wormhole::Beta, "301");
        assert_eq!(
            [scene.reaches(Carrier, "301", "501"), scene.reaches(Carrier, "501", "301")],
            [is_open; 2]
        );
    }
}

#[test]
fn the_scavenger_finds_fighters_in_an_asteroid_field() {
    let mut scene = with(Scavenger);
    scene
        .give(A, Tech::AntimassDeflectors)
        .give(A, Tech::XrdTransporters)
        .hazard(Hazard::AsteroidField, "301");
    scene
        .put(A, &[(1, Carrier), (1, Cruiser)], "401")
        .act()
        .play(A, "activate 201 carrier-401 cruiser-401");
    assert_eq!(scene.fleet(A, "201"), [(1, Carrier), (1, Cruiser), (2, Fighter)]);
}

#[test]
fn the_admiral_adds_a_step_towards_neutral_systems() {
    let mut scene = with(Admiral);
    assert!(
        scene.reaches(Carrier, "401", "201")
            && !scene.put(B, TARGET, "201").reaches(Carrier, "401", "201")
    );
}

#[test]
fn the_technicians_wormhole_is_private_and_goes_with_them() {
    let mut scene = with(Technician);
    scene
        .wormhole(Wormhole::Alpha, "310")
        .put(B, TARGET, "310")
        .develop()
        .submit()
        .play(A, "choose alpha-401");
    assert!(scene.reaches(Carrier, "401", "310"));
    assert_eq!(scene.play(A, "pass").refusal(B, "activate 401"), Some(Refusal::NothingToDo));
    assert!(!scene.develop().play(A, "drop technician").submit().reaches(Carrier, "401", "310"));
}

#[test]
fn the_champion_adds_what_the_fleet_is_outnumbered_by() {
    assert_eq!(with(Champion).first_round(&[(1, Cruiser)], &[(3, Carrier), (2, Fighter)]), [5]);
    assert_eq!(with(Champion).first_round(&[(2, Cruiser)], TARGET), [7, 7]);
}

#[test]
fn the_envoy_gives_two_votes_that_follow_the_speakers_intent() {
    let influence = |command| {
        with(Envoy).motion(Agenda::WarFunding).develop().play(A, command).account(A).bill.influence
    };
    assert_eq!([influence("vote for 3"), influence("vote against 3")], [1 + 1, 1 + 3]);
}

#[test]
fn the_salvager_makes_scuttled_ships_pay_towards_the_next_build() {
    let mut scene = with(Salvager);
    scene
        .put(A, &[(2, Destroyer), (1, Fighter)], "401")
        .develop()
        .play(A, "extra scuttle-destroyer-401 scuttle-fighter-401");
    assert_eq!(scene.price(A, "build carrier-401"), 2);
    assert_eq!(
        scene
            .submit()
            .develop()
            .play(A, "extra scuttle-destroyer-401")
            .price(A, "build carrier-401"),
        1
    );
}

#[test]
fn the_engineer_raises_a_dock_to_four_before_technology() {
    let mut scene = with(Engineer);
    assert_eq!(
        scene.dock(A, "mirage").give(A, Tech::EnviroCompensator).develop().production("422"),
        5
    );
    let mut saar = Scene::of(&[Race::Saar]);
    assert_eq!(saar.give(A, Engineer).stage(A, Stage::Federation).develop().production("401"), 5);
}

#[test]
fn the_mechanic_doubles_an_sas_and_the_explorer_arms_carriers() {
    assert_eq!(with(Mechanic).first_round(&[(1, Carrier), (1, Sas)], TARGET), [8, 8]);
    assert_eq!(with(Explorer).first_round(&[(2, Carrier)], TARGET), [6, 6]);
}

#[test]
fn the_chancellor_costs_the_first_attacker_a_second_counter() {
    let mut scene = with(Chancellor);
    scene
        .put(A, TARGET, "301")
        .act()
        .play(A, "pass")
        .play(B, "use feint 401")
        .play(C, "use feint 301")
        .play(D, "use feint 301");
    assert_eq!([B, C, D].map(|seat| scene.empire(seat).round.pool), [1, 0, 1]);
}

#[test]
fn the_tactician_helps_the_kinds_that_the_enemy_lacks() {
    assert_eq!(
        with(Tactician).first_round(&[(1, Dreadnought), (1, Cruiser)], &[(1, Cruiser)]),
        [5, 7]
    );
}
