//! `mecatol export`: one game as a file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::config::ConfigFile;
use crate::moderator::archive::{self, Export, Vetted};
use crate::store::{GameId, Store};

#[derive(clap::Args)]
pub struct Args {
    /// The game's number, as `mecatol games` lists it
    id: u64,
    /// Write a new file that only you can read [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    config: ConfigFile,
}

pub async fn main(Args { id, output, config }: Args) -> anyhow::Result<()> {
    let database = config.read()?.database;
    super::require_database(&database)?;
    let export = archive::export(&Store::read_only(&database).await?, GameId(id)).await?;
    let mut export =
        export.ok_or_else(|| anyhow!("there is no game {id}. `mecatol games` lists them"))?;
    let bytes = export.write()?;
    match &output {
        Some(file) => write_new(file, &bytes)?,
        None => io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())?,
    }
    if !export.is_over() {
        eprintln!(
            "mecatol: game {id} is not over, so this export holds every secret: hands, decks, \
             orders and the seed. Keep it from the players."
        );
    }
    super::import::hush_panics();
    if let Err(refusal) = Export::read(&bytes).and_then(Vetted::new) {
        eprintln!(
            "mecatol: keep the database, as `mecatol import` would refuse this export: {refusal}"
        );
    }
    Ok(())
}

/// The file appears whole or not at all, and a temporary file is its owner's alone.
fn write_new(file: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let name = file.display();
    ensure!(file.symlink_metadata().is_err(), "{name} exists already. Remove it, or name another");
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
    let written =
        tempfile::NamedTempFile::new_in(folder.unwrap_or(".".as_ref())).and_then(|mut new| {
            new.write_all(bytes)?;
            new.as_file().sync_all()?;
            Ok(new.persist_noclobber(file)?)
        });
    written.map(drop).map_err(|cause| anyhow!("can't write {name}: {}", cause.kind()))
}
