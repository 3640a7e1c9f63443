//! `mecatol doctor`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use axum::http::Method;
use mecatol::store::Store;
use serenity::all::{ChannelId, Permissions};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tokio::process::Command;

use crate::bot::{Bot, eventually};
use crate::stand_in::{Fault, GUILD, PIN_MESSAGES, Scope, StandIn, TOKEN};

struct Report(String);

impl Report {
    async fn of(command: &mut Command) -> Report {
        let output = command.output().await.unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(text.contains("FAIL ").into()), "{text}");
        assert!(!text.contains(TOKEN), "{text}");
        Report(text)
    }

    /// Each finding on one line, as in "FAIL Token it is wrong Fix: reset it".
    fn findings(&self) -> Vec<String> {
        let joined = self.0.replace("\n ", " ");
        joined.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    }

    #[track_caller]
    fn has(&self, start: &str, phrases: &[&str]) -> &Report {
        let fits = |it: &String| it.starts_with(start) && phrases.iter().all(|p| it.contains(p));
        assert!(self.findings().iter().any(fits), "{start} {phrases:?}:\n{}", self.0);
        self
    }

    #[track_caller]
    fn fails(&self, checks: usize) -> &Report {
        assert_eq!(self.0.matches("FAIL ").count(), checks, "{}", self.0);
        self
    }
}

async fn doctor(bot: &Bot) -> Report {
    Report::of(&mut bot.command("doctor")).await
}

