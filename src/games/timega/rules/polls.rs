//! Who is asked what, and how answers get onto the stack.

use super::asks;
use crate::engine::Topic;
use crate::games::galaxy::asker;
use crate::games::timega::prelude::*;
use crate::games::timega::state::Sealed;
use crate::games::timega::step::{Frame, Poll};

/// The question that the game waits for this player to answer. It follows from public facts.
pub fn pending(me: Empire) -> Option<Ask> {
    match &me.table.stack.last().filter(|_| me.table.winner.is_none())?.step {
        Step::Chores(asks) => asks.iter().find(|it| it.0 == me.seat).map(|it| it.1),
        Step::Poll(poll) => {
            let (&ask, is_due) = poll.unanswered(me.seat)?;
            (is_due || asks::obvious(me, ask).is_none()).then_some(ask)
        }
        _ => None,
    }
}

/// Of the frame that asks.
pub fn serial(table: &Table) -> u32 {
    table.stack.last().map_or(0, |frame| frame.serial)
}

/// A player's chores in one frame are told apart by how many they have left.
pub fn topic(me: Empire) -> Topic {
    let left = match me.table.stack.last().map(|frame| &frame.step) {
        Some(Step::Chores(asks)) => asks.iter().filter(|it| it.0 == me.seat).count(),
        _ => 0,
    };
    Topic(u64::from(serial(me.table)) << 16 | left as u64)
}

pub fn awaited(table: &Table) -> Set<Seat> {
    table.empires().filter(|&empire| pending(empire).is_some()).map(|it| it.seat).collect()
}

pub fn chores(game: &mut Timega) -> Option<&mut Vec<(Seat, Ask)>> {
    match &mut game.table.stack.last_mut()?.step {
        Step::Chores(asks) => Some(asks),
        _ => None,
    }
}

pub fn take(game: &mut Timega, seat: Seat, answer: Sealed, steps: Vec<Step>) {
    match chores(game) {
        Some(_) => finish_chore(game, seat, steps),
        None => game.take_answer(seat, answer, steps),
    }
}

fn finish_chore(game: &mut Timega, seat: Seat, steps: Vec<Step>) {
    if let Some(asks) = chores(game)
        && let Some(place) = asks.iter().position(|it| it.0 == seat)
    {
        asks.remove(place);
    }
    game.push(steps);
}

/// Does one chore that leaves no choice. False if they all wait for somebody.
pub fn advance_chores(game: &mut Timega) -> bool {
    if chores(game).is_some_and(|asks| asks.is_empty()) {
        return game.pop().is_some();
    }
    let obvious = |me: Empire| Some((me.seat, asks::obvious(me, pending(me)?)?));
    let found = game.table.empires().find_map(obvious);
    found.map(|(seat, steps)| finish_chore(game, seat, steps)).is_some()
}

impl Stacked for Timega {
    type Step = Step;
    type Ask = Ask;

    fn frames(&mut self) -> (&mut Vec<Frame>, &mut u32) {
        (&mut self.table.stack, &mut self.table.serial)
    }

    fn envelopes(&mut self, seat: Seat) -> &mut Vec<Sealed> {
        &mut self.hands[seat.index()].sealed
    }

    fn poll(step: &mut Step) -> Option<&mut Poll> {
        if let Step::Poll(poll) = step { Some(poll) } else { None }
    }

    fn obvious(&self, seat: Seat, ask: &Ask) -> Option<Vec<Step>> {
        asks::obvious(self.table.empire(seat), *ask)
    }

    fn open(&mut self, seat: Seat, &ask: &Ask, answer: &Sealed) -> Option<Vec<Step>> {
        let me = self.table.empire(seat);
        let steps = asker::rejudge(&answer.values, |asker| asks::open_answer(me, ask, asker));
        match steps {
            Some(_) => self.tell(Event::Unsealed),
            None => self.whisper(seat, Event::HandedBack(answer.verb)),
        }
        steps
    }
}
