//! Fills the bot's database and the stand-in with running games, copied from recorded positions.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result};
use mecatol::moderator::{Pace, STATUS_PANEL};
use mecatol::store::{ChannelId, GameId, ServerId, Store, Time};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde_json::{Value, json};

use crate::database::{Copier, Identity};
use crate::plan::Plan;
use crate::recording::{self, FIRST_USER, RECORDED_TABLE};
use crate::script::{SEATS, Script};
use crate::stand_in::StandIn;
use crate::table::{self, Table};
use crate::{Args, bot};

const GAMES_A_SERVER: usize = 10;
/// Discord would ask for shards from 2,500.
const MOST_SERVERS: usize = 2000;
const POOL: &str = "pool.db";
const YEAR: u64 = 365 * 24 * 3600;

pub struct Seeded {
    pub tables: Vec<Table>,
    pub with_history: usize,
    pub bytes: u64,
}

/// Records games, and keeps every position before a turn under the ids from 1.
pub async fn record_pool(games: u32, folder: &Path) -> Result<Vec<Script>> {
    let mut copier = Copier::new(&recording::path(folder), &folder.join(POOL)).await?;
    let mut positions = 0;
    let keep = async |game| {
        positions += 1;
        copier.copy(game, GameId(positions), true).await
    };
    let scripts = recording::record(games, folder, keep).await?;
    copier.close().await?;
    Ok(scripts)
}

pub async fn seed(
    args: &Args,
    plan: &Plan<'_>,
    discord: &StandIn,
    folder: &Path,
) -> Result<Seeded> {
    let (games, now) = (plan.positions.len(), Time::now());
    let mut rng = ChaCha20Rng::seed_from_u64(0);
    let servers = games.div_ceil(GAMES_A_SERVER).min(MOST_SERVERS);
    let servers: Vec<_> = (0..servers).map(|_| discord.server()).collect();
    let visited: HashSet<_> = plan.visits.iter().map(|visit| visit.game).collect();
    let mut seeded = Seeded { tables: Vec::new(), with_history: 0, bytes: 0 };
    let mut copier = Copier::new(&folder.join(POOL), &bot::database(folder)).await?;
    copier.begin().await?;
    for (index, position) in plan.positions.iter().enumerate() {
        if index.is_multiple_of(10_000) {
            eprintln!("seeding from game {index} of {games}");
        }
        let (game, server) = (GameId(index as u64 + 1), servers[index % servers.len()]);
        let allowance = args.gigabytes * 1e9 * game.0 as f64 / games as f64;
        let with_history = visited.contains(&index) || (seeded.bytes as f64) < allowance;
        copier.copy(position.original, game, with_history).await?;

        let channel = discord.channel_in(server);
        let users = table::players(discord, server, game.0, position.script.lang);
        let table = Table { game, server, channel, users, status: discord.plant(channel) };
        let turn = &position.script.turns[position.turn];
        let panel = turn.panel.map(|panel| (panel, discord.plant(channel).get()));
        // The game has waited a random part of the time to its reminder.
        let waited = rng.random_range(0..Pace::default().intervals().reminder);
        let delay = (now.0 - waited) as i64 - turn.since.0 as i64;
        let desk = desk_for(&table, &copier.desk(position.original).await?, now, delay)?;
        let dms = table.users.iter().map(|user| (user.id.get(), discord.dm_channel(user).get()));
        let identity = Identity {
            channel: channel.get(),
            server: server.get(),
            desk,
            delay,
            users: dms.collect(),
            panels: [(STATUS_PANEL, table.status.get())].into_iter().chain(panel).collect(),
        };
        copier.identify(game, identity).await?;
        seeded.tables.push(table);
        seeded.with_history += usize::from(with_history);
        seeded.bytes = copier.bytes().await?;
    }
    copier.commit().await?;
    copier.close().await?;

    // Seeding counts as downtime, or the bot would start with a heap of overdue reminders.
    let store = Store::open(&bot::database(folder)).await?;
    store.set_clock(Time::now(), Time::now().0.saturating_sub(now.0)).await?;
    store.close().await;
    Ok(seeded)
}

/// A recorded desk with this table's people and place, and all its times moved by `delay`.
fn desk_for(table: &Table, recorded: &str, now: Time, delay: i64) -> Result<String> {
    let mut text = recorded.to_owned();
    for seat in 0..SEATS {
        let user = &table.users[seat];
        text = text.replace(&(FIRST_USER + seat as u64).to_string(), &user.id.to_string());
        text = text.replace(&table::name(RECORDED_TABLE, seat), &user.name);
    }
    let mut desk: Value = serde_json::from_str(&text)?;
    postpone(&mut desk, now, delay);
    let (server, channel) = (ServerId(table.server.get()), ChannelId(table.channel.get()));
    for (key, value) in
        [("server", json!(server)), ("link", json!(recording::link(server, channel)))]
    {
        *desk.get_mut(key).with_context(|| format!("a desk has no {key}"))? = value;
    }
    Ok(desk.to_string())
}

/// Any number within a year of now is a time.
fn postpone(value: &mut Value, now: Time, delay: i64) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|it| postpone(it, now, delay)),
        Value::Object(fields) => fields.values_mut().for_each(|it| postpone(it, now, delay)),
        _ => {
            if let Some(time) = value.as_u64().filter(|time| time.abs_diff(now.0) < YEAR) {
                *value = time.saturating_add_signed(delay).into();
            }
        }
    }
}
