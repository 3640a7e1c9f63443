//! Where a player's ships can go, and by which ways.

use smallvec::SmallVec;

use super::*;
use crate::games::timega::board::NEXUS;

/// Of an advanced fighter, and of a Saar dock.
const SELF_PROPELLED: u8 = 2;

/// Once a system has this many ways to it, no more are kept just for their stops. A fast ship
/// among many stops would have millions.
const MOST_WAYS: usize = 6;

/// What adds to a ship's move, with the ships that it is for.
const ENGINES: [(Tech, [Unit; 2]); 2] = [
    (Tech::XrdTransporters, [Unit::Carrier, Unit::Dreadnought]),
    (Tech::TypeIvDrive, [Unit::Cruiser, Unit::Flagship]),
];

/// The galaxy as one player's ships find it.
pub struct Navigator<'a> {
    pub realm: Realm<'a>,
    /// Systems that are all adjacent to each other.
    networks: SmallVec<[Set<Position>; 4]>,
    /// The Creuss move between these two for free.
    shortcuts: [Set<Position>; 2],
    /// Where ships can stop.
    pub harbours: Set<Position>,
    /// What they can cross, as far as hazards go.
    pub clear: Set<Position>,
    /// The fleets that they can't pass.
    blocked: Set<Position>,
    pub hostile: Set<Position>,
    /// Their docks, with Space Gates.
    gates: Set<Position>,
    /// Where a ship may be lost: rifts, and the embers of others.
    perils: Set<Position>,
    /// The system of the Y'sia Y'ssrila.
    haven: Option<Position>,
}

/// A way to one system.
#[derive(Clone, Copy)]
struct Trail {
    at: Position,
    spare: u8,
    stops: Set<Position>,
    perils: u8,
    has_used_gate: bool,
    /// Its place among the trails, less the last step.
    from: Option<usize>,
}

impl Trail {
    fn goes_as_far(&self, other: &Trail) -> bool {
        self.spare >= other.spare
            && self.perils <= other.perils
            && (other.has_used_gate || !self.has_used_gate)
    }

    fn serves_as(&self, other: &Trail) -> bool {
        self.at == other.at && self.perils <= other.perils && self.stops.covers(other.stops)
    }
}

impl<'a> Navigator<'a> {
    pub fn new(realm: Realm<'a>) -> Self {
        Navigator::with_delta(realm, realm.table.flagship(Flagship::HilColish).map(|it| it.1))
    }

    /// `aboard` is where the wormhole of the Hil Colish is.
    pub fn with_delta(realm: Realm<'a>, aboard: Option<Position>) -> Self {
        let (table, me) = (realm.table, realm.empire());
        let tunnel = me.keepsakes.tunnel.filter(|_| realm.has(Person::Technician));
        let tokens = [tunnel, aboard.map(|at| (Wormhole::Delta, at))].into_iter().flatten();
        let [alpha, beta, delta] = [Wormhole::Alpha, Wormhole::Beta, Wormhole::Delta].map(|kind| {
            let own = tokens.clone().filter(|(of, _)| *of == kind).map(|(_, at)| at);
            table.fixed_wormholes(kind) | own.collect()
        });
        let is_creuss = realm.has(Race::Creuss);
        let mut networks: SmallVec<[_; 4]> = match is_creuss {
            false if table.enforces(Agenda::ClosingTheWormholes, Verdict::For) => SmallVec::new(),
            _ if table.enforces(Agenda::WormholeReconstruction, Verdict::For) => {
                [alpha | beta | delta].into_iter().collect()
            }
            true => [alpha | beta, delta].into_iter().collect(),
            false => [alpha, beta, delta].into_iter().collect(),
        };
        let gates = me.systems_with(|unit| unit == Unit::Dock && realm.has(Tech::SpaceGates));
        networks.push(gates);
        let galaxy = table.galaxy().such(|at| at != NEXUS || realm.has(Person::Cartographer));
        let hostile = me.hostile();
        let rifts = galaxy.such(|at| table.hazard(at) == Some(Hazard::GravityRift));
        let embers = table.systems_marked(Marker::Ember).such(|_| !realm.has(Race::Muaat));
        Navigator {
            realm,
            networks: networks.into_iter().map(|network| network & galaxy).collect(),
            shortcuts: if is_creuss { [alpha, beta] } else { [Set::EMPTY; 2] },
            harbours: galaxy.such(|at| table.is_harbour(at)),
            clear: galaxy.such(|at| can_cross(realm, at)),
            blocked: hostile.such(|at| !realm.has(Tech::WaveDeflectors) && blocks(me, at)),
            hostile,
            gates,
            perils: rifts | embers,
            haven: me.flagship().filter(|_| realm.has(Flagship::Yssrila)),
        }
    }

