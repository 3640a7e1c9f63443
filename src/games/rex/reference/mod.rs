//! What `/rules` finds, and the primer for newcomers.

pub mod describe;

use super::components::Components;
use super::words::words;
use crate::games::presented::Article;
use crate::say;
use crate::text::Lang;

pub fn primer(lang: Lang) -> String {
    say!(words(lang), "primer")
}

pub fn articles(components: &Components, lang: Lang) -> Vec<Article> {
    let article = |card: super::components::Card| {
        let info: &super::components::CardInfo = &components[card];
        Article {
            id: info.id.to_string(),
            title: info.name.get(lang).to_owned(),
            names: info.name.spellings().cloned().collect(),
            text: describe::card(components, card, lang),
        }
    };
    components.cards().map(article).collect::<Vec<_>>()
}
