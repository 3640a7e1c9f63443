//! Turns the body of a request into a new message, or into a revision of an old one.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};
use serenity::all::{ChannelId, MessageFlags, MessageId, UserId};

use super::payload::{Upload, list, optional_text, text, unquoted};
use super::refusal::{Checked, Refusal, require};
use super::world::World;
use super::{Attachment, Message, components, limits, mentions, wire};

const COMPONENTS_V2: MessageFlags = MessageFlags::from_bits_retain(1 << 15);

type Uploads = BTreeMap<String, Upload>;

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Channel,
    /// An answer to this user's interaction.
    ReplyTo(UserId),
}

impl World {
    /// An empty message with the flags of `body`, which no edit can change.
    pub fn blank(&mut self, channel: ChannelId, origin: Origin, body: &Value) -> Message {
        let viewer = match origin {
            Origin::ReplyTo(user) if flags(body).contains(MessageFlags::EPHEMERAL) => Some(user),
            _ => None,
        };
        Message {
            id: self.new_id(),
            channel,
            viewer,
            ephemeral: viewer.is_some(),
            pinned: false,
            silent: flags(body).contains(MessageFlags::SUPPRESS_NOTIFICATIONS),
            ..Message::default()
        }
    }

    /// Stores a message that the bot never sent. A reply is a private one.
    pub fn plant(&mut self, channel: ChannelId, origin: Origin) -> MessageId {
        let blank = self.blank(channel, origin, &json!({ "flags": MessageFlags::EPHEMERAL }));
        let id = blank.id;
        self.store(Message { content: "…".to_owned(), ..blank });
        id
    }

    /// A new message. Nobody sees it before [`Self::publish`].
    pub fn compose(
        &mut self,
        channel: ChannelId,
        origin: Origin,
        body: &Value,
        uploads: &Uploads,
    ) -> Checked<Message> {
        let mut message = self.blank(channel, origin, body);
        self.write(&mut message, body, uploads)?;
        message.pinged = mentions::pinged(self, &message, origin, &body["allowed_mentions"]);
        Ok(message)
    }

    /// An edited copy of a message. Nobody sees it before [`Self::publish`].
    pub fn revise(&mut self, id: MessageId, body: &Value, uploads: &Uploads) -> Checked<Message> {
        let mut message = self.messages[&id].clone();
        if message.deleted {
            return Err(Refusal::DeletedMessage);
        }
        self.write(&mut message, body, uploads)?;
        message.edits += usize::from(!message.loading);
        message.loading = false;
        Ok(message)
    }

    /// Stores a message and describes it to the bot.
    pub fn publish(&mut self, message: Message) -> Value {
        let description = wire::message(&message);
        self.store(message);
        description
    }

    /// Replaces the parts that `body` names and keeps the others.
    fn write(&mut self, message: &mut Message, body: &Value, uploads: &Uploads) -> Checked {
        if flags(body).contains(COMPONENTS_V2) {
            return Err(Refusal::NotModelled("components v2"));
        }
        if let Some(content) = body.get("content") {
            message.content = text(content).to_owned();
            message.shown = mentions::with_names(self, &message.content);
        }
        if let Some(embeds) = body.get("embeds") {
            message.embeds = list(embeds).to_vec();
        }
        if let Some(rows) = body.get("components") {
            message.rows = list(rows).to_vec();
            (message.buttons, message.menus) = components::read(&message.rows)?;
        }
        message.attachments = self.attach(&message.attachments, &body["attachments"], uploads)?;
        mentions::check(&body["allowed_mentions"])?;
        limits::check_message(message)?;
        // Discord ignores the flag and shows the message to all, which is worse than a refusal.
        if flags(body).contains(MessageFlags::EPHEMERAL) && !message.ephemeral {
            let complaint = format!("a public message cannot become ephemeral: {message}");
            self.violations.push(complaint);
        }
        Ok(())
    }

    /// With an `attachments` array a message has just the files that it names, old and new.
    fn attach(
        &mut self,
        old: &[Attachment],
        named: &Value,
        uploads: &Uploads,
    ) -> Checked<Vec<Attachment>> {
        let mut adopt = |upload: &Upload, entry: &Value| Attachment {
            id: self.new_id(),
            file_name: entry["filename"].as_str().unwrap_or(&upload.file_name).to_owned(),
            alt_text: optional_text(&entry["description"]),
            bytes: if self.is_lean { Arc::default() } else { Arc::from(&*upload.bytes) },
        };
        let Some(named) = named.as_array() else {
            let new = uploads.values().map(|upload| adopt(upload, &Value::Null));
            return Ok(old.iter().cloned().chain(new).collect());
        };
        for index in uploads.keys() {
            let is_named = named.iter().any(|entry| unquoted(&entry["id"]) == *index);
            require(is_named, format!("attachments does not name files[{index}]"))?;
        }
        let files = named.iter().map(|entry| {
            let id = unquoted(&entry["id"]);
            let new = uploads.get(&id).map(|upload| adopt(upload, entry));
            new.or_else(|| old.iter().find(|file| file.id.to_string() == id).cloned())
                .ok_or_else(|| Refusal::Invalid(format!("there is no attachment {id}")))
        });
        files.collect()
    }
}

fn flags(body: &Value) -> MessageFlags {
    MessageFlags::from_bits_retain(body["flags"].as_u64().unwrap_or(0))
}
