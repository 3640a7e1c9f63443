//! Finds the game that a request is for, runs it alone, and commits the result before anyone
//! hears of it.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use futures::FutureExt;
use tokio::sync::Notify;

use super::message::{MenuOption, Message, Response, channel_link};
use super::sitting::Loaded;
use super::{
    Caller, Click, Command, Fault, Opening, Place, Settings, Suggestion, information, suggestions,
    words,
};
use crate::engine::Field;
use crate::games::{self, Reply};
use crate::say;
use crate::store::{GameId, GameRecord, Status, Store, StoreError, Time, UserId};
use crate::text::Lang;

pub struct Moderator {
    store: Store,
    settings: Settings,
    /// A lock for each game that is being acted on. An idle game has none.
    locks: Mutex<HashMap<GameId, Weak<tokio::sync::Mutex<()>>>>,
    /// Rung when there are new letters in the outbox.
    pub mail: Notify,
}

/// Runs a request so that its failure, even a panic, loses nothing else.
async fn guarded<T>(request: impl Future<Output = Result<T, Fault>>) -> Option<T> {
    let result = AssertUnwindSafe(request).catch_unwind().await.unwrap_or(Err(Fault::Panicked));
    result.inspect_err(|fault| tracing::error!(%fault, "a request failed")).ok()
}

async fn respond(lang: Lang, request: impl Future<Output = Result<Response, Fault>>) -> Response {
    guarded(request).await.unwrap_or_else(|| say!(words(lang), "fault").into())
}

