//! Discord: commands, buttons and delivery. The only place that names serenity.

pub mod checkup;
mod commands;
mod connection;
mod courier;
mod delivery;
mod easel;
mod gateway;
mod interactions;
mod opening;
mod patience;
mod payload;
mod permissions;
mod posting;
mod rate_limits;
mod registration;
mod responding;
mod rest;

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use serenity::all::ApplicationId;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use connection::{Endpoints, Token};

use self::easel::Easel;
use self::interactions::Seen;
use self::patience::Backoff;
use self::rest::{Request, Rest, RestError};
use crate::moderator::Moderator;

/// Docker kills a container 10 s after it has asked it to stop.
const TIME_TO_STOP: Duration = Duration::from_secs(8);

type Bot = Arc<Session>;

/// What every part of a running bot shares.
struct Session {
    moderator: Arc<Moderator>,
    rest: Rest,
    application: ApplicationId,
    easel: Easel,
    seen: Seen,
    /// The interactions in flight. Closed when the bot is to stop.
    in_flight: TaskTracker,
}

#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord rejects the token in DISCORD_TOKEN. Reset it on the Bot page of \
         https://discord.com/developers/applications"
    )]
    BadToken,
    #[error(
        "`api_url` is set, so nothing may go to Discord's own hosts, but {0} doesn't name another \
         gateway. Check that it is running, or set `gateway_url`"
    )]
    NoGateway(String),
    /// It may pass.
    #[error("can't talk to Discord: {0}")]
    Connection(String),
    #[error("nothing answers at `api_url` ({0}). Check the address, and that the proxy is running")]
    NoProxy(String),
    #[error("Discord turns the bot away: {0}")]
    TurnedAway(String),
    #[error("can't start the threads that draw the boards: {0}")]
    NoThreads(#[from] rayon::ThreadPoolBuildError),
}

impl From<RestError> for DiscordError {
    fn from(error: RestError) -> DiscordError {
        match error {
            RestError::BadToken => DiscordError::BadToken,
            error if error.may_pass() => DiscordError::Connection(error.to_string()),
            error => DiscordError::TurnedAway(error.to_string()),
        }
    }
}

/// Runs the bot until `stop`, or until Discord turns it away for good. What is in flight is
/// finished first.
pub async fn run(
    moderator: Arc<Moderator>,
    token: &Token,
    endpoints: &Endpoints,
    show_invite: fn(&str),
    stop: impl Future<Output = ()>,
) -> Result<(), DiscordError> {
    let mut stop = std::pin::pin!(stop);
    let bot = tokio::select! {
        bot = log_in(moderator, token, endpoints) => bot?,
        () = &mut stop => return Ok(()),
    };
    let closing = CancellationToken::new();
    let delivery = tokio::spawn(delivery::drain(bot.clone(), closing.clone()));
    let mut listening = std::pin::pin!(listen(&bot, token, endpoints, show_invite));
    let (result, is_listening) = tokio::select! {
        error = &mut listening => (Err(error), false),
        () = bot.rest.rejected.cancelled() => (Err(DiscordError::BadToken), true),
        () = bot.moderator.keep_time() => (Ok(()), true),
        () = bot.moderator.keep_thinking() => (Ok(()), true),
        () = stop => (Ok(()), true),
    };
    tracing::info!("stopping");
    bot.in_flight.close();
    let finish = timeout(TIME_TO_STOP, async {
        bot.in_flight.wait().await;
        closing.cancel();
        drop(delivery.await);
        bot.in_flight.wait().await;
    });
    // Whoever clicks meanwhile is told to try again.
    let keep_listening = async {
        if is_listening {
            listening.await;
        }
        std::future::pending().await
    };
    tokio::select! {
        finished = finish => if finished.is_err() {
            tracing::warn!("some messages were cut short, and will be sent after the next start");
        },
        () = keep_listening => {}
    }
    result
}

/// Tries for as long as the cause may pass.
async fn persist<T, Try: Future<Output = Result<T, DiscordError>>>(
    what: &str,
    attempt: impl Fn() -> Try,
) -> Result<T, DiscordError> {
    let mut backoff = Backoff::new(Duration::from_millis(500), Duration::from_secs(60));
    loop {
        let cause = match attempt().await {
            Err(DiscordError::Connection(cause)) => cause,
            settled => return settled,
        };
        let pause = backoff.next_pause();
        tracing::warn!(cause, ?pause, "{what} will be tried again");
        sleep(pause).await;
    }
}

/// A bad token ends here, before any identify.
async fn log_in(
    moderator: Arc<Moderator>,
    token: &Token,
    endpoints: &Endpoints,
) -> Result<Bot, DiscordError> {
    let rest = Rest::new(token, endpoints)?;
    let application = persist("logging in", || async {
        match rest.get("oauth2/applications/@me").await {
            // That is more likely a wrong address than an outage.
            Err(error @ (RestError::Unreachable(_) | RestError::Status(300..400 | 404)))
                if !endpoints.is_discord_itself() =>
            {
                Err(DiscordError::NoProxy(error.to_string()))
            }
            answer => ApplicationId::deserialize(&answer?["id"])
                .map_err(|_| DiscordError::Connection("the answer names no application".into())),
        }
    });
    let application = application.await?;
    let (seen, in_flight) = Default::default();
    Ok(Arc::new(Session { moderator, rest, application, easel: Easel::new()?, seen, in_flight }))
}

async fn listen(
    bot: &Bot,
    token: &Token,
    endpoints: &Endpoints,
    show_invite: fn(&str),
) -> DiscordError {
    let directions =
        match persist("finding the gateway", || gateway::directions(&bot.rest, endpoints)).await {
            Ok(directions) => directions,
            Err(error) => return error,
        };
    show_invite(&permissions::invite_link(bot.application));
    let options = poise::FrameworkOptions {
        commands: commands::all(),
        on_error: |error| Box::pin(interactions::on_error(error)),
        ..Default::default()
    };
    let commands = registration::commands(&options.commands).into();
    let path = format!("applications/{}/commands", bot.application);
    let request = Request::new(Method::PUT, path, Some(&commands));
    // The commands of the last start stay good meanwhile.
    let register =
        persist("registering the commands", || async { Ok(bot.rest.send(&request).await?) });
    tokio::select! {
        Err(error) = register => error,
        error = gateway::run(bot.clone(), (token, endpoints), directions, options) => error,
    }
}
