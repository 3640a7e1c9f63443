//! Plays whole games through the library, and notes each tap and what came of it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use mecatol::engine::{Seat, VerbSpec};
use mecatol::games::{self, Reply, Title};
use mecatol::moderator::{
    Button, Caller, Click, Command, Letter, Limits, Message, Moderator, Opening, Pace, Place, Row,
    STATUS_PANEL, Settings,
};
use mecatol::store::{ChannelId, GameId, GameRecord, ServerId, Status, Store, Time, UserId};
use mecatol::text::Lang;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde_json::Value;

use crate::database::Database;
use crate::script::{Kind, News, SEATS, Script, Step, Turn};
use crate::table::name;

/// The share of actions that are typed, where the rest are tapped.
const TYPED: f64 = 0.25;
/// Far more than any answer takes.
const MOST_TAPS: usize = 200;

/// What stands in a recorded game for a copy's own table, server, channel and users. A game's seed
/// is added to the channel, and a player's seat to the user.
pub const RECORDED_TABLE: u64 = 0;
pub const RECORDED_SERVER: u64 = 1_100_000_000_000_000_000;
pub const RECORDED_CHANNEL: u64 = 1_200_000_000_000_000_000;
pub const RECORDED_USER: u64 = 1_300_000_000_000_000_000;

pub fn rex() -> &'static dyn Title {
    games::title("rex").expect("Rex is registered")
}

pub fn moderator(store: Store) -> Moderator {
    let limits = Limits { games_per_server: u32::MAX, actions_per_second: u32::MAX };
    Moderator::new(store, Settings { limits, ..Settings::default() })
}

/// Every second game has the optional betrayal cards.
pub fn opening(seed: u64, lang: Lang, server: ServerId, channel: ChannelId) -> Opening {
    Opening {
        title: rex(),
        channel,
        server: Some(server),
        pace: Some(Pace::default()),
        link: Some(format!("https://discord.com/channels/{server}/{channel}")),
        lang,
        options: seed.is_multiple_of(2).then(|| "betrayal".into()).into_iter().collect(),
        seed: Some(seed),
        computers: Vec::new(),
        hints: true,
        host_plays: true,
    }
}

/// Records the games with the seeds from 1. `before_turn` is called in each position in turn,
/// while the database at [`path`] holds it.
pub async fn record(
    games: u32,
    folder: &Path,
    mut before_turn: impl AsyncFnMut(GameId) -> Result<()>,
) -> Result<Vec<Script>> {
    let moderator = moderator(Store::open(&path(folder)).await?);
    let mut database = Database::open(&path(folder)).await?;
    let mut scripts = Vec::new();
    for seed in 1..=u64::from(games) {
        eprintln!("recording game {seed} of {games}");
        let lang = if seed.is_multiple_of(4) { Lang::De } else { Lang::En };
        let mut game = Game::start(&moderator, seed, lang).await?;
        database.take_channel_letters().await?;
        let mut turns = Vec::new();
        while game.record().await?.summary.status == Status::Running {
            before_turn(game.id).await?;
            let mut turn = game.take_turn().await.with_context(|| format!("in game {seed}"))?;
            turn.news = news(&database.take_channel_letters().await?, turn.panel);
            turns.push(turn);
        }
        scripts.push(Script { seed, lang, turns });
    }
    moderator.store().close().await;
    Ok(scripts)
}

pub fn path(folder: &Path) -> PathBuf {
    folder.join("recording.db")
}

struct Game<'a> {
    moderator: &'a Moderator,
    id: GameId,
    place: Place,
    callers: Vec<Caller>,
    rng: ChaCha20Rng,
}

impl<'a> Game<'a> {
    async fn start(moderator: &'a Moderator, seed: u64, lang: Lang) -> Result<Self> {
        let caller = |seat| Caller {
            user: UserId(RECORDED_USER + seat as u64),
            name: name(RECORDED_TABLE, seat),
            lang,
            manages_server: false,
        };
        let (callers, channel) =
            ((0..SEATS).map(caller).collect::<Vec<_>>(), ChannelId(RECORDED_CHANNEL + seed));
        let place = Place::Channel(channel);
        moderator.open(&callers[0], opening(seed, lang, ServerId(RECORDED_SERVER), channel)).await;
        for guest in &callers[1..] {
            moderator.command(guest, place, Command::Join).await;
        }
        moderator.command(&callers[0], place, Command::Start).await;
        let game = moderator.store().game_in(channel).await?;
        let id = game.filter(|it| it.status == Status::Running).context("no game started")?.id;
        Ok(Game { moderator, id, place, callers, rng: ChaCha20Rng::seed_from_u64(seed) })
    }

    async fn record(&self) -> Result<GameRecord> {
        self.moderator.store().load(self.id).await?.context("the game is gone")
    }

