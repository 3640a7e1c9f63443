//! Every way to win.

use super::scene::*;
use crate::engine::Game;

const THREE: &str = "spaceport navy_base adminus_imperialis";

/// WIN-1, WIN-2.
#[test]
fn three_strongholds_win_as_the_round_ends() {
    let mut s = Scene::new(6, []);
    assert_eq!(s.put(Letnev, "spaceport navy_base holonet", 1).end_round().won(), None);
    s.put(Letnev, "palace", 1).begin(Phase::Collection);
    assert_eq!(s.won(), None);
    assert_eq!(s.next_phase().won(), Some((vec![Letnev], Ending::Strongholds)));
    let outcome = s.game.outcome().unwrap();
    assert_eq!((outcome.winners, s.offered(Letnev)), (vec![s.seat(Letnev)], vec![]));
}

/// WIN-1.
#[test]
fn a_stronghold_lost_to_the_fleet_no_longer_counts() {
    let mut s = Scene::new(6, []);
    s.game.ground(space("spaceport")).shield_destroyed = true;
    assert_eq!(s.fleet_in(1).put(Letnev, THREE, 1).end_round().won(), None);
}

/// GEN-9.
#[test]
fn a_space_is_controlled_by_whoever_is_alone_there() {
    let mut s = Scene::new(6, []);
    s.ally([Sol, Hacan]).put(Sol, "palace dorus holonet", 3).put(Hacan, "dorus", 1);
    s.put(Lazax, "holonet", 1);
    let controllers =
        ["palace", "dorus", "holonet", "civita"].map(|id| s.game.table.controller(space(id)));
    assert_eq!(controllers, [Some(Sol), None, None, None]);
}

/// WIN-3, WIN-5.
#[test]
fn two_allies_need_four_strongholds() {
    let mut s = Scene::new(6, []);
    assert_eq!(s.ally([Lazax, Letnev]).put(Letnev, THREE, 1).end_round().won(), None);
    s.put(Lazax, "palace", 1).end_round();
    assert_eq!(s.won(), Some((vec![Lazax, Letnev], Ending::AlliedStrongholds)));
}

/// WIN-4.
#[test]
fn three_allies_need_all_five() {
    let mut s = Scene::new(6, []);
    s.ally([Lazax, JolNar, Letnev]).put(Letnev, THREE, 1).put(Lazax, "palace", 1);
    assert_eq!(s.end_round().won(), None);
    s.put(Lazax, "power_south", 1).end_round();
    assert_eq!(s.won(), Some((vec![Lazax, JolNar, Letnev], Ending::AlliedStrongholds)));
}

/// GEN-3.
#[test]
fn the_game_ends_after_round_eight_and_no_sooner() {
    let mut s = Scene::new(6, []);
    assert_eq!(s.in_round(7).end_round().won(), None);
    assert!(s.in_round(8).end_round().won().is_some());
}

/// WIN-6, WIN-8.
#[test]
fn after_round_eight_sol_win_unless_another_holds_one_of_their_spaces_and_then_the_hacan() {
    for (palace, power_south, winner) in [
        (None, None, Sol),
        (Some(Sol), None, Sol),
        (Some(Sol), Some(Sol), Sol),
        (Some(Sol), Some(Lazax), Hacan),
        (Some(Lazax), None, Hacan),
    ] {
        let mut s = Scene::new(6, []);
        for (race, id) in [(palace, "palace"), (power_south, "power_south")] {
            race.map(|race| s.put(race, id, 1));
        }
        let ending = if winner == Sol { Ending::Sol } else { Ending::Hacan };
        assert_eq!(s.in_round(8).end_round().won(), Some((vec![winner], ending)));
        assert_eq!(
            (s.credits("sol-victory"), s.credits("hacan-victory")),
            (winner == Sol, winner == Hacan)
        );
    }
}

/// WIN-6, WIN-8.
#[test]
fn strongholds_come_before_the_special_victories() {
    let mut s = Scene::new(6, []);
    s.in_round(8).put(Letnev, THREE, 1).end_round();
    assert_eq!(s.won(), Some((vec![Letnev], Ending::Strongholds)));
}

/// WIN-6, WIN-7, WIN-9.
#[test]
fn allies_share_a_special_victory_but_can_spoil_that_of_sol() {
    let mut s = Scene::new(6, []);
    s.in_round(8).ally([Sol, Lazax]).ally([Hacan, Xxcha]);
    assert_eq!(s.clone().end_round().won(), Some((vec![Lazax, Sol], Ending::Sol)));
    s.put(Lazax, "palace", 1).end_round();
    assert_eq!(s.won(), Some((vec![Hacan, Xxcha], Ending::Hacan)));
}

/// No Sol and no Hacan, in the last round.
fn plain_ending() -> Scene {
    let mut s = Scene::new(4, [Lazax, JolNar, Letnev, Xxcha]);
    s.in_round(8);
    s
}

/// WIN-10.
#[test]
fn failing_all_else_the_most_strongholds_win_without_allies() {
    let mut s = plain_ending();
    s.ally([Letnev, Lazax]).put(Letnev, "palace navy_base", 1).put(Lazax, "spaceport", 1);
    assert_eq!(s.end_round().won(), Some((vec![Letnev], Ending::MostStrongholds)));
}

/// WIN-11.
#[test]
fn those_tied_for_the_most_strongholds_share_the_victory() {
    let everyone = vec![Lazax, JolNar, Letnev, Xxcha];
    assert_eq!(plain_ending().end_round().won(), Some((everyone, Ending::MostStrongholds)));
    let mut s = plain_ending();
    s.deal_betrayal(Letnev, "war_chest").put(Letnev, "palace", 1).put(Lazax, "spaceport", 1);
    assert_eq!(s.end_round().won(), Some((vec![Lazax, Letnev], Ending::MostStrongholds)));
}

/// WIN-13.
#[test]
fn a_prediction_needs_both_the_race_and_the_round() {
    for (race, round, winner) in [(Letnev, 2, Xxcha), (Letnev, 3, Letnev), (Sol, 2, Letnev)] {
        let mut s = Scene::new(6, []);
        s.predicted(race, round).put(Letnev, THREE, 1).end_round();
        assert_eq!(s.won().unwrap().0, [winner]);
        assert_eq!(told!(s, Event::PredictionRevealed { race: Xxcha, .. }), 1);
        assert_eq!(s.credits("xxcha-victory"), winner == Xxcha);
    }
}

/// WIN-13.
#[test]
fn a_prediction_takes_every_kind_of_victory() {
    let foreseen = Some((vec![Xxcha], Ending::Prediction));
    assert_eq!(Scene::new(6, []).in_round(8).predicted(Sol, 8).end_round().won(), foreseen);
    let mut s = Scene::new(6, []);
    assert_eq!(
        s.in_round(8).put(Lazax, "palace", 1).predicted(Hacan, 8).end_round().won(),
        foreseen
    );
    assert_eq!(plain_ending().predicted(Lazax, 8).end_round().won(), foreseen);
}

/// WIN-14, WIN-15.
#[test]
fn the_xxcha_win_alone_even_over_their_own_alliance() {
    for alliances in [[[Letnev, Xxcha], [Sol, Hacan]], [[Letnev, Sol], [Xxcha, Hacan]]] {
        let mut s = Scene::new(6, []);
        s.ally(alliances[0]).ally(alliances[1]).predicted(Letnev, 2);
        s.put(alliances[0][1], THREE, 1).put(alliances[0][1], "palace", 1).end_round();
        assert_eq!(s.won(), Some((vec![Xxcha], Ending::Prediction)));
    }
}
