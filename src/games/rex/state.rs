//! The whole state of a game, and the few ways that pieces and cards move within it.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::amounts::{Influence, Units};
use super::components::{Card, Leader, PowerKind, Space};
use super::event::{Event, Payment, Secret};
use super::race::{PerRace, Race};
use super::secrets::{Decks, Secrets};
use super::step::{Frame, Intent, Step, UseStage};
use super::table::{Ground, LeaderState, Table};
use crate::engine::{Audience, Chance, Log, Told};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rex {
    pub(super) table: Table,
    pub(super) secrets: PerRace<Secrets>,
    pub(super) decks: Decks,
    pub(super) chance: Chance,
    #[serde(skip)]
    pub(super) log: Log<Event>,
}

#[derive(Clone, Copy)]
pub(super) enum Deck {
    Strategy,
    Influence,
    Bombardment,
    Traitors,
}

impl Rex {
    pub(super) fn tell(&mut self, event: Event) {
        self.log.events.push(Told { audience: Audience::Everyone, event });
    }

    pub(super) fn whisper(&mut self, race: Race, secret: Secret) {
        if let Some(seat) = self.table.seat_of(race) {
            let event = Event::Secret(secret);
            self.log.events.push(Told { audience: Audience::Only(seat), event });
        }
    }

    /// Notes that a card or ability changed play.
    pub(super) fn credit(&mut self, id: SmolStr) {
        self.log.effects.push(id);
    }

    pub(super) fn credit_card(&mut self, card: Card) {
        self.credit(self.table.components[card].id.clone());
    }

    pub(super) fn credit_power(&mut self, kind: PowerKind) {
        if let Some((_, advantage)) = self.table.components.advantage(kind) {
            self.credit(advantage.id.clone());
        }
    }

    pub(super) fn credit_ally_advantage(&mut self, owner: Race) {
        self.credit(self.table.sheet(owner).ally_advantage.id.clone());
    }

    pub(super) fn push(&mut self, step: Step) {
        self.table.frames_pushed += 1;
        self.table.stack.push(Frame { serial: self.table.frames_pushed, step });
    }

    /// Puts steps on the stack so that they are taken in the order given.
    pub(super) fn then(&mut self, steps: impl IntoIterator<Item = Step>) {
        let steps: Vec<Step> = steps.into_iter().collect();
        steps.into_iter().rev().for_each(|step| self.push(step));
    }

    pub(super) fn pop(&mut self) {
        self.table.stack.pop();
    }

    /// Changes the step at hand, which stays the same question for those yet to answer.
    pub(super) fn amend(&mut self, step: Step) {
        if let Some(frame) = self.table.stack.last_mut() {
            frame.step = step;
        }
    }

    /// Puts a new question in the place of the step at hand.
    pub(super) fn replace(&mut self, step: Step) {
        self.pop();
        self.push(step);
    }

    pub(super) fn announce(&mut self, intent: Intent) {
        self.push(Step::using(intent));
    }

    pub(super) fn shuffle(&mut self, deck: Deck) {
        let (chance, decks) = (&mut self.chance, &mut self.decks);
        self.log.draws.push(match deck {
            Deck::Strategy => chance.shuffle("strategy", &mut decks.strategy),
            Deck::Influence => chance.shuffle("influence", &mut decks.influence),
            Deck::Bombardment => chance.shuffle("bombardment", &mut decks.bombardment),
            Deck::Traitors => chance.shuffle("traitors", &mut decks.traitors),
        });
    }

    pub(super) fn ground(&mut self, space: Space) -> &mut Ground {
        &mut self.table.grounds[space.index()]
    }

    /// As much of `amount` as the pool still has (GEN-15, AMB-18).
    pub(super) fn take_from_pool(&mut self, amount: Influence) -> Influence {
        let supply = self.table.components.supply.unwrap_or(Influence(u16::MAX));
        let taken = amount.min(supply - self.table.influence_in_play);
        self.table.influence_in_play += taken;
        taken
    }

    /// Returns what the race really got.
    pub(super) fn earn(&mut self, race: Race, amount: Influence) -> Influence {
        let taken = self.take_from_pool(amount);
        self.table.players[race].influence += taken;
        taken
    }

    pub(super) fn pay(&mut self, payer: Race, amount: Influence, to: Option<Race>) -> Payment {
        self.table.players[payer].influence -= amount;
        match to {
            Some(receiver) => self.table.players[receiver].influence += amount,
            None => self.table.influence_in_play -= amount,
        }
        Payment { amount, to }
    }

    /// Returns how much there was (GEN-12).
    pub(super) fn destroy_influence(&mut self, space: Space) -> Influence {
        let lost = std::mem::take(&mut self.ground(space).influence);
        self.table.influence_in_play -= lost;
        lost
    }

    pub(super) fn land(&mut self, race: Race, space: Space, units: Units) {
        self.table.players[race].reserve -= units;
        self.ground(space).units[race] += units;
    }

    /// GEN-11.
    pub(super) fn destroy_units(&mut self, race: Race, space: Space, units: Units) {
        self.ground(space).units[race] -= units;
        self.table.players[race].casualties += units.turned_up();
    }

    pub(super) fn set_leader(&mut self, leader: Leader, state: LeaderState) {
        self.table.leaders[leader.index()] = state;
    }

    /// The top Strategy card, if there is one anywhere (HAND-5, AMB-63).
    pub(super) fn draw(&mut self) -> Option<Card> {
        self.refill_strategy_deck();
        let card = self.decks.strategy.pop();
        self.refill_strategy_deck();
        card
    }

    fn refill_strategy_deck(&mut self) {
        let discarded = !self.table.discards.is_empty() || self.table.unseen_discards > 0;
        if self.decks.strategy.is_empty() && discarded {
            self.decks.strategy.append(&mut self.table.discards);
            self.decks.strategy.append(&mut self.decks.unseen_discards);
            self.table.unseen_discards = 0;
            self.shuffle(Deck::Strategy);
            self.tell(Event::DiscardsShuffled);
        }
    }

    pub(super) fn gain_card(&mut self, race: Race, card: Card) {
        let hand = &mut self.secrets[race].hand;
        hand.insert(hand.partition_point(|&held| held < card), card);
        self.table.players[race].cards += 1;
        self.whisper(race, Secret::CardGained(card));
    }

    pub(super) fn take_from_hand(&mut self, race: Race, card: Card) {
        let hand = &mut self.secrets[race].hand;
        if let Some(place) = hand.iter().position(|&held| held == card) {
            hand.remove(place);
            self.table.players[race].cards -= 1;
            self.secrets.0.iter_mut().for_each(|secrets| secrets.seen.note_spent(race, card));
        }
    }

    pub(super) fn discard_openly(&mut self, race: Race, card: Card) {
        self.take_from_hand(race, card);
        self.table.discards.push(card);
    }

    pub(super) fn set_traitors(&mut self, race: Race, mut traitors: Vec<Leader>) {
        traitors.sort();
        self.table.players[race].traitors = traitors.len() as u8;
        self.secrets[race].traitors = traitors;
    }
}

impl Step {
    pub(super) fn using(intent: Intent) -> Step {
        Step::Use { intent, stage: UseStage::Due }
    }
}
