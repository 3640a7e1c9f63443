//! The computer players' searches: one game at a time, on a thread that gives way to all others.

use std::time::Duration;

use super::time::AFTER_A_FAULT;
use super::{Moderator, guarded};
use crate::moderator::{Fault, step_back};
use crate::store::{GameId, Time};

impl Moderator {
    /// Serves the game that has been due to think for longest. Returns whether that worked.
    pub async fn think(&self, now: Time) -> bool {
        let due = guarded(async { Ok(self.store.next_to_think(now).await?) }).await;
        let Some(game) = due.flatten() else { return false };
        let served = guarded(self.think_for(game)).await.is_some();
        if !served {
            guarded(async { Ok(self.store.think_later(game, now.after(AFTER_A_FAULT)).await?) })
                .await;
        }
        served
    }

    /// The game isn't locked during the searches, so its players are answered as ever.
    async fn think_for(&self, game: GameId) -> Result<(), Fault> {
        let Some((_, copy)) = self.load(game).await? else { return Ok(()) };
        let (done, thoughts) = tokio::sync::oneshot::channel();
        let thread = std::thread::Builder::new().name("thinking".into()).spawn(move || {
            step_back(19);
            drop(done.send(copy.rehearse()));
        });
        thread.map_err(Fault::NoThread)?;
        let thoughts = thoughts.await.unwrap_or(Err(Fault::Panicked))?;

        let _alone = self.lock(game).lock_owned().await;
        let Some((record, mut loaded)) = self.load(game).await? else { return Ok(()) };
        loaded.think(thoughts)?;
        self.save(&record, loaded).await
    }

    /// Runs for ever.
    pub async fn keep_thinking(&self) {
        loop {
            if !(self.is_online() && self.think(self.now()).await) {
                tokio::time::sleep(Duration::from_millis(500)).await;
            }
        }
    }
}
