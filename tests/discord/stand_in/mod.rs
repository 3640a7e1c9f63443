//! A Discord on loopback with one server. The bot connects to it as to the real one, and a test
//! plays the people: it acts (see `player`), reads what they would read, and asks what the bot
//! did that Discord forbids.

mod channels;
mod commands;
mod components;
mod compose;
mod gateway;
mod interactions;
mod invocation;
mod limits;
mod mentions;
mod message;
mod openapi;
mod payload;
mod player;
mod refusal;
mod rest;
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
use serenity::all::{ApplicationId, ChannelId, GuildId, UserId};
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout_at};

pub use channels::Thread;
pub use interactions::Suggestion;
pub use message::{Attachment, Button, Menu, MenuOption, Message};
pub use openapi::validates_against_spec;

use channels::Channel;
use world::Shared;

/// The only bot token that is accepted.
pub const TOKEN: &str = "stand-in-token";
/// The only server.
pub const GUILD: GuildId = GuildId::new(1_400_000_000_000_000_001);
const APPLICATION: ApplicationId = ApplicationId::new(1_400_000_000_000_000_002);
const BOT: UserId = UserId::new(APPLICATION.get());
const PATIENCE: Duration = Duration::from_secs(30);

/// A member of the server. Each action sends the locale and permission of the copy it is given.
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

    /// Tells the bot to reconnect and resume, as Discord does several times a day.
    pub fn request_reconnect(&self) {
        self.shared.change(|world| world.gateway.request_reconnect());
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
                panic!("waited {PATIENCE:?} for {what}; violations: {:#?}", self.violations());
            }
        }
    }

    /// The member of that name, who joins the server on first use.
    pub fn user(&self, name: &str) -> User {
        let id = self.shared.change(|world| world.join(name));
        User { id, name: name.to_owned(), locale: "en-US".to_owned(), manage_server: false }
    }

    pub fn close_dms(&self, user: &User) {
        self.shared.change(|world| world.closed_dms.insert(user.id));
    }

    pub fn open_dms(&self, user: &User) {
        self.shared.change(|world| world.closed_dms.remove(&user.id));
    }

    /// A new text channel.
    pub fn channel(&self) -> ChannelId {
        self.shared.change(|world| world.add_channel(Channel::Text))
    }

    pub fn dm_channel(&self, user: &User) -> ChannelId {
        self.shared.change(|world| world.dm_channel(user.id))
    }

    pub fn set_guild_locale(&self, locale: &str) {
        self.shared.change(|world| world.guild_locale = locale.to_owned());
    }

    /// The threads that the bot has created, oldest first.
    pub fn threads(&self) -> Vec<Thread> {
        self.shared.read().channels.values().filter_map(Channel::thread).cloned().collect()
    }

    /// What everyone in the channel can read, oldest first.
    pub fn messages(&self, channel: ChannelId) -> Vec<Message> {
        self.shared.read().public_messages(channel).cloned().collect()
    }

    /// The last of [`Self::messages`].
    pub fn last_message(&self, channel: ChannelId) -> Option<Message> {
        self.shared.read().public_messages(channel).next_back().cloned()
    }

    /// The lasting messages between the bot and a user, oldest first.
    pub fn dms(&self, user: &User) -> Vec<Message> {
        let channel = self.shared.read().find_dm_channel(user.id);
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

    /// How many REST requests have arrived, refused ones included.
    pub fn rest_requests(&self) -> usize {
        self.shared.read().rest_requests
    }
}

impl Drop for StandIn {
    fn drop(&mut self) {
        self.server.abort();
    }
}
