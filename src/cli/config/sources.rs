//! What the file and the environment say about each key, and where they say it.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use strum::IntoEnumIterator;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::{self, Key};
use crate::games::{component_file, read_text};
use crate::text::markup;

const BACKSLASH: &str = "in double quotes a backslash starts an escape, such as \\t for a tab; \
                         put a Windows path in single quotes, as in 'C:\\mecatol\\mecatol.db'";

/// A key's value before it is checked. No error quotes it, in case it is a misplaced token.
pub struct Given {
    pub value: Value,
    /// The file and line, or the variable.
    pub origin: String,
    /// What a path is relative to.
    pub folder: PathBuf,
}

pub enum Value {
    Text(String),
    Number(String),
    /// Something that no key takes, such as a list.
    Other,
}

/// All that can be read. A mistake doesn't end the reading, so that it is logged in the right format.
#[derive(Default)]
pub struct Sources {
    pub given: BTreeMap<Key, Given>,
    pub mistakes: Vec<anyhow::Error>,
}

impl Sources {
    pub fn gather(file: Option<&Path>) -> Sources {
        let mut sources = Sources::default();
        if let Some(path) = file {
            match read_text(path) {
                Ok(text) => sources.add_file(File { path, text: &text }),
                Err(cause) => sources.note(anyhow!("can't read {}: {cause}", path.display())),
            }
        }
        sources.add_variables();
        sources
    }

    fn note(&mut self, mistake: anyhow::Error) {
        self.mistakes.push(mistake);
    }

    fn add_file(&mut self, file: File) {
        let (top, errors) = DeTable::parse_recoverable(file.text);
        let start = |error: &&toml::de::Error| error.span().map_or(0, |span| span.start);
        self.add_table(file, None, top.get_ref());
        // What follows broken syntax is the parser's guess, and so are the mistakes in it.
        if let Some(error) = errors.iter().min_by_key(start) {
            self.mistakes = vec![file.mistake(start(&error), &file.explain(start(&error), error))];
        }
    }

    fn add_table(&mut self, file: File, table: Option<&str>, entries: &DeTable) {
        let mut entries: Vec<_> = entries.iter().collect();
        entries.sort_by_key(|(name, _)| name.span().start);
        for (name, value) in entries {
            let (at, name) = (name.span().start, name.get_ref().as_ref());
            let is_table = table.is_none() && keys::is_table(name);
            let shown = markup::shorten(&markup::visible(name), 40);
            let cause = match (Key::find(table, name), value.get_ref()) {
                (_, DeValue::Table(inner)) if is_table => {
                    self.add_table(file, Some(name), inner);
                    continue;
                }
                _ if is_table => format!(
                    "`{name}` is a table: write [{name}] on a line of its own, and under it {}",
                    keys::keys_of(Some(name))
                ),
                (Some(_), _) if file.has_lone_backslash(value) => BACKSLASH.into(),
                (Some(key), value) => {
                    let folder = file.path.parent().unwrap_or(Path::new("")).into();
                    let given = Given { value: value.into(), origin: file.origin(at), folder };
                    self.given.insert(key, given);
                    continue;
                }
                (None, DeValue::Table(inner)) => {
                    keys::advice_on_table(&shown, inner.keys().map(|key| key.get_ref().as_ref()))
                }
                (None, _) => keys::advice_on_key(table, &shown),
            };
            self.note(file.mistake(at, &cause));
        }
    }

    fn add_variables(&mut self) {
        for (name, _) in env::vars_os() {
            let name = name.to_string_lossy();
            if let Some(meant) = keys::variable_meant_by(&name) {
                let name = markup::visible(&name);
                self.note(anyhow!("unknown variable {name}; did you mean {meant}?"));
            }
        }
        for key in Key::iter() {
            let origin = key.variable();
            match variable(&origin) {
                Ok(None) => {}
                Ok(Some(text)) => {
                    let given = Given { value: Value::Text(text), origin, folder: PathBuf::new() };
                    self.given.insert(key, given);
                }
                Err(mistake) => self.note(mistake),
            }
        }
    }
}

/// An empty variable counts as not set, since that is what a compose file passes on for one.
pub fn variable(name: &str) -> anyhow::Result<Option<String>> {
    match env::var(name) {
        Ok(text) => Ok(Some(unwrapped(&text).to_owned()).filter(|text| !text.is_empty())),
        Err(env::VarError::NotPresent) => Ok(None),
        Err(env::VarError::NotUnicode(_)) => bail!("{name} is not UTF-8"),
    }
}

/// Without the line end and the quotes that `docker --env-file` and Windows' `set` leave on.
pub fn unwrapped(text: &str) -> &str {
    let text = text.trim();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

impl From<&DeValue<'_>> for Value {
    fn from(value: &DeValue) -> Value {
        match value {
            DeValue::String(text) => Value::Text(text.trim().to_owned()),
            DeValue::Float(number) => Value::Number(number.as_str().to_owned()),
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
                .map_or(Value::Other, |number| Value::Number(number.to_string())),
            _ => Value::Other,
        }
    }
}

#[derive(Clone, Copy)]
struct File<'a> {
    path: &'a Path,
    text: &'a str,
}

impl File<'_> {
    /// Counted from 0.
    fn line_at(self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    fn origin(self, offset: usize) -> String {
        format!("{}, line {}", self.path.display(), self.line_at(offset) + 1)
    }

    fn mistake(self, offset: usize, cause: &str) -> anyhow::Error {
        anyhow!("{}: {cause}", self.origin(offset))
    }

    fn explain(self, offset: usize, error: &toml::de::Error) -> String {
        let line = self.text.lines().nth(self.line_at(offset)).unwrap_or_default();
        let value = line.split_once('=').map_or("", |(_, value)| value.trim_start());
        let plain = component_file::explain(self.text, error);
        if self.text.contains('\0') {
            "it holds NUL bytes, as UTF-16 does; save the file as UTF-8".into()
        } else if line.trim_start().starts_with("```") {
            "``` is Markdown and no part of the file; remove that line".into()
        } else if line.trim_start().starts_with("DISCORD_TOKEN") {
            keys::advice_on_key(None, "token")
        } else if value.starts_with('"') && value.split('#').take(1).any(|v| v.contains('\\')) {
            BACKSLASH.into()
        } else if value.starts_with(['“', '”', '„', '‘', '’', '‚', '«', '»']) {
            "these are typographic quotes; use straight ones (\" or ')".into()
        } else if value.starts_with(|c: char| c.is_ascii_digit()) {
            format!("{plain}; a number is written as 1500 or 0.5, and anything else in quotes")
        } else {
            plain
        }
    }

    /// `"data\new.db"` is good TOML, but holds a line break where a folder was meant to end.
    fn has_lone_backslash(self, value: &Spanned<DeValue>) -> bool {
        let written = self.text.get(value.span()).unwrap_or_default();
        let meant = [r"\\", r#"\""#, r"\u"];
        written.starts_with('"')
            && meant.iter().fold(written.to_owned(), |rest, it| rest.replace(it, "")).contains('\\')
    }
}
