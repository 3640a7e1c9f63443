//! Reading component files, with mistakes reported by file, line and cause.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use toml::Spanned;

use crate::text::{Localised, markup};

/// Where a value comes from, least certain first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Reconstructed,
    Sourced,
    Rulebook,
    Printed,
}

/// The mark of each value of an entry, by the value's name.
pub type Marks = BTreeMap<SmolStr, Mark>;

#[derive(Debug, thiserror::Error)]
#[error("{file}, line {line}: {cause}")]
pub struct Mistake {
    pub file: &'static str,
    pub line: usize,
    pub cause: String,
}

#[derive(Clone, Copy)]
pub struct ComponentFile<'a> {
    pub name: &'static str,
    pub text: &'a str,
}

/// The shipped files, with the `given` ones in place of the first of them.
pub fn overlaid<'a, const N: usize>(
    shipped: [ComponentFile<'a>; N],
    given: &[ComponentFile<'a>],
) -> [ComponentFile<'a>; N] {
    std::array::from_fn(|place| *given.get(place).unwrap_or(&shipped[place]))
}

/// What is wrong with a TOML text, in words for someone who doesn't program.
pub fn explain(text: &str, error: &toml::de::Error) -> String {
    let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
    let line = text.lines().nth(before.matches('\n').count()).unwrap_or_default();
    let unquoted = line.split(['"', '\'']).step_by(2).flat_map(str::chars);
    let is_invisible = |&c: &char| {
        !c.is_ascii() && c.is_whitespace()
            || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
    };
    match unquoted.take_while(|&c| c != '#').find(is_invisible) {
        Some(c) => {
            let name = match c {
                '\u{A0}' | '\u{202F}' => "no-break space",
                _ => "character",
            };
            format!("there is an invisible {name} (U+{:04X}); type the line anew", u32::from(c))
        }
        None => (error.message())
            .replace("expected u8", "expected a whole number from 0 to 255")
            .replace("expected u16", "expected a whole number from 0 to 65535")
            .replace("expected u64", "expected a whole number, 0 or more"),
    }
}

impl<'a> ComponentFile<'a> {
    pub fn parse<T: DeserializeOwned>(self) -> Result<T, Mistake> {
        let empty = "the file is empty; delete it to use the shipped one";
        self.top().require(!self.text.trim().is_empty(), "", empty)?;
        toml::from_str(self.text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            self.at(start).mistake("", explain(self.text, &error))
        })
    }

    /// The file as a whole.
    pub fn top(self) -> Place<'a> {
        self.at(0)
    }

    /// Each entry of a list, with the place where it starts.
    pub fn entries<T>(self, list: Vec<Spanned<T>>) -> impl Iterator<Item = (Place<'a>, T)> {
        list.into_iter().map(move |entry| self.entry(entry))
    }

    pub fn entry<T>(self, entry: Spanned<T>) -> (Place<'a>, T) {
        (self.at(entry.span().start), entry.into_inner())
    }

    fn at(self, offset: usize) -> Place<'a> {
        Place { file: self, offset }
    }
}

/// The start of an entry in a file.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    file: ComponentFile<'a>,
    offset: usize,
}

/// A line's keys and values up to its comment, each with a space on both sides.
fn spaced_words(line: &str) -> String {
    let code = line.split('#').next().unwrap_or_default();
    let words = code.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c));
    words.filter(|word| !word.is_empty()).fold(" ".to_owned(), |spaced, word| spaced + word + " ")
}

impl Place<'_> {
    /// A mistake in the entry's first line that holds these whole words outside a comment.
    pub fn mistake(self, words: &str, cause: impl Display) -> Mistake {
        let (before, from) = self.file.text.split_at_checked(self.offset).unwrap_or_default();
        let wanted = spaced_words(words);
        let further = from.lines().position(|line| spaced_words(line).contains(&wanted));
        let further = further.unwrap_or(0);
        Mistake {
            file: self.file.name,
            line: before.matches('\n').count() + further + 1,
            cause: markup::shorten(&markup::visible(&cause.to_string()), 400),
        }
    }

    pub fn require(self, holds: bool, words: &str, cause: impl Display) -> Result<(), Mistake> {
        if holds { Ok(()) } else { Err(self.mistake(words, cause)) }
    }

    pub fn within<T: PartialOrd + Display>(
        self,
        key: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Mistake> {
        let (least, most) = (range.start(), range.end());
        let cause = format_args!("`{key}` is {value}, but must be from {least} to {most}");
        self.require(range.contains(&value), &format!("{key} = {value}"), cause)
    }

    /// Checks that there are not too few or too many entries of a kind.
    pub fn count(
        self,
        what: &str,
        count: usize,
        range: RangeInclusive<usize>,
    ) -> Result<(), Mistake> {
        let needed = match (range.start(), range.end()) {
            (least, most) if least == most => format!("{least}"),
            (least, most) => format!("from {least} to {most}"),
        };
        let cause = format_args!("there are {count} {what}, but there must be {needed}");
        self.require(range.contains(&count), "", cause)
    }

    /// Checks an id's form, and adds it to those `taken`.
    pub fn new_id(self, id: &SmolStr, taken: &mut Vec<SmolStr>) -> Result<(), Mistake> {
        let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_-".contains(c);
        let well_formed =
            id.len() <= 32 && id.starts_with(char::is_alphabetic) && id.chars().all(allowed);
        let form = "must start with a letter, and have at most 32 of a-z, 0-9, _ and -";
        self.require(well_formed, "id", format_args!("the id `{id}` {form}"))?;
        self.require(!taken.contains(id), "id", format_args!("the id `{id}` is already taken"))?;
        taken.push(id.clone());
        Ok(())
    }

    pub fn name(self, name: &Localised) -> Result<(), Mistake> {
        name.spellings().try_for_each(|spelling| self.spelling(spelling, 40, "- ' . ( ) &"))
    }

    /// Names go into messages as they are, so they may hold no markup: only these `signs`.
    pub fn spelling(self, name: &str, longest: usize, signs: &str) -> Result<(), Mistake> {
        let stray = name.chars().find(|&c| !c.is_alphanumeric() && c != '’' && !signs.contains(c));
        let is_fine = name.chars().count() <= longest
            && name.starts_with(|c: char| c.is_alphanumeric() || c == '[')
            && stray.is_none();
        // A loose accent or an odd space looks like what is allowed.
        let unseen = stray.filter(|c| !c.is_ascii());
        let hint = unseen.map(|c| format!(", but has U+{:04X}; type it anew", u32::from(c)));
        let form = format!("must have 1 to {longest} letters, digits, spaces and {signs}");
        let cause = format_args!("the name `{name}` {form}{}", hint.unwrap_or_default());
        self.require(is_fine, "name", cause)
    }

    /// Every value has its mark, as one without would pass for printed. `details` may mark the
    /// finer points, which can be less certain than the gist.
    pub fn all_marks(self, marks: &Marks, values: &[&str]) -> Result<(), Mistake> {
        self.marks(marks, &[values, &["details"]].concat())?;
        values.iter().try_for_each(|&key| {
            self.require(marks.contains_key(key), "marks", format_args!("`{key}` needs a mark"))
        })
    }

    pub fn marks(self, marks: &Marks, known: &[&str]) -> Result<(), Mistake> {
        match marks.keys().find(|key| !known.contains(&key.as_str())) {
            None => Ok(()),
            Some(key) => {
                let known = known.join(", ");
                Err(self
                    .mistake("marks", format_args!("`{key}` can't be marked here; use {known}")))
            }
        }
    }
}
