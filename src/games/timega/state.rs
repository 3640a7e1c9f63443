//! The whole game, and what one viewer may know of it.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::prelude::*;
use crate::engine::{Audience, Chance, Log, Told};
use crate::games::galaxy::{dice, stack, view};

pub type Sealed = stack::Sealed<Verb, Name>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Timega {
    pub(super) table: Table,
    /// By seat.
    pub(super) hands: Vec<Hand>,
    pub(super) decks: Decks,
    pub(super) chance: Chance,
    #[serde(skip)]
    pub(super) log: Log<Event>,
}

/// What only one player knows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hand {
    pub tiles: Vec<Tile>,
    pub contracts: Vec<Commission>,
    /// Their development phase so far, in the official order. It could always be carried out.
    pub draft: Vec<Item>,
    /// The others' votes, while the speaker decides.
    pub seen: Vec<(Seat, Ballot)>,
    pub sealed: Vec<Sealed>,
}

/// The top of a deck is its end.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Decks {
    pub agendas: Vec<Agenda>,
    pub contracts: Vec<Contract>,
    pub fortunes: Vec<Fortune>,
}

pub type View<'a> = view::View<'a, Table, Hand>;
pub type Insider<'a> = view::Insider<'a, Table, Hand>;

impl Timega {
    pub(super) fn insider(&self, seat: Seat) -> Insider<'_> {
        Insider { empire: self.table.empire(seat), hand: &self.hands[seat.index()] }
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.log.events.push(Told { audience: Audience::Everyone, event });
    }

    pub(super) fn whisper(&mut self, seat: Seat, event: Event) {
        self.log.events.push(Told { audience: Audience::Only(seat), event });
    }

    /// Notes that something other than a plain rule has changed play.
    pub(super) fn credit(&mut self, source: impl Into<Source>) {
        match source.into() {
            Source::Rule(_) => {}
            source => self.log.effects.push(SmolStr::new_static(source.id())),
        }
    }

    pub(super) fn credit_all(&mut self, sources: impl IntoIterator<Item = Source>) {
        sources.into_iter().for_each(|source| self.credit(source));
    }

    /// Changes a hand, and keeps the counts on the table true.
    pub(super) fn change_hand<T>(&mut self, seat: Seat, change: impl FnOnce(&mut Hand) -> T) -> T {
        let (hand, player) = (&mut self.hands[seat.index()], &mut self.table[seat]);
        let result = change(hand);
        hand.tiles.sort();
        hand.contracts.sort_by_key(|card| card.contract);
        (player.tiles, player.contracts) = (size(&hand.tiles), size(&hand.contracts));
        result
    }

    pub(super) fn roll(&mut self, purpose: &str, count: usize) -> Vec<u8> {
        dice::roll(&mut self.chance, &mut self.log, purpose, count)
    }

    pub(super) fn shuffled<T>(&mut self, name: &str, mut things: Vec<T>) -> Vec<T> {
        self.log.draws.push(self.chance.shuffle(name, &mut things));
        things
    }

    /// In the order of their turns.
    pub(super) fn seats_in_order(&self) -> Vec<Seat> {
        self.table.order.clone()
    }

    pub(super) fn seat_of(&self, race: Race) -> Option<Seat> {
        self.table.leader_of(race).map(|it| it.seat)
    }
}
