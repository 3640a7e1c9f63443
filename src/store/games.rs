//! Games: finding them, and changing one in a single transaction.

use serde::{Deserialize, Serialize};
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};
use strum::{EnumString, IntoStaticStr};

use super::{
    ChannelId, GameId, History, ServerId, Store, StoreError, Stored, Target, Time, UserId, history,
    outbox,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Lobby,
    Running,
    Finished,
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub game: String,
    pub channel: ChannelId,
    pub status: Status,
    pub actions: u64,
}

#[derive(Clone, Debug)]
pub struct GameRecord {
    pub summary: Summary,
    pub format: u32,
    pub desk: String,
    pub snapshot: Option<String>,
}

/// All that one request does to a game.
pub struct Change {
    pub summary: Summary,
    pub format: u32,
    pub desk: String,
    pub wake_at: Option<Time>,
    pub think_at: Option<Time>,
    /// `None` leaves it as it is.
    pub snapshot: Option<String>,
    pub players: Option<Vec<UserId>>,
    pub history: Option<History>,
    pub letters: Vec<(Target, String)>,
}

type SummaryRow = (i64, String, i64, String, i64);

pub(super) fn summary((id, game, channel, status, actions): SummaryRow) -> Stored<Summary> {
    Ok(Summary {
        id: GameId::from(id),
        game,
        channel: ChannelId::from(channel),
        status: status.parse().map_err(|_| StoreError::Damaged(format!("status `{status}`")))?,
        actions: actions.cast_unsigned(),
    })
}

impl Store {
    /// Every game whose summary can be read.
    pub async fn games(&self) -> Stored<Vec<Summary>> {
        Ok(self.all_games().await?.into_iter().flatten().collect())
    }

    /// Every game's summary, or its id if that is damaged.
    pub async fn all_games(&self) -> Stored<Vec<Result<Summary, GameId>>> {
        let query = sqlx::query("SELECT id, game, channel, status, actions FROM games ORDER BY id");
        let read = |row: &SqliteRow| {
            let id = GameId::from(row.try_get::<i64, _>(0)?);
            Ok(SummaryRow::from_row(row).ok().and_then(|row| summary(row).ok()).ok_or(id))
        };
        query.fetch_all(&self.readers).await?.iter().map(read).collect()
    }

    /// The channel's live game, or else its latest.
    pub async fn game_in(&self, channel: ChannelId) -> Stored<Option<Summary>> {
        let query = sqlx::query_as(
            "SELECT id, game, channel, status, actions FROM games
             WHERE channel = ? ORDER BY status IN ('lobby', 'running') DESC, id DESC LIMIT 1",
        );
        query.bind(channel.sql()).fetch_optional(&self.readers).await?.map(summary).transpose()
    }

