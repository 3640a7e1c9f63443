//! What happened in a game, and who may hear of it.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    Everyone,
    Only(Seat),
}

/// An event with its audience.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Told<E> {
    pub audience: Audience,
    pub event: E,
}

/// The record of one shuffle, enough to check it against the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shuffle {
    pub deck: SmolStr,
    pub stream: u64,
    pub position: u64,
    /// For each place in the deck, where its card lay before.
    pub order: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Log<E> {
    pub events: Vec<Told<E>>,
    pub shuffles: Vec<Shuffle>,
    /// Ids of the cards and abilities whose effect changed play.
    pub effects: Vec<SmolStr>,
}

impl<E> Default for Log<E> {
    fn default() -> Self {
        Log { events: Vec::new(), shuffles: Vec::new(), effects: Vec::new() }
    }
}
