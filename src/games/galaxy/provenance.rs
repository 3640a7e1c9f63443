//! The footnote that says where an article's values come from.

use std::collections::BTreeMap;

use crate::games::component_file::{Mark, Marks};
use crate::say;
use crate::text::Words;

/// A value, as the footnote calls it, and its mark.
pub type Marked = (String, Mark);

pub fn values(marks: &Marks, words: Words) -> Vec<Marked> {
    marks.iter().map(|(key, &mark)| (value_name(key, words), mark)).collect()
}

/// The values of one of several things in an article. If all have one mark, its name is enough.
pub fn part(name: &str, marks: &Marks, words: Words) -> Vec<Marked> {
    let of = |(value, mark)| (say!(words, "about-part", name = name, value = value), mark);
    match marks.values().min() {
        Some(&mark) if marks.values().all(|&it| it == mark) => vec![(name.to_owned(), mark)],
        _ => values(marks, words).into_iter().map(of).collect(),
    }
}

pub fn value_name(key: &str, words: Words) -> String {
    say!(words, format!("about-value-{key}"))
}

/// The least certain values come first.
pub fn footnote(marked: impl IntoIterator<Item = Marked>, words: Words) -> String {
    let mut groups: BTreeMap<Mark, Vec<String>> = BTreeMap::new();
    for (value, mark) in marked {
        let group = groups.entry(mark).or_default();
        if !group.contains(&value) {
            group.push(value);
        }
    }
    let kinds = groups.len();
    let sentence = |(mark, values): (Mark, Vec<String>)| {
        let origin = match mark {
            Mark::Reconstructed => say!(words, "about-mark-reconstructed"),
            Mark::Sourced => say!(words, "about-mark-sourced"),
            Mark::Rulebook => say!(words, "about-mark-rulebook"),
            Mark::Printed => say!(words, "about-mark-printed"),
        };
        say!(words, "about-marks", origin = origin, kinds = kinds, values = values.join(", "))
    };
    groups.into_iter().map(sentence).collect::<Vec<_>>().join(" ")
}
