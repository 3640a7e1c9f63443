//! Discord's rate limits, and the waits that a 429 imposes, be it earned or injected.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use axum::Json;
use axum::http::{HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use serenity::all::ChannelId;
use tokio::time::Instant;

use super::StandIn;
use super::record::{Endpoint, Request};

const REQUESTS_A_SECOND: usize = 50;
const POSTS_A_WINDOW: u32 = 5;
const POST_WINDOW: Duration = Duration::from_secs(5);
/// A request that arrives this soon after a 429 may have been under way already.
const IN_FLIGHT: Duration = Duration::from_millis(500);

/// How often the bot has run into each of Discord's own limits. Injected 429s are not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Exceeded {
    pub global: usize,
    pub channel: usize,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Bucket {
    Global,
    Route(Method, String, Option<ChannelId>, Endpoint),
}

struct Hold {
    since: Instant,
    until: Instant,
    is_earned: bool,
}

struct Window {
    ends: Instant,
    posts: u32,
}

#[derive(Default)]
pub struct RateLimits {
    is_enforced: bool,
    holds: HashMap<Bucket, Hold>,
    /// When the requests of the last second came.
    recent: VecDeque<Instant>,
    windows: HashMap<ChannelId, Window>,
    exceeded: Exceeded,
}

impl Bucket {
    pub fn of(request: &Request) -> Self {
        let Request { method, route, channel, endpoint, .. } = request.clone();
        Self::Route(method, route, channel, endpoint)
    }
}

impl RateLimits {
    /// The 429 for a request that has to wait. One that should have known is a violation.
    pub fn refuse(&mut self, request: &Request, violations: &mut Vec<String>) -> Option<Response> {
        let global = request.counts_globally().then_some(Bucket::Global);
        for bucket in global.into_iter().chain([Bucket::of(request)]) {
            let Some(hold) = self.holds.get(&bucket).filter(|it| request.at < it.until) else {
                continue;
            };
            let left = hold.until - request.at;
            if request.at > hold.since + IN_FLIGHT {
                let Request { method, route, .. } = request;
                violations.push(format!("{method} {route}: {left:?} before a 429's time was up"));
            }
            if hold.is_earned {
                self.count(&bucket);
            }
            return Some(too_many(&bucket, left));
        }
        let (bucket, until) = self.spend(request).err()?;
        self.count(&bucket);
        let response = too_many(&bucket, until - request.at);
        self.holds.insert(bucket, Hold { since: request.at, until, is_earned: true });
        Some(response)
    }

    /// An injected 429.
    pub fn impose(&mut self, bucket: Bucket, wait: Duration) -> Response {
        let (response, since) = (too_many(&bucket, wait), Instant::now());
        self.holds.insert(bucket, Hold { since, until: since + wait, is_earned: false });
        response
    }

    /// Tells the bot what is left of a channel's allowance.
    pub fn describe(&self, request: &Request, response: &mut Response) {
        let channel = request.channel.filter(|_| request.is_post());
        let window = channel.and_then(|it| self.windows.get(&it));
        let Some(window) = window.filter(|it| request.at < it.ends) else { return };
        let left = seconds(window.ends - request.at);
        let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("a date after 1970");
        for (name, value) in [
            ("x-ratelimit-bucket", "posts".to_owned()),
            ("x-ratelimit-limit", POSTS_A_WINDOW.to_string()),
            ("x-ratelimit-remaining", (POSTS_A_WINDOW - window.posts).to_string()),
            ("x-ratelimit-reset", format!("{:.3}", seconds(now) + left)),
            ("x-ratelimit-reset-after", format!("{left:.3}")),
        ] {
            response.headers_mut().insert(name, value.parse().expect("a plain header"));
        }
    }

    /// Charges a request to its allowances, or says which is used up and until when.
    fn spend(&mut self, request: &Request) -> Result<(), (Bucket, Instant)> {
        if !self.is_enforced || !request.counts_globally() {
            return Ok(());
        }
        let (now, second) = (request.at, Duration::from_secs(1));
        while self.recent.pop_front_if(|at| *at + second <= now).is_some() {}
        if self.recent.len() == REQUESTS_A_SECOND {
            return Err((Bucket::Global, self.recent[0] + second));
        }
        self.recent.push_back(now);
        if let Some(channel) = request.channel.filter(|_| request.is_post()) {
            let window = self.windows.entry(channel).or_insert(Window { ends: now, posts: 0 });
            if window.ends <= now {
                *window = Window { ends: now + POST_WINDOW, posts: 0 };
            }
            if window.posts == POSTS_A_WINDOW {
                return Err((Bucket::of(request), window.ends));
            }
            window.posts += 1;
        }
        Ok(())
    }

    fn count(&mut self, bucket: &Bucket) {
        match bucket {
            Bucket::Global => self.exceeded.global += 1,
            Bucket::Route(..) => self.exceeded.channel += 1,
        }
    }
}

/// Rounded up to milliseconds, so that a bot that waits just this long is not early.
fn seconds(wait: Duration) -> f64 {
    wait.as_nanos().div_ceil(1_000_000) as f64 / 1000.0
}

fn too_many(bucket: &Bucket, wait: Duration) -> Response {
    let (global, wait) = (*bucket == Bucket::Global, seconds(wait));
    let body =
        json!({ "message": "You are being rate limited.", "retry_after": wait, "global": global });
    let mut response = (StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response();
    let headers = response.headers_mut();
    headers.insert("retry-after", (wait.ceil() as u64).into());
    let scope = if global { "global" } else { "user" };
    headers.insert("x-ratelimit-scope", HeaderValue::from_static(scope));
    if global {
        headers.insert("x-ratelimit-global", HeaderValue::from_static("true"));
    }
    response
}

impl StandIn {
    /// From now on allows 50 requests in any second, callbacks and webhooks apart, and 5 posts in
    /// 5 s in each channel.
    pub fn enforce_rate_limits(&self) {
        self.shared.change(|world| world.rate_limits.is_enforced = true);
    }

    pub fn rate_limits_exceeded(&self) -> Exceeded {
        self.shared.read().rate_limits.exceeded
    }
}
