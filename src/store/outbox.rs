//! What is yet to be said, in order for each channel and user.

use sqlx::SqliteConnection;

use super::{ChannelId, GameId, MessageId, Store, Stored, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Channel(ChannelId),
    User(UserId),
}

impl Target {
    fn sql(self) -> (bool, i64) {
        match self {
            Target::Channel(channel) => (false, channel.sql()),
            Target::User(user) => (true, user.sql()),
        }
    }

    fn from_sql((to_user, address): (bool, i64)) -> Target {
        match to_user {
            false => Target::Channel(ChannelId::from(address)),
            true => Target::User(UserId::from(address)),
        }
    }
}

pub struct Queued {
    pub id: i64,
    pub game: GameId,
    pub letter: String,
}

pub(super) async fn queue(
    connection: &mut SqliteConnection,
    game: GameId,
    target: Target,
    letter: String,
) -> Stored<()> {
    let (to_user, address) = target.sql();
    let query =
        sqlx::query("INSERT INTO outbox (game, to_user, address, letter) VALUES (?, ?, ?, ?)");
    query.bind(game.sql()).bind(to_user).bind(address).bind(letter).execute(connection).await?;
    Ok(())
}

impl Store {
    /// Everyone who has letters waiting, the longest waiting first.
    pub async fn targets(&self) -> Stored<Vec<Target>> {
        let query = sqlx::query_as(
            "SELECT to_user, address FROM outbox GROUP BY to_user, address ORDER BY min(id)",
        );
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(Target::from_sql).collect())
    }

    pub async fn next_letter(&self, target: Target) -> Stored<Option<Queued>> {
        let (to_user, address) = target.sql();
        let query = sqlx::query_as(
            "SELECT id, game, letter FROM outbox WHERE to_user = ? AND address = ? ORDER BY id LIMIT 1",
        );
        let row: Option<(i64, i64, String)> =
            query.bind(to_user).bind(address).fetch_optional(&self.readers).await?;
        Ok(row.map(|(id, game, letter)| Queued { id, game: GameId::from(game), letter }))
    }

    /// Takes a letter out, and queues the one that is to be sent in its place.
    pub async fn dispatched(
        &self,
        letter: &Queued,
        instead: Option<(Target, String)>,
    ) -> Stored<()> {
        let mut transaction = self.begin().await?;
        let query = sqlx::query("DELETE FROM outbox WHERE id = ?");
        query.bind(letter.id).execute(&mut *transaction).await?;
        if let Some((target, other)) = instead {
            queue(&mut transaction, letter.game, target, other).await?;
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
