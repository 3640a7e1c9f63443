//! One game, loaded for one request. Nothing here does I/O or reads a clock.

use serde::{Deserialize, Serialize};

use super::desk::{Desk, FORMAT, Player};
use super::message::{Board, Button, Letter, Message, Response, Tone};
use super::{Caller, Click, Command, Fault, Settings, words};
use crate::engine::{Moment, Seat};
use crate::games::{self, Happened, Match, Reply, Title};
use crate::say;
use crate::store::{Change, GameRecord, Status, Summary, Target, Time, UserId};
use crate::text::Lang;

pub struct Sitting {
    pub summary: Summary,
    pub title: &'static dyn Title,
    pub desk: Desk,
    pub effects: Effects,
    pub now: Time,
    pub settings: Settings,
}

/// A game that has started: the sitting, with the rules' own state beside it.
pub struct Table<'a> {
    pub sitting: &'a mut Sitting,
    pub game: &'a mut dyn Match,
}

/// What a request leaves to be stored, besides the desk.
#[derive(Default)]
pub struct Effects {
    pub seating_changed: bool,
    pub entry: Option<JournalEntry>,
    pub checkpoints: Vec<(Moment, String)>,
    pub letters: Vec<(Target, Letter)>,
}

/// One request's worth of play.
#[derive(Default, Serialize, Deserialize)]
pub struct JournalEntry {
    pub answers: Vec<(Seat, Source, Reply)>,
    pub happened: Happened,
}

/// Who gave a seat's answer.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Person,
    Order,
    Timer,
    Computer,
}

/// A sitting, with its game once that has started.
pub struct Loaded {
    pub sitting: Sitting,
    pub game: Option<Box<dyn Match>>,
}

impl Loaded {
    pub fn read(record: &GameRecord, now: Time, settings: &Settings) -> Result<Loaded, Fault> {
        let GameRecord { summary, format, desk, snapshot } = record;
        let title = games::title(&summary.game).filter(|_| *format <= FORMAT);
        let newer = || Fault::Unreadable("a newer version of mecatol has written it".into());
        let title = title.ok_or_else(newer)?;
        let sitting = Sitting {
            summary: summary.clone(),
            title,
            desk: serde_json::from_str(desk)?,
            effects: Effects::default(),
            now,
            settings: settings.clone(),
        };
        Ok(Loaded { sitting, game: snapshot.as_deref().map(|s| title.load(s)).transpose()? })
    }

    pub fn table(&mut self) -> Option<Table<'_>> {
        Some(Table { sitting: &mut self.sitting, game: self.game.as_deref_mut()? })
    }

    /// Every route into a game passes through here.
    pub fn handle(&mut self, caller: &Caller, command: Command) -> Result<Response, Fault> {
        let seat = self.sitting.seat_of(caller.user);
        if let Some(seat) = seat {
            self.sitting.player_mut(seat).lang = caller.lang;
        }
        let words = words(caller.lang);
        let status = self.sitting.summary.status;
        let is_live = matches!(status, Status::Lobby | Status::Running);
        match (command, self.table(), seat) {
            (Command::Help, ..) => Ok(super::help(Some(self.sitting.title), caller.lang).into()),
            (Command::Rules(query), ..) => Ok(self.rules(&query, caller.lang)),
            (Command::Status, Some(table), _) => Ok(table.status(caller.lang).into()),
            (Command::Look, Some(table), _) => {
                table.show_board(table.game.snapshot()?, caller, false)
            }
            (Command::Hand, Some(table), Some(seat)) => Ok(table.hand(seat).into()),
            _ if !is_live => Ok(say!(words, "game-over").into()),
            (Command::Abandon { confirmed }, ..) => Ok(self.sitting.abandon(caller, confirmed)),
            (Command::Start, None, _) => self.start(caller),
            (command, None, _) => Ok(self.sitting.in_lobby(caller, command)),
            (Command::Join, _, None) => Ok(say!(words, "started-without-you").into()),
            (_, _, None) => Ok(say!(words, "not-seated").into()),
            (Command::Leave, ..) => Ok(say!(words, "no-leaving").into()),
            (command, Some(mut table), Some(seat)) => table.decide(seat, command),
        }
    }

    /// All that must be stored. `None` if nothing has changed since `before`.
    pub fn into_change(self, before: Option<&GameRecord>) -> Result<Option<Change>, Fault> {
        let Sitting { summary, desk, effects, now, .. } = self.sitting;
        let timers = desk.players.iter().filter_map(|player| player.decline_at);
        let users = || desk.players.iter().filter_map(|player| player.user).collect();
        let moved = self.game.filter(|_| effects.entry.is_some());
        let journal = effects.entry.map(|entry| serde_json::to_string(&entry)).transpose()?;
        let letters = effects.letters.into_iter();
        let letters = letters.map(|(to, letter)| Ok((to, serde_json::to_string(&letter)?)));
        let change = Change {
            format: FORMAT,
            wake_at: timers.min().filter(|_| summary.status == Status::Running),
            summary,
            desk: serde_json::to_string(&desk)?,
            snapshot: moved.map(|game| game.snapshot()).transpose()?,
            players: effects.seating_changed.then(users),
            journal: journal.map(|entry| (now, entry)),
            checkpoints: effects.checkpoints,
            letters: letters.collect::<serde_json::Result<_>>()?,
        };
        let same =
            before.is_some_and(|old| old.desk == change.desk && old.summary == change.summary);
        Ok((!same || !change.letters.is_empty()).then_some(change))
    }
}

