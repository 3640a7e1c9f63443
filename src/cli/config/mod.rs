//! The configuration: defaults, under a file, under the environment. `config.example.toml` explains
//! each key.

mod keys;
mod sources;
mod token;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::net::SocketAddr;
use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::anyhow;
use tracing::level_filters::LevelFilter;

use keys::{FILE_VARIABLE, Key};
use sources::{Given, Sources, Value};
pub use token::read_token;

use super::backup_schedule::Schedule;
use super::logging::{self, Format};
use crate::discord::Endpoints;
use crate::engine::Computer;
use crate::games::TITLES;
use crate::moderator::{Limits, Settings};

pub use keys::ignored_variables;

const DEFAULT_DATABASE: &str = "mecatol.db";
const BACKUPS_KEPT: NonZeroUsize = NonZeroUsize::new(7).unwrap();
const MISTAKES_SHOWN: usize = 10;
const A_WEEK: u64 = 7 * 24 * 3600;

#[derive(clap::Args)]
pub struct ConfigFile {
    /// The configuration file [default: $MECATOL_CONFIG, or none]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

pub struct Config {
    pub database: PathBuf,
    pub settings: Settings,
    pub endpoints: Endpoints,
    pub backups: Option<Schedule>,
    /// Where `/healthz` and `/metrics` are served.
    pub monitoring: Option<SocketAddr>,
    log_level: LevelFilter,
    log_format: Format,
}

impl ConfigFile {
    pub fn path(&self) -> anyhow::Result<Option<PathBuf>> {
        match &self.config {
            Some(path) => Ok(Some(path.clone())),
            None => Ok(sources::variable(FILE_VARIABLE)?.map(PathBuf::from)),
        }
    }

    pub fn read(&self) -> anyhow::Result<Config> {
        self.read_fully().map_err(|mistakes| {
            let first_few = mistakes.iter().take(MISTAKES_SHOWN).map(ToString::to_string);
            anyhow!(first_few.collect::<Vec<_>>().join("\n"))
        })
    }

    /// Fails with every wrong name, or else the first wrong value.
    pub fn read_fully(&self) -> Result<Config, Vec<anyhow::Error>> {
        let path = self.path().map_err(|mistake| vec![mistake])?;
        if let Some(path) = path.as_ref().filter(|path| self.config.is_none() && !path.is_file()) {
            return Err(vec![anyhow!(
                "{FILE_VARIABLE} names {}, which is no file",
                path.display()
            )]);
        }
        let Sources { given, mistakes } = Sources::gather(path.as_deref());
        if !mistakes.is_empty() {
            return Err(mistakes);
        }
        Values(given).resolve().map_err(|mistake| vec![mistake])
    }

