//! Files that are damaged or not ours, and games that can't be read.

use std::fs;
use std::path::PathBuf;

use mecatol::store::{Store, Time};

use super::{assert_says, files_with, first_format, refusal, tamper};
use crate::bot::{Bot, eventually};
use crate::party::Party;
use crate::stand_in::StandIn;

#[tokio::test]
async fn a_file_that_is_damaged_foreign_or_newer_is_refused_and_left_as_it_is() {
    let discord = StandIn::start().await;
    let sound = first_format();
    let overwritten = |from: usize, to: usize| {
        let mut bytes = sound.clone();
        bytes[from..to].fill(0x55);
        bytes
    };
    let another_programs = "CREATE TABLE games (name TEXT);
        CREATE TABLE _sqlx_migrations (version BIGINT, description TEXT);
        INSERT INTO _sqlx_migrations VALUES (1, 'init')";
    let newer =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        VALUES (9999, 'future', 1, x'00', 0)";
    for (bytes, sql, cause) in [
        (b"Dear diary, ".repeat(500), None, "not a mecatol database"),
        (b"\n".to_vec(), None, "not a mecatol database"),
        (overwritten(0, 100), None, "not a mecatol database"),
        (Vec::new(), Some("CREATE TABLE recipes (name TEXT)"), "not a mecatol database"),
        (Vec::new(), Some(another_programs), "not a mecatol database"),
        (overwritten(3 * 4096, 12 * 4096), None, "is damaged"),
        (sound[..sound.len() / 2].to_vec(), None, "is damaged"),
        (sound[..sound.len() - 1].to_vec(), None, "is damaged"),
        (sound.clone(), Some(newer), "a newer version"),
    ] {
        let bot = Bot::configured(&discord.api_url());
        fs::write(bot.database(), bytes).unwrap();
        if let Some(sql) = sql {
            tamper(&bot.database(), sql).await;
        }
        let before = fs::read(bot.database()).unwrap();
        for (subcommand, file) in [("run", None), ("games", None), ("backup", Some("copy.db"))] {
            let said = refusal(bot.command(subcommand).args(file)).await;
            for phrase in ["games.db", cause, "put a backup"] {
                assert_says(&said, phrase);
            }
            assert!(fs::read(bot.database()).unwrap() == before, "{subcommand} changed it: {said}");
        }
        assert_eq!(files_with(&bot, "copy"), Vec::<PathBuf>::new());
    }
    assert_eq!(discord.rest_requests(), 0);
}

#[tokio::test]
async fn damage_deep_in_the_file_fails_the_check_and_never_replaces_a_backup() {
    let discord = StandIn::start().await;
    let bot = Bot::configured(&discord.api_url());
    fs::write(bot.database(), first_format()).unwrap();
    let check = async || {
        let store = Store::read_only(&bot.database()).await.unwrap();
        let checked = store.check().await;
        store.close().await;
        checked
    };
    check().await.unwrap();
    let copy = bot.folder.path().join("copy.db");
    fs::write(&copy, "an earlier backup").unwrap();

    let mut bytes = first_format();
    let entry = bytes.windows(11).rposition(|text| text == b"{\"ticket\":9").unwrap();
    bytes[entry / 4096 * 4096..][..4096].fill(0);
    fs::write(bot.database(), bytes).unwrap();
    assert_says(&check().await.unwrap_err().to_string(), "is damaged");
    assert_says(&refusal(bot.command("backup").args(["copy.db", "--force"])).await, "is damaged");
    assert_eq!(fs::read_to_string(&copy).unwrap(), "an earlier backup");
    assert_eq!(files_with(&bot, "copy"), [copy]);
}

#[tokio::test]
async fn unreadable_games_stop_no_other() {
    let mut party = Party::gather(3, "en-US").await;
    let damages = [
        "UPDATE games SET desk = '{' WHERE id = 1",
        "UPDATE games SET desk = CAST(x'ff' AS TEXT) WHERE id = 2",
        "UPDATE games SET format = 9999 WHERE id = 3",
        "INSERT INTO snapshots VALUES (4, '[\"a secret\"]')",
        "UPDATE games SET status = 'mislaid' WHERE id = 5",
        "UPDATE games SET status = 'finished', desk = '{' WHERE id = 6",
        "UPDATE games SET status = 'finished', desk = CAST(x'ff' AS TEXT) WHERE id = 7",
    ];
    let (host, channels) = (party.users[0].clone(), damages.map(|_| party.discord.channel()));
    for channel in channels {
        party.discord.command(&host, channel, "game new", &[("game", "rex")]).await;
    }
    party.start(1, &[]).await;
    party.bot.delivered().await;
    let called = party.posted("SHA-256").await.pinged[0];
    let called = party.users.iter().find(|user| user.id == called).unwrap().clone();
    party.bot.kill(&party.discord).await;
    // The damaged games are first in line for the timer and the outbox, and are the same user's.
    let around = format!(
        "UPDATE players SET user = {called} WHERE game < 8;
         UPDATE games SET wake_at = id;
         INSERT INTO outbox (game, to_user, address, letter) VALUES (1, 0, {channel}, '{{');
         INSERT INTO journal (game, at, entry) VALUES (8, 0, '{{')",
        called = called.id,
        channel = party.channel,
    );
    let sql = format!("PRAGMA ignore_check_constraints = ON; {}; {around}", damages.join(";"));
    tamper(&party.bot.database(), &sql).await;
    party.bot.launch(&party.discord).await;
    let Party { discord, bot, .. } = &party;

    for channel in &channels[..5] {
        let reply = discord.command(&host, *channel, "game status", &[]).await;
        assert_says(&reply.content, "can't read what is stored");
    }
    assert_says(&party.say(0, "log", &[]).await.content, "can't read what is stored");
    assert_says(&party.say(0, "stats", &[]).await.content, "finished");
    let output = bot.command("games").output().await.unwrap();
    assert_says(&String::from_utf8_lossy(&output.stderr), "game 5 is damaged");
    assert_eq!(bot.games().await.len(), 7);

    let dm = discord.dm_channel(&called);
    let listed = discord.command(&called, dm, "games", &[]).await;
    assert_says(&listed.content, "can't read your game 4");
    assert_says(&listed.content, &format!("<#{}>", party.channel));
    assert!(!discord.autocomplete(&called, dm, "rex race", &[], ("race", "")).await.is_empty());
    let answer = [("race", "hacan"), ("confirm", "true")];
    let which = discord.command(&called, dm, "rex race", &answer).await;
    let (menu, posts) = (&which.menus[0], discord.messages(party.channel).len());
    let played = discord.select(&called, &which, &menu.custom_id, &menu.options[0].value).await;
    assert_says(&played.content, "✓");
    let announced = || (discord.messages(party.channel).len() > posts).then_some(());
    discord.until("the announcement", announced).await;

    let store = Store::read_only(&bot.database()).await.unwrap();
    let overdue = async || store.games_due(Time(8), 1).await.unwrap();
    eventually("every timer", async || overdue().await.is_empty()).await;
    assert_says(&bot.log(), "game 4");
    assert!(!bot.log().contains("a secret"));
}
