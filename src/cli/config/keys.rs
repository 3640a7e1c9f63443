//! The configuration's keys, their variables, and which one is meant by a wrong name.

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// The variable that names the file.
pub const FILE_VARIABLE: &str = "MECATOL_CONFIG";
const PREFIX: &str = "MECATOL_";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
pub enum Key {
    #[strum(serialize = "database")]
    Database,
    #[strum(serialize = "components_dir")]
    ComponentsDir,
    #[strum(serialize = "log_level")]
    LogLevel,
    #[strum(serialize = "log_format")]
    LogFormat,
    #[strum(serialize = "backups.dir")]
    BackupsDir,
    #[strum(serialize = "backups.every_hours")]
    BackupsEveryHours,
    #[strum(serialize = "backups.keep")]
    BackupsKeep,
    #[strum(serialize = "monitoring.address")]
    MonitoringAddress,
    #[strum(serialize = "limits.games_per_server")]
    GamesPerServer,
    #[strum(serialize = "limits.actions_per_second")]
    ActionsPerSecond,
    #[strum(serialize = "reactions.shortest_delay_seconds")]
    ShortestDelay,
    #[strum(serialize = "reactions.longest_delay_seconds")]
    LongestDelay,
    #[strum(serialize = "computer.budget")]
    Budget,
    #[strum(serialize = "discord.api_url")]
    ApiUrl,
    #[strum(serialize = "discord.gateway_url")]
    GatewayUrl,
}

impl Key {
    /// With its table, as in `backups.keep`.
    fn dotted(self) -> &'static str {
        self.into()
    }

    pub fn table(self) -> Option<&'static str> {
        self.dotted().split_once('.').map(|(table, _)| table)
    }

    pub fn name(self) -> &'static str {
        self.dotted().split_once('.').map_or(self.dotted(), |(_, name)| name)
    }

    pub fn variable(self) -> String {
        format!("{PREFIX}{}", self.dotted().replace('.', "_").to_uppercase())
    }

    pub fn find(table: Option<&str>, name: &str) -> Option<Key> {
        Key::iter().find(|key| key.table() == table && key.name() == name)
    }

    /// Where it stands in the file.
    fn home(self) -> String {
        self.table().map_or("above the first table".into(), |table| format!("under [{table}]"))
    }
}

fn tables() -> Vec<&'static str> {
    let mut tables: Vec<_> = Key::iter().filter_map(Key::table).collect();
    tables.dedup();
    tables
}

pub fn is_table(name: &str) -> bool {
    tables().contains(&name)
}

/// From 0 to 1, whatever the case and the separators.
fn likeness(typed: &str, name: &str) -> f64 {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    strsim::normalized_damerau_levenshtein(&letters(typed), &letters(name))
}

/// As [`likeness`], but a name that is cut short or drawn out is still a good guess.
fn resemblance(typed: &str, name: &str) -> f64 {
    let lower = typed.to_lowercase();
    let overlaps = lower.len() >= 3 && (name.contains(&lower) || lower.contains(name));
    let likeness = likeness(typed, name);
    if overlaps { 0.5 + likeness / 2.0 } else { likeness }
}

/// The first of the candidates with the best score, if that is at least `least`.
fn nearest<T>(candidates: impl Iterator<Item = (T, f64)>, least: f64) -> Option<T> {
    let good = candidates.filter(|(_, score)| *score >= least);
    good.min_by(|(_, a), (_, b)| b.total_cmp(a)).map(|(candidate, _)| candidate)
}

/// What to tell someone who wrote `name = …` in `table`, where no such key is.
pub fn advice_on_key(table: Option<&str>, name: &str) -> String {
    if name.to_lowercase().contains("token") {
        return "the token isn't kept in this file; set DISCORD_TOKEN or DISCORD_TOKEN_FILE".into();
    }
    if let Some(key) = Key::iter().find(|key| key.name() == name) {
        return format!("`{name}` is in the wrong place; move it {}", key.home());
    }
    let score = |key: Key| {
        let at_home = if key.table() == table { 0.1 } else { 0.0 };
        let spelt_out = likeness(name, key.dotted()).max(likeness(name, &key.variable()));
        (key, resemblance(name, key.name()).max(spelt_out) + at_home)
    };
    match nearest(Key::iter().map(score), 0.55) {
        Some(key) if key.table() == table => {
            format!("unknown key `{name}`; did you mean `{}`?", key.name())
        }
        Some(key) => {
            format!("unknown key `{name}`; did you mean `{}`, {}?", key.name(), key.home())
        }
        None => format!("unknown key `{name}`; the keys here are {}", keys_of(table)),
    }
}

