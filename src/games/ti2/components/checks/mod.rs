//! The bounds within which the rules can rely on the components, however those were got.

mod decks;
mod empires;
mod galaxy;

use super::Components;
use crate::games::component_file::{ComponentFile, Marks, Mistake, Place};
use crate::games::galaxy::reading::{self, Filed};
use crate::games::ti2::ids::*;
use crate::games::ti2::source::Source;

/// No price or sum of credits is larger.
const MOST_CREDITS: u8 = 100;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Tiles,
    Tile(Tile),
    Planet(Planet),
    Layout(u8),
    Unit(Unit),
    Technologies,
    Step(Rank),
    Cards,
    Agendas,
    Counters,
    Source(Source),
}

pub type Places<'a> = reading::Places<'a, Entry, 9>;

impl Entry {
    pub fn of<S: Into<Source>>(source: S) -> Entry {
        Entry::Source(source.into())
    }
}

impl Filed<9> for Entry {
    fn file(self, files: [ComponentFile<'_>; 9]) -> ComponentFile<'_> {
        let [tiles, maps, units, technologies, races, chart, cards, agendas, counters] = files;
        match self {
            Entry::Tiles | Entry::Tile(_) | Entry::Planet(_) => tiles,
            Entry::Layout(_) => maps,
            Entry::Unit(_) => units,
            Entry::Technologies | Entry::Source(Source::Tech(_)) => technologies,
            Entry::Source(Source::Race(_)) => races,
            Entry::Step(_) => chart,
            Entry::Cards | Entry::Source(Source::Card(_)) => cards,
            Entry::Agendas | Entry::Source(Source::Agenda(_)) => agendas,
            Entry::Counters | Entry::Source(Source::Domain(_) | Source::Rule(_)) => counters,
        }
    }
}

impl Components {
    /// Each check relies on those before it.
    pub(super) fn check(&self, places: &Places) -> Result<(), Mistake> {
        self.check_tiles(places)?;
        self.check_units(places)?;
        self.check_technologies(places)?;
        self.check_races(places)?;
        self.check_layouts(places)?;
        self.check_chart(places)?;
        self.check_cards(places)?;
        self.check_agendas(places)?;
        self.check_counters(places)
    }

    /// Its figures, and the marks of those and of its other `values`.
    fn check_figures(
        &self,
        owner: Source,
        marks: &Marks,
        values: &[&str],
        place: Place,
    ) -> Result<(), Mistake> {
        let mut keys = values.to_vec();
        for figure in Figure::of(owner) {
            place.within(figure.key(), self.figures[figure], figure.bounds())?;
            keys.push(figure.key());
        }
        place.all_marks(marks, &keys)
    }
}
