//! The L1Z1X Mindnet.

use super::*;

#[test]
fn the_l1z1x_research_cheaper_with_dreadnoughts_which_land_and_fight_as_a_network() {
    let mut scene = as_the(Race::L1z1x);
    scene.rich(A).give(A, Tech::HylarAssaultLaser).put(A, &[(2, Dreadnought)], "301").put(
        A,
        &[(1, Dreadnought)],
        "101",
    );
    assert_eq!(
        ["research ion_cannons", "research antimass_deflectors"]
            .map(|it| scene.clone().develop().price(A, it)),
        [6, 7]
    );
    assert_eq!(scene.first_round(&[(1, Dreadnought)], TARGET), [4]);
    scene.colony(B, "abyz", "301").dock(B, "abyz");
    for (stage, planets) in [(Stage::Federation, 1), (Stage::Republic, 2)] {
        let mut scene = scene.clone();
        assert_eq!(
            scene
                .stage(A, stage)
                .act()
                .play(A, "activate 301")
                .play(A, "land")
                .empire(A)
                .round
                .captures,
            planets
        );
    }
}

#[test]
fn the_will_of_the_emperor_rolls_for_the_dreadnoughts_around_it_and_those_fire_first() {
    let mut scene = as_the(Race::L1z1x);
    scene.put(A, &[(2, Dreadnought)], "301").put(A, &[(1, Dreadnought)], "101");
    assert_eq!(scene.first_round(&[(1, Flagship)], TARGET), [7, 7]);
    scene.put(A, &[(1, Flagship)], "201").put(B, TARGET, "301").attack("301");
    assert_eq!(scene.dice(A, Fire::PreCombat, 0), [(Dreadnought, 6); 2]);
}
