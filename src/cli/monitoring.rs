//! `/healthz` and `/metrics`. While they are off, no recorder is installed and nothing is counted.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::net::TcpListener;
use tokio::sync::Mutex;

use crate::moderator::Moderator;
use crate::store::{Store, Stored, Time};

const BUCKET_SECONDS: [f64; 13] =
    [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 10.0, 60.0, 600.0];
/// A histogram keeps every sample until it is sorted into the buckets, scraped or not.
const UPKEEP: Duration = Duration::from_secs(5);
const DATABASE_PATIENCE: Duration = Duration::from_secs(2);
/// The bot writes a heartbeat every 30 seconds, so this is four in a row that failed.
const LONGEST_SECONDS_UNWRITTEN: u64 = 135;

pub struct Monitoring {
    listener: TcpListener,
    recorder: PrometheusHandle,
}

struct Watched {
    bot: Arc<Moderator>,
    database: PathBuf,
    /// Scrapes take turns, so that they never hold all of the database's readers.
    recorder: Mutex<PrometheusHandle>,
}

impl Monitoring {
    pub async fn listen(address: SocketAddr) -> anyhow::Result<Monitoring> {
        let listener = TcpListener::bind(address).await.map_err(|cause| {
            anyhow!(
                "can't serve /healthz and /metrics on {address}: {cause}. Choose a free port on an \
                 address of this machine, in `address` under [monitoring] or in \
                 MECATOL_MONITORING_ADDRESS"
            )
        })?;
        let recorder = PrometheusBuilder::new().set_buckets(&BUCKET_SECONDS)?.install_recorder()?;
        describe();
        tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
        Ok(Monitoring { listener, recorder })
    }

    /// Runs for ever.
    pub async fn serve(self, bot: Arc<Moderator>, database: PathBuf) {
        let watched = Watched { bot, database, recorder: Mutex::new(self.recorder.clone()) };
        let routes = Router::new()
            .route("/healthz", get(health))
            .route("/metrics", get(scrape))
            .fallback(async || (StatusCode::NOT_FOUND, "there are /healthz and /metrics\n"))
            .with_state(Arc::new(watched));
        let serving = async {
            if let Err(error) = axum::serve(self.listener, routes).await {
                tracing::error!(%error, "/healthz and /metrics are no longer served");
            }
        };
        let upkeep = async {
            loop {
                tokio::time::sleep(UPKEEP).await;
                self.recorder.run_upkeep();
            }
        };
        tokio::join!(serving, upkeep);
    }
}

fn describe() {
    describe_gauge!("mecatol_online", "1 while the gateway is connected");
    describe_gauge!("mecatol_database_up", "1 if the database answered this scrape");
    describe_gauge!("mecatol_games", "Stored games, by status");
    describe_gauge!("mecatol_outbox_messages", "Messages that wait to be sent");
    describe_gauge!("mecatol_troubled_channels", "Channels that take no messages");
    describe_gauge!("mecatol_database_bytes", "The size of the database and its write-ahead log");
    describe_gauge!("process_resident_memory_bytes", "Resident memory");
    describe_counter!("mecatol_interactions_total", "Interactions received, by kind");
    describe_counter!("mecatol_actions_total", "Accepted answers from people");
    describe_counter!("mecatol_faults_total", "Requests lost to an error of the bot or database");
    describe_counter!("mecatol_discord_requests_total", "Requests to Discord, by its answer");
    describe_histogram!("mecatol_reply_seconds", "The time from an interaction to its reply");
    describe_histogram!(
        "mecatol_delivery_seconds",
        "The time from queueing a message to its delivery"
    );
    // Prometheus sees no increase in a counter that first appears at 1.
    counter!("mecatol_actions_total").increment(0);
    counter!("mecatol_faults_total").increment(0);
}

async fn promptly<T>(query: impl Future<Output = Stored<T>>) -> Result<T, String> {
    match tokio::time::timeout(DATABASE_PATIENCE, query).await {
        Ok(answer) => answer.map_err(|error| error.to_string()),
        Err(_) => Err("the database doesn't answer".into()),
    }
}

async fn health(State(watched): State<Arc<Watched>>) -> (StatusCode, String) {
    let reason = match promptly(watched.bot.store().clock()).await {
        Err(reason) => reason,
        Ok(_) if !watched.bot.is_online() => "the gateway is not connected".into(),
        Ok(Some((alive_at, _))) if alive_at.after(LONGEST_SECONDS_UNWRITTEN) < Time::now() => {
            "the database has taken no heartbeat for over two minutes; see the log".into()
        }
        Ok(_) => return (StatusCode::OK, "ok\n".into()),
    };
    (StatusCode::SERVICE_UNAVAILABLE, reason + "\n")
}

async fn scrape(State(watched): State<Arc<Watched>>) -> impl IntoResponse {
    let recorder = watched.recorder.lock().await;
    let counted = promptly(count(watched.bot.store())).await;
    gauge!("mecatol_database_up").set(u8::from(counted.is_ok()));
    gauge!("mecatol_online").set(u8::from(watched.bot.is_online()));
    gauge!("mecatol_database_bytes").set(Store::bytes(&watched.database) as f64);
    if let Some(bytes) = resident_bytes() {
        gauge!("process_resident_memory_bytes").set(bytes as f64);
    }
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], recorder.render())
}

async fn count(store: &Store) -> Stored<()> {
    for (status, games) in store.count_games().await? {
        gauge!("mecatol_games", "status" => <&str>::from(status)).set(games as f64);
    }
    gauge!("mecatol_outbox_messages").set(store.count_outbox().await? as f64);
    gauge!("mecatol_troubled_channels").set(store.troubles().await?.len() as f64);
    Ok(())
}

/// `None` where there is no `/proc`.
fn resident_bytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}