/// What to tell someone who wrote `[name]`, with these `keys` under it.
pub fn advice_on_table<'a>(name: &str, mut keys: impl Iterator<Item = &'a str>) -> String {
    let by_name = nearest(tables().into_iter().map(|table| (table, resemblance(name, table))), 0.6);
    let by_keys = || keys.find_map(|name| Key::iter().find(|key| key.name() == name)?.table());
    if let Some(table) = by_name.or_else(by_keys) {
        return format!("unknown table [{name}]; did you mean [{table}]?");
    }
    format!(
        "unknown table [{name}]; the tables are [{}], and above them stand {}",
        tables().join("], ["),
        keys_of(None)
    )
}

pub fn keys_of(table: Option<&str>) -> String {
    let keys = Key::iter().filter(|key| key.table() == table);
    keys.map(|key| format!("`{}`", key.name())).collect::<Vec<_>>().join(", ")
}

fn known() -> impl Iterator<Item = String> {
    Key::iter().map(Key::variable).chain([FILE_VARIABLE.to_owned()])
}

/// What follows our prefix, in a name that has it and sets nothing.
fn unknown(name: &str) -> Option<String> {
    let typed = name.to_uppercase().strip_prefix(PREFIX)?.to_owned();
    // Kubernetes sets `MECATOL_PORT`, `MECATOL_MONITORING_SERVICE_HOST` and more for a service.
    let is_injected = typed.split('_').any(|word| matches!(word, "PORT" | "SERVICE"));
    (!is_injected && known().all(|variable| variable != name)).then_some(typed)
}

pub fn ignored_variables() -> impl Iterator<Item = String> {
    let names = std::env::vars_os().map(|(name, _)| name.to_string_lossy().into_owned());
    names.filter(|name| unknown(name).is_some()).map(|name| crate::text::markup::visible(&name))
}

/// The variable that `name` is a slip for. Others with our prefix may be anyone's business.
pub fn variable_meant_by(name: &str) -> Option<String> {
    let typed = &*unknown(name)?;
    // The table is missing or wrong. One word alone, as in `MECATOL_DIR`, says too little.
    let misplaced = Key::iter()
        .find(|key| key.name().contains('_') && typed.ends_with(&key.name().to_uppercase()));
    let bare = ["_FILE", "_PATH", "_URL"].iter().find_map(|ending| typed.strip_suffix(ending));
    let score = |variable: String| {
        let right = variable.trim_start_matches(PREFIX);
        let score = if bare == Some(right) { 1.0 } else { likeness(typed, right) };
        (variable, score)
    };
    misplaced.map(Key::variable).or_else(|| nearest(known().map(score), 0.75))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_file_and_the_manual_have_every_key_and_its_variable() {
        let example = include_str!("../../../config.example.toml");
        let manual = include_str!("../../../docs/hosting.md");
        let (mut table, mut shown) = (None, Vec::new());
        for line in example.lines() {
            if let Some(header) = line.strip_prefix('[') {
                table = header.strip_suffix(']');
            }
            let name = line.strip_prefix("# ").and_then(|line| Some(line.split_once(" = ")?.0));
            shown
                .extend(name.filter(|name| !name.contains(' ')).map(|name| Key::find(table, name)));
        }
        assert_eq!(shown, Key::iter().map(Some).collect::<Vec<_>>());
        for key in Key::iter() {
            let row = format!("| `{}` | `{}` |", key.dotted(), key.variable());
            assert!(manual.contains(&row), "{row}");
        }
    }
}
