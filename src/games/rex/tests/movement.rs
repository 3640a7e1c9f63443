//! The Movement Step.

use super::scene::*;

/// The Letnev are first, and have five units in the Sallab Slums.
fn marching(seats: u8) -> Scene {
    let mut s = Scene::new(seats, [Letnev]);
    s.put(Letnev, "sallab", 5);
    s
}

/// MOVE-1, MOVE-2.
#[test]
fn each_player_in_turn_may_move_and_then_may_deploy() {
    let mut s = marching(6);
    s.put(Lazax, "holonet", 1).begin(Phase::Maneuvering).awaits([Letnev]);
    s.refuses(Letnev, "deploy dorus 1", "deploy-after-moving").act(Letnev, "pass").awaits([Letnev]);
    s.refuses(Letnev, "move sallab palace 1", "move-is-over").act(Letnev, "pass").awaits([Lazax]);
    s.act(Lazax, "move holonet civita 1").awaits([Lazax]).act(Lazax, "deploy dorus 1");
}

/// MOVE-3, MOVE-13.
#[test]
fn one_move_takes_some_units_from_one_space_to_another_and_never_off_the_board() {
    let mut s = marching(6);
    s.put(Letnev, "dorus", 1).begin(Phase::Maneuvering).allows(Letnev, "move sallab palace 5");
    s.refuses(Letnev, "move sallab palace 6", "unit-count");
    s.refuses(Letnev, "move palace dorus 1", "no-units-there");
    s.refuses(Letnev, "move sallab sallab 1", "same-space").cannot(Letnev, "move sallab none 1");
    s.act(Letnev, "move sallab palace 2").refuses(Letnev, "move dorus palace 1", "move-is-over");
    assert_eq!(
        (s.units(Letnev, "sallab"), s.units(Letnev, "palace"), s.reserve(Letnev)),
        (3, 2, 14)
    );
}

/// MOVE-4.
#[test]
fn a_move_covers_two_lines() {
    let mut s = marching(6);
    s.begin(Phase::Maneuvering).allows(Letnev, "move sallab embassy 1");
    s.refuses(Letnev, "move sallab cultural 1", "too-far");
}

/// MOVE-5, MOVE-6.
#[test]
fn one_spaceport_or_both_let_units_anywhere_move_four() {
    for ports in ["spaceport", "navy_base", "spaceport navy_base"] {
        let mut s = marching(6);
        s.put(Letnev, ports, 1).begin(Phase::Maneuvering).allows(Letnev, "move sallab vel_terro 1");
        s.refuses(Letnev, "move sallab tarraguth 1", "too-far");
    }
}

/// MOVE-5.
#[test]
fn control_of_a_spaceport_is_judged_as_the_phase_begins() {
    let mut s = marching(6);
    s.first_player(Xxcha).put(Letnev, "spaceport", 1).begin(Phase::Maneuvering);
    s.act(Xxcha, "deploy spaceport 1").allows(Letnev, "move sallab vel_terro 1");

    let mut s = marching(6);
    s.put(Letnev, "tarraguth", 1).deal(Letnev, "rapid_mobilization").begin(Phase::Maneuvering);
    s.act(Letnev, "move tarraguth spaceport 1").act(Letnev, "play rapid_mobilization");
    s.refuses(Letnev, "move sallab cultural 1", "too-far");
}

/// ALLY-8, ALLY-10.
#[test]
fn neither_the_spaceport_nor_the_longer_march_of_an_ally_helps() {
    let mut s = marching(6);
    s.ally([Letnev, Sol]).put(Sol, "spaceport", 1).begin(Phase::Maneuvering);
    s.refuses(Letnev, "move sallab cultural 1", "too-far").act(Letnev, "pass");
    assert_eq!(s.act(Letnev, "deploy palace 2").payments(), [(2, Some(Hacan))]);
}

#[test]
fn sol_move_three_and_with_a_spaceport_four() {
    let mut s = Scene::new(6, [Sol]);
    s.put(Sol, "sallab", 2).begin(Phase::Maneuvering).refuses(
        Sol,
        "move sallab vel_terro 1",
        "too-far",
    );
    assert_eq!(s.act(Sol, "move sallab cultural 1").units(Sol, "cultural"), 1);
    s.put(Sol, "spaceport", 1).begin(Phase::Maneuvering).allows(Sol, "move sallab vel_terro 1");
    s.refuses(Sol, "move sallab tarraguth 1", "too-far");
}

