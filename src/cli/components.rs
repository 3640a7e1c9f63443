//! `mecatol components`: correcting the component files.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::parse_title;
use crate::games::Title;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the shipped component files to DIR/<game>/
    Export(Args),
    /// Check the component files in DIR/<game>/
    Check(Args),
}

#[derive(clap::Args)]
pub struct Args {
    /// The game
    #[arg(long, value_parser = parse_title)]
    game: &'static dyn Title,
    /// The folder that `components_dir` in the configuration will name
    dir: PathBuf,
}

pub fn main(command: Command) -> anyhow::Result<()> {
    let report = match command {
        Command::Export(Args { game, dir }) => export(game, &dir)?,
        Command::Check(Args { game, dir }) => check(game, &dir)?,
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn export(title: &dyn Title, dir: &Path) -> anyhow::Result<String> {
    let folder = dir.join(title.id());
    let failed = |cause: io::Error| anyhow!("can't write to {}: {cause}", folder.display());
    for file in title.files() {
        let path = folder.join(file.name);
        let is_edited = path.exists() && fs::read(&path).map_err(failed)? != file.text.as_bytes();
        ensure!(
            !is_edited,
            "{} has changes that would be lost; export to another folder",
            path.display()
        );
    }
    fs::create_dir_all(&folder).map_err(failed)?;
    for file in title.files() {
        fs::write(folder.join(file.name), file.text).map_err(failed)?;
    }
    let (count, folder) = (title.files().len(), folder.display());
    Ok(format!(
        "Wrote {count} files to {folder}. Set `components_dir` to {} to play with them.",
        dir.display()
    ))
}

fn check(title: &dyn Title, dir: &Path) -> anyhow::Result<String> {
    title.open_box(Some(dir))?;
    let folder = crate::games::component_folder(dir, title.id(), title.files());
    let names = title.files().iter().map(|file| file.name);
    let (found, missing): (Vec<_>, Vec<_>) = names.partition(|name| folder.join(name).exists());
    let shown = folder.display();
    ensure!(
        !found.is_empty(),
        "{shown} holds none of {}; `components export` writes them",
        missing.join(", ")
    );
    Ok(match missing.is_empty() {
        true => format!("The files in {shown} are fine."),
        false => format!(
            "The files in {shown} are fine. The shipped ones stand in for {}.",
            missing.join(", ")
        ),
    })
}
