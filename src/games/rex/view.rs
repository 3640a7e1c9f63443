//! What one viewer knows: the open table, and the secrets of their own race.

use super::components::{Card, Components};
use super::race::Race;
use super::secrets::Secrets;
use super::table::Table;
use crate::engine::Seat;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub table: &'a Table,
    pub seat: Option<Seat>,
    pub own: Option<&'a Secrets>,
}

impl<'a> View<'a> {
    /// The viewer as a race in play, if they are one.
    pub fn me(self) -> Option<Me<'a>> {
        Some(Me { table: self.table, race: self.table.race_at(self.seat?)?, own: self.own? })
    }
}

/// The view of a seat that has its race.
#[derive(Clone, Copy)]
pub struct Me<'a> {
    pub table: &'a Table,
    pub race: Race,
    pub own: &'a Secrets,
}

impl<'a> Me<'a> {
    pub fn components(self) -> &'a Components {
        &self.table.components
    }

    pub fn player(self) -> &'a super::table::Player {
        &self.table.players[self.race]
    }

    pub fn holds(self, card: Card) -> bool {
        self.own.hand.contains(&card)
    }

    /// Every other race in play, in order of play.
    pub fn others(self) -> impl Iterator<Item = Race> + Clone + use<'a> {
        self.table.order().filter(move |&race| race != self.race)
    }
}
