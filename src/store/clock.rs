//! The bot's heartbeat, from which its downtime follows.

use super::{Store, Stored, Time};

impl Store {
    /// When the bot was last alive, and its downtime in seconds until then.
    pub async fn clock(&self) -> Stored<Option<(Time, u64)>> {
        let query = sqlx::query_as("SELECT alive_at, downtime FROM clock");
        Ok(query.fetch_optional(&self.readers).await?.map(|(at, downtime)| (Time(at), downtime)))
    }

    pub async fn set_clock(&self, alive_at: Time, downtime: u64) -> Stored<()> {
        let query = sqlx::query("REPLACE INTO clock (id, alive_at, downtime) VALUES (1, ?, ?)");
        query.bind(alive_at.sql()).bind(downtime.cast_signed()).execute(&self.writer).await?;
        Ok(())
    }
}
