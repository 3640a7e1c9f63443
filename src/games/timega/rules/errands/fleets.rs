//! Ships that move outside their owner's tactical action.

use super::{Menu, may, must, offer};
use crate::games::timega::prelude::*;
use crate::games::timega::rules::navigation::Navigator;

/// The fighters that one cruiser drags, and how many of all of them die.
const DRAGGED: u8 = 2;
const CRUSHED: u8 = 3;

fn step(ship: Force, count: u8, to: Position) -> Leg {
    Leg { ship, count, path: vec![ship.at, to], spare: 0 }
}

/// All the Naalu's ships leave. Troops stay as far as a dock there holds them.
pub fn flight(me: Empire, at: Position) -> Menu {
    let (table, mut room) = (me.table, me.realm().berths(&me.muster(at)).in_docks);
    let forces: Vec<_> = table[at].of(me.side()).collect();
    let mut cargo: Vec<Force> = singly(&forces).filter(|it| it.unit.is_troops()).collect();
    cargo.retain(|_| room.checked_sub(1).map(|left| room = left).is_none());
    let refuges = Navigator::new(me.realm())
        .neighbours(at)
        .such(|to| me.is_neutral(to) && table.is_harbour(to));
    may(1, refuges, |to| {
        let legs = forces
            .iter()
            .filter(|it| it.0.unit.is_ship())
            .map(|&(ship, count)| step(ship, count, to));
        let sortie = Sortie { to, legs: legs.collect(), cargo: cargo.clone() };
        [Deed::Sail(sortie), Deed::Lock(to)].map(|deed| deed.under(me.seat, Race::Naalu)).into()
    })
}

/// For each Yssaril cruiser that has crossed a fleet to a neutral system, the systems of its path.
fn wakes(me: Empire) -> (Position, Vec<Set<Position>>) {
    let Some((turn, to)) = me.table.turn.as_ref().and_then(|it| Some((it, it.at?))) else {
        return (me.home, Vec::new());
    };
    let cruisers =
        turn.legs.iter().filter(|leg| leg.ship.unit == Unit::Cruiser && me.is_neutral(to));
    let wakes = cruisers.flat_map(|leg| vec![leg.crosses() & me.hostile(); leg.count.into()]);
    (to, wakes.filter(|wake| !wake.is_empty()).take(me.muster(to)[Unit::Cruiser].into()).collect())
}

fn is_towable(unit: Unit) -> bool {
    unit.is_target() && unit != Unit::Fighter
}

pub fn drag(me: Empire) -> Menu {
    let ((to, wakes), mut items) = (wakes(me), Vec::new());
    for at in wakes.iter().fold(Set::EMPTY, |all, &wake| all | wake) {
        for victim in me.foes_at(at).iter().filter_map(Side::seat) {
            let fleet = me.table[at].muster(victim);
            let tow = Deed::Relocate(Force::new(victim, Unit::Fighter, at), DRAGGED, to)
                .under(victim, Race::Yssaril);
            let fighters = (Name::Tow(victim, at, true), vec![tow]);
            let ship = (Name::Tow(victim, at, false), vec![Errand::Surrender(at, to).of(victim)]);
            items.extend(vec![fighters; fleet[Unit::Fighter].div_ceil(DRAGGED).into()]);
            items.extend(vec![ship; fleet.count(is_towable).into()]);
        }
    }
    offer(size(&wakes), items)
}

fn tows(picked: &[Name]) -> impl Iterator<Item = (Seat, Position, bool)> + Clone {
    picked.iter().filter_map(|it| {
        if let Name::Tow(seat, at, small) = *it { Some((seat, at, small)) } else { None }
    })
}

/// Each pick takes a cruiser that has passed there.
pub fn can_drag(me: Empire, picked: &[Name]) -> Check {
    need(grouped(tows(picked).map(|it| it.0)).len() <= 1, Refusal::OnePlayer)?;
    let (_, mut wakes) = wakes(me);
    wakes.sort_by_key(|wake| wake.len());
    tows(picked).try_for_each(|(_, at, _)| {
        let cruiser = wakes.iter().position(|wake| wake.contains(at));
        cruiser.map(|place| _ = wakes.remove(place)).ok_or(Refusal::NotOnTheWay)
    })
}

pub fn after_drag(me: Empire, picked: &[Name]) -> Vec<Step> {
    let (to, _) = wakes(me);
    let victim = tows(picked).find(|it| it.2).map(|it| it.0);
    let crush =
        |seat| Deed::Lose(Force::new(seat, Unit::Fighter, to), CRUSHED).under(seat, Race::Yssaril);
    victim.map(crush).into_iter().chain([Deed::Lock(to).under(me.seat, Race::Yssaril)]).collect()
}

pub fn surrender(me: Empire, from: Position, to: Position) -> Menu {
    let ships = me.table[from].of(me.side()).map(|(ship, _)| ship).filter(|it| is_towable(it.unit));
    must(1, ships, |ship| vec![Deed::Relocate(ship, 1, to).under(me.seat, Race::Yssaril)])
}

/// The Lookout moves a ship into an adjacent system without any units.
pub fn scout(me: Empire, moves: u8) -> Menu {
    let (table, navigator) = (me.table, Navigator::new(me.realm()));
    let ships = me.forces().map(|(ship, _)| ship).filter(|ship| ship.unit.is_escort());
    let is_empty = |to: &Position| table[*to].forces.is_empty() && table.is_harbour(*to);
    let hops = ships.flat_map(|ship| {
        navigator.neighbours(ship.at).iter().filter(is_empty).map(move |to| (ship, to))
    });
    let item = |(ship, to)| {
        let sail = Deed::Sail(Sortie { to, legs: vec![step(ship, 1, to)], cargo: Vec::new() });
        let again = (moves > 1).then(|| Errand::Scout(moves - 1).of(me.seat));
        (
            Name::Hop(ship, to),
            [sail.under(me.seat, Person::Lookout)].into_iter().chain(again).collect(),
        )
    };
    offer(1, hops.map(item))
}
