//! One channel's or user's letters, in order: when each is tried, and what follows when it fails.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::{Mutex, Notify};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::Bot;
use super::patience::{Backoff, until_stored};
use super::posting::{Failure, Posting, Sent, Slots};
use crate::moderator::Letter;
use crate::store::{Queued, Store, Target, Trouble, UserId};

/// After this long without getting through, a game's clocks are held.
const OUTAGE: Duration = Duration::from_secs(300);
/// Discord bans an address that is refused 10,000 times in ten minutes.
const BETWEEN_PROBES: Duration = Duration::from_millis(400);
/// However often a channel's players ask for a try.
const BETWEEN_RINGS: Duration = Duration::from_secs(2);
/// When the bot is to stop, new letters are taken for this long.
const LAST_ORDERS: Duration = Duration::from_secs(4);

/// What all couriers share.
pub struct Depot {
    pub bot: Bot,
    slots: Slots,
    /// One for the probes that are due, and one for those that somebody has asked for.
    probing: [Mutex<()>; 2],
    closing: CancellationToken,
    closes_at: OnceLock<Instant>,
}

impl Depot {
    pub fn new(bot: Bot, closing: CancellationToken) -> Depot {
        let (slots, probing, closes_at) = Default::default();
        Depot { bot, slots, probing, closing, closes_at }
    }

    fn is_closed(&self) -> bool {
        let closes_at = || *self.closes_at.get_or_init(|| Instant::now() + LAST_ORDERS);
        self.closing.is_cancelled() && closes_at() <= Instant::now()
    }
}

pub struct Courier {
    depot: Arc<Depot>,
    target: Target,
    bell: Arc<Notify>,
    /// As the database has it.
    trouble: Option<Trouble>,
    failing_since: Option<Instant>,
    retries: Backoff,
    probes: Backoff,
}

/// What comes before the next try.
enum Next {
    AtOnce,
    Pause(Duration),
    /// Somebody must fix the channel first.
    Repair(Trouble),
    Done,
}

impl Courier {
    pub fn new(depot: Arc<Depot>, target: Target, bell: Arc<Notify>) -> Courier {
        Courier {
            depot,
            target,
            bell,
            trouble: None,
            failing_since: None,
            retries: Backoff::new(Duration::from_millis(250), Duration::from_secs(60)),
            probes: Backoff::new(Duration::from_secs(5), Duration::from_secs(3600)),
        }
    }

    fn store(&self) -> &Store {
        self.depot.bot.moderator.store()
    }

    pub async fn deliver_all(mut self, after: Duration) {
        if let Target::Channel(channel) = self.target {
            self.trouble = self.store().trouble(channel).await.unwrap_or_default();
        }
        let mut next = match self.trouble.filter(|trouble| trouble.needs_repair()) {
            Some(trouble) => Next::Repair(trouble),
            None if after.is_zero() => Next::AtOnce,
            None => Next::Pause(after),
        };
        while self.wait_for(next).await && !self.depot.is_closed() {
            // Boxed, so that a courier that only waits is small.
            next = Box::pin(self.deliver_next()).await.unwrap_or_else(|cause| {
                let pause = self.retries.next_pause();
                tracing::warn!(to = ?self.target, cause, ?pause, "a message will be tried again");
                Next::Pause(pause)
            });
        }
    }

    /// False if there is to be no further try.
    async fn wait_for(&mut self, next: Next) -> bool {
        let (pause, is_probe) = match next {
            Next::AtOnce => return true,
            Next::Done => return false,
            Next::Pause(pause) => (pause, false),
            Next::Repair(trouble) if trouble.is_final() => (Duration::MAX, true),
            Next::Repair(_) => (self.probes.next_pause(), true),
        };
        let earliest = Instant::now() + BETWEEN_RINGS;
        let due = async {
            let is_rung = tokio::select! {
                () = sleep(pause) => false,
                () = self.bell.notified() => true,
            };
            if is_probe {
                sleep_until(earliest).await;
                let _alone = self.depot.probing[usize::from(is_rung)].lock().await;
                sleep(BETWEEN_PROBES).await;
            }
        };
        tokio::select! {
            () = due => true,
            () = self.depot.closing.cancelled() => false,
        }
    }

