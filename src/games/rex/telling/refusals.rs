//! What is wrong with an answer, and which rule says so.

use super::teller::Teller;
use crate::games::rex::refusal::Refusal;
use crate::games::rex::verb::Verb;
use crate::say;

impl Teller<'_> {
    pub fn refusal(self, refusal: Refusal) -> String {
        use Refusal::*;
        let key = format!("refusal-{}", <&str>::from(refusal));
        let command = |verb: Verb| say!(self, format!("verb-name-{}", <&str>::from(verb)));
        let text = match refusal {
            OtherPhase { verb, now, due } => {
                let (now, due) = (now.name(self.lang), due.name(self.lang));
                say!(self, key, verb = command(verb), now = now, due = due)
            }
            OtherStep(verb, now) => {
                say!(self, key, verb = command(verb), now = now.name(self.lang))
            }
            RaceTaken(race)
            | BarredFromAllying(race)
            | GiftTooLate(race)
            | GiftAgain(race)
            | GiftToStranger(race) => say!(self, key, race = self.race(race)),
            StartSpace(space)
            | NoUnitsThere(space)
            | Demolished(space)
            | WayBlocked(space)
            | NowhereToGo(space)
            | NoBattleThere(space)
            | NeedsShieldAndUnit(space) => {
                say!(self, key, space = self.space(space))
            }
            LeaderAlive(leader) | LeaderTooDear(leader) | LeaderDestroyed(leader) => {
                say!(self, key, leader = self.leader(leader))
            }
            NotOnSheet(card) | Banned(card) | WrongIcon(card) | WrongMoment(card)
            | NoUseNow(card) => say!(self, key, card = self.card(card)),
            AllianceTooLarge(count) | DiscardCount(count) => say!(self, key, count = count),
            BidRange { high, have } => say!(self, key, least = high.0 + 1, have = have.0),
            LeaveBombarded(space, sector)
            | EnterBombarded(space, sector)
            | DeployBombarded(space, sector) => {
                say!(self, key, space = self.space(space), sector = sector.0)
            }
            MoveToAlly(space, ally) | DeployToAlly(space, ally) | FlipUpWithAlly(space, ally) => {
                say!(self, key, space = self.space(space), race = self.race(ally))
            }
            TooFar { to, distance, range } => {
                say!(self, key, space = self.space(to), distance = distance, range = range)
            }
            OutsideZone(first, last) => say!(self, key, first = first.0, last = last.0),
            TooDear { space, price } => say!(self, key, space = self.space(space), price = price.0),
            LeaderElsewhere(leader, space) => {
                say!(self, key, leader = self.leader(leader), space = self.space(space))
            }
            _ => say!(self, key),
        };
        format!("{text} ({}).", refusal.rule())
    }
}
