//! Requests to Discord's HTTP API, or to what stands in its place.
//!
//! serenity's own client ignores a proxy while its rate limiter is on, lets other requests run into
//! a global limit, and never frees what it notes about an interaction. So it isn't used.

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, StatusCode};
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::rate_limits::{RateLimits, Urgency};
use super::{DiscordError, Endpoints, Token};
use crate::moderator::Attachment;

const TIMEOUT: Duration = Duration::from_secs(10);
/// An upload gets as much longer as a line of this many bytes a second needs.
const SLOW_LINE: u64 = 64 * 1024;
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
const USER_AGENT: &str = concat!("DiscordBot (mecatol, ", env!("CARGO_PKG_VERSION"), ")");

/// None of them holds the request's address, which can have an interaction's token in it.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("the token is rejected")]
    BadToken,
    #[error("HTTP {status} (code {code}: {message})")]
    Refused { status: u16, code: u64, message: String },
    /// The request was not carried out, and the next one like it will wait.
    #[error("a rate limit was reached")]
    Limited,
    /// Nothing was sent, or only a 429 came back.
    #[error("Discord's rate limit lasts for {} s more", .0.as_secs())]
    Held(Duration),
    /// No connection, so the request was not carried out.
    #[error("{0}")]
    Unreachable(String),
    /// The request may or may not have been carried out.
    #[error("{0}")]
    Unclear(String),
    /// A status with none of Discord's error codes, so something else may have sent it.
    #[error("HTTP {0}")]
    Status(u16),
}

impl RestError {
    pub fn code(&self) -> Option<u64> {
        if let RestError::Refused { code, .. } = self { Some(*code) } else { None }
    }

