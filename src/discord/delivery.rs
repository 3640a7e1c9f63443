//! Draining the outbox: a courier for each channel and user that has letters, none waiting for
//! another.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::task::{Id, JoinSet};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::Bot;
use super::courier::{Courier, Depot};
use crate::store::{LetterId, Target, Time};

/// Another process, such as an import, can't ring for its letters.
const LOOK_ANYWAY: Duration = Duration::from_secs(3);
const TIDY_UP: Duration = Duration::from_secs(3600);

struct Round {
    /// Rung to have a channel that is in trouble tried at once.
    bell: Arc<Notify>,
    /// Letters came while the courier was out, so it may have missed them.
    has_more: bool,
}

struct Dispatcher {
    depot: Arc<Depot>,
    couriers: JoinSet<()>,
    targets: HashMap<Id, Target>,
    rounds: HashMap<Target, Round>,
    /// The latest letter whose target is known of.
    latest: LetterId,
}

/// Runs until `closing`, and then until the couriers have come to a stop.
pub async fn drain(bot: Bot, closing: CancellationToken) {
    let (couriers, targets, rounds, latest) = Default::default();
    let depot = Arc::new(Depot::new(bot.clone(), closing.clone()));
    let mut dispatcher = Dispatcher { depot, couriers, targets, rounds, latest };
    let (mut next_look, mut tidying) = (Instant::now(), tokio::time::interval(TIDY_UP));
    while !closing.is_cancelled() {
        tokio::select! {
            Some(ended) = dispatcher.couriers.join_next_with_id() => {
                dispatcher.on_return(ended);
                continue;
            }
            _ = tidying.tick() => {
                if let Err(error) = bot.moderator.store().drop_dead_letters(Time::now()).await {
                    tracing::error!(%error, "the outbox can't be tidied");
                }
            }
            again = bot.moderator.mail.rung() => {
                dispatcher.look().await;
                let rounds = again.iter().filter_map(|&it| dispatcher.rounds.get(&Target::Channel(it)));
                rounds.for_each(|round| round.bell.notify_one());
                continue;
            }
            () = sleep_until(next_look) => {}
            () = closing.cancelled() => {}
        }
        dispatcher.look().await;
        next_look = Instant::now() + LOOK_ANYWAY;
    }
    dispatcher.look().await;
    while let Some(ended) = dispatcher.couriers.join_next_with_id().await {
        dispatcher.on_return(ended);
    }
}

impl Dispatcher {
    async fn look(&mut self) {
        match self.depot.bot.moderator.store().targets_since(self.latest).await {
            Err(error) => tracing::error!(%error, "the outbox can't be read"),
            Ok(targets) => {
                for (target, latest) in targets {
                    self.latest = self.latest.max(latest);
                    match self.rounds.get_mut(&target) {
                        Some(round) => round.has_more = true,
                        None => self.send_out(target, Duration::ZERO),
                    }
                }
            }
        }
    }

    fn send_out(&mut self, target: Target, after: Duration) {
        let bell = Arc::<Notify>::default();
        let courier = Courier::new(self.depot.clone(), target, bell.clone());
        self.targets.insert(self.couriers.spawn(courier.deliver_all(after)).id(), target);
        self.rounds.insert(target, Round { bell, has_more: false });
    }

    fn on_return(&mut self, ended: Result<(Id, ()), tokio::task::JoinError>) {
        let task = ended.as_ref().map_or_else(|panicked| panicked.id(), |(task, ())| *task);
        let Some(target) = self.targets.remove(&task) else { return };
        let has_more = self.rounds.remove(&target).is_some_and(|round| round.has_more);
        match ended {
            Err(_) => self.send_out(target, LOOK_ANYWAY),
            Ok(_) if has_more => self.send_out(target, Duration::ZERO),
            Ok(_) => {}
        }
    }
}
