//! Orders: answers left in advance, which the moderator keeps and gives when their moment comes.
//!
//! An early answer is filled in through the rules' own form, on a copy of the table that stands
//! at its step. In its turn it goes through that form again.

pub mod armed;
pub mod battles;
pub mod bids;
pub mod gifts;
mod habits;
pub mod maneuver;
pub mod recruits;

use std::mem::discriminant;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub use self::armed::{Aim, Cue, Scope, can_be_armed};
pub use self::habits::Habit;
use super::amounts::{Influence, Units};
use super::components::{Card, Space};
use super::race::Race;
use super::refusal::Refusal;
use super::rules::{Asked, Form, setup};
use super::state::Rex;
use super::step::{Frame, Step};
use super::table::Table;
use super::verb::{Name, Verb, field};
use super::view::{Me, View};
use crate::engine::{
    self, Answer, Cause, Decision, Field, Halt, Need, Obedience, Rejection, Topic, Value,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Take the first of these races that is free.
    Prefer(Vec<Race>),
    Standing(Habit),
    Armed {
        card: Card,
        aim: Aim,
    },
    Prices(bids::Prices),
    /// Bring each ally up to this much influence for the auctions.
    TopUp(Influence),
    Request(gifts::Request),
    Bids(bids::Bids),
    Recruits(recruits::Levy),
    Maneuver(maneuver::Maneuver),
    Command(battles::Engagement, battles::Decree),
    Plan(battles::Engagement, battles::Sealed),
}

/// Why an early answer no longer stands.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setback {
    Refused(Refusal),
    Impossible,
    TooDear,
    SpaceChanged(Space),
    HoldersChanged,
    PriceChanged,
    Brink,
    MoveCancelled,
    BattleChanged,
}

/// The choices that only an early answer has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Pick {
    ThisCard,
    OneCard,
    WholeRow,
    ThenAsk,
    Exact,
    Custom,
    Pass,
    Ask,
    SpareAlly,
    HeedSight,
    PlayCard,
    KeepCard,
    Move,
    Stay,
    Deploy,
    Shift,
    Finish,
    Command,
    NoCommand,
}

/// The orders that the race can leave. `serial` is that of the step at hand.
pub fn decisions(me: Me, serial: u32) -> Vec<Decision<Verb>> {
    if me.table.win.is_some() {
        return Vec::new();
    }
    let in_auction = matches!(me.table.step(), Some(Step::Auction(_)));
    let at_hand = |is_it| if is_it { Need::Optional } else { Need::Background };
    let this_round = |detail: usize| u64::from(me.table.round) << 32 | detail as u64;
    let early = |detail: Option<usize>| detail.map(|detail| (Need::Early, this_round(detail)));
    let can_arm = me.own.hand.iter().any(|&card| armed::may_arm(me, card).is_ok());
    let standing = match habits::habits_at_hand(me).is_empty() {
        true => (Need::Background, 0),
        false => (Need::Optional, serial.into()),
    };
    let battles = battles::ahead(me.table);
    let verbs = [
        (Verb::Bids, early(bids::open_auction(me).map(|auction| auction.number.into()))),
        (Verb::Recruits, early(recruits::is_open(me).then_some(0))),
        (Verb::Maneuver, early(maneuver::can_queue(me.table, me.race).then_some(0))),
        (Verb::Commands, early(battles::to_command(me, &battles).next().map(|b| b.space.index()))),
        (Verb::Plan, early(battles::to_plan(me, &battles).map(|battle| battle.space.index()))),
        (Verb::Request, gifts::giver(me).map(|_| (Need::Optional, this_round(0)))),
        (Verb::Prices, bids::sees_cards(me).then(|| (at_hand(in_auction), 0))),
        (Verb::Topup, gifts::can_top_up(me).then(|| (at_hand(in_auction), 0))),
        (Verb::Arm, can_arm.then_some((Need::Optional, 0))),
        (Verb::Standing, Some(standing)),
    ];
    let decision = |(verb, open): (Verb, Option<(Need, u64)>)| {
        open.map(|(need, topic)| Decision { verb, need, topic: Topic(topic) })
    };
    verbs.into_iter().filter_map(decision).collect()
}

pub fn form(me: Me, verb: Verb, form: &mut Form) -> Asked<Option<Order>> {
    match verb {
        Verb::Arm => armed::arm_form(me, form).map(Some),
        Verb::Standing => habits::standing_form(me, form).map(Some),
        Verb::Prices => bids::prices_form(me, form).map(Some),
        Verb::Topup => gifts::top_up_form(form).map(Some),
        Verb::Request => gifts::request_form(me, form),
        Verb::Bids => bids::form(me, form),
        Verb::Recruits => recruits::form(me, form),
        Verb::Maneuver => maneuver::form(me, form),
        Verb::Commands => battles::command_form(me, form),
        Verb::Plan => battles::plan_form(me, form),
        _ => Ok(None),
    }
}

