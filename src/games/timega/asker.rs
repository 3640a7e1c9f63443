//! What this game's questions can be about.

use super::prelude::*;
use crate::engine::Halt;
use crate::games::galaxy::asker;
use crate::games::galaxy::wiring::phrased;

pub type Asked<T> = Result<T, Halt<Timega>>;
pub type Asker<'f, 'r> = asker::Asker<'f, 'r, Timega>;
pub type Basket<'a, T> = asker::Basket<'a, Timega, T>;
pub type Context = asker::Context<Timega>;

/// What the question at hand is about, beyond its field and the earlier answers.
#[derive(Clone, Debug, Default)]
pub enum Prompt {
    #[default]
    Plain,
    /// How many more of a list must and may be picked.
    Picks {
        least: u8,
        most: u8,
    },
    /// The draft with the picks so far.
    Draft(Vec<Item>),
    /// With the most votes that can go to it.
    Motion(Agenda, Option<u8>),
    /// The system that ships are being picked for.
    Fleet(Position),
    Routes(Vec<Leg>),
    /// The systems of a plan's actions so far.
    Plan(Vec<Position>),
}

phrased!(Timega);
