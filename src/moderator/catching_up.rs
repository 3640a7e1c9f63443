//! Catching up on one game: the status message, the recap and the history.

use super::clock::relative;
use super::journal::JournalEntry;
use super::lobby::STATUS_PANEL;
use super::message::{LONGEST_TEXT, Message, Tone};
use super::sitting::Table;
use super::{Command, words};
use crate::engine::Seat;
use crate::games::presented::{Term, Voice};
use crate::say;
use crate::store::Status;
use crate::text::{Lang, markup};

/// Leaves room for the headings of a page.
const PAGE: usize = LONGEST_TEXT - 300;

impl Table<'_> {
    /// A player's name with what they play.
    pub fn who(&self, seat: Seat, lang: Lang) -> String {
        let name = self.sitting.name(seat);
        self.game.role(seat, lang).map_or(name.clone(), |role| format!("{name} ({role})"))
    }

    /// Whose seats are unattended, and `with_awaited` who is awaited since when.
    pub fn attendance(&self, lang: Lang, with_awaited: bool) -> Vec<String> {
        let words = words(lang);
        let line = |seat| {
            let (player, name) = (self.sitting.player(seat), self.who(seat, lang));
            match &player.wait {
                _ if player.vacant => Some(say!(words, "status-vacant", name = name)),
                _ if player.absent => Some(say!(words, "status-absent", name = name)),
                _ if !with_awaited => None,
                Some(_) if self.sitting.desk.pace.is_none() => {
                    Some(say!(words, "waiting-for", names = name))
                }
                Some(wait) => Some(say!(
                    words,
                    "status-awaited",
                    name = name,
                    since = relative(wait.since_shown)
                )),
                None => None,
            }
        };
        let seats = self.sitting.seats().filter_map(line);
        self.sitting.stop_line(lang).into_iter().chain(seats).collect()
    }

    /// The earliest deadline, which quiet hours and time away can only put off.
    pub fn deadline_line(&self, lang: Lang) -> Option<String> {
        let desk = &self.sitting.desk;
        let deadlines = desk.players.iter().filter_map(|player| player.wait.as_ref()?.deadline);
        let deadline = deadlines.min().filter(|_| desk.pace.is_some() && desk.stop.is_none())?;
        Some(say!(words(lang), "deadline", deadline = relative(self.sitting.shown(deadline))))
    }

    /// The lobby's message goes on as the game's status, and is edited when that changes.
    pub fn update_status(&mut self) {
        let lang = self.sitting.desk.lang;
        let (words, title) = (words(lang), self.sitting.title.term(Term::Game, lang).detail);
        let mut lines =
            vec![format!("**{title}** · {}", self.sitting.moment_name(&self.game.moment(), lang))];
        lines.push(
            self.sitting.seats().map(|seat| self.who(seat, lang)).collect::<Vec<_>>().join(", "),
        );
        let mut buttons = Vec::new();
        if self.sitting.summary.status == Status::Running {
            // The talks' own message is edited for each player who is done.
            let talks = self.sitting.desk.panel;
            lines.extend(self.attendance(lang, talks.is_none()));
            lines.extend(talks.map(|_| say!(words, "status-talks")));
            buttons.push(self.sitting.button(
                say!(words, "button-turn"),
                Command::Turn,
                Tone::Main,
            ));
            buttons.push(self.sitting.button(
                say!(words, "button-recap"),
                Command::Recap,
                Tone::Plain,
            ));
            buttons.push(self.sitting.button(
                say!(words, "button-hold"),
                Command::Hold,
                Tone::Plain,
            ));
        } else {
            lines.push(say!(words, "status-over"));
        }
        buttons.push(self.sitting.button(say!(words, "button-board"), Command::Look, Tone::Plain));
        let message = Message::of(lines).buttons(buttons);
        if self.sitting.desk.status != message.text {
            let pins =
                std::mem::replace(&mut self.sitting.desk.status, message.text.clone()).is_empty();
            self.sitting.post_panel(STATUS_PANEL, message);
            self.sitting
                .effects
                .letters
                .last_mut()
                .into_iter()
                .for_each(|(_, letter)| letter.pins = pins);
        }
    }

    /// An entry's public lines, in the reader's language. Seats are named by what they play, as
    /// their players may have changed since.
    pub fn retell(&self, entry: &JournalEntry, lang: Lang) -> Vec<String> {
        let names = self.sitting.names();
        let seat = |seat: Seat| match self.game.role(seat, lang) {
            Some(role) => say!(words(lang), "player-of", role = role),
            None => self.sitting.name(seat),
        };
        let notes = entry.notes.iter().map(|note| self.sitting.tell_note(note, &seat, lang));
        notes.chain(self.game.retell(&entry.happened, Voice { lang, names: &names })).collect()
    }

    fn pages<'e>(
        &self,
        entries: impl Iterator<Item = &'e JournalEntry>,
        lang: Lang,
    ) -> Vec<String> {
        let lines: Vec<String> = entries.flat_map(|entry| self.retell(entry, lang)).collect();
        markup::split(&lines.join("\n"), PAGE)
    }

    pub fn recap(&self, seat: Seat) -> Message {
        let player = self.sitting.player(seat);
        let (lang, words) = (player.lang, words(player.lang));
        // The entry of the player's own action also holds all that it set off.
        let since =
            self.sitting.past.journal.iter().filter(|entry| entry.ticket >= player.last_acted);
        let mut pages = self.pages(since, lang);
        let head = match pages.len() {
            0 => say!(words, "recap-nothing"),
            1 => say!(words, "recap"),
            _ => say!(words, "recap-latest"),
        };
        let log = self.sitting.button(say!(words, "button-log"), Command::Log(None), Tone::Plain);
        let text = pages.pop().unwrap_or_default();
        Message::of([head, text, self.waiting_line(lang, false)])
            .buttons(self.private_buttons(seat).into_iter().chain([log]))
    }

    /// A page of all that was public.
    pub fn log(&self, page: Option<u16>, lang: Lang) -> Message {
        let (words, pages) = (words(lang), self.pages(self.sitting.past.journal.iter(), lang));
        let last = pages.len().max(1) as u16;
        let page = page.unwrap_or(last).clamp(1, last);
        let text = pages.into_iter().nth(usize::from(page) - 1).unwrap_or_default();
        let first = (page > 2).then(|| (say!(words, "button-first"), 1));
        let turns = first.into_iter().chain([
            (say!(words, "button-earlier"), page - 1),
            (say!(words, "button-later"), page + 1),
        ]);
        let turn = |(label, to)| self.sitting.button(label, Command::Log(Some(to)), Tone::Plain);
        Message::of([say!(words, "log-page", page = page, pages = last), text])
            .buttons(turns.filter(|(_, to)| (1..=last).contains(to)).map(turn))
    }
}
