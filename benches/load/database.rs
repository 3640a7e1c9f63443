//! The benchmark's own SQL: counting what the bot has stored, and copying games in bulk.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use mecatol::moderator::Letter;
use mecatol::store::{GameId, Store};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};

/// The tables whose rows name users and messages, and so are never copied.
const PERSONAL: [&str; 3] = ["players", "panels", "outbox"];

pub struct Database(SqliteConnection);

impl Database {
    /// A database that the bot or the library may be using.
    pub async fn open(path: &Path) -> Result<Self> {
        Ok(Self(SqliteConnectOptions::new().filename(path).connect().await?))
    }

    async fn count(&mut self, query: &'static str) -> Result<u64> {
        Ok(sqlx::query_scalar(query).fetch_one(&mut self.0).await?)
    }

    pub async fn letters(&mut self) -> Result<u64> {
        self.count("SELECT count(*) FROM outbox").await
    }

    pub async fn has_letters(&mut self, game: GameId) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM outbox WHERE game = ?)");
        Ok(query.bind(game.0 as i64).fetch_one(&mut self.0).await?)
    }

    /// The actions that the bot has accepted, in all games.
    pub async fn actions(&mut self) -> Result<u64> {
        self.count("SELECT coalesce(sum(actions), 0) FROM games").await
    }

    pub async fn finished_games(&mut self) -> Result<u64> {
        self.count("SELECT count(*) FROM games WHERE status = 'finished'").await
    }

    /// The size of the pages in use.
    pub async fn bytes(&mut self) -> Result<u64> {
        self.count(
            "SELECT (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
        )
        .await
    }

    /// The three largest tables, with their indexes.
    pub async fn largest_tables(&mut self) -> Result<Vec<(String, u64)>> {
        let query = sqlx::query_as(
            "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name)
             GROUP BY 1 ORDER BY 2 DESC LIMIT 3",
        );
        Ok(query.fetch_all(&mut self.0).await?)
    }

    /// Empties the outbox.
    pub async fn take_channel_letters(&mut self) -> Result<Vec<Letter>> {
        let query = sqlx::query_as("DELETE FROM outbox RETURNING to_user, letter");
        let rows: Vec<(bool, String)> = query.fetch_all(&mut self.0).await?;
        let public = rows.iter().filter(|(to_user, _)| !to_user);
        Ok(public.map(|(_, letter)| serde_json::from_str(letter)).collect::<Result<_, _>>()?)
    }
}

/// Fills a new database with copies of another's games, without a journal for speed.
pub struct Copier {
    database: Database,
    path: PathBuf,
    /// The statements that copy game `?2` as `?1`: its row and snapshot, and its past.
    present: Vec<Arc<str>>,
    past: Vec<Arc<str>>,
}

/// What a copy has of its own.
pub struct Identity {
    pub channel: u64,
    pub server: u64,
    pub desk: String,
    /// Its timer is due this many seconds later than the original's.
    pub delay: i64,
    /// Each with their DM channel.
    pub users: Vec<(u64, u64)>,
    /// Each with its message.
    pub panels: Vec<(u32, u64)>,
}

impl Copier {
    /// The tables and columns are read from the schema, so that a migration needs no change here.
    pub async fn new(source: &Path, path: &Path) -> Result<Self> {
        for path in [source, path] {
            Store::open(path).await?.close().await;
        }
        let mut database = Database::open(path).await?;
        let connection = &mut database.0;
        let hurry =
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF;
                     PRAGMA cache_size = -100000";
        sqlx::raw_sql(hurry).execute(&mut *connection).await?;
        let source = source.to_str().context("a path that is not UTF-8")?;
        sqlx::query("ATTACH ? AS source").bind(source).execute(&mut *connection).await?;
        let query = sqlx::query_scalar(
            "SELECT name FROM main.sqlite_schema, pragma_foreign_key_list(name)
             WHERE type = 'table' AND \"table\" = 'games'",
        );
        let tables: Vec<String> = query.fetch_all(&mut *connection).await?;
        let (mut present, mut past) = (vec![statement(connection, "games").await?], Vec::new());
        for table in tables.iter().filter(|table| !PERSONAL.contains(&table.as_str())) {
            let list = if table == "snapshots" { &mut present } else { &mut past };
            list.push(statement(connection, table).await?);
        }
        Ok(Self { database, path: path.into(), present, past })
    }

