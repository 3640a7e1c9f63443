//! What moving ships pick up: at their start, and in the systems that they cross.

use crate::games::timega::prelude::*;
use crate::games::timega::verb::CARGO;

/// The systems that cargo may be taken from.
fn loading_places(me: Empire) -> Set<Position> {
    me.systems_with(Unit::is_cargo).such(|at| !me.is_locked(at) && me.is_neutral(at))
}

fn can_hold(realm: Realm, ships: Muster, load: &Muster) -> bool {
    realm.overflow(realm.berths(&ships), load) == (0, 0)
}

fn carries(realm: Realm, ship: Unit) -> bool {
    let holds = |unit| can_hold(realm, Muster::from_iter([ship]), &Muster::from_iter([unit]));
    [Unit::GroundForce, Unit::Fighter, Unit::Sas, Unit::Shield].into_iter().any(holds)
}

/// The systems that it can be worth a ship's while to pass.
pub fn stops(me: Empire, ship: Force) -> Set<Position> {
    let table = me.table;
    let hazards = |hazard| table.galaxy().such(|at| table.hazard(at) == Some(hazard));
    let when = |applies: bool, systems: &dyn Fn() -> Set<Position>| match applies {
        true => systems(),
        false => Set::EMPTY,
    };
    let is_inferno = ship.unit == Unit::Flagship && me.has(Flagship::Inferno);
    when(carries(me.realm(), ship.unit), &|| loading_places(me))
        | when(me.has(Person::Scavenger), &|| hazards(Hazard::AsteroidField))
        | when(me.has(Race::Muaat), &|| table.systems_marked(Marker::Ember))
        | when(is_inferno, &|| hazards(Hazard::Supernova))
        | when(ship.unit == Unit::Cruiser && me.has(Race::Yssaril), &|| me.hostile())
}

/// Whether each unit finds a place in a ship that passes it. The ships with the least to offer are
/// filled first, with the units that the fewest can take.
pub fn can_carry(realm: Realm, legs: &[Leg], cargo: &[Force]) -> bool {
    let places: Set<Position> = cargo.iter().map(|force| force.at).collect();
    let hold = |leg: &Leg| {
        (leg.visits() & places, Muster::from_iter([(leg.ship.unit, leg.count)]), Muster::default())
    };
    let mut holds: Vec<_> = legs.iter().map(hold).collect();
    holds.sort_by_key(|(stops, ships, _)| (realm.berths(ships).in_ships > 0, stops.len()));
    let mut cargo = cargo.to_vec();
    cargo.sort_by_key(|it| {
        (holds.iter().filter(|hold| hold.0.contains(it.at)).count(), !(it.unit as u8))
    });
    cargo.into_iter().all(|Force { at, unit, .. }| {
        let fits = |(stops, ships, load): &&mut (Set<Position>, Muster, Muster)| {
            stops.contains(at) && can_hold(realm, *ships, &load.with(unit, 1))
        };
        holds.iter_mut().find(fits).map(|(.., load)| load.add(unit, 1)).is_some()
    })
}

/// The cargo along the legs that doesn't move by itself.
pub fn available(me: Empire, to: Position, legs: &[Leg]) -> Vec<(Force, u8)> {
    let passed = legs.iter().fold(Set::EMPTY, |all, leg| all | leg.visits());
    let places = (passed & loading_places(me)).without(to);
    let mut stock: Vec<_> =
        me.forces().filter(|(it, _)| it.unit.is_cargo() && places.contains(it.at)).collect();
    legs.iter().for_each(|leg| _ = stock::take(&mut stock, leg.ship, leg.count));
    stock
}

/// What stays in a system once these have left.
pub fn left_behind(me: Empire, at: Position, gone: impl Iterator<Item = (Force, u8)>) -> Muster {
    let gone = gone.filter(|(force, _)| force.at == at);
    gone.fold(me.muster(at), |left, (force, count)| left.without(force.unit, count))
}

/// First what would be lost by staying. Then all that fits: for an attack ships before troops.
pub fn suggestion(me: Empire, to: Position, legs: &[Leg]) -> Vec<Force> {
    let (realm, mut taken) = (me.realm(), Vec::new());
    let mut waiting: Vec<Force> = singly(&available(me, to, legs)).collect();
    waiting.sort_by_key(|force| force.unit.is_troops() != me.is_neutral(to));
    for is_rescue in [true, false] {
        waiting.retain(|&force| {
            let is_stranded = || {
                let ships = legs.iter().map(|leg| (leg.ship, leg.count));
                let left = left_behind(me, force.at, ships.chain(taken.iter().map(|&it| (it, 1))));
                let excess = |muster| realm.excess(force.at, &muster).total();
                excess(left.without(force.unit, 1)) < excess(left)
            };
            let goes = (!is_rescue || is_stranded())
                && can_carry(realm, legs, &[&taken[..], &[force]].concat());
            taken.extend(goes.then_some(force));
            !goes
        });
    }
    taken
}

pub fn form(me: Empire, to: Position, legs: &[Leg], asker: &mut Asker) -> Asked<Vec<Force>> {
    let stock = available(me, to, legs);
    if stock.is_empty() {
        return Ok(Vec::new());
    }
    let fits = |picked: &[Force], next| can_carry(me.realm(), legs, &[picked, &[next]].concat());
    let basket = Basket {
        stock: &stock,
        suggestion: suggestion(me, to, legs),
        check: &|picked, next| need(fits(picked, next), Refusal::NoCapacity),
        enough: &|_| Ok(()),
        prompt: &|_| Prompt::Plain,
    };
    asker.basket(CARGO, basket)
}
