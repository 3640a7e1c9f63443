//! Channels that don't take the bot's messages.

use strum::{EnumString, IntoStaticStr};

use super::{ChannelId, GameId, ServerId, Store, Stored, Target, Time, outbox};

/// How long the letters of a game that is over wait for their channel.
const LAST_HOPE: u64 = 30 * 24 * 3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    Deleted,
    /// The bot isn't in the server.
    Removed,
    /// It can't see the channel, or isn't in the server.
    NoAccess,
    NoPermission,
    /// A thread that can't be opened again.
    Locked,
    /// Words get through.
    NoPictures,
    /// Discord has failed for minutes.
    Outage,
}

impl Trouble {
    pub fn holds_back_letters(self) -> bool {
        self != Trouble::NoPictures
    }

    /// Whether letters wait for a person to change something.
    pub fn needs_repair(self) -> bool {
        !matches!(self, Trouble::NoPictures | Trouble::Outage)
    }

    /// Nothing more is sent there unless somebody asks for it.
    pub fn is_final(self) -> bool {
        matches!(self, Trouble::Deleted | Trouble::Removed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TroubledChannel {
    pub channel: ChannelId,
    pub game: GameId,
    pub server: Option<ServerId>,
    pub cause: Trouble,
    pub since: Time,
}

impl Store {
    pub async fn trouble(&self, channel: ChannelId) -> Stored<Option<Trouble>> {
        let query = sqlx::query_scalar("SELECT cause FROM troubles WHERE channel = ?");
        let cause: Option<String> = query.bind(channel.sql()).fetch_optional(&self.readers).await?;
        Ok(cause.and_then(|cause| cause.parse().ok()))
    }

    /// Those of lobbies and running games, oldest first.
    pub async fn troubles(&self) -> Stored<Vec<TroubledChannel>> {
        let query = sqlx::query_as(
            "SELECT games.channel, games.id, server, cause, since
             FROM troubles CROSS JOIN games ON games.channel = troubles.channel
             WHERE status IN ('lobby', 'running') ORDER BY since",
        );
        let rows: Vec<(i64, i64, Option<i64>, String, u64)> =
            query.fetch_all(&self.readers).await?;
        let read = |(channel, game, server, cause, since): (i64, i64, Option<i64>, String, u64)| {
            let (channel, game, server) = (channel.into(), game.into(), server.map(ServerId::from));
            let cause = cause.parse().ok()?;
            Some(TroubledChannel { channel, game, server, cause, since: Time(since) })
        };
        Ok(rows.into_iter().filter_map(read).collect())
    }

    /// Notes it together with the letters that tell of it, so that they go out once.
    pub async fn set_trouble(
        &self,
        (game, channel): (GameId, ChannelId),
        (trouble, since): (Trouble, Time),
        letters: Vec<(Target, String)>,
    ) -> Stored<()> {
        let mut transaction = self.begin().await?;
        sqlx::query("REPLACE INTO troubles (channel, game, cause, since) VALUES (?, ?, ?, ?)")
            .bind(channel.sql())
            .bind(game.sql())
            .bind(<&str>::from(trouble))
            .bind(since.sql())
            .execute(&mut *transaction)
            .await?;
        for (target, letter) in letters {
            outbox::queue(&mut transaction, game, target, &letter).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn clear_trouble(&self, channel: ChannelId) -> Stored<()> {
        let query = sqlx::query("DELETE FROM troubles WHERE channel = ?");
        query.bind(channel.sql()).execute(&self.writer).await?;
        Ok(())
    }

    /// Gives up on what games that are over still had to say in channels that nobody repairs.
    pub async fn drop_dead_letters(&self, now: Time) -> Stored<()> {
        let query = sqlx::query(
            "DELETE FROM outbox WHERE to_user = 0
             AND address IN (SELECT channel FROM troubles WHERE since < ? AND cause != 'no-pictures')
             AND (SELECT status FROM games WHERE id = outbox.game) IN ('finished', 'abandoned')",
        );
        query.bind(Time(now.0.saturating_sub(LAST_HOPE)).sql()).execute(&self.writer).await?;
        Ok(())
    }
}
