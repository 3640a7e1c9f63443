//! Reading one game whole, and taking one in whole.

use sqlx::SqliteConnection;

use super::games::{summary, write};
use super::packing::Packer;
use super::{
    Change, ChannelId, GameId, GameRecord, ServerId, Store, StoreError, Stored, Target, Time,
};
use crate::engine::Moment;

/// A higher id is not kept, since every later game's would be higher still.
const HIGHEST_KEPT_ID: u64 = 999_999_999;

/// A game's past, oldest first.
#[derive(Default)]
pub struct Annals {
    pub journal: Vec<(Time, String)>,
    pub checkpoints: Vec<(u32, Moment, String)>,
    /// Each with its ticket, and whether it is a landmark.
    pub points: Vec<(u32, bool, String)>,
}

pub struct Whole {
    pub record: GameRecord,
    pub annals: Annals,
    pub letters: Vec<(Target, String)>,
}

/// How a game is known again under another id or in another channel.
pub enum Identity {
    Started {
        at: Time,
        seed: String,
        /// A copy that was abandoned makes way for one that wasn't.
        is_abandoned: bool,
    },
    Lobby {
        desk: String,
    },
}

pub struct Arrival {
    /// Kept if it is free. Games are never deleted, so a free id was never on a button.
    pub id: GameId,
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    pub identity: Identity,
    /// A running copy of it is abandoned, without a word to its players, with this last entry in
    /// its journal.
    pub replaces: Option<String>,
    pub annals: Annals,
}

pub enum Admission {
    Admitted(GameId),
    AlreadyHere(GameId),
    ChannelHas(GameId),
}

impl Store {
    /// All of it is read at one moment, even while the game is played.
    pub async fn whole(&self, id: GameId) -> Stored<Option<Whole>> {
        let mut moment = self.readers.begin().await?;
        let query = sqlx::query_as(
            "SELECT games.game, channel, status, actions, format, desk, snapshot
             FROM games LEFT JOIN snapshots ON snapshots.game = id WHERE id = ?",
        );
        let row = query.bind(id.sql()).fetch_optional(&mut *moment).await?;
        let Some((game, channel, status, actions, format, desk, snapshot)) = row else {
            return Ok(None);
        };
        let summary = summary((id.sql(), game, channel, status, actions))?;
        let query = sqlx::query_as(
            "SELECT to_user, address, letter FROM outbox WHERE game = ? ORDER BY id",
        );
        let letters: Vec<(bool, i64, String)> =
            query.bind(id.sql()).fetch_all(&mut *moment).await?;
        let letter = |(to_user, address, letter)| (Target::from_sql((to_user, address)), letter);
        Ok(Some(Whole {
            record: GameRecord { summary, format, desk, snapshot },
            annals: read_annals(&mut moment, id).await?,
            letters: letters.into_iter().map(letter).collect(),
        }))
    }

    /// Whether an imported copy of the game that has this seed is being played here.
    pub async fn has_running_copy(&self, game: GameId, seed: &str) -> Stored<bool> {
        let query = sqlx::query(
            "SELECT 1 FROM games WHERE status = 'running'
               AND (SELECT at FROM journal WHERE game = games.id ORDER BY id LIMIT 1)
                 = (SELECT at FROM journal WHERE game = ? ORDER BY id LIMIT 1)
               AND (SELECT instr(snapshot, ?) FROM snapshots WHERE game = games.id)",
        );
        Ok(query.bind(game.sql()).bind(seed).fetch_optional(&self.readers).await?.is_some())
    }

    /// Stores a game from another host in one transaction. `settle` makes it, once its id is known.
    pub async fn admit<E: From<StoreError>>(
        &self,
        arrival: Arrival,
        settle: impl FnOnce(GameId) -> Result<Change, E>,
    ) -> Result<Admission, E> {
        let mut transaction = self.begin().await?;
        let admission = make_room(&mut transaction, &arrival).await?;
        if let Admission::Admitted(id) = admission {
            write_annals(&mut transaction, id, arrival.annals).await?;
            write(&mut transaction, settle(id)?).await?;
            transaction.commit().await.map_err(StoreError::from)?;
        }
        Ok(admission)
    }
}

