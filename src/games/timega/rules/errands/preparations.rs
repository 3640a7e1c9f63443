//! What races and personnel may do once the development phase is through.

use super::{Menu, may, must, offer};
use crate::games::timega::board::{RINGS, around};
use crate::games::timega::prelude::*;

/// The richest planets come first, each from the system with the most ground forces.
pub fn spread(me: Empire) -> Menu {
    let (table, mut seeds) = (me.table, Vec::new());
    for from in me.systems_with(|unit| unit == Unit::GroundForce) {
        // The guards keep Mecatol Rex for as long as they last.
        let near = around(from).such(|at| !me.foes_at(at).contains(Side::Guards));
        let planets = table.planets_in(near) - table.controlled();
        seeds.extend(planets.iter().map(|planet| (planet, from)));
    }
    seeds.sort_by_key(|&(planet, from)| {
        let info = &table.components[planet];
        let worth = 2 * info.resources + info.influence + 2 * size(&info.specialties);
        std::cmp::Reverse((worth, me.muster(from)[Unit::GroundForce]))
    });
    let item = |(planet, from)| {
        let deeds = [Deed::Spend(me.force(Unit::GroundForce, from), 1), Deed::Capture(planet)];
        (Name::Seed(planet, from), deeds.map(|deed| deed.under(me.seat, Race::Arborec)).into())
    };
    offer(u8::MAX, seeds.into_iter().map(item))
}

pub fn can_spread(me: Empire, picked: &[Name]) -> Check {
    let seeds = picked.iter().filter_map(|it| {
        if let Name::Seed(planet, from) = *it { Some((planet, from)) } else { None }
    });
    let planets = grouped(seeds.clone().map(|(planet, _)| planet));
    need(planets.iter().all(|&(_, count)| count == 1), Refusal::AlreadyNamed)?;
    let has_troops = |&(from, count): &(Position, u8)| me.muster(from)[Unit::GroundForce] >= count;
    need(grouped(seeds.map(|(_, from)| from)).iter().all(has_troops), Refusal::TooFewTroops)
}

pub fn larva(me: Empire) -> Menu {
    let systems = me.table.galaxy().such(|at| me.table.has_spare(Marker::Larva) && me.controls(at));
    may(1, systems, |at| vec![Deed::Mark(Marker::Larva, at).under(me.seat, Race::Sardakk)])
}

/// The Creuss place the alpha token as a federation. From republic on they may move a token, and
/// as an empire they have the beta one too.
pub fn portal(me: Empire) -> Menu {
    let (table, is_placed) = (me.table, !me.table.portals.is_empty());
    let kinds = Wormhole::all().such(|kind| match kind {
        Wormhole::Alpha => me.stage >= if is_placed { Stage::Republic } else { Stage::Federation },
        Wormhole::Beta => me.stage >= Stage::Empire,
        Wormhole::Delta => false,
    });
    let places = Position::within(RINGS).such(|at| me.is_neutral(at) && table.is_harbour(at));
    let tokens = kinds.iter().flat_map(|kind| places.iter().map(move |at| (kind, at)));
    let item = |(kind, at)| {
        (Name::Token(kind, at), vec![Deed::Portal(kind, at).under(me.seat, Race::Creuss)])
    };
    offer(1, tokens.filter(|token| !table.portals.contains(token)).map(item))
}

/// It must be placed if it isn't on the board, and may be moved if it is.
pub fn mercenary(me: Empire, unit: Unit, source: Source) -> Menu {
    let (places, now) = (
        me.friendly().such(|at| me.table.is_harbour(at)),
        me.systems_with(|it| it == unit).first(),
    );
    match now {
        Some(from) => may(1, places.without(from), |to| {
            vec![Deed::Relocate(me.force(unit, from), 1, to).under(me.seat, source)]
        }),
        None => must(1, places, |at| vec![Deed::Gain(unit, 1, at).under(me.seat, source)]),
    }
}

pub fn tunnel(me: Empire) -> Menu {
    let docks = me.systems_with(|unit| unit == Unit::Dock).iter();
    let tokens = docks.flat_map(|at| [(Wormhole::Alpha, at), (Wormhole::Beta, at)]);
    let item = |(kind, at)| {
        (Name::Token(kind, at), vec![Deed::Tunnel(kind, at).under(me.seat, Person::Technician)])
    };
    offer(1, tokens.filter(|&token| me.keepsakes.tunnel != Some(token)).map(item))
}

/// Only ships that are limited to their pieces can be kept from an enemy.
pub fn quarry(me: Empire) -> Menu {
    let (now, units) = (me.keepsakes.quarry, &me.table.components.units);
    let is_fit = |unit: Unit| {
        unit.is_ship() && units[unit].supply.and(units[unit].cost).is_some() && now != Some(unit)
    };
    let menu = must(1, Unit::all().such(is_fit), |unit| vec![Deed::Quarry(unit).by(me.seat)]);
    Menu { least: now.is_none().into(), ..menu }
}

/// The kinds that the Sol have on the board, and that can roll dice.
pub fn focus(me: Empire) -> Menu {
    let rolls = |unit: Unit| match unit {
        Unit::Carrier => me.has(Person::Explorer),
        Unit::GroundForce => me.has(Tech::HyperMetabolism),
        _ => unit.is_ship(),
    };
    let census = me.census();
    // Fighters can still be gained in the action phase.
    let kinds = Unit::all().such(|unit| rolls(unit) && (census[unit] > 0 || unit == Unit::Fighter));
    must(1, kinds, |unit| vec![Deed::Focus(unit).by(me.seat)])
}
