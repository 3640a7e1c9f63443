//! Staying connected to the gateway without ever using up Discord's identifies.
//!
//! serenity runs each connection. Its shard manager would identify again every few seconds for as
//! long as that fails, and 1,000 identifies in a day reset the token. So the restarts are made here.

use std::collections::HashSet;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{
    ConnectionStage, Context, Framework, FullEvent, GatewayError, GatewayIntents, Http, Shard,
    ShardId, ShardInfo, ShardManager, ShardManagerOptions, ShardRunner, ShardRunnerInfo,
    ShardRunnerOptions, UserId,
};
use tokio::sync::{Mutex, Notify, OwnedMutexGuard};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::interactions::{self, Never};
use super::patience::Backoff;
use super::rest::{Rest, RestError};
use super::{Bot, DiscordError, Endpoints, Token};
use crate::store::Time;

/// Discord takes one identify in five seconds.
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);
/// A connection is given up after this long with no heartbeat answered. One is due every 41 s.
const SILENCE: Duration = Duration::from_secs(120);
/// Identifies that are never used.
const RESERVE: u32 = 10;

#[derive(Deserialize)]
pub struct Directions {
    url: String,
    shards: Option<u32>,
    pub session_start_limit: Option<Identifies>,
}

/// Discord's own count, which a crash loop or a lost database can't reset.
#[derive(Clone, Copy, Deserialize)]
pub struct Identifies {
    pub total: u32,
    pub remaining: u32,
    /// In milliseconds.
    pub reset_after: u64,
}

impl Identifies {
    /// Once half are used, the rest are spread over the time until there are new ones.
    pub fn pause(self) -> Duration {
        let until_reset = Duration::from_millis(self.reset_after).min(Duration::from_secs(86_400));
        match self.remaining > RESERVE.max(self.total / 2) {
            true => Duration::ZERO,
            false => until_reset / self.remaining.saturating_sub(RESERVE).max(1),
        }
    }
}

/// Where the gateway is. With `api_url` set, that is never Discord's own.
pub async fn directions(rest: &Rest, endpoints: &Endpoints) -> Result<Directions, DiscordError> {
    let is_unknown = |answer: &Result<_, RestError>| {
        let status = match answer {
            Err(RestError::Status(status) | RestError::Refused { status, .. }) => *status,
            _ => return false,
        };
        !endpoints.is_discord_itself() && matches!(status, 404 | 405 | 501)
    };
    // A proxy need not know either route.
    let mut answer = rest.get("gateway/bot").await;
    if is_unknown(&answer) {
        answer = rest.get("gateway").await;
    }
    let named = if is_unknown(&answer) { None } else { Directions::deserialize(answer?).ok() };
    let url = endpoints.gateway(named.as_ref().map(|named| named.url.as_str()))?;
    let session_start_limit = named.as_ref().and_then(|named| named.session_start_limit);
    let shards = named.and_then(|named| named.shards).filter(|_| endpoints.is_discord_itself());
    Ok(Directions { url, shards, session_start_limit })
}

struct Gateway {
    bot: Bot,
    endpoints: Endpoints,
    options: poise::FrameworkOptions<Bot, Never>,
    /// serenity needs these two. Neither ever reaches the network.
    http: Arc<Http>,
    manager: Arc<ShardManager>,
    /// The manager can't start a shard while the address is locked.
    _address: OwnedMutexGuard<String>,
    shards: AtomicU32,
    /// Discord has named another number of shards.
    resharded: Notify,
    connected: Mutex<HashSet<ShardId>>,
    next_identify: Mutex<Instant>,
}

/// Runs until Discord turns the bot away for good.
pub async fn run(
    bot: Bot,
    (token, endpoints): (&Token, &Endpoints),
    first: Directions,
    options: poise::FrameworkOptions<Bot, Never>,
) -> DiscordError {
    let (http, address) = (Arc::new(Http::new(&token.for_discord())), Arc::<Mutex<_>>::default());
    let (manager, _results) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::new(OnceLock::new()),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: address.clone(),
        http: http.clone(),
        intents: GatewayIntents::empty(),
        presence: None,
    });
    // Otherwise the first connection that ends would wait five seconds for this word.
    manager.shutdown_finished(ShardId(0));
    let gateway = Arc::new(Gateway {
        bot,
        endpoints: endpoints.clone(),
        options,
        http,
        manager,
        _address: address.lock_owned().await,
        shards: first.shards.unwrap_or(1).max(1).into(),
        resharded: Notify::new(),
        connected: Mutex::default(),
        next_identify: Mutex::new(Instant::now()),
    });
    let mut first = Some(first);
    loop {
        let shards = 0..gateway.shards.load(Relaxed);
        let shards = shards.map(|id| Box::pin(gateway.keep_connected(ShardId(id), first.take())));
        tokio::select! {
            (fatal, ..) = futures::future::select_all(shards) => return fatal,
            () = gateway.resharded.notified() => gateway.connected.lock().await.clear(),
        }
    }
}

impl Gateway {
    async fn keep_connected(
        self: &Arc<Self>,
        id: ShardId,
        mut known: Option<Directions>,
    ) -> DiscordError {
        let mut backoff = Backoff::new(Duration::from_secs(1), Duration::from_secs(120));
        loop {
            let began = Instant::now();
            let ended = self.connect(id, known.take()).await;
            self.set_connected(id, false).await;
            let cause = match ended {
                Ok(()) => "the connection ended".into(),
                Err(DiscordError::Connection(cause)) => cause,
                Err(fatal) => return fatal,
            };
            if began.elapsed() > 2 * SILENCE {
                backoff.reset();
            }
            let pause = backoff.next_pause();
            tracing::warn!(shard = id.0, cause, ?pause, "the gateway will be connected again");
            sleep(pause).await;
        }
    }

