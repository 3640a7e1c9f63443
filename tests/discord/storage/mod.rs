//! A database that is full, locked, damaged or not ours, and backups of a running bot's.

mod backups;
mod damage;
mod obstacles;
mod upgrades;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};
use tokio::process::Command;

use crate::bot::Bot;
use crate::party::Party;

async fn connect(database: &Path) -> SqliteConnection {
    SqliteConnectOptions::new().filename(database).create_if_missing(true).connect().await.unwrap()
}

/// As another program would.
async fn tamper(database: &Path, sql: &str) {
    let mut connection = connect(database).await;
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

/// What the command says as it fails.
async fn refusal(command: &mut Command) -> String {
    let ended = tokio::time::timeout(std::time::Duration::from_secs(30), command.output());
    let Output { status, stderr, .. } = ended.await.expect("a refusal").unwrap();
    let said = String::from_utf8(stderr).unwrap();
    assert_eq!(status.code(), Some(1), "{said}");
    said
}

#[track_caller]
fn assert_says(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "no `{phrase}` in: {text}");
}

/// The last round of a game that has ended, and the bytes of all the database's pages in use.
pub async fn rounds_and_bytes(bot: &Bot) -> (u8, u32) {
    bot.delivered().await;
    let query =
        "SELECT (SELECT max(round) FROM checkpoints), (page_count - freelist_count) * page_size
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    sqlx::query_as(query).fetch_one(&mut connect(&bot.database()).await).await.unwrap()
}

fn first_format() -> Vec<u8> {
    let packed = include_bytes!("../../fixtures/format-1.db.gz");
    let mut database = Vec::new();
    std::io::copy(&mut flate2::read::GzDecoder::new(&packed[..]), &mut database).unwrap();
    database
}

fn files_with(bot: &Bot, part: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(bot.folder.path()).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.file_name().unwrap().to_str().unwrap().contains(part)).collect()
}

async fn three_at_play() -> Party {
    let mut party = Party::gather(3, "en-US").await;
    party.start(1, &[]).await;
    party
}
