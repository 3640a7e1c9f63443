//! Computer players. Each is handed its seat's view and a generator of its own, and nothing else.

use std::fmt::Debug;
use std::num::NonZeroU32;

use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Answer, Broken, Game, Seat, random, search};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Skill {
    /// Any legal answer.
    Random,
    /// The game's rules of thumb.
    #[default]
    Quick,
    /// Tries its weighty decisions out in imagined games.
    Strong,
}

impl Skill {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// An answer, and why it is a good one.
#[derive(Debug)]
pub struct Advice<G: Tactics> {
    pub answer: Answer<G>,
    pub reason: G::Reason,
}

/// What a game knows about playing it well.
pub trait Tactics: Game {
    type Reason: Debug;

    /// What the rules of thumb would do now. A viewer who is awaited always gets advice, and a
    /// table that follows it always comes to an end of its talks.
    fn advise(view: Self::View<'_>, rng: &mut ChaCha20Rng) -> Option<Advice<Self>>;
    /// The orders of an open verb that would play as [`Tactics::advise`] does.
    fn advise_orders(
        view: Self::View<'_>,
        verb: Self::Verb,
        rng: &mut ChaCha20Rng,
    ) -> Vec<Answer<Self>>;

    /// Whether the decisions at hand are worth a search. The pause for one shows, so this is
    /// judged on the public view.
    fn is_weighty(public: Self::View<'_>) -> bool;
    /// In a weighty decision, the answers that might be better than the advice.
    fn alternatives(view: Self::View<'_>, rng: &mut ChaCha20Rng) -> Vec<Answer<Self>>;
    /// Like [`Game::sample`], but the secret answers of others are sensible ones.
    fn imagine(view: Self::View<'_>, rng: &mut ChaCha20Rng) -> Self;
    /// The seat's chance to win, once a playout that began in this round has gone far enough.
    fn prospects(&self, seat: Seat, began_in: u8) -> Option<f32>;
}

#[derive(Clone, Copy, Debug)]
pub struct Computer {
    pub skill: Skill,
    /// The playouts that one search may take.
    pub budget: NonZeroU32,
}

impl Computer {
    /// At most about a second on one core.
    pub const BUDGET: NonZeroU32 = NonZeroU32::new(1200).unwrap();

    pub fn of(skill: Skill) -> Computer {
        Computer { skill, budget: Computer::BUDGET }
    }

    /// Whether the seat's answer takes a search, which anyone at the table could tell.
    pub fn searches<G: Tactics>(self, game: &G, seat: Seat) -> bool {
        self.skill == Skill::Strong
            && G::is_awaited(game.view(Some(seat)))
            && G::is_weighty(game.view(None))
    }

    /// `None` if the seat has nothing to do, or lets it be.
    pub fn answer<G: Tactics>(
        self,
        game: &G,
        seat: Seat,
        rng: &mut ChaCha20Rng,
    ) -> Result<Option<Answer<G>>, Broken> {
        let view = game.view(Some(seat));
        match self.skill {
            Skill::Random => random::answer::<G>(view, rng),
            _ if self.searches(game, seat) => search::best::<G>(view, seat, self.budget, rng),
            _ => Ok(G::advise(view, rng).map(|advice| advice.answer)),
        }
    }
}
