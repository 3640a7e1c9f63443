//! The bot's own clock, which stands still while the bot is down, and the games that are due on it.

use std::time::Duration;

use super::{Moderator, guarded};
use crate::moderator::Fault;
use crate::moderator::clock::MINUTE;
use crate::store::{GameId, StoreError, Time};

/// The bot notes this often that it is alive. A gap of more than two beats is downtime.
const BEAT: u64 = MINUTE / 2;
const AFTER_A_FAULT: u64 = 10 * MINUTE;

impl Moderator {
    pub fn now(&self) -> Time {
        Time(Time::now().0.saturating_sub(self.downtime))
    }

    /// Takes the time since the bot was last alive off its clock.
    pub async fn start_clock(&mut self, wall_clock: Time) -> Result<(), StoreError> {
        let (alive_at, downtime) = self.store.clock().await?.unwrap_or((wall_clock, 0));
        let gap = wall_clock.0.saturating_sub(alive_at.0);
        self.downtime = downtime + if gap > 2 * BEAT { gap } else { 0 };
        self.store.set_clock(wall_clock, self.downtime).await
    }

    /// Serves the games that are due. Returns whether there were any.
    pub async fn wake(&self, now: Time) -> bool {
        let due = guarded(async { Ok(self.store.games_due(now).await?) }).await;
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

    /// Runs for ever.
    pub async fn keep_time(&self) {
        for second in 0_u64.. {
            if second % BEAT == 0 {
                guarded(async { Ok(self.store.set_clock(Time::now(), self.downtime).await?) })
                    .await;
            }
            self.wake(self.now()).await;
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}
