//! Whole games of random play, with the invariants checked after every action.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::Rng;
use rand::seq::SliceRandom;
use smol_str::SmolStr;

use super::{Broken, Game, Seat, Setup, answer, awaited, random, settle};

/// Far more actions than any game takes, so reaching it is a stall.
pub(super) const MOST_ACTIONS: u64 = 100_000;

pub struct Record {
    pub actions: u64,
    pub rounds: u8,
    pub ending: &'static str,
    pub effects: BTreeSet<SmolStr>,
}

/// Lets one seat act at random, and takes the automatic steps that follow.
pub fn step<G: Game>(game: &mut G, rng: &mut impl Rng) -> Result<(), Broken> {
    let mut seats: Vec<Seat> = Seat::all(game.seats()).collect();
    seats.shuffle(rng);
    for seat in seats {
        if let Some(chosen) = random::answer::<G>(game.view(Some(seat)), rng)? {
            let refused = |why| Broken(format!("{chosen:?} was offered, but ends in {why:?}"));
            answer(game, seat, &chosen).map_err(refused)?;
            return settle(game, |_| {});
        }
    }
    Err(Broken("nobody can act".into()))
}

/// Plays one game to its end. `watch` sees every position in which somebody is awaited.
pub fn play<G: Game>(
    setup: &Setup,
    components: Arc<G::Components>,
    mut watch: impl FnMut(&G),
) -> Result<Record, Broken> {
    let mut game = G::start(setup, components);
    let mut rng = setup.seed.side_stream(0);
    let mut effects = BTreeSet::new();
    settle(&mut game, |_| {})?;
    for actions in 0..MOST_ACTIONS {
        game.check()?;
        effects.extend(game.take_log().effects);
        if let Some(outcome) = game.outcome() {
            let rounds = game.moment().round;
            return Ok(Record { actions, rounds, ending: outcome.ending, effects });
        }
        if awaited(&game).is_empty() {
            return Err(Broken("nobody is awaited".into()));
        }
        watch(&game);
        step(&mut game, &mut rng)?;
    }
    Err(Broken(format!("the game isn't over after {MOST_ACTIONS} actions")))
}
