//! Checking every shuffle and roll against the seed. It needs no rules, so it outlasts them.

use std::collections::BTreeMap;

use super::file::{Export, Luck, Record};
use crate::engine::{Chance, Draw};
use crate::moderator::desk::Ticket;
use crate::moderator::journal::{JournalEntry, Note};
use crate::store::Status;

/// The first fault, in words that give no card away.
pub fn check(export: &Export, luck: &Luck) -> Result<(), String> {
    if !luck.hash.eq_ignore_ascii_case(&luck.seed.fingerprint()) {
        return Err("the seed doesn't have the hash that the file gives for it".into());
    }
    let (mut chance, mut ticket) = (Chance::new(luck.seed), Ticket(0));
    let (mut at_ticket, mut draws) = (BTreeMap::<Ticket, Chance>::new(), 0);
    for (place, Record { number, entry, .. }) in (1..).zip(&export.journal) {
        let is_play = !entry.answers.is_empty() || entry.happened != Default::default();
        let stays = entry.ticket == ticket && !is_play && !entry.goes_back() && place > 1;
        if *number != place || !stays && entry.ticket.0.checked_sub(ticket.0) != Some(1) {
            return Err(format!("the journal has a gap or is out of order at entry {place}"));
        }
        if entry.is_redealt() {
            chance.switch_to(ticket.0.into());
        } else if entry.goes_back() {
            let earlier = match entry.back_to {
                Some(earlier) => at_ticket.get(&earlier),
                None => unnamed_target(&at_ticket, &export.journal[place - 1..], luck),
            };
            let nowhere = || format!("entry {place} goes back to a point that the game never had");
            chance = earlier.ok_or_else(nowhere)?.clone();
        }
        for draw in &entry.happened.draws {
            draws += 1;
            follow(&mut chance, draw)
                .map_err(|why| format!("draw {draws} (entry {place}) {why}"))?;
        }
        ticket = entry.ticket;
        at_ticket.entry(ticket).or_insert_with(|| chance.clone());
    }
    let last_note = export.journal.iter().flat_map(|record| &record.entry.notes).next_back();
    let is_abandoned = matches!(last_note, Some(Note::Abandoned(_)));
    if ticket != export.desk.ticket
        || export.journal.is_empty()
        || is_abandoned != (export.status == Status::Abandoned)
    {
        return Err("the journal doesn't end where the game does".into());
    }
    if draws != luck.draws || chance.place() != (luck.stream, luck.position) {
        return Err("the journal doesn't have all the draws that the game made".into());
    }
    Ok(())
}

fn follow(chance: &mut Chance, draw: &Draw) -> Result<(), &'static str> {
    let (stream, position) = chance.place();
    match draw {
        _ if draw.stream != stream => Err("is on another stream, and no rewind explains that"),
        _ if draw.position > position => Err("leaves a gap after the draw before it"),
        _ if draw.position < position => Err("uses numbers again, and no rewind explains that"),
        _ if chance.repeat(draw) != *draw => Err("is not what the seed gives"),
        _ => Ok(()),
    }
}

/// The earliest journals don't name the ticket that they go back to. Then any earlier one will do
/// from which the generator goes on.
fn unnamed_target<'a>(
    at_ticket: &'a BTreeMap<Ticket, Chance>,
    rest: &[Record],
    luck: &Luck,
) -> Option<&'a Chance> {
    let mut draws = rest.iter().flat_map(|record| &record.entry.happened.draws);
    let next = draws.next().map_or((luck.stream, luck.position), |it| (it.stream, it.position));
    let mut earlier = at_ticket.values().rev();
    earlier.clone().find(|chance| chance.place() == next).or(earlier.next())
}

impl JournalEntry {
    pub(super) fn goes_back(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::Undone(_) | Note::Rewound { .. }))
    }

    pub(super) fn is_redealt(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::Rewound { redealt: true, .. }))
    }
}