    /// Starts the log even if the configuration is wrong, so that this is said in its format.
    pub fn read_and_start_logging(&self) -> anyhow::Result<Config> {
        self.read().inspect(Config::start_logging).inspect_err(|_| {
            let given = Sources::gather(self.path().ok().flatten().as_deref()).given;
            logging::start(LevelFilter::ERROR, Values(given).log_format().unwrap_or(Format::Text));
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

    pub fn start_logging(&self) {
        logging::start(self.log_level, self.log_format);
    }
}

/// The keys that are set, each read as what it should be.
struct Values(BTreeMap<Key, Given>);

impl Values {
    fn resolve(&self) -> anyhow::Result<Config> {
        let levels = [
            ("error", LevelFilter::ERROR),
            ("warn", LevelFilter::WARN),
            ("info", LevelFilter::INFO),
            ("debug", LevelFilter::DEBUG),
        ];
        Ok(Config {
            database: self.path(Key::Database)?.unwrap_or_else(|| DEFAULT_DATABASE.into()),
            settings: Settings {
                components_dir: self.path(Key::ComponentsDir)?,
                reaction_delay: self.reaction_delay()?,
                limits: self.limits()?,
                budget: (self.whole(Key::Budget, 1..=100_000)?.and_then(NonZeroU32::new))
                    .unwrap_or(Computer::BUDGET),
            },
            endpoints: self.endpoints()?,
            backups: self.backups()?,
            monitoring: self.address(Key::MonitoringAddress)?,
            log_level: self.choice(Key::LogLevel, &levels)?.unwrap_or(LevelFilter::INFO),
            log_format: self.log_format()?,
        })
    }

    fn log_format(&self) -> anyhow::Result<Format> {
        let formats = [("text", Format::Text), ("json", Format::Json)];
        Ok(self.choice(Key::LogFormat, &formats)?.unwrap_or(Format::Text))
    }

    fn reaction_delay(&self) -> anyhow::Result<RangeInclusive<u64>> {
        let shortest = self.whole(Key::ShortestDelay, 0..=A_WEEK)?.unwrap_or(60);
        let longest = self.whole(Key::LongestDelay, 0..=A_WEEK)?.unwrap_or(3600);
        if shortest <= longest {
            Ok(shortest..=longest)
        } else if self.0.contains_key(&Key::LongestDelay) {
            let least = format!("must be at least `{}` ({shortest})", Key::ShortestDelay.name());
            Err(self.mistake(Key::LongestDelay, least))
        } else {
            let most = format!("must be at most `{}` ({longest})", Key::LongestDelay.name());
            Err(self.mistake(Key::ShortestDelay, most))
        }
    }

    fn limits(&self) -> anyhow::Result<Limits> {
        let (usual, limit) = (Limits::default(), |key| self.whole(key, 1..=u32::MAX));
        Ok(Limits {
            games_per_server: limit(Key::GamesPerServer)?.unwrap_or(usual.games_per_server),
            actions_per_second: limit(Key::ActionsPerSecond)?.unwrap_or(usual.actions_per_second),
        })
    }

    fn backups(&self) -> anyhow::Result<Option<Schedule>> {
        let hours = self.number(Key::BackupsEveryHours, "a number", 0.0001..=8760.0)?;
        let every = Duration::from_secs_f64(hours.unwrap_or(24.0) * 3600.0);
        let keep = self.whole(Key::BackupsKeep, 1..=100_000)?.and_then(NonZeroUsize::new);
        let keep = keep.unwrap_or(BACKUPS_KEPT);
        Ok(self.path(Key::BackupsDir)?.map(|dir| Schedule { dir, every, keep }))
    }

    fn endpoints(&self) -> anyhow::Result<Endpoints> {
        let (api, gateway) = (self.text(Key::ApiUrl)?, self.text(Key::GatewayUrl)?);
        let blame = |key| move |cause| anyhow!("{}: {cause}", self.origin(key));
        Endpoints::new(api, None).map_err(blame(Key::ApiUrl))?;
        Endpoints::new(api, gateway).map_err(blame(Key::GatewayUrl))
    }

    fn origin(&self, key: Key) -> &str {
        self.0.get(&key).map_or("the default", |given| &given.origin)
    }

    fn mistake(&self, key: Key, cause: impl Display) -> anyhow::Error {
        anyhow!("{}: `{}` {cause}", self.origin(key), key.name())
    }

    fn text(&self, key: Key) -> anyhow::Result<Option<&str>> {
        match self.0.get(&key).map(|given| &given.value) {
            None => Ok(None),
            Some(Value::Text(text)) if text.is_empty() => {
                Err(self.mistake(key, "is empty; leave it out to get the default"))
            }
            Some(Value::Text(text)) => Ok(Some(text)),
            Some(_) => Err(self.mistake(key, "must be a text in quotes, or be left out")),
        }
    }

    fn path(&self, key: Key) -> anyhow::Result<Option<PathBuf>> {
        let Some((text, given)) = self.text(key)?.zip(self.0.get(&key)) else { return Ok(None) };
        if text == "~" || text.starts_with("~/") || text.starts_with("~\\") {
            return Err(
                self.mistake(key, "starts with ~, which only a shell expands; spell it out")
            );
        }
        if text.contains(char::is_control) {
            return Err(self.mistake(key, "holds a line break or another control character"));
        }
        Ok(Some(given.folder.join(text)))
    }

    fn choice<T: Copy>(&self, key: Key, choices: &[(&str, T)]) -> anyhow::Result<Option<T>> {
        let Some(text) = self.text(key)? else { return Ok(None) };
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        chosen.map(|&(_, choice)| Some(choice)).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| format!("\"{name}\"")).collect();
            self.mistake(key, format_args!("must be one of {}", names.join(", ")))
        })
    }

    fn whole<T>(&self, key: Key, range: RangeInclusive<T>) -> anyhow::Result<Option<T>>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.number(key, "a whole number", range)
    }

    fn number<T>(&self, key: Key, kind: &str, range: RangeInclusive<T>) -> anyhow::Result<Option<T>>
    where
        T: FromStr + PartialOrd + Display,
    {
        let number = match self.0.get(&key).map(|given| &given.value) {
            None => return Ok(None),
            Some(Value::Text(text) | Value::Number(text)) => text.parse().ok(),
            Some(Value::Other) => None,
        };
        number.filter(|number| range.contains(number)).map(Some).ok_or_else(|| {
            let (least, most) = (range.start(), range.end());
            self.mistake(key, format_args!("must be {kind} from {least} to {most}"))
        })
    }

    fn address(&self, key: Key) -> anyhow::Result<Option<SocketAddr>> {
        let wrong = || {
            let form = "must be an IP address and a port, such as \"127.0.0.1:9184\" for this \
                        machine alone or \"0.0.0.0:9184\" for every network";
            self.mistake(key, form)
        };
        let parse = |text: &str| text.replacen("localhost:", "127.0.0.1:", 1).parse().ok();
        self.text(key).map_err(|_| wrong())?.map(|text| parse(text).ok_or_else(wrong)).transpose()
    }
}
