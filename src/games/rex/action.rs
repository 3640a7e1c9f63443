//! What a player can do, as a finished form yields it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::amounts::{Influence, Units};
use super::components::{Card, Leader, Space};
use super::race::{Race, Races};
use super::step::{Committed, Declaration, Demand, Landing, March, Plan};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    ChooseRace(Race),
    Predict(Prediction),
    KeepTraitor(Leader),
    DialFleet(u8),
    /// An alliance of exactly these members.
    Propose(Races),
    /// The proposal made by this race.
    Join(Race),
    Decline(Race),
    Leave,
    Give {
        to: Race,
        amount: Influence,
    },
    Done,
    Bid(Influence),
    Recruit(Recruits),
    Move(March),
    Deploy(Landing),
    Shift(March),
    Flip {
        down: Vec<Space>,
        up: Vec<Space>,
    },
    ChooseBattle(Space),
    Ban(Card),
    Demand(Demand),
    Declare(Declaration),
    /// An ally who may only reveal a traitor has no plan.
    Plan {
        plan: Option<Plan>,
        cards: Option<Committed>,
        stance: Stance,
    },
    Commit(Committed),
    Lose(Units),
    Discard(Vec<Card>),
    Play(Card, Play),
    /// Reveals a Traitor card or a Betrayal card.
    Betray,
    /// Yes, to a question that asks no more.
    Accept,
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prediction {
    pub race: Race,
    pub round: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recruits {
    pub units: Units,
    pub leader: Option<Leader>,
}

/// How to treat a traitor. Everyone says so, holder or not, so that no pause gives one away.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stance {
    Always,
    IfLosing,
    Never,
    Ask,
}

/// What a Strategy card is played to do, outside the cards of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    Cancel,
    Deploy(Landing),
    Recruit(Recruits),
    Mobilize,
    BarFromBidding(Race),
    BarFromAllying(Race),
    GainTraitor,
    Offensive,
    DestroyShield(Space),
    SetFleet(u8),
    Double(Space),
    Interrogate(Race, Dossier),
}

/// What an interrogation looks at.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Dossier {
    Cards,
    Traitors,
}
