//! The WebSocket gateway: the handshake, heartbeats, and a session whose events can be replayed.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade, close_code};
use axum::http::StatusCode;
use axum::response::Response;
use serde_json::{Value, json};
use serenity::all::GatewayIntents;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::Instant;

use super::faults::page;
use super::payload::text;
use super::world::{Shared, World};
use super::{TOKEN, wire};

const DISPATCH: u64 = 0;
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE_UPDATE: u64 = 3;
const RESUME: u64 = 6;
const RECONNECT: u64 = 7;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

const UNKNOWN_OPCODE: u16 = 4001;
const AUTHENTICATION_FAILED: u16 = 4004;
const DISALLOWED_INTENTS: u16 = 4014;
/// The close codes after which a session is still there.
const RESUMABLE: [u16; 5] = [4000, 4001, 4002, 4005, 4008];

pub const IDENTIFIES_A_DAY: u32 = 1000;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The way to one socket. `None` drops it.
type Outbox = UnboundedSender<Option<Frame>>;

#[derive(Default)]
pub struct Gateway {
    session: Option<Session>,
    /// Keeps no events, and so can resume no session.
    pub is_forgetful: bool,
    pub refuses_until: Option<Instant>,
    pub rejects_identifies: bool,
    pub connections: usize,
    pub identifies: usize,
    pub allowance: Option<Allowance>,
}

/// How many more times the bot may identify.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub remaining: u32,
    pub resets: Instant,
}

struct Session {
    id: String,
    sequence: usize,
    /// Every event so far. Sequence number `n` is at index `n - 1`.
    events: Vec<Frame>,
    outbox: Option<Outbox>,
}

impl Gateway {
    pub fn is_connected(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.outbox.is_some())
    }

    pub fn allowance(&self) -> Allowance {
        let now = Instant::now();
        let fresh = Allowance { remaining: IDENTIFIES_A_DAY, resets: now + DAY };
        self.allowance.filter(|allowance| now < allowance.resets).unwrap_or(fresh)
    }

    /// Sends an event, or keeps it for a Resume. Without a session it is lost.
    pub fn dispatch(&mut self, name: &str, data: &Value) {
        let Some(session) = &mut self.session else { return };
        session.sequence += 1;
        let sequence = session.sequence;
        let event = format!(r#"{{"op":{DISPATCH},"t":"{name}","s":{sequence},"d":{data}}}"#);
        let event = Frame::text(event);
        if !self.is_forgetful {
            session.events.push(event.clone());
        }
        if let Some(outbox) = &session.outbox {
            send(outbox, event);
        }
    }

    pub fn request_reconnect(&mut self) {
        send(&self.let_go(), frame(&json!({ "op": RECONNECT, "d": null })));
    }

    pub fn hang_up(&mut self) {
        drop(self.let_go().send(None));
    }

    pub fn close(&mut self, code: u16) {
        close(&self.let_go(), code);
        self.session.take_if(|_| code >= 4000 && !RESUMABLE.contains(&code));
    }

    pub fn invalidate(&mut self) {
        reject(&self.let_go());
        self.session = None;
    }

    pub fn heal(&mut self) {
        (self.refuses_until, self.rejects_identifies) = (None, false);
    }

    /// Parts the session from its socket.
    fn let_go(&mut self) -> Outbox {
        self.session.as_mut().and_then(|session| session.outbox.take()).expect("a connected bot")
    }

    fn resume(&mut self, outbox: &Outbox, request: &Value) {
        let session = self.session.as_mut().filter(|it| request["session_id"] == it.id);
        let Some(session) = session.filter(|_| !self.is_forgetful) else { return reject(outbox) };
        let seen = request["seq"].as_u64().unwrap_or(0) as usize;
        session.events.iter().skip(seen).for_each(|event| send(outbox, event.clone()));
        session.outbox = Some(outbox.clone());
        self.dispatch("RESUMED", &json!({}));
    }

    /// A socket has closed. One that the bot closed for good takes its session with it.
    fn detach(&mut self, outbox: &Outbox, for_good: bool) {
        if let Some(session) = &mut self.session
            && session.outbox.take_if(|current| current.same_channel(outbox)).is_some()
            && for_good
        {
            self.session = None;
        }
    }
}

