//! The database's contents: its pages, its games, and what the bot has noted about channels.

use std::collections::BTreeMap;
use std::path::Path;

use indicatif::DecimalBytes;

use super::report::{Report, counted, listed};
use crate::cli::config::Config;
use crate::moderator::Moderator;
use crate::store::{Examined, LiveGame, Store, StoreError, Stored, Time, Trouble, TroubledChannel};

/// Returns where the live games are played, as far as that can be read.
pub async fn check(report: &mut Report, config: &Config) -> Vec<LiveGame> {
    let (path, shown) = (&config.database, config.database.display());
    match path.metadata() {
        Ok(file) if file.is_file() => {}
        Ok(_) => {
            let remedy = "set `database` to a file, such as mecatol.db in that folder";
            report.fail("Database", format!("{shown} is not a file"), remedy);
            return Vec::new();
        }
        Err(_) => {
            let remedy = "none, if the bot is new: it creates the file. Else run this in the bot's \
                          folder, with its --config and variables";
            report.warn("Database", format!("there is none at {shown}"), remedy);
            return Vec::new();
        }
    }
    let result = match Store::examine(path).await {
        Ok(examined) => {
            let result = look_inside(report, config, &examined).await;
            examined.store.close().await;
            result
        }
        Err(error) => Err(error),
    };
    result.unwrap_or_else(|error| {
        if matches!(error, StoreError::Empty) {
            let remedy = "start the bot to set it up, or put a backup in its place";
            report.warn("Database", format!("{shown} is empty"), remedy);
        } else {
            report.error("Database", format!("{shown}: {error}"));
        }
        Vec::new()
    })
}

async fn look_inside(
    report: &mut Report,
    config: &Config,
    found: &Examined,
) -> Stored<Vec<LiveGame>> {
    let store = &found.store;
    store.check().await?;
    report.ok("Database", describe(&config.database)?);
    if found.is_outdated {
        report
            .skip("Games", "the bot will upgrade the database when it starts; run this again then");
        return Ok(Vec::new());
    }
    let live_games = store.live_games().await?;
    check_games(report, &Moderator::new(store.clone(), config.settings.clone()), &live_games).await;
    check_delivery(report, store).await?;
    Ok(live_games)
}

fn describe(path: &Path) -> Stored<String> {
    let bot = if Store::is_in_use(path)? { "a bot is" } else { "no bot is" };
    let size = DecimalBytes(Store::bytes(path));
    Ok(format!("{} is sound ({size}), and {bot} running on it", path.display()))
}

async fn check_games(report: &mut Report, moderator: &Moderator, live_games: &[LiveGame]) {
    let mut faults = Vec::new();
    for live in live_games {
        if let Err(fault) = moderator.check_game(live.game).await {
            faults.push(format!("in channel {}, {fault}", live.channel));
        }
    }
    if faults.is_empty() {
        return report
            .ok("Games", format!("{} can be read", counted(live_games.len(), "live game")));
    }
    let remedy = "the other games go on. If a newer release wrote these, run that one; else take \
                  them from a backup with `mecatol export` and `mecatol import`";
    report.fail("Games", listed(&faults, "\n"), remedy);
}

async fn check_delivery(report: &mut Report, store: &Store) -> Stored<()> {
    let troubles = store.troubles().await?;
    if troubles.is_empty() {
        let waiting = store.count_outbox().await?;
        report.ok("Delivery", format!("no channel has refused a message; {waiting} in the outbox"));
    }
    let mut by_cause: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for TroubledChannel { game, channel, cause, since, .. } in troubles {
        let (finding, remedy) = explain(cause);
        let minutes = Time::now().0.saturating_sub(since.0) / 60;
        let line = format!("game {game}, channel {channel}, for {minutes} min: {finding}");
        by_cause.entry(remedy).or_default().push(line);
    }
    for (remedy, lines) in by_cause {
        report.fail("Delivery", listed(&lines, "\n"), remedy);
    }
    Ok(())
}

/// What the bot has met with, and the remedy.
fn explain(trouble: Trouble) -> (&'static str, &'static str) {
    let grant = "allow the bot that in the channel's permissions, or use /game move";
    match trouble {
        Trouble::Deleted => ("it is deleted", "use /game move in another channel"),
        Trouble::Removed => {
            ("the bot isn't in the server", "invite it again, then use a command there")
        }
        Trouble::NoAccess => ("the bot can't see it", grant),
        Trouble::NoPermission => ("the bot may not post", grant),
        Trouble::NoPictures => ("the bot may not attach files", grant),
        Trouble::Locked => ("the thread is locked", "unlock the thread, or use /game move"),
        Trouble::Outage => ("Discord fails", "check the network and the log; the bot keeps trying"),
    }
}