    /// The copy's channel is its id, until it gets an identity.
    pub async fn copy(&mut self, original: GameId, copy: GameId, with_past: bool) -> Result<()> {
        for statement in self.present.iter().chain(self.past.iter().filter(|_| with_past)) {
            let query = sqlx::query(AssertSqlSafe(statement.clone()));
            query.bind(copy.0 as i64).bind(original.0 as i64).execute(&mut self.database.0).await?;
        }
        Ok(())
    }

    pub async fn desk(&mut self, original: GameId) -> Result<String> {
        let query = sqlx::query_scalar("SELECT desk FROM source.games WHERE id = ?");
        Ok(query.bind(original.0 as i64).fetch_one(&mut self.database.0).await?)
    }

    pub async fn identify(&mut self, copy: GameId, identity: Identity) -> Result<()> {
        let (connection, game) = (&mut self.database.0, copy.0 as i64);
        let Identity { channel, server, desk, delay, users, panels } = identity;
        let query = sqlx::query(
            "UPDATE main.games SET channel = ?, server = ?, desk = ?, wake_at = wake_at + ?
             WHERE id = ?",
        );
        let query = query.bind(channel as i64).bind(server as i64).bind(desk).bind(delay);
        query.bind(game).execute(&mut *connection).await?;
        for (user, dm_channel) in users {
            let query = sqlx::query("INSERT INTO main.players (user, game) VALUES (?, ?)");
            query.bind(user as i64).bind(game).execute(&mut *connection).await?;
            let query = sqlx::query("INSERT INTO main.users (id, dm_channel) VALUES (?, ?)");
            query.bind(user as i64).bind(dm_channel as i64).execute(&mut *connection).await?;
        }
        for (panel, message) in panels {
            let query =
                sqlx::query("INSERT INTO main.panels (game, panel, message) VALUES (?, ?, ?)");
            query.bind(game).bind(panel).bind(message as i64).execute(&mut *connection).await?;
        }
        Ok(())
    }

    /// Makes all copies from now on in one transaction, in which the source must stand still.
    pub async fn begin(&mut self) -> Result<()> {
        Ok(sqlx::raw_sql("BEGIN").execute(&mut self.database.0).await.map(drop)?)
    }

    pub async fn commit(&mut self) -> Result<()> {
        Ok(sqlx::raw_sql("COMMIT").execute(&mut self.database.0).await.map(drop)?)
    }

    pub async fn bytes(&mut self) -> Result<u64> {
        self.database.bytes().await
    }

    /// Writes everything out, so that the system doesn't do it during a measurement.
    pub async fn close(self) -> Result<()> {
        self.database.0.close().await?;
        Ok(File::options().write(true).open(self.path)?.sync_all()?)
    }
}

async fn statement(connection: &mut SqliteConnection, table: &str) -> Result<Arc<str>> {
    let key = if table == "games" { "id" } else { "game" };
    let query = sqlx::query_scalar("SELECT name FROM pragma_table_info(?)");
    let columns: Vec<String> = query.bind(table).fetch_all(connection).await?;
    let values = columns.iter().map(|column| match column.as_str() {
        column if column == key || column == "channel" => "?1",
        "id" => "NULL",
        column => column,
    });
    let values = values.collect::<Vec<_>>().join(", ");
    let order = if columns.iter().any(|column| column == "id") { "ORDER BY id" } else { "" };
    let select = format!("SELECT {values} FROM source.{table} WHERE {key} = ?2 {order}");
    Ok(format!("INSERT INTO main.{table} {select}").into())
}
