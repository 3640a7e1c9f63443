//! What this game's questions can be about.

use super::prelude::*;
use crate::engine::Halt;
use crate::games::galaxy::asker;
use crate::games::galaxy::movement::Route;
use crate::games::galaxy::wiring::phrased;

pub type Asked<T> = Result<T, Halt<Ti4>>;
pub type Asker<'f, 'r> = asker::Asker<'f, 'r, Ti4>;
pub type Basket<'a, T> = asker::Basket<'a, Ti4, T>;
pub type Context = asker::Context<Ti4>;

/// What the question at hand is about, beyond its field and the earlier answers.
#[derive(Clone, Debug, Default)]
pub enum Prompt {
    #[default]
    Plain,
    /// `goods` is what [`Word::Goods`] would take.
    Pay {
        currency: Currency,
        cost: u8,
        paid: u8,
        goods: u8,
        swapped: Option<Planet>,
    },
    /// The uses that fit the answers so far.
    Aim {
        ability: Ability,
        uses: Vec<Use>,
    },
    Route {
        ship: Force,
        routes: Vec<Route>,
    },
    Cargo {
        room: u8,
    },
    Hits {
        left: u8,
    },
    /// The unit whose planet is named next.
    Bombard(Option<Unit>),
    Land {
        left: u8,
    },
    Units {
        room: u8,
        cost: u8,
        budget: u8,
    },
    /// Where this many of the units produced are placed.
    Site(u8),
    /// The tokens that are yet to be put in a pool, and the pools without them.
    Tokens {
        left: u8,
        pools: Pools,
    },
    /// The tokens that an objective costs.
    SpendTokens(u8),
    Votes(u8),
    /// How many more of a list must and may be picked.
    Picks {
        least: u8,
        most: u8,
    },
}

phrased!(Ti4);
