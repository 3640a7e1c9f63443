//! Everything that Twilight Imperium says. This file only hands each request to its owner.

mod battles;
mod briefing;
mod buttons;
mod deals;
mod effects;
mod inquiry;
mod labels;
mod names;
mod narration;
mod orders;
mod places;
mod previews;
mod questions;
mod situation;
mod standings;
mod story;
mod teller;
mod terms;
#[cfg(test)]
mod tests;
mod warnings;

use smol_str::SmolStr;

use self::teller::Teller;
use super::components::SHIPPED;
use super::prelude::*;
use super::{picture, reference};
use crate::engine::{Field, Move, Value};
use crate::games::component_file::{ComponentFile, Mistake, overlaid};
use crate::games::forwarding::told;
use crate::games::galaxy::wiring::charted;
use crate::games::presented::{
    Article, Asking, Illustration, Label, Panel, Presented, Spot, Term, Voice,
};
use crate::picture::{Canvas, DrawError};
use crate::text::Lang;

impl Presented for Ti4 {
    told!();
    charted!();

    fn vet(
        options: &[SmolStr],
        seats: Option<u8>,
        components: &Components,
        lang: Lang,
    ) -> Result<(), String> {
        terms::vet(options, seats, components, lang)
    }

    fn term(term: Term, lang: Lang) -> Label {
        terms::term(term, lang)
    }

    fn primer(lang: Lang) -> String {
        reference::primer(lang)
    }

    fn role(view: View, seat: Seat, lang: Lang) -> Option<String> {
        view.table[seat].faction.map(|faction| faction.name(lang))
    }

    fn asks_nothing(public: View, verb: Verb) -> bool {
        buttons::asks_nothing(public, verb)
    }
}
