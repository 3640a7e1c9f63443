//! The systems, and the units and tokens in them.

use serde::{Deserialize, Serialize};

use super::components::TileInfo;
use super::prelude::*;
use crate::games::galaxy::wiring::tabled;

pub const RINGS: u8 = 3;
/// Where the Creuss home lies. It touches nothing.
pub const OFF_MAP: Position = Position(37);

/// Units that are alike in every way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Force {
    pub at: Position,
    pub seat: Seat,
    /// `None` in the space area.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub planet: Option<Planet>,
    pub unit: Unit,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub damaged: bool,
}

impl Force {
    pub fn in_space(seat: Seat, unit: Unit, at: Position) -> Force {
        Force { at, seat, planet: None, unit, damaged: false }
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

    /// A fighter that has landed is none.
    fn is_ship(self) -> bool {
        self.unit.is_ship() && self.planet.is_none()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct System {
    pub tile: Option<Tile>,
    /// Whose command tokens are here.
    pub tokens: Set<Seat>,
    /// Sorted, each with how many there are.
    pub forces: Vec<(Force, u8)>,
}

tabled!();

impl Table {
    pub fn anomaly(&self, at: Position) -> Option<Anomaly> {
        self.tile(at)?.anomaly
    }

    /// The home systems, of eliminated players too.
    pub fn homes(&self) -> Set<Position> {
        Seat::all(self.seat_count()).map(|seat| self.empire(seat).home()).collect()
    }

    pub fn forces_on(&self, planet: Planet) -> Vec<(Force, u8)> {
        let on_it = |at: Position| self[at].such(|force| force.planet == Some(planet));
        self.locate(planet).map_or_else(Vec::new, on_it)
    }

    pub fn design(&self, force: Force) -> Design {
        self.empire(force.seat).design(force.unit)
    }

    /// The systems with this wormhole: printed, by a token, or by the Creuss flagship.
    pub fn systems_with(&self, wormhole: Wormhole) -> Set<Position> {
        let is_printed = |tile: Tile| self.components[tile].wormhole == Some(wormhole);
        let mut systems = self.systems_where(|system| system.tile.is_some_and(is_printed));
        let tokens = self.wormholes.iter().filter(|(kind, _)| *kind == wormhole);
        tokens.for_each(|&(_, at)| systems.insert(at));
        if wormhole == Wormhole::Delta {
            let flagships = self.empires().filter_map(|empire| empire.flagship(Power::HilColish));
            flagships.for_each(|at| systems.insert(at));
        }
        systems
    }

    pub fn wormhole_systems(&self) -> Set<Position> {
        self.alpha_and_beta() | self.systems_with(Wormhole::Delta)
    }

    pub fn alpha_and_beta(&self) -> Set<Position> {
        self.systems_with(Wormhole::Alpha) | self.systems_with(Wormhole::Beta)
    }
}
