//! SQLite: the only place that holds SQL.

mod clock;
mod games;
mod history;
mod ids;
mod outbox;
mod users;

use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

pub use games::{Change, GameRecord, Status, Summary};
pub use history::History;
pub use ids::{ChannelId, GameId, MessageId, ServerId, Time, UserId};
pub use outbox::{Queued, Target};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("can't open the database {path}: {cause}")]
    Open { path: PathBuf, cause: String },
    #[error("the database failed: {0}")]
    Sql(#[from] sqlx::Error),
    #[error("a stored game is damaged: {0}")]
    Damaged(String),
    #[error("the channel already has a game")]
    ChannelTaken,
}

pub type Stored<T> = Result<T, StoreError>;

#[derive(Clone)]
pub struct Store {
    /// One connection, so that writers queue here and never time out on SQLite's lock.
    writer: SqlitePool,
    readers: SqlitePool,
}

impl Store {
    /// Creates the database if need be, and brings it up to date.
    pub async fn open(path: &Path) -> Stored<Store> {
        let failed = |cause: String| StoreError::Open { path: path.into(), cause };
        create_privately(path).map_err(|cause| failed(cause.to_string()))?;
        let options =
            options(path).journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
        let writer = SqlitePoolOptions::new().max_connections(1).connect_with(options).await;
        let writer = writer.map_err(|cause| failed(cause.to_string()))?;
        sqlx::migrate!().run(&writer).await.map_err(|cause| match cause {
            sqlx::migrate::MigrateError::VersionMissing(_) => {
                failed("a newer version of mecatol has written it".into())
            }
            cause => failed(cause.to_string()),
        })?;
        Ok(Store { writer, readers: Store::read_only(path).await?.readers })
    }

    /// For looking at a database that a running bot may be using.
    pub async fn read_only(path: &Path) -> Stored<Store> {
        let readers = SqlitePoolOptions::new().max_connections(4).test_before_acquire(false);
        let readers = readers.connect_with(options(path).read_only(true)).await;
        let readers = readers
            .map_err(|cause| StoreError::Open { path: path.into(), cause: cause.to_string() })?;
        Ok(Store { writer: readers.clone(), readers })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

fn options(path: &Path) -> SqliteConnectOptions {
    use sqlx::ConnectOptions;
    let options = SqliteConnectOptions::new().filename(path);
    options.busy_timeout(Duration::from_secs(10)).disable_statement_logging()
}

/// The database holds every secret, so only its owner may read it.
fn create_privately(path: &Path) -> std::io::Result<()> {
    if path.exists() {
        return Ok(());
    }
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path).map(drop)
}
