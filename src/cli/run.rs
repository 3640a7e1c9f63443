//! `mecatol run`: the bot.

use anyhow::{anyhow, bail};

use super::config::ConfigFile;
use crate::discord::{self, Token};
use crate::moderator::Moderator;
use crate::store::{Store, Time};

const NO_TOKEN: &str = "\
DISCORD_TOKEN is not set. To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Run: DISCORD_TOKEN=<the token> mecatol
To try a game right now, with no Discord, run: mecatol play";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    config: ConfigFile,
}

pub async fn main(args: Args) -> anyhow::Result<()> {
    let config = args.config.read()?;
    let token = std::env::var_os("DISCORD_TOKEN").unwrap_or_default();
    let token = token.to_string_lossy();
    if token.trim().is_empty() {
        bail!(NO_TOKEN);
    }
    let malformed = || anyhow!("DISCORD_TOKEN holds spaces or other characters that no token has");
    let token = Token::new(&token).ok_or_else(malformed)?;
    config.check_components()?;
    config.start_logging();
    // A panic's own message can quote a game's secrets.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "a panic");
    }));
    let store = Store::open_alone(&config.database).await?;
    tracing::info!(database = %config.database.display(), "starting");
    let mut moderator = Moderator::new(store.clone(), config.settings);
    moderator.start_clock(Time::now()).await?;
    let result = discord::run(moderator, &token, &config.endpoints, told_to_stop()).await;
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
