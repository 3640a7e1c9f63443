//! The Nekro Virus.

use super::*;

#[test]
fn the_nekro_copy_technology_in_battle_and_can_neither_research_nor_vote() {
    let mut scene = as_the(Race::Nekro);
    scene
        .give(B, Tech::OrganPrinting)
        .give(B, Tech::WarSun)
        .put(A, &[(1, Dreadnought)], "201")
        .put(B, TARGET, "201");
    assert!(
        scene.attack("201").play(A, "choose organ_printing").empire(A).has(Tech::OrganPrinting)
    );
    scene.rich(A).motion(Agenda::WarFunding).develop();
    assert_eq!(
        [scene.refusal(A, "research"), scene.refusal(A, "vote")],
        [Some(Refusal::NoResearch), Some(Refusal::NoVoice)]
    );
}

#[test]
fn the_nekro_exchange_a_fleet_for_one_of_its_cost() {
    let mut scene = as_the(Race::Nekro);
    scene
        .put(A, &[(3, Cruiser)], "201")
        .develop()
        .play(A, "extra 3x-scuttle-cruiser-201")
        .play(A, "build 201 dreadnought-201");
    assert_eq!(scene.account(A).bill.resources(), 0);
    assert_eq!(scene.submit().fleet(A, "201"), [(1, Dreadnought)]);
}

#[test]
fn the_alastor_takes_every_ship_with_it() {
    let mut scene = as_the(Race::Nekro);
    scene.put(A, &[(1, Flagship)], "201").put(B, &[(1, Cruiser), (2, Carrier)], "201").put(
        C,
        &[(2, Carrier)],
        "201",
    );
    scene.rig_at(&[&[(9, false); 4][..], &[(7, true)]].concat());
    assert!(scene.attack("201").game.table[at("201")].forces.is_empty());
}
