//! The choices that the council's business asks for.

use super::{Menu, may, must};
use crate::games::timega::prelude::*;
use crate::games::timega::rules::council::{rank, targets, tied};
use crate::games::timega::rules::development::audit::Estate;

const FREE_DOCKS: u8 = 2;

pub fn subjects(me: Empire, agenda: Agenda) -> Menu {
    must(1, targets(&me.table.council, agenda), |it| vec![Deed::Single(it).under(me.seat, agenda)])
}

pub fn precedence(me: Empire) -> Menu {
    must(u8::MAX, tied(me.table), |seat| vec![Deed::Queue(seat).by(me.seat)])
}

/// Whoever has cast fewer votes moves earlier, whatever the speaker says.
pub fn is_next(table: &Table, picked: &[Name], next: Name) -> Check {
    let left = tied(table).into_iter().filter(|&seat| !picked.contains(&seat.into()));
    let least = left.map(|seat| rank(table.empire(seat))).min();
    need(
        matches!(next, Name::Seat(seat) if Some(rank(table.empire(seat))) == least),
        Refusal::InOrder,
    )
}

pub fn grant(me: Empire) -> Menu {
    let takers = me.table.empires().filter(|it| !it.has(Race::Nekro));
    let learn = |tech| {
        takers.clone().map(|it| Deed::Learn(tech).under(it.seat, Agenda::ResearchGrant)).collect()
    };
    must(1, Tech::all(), learn)
}

pub fn veto(me: Empire) -> Menu {
    let laws = me.table.council.laws.iter().map(|(law, _)| *law);
    may(1, laws, |law| vec![Deed::Strike(law).under(me.seat, Agenda::HolderOfMecatolRex)])
}

pub fn biohazard(me: Empire) -> Menu {
    let yes = (!me.table.has_biohazard).then_some(Word::Yes);
    may(1, yes, |_| vec![Deed::Contaminate.under(me.seat, Agenda::HolderOfMecatolRex)])
}

pub fn subsidy(me: Empire) -> Menu {
    may(FREE_DOCKS, me.planets, |it| {
        vec![Deed::Found(it).under(me.seat, Agenda::SubsidizedIndustry)]
    })
}

pub fn can_found(me: Empire, picked: &[Name]) -> Check {
    let planets = me.planets.such(|planet| picked.contains(&planet.into()));
    Estate::new(me).new_docks(planets).map(drop)
}

pub fn disarmament(me: Empire, unit: Unit) -> Menu {
    let ships: Vec<_> = me.forces().filter(|(force, _)| force.unit == unit).collect();
    let beyond = me.count(unit).saturating_sub(me.realm().plastic(unit));
    must(beyond, singly(&ships), |it| {
        vec![Deed::Scuttle(it, 1).under(me.seat, Agenda::ArmsReduction)]
    })
}