    pub fn neighbours(&self, at: Position) -> Set<Position> {
        let joined = self.networks.iter().filter(|network| network.contains(at));
        joined.fold(at.touching(), |all, &network| all | network).without(at)
    }

    /// Its movement points. A move is peaceful if it ends in a neutral system.
    pub fn speed(&self, unit: Unit, is_peaceful: bool) -> u8 {
        let (realm, components) = (self.realm, &self.realm.table.components);
        let base = match (unit, realm.powers.race) {
            (Unit::Dock, Some(Race::Saar)) => return SELF_PROPELLED,
            (Unit::Flagship, Some(race)) => components.races[race].flagship.movement,
            (Unit::Fighter, _) if realm.has(Tech::AdvancedFighters) => SELF_PROPELLED,
            _ => components.units[unit].movement,
        };
        let bonuses = [
            ENGINES.iter().any(|(tech, units)| units.contains(&unit) && realm.has(*tech)),
            is_peaceful && unit == Unit::WarSun && realm.has(Tech::WarSun),
            is_peaceful && realm.has(Person::Admiral),
            unit == Unit::Fighter && realm.has(Race::Naalu) && realm.powers.stage >= Stage::Empire,
        ];
        let is_fuelled = unit == Unit::Cruiser && realm.has(Contraband::Biodiesel);
        let fuel = if is_fuelled { realm.empire().keepsakes.fuel.min(30) } else { 0 };
        if base == 0 { 0 } else { base + fuel + bonuses.into_iter().map(u8::from).sum::<u8>() }
    }

    pub fn may_leave(&self, at: Position) -> Check {
        need(!self.realm.empire().is_locked(at), Refusal::Locked)?;
        need(!self.hostile.contains(at), Refusal::Pinned)
    }

    fn toll(&self, from: Position, to: Position, is_peaceful: bool) -> u8 {
        let [alpha, beta] = self.shortcuts;
        let is_shortcut =
            alpha.contains(from) && beta.contains(to) || beta.contains(from) && alpha.contains(to);
        let is_sling = !is_peaceful && self.realm.table.hazard(to) == Some(Hazard::Supernova);
        u8::from(!is_shortcut && !is_sling)
    }

