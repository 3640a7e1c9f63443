//! What a tampered client could send: actions without the checks of `player`.

use serde_json::{Value, json};
use serenity::all::{ChannelId, MessageId};

use super::components::{BUTTON, STRING_SELECT};
use super::compose::Origin;
use super::interactions::Trigger;
use super::invocation::Invocation;
use super::{Message, StandIn, User};

/// What a forged component claims to be on. A `&Message` or a `ChannelId` converts into one.
pub enum Carrier {
    Message(ChannelId, MessageId),
    /// A private reply to the forger, made up for the purpose.
    ReplyIn(ChannelId),
}

impl From<&Message> for Carrier {
    fn from(message: &Message) -> Self {
        Self::Message(message.channel, message.id)
    }
}

impl From<ChannelId> for Carrier {
    fn from(channel: ChannelId) -> Self {
        Self::ReplyIn(channel)
    }
}

impl StandIn {
    pub async fn forge_click(
        &self,
        user: &User,
        on: impl Into<Carrier>,
        custom_id: &str,
    ) -> Message {
        let data = json!({ "component_type": BUTTON, "custom_id": custom_id });
        self.forge(user, on.into(), data).await
    }

    pub async fn forge_select(
        &self,
        user: &User,
        on: impl Into<Carrier>,
        custom_id: &str,
        values: &[&str],
    ) -> Message {
        let data =
            json!({ "component_type": STRING_SELECT, "custom_id": custom_id, "values": values });
        self.forge(user, on.into(), data).await
    }

    /// Runs a registered command, even a hidden one, with any options. A value that is not of its
    /// option's type is sent as a string.
    pub async fn forge_command(
        &self,
        user: &User,
        channel: ChannelId,
        path: &str,
        options: &[(&str, &str)],
    ) -> Message {
        let invocation = Invocation { user, channel, path, options, focused: None };
        let data = invocation.forged_data(&self.shared.read());
        let what = format!("the reply to {}'s forged /{path}", user.name);
        self.interact(user, channel, Trigger::Command, data, &what).await.message()
    }

    async fn forge(&self, user: &User, on: Carrier, data: Value) -> Message {
        let (channel, source) = match on {
            Carrier::Message(channel, message) => (channel, message),
            Carrier::ReplyIn(channel) => (
                channel,
                self.shared.change(|world| world.plant(channel, Origin::ReplyTo(user.id))),
            ),
        };
        let what = format!("the answer to {}'s forged {}", user.name, data["custom_id"]);
        self.interact(user, channel, Trigger::Component(source), data, &what).await.message()
    }
}
