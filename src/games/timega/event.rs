//! What happens in a game. Those under "secrets" are told to one seat alone.

use serde::{Deserialize, Serialize};

use super::prelude::*;
use super::underway::{Delay, Motion};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    PhaseBegan {
        round: u8,
        phase: Phase,
    },
    Did(Side, Deed, Source),
    /// A capture from another player.
    Conquered {
        seat: Seat,
        planet: Planet,
        from: Seat,
    },
    /// The speaker, and the order of the turns.
    Initiative(Seat, Vec<Seat>),
    /// Whoever owes a tile with planets and has none shows the rest.
    ShowedTiles(Seat, Vec<Tile>),
    /// The map is complete, and the starting units are on it.
    GalaxyMade,
    /// Sealed answers or drafts are carried out.
    Unsealed,
    /// The player takes a finished draft back.
    Reopened(Seat),

    CouncilOpened,
    AgendaRevealed(Motion),
    /// It has nothing to act on.
    AgendaVoid(Agenda),
    Voted(Agenda, Vec<(Seat, Ballot)>),
    Resolved(Agenda, Verdict),
    Expired(Agenda),

    TurnBegan(Seat),
    TurnEnded {
        has_changed_map: bool,
    },
    Delayed(Delay),
    /// With the attacker's and the defender's ships.
    BattleBegan(Delay, [Vec<(Unit, u8)>; 2]),
    /// `round` is 0 before the combat rounds. `hits` are those that count.
    Rolled {
        side: Side,
        fire: Fire,
        round: u8,
        dice: Vec<Die>,
        hits: u8,
    },
    /// With the winner, and what it has left.
    BattleEnded(Position, Option<(Side, Vec<(Unit, u8)>)>),
    /// Dice that are no combat dice.
    Threw {
        seat: Seat,
        source: Source,
        faces: Vec<u8>,
    },
    Redeemed(Seat, Contract, Fortune),
    /// A contract that was lent for the round goes back to the Hacan.
    Returned(Seat),
    Won(Seat),

    // Secrets.
    GotTiles(Vec<Tile>),
    GotContract(Commission),
    SawVotes(Vec<(Seat, Ballot)>),
    /// A sealed answer is no longer legal, and is asked for again.
    HandedBack(Verb),
}

impl Event {
    /// Whether it shows anyone something that was hidden from them.
    pub fn reveals(&self) -> bool {
        use Event::*;
        matches!(
            self,
            Did(_, Deed::Lead(_) | Deed::Lay(..), _)
                | Redeemed(..)
                | Returned(_)
                | ShowedTiles(..)
                | GalaxyMade
                | Unsealed
                | AgendaRevealed(_)
                | AgendaVoid(_)
                | Rolled { .. }
                | Threw { .. }
                | GotTiles(_)
                | GotContract(_)
                | SawVotes(_)
        )
    }
}
