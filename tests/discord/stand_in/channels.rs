//! Text channels, DMs and threads, and the bot's ordinary messages in them.

use std::time::Duration;

use serde_json::Value;
use serenity::all::{ChannelId, MessageId, UserId};
use tokio::time::Instant;

use super::compose::Origin;
use super::limits::length;
use super::openapi::{self, Schema};
use super::payload::{Payload, text, unquoted};
use super::refusal::{Checked, Refusal, require};
use super::wire;
use super::world::World;

/// Discord promises only "a few minutes".
const NONCE_WINDOW: Duration = Duration::from_secs(2 * 60);
const PUBLIC_THREAD: u64 = 11;

pub enum Channel {
    Text,
    Dm(UserId),
    Thread(Thread),
}

#[derive(Clone, Debug)]
pub struct Thread {
    pub id: ChannelId,
    pub parent: ChannelId,
    pub name: String,
    pub private: bool,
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
            Self::Text => true,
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

    pub fn find_dm_channel(&self, user: UserId) -> Option<ChannelId> {
        let mut channels = self.channels.iter();
        channels.find(|(_, channel)| channel.is_dm() && channel.admits(user)).map(|(id, _)| *id)
    }

    pub fn dm_channel(&mut self, user: UserId) -> ChannelId {
        self.find_dm_channel(user).unwrap_or_else(|| self.add_channel(Channel::Dm(user)))
    }

    /// Succeeds even if the user's DMs are closed: only sending shows that.
    pub fn open_dm(&mut self, body: &Value) -> Checked<Value> {
        openapi::check(Schema::OpenDm, body)?;
        let user = unquoted(&body["recipient_id"]).parse().ok();
        let user = user.filter(|user| self.users.contains_key(user)).ok_or(Refusal::UnknownUser)?;
        let channel = self.dm_channel(user);
        Ok(wire::channel(self, channel))
    }

    pub fn post(&mut self, channel: ChannelId, payload: &Payload) -> Checked<Value> {
        let body = &payload.json;
        let recipient_refuses = match self.channels.get(&channel).ok_or(Refusal::UnknownChannel)? {
            Channel::Dm(user) => self.closed_dms.contains(user),
            Channel::Text | Channel::Thread(_) => false,
        };
        let nonce = (!body["nonce"].is_null()).then(|| unquoted(&body["nonce"]));
        length("the nonce", nonce.as_deref().unwrap_or_default(), 0..=25)?;
        let message = self.compose(channel, Origin::Channel, body, &payload.uploads)?;
        openapi::check(Schema::Post, body)?;
        if recipient_refuses {
            return Err(Refusal::DmsClosed);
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
        self.channels.get(&channel).ok_or(Refusal::UnknownChannel)?;
        // An ephemeral message can be reached only through an interaction.
        if !self.messages.get(&id).is_some_and(|it| it.channel == channel && !it.ephemeral) {
            return Err(Refusal::UnknownMessage);
        }
        let message = self.revise(id, &payload.json, &payload.uploads)?;
        openapi::check(Schema::EditPost, &payload.json)?;
        Ok(self.publish(message))
    }

    pub fn pin(&mut self, channel: ChannelId, id: MessageId) -> Checked<()> {
        let message =
            self.messages.get_mut(&id).filter(|it| it.channel == channel && !it.ephemeral);
        message.ok_or(Refusal::UnknownMessage)?.pinned = true;
        Ok(())
    }

    pub fn create_thread(&mut self, parent: ChannelId, body: &Value) -> Checked<Value> {
        let Channel::Text = self.channels.get(&parent).ok_or(Refusal::UnknownChannel)? else {
            return Err(Refusal::WrongChannelType);
        };
        let name = text(&body["name"]).to_owned();
        length("a thread's name", &name, 1..=100)?;
        let minutes = body["auto_archive_duration"].as_u64();
        require(
            matches!(minutes, None | Some(60 | 1440 | 4320 | 10_080)),
            "auto_archive_duration is not 60, 1440, 4320 or 10080",
        )?;
        openapi::check(Schema::CreateThread, body)?;
        let (id, private) = (self.new_id(), body["type"] != PUBLIC_THREAD);
        let thread = Thread { id, parent, name, private, members: Vec::new() };
        self.channels.insert(id, Channel::Thread(thread));
        Ok(wire::channel(self, id))
    }

    pub fn add_thread_member(&mut self, thread: ChannelId, user: UserId) -> Checked {
        self.users.get(&user).ok_or(Refusal::UnknownUser)?;
        let channel = self.channels.get_mut(&thread).ok_or(Refusal::UnknownChannel)?;
        let Channel::Thread(thread) = channel else { return Err(Refusal::WrongChannelType) };
        if !thread.members.contains(&user) {
            thread.members.push(user);
        }
        Ok(())
    }
}
