//! What a person can do in Discord's client. Each action waits for the bot's answer, and panics
//! if the client would not have offered it.

use serde_json::{Value, json};
use serenity::all::ChannelId;
use tokio::time::timeout;

use super::components::{BUTTON, STRING_SELECT};
use super::interactions::{Answer, Trigger};
use super::invocation::Invocation;
use super::{Message, PATIENCE, StandIn, Suggestion, User};

impl StandIn {
    /// Runs a slash command such as `rex bid`, and returns the reply once it is written.
    ///
    /// Values are given as typed: `3`, `true`, a choice's name or value, a user's name or id.
    pub async fn command(
        &self,
        user: &User,
        channel: ChannelId,
        path: &str,
        options: &[(&str, &str)],
    ) -> Message {
        let invocation = Invocation { user, channel, path, options, focused: None };
        let data = invocation.data(&self.shared.read());
        let what = format!("the reply to {}'s /{path}", user.name);
        self.interact(user, channel, Trigger::Command, data, &what).await.message()
    }

    /// Types into one option, with `options` filled in already. `focused` is its name and text.
    pub async fn autocomplete(
        &self,
        user: &User,
        channel: ChannelId,
        path: &str,
        options: &[(&str, &str)],
        focused: (&str, &str),
    ) -> Vec<Suggestion> {
        let invocation = Invocation { user, channel, path, options, focused: Some(focused) };
        let data = invocation.data(&self.shared.read());
        let what = format!("suggestions for {}'s /{path} {}", user.name, focused.0);
        self.interact(user, channel, Trigger::Autocomplete, data, &what).await.suggestions()
    }

    /// Clicks a button, and returns the first message that the bot writes or changes in answer.
    ///
    /// The button has to be on this copy of the message, which may be stale. The bot is sent the
    /// message as it is now.
    pub async fn click(&self, user: &User, message: &Message, custom_id: &str) -> Message {
        let mut buttons = message.buttons.iter();
        let is_offered =
            buttons.any(|it| it.custom_id.as_deref() == Some(custom_id) && !it.disabled);
        assert!(is_offered, "no enabled button {custom_id} on:\n{message}");
        self.operate(user, message, json!({ "component_type": BUTTON, "custom_id": custom_id }))
            .await
    }

    /// Picks one option of a menu. Otherwise like [`Self::click`].
    pub async fn select(
        &self,
        user: &User,
        message: &Message,
        custom_id: &str,
        value: &str,
    ) -> Message {
        let menus = message.menus.iter().filter(|it| it.custom_id == custom_id && !it.disabled);
        let is_offered = menus.flat_map(|menu| &menu.options).any(|option| option.value == value);
        assert!(is_offered, "no enabled menu {custom_id} with the value {value} on:\n{message}");
        let data =
            json!({ "component_type": STRING_SELECT, "custom_id": custom_id, "values": [value] });
        self.operate(user, message, data).await
    }

    async fn operate(&self, user: &User, message: &Message, data: Value) -> Message {
        let can_see = {
            let world = self.shared.read();
            world.channels[&message.channel].admits(user.id)
                && !world.messages[&message.id].deleted
                && message.viewer.is_none_or(|viewer| viewer == user.id)
        };
        assert!(can_see, "{} cannot see:\n{message}", user.name);
        let what = format!("the answer to {}'s use of {}", user.name, data["custom_id"]);
        let trigger = Trigger::Component(message.id);
        self.interact(user, message.channel, trigger, data, &what).await.message()
    }

    pub(super) async fn interact(
        &self,
        user: &User,
        channel: ChannelId,
        trigger: Trigger,
        data: Value,
        what: &str,
    ) -> Answer {
        let answer = self.shared.change(|world| world.interact(user, channel, trigger, data));
        let Ok(Ok(answer)) = timeout(PATIENCE, answer).await else { self.give_up(what) };
        answer
    }
}