async fn make_room(connection: &mut SqliteConnection, arrival: &Arrival) -> Stored<Admission> {
    if let (Some(entry), Identity::Started { at, seed, .. }) =
        (&arrival.replaces, &arrival.identity)
    {
        // A damaged copy may have lost its seed.
        let retire = sqlx::query_scalar::<_, i64>(
            "UPDATE games SET status = 'abandoned', wake_at = NULL, think_at = NULL
             WHERE status = 'running'
               AND (SELECT at FROM journal WHERE game = games.id ORDER BY id LIMIT 1) = ?
               AND (channel = ? OR (SELECT instr(snapshot, ?) FROM snapshots WHERE game = games.id))
             RETURNING id",
        );
        let retire = retire.bind(at.sql()).bind(arrival.channel.sql()).bind(seed);
        for game in retire.fetch_all(&mut *connection).await? {
            for clearing in
                ["DELETE FROM outbox WHERE game = ?", "DELETE FROM points WHERE game = ?"]
            {
                sqlx::query(clearing).bind(game).execute(&mut *connection).await?;
            }
            let close = sqlx::query(
                "INSERT INTO journal (game, at, entry)
                 SELECT id, ?, json_set(?, '$.ticket', desk ->> 'ticket') FROM games
                 WHERE id = ? AND json_valid(desk)",
            );
            close.bind(Time::now().sql()).bind(entry).bind(game).execute(&mut *connection).await?;
        }
    }
    let twin = match &arrival.identity {
        Identity::Started { at, seed, is_abandoned } => sqlx::query_scalar(
            "SELECT id FROM games
             WHERE (SELECT at FROM journal WHERE game = games.id ORDER BY id LIMIT 1) = ?
               AND (? OR status != 'abandoned')
               AND (SELECT instr(snapshot, ?) FROM snapshots WHERE game = games.id)",
        )
        .bind(at.sql())
        .bind(is_abandoned)
        .bind(seed),
        Identity::Lobby { desk } => {
            sqlx::query_scalar("SELECT id FROM games WHERE channel = ? AND desk = ?")
                .bind(arrival.channel.sql())
                .bind(desk)
        }
    };
    if let Some(twin) =
        twin.fetch_optional(&mut *connection).await?.map(<GameId as From<i64>>::from)
    {
        return Ok(Admission::AlreadyHere(twin));
    }
    let live = sqlx::query_scalar::<_, i64>(
        "SELECT id FROM games WHERE channel = ? AND status IN ('lobby', 'running')",
    );
    if let Some(live) = live.bind(arrival.channel.sql()).fetch_optional(&mut *connection).await? {
        return Ok(Admission::ChannelHas(live.into()));
    }
    let insert = sqlx::query(
        "INSERT INTO games (id, game, channel, server, status, format, desk) VALUES
         ((SELECT ?1 WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = ?1)), '', ?2, ?3, 'lobby', 0, '')",
    )
    .bind((1..=HIGHEST_KEPT_ID).contains(&arrival.id.0).then(|| arrival.id.sql()))
    .bind(arrival.channel.sql())
    .bind(arrival.server.map(ServerId::sql));
    let id = insert.execute(&mut *connection).await?.last_insert_rowid();
    // Where no bot has run yet, the time until one does is downtime too.
    let clock =
        sqlx::query("INSERT OR IGNORE INTO clock (id, alive_at, downtime) VALUES (1, ?, 0)");
    clock.bind(Time::now().sql()).execute(connection).await?;
    Ok(Admission::Admitted(id.into()))
}

async fn read_annals(connection: &mut SqliteConnection, id: GameId) -> Stored<Annals> {
    let query = sqlx::query_as("SELECT at, entry FROM journal WHERE game = ? ORDER BY id");
    let journal: Vec<(u64, String)> = query.bind(id.sql()).fetch_all(&mut *connection).await?;
    let query = sqlx::query_as(
        "SELECT ticket, round, phase, snapshot FROM checkpoints WHERE game = ? ORDER BY id",
    );
    let checkpoints = query.bind(id.sql()).fetch_all(&mut *connection).await?;
    let packer = Packer::of(&mut *connection, id).await?;
    let checkpoint = |(ticket, round, phase, packed): (u32, u8, String, Vec<u8>)| {
        Ok((ticket, Moment { round, phase: phase.into() }, packer.unpack(packed)?))
    };
    let query = sqlx::query_as(
        "SELECT ticket, is_landmark, snapshot FROM points WHERE game = ? ORDER BY ticket",
    );
    let points = query.bind(id.sql()).fetch_all(connection).await?;
    let point = |(ticket, is_landmark, packed)| Ok((ticket, is_landmark, packer.unpack(packed)?));
    Ok(Annals {
        journal: journal.into_iter().map(|(at, entry)| (Time(at), entry)).collect(),
        checkpoints: checkpoints.into_iter().map(checkpoint).collect::<Stored<_>>()?,
        points: points.into_iter().map(point).collect::<Stored<_>>()?,
    })
}

async fn write_annals(connection: &mut SqliteConnection, id: GameId, annals: Annals) -> Stored<()> {
    for (at, entry) in annals.journal {
        let query = sqlx::query("INSERT INTO journal (game, at, entry) VALUES (?, ?, ?)");
        query.bind(id.sql()).bind(at.sql()).bind(entry).execute(&mut *connection).await?;
    }
    let mut packer = Packer::default();
    for (ticket, Moment { round, phase }, snapshot) in annals.checkpoints {
        let query = sqlx::query(
            "INSERT INTO checkpoints (game, ticket, round, phase, snapshot) VALUES (?, ?, ?, ?, ?)",
        );
        let query = query.bind(id.sql()).bind(ticket).bind(round).bind(phase.as_str());
        query.bind(packer.pack_checkpoint(snapshot)?).execute(&mut *connection).await?;
    }
    for (ticket, is_landmark, snapshot) in annals.points {
        let query = sqlx::query(
            "INSERT INTO points (game, ticket, is_landmark, snapshot) VALUES (?, ?, ?, ?)",
        );
        let query = query.bind(id.sql()).bind(ticket).bind(is_landmark);
        query.bind(packer.pack(&snapshot)?).execute(&mut *connection).await?;
    }
    Ok(())
}
