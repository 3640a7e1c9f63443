//! What can go wrong with the database, each with its remedy.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("can't open the database {path}: {cause}")]
    Open { path: PathBuf, cause: Box<StoreError> },
    #[error(
        "the disk is full or takes no more writes ({0}). Free some space, or raise the quota or \
         the limit on file size. Nothing that was stored is lost"
    )]
    Full(String),
    #[error(
        "the database is locked by another program, such as an open sqlite3 shell. Close that \
         program, or let it finish"
    )]
    Locked,
    #[error(
        "the database file is damaged ({0}). Stop the bot, move the file aside with its -wal and \
         -shm files, and put a backup in its place"
    )]
    Corrupt(String),
    #[error(
        "it is not a mecatol database, or its start was overwritten. Name another file, or put a \
         backup in its place"
    )]
    Foreign,
    #[error(
        "a newer version of mecatol has written it. Run that version, or put a backup from \
         before the upgrade in its place"
    )]
    Newer,
    #[error("it is empty. Start the bot once to set it up, or put a backup in its place")]
    Empty,
    #[error("another mecatol is running on it. Stop that one, or give each a database of its own")]
    InUse,
    #[error(
        "the file has a second name (a hard link), and writing by two names would damage it. \
         Remove the other name"
    )]
    HardLinked,
    #[error(
        "{0} is left over from the database that was here before, and would damage this one. \
         Move it away, with the -shm file"
    )]
    StaleLog(PathBuf),
    #[error(
        "{0}. Check that the path names a file in a folder that exists, and that this user may write to both"
    )]
    Inaccessible(String),
    #[error("it needs an upgrade, but the copy that is kept first can't be written to {0}: {1}")]
    NoCopy(PathBuf, Box<StoreError>),
    #[error("the database failed: {0}")]
    Sql(sqlx::Error),
    /// One game's rows. The file as a whole is sound.
    #[error("a stored game is damaged: {0}")]
    Damaged(String),
    #[error("another program changed the game during the request")]
    Overtaken,
    #[error("the channel already has a game")]
    ChannelTaken,
}

pub type Stored<T> = Result<T, StoreError>;

impl StoreError {
    pub(super) fn opening(self, path: &Path) -> StoreError {
        StoreError::Open { path: path.into(), cause: Box::new(self) }
    }
}

/// SQLite's extended result code, whose low byte is the primary one.
pub(super) fn result_code(error: &sqlx::Error) -> Option<u32> {
    error.as_database_error()?.code()?.parse().ok()
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> StoreError {
        const PERM: u32 = 3;
        const BUSY: u32 = 5;
        const LOCKED: u32 = 6;
        const READONLY: u32 = 8;
        const CORRUPT: u32 = 11;
        const FULL: u32 = 13;
        const CANTOPEN: u32 = 14;
        const NOTADB: u32 = 26;
        // A quota or a limit on file size shows as a failed write, sync or change of size.
        const IOERR_WRITE_FSYNC_TRUNCATE_SHMOPEN_SHMSIZE: [u32; 5] = [778, 1034, 1546, 4618, 4874];

        let (Some(code), Some(reported)) = (result_code(&error), error.as_database_error()) else {
            return match error {
                // The requests ahead in the queue have each waited for the lock.
                sqlx::Error::PoolTimedOut => StoreError::Locked,
                sqlx::Error::ColumnDecode { index, .. } => {
                    StoreError::Damaged(format!("column {index} can't be decoded"))
                }
                error => StoreError::Sql(error),
            };
        };
        let message = reported.message().to_owned();
        match code & 0xff {
            BUSY | LOCKED => StoreError::Locked,
            CORRUPT => StoreError::Corrupt(message),
            NOTADB => StoreError::Foreign,
            PERM | READONLY | CANTOPEN => StoreError::Inaccessible(message),
            FULL => StoreError::Full(message),
            _ if IOERR_WRITE_FSYNC_TRUNCATE_SHMOPEN_SHMSIZE.contains(&code) => {
                StoreError::Full(message)
            }
            _ => StoreError::Sql(error),
        }
    }
}

/// For the files in and around the database.
pub(super) fn file_error(error: io::Error) -> StoreError {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    match error.kind() {
        StorageFull | QuotaExceeded | FileTooLarge => StoreError::Full(error.to_string()),
        _ => StoreError::Inaccessible(error.to_string()),
    }
}
