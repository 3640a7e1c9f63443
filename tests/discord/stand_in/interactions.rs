//! The life of an interaction: its delivery, its one response, then edits and follow-ups.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{ChannelId, InteractionId, MessageId, UserId};
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::commands::check_choices;
use super::compose::Origin;
use super::openapi::Schema;
use super::payload::{MAX_FILE_SIZE, Payload, list, text, unquoted};
use super::refusal::{Checked, Refusal};
use super::world::World;
use super::{APPLICATION, Message, User, wire};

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

/// What the user sees come of an interaction.
pub enum Answer {
    /// The first message that the bot wrote or changed.
    Message(Box<Message>),
    Suggestions(Vec<Suggestion>),
}

impl Answer {
    pub fn message(self) -> Message {
        let Self::Message(message) = self else { unreachable!("only autocomplete suggests") };
        *message
    }

    pub fn suggestions(self) -> Vec<Suggestion> {
        let Self::Suggestions(all) = self else { unreachable!("autocomplete only suggests") };
        all
    }
}

pub struct Interaction {
    trigger: Trigger,
    user: UserId,
    channel: ChannelId,
    sent: Instant,
    acknowledged: bool,
    /// What `@original` stands for.
    original: Option<MessageId>,
    /// A fault has struck it, so the bot may respond late, twice or out of order.
    is_excused: bool,
    waiter: Option<oneshot::Sender<Answer>>,
}

impl World {
    /// Sends the bot an interaction.
    pub fn interact(
        &mut self,
        user: &User,
        channel: ChannelId,
        trigger: Trigger,
        data: Value,
    ) -> oneshot::Receiver<Answer> {
        if let Err(refusal) = self.locate(channel) {
            panic!("no interaction can come from {channel}: {refusal:?}");
        }
        let id: InteractionId = self.new_id();
        let kind = match trigger {
            Trigger::Command => 2,
            Trigger::Component(_) => 3,
            Trigger::Autocomplete => 4,
        };
        let mut event = json!({
            "id": id, "application_id": APPLICATION, "type": kind, "data": data, "version": 1,
            "token": format!("{TOKEN_PREFIX}{id}"), "locale": user.locale, "entitlements": [],
            "channel_id": channel, "channel": wire::partial_channel(self, channel, user),
            "app_permissions": self.bot_permissions(channel), "attachment_size_limit": MAX_FILE_SIZE,
        });
        if let Some(server) = self.text_channel(channel).map(|text| text.server) {
            self.join(server, &user.name);
            event["context"] = json!(0);
            event["guild_id"] = json!(server);
            event["guild_locale"] = json!(self.guild_locale);
            event["member"] = wire::member(self, user);
        } else {
            event["context"] = json!(1);
            event["user"] = wire::user(self, user.id);
        }
        if let Trigger::Component(source) = trigger {
            event["message"] = wire::message(&self.messages[&source]);
        }
        self.gateway.dispatch("INTERACTION_CREATE", &event);
        self.last_interaction = Some((id, event));
        let (waiter, answer) = oneshot::channel();
        let interaction = Interaction {
            trigger,
            user: user.id,
            channel,
            sent: Instant::now(),
            acknowledged: false,
            original: None,
            is_excused: false,
            waiter: Some(waiter),
        };
        self.interactions.insert(id, interaction);
        answer
    }

    pub fn repeat_interaction(&mut self) {
        let (id, event) = self.last_interaction.clone().expect("an interaction to repeat");
        self.excuse(id);
        self.gateway.dispatch("INTERACTION_CREATE", &event);
    }

    pub fn excuse(&mut self, id: InteractionId) {
        self.interactions.entry(id).and_modify(|interaction| interaction.is_excused = true);
    }

    /// Excuses those that a Resume may bring too late.
    pub fn excuse_unacknowledged(&mut self) {
        self.interactions.values_mut().for_each(|it| it.is_excused |= !it.acknowledged);
    }

    pub fn is_excused(&self, id: InteractionId) -> bool {
        self.interactions.get(&id).is_some_and(|interaction| interaction.is_excused)
    }

    fn interaction(&mut self, id: InteractionId) -> &mut Interaction {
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
                self.validate(Schema::Reply, body)?;
                let original = message.id;
                self.reply(id, message);
                Some(original)
            }
            (DEFERRED_MESSAGE, Trigger::Command | Trigger::Component(_)) => {
                self.validate(Schema::Reply, body)?;
                let placeholder = Message { loading: true, ..self.blank(channel, origin, data) };
                let original = placeholder.id;
                self.publish(placeholder);
                Some(original)
            }
            (DEFERRED_UPDATE, Trigger::Component(source)) => {
                self.validate(Schema::Update, body)?;
                Some(source)
            }
            (UPDATE, Trigger::Component(source)) => {
                let message = self.revise(source, data, &payload.uploads)?;
                self.validate(Schema::Update, body)?;
                self.reply(id, message);
                Some(source)
            }
            (SUGGESTIONS, Trigger::Autocomplete) => {
                check_choices(list(&data["choices"]))?;
                self.validate(Schema::Suggest, body)?;
                let suggestions = list(&data["choices"]).iter().map(suggestion).collect();
                self.show(id, Answer::Suggestions(suggestions));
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
        self.validate(Schema::EditReply, &payload.json)?;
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
        self.validate(Schema::FollowUp, &payload.json)?;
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
        self.show(id, Answer::Message(Box::new(message.clone())));
        self.publish(message)
    }

    /// Hands the first answer to the user, who may have stopped waiting.
    fn show(&mut self, id: InteractionId, answer: Answer) {
        if let Some(waiter) = self.interaction(id).waiter.take() {
            drop(waiter.send(answer));
        }
    }
}

pub fn owner(token: &str) -> Option<InteractionId> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
}

fn suggestion(choice: &Value) -> Suggestion {
    Suggestion { name: text(&choice["name"]).to_owned(), value: unquoted(&choice["value"]) }
}
