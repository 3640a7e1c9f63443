//! The moderator's messages as Discord's JSON.
//!
//! It is written out by hand because serenity's builders always replace a message's attachments,
//! and a prompt must keep its map from one question to the next.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAttachment, CreateButton, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};

use crate::moderator::{Button, MenuOption, Message, Row, Tone};

pub struct Payload {
    pub json: Value,
    pub files: Vec<CreateAttachment>,
}

impl Payload {
    /// Draws the message's board, if it has one.
    pub async fn of(message: Message) -> Payload {
        Payload::animated(message, Vec::new()).await
    }

    /// With `earlier` snapshots, the board is an animation of them.
    pub async fn animated(message: Message, earlier: Vec<String>) -> Payload {
        let Message { text, rows, board, pings } = message;
        let rows: Vec<CreateActionRow> = rows.into_iter().enumerate().map(row).collect();
        let pings: Vec<String> = pings.iter().map(ToString::to_string).collect();
        let mut json = json!({
            "content": text,
            "components": rows,
            "allowed_mentions": { "parse": [], "users": pings },
        });
        let mut files = Vec::new();
        if let Some(board) = board
            && let Some(drawn) = board.draw_aside(earlier).await
        {
            json["attachments"] =
                json!([{ "id": "0", "filename": drawn.file_name, "description": drawn.alt_text }]);
            files.push(CreateAttachment::bytes(drawn.bytes, drawn.file_name));
        }
        Payload { json, files }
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
    pub fn without_picture(mut self) -> Payload {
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
