//! Pauses between tries.

use std::time::Duration;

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
