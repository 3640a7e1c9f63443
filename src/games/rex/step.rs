//! Where a game stands: a stack of steps, each with just the public data that it needs.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::amounts::{Influence, Units};
use super::components::{BetrayalCard, Card, CardIcon, Leader, Placement, PowerKind, Space};
use super::race::{Race, Races};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    Setup,
    Influence,
    Bidding,
    Recruitment,
    Maneuvering,
    Battle,
    Collection,
    Bombardment,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// Never reused, so it tells one question from the next.
    pub serial: u32,
    pub step: Step,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    ChooseRace,
    Predict(Race),
    DealTraitors,
    KeepTraitors {
        waiting: Races,
    },
    FleetDials {
        waiting: Races,
    },
    Equip,
    PlaceUnits {
        race: Race,
        left: u8,
    },

    Begin(Phase),
    /// The phase's own work, once all can see that it has begun.
    Open(Phase),

    DrawInfluence,
    Relocate {
        race: Race,
        from: Space,
        units: Units,
    },
    Ceasefire(Ceasefire),

    LayOutCards,
    NextAuction {
        last_opener: Option<Race>,
        number: u8,
    },
    Auction(Auction),

    Recruit(Race),

    /// `slowed` once an Informant has cancelled the longer range.
    Movement {
        race: Race,
        slowed: bool,
    },
    Deployment(DeploymentStep),
    /// The owner of an Ally Advantage card is asked to allow its use (ALLY-9).
    Consent {
        owner: Race,
        asker: DeploymentStep,
        shift: March,
    },
    FreeUnit(Race),

    /// `only_up` once an Informant has cancelled turning facedown.
    Flip {
        race: Race,
        only_up: bool,
    },
    Battles,
    Battle(Battle),
    Losses {
        race: Race,
        space: Space,
        dial: u8,
    },
    KeepCards {
        race: Race,
        cards: Vec<Card>,
    },
    DiscardDown(Race),

    MoveFleet,
    EndRound,
    Betrayal(Betrayal),

    Use {
        intent: Intent,
        stage: UseStage,
    },
    /// A window that is yet to be opened, if anyone could play into it.
    Occasion(Timing),
    Window(Window),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ceasefire {
    pub done: Races,
    pub proposals: Vec<Proposal>,
    pub changes: u32,
    /// Who has proposed what in these talks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tried: Vec<(Race, Races)>,
}

/// An offer of a whole new alliance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub by: Race,
    pub members: Races,
    pub accepted: Races,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Auction {
    /// Its place in the row, from 1.
    pub number: u8,
    pub turn: Race,
    pub high: Option<(Race, Influence)>,
    pub passed: Races,
    pub have_bid: Races,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeploymentStep {
    pub race: Race,
    /// Something was deployed or announced, so the Movement Step is well and truly over.
    pub begun: bool,
    /// An Informant has cancelled the race's own way of deploying (CARD-17, CARD-24).
    pub plain: bool,
    /// The shift was cancelled or refused.
    pub no_shift: bool,
}

impl DeploymentStep {
    /// As it begins.
    pub fn of(race: Race) -> DeploymentStep {
        DeploymentStep { race, begun: false, plain: false, no_shift: false }
    }
}

/// Units that go from one space to another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct March {
    pub from: Space,
    pub to: Space,
    pub units: Units,
}

/// Units that come from the reserve.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landing {
    pub space: Space,
    pub units: Units,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    pub space: Space,
    /// In order of play, so the first wins ties.
    pub races: [Race; 2],
    pub stage: Stage,
    pub ban: Option<Command<Card>>,
    pub declared: Option<Command<Declaration>>,
    /// Both plans, once they are revealed.
    pub plans: Option<[Plan; 2]>,
    pub cards: Option<[Committed; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Ban,
    Question,
    Declare(Command<Demand>),
    Plan { waiting: Races },
    Cards { waiting: Races },
    Traitors { waiting: Races },
}

