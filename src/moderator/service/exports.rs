//! `/game export`: the file from which players can check that chance was fair.

use super::Moderator;
use crate::moderator::message::Attachment;
use crate::moderator::sitting::{Loaded, Sitting};
use crate::moderator::{Button, Command, Fault, Message, Response, Tone, archive, words};
use crate::say;
use crate::store::Status;
use crate::text::Lang;

impl Moderator {
    pub(super) async fn export(&self, loaded: &Loaded, lang: Lang) -> Result<Response, Fault> {
        let (words, summary) = (words(lang), &loaded.sitting.summary);
        if matches!(summary.status, Status::Lobby | Status::Running) {
            return Ok(say!(words, "export-too-early").into());
        }
        if let Some(game) = &loaded.game
            && self.store.has_running_copy(summary.id, &game.seed().reveal()).await?
        {
            return Ok(say!(words, "export-goes-on").into());
        }
        let export = archive::export(&self.store, summary.id).await?;
        let Some(export) = export.filter(archive::Export::has_started) else {
            return Ok(say!(words, "export-never-started").into());
        };
        let written = tokio::task::spawn_blocking(|| archive::for_players(export)).await;
        let Some(bytes) = written.unwrap_or(Err(Fault::Panicked))? else {
            return Ok(say!(words, "export-too-large", number = summary.id.to_string()).into());
        };
        let name = format!("{}-{}.json", summary.game, summary.id);
        let text = say!(words, "export-ready", file = &name);
        Ok(Response { file: Some(Attachment { name, bytes }), ..text.into() })
    }
}

impl Sitting {
    pub fn export_button(&self, lang: Lang) -> Button {
        self.button(say!(words(lang), "button-export"), Command::Export, Tone::Plain)
    }

    /// A game's last message, with the way to its file if it ever started.
    pub fn with_export(&self, last: Message) -> Message {
        let lang = self.desk.lang;
        match self.desk.pictured {
            None => last,
            Some(_) => Message::of([last.text, say!(words(lang), "export-hint")])
                .buttons([self.export_button(lang)]),
        }
    }
}
