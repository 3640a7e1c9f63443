//! Backups of a running bot's database, and restoring one.

use std::fs;

use mecatol::store::Store;

use super::{assert_says, files_with, refusal, three_at_play};
use crate::bot::eventually;
use crate::party::Party;

/// Plays until the bot has accepted this many more answers.
async fn play_on(party: &mut Party, answers: u64) {
    let goal = party.actions + answers;
    while party.actions < goal {
        let (user, message) = party.next().await.unwrap();
        party.tap_through(&user, &message).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_made_during_play_is_private_and_can_be_played_on_from() {
    let mut party = three_at_play().await;
    let back_up = |party: &Party, arguments: &[&str]| {
        let mut command = party.bot.command("backup");
        command.args(arguments);
        command
    };
    for _ in 0..3 {
        let (least, mut command) = (party.actions, back_up(&party, &["copy.db", "--force"]));
        let (output, ()) = tokio::join!(command.output(), play_on(&mut party, 1));
        assert_says(&String::from_utf8_lossy(&output.unwrap().stdout), "checked the copy");
        let copy = Store::read_only(&party.bot.folder.path().join("copy.db")).await.unwrap();
        let game = copy.games().await.unwrap().remove(0);
        assert!((least..=party.actions).contains(&game.actions));
        let journal = copy.journal(game.id).await.unwrap().concat();
        assert_eq!(journal.matches("\"person\"").count() as u64, game.actions);
        copy.close().await;
    }
    party.assert_nothing_went_wrong();
    assert_says(&refusal(&mut back_up(&party, &["copy.db"])).await, "--force");
    for own in ["games.db", "./games.db-wal", "games.db-journal", "games.db.lock"] {
        assert_says(&refusal(&mut back_up(&party, &[own, "--force"])).await, "live database");
    }
    party.bot.delivered().await;
    assert!(back_up(&party, &["copy.db", "--force"]).output().await.unwrap().status.success());
    let [copy] = &files_with(&party.bot, "copy")[..] else { panic!("a file was left behind") };
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&copy.metadata().unwrap()) & 0o777, 0o600);

    party.bot.kill(&party.discord).await;
    fs::copy(copy, party.bot.database()).unwrap();
    assert_says(&refusal(&mut party.bot.command("run")).await, "games.db-wal is left over");
    assert!(fs::read(party.bot.database()).unwrap() == fs::read(copy).unwrap());
    for leftover in files_with(&party.bot, "games.db-") {
        fs::remove_file(leftover).unwrap();
    }
    party.bot.launch(&party.discord).await;
    play_on(&mut party, 2).await;
    assert_eq!(party.bot.games().await[0]["actions"], party.actions);
}

#[tokio::test]
async fn the_bot_keeps_backups_on_its_schedule() {
    let mut party = three_at_play().await;
    party.bot.set("backups.dir", "kept");
    party.bot.set("backups.every_hours", 0.0003);
    party.bot.set("backups.keep", 1);
    party.bot.restart(&party.discord).await;
    let backups = || {
        let entries = fs::read_dir(party.bot.folder.path().join("kept")).into_iter().flatten();
        let files = entries.map(|entry| entry.unwrap().path());
        files.filter(|file| file.extension().unwrap() == "db").collect::<Vec<_>>()
    };
    eventually("a backup", async || !backups().is_empty()).await;
    let first = backups().remove(0);
    eventually("the next to take its place", async || !first.exists()).await;
    party.bot.kill(&party.discord).await;

    let newest = fs::read_dir(first.parent().unwrap()).unwrap().map(|entry| entry.unwrap().path());
    let newest = newest.filter(|file| file.extension().unwrap() == "db").max().unwrap();
    assert_eq!(Store::read_only(&newest).await.unwrap().games().await.unwrap().len(), 1);
}
