//! `mecatol verify`: whether a game's chance was fair.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{anyhow, ensure};

use super::import::{hush_panics, read};
use crate::moderator::archive::{self, Verdict};
use crate::text::markup;

#[derive(clap::Args)]
pub struct Args {
    /// What `/game export` or `mecatol export` wrote for a game that is over
    file: PathBuf,
    /// The SHA-256 that the bot posted when the game began
    #[arg(long, value_name = "HEX", value_parser = parse_hash)]
    hash: Option<String>,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

fn parse_hash(typed: &str) -> Result<String, &'static str> {
    let hash = typed.trim().trim_matches('`');
    let is_hash = hash.len() == 64 && hash.bytes().all(|digit| digit.is_ascii_hexdigit());
    is_hash.then(|| hash.to_owned()).ok_or("a SHA-256 has 64 of the digits 0-9 and a-f")
}

pub fn main(Args { file, hash, json }: Args) -> anyhow::Result<()> {
    hush_panics();
    let verdict = read(&file).and_then(|export| Ok(archive::verify(&export, hash.as_deref())?));
    let verdict = verdict.map_err(|why| anyhow!("{} can't be verified: {why}", file.display()))?;
    let report = if json { serde_json::to_string(&verdict)? } else { in_words(&verdict) };
    let written = writeln!(io::stdout(), "{report}");
    // A closed pipe must not turn this into success.
    ensure!(verdict.fair, "{} doesn't show a fair game", file.display());
    Ok(written?)
}

fn in_words(verdict: &Verdict) -> String {
    let Verdict { id, seed, hash, shuffles, rolls, rewinds, redeals, .. } = verdict;
    let game = markup::shorten(&markup::visible(&verdict.game), 40);
    let posted = match verdict.hash_matches {
        None => "Compare it with the hash that was posted when the game began, or give --hash.",
        Some(true) => "That is the hash that was posted.",
        Some(false) => "That is NOT the hash that was posted.",
    };
    let chance = match &verdict.unfair_because {
        None => "fair. Every shuffle and roll follows from the seed".to_owned(),
        Some(why) => format!("NOT VERIFIED: {why}"),
    };
    let replay = match &verdict.replay_fails_because {
        None => "the game replays under today's rules".to_owned(),
        Some(why) => format!("the game doesn't replay under today's rules: {why}"),
    };
    let mut lines = vec![
        format!("Game:   {id} ({game}, {})", <&str>::from(verdict.status)),
        format!("Seed:   {seed}"),
        format!("Hash:   {hash}\n        {posted}"),
        format!("Counts: shuffles {shuffles}, rolls {rolls}, rewinds {rewinds}, redeals {redeals}"),
        format!("Chance: {chance}."),
        format!("Replay: {replay}."),
    ];
    lines.extend((!verdict.unchanged).then(|| "File:   changed since it was exported.".into()));
    lines.join("\n")
}
