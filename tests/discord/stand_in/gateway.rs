//! The WebSocket gateway: the handshake, heartbeats, and a session whose events can be replayed.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use serde_json::{Value, json};
use serenity::all::GatewayIntents;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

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

/// The way to one socket.
type Outbox = UnboundedSender<Frame>;

#[derive(Default)]
pub struct Gateway {
    session: Option<Session>,
}

struct Session {
    id: String,
    /// Every event so far. Sequence number `n` is at index `n - 1`.
    events: Vec<Frame>,
    outbox: Option<Outbox>,
}

impl Gateway {
    pub fn is_connected(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.outbox.is_some())
    }

    /// Sends an event, or keeps it for a Resume. Without a session it is lost.
    pub fn dispatch(&mut self, name: &str, data: Value) {
        let Some(session) = &mut self.session else { return };
        let sequence = session.events.len() + 1;
        let event = frame(&json!({ "op": DISPATCH, "t": name, "s": sequence, "d": data }));
        session.events.push(event.clone());
        if let Some(outbox) = &session.outbox {
            send(outbox, event);
        }
    }

    pub fn request_reconnect(&mut self) {
        let outbox = self.session.as_mut().and_then(|session| session.outbox.take());
        send(&outbox.expect("a connected bot"), frame(&json!({ "op": RECONNECT, "d": null })));
    }

    fn resume(&mut self, outbox: &Outbox, request: &Value) {
        let Some(session) = self.session.as_mut().filter(|it| request["session_id"] == it.id)
        else {
            return send(outbox, frame(&json!({ "op": INVALID_SESSION, "d": false })));
        };
        let seen = request["seq"].as_u64().unwrap_or(0) as usize;
        session.events.iter().skip(seen).for_each(|event| send(outbox, event.clone()));
        session.outbox = Some(outbox.clone());
        self.dispatch("RESUMED", json!({}));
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

pub async fn connect(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(move |socket| converse(shared, socket))
}

async fn converse(shared: Arc<Shared>, mut socket: WebSocket) {
    let (outbox, mut outgoing) = unbounded_channel();
    send(&outbox, frame(&json!({ "op": HELLO, "d": { "heartbeat_interval": 41_250 } })));
    let closed_for_good = loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => {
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
    match parsed["op"].as_u64() {
        Some(HEARTBEAT) => send(outbox, frame(&json!({ "op": HEARTBEAT_ACK }))),
        Some(IDENTIFY | RESUME) if token != TOKEN => close(outbox, AUTHENTICATION_FAILED),
        Some(IDENTIFY) => identify(world, url, outbox, data),
        Some(RESUME) => world.gateway.resume(outbox, data),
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
    let id = format!("session-{}", world.new_id::<u64>());
    let ready = wire::ready(&id, url);
    world.gateway.session = Some(Session { id, events: Vec::new(), outbox: Some(outbox.clone()) });
    world.gateway.dispatch("READY", ready);
}

fn frame(payload: &Value) -> Frame {
    Frame::text(payload.to_string())
}

fn close(outbox: &Outbox, code: u16) {
    send(outbox, Frame::Close(Some(CloseFrame { code, reason: "".into() })));
}

/// What is sent to a socket that has just closed is lost, as on a real network.
fn send(outbox: &Outbox, frame: Frame) {
    drop(outbox.send(frame));
}
