//! Playing a journal again from its seed, under today's rules.

use std::collections::{BTreeMap, HashSet};

use sha2::{Digest, Sha256};

use super::file::Export;
use super::{hold, warily};
use crate::engine::{Broken, Setup};
use crate::games::{Match, Played};
use crate::moderator::desk::Ticket;
use crate::moderator::journal::JournalEntry;

/// What today's rules make of a journal, as far as they agree with it.
#[derive(Default)]
pub struct Replay {
    /// How many entries came out as they were journalled.
    pub entries: usize,
    /// Why it doesn't lead to the game's latest position.
    pub failure: Option<String>,
    at_ticket: BTreeMap<Ticket, Box<dyn Match>>,
    /// The hashes of the snapshots from the start of each phase.
    phase_starts: HashSet<[u8; 32]>,
}

fn unreadable(_: serde_json::Error) -> Broken {
    Broken("the position can be stored".into())
}

impl Replay {
    /// The components of `latest` must have passed inspection.
    pub fn of(export: &Export, latest: &dyn Match) -> Replay {
        let mut replay = Replay::default();
        let ended = warily(|| replay.run(export, latest));
        replay.failure = match ended {
            Err(why) => Some(format!("in entry {}, this doesn't hold: {why}", replay.entries + 1)),
            Ok(false) => Some("the journal leads to another position than the game's last".into()),
            Ok(true) => None,
        };
        replay
    }

    pub fn reaches(&self, ticket: Ticket, snapshot: &str) -> bool {
        self.at_ticket.get(&ticket).is_some_and(|game| game.snapshot().is_ok_and(|s| s == snapshot))
    }

    pub fn starts_a_phase_with(&self, snapshot: &str) -> bool {
        self.phase_starts.contains::<[u8; 32]>(&Sha256::digest(snapshot).into())
    }

    fn run(&mut self, export: &Export, latest: &dyn Match) -> Result<bool, Broken> {
        let (seats, options) = (latest.seat_count(), export.desk.options.clone());
        let mut game = latest.restart(&Setup { seats, options, seed: latest.seed() });
        self.phase_starts.insert(Sha256::digest(game.snapshot().map_err(unreadable)?).into());
        let mut ticket = Ticket(0);
        for entry in export.journal.iter().map(|record| &record.entry) {
            if entry.goes_back() {
                let earlier = entry.back_to.and_then(|earlier| self.at_ticket.get(&earlier));
                let unknown = || Broken("the journal names the point that it goes back to".into());
                game = earlier.ok_or_else(unknown)?.copy();
            }
            if entry.is_redealt() {
                game.redeal(ticket.0.into());
            }
            self.play(&mut *game, entry)?;
            ticket = entry.ticket;
            self.at_ticket.entry(ticket).or_insert_with(|| game.copy());
            self.entries += 1;
        }
        Ok(game.essence().map_err(unreadable)? == latest.essence().map_err(unreadable)?)
    }

    fn play(&mut self, game: &mut dyn Match, entry: &JournalEntry) -> Result<(), Broken> {
        self.settle(game)?;
        for (seat, _, reply) in &entry.answers {
            let played = (seat.0 < game.seat_count()).then(|| game.play(*seat, reply));
            hold(matches!(played, Some(Ok(Played::Acted))), "every answer is legal")?;
            self.settle(game)?;
        }
        let happened = game.take_happened().map_err(unreadable)?;
        hold(happened == entry.happened, "the answers lead to the events that are journalled")
    }

    fn settle(&mut self, game: &mut dyn Match) -> Result<(), Broken> {
        let starts = game.settle()?.into_iter();
        self.phase_starts.extend(starts.map(|(_, start)| <[u8; 32]>::from(Sha256::digest(start))));
        Ok(())
    }
}
