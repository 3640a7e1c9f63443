//! The reason for a hint.

use super::teller::Teller;
use crate::games::rex::computer::Reason;
use crate::say;

impl Teller<'_> {
    pub fn reason(self, reason: Reason) -> String {
        use Reason::*;
        let key = format!("reason-{}", <&str>::from(reason));
        match reason {
            BetterTogether(side) | Stop(side) => say!(self, key, side = self.races(side)),
            CardWorth(limit) | TooDear(limit) => say!(self, key, limit = limit.0),
            Win(space) | Take(space) | Attack(space) | Hold(space) | Collect(space)
            | Flee(space) | Hide(space) | Emerge(space) | MostAtStake(space) => {
                say!(self, key, space = self.space(space))
            }
            Odds(percent) | LongShot(percent) => say!(self, key, percent = percent),
            OpenGuard(card) | NoGuardAgainst(card) => say!(self, key, card = self.card(card)),
            Hinder(race) => say!(self, key, race = self.race(race)),
            _ => say!(self, key),
        }
    }
}
