//! The load benchmark: the real binary against the stand-in for Discord. See `docs/load.md`.

mod bot;
mod database;
mod driving;
mod load;
mod plan;
mod recording;
mod report;
mod script;
mod seeding;
#[path = "../../tests/discord/stand_in/mod.rs"]
pub mod stand_in;
mod table;
mod traffic;
mod whole_games;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, value_parser};

/// Measures the bot under load, and exits with 1 if it misses a target
#[derive(Parser)]
#[command(name = "load", bin_name = "cargo bench --bench load --")]
pub struct Args {
    /// Running games in the database
    #[arg(long, default_value_t = 10_000, value_parser = value_parser!(u32).range(1..1_000_000))]
    games: u32,
    /// How long the load lasts
    #[arg(long, default_value_t = 120, value_parser = value_parser!(u32).range(1..=3600))]
    seconds: u32,
    /// Actions a second. Each comes with four other interactions
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=1000))]
    actions: u32,
    /// Whole games to take the positions from
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u32).range(1..=100))]
    pool: u32,
    /// Beyond this size of the database, games that nobody touches get no history
    #[arg(long, default_value_t = 20.0)]
    gigabytes: f64,
    /// Instead of the load, play this many games from lobby to end, one action at a time
    #[arg(long, value_name = "GAMES", value_parser = value_parser!(u32).range(1..=1000))]
    #[arg(conflicts_with_all = ["games", "seconds", "actions", "pool", "gigabytes"])]
    whole_games: Option<u32>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// `cargo bench` passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// One thread, so that the stand-in and the players never take more than one core from the bot.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    // That is how `cargo test --all-targets` runs it.
    if std::env::args_os().len() == 1 {
        eprintln!("skipped: run the load benchmark with `cargo bench --bench load`");
        return ExitCode::SUCCESS;
    }
    match run(&Args::parse()).await {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Whether every target was met.
async fn run(args: &Args) -> Result<bool> {
    // Not the system's temporary folder, which may be in memory and make every commit free.
    let folder =
        tempfile::Builder::new().prefix("load-").tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let report = match args.whole_games {
        Some(games) => whole_games::run(games, folder.path()).await?,
        None => load::run(args, folder.path()).await?,
    };
    match args.json {
        true => println!("{:#}", report.json()),
        false => print!("{report}"),
    }
    Ok(report.meets_all_targets())
}
