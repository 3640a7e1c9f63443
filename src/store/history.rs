//! A game's past: its journal, snapshots from the start of each phase, and points to go back to.

use sqlx::SqliteConnection;

use super::packing::Packer;
use super::{GameId, Store, Stored, Time};
use crate::engine::Moment;

/// How many of the latest points are kept, besides the landmarks.
const LATEST_POINTS: u32 = 16;

/// What one request adds to a game's past.
pub struct History {
    pub ticket: u32,
    pub at: Time,
    pub entry: String,
    pub checkpoints: Vec<(Moment, String)>,
    pub is_landmark: bool,
    /// The positions after this ticket were taken back. The journal keeps its entries.
    pub forget_after: Option<u32>,
}

/// Without a `point` to go back to the game is over, and the others are dropped too.
pub(super) async fn append(
    connection: &mut SqliteConnection,
    game: GameId,
    History { ticket, at, entry, checkpoints, is_landmark, forget_after }: History,
    point: Option<String>,
) -> Stored<()> {
    let query = sqlx::query("INSERT INTO journal (game, at, entry) VALUES (?, ?, ?)");
    query.bind(game.sql()).bind(at.sql()).bind(entry).execute(&mut *connection).await?;
    if let Some(last_kept) = forget_after {
        let query = sqlx::query(
            "DELETE FROM checkpoints WHERE game = ?1 AND ticket > ?2
             AND id > (SELECT min(id) FROM checkpoints WHERE game = ?1)",
        );
        query.bind(game.sql()).bind(last_kept).execute(&mut *connection).await?;
    }
    let mut packer = Packer::of(&mut *connection, game).await?;
    for (moment, snapshot) in checkpoints {
        sqlx::query(
            "INSERT INTO checkpoints (game, ticket, round, phase, snapshot) VALUES (?, ?, ?, ?, ?)",
        )
        .bind(game.sql())
        .bind(ticket)
        .bind(moment.round)
        .bind(moment.phase.as_str())
        .bind(packer.pack_checkpoint(snapshot)?)
        .execute(&mut *connection)
        .await?;
    }
    sqlx::query(
        "DELETE FROM points WHERE game = ? AND (? OR ticket > ? OR NOT is_landmark AND ticket < ?)",
    )
    .bind(game.sql())
    .bind(point.is_none())
    .bind(forget_after)
    .bind(ticket.saturating_sub(LATEST_POINTS))
    .execute(&mut *connection)
    .await?;
    if let Some(snapshot) = point {
        sqlx::query("INSERT OR IGNORE INTO points (game, ticket, is_landmark, snapshot) VALUES (?, ?, ?, ?)")
            .bind(game.sql())
            .bind(ticket)
            .bind(is_landmark)
            .bind(packer.pack(&snapshot)?)
            .execute(connection)
            .await?;
    }
    Ok(())
}

impl Store {
    /// Oldest first.
    pub async fn journal(&self, game: GameId) -> Stored<Vec<String>> {
        let query = sqlx::query_scalar("SELECT entry FROM journal WHERE game = ? ORDER BY id");
        Ok(query.bind(game.sql()).fetch_all(&self.readers).await?)
    }

    /// The snapshot from the start of a phase: the round's first, or the latest of that name.
    pub async fn checkpoint(
        &self,
        game: GameId,
        round: Option<u8>,
        phase: Option<&str>,
    ) -> Stored<Option<String>> {
        let query = sqlx::query_scalar(
            "SELECT snapshot FROM checkpoints
             WHERE game = ?1 AND round = coalesce(?2, round) AND phase = coalesce(?3, phase)
             ORDER BY round DESC, id LIMIT 1",
        );
        let query = query.bind(game.sql()).bind(round).bind(phase);
        let packed: Option<Vec<u8>> = query.fetch_optional(&self.readers).await?;
        let packer = Packer::of(&self.readers, game).await?;
        packed.map(|packed| packer.unpack(packed)).transpose()
    }

    /// The snapshot from the start of every phase, oldest first.
    pub async fn checkpoints(&self, game: GameId) -> Stored<Vec<String>> {
        let query =
            sqlx::query_scalar("SELECT snapshot FROM checkpoints WHERE game = ? ORDER BY id");
        let rows = query.bind(game.sql()).fetch_all(&self.readers).await?;
        let packer = Packer::of(&self.readers, game).await?;
        rows.into_iter().map(|packed| packer.unpack(packed)).collect()
    }

    /// The positions that the game can go back to, by ticket.
    pub async fn points(&self, game: GameId) -> Stored<Vec<(u32, String)>> {
        let query =
            sqlx::query_as("SELECT ticket, snapshot FROM points WHERE game = ? ORDER BY ticket");
        let rows: Vec<(u32, Vec<u8>)> = query.bind(game.sql()).fetch_all(&self.readers).await?;
        let packer = Packer::of(&self.readers, game).await?;
        rows.into_iter().map(|(ticket, packed)| Ok((ticket, packer.unpack(packed)?))).collect()
    }
}
