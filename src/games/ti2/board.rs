//! The systems, and the units in them.

use serde::{Deserialize, Serialize};

use super::components::TileInfo;
use super::prelude::*;
use crate::games::galaxy::wiring::tabled;

pub const RINGS: u8 = 3;

/// What a ship has aboard. Fighters belong to their system, and not to a ship.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hold {
    pub troops: u8,
    pub pds: u8,
}

impl Hold {
    pub const EMPTY: Hold = Hold { troops: 0, pds: 0 };

    pub fn is_empty(&self) -> bool {
        *self == Hold::EMPTY
    }

    pub fn len(self) -> u8 {
        self.troops.saturating_add(self.pds)
    }

    pub fn plus(self, other: Hold) -> Hold {
        Hold {
            troops: self.troops.saturating_add(other.troops),
            pds: self.pds.saturating_add(other.pds),
        }
    }

    pub fn minus(self, other: Hold) -> Hold {
        Hold {
            troops: self.troops.saturating_sub(other.troops),
            pds: self.pds.saturating_sub(other.pds),
        }
    }
}

/// Units that are alike in every way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Force {
    pub at: Position,
    pub seat: Seat,
    /// `None` in space.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub planet: Option<Planet>,
    pub unit: Unit,
    #[serde(default, skip_serializing_if = "Hold::is_empty")]
    pub hold: Hold,
}

impl Force {
    pub fn in_space(seat: Seat, unit: Unit, at: Position) -> Force {
        Force { at, seat, planet: None, unit, hold: Hold::EMPTY }
    }
}

impl Stationed for Force {
    type Unit = Unit;

    fn at(self) -> Position {
        self.at
    }

    fn seat(self) -> Seat {
        self.seat
    }

    fn unit(self) -> Unit {
        self.unit
    }

    /// Only ships are ever in space. A fighter that has landed is none.
    fn is_ship(self) -> bool {
        self.planet.is_none()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct System {
    pub tile: Option<Tile>,
    /// Sorted, each with how many there are.
    pub forces: Vec<(Force, u8)>,
}

tabled!();

impl Table {
    pub fn hazard(&self, at: Position) -> Option<Hazard> {
        self.tile(at)?.hazard
    }

    /// The systems in which a ship can stop.
    pub fn harbours(&self) -> Set<Position> {
        self.galaxy().such(|at| self.hazard(at).is_none())
    }

    /// The systems that share an edge with any of these. A wormhole makes none adjacent.
    pub fn beside(&self, systems: Set<Position>) -> Set<Position> {
        systems.iter().fold(Set::EMPTY, |all, at| all | at.touching()) & self.galaxy()
    }

    /// The planets of this game that nobody controls.
    pub fn neutral(&self) -> Set<Planet> {
        self.planets_in(self.galaxy()) - self.controlled()
    }

    /// Where a planet of this game is.
    pub fn site(&self, planet: Planet) -> Position {
        self.locate(planet).unwrap_or(Position::CENTRE)
    }

    /// The home systems, of eliminated players too.
    pub fn homes(&self) -> Set<Position> {
        self.players.iter().map(|player| player.home).collect()
    }

    pub fn forces_on(&self, planet: Planet) -> Vec<(Force, u8)> {
        self[self.site(planet)].such(|force| force.planet == Some(planet))
    }

    /// The systems with this wormhole, printed or found.
    pub fn systems_with(&self, wormhole: Wormhole) -> Set<Position> {
        let is_printed = |tile: Tile| self.components[tile].wormhole == Some(wormhole);
        let domain = match wormhole {
            Wormhole::Alpha => Domain::AlphaWormhole,
            Wormhole::Beta => Domain::BetaWormhole,
        };
        let found = self.found.iter().filter(|(_, counter)| counter.domain == domain);
        let printed = self.systems_where(|system| system.tile.is_some_and(is_printed));
        found.fold(printed, |all, &(planet, _)| all.with(self.site(planet)))
    }

    /// Where a ship gets to with one move, by position.
    pub fn links(&self) -> Vec<Set<Position>> {
        let (galaxy, is_open) = (self.galaxy(), !self.enforces(Agenda::ClosingTheWormholes));
        let networks = [Wormhole::Alpha, Wormhole::Beta].map(|kind| self.systems_with(kind));
        let around = |at: Position| {
            let joined = networks.iter().filter(|network| is_open && network.contains(at));
            joined.fold(at.touching() & galaxy, |all, &network| all | network).without(at)
        };
        Position::within(RINGS).iter().map(around).collect()
    }

    /// The counter that lies face up on a planet.
    pub fn counter(&self, planet: Planet) -> Option<Counter> {
        self.found.iter().find(|(of, _)| *of == planet).map(|(_, counter)| *counter)
    }
}
