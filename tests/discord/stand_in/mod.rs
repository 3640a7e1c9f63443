//! A Discord on loopback. The bot connects to it as to the real one, and a test plays the people:
//! it acts (`player`, `forgery`), reads what they would read, breaks things (`faults`, `outages`,
//! `servers`), and asks what the bot did (`record`) and what of that Discord forbids.

mod channels;
mod commands;
mod components;
mod compose;
mod faults;
mod forgery;
mod gateway;
mod interactions;
mod invocation;
mod limits;
mod mentions;
mod message;
mod openapi;
mod outages;
mod payload;
mod player;
mod rate_limits;
mod record;
mod refusal;
mod rest;
mod servers;
mod wire;
mod world;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use serde_json::Value;
use serenity::all::{ApplicationId, ChannelId, GuildId, MessageId, UserId};
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout_at};

pub use channels::Thread;
pub use faults::{Fault, Scope};
pub use interactions::Suggestion;
pub use message::{Attachment, Button, Menu, MenuOption, Message};
pub use openapi::validates_against_spec;
pub use rate_limits::Exceeded;
pub use record::Request;
pub use servers::PIN_MESSAGES;

use channels::Channel;
use compose::Origin;
use world::Shared;

/// The only bot token that is accepted.
pub const TOKEN: &str = "stand-in-token";
/// The server that is there from the start.
pub const GUILD: GuildId = GuildId::new(1_400_000_000_000_000_001);
const APPLICATION: ApplicationId = ApplicationId::new(1_400_000_000_000_000_002);
pub const BOT: UserId = UserId::new(APPLICATION.get());
const PATIENCE: Duration = Duration::from_secs(30);

/// A member of a server. Each action sends the locale and permission of the copy it is given.
#[derive(Clone, Debug)]
pub struct User {
    pub id: UserId,
    pub name: String,
    pub locale: String,
    pub manage_server: bool,
}

/// A running stand-in. It outlives any number of bot processes.
pub struct StandIn {
    shared: Arc<Shared>,
    address: SocketAddr,
    server: JoinHandle<()>,
}

impl StandIn {
    pub async fn start() -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.expect("a free port");
        let address = listener.local_addr().expect("a bound address");
        let shared = Arc::new(Shared::new(format!("ws://{address}")));
        let routes = Router::new()
            .route("/", get(gateway::connect))
            .fallback(rest::serve)
            .layer(DefaultBodyLimit::disable())
            .with_state(Arc::clone(&shared));
        // Nagle's algorithm would hold back each small frame for some 40 ms.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let server = tokio::spawn(async { axum::serve(listener, routes).await.expect("a server") });
        Self { shared, address, server }
    }

    /// A stand-in for heavy loads. It keeps neither the bytes of files nor events for a Resume,
    /// and validates nothing against the OpenAPI spec.
    pub async fn start_lean() -> Self {
        let stand_in = Self::start().await;
        stand_in.shared.change(|world| (world.is_lean, world.gateway.is_forgetful) = (true, true));
        stand_in
    }

    /// What replaces `https://discord.com`. It has no path: serenity adds `/api/v10`.
    pub fn api_url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Waits until a bot is on the gateway and commands are registered. Commands outlive the bot,
    /// so await [`Self::disconnected`] between stopping one bot and starting the next.
    pub async fn ready(&self) {
        self.until("the bot to identify and register its commands", || {
            let world = self.shared.read();
            (world.gateway.is_connected() && !world.commands.all().is_empty()).then_some(())
        })
        .await;
    }

    pub async fn disconnected(&self) {
        self.until("the bot to leave the gateway", || {
            (!self.shared.read().gateway.is_connected()).then_some(())
        })
        .await;
    }

    /// Waits until `probe` finds something, trying again after every change.
    pub async fn until<T>(&self, what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            // Subscribed before probing, so that a change in between is not missed.
            let changed = self.shared.changed();
            if let Some(found) = probe() {
                return found;
            }
            if timeout_at(deadline, changed).await.is_err() {
                self.give_up(what);
            }
        }
    }

    fn give_up(&self, what: &str) -> ! {
        panic!("waited {PATIENCE:?} for {what}; violations: {:#?}", self.violations());
    }

    /// The user of that name, who joins [`GUILD`].
    pub fn user(&self, name: &str) -> User {
        self.user_in(GUILD, name)
    }

    pub fn close_dms(&self, user: &User) {
        self.shared.change(|world| world.closed_dms.insert(user.id));
    }

    pub fn open_dms(&self, user: &User) {
        self.shared.change(|world| world.closed_dms.remove(&user.id));
    }

    /// A new text channel in [`GUILD`].
    pub fn channel(&self) -> ChannelId {
        self.channel_in(GUILD)
    }

    pub fn dm_channel(&self, user: &User) -> ChannelId {
        self.shared.change(|world| world.dm_channel(user.id))
    }

    pub fn set_guild_locale(&self, locale: &str) {
        self.shared.change(|world| world.guild_locale = locale.to_owned());
    }

    /// All threads, oldest first.
    pub fn threads(&self) -> Vec<Thread> {
        self.shared.read().channels.values().filter_map(Channel::thread).cloned().collect()
    }

    /// What everyone in the channel can read, oldest first.
    pub fn messages(&self, channel: ChannelId) -> Vec<Message> {
        self.shared.read().public_messages(channel).cloned().collect()
    }

    /// Makes up a message that the bot posted before the stand-in started.
    pub fn plant(&self, channel: ChannelId) -> MessageId {
        self.shared.change(|world| world.plant(channel, Origin::Channel))
    }

    /// A message as it is now, unless it has been deleted.
    pub fn message(&self, id: MessageId) -> Option<Message> {
        self.shared.read().messages.get(&id).filter(|it| it.is_written()).cloned()
    }

    /// The last of [`Self::messages`].
    pub fn last_message(&self, channel: ChannelId) -> Option<Message> {
        self.shared.read().public_messages(channel).next_back().cloned()
    }

    /// The lasting messages between the bot and a user, oldest first.
    pub fn dms(&self, user: &User) -> Vec<Message> {
        let channel = self.shared.read().users[&user.id].dm;
        channel.map(|channel| self.messages(channel)).unwrap_or_default()
    }

    /// Every message anywhere, ephemeral ones included, oldest first.
    pub fn all_messages(&self) -> Vec<Message> {
        self.shared.read().written_messages().cloned().collect()
    }

    /// The global commands, in Discord's JSON.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.read().commands.all().to_vec()
    }

    /// Everything the bot did that a correct bot never does.
    pub fn violations(&self) -> Vec<String> {
        self.shared.read().violations.clone()
    }
}

impl Drop for StandIn {
    fn drop(&mut self) {
        self.server.abort();
    }
}
