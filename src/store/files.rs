//! The database's file and those beside it, among them the lock that keeps a second bot out.
//!
//! Closing any handle of the database drops every lock that SQLite holds on it in this process.
//! So nothing here opens it, except before the first connection.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::file_error;
use super::{Store, StoreError, Stored};

const LOCK: &str = ".lock";
pub(super) const LOG: &str = "-wal";
/// What follows the database's name in the names of its files.
pub(super) const SUFFIXES: [&str; 5] = ["", LOG, "-shm", "-journal", LOCK];

/// Like SQLite, this follows symbolic links, so every path to a database leads to the same files.
pub(super) fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = fs::canonicalize(database).unwrap_or_else(|_| database.into()).into_os_string();
    name.push(suffix);
    name.into()
}

/// 0 if there is no such file.
pub(super) fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// The database holds every secret, so only its owner may read it.
fn open_privately(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).truncate(false).write(true).open(path)
}

/// Creates the file if it is missing, and refuses one that it is unsafe to write to.
pub(super) fn prepare(database: &Path) -> Stored<()> {
    if !database.exists() {
        database.parent().map_or(Ok(()), fs::create_dir_all).map_err(file_error)?;
        open_privately(database).map_err(file_error)?;
    }
    let file = fs::metadata(database).map_err(file_error)?;
    if !file.is_file() {
        return Err(StoreError::Inaccessible("it is not a file".into()));
    }
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::nlink(&file) > 1 {
        return Err(StoreError::HardLinked);
    }
    Ok(())
}

/// A backup is not in WAL mode, so a log beside it is that of the file that it has replaced.
/// SQLite would write that log into it.
pub(super) fn refuse_stale_log(database: &Path) -> Stored<()> {
    let (log, mut header) = (beside(database, LOG), [0; 20]);
    let is_read = File::open(database).and_then(|mut file| file.read_exact(&mut header)).is_ok();
    let is_backup = is_read && header.starts_with(b"SQLite format 3\0") && header[18..] == [1, 1];
    if is_backup && size(&log) > 0 { Err(StoreError::StaleLog(log)) } else { Ok(()) }
}

/// The operating system lets go of the lock when the process ends, however it ends. The file
/// stays, because removing it would let two processes each lock a file of that name.
pub(super) async fn lock(database: &Path) -> Stored<File> {
    let file = open_privately(&beside(database, LOCK)).map_err(file_error)?;
    // `is_in_use` holds it for a moment.
    for _ in 0..10 {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => tokio::time::sleep(Duration::from_millis(20)).await,
            Err(TryLockError::Error(error)) => return Err(file_error(error)),
        }
    }
    Err(StoreError::InUse)
}

impl Store {
    /// Whether a bot, or a game at the terminal, is running on this database. It writes nothing.
    pub fn is_in_use(database: &Path) -> Stored<bool> {
        let file = match File::open(beside(database, LOCK)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(false),
            file => file.map_err(file_error)?,
        };
        match file.try_lock_shared() {
            Ok(()) => Ok(false),
            Err(TryLockError::WouldBlock) => Ok(true),
            Err(TryLockError::Error(error)) => Err(file_error(error)),
        }
    }
}
