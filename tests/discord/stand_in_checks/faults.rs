//! Injected faults, rate limits and the record, as a plain HTTP client sees them.

use std::time::Duration;

use reqwest::{Method, Response};
use serde_json::{Value, json};
use serenity::all::{ChannelId, CreateInteractionResponse, EditInteractionResponse};
use tokio::join;
use tokio::time::Instant;

use super::{BID, assert_last_violation, refusal, say, skip, table};
use crate::stand_in::{Exceeded, Fault, Request, Scope, StandIn, TOKEN};

pub async fn call(
    discord: &StandIn,
    method: Method,
    route: &str,
    body: Value,
) -> reqwest::Result<Response> {
    let client = reqwest::Client::builder().no_proxy().tls_built_in_root_certs(false).build()?;
    let request = client.request(method, format!("{}/api/v10/{route}", discord.api_url()));
    let request = request.header("authorization", format!("Bot {TOKEN}"));
    request.header("content-type", "application/json").body(body.to_string()).send().await
}

pub async fn body(response: Response) -> Value {
    serde_json::from_slice(&response.bytes().await.unwrap()).unwrap()
}

async fn post(discord: &StandIn, channel: ChannelId) -> reqwest::Result<Response> {
    let route = format!("channels/{channel}/messages");
    call(discord, Method::POST, &route, json!({ "content": "A" })).await
}

async fn status(discord: &StandIn, channel: ChannelId) -> u16 {
    post(discord, channel).await.unwrap().status().as_u16()
}

