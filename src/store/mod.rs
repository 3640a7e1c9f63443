//! SQLite: the only place that holds SQL.

mod backup;
mod census;
mod checking;
mod clock;
mod error;
mod files;
mod forgetting;
mod games;
mod history;
mod ids;
mod outbox;
mod packing;
mod transfer;
mod troubles;
mod users;

use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Sqlite, SqlitePool, Transaction};

pub use backup::{BackupError, Existing, PARTIAL};
pub use census::{Examined, LiveGame};
pub use error::{StoreError, Stored};
pub use games::{Change, GameRecord, Status, Summary};
pub use history::History;
pub use ids::{ChannelId, GameId, MessageId, ServerId, Time, UserId};
pub use outbox::{LetterId, Queued, Target};
pub use transfer::{Admission, Annals, Arrival, Identity, Whole};
pub use troubles::{Trouble, TroubledChannel};

use checking::Schema;

static MIGRATIONS: Migrator = sqlx::migrate!();

/// How long a write waits for another program's.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
/// The log grows during a backup, and is cut back to this afterwards.
const LOG_BYTES_KEPT: u32 = 16 << 20;

#[derive(Clone)]
pub struct Store {
    /// One connection, so that writers queue here and never time out on SQLite's lock.
    writer: SqlitePool,
    readers: SqlitePool,
    /// Keeps a second bot out, until the store is closed.
    lock: Arc<Mutex<Option<File>>>,
}

impl Store {
    /// Creates the database if need be, and brings it up to date. A bot may be running on it.
    pub async fn open(path: &Path) -> Stored<Store> {
        Store::writing(path).await.map_err(|cause| cause.opening(path))
    }

    /// Like [`Store::open`], for the one process that runs the games and delivers their messages.
    pub async fn open_alone(path: &Path) -> Stored<Store> {
        let opened = async {
            files::prepare(path)?;
            let lock = files::lock(path).await?;
            files::refuse_stale_log(path)?;
            Ok(Store { lock: Arc::new(Mutex::new(Some(lock))), ..Store::writing(path).await? })
        };
        opened.await.map_err(|cause: StoreError| cause.opening(path))
    }

    /// For looking at a database that a running bot may be using.
    pub async fn read_only(path: &Path) -> Stored<Store> {
        let opened = async {
            checking::inspect(path).await?.refuse_empty()?;
            Store::reading(path).await
        };
        opened.await.map_err(|cause| cause.opening(path))
    }

    async fn writing(path: &Path) -> Stored<Store> {
        files::prepare(path)?;
        if let Schema::Before(migration) = checking::inspect(path).await? {
            let copy = files::beside(path, &format!(".before-migration-{migration}"));
            let copied = backup::copy(path, &copy, Existing::Replace).await;
            copied.map_err(|cause| StoreError::NoCopy(copy.clone(), Box::new(cause)))?;
            tracing::debug!(copy = %copy.display(), "upgrading the database");
        }
        let options = options(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("journal_size_limit", LOG_BYTES_KEPT.to_string());
        let writer = SqlitePoolOptions::new().max_connections(1).acquire_timeout(3 * LOCK_PATIENCE);
        let writer = writer.connect_with(options).await?;
        MIGRATIONS.run(&writer).await.map_err(|cause| match cause {
            MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) => cause.into(),
            cause => StoreError::Sql(cause.into()),
        })?;
        Ok(Store { writer, ..Store::reading(path).await? })
    }

    async fn reading(path: &Path) -> Stored<Store> {
        let readers = SqlitePoolOptions::new().max_connections(4).test_before_acquire(false);
        let readers = readers.connect_with(options(path).read_only(true)).await?;
        Ok(Store { writer: readers.clone(), readers, lock: Arc::default() })
    }

    /// Takes SQLite's write lock at once. A transaction that reads first would fail at its first
    /// write if another process had written in between.
    async fn begin(&self) -> Stored<Transaction<'static, Sqlite>> {
        Ok(self.writer.begin_with("BEGIN IMMEDIATE").await?)
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        self.lock.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

fn options(path: &Path) -> SqliteConnectOptions {
    use sqlx::ConnectOptions;
    // SQLite gives names such as `:memory:` and `file:x` a meaning of their own.
    let options = SqliteConnectOptions::new().filename(Path::new(".").join(path));
    options.busy_timeout(LOCK_PATIENCE).disable_statement_logging()
}
