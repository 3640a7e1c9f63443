//! Looking at a scene's position and at what was told.

use super::{Ending, Event, Race, Scene, Secret, components, leader, space};
use crate::engine::{self, Audience, Game, Seat};
use crate::games::rex::Rex;
use crate::games::rex::components::Card;
use crate::games::rex::table::LeaderState;
use crate::games::rex::verb::Verb;

fn titles(cards: &[Card]) -> String {
    let all = components();
    let mut ids: Vec<&str> = cards.iter().map(|&card| all[card].id.as_str()).collect();
    ids.sort_unstable();
    ids.join(" ")
}

impl Scene {
    #[track_caller]
    pub fn seat(&self, race: Race) -> Seat {
        self.game.table.seat_of(race).expect("the race is in play")
    }

    /// In order of play.
    pub fn awaited(&self) -> Vec<Race> {
        let seats = engine::awaited(&self.game);
        self.game.table.order().filter(|&race| seats.contains(&self.seat(race))).collect()
    }

    #[track_caller]
    pub fn awaits<const N: usize>(&mut self, races: [Race; N]) -> &mut Scene {
        assert_eq!(self.awaited(), races, "in {:?}", self.game.table.step());
        self
    }

    pub fn offered(&self, race: Race) -> Vec<Verb> {
        let decisions = Rex::decisions(self.game.view(Some(self.seat(race))));
        decisions.into_iter().map(|decision| decision.verb).collect()
    }

    pub fn influence(&self, race: Race) -> u16 {
        self.game.table.players[race].influence.0
    }

    pub fn influence_in(&self, id: &str) -> u16 {
        self.game.table.ground(space(id)).influence.0
    }

    /// All influence outside the pool.
    pub fn influence_in_play(&self) -> u16 {
        self.game.table.influence_in_play.0
    }

    pub fn units(&self, race: Race, id: &str) -> u8 {
        self.game.table.units(race, space(id)).total()
    }

    /// The Xxcha's faceup and facedown units.
    pub fn facing(&self, id: &str) -> (u8, u8) {
        let units = self.game.table.units(Race::Xxcha, space(id));
        (units.regular, units.facedown)
    }

    pub fn reserve(&self, race: Race) -> u8 {
        self.game.table.players[race].reserve.total()
    }

    pub fn casualties(&self, race: Race) -> u8 {
        self.game.table.players[race].casualties.total()
    }

    pub fn is_slain(&self, id: &str) -> bool {
        self.game.table.leader(leader(id)) == LeaderState::Destroyed
    }

    /// Ids in alphabetical order.
    pub fn hand(&self, race: Race) -> String {
        titles(&self.game.secrets[race].hand)
    }

    pub fn hand_size(&self, race: Race) -> u8 {
        self.game.table.players[race].cards
    }

    /// Ids in alphabetical order.
    pub fn discards(&self) -> String {
        titles(&self.game.table.discards)
    }

    pub fn allies(&self, race: Race) -> Vec<Race> {
        self.game.table.allies(race).into()
    }

    /// The winners, in the order of [`Race::all`].
    pub fn won(&self) -> Option<(Vec<Race>, Ending)> {
        self.game.table.win.map(|win| (win.winners.into(), win.ending))
    }

    /// Whether the card or ability is on record as having changed play.
    pub fn credits(&self, id: &str) -> bool {
        self.effects.iter().any(|effect| effect == id)
    }

    pub fn public(&self) -> impl Iterator<Item = &Event> {
        let public = self.events.iter().filter(|told| told.audience == Audience::Everyone);
        public.map(|told| &told.event)
    }

    /// What only this race was told.
    pub fn heard(&self, race: Race) -> Vec<Secret> {
        let audience = Audience::Only(self.seat(race));
        let secrets = self.events.iter().filter_map(|told| match &told.event {
            Event::Secret(secret) if told.audience == audience => Some(secret.clone()),
            _ => None,
        });
        secrets.collect()
    }

    /// The amount and the receiver of each payment for a card or a deployment. `None` is the pool.
    pub fn payments(&self) -> Vec<(u16, Option<Race>)> {
        let payments = self.public().filter_map(|event| match event {
            Event::Bought { payment, .. } | Event::Deployed { payment, .. } => Some(payment),
            _ => None,
        });
        payments.map(|payment| (payment.amount.0, payment.to)).collect()
    }

    /// The winner of each battle so far.
    pub fn victors(&self) -> Vec<Option<Race>> {
        let victors = self.public().filter_map(|event| match event {
            Event::BattleEnded { winner, .. } => Some(*winner),
            _ => None,
        });
        victors.collect()
    }
}