#[tokio::test]
async fn a_fault_strikes_its_scope_for_a_count_or_until_healed() {
    let discord = StandIn::start().await;
    let (here, there) = (discord.channel(), discord.channel());
    for (fault, status, says, posts) in [
        (Fault::ServerError, 500, "\"code\":0", 0),
        (Fault::BadGateway, 502, "<html>", 0),
        (Fault::HtmlOk, 200, "<html>", 0),
        (Fault::HtmlForbidden, 403, "<html>", 0),
        (Fault::Error(400, 200_000), 400, "\"code\":200000", 0),
        (Fault::DoneButServerError, 500, "\"code\":0", 1),
    ] {
        discord.fail_next(1, here, fault);
        let response = post(&discord, here).await.unwrap();
        assert_eq!((response.status().as_u16(), discord.messages(here).len()), (status, posts));
        assert!(response.text().await.unwrap().contains(says), "{fault:?}");
    }
    discord.fail(here, Fault::ServerError);
    assert_eq!([status(&discord, here).await, status(&discord, here).await], [500; 2]);
    assert_eq!(status(&discord, there).await, 200);
    discord.heal();
    assert_eq!(status(&discord, here).await, 200);

    let Request { method, route, channel, message, status, .. } = &discord.requests(there)[0];
    assert_eq!((method, &**route), (&Method::POST, "channels/ID/messages"));
    assert_eq!((*channel, *status), (Some(there), Some(200)));
    assert_eq!(*message, Some(discord.messages(there)[0].id));
    assert_eq!((discord.requests(here).len(), discord.requests(Scope::Everything).len()), (9, 10));
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn an_answer_can_be_late_cut_off_or_missing() {
    let discord = StandIn::start().await;
    let (channel, delay) = (discord.channel(), Duration::from_millis(50));
    for fault in [Fault::Delay(delay), Fault::DoneButDropped, Fault::Silence] {
        discord.fail_next(1, Scope::Everything, fault);
    }
    let start = Instant::now();
    assert_eq!(status(&discord, channel).await, 200);
    assert!(start.elapsed() >= delay);
    post(&discord, channel).await.unwrap_err();
    tokio::select! {
        answer = post(&discord, channel) => panic!("answered: {answer:?}"),
        () = async {
            discord.until("the request", || (discord.rest_requests() == 3).then_some(())).await;
            tokio::time::sleep(delay).await;
        } => {}
    }
    let statuses: Vec<_> = discord.requests(channel).iter().map(|it| it.status).collect();
    assert_eq!((statuses, discord.messages(channel).len()), (vec![Some(200), None, None], 2));
}

#[tokio::test]
async fn a_429_has_to_be_waited_out() {
    let wait = Duration::from_millis(59_500);
    for (fault, header, global) in [
        (Fault::RateLimit(wait), Some("60"), false),
        (Fault::RateLimitInBody(wait), None, false),
        (Fault::GlobalRateLimit(wait), Some("60"), true),
    ] {
        let discord = StandIn::start().await;
        let (here, there) = (discord.channel(), discord.channel());
        discord.fail_next(1, here, fault);
        let response = post(&discord, here).await.unwrap();
        assert_eq!(response.headers().get("retry-after").map(|it| it.to_str().unwrap()), header);
        let said = body(response).await;
        assert_eq!((&said["retry_after"], &said["global"]), (&json!(59.5), &json!(global)));

        skip(1).await;
        assert_eq!(status(&discord, there).await, if global { 429 } else { 200 });
        assert_eq!(status(&discord, here).await, 429);
        assert_last_violation(&discord, "before a 429's time was up");
        skip(59).await;
        assert_eq!(status(&discord, here).await, 200);
        assert_eq!(discord.violations().len(), 1 + usize::from(global));
        assert_eq!(discord.rate_limits_exceeded(), Exceeded::default());
    }
}

/// Stops the clock. It would jump ahead while everyone waits for a socket, but not while a
/// blocking task runs, and this one runs until the result is dropped.
fn freeze() -> impl Sized {
    let (guard, dropped) = std::sync::mpsc::channel::<()>();
    tokio::task::spawn_blocking(move || dropped.recv());
    tokio::time::pause();
    guard
}

#[tokio::test]
async fn discords_own_limits_apply_once_they_are_switched_on() {
    let discord = StandIn::start().await;
    let _frozen = freeze();
    let channel = discord.channel();
    discord.enforce_rate_limits();
    for remaining in ["4", "3", "2", "1", "0"] {
        let response = post(&discord, channel).await.unwrap();
        assert_eq!(response.headers()["x-ratelimit-remaining"], remaining);
        assert_eq!(response.headers()["x-ratelimit-reset-after"], "5.000");
    }
    assert_eq!(status(&discord, channel).await, 429);
    for _ in 6..50 {
        assert_eq!(status(&discord, discord.channel()).await, 200);
    }
    let response = post(&discord, discord.channel()).await.unwrap();
    assert_eq!(response.headers()["x-ratelimit-global"], "true");
    assert_eq!(discord.rate_limits_exceeded(), Exceeded { global: 1, channel: 1 });
    assert_eq!(discord.violations(), [""; 0]);

    let callback = call(&discord, Method::POST, "interactions/1/a/callback", json!({})).await;
    assert_eq!(callback.unwrap().status(), 404);
    tokio::time::advance(Duration::from_secs(5)).await;
    assert_eq!(status(&discord, channel).await, 200);
}

#[tokio::test]
async fn a_bot_that_cannot_know_whether_it_responded_is_excused() {
    let (discord, mut bot, ann, channel) = table().await;
    discord.fail(Scope::Everything, Fault::GlobalRateLimit(Duration::from_secs(60)));
    discord.fail_next(1, Scope::Webhooks, Fault::Error(503, 0));
    discord.fail_next(1, Scope::Callbacks, Fault::DoneButServerError);
    let (reply, ()) = join!(discord.command(&ann, channel, "rex bid", BID), async {
        let command = bot.next().await;
        let defer = || CreateInteractionResponse::Defer(Default::default());
        assert_eq!(refusal(bot.respond(&command, defer()).await).0, 500);
        assert_eq!(refusal(bot.respond(&command, defer()).await), (400, 40060));
        let edit = || EditInteractionResponse::new().content("Done");
        assert_eq!(refusal(bot.edit(&command, edit()).await).0, 503);
        bot.edit(&command, edit()).await.unwrap();
    });
    assert_eq!(reply.content, "Done");
    assert_eq!(discord.requests(Scope::Webhooks)[0].route, "webhooks/ID/TOKEN/messages/@original");

    let (_, first) = join!(discord.command(&ann, channel, "rex bid", BID), bot.answer(say("1")));
    discord.repeat_interaction();
    let second = bot.next().await;
    assert_eq!(second.id(), first.id());
    assert_eq!(refusal(bot.respond(&second, say("2")).await), (400, 40060));
    assert_eq!(discord.violations(), [""; 0]);
}
