//! Sends a plan's interactions when they are due, and watches the bot meanwhile.

use std::time::Duration;

use anyhow::Result;
use futures::StreamExt;
use futures::stream::FuturesUnordered;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, sleep_until};

use crate::bot::Bot;
use crate::database::Database;
use crate::plan::{Plan, Visit};
use crate::script::{Kind, News};
use crate::stand_in::StandIn;
use crate::table::Table;

const SAMPLING: Duration = Duration::from_millis(100);
/// How long the outbox is given to empty.
const DRAINING: Duration = Duration::from_secs(600);

/// The run's time, in seconds from the start of the full load.
#[derive(Clone, Copy)]
pub struct Clock(Instant);

pub struct Answered {
    pub game: usize,
    pub kind: Kind,
    pub due: f64,
    pub sent: f64,
    pub answered: f64,
    pub has_picture: bool,
    /// What the channel is to hear of an action.
    pub news: Option<News>,
}

pub struct Sample {
    pub at: f64,
    pub letters: u64,
    pub megabytes: f64,
}

#[derive(Default)]
pub struct Driven {
    pub answered: Vec<Answered>,
    /// Each ended its visit.
    pub failures: Vec<String>,
}

impl Clock {
    /// One by which the plan's first step is due now.
    pub fn start(plan: &Plan) -> Clock {
        let first = plan.visits.first().map_or(0.0, |visit| visit.steps[0].0);
        Clock(Instant::now() + Duration::from_secs_f64((-first).max(0.0)))
    }

    pub fn read(self, at: Instant) -> f64 {
        if at < self.0 { -(self.0 - at).as_secs_f64() } else { (at - self.0).as_secs_f64() }
    }

    pub fn now(self) -> f64 {
        self.read(Instant::now())
    }

    async fn reach(self, second: f64) {
        let distance = Duration::from_secs_f64(second.abs());
        sleep_until(if second < 0.0 { self.0 - distance } else { self.0 + distance }).await;
    }
}

pub async fn drive(discord: &StandIn, tables: &[Table], plan: &Plan<'_>, clock: Clock) -> Driven {
    let (mut driven, mut under_way) = (Driven::default(), FuturesUnordered::new());
    let mut to_come = &plan.visits[..];
    while !to_come.is_empty() || !under_way.is_empty() {
        let next = to_come.first().map(|visit| visit.steps[0].0);
        tokio::select! {
            () = clock.reach(next.unwrap_or_default()), if next.is_some() => {
                under_way.push(pay(discord, &tables[to_come[0].game], &to_come[0], clock));
                to_come = &to_come[1..];
            }
            Some(Driven { answered, failures }) = under_way.next() => {
                driven.answered.extend(answered);
                driven.failures.extend(failures);
            }
        }
    }
    driven
}

/// A step has to wait for the reply before it, and that wait counts towards its own time.
async fn pay(discord: &StandIn, table: &Table, visit: &Visit<'_>, clock: Clock) -> Driven {
    let (mut driven, mut reply) = (Driven::default(), None);
    for (due, step @ (kind, _)) in &visit.steps {
        clock.reach(*due).await;
        let sent = clock.now();
        if let Err(failure) = table.send(discord, visit.seat, step, &mut reply).await {
            driven.failures.push(format!("game {}: {failure:#}", table.game));
            break;
        }
        driven.answered.push(Answered {
            game: visit.game,
            kind: *kind,
            due: *due,
            sent,
            answered: clock.now(),
            has_picture: reply.as_ref().is_some_and(|reply| !reply.attachments.is_empty()),
            news: visit.turn.map(|turn| turn.news).filter(|_| *kind == Kind::Action),
        });
    }
    driven
}

/// Takes samples until the second `end`.
pub async fn watch(
    bot: &Bot,
    database: &mut Database,
    clock: Clock,
    end: f64,
) -> Result<Vec<Sample>> {
    let (mut samples, mut ticks) = (Vec::new(), interval(SAMPLING));
    ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
    while clock.now() < end {
        ticks.tick().await;
        let (letters, megabytes) = (database.letters().await?, bot.resident_megabytes()?);
        samples.push(Sample { at: clock.now(), letters, megabytes });
    }
    Ok(samples)
}

/// Waits for the outbox to empty, and returns what is left in it.
pub async fn drain(database: &mut Database) -> Result<u64> {
    let deadline = Instant::now() + DRAINING;
    loop {
        let letters = database.letters().await?;
        if letters == 0 || Instant::now() > deadline {
            return Ok(letters);
        }
        sleep(SAMPLING).await;
    }
}
