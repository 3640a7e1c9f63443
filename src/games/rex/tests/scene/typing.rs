//! A scene's commands: a verb, then a token for each question of its form in turn.
//!
//! `field=token` or `field=token,token` answers a question by name, and `mechanized`, `facedown`
//! and `traitor` are only answered so. A question with no token left gets the idle answer.

use std::collections::VecDeque;

use crate::engine::{
    self, Answer, Domain, Game, Question, Rejection, Seat, Shape, Value, Verb as _,
};
use crate::games::rex::Rex;
use crate::games::rex::action::Stance;
use crate::games::rex::race::Race;
use crate::games::rex::step::Slot;
use crate::games::rex::verb::{Name, Verb, field};

pub fn read(game: &Rex, seat: Seat, command: &str) -> Result<Answer<Rex>, Rejection<Rex>> {
    let mut words = command.split_whitespace();
    let verb = words.next().and_then(Verb::from_id).expect(command);
    let (mut in_turn, mut by_name) = (VecDeque::new(), Vec::new());
    for word in words {
        match word.split_once('=') {
            Some((field, tokens)) => by_name.extend(tokens.split(',').map(|token| (field, token))),
            None => in_turn.push_back(word),
        }
    }
    let mut respondent = |question: &Question<Rex>| {
        let is_aside =
            [field::MECHANIZED, field::FACEDOWN, field::TRAITOR].contains(&question.field);
        let token = match by_name.iter().position(|&(field, _)| field == question.field.id) {
            Some(place) => Some(by_name.remove(place).1),
            None if is_aside => None,
            None => in_turn.pop_front(),
        };
        token.map_or_else(|| idle(question), |token| Some(value(game, question, token)))
    };
    let (_, answer) = engine::fill::<Rex>(game.view(Some(seat)), verb, &mut respondent)?;
    assert!(in_turn.is_empty() && by_name.is_empty(), "`{command}` says more than is asked");
    Ok(answer)
}

fn idle(question: &Question<Rex>) -> Option<Value<Name>> {
    let legal = question.legal();
    let idle = [Name::Nothing, Name::Slot(Slot::None), Name::Stance(Stance::Never)];
    match question.field {
        field if field.shape == Shape::List => Some(Value::Done),
        field::MECHANIZED | field::FACEDOWN => legal.first().copied(),
        _ => idle.map(Value::Named).into_iter().find(|v| legal.contains(v)).or(question.forced()),
    }
}

/// What the token means in this question, or else anywhere in the box.
fn value(game: &Rex, question: &Question<Rex>, token: &str) -> Value<Name> {
    if let Ok(number) = token.parse() {
        return Value::Number(number);
    }
    let mut asked = question.legal();
    if let Domain::Choice { barred, .. } = &question.domain {
        asked.extend(barred.iter().map(|&(value, _)| value));
    }
    let all = &game.table.components;
    let asked = asked.into_iter().filter_map(|value| match value {
        Value::Named(name) => Some(name),
        _ => None,
    });
    let mut names = asked
        .chain(Race::all().map(Name::Race))
        .chain(all.spaces().map(Name::Space))
        .chain(all.cards().map(Name::Card))
        .chain(all.all_leaders().map(Name::Leader))
        .chain([Name::Nothing, Name::Later]);
    Value::Named(names.find(|name| name.token(all) == token).expect(token))
}
