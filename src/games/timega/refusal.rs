//! Why a verb or a value is not allowed.

use crate::games::set::ids;

ids! {
    Refusal {
        OutOfRange, NoMoreOfThat, TooFew, TooMany,
        RaceTaken, RingNotFull, HazardByHome, PlanetTileDue,
        DevelopmentOnly, Submitted, Revised, NothingToRevise, EmptyDraft, VotesOnly, CannotAdvance, AlreadyOwned, Prerequisites,
        ResearchLimit, NoResearch, RedBarred, RedOnly, NoGoods, NoSlot, OneTierFour,
        CannotAfford, NoInfluence, NoPlastic, NotUnlocked, FlagshipAtHome, NoYard, Blockaded,
        ProductionLimit, NoDocks, DockTaken, NotYours, FleetSupply, NoCapacity, AlreadyNamed,
        NoCouncil, NoVoice, SpeakerVotesLast,
        NotYourTurn, NoCounters, Activated, NothingToDo, Impassable, Locked, Pinned, OutOfReach,
        WormholeMoves, NotOnTheWay, NothingToUse,
        Peace, TooFewTroops, Unsustainable, NoNeed, InOrder, OverBudget, OnePlayer,
        NoContract, NoResale, NoTrade, InBattle, BetweenActions, NoFortunes, NoOffer,
    }
}

pub type Check = Result<(), Refusal>;
