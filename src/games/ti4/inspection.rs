//! What the rules take for granted of a position, which an imported one must be checked for.

use std::ops::Range;

use super::board::OFF_MAP;
use super::prelude::*;
use crate::engine::{Broken, Chance, hold};
use crate::games::inspection::Inspected;

impl Inspected for Ti4 {
    fn chance(&self) -> &Chance {
        &self.chance
    }

    fn forget(&mut self) {}

    fn range_of(&self, kind: &str) -> Option<Range<u64>> {
        match kind {
            "Position" => Some(0..u64::from(OFF_MAP.0) + 1),
            _ => self.table.components.range_of(kind),
        }
    }

    fn check_shape(&self) -> Result<(), Broken> {
        let table = &self.table;
        hold(table.systems.len() == OFF_MAP.index() + 1, "each position is on the table")?;
        hold(
            self.hands.len() == table.players.len() && table.players.len() <= 6,
            "each seat has a hand",
        )?;
        let factions: Vec<Faction> =
            table.players.iter().filter_map(|player| player.faction).collect();
        hold(
            usize::from(factions.iter().copied().collect::<Set<_>>().len()) == factions.len(),
            "no faction has two seats",
        )?;
        hold(
            table.round == 0 || factions.len() == table.players.len(),
            "every seat has a faction",
        )?;
        hold(matches!(table.settings.goal, 10 | 14), "the goal is 10 or 14 points")?;
        let in_turn = table.stack.iter().all(|frame| frame.serial <= table.serial);
        hold(in_turn && table.serial < 1 << 30, "the steps are numbered in turn")
    }

    fn check_components(&self) -> Result<(), Broken> {
        self.table.components.reread()
    }
}