    /// One session, with its resumes.
    async fn connect(
        self: &Arc<Self>,
        id: ShardId,
        known: Option<Directions>,
    ) -> Result<(), DiscordError> {
        let mut next_identify = self.next_identify.lock().await;
        sleep_until(*next_identify).await;
        let Directions { url, session_start_limit, shards } = match known {
            Some(known) => known,
            None => directions(&self.bot.rest, &self.endpoints).await?,
        };
        // Too few shards are refused for good (4011).
        let total = self.shards.fetch_max(shards.unwrap_or(1), Relaxed);
        if shards > Some(total) {
            self.resharded.notify_one();
            return std::future::pending().await;
        }
        if let Some(limit) = session_start_limit.filter(|limit| !limit.pause().is_zero()) {
            tracing::warn!(
                remaining = limit.remaining,
                seconds = limit.pause().as_secs(),
                "the bot has connected too often today, and waits so that Discord doesn't reset its token"
            );
            sleep(limit.pause()).await;
        }
        let (url, info) = (Arc::new(Mutex::new(url)), ShardInfo { id, total });
        let shard = Shard::new(url, self.http.token(), info, GatewayIntents::empty(), None);
        let silent = || DiscordError::Connection("the gateway doesn't answer".into());
        let shard = timeout(CONNECT_TIMEOUT, shard).await.map_err(|_| silent())??;
        *next_identify = Instant::now() + BETWEEN_IDENTIFIES;
        drop(next_identify);

        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Some(self.clone()),
            manager: self.manager.clone(),
            shard,
            http: self.http.clone(),
        });
        let running = AbortOnDropHandle::new(tokio::spawn(async move { runner.run().await }));
        tokio::select! {
            ended = running => Ok(ended.unwrap_or(Ok(()))?),
            () = silence(|| self.has_beaten(id)) => Err(silent()),
        }
    }

    /// Whether a heartbeat was answered since this was last asked. A resume wipes the answer too.
    async fn has_beaten(&self, id: ShardId) -> bool {
        let mut runners = self.manager.runners.lock().await;
        runners.get_mut(&id).and_then(|runner| runner.latency.take()).is_some()
    }

    async fn set_connected(&self, id: ShardId, is_connected: bool) {
        let mut connected = self.connected.lock().await;
        match is_connected {
            true => connected.insert(id),
            false => connected.remove(&id),
        };
        let is_online = connected.len() == self.shards.load(Relaxed) as usize;
        self.bot.moderator.set_online(is_online, Time::now());
    }
}

/// Ends when heartbeats do. serenity sets no time limit on a resume.
async fn silence<Beat: Future<Output = bool>>(has_beaten: impl Fn() -> Beat) {
    let mut last_beat = Instant::now();
    while last_beat.elapsed() < SILENCE {
        sleep(Duration::from_secs(2)).await;
        if has_beaten().await {
            last_beat = Instant::now();
        }
    }
}

#[serenity::async_trait]
impl Framework for Gateway {
    async fn dispatch(&self, context: Context, event: FullEvent) {
        if let FullEvent::Ready { .. } = event {
            let (runner_tx, stage) = (context.shard.clone(), ConnectionStage::Connected);
            let runner = ShardRunnerInfo { latency: None, runner_tx, stage };
            self.manager.runners.lock().await.insert(context.shard_id, runner);
            self.set_connected(context.shard_id, true).await;
            return tracing::info!(shard = context.shard_id.0, "connected");
        }
        let framework = poise::FrameworkContext {
            serenity_context: &context,
            bot_id: UserId::new(self.bot.application.get()),
            options: &self.options,
            user_data: &self.bot,
            shard_manager: &self.manager,
        };
        interactions::receive(framework, event).await;
    }
}

impl From<serenity::Error> for DiscordError {
    fn from(error: serenity::Error) -> DiscordError {
        use GatewayError::{
            DisallowedGatewayIntents, InvalidAuthentication, InvalidGatewayIntents,
        };
        match error {
            serenity::Error::Gateway(InvalidAuthentication) => DiscordError::BadToken,
            serenity::Error::Gateway(InvalidGatewayIntents | DisallowedGatewayIntents) => {
                DiscordError::TurnedAway(error.to_string())
            }
            error => DiscordError::Connection(error.to_string()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_session_outlives_a_resume_and_ends_two_minutes_after_its_last_heartbeat() {
        let began = Instant::now();
        // Each answer can be read until the next, but for the one that a resume wipes at 119 s.
        let readable = [41..43, 82..119, 160..162];
        let has_beaten =
            || async { readable.iter().any(|it| it.contains(&began.elapsed().as_secs())) };
        silence(has_beaten).await;
        assert_eq!(began.elapsed(), Duration::from_secs(160) + SILENCE);
    }

    #[test]
    fn a_day_of_crashes_leaves_identifies_over() {
        let mut limit = Identifies { total: 1000, remaining: 1000, reset_after: 86_400_000 };
        let mut longest_pause = Duration::ZERO;
        // Each start takes a tenth of a second besides its pause.
        while let Some(left) = limit.reset_after.checked_sub(limit.pause().as_millis() as u64 + 100)
        {
            longest_pause = longest_pause.max(limit.pause());
            (limit.remaining, limit.reset_after) = (limit.remaining - 1, left);
        }
        assert!(limit.remaining >= RESERVE, "{}", limit.remaining);
        assert!(longest_pause < Duration::from_secs(200), "{longest_pause:?}");
    }
}
