//! Everything that the stand-in remembers, and the lock through which the bot and a test share it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Deref;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serenity::all::{ChannelId, InteractionId, MessageId, UserId};
use tokio::sync::Notify;
use tokio::sync::futures::Notified;
use tokio::time::Instant;

use super::Message;
use super::channels::Channel;
use super::commands::Commands;
use super::gateway::Gateway;
use super::interactions::Interaction;

/// Ids are as long as real ones, so they take as much of a `custom_id` and overflow an `f64`.
const FIRST_ID: u64 = 1_400_000_000_000_001_000;

#[derive(Default)]
pub struct World {
    ids_issued: u64,
    pub guild_locale: String,
    pub users: BTreeMap<UserId, String>,
    pub closed_dms: HashSet<UserId>,
    pub channels: BTreeMap<ChannelId, Channel>,
    pub messages: BTreeMap<MessageId, Message>,
    pub nonces: HashMap<String, (Instant, MessageId)>,
    pub interactions: HashMap<InteractionId, Interaction>,
    pub commands: Commands,
    pub gateway: Gateway,
    pub violations: Vec<String>,
    pub rest_requests: usize,
}

impl World {
    /// A fresh id, greater than all before it.
    pub fn new_id<Id: From<u64>>(&mut self) -> Id {
        self.ids_issued += 1;
        Id::from(FIRST_ID + self.ids_issued)
    }

    pub fn join(&mut self, name: &str) -> UserId {
        self.find_user(name).unwrap_or_else(|| {
            let id = self.new_id();
            self.users.insert(id, name.to_owned());
            id
        })
    }

    pub fn find_user(&self, name_or_id: &str) -> Option<UserId> {
        let mut users = self.users.iter();
        users.find(|(id, name)| *name == name_or_id || id.to_string() == name_or_id).map(|u| *u.0)
    }

    /// All messages but the placeholders of deferred replies.
    pub fn written_messages(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.values().filter(|message| !message.loading)
    }

    pub fn public_messages(&self, channel: ChannelId) -> impl DoubleEndedIterator<Item = &Message> {
        self.written_messages().filter(move |it| it.channel == channel && !it.ephemeral)
    }
}

pub struct Shared {
    pub gateway_url: String,
    world: Mutex<World>,
    changed: Notify,
}

impl Shared {
    pub fn new(gateway_url: String) -> Self {
        let world = World { guild_locale: "en-US".to_owned(), ..World::default() };
        Self { gateway_url, world: Mutex::new(world), changed: Notify::new() }
    }

    pub fn read(&self) -> impl Deref<Target = World> {
        self.lock()
    }

    /// Changes the world and wakes whoever waits on it.
    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.lock());
        self.changed.notify_waiters();
        result
    }

    pub fn changed(&self) -> Notified<'_> {
        self.changed.notified()
    }

    /// Ignores poisoning, so that a failing test shows its own panic alone.
    fn lock(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
