//! A message as a test reads it.

use std::fmt;
use std::sync::Arc;

use serde_json::Value;
use serenity::all::{AttachmentId, ChannelId, MessageId, UserId};

use super::limits::embed_texts;

/// A copy of one of the bot's messages. Later edits don't change the copy.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    /// The text as sent, with mentions as `<@id>`.
    pub content: String,
    pub ephemeral: bool,
    /// Sent without push and desktop notifications.
    pub silent: bool,
    pub pinned: bool,
    /// Filling in a deferred reply is not counted.
    pub edits: usize,
    /// Who got a mention badge. Only a new message gives one, so a deferred reply pings nobody.
    pub pinged: Vec<UserId>,
    pub attachments: Vec<Attachment>,
    pub buttons: Vec<Button>,
    pub menus: Vec<Menu>,
    /// The text with names in place of mentions.
    pub(super) shown: String,
    pub(super) embeds: Vec<Value>,
    pub(super) rows: Vec<Value>,
    /// The one user who can see an ephemeral message.
    pub(super) viewer: Option<UserId>,
    /// A deferred reply that has not been filled in.
    pub(super) loading: bool,
    pub(super) deleted: bool,
}

impl Message {
    pub(super) fn is_written(&self) -> bool {
        !self.loading && !self.deleted
    }
}

#[derive(Clone)]
pub struct Attachment {
    pub(super) id: AttachmentId,
    pub file_name: String,
    pub alt_text: Option<String>,
    /// Empty in a lean stand-in.
    pub bytes: Arc<[u8]>,
}

/// A button has either a `custom_id` or a `url`.
#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub custom_id: Option<String>,
    pub url: Option<String>,
    pub disabled: bool,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub custom_id: String,
    pub placeholder: Option<String>,
    pub options: Vec<MenuOption>,
    pub disabled: bool,
}

#[derive(Clone, Debug)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = vec![self.shown.clone()];
        lines.extend(self.embeds.iter().flat_map(embed_texts).map(|part| format!("| {}", part.1)));
        lines.extend(self.attachments.iter().map(Attachment::to_string));
        lines.push(self.buttons.iter().map(Button::to_string).collect::<Vec<_>>().join(" "));
        lines.extend(self.menus.iter().map(Menu::to_string));
        lines.extend(self.ephemeral.then(|| "(Only you can see this)".to_owned()));
        lines.retain(|line| !line.is_empty());
        f.write_str(&lines.join("\n"))
    }
}

impl fmt::Display for Attachment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.alt_text {
            Some(alt_text) => write!(f, "<{}: {alt_text}>", self.file_name),
            None => write!(f, "<{}>", self.file_name),
        }
    }
}

/// Leaves out the bytes, which would bury a failed assertion.
impl fmt::Debug for Attachment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self} ({} bytes)", self.bytes.len())
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}{}]", self.label, if self.disabled { " (disabled)" } else { "" })?;
        self.url.iter().try_for_each(|url| write!(f, "({url})"))
    }
}

impl fmt::Display for Menu {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let placeholder = self.placeholder.as_deref().unwrap_or("Make a selection");
        write!(f, "[{placeholder} ▾{}]", if self.disabled { " (disabled)" } else { "" })?;
        for option in &self.options {
            write!(f, "\n  - {}", option.label)?;
            option.description.iter().try_for_each(|text| write!(f, ": {text}"))?;
        }
        Ok(())
    }
}
