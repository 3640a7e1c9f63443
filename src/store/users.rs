//! What is kept about a user across games.

use super::{ChannelId, Store, Stored, UserId};

impl Store {
    pub async fn dm_channel(&self, user: UserId) -> Stored<Option<ChannelId>> {
        let query = sqlx::query_scalar("SELECT dm_channel FROM users WHERE id = ?");
        let channel: Option<Option<i64>> =
            query.bind(user.sql()).fetch_optional(&self.readers).await?;
        Ok(channel.flatten().map(ChannelId::from))
    }

    pub async fn set_dm_channel(&self, user: UserId, channel: ChannelId) -> Stored<()> {
        let query = sqlx::query(
            "INSERT INTO users (id, dm_channel) VALUES (?1, ?2)
             ON CONFLICT DO UPDATE SET dm_channel = ?2",
        );
        query.bind(user.sql()).bind(channel.sql()).execute(&self.writer).await?;
        Ok(())
    }

    /// Returns whether that is news.
    pub async fn set_dms_closed(&self, user: UserId, closed: bool) -> Stored<bool> {
        let query = sqlx::query(
            "INSERT INTO users (id, dms_closed) VALUES (?1, ?2)
             ON CONFLICT DO UPDATE SET dms_closed = ?2 WHERE dms_closed != ?2",
        );
        Ok(query.bind(user.sql()).bind(closed).execute(&self.writer).await?.rows_affected() > 0)
    }

    pub async fn availability(&self, user: UserId) -> Stored<Option<String>> {
        let query = sqlx::query_scalar("SELECT availability FROM users WHERE id = ?");
        Ok(query.bind(user.sql()).fetch_optional(&self.readers).await?.flatten())
    }

    pub async fn set_availability(&self, user: UserId, availability: &str) -> Stored<()> {
        let query = sqlx::query(
            "INSERT INTO users (id, availability) VALUES (?1, ?2)
             ON CONFLICT DO UPDATE SET availability = ?2",
        );
        query.bind(user.sql()).bind(availability).execute(&self.writer).await?;
        Ok(())
    }

    /// Keeps a command while the user says which game it is for, and returns its number.
    pub async fn hold_command(&self, user: UserId, command: &str) -> Stored<u32> {
        let query = sqlx::query_scalar(
            "INSERT INTO users (id, pending, pending_number) VALUES (?1, ?2, 1)
             ON CONFLICT DO UPDATE SET pending = ?2, pending_number = pending_number + 1
             RETURNING pending_number",
        );
        let numbers: Vec<u32> =
            query.bind(user.sql()).bind(command).fetch_all(&self.writer).await?;
        Ok(numbers.into_iter().next().unwrap_or_default())
    }

    /// Gives a held command out once.
    pub async fn take_command(&self, user: UserId, number: u32) -> Stored<Option<String>> {
        let query = sqlx::query_scalar(
            "UPDATE users SET pending_number = pending_number + 1
             WHERE id = ? AND pending_number = ? AND pending IS NOT NULL RETURNING pending",
        );
        Ok(query.bind(user.sql()).bind(number).fetch_all(&self.writer).await?.pop())
    }
}
