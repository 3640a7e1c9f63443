//! What may be done with the database's files and the backup folder, found out without trying it.

use std::io;
use std::path::{Path, PathBuf};

use indicatif::DecimalBytes;

use super::report::Report;
use crate::cli::backup_schedule::Schedule;
use crate::store::Store;

const LEAST_FREE_BYTES: u64 = 100_000_000;

/// Checks that the bot could create or write the database, and that only it can read it.
pub fn check_access(report: &mut Report, database: &Path) {
    let database = database.canonicalize().unwrap_or_else(|_| database.into());
    let folder = nearest_existing(database.parent().unwrap_or(&database));
    if let Err(cause) = may_create_in(&folder) {
        let remedy = "give that folder to the user who runs the bot, or set `database` to a path \
                      in a folder of theirs";
        report.fail("Database", format!("can't write in {}: {cause}", folder.display()), remedy);
    }
    let beside = |suffix| {
        let mut name = database.clone().into_os_string();
        name.push(suffix);
        PathBuf::from(name)
    };
    let files = ["", "-wal", "-shm", ".lock"].map(beside);
    for file in files.iter().filter(|file| file.is_file()) {
        if let Err(cause) = may_write(file) {
            let remedy =
                "give it to the user who runs the bot (chown), and let them write (chmod 600)";
            report.fail("Database", format!("can't write to {}: {cause}", file.display()), remedy);
        }
    }
    #[cfg(unix)]
    check_owner(report, &files[..2]);
    // An upgrade first copies the database.
    check_room(report, "Disk", &folder, LEAST_FREE_BYTES.max(Store::bytes(&database)));
}

#[cfg(unix)]
fn check_owner(report: &mut Report, files: &[PathBuf]) {
    use std::os::unix::fs::MetadataExt;
    let found = files.iter().filter_map(|path| Some((path.display(), path.metadata().ok()?)));
    for (shown, file) in found.filter(|(_, file)| file.is_file()) {
        if file.mode() & 0o066 != 0 {
            let finding = format!("others may read or change {shown}, which holds every secret");
            report.fail("Database", finding, format!("chmod 600 '{shown}'"));
        }
        if file.nlink() > 1 {
            report.error("Database", format!("{shown}: {}", crate::store::StoreError::HardLinked));
        }
    }
    #[cfg(target_os = "linux")]
    if let Some(file) = files.first().and_then(|database| database.metadata().ok())
        && file.uid() != rustix::process::geteuid().as_raw()
    {
        let finding = format!("it belongs to user {}, and these checks are another's", file.uid());
        report.warn("Database", finding, "run `mecatol doctor` as the user who runs the bot");
    }
}

pub fn check_backups(report: &mut Report, database: &Path, schedule: Option<&Schedule>) {
    let Some(Schedule { dir, every, keep }) = schedule else {
        let remedy = "set `dir` under [backups], or MECATOL_BACKUPS_DIR";
        return report.warn("Backups", "none are scheduled", remedy);
    };
    let folder = nearest_existing(dir);
    if let Err(cause) = may_create_in(&folder) {
        let remedy = "give that folder to the user who runs the bot, or set `dir` under [backups] \
                      to a folder of theirs";
        let finding = format!("can't write in {}: {cause}", folder.display());
        return report.fail("Backups", finding, remedy);
    }
    let hours = (every.as_secs_f64() / 0.36).round() / 10_000.0;
    report.ok("Backups", format!("every {hours} h to {}, keeping {keep}", dir.display()));
    check_room(report, "Backups", &folder, Store::bytes(database));
}

fn check_room(report: &mut Report, topic: &str, folder: &Path, wanted: u64) {
    let Some(free) = free_bytes(folder) else { return };
    let finding = format!("{} free in {}", DecimalBytes(free), folder.display());
    if free >= wanted {
        report.ok(topic, finding);
    } else {
        report.fail(topic, finding, format!("make room for at least {}", DecimalBytes(wanted)));
    }
}

/// The bot creates missing folders, so what counts is the innermost one that is there.
fn nearest_existing(path: &Path) -> PathBuf {
    let path = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into());
    path.ancestors().find(|it| it.symlink_metadata().is_ok()).unwrap_or(&path).into()
}

fn may_create_in(folder: &Path) -> io::Result<()> {
    if !folder.metadata()?.is_dir() {
        return Err(io::Error::other("it is not a folder"));
    }
    may_write(folder)
}

#[cfg(target_os = "linux")]
fn may_write(path: &Path) -> io::Result<()> {
    use rustix::fs::Access;
    let further = if path.is_dir() { Access::EXEC_OK } else { Access::READ_OK };
    Ok(rustix::fs::access(path, Access::WRITE_OK | further)?)
}

#[cfg(not(target_os = "linux"))]
fn may_write(path: &Path) -> io::Result<()> {
    // Windows marks folders as read-only for reasons of its own.
    let is_refused = path.metadata()?.permissions().readonly() && (cfg!(unix) || path.is_file());
    if is_refused { Err(io::ErrorKind::PermissionDenied.into()) } else { Ok(()) }
}

#[cfg(target_os = "linux")]
fn free_bytes(folder: &Path) -> Option<u64> {
    rustix::fs::statvfs(folder).ok().map(|disk| disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(target_os = "linux"))]
fn free_bytes(_: &Path) -> Option<u64> {
    None
}
