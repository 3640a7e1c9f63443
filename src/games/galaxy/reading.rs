//! Reading the component files of a hex game, which are mostly lists with an entry for each id.

use std::collections::BTreeMap;

use toml::Spanned;

use super::hex::Position;
use crate::engine::Broken;
use crate::games::component_file::{ComponentFile, Mistake, Place};
use crate::games::set::{Listed, Per};

/// An array of the files `assets/<game>/<name>.toml`.
macro_rules! shipped_files {
    ($game:literal: $($name:literal),*) => {
        [$($crate::games::component_file::ComponentFile {
            name: concat!($name, ".toml"),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $game, "/", $name, ".toml")),
        }),*]
    };
}

/// A file that is one list, and the entry of that list.
macro_rules! entries {
    ($($file:ident.$list:ident: $entry:ident;)*) => {$(
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $file {
            pub $list: Vec<toml::Spanned<$entry>>,
        }
    )*};
}

pub(crate) use {entries, shipped_files};

/// The positions of one ring that a file names by their labels, under `key`.
pub fn ring_positions(
    labels: &[u16],
    ring: u8,
    key: &str,
    place: Place,
) -> Result<Vec<Position>, Mistake> {
    let all = Position::within(ring).such(|at| at.ring() == ring);
    let position = |label: &u16| {
        let found = all.iter().find(|at| at.label() == label.to_string());
        let range = format!("which runs from {ring}01 to {ring}{:02}", all.len());
        found.ok_or_else(|| place.mistake(key, format!("{label} is not in ring {ring}, {range}")))
    };
    labels.iter().map(position).collect()
}

/// Names an entry of a game's `N` files.
pub trait Filed<const N: usize>: Copy + Ord {
    fn file(self, files: [ComponentFile<'_>; N]) -> ComponentFile<'_>;
}

/// Where each entry was read.
pub struct Places<'a, E, const N: usize> {
    files: [ComponentFile<'a>; N],
    noted: BTreeMap<E, Place<'a>>,
}

impl<'a, E: Filed<N>, const N: usize> Places<'a, E, N> {
    pub fn new(files: [ComponentFile<'a>; N]) -> Self {
        Places { files, noted: BTreeMap::new() }
    }

    /// Runs the checks on the components of an imported game, which come from no file.
    pub fn recheck(
        files: [ComponentFile<'a>; N],
        check: impl FnOnce(&Self) -> Result<(), Mistake>,
    ) -> Result<(), Broken> {
        check(&Places::new(files.map(|file| ComponentFile { text: "", ..file })))
            .map_err(|it| Broken(format!("the components are valid ({})", it.cause)))
    }

    pub fn note(&mut self, entry: E, place: Place<'a>) {
        self.noted.insert(entry, place);
    }

    /// The top of its file, if it wasn't noted.
    pub fn of(&self, entry: E) -> Place<'a> {
        self.noted.get(&entry).copied().unwrap_or(entry.file(self.files).top())
    }

    /// Reads a list that has one entry for each id.
    pub fn one_each<T, K: Listed + Into<&'static str>, V>(
        &mut self,
        file: ComponentFile<'a>,
        list: Vec<Spanned<T>>,
        entry_of: fn(K) -> E,
        mut read: impl FnMut(T, &mut Self) -> (K, V),
    ) -> Result<Per<K, V>, Mistake> {
        let mut values = BTreeMap::new();
        for (place, entry) in file.entries(list) {
            let (key, value) = read(entry, self);
            let is_new = values.insert(key, value).is_none();
            place.require(is_new, "id", format!("`{}` is listed twice", key.into()))?;
            self.note(entry_of(key), place);
        }
        Per::complete(values)
            .map_err(|key| file.top().mistake("", format_args!("`{}` is missing", key.into())))
    }
}

/// Reads the shipped files with the first of each text in one of them replaced.
#[cfg(test)]
pub fn corrected<T, const N: usize>(
    shipped: [ComponentFile<'static>; N],
    read: fn([ComponentFile; N]) -> T,
    name: &str,
    edits: &[(&str, &str)],
) -> T {
    let file = shipped.iter().find(|file| file.name == name).unwrap();
    let text = edits.iter().fold(file.text.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    });
    read(shipped.map(|it| if it.name == name { ComponentFile { text: &text, ..it } } else { it }))
}

/// Each case is a file, a text in it, what replaces that, and part of the cause. The mistake must
/// be in the line of the new text.
#[cfg(test)]
pub fn assert_wrong_lines<T, const N: usize>(
    shipped: [ComponentFile<'static>; N],
    read: fn([ComponentFile; N]) -> Result<T, Mistake>,
    cases: &[(&str, &str, &str, &str)],
) {
    for &(file, old, new, cause) in cases {
        let name = format!("{file}.toml");
        let mistake = corrected(shipped, read, &name, &[(old, new)]).err().expect(cause);
        let text = shipped.iter().find(|file| file.name == name).unwrap().text;
        let line = text.split(old).next().unwrap().matches('\n').count() + 1;
        assert!(mistake.cause.contains(cause), "{mistake}");
        assert_eq!((mistake.file, mistake.line), (name.as_str(), line), "{mistake}");
    }
}