pub fn obey(order: &Order, view: View) -> Obedience<Rex> {
    let Some(me) = view.me() else {
        return match order {
            Order::Prefer(ranking) if setup::chooser(view.table) == view.seat => {
                let free = ranking.iter().find(|&&race| !view.table.races().contains(race));
                let choose = |&race: &Race| Answer { verb: Verb::Race, values: vec![named(race)] };
                free.map(choose).map_or(Obedience::Lapsed, Obedience::Once)
            }
            _ => Obedience::Wait,
        };
    };
    let obeyed = match order {
        Order::Prefer(_) => Ok(Obedience::Lapsed),
        _ if is_early(order) && me.table.win.is_some() => Ok(Obedience::Lapsed),
        Order::Standing(habit) => Ok(habit.answer(me).map_or(Obedience::Wait, Obedience::Always)),
        &Order::Armed { card, aim } => Ok(armed::obey(me, card, aim)),
        Order::Prices(prices) => Ok(prices.obey(me)),
        &Order::TopUp(level) => Ok(gifts::top_up(me, level)),
        Order::Request(request) => Ok(request.obey(me)),
        Order::Bids(bids) => Ok(bids.obey(me)),
        Order::Recruits(levy) => levy.obey(me),
        Order::Maneuver(maneuver) => maneuver.obey(me),
        Order::Command(engagement, decree) => decree.obey(me, engagement),
        Order::Plan(engagement, sealed) => sealed.obey(me, engagement),
    };
    obeyed.unwrap_or_else(Obedience::Dropped)
}

pub fn is_early(order: &Order) -> bool {
    use Order::*;
    !matches!(order, Prefer(_) | Standing(_) | Armed { .. } | Prices(_) | TopUp(_))
}

pub fn covers(order: &Order, me: Me, verb: Verb) -> bool {
    match (order, verb) {
        (Order::Prices(prices), Verb::Bids) => prices.limit(me).is_some(),
        (Order::Bids(_), Verb::Bids)
        | (Order::Prices(_), Verb::Prices)
        | (Order::TopUp(_), Verb::Topup)
        | (Order::Recruits(_) | Order::Standing(Habit::FreeRecruits), Verb::Recruits)
        | (Order::Maneuver(_), Verb::Maneuver)
        | (Order::Command(..), Verb::Commands)
        | (Order::Plan(..), Verb::Plan) => true,
        _ => false,
    }
}

pub fn supersedes(new: &Order, old: &Order) -> bool {
    match (new, old) {
        (Order::Standing(new), Order::Standing(old)) => new.question() == old.question(),
        (&Order::Armed { card, aim }, &Order::Armed { card: old_card, aim: old_aim }) => {
            card == old_card && armed::is_same_occasion(aim, old_aim)
        }
        (Order::Command(new, _), Order::Command(old, _)) => new.space == old.space,
        // An order for one card goes before that for the row, which then carries on.
        (Order::Bids(new), Order::Bids(old)) => new.only.is_none() || old.only.is_some(),
        _ => discriminant(new) == discriminant(old),
    }
}

/// A price list grows, and every other order starts afresh.
pub fn inherit(new: Order, old: &Order) -> Order {
    match (new, old) {
        (Order::Prices(new), Order::Prices(old)) => Order::Prices(new.on_top_of(old)),
        (new, _) => new,
    }
}

/// A copy of the table that stands at this step.
pub fn at_step(table: &Table, step: Step) -> Table {
    let mut table = table.clone();
    table.stack.push(Frame { serial: 0, step });
    table
}

/// The step at hand and those to come, the nearest first.
fn steps(table: &Table) -> impl Iterator<Item = &Step> {
    table.stack.iter().rev().map(|frame| &frame.step)
}

pub fn view_of(me: Me) -> View {
    View { table: me.table, seat: me.table.seat_of(me.race), own: Some(me.own) }
}

fn named(name: impl Into<Name>) -> Value<Name> {
    Value::Named(name.into())
}

fn unit_fields(units: Units) -> [(Field, Value<Name>); 3] {
    [
        (field::UNITS, Value::Number(units.total().into())),
        (field::MECHANIZED, Value::Number(units.mechanized.into())),
        (field::FACEDOWN, Value::Number(units.facedown.into())),
    ]
}

/// Puts these values through the verb's form, whichever of them it asks for.
fn checked(me: Me, verb: Verb, values: &[(Field, Value<Name>)]) -> Result<Answer<Rex>, Setback> {
    let mut respondent = |question: &engine::Question<Rex>| {
        values.iter().find(|(field, _)| *field == question.field).map(|&(_, value)| value)
    };
    match engine::fill::<Rex>(view_of(me), verb, &mut respondent) {
        Ok((_, answer)) => Ok(answer),
        Err(Rejection::NotOpen(Some(refusal)))
        | Err(Rejection::Halted(Halt { cause: Cause::Refused(refusal), .. })) => {
            Err(Setback::Refused(refusal))
        }
        Err(_) => Err(Setback::Impossible),
    }
}

fn pass() -> Answer<Rex> {
    Answer { verb: Verb::Pass, values: Vec::new() }
}
