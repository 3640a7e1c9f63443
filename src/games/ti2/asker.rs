//! What this game's questions can be about.

use super::prelude::*;
use crate::engine::Halt;
use crate::games::galaxy::asker;
use crate::games::galaxy::movement::Route;
use crate::games::galaxy::wiring::phrased;

pub type Asked<T> = Result<T, Halt<Ti2>>;
pub type Asker<'f, 'r> = asker::Asker<'f, 'r, Ti2>;
pub type Basket<'a, T> = asker::Basket<'a, Ti2, T>;
pub type Context = asker::Context<Ti2>;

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
    /// The aims that fit the answers so far.
    Aim {
        ability: Ability,
        aims: Vec<Aim>,
    },
    /// The credits that are left, and how many units but spacedocks are picked.
    Budget {
        credits: Credits,
        units: u8,
    },
    /// The units that are yet to be placed, and how many more each spacedock can build.
    Yard {
        left: Vec<(Unit, u8)>,
        room: Vec<(Planet, u8)>,
    },
    /// The legs of the draft so far, and the ships that can still move.
    Draft {
        legs: Vec<Leg>,
        left: Vec<(Force, u8)>,
    },
    Routes(Vec<Route>),
    /// The places that are free at the end of the route.
    Cargo {
        room: u8,
    },
    /// The P.D.S. of this system, and how many of them have no target yet.
    Battery {
        at: Position,
        left: u8,
    },
    /// What has been planned so far, and what [`Word::Suggested`] would do.
    Sorties {
        planned: Vec<Sortie>,
        suggested: Vec<Sortie>,
    },
    /// The sortie that is being made up.
    Planet(Planet),
    /// How much of a debt is yet to be raised.
    Owing(Credits),
}

phrased!(Ti2);
