//! The Sardakk N'Orr.

use super::*;

#[test]
fn the_sardakk_exhaust_a_dock_for_a_bonus_and_it_builds_nothing_next_round() {
    let mut scene = as_the(Race::Sardakk);
    scene
        .put(A, &[(1, Cruiser)], "201")
        .put(B, TARGET, "201")
        .attack("201")
        .play(A, "choose dock-quinarra");
    assert_eq!(
        (scene.dice(A, Fire::Combat, 1), scene.marked(Marker::Larva, "201")),
        (vec![(Cruiser, 6)], 1)
    );
    assert_eq!(scene.develop().production("401"), 0);
    assert_eq!(scene.submit().play(A, "skip").develop().production("401"), 5);
}

#[test]
fn larvae_are_laid_by_choice_and_by_landings_and_die_among_enemy_ships() {
    let mut scene = as_the(Race::Sardakk);
    scene
        .lay("abyz", "301")
        .put(A, &[(1, Carrier), (2, GroundForce)], "301")
        .mark(Marker::Larva, 2, "201")
        .put(B, TARGET, "201");
    scene
        .develop()
        .submit()
        .play(A, "choose 401")
        .play(A, "activate 301")
        .play(A, "land")
        .pass_all();
    assert_eq!(["401", "301", "201"].map(|label| scene.marked(Marker::Larva, label)), [1, 2, 0]);
}

#[test]
fn hatched_larvae_can_move_on_and_any_battle_there_is_fought_at_once() {
    let mut scene = as_the(Race::Sardakk);
    scene
        .stage(A, Stage::Federation)
        .mark(Marker::Larva, 2, "201")
        .mark(Marker::Larva, 1, "301")
        .put(A, &[(2, Carrier)], "301")
        .put(B, &[(2, Carrier)], "301");
    scene
        .act()
        .play(A, "use hatch 201")
        .around()
        .play(A, "activate 101 2x-destroyer-201")
        .play(A, "use hatch")
        .play(A, "skip");
    assert_eq!((scene.fleet(B, "301").len(), scene.game.table.phase), (0, Phase::Development));
}

#[test]
fn the_morran_lays_a_larva_in_each_neutral_system_beside_it() {
    let mut scene = as_the(Race::Sardakk);
    scene
        .put(A, &[(1, Flagship)], "401")
        .put(B, TARGET, "402")
        .mark(Marker::Larva, 1, "424")
        .develop();
    assert_eq!(
        ["301", "402", "424", "401"].map(|label| scene.marked(Marker::Larva, label)),
        [1, 0, 1, 0]
    );
}
