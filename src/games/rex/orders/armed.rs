//! Armed cards, which play themselves when their moment comes.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Order;
use crate::engine::{self, Answer, Obedience, Value};
use crate::games::rex::Rex;
use crate::games::rex::action::Dossier;
use crate::games::rex::components::{Card, Effect, Icon, PowerKind, Space};
use crate::games::rex::race::Race;
use crate::games::rex::refusal::{Refusal, require};
use crate::games::rex::rules::{self, Asked, Form, cards::window, influence};
use crate::games::rex::step::{Battle, Intent, Step, Timing};
use crate::games::rex::verb::{Name, Verb, field};
use crate::games::rex::view::Me;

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

/// The advantages of others that an Informant could cancel.
fn targets(me: Me) -> impl Iterator<Item = PowerKind> {
    let powers = me.others().flat_map(move |race| &me.table.sheet(race).advantages);
    powers.map(|advantage| PowerKind::from(&advantage.power)).filter(|kind| kind.can_be_cancelled())
}

/// Cards that are played outside their holder's own turn.
pub fn can_be_armed(effect: &Effect) -> bool {
    effect.icon().is_none() && !matches!(effect, Effect::Recruits { .. } | Effect::Mobilization)
}

pub fn may_arm(me: Me, card: Card) -> Result<(), Refusal> {
    let effect = &me.components()[card].effect;
    let has_target = match effect {
        Effect::Informant { .. } => targets(me).count() > 0,
        Effect::Negator => me.components().spaces().any(|space| me.table.is_shielded(space)),
        _ => true,
    };
    require(can_be_armed(effect) && has_target, Refusal::NoUseNow(card))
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

pub fn obey(me: Me, card: Card, aim: Aim) -> Obedience<Rex> {
    if !me.holds(card) || matches!(aim, Aim::DestroyShield(space) if !me.table.is_shielded(space)) {
        return Obedience::Lapsed;
    }
    let Some(rest) = aim_values(me, card, aim) else { return Obedience::Wait };
    let values: Vec<_> = [Value::Named(card.into())].into_iter().chain(rest).collect();
    // The moment may have come for another card's sake, while this aim is out of reach.
    let answer = Answer { verb: Verb::Play, values };
    match engine::judge::<Rex>(super::view_of(me), &answer) {
        Ok(_) => Obedience::Once(answer),
        Err(_) => Obedience::Wait,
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
pub fn is_same_occasion(aim: Aim, other: Aim) -> bool {
    match (aim, other) {
        (Aim::Cancel(power, _), Aim::Cancel(other, _)) => power == other,
        (Aim::Bar(cue, _), Aim::Bar(other, _))
        | (Aim::Interrogate(cue, ..), Aim::Interrogate(other, ..)) => cue == other,
        _ => true,
    }
}
