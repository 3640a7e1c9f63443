//! Plans, casualty orders and standing answers.

use super::scene::*;
use crate::engine::Need;
use crate::games::galaxy::rehearsal;
use crate::games::timega::orders::Setback;

type Desk = crate::games::galaxy::desk::Desk<Timega>;

/// It is A's turn, and B has two loaded carriers beside planets.
fn waiting() -> Scene {
    let mut scene = Scene::plain();
    scene
        .lay("capha", "304")
        .lay("abyz", "404")
        .put(B, &[(2, Carrier), (3, GroundForce)], "405")
        .put(A, &[(1, Cruiser)], "303")
        .act();
    scene
}

const PLAN: &str =
    "plan 304 carrier-405 done ground_force-405 done yes 404 carrier-405 done suggested yes";

#[test]
fn a_plan_plays_each_action_with_its_landing_in_turn() {
    let (mut scene, mut desk) = (waiting(), Desk::default());
    assert_eq!(scene.need(B, Verb::Plan), Some(Need::Early));
    desk.leave(&mut scene, B, PLAN).run(scene.play(A, "pass"));
    assert_eq!(
        (scene.owner("capha"), scene.owner("abyz"), scene.ask(C)),
        (Some(B), None, Some(Ask::Turn))
    );
    desk.run(scene.play(C, "pass").play(D, "pass"));
    assert_eq!(
        (scene.owner("fria"), scene.game.table.phase, desk.orders.len()),
        (Some(B), Phase::Development, 0)
    );
}

#[test]
fn a_plan_is_dropped_as_soon_as_an_enemy_is_at_its_goal() {
    let (mut scene, mut desk) = (waiting(), Desk::default());
    desk.leave(&mut scene, B, PLAN).run(scene.play(A, "activate 304 cruiser-303"));
    assert_eq!(
        (&desk.setbacks[..], scene.ask(B)),
        (&[(B, Setback::EnemyChanged)][..], Some(Ask::Turn))
    );
}

#[test]
fn a_plan_is_dropped_if_its_ships_are_gone() {
    let (mut scene, mut desk) = (waiting(), Desk::default());
    desk.leave(&mut scene, B, PLAN).run(scene.play(A, "activate 405").fight_out());
    assert_eq!(desk.setbacks, [(B, Setback::MoveBarred)]);
}

#[test]
fn a_planned_pass_is_for_this_round_alone() {
    let (mut scene, mut desk) = (waiting(), Desk::default());
    desk.leave(&mut scene, B, "plan pass").run(scene.play(A, "pass"));
    assert_eq!(scene.ask(C), Some(Ask::Turn));
    desk.run(scene.pass_all().submit().play(A, "pass"));
    assert_eq!(scene.ask(B), Some(Ask::Turn));
}

#[test]
fn a_casualty_order_takes_damage_first_and_then_its_kinds() {
    let (mut scene, mut desk) = (Scene::plain(), Desk::default());
    scene
        .put(A, &[(2, Destroyer)], "201")
        .put(B, &[(1, Dreadnought), (1, Carrier), (1, Destroyer)], "201")
        .rig(&[10, 10, 10, 10])
        .attack("201");
    desk.leave(&mut scene, B, "casualties carrier").run(&mut scene);
    assert_eq!(scene.fleet(B, "201"), [(1, Dreadnought), (1, Destroyer)]);
}

#[test]
fn habits_land_place_tiles_and_do_the_speakers_chores() {
    let (mut scene, mut desk) = (waiting(), Desk::default());
    desk.leave(&mut scene, B, "habit landings")
        .run(scene.play(A, "pass").play(B, "activate 404 carrier-405"));
    assert_eq!(scene.owner("abyz"), Some(B));
    desk.leave(&mut scene, D, "habit ties").run(scene.enact(Agenda::WarFunding, Verdict::For));
    assert_eq!(scene.game.table.order, [B, C, D, A]);
    let mut scene =
        Scene { game: rehearsal::start(4, 1, &[], scene.game.table.components.clone()) };
    let mut desk = Desk::default();
    Seat::all(4).for_each(|seat| _ = desk.leave(&mut scene, seat, "habit tiles"));
    desk.run(&mut scene);
    assert!(scene.game.table.players.iter().all(|player| player.tiles == 0));
}
