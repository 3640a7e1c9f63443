//! The `mecatol` process, with a folder of its own.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use mecatol::store::{Change, LetterId, Store};
use serde_json::Value;
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::stand_in::{StandIn, TOKEN};

/// Waits for something that the stand-in can't see.
pub async fn eventually(what: &str, mut has_happened: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !has_happened().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    let waited = tokio::time::timeout(Duration::from_secs(60), waiting).await;
    assert!(waited.is_ok(), "waited a minute for {what}");
}

pub struct Bot {
    pub folder: TempDir,
    process: Option<Child>,
}

impl Bot {
    /// `api_url` is always set, so the bot never turns to Discord's own hosts.
    pub fn configured(api_url: &str) -> Bot {
        let folder = tempfile::tempdir().unwrap();
        let config = format!(
            "database = 'games.db'\nlog_level = 'debug'\n[discord]\napi_url = '{api_url}'\n\
             [reactions]\nshortest_delay_seconds = 2\nlongest_delay_seconds = 2\n"
        );
        fs::write(folder.path().join("config.toml"), config).unwrap();
        let bot = Bot { folder, process: None };
        bot.set("limits.actions_per_second", 100_000);
        bot
    }

    /// Sets a key of the configuration file, such as `limits.games_per_server`, for the next launch.
    pub fn set(&self, key: &str, value: impl Into<toml::Value>) {
        let path = self.folder.path().join("config.toml");
        let mut config: toml::Table = fs::read_to_string(&path).unwrap().parse().unwrap();
        let (table, key) = match key.split_once('.') {
            Some((table, key)) => {
                let table = config.entry(table).or_insert(toml::Table::new().into());
                (table.as_table_mut().unwrap(), key)
            }
            None => (&mut config, key),
        };
        table.insert(key.into(), value.into());
        fs::write(path, config.to_string()).unwrap();
    }

    pub async fn start(discord: &StandIn) -> Bot {
        let mut bot = Bot::configured(&discord.api_url());
        bot.launch(discord).await;
        bot
    }

    pub fn command(&self, subcommand: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mecatol"));
        command.args([subcommand, "--config", "config.toml"]).current_dir(self.folder.path());
        command.env("DISCORD_TOKEN", TOKEN).env("RUST_LOG", "trace");
        command.stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    pub async fn launch(&mut self, discord: &StandIn) {
        self.spawn();
        discord.ready().await;
    }

    pub async fn terminate(&self) {
        let mut kill = Command::new("sh");
        assert!(
            kill.args(["-c", &format!("kill {}", self.pid())]).status().await.unwrap().success()
        );
    }

    /// Waits for the bot to end by itself.
    pub async fn exit_code(&mut self) -> Option<i32> {
        let mut process = self.process.take().unwrap();
        eventually("the bot to end", async || process.try_wait().unwrap().is_some()).await;
        process.wait().await.unwrap().code()
    }

    pub fn spawn(&mut self) {
        let log =
            File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap();
        let mut command = self.command("run");
        self.process = Some(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    }

    /// Kills the bot without warning.
    pub async fn kill(&mut self, discord: &StandIn) {
        self.process.take().unwrap().kill().await.unwrap();
        discord.disconnected().await;
    }

    pub async fn restart(&mut self, discord: &StandIn) {
        self.kill(discord).await;
        self.launch(discord).await;
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().and_then(Child::id).unwrap()
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("games.db")
    }

    /// Waits until the bot thinks that it has nothing left to send.
    pub async fn delivered(&self) {
        let store = Store::read_only(&self.database()).await.unwrap();
        let waiting = async || store.targets_since(LetterId::default()).await.unwrap();
        eventually("an empty outbox", async || waiting().await.is_empty()).await;
        store.close().await;
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub async fn games(&self) -> Vec<Value> {
        let output = self.command("games").arg("--json").output().await.unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// Makes the newest lobby's game repeatable. Discord offers no way to, so it goes by the database.
    pub async fn fix_seed(&self, seed: u64) {
        let store = Store::open(&self.database()).await.unwrap();
        let newest = store.games().await.unwrap().pop().unwrap();
        let record = store.load(newest.id).await.unwrap().unwrap();
        let mut desk: Value = serde_json::from_str(&record.desk).unwrap();
        desk["seed"] = seed.into();
        let change = Change {
            summary: record.summary,
            format: record.format,
            desk: desk.to_string(),
            wake_at: None,
            think_at: None,
            snapshot: None,
            players: None,
            history: None,
            letters: Vec::new(),
        };
        store.commit(change).await.unwrap();
        store.close().await;
    }
}
