//! Text channels, DMs and threads, and the bot's ordinary messages in them.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{ChannelId, GuildId, MessageId, Permissions, UserId};
use tokio::time::Instant;

use super::compose::Origin;
use super::limits::length;
use super::openapi::Schema;
use super::payload::{Payload, text, unquoted};
use super::refusal::{Checked, Refusal, require};
use super::world::World;
use super::{PIN_MESSAGES, wire};

/// Discord promises only "a few minutes".
const NONCE_WINDOW: Duration = Duration::from_secs(2 * 60);
const PUBLIC_THREAD: u64 = 11;

pub enum Channel {
    Text(Text),
    Dm(UserId),
    Thread(Thread),
}

pub struct Text {
    pub server: GuildId,
    /// What an overwrite takes from the bot.
    pub denied: Permissions,
}

#[derive(Clone, Debug)]
pub struct Thread {
    pub id: ChannelId,
    pub parent: ChannelId,
    pub name: String,
    pub private: bool,
    pub archived: bool,
    pub locked: bool,
    /// The users whom the bot has added.
    pub members: Vec<UserId>,
}

impl Channel {
    pub fn thread(&self) -> Option<&Thread> {
        if let Self::Thread(thread) = self { Some(thread) } else { None }
    }

    pub fn is_dm(&self) -> bool {
        matches!(self, Self::Dm(_))
    }

    pub fn admits(&self, user: UserId) -> bool {
        match self {
            Self::Text(_) => true,
            Self::Dm(with) => *with == user,
            Self::Thread(thread) => !thread.private || thread.members.contains(&user),
        }
    }
}

impl World {
    pub fn add_channel(&mut self, channel: Channel) -> ChannelId {
        let id = self.new_id();
        self.channels.insert(id, channel);
        id
    }

    pub fn add_thread(&mut self, parent: ChannelId, name: String, private: bool) -> ChannelId {
        let (id, members) = (self.new_id(), Vec::new());
        let thread = Thread { id, parent, name, private, archived: false, locked: false, members };
        self.channels.insert(id, Channel::Thread(thread));
        id
    }

    pub fn thread_mut(&mut self, id: ChannelId) -> Option<&mut Thread> {
        if let Channel::Thread(thread) = self.channels.get_mut(&id)? { Some(thread) } else { None }
    }

    pub fn dm_channel(&mut self, user: UserId) -> ChannelId {
        let dm = self.users[&user].dm.unwrap_or_else(|| self.add_channel(Channel::Dm(user)));
        self.users.entry(user).and_modify(|person| person.dm = Some(dm));
        dm
    }

    /// Succeeds even if the user's DMs are closed: only sending shows that.
    pub fn open_dm(&mut self, body: &Value) -> Checked<Value> {
        self.validate(Schema::OpenDm, body)?;
        let user = unquoted(&body["recipient_id"]).parse().ok();
        let user = user.filter(|user| self.users.contains_key(user)).ok_or(Refusal::UnknownUser)?;
        let channel = self.dm_channel(user);
        Ok(wire::channel(self, channel))
    }

    pub fn post(&mut self, channel: ChannelId, payload: &Payload) -> Checked<Value> {
        let body = &payload.json;
        let sending = match self.locate(channel)? {
            Channel::Thread(_) => Permissions::SEND_MESSAGES_IN_THREADS,
            Channel::Text(_) | Channel::Dm(_) => Permissions::SEND_MESSAGES,
        };
        let nonce = (!body["nonce"].is_null()).then(|| unquoted(&body["nonce"]));
        length("the nonce", nonce.as_deref().unwrap_or_default(), 0..=25)?;
        let message = self.compose(channel, Origin::Channel, body, &payload.uploads)?;
        self.validate(Schema::Post, body)?;
        match self.reach(channel, sending | attaching(payload))? {
            Channel::Dm(user) if !self.shares_a_server(*user) => {
                return Err(Refusal::NoServerInCommon);
            }
            Channel::Dm(user) if self.closed_dms.contains(user) => return Err(Refusal::DmsClosed),
            Channel::Thread(thread) if thread.locked => return Err(Refusal::ThreadLocked),
            _ => {}
        }
        if let Some(thread) = self.thread_mut(channel) {
            thread.archived = false;
        }
        if let Some(nonce) = nonce {
            if let Some((sent, earlier)) = self.nonces.get(&nonce)
                && body["enforce_nonce"] == true
                && sent.elapsed() < NONCE_WINDOW
            {
                return Ok(wire::message(&self.messages[earlier]));
            }
            self.nonces.insert(nonce, (Instant::now(), message.id));
        }
        Ok(self.publish(message))
    }

