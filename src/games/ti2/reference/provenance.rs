//! The marks of an article's figures.

use crate::games::component_file::Marks;
use crate::games::galaxy::provenance::{Marked, value_name};
use crate::games::ti2::components::Components;
use crate::games::ti2::ids::Figure;
use crate::games::ti2::source::Source;
use crate::games::ti2::words::words;
use crate::say;
use crate::text::Lang;

/// A figure is called by its number.
pub fn with_figures(
    components: &Components,
    owner: impl Into<Source>,
    marks: &Marks,
    lang: Lang,
) -> Vec<Marked> {
    let figures = Figure::of(owner.into());
    let name = |key: &str| match figures.iter().find(|figure| figure.key() == key) {
        Some(figure) => say!(words(lang), "about-figure", number = components.figures[figure]),
        None => value_name(key, words(lang)),
    };
    marks.iter().map(|(key, &mark)| (name(key), mark)).collect()
}
