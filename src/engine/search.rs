//! The strong player's search: each promising answer is tried in the same imagined games, which
//! the rules of thumb play on for every seat. The worse half is dropped until one is left
//! (sequential halving).

use std::num::NonZeroU32;

use rand_chacha::ChaCha20Rng;

use super::{Answer, Broken, Seat, Seed, Tactics, play};

/// The advice has this much of a head start, in wins, so that a few lucky playouts don't beat it.
const TRUST: f32 = 0.15;
/// Far more actions than a playout takes.
const MOST_ACTIONS: usize = 20_000;

pub fn best<G: Tactics>(
    view: G::View<'_>,
    seat: Seat,
    budget: NonZeroU32,
    rng: &mut ChaCha20Rng,
) -> Result<Option<Answer<G>>, Broken> {
    let Some(advice) = G::advise(view, rng) else { return Ok(None) };
    let mut field = vec![(advice.answer, TRUST)];
    for answer in G::alternatives(view, rng) {
        if field.iter().all(|(known, _)| *known != answer) {
            field.push((answer, 0.0));
        }
    }
    let heats = |runners: usize| runners.next_power_of_two().ilog2() as usize;
    let mut left = budget.get() as usize;
    while field.len() > 1 && field.len() * heats(field.len()) > left {
        field.pop();
    }
    while field.len() > 1 {
        let worlds = left / heats(field.len()) / field.len();
        left -= worlds * field.len();
        for _ in 0..worlds {
            let (world, luck) = (G::imagine(view, rng), Seed::drawn_from(rng));
            for (answer, wins) in &mut field {
                *wins += playout(world.clone(), seat, answer, luck)?;
            }
        }
        field.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        field.truncate(field.len().div_ceil(2));
    }
    Ok(field.pop().map(|(answer, _)| answer))
}

fn playout<G: Tactics>(
    mut game: G,
    seat: Seat,
    first: &Answer<G>,
    luck: Seed,
) -> Result<f32, Broken> {
    let (round, seats) = (game.moment().round, Seat::all(game.seats()));
    // With a generator each, one seat's other course doesn't change the others' whims.
    let mut rngs: Vec<_> = seats.clone().map(|seat| luck.side_stream(seat.0.into())).collect();
    play(&mut game, seat, first)?;
    for _ in 0..MOST_ACTIONS {
        if let Some(chance) = game.prospects(seat, round) {
            return Ok(chance);
        }
        let next = seats.clone().zip(&mut rngs).find_map(|(seat, rng)| {
            G::advise(game.view(Some(seat)), rng).map(|advice| (seat, advice.answer))
        });
        let (seat, answer) = next.ok_or_else(|| Broken("nobody can act".into()))?;
        game.log().clear();
        play(&mut game, seat, &answer)?;
    }
    Err(Broken("a playout doesn't end".into()))
}
