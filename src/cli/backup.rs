//! `mecatol backup`: a checked copy of the database.

use std::io::{self, Write};
use std::path::PathBuf;

use super::config::ConfigFile;
use crate::store::{Existing, Store};

#[derive(clap::Args)]
pub struct Args {
    /// Where the copy goes. It holds every game's secrets
    file: PathBuf,
    /// Replace FILE if it exists, once the new copy is complete
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    config: ConfigFile,
}

pub async fn main(args: Args) -> anyhow::Result<()> {
    let database = args.config.read()?.database;
    super::require_database(&database)?;
    let existing = if args.force { Existing::Replace } else { Existing::Keep };
    let size = indicatif::DecimalBytes(Store::back_up(&database, &args.file, existing).await?);
    let (from, to) = (database.display(), args.file.display());
    Ok(writeln!(io::stdout(), "Copied {from} to {to} ({size}), and checked the copy.")?)
}