    pub fn edit_post(
        &mut self,
        channel: ChannelId,
        id: MessageId,
        payload: &Payload,
    ) -> Checked<Value> {
        self.reach_post(channel, id, attaching(payload))?;
        let message = self.revise(id, &payload.json, &payload.uploads)?;
        self.validate(Schema::EditPost, &payload.json)?;
        Ok(self.publish(message))
    }

    pub fn pin(&mut self, channel: ChannelId, id: MessageId) -> Checked<()> {
        self.reach_post(channel, id, PIN_MESSAGES)?;
        self.messages.entry(id).and_modify(|message| message.pinned = true);
        Ok(())
    }

    /// Checks that the bot can change a message through its channel.
    fn reach_post(&self, channel: ChannelId, id: MessageId, needed: Permissions) -> Checked {
        let thread = self.reach(channel, needed)?.thread();
        // An ephemeral message can be reached only through an interaction.
        match self.messages.get(&id).filter(|it| it.channel == channel && !it.ephemeral) {
            None => Err(Refusal::UnknownMessage),
            Some(message) if message.deleted => Err(Refusal::DeletedMessage),
            Some(_) if thread.is_some_and(|it| it.archived) => Err(Refusal::ThreadArchived),
            Some(_) => Ok(()),
        }
    }

    pub fn create_thread(&mut self, parent: ChannelId, body: &Value) -> Checked<Value> {
        let private = body["type"] != PUBLIC_THREAD;
        let needed = match private {
            true => Permissions::CREATE_PRIVATE_THREADS,
            false => Permissions::CREATE_PUBLIC_THREADS,
        };
        let Channel::Text(_) = self.reach(parent, needed)? else {
            return Err(Refusal::WrongChannelType);
        };
        let name = text(&body["name"]).to_owned();
        length("a thread's name", &name, 1..=100)?;
        let minutes = body["auto_archive_duration"].as_u64();
        require(
            matches!(minutes, None | Some(60 | 1440 | 4320 | 10_080)),
            "auto_archive_duration is not 60, 1440, 4320 or 10080",
        )?;
        self.validate(Schema::CreateThread, body)?;
        let id = self.add_thread(parent, name, private);
        Ok(wire::channel(self, id))
    }

    pub fn edit_thread(&mut self, id: ChannelId, body: &Value) -> Checked<Value> {
        self.reach(id, Permissions::SEND_MESSAGES_IN_THREADS)?;
        self.validate(Schema::EditThread, body)?;
        match self.thread_mut(id).filter(|_| *body == json!({ "archived": false })) {
            None => return Err(Refusal::NotModelled("edits of channels but unarchiving")),
            Some(thread) if thread.locked => return Err(Refusal::ThreadLocked),
            Some(thread) => thread.archived = false,
        }
        Ok(wire::channel(self, id))
    }

    pub fn add_thread_member(&mut self, thread: ChannelId, user: UserId) -> Checked {
        self.users.get(&user).ok_or(Refusal::UnknownUser)?;
        self.reach(thread, Permissions::SEND_MESSAGES_IN_THREADS)?;
        let thread = self.thread_mut(thread).ok_or(Refusal::WrongChannelType)?;
        if thread.archived {
            return Err(Refusal::ThreadArchived);
        }
        if !thread.members.contains(&user) {
            thread.members.push(user);
        }
        Ok(())
    }
}

fn attaching(payload: &Payload) -> Permissions {
    if payload.uploads.is_empty() { Permissions::empty() } else { Permissions::ATTACH_FILES }
}
