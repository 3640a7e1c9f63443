//! The record of the bot's REST requests.

use axum::http::Method;
use serenity::all::{ChannelId, InteractionId, MessageId};
use tokio::time::Instant;

use super::{Scope, StandIn, interactions};

#[derive(Clone, Debug)]
pub struct Request {
    pub method: Method,
    /// With `ID` and `TOKEN` for what varies, as in `channels/ID/messages/ID`.
    pub route: String,
    /// The channel in the route.
    pub channel: Option<ChannelId>,
    /// The message that was written or changed, unless that was by a callback.
    pub message: Option<MessageId>,
    /// `None` if there was no answer.
    pub status: Option<u16>,
    pub at: Instant,
    pub(super) endpoint: Endpoint,
}

/// An interaction's endpoints know it by its token, which may be a wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Endpoint {
    Callback(Option<InteractionId>),
    Webhook(Option<InteractionId>),
    Other,
}

impl Request {
    pub(super) fn arriving(method: Method, segments: &[&str]) -> Self {
        let (endpoint, channel) = match segments {
            ["interactions", _, token, ..] => {
                (Endpoint::Callback(interactions::owner(token)), None)
            }
            ["webhooks", _, token, ..] => (Endpoint::Webhook(interactions::owner(token)), None),
            ["channels", channel, ..] => (Endpoint::Other, channel.parse().ok()),
            _ => (Endpoint::Other, None),
        };
        let general = segments.iter().enumerate().map(|(place, &segment)| match segment {
            _ if place == 2 && endpoint != Endpoint::Other => "TOKEN",
            _ if segment.parse::<u64>().is_ok() => "ID",
            _ => segment,
        });
        let route = general.collect::<Vec<_>>().join("/");
        Self { method, route, channel, message: None, status: None, at: Instant::now(), endpoint }
    }

    /// Whether it counts against Discord's 50 requests a second.
    pub fn counts_globally(&self) -> bool {
        self.endpoint == Endpoint::Other
    }

    /// Whether it asks for a new message in a channel, thread or DM.
    pub fn is_post(&self) -> bool {
        self.method == Method::POST && self.route == "channels/ID/messages"
    }

    pub(super) fn interaction(&self) -> Option<InteractionId> {
        match self.endpoint {
            Endpoint::Callback(interaction) | Endpoint::Webhook(interaction) => interaction,
            Endpoint::Other => None,
        }
    }
}

impl StandIn {
    /// The requests in the scope, refused ones included, oldest first.
    pub fn requests(&self, scope: impl Into<Scope>) -> Vec<Request> {
        let scope = scope.into();
        self.shared.read().requests.iter().filter(|it| scope.covers(it)).cloned().collect()
    }

    /// How many REST requests have arrived, refused ones included.
    pub fn rest_requests(&self) -> usize {
        self.shared.read().requests.len()
    }
}
