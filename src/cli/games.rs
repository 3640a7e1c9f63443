//! `mecatol games`: the stored games.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::config::ConfigFile;
use crate::store::{Store, Summary};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    config: ConfigFile,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

pub async fn main(args: Args) -> anyhow::Result<()> {
    let database = args.config.read()?.database;
    let games = if database.exists() {
        let games = Store::read_only(&database).await?.all_games().await?;
        for id in games.iter().filter_map(|game| game.as_ref().err()) {
            eprintln!("mecatol: game {id} is damaged, and is left out. A backup may still have it");
        }
        games.into_iter().flatten().collect()
    } else {
        eprintln!("mecatol: there is no database at {} yet", database.display());
        Vec::new()
    };
    let mut out = io::stdout().lock();
    if args.json {
        let object = |Summary { id, game, channel, status, actions }| json!({ "id": id, "game": game, "channel": channel.to_string(), "status": status, "actions": actions });
        return Ok(writeln!(out, "{}", games.into_iter().map(object).collect::<Value>())?);
    }
    writeln!(out, "{:>5}  {:<8}{:<22}{:<11}actions", "id", "game", "channel", "status")?;
    for Summary { id, game, channel, status, actions } in games {
        writeln!(out, "{id:>5}  {game:<8}{channel:<22}{:<11}{actions}", <&str>::from(status))?;
    }
    Ok(())
}
