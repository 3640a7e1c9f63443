//! Orders: answers left in advance, which the moderator keeps and gives when their moment comes.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::action::{Dossier, Stance};
use super::components::{AllyPower, Card, Effect, Icon, PowerKind, Space};
use super::race::Race;
use super::refusal::{Refusal, require};
use super::rules::{self, Asked, Form, Offers, cards::window, facedown, influence, setup};
use super::state::Rex;
use super::step::{Battle, Intent, Stage, Step, Timing};
use super::table::Table;
use super::verb::{Name, Verb, field};
use super::view::{Me, View};
use crate::engine::{self, Answer, Obedience, Value};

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
}

/// One answer to a question that keeps coming back.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Habit {
    TakeFreeUnit,
    DeclineFreeUnit,
    AllowShift,
    RefuseShift,
    KeepCards,
    KeepFacing,
    RevealForAlly,
    RevealForLosingAlly,
    NeverRevealForAlly,
}

/// When and how an armed card plays itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    Cancel(PowerKind, Scope),
    Bar(Cue, Race),
    Interrogate(Cue, Race, Dossier),
    /// For a card that has one timing and nothing to choose.
    AtOnce,
    DestroyShield(Space),
    SetFleet(u8),
    /// `None` is whichever space gets more.
    Double(Option<Space>),
}

/// One of the timings of a card that has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    Bidding,
    Battle,
    Ceasefire,
}

/// Which uses of an advantage an armed Informant cancels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Scope {
    Next,
    AgainstMe,
    MyStrongholdBattle,
}

impl Cue {
    fn timing(self) -> Timing {
        match self {
            Cue::Bidding => Timing::BiddingStart,
            Cue::Battle => Timing::BattleStart,
            Cue::Ceasefire => Timing::CeasefireDrawn,
        }
    }
}

impl Habit {
    /// The habits that answer the same question as this one share a number.
    fn question(self) -> u8 {
        match self {
            Habit::TakeFreeUnit | Habit::DeclineFreeUnit => 0,
            Habit::AllowShift | Habit::RefuseShift => 1,
            Habit::KeepCards => 2,
            Habit::KeepFacing => 3,
            Habit::RevealForAlly | Habit::RevealForLosingAlly | Habit::NeverRevealForAlly => 4,
        }
    }

    fn suits(self, table: &Table, race: Race) -> bool {
        let ally_power = table.sheet(race).ally_advantage.power;
        let allies_possible = rules::ceasefire::largest_alliance(table) > 1;
        match self {
            Habit::TakeFreeUnit | Habit::DeclineFreeUnit => table.has(race, PowerKind::FreeUnit),
            Habit::AllowShift | Habit::RefuseShift => {
                allies_possible && ally_power == AllyPower::Transport
            }
            Habit::KeepCards => true,
            Habit::KeepFacing => table.has(race, PowerKind::Facedown),
            _ => allies_possible && ally_power == AllyPower::Traitor,
        }
    }

    /// Its answer, if its question is the one at hand for this race.
    fn answer(self, me: Me) -> Option<Answer<Rex>> {
        let stance = |stance: Stance| (Verb::Battle, vec![Value::Named(stance.into())]);
        let (asked, (verb, values)) = match (self, me.table.step()?) {
            (Habit::TakeFreeUnit, &Step::FreeUnit(race))
            | (Habit::AllowShift, &Step::Consent { owner: race, .. }) => {
                (race == me.race, (Verb::Accept, Vec::new()))
            }
            (Habit::DeclineFreeUnit, &Step::FreeUnit(race))
            | (Habit::RefuseShift, &Step::Consent { owner: race, .. })
            | (Habit::KeepCards, &Step::KeepCards { race, .. }) => {
                (race == me.race, (Verb::Pass, Vec::new()))
            }
            (Habit::KeepFacing, &Step::Flip { race, .. }) => {
                (race == me.race && facing_is_routine(me), (Verb::Pass, Vec::new()))
            }
            (_, Step::Battle(Battle { stage: Stage::Plan { waiting }, races, .. })) => (
                waiting.contains(me.race) && !races.contains(&me.race),
                match self {
                    Habit::RevealForAlly => stance(Stance::Always),
                    Habit::RevealForLosingAlly => stance(Stance::IfLosing),
                    Habit::NeverRevealForAlly => stance(Stance::Never),
                    _ => return None,
                },
            ),
            _ => return None,
        };
        asked.then_some(Answer { verb, values })
    }
}

/// Outside the Council, all the race's units are faceup and none faces an enemy.
fn facing_is_routine(Me { table, race, .. }: Me) -> bool {
    let mut outside = table.occupied(race).filter(|&space| space != table.components.board.council);
    facedown::mixed(table, race).count() == 0
        && outside
            .all(|s| table.units(race, s).facedown == 0 && table.enemies_in(s, race).is_empty())
}

