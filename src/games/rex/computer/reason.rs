//! Why the computer does what it does, which a hint puts in words.

use strum::IntoStaticStr;

use crate::games::rex::amounts::Influence;
use crate::games::rex::components::{Card, Space};
use crate::games::rex::race::{Race, Races};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    SuitsTable,
    LikelyWinner,
    StrongestTraitor,
    Unforeseeable,

    BetterTogether(Races),
    BetterAsYouAre,
    BetterAlone,
    HelpAlly,
    WinAlone,

    CardWorth(Influence),
    TooDear(Influence),
    AllyLeads,

    Free,
    NeedUnits,
    NeedLeader,
    SaveInfluence,
    CannotPay,

    Win(Space),
    Stop(Races),
    Take(Space),
    Attack(Space),
    Hold(Space),
    Collect(Space),
    Flee(Space),
    Muster,
    StayPut,

    Hide(Space),
    Emerge(Space),
    KeepFacing,
    MostAtStake(Space),
    /// With the chance to win, in percent.
    Odds(u8),
    LongShot(u8),
    Hopeless,
    Retreat,
    OpenGuard(Card),
    NoGuardAgainst(Card),
    LearnToAnswer,
    LearnDial,
    LikeliestCards,
    Traitor,
    FewestLosses,
    KeepCards,

    Hinder(Race),
    HurtsThemMore,
    CardPays,
    LeastUseful,
    NothingToPlay,
}
