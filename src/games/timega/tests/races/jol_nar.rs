//! The Universities of Jol-Nar.

use super::*;

#[test]
fn the_jol_nar_lose_their_penalty_for_a_kind_after_six_hits_or_fewer_with_whole_colours() {
    let mut scene = as_the(Race::JolNar);
    scene.game.table[A].keepsakes.hits = vec![(Cruiser, 4)];
    scene.put(A, &[(1, Cruiser)], "201").put(B, &[(3, Carrier)], "201");
    let mut learned = scene.clone();
    scene.rig(&[10, 10]).attack("201");
    assert_eq!([1, 2, 3].map(|round| scene.dice(A, Fire::Combat, round)[0].1), [8, 8, 7]);
    learned.game.table[A].powers.techs = learned.game.table.components.techs_of(Colour::Yellow);
    assert_eq!(learned.rig(&[10]).attack("201").dice(A, Fire::Combat, 2), [(Cruiser, 7)]);
}

#[test]
fn the_jol_nar_get_a_free_technology_and_another_for_a_whole_colour() {
    let mut scene = as_the(Race::JolNar);
    scene.game.table[A].powers.techs =
        scene.game.table.components.techs_of(Colour::Red).without(Tech::AuxiliaryDrones);
    assert_eq!(
        scene.rich(A).develop().price(A, "research antimass_deflectors enviro_compensator"),
        7
    );
    assert_eq!(
        scene.price(A, "research auxiliary_drones antimass_deflectors enviro_compensator"),
        7
    );
    scene.play(A, "research auxiliary_drones").submit().develop();
    assert_eq!(scene.price(A, "research antimass_deflectors enviro_compensator"), 0);
}

#[test]
fn the_hylarim_doubles_one_technology() {
    let mut scene = as_the(Race::JolNar);
    scene.give(A, Tech::IonCannons).give(A, Tech::HylarAssaultLaser).put(
        A,
        &[(1, Flagship), (1, Dreadnought), (1, Cruiser)],
        "201",
    );
    scene.put(B, TARGET, "201").attack("201").play(A, "choose ion_cannons");
    assert_eq!(scene.dice(A, Fire::Combat, 1)[2..], [(Dreadnought, 6 + 1 - 4), (Cruiser, 7)]);
}
