//! The load run from start to end, and the targets that it is held to.

use std::path::Path;

use anyhow::Result;
use strum::VariantArray;
use tokio::time::Instant;

use crate::bot::{self, Bot};
use crate::database::Database;
use crate::driving::{self, Answered, Clock, Sample};
use crate::plan::{INTERACTIONS_AN_ACTION, Plan};
use crate::report::{Report, Target, percentile};
use crate::script::{Kind, Step};
use crate::stand_in::StandIn;
use crate::traffic::Traffic;
use crate::{Args, seeding};

const REPLY_MS: Target = Target::Under(100.0);
const ANNOUNCEMENT_MS: Target = Target::Under(1000.0);
const START_UP_MS: Target = Target::Under(2000.0);
const MEGABYTES: Target = Target::Under(150.0);
/// From the second quarter of the run to the last. The first fills the caches.
const GROWTH_PERCENT: Target = Target::AtMost(10.0);
/// What Discord lets through in five seconds.
const LETTERS: Target = Target::AtMost(250.0);
/// The share of the planned rates that has to be reached.
const KEPT_UP: f64 = 0.98;

pub async fn run(args: &Args, folder: &Path) -> Result<Report> {
    let scripts = seeding::record_pool(args.pool, folder).await?;
    let plan = Plan::new(args, &scripts)?;
    let discord = StandIn::start_lean().await;
    discord.enforce_rate_limits();
    let began = Instant::now();
    let seeded = seeding::seed(args, &plan, &discord, folder).await?;
    let (tables, mut report) = (&seeded.tables, Report::default());
    report.section("seeded");
    report.note("games", tables.len() as f64);
    report.note("with_history", seeded.with_history as f64);
    report.note("positions", scripts.iter().map(|it| it.turns.len()).sum::<usize>() as f64);
    report.note("gigabytes", seeded.bytes as f64 / 1e9);
    report.note("seconds", began.elapsed().as_secs_f64());

    let began = Instant::now();
    let bot = Bot::start(&discord, folder, "").await?;
    let status = (Kind::Status, Step::Typed("game status".into(), Vec::new()));
    tables[0].send(&discord, 0, &status, &mut None).await?;
    report.section("start_up");
    report.judge("to_first_reply_ms", 1000.0 * began.elapsed().as_secs_f64(), START_UP_MS);

    let mut database = Database::open(&bot::database(folder)).await?;
    let (actions_before, requests_before) = (database.actions().await?, discord.rest_requests());
    eprintln!("driving for {} s", args.seconds);
    let (cpu_before, began) = (bot.cpu_seconds()?, Instant::now());
    let (clock, seconds) = (Clock::start(&plan), f64::from(args.seconds));
    let (driven, samples) = tokio::join!(
        driving::drive(&discord, tables, &plan, clock),
        driving::watch(&bot, &mut database, clock, seconds)
    );
    let (samples, ended) = (samples?, clock.now());
    let (cpu, busy) = (bot.cpu_seconds()?, began.elapsed().as_secs_f64());
    let left = driving::drain(&mut database).await?;
    let drained = clock.now();
    let actions = database.actions().await? - actions_before;
    let traffic = Traffic::read(&discord, tables, requests_before);
    let announcements = traffic.announcements(&discord, tables, &driven.answered, clock);

    report_rates(args, &driven.answered, actions, ended, &mut report);
    report_replies(&driven.answered, &mut report);
    report.times("announcement", &announcements.all, Some(ANNOUNCEMENT_MS));
    let with_picture = &announcements.with_picture;
    let target = (!with_picture.is_empty()).then_some(ANNOUNCEMENT_MS);
    report.times("announcement_with_picture", with_picture, target);
    traffic.report(actions, &mut report);

    let letters: Vec<_> = samples.iter().map(|sample| sample.letters as f64).collect();
    report.section("outbox");
    report.judge("greatest", percentile(&letters, 1.0), LETTERS);
    report.note("when_the_load_ends", letters.last().copied().unwrap_or(f64::NAN));
    report.note("seconds_to_drain", drained - ended);
    report.judge("final", left as f64, Target::Exactly(0.0));
    report_memory(&samples, seconds, bot.peak_megabytes()?, &mut report);

    report.section("cpu_seconds");
    report.note("bot", cpu[0] - cpu_before[0]);
    report.note("benchmark", cpu[1] - cpu_before[1]);
    report.note("elapsed", busy);
    let exceeded = discord.rate_limits_exceeded();
    report.section("answers_of_429");
    report.note("global", exceeded.global as f64);
    report.note("channel", exceeded.channel as f64);
    report.section("problems");
    report.problems("failed_interactions", &driven.failures);
    report.judge("missing_announcements", announcements.missing as f64, Target::Exactly(0.0));
    report.problems("violations", &discord.violations());
    report.problems("logged_by_the_bot", &bot.complaints()?);
    Ok(report)
}

/// `actions` is the bot's own count, and `ended` the second by which all was answered.
fn report_rates(args: &Args, answered: &[Answered], actions: u64, ended: f64, report: &mut Report) {
    let interactions = answered.iter().filter(|it| it.due >= 0.0).count() as f64;
    let planned = |each: u32| Target::AtLeast(KEPT_UP * f64::from(args.actions * each));
    report.section("achieved");
    report.judge("interactions_a_second", interactions / ended, planned(INTERACTIONS_AN_ACTION));
    report.judge("actions_a_second", actions as f64 / ended, planned(1));
    let all = Target::Exactly(f64::from(args.actions * args.seconds));
    report.judge("actions_by_the_bots_count", actions as f64, all);
}

fn report_replies(answered: &[Answered], report: &mut Report) {
    let waits = |counts: &dyn Fn(&Answered) -> bool| -> Vec<f64> {
        answered.iter().filter(|it| counts(it)).map(|it| it.answered - it.due).collect()
    };
    report.times("reply", &waits(&|_| true), Some(REPLY_MS));
    for &kind in Kind::VARIANTS {
        report.times(&format!("reply_to_{}", kind.name()), &waits(&|it| it.kind == kind), None);
    }
    report.times("reply_that_shows_a_picture", &waits(&|it| it.has_picture), None);
    let lateness: Vec<_> = answered.iter().map(|it| it.sent - it.due).collect();
    report.times("sent_late_by", &lateness, None);
}

fn report_memory(samples: &[Sample], seconds: f64, peak: f64, report: &mut Report) {
    let levels = [0.0, 1.0, 2.0, 3.0].map(|quarter| {
        let within = samples.iter().filter(|it| (4.0 * it.at / seconds).floor() == quarter);
        percentile(&within.map(|it| it.megabytes).collect::<Vec<_>>(), 0.5)
    });
    report.section("resident_memory");
    report.judge("peak_mb", peak, MEGABYTES);
    for (quarter, level) in (1..).zip(levels) {
        report.note(&format!("quarter_{quarter}_mb"), level);
    }
    report.judge("growth_percent", 100.0 * (levels[3] / levels[1] - 1.0), GROWTH_PERCENT);
}
