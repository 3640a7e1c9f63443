//! The orders that a sensible player would leave, made from what the computer would answer.

use super::survey::Survey;
use crate::engine::{Answer, Form, Question, Value, judge};
use crate::games::galaxy::script::{grant, script, wish};
use crate::games::timega::orders::plans;
use crate::games::timega::prelude::*;
use crate::games::timega::sample::Prospect;
use crate::games::timega::verb::{HABITS, LANDING, SYSTEM};

pub fn advice(me: Insider, verb: Verb) -> Option<Answer<Timega>> {
    match verb {
        Verb::Plan => plan(me),
        Verb::Habit => {
            let habits = Habit::all().without(Habit::Leave);
            script(me.view(), verb, habits.iter().map(|habit| wish(HABITS, habit)))
        }
        _ => script(me.view(), verb, []),
    }
}

/// The tactical actions that it would take if nobody else moved. It stops at any other action.
fn plan(me: Insider) -> Option<Answer<Timega>> {
    let (mut prospect, mut values) = (Prospect::of(me), Vec::new());
    while prospect.me().round.pool > 0 {
        let intent = Survey::new(prospect.me()).turn();
        let at = match intent.wishes.first() {
            Some(&(SYSTEM, Value::Named(Name::System(at)))) if intent.verb == Verb::Activate => at,
            _ => {
                values.push(if intent.verb == Verb::Pass {
                    Value::Named(Word::Pass.into())
                } else {
                    Value::Done
                });
                break;
            }
        };
        let mut wishes = intent.with([wish(LANDING, Word::Yes)]).wishes;
        let mut respondent = |question: &Question<Timega>| grant(&mut wishes, question);
        let mut form = Form::new(&mut respondent);
        plans::action_form(&mut prospect, at, &mut Asker::new(&mut form)).ok()?;
        values.push(Value::Named(at.into()));
        values.extend(form.into_answers());
    }
    let answer = Answer { verb: Verb::Plan, values };
    judge::<Timega>(me.view(), &answer).is_ok().then_some(answer)
}
