//! Trouble on the gateway, as a plain WebSocket client sees it.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Message, Result};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use super::faults::{body, call};
use super::{assert_last_violation, skip};
use crate::stand_in::{StandIn, TOKEN};

struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    async fn open(discord: &StandIn) -> Result<Self> {
        let mut socket = Self(connect_async(discord.api_url().replace("http", "ws")).await?.0);
        assert_eq!(socket.next().await["op"], 10);
        Ok(socket)
    }

    /// The next payload, or the close code, or null if the socket is gone.
    async fn next(&mut self) -> Value {
        match self.0.next().await {
            Some(Ok(Message::Text(text))) => serde_json::from_str(&text).unwrap(),
            Some(Ok(Message::Close(Some(frame)))) => u16::from(frame.code).into(),
            _ => Value::Null,
        }
    }

    /// Opens a socket with one request, and returns its answer.
    async fn ask(discord: &StandIn, request: Value) -> (Self, Value) {
        let mut socket = Self::open(discord).await.unwrap();
        socket.0.send(Message::text(request.to_string())).await.unwrap();
        let answer = socket.next().await;
        (socket, answer)
    }
}

async fn identify(discord: &StandIn) -> (Socket, Value) {
    Socket::ask(discord, json!({ "op": 2, "d": { "token": TOKEN, "intents": 0 } })).await
}

async fn limit(discord: &StandIn) -> Value {
    let response = call(discord, Method::GET, "gateway/bot", Value::Null).await.unwrap();
    body(response).await["session_start_limit"].take()
}

#[tokio::test]
async fn a_session_outlives_some_breaks_and_not_others() {
    let discord = StandIn::start().await;
    let invalid = json!({ "op": 9, "d": false });
    let breaks: [(fn(&StandIn), _, _); 4] = [
        (StandIn::drop_gateway, Value::Null, true),
        (|discord| discord.close_gateway(4000), json!(4000), true),
        (|discord| discord.close_gateway(4009), json!(4009), false),
        (StandIn::invalidate_session, invalid, false),
    ];
    for (cause, sign, is_resumable) in breaks {
        let (mut socket, ready) = identify(&discord).await;
        cause(&discord);
        assert_eq!(socket.next().await, sign);
        let resume = json!({ "token": TOKEN, "session_id": ready["d"]["session_id"], "seq": 1 });
        let (_, answer) = Socket::ask(&discord, json!({ "op": 6, "d": resume })).await;
        assert_eq!(answer["t"] == "RESUMED", is_resumable, "{sign}");
    }
    assert_eq!((discord.identifies(), discord.connections()), (4, 8));
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn connections_and_identifies_can_be_refused_and_are_counted() {
    let discord = StandIn::start().await;
    discord.refuse_connections(Duration::from_secs(60));
    assert!(Socket::open(&discord).await.is_err());
    skip(60).await;
    discord.reject_identifies();
    assert_eq!(identify(&discord).await.1["op"], 9);
    discord.heal();
    assert_eq!(identify(&discord).await.1["t"], "READY");
    assert_eq!(limit(&discord).await["remaining"], 998);

    discord.set_identify_limit(0, Duration::from_secs(60));
    assert!((1..=60_000).contains(&limit(&discord).await["reset_after"].as_u64().unwrap()));
    assert_eq!(identify(&discord).await.1, 4004);
    assert_last_violation(&discord, "beyond the day's limit");
    discord.restore_token();
    skip(60).await;
    assert_eq!(limit(&discord).await["remaining"], 1000);
}

#[tokio::test]
async fn a_revoked_token_works_nowhere() {
    let discord = StandIn::start().await;
    let (mut socket, _) = identify(&discord).await;
    discord.revoke_token();
    assert_eq!([socket.next().await, identify(&discord).await.1], [4004; 2]);
    assert_eq!(call(&discord, Method::GET, "users/@me", Value::Null).await.unwrap().status(), 401);
    assert_eq!(discord.violations(), [""; 0]);
}
