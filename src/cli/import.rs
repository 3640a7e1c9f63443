//! `mecatol import`: a game from another host.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::config::ConfigFile;
use super::parse_discord_id;
use crate::moderator::archive::{self, Destination, Export, Imported, Refusal, Vetted};
use crate::store::{ChannelId, ServerId, Status, Store, Summary};

#[derive(clap::Args)]
pub struct Args {
    /// What `mecatol export` or `/game export` wrote
    file: PathBuf,
    /// Put the game in this channel [default: the one that it was in]
    #[arg(long, value_name = "ID", value_parser = parse_discord_id)]
    channel: Option<u64>,
    /// The server of that channel [default: the one that the game was on]
    #[arg(long, value_name = "ID", value_parser = parse_discord_id)]
    server: Option<u64>,
    /// Take the place of the running copy of this game, as when restoring it from a backup
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    config: ConfigFile,
}

/// A position that makes the rules panic is refused, and the panic's own words could quote it.
pub fn hush_panics() {
    std::panic::set_hook(Box::new(|_| {}));
}

/// Only a plain file is opened, as a pipe or a device may never answer or never end.
pub fn read(file: &Path) -> anyhow::Result<Export> {
    let metadata = fs::metadata(file)?;
    ensure!(metadata.is_file(), "it is not a plain file. Save the export as one first");
    ensure!(metadata.len() > 0, "it is empty. Copy or export it again");
    ensure!(metadata.len() <= archive::LARGEST_FILE as u64, Refusal::TooLarge);
    let mut bytes = Vec::new();
    File::open(file)?.take(metadata.len()).read_to_end(&mut bytes)?;
    Ok(Export::read(&bytes)?)
}

pub async fn main(Args { file, channel, server, replace, config }: Args) -> anyhow::Result<()> {
    let config = config.read()?;
    let refused = |why: anyhow::Error| anyhow!("{} was not imported: {why}", file.display());
    hush_panics();
    let vetted = read(&file).and_then(|export| Ok(Vetted::new(export)?)).map_err(refused)?;
    let store = Store::open(&config.database).await?;
    let to = Destination {
        channel: channel.map(ChannelId),
        server: server.map(ServerId),
        replaces: replace,
    };
    let imported = archive::import(&store, &config.settings, vetted, to).await;
    store.close().await;
    let Imported { summary, was } = imported.map_err(|why| refused(why.into()))?;
    let Summary { id, game, channel, status, .. } = summary;
    let mut out = io::stdout().lock();
    writeln!(out, "Imported game {id} ({game}, {}) in channel {channel}.", <&str>::from(status))?;
    if replace {
        writeln!(
            out,
            "Any running copy of it is abandoned. That has the same seed: keep its export from the players."
        )?;
    }
    if id != was {
        writeln!(out, "It was game {was}, so the buttons that were posted before no longer work.")?;
    }
    if matches!(status, Status::Lobby | Status::Running) {
        writeln!(out, "The bot posts it there with new buttons, as soon as it runs.")?;
    }
    Ok(())
}
