//! The bounds of action cards, political cards and domain counters.

use super::{Entry, MOST_CREDITS, Places};
use crate::games::component_file::Mistake;
use crate::games::ti2::components::Components;
use crate::games::ti2::ids::*;

/// The rules count a pile in one byte.
const LARGEST_PILE: usize = u8::MAX as usize;

impl Components {
    pub(super) fn check_cards(&self, places: &Places) -> Result<(), Mistake> {
        for (card, info) in self.cards.iter() {
            let place = places.of(Entry::of(card));
            place.within("copies", info.copies, 0..=20)?;
            self.check_figures(card.into(), &info.marks, &["copies", "timing", "effect"], place)?;
        }
        let (card, dealt) = (Card::TradeAgreement, self.figures[Figure::HacanAgreements]);
        let cause = format_args!("there must be the {dealt} copies that the Hacan start with");
        places.of(Entry::of(card)).require(self.cards[card].copies >= dealt, "copies", cause)?;
        places.of(Entry::Cards).count("action cards", self.all_cards().len(), 1..=LARGEST_PILE)
    }

    pub(super) fn check_agendas(&self, places: &Places) -> Result<(), Mistake> {
        for (agenda, info) in self.agendas.iter() {
            let place = places.of(Entry::of(agenda));
            self.check_figures(agenda.into(), &info.marks, &["law", "vote", "effect"], place)?;
        }
        // Laws can all stay in play, and there must still be a card to draw after a Veto.
        let passing = self.agendas.such(|info| info.is_used).such(|it| !it.is_law()).len();
        let cause = "at least 3 political cards that are no laws must be used";
        places.of(Entry::Agendas).require(passing >= 3, "", cause)
    }

    pub(super) fn check_counters(&self, places: &Places) -> Result<(), Mistake> {
        for &Counter { domain, number } in &self.counters {
            let (id, place) = (domain.id(), places.of(Entry::of(domain)));
            let most = match domain {
                Domain::Wealth => MOST_CREDITS,
                Domain::HostileLocals => 10,
                _ => 0,
            };
            let (key, cause) = match (most, number) {
                (0, 0) => continue,
                (0, _) => ("numbers", format!("`{id}` can't have `numbers`")),
                _ if (1..=most).contains(&number) => continue,
                _ => ("id", format!("`{id}` needs `numbers` from 1 to {most}")),
            };
            return Err(place.mistake(key, cause));
        }
        let (top, neutral) = (places.of(Entry::Counters), usize::from(self.colonizable().len()));
        top.count("domain counters", self.counters.len(), neutral..=LARGEST_PILE)?;
        top.all_marks(&self.counter_marks, &["effect", "copies", "numbers"])
    }
}
