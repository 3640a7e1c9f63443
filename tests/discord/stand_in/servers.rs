//! Servers, what the bot may do in their channels, and what their staff can do to the bot.

use serde_json::Value;
use serenity::all::{ChannelId, GuildId, MessageId, Permissions, UserId};

use super::channels::{Channel, Text, Thread};
use super::refusal::{Checked, Refusal};
use super::world::World;
use super::{BOT, StandIn, User, wire};

/// serenity has no name for this permission.
pub const PIN_MESSAGES: Permissions = Permissions::from_bits_retain(1 << 51);

pub struct Server {
    pub has_bot: bool,
}

impl World {
    /// The text channel whose permissions apply: a thread's parent, and none for a DM.
    pub fn text_channel(&self, channel: ChannelId) -> Option<&Text> {
        match &self.channels[&channel] {
            Channel::Text(text) => Some(text),
            Channel::Thread(thread) => self.text_channel(thread.parent),
            Channel::Dm(_) => None,
        }
    }

    pub fn bot_permissions(&self, channel: ChannelId) -> Permissions {
        let denied = self.text_channel(channel).map_or(Permissions::empty(), |text| text.denied);
        wire::bot_permissions().difference(denied)
    }

    /// A channel that exists, in a server that the bot is in.
    pub fn locate(&self, id: ChannelId) -> Checked<&Channel> {
        let channel = self.channels.get(&id).ok_or(Refusal::UnknownChannel)?;
        let parent = channel.thread().map_or(id, |thread| thread.parent);
        if self.deleted_channels.contains(&id) || self.deleted_channels.contains(&parent) {
            return Err(Refusal::DeletedChannel);
        }
        match self.text_channel(id) {
            Some(text) if !self.servers[&text.server].has_bot => Err(Refusal::MissingAccess),
            _ => Ok(channel),
        }
    }

    /// A channel that the bot can see, and in which it has the permissions `needed`.
    pub fn reach(&self, id: ChannelId, needed: Permissions) -> Checked<&Channel> {
        let channel = self.locate(id)?;
        match self.bot_permissions(id) {
            granted if !granted.view_channel() => Err(Refusal::MissingAccess),
            granted if !granted.contains(needed) => Err(Refusal::MissingPermissions),
            _ => Ok(channel),
        }
    }

    pub fn shares_a_server(&self, user: UserId) -> bool {
        self.users[&user].servers.iter().any(|server| self.servers[server].has_bot)
    }

    pub fn servers_with_bot(&self) -> impl Iterator<Item = GuildId> {
        self.servers.iter().filter(|(_, server)| server.has_bot).map(|(&id, _)| id)
    }

    pub fn enter(&self, server: GuildId) -> Checked<GuildId> {
        let has_bot = self.servers.get(&server).is_some_and(|it| it.has_bot);
        if has_bot { Ok(server) } else { Err(Refusal::UnknownServer) }
    }

    pub fn describe_member(&self, server: GuildId, user: UserId) -> Checked<Value> {
        self.enter(server)?;
        if user != BOT {
            return Err(Refusal::NotModelled("looking up members but the bot"));
        }
        Ok(wire::bot_member())
    }
}

impl StandIn {
    /// Another server, with the bot in it.
    pub fn server(&self) -> GuildId {
        self.shared.change(|world| {
            let id = world.new_id();
            world.servers.insert(id, Server { has_bot: true });
            id
        })
    }

    /// The user of that name, who joins the server. So does anyone who acts in one of its channels.
    pub fn user_in(&self, server: GuildId, name: &str) -> User {
        let id = self.shared.change(|world| world.join(server, name));
        User { id, name: name.to_owned(), locale: "en-US".to_owned(), manage_server: false }
    }

    /// A new text channel.
    pub fn channel_in(&self, server: GuildId) -> ChannelId {
        let text = Text { server, denied: Permissions::empty() };
        self.shared.change(|world| world.add_channel(Channel::Text(text)))
    }

    /// A new public thread, as a member would open it.
    pub fn thread(&self, parent: ChannelId) -> ChannelId {
        self.shared.change(|world| world.add_thread(parent, "A thread".to_owned(), false))
    }

    /// Its threads go with it. A test can still read what had been posted.
    pub fn delete_channel(&self, channel: ChannelId) {
        self.shared.change(|world| world.deleted_channels.insert(channel));
    }

    pub fn delete_message(&self, message: MessageId) {
        self.shared.change(|world| {
            world.messages.get_mut(&message).expect("a message of the bot").deleted = true;
        });
    }

    pub fn archive(&self, thread: ChannelId) {
        self.change_thread(thread, |thread| thread.archived = true);
    }

    /// Archives the thread too.
    pub fn lock(&self, thread: ChannelId) {
        self.change_thread(thread, |thread| (thread.archived, thread.locked) = (true, true));
    }

    /// Leaves the thread archived.
    pub fn unlock(&self, thread: ChannelId) {
        self.change_thread(thread, |thread| thread.locked = false);
    }

    /// Takes permissions from the bot in a text channel and its threads.
    pub fn deny(&self, channel: ChannelId, permissions: Permissions) {
        self.change_text(channel, |text| text.denied.insert(permissions));
    }

    /// Gives back what [`Self::deny`] took.
    pub fn allow(&self, channel: ChannelId, permissions: Permissions) {
        self.change_text(channel, |text| text.denied.remove(permissions));
    }

    pub fn remove_bot(&self, server: GuildId) {
        self.shared.change(|world| world.servers.insert(server, Server { has_bot: false }));
    }

    pub fn invite_bot(&self, server: GuildId) {
        self.shared.change(|world| world.servers.insert(server, Server { has_bot: true }));
    }

    /// Sets what the application reports. Interactions still come by the gateway.
    pub fn set_interactions_endpoint_url(&self, url: Option<&str>) {
        self.shared.change(|world| world.interactions_endpoint_url = url.map(str::to_owned));
    }

    fn change_thread(&self, id: ChannelId, change: impl FnOnce(&mut Thread)) {
        self.shared.change(|world| change(world.thread_mut(id).expect("a thread")));
    }

    fn change_text(&self, id: ChannelId, change: impl FnOnce(&mut Text)) {
        self.shared.change(|world| match world.channels.get_mut(&id) {
            Some(Channel::Text(text)) => change(text),
            _ => panic!("{id} is not a text channel; a thread has its parent's permissions"),
        });
    }
}
