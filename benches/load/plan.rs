//! Who sends what and when, all fixed before the run, so that a slow bot gets no less load.

use anyhow::{Context, Result};
use mecatol::moderator::Command;
use mecatol::store::GameId;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;

use crate::Args;
use crate::script::{Kind, SEATS, Script, Step, Turn};

pub const INTERACTIONS_AN_ACTION: u32 = 5;
/// Seconds between two steps of a turn.
const THINKING: f64 = 1.0;
/// The least seconds between two turns in a game, which keeps it under its channel's own limit.
const REST: f64 = 5.0;
const TOPICS: [&str; 6] = ["informant", "bidding", "hacan", "battle", "alliance", "stronghold"];

/// A place in a recorded game.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    /// Its id in the pool's database.
    pub original: GameId,
    pub script: &'a Script,
    pub turn: usize,
}

/// One player's steps, each with the second of the run at which it is due.
pub struct Visit<'a> {
    /// The index of the game.
    pub game: usize,
    pub seat: usize,
    pub steps: Vec<(f64, (Kind, Step))>,
    pub turn: Option<&'a Turn>,
}

pub struct Plan<'a> {
    /// Where each game stands at the start.
    pub positions: Vec<Position<'a>>,
    /// By their first steps, which for the earliest actions come before second 0.
    pub visits: Vec<Visit<'a>>,
}

impl<'a> Plan<'a> {
    pub fn new(args: &Args, scripts: &'a [Script]) -> Result<Self> {
        let rng = &mut ChaCha20Rng::seed_from_u64(0);
        let (games, seconds) = (args.games as usize, f64::from(args.seconds));
        let pool = scripts.iter().flat_map(|it| (0..it.turns.len()).map(move |turn| (it, turn)));
        let pool = pool.zip(1..).map(|((script, turn), id)| Position {
            original: GameId(id),
            script,
            turn,
        });
        let pool: Vec<_> = pool.collect();
        let mut positions: Vec<_> = (0..games).map(|n| pool[n * pool.len() / games]).collect();
        positions.shuffle(rng);

        let actions = args.actions * args.seconds;
        let mut times: Vec<_> = (0..actions).map(|_| rng.random_range(0.0..seconds)).collect();
        times.sort_by(f64::total_cmp);
        let mut visits = turns(&times, &positions, rng)?;

        let steps = visits.iter().flat_map(|visit| &visit.steps);
        for _ in
            steps.filter(|(at, _)| *at >= 0.0).count()..(actions * INTERACTIONS_AN_ACTION) as usize
        {
            let (game, seat) = (rng.random_range(0..games), rng.random_range(0..SEATS));
            let steps = vec![(rng.random_range(0.0..seconds), look_up(rng))];
            visits.push(Visit { game, seat, steps, turn: None });
        }
        visits.sort_by(|a, b| a.steps[0].0.total_cmp(&b.steps[0].0));
        Ok(Plan { positions, visits })
    }
}

/// For each of the times, the next turn of a random game that is at rest, ending just then.
fn turns<'a>(
    times: &[f64],
    positions: &[Position<'a>],
    rng: &mut ChaCha20Rng,
) -> Result<Vec<Visit<'a>>> {
    let mut next: Vec<_> = positions.iter().map(|it| (it.turn, f64::NEG_INFINITY)).collect();
    let mut visit = |at: f64| {
        let game = rng.random_range(0..positions.len());
        let (number, free_at) = next[game];
        let turn = positions[game].script.turns.get(number)?;
        let start = at - THINKING * (turn.steps.len() - 1) as f64;
        (start >= free_at).then(|| {
            next[game] = (number + 1, at + REST);
            let due = (0..).map(|step| start + THINKING * f64::from(step));
            let steps = due.zip(turn.steps.iter().cloned()).collect();
            Visit { game, seat: turn.seat, steps, turn: Some(turn) }
        })
    };
    let visits = times.iter().map(|&at| (0..1000).find_map(|_| visit(at)));
    visits.collect::<Option<_>>().context("too few games for so many actions: raise --games")
}

fn look_up(rng: &mut ChaCha20Rng) -> (Kind, Step) {
    let topic = *TOPICS.choose(rng).expect("a topic");
    let about = |typed: &str| vec![("about", typed.to_owned())];
    match rng.random_range(0..100) {
        0..30 => (Kind::Hand, Step::Public(Command::Hand)),
        30..50 => (Kind::Board, Step::Public(Command::Look)),
        50..65 => (Kind::Status, Step::Typed("game status".into(), Vec::new())),
        65..80 => (Kind::Recap, Step::Public(Command::Recap)),
        80..90 => (Kind::Autocomplete, Step::Typing("rules".into(), about(&topic[..3]))),
        _ => (Kind::Rules, Step::Typed("rules".into(), about(topic))),
    }
}