fn database(bot: &Bot) -> PathBuf {
    bot.folder.path().join("games.db")
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

async fn change(bot: &Bot, sql: &'static str) {
    let options = SqliteConnectOptions::new().filename(database(bot));
    let mut connection = options.connect().await.unwrap();
    sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

async fn open_lobby(discord: &StandIn, channel: ChannelId) {
    discord.command(&discord.user("Ann"), channel, "game new", &[("game", "rex")]).await;
    discord.until("the lobby", || discord.last_message(channel)).await;
}

#[tokio::test]
async fn a_sound_set_up_passes_and_nothing_is_created_or_changed() {
    let discord = StandIn::start().await;
    let bot = Bot::configured(&discord.api_url());
    let before = contents(bot.folder.path());
    let report = doctor(&bot).await;
    report.fails(0).has("WARN Database", &["none at games.db"]).has("WARN Backups", &["Fix:"]);
    assert_eq!(contents(bot.folder.path()), before);

    Store::open(&database(&bot)).await.unwrap().close().await;
    bot.set("backups.dir", "not/yet");
    let before = contents(bot.folder.path());
    let report = doctor(&bot).await;
    report.has("No check failed, with 0 warnings", &[]).has("ok Database", &["no bot is running"]);
    report.has("ok Logins", &["1000 of"]).has("ok Backups", &["every 24 h", "keeping 7"]);
    assert_eq!(contents(bot.folder.path()), before);
    assert!(discord.requests(Scope::Everything).iter().all(|it| it.method == Method::GET));
    assert_eq!((discord.connections(), discord.violations()), (0, Vec::new()));
}

#[tokio::test]
async fn one_failure_hides_no_other() {
    let discord = StandIn::start().await;
    let bot = Bot::configured(&discord.api_url());
    bot.set("components_dir", "nowhere");
    bot.set("database", "config.toml/games.db");
    bot.set("backups.dir", "config.toml/backups");
    discord.set_interactions_endpoint_url(Some("https://example.invalid/hook"));
    discord.set_identify_limit(3, Duration::from_secs(3600));
    discord.remove_bot(GUILD);
    (doctor(&bot).await.fails(6))
        .has("FAIL Components", &["nowhere", "Fix:"])
        .has("FAIL Database", &["not a folder", "Fix:"])
        .has("FAIL Backups", &["not a folder", "Fix:"])
        .has("FAIL Application", &["Interactions Endpoint URL", "Fix: clear"])
        .has("FAIL Logins", &["only 3 of", "new ones in"])
        .has("FAIL Servers", &["in none", "oauth2/authorize?client_id="]);
}

#[tokio::test]
async fn a_wrong_configuration_lists_each_slip_and_keeps_the_doctor_from_discord() {
    let discord = StandIn::start().await;
    let bot = Bot::configured(&discord.api_url());
    bot.set("log_levle", "info");
    let report = Report::of(bot.command("doctor").env("MECATOL_DATABSE", "a.db")).await;
    report.fails(2).has("FAIL Configuration", &["`log_level`?"]);
    report.has("FAIL Configuration", &["MECATOL_DATABASE?"]);
    assert_eq!(discord.rest_requests(), 0);
}

#[tokio::test]
async fn the_token_may_be_in_a_file_and_a_wrong_one_is_never_shown() {
    let discord = StandIn::start().await;
    let bot = Bot::configured(&discord.api_url());
    fs::write(bot.folder.path().join("token"), format!("\u{FEFF}{TOKEN}\r\n")).unwrap();
    let with = async |token: &str, file: &str| {
        let variables = [("DISCORD_TOKEN", token), ("DISCORD_TOKEN_FILE", file)];
        Report::of(bot.command("doctor").envs(variables)).await
    };
    with("", "token").await.fails(0).has("ok Token", &["mecatol"]);
    with("", "").await.has("FAIL Token", &["Reset Token"]).has("ok Components", &[]);
    with("", TOKEN).await.has("FAIL Token", &["can't read the file that DISCORD_TOKEN_FILE"]);
    with(TOKEN, "token").await.has("FAIL Token", &["both"]);
    discord.revoke_token();
    with(TOKEN, "").await.fails(1).has("FAIL Token", &["rejects the token"]);
}

#[tokio::test]
async fn a_passing_fault_is_tried_again_and_an_outage_is_named() {
    let discord = StandIn::start().await;
    let bot = Bot::configured(&discord.api_url());
    discord.fail_next(1, Scope::Everything, Fault::ServerError);
    doctor(&bot).await.fails(0);
    discord.fail(Scope::Everything, Fault::BadGateway);
    doctor(&bot).await.fails(1).has("FAIL Token", &["HTTP 502", "Fix: check the network"]);
}

#[tokio::test]
async fn an_unfit_database_is_named_and_left_as_it_is() {
    let discord = StandIn::start().await;
    let bot = Bot::configured(&discord.api_url());
    Store::open(&database(&bot)).await.unwrap().close().await;
    let sound = fs::read(database(&bot)).unwrap();
    let expect = async |phrase| {
        let before = contents(bot.folder.path());
        doctor(&bot).await.fails(1).has("FAIL Database", &[phrase]).has("ok Token", &[]);
        assert_eq!(contents(bot.folder.path()), before);
        fs::write(database(&bot), &sound).unwrap();
    };
    change(&bot, "INSERT INTO _sqlx_migrations VALUES (9999, 'later', 0, 1, x'00', 0)").await;
    expect("a newer version").await;
    fs::write(database(&bot), &sound[..sound.len() / 2]).unwrap();
    expect("is damaged").await;
    fs::write(database(&bot), "A shopping list, and no database at all.\n".repeat(50)).unwrap();
    expect("not a mecatol database").await;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        fs::set_permissions(database(&bot), fs::Permissions::from_mode(0o644)).unwrap();
        expect("Fix: chmod 600").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn beside_a_running_bot_each_games_channel_is_checked() {
    let discord = StandIn::start().await;
    let bot = Bot::start(&discord).await;
    let (parent, elsewhere) = (discord.channel(), discord.server());
    let [mute, unpinned, hidden, deleted] = [(); 4].map(|()| discord.channel());
    let [thread, locked] = [parent, discord.channel()].map(|parent| discord.thread(parent));
    let abroad = discord.channel_in(elsewhere);
    for channel in [mute, unpinned, hidden, deleted, thread, locked, abroad, parent] {
        open_lobby(&discord, channel).await;
    }
    (doctor(&bot).await.fails(0))
        .has("ok Database", &["a bot is running"])
        .has("ok Games", &["8 live games"])
        .has("ok Servers", &["2 servers"])
        .has("ok Channels", &["8 live games"]);

    discord.deny(mute, Permissions::SEND_MESSAGES | Permissions::ATTACH_FILES);
    discord.deny(unpinned, PIN_MESSAGES);
    discord.deny(hidden, Permissions::VIEW_CHANNEL);
    discord.delete_channel(deleted);
    discord.deny(parent, Permissions::SEND_MESSAGES_IN_THREADS);
    discord.lock(locked);
    discord.remove_bot(elsewhere);
    discord.command(&discord.user("Bo"), hidden, "game join", &[]).await;
    eventually("the trouble", async || bot.log().contains("doesn't take")).await;
    discord.until("its notice", || discord.dms(&discord.user("Ann")).pop()).await;
    change(&bot, "UPDATE games SET desk = '{\"hand\": \"a secret\"' WHERE id = 2").await;
    let report = doctor(&bot).await;
    report
        .has("FAIL Channels", &[&format!("{mute}: it lacks Send Messages, Attach Files"), "Fix:"])
        .has("WARN Channels", &[&format!("{unpinned}: it lacks Pin Messages")])
        .has("FAIL Channels", &[&format!("{hidden}: it lacks View Channel")])
        .has("FAIL Channels", &[&format!("{deleted}: the channel is deleted"), "/game move"])
        .has("FAIL Channels", &[&format!("{thread}: it lacks Send Messages in Threads")])
        .has("FAIL Channels", &[&format!("{locked}: the thread is locked")])
        .has("FAIL Channels", &[&format!("{abroad}: the bot isn't in that server"), "authorize"])
        .has("ok Channels", &["1 live game"])
        .has("FAIL Delivery", &[&format!("game 3, channel {hidden}"), "Fix:"])
        .has("FAIL Games", &["game 2", "Fix:"]);
    assert!(!report.0.contains("a secret"));

    let capped = Report::of(bot.command("doctor").args(["--requests", "2"])).await;
    capped.has("WARN Channels", &["only the newest 1 of 8", "--requests"]);
    assert_eq!(discord.identifies(), 1);
}
