//! Rex's texts, and the names that every part of them uses.

use std::sync::LazyLock;

use super::race::Race;
use super::step::Phase;
use crate::text::{Catalog, Lang, Words};
use crate::{embedded_texts, say};

static CATALOG: LazyLock<Catalog> = LazyLock::new(
    || embedded_texts!("rex": "names", "events", "prompts", "early", "refusals", "reasons", "picture", "reference", "rules"),
);

pub fn words(lang: Lang) -> Words {
    CATALOG.words(lang)
}

impl Race {
    pub fn name(self, lang: Lang) -> String {
        say!(words(lang), format!("race-{}", self.id()))
    }
}

impl Phase {
    pub fn name(self, lang: Lang) -> String {
        say!(words(lang), format!("phase-{}", <&str>::from(self)))
    }
}
