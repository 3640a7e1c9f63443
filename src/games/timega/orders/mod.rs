//! Answers that are left in advance. This file hands each kind to its owner.

pub mod habits;
pub mod plans;

use serde::{Deserialize, Serialize};

use self::plans::Plan;
use super::prelude::*;
use super::rules::battle::casualties::Ward;
use super::rules::{self, limits};
use super::verb::{LOSSES, RACE};
use crate::engine::{Answer, Decision, Obedience};
use crate::games::galaxy::orders::{self, KINDS, standing};
use crate::games::galaxy::script::{script, wish};
use crate::games::set::ids;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// The lobby's ranking.
    Prefer(Vec<Race>),
    Plan(Plan),
    /// The kinds that go first.
    Casualties(Vec<Unit>),
    Habits(Set<Habit>),
}

ids! { Setback { EnemyChanged, OwnerChanged, MoveBarred } }

pub fn decisions(me: Empire) -> Vec<Decision<Verb>> {
    if me.race.is_none() {
        return Vec::new();
    }
    let ask = rules::pending(me);
    orders::decisions([
        (Verb::Plan, plans::opening(me)),
        (Verb::Casualties, Some(standing(matches!(ask, Some(Ask::Hits(_) | Ask::Trim(_)))))),
        (Verb::Habit, Some(standing(ask.and_then(Habit::answering).is_some()))),
    ])
}

pub fn form(me: Insider, verb: Verb, asker: &mut Asker) -> Asked<Order> {
    match verb {
        Verb::Plan => plans::form(me, asker).map(Order::Plan),
        Verb::Casualties => {
            let is_had = |unit| unit != Unit::Shield || me.has(Race::Naalu);
            let mut kinds = grouped(Unit::all().such(|unit| unit.is_target() && is_had(unit)));
            kinds.sort_by_key(|&(unit, _)| rules::battle::casualties::rank(unit, &[]));
            asker.several(KINDS, &kinds, 0..=u8::MAX, Vec::new()).map(Order::Casualties)
        }
        _ => habits::form(*me, asker).map(Order::Habits),
    }
}

pub fn obey(order: &Order, me: Insider) -> Obedience<Timega> {
    match order {
        _ if me.table.winner.is_some() => Obedience::Lapsed,
        Order::Prefer(races) => choose_race(races, me),
        Order::Plan(plan) => plan.obey(me),
        Order::Casualties(kinds) => losses(kinds, me).map_or(Obedience::Wait, Obedience::Always),
        Order::Habits(habits) => habits::obey(*habits, me),
    }
}

fn choose_race(ranking: &[Race], me: Insider) -> Obedience<Timega> {
    let free = ranking.iter().find(|&&race| me.table.leader_of(race).is_none());
    let answer = |&race| script(me.view(), Verb::Race, [wish(RACE, race)]);
    match me.race {
        Some(_) => Obedience::Lapsed,
        None => free.and_then(answer).map_or(Obedience::Wait, Obedience::Once),
    }
}

fn losses(kinds: &[Unit], me: Insider) -> Option<Answer<Timega>> {
    let names: Vec<Name> = match rules::pending(*me)? {
        Ask::Hits(hits) => Ward::new(me.table, me.side(), hits)
            .cheapest(kinds)
            .into_iter()
            .map(Name::from)
            .collect(),
        Ask::Trim(at) => limits::cheapest(*me, at, kinds).0.into_iter().map(Name::from).collect(),
        _ => return None,
    };
    script(me.view(), Verb::Hits, names.into_iter().map(|name| wish(LOSSES, name)))
}
