//! The notes that say which of an article's values don't come from the rulebook.

use crate::games::component_file::{Mark, Marks};
use crate::games::rex::words::words;
use crate::say;
use crate::text::Lang;

pub struct Provenance {
    lang: Lang,
    values: Vec<(String, Mark)>,
}

impl Provenance {
    pub fn of(marks: &Marks, lang: Lang) -> Provenance {
        let values = named(marks, lang).map(|(key, mark)| (value_name(key, lang), mark));
        Provenance { lang, values: values.collect() }
    }

    /// Adds a value by its key, if it has a mark.
    pub fn add(&mut self, key: &str, mark: Option<Mark>) {
        self.values.extend(mark.map(|mark| (value_name(key, self.lang), mark)));
    }

    /// Adds an ability that the article quotes. Its details are named only where their mark
    /// differs from the ability's own.
    pub fn add_ability(&mut self, name: &str, marks: &Marks) {
        let whole = marks.get("power").copied();
        self.values.extend(whole.map(|mark| (name.to_owned(), mark)));
        for (key, mark) in named(marks, self.lang).filter(|&(_, mark)| Some(mark) != whole) {
            self.values.push((format!("{name} ({})", value_name(key, self.lang)), mark));
        }
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        let kinds = [
            (Mark::Reconstructed, "about-mark-reconstructed"),
            (Mark::Sourced, "about-mark-sourced"),
            (Mark::Printed, "about-mark-printed"),
        ];
        kinds.into_iter().filter_map(|(kind, key)| {
            let marked = self.values.iter().filter(|(_, mark)| *mark == kind);
            let names: Vec<&str> = marked.map(|(name, _)| name.as_str()).collect();
            (!names.is_empty()).then(|| say!(words(self.lang), key, values = names.join(", ")))
        })
    }
}

/// The mark of the name that this language shows.
pub fn name_mark(marks: &Marks, lang: Lang) -> Option<Mark> {
    let own = match lang {
        Lang::En => None,
        Lang::De => marks.get("name_de"),
    };
    own.or(marks.get("name")).copied()
}

/// The marks by their keys, with one name's mark only.
fn named(marks: &Marks, lang: Lang) -> impl Iterator<Item = (&str, Mark)> {
    let others = marks.iter().map(|(key, &mark)| (key.as_str(), mark));
    let others = others.filter(|(key, _)| !matches!(*key, "name" | "name_de"));
    name_mark(marks, lang).map(|mark| ("name", mark)).into_iter().chain(others)
}

fn value_name(key: &str, lang: Lang) -> String {
    say!(words(lang), format!("about-value-{}", key.replace('_', "-")))
}