/// The standing orders that would answer the question at hand.
pub fn habits_at_hand(me: Me) -> Vec<Habit> {
    Habit::VARIANTS.iter().copied().filter(|habit| habit.answer(me).is_some()).collect()
}

/// The advantages of others that an Informant could cancel.
fn targets(me: Me) -> impl Iterator<Item = PowerKind> {
    let powers = me.others().flat_map(move |race| &me.table.sheet(race).advantages);
    powers.map(|advantage| PowerKind::from(&advantage.power)).filter(|kind| kind.can_be_cancelled())
}

/// Cards that are played outside their holder's own turn.
pub fn can_be_armed(effect: &Effect) -> bool {
    effect.icon().is_none() && !matches!(effect, Effect::Recruits { .. } | Effect::Mobilization)
}

fn may_arm(me: Me, card: Card) -> Result<(), Refusal> {
    let effect = &me.components()[card].effect;
    let has_target = match effect {
        Effect::Informant { .. } => targets(me).count() > 0,
        Effect::Negator => me.components().spaces().any(|space| me.table.is_shielded(space)),
        _ => true,
    };
    require(can_be_armed(effect) && has_target, Refusal::NoUseNow(card))
}

pub fn offers(me: Me, offers: &mut Offers) {
    if me.table.win.is_none() {
        offers.may_if(me.own.hand.iter().any(|&card| may_arm(me, card).is_ok()), Verb::Arm);
        offers.may_if(true, Verb::Standing);
    }
}

/// While a recurring question is open, just its own answers are offered.
pub fn standing_form(me: Me, form: &mut Form) -> Asked<Order> {
    let mut habits = habits_at_hand(me);
    if habits.is_empty() {
        habits.extend(Habit::VARIANTS.iter().filter(|habit| habit.suits(me.table, me.race)));
    }
    Ok(Order::Standing(form.any(field::ORDER, habits)?))
}

pub fn arm_form(me: Me, form: &mut Form) -> Asked<Order> {
    let card = form.choice(field::CARD, me.own.hand.iter().copied(), |card| may_arm(me, card))?;
    let spaces = me.components().spaces();
    let aim = match me.components()[card].effect {
        Effect::Informant { .. } => {
            let power = form.any(field::ADVANTAGE, targets(me))?;
            let scopes: &[Scope] = match power {
                PowerKind::Ban | PowerKind::Question => {
                    &[Scope::AgainstMe, Scope::MyStrongholdBattle, Scope::Next]
                }
                PowerKind::AuctionIncome | PowerKind::DeploymentIncome => {
                    &[Scope::AgainstMe, Scope::Next]
                }
                _ => &[Scope::Next],
            };
            Aim::Cancel(power, form.any(field::SCOPE, scopes.iter().copied())?)
        }
        Effect::Interference => {
            let allies_possible = rules::ceasefire::largest_alliance(me.table) > 1;
            let cue = form.choice(field::WHEN, [Cue::Bidding, Cue::Ceasefire], |cue| {
                require(cue == Cue::Bidding || allies_possible, Refusal::NoAlliances)
            })?;
            Aim::Bar(cue, form.any(field::RACE, me.others())?)
        }
        Effect::Interrogation => Aim::Interrogate(
            form.any(field::WHEN, [Cue::Bidding, Cue::Battle])?,
            form.any(field::RACE, me.others())?,
            form.any(field::LOOK, Dossier::VARIANTS.iter().copied())?,
        ),
        Effect::Negator => {
            Aim::DestroyShield(form.any(field::SPACE, spaces.filter(|&s| me.table.is_shielded(s)))?)
        }
        Effect::Sabotage { sectors } => {
            Aim::SetFleet(form.number(field::SECTORS, 0..=sectors, Refusal::SectorRange)?)
        }
        Effect::Cache => {
            let to_come = me.components().influence_cards();
            let to_come = to_come.filter(|card| !me.table.influence_discards.contains(card));
            let supplied = to_come.flat_map(|card| influence::supplied(me.table, card));
            let spaces = [None].into_iter().chain(supplied.map(|placement| Some(placement.space)));
            Aim::Double(form.any(field::SPACE, spaces)?)
        }
        _ => Aim::AtOnce,
    };
    Ok(Order::Armed { card, aim })
}

