//! The systems, and the units in them.

use serde::{Deserialize, Serialize};

use super::components::TileInfo;
use super::prelude::*;
use crate::games::galaxy::wiring::tabled;
use crate::games::set::Member;

pub const RINGS: u8 = 4;
/// The two systems off the map follow the fourth ring. They touch nothing.
pub const NEXUS: Position = Position(61);
pub const CREUSS: Position = Position(62);
pub const PLACES: u8 = 63;

/// Whose a unit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Player(Seat),
    Guards,
}

impl Side {
    /// The number after the last seat's.
    const GUARDS: u8 = 7;

    pub fn seat(self) -> Option<Seat> {
        match self {
            Side::Player(seat) => Some(seat),
            Side::Guards => None,
        }
    }
}

impl From<Seat> for Side {
    fn from(seat: Seat) -> Side {
        Side::Player(seat)
    }
}

impl Member for Side {
    fn number(self) -> u8 {
        self.seat().map_or(Side::GUARDS, |seat| seat.0)
    }

    fn numbered(number: u8) -> Option<Side> {
        Some(if number == Side::GUARDS { Side::Guards } else { Seat(number).into() })
    }
}

/// Units that are alike in every way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Force {
    pub at: Position,
    pub side: Side,
    pub unit: Unit,
    /// Of a space dock, unless it is the Saar's. All other units stay in space.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub planet: Option<Planet>,
    /// The damage of a ship. A space dock with any is exhausted.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub wear: u8,
}

fn is_zero(count: &u8) -> bool {
    *count == 0
}

impl Force {
    pub fn new(side: impl Into<Side>, unit: Unit, at: Position) -> Force {
        Force { at, side: side.into(), unit, planet: None, wear: 0 }
    }

    pub fn worn(self) -> Force {
        Force { wear: self.wear.saturating_add(1), ..self }
    }
}

impl Stationed for Force {
    type Unit = Unit;

    fn at(self) -> Position {
        self.at
    }

    /// The guards have one that no set of seats can hold.
    fn seat(self) -> Seat {
        self.side.seat().unwrap_or(Seat(u8::MAX))
    }

    fn unit(self) -> Unit {
        self.unit
    }

    fn is_ship(self) -> bool {
        self.unit.is_ship()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct System {
    pub tile: Option<Tile>,
    /// Sorted, each with how many there are.
    pub forces: Vec<(Force, u8)>,
}

impl System {
    /// Those with ships here.
    pub fn sides(&self) -> Set<Side> {
        self.forces.iter().filter(|(it, _)| it.unit.is_ship()).map(|(it, _)| it.side).collect()
    }

    pub fn muster(&self, side: impl Into<Side>) -> Muster {
        self.of(side.into()).map(|(force, count)| (force.unit, count)).collect()
    }

    pub fn of(&self, side: Side) -> impl Iterator<Item = (Force, u8)> + Clone {
        self.forces.iter().copied().filter(move |(force, _)| force.side == side)
    }
}

tabled!();

impl Table {
    pub fn hazard(&self, at: Position) -> Option<Hazard> {
        self.tile(at)?.hazard
    }

    /// Whether a ship can end its move there.
    pub fn is_harbour(&self, at: Position) -> bool {
        let is_deadly = |it| matches!(it, Hazard::AsteroidField | Hazard::Supernova);
        self.tile(at).is_some_and(|tile| !tile.hazard.is_some_and(is_deadly))
    }

    /// Where a planet of this game is.
    pub fn site(&self, planet: Planet) -> Position {
        self.locate(planet).unwrap_or(Position::CENTRE)
    }

    /// With the gate of the Creuss.
    pub fn homes(&self) -> Set<Position> {
        self.players.iter().flat_map(|player| [player.corner, player.home]).collect()
    }

    pub fn dock_on(&self, planet: Planet) -> Option<Force> {
        let mut forces = self[self.site(planet)].forces.iter();
        forces.find(|(force, _)| force.planet == Some(planet)).map(|(dock, _)| *dock)
    }

    pub fn is_guarded(&self) -> bool {
        self[Position::CENTRE].sides().contains(Side::Guards)
    }

    /// Where this flagship is, and whose.
    pub fn flagship(&self, ship: Flagship) -> Option<(Seat, Position)> {
        let owner = self.leader_of(ship.race())?;
        Some((owner.seat, owner.flagship()?))
    }

    /// The systems with this wormhole, printed or on a token that all can use.
    pub fn fixed_wormholes(&self, kind: Wormhole) -> Set<Position> {
        let is_printed = |tile: Tile| self.components[tile].wormholes.contains(kind);
        let printed = self.systems_where(|system| system.tile.is_some_and(is_printed));
        printed | self.portals.iter().filter(|(of, _)| *of == kind).map(|(_, at)| *at).collect()
    }

    /// The same, with that of the Hil Colish.
    pub fn wormholes(&self, kind: Wormhole) -> Set<Position> {
        let aboard = self.flagship(Flagship::HilColish).filter(|_| kind == Wormhole::Delta);
        self.fixed_wormholes(kind) | aboard.into_iter().map(|(_, at)| at).collect()
    }

    pub fn wormhole_systems(&self) -> Set<Position> {
        Wormhole::all().iter().fold(Set::EMPTY, |all, kind| all | self.wormholes(kind))
    }
}

/// A system and those that share an edge with it. Wormholes join systems only for movement.
pub fn around(at: Position) -> Set<Position> {
    at.touching().with(at)
}
