//! What the rules take for granted of a position, which an imported one must be checked for.

use std::ops::Range;

use super::board::PLACES;
use super::prelude::*;
use crate::engine::{Broken, Chance, hold};
use crate::games::inspection::Inspected;

/// Far more than the rules ever put in a draft or a hand.
const LONGEST_LIST: usize = 200;

impl Inspected for Timega {
    fn chance(&self) -> &Chance {
        &self.chance
    }

    fn forget(&mut self) {}

    fn range_of(&self, kind: &str) -> Option<Range<u64>> {
        match kind {
            "Position" => Some(0..PLACES.into()),
            _ => self.table.components.range_of(kind),
        }
    }

    fn check_shape(&self) -> Result<(), Broken> {
        let table = &self.table;
        hold(table.systems.len() == usize::from(PLACES), "each position is on the table")?;
        hold(self.hands.len() == table.players.len(), "each seat has a hand")?;
        let seats: Set<Seat> = table.order.iter().copied().collect();
        let is_whole =
            table.order.len() == table.players.len() && seats.len() == table.seat_count();
        hold(is_whole, "each seat has one place in the order of turns")?;
        let races = grouped(table.players.iter().filter_map(|player| player.race));
        hold(races.iter().all(|(_, count)| *count == 1), "no race has two seats")?;
        hold(table.round == 0 || races.len() == table.players.len(), "every seat has a race")?;
        let is_in_order = |(at, system): (Position, &System)| {
            system.forces.is_sorted_by(|one, next| one.0 < next.0)
                && system.forces.iter().all(|(force, _)| force.at == at)
        };
        let mut systems = (0..PLACES).map(Position).zip(&table.systems);
        hold(systems.all(is_in_order), "units are listed in their systems")?;
        hold(table.council.motions.len() <= 3, "the council has at most three motions")?;
        let is_fought = |battle: &Battle| battle.sides()[0] != battle.sides()[1];
        hold(table.battle.iter().all(is_fought), "a battle has two sides")?;
        hold(self.hands.iter().all(|hand| hand.draft.len() <= LONGEST_LIST), "drafts are short")?;
        let in_turn = table.stack.iter().all(|frame| frame.serial <= table.serial);
        hold(in_turn && table.serial < 1 << 30, "the steps are numbered in turn")
    }

    fn check_components(&self) -> Result<(), Broken> {
        self.table.components.reread()
    }
}
