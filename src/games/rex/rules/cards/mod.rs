//! Strategy cards outside the two steps of a battle: when each can be played, and on what.

mod effects;
pub mod window;

use strum::VariantArray;

use super::battle::commands;
use super::deployment::Terms;
use super::{Asked, Form, movement, recruitment, units};
use crate::games::rex::action::{Action, Dossier, Play, Recruits};
use crate::games::rex::amounts::Units;
use crate::games::rex::components::{Card, Effect, Space};
use crate::games::rex::race::Race;
use crate::games::rex::refusal::{Refusal, Verdict, require};
use crate::games::rex::state::Rex;
use crate::games::rex::step::{DeploymentStep, Step, Timing};
use crate::games::rex::table::Table;
use crate::games::rex::verb::field;
use crate::games::rex::view::Me;

/// Whether, for all that others know, the race could hold such a card (AMB-67).
pub fn might_hold(table: &Table, race: Race, such: impl Fn(&Effect) -> bool) -> bool {
    let unaccounted_for = |card: Card| {
        let gone = table.discards.iter().chain(&table.cards_out_of_game).filter(|&&c| c == card);
        gone.count() < table.components[card].copies.into()
    };
    let mut cards = table.components.cards();
    table.players[race].cards > 0
        && cards.any(|card| such(&table.components[card].effect) && unaccounted_for(card))
}

/// CARD-6. Facedown units don't count (XXCHA-13).
pub fn may_destroy_shield(table: &Table, race: Race, space: Space) -> Verdict {
    let possible = table.is_shielded(space) && table.present(space).contains(race);
    require(possible, Refusal::NeedsShieldAndUnit(space))
}

fn has_shield_to_destroy(table: &Table, race: Race) -> bool {
    table.occupied(race).any(|space| may_destroy_shield(table, race, space).is_ok())
}

pub fn has_use_in_deployment(table: &Table, step: DeploymentStep, effect: &Effect) -> bool {
    match *effect {
        Effect::Informant { price } => Terms::Flat(price).can_deploy(table, step.race),
        Effect::Mobilization => !step.begun && movement::can_move(table, step.race, false),
        Effect::Negator => has_shield_to_destroy(table, step.race),
        _ => false,
    }
}

/// HAND-2.
pub fn playable(me: Me, card: Card) -> Verdict {
    let Me { table, race, .. } = me;
    let effect = &me.components()[card].effect;
    let has_use = match (table.step(), effect) {
        (Some(Step::Window(window)), _)
            if window.waiting.contains(race) && window::is_for(&window.timing, effect) =>
        {
            window::has_use(table, race, &window.timing, effect)
        }
        (Some(Step::Battle(battle)), Effect::Informant { .. })
            if commands::cancellable(table, battle, race).is_some() =>
        {
            true
        }
        (Some(&Step::Recruit(active)), Effect::Recruits { .. }) if active == race => {
            recruitment::has_casualties(table, race)
        }
        (Some(&Step::Movement { race: active, .. }), Effect::Negator) if active == race => {
            has_shield_to_destroy(table, race)
        }
        (
            Some(&Step::Deployment(step)),
            Effect::Informant { .. } | Effect::Mobilization | Effect::Negator,
        ) if step.race == race => has_use_in_deployment(table, step, effect),
        _ => return Err(Refusal::WrongMoment(card)),
    };
    require(has_use, Refusal::NoUseNow(card))
}

pub fn form(me: Me, form: &mut Form) -> Asked<Option<Action>> {
    let Me { table, race, .. } = me;
    let card = form.choice(field::CARD, me.own.hand.iter().copied(), |card| playable(me, card))?;
    let timing = match table.step() {
        Some(Step::Window(window)) => Some(&window.timing),
        _ => None,
    };
    let play = match (&me.components()[card].effect, timing) {
        (&Effect::Informant { price }, _) => match table.step() {
            Some(Step::Deployment(_)) => Play::Deploy(Terms::Flat(price).form(me, form)?),
            _ => Play::Cancel,
        },
        (&Effect::Recruits { units }, _) => Play::Recruit(recruits_form(me, units, form)?),
        (Effect::Mobilization, _) => Play::Mobilize,
        (Effect::Interference, Some(timing)) => {
            let barred = window::barred(table, timing);
            let free = |target| require(!barred.contains(target), Refusal::NoUseNow(card));
            let target = form.choice(field::RACE, me.others(), free)?;
            match timing {
                Timing::CeasefireDrawn => Play::BarFromAllying(target),
                _ => Play::BarFromBidding(target),
            }
        }
        (Effect::DoubleAgent, _) => Play::GainTraitor,
        (Effect::Beacon, _) => Play::Offensive,
        (Effect::Negator, _) => {
            let possible = |space| may_destroy_shield(table, race, space);
            Play::DestroyShield(form.choice(field::SPACE, me.components().spaces(), possible)?)
        }
        (&Effect::Sabotage { sectors }, _) => {
            Play::SetFleet(form.number(field::SECTORS, 0..=sectors, Refusal::SectorRange)?)
        }
        (Effect::Cache, Some(Timing::InfluencePlaced(placed))) => {
            Play::Double(form.any(field::SPACE, placed.iter().map(|placement| placement.space))?)
        }
        (Effect::Interrogation, _) => {
            let target = form.any(field::RACE, me.others())?;
            Play::Interrogate(target, form.any(field::LOOK, Dossier::VARIANTS.iter().copied())?)
        }
        _ => return Ok(None),
    };
    Ok(Some(Action::Play(card, play)))
}

/// One leader, or up to `most` units (AMB-62).
fn recruits_form(me: Me, most: u8, form: &mut Form) -> Asked<Recruits> {
    let casualties = me.player().casualties;
    let leader =
        form.choice(field::LEADER, recruitment::leader_or_none(me), |leader| match leader {
            Some(leader) => recruitment::is_destroyed(me.table, leader),
            None => require(!casualties.is_empty(), Refusal::RecruitCount),
        })?;
    let units = match leader {
        Some(_) => Units::NONE,
        None => units::pick(form, casualties, 1, most, Refusal::UnitCount)?,
    };
    Ok(Recruits { units, leader })
}

pub fn apply(game: &mut Rex, step: Step, race: Race, card: Card, play: Play) {
    match step {
        Step::Window(window) => window::answer(game, window, race, Some((card, play))),
        Step::Battle(battle) => {
            if let Some((owner, power)) = commands::cancellable(&game.table, &battle, race) {
                effects::cancel(game, race, card, owner, power);
                commands::cancel(game, battle, power);
            }
        }
        // The turn goes on, as a new question.
        Step::Deployment(step) => {
            let begun = step.begun || matches!(play, Play::Deploy(_));
            game.replace(Step::Deployment(DeploymentStep { begun, ..step }));
            effects::resolve(game, race, card, play);
        }
        step => {
            game.replace(step);
            effects::resolve(game, race, card, play);
        }
    }
}
