//! The REST routes: what stands between a request and its route, and what answers each.

use std::sync::Arc;

use axum::Json;
use axum::extract::{self, State};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, RETRY_AFTER};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use serenity::all::Permissions;

use super::faults::{Outcome, page, server_error};
use super::payload::{Payload, text};
use super::rate_limits::Bucket;
use super::refusal::{Checked, Refusal, error};
use super::world::{Shared, World};
use super::{APPLICATION, Fault, Request, TOKEN, wire};

const PREFIX: &str = "/api/v10/";

/// A request with all that the record leaves out.
struct Call<'a> {
    request: Request,
    path: &'a str,
    segments: &'a [&'a str],
    has_token: bool,
    payload: Checked<Payload>,
    gateway_url: &'a str,
}

pub async fn serve(State(shared): State<Arc<Shared>>, request: extract::Request) -> Response {
    let method = request.method().clone();
    let path = &request.uri().path().to_owned();
    // Without the prefix the first segment is empty, and no route matches.
    let segments = &path.strip_prefix(PREFIX).unwrap_or(path).split('/').collect::<Vec<_>>();
    let authorization = request.headers().get(AUTHORIZATION);
    let has_token = authorization.is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let payload = Payload::read(request).await;

    let outcome = shared.change(|world| {
        let (request, gateway_url) = (Request::arriving(method, segments), &shared.gateway_url);
        let mut call = Call { request, path, segments, has_token, payload, gateway_url };
        let mut outcome = call.handle(world);
        if let Outcome::Answered(response) | Outcome::Late(_, response) = &mut outcome {
            world.rate_limits.describe(&call.request, response);
        }
        world.requests.push(Request { status: outcome.status(), ..call.request });
        outcome
    });
    outcome.send().await
}

impl Call<'_> {
    fn handle(&mut self, world: &mut World) -> Outcome {
        if let Some(refusal) = world.rate_limits.refuse(&self.request, &mut world.violations) {
            return Outcome::Answered(refusal);
        }
        let Some(fault) = world.faults.take(&self.request) else {
            return Outcome::Answered(self.carry_out(world));
        };
        if let Some(interaction) = self.request.interaction() {
            world.excuse(interaction);
        }
        let bucket = Bucket::of(&self.request);
        Outcome::Answered(match fault {
            Fault::RateLimit(wait) => world.rate_limits.impose(bucket, wait),
            Fault::RateLimitInBody(wait) => {
                let mut response = world.rate_limits.impose(bucket, wait);
                response.headers_mut().remove(RETRY_AFTER);
                response
            }
            Fault::GlobalRateLimit(wait) => world.rate_limits.impose(Bucket::Global, wait),
            Fault::ServerError => server_error(),
            Fault::BadGateway => page(StatusCode::BAD_GATEWAY),
            Fault::HtmlOk => page(StatusCode::OK),
            Fault::HtmlForbidden => page(StatusCode::FORBIDDEN),
            Fault::Error(status, code) => error(status, code, "An injected error"),
            Fault::Silence => return Outcome::Ignored,
            Fault::Delay(delay) => return Outcome::Late(delay, self.carry_out(world)),
            Fault::DoneButServerError => {
                self.carry_out(world);
                server_error()
            }
            Fault::DoneButDropped => {
                self.carry_out(world);
                return Outcome::Dropped;
            }
        })
    }

    fn carry_out(&mut self, world: &mut World) -> Response {
        let Self { request, path, segments, gateway_url, .. } = self;
        let needs_token = request.counts_globally() && *segments != ["gateway"];
        let answer = match &self.payload {
            Err(refusal) => Err(refusal.clone()),
            Ok(_) if needs_token && (!self.has_token || world.is_token_revoked) => {
                Err(Refusal::Unauthorized)
            }
            Ok(payload) => answer(world, gateway_url, request.method.as_str(), segments, payload),
        };
        match answer {
            Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
            Ok(body) => {
                request.message = body.get("author").and_then(|_| text(&body["id"]).parse().ok());
                Json(body).into_response()
            }
            Err(refusal) => {
                let is_excused = refusal.is_out_of_step()
                    && request.interaction().is_some_and(|id| world.is_excused(id));
                if refusal.is_violation() && !is_excused {
                    let why = refusal.parts().2;
                    world.violations.push(format!("{} {path}: {why}", request.method));
                }
                refusal.into_response()
            }
        }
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
        ("GET", ["gateway", "bot"]) => {
            Ok(wire::bot_gateway(gateway_url, world.gateway.allowance()))
        }
        ("GET", ["users", "@me"]) => Ok(wire::bot()),
        ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
            Ok(wire::application(world))
        }
        ("GET", ["users", "@me", "guilds"]) => {
            Ok(world.servers_with_bot().map(wire::server_summary).collect())
        }
        ("GET", ["guilds", server]) => Ok(wire::server(world, world.enter(id(server)?)?)),
        ("GET", ["guilds", server, "members", user]) => {
            world.describe_member(id(server)?, id(user)?)
        }
        ("GET", ["channels", channel]) => {
            world.reach(id(channel)?, Permissions::empty())?;
            Ok(wire::channel(world, id(channel)?))
        }
        ("PATCH", ["channels", thread]) => world.edit_thread(id(thread)?, &payload.json),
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
        (
            "PUT",
            ["channels", channel, "pins", message]
            | ["channels", channel, "messages", "pins", message],
        ) => world.pin(id(channel)?, id(message)?).map(|()| Value::Null),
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
