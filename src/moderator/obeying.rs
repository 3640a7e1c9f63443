//! Giving the answers that seats have left in advance: orders, and declined reactions.

use super::Fault;
use super::desk::Mode;
use super::sitting::{Source, Table};
use crate::engine::{Need, Seat};
use crate::games::{Obeyed, Reply};

/// An answer that is ready to be given for a seat, with the number of the order that it uses up.
type Ready = (Reply, Option<u32>);

impl Table<'_> {
    /// The seat's way of meeting the reaction at hand, with the reply that declines it.
    pub fn reaction(&self, seat: Seat) -> Option<(Mode, Reply)> {
        self.game.decisions(seat).into_iter().find_map(|decision| {
            let Need::Reaction(class) = decision.need else { return None };
            Some((self.sitting.player(seat).mode(class), Reply::new(decision.verb.id, Vec::new())))
        })
    }

    /// The answer of the seat's first order that applies. Lapsed orders are dropped.
    pub fn ready_order(&mut self, seat: Seat) -> Option<Ready> {
        let (game, mut ready) = (&*self.game, None);
        self.sitting.player_mut(seat).orders.retain(|(number, order)| {
            match game.obey(seat, order) {
                Obeyed::Lapsed => false,
                Obeyed::Waits => true,
                Obeyed::Answers { reply, spent } => {
                    ready.get_or_insert((reply, spent.then_some(*number)));
                    true
                }
            }
        });
        ready
    }

    pub fn follow(
        &mut self,
        seat: Seat,
        source: Source,
        (reply, spent): Ready,
    ) -> Result<bool, Fault> {
        self.sitting.player_mut(seat).orders.retain(|(number, _)| Some(*number) != spent);
        self.act(seat, source, reply).map(|()| true)
    }

    pub fn answer_by_order(&mut self) -> Result<bool, Fault> {
        let (mut held_back, mut someone_decides) = (None, false);
        for seat in self.sitting.seats() {
            let is_person = !self.sitting.player(seat).is_computer();
            match (self.ready_order(seat), self.reaction(seat).filter(|_| is_person)) {
                (Some(ready), None | Some((Mode::Decline, _))) => {
                    return self.follow(seat, Source::Order, ready);
                }
                (None, Some((Mode::Decline, decline))) => {
                    return self.follow(seat, Source::Order, (decline, None));
                }
                // A seat that is usually awaited would give its armed card away by dropping off
                // the list while others still decide. So it answers last.
                (Some(ready), Some(_)) => held_back = held_back.or(Some((seat, ready))),
                (None, _) => someone_decides |= self.is_awaited(seat),
            }
        }
        match held_back {
            Some((seat, ready)) if !someone_decides => self.follow(seat, Source::Order, ready),
            _ => Ok(false),
        }
    }
}