impl World {
    pub fn revoke_token(&mut self) {
        self.is_token_revoked = true;
        if self.gateway.is_connected() {
            self.gateway.close(AUTHENTICATION_FAILED);
        }
    }
}

pub async fn connect(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    let refuses_until = shared.change(|world| {
        world.gateway.connections += 1;
        world.gateway.refuses_until
    });
    if refuses_until.is_some_and(|until| Instant::now() < until) {
        return page(StatusCode::SERVICE_UNAVAILABLE);
    }
    upgrade.on_upgrade(move |socket| converse(shared, socket))
}

async fn converse(shared: Arc<Shared>, mut socket: WebSocket) {
    let (outbox, mut outgoing) = unbounded_channel();
    send(&outbox, frame(&json!({ "op": HELLO, "d": { "heartbeat_interval": 41_250 } })));
    let closed_for_good = loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => {
                let Some(frame) = frame else { break false };
                if socket.send(frame).await.is_err() {
                    break false;
                }
            }
            incoming = socket.recv() => match incoming {
                Some(Ok(Frame::Text(request))) => {
                    shared.change(|world| receive(world, &shared.gateway_url, &outbox, &request));
                }
                Some(Ok(Frame::Close(Some(CloseFrame { code, .. })))) => {
                    break matches!(code, close_code::NORMAL | close_code::AWAY);
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break false,
            },
        }
    };
    shared.change(|world| world.gateway.detach(&outbox, closed_for_good));
}

fn receive(world: &mut World, url: &str, outbox: &Outbox, request: &str) {
    let parsed: Value = serde_json::from_str(request).unwrap_or_default();
    let data = &parsed["d"];
    let token = text(&data["token"]).trim_start_matches("Bot ");
    world.gateway.identifies += usize::from(parsed["op"] == IDENTIFY);
    match parsed["op"].as_u64() {
        Some(HEARTBEAT) => send(outbox, frame(&json!({ "op": HEARTBEAT_ACK }))),
        Some(IDENTIFY | RESUME) if token != TOKEN || world.is_token_revoked => {
            close(outbox, AUTHENTICATION_FAILED)
        }
        Some(IDENTIFY) => identify(world, url, outbox, data),
        Some(RESUME) => {
            world.excuse_unacknowledged();
            world.gateway.resume(outbox, data);
        }
        Some(PRESENCE_UPDATE) => {}
        _ => {
            world.violations.push(format!("gateway: an unknown request: {request}"));
            close(outbox, UNKNOWN_OPCODE);
        }
    }
}

fn identify(world: &mut World, url: &str, outbox: &Outbox, request: &Value) {
    let intents = GatewayIntents::from_bits_truncate(request["intents"].as_u64().unwrap_or(0));
    let privileged = intents & GatewayIntents::privileged();
    if !privileged.is_empty() {
        world.violations.push(format!("gateway: a privileged intent: {privileged:?}"));
        return close(outbox, DISALLOWED_INTENTS);
    }
    let allowance = world.gateway.allowance();
    let Some(remaining) = allowance.remaining.checked_sub(1) else {
        world.violations.push("gateway: an Identify beyond the day's limit".to_owned());
        world.revoke_token();
        return close(outbox, AUTHENTICATION_FAILED);
    };
    world.gateway.allowance = Some(Allowance { remaining, ..allowance });
    if world.gateway.rejects_identifies {
        return reject(outbox);
    }
    let id = format!("session-{}", world.new_id::<u64>());
    let (ready, outbox) = (wire::ready(world, &id, url), Some(outbox.clone()));
    world.gateway.session = Some(Session { id, sequence: 0, events: Vec::new(), outbox });
    world.gateway.dispatch("READY", &ready);
}

fn reject(outbox: &Outbox) {
    send(outbox, frame(&json!({ "op": INVALID_SESSION, "d": false })));
}

fn frame(payload: &Value) -> Frame {
    Frame::text(payload.to_string())
}

fn close(outbox: &Outbox, code: u16) {
    send(outbox, Frame::Close(Some(CloseFrame { code, reason: "".into() })));
}

/// What is sent to a socket that has just closed is lost, as on a real network.
fn send(outbox: &Outbox, frame: Frame) {
    drop(outbox.send(Some(frame)));
}
