//! The dice that a fleet rolls, and the hits that they make.

mod bonuses;

use super::casualties::Ward;
use crate::games::timega::prelude::*;
use crate::games::timega::underway::Party;

const DRONE: u8 = 9;
const EXPLORER: u8 = 6;
const TROOPS: u8 = 8;
/// A barrage has a die for this many pairs of a destroyer and a fighter.
const BARRAGE: u16 = 4;
/// Assault Cannon fires in fleets of up to this many ships.
const ASSAULT_FLEET: u16 = 3;
pub const MENTAK_SHOTS: usize = 2;
/// The most dice of one kind, far beyond any real fleet's.
const MOST_DICE: u16 = 250;

/// One fleet as it faces another. That can be in a battle, or only in thought.
pub struct Gunnery<'a> {
    table: &'a Table,
    at: Position,
    side: Side,
    powers: Powers,
    own: Muster,
    foe: Side,
    theirs: Muster,
    is_defending: bool,
    /// With the combat round.
    party: Option<(&'a Party, u8)>,
    /// All that has had a part in the dice so far.
    pub sources: Sources,
}

impl<'a> Gunnery<'a> {
    pub fn of(table: &'a Table, battle: &'a Battle, side: Side) -> Self {
        let (at, foe) = (battle.at, battle.opponent(side).side);
        let fleets = [side, foe].map(|side| (side, table[at].muster(side)));
        let party = battle.party(side).map(|party| (party, battle.round));
        Gunnery { party, ..Gunnery::imagined(table, at, fleets, battle.sides()[1] == side) }
    }

    /// The first fleet against the second, without what only a real battle has.
    pub fn imagined(
        table: &'a Table,
        at: Position,
        fleets: [(Side, Muster); 2],
        is_defending: bool,
    ) -> Self {
        let ([(side, own), (foe, theirs)], sources) = (fleets, Sources::new());
        let powers = table.powers(side);
        Gunnery { table, at, side, powers, own, foe, theirs, is_defending, party: None, sources }
    }