    async fn deliver_next(&mut self) -> Result<Next, String> {
        let queued = self.store().next_letter(self.target).await;
        let Some(queued) = queued.map_err(|error| error.to_string())? else {
            // Letters that were held back have moved away with their game.
            if let Target::Channel(channel) = self.target
                && self.trouble.is_some_and(Trouble::holds_back_letters)
            {
                self.store().clear_trouble(channel).await.map_err(|error| error.to_string())?;
            }
            return Ok(Next::Done);
        };
        let letter: Option<Letter> = serde_json::from_str(&queued.letter).ok();
        let (bot, slots, target) = (&self.depot.bot, &self.depot.slots, self.target);
        let sent = match &letter {
            Some(letter) => Posting { bot, slots, target, queued: &queued, letter }.send().await,
            None => Err(Failure::Lasting("it can't be read".into())),
        };
        let mut instead = None;
        match (sent, target) {
            (Err(Failure::Limited), _) => return Ok(Next::AtOnce),
            (Err(Failure::Held(wait)), _) => {
                self.note_failure(&queued, wait).await?;
                return Ok(Next::Pause(wait));
            }
            (Err(Failure::Passing(cause)), _) => {
                self.note_failure(&queued, Duration::ZERO).await?;
                return Err(cause);
            }
            (Err(Failure::Lasting(cause)), _) => {
                tracing::error!(to = ?target, game = %queued.game, cause, "a message was dropped");
            }
            (Err(Failure::Barred(trouble)), Target::Channel(_)) => {
                self.note(&queued, Some(trouble)).await?;
                return Ok(Next::Repair(trouble));
            }
            (sent, Target::User(user)) => instead = self.bounce(user, sent.is_err(), letter).await,
            (Ok(Sent::Superseded), _) => {}
            (Ok(Sent::Words), _) if self.trouble == Some(Trouble::NoPictures) => {}
            (Ok(sent), _) => {
                let trouble = matches!(sent, Sent::WithoutPicture).then_some(Trouble::NoPictures);
                // The letter is sent, so this must not lead to another try.
                if let Err(cause) = self.note(&queued, trouble).await {
                    tracing::error!(cause, "a channel's state can't be noted");
                }
            }
        }
        until_stored(|| self.store().dispatched(&queued, instead.as_deref())).await;
        if let Some(age) = queued.age() {
            metrics::histogram!("mecatol_delivery_seconds").record(age);
        }
        self.failing_since = None;
        self.retries.reset();
        self.probes.reset();
        Ok(Next::AtOnce)
    }

    /// No try can work for another `wait`.
    async fn note_failure(&mut self, queued: &Queued, wait: Duration) -> Result<(), String> {
        match self.failing_since.get_or_insert_with(Instant::now).elapsed() + wait > OUTAGE {
            true => self.note(queued, Some(Trouble::Outage)).await,
            false => Ok(()),
        }
    }

    async fn note(&mut self, queued: &Queued, trouble: Option<Trouble>) -> Result<(), String> {
        let Target::Channel(channel) = self.target else { return Ok(()) };
        if trouble != self.trouble {
            let noted = self.depot.bot.moderator.set_trouble(queued.game, channel, trouble).await;
            noted.map_err(|fault| fault.to_string())?;
            self.trouble = trouble;
        }
        Ok(())
    }

    /// What the channel is to be told in the place of a DM.
    async fn bounce(
        &self,
        user: UserId,
        is_closed: bool,
        letter: Option<Letter>,
    ) -> Option<String> {
        let is_news = until_stored(|| self.store().set_dms_closed(user, is_closed)).await;
        let bounce = letter.and_then(|letter| letter.bounce);
        let bounce = bounce.filter(|bounce| is_closed && (is_news || bounce.always));
        bounce.and_then(|bounce| serde_json::to_string(&Letter::from(bounce.message)).ok())
    }
}
