//! What happened in a game, and who may hear of it.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::{Draw, Seat};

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

#[derive(Clone, Debug, PartialEq)]
pub struct Log<E> {
    pub events: Vec<Told<E>>,
    pub draws: Vec<Draw>,
    /// Ids of the cards and abilities whose effect changed play.
    pub effects: Vec<SmolStr>,
}

impl<E> Default for Log<E> {
    fn default() -> Self {
        Log { events: Vec::new(), draws: Vec::new(), effects: Vec::new() }
    }
}

impl<E> Log<E> {
    /// Empties it and keeps its memory.
    pub fn clear(&mut self) {
        self.events.clear();
        self.draws.clear();
        self.effects.clear();
    }
}
