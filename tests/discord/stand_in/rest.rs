//! The REST routes: who may call them, what answers each, and the record of refused requests.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::payload::Payload;
use super::refusal::{Checked, Refusal};
use super::world::{Shared, World};
use super::{APPLICATION, TOKEN, wire};

pub async fn serve(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let method = request.method().to_string();
    let path = request.uri().path().to_owned();
    let authorization = request.headers().get(AUTHORIZATION);
    let authorized = authorization.is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let payload = Payload::read(request).await;

    let answer = shared.change(|world| {
        world.rest_requests += 1;
        let answer = payload.and_then(|payload| {
            let route = path.strip_prefix("/api/v10/").ok_or(Refusal::UnknownRoute)?;
            let route: Vec<_> = route.split('/').collect();
            let needs_no_token =
                matches!(route[..], ["gateway"] | ["interactions" | "webhooks", ..]);
            if !authorized && !needs_no_token {
                return Err(Refusal::Unauthorized);
            }
            answer(world, &shared.gateway_url, &method, &route, &payload)
        });
        if let Err(refusal) = &answer
            && refusal.is_violation()
        {
            world.violations.push(format!("{method} {path}: {}", refusal.parts().2));
        }
        answer
    });
    match answer {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => Json(body).into_response(),
        Err(refusal) => refusal.into_response(),
    }
}

/// The body of the response; null for none.
fn answer(
    world: &mut World,
    gateway_url: &str,
    method: &str,
    route: &[&str],
    payload: &Payload,
) -> Checked<Value> {
    let ours = |application: &str| application == APPLICATION.to_string();
    match (method, route) {
        ("GET", ["gateway"]) => Ok(json!({ "url": gateway_url })),
        ("GET", ["gateway", "bot"]) => Ok(wire::bot_gateway(gateway_url)),
        ("GET", ["users", "@me"]) => Ok(wire::bot()),
        ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
            Ok(wire::application())
        }
        ("PUT", ["applications", application, "commands"]) if ours(application) => {
            world.register_commands(&payload.json)
        }
        ("POST", ["interactions", interaction, token, "callback"]) => {
            world.respond(id(interaction)?, token, payload).map(|()| Value::Null)
        }
        ("PATCH", ["webhooks", application, token, "messages", "@original"])
            if ours(application) =>
        {
            world.edit_original(token, payload)
        }
        ("POST", ["webhooks", application, token]) if ours(application) => {
            world.follow_up(token, payload)
        }
        ("POST", ["users", "@me", "channels"]) => world.open_dm(&payload.json),
        ("POST", ["channels", channel, "messages"]) => world.post(id(channel)?, payload),
        ("PATCH", ["channels", channel, "messages", message]) => {
            world.edit_post(id(channel)?, id(message)?, payload)
        }
        ("PUT", ["channels", channel, "pins", message]) => {
            world.pin(id(channel)?, id(message)?).map(|()| Value::Null)
        }
        ("POST", ["channels", channel, "threads"]) => {
            world.create_thread(id(channel)?, &payload.json)
        }
        ("PUT", ["channels", thread, "thread-members", user]) => {
            world.add_thread_member(id(thread)?, id(user)?).map(|()| Value::Null)
        }
        _ => Err(Refusal::UnknownRoute),
    }
}

fn id<Id: std::str::FromStr>(segment: &str) -> Checked<Id> {
    segment.parse().map_err(|_| Refusal::UnknownRoute)
}
