//! Ships under way: what they meet, and what they bring with them.

use super::tactical::Convoy;
use super::*;

/// A ship that rolls this or less is lost to a gravity rift.
const RIFT: u8 = 5;
const SCAVENGED_FIGHTERS: u8 = 2;
/// The deep space tokens that earn the Astronomer's technology.
const CHARTS: u8 = 3;

/// What can get a ship where it couldn't go otherwise.
const AIDS: [Source; 14] = [
    Source::Tech(Tech::AntimassDeflectors),
    Source::Tech(Tech::XrdTransporters),
    Source::Tech(Tech::TypeIvDrive),
    Source::Tech(Tech::AdvancedFighters),
    Source::Tech(Tech::WaveDeflectors),
    Source::Tech(Tech::SpaceGates),
    Source::Tech(Tech::WarSun),
    Source::Contraband(Contraband::Biodiesel),
    Source::Person(Person::Admiral),
    Source::Person(Person::Cartographer),
    Source::Person(Person::Technician),
    Source::Fortune(Fortune::NebulaCharts),
    Source::Race(Race::Creuss),
    Source::Race(Race::Saar),
];

/// Those without which some ship wouldn't have arrived.
fn aids(me: Empire, sortie: &Sortie) -> Sources {
    let with_flagship = sortie.legs.iter().any(|leg| leg.ship.unit == Unit::Flagship);
    let fails = |realm| {
        let convoy = Convoy::new(realm, sortie.to);
        let is_stuck =
            |leg: &Leg| convoy.routes((leg.ship, 1), with_flagship, Set::EMPTY).is_empty();
        sortie.legs.iter().any(is_stuck)
    };
    let mut aids: Sources =
        AIDS.into_iter().filter(|&it| me.has(it) && fails(me.realm().without(it))).collect();
    let (ship, fixed) = (me.flagship(), me.table.fixed_wormholes(Wormhole::Delta));
    let is_aboard = |at| Some(at) == ship || with_flagship && at == sortie.to;
    let is_jump = |step: &[Position]| {
        step.iter().any(|&at| fixed.contains(at))
            && step.iter().any(|&at| is_aboard(at) && !fixed.contains(at))
            && !step[0].touching().contains(step[1])
    };
    if me.has(Flagship::HilColish) && sortie.legs.iter().any(|leg| leg.path.windows(2).any(is_jump))
    {
        aids.push(Flagship::HilColish.into());
    }
    let refuels = |leg: &Leg| ship.is_some_and(|at| leg.crosses().contains(at));
    if me.has(Flagship::Yssrila) && sortie.legs.iter().any(refuels) {
        aids.push(Flagship::Yssrila.into());
    }
    aids
}

pub fn sail(game: &mut Timega, seat: Seat, sortie: Sortie) {
    game.credit_all(aids(game.table.empire(seat), &sortie));
    let to = sortie.to;
    for (force, count) in sortie.forces() {
        let count = game.table.take(force, count);
        game.table.add(Force { at: to, ..force }, count);
    }
    limits::credit_room(game, seat, to);
    cross_rifts(game, seat, &sortie);
    match game.table[seat].has(Race::Muaat) {
        true => fan_embers(game, seat, &sortie),
        false => ignite_embers(game, &sortie),
    }
    gather(game, seat, &sortie);
    if let Some(turn) = game.table.turn.as_mut().filter(|turn| turn.seat == seat) {
        turn.legs = sortie.legs;
        if game.table[seat].has(Race::Yssaril) {
            game.push([Errand::Drag.of(seat)]);
        }
    }
}

fn cross_rifts(game: &mut Timega, seat: Seat, Sortie { to, legs, .. }: &Sortie) {
    for leg in legs {
        let mut ships = leg.count;
        for &at in leg.path.iter().rev().skip(1) {
            if game.table.hazard(at) == Some(Hazard::GravityRift) && ships > 0 {
                let faces = game.roll("gravity rift", ships.into());
                let lost = faces.iter().filter(|&&face| face <= RIFT).count() as u8;
                game.tell(Event::Threw { seat, source: Rule::GravityRift.into(), faces });
                losses::destroy(game, Force { at: *to, ..leg.ship }, lost, None, Rule::GravityRift);
                ships -= lost;
            }
        }
    }
}

