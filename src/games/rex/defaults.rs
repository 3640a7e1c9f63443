//! What is played for someone who misses a deadline: nothing that spends, promises or attacks. Only
//! battles, which can't be declined, are fought as the quick computer player would.

use std::cmp::Reverse;

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha20Rng;

use super::components::{Card, Icon};
use super::state::Rex;
use super::step::Step;
use super::verb::{Name, Verb, field};
use super::view::{Me, View};
use crate::engine::{self, Answer, Game, Question, Tactics, Value};

/// `None` if the game doesn't wait for the viewer. Only the prediction and the dials use
/// `rng`, since whoever could foresee them would gain by it.
pub fn answer(view: View, rng: &mut ChaCha20Rng) -> Option<Answer<Rex>> {
    let verb = verb(view)?;
    if matches!(view.table.step()?, Step::Battles | Step::Battle(_) | Step::Losses { .. }) {
        return Rex::advise(view, rng).map(|advice| advice.answer);
    }
    let mut kept = view.own.map(|own| own.hand.clone()).unwrap_or_default();
    let mut respondent = |question: &Question<Rex>| match (verb, view.me()) {
        _ if question.forced().is_some() => question.forced(),
        (Verb::Predict | Verb::Fleet, _) => question.legal().choose(rng).copied(),
        (Verb::Discard, Some(me)) => discard(me, question, &mut kept),
        (_, Some(me)) => value(me, verb, question),
        (_, None) => best(question, |name| match name {
            Name::Race(race) => Some(Reverse(race.suggested_from())),
            _ => None,
        }),
    };
    engine::fill::<Rex>(view, verb, &mut respondent).ok().map(|(_, answer)| answer)
}

fn verb(view: View) -> Option<Verb> {
    let decisions = Rex::decisions(view);
    let awaited = decisions.iter().find(|decision| decision.need.holds_up_the_game())?;
    let preferred: &[Verb] = match view.table.step()? {
        Step::Recruit(_) => &[Verb::Recruit, Verb::Pass],
        _ => &[Verb::Pass, Verb::Done],
    };
    let is_open = |verb: &Verb| decisions.iter().any(|decision| decision.verb == *verb);
    Some(preferred.iter().copied().find(is_open).unwrap_or(awaited.verb))
}

fn value(me: Me, verb: Verb, question: &Question<Rex>) -> Option<Value<Name>> {
    let (legal, components) = (question.legal(), me.components());
    let if_legal = |value| legal.contains(&value).then_some(value);
    let wanted = match (verb, question.field) {
        (Verb::Recruit, field::UNITS) => {
            let free = me.table.sheet(me.race).free_recruits;
            if_legal(Value::Number(free.into())).or(legal.last().copied())
        }
        (Verb::Recruit, field::LEADER) => if_legal(Value::Named(Name::Nothing)),
        (Verb::Recruit, field::MECHANIZED) | (Verb::Deploy, field::UNITS) => legal.last().copied(),
        (_, field::LEADER) => best(question, |name| match name {
            Name::Leader(leader) => {
                Some((components[leader].race != me.race, components[leader].strength))
            }
            _ => None,
        }),
        (_, field::SPACE) => best(question, |name| match name {
            Name::Space(space) => {
                Some((components[space].has(Icon::Stronghold), me.table.is_shielded(space)))
            }
            _ => None,
        }),
        _ => if_legal(Value::Done),
    };
    wanted.or(legal.first().copied())
}

/// Spare copies go first, and cards for a battle last.
fn discard(me: Me, question: &Question<Rex>, kept: &mut Vec<Card>) -> Option<Value<Name>> {
    let chosen = best(question, |name| match name {
        Name::Card(card) => {
            let copies = kept.iter().filter(|&&held| held == card).count();
            Some((copies, me.components()[card].effect.icon().is_none()))
        }
        _ => None,
    })?;
    let place = kept.iter().position(|&held| Value::Named(held.into()) == chosen)?;
    kept.remove(place);
    Some(chosen)
}

/// The first of the legal names that rank highest.
fn best<R: Ord>(question: &Question<Rex>, rank: impl Fn(Name) -> Option<R>) -> Option<Value<Name>> {
    question.legal().into_iter().min_by_key(|&value| match value {
        Value::Named(name) => Reverse(rank(name)),
        _ => Reverse(None),
    })
}
