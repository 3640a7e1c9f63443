//! Where a game stands: a stack of steps, of which only polls and chores wait for people.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use super::prelude::*;
use super::underway::Delay;
use crate::games::galaxy::stack;

pub type Frame = stack::Frame<Step>;
pub type Poll = stack::Poll<Ask>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Do(Seat, Deed, Source),
    Flow(Flow),
    Poll(Poll),
    /// Questions that don't depend on each other. Each is carried out as soon as it is answered.
    Chores(Vec<(Seat, Ask)>),
}

/// The parts of the rules' procedures, each worked out when it comes up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flow {
    DealTiles,
    /// The next tile, counted along the snake.
    NextTile(u8),
    Muster,
    Round,
    /// Asks for whatever is beyond a limit to be given up, until nothing is.
    Limits,
    /// The same for the active player alone. What was dragged along fights before it needs room.
    Arrival,

    OpenDrafts,
    ShowVotes,
    Reveal,
    /// The next motion, or else what follows the votes.
    Session,
    Crown,
    /// Reveals this many agendas. A decree is resolved next, by the speaker alone.
    Agendas {
        count: u8,
        is_decree: bool,
    },
    Refresh,
    Preparations,
    DevelopmentEnd,

    ActionPhase,
    NextTurn,
    /// The battles that aren't delayed. If it is forced, none in the active system is.
    Engage {
        is_forced: bool,
    },
    /// What a landing may follow.
    Landing,

    BattlePhase,
    NextBattle,
    Battle(Delay),
    Volley(Fire),
    Casualties,
    /// Hits that are no part of a volley.
    Strike(Side, Hits),
    CombatRound,
    Repairs,
    /// Between the first two rounds.
    Boarding,
    Aftermath,
    BattleEnd,
    BattlesEnd,
    RoundEnd,
}

/// A question for one player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ask {
    Race,
    Tile,
    /// The speaker's, for each motion.
    Intent,
    /// The draft of the development phase.
    Develop,
    /// A draft to which only votes can be added: the speaker's, or one after a New Constitution.
    Vote,
    Turn,
    /// The rest of a tactical action that the Naalu could have fled from.
    Move(Position),
    Land(Position),
    Hits(Hits),
    /// What to give up in a system that is over its limits.
    Trim(Position),
    Choose(Errand),
}

/// What a menu is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Errand {
    StartingTechs,
    Dismiss(Colour),
    // The speaker's.
    Verdict,
    RepealTarget,
    RevoteTarget,
    Precedence,
    Successor(Set<Seat>),
    Grantee(Set<Seat>),
    // What agendas ask.
    Grant,
    FreeTech,
    Withhold,
    StrikeLaw,
    Biohazard,
    Subsidy,
    Disarm(Unit),
    // At the end of the development phase, and before the first turn.
    Spread,
    Larva,
    Portal,
    Mercenary,
    Tunnel,
    Quarry,
    Focus,
    // In a turn.
    BlueTech,
    Flee(Position),
    Drag,
    /// Which ship the Yssaril drag from the first system to the second.
    Surrender(Position, Position),
    // In and after a battle.
    Schedule,
    Frenzy,
    Overclock,
    Board,
    /// Enemy ships of up to this cost.
    Seize(u8),
    Salvage,
    Assimilate(Seat),
    Rebuild,
    // At the end of the round.
    /// With the moves that are left.
    Scout(u8),
    Privateer,
}

impl Step {
    pub fn chores(asks: impl IntoIterator<Item = (Seat, Ask)>) -> Step {
        Step::Chores(asks.into_iter().collect())
    }

    pub fn errands(errands: impl IntoIterator<Item = (Seat, Errand)>) -> Step {
        Step::chores(errands.into_iter().map(|(seat, errand)| (seat, Ask::Choose(errand))))
    }
}

impl From<Flow> for Step {
    fn from(flow: Flow) -> Step {
        Step::Flow(flow)
    }
}

impl Ask {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn of(self, seat: Seat) -> Step {
        Step::chores([(seat, self)])
    }
}

impl Errand {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn of(self, seat: Seat) -> Step {
        Ask::Choose(self).of(seat)
    }
}
