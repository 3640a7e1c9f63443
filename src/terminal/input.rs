//! Reading a typed line: a choice by its key or name, or a command.

use strum::VariantArray;

use crate::engine::VerbSpec;
use crate::games::presented::Term;
use crate::games::{Entry, Reply, Title};
use crate::moderator::{Click, Command, Opening, words};
use crate::say;
use crate::text::{Lang, markup, matching};

pub enum Input {
    Click(Click),
    Command(Command),
    Quit,
    Unclear(String),
}

/// What picks the choice at `place`: its number in the list. Among amounts, an amount is its own
/// key and the other choices are lettered.
pub fn key(choices: &[(String, Click)], place: usize) -> String {
    let is_amount = |(label, _): &(String, Click)| label.parse::<u16>().is_ok();
    match choices.get(place) {
        Some(choice) if is_amount(choice) => choice.0.clone(),
        _ if choices.first().is_some_and(is_amount) => {
            let others_before =
                choices.iter().take(place).filter(|choice| !is_amount(choice)).count();
            ('a'..='z').nth(others_before).map(String::from).unwrap_or_default()
        }
        _ => (place + 1).to_string(),
    }
}

fn in_any_language(typed: &str, name: impl Fn(Lang) -> String) -> bool {
    let names: Vec<String> = Lang::VARIANTS.iter().map(|&lang| name(lang)).collect();
    matching::fit(typed, &names) == Some(matching::Fit::Exact)
}

pub fn read(line: &str, choices: &[(String, Click)], opening: &Opening) -> Input {
    let (line, words_here) = (line.trim(), words(opening.lang));
    if let Some(place) = (0..choices.len()).find(|&place| key(choices, place) == line) {
        return Input::Click(choices[place].1.clone());
    }
    if let Some(input) = command(line.trim_start_matches('/'), opening.title) {
        return input;
    }
    let typed = markup::escape(&markup::shorten(line, 60));
    let named = choices.iter().map(|choice| (choice, vec![choice.0.clone()]));
    match matching::best(line, named.filter(|_| line.parse::<i64>().is_err()))[..] {
        [(_, click)] => Input::Click(click.clone()),
        [] => Input::Unclear(format!(
            "{} {}",
            say!(words_here, "terminal-unknown", typed = typed),
            say!(words_here, "terminal-intro", command = opening.title.id())
        )),
        ref several => {
            let candidates = several.iter().map(|(label, _)| label.as_str()).collect::<Vec<_>>();
            Input::Unclear(say!(
                words_here,
                "ambiguous",
                typed = typed,
                candidates = candidates.join(", ")
            ))
        }
    }
}

fn command(line: &str, title: &dyn Title) -> Option<Input> {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    let rest = rest.trim();
    let is =
        |path: &str| in_any_language(first, |lang| say!(words(lang), format!("command-{path}")));
    Some(Input::Command(match first {
        "" => Command::Turn,
        _ if first == title.id() => return answer(rest, title).map(Input::Command),
        _ if is("game") && !rest.is_empty() => return command(rest, title),
        _ if is("quit") => return Some(Input::Quit),
        _ if is("turn") => Command::Turn,
        _ if is("hand") => Command::Hand,
        _ if is("orders") => Command::Orders,
        _ if is("undo") => Command::Undo,
        _ if is("recap") => Command::Recap,
        _ if is("help") => Command::Help,
        _ if is("game-status") => Command::Status,
        _ if is("game-abandon") => Command::Abandon { confirmed: false },
        _ if is("log") => Command::Log(rest.parse().ok()),
        _ if is("rules") => Command::Rules(rest.into()),
        _ if is("board") => {
            let round = rest.split_whitespace().find_map(|word| word.parse().ok());
            let phase = rest.split_whitespace().find(|word| word.parse::<u8>().is_err());
            Command::Board { round, phase: phase.map(Into::into) }
        }
        _ => return None,
    }))
}

/// A verb with values as Discord shows them, `move from:palace to:galactic council units:3`.
/// What stands before the first name is the first field's.
fn answer(line: &str, title: &dyn Title) -> Option<Command> {
    let mut typed = line.split_whitespace();
    let name = typed.next()?;
    let is_it =
        |verb: &VerbSpec| in_any_language(name, |lang| title.term(Term::Verb(verb.id), lang).name);
    let verb = title.verbs().into_iter().find(is_it)?;
    let mut values = Vec::new();
    for word in typed {
        let named = word.split_once([':', '=']).and_then(|(name, value)| {
            let spelling = |id, lang| title.term(Term::Field(verb.id, id), lang).name;
            let field =
                verb.fields.iter().find(|f| in_any_language(name, |lang| spelling(f.id, lang)))?;
            Some((*field, value.to_owned()))
        });
        match (named, values.last_mut()) {
            (Some(value), _) => values.push(value),
            (None, Some((_, text))) => *text += &format!(" {word}"),
            (None, None) => values.push((*verb.fields.first()?, word.to_owned())),
        }
    }
    let entries = values.iter().flat_map(|(field, text)| Entry::typed(*field, text)).collect();
    Some(Command::Answer {
        game: title.id().into(),
        reply: Reply::new(verb.id, entries),
        confirmed: false,
    })
}
