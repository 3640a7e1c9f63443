//! Answering an interaction within Discord's three seconds, in as few requests as possible.

use std::pin::pin;
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{InteractionId, MessageFlags};
use tokio::time::{Instant, sleep, timeout_at};

use super::Bot;
use super::easel::Commission;
use super::patience::Backoff;
use super::payload::Payload;
use super::rate_limits::Urgency;
use super::rest::{Request, RestError};
use crate::moderator::Response;

/// An answer that takes longer is acknowledged first.
const PATIENCE: Duration = Duration::from_millis(1200);
/// Discord forgets an interaction that isn't acknowledged by then.
const FIRST_RESPONSE: Duration = Duration::from_secs(3);
/// Nobody looks at "thinking…" for longer.
const LAST_RESPONSE: Duration = Duration::from_secs(60);
const ALREADY_ACKNOWLEDGED: u64 = 40060;

const NEW_MESSAGE: u8 = 4;
const NEW_MESSAGE_LATER: u8 = 5;
const UPDATE_LATER: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;

pub struct Responder<'a> {
    bot: &'a Bot,
    id: InteractionId,
    token: &'a str,
    /// The click came from a private prompt, which the answer replaces.
    in_place: bool,
    received: Instant,
}

impl<'a> Responder<'a> {
    pub fn new(bot: &'a Bot, id: InteractionId, token: &'a str, in_place: bool) -> Responder<'a> {
        Responder { bot, id, token, in_place, received: Instant::now() }
    }

    pub async fn send(&self, response: impl Future<Output = Response>) {
        self.record(self.try_send(response).await);
    }

    pub async fn suggest(&self, choices: Value) {
        let body = json!({ "type": SUGGESTIONS, "data": { "choices": choices } });
        self.record(self.call_back(&body).await);
    }

    fn record(&self, result: Result<(), RestError>) {
        match result {
            Ok(()) => metrics::histogram!("mecatol_reply_seconds").record(self.received.elapsed()),
            Err(cause) => tracing::warn!(%cause, "an interaction was not answered"),
        }
    }

    async fn try_send(&self, response: impl Future<Output = Response>) -> Result<(), RestError> {
        let mut response = pin!(response);
        // The request goes on beside the acknowledgement, and is finished whatever becomes of it.
        let (Response { message, is_public, keeps_picture, file }, deferred) =
            match timeout_at(self.received + PATIENCE, &mut response).await {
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
        // An upload can be slow.
        let defers = !deferred && (first.board.is_some() || file.is_some());
        let acknowledge = async { if defers { self.defer(is_public).await } else { Ok(()) } };
        let draw = |message| Payload::of(message, &self.bot.easel, Commission::Reply);
        let (acknowledged, payload) = tokio::join!(acknowledge, draw(first));
        acknowledged?;
        let mut payload = payload.attaching(file);
        if self.in_place && !keeps_picture && payload.files.is_empty() {
            payload = payload.without_files();
        }
        let webhook = format!("webhooks/{}/{}", self.bot.application, self.token);
        if deferred || defers {
            self.write(Method::PATCH, format!("{webhook}/messages/@original"), payload).await?;
        } else {
            let (kind, payload) = match self.in_place {
                true => (UPDATE, payload),
                false => (NEW_MESSAGE, payload.flagged(visibility(is_public))),
            };
            self.call_back(&json!({ "type": kind, "data": payload.json })).await?;
        }
        for part in parts {
            let payload = draw(part).await.flagged(visibility(is_public));
            self.write(Method::POST, webhook.clone(), payload).await?;
        }
        Ok(())
    }

    async fn defer(&self, is_public: bool) -> Result<(), RestError> {
        let flags = visibility(is_public).bits();
        let body = match self.in_place {
            true => json!({ "type": UPDATE_LATER }),
            false => json!({ "type": NEW_MESSAGE_LATER, "data": { "flags": flags } }),
        };
        self.call_back(&body).await
    }

    async fn call_back(&self, body: &Value) -> Result<(), RestError> {
        let path = format!("interactions/{}/{}/callback", self.id, self.token);
        let timeout = FIRST_RESPONSE / 2;
        let request = Request { timeout, ..Request::new(Method::POST, path, Some(body)) };
        match self.insist(request, FIRST_RESPONSE, RestError::may_pass).await {
            // An earlier try got through, and only its answer was lost.
            Err(error) if error.code() == Some(ALREADY_ACKNOWLEDGED) => Ok(()),
            result => result,
        }
    }

    /// Edits the reply, or follows it up.
    async fn write(&self, method: Method, path: String, payload: Payload) -> Result<(), RestError> {
        // A follow-up has no nonce, so it is sent again only if it surely didn't arrive.
        let again: fn(&RestError) -> bool = match method == Method::PATCH {
            true => RestError::may_pass,
            false => |error| matches!(error, RestError::Limited | RestError::Unreachable(_)),
        };
        match self.insist(payload.request(method.clone(), &path), LAST_RESPONSE, again).await {
            Err(error) if payload.may_be_refused_for_files(&error) => {
                let payload = payload.without_files();
                self.insist(payload.request(method, &path), LAST_RESPONSE, again).await
            }
            result => result,
        }
    }

    async fn insist(
        &self,
        request: Request<'_>,
        within: Duration,
        again: fn(&RestError) -> bool,
    ) -> Result<(), RestError> {
        let (request, end) =
            (Request { urgency: Urgency::Reply, ..request }, self.received + within);
        let mut backoff = Backoff::new(Duration::from_millis(100), Duration::from_secs(5));
        loop {
            let limit = end.max(Instant::now()) + request.longest_time();
            let sent = timeout_at(limit, self.bot.rest.send(&request)).await;
            let pause = backoff.next_pause();
            match sent.unwrap_or(Err(RestError::Limited)) {
                Err(error) if again(&error) && Instant::now() + pause < end => sleep(pause).await,
                result => return result.map(drop),
            }
        }
    }
}

fn visibility(is_public: bool) -> MessageFlags {
    if is_public { MessageFlags::empty() } else { MessageFlags::EPHEMERAL }
}
