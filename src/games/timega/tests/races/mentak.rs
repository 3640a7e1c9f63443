//! The Mentak, and their black market.

use super::*;
use Contraband::*;

fn with(contraband: Contraband) -> Scene {
    let mut scene = as_the(Race::Mentak);
    scene.give(A, contraband);
    scene
}

fn goods(scene: &Scene) -> u8 {
    scene.empire(A).keepsakes.goods
}

#[test]
fn goods_come_each_round_and_from_ground_forces_spent_on_enemy_planets() {
    let mut scene = as_the(Race::Mentak);
    let abyz = scene.planet("abyz");
    scene.lay("abyz", "301").game.table[B].planets.insert(abyz);
    assert_eq!(
        goods(
            scene
                .dock(B, "abyz")
                .put(A, &[(1, Carrier), (3, GroundForce)], "301")
                .develop()
                .submit()
        ),
        1
    );
    assert_eq!(goods(scene.play(A, "activate 301").play(A, "land")), 3);
}

#[test]
fn two_escorts_fire_first_and_steal_with_each_hit_but_no_cruiser_fires_twice() {
    let mut scene = as_the(Race::Mentak);
    scene.put(A, &[(2, Cruiser), (1, Destroyer)], "201").put(B, &[(3, Carrier)], "201");
    let mut armed = scene.clone();
    assert_eq!(
        (goods(scene.rig(&[10, 1]).attack("201")), scene.dice(A, Fire::PreCombat, 0)),
        (1, vec![(Cruiser, 7); 2])
    );
    assert_eq!(
        armed.give(A, Tech::AssaultCannon).attack("201").dice(A, Fire::PreCombat, 0),
        [(Destroyer, 9), (Cruiser, 4), (Cruiser, 4)]
    );
}

#[test]
fn the_black_market_takes_four_goods_and_the_place_of_a_technology() {
    let mut scene = as_the(Race::Mentak);
    assert_eq!(
        scene.rich(A).clone().develop().refusal(A, "research combined_arms"),
        Some(Refusal::NoGoods)
    );
    scene.game.table[A].keepsakes.goods = 4;
    assert_eq!(
        scene.develop().play(A, "research combined_arms").refusal(A, "research"),
        Some(Refusal::ResearchLimit)
    );
    assert_eq!((goods(scene.submit()), scene.empire(A).has(CombinedArms)), (1, true));
}

#[test]
fn combined_arms_let_destroyers_fire_first_as_cruisers() {
    let mut scene = with(CombinedArms);
    assert_eq!(
        scene.put(A, &[(1, Destroyer)], "201").put(B, TARGET, "201").attack("201").dice(
            A,
            Fire::PreCombat,
            0
        ),
        [(Cruiser, 7)]
    );
}

#[test]
fn biodiesel_adds_a_step_for_each_conquest_but_not_with_wave_deflectors() {
    let mut scene = with(Biodiesel);
    scene
        .colony(B, "capha", "402")
        .put(A, &[(1, Carrier), (1, Mech)], "402")
        .put(A, &[(1, Cruiser)], "401")
        .act();
    assert!(scene.play(A, "activate 402").play(A, "land").around().reaches(Cruiser, "401", "101"));
    scene.give(A, Tech::WaveDeflectors).put(B, TARGET, "301");
    assert_eq!(scene.refusal(A, "activate 101"), Some(Refusal::NothingToDo));
    assert_eq!(scene.refusal(A, "activate 201 wave_deflectors cruiser-401"), None);
}

#[test]
fn kraken_cannons_hit_the_fleets_around_once_a_battle() {
    let mut scene = with(KrakenCannons);
    scene
        .put(A, &[(1, WarSun)], "201")
        .put(B, &[(2, Carrier)], "201")
        .put(C, &[(3, Destroyer)], "301")
        .put(Side::Guards, TARGET, "000");
    assert_eq!((goods(scene.attack("201")), scene.fleet(C, "301")), (1, vec![(2, Destroyer)]));
    assert!(scene.game.table.is_guarded());
}

#[test]
fn treasure_fleets_add_two_pieces_and_two_free_cruisers() {
    let mut scene = as_the(Race::Mentak);
    scene.game.table[A].keepsakes.goods = 3;
    scene
        .put(A, &[(3, Cruiser)], "301")
        .put(A, &[(3, Cruiser)], "302")
        .develop()
        .play(A, "research treasure_fleets");
    assert_eq!(scene.price(A, "build 2x-cruiser-401"), 0);
    assert_eq!(scene.play(A, "build 2x-cruiser-401").submit().empire(A).count(Cruiser), 8);
    assert!(scene.empire(A).has(TreasureFleets));
}

#[test]
fn salvage_ops_rebuild_a_wreck_for_less_with_each_lost_escort() {
    let mut scene = with(SalvageOps);
    scene.game.table[A].keepsakes.goods = 5;
    scene.put(A, &[(1, Carrier), (1, Cruiser), (1, Fighter)], "201");
    scene.game.table.add(Force::new(B, Dreadnought, at("201")).worn(), 1);
    scene
        .rig(&[1, 10, 1, 10])
        .attack("201")
        .play(A, "hits cruiser-201")
        .play(A, "choose dreadnought");
    assert_eq!((goods(&scene), scene.fleet(A, "201")[0]), (0, (1, Dreadnought)));
}

#[test]
fn boarding_parties_take_ships_worth_their_successes() {
    let mut scene = with(BoardingParties);
    scene
        .put(A, &[(1, Carrier), (4, GroundForce)], "201")
        .put(B, &[(1, Carrier), (1, Dreadnought)], "201")
        .rig(&[1])
        .attack("201");
    scene.rig(&[6, 6, 10, 5]).play(A, "choose 4").rig(&[1]).play(A, "choose carrier-201");
    assert!(scene.events().any(|event| matches!(
        event,
        Event::Did(_, Deed::Lose(Force { unit: GroundForce, .. }, 1), _)
    )));
    assert!(
        scene.events().any(|event| matches!(
            event,
            Event::Did(_, Deed::Seize(Force { unit: Carrier, .. }), _)
        ))
    );
}

#[test]
fn beside_the_fourth_moon_no_enemy_sustains_damage() {
    let mut scene = as_the(Race::Mentak);
    scene
        .put(A, &[(1, Flagship)], "301")
        .put(A, &[(1, Dreadnought)], "201")
        .put(B, &[(1, Dreadnought)], "201")
        .rig(&[10, 10])
        .attack("201");
    assert_eq!((scene.fleet(A, "201").len(), scene.fleet(B, "201").len()), (1, 0));
}