    /// The lobbies and running games that the user sits in.
    pub async fn games_of(&self, user: UserId) -> Stored<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games JOIN players ON players.game = games.id
             WHERE user = ? AND status IN ('lobby', 'running') ORDER BY id",
        );
        let ids: Vec<i64> = query.bind(user.sql()).fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(GameId::from).collect())
    }

    /// How many lobbies and running games the server has.
    pub async fn live_games_in(&self, server: ServerId) -> Stored<u32> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM games WHERE server = ? AND status IN ('lobby', 'running')",
        );
        Ok(query.bind(server.sql()).fetch_one(&self.readers).await?)
    }

    /// The first games that have a timer due by `until`.
    pub async fn games_due(&self, until: Time, most: u32) -> Stored<Vec<GameId>> {
        let query =
            sqlx::query_scalar("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?");
        let ids: Vec<i64> = query.bind(until.sql()).bind(most).fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(GameId::from).collect())
    }

    /// The game whose computer players have been due to think for longest.
    pub async fn next_to_think(&self, until: Time) -> Stored<Option<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE think_at <= ? ORDER BY think_at LIMIT 1",
        );
        let id: Option<i64> = query.bind(until.sql()).fetch_optional(&self.readers).await?;
        Ok(id.map(GameId::from))
    }

    pub async fn think_later(&self, game: GameId, at: Time) -> Stored<()> {
        let query = sqlx::query("UPDATE games SET think_at = ? WHERE id = ?");
        query.bind(at.sql()).bind(game.sql()).execute(&self.writer).await?;
        Ok(())
    }

    pub async fn wake_later(&self, game: GameId, at: Time) -> Stored<()> {
        let query = sqlx::query("UPDATE games SET wake_at = ? WHERE id = ?");
        query.bind(at.sql()).bind(game.sql()).execute(&self.writer).await?;
        Ok(())
    }

    /// The game's id and the desk of each game that was played to its end there, oldest first.
    pub async fn finished_desks(&self, server: ServerId) -> Stored<Vec<(String, String)>> {
        let query = sqlx::query(
            "SELECT game, desk FROM games WHERE server = ? AND status = 'finished' ORDER BY id",
        );
        let rows = query.bind(server.sql()).fetch_all(&self.readers).await?;
        Ok(rows.iter().filter_map(|row| FromRow::from_row(row).ok()).collect())
    }

    pub async fn load(&self, id: GameId) -> Stored<Option<GameRecord>> {
        let query = sqlx::query_as(
            "SELECT games.game, channel, status, actions, format, desk, snapshot
             FROM games LEFT JOIN snapshots ON snapshots.game = id WHERE id = ?",
        );
        let row = query.bind(id.sql()).fetch_optional(&self.readers).await?;
        row.map(|(game, channel, status, actions, format, desk, snapshot)| {
            let summary = summary((id.sql(), game, channel, status, actions))?;
            Ok(GameRecord { summary, format, desk, snapshot })
        })
        .transpose()
    }

    /// Stores a new game, made by `open` once its id is known.
    pub async fn create<E: From<StoreError>>(
        &self,
        channel: ChannelId,
        server: Option<ServerId>,
        open: impl FnOnce(GameId) -> Result<Change, E>,
    ) -> Result<GameId, E> {
        let mut transaction = self.begin().await?;
        let insert = sqlx::query(
            "INSERT INTO games (game, channel, server, status, format, desk)
             VALUES ('', ?, ?, 'lobby', 0, '')",
        );
        let insert = insert.bind(channel.sql()).bind(server.map(ServerId::sql));
        let inserted = insert.execute(&mut *transaction).await.map_err(channel_taken)?;
        let id = GameId::from(inserted.last_insert_rowid());
        write(&mut transaction, open(id)?).await?;
        transaction.commit().await.map_err(StoreError::from)?;
        Ok(id)
    }

    pub async fn commit(&self, change: Change) -> Stored<()> {
        let mut transaction = self.begin().await?;
        write(&mut transaction, change).await?;
        Ok(transaction.commit().await?)
    }

    /// Refuses to undo what another process has done to the game since `before` was loaded.
    pub async fn commit_over(&self, before: &GameRecord, change: Change) -> Stored<()> {
        let mut transaction = self.begin().await?;
        check_unchanged(&mut transaction, before).await?;
        write(&mut transaction, change).await?;
        Ok(transaction.commit().await?)
    }

    /// Commits a change that takes a game to another channel. Its unsent letters go with it.
    pub async fn relocate(
        &self,
        before: &GameRecord,
        change: Change,
        server: Option<ServerId>,
    ) -> Stored<()> {
        let (game, to) = (change.summary.id.sql(), change.summary.channel.sql());
        let mut transaction = self.begin().await?;
        check_unchanged(&mut transaction, before).await?;
        let query = sqlx::query("UPDATE games SET channel = ?, server = ? WHERE id = ?");
        let query = query.bind(to).bind(server.map(ServerId::sql)).bind(game);
        query.execute(&mut *transaction).await.map_err(channel_taken)?;
        let query = sqlx::query("DELETE FROM panels WHERE game = ?");
        query.bind(game).execute(&mut *transaction).await?;
        // The change posts the open panels anew.
        let query = sqlx::query(
            "DELETE FROM outbox WHERE to_user = 0 AND address = ?1 AND game = ?2
             AND CASE WHEN json_valid(letter) THEN letter ->> 'panel' IS NOT NULL END;
             UPDATE outbox SET address = ?3 WHERE to_user = 0 AND address = ?1 AND game = ?2",
        );
        let query = query.bind(before.summary.channel.sql()).bind(game).bind(to);
        query.execute(&mut *transaction).await?;
        write(&mut transaction, change).await?;
        Ok(transaction.commit().await?)
    }
}

fn channel_taken(error: sqlx::Error) -> StoreError {
    match error {
        sqlx::Error::Database(error) if error.is_unique_violation() => StoreError::ChannelTaken,
        error => error.into(),
    }
}

async fn check_unchanged(connection: &mut SqliteConnection, before: &GameRecord) -> Stored<()> {
    let query = sqlx::query("SELECT 1 FROM games WHERE id = ? AND desk = ?");
    let query = query.bind(before.summary.id.sql()).bind(&before.desk);
    query.fetch_optional(connection).await?.map(drop).ok_or(StoreError::Overtaken)
}

pub(super) async fn write(connection: &mut SqliteConnection, change: Change) -> Stored<()> {
    let Summary { id, game, status, actions, .. } = change.summary;
    sqlx::query(
        "UPDATE games SET game = ?, status = ?, actions = ?, format = ?, desk = ?, wake_at = ?,
         think_at = ? WHERE id = ?",
    )
    .bind(game)
    .bind(<&str>::from(status))
    .bind(actions.cast_signed())
    .bind(change.format)
    .bind(change.desk)
    .bind(change.wake_at.map(Time::sql))
    .bind(change.think_at.map(Time::sql))
    .bind(id.sql())
    .execute(&mut *connection)
    .await?;
    if let Some(snapshot) = &change.snapshot {
        let query = sqlx::query("REPLACE INTO snapshots (game, snapshot) VALUES (?, ?)");
        query.bind(id.sql()).bind(snapshot).execute(&mut *connection).await?;
    }
    if let Some(players) = change.players {
        let query = sqlx::query("DELETE FROM players WHERE game = ?");
        query.bind(id.sql()).execute(&mut *connection).await?;
        for user in players {
            let query = sqlx::query("INSERT INTO players (user, game) VALUES (?, ?)");
            query.bind(user.sql()).bind(id.sql()).execute(&mut *connection).await?;
        }
    }
    if let Some(history) = change.history {
        let point = change.snapshot.filter(|_| status == Status::Running);
        history::append(connection, id, history, point).await?;
    }
    for (target, letter) in change.letters {
        outbox::queue(connection, id, target, &letter).await?;
    }
    Ok(())
}
