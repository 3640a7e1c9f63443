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

use self::teller::Teller;
use super::components::SHIPPED;
use super::prelude::*;
use super::words::words;
use super::{picture, reference};
use crate::engine::{Field, Move, Value};
use crate::games::component_file::{ComponentFile, Mistake, overlaid};
use crate::games::forwarding::told;
use crate::games::galaxy::telling;
use crate::games::galaxy::wiring::charted;
use crate::games::presented::{
    Article, Asking, Illustration, Label, Panel, Presented, Spot, Term, Voice,
};
use crate::picture::{Canvas, DrawError};
use crate::say;
use crate::text::Lang;

impl Presented for Timega {
    told!();
    charted!();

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

    fn role(view: View, seat: Seat, lang: Lang) -> Option<String> {
        view.table[seat].race.map(|race| race.name(lang))
    }
}
