//! A consistent copy of the database, made while it is in use.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{ConnectOptions, Connection};
use tempfile::NamedTempFile;

use super::checking::Schema;
use super::error::file_error;
use super::files::{LOG, SUFFIXES, beside, size};
use super::{Store, StoreError, Stored, checking, options};

/// A copy is named `FILE.xxxxxx.partial` until it is complete and checked.
pub const PARTIAL: &str = ".partial";

/// What becomes of a file that has the backup's name.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    Keep,
    Replace,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("{0} exists already. Choose another name, or replace it with --force")]
    Exists(PathBuf),
    #[error("{0} belongs to a live database. Choose another name")]
    Live(PathBuf),
    #[error("{0} is a folder. Name a file in it")]
    Folder(PathBuf),
    #[error("no backup was written to {0}: {1}")]
    Failed(PathBuf, StoreError),
}

impl Store {
    /// `target` appears whole, checked and private, or not at all. Returns its size in bytes.
    pub async fn back_up(
        database: &Path,
        target: &Path,
        existing: Existing,
    ) -> Result<u64, BackupError> {
        let failed = |cause| BackupError::Failed(target.into(), cause);
        if target.is_dir() {
            return Err(BackupError::Folder(target.into()));
        }
        if is_live(database, target).map_err(failed)? {
            return Err(BackupError::Live(target.into()));
        }
        if existing == Existing::Keep && target.symlink_metadata().is_ok() {
            return Err(BackupError::Exists(target.into()));
        }
        let schema = checking::inspect(database).await;
        schema.and_then(Schema::refuse_empty).map_err(|cause| failed(cause.opening(database)))?;
        copy(database, target, existing).await.map_err(failed)?;
        Ok(size(target))
    }
}

fn folder_of(file: &Path) -> io::Result<PathBuf> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
    fs::canonicalize(folder.unwrap_or(Path::new(".")))
}

/// Whether `target` is one of this database's files, or another database that is open.
fn is_live(database: &Path, target: &Path) -> Stored<bool> {
    let named = folder_of(target).map_err(file_error)?.join(target.file_name().unwrap_or_default());
    let named = beside(&named, "");
    let is_ours = SUFFIXES.iter().any(|suffix| beside(database, suffix) == named);
    Ok(is_ours || size(&beside(target, LOG)) > 0 || Store::is_in_use(target)?)
}

pub(super) async fn copy(database: &Path, target: &Path, existing: Existing) -> Stored<()> {
    let folder = folder_of(target).map_err(file_error)?;
    let mut prefix = target.file_name().unwrap_or_default().to_owned();
    prefix.push(".");
    // A temporary file is its owner's alone, and is removed when it is dropped.
    let partial = tempfile::Builder::new().prefix(&prefix).suffix(PARTIAL).tempfile_in(&folder);
    let partial = partial.map_err(file_error)?;
    let not_text = || StoreError::Inaccessible("the path is not valid Unicode".into());
    let name = partial.path().to_str().ok_or_else(not_text)?;

    // This is one read transaction, which in WAL mode holds up no writer.
    let mut source = options(database).read_only(true).connect().await?;
    let copied = sqlx::query("VACUUM INTO ?").bind(name).execute(&mut source).await;
    source.close().await?;
    copied?;

    let copy = Store::reading(partial.path()).await?;
    let checked = copy.check().await;
    copy.close().await;
    checked?;

    let target = target.to_owned();
    let published = tokio::task::spawn_blocking(move || publish(partial, &target, existing));
    published.await.map_err(io::Error::other).flatten().map_err(file_error)
}

/// The contents reach the disk before the name does, and the name before this returns.
fn publish(partial: NamedTempFile, target: &Path, existing: Existing) -> io::Result<()> {
    partial.as_file().sync_all()?;
    match existing {
        Existing::Keep => partial.persist_noclobber(target)?,
        Existing::Replace => partial.persist(target)?,
    };
    if cfg!(unix) { File::open(folder_of(target)?)?.sync_all() } else { Ok(()) }
}
