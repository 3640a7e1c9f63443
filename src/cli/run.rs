//! `mecatol run`: the bot.

use std::sync::Arc;

use tokio::task::JoinSet;

use super::backup_schedule::keep_backups;
use super::config::{ConfigFile, read_token};
use super::logging;
use super::monitoring::Monitoring;
use crate::discord;
use crate::moderator::Moderator;
use crate::store::{Store, Time};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    config: ConfigFile,
}

pub async fn main(args: Args) -> anyhow::Result<()> {
    let config = args.config.read_and_start_logging()?;
    let token = read_token()?;
    config.check_components()?;
    // A panic's own message can quote a game's secrets.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "a panic");
    }));
    let store = Store::open_alone(&config.database).await?;
    let version = env!("CARGO_PKG_VERSION");
    tracing::info!(version, database = %config.database.display(), "starting");
    let monitoring = match config.monitoring {
        Some(address) => Some(Monitoring::listen(address).await?),
        None => None,
    };
    let mut moderator = Moderator::new(store.clone(), config.settings);
    moderator.start_clock(Time::now()).await?;
    let moderator = Arc::new(moderator);
    let mut chores = JoinSet::new();
    if let Some(monitoring) = monitoring {
        chores.spawn(monitoring.serve(moderator.clone(), config.database.clone()));
    }
    if let Some(schedule) = config.backups {
        chores.spawn(async move { keep_backups(&config.database, &schedule).await });
    }
    let result =
        discord::run(moderator, &token, &config.endpoints, logging::invite, told_to_stop()).await;
    chores.shutdown().await;
    store.close().await;
    Ok(result?)
}

/// Ctrl-C, or what a service manager sends.
async fn told_to_stop() {
    #[cfg(unix)]
    if let Ok(mut terminate) =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        tokio::select! {
            _ = terminate.recv() => return,
            Ok(()) = tokio::signal::ctrl_c() => return,
        }
    }
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}
