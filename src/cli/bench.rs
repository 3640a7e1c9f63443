//! `mecatol bench`: how fast the rules, the quick player and the picture are on one core.

use std::io::{self, Write};
use std::time::Duration;

use super::parse_title;
use crate::games::{TITLES, Title};

#[derive(clap::Args)]
pub struct Args {
    /// The game
    #[arg(long, default_value = TITLES[0].id(), value_parser = parse_title)]
    game: &'static dyn Title,
    /// How long each of the three is timed
    #[arg(long, value_name = "N", default_value = "2", value_parser = parse_seconds)]
    seconds: Duration,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn parse_seconds(typed: &str) -> Result<Duration, &'static str> {
    let seconds = typed.parse().ok().filter(|seconds| (0.0..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number from 0 to 3600")
}

pub fn main(args: &Args) -> anyhow::Result<()> {
    let speeds = args.game.open_box(None)?.bench(args.seconds)?;
    let mut out = io::stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&speeds)?)?);
    }
    writeln!(out, "Replay: {:.0} actions a second", speeds.replay_actions_per_s)?;
    let (games, actions) = (speeds.selfplay_games_per_s, speeds.actions_per_game);
    writeln!(out, "Self-play: {games:.0} games a second, of {actions:.0} actions each")?;
    let (width, height, size) =
        (speeds.render_width, speeds.render_height, speeds.render_bytes / 1000);
    Ok(writeln!(
        out,
        "Board: {:.1} ms and {size} kB for {width}×{height} pixels",
        speeds.render_ms
    )?)
}
