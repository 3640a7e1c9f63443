//! Backups at intervals. The names in the folder are the only record, so a restart changes nothing.

use std::fs::{self, DirBuilder};
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::store::{Existing, PARTIAL, Store};

const STAMP: &str = "%Y%m%dT%H%M%SZ";
/// Names count in seconds.
const SHORTEST_INTERVAL: Duration = Duration::from_secs(1);
/// Also the longest sleep, as a sleep doesn't count the time that the machine is suspended.
const RETRY: Duration = Duration::from_secs(300);

#[derive(Clone, Debug)]
pub struct Schedule {
    pub dir: PathBuf,
    pub every: Duration,
    pub keep: NonZeroUsize,
}

/// Runs for ever.
pub async fn keep_backups(database: &Path, schedule: &Schedule) {
    let shelf = Shelf::new(database, schedule);
    loop {
        let pause = shelf.tend(Timestamp::now()).await.unwrap_or_else(|error| {
            let error = format!("{error:#}");
            tracing::error!(error, "a scheduled backup failed, and will be tried again");
            shelf.every()
        });
        tokio::time::sleep(pause.min(RETRY)).await;
    }
}

/// One database's backups in the folder.
struct Shelf<'a> {
    database: &'a Path,
    schedule: &'a Schedule,
    prefix: String,
}

impl<'a> Shelf<'a> {
    fn new(database: &'a Path, schedule: &'a Schedule) -> Shelf<'a> {
        let stem = database.file_stem().unwrap_or_default().to_string_lossy();
        Shelf { database, schedule, prefix: format!("{stem}-auto-") }
    }

    fn every(&self) -> Duration {
        self.schedule.every.max(SHORTEST_INTERVAL)
    }

    fn name(&self, made: Timestamp) -> String {
        format!("{}{}.db", self.prefix, made.strftime(STAMP))
    }

    /// When the backup of this name was made, if it is one of ours.
    fn made(&self, name: &str) -> Option<Timestamp> {
        let stamp = name.strip_prefix(&self.prefix)?.strip_suffix(".db")?;
        let made = TimeZone::UTC.to_timestamp(DateTime::strptime(STAMP, stamp).ok()?).ok()?;
        (self.name(made) == name).then_some(made)
    }

    fn is_partial(&self, name: &str) -> bool {
        let name = name.strip_suffix("-journal").unwrap_or(name);
        let backup = name.strip_suffix(PARTIAL).and_then(|name| name.rsplit_once('.'));
        backup.is_some_and(|(backup, _random)| self.made(backup).is_some())
    }

    fn files(&self) -> io::Result<Vec<String>> {
        let mut folder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&self.schedule.dir)?;
        let mut names = Vec::new();
        for entry in fs::read_dir(&self.schedule.dir)? {
            let entry = entry?;
            if entry.file_type()?.is_file() {
                names.extend(entry.file_name().into_string());
            }
        }
        Ok(names)
    }

    /// Makes a backup if one is due, and returns how long it is until the next.
    async fn tend(&self, now: Timestamp) -> anyhow::Result<Duration> {
        let dir = &self.schedule.dir;
        let files = self.files().with_context(|| format!("can't use {}", dir.display()))?;
        // A name from the future, left by a wrong clock, must not put off or push out true ones.
        let mut earlier: Vec<Timestamp> =
            files.iter().filter_map(|name| self.made(name)).filter(|made| *made <= now).collect();
        earlier.sort();
        let age = earlier.last().map(|newest| now.duration_since(*newest).unsigned_abs());
        if let Some(age) = age.filter(|age| *age < self.every()) {
            return Ok(self.every() - age);
        }
        // What a kill in the middle of a backup left would fill the disk in a crash loop.
        files.iter().filter(|name| self.is_partial(name)).for_each(|name| self.remove(name));
        let file = dir.join(self.name(now));
        let bytes = Store::back_up(self.database, &file, Existing::Keep).await?;
        tracing::info!(file = %file.display(), bytes, "backed up");
        for &made in earlier.iter().rev().skip(self.schedule.keep.get() - 1) {
            self.remove(&self.name(made));
        }
        Ok(Duration::ZERO)
    }

    fn remove(&self, name: &str) {
        let file = self.schedule.dir.join(name);
        if let Err(error) = fs::remove_file(&file) {
            tracing::warn!(file = %file.display(), %error, "an old backup can't be removed");
        }
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    /// An hourly schedule that keeps two.
    struct Scene {
        _folder: TempDir,
        database: PathBuf,
        schedule: Schedule,
    }

    impl Scene {
        async fn new() -> Scene {
            let folder = tempfile::tempdir().unwrap();
            let (database, dir) = (folder.path().join("games.db"), folder.path().join("a/b"));
            Store::open(&database).await.unwrap().close().await;
            let schedule = Schedule { dir, every: HOUR, keep: NonZeroUsize::new(2).unwrap() };
            Scene { _folder: folder, database, schedule }
        }

        /// As a bot that has just started.
        async fn at(&self, time: &str) -> anyhow::Result<Duration> {
            let now = format!("2030-01-01T{time}:00Z").parse().unwrap();
            Shelf::new(&self.database, &self.schedule).tend(now).await
        }

        fn files(&self) -> Vec<String> {
            let mut files = Shelf::new(&self.database, &self.schedule).files().unwrap();
            files.sort();
            files
        }
    }

    fn backups(times: [&str; 2]) -> [String; 2] {
        times.map(|time| format!("games-auto-20300101T{time}00Z.db"))
    }

    #[tokio::test]
    async fn restarts_neither_skip_a_backup_nor_add_one() {
        let scene = Scene::new().await;
        for time in ["01:00", "01:01", "01:59", "02:00", "02:01"] {
            scene.at(time).await.unwrap();
        }
        assert_eq!(scene.files(), backups(["0100", "0200"]));
        assert_eq!(scene.at("02:30").await.unwrap(), HOUR / 2);
        scene.at("09:10").await.unwrap();
        assert_eq!(scene.files(), backups(["0200", "0910"]));
    }

    #[tokio::test]
    async fn a_failed_backup_removes_none_and_stays_due() {
        let scene = Scene::new().await;
        scene.at("01:00").await.unwrap();
        scene.at("02:00").await.unwrap();
        let sound = fs::read(&scene.database).unwrap();
        for length in [sound.len() / 2, 0] {
            fs::write(&scene.database, &sound[..length]).unwrap();
            scene.at("03:00").await.unwrap_err();
            assert_eq!(scene.files(), backups(["0100", "0200"]));
        }
        fs::write(&scene.database, sound).unwrap();
        scene.at("03:05").await.unwrap();
        assert_eq!(scene.files(), backups(["0200", "0305"]));
    }

    #[tokio::test]
    async fn only_its_own_old_and_unfinished_files_are_removed() {
        let scene = Scene::new().await;
        scene.at("01:00").await.unwrap();
        let others = [
            "games-auto-20200101T000000Z.db.gz",
            "games-auto-20990101T000000Z.db",
            "games-auto-mine.db",
            "games.db.abc123.partial",
            "other-auto-20200101T000000Z.db",
        ];
        for name in others.iter().chain(&["games-auto-20300101T013000Z.db.abc123.partial"]) {
            fs::write(scene.schedule.dir.join(name), "").unwrap();
        }
        scene.at("02:00").await.unwrap();
        scene.at("03:00").await.unwrap();
        let mut expected = [&others.map(String::from)[..], &backups(["0200", "0300"])].concat();
        expected.sort();
        assert_eq!(scene.files(), expected);
    }
}
