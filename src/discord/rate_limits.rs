//! Staying within Discord's rate limits, and giving what room there is to the most urgent.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// Discord's second, and a little for requests that overtake each other on the way.
const WINDOW: Duration = Duration::from_millis(1060);

/// A channel's own limit lasts this long. For a longer one, a sender must lay down what it holds.
const LONGEST_HOLD: Duration = Duration::from_secs(6);
/// Upkeep gives way for no longer, as its channel's next announcement is queued behind it.
const MODESTY: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// What the channel waits to read.
    Public,
    Private,
    /// Upkeep that nobody waits for.
    Idle,
    /// The answer to an interaction, which Discord's global limit doesn't count.
    Reply,
}

impl Urgency {
    /// It waits while the window has this many requests. Discord allows 50.
    fn room(self, waited: Duration) -> usize {
        match self {
            Urgency::Public | Urgency::Reply => 50,
            Urgency::Private => 48,
            Urgency::Idle if waited < MODESTY => 46,
            Urgency::Idle => 49,
        }
    }
}

#[derive(Default)]
pub struct RateLimits {
    state: Mutex<State>,
    /// First come, first served among requests of one urgency.
    queues: [tokio::sync::Mutex<()>; 3],
}

#[derive(Default)]
struct State {
    /// When the requests of the last window were sent, oldest first.
    sent: VecDeque<Instant>,
    all_held_until: Option<Instant>,
    /// Only routes that are used up are noted, and only until they are free.
    held_until: HashMap<String, Instant>,
}

impl RateLimits {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until a request may be sent, and counts it. Only a reply waits out a long hold: any
    /// other request is told how long it lasts.
    pub async fn admit(&self, route: &str, urgency: Urgency) -> Result<(), Duration> {
        let asked = Instant::now();
        let wait = async |until: Instant| {
            let left = until.saturating_duration_since(Instant::now());
            if left > LONGEST_HOLD && urgency != Urgency::Reply {
                return Err(left);
            }
            sleep_until(until).await;
            Ok(())
        };
        let held_until = self.state().held_until.get(route).copied();
        if let Some(until) = held_until {
            wait(until).await?;
        }
        let Some(queue) = self.queues.get(urgency as usize) else { return Ok(()) };
        let _first_in_line = queue.lock().await;
        loop {
            let room = urgency.room(asked.elapsed());
            let Err(later) = self.state().take_place(room) else { return Ok(()) };
            let is_modest = urgency == Urgency::Idle && asked.elapsed() < MODESTY;
            wait(if is_modest { later.min(asked + MODESTY) } else { later }).await?;
        }
    }

    pub fn hold(&self, route: String, wait: Duration) {
        let (now, mut state) = (Instant::now(), self.state());
        state.held_until.retain(|_, until| *until > now);
        state.held_until.insert(route, now + wait);
    }

    pub fn hold_all(&self, wait: Duration) {
        let mut state = self.state();
        state.all_held_until = state.all_held_until.max(Some(Instant::now() + wait));
    }
}

impl State {
    /// If there is none, when to ask again.
    fn take_place(&mut self, room: usize) -> Result<(), Instant> {
        let now = Instant::now();
        while self.sent.pop_front_if(|sent| *sent + WINDOW <= now).is_some() {}
        let full_until = self.sent.iter().rev().nth(room - 1).map(|sent| *sent + WINDOW);
        match full_until.max(self.all_held_until).filter(|until| *until > now) {
            Some(until) => Err(until),
            None => {
                self.sent.push_back(now);
                Ok(())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    async fn waited(limits: &RateLimits, route: &str, urgency: Urgency) -> Duration {
        let asked = Instant::now();
        limits.admit(route, urgency).await.unwrap();
        asked.elapsed()
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_has_more_than_fifty_requests() {
        let limits = RateLimits::default();
        let kinds = [Urgency::Public, Urgency::Private, Urgency::Idle].into_iter().cycle();
        let mut times = join_all(kinds.take(500).map(|kind| waited(&limits, "a", kind))).await;
        times.sort();
        assert!(times.windows(51).all(|run| run[50] - run[0] > SECOND));
        assert!(times[499] < 12 * SECOND);
    }

    #[tokio::test(start_paused = true)]
    async fn an_announcement_and_the_edit_before_it_overtake_a_heap_of_reminders() {
        let limits = RateLimits::default();
        let heap = join_all((0..1000).map(|_| waited(&limits, "a", Urgency::Private)));
        let (_, waits) = tokio::join!(heap, async {
            // Just after the heap has filled a window.
            tokio::time::sleep(3 * WINDOW + SECOND / 100).await;
            (waited(&limits, "b", Urgency::Idle).await, waited(&limits, "b", Urgency::Public).await)
        });
        assert_eq!(waits, (MODESTY, Duration::ZERO));
    }

    #[tokio::test(start_paused = true)]
    async fn only_a_reply_sleeps_through_a_long_hold() {
        let limits = RateLimits::default();
        limits.hold("a".into(), 60 * SECOND);
        assert_eq!(limits.admit("a", Urgency::Public).await, Err(60 * SECOND));
        limits.hold_all(30 * SECOND);
        assert_eq!(limits.admit("b", Urgency::Private).await, Err(30 * SECOND));
        assert_eq!(waited(&limits, "a", Urgency::Reply).await, 60 * SECOND);
    }

    #[tokio::test(start_paused = true)]
    async fn a_route_holds_up_itself_and_a_global_limit_all_but_replies() {
        let limits = RateLimits::default();
        limits.hold("a".into(), 5 * SECOND);
        let (same, other) = tokio::join!(
            waited(&limits, "a", Urgency::Public),
            waited(&limits, "b", Urgency::Public)
        );
        assert_eq!((same, other), (5 * SECOND, Duration::ZERO));
        limits.hold_all(3 * SECOND);
        assert_eq!(waited(&limits, "c", Urgency::Reply).await, Duration::ZERO);
        assert_eq!(waited(&limits, "b", Urgency::Public).await, 3 * SECOND);
        limits.hold("d".into(), SECOND);
        assert_eq!(limits.state().held_until.len(), 1, "a route that is free again is forgotten");
    }
}
