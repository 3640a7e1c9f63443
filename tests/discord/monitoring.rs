//! The JSON log, `/healthz` and `/metrics`.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::Value;
use serenity::all::Permissions;
use tokio::net::TcpListener;

use crate::bot::{Bot, eventually};
use crate::stand_in::{StandIn, TOKEN};

/// A bot with a JSON log, and its monitoring on a port that the system has picked.
struct Watched {
    bot: Bot,
    address: String,
}

impl Watched {
    async fn start(discord: &StandIn) -> Watched {
        let mut bot = Bot::configured(&discord.api_url());
        bot.set("log_format", "json");
        bot.set("monitoring.address", "127.0.0.1:0");
        bot.launch(discord).await;
        let address = events(&bot).iter().find_map(|it| it["address"].as_str().map(String::from));
        Watched { bot, address: address.unwrap() }
    }

    async fn get(&self, page: &str) -> (u16, String) {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let answer = client.get(format!("http://{}/{page}", self.address)).send().await.unwrap();
        (answer.status().as_u16(), answer.text().await.unwrap())
    }

    /// Asks until the page has this text.
    async fn until(&self, page: &str, text: &str) -> (u16, String) {
        let mut answer = self.get(page).await;
        for _ in 0..1200 {
            if answer.1.contains(text) {
                return answer;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
            answer = self.get(page).await;
        }
        panic!("/{page} never had {text}: {answer:?}");
    }
}

/// Every line that the bot has written, on standard output too.
fn events(bot: &Bot) -> Vec<Value> {
    let log = bot.log();
    let complete = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    complete.map(|line| serde_json::from_str(line).expect(line)).collect()
}

fn samples(page: &str) -> HashMap<&str, f64> {
    let lines = page.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let pairs = lines.map(|line| line.rsplit_once(' ').unwrap());
    pairs.map(|(name, value)| (name, value.parse().unwrap())).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn the_metrics_follow_the_games_and_are_those_of_the_manual() {
    let discord = StandIn::start().await;
    let watched = Watched::start(&discord).await;
    let (host, channel, mute) = (discord.user("Ann"), discord.channel(), discord.channel());
    discord.command(&host, channel, "game new", &[("game", "rex")]).await;
    for name in ["Bo", "Cy"] {
        discord.command(&discord.user(name), channel, "game join", &[]).await;
    }
    discord.command(&host, channel, "game start", &[]).await;
    watched.until("metrics", "mecatol_outbox_messages 0\n").await;
    discord.command(&host, mute, "game new", &[("game", "rex")]).await;
    watched.until("metrics", "mecatol_outbox_messages 0\n").await;
    discord.deny(mute, Permissions::VIEW_CHANNEL);
    discord.command(&discord.user("Bo"), mute, "game join", &[]).await;
    watched.until("metrics", "mecatol_reply_seconds_count 6\n").await;
    let (status, page) = watched.until("metrics", "mecatol_troubled_channels 1\n").await;
    assert_eq!(status, 200);

    let samples = samples(&page);
    for (name, value) in [
        ("mecatol_games{status=\"lobby\"}", 1.0),
        ("mecatol_games{status=\"running\"}", 1.0),
        ("mecatol_games{status=\"finished\"}", 0.0),
        ("mecatol_online", 1.0),
        ("mecatol_database_up", 1.0),
        ("mecatol_faults_total", 0.0),
        ("mecatol_interactions_total{kind=\"command\"}", 6.0),
        ("mecatol_reply_seconds_bucket{le=\"+Inf\"}", 6.0),
    ] {
        assert_eq!(samples.get(name), Some(&value), "{name}: {page}");
    }
    for name in [
        "mecatol_outbox_messages",
        "mecatol_database_bytes",
        "mecatol_delivery_seconds_count",
        "mecatol_discord_requests_total{status=\"403\"}",
    ] {
        assert!(samples.get(name) > Some(&0.0), "{name}: {page}");
    }
    let has_id = |name: &&str| name.split(|c: char| !c.is_ascii_digit()).any(|run| run.len() > 3);
    assert!(!samples.keys().any(has_id), "{page}");

    let manual = include_str!("../../docs/hosting.md");
    let name_after = |line: &'_ str, start| {
        line.strip_prefix(start)?.split([' ', '{', '`']).next().map(String::from)
    };
    let names = |text: &str, start| {
        let mut names: Vec<_> = text.lines().filter_map(|line| name_after(line, start)).collect();
        names.sort();
        names
    };
    assert_eq!(names(&page, "# TYPE "), names(&page, "# HELP "));
    assert_eq!(names(&page, "# TYPE mecatol_"), names(manual, "| `mecatol_"));
    assert_eq!(samples.contains_key("process_resident_memory_bytes"), cfg!(target_os = "linux"));

    let events = events(&watched.bot);
    assert!(events.iter().all(|it| it["timestamp"].is_string() && it["message"].is_string()));
    let warning = events.iter().find(|it| it["level"] == "WARN" && it["game"] == "2").unwrap();
    assert_eq!(warning["channel"], mute.to_string());
    let link = events.iter().find_map(|it| it["link"].as_str()).unwrap();
    assert!(link.contains("oauth2/authorize") && !watched.bot.log().contains(TOKEN));
}

#[tokio::test(flavor = "multi_thread")]
async fn health_follows_the_gateway_and_the_database() {
    let discord = StandIn::start().await;
    let watched = Watched::start(&discord).await;
    assert_eq!(watched.until("healthz", "ok\n").await.0, 200);
    assert_eq!(watched.get("elsewhere").await.0, 404);

    discord.refuse_connections(Duration::from_secs(600));
    discord.drop_gateway();
    assert_eq!(watched.until("healthz", "the gateway is not connected").await.0, 503);
    assert!(watched.get("metrics").await.1.contains("mecatol_online 0\n"));
    discord.heal();
    watched.until("healthz", "ok\n").await;

    let path = watched.bot.folder.path().join("games.db");
    let options = sqlx::sqlite::SqliteConnectOptions::new().filename(path);
    let database = sqlx::SqlitePool::connect_with(options).await.unwrap();
    // As on a full disk, no heartbeat is written from here on.
    let stop_the_clock = "BEGIN IMMEDIATE; UPDATE clock SET alive_at = alive_at - 600;
        CREATE TRIGGER stopped BEFORE INSERT ON clock BEGIN SELECT raise(FAIL, 'no'); END; COMMIT";
    sqlx::raw_sql(stop_the_clock).execute(&database).await.unwrap();
    assert_eq!(watched.until("healthz", "no heartbeat").await.0, 503);
    sqlx::raw_sql("DROP TABLE clock; DROP TABLE outbox").execute(&database).await.unwrap();
    assert_eq!(watched.until("healthz", "the database failed").await.0, 503);
    assert!(watched.get("metrics").await.1.contains("mecatol_database_up 0\n"));
}

#[tokio::test]
async fn a_taken_address_ends_the_bot_before_it_turns_to_discord() {
    let discord = StandIn::start().await;
    let taken = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let bot = Bot::configured(&discord.api_url());
    let output = bot.command("run").env("MECATOL_MONITORING_ADDRESS", &address).output().await;
    let output = output.unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(complaint.contains(&format!("can't serve /healthz and /metrics on {address}")));
    assert_eq!((output.status.code(), discord.rest_requests()), (Some(1), 0));
}

#[tokio::test]
async fn monitoring_and_backups_are_off_until_they_are_configured() {
    let discord = StandIn::start().await;
    let mut bot = Bot::start(&discord).await;
    assert!(!bot.log().contains("/healthz") && !bot.log().contains("backed up"));
    bot.set("backups.dir", "shelf");
    bot.set("monitoring.address", "localhost:0");
    bot.restart(&discord).await;
    assert!(bot.log().contains("/healthz"));
    eventually("a backup", async || bot.log().contains("backed up")).await;
    assert_eq!(bot.folder.path().join("shelf").read_dir().unwrap().count(), 1);
}
