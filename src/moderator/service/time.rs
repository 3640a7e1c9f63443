//! The bot's own clock, which stands still while the bot is down or cut off from Discord, and
//! the games that are due on it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use super::{Moderator, guarded};
use crate::moderator::Fault;
use crate::moderator::clock::MINUTE;
use crate::store::{GameId, Store, StoreError, Time};

/// The bot notes this often that it is alive. A gap of more than two beats is downtime.
const BEAT: u64 = MINUTE / 2;
pub const AFTER_A_FAULT: u64 = 10 * MINUTE;

/// Reminders for more games than this in a second would fill the outbox faster than it drains.
const GAMES_A_SECOND: u32 = 20;

#[derive(Default)]
pub struct Clock {
    /// When the bot was last known to be running and online, in seconds since 1970.
    alive_at: AtomicU64,
    /// How long it has been down in all. Its own clock is that far behind the wall clock.
    downtime: AtomicU64,
    is_online: AtomicBool,
}

impl Clock {
    fn beat(&self, wall_clock: Time) {
        let gap = wall_clock.0.saturating_sub(self.alive_at.swap(wall_clock.0, Relaxed));
        if gap > 2 * BEAT {
            self.downtime.fetch_add(gap, Relaxed);
        }
    }
}

/// For use outside the bot, which may be down: the time on its own clock, and its downtime.
pub async fn own_time(store: &Store) -> Result<(Time, u64), StoreError> {
    let wall_clock = Time::now();
    let (alive_at, downtime) = store.clock().await?.unwrap_or((wall_clock, 0));
    let clock =
        Clock { alive_at: alive_at.0.into(), downtime: downtime.into(), ..Clock::default() };
    clock.beat(wall_clock);
    let downtime = clock.downtime.into_inner();
    Ok((Time(wall_clock.0.saturating_sub(downtime)), downtime))
}

impl Moderator {
    pub fn now(&self) -> Time {
        Time(Time::now().0.saturating_sub(self.downtime()))
    }

    pub(super) fn downtime(&self) -> u64 {
        self.clock.downtime.load(Relaxed)
    }

    /// Whether players can reach the bot.
    pub fn is_online(&self) -> bool {
        self.clock.is_online.load(Relaxed)
    }

    pub fn set_online(&self, is_online: bool, wall_clock: Time) {
        if is_online {
            self.clock.beat(wall_clock);
        }
        self.clock.is_online.store(is_online, Relaxed);
    }

    /// Takes the time since the bot was last alive off its clock.
    pub async fn start_clock(&mut self, wall_clock: Time) -> Result<(), StoreError> {
        let (alive_at, downtime) = self.store.clock().await?.unwrap_or((wall_clock, 0));
        (self.clock.alive_at, self.clock.downtime) = (alive_at.0.into(), downtime.into());
        self.clock.beat(wall_clock);
        self.store.set_clock(wall_clock, self.downtime()).await
    }

    /// Serves the games that are due. Returns whether there were any.
    pub async fn wake(&self, now: Time) -> bool {
        let due = guarded(async { Ok(self.store.games_due(now, GAMES_A_SECOND).await?) }).await;
        let mut served = false;
        for game in due.unwrap_or_default() {
            if guarded(self.wake_game(game, now)).await.is_some() {
                served = true;
            } else {
                guarded(async { Ok(self.store.wake_later(game, now.after(AFTER_A_FAULT)).await?) })
                    .await;
            }
        }
        served
    }

    async fn wake_game(&self, game: GameId, now: Time) -> Result<(), Fault> {
        let _alone = self.lock(game).lock_owned().await;
        let Some((record, mut loaded)) = self.load(game).await? else { return Ok(()) };
        loaded.sitting.now = now;
        for user in loaded.sitting.desk.players.iter().filter_map(|player| player.user) {
            loaded.sitting.availability.insert(user, self.availability(user).await?);
        }
        loaded.wake()?;
        self.save(&record, loaded).await
    }

    /// Runs for ever. While the database takes no writes nobody can play, so that is downtime too.
    pub async fn keep_time(&self) {
        let mut stored = (Time(0), 0);
        loop {
            if self.is_online() {
                let now = Time::now();
                self.clock.beat(now);
                if now.0.abs_diff(stored.0.0) >= BEAT || self.downtime() != stored.1 {
                    stored = (now, self.downtime());
                    let write = || async { Ok(self.store.set_clock(now, stored.1).await?) };
                    while guarded(write()).await.is_none() {
                        tokio::time::sleep(Duration::from_secs(BEAT / 3)).await;
                    }
                    self.clock.beat(Time::now());
                }
                self.wake(self.now()).await;
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}
