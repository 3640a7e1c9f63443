//! The moderator's messages as Discord's JSON.
//!
//! It is written out by hand because serenity's builders always replace a message's attachments,
//! and a prompt must keep its map from one question to the next.

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, MessageFlags,
};

use super::easel::{Commission, Easel};
use super::rest::{Request, RestError};
use crate::moderator::{Attachment, Button, Drawn, MenuOption, Message, Row, Tone};

pub struct Payload {
    pub json: Value,
    pub files: Vec<Attachment>,
}

impl Payload {
    /// Without the message's board.
    pub fn words(Message { text, rows, pings, .. }: Message) -> Payload {
        let rows: Vec<CreateActionRow> = rows.into_iter().enumerate().map(row).collect();
        let pings: Vec<String> = pings.iter().map(ToString::to_string).collect();
        let json = json!({
            "content": text,
            "components": rows,
            "allowed_mentions": { "parse": [], "users": pings },
        });
        Payload { json, files: Vec::new() }
    }

    /// Draws the message's board, if it has one.
    pub async fn of(mut message: Message, easel: &Easel, commission: Commission) -> Payload {
        let (board, payload) = (message.board.take(), Payload::words(message));
        let Some(board) = board else { return payload };
        let Some(Drawn { file_name, bytes, alt_text }) = easel.draw(board, commission).await else {
            return payload;
        };
        let mut payload = payload.attaching(Some(Attachment { name: file_name.into(), bytes }));
        payload.json["attachments"][0]["description"] = alt_text.into();
        payload
    }

    /// The file takes the place of any other.
    #[must_use]
    pub fn attaching(self, file: Option<Attachment>) -> Payload {
        let Some(file) = file else { return self };
        let attachments = json!([{ "id": "0", "filename": file.name }]);
        Payload { files: vec![file], ..self }.with("attachments", attachments)
    }

    pub fn request(&self, method: Method, path: &str) -> Request<'_> {
        Request { files: &self.files, ..Request::new(method, path, Some(&self.json)) }
    }

    /// Whether the same message might get through without its files.
    pub fn may_be_refused_for_files(&self, error: &RestError) -> bool {
        // A missing permission, a request or file that is too large, and a body that is invalid.
        let is_about_files = matches!(error.code(), Some(50013 | 40005 | 50045 | 50035));
        !self.files.is_empty() && (is_about_files || matches!(error, RestError::Status(413)))
    }

    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Payload {
        self.json[key] = value.into();
        self
    }

    #[must_use]
    pub fn flagged(self, flags: MessageFlags) -> Payload {
        self.with("flags", flags.bits())
    }

    #[must_use]
    pub fn without_files(mut self) -> Payload {
        self.files.clear();
        self.with("attachments", json!([]))
    }
}

fn row((number, row): (usize, Row)) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.into_iter().map(button).collect())
        }
        Row::Menu { placeholder, options } => {
            // Each option's value says what it does, so the menu's own id need only be unique.
            let kind =
                CreateSelectMenuKind::String { options: options.into_iter().map(option).collect() };
            let menu = CreateSelectMenu::new(format!("menu-{number}"), kind);
            CreateActionRow::SelectMenu(menu.placeholder(placeholder))
        }
    }
}

fn button(button: Button) -> CreateButton {
    match button {
        Button::Link { label, url } => CreateButton::new_link(url).label(label),
        Button::Click { label, click, tone } => {
            CreateButton::new(click.encode()).label(label).style(match tone {
                Tone::Main => ButtonStyle::Primary,
                Tone::Plain => ButtonStyle::Secondary,
                Tone::Grave => ButtonStyle::Danger,
            })
        }
    }
}

fn option(MenuOption { label, detail, click }: MenuOption) -> CreateSelectMenuOption {
    let option = CreateSelectMenuOption::new(label, click.encode());
    if detail.is_empty() { option } else { option.description(detail) }
}
