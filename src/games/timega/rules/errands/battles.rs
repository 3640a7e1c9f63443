//! The choices before, in and after a battle.

use super::{Menu, may, must, offer, unpacked};
use crate::games::timega::prelude::*;

/// What the fortune card's new flagship costs.
const PREMIUM: u16 = 9;

/// The technologies with a number that matters in a battle.
const NUMBERED: [Tech; 10] = [
    Tech::HylarAssaultLaser,
    Tech::IonCannons,
    Tech::DefenceTurrets,
    Tech::HyperMetabolism,
    Tech::AuxiliaryDrones,
    Tech::AssaultCannon,
    Tech::AdvancedFighters,
    Tech::Cybernetics,
    Tech::XenoPsychology,
    Tech::DuraniumArmor,
];

fn field(me: Empire) -> Position {
    me.table.battle.as_ref().map_or(me.home, |battle| battle.at)
}

pub fn schedule(me: Empire) -> Menu {
    let systems: Set<Position> = me.table.delays.iter().map(|delay| delay.at).collect();
    let slots =
        systems.iter().filter(|_| systems.len() > 1).flat_map(|at| [(at, true), (at, false)]);
    let item = |(at, is_first)| {
        (
            Name::Slot(at, is_first),
            vec![Deed::Schedule(at, is_first).under(me.seat, Fortune::Timetable)],
        )
    };
    offer(1, slots.map(item))
}

pub fn frenzy(me: Empire) -> Menu {
    let deeds = |dock| {
        [Deed::Exhaust(dock), Deed::Frenzy].map(|it| it.under(me.seat, Race::Sardakk)).into()
    };
    may(1, me.docks().filter(|dock| dock.wear == 0), deeds)
}

pub fn overclock(me: Empire) -> Menu {
    must(1, me.techs & Set::from_iter(NUMBERED), |it| {
        vec![Deed::Overclock(it).under(me.seat, Flagship::Hylarim)]
    })
}

pub fn boarders(me: Empire) -> Menu {
    let item = |count| {
        (Name::Count(count), vec![Deed::Board(count).under(me.seat, Contraband::BoardingParties)])
    };
    offer(1, (1..=me.muster(field(me))[Unit::GroundForce]).map(item))
}

pub fn prizes(me: Empire) -> Menu {
    let foes = me.table.battle.iter().map(|battle| battle.opponent(me.side()).side);
    let ships: Vec<_> = foes
        .flat_map(|foe| me.table[field(me)].of(foe))
        .filter(|it| it.0.unit.is_common_ship())
        .collect();
    may(u8::MAX, singly(&ships), |ship| {
        vec![Deed::Seize(ship).under(me.seat, Contraband::BoardingParties)]
    })
}

pub fn can_seize(me: Empire, budget: u8, picked: &[Name]) -> Check {
    let ships: Muster = unpacked(picked)
        .filter_map(|it| if let Name::Force(ship) = it { Some(ship.unit) } else { None })
        .collect();
    let halves = ships
        .lots()
        .map(|(unit, count)| me.table.components.units[unit].halves() * u16::from(count));
    need(halves.sum::<u16>() <= 2 * u16::from(budget), Refusal::OverBudget)?;
    let census = me.census();
    need(
        ships.lots().all(|(unit, count)| count <= me.realm().reinforcements(unit, &census)),
        Refusal::NoPlastic,
    )
}

/// What Salvage Ops takes for a ship, in stolen goods.
pub fn salvage_price(me: Empire, unit: Unit) -> u8 {
    let lost =
        me.table.battle.iter().filter_map(|battle| battle.party(me.side())).flat_map(|it| &it.lost);
    let price = usize::from(me.table.components.units[unit].halves().div_ceil(2));
    price.saturating_sub(lost.filter(|unit| unit.is_escort()).count()).max(1) as u8
}

pub fn salvage(me: Empire) -> Menu {
    let (at, parties) = (field(me), me.table.battle.iter().flat_map(|battle| &battle.parties));
    let is_fit = |party_side, unit: Unit| {
        unit.is_common_ship() || unit == Unit::Flagship && party_side == me.side()
    };
    let wrecks: Set<Unit> = parties
        .flat_map(|it| it.lost.iter().copied().filter(|&unit| is_fit(it.side, unit)))
        .collect();
    let is_possible = |unit| {
        salvage_price(me, unit) <= me.keepsakes.goods && me.realm().receivable(unit, 1, at) > 0
    };
    may(1, wrecks.such(is_possible), |unit| {
        let deeds = [Deed::SpendGoods(salvage_price(me, unit)), Deed::Gain(unit, 1, at)];
        deeds.map(|deed| deed.under(me.seat, Contraband::SalvageOps)).into()
    })
}

/// It is paid with ready planets, those with the least influence for their resources first.
pub fn rebuild(me: Empire) -> Menu {
    let components = &me.table.components;
    let mut planets: Vec<Planet> = (me.planets - me.table.exhausted).iter().collect();
    planets.sort_by_key(|&it| {
        i16::from(components[it].influence) - i16::from(components[it].resources)
    });
    let mut paid = Set::EMPTY;
    for planet in planets.into_iter().filter(|&it| components[it].resources > 0) {
        if components.worth(paid).0 < PREMIUM {
            paid.insert(planet);
        }
    }
    let is_possible = components.worth(paid).0 >= PREMIUM && me.flagship().is_none();
    may(1, is_possible.then_some(Word::Yes), |_| {
        let deeds = [Deed::Discard(Fortune::Insurance), Deed::Build(Unit::Flagship, 1, me.home)];
        paid.iter()
            .map(Deed::Pay)
            .chain(deeds)
            .map(|it| it.under(me.seat, Fortune::Insurance))
            .collect()
    })
}