/// A start-of-battle command, given `by` a combatant or an ally `against` the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command<T> {
    pub by: Race,
    pub against: Race,
    pub what: T,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Demand {
    Leader,
    Attack,
    Defense,
    Dial,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Declaration {
    Leader(Option<Leader>),
    Card(CardIcon, Option<Card>),
    Dial(u8),
}

/// The first secret step of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub dial: u8,
    pub leader: Option<Leader>,
    pub slot: Slot,
}

/// Which kinds of card a plan promises (BATTLE-10).
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Slot {
    None,
    Attack,
    Defense,
    Both,
}

impl Slot {
    pub fn of(cards: Committed) -> Slot {
        match (cards.attack, cards.defense) {
            (None, None) => Slot::None,
            (Some(_), None) => Slot::Attack,
            (None, Some(_)) => Slot::Defense,
            (Some(_), Some(_)) => Slot::Both,
        }
    }

    pub fn holds(self, icon: CardIcon) -> bool {
        matches!(
            (self, icon),
            (Slot::Both, _) | (Slot::Attack, CardIcon::Attack) | (Slot::Defense, CardIcon::Defense)
        )
    }
}

/// The second secret step of a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Committed {
    pub attack: Option<Card>,
    pub defense: Option<Card>,
}

impl Committed {
    pub fn iter(self) -> impl Iterator<Item = Card> {
        self.attack.into_iter().chain(self.defense)
    }
}

/// The use of a race advantage, which an Informant may cancel before it takes effect (AMB-60).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    FleetSight,
    AuctionSight,
    InfluenceSight,
    Purchase { buyer: Race, number: u8, price: Influence },
    BonusCard(Race),
    LargeHand,
    Offensive,
    LongMarch(March),
    Entrench { sectors: u8 },
    FreeDeployment(DeploymentStep, Landing),
    HalfPrice(DeploymentStep, Landing),
    DeploymentFee { payer: Race, landing: Landing, price: Influence },
    Shift(DeploymentStep, March),
    FreeUnit,
    Ban(Command<Card>),
    Question(Command<Demand>),
    Flip { down: Vec<Space>, up: Vec<Space> },
}

impl Intent {
    pub fn power(&self) -> PowerKind {
        match self {
            Intent::FleetSight => PowerKind::FleetSight,
            Intent::AuctionSight => PowerKind::AuctionSight,
            Intent::InfluenceSight => PowerKind::InfluenceSight,
            Intent::Purchase { .. } => PowerKind::AuctionIncome,
            Intent::BonusCard(_) => PowerKind::BonusCard,
            Intent::LargeHand => PowerKind::LargeHand,
            Intent::Offensive => PowerKind::Shelter,
            Intent::LongMarch(_) => PowerKind::LongMarch,
            Intent::Entrench { .. } => PowerKind::Entrenched,
            Intent::FreeDeployment(..) => PowerKind::FreeDeployment,
            Intent::HalfPrice(..) => PowerKind::HalfPrice,
            Intent::DeploymentFee { .. } => PowerKind::DeploymentIncome,
            Intent::Shift(..) => PowerKind::Shift,
            Intent::FreeUnit => PowerKind::FreeUnit,
            Intent::Ban(_) => PowerKind::Ban,
            Intent::Question(_) => PowerKind::Question,
            Intent::Flip { .. } => PowerKind::Facedown,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UseStage {
    Due,
    Announced(Race),
    Cancelled(Race),
}

/// A moment at which cards can be played by those whose turn it isn't.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    Advantage { owner: Race, power: PowerKind },
    InfluenceStart,
    CeasefireDrawn,
    InfluencePlaced(Vec<Placement>),
    BiddingStart,
    BattleStart,
    BombardmentStart,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Window {
    pub timing: Timing,
    pub waiting: Races,
    /// A card was played, so everyone gets another chance.
    pub reopen: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Betrayal {
    pub win: Win,
    pub waiting: Races,
    /// The cards revealed so far. The last is the highest.
    pub revealed: Vec<(Race, BetrayalCard)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    pub winners: Races,
    pub ending: Ending,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    Strongholds,
    AlliedStrongholds,
    Sol,
    Hacan,
    MostStrongholds,
    Prediction,
    Betrayal,
}
