//! Why something is not allowed, and which rule says so.

use super::amounts::{Influence, Sector};
use super::components::{Card, Leader, Space};
use super::race::Race;
use super::step::Phase;
use super::verb::Verb;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    OtherPhase { verb: Verb, now: Phase, due: Phase },
    OtherStep(Verb, Phase),

    RaceTaken(Race),
    PredictOther,
    PredictRound,
    FleetDial,
    StartSpace(Space),
    StartUnits,

    NoCeasefire,
    NoAlliances,
    AllianceTooLarge(u8),
    AllianceTooSmall,
    AlreadyAllied,
    BarredFromAllying(Race),
    NotAllied,
    GiftOutsideCeasefire,
    GiftAmount,
    GiftTooLate(Race),
    GiftAgain(Race),
    GiftToStranger(Race),

    BidRange { high: Influence, have: Influence },
    HandFull,
    NoInfluence,
    BarredFromBidding,
    AlreadyPassed,
    BidLimit,
    CardLimit,
    SpendLimit,
    RequestAmount,

    RecruitCount,
    LeaderAlive(Leader),
    LeaderTooDear(Leader),

    NoUnitsThere(Space),
    LeaveBombarded(Space, Sector),
    EnterBombarded(Space, Sector),
    DeployBombarded(Space, Sector),
    Demolished(Space),
    MoveToAlly(Space, Race),
    DeployToAlly(Space, Race),
    SameSpace,
    TooFar { to: Space, distance: u8, range: u8 },
    WayBlocked(Space),
    NowhereToGo(Space),
    UnitCount,
    UnitMix,
    OutsideZone(Sector, Sector),
    TooDear { space: Space, price: Influence },
    DeployCount,
    ShiftCount,
    DeployAfterMoving,
    MoveIsOver,

    FlipTime,
    FlipUpWithAlly(Space, Race),
    FlipCancelled,

    NoBattleThere(Space),
    NotOnSheet(Card),
    DialRange,
    LeaderDestroyed(Leader),
    LeaderElsewhere(Leader, Space),
    LeaderRequired,
    CardsNeedLeader,
    NoCardForSlot,
    Banned(Card),
    WrongIcon(Card),
    Declared,
    LossesMustCover,
    NoTraitor,

    WrongMoment(Card),
    NoUseNow(Card),
    NothingToPlay,
    NeedsShieldAndUnit(Space),
    SectorRange,
    NoDiscarding,
    DiscardCount(u8),
    CannotBetray,
}

impl Refusal {
    /// The rule's id in the reference that `/rules` searches.
    pub fn rule(self) -> &'static str {
        use Refusal::*;
        match self {
            OtherPhase { .. } | OtherStep(..) => "GEN-2",
            RaceTaken(_) => "GEN-1",
            PredictOther | PredictRound => "WIN-12",
            FleetDial => "SETUP-11",
            StartSpace(_) | StartUnits => "SETUP-16",
            NoCeasefire => "ALLY-1",
            NoAlliances => "FEW-1",
            AllianceTooLarge(2) => "FEW-6",
            AllianceTooLarge(_) | AllianceTooSmall => "ALLY-2",
            AlreadyAllied => "ALLY-3",
            NotAllied => "ALLY-6",
            BarredFromAllying(_) | BarredFromBidding => "CARD-4",
            GiftOutsideCeasefire => "DEAL-2",
            GiftAmount => "GEN-13",
            GiftTooLate(_) => "LAZAX-8",
            GiftAgain(_) | GiftToStranger(_) => "LAZAX-7",
            BidRange { .. } => "BID-6, BID-7",
            BidLimit | SpendLimit => "BID-7",
            RequestAmount => "LAZAX-7",
            HandFull | CardLimit => "BID-9",
            NoInfluence => "BID-8",
            AlreadyPassed => "BID-10",
            RecruitCount => "REC-3, REC-6",
            LeaderAlive(_) => "REC-2",
            LeaderTooDear(_) => "REC-8",
            NoUnitsThere(_) | SameSpace | UnitCount | UnitMix => "MOVE-3",
            LeaveBombarded(..) => "MOVE-8",
            EnterBombarded(..) => "MOVE-7",
            DeployBombarded(..) => "DEPLOY-5",
            Demolished(_) => "FEW-5",
            MoveToAlly(..) => "MOVE-10",
            DeployToAlly(..) => "DEPLOY-6",
            TooFar { .. } | NowhereToGo(_) => "MOVE-4",
            WayBlocked(_) => "MOVE-9",
            OutsideZone(..) => "SOL-2",
            TooDear { .. } | DeployCount => "DEPLOY-2, DEPLOY-3",
            ShiftCount => "HACAN-4",
            DeployAfterMoving | MoveIsOver => "MOVE-1",
            FlipTime => "XXCHA-6",
            FlipUpWithAlly(..) => "XXCHA-15",
            FlipCancelled => "CARD-21",
            NoBattleThere(_) => "BATTLE-1",
            NotOnSheet(_) => "XXCHA-2",
            DialRange => "BATTLE-7",
            LeaderDestroyed(_) => "BATTLE-8",
            LeaderElsewhere(..) => "BATTLE-31",
            LeaderRequired => "BATTLE-9",
            CardsNeedLeader => "BATTLE-34",
            NoCardForSlot | WrongIcon(_) => "BATTLE-14",
            Banned(_) => "XXCHA-3",
            Declared => "JOLNAR-4",
            LossesMustCover => "LAZAX-6",
            NoTraitor => "BATTLE-15",
            WrongMoment(_) | NoUseNow(_) | NothingToPlay | SectorRange => "HAND-2",
            NeedsShieldAndUnit(_) => "CARD-6",
            NoDiscarding => "HAND-3",
            DiscardCount(_) => "CARD-19",
            CannotBetray => "BETRAY-6",
        }
    }
}

pub type Verdict = Result<(), Refusal>;

pub fn require(allowed: bool, otherwise: Refusal) -> Verdict {
    if allowed { Ok(()) } else { Err(otherwise) }
}
