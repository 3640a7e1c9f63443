//! The Yssaril Tribes.

use super::*;

#[test]
fn the_yssaril_strike_harder_in_the_action_phase_and_can_stall() {
    let mut scene = as_the(Race::Yssaril);
    assert_eq!(scene.first_round(&[(1, Cruiser)], TARGET), [7]);
    scene.put(A, &[(1, Cruiser)], "401").put(B, TARGET, "301").act().play(A, "use stall").around();
    assert_eq!(scene.refusal(A, "use stall"), Some(Refusal::NothingToUse));
    assert_eq!(scene.play(A, "activate 301").dice(A, Fire::Combat, 1), [(Cruiser, 6)]);
}

#[test]
fn yssaril_cruisers_drag_fighters_to_their_doom_or_a_ship_of_its_owners_choice() {
    let mut scene = as_the(Race::Yssaril);
    scene.give(A, Tech::WaveDeflectors).put(A, &[(2, Cruiser)], "401").put(
        B,
        &[(1, Carrier), (1, Destroyer), (5, Fighter)],
        "301",
    );
    scene.act().play(A, "activate 201 2x-cruiser-401");
    let mut fighters = scene.clone();
    assert_eq!(
        fighters
            .play(A, "choose fighters-hacan-301 fighters-hacan-301")
            .fight_out()
            .empire(B)
            .count(Fighter),
        1
    );
    assert_eq!(fighters.dice(B, Fire::Combat, 1), [(Fighter, 9)]);
    scene.play(A, "choose ship-hacan-301").play(B, "choose destroyer-301");
    assert_eq!(
        (scene.fleet(B, "301").len(), scene.dice(B, Fire::Combat, 1)),
        (2, vec![(Destroyer, 9)])
    );
}

#[test]
fn ships_regain_their_movement_at_the_yssrila() {
    let mut scene = as_the(Race::Yssaril);
    assert!(
        scene.put(A, &[(1, Flagship)], "201").reaches(Cruiser, "401", "000")
            && !scene.reaches(Cruiser, "401", "104")
    );
}
