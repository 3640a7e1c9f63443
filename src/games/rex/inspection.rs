//! What the rules take for granted of a position, which an imported one must be checked for.

use std::ops::Range;

use super::amounts::Sector;
use super::state::Rex;
use crate::engine::{Broken, Chance, hold};
use crate::games::inspection::Inspected;

impl Inspected for Rex {
    fn chance(&self) -> &Chance {
        &self.chance
    }

    fn forget(&mut self) {
        self.secrets.0.iter_mut().for_each(|secrets| secrets.seen.held.clear());
        for frame in &mut self.table.stack {
            if let super::step::Step::Ceasefire(talks) = &mut frame.step {
                talks.tried.clear();
            }
        }
    }

    fn range_of(&self, kind: &str) -> Option<Range<u64>> {
        match kind {
            "Sector" => Some(1..u64::from(Sector::COUNT) + 1),
            _ => Some(0..self.table.components.count_of(kind)? as u64),
        }
    }

    fn check_shape(&self) -> Result<(), Broken> {
        let (table, components) = (&self.table, &self.table.components);
        hold(table.grounds.len() == components.board.spaces.len(), "each space is on the table")?;
        hold(table.leaders.len() == components.leaders.len(), "each leader is on the table")?;
        let chosen = table.seats.iter().flatten().count();
        hold(u8::try_from(table.seats.len()).is_ok(), "the seats can be counted")?;
        hold(chosen == table.races().len(), "no race has two seats")?;
        hold(table.round == 0 || chosen == table.seats.len(), "every seat has a race")?;
        let mut allies = table.alliances.iter().copied().chain(table.win.map(|win| win.winners));
        let are_in_play = allies.all(|races| races.without(table.races()).is_empty());
        hold(are_in_play, "allies and winners are in play")?;
        let unseen = self.decks.unseen_discards.len();
        hold(usize::from(table.unseen_discards) == unseen, "the discards are counted truly")?;
        let mut serials = table.stack.iter().map(|frame| frame.serial);
        let in_turn = serials.all(|serial| serial <= table.frames_pushed);
        hold(in_turn && table.frames_pushed < 1 << 30, "the steps are numbered in turn")
    }

    fn check_components(&self) -> Result<(), Broken> {
        self.table.components.reread()
    }
}
