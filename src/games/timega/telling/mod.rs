//! Everything that tiMEGA says. This file only hands each request to its owner.

mod battles;
mod briefing;
mod deeds;
mod drafts;
mod labels;
mod names;
mod narration;
mod orders;
mod previews;
mod questions;
mod situation;
mod standings;
mod teller;
#[cfg(test)]
mod tests;

use smol_str::SmolStr;

use self::teller::Teller;
use super::components::SHIPPED;
use super::prelude::*;
use super::words::words;
use super::{picture, reference};
use crate::engine::{Field, Move, Value};
use crate::games::component_file::{ComponentFile, Mistake, overlaid};
use crate::games::galaxy::telling::{self, system_at};
use crate::games::presented::{
    Article, Asking, Illustration, Label, Panel, Presented, Spot, Term, Voice,
};
use crate::picture::{Canvas, DrawError};
use crate::say;
use crate::text::Lang;

impl Presented for Timega {
    const FILES: &'static [ComponentFile<'static>] = &SHIPPED;

    fn read_components(files: &[ComponentFile]) -> Result<Components, Mistake> {
        Components::read(overlaid(SHIPPED, files))
    }

    fn components(view: Self::View<'_>) -> &Components {
        &view.table.components
    }

    fn term(term: Term, lang: Lang) -> Label {
        let role = |id: &str| match id.parse::<Race>() {
            Ok(race) => (race.name(lang), Source::Race(race).gist(lang)),
            Err(_) => (id.to_owned(), String::new()),
        };
        telling::term(words(lang), term, role)
    }

    fn primer(lang: Lang) -> String {
        say!(words(lang), "primer")
    }

    fn reference(components: &Components, lang: Lang) -> Vec<Article> {
        reference::articles(components, lang)
    }

    fn role(view: View, seat: Seat, lang: Lang) -> Option<String> {
        view.table[seat].race.map(|race| race.name(lang))
    }

    fn narrate(view: View, events: &[&Event], voice: Voice) -> Vec<String> {
        Teller::new(view, voice).narrate(events, true)
    }

    fn retell(view: View, events: &[&Event], voice: Voice) -> Vec<String> {
        Teller::new(view, voice).narrate(events, false)
    }

    fn situation(view: View, voice: Voice) -> String {
        Teller::new(view, voice).situation()
    }

    fn panel(_: View, _: Voice) -> Option<Panel<Verb>> {
        None
    }

    fn standings(view: View, voice: Voice) -> String {
        Teller::new(view, voice).standings()
    }

    fn hand(view: View, voice: Voice) -> String {
        Teller::new(view, voice).hand()
    }

    fn briefing(view: View, voice: Voice) -> String {
        Teller::new(view, voice).briefing()
    }

    fn foreword(view: View, verb: Verb, voice: Voice) -> String {
        Teller::new(view, voice).foreword(verb)
    }

    fn needs_map(view: View) -> bool {
        briefing::needs_map(view)
    }

    fn confirms(field: Field, value: Value<Name>) -> bool {
        labels::confirms(field, value)
    }

    fn verb_label(view: View, verb: Verb, voice: Voice) -> String {
        Teller::new(view, voice).verb_label(verb)
    }

    fn question(view: View, asking: &Asking<Timega>, voice: Voice) -> String {
        Teller::new(view, voice).question(asking)
    }

    fn label(view: View, asking: &Asking<Timega>, value: Value<Name>, voice: Voice) -> Label {
        Teller::new(view, voice).label(asking, value)
    }

    fn spellings(view: View, name: Name) -> Vec<String> {
        Teller::new(view, Voice { lang: Lang::En, names: &[] }).spellings(name)
    }

    fn preview(view: View, made: &Move<Timega>, voice: Voice) -> String {
        match made {
            Move::Act(action) => Teller::new(view, voice).preview(action),
            Move::Order(order) => Teller::new(view, voice).order(order),
        }
    }

    fn refusal(_: View, refusal: &Refusal, voice: Voice) -> String {
        say!(words(voice.lang), format!("refusal-{}", refusal.id()))
    }

    fn setback(_: View, setback: &Self::Setback, voice: Voice) -> String {
        say!(words(voice.lang), format!("setback-{}", setback.id()))
    }

    fn reason(_: View, reason: &Self::Reason, voice: Voice) -> String {
        say!(words(voice.lang), format!("reason-{}", reason.id()))
    }

    fn picture(view: View, voice: Voice) -> Result<Vec<u8>, DrawError> {
        picture::draw(view, voice)
    }

    fn canvas(view: View, voice: Voice, zoom: f32) -> Result<Canvas, DrawError> {
        picture::canvas(view, voice, zoom)
    }

    fn same_board(before: View, after: View) -> bool {
        picture::same_board(before.table, after.table)
    }

    fn alt_text(view: View, voice: Voice) -> String {
        picture::alt_text(view, voice)
    }

    fn illustration(view: View, events: &[&Event]) -> Option<Illustration> {
        narration::illustration(view.table, events)
    }

    fn spots(view: View, lang: Lang) -> Vec<Spot> {
        let teller = Teller::new(view, Voice { lang, names: &[] });
        teller.spots(|at| teller.spellings(at.into()))
    }

    fn close_up(view: View, spot: &str, voice: Voice) -> Result<Vec<u8>, DrawError> {
        match system_at(view.table, spot) {
            Some(at) => picture::close_up(view, at, voice),
            None => picture::draw(view, voice),
        }
    }

    fn close_up_text(view: View, spot: &str, voice: Voice) -> String {
        match system_at(view.table, spot) {
            Some(at) => picture::close_up_text(view, at, voice),
            None => picture::alt_text(view, voice),
        }
    }

    fn focus(view: View) -> Option<SmolStr> {
        briefing::focus(view).map(|at| at.label().into())
    }
}