/// MOVE-7, MOVE-8, MOVE-9.
#[test]
fn nothing_moves_into_out_of_or_through_the_sector_of_the_fleet() {
    // The Imperial Palace is shielded and the Cultural Sector isn't.
    for (sector, before, closed, beyond) in
        [(14, "sallab", "palace", "embassy"), (16, "embassy", "cultural", "vel_terro")]
    {
        let mut s = Scene::new(6, [Letnev]);
        s.fleet_in(sector).put(Letnev, before, 1).put(Letnev, closed, 1).begin(Phase::Maneuvering);
        s.refuses(Letnev, &format!("move {before} {closed} 1"), "enter-bombarded");
        s.refuses(Letnev, &format!("move {closed} {before} 1"), "leave-bombarded");
        s.refuses(Letnev, &format!("move {before} {beyond} 1"), "way-blocked");
    }
}

/// MOVE-10, MOVE-11, BOARD-4.
#[test]
fn a_move_may_cross_an_ally_but_end_with_one_only_in_the_council() {
    let mut s = marching(6);
    s.ally([Letnev, Lazax]).put(Lazax, "palace council", 1).put(Letnev, "dorus", 1);
    s.put(Sol, "council", 1).begin(Phase::Maneuvering).allows(Letnev, "move sallab embassy 1");
    s.refuses(Letnev, "move sallab palace 1", "move-to-ally")
        .allows(Letnev, "move dorus council 1");
}

/// MOVE-12.
#[test]
fn enemies_block_nothing_however_many_they_are() {
    let mut s = marching(6);
    s.put(Sol, "sallab", 20).put(Hacan, "palace", 20).put(JolNar, "embassy", 20);
    s.begin(Phase::Maneuvering).act(Letnev, "move sallab embassy 5");
    assert_eq!(s.units(Letnev, "embassy"), 5);
}

/// FEW-5, FEW-7.
#[test]
fn with_three_or_four_players_nothing_enters_mecatol_power_south() {
    for seats in [3, 4] {
        let mut s = Scene::new(seats, [Hacan]);
        s.put(Hacan, "sallab", 1).put(Sol, "records", 1).offensive();
        s.refuses(Sol, "move records power_south 1", "demolished").begin(Phase::Maneuvering);
        s.refuses(Hacan, "move sallab power_south 1", "demolished").act(Hacan, "pass");
        s.refuses(Hacan, "deploy power_south 1", "demolished");
        s.refuses(Hacan, "shift sallab power_south 1", "demolished").deal(Hacan, "informant");
        s.refuses(Hacan, "play informant power_south 1", "demolished");
    }
    marching(5).begin(Phase::Maneuvering).allows(Letnev, "move sallab power_south 1");
}

/// CARD-25, CARD-26.
#[test]
fn rapid_mobilization_is_a_second_move_under_the_same_rules() {
    let mut s = marching(6);
    s.put(Letnev, "spaceport", 1).deal(Letnev, "rapid_mobilization").begin(Phase::Maneuvering);
    s.refuses(Letnev, "play rapid_mobilization", "nothing-to-play");
    s.act(Letnev, "move sallab vel_terro 5").act(Letnev, "play rapid_mobilization");
    s.allows(Letnev, "move spaceport tarraguth 1");
    s.refuses(Letnev, "move vel_terro trade 5", "enter-bombarded");
    s.act(Letnev, "move vel_terro civita 5").allows(Letnev, "deploy palace 1");
    assert_eq!((s.units(Letnev, "civita"), s.discards()), (5, "rapid_mobilization".into()));
}

#[test]
fn rapid_mobilization_comes_too_late_after_a_deployment() {
    let mut s = marching(5);
    s.deal(Letnev, "rapid_mobilization informant").begin(Phase::Maneuvering).act(Letnev, "pass");
    s.act(Letnev, "pass").act(Letnev, "play informant palace 1").awaits([Letnev]);
    s.refuses(Letnev, "play rapid_mobilization", "nothing-to-play");
}
