//! The sizes that Discord allows for a message's text, embeds and files.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::Message;
use super::payload::{list, text};
use super::refusal::{Checked, Refusal, require};

/// Checks a length, which Discord counts in code points.
pub fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> Checked {
    let (found, least, most) = (text.chars().count(), allowed.start(), allowed.end());
    let rule = format_args!("{found} characters in {what}, not {least} to {most}: {text:.120}");
    require(allowed.contains(&found), rule)
}

pub fn count(what: &str, found: usize, allowed: RangeInclusive<usize>) -> Checked {
    let (least, most) = (allowed.start(), allowed.end());
    require(allowed.contains(&found), format_args!("{found} {what}, not {least} to {most}"))
}

pub fn check_message(message: &Message) -> Checked {
    if message.content.trim().is_empty()
        && message.embeds.is_empty()
        && message.attachments.is_empty()
        && message.rows.is_empty()
    {
        return Err(Refusal::EmptyMessage);
    }
    length("the content", &message.content, 0..=2000)?;
    count("files", message.attachments.len(), 0..=10)?;
    for alt_text in message.attachments.iter().filter_map(|file| file.alt_text.as_ref()) {
        length("alt text", alt_text, 0..=1024)?;
    }
    check_embeds(message)
}

fn check_embeds(message: &Message) -> Checked {
    count("embeds", message.embeds.len(), 0..=10)?;
    let mut total = 0;
    for embed in &message.embeds {
        count("fields in an embed", list(&embed["fields"]).len(), 0..=25)?;
        for (what, text, most) in embed_texts(embed) {
            length(what, text, 0..=most)?;
            total += text.chars().count();
        }
        let urls = ["image", "thumbnail"].map(|picture| text(&embed[picture]["url"]));
        for name in urls.iter().filter_map(|url| url.strip_prefix("attachment://")) {
            let is_attached = message.attachments.iter().any(|file| file.file_name == name);
            let extension = name.rsplit('.').next().unwrap_or_default();
            let is_picture = ["jpg", "jpeg", "png", "webp", "gif"].contains(&extension);
            require(is_attached && is_picture, format!("{name} is not an attached picture"))?;
        }
    }
    count("characters in all embeds", total, 0..=6000)
}

/// The texts of an embed from top to bottom, each between its name and its greatest length.
pub fn embed_texts(embed: &Value) -> impl Iterator<Item = (&'static str, &str, usize)> {
    let head = [
        ("an embed's author", &embed["author"]["name"], 256),
        ("an embed's title", &embed["title"], 256),
        ("an embed's description", &embed["description"], 4096),
    ];
    let fields = list(&embed["fields"]).iter().flat_map(|field| {
        [("a field's name", &field["name"], 256), ("a field's value", &field["value"], 1024)]
    });
    let footer = [("an embed's footer", &embed["footer"]["text"], 2048)];
    let parts = head.into_iter().chain(fields).chain(footer);
    parts.filter_map(|(what, value, most)| Some((what, value.as_str()?, most)))
}
