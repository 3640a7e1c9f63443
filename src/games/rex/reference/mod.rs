//! What `/rules` finds, and the primer for newcomers.

mod cards;
pub mod describe;
mod provenance;
mod races;
mod spaces;
#[cfg(test)]
mod tests;
mod topics;

use strum::VariantArray;

use super::components::Components;
use super::words::words;
use crate::games::presented::Article;
use crate::say;
use crate::text::{Lang, markup};

/// Leaves room in a message for the title.
const LONGEST_TEXT: usize = 1790;
const LONGEST_TITLE: usize = 99;

pub fn primer(lang: Lang) -> String {
    say!(words(lang), "primer")
}

/// Topics first, then components, then single rules. A text doesn't repeat its title.
pub fn articles(components: &Components, lang: Lang) -> Vec<Article> {
    let mut articles = written_in(components, lang);
    for &other in Lang::VARIANTS.iter().filter(|&&other| other != lang) {
        for (article, translation) in articles.iter_mut().zip(written_in(components, other)) {
            let new = |name: &String| !article.names.contains(name);
            let names: Vec<String> = translation.names.into_iter().filter(new).collect();
            article.names.extend(names);
            article.passages.extend(translation.passages);
        }
    }
    articles
}

/// The same articles in the same order in every language, each with that language's names.
fn written_in(components: &Components, lang: Lang) -> Vec<Article> {
    let mut articles = topics::topics(lang);
    articles.extend(races::articles(components, lang));
    articles.extend(cards::articles(components, lang));
    articles.extend(spaces::kinds(components, lang));
    articles.extend(spaces::articles(components, lang));
    articles.extend(topics::rules(lang));
    articles
}

/// An article that its id, its title and `names` find. `notes` follow the text as small print.
///
/// A component's id gets its kind in front, as in `advantage:sol-1`, to keep it apart from the
/// rule SOL-1.
fn article(
    id: String,
    title: &str,
    names: impl IntoIterator<Item = impl Into<String>>,
    text: &str,
    notes: impl IntoIterator<Item = String>,
) -> Article {
    let title = markup::shorten(title, LONGEST_TITLE);
    let mut all_names = vec![id.clone(), title.clone()];
    all_names.extend(names.into_iter().map(Into::into).filter(|name| *name != title));

    // Corrected components can make a text too long. It gives way, so that the notes are seen.
    let notes: String = notes.into_iter().map(|note| format!("\n-# {note}")).collect();
    let notes = markup::shorten(&notes, LONGEST_TEXT / 2);
    let parts = markup::split(text, LONGEST_TEXT - markup::length(&notes) - 2);
    let cut = if parts.len() > 1 { " …" } else { "" };
    let text = format!("{}{cut}{notes}", parts.first().map_or("", String::as_str));
    Article { id, title, names: all_names, text, passages: Vec::new(), opening: None, topic: None }
}

/// The note that points to rules by their ids.
fn see_rules(ids: &str, lang: Lang) -> String {
    say!(words(lang), "about-see-rules", ids = ids)
}