    /// All the ways that no other beats by the points left, the perils and the `stops` passed.
    fn explore(&self, ship: Force, is_peaceful: bool, stops: Set<Position>) -> Vec<Trail> {
        let is_mired = self.realm.table.hazard(ship.at) == Some(Hazard::Nebula)
            && !self.realm.has(Tech::AntimassDeflectors);
        let speed = self.speed(ship.unit, is_peaceful);
        let can_use_gate = is_peaceful && !is_mired && ship.unit.is_ship();
        let arrive = |mut trail: Trail| {
            if can_use_gate && !trail.has_used_gate && self.gates.contains(trail.at) {
                (trail.spare, trail.has_used_gate) = (trail.spare + 1, true);
            }
            trail.stops = trail.stops | (stops & Set::of(trail.at));
            trail
        };
        let spare = if is_mired { speed.min(1) } else { speed };
        let start = Trail {
            at: ship.at,
            spare,
            stops: Set::EMPTY,
            perils: 0,
            has_used_gate: false,
            from: None,
        };
        let (mut trails, mut place) = (vec![arrive(start)], 0);
        while let Some(&trail) = trails.get(place).filter(|_| speed > 0) {
            let goes_on = place == 0 || (self.clear - self.blocked).contains(trail.at);
            for at in self.neighbours(trail.at).iter().filter(|_| goes_on) {
                let Some(spare) = trail.spare.checked_sub(self.toll(trail.at, at, is_peaceful))
                else {
                    continue;
                };
                let is_haven = self.haven == Some(at) && ship.unit != Unit::Flagship;
                let spare = if is_haven { spare.max(speed) } else { spare };
                let perils = trail.perils.saturating_add(self.perils.contains(at).into());
                let next = arrive(Trail { at, spare, perils, from: Some(place), ..trail });
                let mut known = trails.iter().filter(|known| known.at == at);
                let has_enough = known.clone().count() >= MOST_WAYS;
                if !known.any(|it| it.goes_as_far(&next) && (has_enough || it.serves_as(&next))) {
                    trails.push(next);
                }
            }
            place += 1;
        }
        trails
    }

    /// Where it could end a move, if it may leave.
    pub fn reach(&self, ship: Force) -> Set<Position> {
        let ends = |is_peaceful| -> Set<Position> {
            self.explore(ship, is_peaceful, Set::EMPTY).iter().map(|trail| trail.at).collect()
        };
        let found = (ends(true) - self.hostile) | (ends(false) & self.hostile);
        (found & self.harbours).without(ship.at)
    }

    /// The ways to a system that differ in their perils, in which `stops` they pass, or in what
    /// they leave for Striker Fleets.
    pub fn routes(&self, ship: Force, count: u8, to: Position, stops: Set<Position>) -> Vec<Leg> {
        if !self.harbours.contains(to) || to == ship.at {
            return Vec::new();
        }
        let trails = self.explore(ship, !self.hostile.contains(to), stops);
        let mut arrivals: Vec<&Trail> = trails.iter().filter(|trail| trail.at == to).collect();
        arrivals.sort_by_key(|it| (it.perils, !it.stops.len(), !it.spare));
        let is_charge = ship.unit.is_escort()
            && self.hostile.contains(to)
            && self.realm.has(Tech::StrikerFleets);
        let mut kept: Vec<&Trail> = Vec::new();
        for trail in arrivals {
            if !kept.iter().any(|it| it.serves_as(trail) && (!is_charge || it.spare >= trail.spare))
            {
                kept.push(trail);
            }
        }
        let leg = |end: &Trail| {
            let back = std::iter::successors(Some(end), |it| trails.get(it.from?));
            let mut path: Vec<Position> = back.map(|trail| trail.at).collect();
            path.reverse();
            Leg { ship, count, path, spare: end.spare }
        };
        kept.into_iter().map(leg).collect()
    }
}

fn can_cross(realm: Realm, at: Position) -> bool {
    match realm.table.hazard(at) {
        Some(Hazard::AsteroidField | Hazard::IonStorm) => realm.has(Tech::AntimassDeflectors),
        Some(Hazard::Nebula) => realm.has(Fortune::NebulaCharts),
        Some(Hazard::Supernova) => realm.has(Race::Muaat),
        Some(Hazard::GravityRift) | None => true,
    }
}

/// Fighters bar the way only with Advanced Fighters.
fn blocks(me: Empire, at: Position) -> bool {
    me.table[at].has(|Force { side, unit, .. }| {
        let is_advanced = || me.table.powers(side).has(Tech::AdvancedFighters);
        side != me.side() && (unit.is_non_fighter_ship() || unit == Unit::Fighter && is_advanced())
    })
}
