//! The copy that is kept before a migration.

use std::fs;
use std::path::PathBuf;

use tokio::process::Command;

use super::{assert_says, connect, files_with, first_format, refusal};
use crate::bot::Bot;
use crate::stand_in::StandIn;

#[tokio::test]
async fn a_copy_is_kept_before_a_migration_and_only_then() {
    let discord = StandIn::start().await;
    let mut bot = Bot::start(&discord).await;
    bot.restart(&discord).await;
    assert_eq!(files_with(&bot, "before"), Vec::<PathBuf>::new());

    bot.kill(&discord).await;
    let mut bot = Bot::configured(&discord.api_url());
    fs::write(bot.database(), first_format()).unwrap();
    bot.launch(&discord).await;
    let mut copy = connect(&bot.folder.path().join("games.db.before-migration-2")).await;
    let counts = "SELECT (SELECT count(*) FROM _sqlx_migrations), (SELECT count(*) FROM journal)";
    assert_eq!(
        sqlx::query_as::<_, (u32, u32)>(counts).fetch_one(&mut copy).await.unwrap(),
        (1, 24)
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn without_room_there_is_no_backup_and_no_migration() {
    let discord = StandIn::start().await;
    let bot = Bot::configured(&discord.api_url());
    fs::write(bot.database(), first_format()).unwrap();
    for arguments in ["run", "backup copy.db"] {
        let mut cramped = Command::new("sh");
        let script = format!("ulimit -f 100 && exec \"$0\" {arguments} --config config.toml");
        cramped.args(["-c", &script, env!("CARGO_BIN_EXE_mecatol")]).current_dir(bot.folder.path());
        cramped.env("DISCORD_TOKEN", crate::stand_in::TOKEN).kill_on_drop(true);
        assert_says(&refusal(&mut cramped).await, "Free some space");
    }
    assert!(fs::read(bot.database()).unwrap() == first_format());
    let left = ["copy", "before"].map(|part| files_with(&bot, part));
    assert_eq!(left.concat(), Vec::<PathBuf>::new());
}