    fn empire(&self) -> Option<Empire<'a>> {
        self.side.seat().map(|seat| self.table.empire(seat))
    }

    /// What a source adds if the side has it. The J.N.S. Hylarim doubles one technology's.
    fn gives(&mut self, source: impl Into<Source>, amount: impl FnOnce(&Self) -> i16) -> i16 {
        let source = source.into();
        let amount = if self.powers.has(source) { amount(self) } else { 0 };
        let is_doubled =
            self.party.and_then(|it| it.0.doubled).is_some_and(|it| source == it.into());
        self.note(source, amount * if is_doubled { 2 } else { 1 })
    }

    fn note(&mut self, source: impl Into<Source>, amount: i16) -> i16 {
        let source = source.into();
        if amount != 0 && !self.sources.contains(&source) {
            self.sources.push(source);
        }
        amount
    }

    /// The adjacent systems with the side's dreadnoughts.
    fn network(&self) -> i16 {
        self.at
            .touching()
            .such(|at| self.table[at].muster(self.side)[Unit::Dreadnought] > 0)
            .len()
            .into()
    }

    /// The printed value of a unit that rolls, and the dice of each.
    fn arms(&mut self, unit: Unit) -> Option<(u8, u16)> {
        let components = &self.table.components;
        let printed = match (unit, self.powers.race) {
            (Unit::Flagship, Some(race)) => components.races[race].flagship.combat,
            (Unit::Carrier, _) => {
                return (self.gives(Person::Explorer, |_| 1) > 0).then_some((EXPLORER, 1));
            }
            (Unit::Fighter, _) if self.table.hazard(self.at) == Some(Hazard::IonStorm) => {
                return None;
            }
            _ => components.units[unit].combat?,
        };
        let more = match unit {
            Unit::Sas => self.gives(Person::Mechanic, |_| 1),
            Unit::Flagship => {
                self.gives(Flagship::WillOfTheEmperor, Gunnery::network)
                    + self.gives(Flagship::SalaiSaiCorian, |it| {
                        it.theirs.count(Unit::is_non_fighter_ship) as i16
                    })
            }
            _ => 0,
        };
        Some((printed.hits_on, u16::from(printed.count) + more as u16))
    }

    fn die(&mut self, unit: Unit, printed: u8, extra: i16) -> Die {
        let hits_on = (i16::from(printed) - self.bonus(unit) - extra).clamp(1, 11) as u8;
        Die { unit, hits_on, face: 0 }
    }

    /// The dice of each ship of a kind that fights here, in a combat round.
    pub fn battery(&mut self, unit: Unit) -> Vec<Vec<Die>> {
        let Some((printed, each)) = self.arms(unit) else {
            return vec![Vec::new(); self.own[unit].into()];
        };
        let momentum = self.party.iter().flat_map(|it| &it.0.momentum).filter(|it| it.0 == unit);
        let momentum: Vec<i16> = momentum.map(|it| it.1.into()).collect();
        let die = self.die(unit, printed, 0);
        let mut ships: Vec<Vec<Die>> =
            vec![vec![die; each.min(MOST_DICE).into()]; self.own[unit].into()];
        for (dice, spare) in ships.iter_mut().zip(momentum) {
            let spare = self.note(Tech::StrikerFleets, spare);
            dice.fill(self.die(unit, printed, spare));
        }
        if let Some(first) = ships.first_mut().filter(|_| unit == Unit::Dreadnought) {
            let is_whole = self.empire().is_some_and(super::casualties::has_all_dreadnoughts);
            first.extend((0..self.gives(Race::Letnev, |_| is_whole.into())).map(|_| die));
            for _ in 0..self.gives(Tech::AuxiliaryDrones, |_| 1) {
                first.push(self.die(unit, DRONE, 0));
            }
        }
        ships
    }

    fn printed(&self, unit: Unit) -> u8 {
        self.table.components.units[unit].combat.map_or(u8::MAX, |dice| dice.hits_on)
    }

    /// Striker Fleets' bonus for dice that are no one ship's: the least of that kind's.
    fn shared_momentum(&mut self, unit: Unit) -> i16 {
        let all = self.party.iter().flat_map(|it| &it.0.momentum).filter(|it| it.0 == unit);
        let least = all.map(|it| it.1).nth(self.own[unit].saturating_sub(1).into());
        self.note(Tech::StrikerFleets, least.unwrap_or(0).into())
    }

    fn shot(&mut self, unit: Unit, extra: i16) -> Die {
        let momentum = self.shared_momentum(unit);
        self.die(unit, self.printed(unit), extra + momentum)
    }

    fn barrage(&mut self) -> Vec<Die> {
        let gunners = self.own.count(|unit| matches!(unit, Unit::Destroyer | Unit::Sas));
        let count =
            (gunners.saturating_mul(self.theirs.count(Unit::is_small)) / BARRAGE).min(MOST_DICE);
        if count == 0 {
            return Vec::new();
        }
        let extra = self.gives(Tech::DefenceTurrets, |_| 1) + self.gives(Fortune::Flak, |_| 1);
        vec![self.shot(Unit::Destroyer, extra); count.into()]
    }

    /// The Mentak's two shots come first, from the ships that fire best.
    fn pre_combat(&mut self) -> Vec<Die> {
        let as_cruisers =
            self.gives(Contraband::CombinedArms, |it| it.own[Unit::Destroyer].into()) as u8;
        let mut cruisers = self.own[Unit::Cruiser].saturating_add(as_cruisers);
        let mut destroyers = self.own[Unit::Destroyer] - as_cruisers;
        let is_few = self.own.count(Unit::is_ship) <= ASSAULT_FLEET && cruisers > 0;
        let assault = self.gives(Tech::AssaultCannon, |_| 3 * i16::from(is_few));
        let mut dice = Vec::new();
        while self.powers.has(Race::Mentak) && dice.len() < MENTAK_SHOTS {
            // A cruiser has one die at most, and Assault Cannon gives it one anyway.
            let (unit, left) = match cruisers > 0 && (assault == 0 || destroyers == 0) {
                true => (Unit::Cruiser, &mut cruisers),
                false => (Unit::Destroyer, &mut destroyers),
            };
            let Some(fewer) = left.checked_sub(1) else { break };
            *left = fewer;
            self.note(Race::Mentak, 1);
            dice.push(self.shot(unit, if unit == Unit::Cruiser { assault } else { 0 }));
        }
        for _ in (0..cruisers).filter(|_| assault > 0) {
            dice.push(self.shot(Unit::Cruiser, assault));
        }
        let is_beside = self
            .empire()
            .and_then(Empire::flagship)
            .is_some_and(|at| at.touching().contains(self.at));
        for _ in 0..self.gives(Flagship::WillOfTheEmperor, |it| {
            i16::from(it.own[Unit::Dreadnought]) * i16::from(is_beside)
        }) {
            dice.push(self.shot(Unit::Dreadnought, 0));
        }
        dice
    }

    /// The Sol's ground forces are no ships, so only the named kind's bonus counts for them.
    fn troops(&mut self) -> Vec<Die> {
        let is_sol = self.powers.has(Race::Sol);
        let count = self.gives(Tech::HyperMetabolism, |it| {
            i16::from(it.own[Unit::GroundForce]) * i16::from(is_sol)
        });
        let is_named = self.empire().is_some_and(|me| me.round.focus == Some(Unit::GroundForce));
        vec![
            Die { unit: Unit::GroundForce, hits_on: TROOPS - u8::from(is_named), face: 0 };
            count as usize
        ]
    }

    /// Not yet rolled.
    pub fn dice(&mut self, fire: Fire) -> Vec<Die> {
        match fire {
            Fire::Barrage => self.barrage(),
            Fire::PreCombat => self.pre_combat(),
            Fire::Troops => self.troops(),
            Fire::Combat => {
                let kinds = self.own.lots().filter(|(unit, _)| unit.is_ship());
                kinds.flat_map(|(unit, _)| self.battery(unit)).flatten().collect()
            }
        }
    }

    /// What rolled dice do to the other side.
    pub fn hits(&mut self, fire: Fire, dice: &[Die]) -> Hits {
        let scored = |test: fn(&Die) -> bool| {
            dice.iter().filter(|it| it.is_hit() && test(it)).count().min(255) as u8
        };
        let (mut count, mut piercing) = (scored(|_| true), scored(|die| die.unit == Unit::Cruiser));
        let mut aim = Aim::AnyShip;
        if fire == Fire::Barrage {
            let least = self.own[Unit::Destroyer].saturating_sub(count);
            let is_short = least > 0 && self.theirs.count(Unit::is_small) > count.into();
            count += least * u8::from(self.gives(Tech::DefenceTurrets, |_| is_short.into()) > 0);
            aim = Aim::Fighters;
        } else if fire == Fire::PreCombat {
            let cancelled = self.theirs[Unit::Sas];
            (count, piercing) =
                (count.saturating_sub(cancelled), piercing.saturating_sub(cancelled));
        }
        Hits { at: self.at, aim, count, piercing, by: self.side, source: Rule::Battle.into() }
    }
}

/// The ships that Duranium Armor repairs in a round.
pub fn repairs(table: &Table, party: &Party) -> u8 {
    let has_armor = table.powers(party.side).has(Tech::DuraniumArmor);
    u8::from(has_armor) << u8::from(party.doubled == Some(Tech::DuraniumArmor))
}

/// Whether neither side could ever have to lose a ship, even if every die hit that can.
pub fn is_deadlocked(table: &Table, battle: &Battle) -> bool {
    battle.sides().into_iter().all(|side| {
        let mut guns = Gunnery::of(table, battle, side);
        let improves = guns.powers.has(Tech::HyperMetabolism);
        let mut dice = guns.dice(Fire::Combat);
        let best =
            |die: &Die| if improves && die.unit == Unit::Destroyer { die.hits_on } else { 10 };
        dice.iter_mut().for_each(|die| die.face = best(die));
        let (hits, foe) = (guns.hits(Fire::Combat, &dice), battle.opponent(side));
        let losses = Ward::new(table, foe.side, hits).cheapest(&[]);
        hits.count <= repairs(table, foe)
            && losses.iter().all(|it| matches!(it, Loss::Damage(ship) if ship.at == battle.at))
    })
}
