//! Taking a user out of every table, and out of the space that the file no longer uses.

use super::games::write;
use super::{Change, GameId, Store, StoreError, Stored, Target, UserId};

/// Matches JSON that has the id as a whole number.
fn pattern(user: UserId) -> String {
    format!("*[^0-9]{user}[^0-9]*")
}

impl Store {
    /// The games that have the user's id anywhere. A small id may be another number there.
    pub async fn games_naming(&self, user: UserId) -> Stored<Vec<GameId>> {
        let query = sqlx::query_scalar::<_, i64>(
            "SELECT id FROM games WHERE desk GLOB ?1
             UNION SELECT game FROM outbox WHERE letter GLOB ?1 ORDER BY 1",
        );
        let ids = query.bind(pattern(user)).fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(GameId::from).collect())
    }

    /// The unsent ones, each with its id.
    pub async fn letters_of(&self, game: GameId) -> Stored<Vec<(i64, String)>> {
        let query = sqlx::query_as("SELECT id, letter FROM outbox WHERE game = ? ORDER BY id");
        Ok(query.bind(game.sql()).fetch_all(&self.readers).await?)
    }

    /// One transaction. Each of the `letters` is rewritten, or dropped if it has no text. Returns
    /// how many letters to the user were dropped, and whether there were settings.
    pub async fn forget(
        &self,
        user: UserId,
        changes: Vec<Change>,
        letters: Vec<(i64, Option<String>)>,
    ) -> Stored<(u64, bool)> {
        let mut transaction = self.begin().await?;
        for (id, letter) in letters {
            let query = match letter {
                Some(text) => sqlx::query("UPDATE outbox SET letter = ? WHERE id = ?").bind(text),
                None => sqlx::query("DELETE FROM outbox WHERE id = ?"),
            };
            query.bind(id).execute(&mut *transaction).await?;
        }
        for change in changes {
            write(&mut transaction, change).await?;
        }
        let (to_user, address) = Target::User(user).sql();
        let query = sqlx::query("DELETE FROM outbox WHERE to_user = ? AND address = ?");
        let letters = query.bind(to_user).bind(address).execute(&mut *transaction).await?;
        let query = sqlx::query("DELETE FROM users WHERE id = ?");
        let settings = query.bind(user.sql()).execute(&mut *transaction).await?;
        let query = sqlx::query("DELETE FROM players WHERE user = ?");
        query.bind(user.sql()).execute(&mut *transaction).await?;
        let query = sqlx::query("UPDATE users SET pending = NULL WHERE pending GLOB ?");
        query.bind(pattern(user)).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok((letters.rows_affected(), settings.rows_affected() > 0))
    }

    /// Writes the file anew and empties its log, as both keep what was deleted or overwritten.
    pub async fn wipe_free_space(&self) -> Stored<()> {
        sqlx::query("VACUUM").execute(&self.writer).await?;
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let is_blocked: bool = checkpoint.fetch_one(&self.writer).await?;
        if is_blocked { Err(StoreError::Locked) } else { Ok(()) }
    }
}