    async fn take_turn(&mut self) -> Result<Turn> {
        let (since, before) = (Time::now(), self.record().await?);
        let awaited = self.moderator.awaited(self.id).await;
        let seat = awaited.choose(&mut self.rng).context("nobody is awaited")?.0 - RECORDED_USER;
        let game = rex().load(before.snapshot.as_deref().context("the game has no snapshot")?)?;
        let reply = game.random_reply(Seat(seat as u8), &mut self.rng)?.context("no answer")?;
        let verb = rex().verbs().into_iter().find(|verb| verb.id == reply.verb);
        let (seat, verb) = (seat as usize, verb.context("an unknown verb")?);
        let mut steps = match self.rng.random_bool(TYPED) {
            true => self.type_out(seat, verb, reply).await,
            false => self.tap_through(seat, verb).await?,
        };
        let acted = self.record().await?.summary.actions - before.summary.actions;
        ensure!(acted == 1, "{acted} actions came of {steps:?}");
        steps.last_mut().context("no steps")?.0 = Kind::Action;
        let panel =
            serde_json::from_value(serde_json::from_str::<Value>(&before.desk)?["panel"].take())?;
        Ok(Turn { seat, steps, news: News::default(), since, panel })
    }

    /// A slash command, with one request for suggestions before each value.
    async fn type_out(&self, seat: usize, verb: VerbSpec, reply: Reply) -> Vec<(Kind, Step)> {
        let path = format!("{} {}", rex().id(), verb.id);
        let (mut steps, mut options) = (Vec::new(), Vec::new());
        for field in verb.fields {
            let entries = reply.entries.iter().filter(|entry| entry.field == field.id);
            let values: Vec<&str> = entries.map(|entry| entry.text.as_str()).collect();
            if !values.is_empty() {
                let typing = [options.clone(), vec![(field.id, String::new())]].concat();
                steps.push((Kind::Autocomplete, Step::Typing(path.clone(), typing)));
                options.push((field.id, values.join(",")));
            }
        }
        if verb.consequential || !verb.fields.is_empty() {
            options.push(("confirm", true.to_string()));
        }
        let answer = Command::Answer { game: rex().id().into(), reply, confirmed: true };
        self.moderator.command(&self.callers[seat], self.place, answer).await;
        steps.push((Kind::Action, Step::Typed(path, options)));
        steps
    }

    /// Opens the prompt, turns to the verb, and picks at random until the answer is accepted.
    async fn tap_through(&mut self, seat: usize, verb: VerbSpec) -> Result<Vec<(Kind, Step)>> {
        let mut steps = vec![(Kind::Prompt, Step::Public(Command::Turn))];
        let mut reply = self.click(seat, Command::Turn).await;
        while steps.len() < MOST_TAPS {
            let mut offered = offered(&reply);
            // A prompt has no button for the verb whose first question it asks.
            let opens = |it: &&Command| matches!(it, Command::Open(_, id) if id == verb.id);
            let opener = offered.iter().find(opens).filter(|_| steps.len() == 1).cloned();
            offered.retain(|it| matches!(it, Command::Pick(..) | Command::Confirm(_)));
            let next = opener.or_else(|| offered.choose(&mut self.rng).cloned());
            let next = next.with_context(|| format!("no way to {}: {}", verb.id, reply.text))?;
            reply = self.click(seat, next.clone()).await;
            steps.push((Kind::DraftStep, Step::Private(next)));
            if reply.text.starts_with('✓') {
                return Ok(steps);
            }
        }
        bail!("{} takes more than {MOST_TAPS} taps", verb.id)
    }

    async fn click(&self, seat: usize, command: Command) -> Message {
        self.moderator.click(&self.callers[seat], self.place, Click(self.id, command)).await.message
    }
}

fn offered(message: &Message) -> Vec<Command> {
    let mut commands = Vec::new();
    for row in &message.rows {
        match row {
            Row::Menu { options, .. } => {
                commands.extend(options.iter().map(|it| it.click.1.clone()))
            }
            Row::Buttons(buttons) => commands.extend(buttons.iter().filter_map(|it| match it {
                Button::Click { click, .. } => Some(click.1.clone()),
                Button::Link { .. } => None,
            })),
        }
    }
    commands
}

fn news(letters: &[Letter], open_panel: Option<u32>) -> News {
    let mut news = News::default();
    for letter in letters.iter().filter(|it| !it.animates && it.panel != Some(STATUS_PANEL)) {
        let is_edit = letter.panel.is_some() && letter.panel == open_panel;
        news.posts += usize::from(!is_edit);
        news.edits_panel |= is_edit;
        news.has_picture |= letter.message.board.is_some();
    }
    news
}
