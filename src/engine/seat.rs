//! A place at the table. Games know seats, never the people in them.

use serde::{Deserialize, Serialize};

/// Seats are numbered clockwise from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// Every seat of a table of `count`, clockwise.
    pub fn all(count: u8) -> impl Iterator<Item = Seat> + Clone {
        (0..count).map(Seat)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The seat `steps` places to the left at a table of `count`.
    pub fn left(self, steps: u8, count: u8) -> Seat {
        Seat((self.0 + steps) % count)
    }
}
