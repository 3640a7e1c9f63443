//! What an empire can keep in a system, and how many pieces it has.

use super::prelude::*;

const SOL_CARRIER: u8 = 8;
const LETNEV_DREADNOUGHTS: u8 = 5;
pub const SAAR_DOCK: [u8; 4] = [3, 4, 5, 6];
const FIGHTER_BAYS: u16 = 3;
const TREASURE_CRUISERS: u8 = 2;
/// What Arms Reduction leaves.
const REDUCED: [(Unit, u8); 2] = [(Unit::Dreadnought, 2), (Unit::Cruiser, 3)];

/// An empire with powers that it has, or would have.
#[derive(Clone, Copy)]
pub struct Realm<'a> {
    pub table: &'a Table,
    pub seat: Seat,
    pub powers: Powers,
}

/// The places for cargo in a system or in some ships.
#[derive(Clone, Copy, Debug, Default)]
pub struct Berths {
    /// For anything.
    pub in_ships: u16,
    pub in_docks: u16,
    /// For one kind each.
    fighters: u16,
    shields: u16,
    troops: u16,
    guns: u16,
}

/// What is too much in a system.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Excess {
    /// Beyond the capacity.
    pub cargo: u16,
    /// Beyond the fleet supply.
    pub ships: u16,
}

impl Excess {
    pub fn total(self) -> u16 {
        self.cargo + self.ships
    }

    pub fn check(self) -> Check {
        need(self.ships == 0, Refusal::FleetSupply)?;
        need(self.cargo == 0, Refusal::NoCapacity)
    }
}

