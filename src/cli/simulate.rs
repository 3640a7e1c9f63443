//! `mecatol simulate`: whole games between computer seats.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use anyhow::{bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;
use smol_str::SmolStr;

use super::Variant;
use super::config::ConfigFile;
use crate::engine::waiting::Pace;
use crate::engine::{Broken, Seed, Setup};

/// Games are played this many at a time, so that a long run needs no more memory than a short one.
const BATCH: u64 = 1024;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    variant: Variant,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The first game's seed. Each further game takes the next number
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Who plays each seat, or one kind for all
    #[arg(long, value_name = "KIND,…", value_delimiter = ',', default_value = "random")]
    seats: Vec<SeatKind>,
    /// Count the waits for a person, with or without early answers and standing orders
    #[arg(long, value_name = "off|on", hide_possible_values = true)]
    orders: Option<Orders>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    config: ConfigFile,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SeatKind {
    /// Picks any legal answer
    Random,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Orders {
    Off,
    On,
}

#[derive(Default, Serialize)]
struct Waits {
    waits: u64,
    battles: u64,
    cards_played: u64,
}

#[derive(Default, Serialize)]
struct Totals {
    games: u64,
    finished: u64,
    actions: u64,
    rounds: u64,
    seconds: f64,
    endings: BTreeMap<&'static str, u64>,
    unused: Vec<SmolStr>,
    #[serde(flatten)]
    waits: Option<Waits>,
}

pub fn main(args: &Args) -> anyhow::Result<()> {
    let (title, seats, kinds) = (args.variant.game, args.variant.seats()?, args.seats.len());
    ensure!(
        [1, seats.into()].contains(&kinds),
        "--seats names {kinds} seats, but the table has {seats}"
    );
    let game_box = title.open_box(args.config.read()?.settings.components_dir.as_deref())?;
    let setup = |seed| Setup {
        seats,
        options: args.variant.options.clone(),
        seed: Seed::from_number(seed),
    };
    let mut totals = Totals {
        games: args.games,
        endings: title.endings().iter().map(|&ending| (ending, 0)).collect(),
        unused: game_box.effect_ids(&setup(args.seed)),
        waits: args.orders.map(|_| Waits::default()),
        ..Totals::default()
    };

    // It draws only on a terminal.
    let progress = ProgressBar::new(args.games)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?);
    let (started, mut first_failure) = (Instant::now(), None);
    for batch in (0..args.games).step_by(BATCH as usize) {
        let play = |number| {
            let seed = args.seed.wrapping_add(number);
            let record = catch_unwind(AssertUnwindSafe(|| match args.orders {
                Some(orders) => game_box.count_waits(&setup(seed), orders == Orders::On),
                None => game_box.simulate(&setup(seed)).map(|record| (record, Pace::default())),
            }));
            progress.inc(1);
            (seed, record.unwrap_or_else(|_| Err(Broken("the rules panicked".into()))))
        };
        let numbers = batch..args.games.min(batch.saturating_add(BATCH));
        for (seed, record) in numbers.into_par_iter().map(play).collect::<Vec<_>>() {
            match record {
                Ok((record, pace)) => {
                    if let Some(sum) = &mut totals.waits {
                        sum.waits += pace.waits;
                        sum.battles += pace.tally.battles;
                        sum.cards_played += pace.tally.cards_played;
                    }
                    totals.finished += 1;
                    totals.actions += record.actions;
                    totals.rounds += u64::from(record.rounds);
                    *totals.endings.entry(record.ending).or_default() += 1;
                    totals.unused.retain(|id| !record.effects.contains(id));
                }
                Err(broken) => first_failure = first_failure.or(Some((seed, broken))),
            }
        }
    }
    progress.finish_and_clear();
    totals.seconds = started.elapsed().as_secs_f64();

    let report = if args.json { serde_json::to_string(&totals)? } else { totals.in_words() };
    writeln!(io::stdout(), "{report}")?;
    if let Some((seed, broken)) = first_failure {
        let failed = totals.games - totals.finished;
        bail!(
            "{failed} games failed. The first had seed {seed} (--seed {seed} --games 1 repeats it): {broken}"
        );
    }
    Ok(())
}

impl Totals {
    fn in_words(&self) -> String {
        let Totals { games, finished, actions, rounds, seconds, .. } = self;
        let endings: Vec<String> =
            self.endings.iter().map(|(how, count)| format!("{how} {count}")).collect();
        let unused = if self.unused.is_empty() { "none".into() } else { self.unused.join(", ") };
        let waits = self.waits.as_ref().map(|Waits { waits, battles, cards_played }| {
            let each = *waits as f64 / (*rounds).max(1) as f64;
            format!("Waits: {waits} ({each:.1} a round), with {battles} battles and {cards_played} cards played\n")
        });
        format!(
            "{finished} of {games} games finished: {actions} actions and {rounds} rounds in {seconds:.1} s\n\
             {}Endings: {}\nUnused cards and abilities: {unused}",
            waits.unwrap_or_default(),
            endings.join(", ")
        )
    }
}
