//! Whole games between computer players.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha20Rng;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::lineup::Answers;
use super::{Answer, Broken, Game, Lineup, Outcome, Seat, Setup, Skill, Tactics, awaited, settle};

/// Far more actions than any game takes, so reaching it is a stall.
pub(super) const MOST_ACTIONS: u64 = 100_000;

pub struct Record {
    pub actions: u64,
    pub rounds: u8,
    pub outcome: Outcome,
    pub winning_roles: Vec<&'static str>,
    pub effects: BTreeSet<SmolStr>,
}

impl Record {
    /// `None` until the game is over.
    pub(super) fn of<G: Game>(
        game: &G,
        actions: u64,
        effects: &BTreeSet<SmolStr>,
    ) -> Option<Record> {
        let (outcome, rounds) = (game.outcome()?, game.moment().round);
        let role = |&seat: &Seat| G::role_id(game.view(None), seat);
        let winning_roles = outcome.winners.iter().filter_map(role).collect();
        Some(Record { actions, rounds, outcome, winning_roles, effects: effects.clone() })
    }
}

pub(super) fn stalled() -> Broken {
    Broken(format!("the game isn't over after {MOST_ACTIONS} actions"))
}

/// Lets one seat act, takes the automatic steps that follow, and returns what was played.
pub fn take_turn<G: Tactics>(
    game: &mut G,
    lineup: &Lineup,
    rng: &mut ChaCha20Rng,
) -> Result<(Seat, Answer<G>), Broken> {
    let mut seats: SmallVec<[Seat; 8]> = Seat::all(game.seats()).collect();
    seats.shuffle(rng);
    let mut next = lineup.interjection(game, rng);
    while next.is_none() && !seats.is_empty() {
        let seat = seats.remove(0);
        next = lineup.computers[seat.index()].answer(game, seat, rng)?.map(|it| (seat, it));
    }
    let (seat, answer) = next.ok_or_else(|| Broken("nobody can act".into()))?;
    super::play(game, seat, &answer).map(|()| (seat, answer))
}

/// Lets one seat act at random.
pub fn step<G: Tactics>(game: &mut G, rng: &mut ChaCha20Rng) -> Result<(), Broken> {
    take_turn(game, &Lineup::of(Skill::Random, game.seats()), rng).map(drop)
}

/// Plays one game to its end, and checks the invariants after every action. `watch` sees every
/// position in which somebody is awaited.
pub fn play<G: Tactics>(
    setup: &Setup,
    components: Arc<G::Components>,
    lineup: &Lineup,
    mut watch: impl FnMut(&G),
) -> Result<Record, Broken> {
    let (mut game, opening) = lineup.start::<G>(setup, components)?;
    let (mut rng, mut effects) = (setup.seed.side_stream(0), BTreeSet::new());
    for actions in opening.len() as u64..MOST_ACTIONS {
        game.check()?;
        effects.extend(game.log().effects.drain(..));
        game.log().clear();
        if let Some(record) = Record::of(&game, actions, &effects) {
            return Ok(record);
        }
        if awaited(&game).is_empty() {
            return Err(Broken("nobody is awaited".into()));
        }
        watch(&game);
        take_turn(&mut game, lineup, &mut rng)?;
    }
    Err(stalled())
}

/// A whole game, as its answers.
pub struct Script<G: Game> {
    pub setup: Setup,
    pub answers: Answers<G>,
    pub outcome: Outcome,
}

impl<G: Tactics> Script<G> {
    /// Plays one game to its end. Every answer is checked, but not the invariants.
    pub fn write(
        setup: Setup,
        components: Arc<G::Components>,
        lineup: &Lineup,
    ) -> Result<Script<G>, Broken> {
        let (mut game, mut answers) = lineup.start::<G>(&setup, components)?;
        let mut rng = setup.seed.side_stream(0);
        for _ in 0..MOST_ACTIONS {
            if let Some(outcome) = game.outcome() {
                return Ok(Script { setup, answers, outcome });
            }
            game.log().clear();
            answers.push(take_turn(&mut game, lineup, &mut rng)?);
        }
        Err(stalled())
    }

    /// Plays the answers again, each through its form. `watch` sees the position after each.
    pub fn replay(
        &self,
        components: Arc<G::Components>,
        mut watch: impl FnMut(&G),
    ) -> Result<(), Broken> {
        let mut game = G::start(&self.setup, components);
        settle(&mut game, |_| {})?;
        for (seat, answer) in &self.answers {
            game.log().clear();
            super::play(&mut game, *seat, answer)?;
            watch(&game);
        }
        let is_same = game.outcome().as_ref() == Some(&self.outcome);
        is_same.then_some(()).ok_or_else(|| Broken("a replay has another outcome".into()))
    }
}
