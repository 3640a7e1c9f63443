//! Whole games, with the invariants checked after every answer.

use crate::engine::{Game, Lineup, Seed, Setup, Skill, simulation, waiting};
use crate::games::galaxy::{rehearsal, tampering};
use crate::games::timega::components::tests::shipped;
use crate::games::timega::prelude::*;

/// The seed picks the options too.
pub fn setup(seats: u8, seed: u64) -> Setup {
    let sets: [&[&str]; 3] = [&["random-galaxy"], &["choose-races"], &[]];
    let options =
        sets[(seed as usize + usize::from(seats)) % 3].iter().map(|&it| it.into()).collect();
    Setup { seats, options, seed: Seed::from_number(seed) }
}

#[test]
fn random_games_break_no_invariant_at_any_player_count() {
    for seats in 4..=7 {
        let lineup = Lineup::of(Skill::Random, seats);
        let played = simulation::play_capped::<Timega>(
            &setup(seats, 0),
            shipped(),
            &lineup,
            Some(12),
            |_| {},
        );
        let record = played.unwrap_or_else(|broken| panic!("{seats} seats: {broken}"));
        assert!(record.rounds == 12 || record.outcome.is_some());
    }
}

#[test]
fn quick_players_reach_a_victory_and_their_orders_spare_waits() {
    let (setup, lineup) = (setup(6, 0), Lineup::of(Skill::Quick, 6));
    let [without, with] = [false, true].map(|with_orders| {
        let (record, pace) =
            waiting::play::<Timega>(&setup, shipped(), &lineup, with_orders).unwrap();
        assert!(record.outcome.is_some());
        pace.waits.values().sum::<u64>() / u64::from(record.rounds)
    });
    assert!(2 * with <= without, "{with} against {without}");
}

#[test]
fn a_sample_is_a_sound_game_in_which_the_computer_plays_the_same() {
    let mut positions = 0;
    let watch = |game: &Timega| {
        positions += 1;
        if positions % 7 != 0 {
            return;
        }
        let seat = crate::engine::awaited(game)[0];
        let twin = rehearsal::sampled(game, seat, positions);
        assert_eq!(twin.hands[seat.index()], game.hands[seat.index()]);
        let advice = |game: &Timega| {
            <Timega as crate::engine::Tactics>::advise(
                game.view(Some(seat)),
                &mut Seed::from_number(1).side_stream(0),
            )
            .unwrap()
        };
        assert_eq!(advice(&twin).answer, advice(game).answer);
        let mut loaded = rehearsal::reloaded(game);
        loaded.redeal(positions);
        loaded.check().unwrap();
    };
    simulation::play::<Timega>(&setup(5, 0), shipped(), &Lineup::of(Skill::Quick, 5), watch)
        .unwrap();
    assert!(positions > 300);
}

#[test]
fn a_position_with_odd_numbers_is_refused_or_plays_on_without_a_panic() {
    tampering::play_on_from_odd_numbers::<Timega>(&setup(6, 0), shipped());
}
