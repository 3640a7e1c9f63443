//! Failures that a test injects into the bot's requests. They are not violations.

use std::time::Duration;
use std::{future, io};

use axum::body::{Body, Bytes};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use serenity::all::ChannelId;

use super::StandIn;
use super::record::{Endpoint, Request};
use super::refusal::error;

/// The requests that a fault strikes. A `ChannelId` converts into one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// Posts, edits and pins in one channel, thread or DM, but not the replies to interactions.
    Channel(ChannelId),
    /// First responses to interactions.
    Callbacks,
    /// Edits of those responses, and follow-ups.
    Webhooks,
    Everything,
}

/// Nothing is carried out, unless the variant says so.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// 429, with the wait in the body and, rounded up to seconds, in `Retry-After`.
    RateLimit(Duration),
    /// 429, with the wait in the body alone.
    RateLimitInBody(Duration),
    /// 429 that holds up every route. It never strikes callbacks or webhooks.
    GlobalRateLimit(Duration),
    /// 500
    ServerError,
    /// 502 with a page of HTML.
    BadGateway,
    /// 200 with a page of HTML.
    HtmlOk,
    /// 403 with a page of HTML.
    HtmlForbidden,
    /// No answer, even after healing.
    Silence,
    /// Carried out, and answered with 500.
    DoneButServerError,
    /// Carried out, and the connection is dropped.
    DoneButDropped,
    /// Carried out at once, and answered late.
    Delay(Duration),
    /// An HTTP status and one of Discord's error codes.
    Error(u16, u32),
}

struct Injection {
    scope: Scope,
    fault: Fault,
    left: usize,
}

#[derive(Default)]
pub struct Faults(Vec<Injection>);

impl From<ChannelId> for Scope {
    fn from(channel: ChannelId) -> Self {
        Self::Channel(channel)
    }
}

impl Scope {
    pub fn covers(self, request: &Request) -> bool {
        match self {
            Self::Channel(channel) => request.channel == Some(channel),
            Self::Callbacks => matches!(request.endpoint, Endpoint::Callback(_)),
            Self::Webhooks => matches!(request.endpoint, Endpoint::Webhook(_)),
            Self::Everything => true,
        }
    }
}

impl Faults {
    /// Uses up the oldest fault that strikes the request.
    pub fn take(&mut self, request: &Request) -> Option<Fault> {
        let injection = self.0.iter_mut().find(|it| {
            let is_exempt =
                matches!(it.fault, Fault::GlobalRateLimit(_)) && !request.counts_globally();
            it.left > 0 && it.scope.covers(request) && !is_exempt
        })?;
        injection.left -= 1;
        Some(injection.fault)
    }
}

/// What becomes of a request.
pub enum Outcome {
    Answered(Response),
    Late(Duration, Response),
    Dropped,
    Ignored,
}

impl Outcome {
    pub fn status(&self) -> Option<u16> {
        match self {
            Self::Answered(response) | Self::Late(_, response) => Some(response.status().as_u16()),
            Self::Dropped | Self::Ignored => None,
        }
    }

    pub async fn send(self) -> Response {
        match self {
            Self::Answered(response) => response,
            Self::Late(delay, response) => {
                tokio::time::sleep(delay).await;
                response
            }
            Self::Dropped => {
                // The server hangs up on a failing body before it has flushed the head.
                let failure = Err::<Bytes, _>(io::Error::from(io::ErrorKind::ConnectionReset));
                Body::from_stream(futures::stream::iter([failure])).into_response()
            }
            Self::Ignored => future::pending().await,
        }
    }
}

pub fn server_error() -> Response {
    error(500, 0, "500: Internal Server Error")
}

/// What a proxy in front of Discord says.
pub fn page(status: StatusCode) -> Response {
    (status, Html(format!("<!DOCTYPE html><html><body><h1>{status}</h1></body></html>")))
        .into_response()
}

impl StandIn {
    /// Fails every request in the scope until [`Self::heal`].
    pub fn fail(&self, scope: impl Into<Scope>, fault: Fault) {
        self.fail_next(usize::MAX, scope, fault);
    }

    /// Fails the next requests in the scope. Faults on one scope take turns in the order given.
    pub fn fail_next(&self, requests: usize, scope: impl Into<Scope>, fault: Fault) {
        let injection = Injection { scope: scope.into(), fault, left: requests };
        self.shared.change(|world| world.faults.0.push(injection));
    }

    /// Ends all faults on requests and on the gateway. The wait of a 429 still has to pass.
    pub fn heal(&self) {
        self.shared.change(|world| {
            world.faults.0.clear();
            world.gateway.heal();
        });
    }
}
