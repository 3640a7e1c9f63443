//! The bot's process, and what Linux says of its memory and time.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, bail};
use tokio::process::{Child, Command};

use crate::stand_in::{StandIn, TOKEN};

/// `/proc` counts time in hundredths of a second, whatever the kernel's own tick.
const TICKS_A_SECOND: f64 = 100.0;

pub struct Bot {
    process: Child,
    log: PathBuf,
}

pub fn database(folder: &Path) -> PathBuf {
    folder.join("games.db")
}

impl Bot {
    /// Waits until the bot is connected. `more_config` is added to the defaults.
    pub async fn start(discord: &StandIn, folder: &Path, more_config: &str) -> Result<Bot> {
        let (api_url, log) = (discord.api_url(), folder.join("log"));
        let config =
            format!("database = 'games.db'\n[discord]\napi_url = '{api_url}'\n{more_config}");
        fs::write(folder.join("config.toml"), config)?;
        let mut command = Command::new(env!("CARGO_BIN_EXE_mecatol"));
        command.args(["run", "--config", "config.toml"]).current_dir(folder);
        // A variable could override `api_url`, and send the load to Discord.
        command.env_clear().env("DISCORD_TOKEN", TOKEN);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&log)?);
        let mut process = command.kill_on_drop(true).spawn()?;
        tokio::select! {
            () = discord.ready() => Ok(Bot { process, log }),
            _ = process.wait() => bail!("the bot did not start: {}", fs::read_to_string(log)?),
        }
    }

    fn proc(&self) -> Result<PathBuf> {
        Ok(Path::new("/proc").join(self.process.id().context("the bot has ended")?.to_string()))
    }

    pub fn resident_megabytes(&self) -> Result<f64> {
        self.megabytes("VmRSS:")
    }

    pub fn peak_megabytes(&self) -> Result<f64> {
        self.megabytes("VmHWM:")
    }

    fn megabytes(&self, field: &str) -> Result<f64> {
        let status = read(&self.proc()?.join("status"))?;
        let line = status.lines().find_map(|line| line.strip_prefix(field));
        let line = line.with_context(|| format!("the bot has ended: {:?}", self.complaints()))?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
    }

    /// The processor time so far of the bot, and of the benchmark.
    pub fn cpu_seconds(&self) -> Result<[f64; 2]> {
        Ok([cpu_seconds(&self.proc()?)?, cpu_seconds(Path::new("/proc/self"))?])
    }

    /// The warnings and errors in its log.
    pub fn complaints(&self) -> Result<Vec<String>> {
        let is_complaint =
            |line: &&str| ["WARN", "ERROR", "panicked"].iter().any(|it| line.contains(it));
        Ok(fs::read_to_string(&self.log)?.lines().filter(is_complaint).map(str::to_owned).collect())
    }
}

fn cpu_seconds(proc: &Path) -> Result<f64> {
    let stat = read(&proc.join("stat"))?;
    let (_, after_name) = stat.rsplit_once(')').context("an unknown format of /proc")?;
    let user_and_system = after_name.split_whitespace().skip(11).take(2);
    Ok(user_and_system.map(str::parse::<f64>).sum::<Result<f64, _>>()? / TICKS_A_SECOND)
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path)
        .with_context(|| format!("can't read {}; the benchmark needs Linux", path.display()))
}
