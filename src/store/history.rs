//! A game's past: its journal, and snapshots from the start of each phase.

use std::io::{self, Read};

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use sqlx::SqliteConnection;

use super::{GameId, Store, StoreError, Stored, Time};
use crate::engine::Moment;

fn damaged(cause: io::Error) -> StoreError {
    StoreError::Damaged(format!("an earlier position: {cause}"))
}

pub(super) async fn append(
    connection: &mut SqliteConnection,
    game: GameId,
    entry: Option<(Time, String)>,
    checkpoints: Vec<(Moment, String)>,
) -> Stored<()> {
    if let Some((at, entry)) = entry {
        let query = sqlx::query("INSERT INTO journal (game, at, entry) VALUES (?, ?, ?)");
        query.bind(game.sql()).bind(at.sql()).bind(entry).execute(&mut *connection).await?;
    }
    for (moment, snapshot) in checkpoints {
        let mut packed = Vec::new();
        let mut encoder = GzEncoder::new(snapshot.as_bytes(), Compression::default());
        encoder.read_to_end(&mut packed).map_err(damaged)?;
        sqlx::query("INSERT INTO checkpoints (game, round, phase, snapshot) VALUES (?, ?, ?, ?)")
            .bind(game.sql())
            .bind(moment.round)
            .bind(moment.phase.as_str())
            .bind(packed)
            .execute(&mut *connection)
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
        packed
            .map(|packed| io::read_to_string(GzDecoder::new(&packed[..])).map_err(damaged))
            .transpose()
    }
}
