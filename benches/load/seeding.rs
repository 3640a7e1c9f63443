//! Fills the bot's database and the stand-in with running games, copied from recorded positions.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use mecatol::moderator::{Caller, Command, Pace, Place, STATUS_PANEL};
use mecatol::store::{ChannelId, GameId, Store, Time, UserId};
use mecatol::text::Lang;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;

use crate::database::{Copier, Database, Identity};
use crate::plan::Plan;
use crate::recording::{self, RECORDED_CHANNEL, RECORDED_SERVER, RECORDED_TABLE, RECORDED_USER};
use crate::script::{SEATS, Script};
use crate::stand_in::StandIn;
use crate::table::{self, Table};
use crate::{Args, bot};

const GAMES_A_SERVER: usize = 10;
/// Discord would ask for shards from 2,500.
const MOST_SERVERS: usize = 2000;
const POOL: &str = "pool.db";
const YEAR: u64 = 365 * 24 * 3600;
const COPIES_CHECKED: usize = 100;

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
        let desk =
            desk_for(&table, &copier.desk(position.original).await?, position.script.seed, delay);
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
    settle(&seeded.tables, &bot::database(folder)).await?;
    Ok(seeded)
}

/// Serves the timers that fell due while seeding, and checks that a mere look at a copy changes
/// nothing, as it would if a part of the desk were still the original's.
async fn settle(tables: &[Table], path: &Path) -> Result<()> {
    let moderator = recording::moderator(Store::open(path).await?);
    let store = moderator.store();
    for Table { game, channel, users, .. } in tables.iter().take(COPIES_CHECKED) {
        let (user, name) = (UserId(users[0].id.get()), users[0].name.clone());
        let lang = Lang::of_locale(&users[0].locale).unwrap_or_default();
        let caller = Caller { user, name, lang, manages_server: false };
        let before = store.load(*game).await?.map(|record| record.desk);
        moderator.command(&caller, Place::Channel(ChannelId(channel.get())), Command::Status).await;
        let after = store.load(*game).await?.map(|record| record.desk);
        ensure!(before == after, "a look at game {game} changed {before:?} to {after:?}");
    }
    moderator.wake(Time::now()).await;
    store.close().await;
    Database::open(path).await?.take_channel_letters().await.map(drop)
}

/// A recorded desk with this table's people and place, and all its times moved by `delay`. It is
/// changed as text, because the bot stores a desk again if it would write it any differently.
fn desk_for(table: &Table, recorded: &str, seed: u64, delay: i64) -> String {
    let now = Time::now().0;
    let own = |number: u64| match number {
        RECORDED_SERVER => Some(table.server.get()),
        _ if number == RECORDED_CHANNEL + seed => Some(table.channel.get()),
        _ if number.abs_diff(now) < YEAR => Some(number.saturating_add_signed(delay)),
        _ => Some(table.users.get(number.checked_sub(RECORDED_USER)? as usize)?.id.get()),
    };
    let (mut desk, mut rest) = (String::new(), recorded);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let after = rest[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &rest[start..rest.len() - after.len()];
        desk += &rest[..start];
        desk += &digits.parse().ok().and_then(own).map_or(digits.into(), |it| it.to_string());
        rest = after;
    }
    let rename = |desk: String, seat| {
        desk.replace(&table::name(RECORDED_TABLE, seat), &table.users[seat].name)
    };
    (0..SEATS).fold(desk + rest, rename)
}
