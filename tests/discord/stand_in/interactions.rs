//! The life of an interaction: its delivery, its one response, then edits and follow-ups.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{ChannelId, InteractionId, MessageId, UserId};
use tokio::time::Instant;

use super::commands::check_choices;
use super::compose::Origin;
use super::openapi::{self, Schema};
use super::payload::{MAX_FILE_SIZE, Payload, list, text, unquoted};
use super::refusal::{Checked, Refusal};
use super::world::World;
use super::{APPLICATION, GUILD, Message, User, wire};

const RESPONSE_WINDOW: Duration = Duration::from_secs(3);
const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60);
const TOKEN_PREFIX: &str = "interaction-";

const MESSAGE: u64 = 4;
const DEFERRED_MESSAGE: u64 = 5;
const DEFERRED_UPDATE: u64 = 6;
const UPDATE: u64 = 7;
const SUGGESTIONS: u64 = 8;
const MODAL: u64 = 9;

#[derive(Clone, Copy)]
pub enum Trigger {
    Command,
    Component(MessageId),
    Autocomplete,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub name: String,
    pub value: String,
}

pub struct Interaction {
    trigger: Trigger,
    user: UserId,
    channel: ChannelId,
    sent: Instant,
    acknowledged: bool,
    /// What `@original` stands for.
    original: Option<MessageId>,
    /// The first message that the bot wrote or changed in answer.
    pub reply: Option<Message>,
    pub suggestions: Option<Vec<Suggestion>>,
}

impl World {
    /// Sends the bot an interaction.
    pub fn interact(
        &mut self,
        user: &User,
        channel: ChannelId,
        trigger: Trigger,
        data: Value,
    ) -> InteractionId {
        let id: InteractionId = self.new_id();
        let kind = match trigger {
            Trigger::Command => 2,
            Trigger::Component(_) => 3,
            Trigger::Autocomplete => 4,
        };
        let mut event = json!({
            "id": id, "application_id": APPLICATION, "type": kind, "data": data, "version": 1,
            "token": format!("{TOKEN_PREFIX}{id}"), "locale": user.locale, "entitlements": [],
            "channel_id": channel, "channel": wire::channel(self, channel),
            "app_permissions": wire::common_permissions(), "attachment_size_limit": MAX_FILE_SIZE,
        });
        let is_dm = self.channels[&channel].is_dm();
        event["context"] = json!(u8::from(is_dm));
        if is_dm {
            event["user"] = wire::user(self, user.id);
        } else {
            event["guild_id"] = json!(GUILD);
            event["guild_locale"] = json!(self.guild_locale);
            event["member"] = wire::member(self, user);
        }
        if let Trigger::Component(source) = trigger {
            event["message"] = wire::message(&self.messages[&source]);
        }
        self.gateway.dispatch("INTERACTION_CREATE", event);
        let interaction = Interaction {
            trigger,
            user: user.id,
            channel,
            sent: Instant::now(),
            acknowledged: false,
            original: None,
            reply: None,
            suggestions: None,
        };
        self.interactions.insert(id, interaction);
        id
    }

    pub fn interaction(&mut self, id: InteractionId) -> &mut Interaction {
        self.interactions.get_mut(&id).expect("an interaction that was sent")
    }

    /// Takes the first response. After a refused one the bot may try again.
    pub fn respond(&mut self, id: InteractionId, token: &str, payload: &Payload) -> Checked {
        let interaction = self.interactions.get(&id).filter(|_| owner(token) == Some(id));
        let &Interaction { trigger, user, channel, sent, acknowledged, .. } =
            interaction.ok_or(Refusal::UnknownInteraction("a wrong id or token"))?;
        if acknowledged {
            return Err(Refusal::AlreadyAcknowledged);
        }
        if sent.elapsed() > RESPONSE_WINDOW {
            return Err(Refusal::UnknownInteraction("the first response took over 3 seconds"));
        }
        let (body, data, origin) = (&payload.json, &payload.json["data"], Origin::ReplyTo(user));
        let original = match (body["type"].as_u64().unwrap_or(0), trigger) {
            (MESSAGE, Trigger::Command | Trigger::Component(_)) => {
                let message = self.compose(channel, origin, data, &payload.uploads)?;
                openapi::check(Schema::Reply, body)?;
                let original = message.id;
                self.reply(id, message);
                Some(original)
            }
            (DEFERRED_MESSAGE, Trigger::Command | Trigger::Component(_)) => {
                openapi::check(Schema::Reply, body)?;
                let placeholder = Message { loading: true, ..self.blank(channel, origin, data) };
                let original = placeholder.id;
                self.publish(placeholder);
                Some(original)
            }
            (DEFERRED_UPDATE, Trigger::Component(source)) => {
                openapi::check(Schema::Update, body)?;
                Some(source)
            }
            (UPDATE, Trigger::Component(source)) => {
                let message = self.revise(source, data, &payload.uploads)?;
                openapi::check(Schema::Update, body)?;
                self.reply(id, message);
                Some(source)
            }
            (SUGGESTIONS, Trigger::Autocomplete) => {
                check_choices(list(&data["choices"]))?;
                openapi::check(Schema::Suggest, body)?;
                let suggestions = list(&data["choices"]).iter().map(suggestion).collect();
                self.interaction(id).suggestions = Some(suggestions);
                None
            }
            (MODAL, _) => return Err(Refusal::NotModelled("modals")),
            (kind, _) => {
                let why = format!("a response of type {kind} does not fit this interaction");
                return Err(Refusal::Invalid(why));
            }
        };
        let interaction = self.interaction(id);
        interaction.acknowledged = true;
        interaction.original = original;
        Ok(())
    }

    pub fn edit_original(&mut self, token: &str, payload: &Payload) -> Checked<Value> {
        let (id, original) = self.webhook(token)?;
        let message = self.revise(original, &payload.json, &payload.uploads)?;
        openapi::check(Schema::EditReply, &payload.json)?;
        Ok(self.reply(id, message))
    }

    pub fn follow_up(&mut self, token: &str, payload: &Payload) -> Checked<Value> {
        let (id, original) = self.webhook(token)?;
        let Interaction { user, channel, .. } = self.interactions[&id];
        // Deprecated, but Discord still lets a first follow-up fill in a deferred reply.
        let message = if self.messages[&original].loading {
            self.revise(original, &payload.json, &payload.uploads)?
        } else {
            self.compose(channel, Origin::ReplyTo(user), &payload.json, &payload.uploads)?
        };
        openapi::check(Schema::FollowUp, &payload.json)?;
        Ok(self.reply(id, message))
    }

    /// The interaction and the original message behind a token, which works only after a response.
    fn webhook(&self, token: &str) -> Checked<(InteractionId, MessageId)> {
        let found = owner(token).and_then(|id| self.interactions.get_key_value(&id));
        let (&id, interaction) = found.ok_or(Refusal::UnknownWebhook)?;
        if interaction.sent.elapsed() > TOKEN_LIFETIME {
            return Err(Refusal::ExpiredToken);
        }
        Ok((id, interaction.original.ok_or(Refusal::UnknownWebhook)?))
    }

    fn reply(&mut self, id: InteractionId, message: Message) -> Value {
        self.interaction(id).reply.get_or_insert_with(|| message.clone());
        self.publish(message)
    }
}

fn owner(token: &str) -> Option<InteractionId> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
}

fn suggestion(choice: &Value) -> Suggestion {
    Suggestion { name: text(&choice["name"]).to_owned(), value: unquoted(&choice["value"]) }
}
