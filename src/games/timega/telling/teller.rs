//! A view with a language, and the small phrases that all of the game's texts are built from.

use std::ops::Deref;

use crate::games::galaxy::telling::{Features, Speaker};
use crate::games::presented::Voice;
use crate::games::timega::prelude::*;
use crate::games::timega::rules;
use crate::games::timega::words::words;
use crate::say;
use crate::text::layout::{bold, dotted, joined};

/// Its phrases are markup. A label is made plain at the very end.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub view: View<'a>,
    pub table: &'a Table,
    pub components: &'a Components,
    speaker: Speaker<'a>,
}

impl<'a> Deref for Teller<'a> {
    type Target = Speaker<'a>;

    fn deref(&self) -> &Speaker<'a> {
        &self.speaker
    }
}

pub fn own_ask(view: View) -> Option<Ask> {
    rules::pending(*view.me()?)
}

impl<'a> Teller<'a> {
    pub fn new(view: View<'a>, voice: Voice<'a>) -> Self {
        let table = view.table;
        Teller { view, table, components: &table.components, speaker: Speaker::new(words, voice) }
    }

    /// The same teller with another view, such as the one that a plan would lead to.
    pub fn seeing<'b>(self, view: View<'b>) -> Teller<'b>
    where
        'a: 'b,
    {
        Teller { view, table: view.table, ..self }
    }

    pub fn side(self, side: Side) -> String {
        side.seat().map_or_else(|| say!(self, "guards"), |seat| self.who(seat))
    }

    pub fn called(self, source: impl Into<Source>) -> String {
        source.into().name(self.lang)
    }

    pub fn gist(self, source: impl Into<Source>) -> String {
        source.into().gist(self.lang)
    }

    /// Its name and its whole text.
    pub fn explained(self, source: impl Into<Source> + Copy) -> String {
        dotted([bold(self.called(source)), source.into().text(self.lang)])
    }

    /// "2 carriers".
    pub fn lot(self, unit: Unit, count: u8) -> String {
        format!("{count} {}", unit.noun(count, self.lang))
    }

    /// "2 damaged dreadnoughts".
    pub fn worn_lot(self, force: Force, count: u8) -> String {
        let key = match force.wear {
            0 => return self.lot(force.unit, count),
            _ if force.unit == Unit::Dock => "lot-exhausted",
            1 => "lot-damaged",
            _ => "lot-twice-damaged",
        };
        say!(self, key, count = count, what = force.unit.noun(count, self.lang))
    }

    /// "2 carriers and 1 fighter".
    pub fn units(self, muster: Muster) -> String {
        self.list(muster.lots().map(|(unit, count)| self.lot(unit, count)))
    }

    /// "1 CV, 2 GF".
    pub fn short_units(self, muster: Muster) -> String {
        joined(
            muster.lots().map(|(unit, count)| format!("{count} {}", self.short_name(unit.id()))),
            ", ",
        )
    }

    /// All of one side's units in a system.
    pub fn fleet(self, side: Side, at: Position) -> String {
        self.list(self.table[at].of(side).map(|(force, count)| self.worn_lot(force, count)))
    }

    pub fn verdict(self, verdict: Verdict) -> String {
        say!(self, format!("verdict-{}", verdict.id()))
    }

    /// "1 red, 2 blue", or nothing.
    pub fn by_colour(self, counts: Credits) -> String {
        let colours = Colour::all().such(|colour| counts.of(colour) > 0).iter();
        joined(
            colours.map(|it| format!("{} {}", counts.of(it), it.name(self.lang).to_lowercase())),
            ", ",
        )
    }

    /// "War Funding (against)".
    pub fn law(self, (agenda, verdict): (Agenda, Verdict)) -> String {
        format!("{} ({})", self.called(agenda), self.verdict(verdict).to_lowercase())
    }

    /// A contract with its condition and its clauses.
    pub fn commission(self, card: Commission) -> String {
        let clauses = card.clauses.iter().map(|clause| clause.name(self.lang));
        dotted([Some(self.explained(card.contract)), self.of_any("with-clauses", clauses)])
    }
}

impl<'a> Gazetteer<'a> for Teller<'a> {
    fn board(&self) -> &impl Board {
        self.table
    }

    fn who(self, seat: Seat) -> String {
        self.table[seat].race.map_or_else(|| self.player(seat), |race| race.name(self.lang))
    }

    fn tile(self, tile: Tile) -> String {
        self.components.tile_name(tile, self.lang)
    }

    fn features(self, tile: Tile) -> Features {
        let info = &self.components[tile];
        let wormholes = joined(info.wormholes.iter().map(|it| it.name(self.lang)), ", ");
        Features {
            anomaly: info.hazard.map(|it| it.name(self.lang)),
            wormhole: Some(wormholes).filter(|it| !it.is_empty()),
        }
    }

    fn valued(self, planet: Planet) -> String {
        let info = &self.components[planet];
        format!("{} {}/{}", info.name, info.resources, info.influence)
    }

    fn nature(self, planet: Planet) -> String {
        let name = |colour: &Colour| colour.name(self.lang).to_lowercase();
        match &self.components[planet].specialties[..] {
            [first, second] if first == second => self.of("fact-two-specialties", name(first)),
            colours => self.of_any("fact-specialty", colours.iter().map(name)).unwrap_or_default(),
        }
    }

    fn fleets(self, at: Position) -> Vec<String> {
        let sides: Set<Side> = self.table[at].forces.iter().map(|(force, _)| force.side).collect();
        let fleet = |side| {
            format!("{}: {}", self.side(side), self.short_units(self.table[at].muster(side)))
        };
        sides.iter().map(fleet).collect()
    }
}