pub fn obey(order: &Order, view: View) -> Obedience<Rex> {
    let named = |name: Name| Value::Named(name);
    match (order, view.me()) {
        (Order::Prefer(ranking), None) if setup::chooser(view.table) == view.seat => {
            let free = ranking.iter().find(|&&race| !view.table.races().contains(race));
            let choose =
                |&race: &Race| Answer { verb: Verb::Race, values: vec![named(race.into())] };
            free.map(choose).map_or(Obedience::Lapsed, Obedience::Once)
        }
        (_, None) => Obedience::Wait,
        (Order::Prefer(_), Some(_)) => Obedience::Lapsed,
        (Order::Standing(habit), Some(me)) => {
            habit.answer(me).map_or(Obedience::Wait, Obedience::Always)
        }
        (&Order::Armed { card, .. }, Some(me)) if !me.holds(card) => Obedience::Lapsed,
        (&Order::Armed { aim: Aim::DestroyShield(space), .. }, Some(me))
            if !me.table.is_shielded(space) =>
        {
            Obedience::Lapsed
        }
        (&Order::Armed { card, aim }, Some(me)) => {
            let Some(rest) = aim_values(me, card, aim) else { return Obedience::Wait };
            let values: Vec<_> = [named(card.into())].into_iter().chain(rest).collect();
            // The moment may have come for another card's sake, while this aim is out of reach.
            match engine::fill::<Rex>(view, Verb::Play, &mut engine::in_order(&values)) {
                Ok((_, answer)) => Obedience::Once(answer),
                Err(_) => Obedience::Wait,
            }
        }
    }
}

/// The rest of the `play` form, if this is the moment that the card was armed for.
fn aim_values(me: Me, card: Card, aim: Aim) -> Option<Vec<Value<Name>>> {
    let Step::Window(window) = me.table.step()? else { return None };
    let timing = &window.timing;
    if !window.waiting.contains(me.race) || !window::is_for(timing, &me.components()[card].effect) {
        return None;
    }
    let names = |names: &[Name]| names.iter().copied().map(Value::Named).collect();
    match (aim, timing) {
        (Aim::Cancel(aimed, scope), &Timing::Advantage { power, .. }) => {
            (aimed == power && in_scope(me, scope)).then(Vec::new)
        }
        (Aim::Bar(cue, race), _) => (cue.timing() == *timing).then(|| names(&[race.into()])),
        (Aim::Interrogate(cue, race, dossier), _) => {
            (cue.timing() == *timing).then(|| names(&[race.into(), dossier.into()]))
        }
        (Aim::AtOnce, _) => Some(Vec::new()),
        (Aim::DestroyShield(space), _) => Some(names(&[space.into()])),
        (Aim::SetFleet(sectors), _) => Some(vec![Value::Number(sectors.into())]),
        (Aim::Double(wanted), Timing::InfluencePlaced(placed)) => {
            let fitting =
                placed.iter().rev().filter(|p| wanted.is_none_or(|space| space == p.space));
            fitting.max_by_key(|p| p.amount).map(|placement| names(&[placement.space.into()]))
        }
        _ => None,
    }
}

fn in_scope(me: Me, scope: Scope) -> bool {
    let mut steps = me.table.stack.iter().rev().map(|frame| &frame.step);
    let against_me = steps.clone().nth(1).is_some_and(|step| match step {
        Step::Use { intent: Intent::Ban(command), .. } => command.against == me.race,
        Step::Use { intent: Intent::Question(command), .. } => command.against == me.race,
        Step::Use { intent: Intent::Purchase { buyer: payer, .. }, .. }
        | Step::Use { intent: Intent::DeploymentFee { payer, .. }, .. } => *payer == me.race,
        _ => false,
    });
    let is_stronghold = |battle: &Battle| me.components()[battle.space].has(Icon::Stronghold);
    match scope {
        Scope::Next => true,
        Scope::AgainstMe => against_me,
        Scope::MyStrongholdBattle => {
            against_me && steps.any(|step| matches!(step, Step::Battle(b) if is_stronghold(b)))
        }
    }
}

/// A card can be armed for several advantages or timings, but in one way for each.
pub fn supersedes(new: &Order, old: &Order) -> bool {
    match (new, old) {
        (Order::Prefer(_), Order::Prefer(_)) => true,
        (Order::Standing(new), Order::Standing(old)) => new.question() == old.question(),
        (Order::Armed { card, aim }, Order::Armed { card: old_card, aim: old_aim }) => {
            card == old_card
                && match (aim, old_aim) {
                    (Aim::Cancel(power, _), Aim::Cancel(old, _)) => power == old,
                    (Aim::Bar(cue, _), Aim::Bar(old, _))
                    | (Aim::Interrogate(cue, ..), Aim::Interrogate(old, ..)) => cue == old,
                    _ => true,
                }
        }
        _ => false,
    }
}
