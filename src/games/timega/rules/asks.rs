//! For each question: the verbs that answer it, their forms, and when it answers itself.

use super::battle::casualties;
use super::development::drafting;
use super::*;
use crate::engine::{Decision, Need, Topic};
use crate::games::timega::verb::RACE;

/// What happens without asking, as the table shows that there is no choice.
pub fn obvious(me: Empire, ask: Ask) -> Option<Vec<Step>> {
    let nothing_unless = |has_choice: bool| (!has_choice).then(Vec::new);
    match ask {
        Ask::Race | Ask::Tile | Ask::Develop | Ask::Move(_) => None,
        Ask::Intent => nothing_unless(council::owes_intent(me)),
        Ask::Vote => nothing_unless(council::has_a_say(me)),
        Ask::Turn => turns::is_spent(me).then(|| vec![Deed::Pass.by(me.seat)]),
        Ask::Land(at) => nothing_unless(landing::is_possible(me, at)),
        Ask::Hits(hits) => casualties::obvious(me, hits),
        Ask::Trim(at) => limits::obvious(me, at),
        Ask::Choose(errand) => errands::obvious(me, errand),
    }
}

/// Whether the verb is one of those that the question at hand waits for.
fn answers(me: Insider, ask: Ask, verb: Verb) -> Option<Check> {
    Some(match (ask, verb) {
        (Ask::Develop | Ask::Vote, _) if verb.edits_draft() => drafting::allows(me, ask, verb),
        (Ask::Turn, Verb::Activate) => tactical::allows(me.empire),
        (Ask::Turn, Verb::Use) => abilities::allows(me.empire),
        (Ask::Choose(errand), Verb::Skip) => {
            need(errands::menu(me.empire, errand).least == 0, Refusal::TooFew)
        }
        (Ask::Race, Verb::Race)
        | (Ask::Tile, Verb::Tile)
        | (Ask::Intent, Verb::Intent)
        | (Ask::Develop | Ask::Vote, Verb::Submit)
        | (Ask::Turn, Verb::Pass)
        | (Ask::Move(_), Verb::Move)
        | (Ask::Land(_), Verb::Land | Verb::Skip)
        | (Ask::Hits(_) | Ask::Trim(_), Verb::Hits)
        | (Ask::Choose(_), Verb::Choose) => Ok(()),
        _ => return None,
    })
}

/// How a verb that acts is open, or why it isn't.
fn opening(me: Insider, verb: Verb) -> Result<(Need, Topic), Option<Refusal>> {
    let (empire, table) = (me.empire, me.table);
    if let Some(check) = pending(empire).and_then(|ask| answers(me, ask, verb)) {
        // Wasting a counter is never what a prompt should lead to.
        let is_idle = verb == Verb::Use && abilities::can_only_feint(empire);
        let need = if is_idle { Need::Optional } else { Need::Awaited };
        return check.map(|()| (need, polls::topic(empire))).map_err(Some);
    }
    let aside = |check: Check, need, topic: u32| Ok(check.map(|()| (need, Topic(topic.into())))?);
    match verb {
        _ if table.winner.is_some() => Err(None),
        Verb::Revise => {
            aside(development::may_reopen(empire), Need::Optional, polls::serial(table))
        }
        Verb::Intent if table.phase == Phase::Action && council::owes_intent(empire) => {
            aside(Ok(()), Need::Optional, table.round.into())
        }
        Verb::Give => aside(trade::may_give(me), Need::Background, 0),
        Verb::Swap => aside(trade::may_swap(empire), Need::Background, 0),
        Verb::Accept | Verb::Refuse => {
            let offers = trade::answerable(empire, verb)?;
            let is_offered = offers.iter().any(|swap| swap.parties[1] == me.seat);
            let topic = offers.iter().map(|swap| swap.id).max().unwrap_or(0);
            aside(Ok(()), if is_offered { Need::Offered } else { Need::Background }, topic)
        }
        _ if verb.edits_draft() || verb == Verb::Submit => Err(Some(match table.phase {
            Phase::Development if development::may_reopen(empire).is_ok() => Refusal::Submitted,
            _ => Refusal::DevelopmentOnly,
        })),
        Verb::Activate | Verb::Use | Verb::Pass => Err(Some(Refusal::NotYourTurn)),
        _ => Err(None),
    }
}

/// Those of the verbs that act.
pub fn decisions(me: Insider) -> Vec<Decision<Verb>> {
    let decision =
        |&verb: &Verb| opening(me, verb).ok().map(|(need, topic)| Decision { verb, need, topic });
    Verb::ALL.iter().filter(|verb| !verb.is_order()).filter_map(decision).collect()
}

pub fn is_open(me: Insider, verb: Verb) -> bool {
    opening(me, verb).is_ok()
}

pub fn why_not(me: Insider, verb: Verb) -> Option<Refusal> {
    opening(me, verb).err().flatten()
}

/// The form of a question that has one verb with fields, and that needs no hand.
pub fn open_answer(me: Empire, ask: Ask, asker: &mut Asker) -> Asked<Vec<Step>> {
    match ask {
        Ask::Race => {
            let is_free = |race| need(me.table.leader_of(race).is_none(), Refusal::RaceTaken);
            Ok(vec![Deed::Lead(asker.choice(RACE, Race::all(), is_free)?).by(me.seat)])
        }
        Ask::Intent => council::intent_form(me, asker),
        Ask::Turn => tactical::form(me, asker),
        Ask::Move(at) => tactical::move_form(me, at, asker),
        Ask::Land(at) => landing::form(me, at, asker),
        Ask::Hits(hits) => casualties::form(me, hits, asker),
        Ask::Trim(at) => limits::form(me, at, asker),
        Ask::Choose(errand) => errands::form(me, errand, asker),
        Ask::Tile | Ask::Develop | Ask::Vote => Ok(Vec::new()),
    }
}

/// The form of an open verb.
pub fn form(me: Insider, verb: Verb, asker: &mut Asker) -> Asked<Action> {
    let (empire, ask) = (me.empire, pending(me.empire));
    let steps = match (verb, ask) {
        _ if verb.edits_draft() => return drafting::form(me, verb, asker).map(Action::Redraft),
        (Verb::Revise, _) => return Ok(Action::Reopen),
        (Verb::Give | Verb::Swap | Verb::Accept | Verb::Refuse, _) => {
            return trade::form(me, verb, asker);
        }
        (Verb::Intent, _) if ask != Some(Ask::Intent) => {
            return council::intent_form(empire, asker).map(Action::Aside);
        }
        (Verb::Use, _) => match abilities::form(empire, asker)? {
            (ability, steps) if ability.is_free() => return Ok(Action::Aside(steps)),
            (_, steps) => steps,
        },
        (Verb::Tile, _) => vec![building::form(me, asker)?.by(me.seat)],
        (Verb::Pass, _) => vec![Deed::Pass.by(me.seat)],
        (Verb::Skip | Verb::Submit, _) | (_, None) => Vec::new(),
        (_, Some(ask)) => open_answer(empire, ask, asker)?,
    };
    let answer = Sealed { serial: polls::serial(me.table), verb, values: asker.form.answers() };
    Ok(Action::Answer(answer, steps))
}
