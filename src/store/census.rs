//! Figures about the whole database, and a look at it that leaves no trace.

use std::path::Path;

use sqlx::sqlite::SqlitePoolOptions;

use super::checking::{Schema, inspect_with};
use super::files::{LOG, beside, size};
use super::{ChannelId, GameId, ServerId, Status, Store, Stored, options};

/// A lobby or a running game, and where it is played.
#[derive(Clone, Copy, Debug)]
pub struct LiveGame {
    pub game: GameId,
    pub channel: ChannelId,
    pub server: Option<ServerId>,
}

/// A database as [`Store::examine`] finds it.
pub struct Examined {
    pub store: Store,
    /// The bot will upgrade it when it starts. Until then, only [`Store::check`] is sure to work.
    pub is_outdated: bool,
}

impl Store {
    /// Like [`Store::read_only`], but it leaves no `-wal` and `-shm` files beside a closed database.
    pub async fn examine(path: &Path) -> Stored<Examined> {
        let is_closed = !beside(path, LOG).exists() && !Store::is_in_use(path)?;
        let options = options(path).read_only(true).immutable(is_closed);
        let schema = inspect_with(path, options.clone()).await?;
        let is_outdated = matches!(schema, Schema::Before(_));
        schema.refuse_empty()?;
        let readers = SqlitePoolOptions::new().max_connections(1).connect_with(options).await?;
        let store = Store { writer: readers.clone(), readers, lock: Default::default() };
        Ok(Examined { store, is_outdated })
    }

    /// The size of the database with its log.
    pub fn bytes(path: &Path) -> u64 {
        size(path) + size(&beside(path, LOG))
    }

    /// How many games have each status. Each count is that of an index, so no game is read.
    pub async fn count_games(&self) -> Stored<[(Status, u64); 4]> {
        let query = sqlx::query_as(
            "SELECT (SELECT count(*) FROM games),
                    (SELECT count(*) FROM games WHERE status IN ('lobby', 'running')),
                    (SELECT count(*) FROM games WHERE status = 'lobby'),
                    (SELECT count(*) FROM games WHERE status = 'abandoned')",
        );
        let (all, live, lobbies, abandoned): (u64, u64, u64, u64) =
            query.fetch_one(&self.readers).await?;
        Ok([
            (Status::Lobby, lobbies),
            (Status::Running, live.saturating_sub(lobbies)),
            (Status::Finished, all.saturating_sub(live + abandoned)),
            (Status::Abandoned, abandoned),
        ])
    }

    pub async fn count_outbox(&self) -> Stored<u64> {
        Ok(sqlx::query_scalar("SELECT count(*) FROM outbox").fetch_one(&self.readers).await?)
    }

    /// Newest first.
    pub async fn live_games(&self) -> Stored<Vec<LiveGame>> {
        let query = sqlx::query_as(
            "SELECT id, channel, server FROM games
             WHERE status IN ('lobby', 'running') ORDER BY id DESC",
        );
        let live = |(game, channel, server): (i64, i64, Option<i64>)| LiveGame {
            game: game.into(),
            channel: channel.into(),
            server: server.map(ServerId::from),
        };
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(live).collect())
    }
}
