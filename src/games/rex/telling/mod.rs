//! Everything that Rex says. This file only hands each request to the one that owns it.

mod battles;
mod briefing;
mod early;
mod early_questions;
mod events;
mod hand;
mod labels;
mod narration;
mod orders;
mod previews;
mod questions;
mod reasons;
mod refusals;
mod situation;
mod standings;
mod teller;
mod terms;
#[cfg(test)]
mod tests;

use self::teller::Teller;
use super::components::{Components, SHIPPED};
use super::computer::Reason;
use super::event::Event;
use super::orders::Setback;
use super::refusal::Refusal;
use super::step::Step;
use super::verb::{Name, Verb};
use super::view::View;
use super::{Rex, picture, reference};
use crate::engine::{Move, Seat, Value};
use crate::games::component_file::{ComponentFile, Mistake, overlaid};
use crate::games::forwarding::told;
use crate::games::presented::{Article, Asking, Label, Panel, Presented, Term, Voice};
use crate::picture::{Canvas, DrawError};
use crate::text::Lang;

impl Presented for Rex {
    told!();

    fn term(term: Term, lang: Lang) -> Label {
        terms::term(term, lang)
    }

    fn primer(lang: Lang) -> String {
        reference::primer(lang)
    }

    fn role(view: View, seat: Seat, lang: Lang) -> Option<String> {
        view.table.race_at(seat).map(|race| race.name(lang))
    }

    fn panel(view: View, voice: Voice) -> Option<Panel<Verb>> {
        Teller::new(view, voice).panel()
    }

    fn asks_nothing(public: View, verb: Verb) -> bool {
        verb == Verb::Accept
            && matches!(public.table.step(), Some(Step::FreeUnit(_) | Step::Consent { .. }))
    }

    fn spellings(view: View, name: Name) -> Vec<String> {
        terms::spellings(view, name)
    }

    fn refusal(view: View, refusal: &Refusal, voice: Voice) -> String {
        Teller::new(view, voice).refusal(*refusal)
    }

    fn setback(view: View, setback: &Setback, voice: Voice) -> String {
        Teller::new(view, voice).setback(*setback)
    }

    fn reason(view: View, reason: &Reason, voice: Voice) -> String {
        Teller::new(view, voice).reason(*reason)
    }
}
