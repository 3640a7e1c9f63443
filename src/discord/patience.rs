//! Pauses between tries.

use std::time::Duration;

use crate::store::Stored;

/// Each pause is twice the last, up to a limit.
pub struct Backoff {
    first: Duration,
    longest: Duration,
    next: Duration,
}

impl Backoff {
    pub fn new(first: Duration, longest: Duration) -> Backoff {
        Backoff { first, longest, next: first }
    }

    /// Up to a fifth shorter, so that all who failed together don't come back together.
    pub fn next_pause(&mut self) -> Duration {
        let pause = self.next;
        self.next = self.longest.min(pause * 2);
        pause.mul_f64(rand::random_range(0.8..1.0))
    }

    pub fn reset(&mut self) {
        self.next = self.first;
    }
}

/// Notes something about a message that was sent. It keeps trying while the database takes no
/// writes, as sending the message again would in the end repeat it.
pub async fn until_stored<T, Write: Future<Output = Stored<T>>>(write: impl Fn() -> Write) -> T {
    let mut backoff = Backoff::new(Duration::from_millis(250), Duration::from_secs(60));
    loop {
        match write().await {
            Ok(result) => return result,
            Err(error) => tracing::error!(%error, "a message that was sent can't be noted as sent"),
        }
        tokio::time::sleep(backoff.next_pause()).await;
    }
}
