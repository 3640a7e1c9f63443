//! The Federation of Sol.

use super::*;

#[test]
fn the_sol_have_a_counter_more_large_carriers_and_a_favoured_kind() {
    let mut scene = as_the(Race::Sol);
    scene
        .put(A, &[(1, Carrier), (1, Cruiser), (6, GroundForce)], "301")
        .act()
        .play(A, "choose cruiser");
    assert_eq!(
        (scene.empire(A).round.pool, scene.first_round(&[(1, Cruiser), (1, Destroyer)], TARGET)),
        (3, vec![6, 9])
    );
    assert_eq!(
        scene.play(A, "use reinforce ground_force").around().fleet(A, "301")[2],
        (8, GroundForce)
    );
    assert_eq!(
        (scene.empire(A).round.pool, scene.refusal(A, "use reinforce")),
        (2, Some(Refusal::NothingToUse))
    );
}

#[test]
fn with_hyper_metabolism_the_sols_ground_forces_fire_after_the_first_round() {
    let mut scene = as_the(Race::Sol);
    scene
        .give(A, Tech::HyperMetabolism)
        .put(A, &[(1, Carrier), (2, GroundForce)], "201")
        .put(B, TARGET, "201")
        .rig(&[8, 1])
        .attack("201");
    assert_eq!(
        (scene.dice(A, Fire::Troops, 1), scene.fleet(B, "201").len()),
        (vec![(GroundForce, 8); 2], 0)
    );
}

#[test]
fn the_genesis_carries_any_number_of_ground_forces_and_gains_one_a_system() {
    let mut scene = as_the(Race::Sol);
    scene
        .put(A, &[(1, Flagship), (2, Fighter), (9, GroundForce)], "401")
        .act()
        .play(A, "choose flagship");
    assert_eq!(
        scene.play(A, "activate 201 flagship-401").fleet(A, "201"),
        [(1, Flagship), (2, Fighter), (11, GroundForce)]
    );
}