impl Sitting {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.desk.players.len() as u8)
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.seats().find(|&seat| self.player(seat).user == Some(user))
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.desk.players[seat.index()]
    }

    pub fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.desk.players[seat.index()]
    }

    pub fn names(&self) -> Vec<String> {
        self.desk.players.iter().map(|player| player.name.clone()).collect()
    }

    pub fn click(&self, command: Command) -> Click {
        Click(self.summary.id, command)
    }

    pub fn button(&self, label: String, command: Command, tone: Tone) -> Button {
        Button::new(&label, self.click(command), tone)
    }

    pub fn board(&self, snapshot: String, lang: Lang) -> Board {
        Board { game: self.title.id().into(), snapshot, names: self.names(), lang }
    }

    pub fn post(&mut self, message: Message) {
        let channel = Target::Channel(self.summary.channel);
        self.effects.letters.extend(message.parts().into_iter().map(|part| (channel, part.into())));
    }

    /// Posts a panel, or brings it up to date.
    pub fn post_panel(&mut self, panel: u32, message: Message) {
        let letter = Letter { panel: Some(panel), ..message.into() };
        self.effects.letters.push((Target::Channel(self.summary.channel), letter));
    }

    /// Sends a DM that names the game and links to it.
    pub fn whisper(
        &mut self,
        seat: Seat,
        message: Message,
        mut buttons: Vec<Button>,
        is_test: bool,
    ) {
        let Player { user: Some(user), lang, .. } = *self.player(seat) else { return };
        let (channel, words) = (self.summary.channel, words(lang));
        let label = say!(words, "button-go-to-game");
        buttons.extend(self.desk.link.clone().map(|url| Button::Link { label, url }));
        let closed = say!(super::words(self.desk.lang), "dms-closed", name = self.name(seat));
        for part in message.under(self.heading(lang)).buttons(buttons).parts() {
            let letter = Letter { bounce: Some((channel, closed.clone())), is_test, ..part.into() };
            self.effects.letters.push((Target::User(user), letter));
        }
    }

    /// Says which game a private message is about.
    pub fn heading(&self, lang: Lang) -> String {
        let channel = super::message::channel_link(self.summary.channel);
        let (game, number) = (self.title.name(lang), self.summary.id.to_string());
        say!(words(lang), "heading", game = game, number = number, channel = channel)
    }

    /// A player's name, safe to put in a message.
    pub fn name(&self, seat: Seat) -> String {
        crate::text::markup::escape(&self.player(seat).name)
    }
}