impl Moderator {
    pub fn new(store: Store, settings: Settings) -> Moderator {
        Moderator { store, settings, locks: Mutex::default(), mail: Notify::new() }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub async fn open(&self, host: &Caller, opening: Opening) -> Response {
        respond(host.lang, async {
            let mut response = None;
            let created = self.store.create(opening.channel, |id| {
                let (loaded, said) = Loaded::open(id, host, opening, Time::now(), &self.settings);
                response = Some(said);
                loaded.into_change(None)?.ok_or(Fault::Panicked)
            });
            match created.await {
                Ok(_) | Err(Fault::Store(StoreError::ChannelTaken)) => {}
                Err(fault) => return Err(fault),
            }
            self.mail.notify_one();
            Ok(response.unwrap_or_else(|| say!(words(host.lang), "channel-taken").into()))
        })
        .await
    }

    /// A typed command. In a DM it is for the caller's one game, or they are asked which.
    pub async fn command(&self, caller: &Caller, place: Place, command: Command) -> Response {
        let (lang, words) = (caller.lang, words(caller.lang));
        respond(lang, async {
            match (&self.games_at(caller, place).await?[..], command) {
                (&[game], command) => self.run(caller, game, command, place).await,
                (_, Command::Help) => Ok(super::help(None, lang).into()),
                ([], Command::Rules(query)) => {
                    Ok(information::rules(self.general_reference(lang), &query, lang).0.into())
                }
                ([], _) => Ok(match place {
                    Place::Channel(_) => say!(words, "no-game-here").into(),
                    Place::Dm => say!(words, "no-game-of-yours").into(),
                }),
                (games, command) => self.ask_which(caller, games, &command).await,
            }
        })
        .await
    }

    pub async fn click(
        &self,
        caller: &Caller,
        place: Place,
        Click(game, command): Click,
    ) -> Response {
        respond(caller.lang, async {
            let command = match command {
                Command::Chosen(number) => {
                    match self.store.take_command(caller.user, number).await? {
                        Some(held) => serde_json::from_str(&held)?,
                        None => Command::Turn,
                    }
                }
                command => command,
            };
            self.run(caller, game, command, place).await
        })
        .await
    }

    async fn games_at(&self, caller: &Caller, place: Place) -> Result<Vec<GameId>, Fault> {
        Ok(match place {
            Place::Channel(channel) => {
                self.store.game_in(channel).await?.iter().map(|g| g.id).collect()
            }
            Place::Dm => self.store.games_of(caller.user).await?,
        })
    }

    async fn ask_which(
        &self,
        caller: &Caller,
        games: &[GameId],
        command: &Command,
    ) -> Result<Response, Fault> {
        let (lang, words) = (caller.lang, words(caller.lang));
        let number = self.store.hold_command(caller.user, &serde_json::to_string(command)?).await?;
        let mut listed = Vec::new();
        for &game in games {
            let Some((_, Loaded { sitting, .. })) = self.load(game).await? else { continue };
            let awaited =
                sitting.seat_of(caller.user).is_some_and(|s| sitting.player(s).is_awaited());
            let label = format!("{} {game}", sitting.title.name(lang));
            let turn = if awaited { say!(words, "your-turn-there") } else { String::new() };
            let line = format!("• **{label}** {} {turn}", channel_link(sitting.summary.channel));
            let click = Click(game, Command::Chosen(number));
            listed.push((
                !awaited,
                line,
                MenuOption::new(&label, &sitting.names().join(", "), click),
            ));
        }
        listed.sort_by_key(|(idle, ..)| *idle);
        let lines = listed.iter().map(|(_, line, _)| line.clone());
        let message = Message::of([say!(words, "which-game")].into_iter().chain(lines));
        let options = listed.into_iter().map(|(.., option)| option);
        Ok(message.menu(&say!(words, "menu-choose", page = 1, pages = 1), options).into())
    }

    fn lock(&self, game: GameId) -> Arc<tokio::sync::Mutex<()>> {
        let mut locks = self.locks.lock().unwrap_or_else(PoisonError::into_inner);
        locks.retain(|_, lock| lock.strong_count() > 0);
        let lock = locks.get(&game).and_then(Weak::upgrade).unwrap_or_default();
        locks.insert(game, Arc::downgrade(&lock));
        lock
    }

    async fn load(&self, game: GameId) -> Result<Option<(GameRecord, Loaded)>, Fault> {
        let Some(record) = self.store.load(game).await? else { return Ok(None) };
        let loaded = Loaded::read(&record, Time::now(), &self.settings)?;
        Ok(Some((record, loaded)))
    }

    async fn save(&self, before: &GameRecord, loaded: Loaded) -> Result<(), Fault> {
        if let Some(change) = loaded.into_change(Some(before))? {
            let has_letters = !change.letters.is_empty();
            self.store.commit(change).await?;
            if has_letters {
                self.mail.notify_one();
            }
        }
        Ok(())
    }

    async fn run(
        &self,
        caller: &Caller,
        game: GameId,
        command: Command,
        place: Place,
    ) -> Result<Response, Fault> {
        let _alone = self.lock(game).lock_owned().await;
        let Some((record, mut loaded)) = self.load(game).await? else {
            return Ok(say!(words(caller.lang), "no-game-here").into());
        };
        let in_channel = matches!(place, Place::Channel(_));
        let mut response = match (command, loaded.table()) {
            (Command::Log(page), Some(table)) => {
                table.log(&self.store.journal(game).await?, page, caller.lang)?.into()
            }
            (Command::Board { round: None, phase: None }, Some(table)) => {
                table.show_board(table.game.snapshot()?, caller, in_channel)?
            }
            (Command::Board { round, phase }, Some(table)) => {
                match phase.map(|typed| table.read_phase(&typed, caller.lang)).transpose() {
                    Err(refusal) => refusal.into(),
                    Ok(phase) => match self.store.checkpoint(game, round, phase).await? {
                        Some(snapshot) => table.show_board(snapshot, caller, in_channel)?,
                        None => table.no_such_board(caller.lang),
                    },
                }
            }
            (command, _) => loaded.handle(caller, command)?,
        };
        if !in_channel {
            response.message = response.message.under(loaded.sitting.heading(caller.lang));
        }
        self.save(&record, loaded).await?;
        Ok(response)
    }

    /// Serves the timers that are due, one for each game. Returns whether any was served.
    pub async fn wake(&self, now: Time) -> bool {
        let due = guarded(async { Ok(self.store.games_due(now).await?) }).await;
        let mut served = false;
        for game in due.unwrap_or_default() {
            let woken = guarded(async {
                let _alone = self.lock(game).lock_owned().await;
                let Some((record, mut loaded)) = self.load(game).await? else { return Ok(()) };
                loaded.sitting.now = now;
                if let (Status::Running, Some(mut table)) = (record.summary.status, loaded.table())
                {
                    table.wake()?;
                }
                self.save(&record, loaded).await
            });
            served |= woken.await.is_some();
        }
        served
    }

    /// Serves timers for ever.
    pub async fn keep_time(&self) {
        loop {
            self.wake(Time::now()).await;
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    /// The people whom the game waits for.
    pub async fn awaited(&self, game: GameId) -> Vec<UserId> {
        let loaded = guarded(self.load(game)).await.flatten();
        let players = loaded.map(|(_, loaded)| loaded.sitting.desk.players).unwrap_or_default();
        players
            .iter()
            .filter(|player| player.is_awaited())
            .filter_map(|player| player.user)
            .collect()
    }

    async fn loaded_at(&self, caller: &Caller, place: Place) -> Vec<Loaded> {
        let found = guarded(async {
            let mut found = Vec::new();
            for game in self.games_at(caller, place).await? {
                found.extend(self.load(game).await?.map(|(_, loaded)| loaded));
            }
            Ok(found)
        });
        found.await.unwrap_or_default()
    }

    fn general_reference(&self, lang: Lang) -> Vec<games::presented::Article> {
        games::TITLES
            .iter()
            .flat_map(|&t| information::reference(t, &self.settings, lang))
            .collect()
    }

    /// In a DM, the values that are legal in any of the caller's games.
    pub async fn suggest(
        &self,
        caller: &Caller,
        place: Place,
        (game, reply): (&str, &Reply),
        (field, typed): (Field, &str),
    ) -> Vec<Suggestion> {
        let mut suggestions: Vec<Suggestion> = Vec::new();
        for mut loaded in self.loaded_at(caller, place).await {
            let sitting = &loaded.sitting;
            let plays = sitting.title.id() == game && sitting.summary.status == Status::Running;
            let seat = sitting.seat_of(caller.user).filter(|_| plays);
            let Some((seat, table)) = seat.zip(loaded.table()) else { continue };
            for suggestion in table.suggest(seat, reply.clone(), field, typed, caller.lang) {
                if suggestions.iter().all(|known| known.value != suggestion.value) {
                    suggestions.push(suggestion);
                }
            }
        }
        suggestions.truncate(super::message::LONGEST_MENU);
        suggestions
    }

    pub async fn suggest_articles(
        &self,
        caller: &Caller,
        place: Place,
        typed: &str,
    ) -> Vec<Suggestion> {
        let articles = match self.loaded_at(caller, place).await.first() {
            Some(loaded) => loaded.reference(caller.lang),
            None => self.general_reference(caller.lang),
        };
        suggestions::articles(articles, typed)
    }

    pub async fn suggest_phases(
        &self,
        caller: &Caller,
        place: Place,
        typed: &str,
    ) -> Vec<Suggestion> {
        let games = self.loaded_at(caller, place).await;
        let title = games.first().map(|loaded| loaded.sitting.title);
        title.map(|title| suggestions::phases(title, typed, caller.lang)).unwrap_or_default()
    }
}
