//! Everything that the stand-in remembers, and the lock through which the bot and a test share it.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Deref;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;
use serenity::all::{ChannelId, GuildId, InteractionId, MessageId, UserId};
use tokio::sync::Notify;
use tokio::sync::futures::Notified;
use tokio::time::Instant;

use super::channels::Channel;
use super::commands::Commands;
use super::faults::Faults;
use super::gateway::Gateway;
use super::interactions::Interaction;
use super::rate_limits::RateLimits;
use super::servers::Server;
use super::{GUILD, Message, Request};

/// Ids are as long as real ones, so they take as much of a `custom_id` and overflow an `f64`.
const FIRST_ID: u64 = 1_400_000_000_000_001_000;

pub struct Person {
    pub name: String,
    pub servers: BTreeSet<GuildId>,
    pub dm: Option<ChannelId>,
}

#[derive(Default)]
pub struct World {
    ids_issued: u64,
    pub is_lean: bool,
    pub is_token_revoked: bool,
    pub interactions_endpoint_url: Option<String>,
    pub guild_locale: String,
    pub servers: BTreeMap<GuildId, Server>,
    pub users: BTreeMap<UserId, Person>,
    names: HashMap<String, UserId>,
    pub closed_dms: HashSet<UserId>,
    pub channels: BTreeMap<ChannelId, Channel>,
    pub deleted_channels: HashSet<ChannelId>,
    pub messages: BTreeMap<MessageId, Message>,
    /// The messages of each channel that are not ephemeral.
    timelines: HashMap<ChannelId, BTreeSet<MessageId>>,
    pub nonces: HashMap<String, (Instant, MessageId)>,
    pub interactions: HashMap<InteractionId, Interaction>,
    pub last_interaction: Option<(InteractionId, Value)>,
    pub commands: Commands,
    pub gateway: Gateway,
    pub faults: Faults,
    pub rate_limits: RateLimits,
    pub requests: Vec<Request>,
    pub violations: Vec<String>,
}

impl World {
    /// A fresh id, greater than all before it.
    pub fn new_id<Id: From<u64>>(&mut self) -> Id {
        self.ids_issued += 1;
        Id::from(FIRST_ID + self.ids_issued)
    }

    pub fn join(&mut self, server: GuildId, name: &str) -> UserId {
        let id = self.find_user(name).unwrap_or_else(|| self.new_id());
        self.names.insert(name.to_owned(), id);
        let newcomer = || Person { name: name.to_owned(), servers: BTreeSet::new(), dm: None };
        self.users.entry(id).or_insert_with(newcomer).servers.insert(server);
        id
    }

    pub fn find_user(&self, name_or_id: &str) -> Option<UserId> {
        let by_id = || name_or_id.parse().ok().filter(|id| self.users.contains_key(id));
        self.names.get(name_or_id).copied().or_else(by_id)
    }

    pub fn store(&mut self, message: Message) {
        if !message.ephemeral {
            self.timelines.entry(message.channel).or_default().insert(message.id);
        }
        self.messages.insert(message.id, message);
    }

    /// All messages but deleted ones and the placeholders of deferred replies.
    pub fn written_messages(&self) -> impl Iterator<Item = &Message> {
        self.messages.values().filter(|message| message.is_written())
    }

    pub fn public_messages(&self, channel: ChannelId) -> impl DoubleEndedIterator<Item = &Message> {
        let ids = self.timelines.get(&channel).into_iter().flatten();
        ids.map(|id| &self.messages[id]).filter(|message| message.is_written())
    }
}

pub struct Shared {
    pub gateway_url: String,
    world: Mutex<World>,
    changed: Notify,
}

impl Shared {
    pub fn new(gateway_url: String) -> Self {
        let servers = BTreeMap::from([(GUILD, Server { has_bot: true })]);
        let world = World { guild_locale: "en-US".to_owned(), servers, ..World::default() };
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
