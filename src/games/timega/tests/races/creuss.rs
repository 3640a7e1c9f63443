//! The Ghosts of Creuss.

use super::*;

#[test]
fn the_creuss_leave_home_by_their_gate_and_pass_between_alpha_and_beta_for_free() {
    let mut scene = as_the(Race::Creuss);
    scene
        .wormhole(Wormhole::Alpha, "301")
        .wormhole(Wormhole::Beta, "310")
        .law(Agenda::ClosingTheWormholes, Verdict::For);
    assert!(scene.reaches(Carrier, "502", "401") && scene.reaches(Carrier, "401", "310"));
}

#[test]
fn the_creuss_place_a_token_as_a_federation_move_it_as_a_republic_and_add_one_as_an_empire() {
    let mut scene = as_the(Race::Creuss);
    scene.stage(A, Stage::Federation).develop().submit().play(A, "choose alpha-201");
    assert_eq!(scene.develop().submit().ask(A), Some(Ask::Turn));
    scene.stage(A, Stage::Republic).develop().submit().play(A, "choose alpha-101");
    scene.stage(A, Stage::Empire).develop().submit().play(A, "choose beta-301");
    assert_eq!(
        scene.game.table.portals,
        [(Wormhole::Alpha, at("101")), (Wormhole::Beta, at("301"))]
    );
}

#[test]
fn the_creuss_fight_better_at_wormholes_and_learn_from_lost_cruisers() {
    let mut scene = as_the(Race::Creuss);
    scene
        .wormhole(Wormhole::Beta, "201")
        .put(A, &[(1, Cruiser)], "201")
        .put(B, &[(1, Cruiser)], "201")
        .rig(&[1, 10])
        .attack("201");
    assert_eq!(
        (scene.dice(A, Fire::Combat, 1), scene.empire(A).credits.of(Colour::Blue)),
        (vec![(Cruiser, 6)], 2)
    );
}

#[test]
fn the_hil_colish_has_a_wormhole_which_its_escort_finds_at_the_goal() {
    let mut scene = as_the(Race::Creuss);
    scene.put(A, &[(1, Flagship), (1, Cruiser)], "310").put(A, TARGET, "502").act();
    assert_eq!(scene.refusal(A, "activate 310 carrier-502"), None);
    assert_eq!(scene.refusal(A, "activate 311 carrier-502"), Some(Refusal::OutOfReach));
    assert_eq!(scene.refusal(A, "activate 502 flagship-310"), Some(Refusal::OutOfReach));
    assert_eq!(scene.play(A, "activate 311 flagship-310 carrier-502").fleet(A, "311").len(), 2);
}
