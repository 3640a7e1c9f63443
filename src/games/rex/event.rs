//! What happens in a game of Rex. Each event holds all that its text needs.

use serde::{Deserialize, Serialize};

use super::action::{Play, Prediction, Recruits};
use super::amounts::{Influence, Sector, Units};
use super::components::{
    BetrayalCard, BombardmentCard, Card, InfluenceCard, Leader, Placement, PowerKind, Space,
};
use super::race::{Race, Races};
use super::secrets::Findings;
use super::step::{Command, Committed, Declaration, Demand, Landing, March, Phase, Plan, Win};
use crate::engine::Seat;

/// Told to everyone, apart from [`Event::Secret`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Secret(Secret),

    /// Each seat's Bombardment card.
    FirstPlayer {
        draws: Vec<u8>,
        first: Seat,
    },
    RaceChosen {
        seat: Seat,
        race: Race,
    },
    Predicted(Race),
    TraitorsKept,
    FleetPlaced {
        dials: Vec<(Race, u8)>,
        sector: Sector,
    },
    UnitsPlaced {
        race: Race,
        landing: Landing,
    },
    PhaseBegan {
        round: u8,
        phase: Phase,
    },

    InfluencePlaced {
        placed: Vec<Placement>,
        bombarded: Vec<Space>,
    },
    Offensive(Vec<Space>),
    OffensiveTooEarly,
    SecondOffensive,
    SecondCeasefire,
    /// What a Hidden Cache has added.
    Doubled(Placement),
    Struck {
        space: Space,
        units: Vec<(Race, Units)>,
        influence: Influence,
        by: Strike,
    },
    Sheltered {
        race: Race,
        space: Space,
        patron: Option<Race>,
    },

    CeasefireBegan,
    Proposed {
        by: Race,
        members: Races,
    },
    ProposalAccepted {
        race: Race,
        by: Race,
    },
    ProposalDeclined {
        race: Race,
        by: Race,
    },
    Allied(Races),
    LeftAlliance {
        race: Race,
        former: Races,
    },
    Gave {
        from: Race,
        to: Race,
        amount: Influence,
        as_ally_advantage: bool,
    },
    CeasefireEnded(Vec<Races>),

    CardsLaidOut(u8),
    AuctionOpened {
        number: u8,
        opener: Race,
    },
    CardSeen(Race),
    Bid {
        race: Race,
        amount: Influence,
    },
    Passed {
        race: Race,
        forced: Option<Hindrance>,
    },
    Bought {
        buyer: Race,
        number: u8,
        payment: Payment,
    },
    BonusCard(Race),
    Unsold(u8),
    DiscardedUnseen {
        race: Race,
        count: u8,
    },
    DiscardsShuffled,

    Recruited {
        race: Race,
        recruits: Recruits,
        cost: Influence,
    },

    Moved {
        race: Race,
        march: March,
        enemies: Vec<(Race, u8)>,
        how: Passage,
    },
    Deployed {
        race: Race,
        landing: Landing,
        enemies: Vec<(Race, u8)>,
        payment: Payment,
    },
    Skipped {
        race: Race,
        what: Skip,
    },
    ShiftRefused {
        owner: Race,
        asker: Race,
    },
    FreeUnit(Race),

    Flipped {
        race: Race,
        down: Vec<Space>,
        up: Vec<Space>,
    },
    BattleBegan {
        space: Space,
        sides: [Report; 2],
    },
    Banned {
        command: Command<Card>,
        for_ally: bool,
    },
    Demanded {
        command: Command<Demand>,
        for_ally: bool,
    },
    Declared {
        race: Race,
        declaration: Declaration,
    },
    PlansRevealed([(Race, Plan); 2]),
    CardsRevealed([(Race, Committed); 2]),
    Traitor {
        leader: Leader,
        revealed_by: Race,
    },
    Retreated {
        race: Race,
        card: Card,
        units: Units,
    },
    AttackStopped {
        attack: Card,
        defense: Card,
    },
    LeaderKilled {
        leader: Leader,
        by: Race,
        card: Card,
        bounty: Influence,
    },
    BattleEnded {
        space: Space,
        winner: Option<Race>,
        how: Decided,
    },
    Lost {
        race: Race,
        units: Units,
        as_winner: bool,
    },
    Discarded {
        race: Race,
        cards: Vec<Card>,
    },
    Kept {
        race: Race,
        cards: Vec<Card>,
    },

    Collected {
        race: Race,
        space: Space,
        amount: Influence,
    },
    Support(Vec<(Race, Influence)>),

    FleetMoved {
        sectors: u8,
        to: Sector,
        by_card: bool,
    },
    FirstPlayerPassed(Race),

    Played {
        race: Race,
        card: Card,
        play: Play,
    },
    Cancelled {
        race: Race,
        card: Card,
        owner: Race,
        power: PowerKind,
    },

    VictoryAtHand(Win),
    Betrayed {
        race: Race,
        card: BetrayalCard,
    },
    PredictionRevealed {
        race: Race,
        prediction: Prediction,
    },
    /// The Traitor cards that each race still holds as the game ends.
    TraitorsRevealed(Vec<(Race, Vec<Leader>)>),
    Won(Win),
}

/// Told to one race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Secret {
    YouAre(Race),
    Predicted(Prediction),
    TraitorsDealt(Vec<Leader>),
    TraitorKept(Leader),
    TraitorsHeld(Vec<Leader>),
    CardGained(Card),
    BetrayalDealt(BetrayalCard),
    AuctionCard {
        number: u8,
        card: Card,
    },
    InfluenceCard(InfluenceCard),
    BombardmentCard(BombardmentCard),
    Findings(Findings),
    /// Another card came first, so this one stays in the hand.
    Forestalled(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Payment {
    pub amount: Influence,
    /// `None` is the pool.
    pub to: Option<Race>,
}

/// What destroyed the things in a space.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Strike {
    Offensive,
    /// With the race that lost only half, if any.
    Bombardment(Option<Race>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Passage {
    March,
    Relocation,
    Shift(Influence),
}

/// A chance that a race let go by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Skip {
    Recruitment,
    Movement,
    Deployment,
    Relocation,
    FreeUnit,
    Flip,
    Ban,
    Question,
}

/// Why a race is passed over in an auction.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Hindrance {
    Barred,
    FullHand,
    Influence,
}

/// What a combatant must disclose (BATTLE-6).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub race: Race,
    pub units: Units,
    pub cards: u8,
    pub leaders: Vec<Leader>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decided {
    /// The winner's total, then the loser's.
    Strength(u8, u8),
    Traitor,
    Retreat,
}
