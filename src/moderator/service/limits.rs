//! The limits that keep one server or user from crowding out the others.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use super::{Moderator, guarded};
use crate::moderator::{Caller, words};
use crate::say;
use crate::store::{ServerId, UserId};
use crate::text::Lang;

/// A user's rate is averaged over this time, so a quick run of taps is never refused.
const AVERAGED_OVER: Duration = Duration::from_secs(10);

/// For each user who has just been busy, when their requests so far are paid off.
#[derive(Default)]
pub struct Throttle(Mutex<HashMap<UserId, Instant>>);

impl Throttle {
    fn admits(&self, user: UserId, per_second: u32) -> bool {
        let (now, mut busy) =
            (Instant::now(), self.0.lock().unwrap_or_else(PoisonError::into_inner));
        busy.retain(|_, until| *until > now);
        let until = busy.entry(user).or_insert(now);
        let later = *until + Duration::from_secs(1) / per_second.max(1);
        let is_admitted = later <= now + AVERAGED_OVER;
        if is_admitted {
            *until = later;
        }
        is_admitted
    }
}

impl Moderator {
    /// Counts a command or click. The error is the refusal.
    pub fn admit(&self, caller: &Caller) -> Result<(), String> {
        match self.throttle.admits(caller.user, self.settings.limits.actions_per_second) {
            true => Ok(()),
            false => Err(say!(words(caller.lang), "too-fast")),
        }
    }

    /// Whether the server may have one more game. The error is the refusal.
    pub async fn has_room(&self, server: Option<ServerId>, lang: Lang) -> Result<(), String> {
        let (Some(server), most) = (server, self.settings.limits.games_per_server) else {
            return Ok(());
        };
        match guarded(async { Ok(self.store.live_games_in(server).await?) }).await {
            Some(games) if games < most => Ok(()),
            Some(_) => Err(say!(words(lang), "too-many-games", most = most)),
            None => Err(say!(words(lang), "fault")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_user_gets_a_burst_and_then_the_rate_and_holds_up_nobody_else() {
        let throttle = Throttle::default();
        let admitted = |user| (0..1000).filter(|_| throttle.admits(UserId(user), 20)).count();
        assert_eq!([admitted(1), admitted(1), admitted(2)], [200, 0, 200]);
        tokio::time::sleep(Duration::from_secs(1)).await;
        assert_eq!(admitted(1), 20);
        tokio::time::sleep(AVERAGED_OVER).await;
        assert_eq!(admitted(3), 200);
        assert_eq!(throttle.0.lock().unwrap().len(), 1, "idle users are forgotten");
    }
}
