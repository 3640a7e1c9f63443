//! Games from lobby to end, each waiting for its letters after every action as a slow game would,
//! so that the bot can merge nothing.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures::future::try_join_all;
use mecatol::moderator::Caller;
use mecatol::store::{ChannelId, GameId, ServerId, Store, UserId};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use crate::bot::{self, Bot};
use crate::database::Database;
use crate::recording;
use crate::report::{Report, Target};
use crate::script::Script;
use crate::stand_in::{GUILD, StandIn, User};
use crate::table::{self, Table};
use crate::traffic::Traffic;

const MEGABYTES_A_GAME: Target = Target::Under(1.0);
/// These players tap faster than any person.
const NO_THROTTLE: &str = "[limits]\nactions_per_second = 100000";
const POLLING: Duration = Duration::from_millis(10);
const PATIENCE: Duration = Duration::from_secs(600);

struct Lobby {
    game: GameId,
    channel: serenity::all::ChannelId,
    users: Vec<User>,
}

pub async fn run(games: u32, folder: &Path) -> Result<Report> {
    let scripts = recording::record(games, folder, async |_| Ok(())).await?;
    let discord = StandIn::start_lean().await;
    let store = Store::open(&bot::database(folder)).await?;
    let mut database = Database::open(&bot::database(folder)).await?;
    let empty = database.bytes().await?;
    let lobbies = open_lobbies(&discord, store, &scripts).await?;

    eprintln!("playing {games} games");
    let bot = Bot::start(&discord, folder, NO_THROTTLE).await?;
    let database = Mutex::new(database);
    let plays = lobbies.into_iter().zip(&scripts);
    let tables =
        try_join_all(plays.map(|(lobby, script)| play(&discord, &database, lobby, script))).await?;

    let (mut database, mut report) = (database.into_inner(), Report::default());
    let turns = || scripts.iter().flat_map(|script| &script.turns);
    let (actions, games) = (database.actions().await?, f64::from(games));
    let steps = turns().map(|turn| turn.steps.len()).sum::<usize>();
    report.section("played");
    report.judge("finished_games", database.finished_games().await? as f64, Target::Exactly(games));
    report.judge(
        "actions_by_the_bots_count",
        actions as f64,
        Target::Exactly(turns().count() as f64),
    );
    report.note("interactions_an_action", steps as f64 / actions as f64);
    // The few requests that start the bot can't be told from those for the lobbies, and count too.
    Traffic::read(&discord, &tables, 0).report(actions, &mut report);
    report.section("a_finished_game");
    report.judge(
        "all_mb",
        (database.bytes().await? - empty) as f64 / 1e6 / games,
        MEGABYTES_A_GAME,
    );
    for (table, bytes) in database.largest_tables().await? {
        report.note(&format!("{table}_mb"), bytes as f64 / 1e6 / games);
    }
    report.section("problems");
    report.problems("violations", &discord.violations());
    report.problems("logged_by_the_bot", &bot.complaints()?);
    Ok(report)
}

/// Through the library, because Discord offers no way to fix a game's seed.
async fn open_lobbies(discord: &StandIn, store: Store, scripts: &[Script]) -> Result<Vec<Lobby>> {
    let (moderator, mut lobbies) = (recording::moderator(store), Vec::new());
    for &Script { seed, lang, .. } in scripts {
        let (channel, users) = (discord.channel(), table::players(discord, GUILD, seed, lang));
        let (user, name) = (UserId(users[0].id.get()), users[0].name.clone());
        let stored = ChannelId(channel.get());
        let opening = recording::opening(seed, lang, ServerId(GUILD.get()), stored);
        moderator.open(&Caller { user, name, lang, manages_server: false }, opening).await;
        let game = moderator.store().game_in(stored).await?.context("no lobby was opened")?.id;
        lobbies.push(Lobby { game, channel, users });
    }
    moderator.store().close().await;
    Ok(lobbies)
}

async fn play(
    discord: &StandIn,
    database: &Mutex<Database>,
    Lobby { game, channel, users }: Lobby,
    script: &Script,
) -> Result<Table> {
    let delivery = async || {
        let deadline = Instant::now() + PATIENCE;
        while database.lock().await.has_letters(game).await? {
            ensure!(Instant::now() < deadline, "the letters of game {game} are not delivered");
            sleep(POLLING).await;
        }
        Ok(())
    };
    delivery().await?;
    let status = discord.last_message(channel).context("the lobby was not posted")?.id;
    let joins = users[1..].iter().map(|guest| (guest, "game join"));
    for (user, command) in joins.chain([(&users[0], "game start")]) {
        discord.command(user, channel, command, &[]).await;
        delivery().await?;
    }
    let table = Table { game, server: GUILD, channel, users, status };
    for turn in &script.turns {
        let mut reply = None;
        for step in &turn.steps {
            table.send(discord, turn.seat, step, &mut reply).await?;
        }
        delivery().await?;
    }
    Ok(table)
}
