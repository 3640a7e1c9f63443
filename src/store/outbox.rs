//! What is yet to be said, in order for each channel and user.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use sqlx::SqliteConnection;

use super::{ChannelId, GameId, MessageId, Store, Stored, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Channel(ChannelId),
    User(UserId),
}

impl Target {
    pub(super) fn sql(self) -> (bool, i64) {
        match self {
            Target::Channel(channel) => (false, channel.sql()),
            Target::User(user) => (true, user.sql()),
        }
    }

    pub(super) fn from_sql((to_user, address): (bool, i64)) -> Target {
        match to_user {
            false => Target::Channel(ChannelId::from(address)),
            true => Target::User(UserId::from(address)),
        }
    }
}

/// Letters are numbered in the order in which they were committed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LetterId(i64);

pub struct Queued {
    id: LetterId,
    pub game: GameId,
    pub letter: String,
    /// In milliseconds since 1970.
    queued_at: i64,
}

impl Queued {
    /// The same at every try, and different for every letter. At most 25 characters.
    pub fn nonce(&self) -> String {
        format!("{:x}-{:x}", self.id.0 & 0xFFFF_FFFF_FFFF, self.queued_at & 0xFFFF_FFFF_FFFF)
    }

    /// `None` if the time was not noted.
    pub fn age(&self) -> Option<Duration> {
        let age = milliseconds().saturating_sub(self.queued_at).try_into().ok();
        age.filter(|_| self.queued_at > 0).map(Duration::from_millis)
    }
}

fn milliseconds() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

pub(super) async fn queue(
    connection: &mut SqliteConnection,
    game: GameId,
    target: Target,
    letter: &str,
) -> Stored<()> {
    let (to_user, address) = target.sql();
    let query = sqlx::query(
        "INSERT INTO outbox (game, to_user, address, letter, queued_at) VALUES (?, ?, ?, ?, ?)",
    );
    let query = query.bind(game.sql()).bind(to_user).bind(address).bind(letter);
    query.bind(milliseconds()).execute(connection).await?;
    Ok(())
}

impl Store {
    /// Everyone who has letters later than this one, the longest waiting first, with their latest.
    pub async fn targets_since(&self, known: LetterId) -> Stored<Vec<(Target, LetterId)>> {
        let query = sqlx::query_as(
            "SELECT to_user, address, max(id) FROM outbox NOT INDEXED WHERE id > ?
             GROUP BY to_user, address ORDER BY min(id)",
        );
        let rows: Vec<(bool, i64, i64)> = query.bind(known.0).fetch_all(&self.readers).await?;
        let read = |(to_user, address, id)| (Target::from_sql((to_user, address)), LetterId(id));
        Ok(rows.into_iter().map(read).collect())
    }

    pub async fn next_letter(&self, target: Target) -> Stored<Option<Queued>> {
        let (to_user, address) = target.sql();
        let query = sqlx::query_as(
            "SELECT id, game, CAST(letter AS BLOB), queued_at FROM outbox
             WHERE to_user = ? AND address = ? ORDER BY id LIMIT 1",
        );
        let row: Option<(i64, i64, Vec<u8>, i64)> =
            query.bind(to_user).bind(address).fetch_optional(&self.readers).await?;
        Ok(row.map(|(id, game, letter, queued_at)| {
            let letter = String::from_utf8(letter).unwrap_or_default();
            Queued { id: LetterId(id), game: GameId::from(game), letter, queued_at }
        }))
    }

    /// Whether another letter for the same panel comes after this one.
    pub async fn has_later_panel(
        &self,
        letter: &Queued,
        channel: ChannelId,
        panel: u32,
    ) -> Stored<bool> {
        let query = sqlx::query(
            "SELECT 1 FROM outbox WHERE to_user = 0 AND address = ? AND id > ? AND game = ?
             AND CASE WHEN json_valid(letter) THEN letter ->> 'panel' = ? END LIMIT 1",
        );
        let query = query.bind(channel.sql()).bind(letter.id.0).bind(letter.game.sql()).bind(panel);
        Ok(query.fetch_optional(&self.readers).await?.is_some())
    }

    /// Takes a letter out, and queues what its game's channel is to be told in its place.
    pub async fn dispatched(&self, letter: &Queued, instead: Option<&str>) -> Stored<()> {
        let mut transaction = self.begin().await?;
        let query = sqlx::query("DELETE FROM outbox WHERE id = ?");
        query.bind(letter.id.0).execute(&mut *transaction).await?;
        if let Some(other) = instead {
            let query = sqlx::query_scalar("SELECT channel FROM games WHERE id = ?");
            let channel: i64 = query.bind(letter.game.sql()).fetch_one(&mut *transaction).await?;
            queue(&mut transaction, letter.game, Target::Channel(channel.into()), other).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn panel_message(&self, game: GameId, panel: u32) -> Stored<Option<MessageId>> {
        let query = sqlx::query_scalar("SELECT message FROM panels WHERE game = ? AND panel = ?");
        let message: Option<i64> =
            query.bind(game.sql()).bind(panel).fetch_optional(&self.readers).await?;
        Ok(message.map(MessageId::from))
    }

    pub async fn set_panel_message(
        &self,
        game: GameId,
        panel: u32,
        message: MessageId,
    ) -> Stored<()> {
        let query = sqlx::query("REPLACE INTO panels (game, panel, message) VALUES (?, ?, ?)");
        query.bind(game.sql()).bind(panel).bind(message.sql()).execute(&self.writer).await?;
        Ok(())
    }
}
