//! What only one race knows, and what nobody knows.

use serde::{Deserialize, Serialize};

use super::action::{Play, Prediction, Stance};
use super::components::{BetrayalCard, BombardmentCard, Card, InfluenceCard, Leader};
use super::race::Race;
use super::step::{Committed, Plan};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Secrets {
    /// Sorted, so that its order tells nothing.
    pub hand: Vec<Card>,
    /// During setup, all four that were dealt.
    pub traitors: Vec<Leader>,
    pub prediction: Option<Prediction>,
    pub betrayal: Option<BetrayalCard>,
    pub sealed: Sealed,
    pub seen: Seen,
}

/// Answers that are given, and wait to be revealed with the others'.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sealed {
    pub fleet_dial: Option<u8>,
    pub plan: Option<Plan>,
    pub cards: Option<Committed>,
    pub stance: Option<Stance>,
    pub play: Option<(Card, Play)>,
    pub betrays: bool,
}

/// Looks that still tell something.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    pub auction: Option<Card>,
    pub influence: Option<InfluenceCard>,
    pub bombardment: Option<BombardmentCard>,
    /// With the round of each. They are kept through the next round, for those whose DMs are
    /// closed.
    pub interrogations: Vec<(u8, Findings)>,
    /// Cards that were seen in a hand or going into one, and can't have left it since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub held: Vec<(Race, Card)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Findings {
    Cards(Race, Vec<Card>),
    Traitors(Race, Vec<Leader>),
}

/// The top card of each deck is its last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Decks {
    pub strategy: Vec<Card>,
    /// The cards to be auctioned, the present one first.
    pub row: Vec<Card>,
    pub unseen_discards: Vec<Card>,
    pub influence: Vec<InfluenceCard>,
    pub bombardment: Vec<BombardmentCard>,
    pub traitors: Vec<Leader>,
}

impl Seen {
    pub fn held_by(&self, race: Race) -> impl Iterator<Item = Card> + Clone {
        self.held.iter().filter(move |(holder, _)| *holder == race).map(|&(_, card)| card)
    }

    /// The race was seen to part with a copy of this card.
    pub fn note_spent(&mut self, race: Race, card: Card) {
        if let Some(place) = self.held.iter().position(|&held| held == (race, card)) {
            self.held.remove(place);
        }
    }

    pub fn forget_hand(&mut self, race: Race) {
        self.held.retain(|(holder, _)| *holder != race);
    }
}
