//! Answering an interaction within Discord's three seconds, in as few requests as possible.

use std::pin::pin;
use std::time::Duration;

use serde_json::json;
use serenity::all::{Http, InteractionId, MessageFlags};
use tokio::time::{Instant, timeout_at};

use super::connection::{accepted, describe};
use super::payload::Payload;
use crate::moderator::Response;

/// An answer that takes longer is acknowledged first.
const PATIENCE: Duration = Duration::from_millis(1200);

const NEW_MESSAGE: u8 = 4;
const NEW_MESSAGE_LATER: u8 = 5;
const UPDATE_LATER: u8 = 6;
const UPDATE: u8 = 7;

pub struct Responder<'a> {
    pub http: &'a Http,
    pub id: InteractionId,
    pub token: &'a str,
    /// The click came from a private prompt, which the answer replaces.
    pub in_place: bool,
}

impl Responder<'_> {
    pub async fn send(&self, response: impl Future<Output = Response>) {
        if let Err(error) = self.try_send(response).await {
            tracing::warn!(cause = describe(error), "an interaction was not answered");
        }
    }

    async fn try_send(&self, response: impl Future<Output = Response>) -> serenity::Result<()> {
        let deadline = Instant::now() + PATIENCE;
        let mut response = pin!(response);
        // The request goes on beside the acknowledgement, and is finished whatever becomes of it.
        let (Response { message, is_public, keeps_picture }, mut deferred) =
            match timeout_at(deadline, &mut response).await {
                Ok(response) => (response, false),
                Err(_) => {
                    let (response, acknowledged) = tokio::join!(response, self.defer(false));
                    acknowledged?;
                    (Response { is_public: false, ..response }, true)
                }
            };
        let is_public = is_public && !self.in_place;
        let mut parts = message.parts().into_iter();
        let first = parts.next().unwrap_or_default();
        // An upload can be slow as well as the drawing.
        if first.board.is_some() && !deferred {
            self.defer(is_public).await?;
            deferred = true;
        }
        let mut payload = Payload::of(first).await;
        if self.in_place && !keeps_picture && payload.files.is_empty() {
            payload = payload.without_picture();
        }
        if deferred {
            accepted(
                self.http
                    .edit_original_interaction_response(self.token, &payload.json, payload.files)
                    .await,
            )?;
        } else {
            let (kind, payload) = match self.in_place {
                true => (UPDATE, payload),
                false => (NEW_MESSAGE, payload.flagged(visibility(is_public))),
            };
            let body = json!({ "type": kind, "data": payload.json });
            self.http
                .create_interaction_response(self.id, self.token, &body, payload.files)
                .await?;
        }
        for part in parts {
            let payload = Payload::of(part).await.flagged(visibility(is_public));
            accepted(
                self.http.create_followup_message(self.token, &payload.json, payload.files).await,
            )?;
        }
        Ok(())
    }

    async fn defer(&self, is_public: bool) -> serenity::Result<()> {
        let body = match self.in_place {
            true => json!({ "type": UPDATE_LATER }),
            false => {
                json!({ "type": NEW_MESSAGE_LATER, "data": { "flags": visibility(is_public).bits() } })
            }
        };
        self.http.create_interaction_response(self.id, self.token, &body, Vec::new()).await
    }
}

fn visibility(is_public: bool) -> MessageFlags {
    if is_public { MessageFlags::empty() } else { MessageFlags::EPHEMERAL }
}
