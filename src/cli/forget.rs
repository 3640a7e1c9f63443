//! `mecatol forget`: removing a person from the database.

use std::io::{self, Write};

use anyhow::{anyhow, ensure};

use super::config::ConfigFile;
use crate::moderator::archive::{self, Forgotten};
use crate::store::{GameId, Store, UserId};

#[derive(clap::Args)]
pub struct Args {
    /// Their Discord user id: in Developer Mode, right-click them and choose Copy User ID
    #[arg(value_parser = super::parse_discord_id)]
    user: u64,
    #[command(flatten)]
    config: ConfigFile,
}

fn list(games: &[GameId]) -> String {
    games.iter().map(GameId::to_string).collect::<Vec<_>>().join(", ")
}

pub async fn main(Args { user, config }: Args) -> anyhow::Result<()> {
    let config = config.read()?;
    super::require_database(&config.database)?;
    ensure!(
        !Store::is_in_use(&config.database)?,
        "the bot is running, and could still send or store their name. Stop it, run this again, \
         and start it again. Nothing was changed"
    );
    let store = Store::open_alone(&config.database).await?;
    let forgotten = archive::forget(&store, &config.settings, UserId(user)).await?;
    // Even if nothing was found: an earlier run may have got only this far.
    let wiped = store.wipe_free_space().await;
    store.close().await;
    let reported = report(user, &forgotten);
    wiped.map_err(|why| anyhow!("traces remain in the file until you run this again: {why}"))?;
    let unreadable = list(&forgotten.unreadable);
    ensure!(
        unreadable.is_empty(),
        "these games may still name them, but can't be read: {unreadable}"
    );
    Ok(reported?)
}

fn report(user: u64, forgotten: &Forgotten) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match *forgotten == Forgotten::default() {
        true => writeln!(out, "The database has nothing about user {user}.")?,
        false => writeln!(out, "Removed user {user} from the database.")?,
    }
    for (games, what) in [
        (&forgotten.vacated, "A seat is now open for /game join in the games numbered"),
        (&forgotten.lobbies_left, "They have left the lobbies numbered"),
        (&forgotten.erased, "They are no longer named in the games numbered"),
    ] {
        if !games.is_empty() {
            writeln!(out, "  {what}: {}", list(games))?;
        }
    }
    if forgotten.letters > 0 {
        writeln!(out, "  Unsent messages to them that were dropped: {}", forgotten.letters)?;
    }
    if forgotten.had_settings {
        writeln!(out, "  Their settings and their DM channel are gone.")?;
    }
    writeln!(
        out,
        "This can't reach backups (with any .before-migration copy beside the database), exports, \
         logs, or messages that are already in Discord."
    )
}
