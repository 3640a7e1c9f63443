//! A full disk, another program's lock and a second bot.

use std::fs;

use mecatol::store::Store;
use sqlx::Connection;

use super::{assert_says, connect, refusal, three_at_play};
use crate::bot::Bot;
use crate::party::Party;
use crate::stand_in::{Message, StandIn};

/// The first answer of the game, by whoever it waits for.
async fn choose_a_race(party: &Party) -> Message {
    let called = party.posted("SHA-256").await.pinged[0];
    let user = party.users.iter().position(|user| user.id == called).unwrap();
    party.say(user, "rex race", &[("race", "hacan"), ("confirm", "true")]).await
}

#[cfg(unix)]
#[tokio::test]
async fn a_second_bot_is_refused_by_any_path_until_the_first_is_killed() {
    let discord = StandIn::start().await;
    let mut first = Bot::start(&discord).await;
    assert_says(&refusal(&mut first.command("run")).await, "another mecatol is running");
    let second = Bot::configured(&discord.api_url());
    std::os::unix::fs::symlink(first.database(), second.database()).unwrap();
    assert_says(&refusal(&mut second.command("run")).await, "another mecatol is running");
    assert!(Store::is_in_use(&second.database()).unwrap());
    let mut play = second.command("play");
    assert_says(&refusal(play.args(["--dir", "."])).await, "another --dir");

    let third = Bot::configured(&discord.api_url());
    fs::hard_link(first.database(), third.database()).unwrap();
    assert_says(&refusal(&mut third.command("run")).await, "hard link");
    drop(third);

    first.kill(&discord).await;
    assert!(!Store::is_in_use(&first.database()).unwrap());
    first.launch(&discord).await;
}

#[tokio::test]
async fn a_locked_database_plays_nothing_and_starts_no_bot_until_it_is_free() {
    let at_the_start = async {
        let discord = StandIn::start().await;
        let mut bot = Bot::configured(&discord.api_url());
        Store::open(&bot.database()).await.unwrap().close().await;
        let mut holder = connect(&bot.database()).await;
        let held = holder.begin_with("BEGIN EXCLUSIVE").await.unwrap();
        assert_says(&refusal(&mut bot.command("run")).await, "locked by another program");
        held.rollback().await.unwrap();
        bot.launch(&discord).await;
    };
    let while_running = async {
        let party = three_at_play().await;
        party.bot.delivered().await;
        let mut holder = connect(&party.bot.database()).await;
        let held = holder.begin_with("BEGIN EXCLUSIVE").await.unwrap();
        assert_says(&choose_a_race(&party).await.content, "locked, so nothing was played");
        assert_says(&party.bot.log(), "locked by another program");
        assert_eq!(party.bot.games().await[0]["actions"], 0);
        held.rollback().await.unwrap();
        assert_says(&choose_a_race(&party).await.content, "✓");
        assert_eq!(party.bot.games().await[0]["actions"], 1);
        assert_eq!(party.discord.violations(), Vec::<String>::new());
    };
    tokio::join!(at_the_start, while_running);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_plays_nothing_and_play_goes_on_once_there_is_room() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
    let party = three_at_play().await;
    party.bot.delivered().await;
    let limit_files_to = |current| {
        let limit = Rlimit { current, ..getrlimit(Resource::Fsize) };
        prlimit(Pid::from_raw(party.bot.pid().cast_signed()), Resource::Fsize, limit).unwrap();
    };
    // Room for nothing, not even the log; then for a part of the transaction.
    let written = fs::metadata(party.bot.folder.path().join("games.db-wal")).unwrap().len();
    for bytes in [0, written + 10_000] {
        limit_files_to(Some(bytes));
        assert_says(&choose_a_race(&party).await.content, "disk is full, so nothing was played");
        assert_says(&party.say(0, "game status", &[]).await.content, "Waiting for");
    }
    assert_says(&party.bot.log(), "Free some space");
    assert_eq!(party.bot.games().await[0]["actions"], 0);

    limit_files_to(getrlimit(Resource::Fsize).current);
    assert_says(&choose_a_race(&party).await.content, "✓");
    assert_eq!(party.bot.games().await[0]["actions"], 1);
    Store::read_only(&party.bot.database()).await.unwrap().check().await.unwrap();
    assert_eq!(party.discord.violations(), Vec::<String>::new());
}
