//! What the rules take for granted of a position, which an imported one must be checked for.

use std::ops::Range;

use super::board::RINGS;
use super::prelude::*;
use crate::engine::{Broken, Chance, hold};
use crate::games::inspection::Inspected;

impl Inspected for Ti2 {
    fn chance(&self) -> &Chance {
        &self.chance
    }

    fn forget(&mut self) {}

    fn range_of(&self, kind: &str) -> Option<Range<u64>> {
        match kind {
            "Position" => Some(0..Position::within(RINGS).len().into()),
            _ => self.table.components.range_of(kind),
        }
    }

    fn check_shape(&self) -> Result<(), Broken> {
        let table = &self.table;
        hold(
            size(&table.systems) == Position::within(RINGS).len(),
            "each position is on the table",
        )?;
        hold(self.hands.len() == table.players.len(), "each seat has a hand")?;
        let races = grouped(table.players.iter().filter_map(|player| player.race));
        hold(races.iter().all(|(_, count)| *count == 1), "no race has two seats")?;
        hold(table.round == 0 || races.len() == table.players.len(), "every seat has a race")?;
        let is_in_order = |(at, system): (Position, &System)| {
            system.forces.is_sorted_by(|one, next| one.0 < next.0)
                && system.forces.iter().all(|(force, _)| force.at == at)
        };
        let mut systems = Position::within(RINGS).iter().zip(&table.systems);
        hold(systems.all(is_in_order), "units are listed in their systems")?;
        let in_turn = table.stack.iter().all(|frame| frame.serial <= table.serial);
        hold(in_turn && table.serial.max(table.plays) < 1 << 30, "the steps are numbered in turn")
    }

    fn check_components(&self) -> Result<(), Broken> {
        self.table.components.reread()
    }
}
