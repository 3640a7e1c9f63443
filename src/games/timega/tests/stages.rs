//! The five stages, their objectives, and the end.

use super::scene::*;
use crate::engine::Game;

fn stage_after_development(scene: &mut Scene) -> Stage {
    scene.develop().submit().empire(A).stage
}

#[test]
fn a_conquest_makes_a_federation_with_more_counters_and_fleet_supply() {
    let mut scene = Scene::plain();
    scene.colony(B, "capha", "301").put(A, &[(1, Carrier), (1, GroundForce)], "401");
    assert_eq!(stage_after_development(&mut scene), Stage::Coalition);
    assert_eq!((scene.empire(A).round.pool, scene.empire(A).realm().base_supply()), (2, 3));
    scene.play(A, "activate 301 carrier-401").play(A, "land").pass_all().submit();
    let me = scene.empire(A);
    assert_eq!((me.stage, me.round.pool, me.realm().base_supply()), (Stage::Federation, 3, 4));
}

#[test]
fn an_enemy_capital_ship_counts_but_a_cruiser_and_the_guards_do_not() {
    for (foe, unit, counts) in
        [(B.into(), Carrier, true), (B.into(), Cruiser, false), (Side::Guards, Carrier, false)]
    {
        let mut scene = Scene::plain();
        scene.put(A, &[(2, WarSun)], "000").put(foe, &[(1, unit)], "000").attack("000").fight_out();
        assert_eq!((scene.fleet(foe, "000").len(), scene.empire(A).record.has_struck), (0, counts));
    }
}

#[test]
fn each_of_three_objectives_makes_a_republic_and_brings_the_flagship() {
    let docks = |it: &mut Scene| {
        it.colony(A, "capha", "201").dock(A, "capha").put(B, &[(1, Destroyer)], "301");
    };
    let staff = |it: &mut Scene| _ = it.give(A, Person::Usurper).give(A, Person::Admiral);
    let techs = |it: &mut Scene| _ = it.give(A, Tech::Cybernetics).give(A, Tech::WarSun);
    for prepare in [docks, staff, techs] as [fn(&mut Scene); 3] {
        let mut scene = Scene::plain();
        prepare(scene.stage(A, Stage::Federation));
        assert_eq!(stage_after_development(&mut scene), Stage::Republic);
        assert_eq!(scene.fleet(A, "401"), [(1, Flagship)]);
    }
}

#[test]
fn a_technology_that_another_has_is_not_unique_and_a_dock_far_from_others_is_at_no_border() {
    let mut scene = Scene::plain();
    scene
        .stage(A, Stage::Federation)
        .give(A, Tech::Cybernetics)
        .give(A, Tech::WarSun)
        .give(C, Tech::WarSun);
    scene.colony(A, "capha", "201").dock(A, "capha").put(B, &[(1, Destroyer)], "101");
    assert_eq!(stage_after_development(&mut scene), Stage::Federation);
}

#[test]
fn starting_technologies_are_not_unique() {
    let mut scene = Scene::plain();
    scene.stage(A, Stage::Federation).give(A, Tech::Cybernetics).give(A, Tech::WarSun);
    scene.game.table.round = 0;
    assert_eq!(stage_after_development(scene.develop()), Stage::Federation);
}

#[test]
fn only_what_a_republic_wins_and_destroys_counts_towards_an_empire() {
    for (stage, record) in [(Stage::Federation, (0, 0)), (Stage::Republic, (1, 2 * 6))] {
        let mut scene = Scene::plain();
        scene
            .stage(A, stage)
            .put(A, &[(1, WarSun)], "201")
            .put(B, &[(2, Carrier)], "201")
            .attack("201")
            .fight_out();
        assert_eq!((scene.empire(A).record.battles, scene.empire(A).record.destroyed), record);
    }
    for (battles, halves, stage) in
        [(5, 59, Stage::Republic), (6, 0, Stage::Empire), (0, 60, Stage::Empire)]
    {
        let mut scene = Scene::plain();
        let record = &mut scene.stage(A, Stage::Republic).game.table[A].record;
        (record.battles, record.destroyed) = (battles, halves);
        assert_eq!(stage_after_development(&mut scene), stage);
    }
}

#[test]
fn nobody_advances_with_enemy_ships_at_home_or_twice_in_a_round_or_against_their_will() {
    let mut scene = Scene::plain();
    scene.give(A, Tech::Cybernetics).give(A, Tech::WarSun).game.table[A].record.has_struck = true;
    assert_eq!(
        stage_after_development(scene.clone().put(B, &[(1, Destroyer)], "401")),
        Stage::Coalition
    );
    assert_eq!(
        scene.clone().develop().play(A, "drop advance").submit().empire(A).stage,
        Stage::Coalition
    );
    assert_eq!(stage_after_development(&mut scene), Stage::Federation);
}

#[test]
fn an_empire_wins_with_the_planet_and_a_ship_at_mecatol_rex() {
    let winner = |stage, unit| {
        let mut scene = Scene::plain();
        scene.stage(A, stage).colony(A, "mecatol_rex", "000").give(A, Tech::AdvancedFighters).put(
            A,
            &[(1, unit)],
            "000",
        );
        scene.develop().game.outcome().map(|it| it.winners)
    };
    assert_eq!(winner(Stage::Empire, Destroyer), Some(vec![A]));
    assert_eq!(winner(Stage::Empire, Fighter), None);
    assert_eq!(winner(Stage::Republic, Destroyer), None);
}