    /// Whether the same request may work if it is sent again.
    pub fn may_pass(&self) -> bool {
        !matches!(self, RestError::BadToken | RestError::Refused { .. })
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> RestError {
        let (error, kind): (_, fn(_) -> _) = match error.is_connect() {
            true => (error.without_url(), RestError::Unreachable),
            false => (error.without_url(), RestError::Unclear),
        };
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |e| e.source());
        kind(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

#[derive(Clone)]
pub struct Request<'a> {
    pub method: Method,
    /// Below `/api/v10/`.
    pub path: String,
    pub body: Option<&'a Value>,
    pub files: &'a [Attachment],
    pub urgency: Urgency,
    pub timeout: Duration,
}

impl<'a> Request<'a> {
    pub fn new(method: Method, path: impl Into<String>, body: Option<&'a Value>) -> Request<'a> {
        let path = path.into();
        Request { method, path, body, files: &[], urgency: Urgency::Public, timeout: TIMEOUT }
    }

    /// How long it may take once it is sent.
    pub fn longest_time(&self) -> Duration {
        let bytes: u64 = self.files.iter().map(|file| file.bytes.len() as u64).sum();
        self.timeout + Duration::from_secs(bytes / SLOW_LINE)
    }

    /// Discord counts requests by their method, their kind and their first id.
    fn route(&self) -> String {
        let parts = self.path.split('/').enumerate();
        let is_later_id = |place, part: &str| place > 2 && part.parse::<u64>().is_ok();
        let parts = parts.filter(|&(place, part)| !is_later_id(place, part));
        parts.fold(self.method.to_string(), |route, (_, part)| route + "/" + part)
    }
}

pub struct Rest {
    client: reqwest::Client,
    root: String,
    authorization: HeaderValue,
    limits: RateLimits,
    /// Cancelled once Discord rejects the token. Nothing is sent with it after that.
    pub rejected: CancellationToken,
}

impl Rest {
    pub fn new(token: &Token, endpoints: &Endpoints) -> Result<Rest, DiscordError> {
        let client = reqwest::Client::builder().user_agent(USER_AGENT);
        let client = client.redirect(reqwest::redirect::Policy::none()).pool_max_idle_per_host(32);
        let client = if endpoints.is_discord_itself() { client } else { client.no_proxy() };
        let client = client.build().map_err(|error| DiscordError::Connection(error.to_string()))?;
        let mut authorization =
            HeaderValue::from_str(&token.for_discord()).map_err(|_| DiscordError::BadToken)?;
        authorization.set_sensitive(true);
        let (limits, rejected) = Default::default();
        Ok(Rest { client, root: endpoints.api_root(), authorization, limits, rejected })
    }

    pub async fn get(&self, path: &str) -> Result<Value, RestError> {
        self.send(&Request::new(Method::GET, path, None)).await
    }

    /// One try, made when the rate limits allow it. An empty answer is `null`.
    pub async fn send(&self, request: &Request<'_>) -> Result<Value, RestError> {
        let (route, is_ours) = (request.route(), request.urgency != Urgency::Reply);
        self.limits.admit(&route, request.urgency).await.map_err(RestError::Held)?;
        if is_ours && self.rejected.is_cancelled() {
            return Err(RestError::BadToken);
        }
        let answer = self.exchange(request).await;
        let label = answer.as_ref().map_or("none".into(), |answer| answer.0.as_u16().to_string());
        metrics::counter!("mecatol_discord_requests_total", "status" => label).increment(1);
        let (status, headers, bytes) = answer?;
        let body: Option<Value> = serde_json::from_slice(&bytes).ok();
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
        let seconds = |name| header(name).and_then(|text| text.parse::<f64>().ok());
        if status == StatusCode::TOO_MANY_REQUESTS {
            let body = body.unwrap_or_default();
            let wait = wait([body["retry_after"].as_f64(), seconds("retry-after")]);
            match is_ours && (body["global"] == true || header("x-ratelimit-global").is_some()) {
                true => self.limits.hold_all(wait),
                false => self.limits.hold(route, wait),
            }
            return Err(RestError::Limited);
        }
        if header("x-ratelimit-remaining") == Some("0") {
            self.limits.hold(route, wait([seconds("x-ratelimit-reset-after"), None]));
        }
        if status == StatusCode::UNAUTHORIZED && is_ours {
            self.rejected.cancel();
            return Err(RestError::BadToken);
        }
        read(status, body.or(bytes.is_empty().then_some(Value::Null)))
    }

    async fn exchange(
        &self,
        request: &Request<'_>,
    ) -> reqwest::Result<(StatusCode, HeaderMap, Vec<u8>)> {
        let Request { method, path, body, files, .. } = request;
        let builder = self.client.request(method.clone(), format!("{}/{path}", self.root));
        let builder = builder.header(AUTHORIZATION, &self.authorization);
        let builder = builder.timeout(request.longest_time());
        let builder = match body {
            None if *method == Method::GET => builder,
            None => builder.header(reqwest::header::CONTENT_LENGTH, 0),
            Some(body) if files.is_empty() => {
                builder.header(CONTENT_TYPE, "application/json").body(body.to_string())
            }
            Some(body) => {
                let mut form = Form::new().text("payload_json", body.to_string());
                for (number, Attachment { name, bytes }) in files.iter().enumerate() {
                    let part = Part::bytes(bytes.clone()).file_name(name.clone());
                    form = form.part(format!("files[{number}]"), part);
                }
                builder.multipart(form)
            }
        };
        let response = builder.send().await?;
        let (status, headers) = (response.status(), response.headers().clone());
        Ok((status, headers, response.bytes().await?.into()))
    }
}

/// The longer of the times that Discord has named, or a second.
fn wait(seconds: [Option<f64>; 2]) -> Duration {
    let named = seconds.into_iter().flatten().filter_map(|s| Duration::try_from_secs_f64(s).ok());
    named.max().unwrap_or(Duration::from_secs(1)).min(LONGEST_WAIT)
}

fn read(status: StatusCode, body: Option<Value>) -> Result<Value, RestError> {
    if status.is_success() {
        return body.ok_or_else(|| RestError::Unclear("the answer isn't Discord's".into()));
    }
    let body = body.unwrap_or_default();
    match body["code"].as_u64() {
        Some(code @ 1..) if status.is_client_error() => {
            let message = body["message"].as_str().unwrap_or_default().chars().take(200).collect();
            Err(RestError::Refused { status: status.as_u16(), code, message })
        }
        _ => Err(RestError::Status(status.as_u16())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_time_that_is_named_gives_a_sensible_wait() {
        assert_eq!(wait([Some(0.25), Some(2.0)]), Duration::from_secs(2));
        assert_eq!(wait([Some(1e12), None]), LONGEST_WAIT);
        for absurd in [-1.0, f64::NAN, f64::INFINITY] {
            assert_eq!(wait([Some(absurd), None]), Duration::from_secs(1));
        }
    }

    #[test]
    fn the_messages_of_a_channel_share_a_route_and_channels_do_not() {
        let route = |path| Request::new(Method::PATCH, path, None).route();
        assert_eq!(route("channels/1/messages/7"), route("channels/1/messages/8"));
        assert_ne!(route("channels/1/messages/7"), route("channels/2/messages/7"));
        assert_ne!(route("webhooks/1/first/messages"), route("webhooks/1/second/messages"));
    }
}
