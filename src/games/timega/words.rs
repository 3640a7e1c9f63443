//! The texts of tiMEGA, and the names that every part of them uses.

use std::sync::LazyLock;

use super::prelude::*;
use crate::games::galaxy::naming::{counted, named};
use crate::text::{Catalog, Lang, Words};
use crate::{embedded_texts, say};

static CATALOG: LazyLock<Catalog> = LazyLock::new(
    || embedded_texts!(english "galaxy": "orders", "phrases"; "timega": "events", "names", "picture", "prompts", "reasons", "reference", "refusals"),
);

pub fn words(lang: Lang) -> Words {
    CATALOG.words(lang)
}

named!(Race, Stage, Colour, Wormhole, Hazard, Clause, Marker, Ability, Habit);
counted!(Unit);

impl Source {
    pub fn name(self, lang: Lang) -> String {
        say!(words(lang), format!("term-{}-{}", self.kind(), self.id()))
    }

    /// All that it does. A plain rule has only its name.
    pub fn text(self, lang: Lang) -> String {
        match self {
            Source::Rule(_) => self.name(lang),
            _ => say!(words(lang), format!("text-{}-{}", self.kind(), self.id())),
        }
    }

    /// Short enough for a line of a menu.
    pub fn gist(self, lang: Lang) -> String {
        let key = format!("brief-{}-{}", self.kind(), self.id());
        if words(lang).has(&key) { say!(words(lang), key) } else { self.text(lang) }
    }
}

impl Race {
    pub fn title(self, lang: Lang) -> String {
        say!(words(lang), format!("race-title-{}", self.id()))
    }
}

impl Components {
    /// Its planets' names, or else what is in it.
    pub fn tile_name(&self, tile: Tile, lang: Lang) -> String {
        let info = &self[tile];
        let planets: Vec<&str> = info.planets.iter().map(|it| self[it].name.as_str()).collect();
        match (info.hazard, info.wormholes.first()) {
            _ if !planets.is_empty() => planets.join("/"),
            _ if tile == self.map.gate => say!(words(lang), "tile-gate"),
            (Some(hazard), _) => hazard.name(lang),
            (None, Some(wormhole)) => wormhole.name(lang),
            (None, None) => say!(words(lang), "tile-empty"),
        }
    }
}