/// One ember burns a destroyer of each fleet in its system but the Muaat's. `passing` is a
/// destroyer that has moved on by now.
fn ignite(game: &mut Timega, at: Position, passing: Option<Force>) {
    let Some(muaat) = game.seat_of(Race::Muaat) else { return };
    carry_out(game, muaat, Deed::Unmark(Marker::Ember, at), Race::Muaat);
    let is_spared = |side| side == muaat.into() || passing.is_some_and(|it| it.side == side);
    let there = game.table[at].such(|it| it.unit == Unit::Destroyer && !is_spared(it.side));
    for destroyer in there.into_iter().map(|(force, _)| force).chain(passing) {
        losses::destroy(game, destroyer, 1, None, Rule::Ember);
    }
}

fn ignite_embers(game: &mut Timega, Sortie { to, legs, .. }: &Sortie) {
    let ships = legs.iter().filter(|leg| leg.ship.unit.is_ship());
    let passed = ships.fold(Set::EMPTY, |all, leg| all | leg.visits());
    for at in passed & game.table.systems_marked(Marker::Ember) {
        let passing =
            legs.iter().find(|it| it.ship.unit == Unit::Destroyer && it.visits().contains(at));
        ignite(game, at, passing.map(|leg| Force { at: *to, ..leg.ship }));
    }
}

/// The Muaat add to the embers that they cross, and the Inferno sets off those where it stops.
fn fan_embers(game: &mut Timega, seat: Seat, Sortie { to, legs, .. }: &Sortie) {
    let crossed = legs.iter().fold(Set::EMPTY, |all, leg| all | leg.crosses());
    for at in crossed & game.table.systems_marked(Marker::Ember) {
        carry_out(game, seat, Deed::Mark(Marker::Ember, at), Race::Muaat);
    }
    let Some(leg) = legs.iter().find(|leg| leg.ship.unit == Unit::Flagship) else { return };
    let is_ablaze = leg.crosses().any(|at| game.table.hazard(at) == Some(Hazard::Supernova));
    for at in to.touching().such(|_| is_ablaze).with(*to) {
        (0..game.table.marked(Marker::Ember, at)).for_each(|_| ignite(game, at, None));
        carry_out(game, seat, Deed::Mark(Marker::Ember, at), Flagship::Inferno);
    }
}

/// What the Scavenger, the Genesis I and the Astronomer find on the way.
fn gather(game: &mut Timega, seat: Seat, Sortie { to, legs, .. }: &Sortie) {
    let (me, to) = (game.table.empire(seat), *to);
    let (powers, has_arrived) = (me.powers, |unit| me.muster(to)[unit] > 0);
    let leg_of = |unit| legs.iter().find(|leg| leg.ship.unit == unit && has_arrived(unit));
    let is_field = |at: &Position| me.table.hazard(*at) == Some(Hazard::AsteroidField);
    let fields = legs
        .iter()
        .flat_map(|leg| leg.crosses().iter().filter(is_field).map(|at| (leg.ship.at, at)));
    let fighters = size(&grouped(fields)).saturating_mul(SCAVENGED_FIGHTERS);
    let troops = leg_of(Unit::Flagship).map_or(0, |leg| size(&leg.path).saturating_sub(1));
    let charts = me.can_use(Person::Astronomer)
        && leg_of(Unit::Carrier).is_some()
        && me.table.marked(Marker::DeepSpace, to) > 0;
    if powers.has(Person::Scavenger) {
        carry_out(game, seat, Deed::Gain(Unit::Fighter, fighters, to), Person::Scavenger);
    }
    if powers.has(Flagship::Genesis) {
        carry_out(game, seat, Deed::Gain(Unit::GroundForce, troops, to), Flagship::Genesis);
    }
    if charts {
        carry_out(game, seat, Deed::Unmark(Marker::DeepSpace, to), Person::Astronomer);
        let keepsakes = &mut game.table[seat].keepsakes;
        keepsakes.charts = keepsakes.charts.saturating_add(1);
        if keepsakes.charts >= CHARTS {
            keepsakes.retired.push(Person::Astronomer.into());
            game.push([Errand::BlueTech.of(seat)]);
        }
    }
}
