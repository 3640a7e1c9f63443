//! The configuration file. Every key has a default, and `config.example.toml` explains each.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use serde::Deserialize;
use tracing::level_filters::LevelFilter;

use crate::discord::Endpoints;
use crate::games::{TITLES, component_file, read_text};
use crate::moderator::{Limits, Settings};

const DEFAULT_DATABASE: &str = "mecatol.db";
const A_WEEK: u64 = 7 * 24 * 3600;

#[derive(clap::Args)]
pub struct ConfigFile {
    /// The configuration file [default: none, so every key has its default]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

pub struct Config {
    pub database: PathBuf,
    pub settings: Settings,
    pub endpoints: Endpoints,
    pub log_level: LevelFilter,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Keys {
    database: Option<PathBuf>,
    components_dir: Option<PathBuf>,
    log_level: Level,
    discord: DiscordKeys,
    reactions: ReactionKeys,
    limits: LimitKeys,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LimitKeys {
    games_per_server: Option<NonZeroU32>,
    actions_per_second: Option<NonZeroU32>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Level {
    Error,
    Warn,
    #[default]
    Info,
    Debug,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct DiscordKeys {
    api_url: Option<String>,
    gateway_url: Option<String>,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ReactionKeys {
    shortest_delay_seconds: u64,
    longest_delay_seconds: u64,
}

impl Default for ReactionKeys {
    fn default() -> ReactionKeys {
        ReactionKeys { shortest_delay_seconds: 60, longest_delay_seconds: 3600 }
    }
}

impl ConfigFile {
    pub fn read(&self) -> anyhow::Result<Config> {
        let Some(path) = &self.config else { return Keys::default().resolve(Path::new("")) };
        let shown = path.display();
        let text = read_text(path).map_err(|cause| anyhow!("can't read {shown}: {cause}"))?;
        // The line itself isn't quoted, in case someone has put a token in it.
        let keys: Keys = toml::from_str(&text).map_err(|error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            let line = before.matches('\n').count() + 1;
            anyhow!("{shown}, line {line}: {}", component_file::explain(&text, &error))
        })?;
        keys.resolve(path.parent().unwrap_or(Path::new("")))
            .map_err(|cause| anyhow!("{shown}: {cause}"))
    }
}

impl Keys {
    /// Paths in the file are relative to its `folder`.
    fn resolve(self, folder: &Path) -> anyhow::Result<Config> {
        for (key, path) in [("database", &self.database), ("components_dir", &self.components_dir)]
        {
            ensure!(
                path.as_ref().is_none_or(|path| !path.as_os_str().is_empty()),
                "`{key}` is empty"
            );
        }
        let ReactionKeys { shortest_delay_seconds: shortest, longest_delay_seconds: longest } =
            self.reactions;
        ensure!(
            shortest <= longest && longest <= A_WEEK,
            "`longest_delay_seconds` must be from `shortest_delay_seconds` ({shortest}) to {A_WEEK}"
        );
        let DiscordKeys { api_url, gateway_url } = &self.discord;
        let (limits, usual) = (self.limits, Limits::default());
        Ok(Config {
            database: folder.join(self.database.unwrap_or_else(|| DEFAULT_DATABASE.into())),
            settings: Settings {
                components_dir: self.components_dir.map(|dir| folder.join(dir)),
                reaction_delay: shortest..=longest,
                limits: Limits {
                    games_per_server: limits
                        .games_per_server
                        .map_or(usual.games_per_server, u32::from),
                    actions_per_second: limits
                        .actions_per_second
                        .map_or(usual.actions_per_second, u32::from),
                },
            },
            endpoints: Endpoints::new(api_url.as_deref(), gateway_url.as_deref())
                .map_err(anyhow::Error::msg)?,
            log_level: match self.log_level {
                Level::Error => LevelFilter::ERROR,
                Level::Warn => LevelFilter::WARN,
                Level::Info => LevelFilter::INFO,
                Level::Debug => LevelFilter::DEBUG,
            },
        })
    }
}

impl Config {
    /// Finds a mistake in the component files now, not when someone starts a game.
    pub fn check_components(&self) -> anyhow::Result<()> {
        for title in TITLES {
            title.open_box(self.settings.components_dir.as_deref())?;
        }
        Ok(())
    }

    /// Only our own lines are logged: those of the libraries can quote messages and tokens.
    pub fn start_logging(&self) {
        use std::io::IsTerminal;
        use tracing_subscriber::prelude::*;
        let ours =
            tracing_subscriber::filter::Targets::new().with_target("mecatol", self.log_level);
        let lines =
            tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
        tracing_subscriber::registry()
            .with(lines.with_ansi(std::io::stderr().is_terminal()))
            .with(ours)
            .init();
    }
}
