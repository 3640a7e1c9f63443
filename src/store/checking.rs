//! Whether a file is a sound database of ours: a quick look before opening it, and a full check.

use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};

use super::error::result_code;
use super::files::{LOG, beside, size};
use super::{MIGRATIONS, Store, StoreError, Stored, options};

pub(super) enum Schema {
    Empty,
    /// It lacks this migration, and perhaps later ones.
    Before(i64),
    Current,
}

impl Schema {
    pub(super) fn refuse_empty(self) -> Stored<()> {
        if matches!(self, Schema::Empty) { Err(StoreError::Empty) } else { Ok(()) }
    }
}

/// Reads a few pages however large the file is, and never writes to it.
pub(super) async fn inspect(path: &Path) -> Stored<Schema> {
    inspect_with(path, options(path).read_only(true)).await
}

pub(super) async fn inspect_with(path: &Path, options: SqliteConnectOptions) -> Stored<Schema> {
    const READONLY_ROLLBACK: u32 = 776;
    let log = beside(path, LOG);
    // SQLite would delete the log, which may be all that is left of the games.
    if size(&log) > 0 && size(path) == 0 {
        return Err(StoreError::Corrupt("it is empty, but its -wal file is not".into()));
    }
    let mut connection = options.connect().await?;
    let first_read = sqlx::query("PRAGMA schema_version").execute(&mut connection).await;
    match first_read {
        // It was killed while changing to WAL mode, and only a writer can roll that back.
        Err(error) if result_code(&error) == Some(READONLY_ROLLBACK) => {
            connection = options.immutable(true).connect().await?;
        }
        Err(error) => return Err(error.into()),
        Ok(_) => {}
    }
    let schema = read_schema(&mut connection, path, &log).await;
    connection.close().await?;
    schema
}

async fn read_schema(connection: &mut SqliteConnection, path: &Path, log: &Path) -> Stored<Schema> {
    let mut reading = connection.begin().await?;
    let query = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let tables: Vec<String> = query.fetch_all(&mut *reading).await?;
    let has_migrations = tables.iter().any(|name| name == "_sqlx_migrations");
    let mut applied: Vec<(i64, String)> = Vec::new();
    if has_migrations {
        let query = sqlx::query_as("SELECT version, description FROM _sqlx_migrations ORDER BY 1");
        applied = query.fetch_all(&mut *reading).await?;
    }
    let is_known = |(version, description): &(i64, String)| {
        MIGRATIONS.iter().any(|ours| ours.version == *version && ours.description == *description)
    };
    match applied.first() {
        // SQLite takes a file of one byte for an empty one.
        None if tables.len() == usize::from(has_migrations) && size(path) != 1 => {
            return Ok(Schema::Empty);
        }
        Some(first) if is_known(first) && tables.iter().any(|name| name == "games") => {}
        _ => return Err(StoreError::Foreign),
    }
    if !applied.iter().all(is_known) {
        return Err(StoreError::Newer);
    }

    let query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let expected: u64 = sqlx::query_scalar(query).fetch_one(&mut *reading).await?;
    if size(log) + size(path) < expected {
        return Err(StoreError::Corrupt("its end is cut off".into()));
    }
    for table in tables {
        let first_row = format!("SELECT * FROM \"{}\" LIMIT 1", table.replace('"', "\"\""));
        sqlx::query(AssertSqlSafe(first_row)).execute(&mut *reading).await?;
    }

    let mut versions = MIGRATIONS.iter().map(|ours| ours.version);
    let missing = versions.find(|version| applied.iter().all(|(done, _)| done != version));
    Ok(missing.map_or(Schema::Current, Schema::Before))
}

impl Store {
    /// Reads the whole database, and fails with [`StoreError::Corrupt`] if its pages, indexes or
    /// references are damaged. It holds up no writer, and doesn't look inside the games.
    pub async fn check(&self) -> Stored<()> {
        let query = sqlx::query_scalar("PRAGMA integrity_check(1)");
        let verdict: String = query.fetch_one(&self.readers).await?;
        if verdict != "ok" {
            return Err(StoreError::Corrupt(verdict.lines().last().unwrap_or_default().into()));
        }
        let query = sqlx::query_scalar("SELECT \"table\" FROM pragma_foreign_key_check LIMIT 1");
        match query.fetch_optional(&self.readers).await? {
            None::<String> => Ok(()),
            Some(table) => Err(StoreError::Corrupt(format!("`{table}` has rows of a lost game"))),
        }
    }
}
