//! The bell by which the moderator calls for delivery.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use tokio::sync::Notify;

use crate::store::ChannelId;

#[derive(Default)]
pub struct Mail {
    bell: Notify,
    again: Mutex<HashSet<ChannelId>>,
}

impl Mail {
    /// There are new letters in the outbox.
    pub fn ring(&self) {
        self.bell.notify_one();
    }

    /// A channel that took no messages may have been repaired.
    pub fn try_again(&self, channel: ChannelId) {
        self.again.lock().unwrap_or_else(PoisonError::into_inner).insert(channel);
        self.ring();
    }

    /// Waits for the bell, and returns the channels to try again.
    pub async fn rung(&self) -> HashSet<ChannelId> {
        self.bell.notified().await;
        std::mem::take(&mut self.again.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
