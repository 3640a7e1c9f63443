//! One player's holdings, as everyone can see them.

use super::board::around;
use super::prelude::*;
use crate::games::galaxy::view;

pub type Empire<'a> = view::Empire<'a, Table>;

impl<'a> Empire<'a> {
    pub fn side(self) -> Side {
        self.seat.into()
    }

    pub fn realm(self) -> Realm<'a> {
        Realm { table: self.table, seat: self.seat, powers: self.powers }
    }

    pub fn others(self) -> impl Iterator<Item = Empire<'a>> + Clone {
        self.table.empires().filter(move |other| other.seat != self.seat)
    }

    pub fn is_speaker(self) -> bool {
        self.table.speaker == self.seat
    }

    /// Whether they have it, and it hasn't been used up for the game.
    pub fn can_use(self, source: impl Into<Source> + Copy) -> bool {
        self.has(source) && !self.keepsakes.retired.contains(&source.into())
    }

    /// How often they have used it this round.
    pub fn uses(self, source: impl Into<Source>) -> usize {
        let source = source.into();
        self.round.used.iter().filter(|&&used| used == source).count()
    }

    pub fn force(self, unit: Unit, at: Position) -> Force {
        Force::new(self.seat, unit, at)
    }

    pub fn muster(self, at: Position) -> Muster {
        self.table[at].muster(self.seat)
    }

    /// All their units on the board.
    pub fn census(self) -> Muster {
        self.forces().map(|(force, count)| (force.unit, count)).collect()
    }

    pub fn systems_with(self, test: impl Fn(Unit) -> bool) -> Set<Position> {
        let side = self.side();
        self.table.systems_where(|system| system.has(|it| it.side == side && test(it.unit)))
    }

    pub fn flagship(self) -> Option<Position> {
        self.systems_with(|unit| unit == Unit::Flagship).first()
    }

    pub fn docks(self) -> impl Iterator<Item = Force> + Clone {
        self.forces().map(|(force, _)| force).filter(|force| force.unit == Unit::Dock)
    }

    /// The others with ships in a system.
    pub fn foes_at(self, at: Position) -> Set<Side> {
        self.table[at].sides().without(self.side())
    }

    /// Without enemy ships or the guards.
    pub fn is_neutral(self, at: Position) -> bool {
        self.foes_at(at).is_empty()
    }

    /// The systems in which they have a planet.
    pub fn provinces(self) -> Set<Position> {
        let components = &self.table.components;
        let is_theirs = |tile: Tile| components[tile].planets.meets(self.planets);
        self.table.systems_where(|system| system.tile.is_some_and(is_theirs))
    }

    /// The neutral systems with a planet or a unit of theirs.
    pub fn friendly(self) -> Set<Position> {
        (self.provinces() | self.systems_with(|_| true)).such(|at| self.is_neutral(at))
    }

    /// Whether their command counter keeps their units from leaving.
    pub fn is_locked(self, at: Position) -> bool {
        let round = &self.round;
        round.activated.contains(at) && (!round.flipped.contains(at) || round.doubled.contains(at))
    }

    pub fn controls(self, at: Position) -> bool {
        let (table, is_naalu) = (self.table, self.has(Race::Naalu));
        let holds_planets = self.planets.covers(table.planets_at(at));
        let is_swayed = |ship| ship == at || around(ship).contains(at) && self.is_neutral(at);
        if is_naalu && self.flagship().is_some_and(is_swayed) {
            return true;
        }
        if at == self.home {
            return holds_planets && (table.phase != Phase::Development || self.is_neutral(at));
        }
        let holds_space = |unit: Unit| unit.is_non_fighter_ship() || is_naalu && unit.is_ship();
        holds_planets && self.muster(at).count(holds_space) > 0
    }

    /// The technology specialties of their planets.
    pub fn specialties(self) -> Credits {
        self.table.components.specialties(self.planets)
    }

    /// The resources and influence of all their planets.
    pub fn worth(self) -> (u16, u16) {
        self.table.components.worth(self.planets)
    }

    /// The colours of which they have every technology.
    pub fn mastered(self) -> u8 {
        self.table.components.complete_colours(self.techs)
    }
}