impl<'a> Realm<'a> {
    pub fn empire(&self) -> Empire<'a> {
        self.table.empire(self.seat)
    }

    #[inline]
    pub fn has(&self, source: impl Into<Source>) -> bool {
        self.powers.has(source)
    }

    pub fn without(self, source: Source) -> Realm<'a> {
        Realm { powers: self.powers.without(source), ..self }
    }

    /// What one such unit holds of any cargo. It is the production of a Saar dock too.
    pub fn capacity(&self, unit: Unit) -> u8 {
        let components = &self.table.components;
        match (unit, self.powers.race) {
            (Unit::Flagship, Some(race)) => components.races[race].flagship.capacity,
            (Unit::Carrier, Some(Race::Sol)) => SOL_CARRIER,
            (Unit::Dock, Some(Race::Saar)) => self.powers.stage.scale(SAAR_DOCK),
            // They start with five units to hold, and no ship that holds any.
            (Unit::Dock, Some(Race::L1z1x)) => components.units[unit].capacity.saturating_add(1),
            _ => components.units[unit].capacity,
        }
    }

    pub fn berths(&self, muster: &Muster) -> Berths {
        let count = |unit| u16::from(muster[unit]);
        let room = |unit| count(unit) * u16::from(self.capacity(unit));
        let with = |tech, places: u16| if self.has(tech) { places } else { 0 };
        let dreadnoughts = count(Unit::Dreadnought);
        let bays = with(Tech::FighterBays, dreadnoughts * FIGHTER_BAYS);
        let (fighters, shields) = if self.has(Race::Naalu) { (0, bays) } else { (bays, 0) };
        let troops = match self.has(Flagship::Genesis) && count(Unit::Flagship) > 0 {
            true => u8::MAX.into(),
            false => with(Tech::StasisCapsules, dreadnoughts + count(Unit::Cruiser)),
        };
        Berths {
            in_ships: room(Unit::Flagship) + room(Unit::WarSun) + room(Unit::Carrier),
            in_docks: room(Unit::Dock),
            fighters,
            shields,
            troops,
            guns: with(Tech::MagenDefenceGrid, dreadnoughts),
        }
    }

    /// The planets of theirs in a system that Biosphere Influence puts to work.
    pub fn biospheres(&self, at: Position) -> Set<Planet> {
        if !self.has(Tech::BiosphereInfluence) {
            return Set::EMPTY;
        }
        let docked = self.table[at].forces.iter().filter_map(|(force, _)| force.planet).collect();
        (self.table.planets_at(at) & self.table[self.seat].planets) - docked
    }

    /// The cargo that finds no place: the fighters, and all the rest.
    pub fn overflow(&self, berths: Berths, muster: &Muster) -> (u16, u16) {
        let beyond = |unit, places: u16| u16::from(muster[unit]).saturating_sub(places);
        let cargo = beyond(Unit::GroundForce, berths.troops)
            + beyond(Unit::Sas, berths.guns)
            + beyond(Unit::Shield, berths.shields)
            + beyond(Unit::ShockTroop, 0)
            + beyond(Unit::Mech, 0);
        let room = berths.in_ships + berths.in_docks;
        let left = room.saturating_sub(cargo);
        // The Naalu's ships carry shields instead.
        let left = if self.has(Race::Naalu) { left.min(berths.in_docks) } else { left };
        (beyond(Unit::Fighter, berths.fighters + left), cargo.saturating_sub(room))
    }

    /// Before what only some systems add.
    pub fn base_supply(&self) -> u8 {
        let printed = self.table.components.stages[self.powers.stage].fleet_supply;
        // The counters come back in the development phase.
        match self.table.phase {
            Phase::Development => printed,
            _ => printed.saturating_sub(self.table[self.seat].round.lost_supply),
        }
    }

    /// In a system with these units of theirs.
    pub fn fleet_supply(&self, muster: &Muster) -> u16 {
        let is_docked = self.has(Person::FleetControl) && muster[Unit::Dock] > 0;
        let is_light = self.has(Tech::Hydroponics) && muster.count(Unit::is_capital) == 0;
        u16::from(self.base_supply()) + u16::from(is_docked) + u16::from(is_light)
    }

    /// If these were all their units in the system.
    pub fn excess(&self, at: Position, muster: &Muster) -> Excess {
        let (table, mut berths) = (self.table, self.berths(muster));
        berths.fighters += table.components.worth(self.biospheres(at)).1;
        let (fighters, cargo) = self.overflow(berths, muster);
        let loose = if self.has(Tech::AdvancedFighters) { fighters } else { 0 };
        // A fleet that War Funding has allowed fights its delayed battle before it is cut down.
        let is_at_war = table.phase == Phase::Action || table.delays.iter().any(|it| it.at == at);
        let is_funded = is_at_war && table.enforces(Agenda::WarFunding, Verdict::For);
        let ships = (muster.count(Unit::is_hull) + loose).saturating_sub(self.fleet_supply(muster));
        Excess { cargo: cargo + fighters - loose, ships: if is_funded { 0 } else { ships } }
    }

    /// How many of `count` more such units could stay beside those of `muster`.
    pub fn fitting(&self, unit: Unit, count: u8, at: Position, muster: &Muster) -> u8 {
        let before = self.excess(at, muster).total();
        let fits = |&more: &u8| self.excess(at, &muster.with(unit, more)).total() <= before;
        (1..=count).take_while(fits).count() as u8
    }

    /// How many such pieces they may have on the board.
    pub fn plastic(&self, unit: Unit) -> u8 {
        let printed = self.table.components.units[unit].supply.unwrap_or(u8::MAX);
        let own = match unit {
            Unit::Dreadnought if self.has(Race::Letnev) => LETNEV_DREADNOUGHTS,
            Unit::Cruiser if self.has(Contraband::TreasureFleets) => {
                printed.saturating_add(TREASURE_CRUISERS)
            }
            _ => printed,
        };
        let reduced = REDUCED.iter().find(|(of, _)| *of == unit);
        let reduced = reduced.filter(|_| self.table.enforces(Agenda::ArmsReduction, Verdict::For));
        reduced.map_or(own, |&(_, most)| own.min(most))
    }

    /// How many more could come into play, with `census` on the board.
    pub fn reinforcements(&self, unit: Unit, census: &Muster) -> u8 {
        let impounded = stock::count(&self.table[self.seat].keepsakes.impounded, |it| it == unit);
        self.plastic(unit).saturating_sub(census[unit]).saturating_sub(impounded)
    }

    /// How many of `count` free units there are pieces and room for.
    pub fn receivable(&self, unit: Unit, count: u8, at: Position) -> u8 {
        let me = self.empire();
        self.fitting(unit, count.min(self.reinforcements(unit, &me.census())), at, &me.muster(at))
    }
}
