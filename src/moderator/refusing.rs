//! Saying why an answer can't be taken, and what would work.

use super::message::{Message, Tone};
use super::sitting::Table;
use super::{Command, words};
use crate::engine::{Field, Seat, Shape};
use crate::games::presented::Term;
use crate::games::{Obstacle, Offer};
use crate::say;
use crate::text::markup;

const LONGEST_QUOTE: usize = 60;

pub fn quote(typed: &str) -> String {
    markup::escape(&markup::shorten(typed, LONGEST_QUOTE))
}

impl Table<'_> {
    pub fn refuse(&self, seat: Seat, verb: &str, obstacle: &Obstacle) -> Message {
        let (title, player) = (self.sitting.title, self.sitting.player(seat));
        let (lang, words) = (player.lang, words(player.lang));
        let field_name = |field: &str| {
            let known = title
                .verbs()
                .iter()
                .any(|v| v.id == verb && v.fields.iter().any(|f| f.id == field));
            if known { title.term(Term::Field(verb, field), lang).name } else { quote(field) }
        };
        let would_work = |field: &Field, offers: &[Offer]| {
            let names: Vec<&str> = offers.iter().map(|offer| offer.label.name.as_str()).collect();
            let values = match (field.shape, &names[..]) {
                (Shape::Number, [least, _, .., most]) => format!("{least}–{most}"),
                _ => names.join(", "),
            };
            say!(words, "would-work", field = field_name(field.id), values = values)
        };
        let lines = match obstacle {
            Obstacle::NotOpen { reason } => {
                let command = |verb: &str| {
                    format!("`/{} {}`", title.id(), title.term(Term::Verb(verb), lang).name)
                };
                let decisions = self.game.decisions(seat).into_iter().filter(|d| !d.verb.is_order);
                let open: Vec<String> =
                    decisions.map(|decision| command(decision.verb.id)).collect();
                let reason = reason.clone().unwrap_or_else(|| match player.is_awaited() {
                    true => say!(words, "not-now"),
                    false => say!(words, "not-your-turn"),
                });
                let waiting = (!player.is_awaited()).then(|| self.waiting_line(lang, false));
                let open =
                    (!open.is_empty()).then(|| say!(words, "you-can", commands = open.join(", ")));
                [reason].into_iter().chain(waiting).chain(open).collect()
            }
            Obstacle::Barred { reason, field, offers } => {
                vec![reason.clone(), would_work(field, offers)]
            }
            Obstacle::Unknown { typed, field, offers } => {
                vec![say!(words, "unknown-value", typed = quote(typed)), would_work(field, offers)]
            }
            Obstacle::Ambiguous { typed, candidates } => {
                vec![say!(
                    words,
                    "ambiguous",
                    typed = quote(typed),
                    candidates = candidates.join(", ")
                )]
            }
            Obstacle::Unasked { field } => vec![say!(words, "unasked", field = field_name(field))],
        };
        let turn = self.sitting.button(say!(words, "button-turn"), Command::Turn, Tone::Main);
        Message::of(lines).buttons(player.is_awaited().then_some(turn))
    }
}
