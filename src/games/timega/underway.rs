//! What is going on: a turn, a battle, the council's business, an offer.

use serde::{Deserialize, Serialize};

use super::prelude::*;
use crate::games::set::ids;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: Seat,
    /// The system that they have activated.
    pub at: Option<Position>,
    /// The ships that they have moved there.
    pub legs: Vec<Leg>,
}

/// Like ships that take one route.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leg {
    pub ship: Force,
    pub count: u8,
    /// From the start to the goal.
    pub path: Vec<Position>,
    /// The movement points that are left at the goal.
    pub spare: u8,
}

impl Leg {
    pub fn visits(&self) -> Set<Position> {
        self.path.iter().copied().collect()
    }

    /// Without the start and the goal.
    pub fn crosses(&self) -> Set<Position> {
        self.path.iter().copied().skip(1).take(self.path.len().saturating_sub(2)).collect()
    }
}

/// All that moves to one system.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sortie {
    pub to: Position,
    pub legs: Vec<Leg>,
    /// From where it is.
    pub cargo: Vec<Force>,
}

impl Sortie {
    pub fn forces(&self) -> impl Iterator<Item = (Force, u8)> + Clone {
        let ships = self.legs.iter().map(|leg| (leg.ship, leg.count));
        ships.chain(self.cargo.iter().map(|&force| (force, 1)))
    }

    pub fn muster(&self) -> Muster {
        self.forces().map(|(force, count)| (force.unit, count)).collect()
    }
}

/// A battle that is to be fought.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delay {
    pub at: Position,
    /// The attacker comes first.
    pub sides: [Side; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    pub at: Position,
    /// From 1. It is 0 before the first combat round.
    pub round: u8,
    /// The attacker comes first.
    pub parties: [Party; 2],
}

impl Battle {
    pub fn sides(&self) -> [Side; 2] {
        [self.parties[0].side, self.parties[1].side]
    }

    pub fn party(&self, side: Side) -> Option<&Party> {
        self.parties.iter().find(|party| party.side == side)
    }

    pub fn party_mut(&mut self, side: Side) -> Option<&mut Party> {
        self.parties.iter_mut().find(|party| party.side == side)
    }

    pub fn opponent(&self, side: Side) -> &Party {
        &self.parties[usize::from(self.parties[0].side == side)]
    }
}

/// What a battle remembers of one side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    pub side: Side,
    /// How many ships it began with.
    pub ships: u8,
    pub is_first_meeting: bool,
    /// Striker Fleets: the bonus of each cruiser and destroyer that has one, the greatest first.
    pub momentum: Vec<(Unit, u8)>,
    /// The Sardakk have exhausted a dock for it.
    pub is_frenzied: bool,
    /// The technology that the J.N.S. Hylarim doubles.
    pub doubled: Option<Tech>,
    /// The destroyers that Transfabrication has made of dreadnoughts.
    pub remnants: u8,
    pub has_fired_kraken: bool,
    pub lost: Vec<Unit>,
    /// The casualties that it has chosen, until both sides have.
    pub due: Vec<Loss>,
}

ids! { Fire { Barrage, PreCombat, Combat, Troops } }

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Die {
    pub unit: Unit,
    /// With all modifiers worked in: from 1, which always hits, to 11, which never does.
    pub hits_on: u8,
    pub face: u8,
}

impl Die {
    pub fn is_hit(self) -> bool {
        self.face >= self.hits_on
    }
}

ids! {
    /// What hits can be taken on.
    Aim { AnyShip, Fighters, CapitalShip }
}

/// Hits that one side must take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hits {
    pub at: Position,
    pub aim: Aim,
    pub count: u8,
    /// Those of them that damage can't absorb.
    pub piercing: u8,
    pub by: Side,
    pub source: Source,
}

/// What one hit does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    Damage(Force),
    Destroy(Force),
}

impl Loss {
    pub fn force(self) -> Force {
        let (Loss::Damage(force) | Loss::Destroy(force)) = self;
        force
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Council {
    /// Once it has convened, it does so every round.
    pub is_open: bool,
    /// Under deliberation, in the order in which they are resolved.
    pub motions: Vec<Motion>,
    /// In play.
    pub laws: Vec<(Agenda, Verdict)>,
    pub discards: Set<Agenda>,
    /// What has been cast on the motions, once it is revealed.
    pub ballots: Vec<(Seat, Ballot)>,
    /// Who voted for a New Constitution, from when it passes until the second ballot is cast.
    pub reformers: Option<Set<Seat>>,
    /// Who becomes the speaker whatever the votes, and who can't.
    pub elected: Option<Seat>,
    pub ousted: Option<Seat>,
    /// The planets that aren't refreshed in this development phase.
    pub withheld: Set<Planet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    pub agenda: Agenda,
    /// The speaker's, which the Envoy's votes follow.
    pub intent: Option<Verdict>,
    /// Of a Repeal.
    pub target: Option<Agenda>,
    /// Only the speaker votes on it.
    pub is_decree: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ballot {
    pub agenda: Agenda,
    pub verdict: Verdict,
    pub votes: u8,
}

/// An offer of one fortune card for another. The first party made it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swap {
    pub id: u32,
    pub parties: [Seat; 2],
    /// What each of them gives.
    pub cards: [Fortune; 2],
}

/// A trade contract in a hand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Commission {
    pub contract: Contract,
    pub clauses: Set<Clause>,
}
