//! A game's channel: telling its players that messages don't get through, and moving to another.

use super::message::{Message, Tone, channel_link};
use super::sitting::{Loaded, Sitting, Table};
use super::{Caller, Command, Fault, words};
use crate::engine::Seat;
use crate::games::presented::Voice;
use crate::say;
use crate::store::{ChannelId, ServerId, Status, Trouble};
use crate::text::Lang;

/// A channel that a game can be played in.
#[derive(Clone, Debug)]
pub struct Venue {
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    /// Its address, for links from DMs.
    pub link: Option<String>,
}

impl Sitting {
    /// What is wrong with the channel, and how to fix it.
    pub fn trouble_line(&self, lang: Lang) -> Option<String> {
        let (words, trouble) = (words(lang), self.trouble?);
        let channel = channel_link(self.summary.channel);
        let cause = say!(words, format!("trouble-{}", <&str>::from(trouble)), channel = channel);
        let advice = trouble.needs_repair().then(|| say!(words, "messages-wait"));
        Some(Message::of([cause].into_iter().chain(advice)).text)
    }

    pub fn retry_button(&self, lang: Lang) -> Option<super::Button> {
        let button = || self.button(say!(words(lang), "button-retry"), Command::Retry, Tone::Plain);
        self.trouble.is_some_and(Trouble::needs_repair).then(button)
    }

    /// The host is notified. The others learn why the channel is silent.
    pub fn tell_of_trouble(&mut self) {
        let is_live = matches!(self.summary.status, Status::Lobby | Status::Running);
        let Some(trouble) = self.trouble.filter(|&trouble| is_live && trouble != Trouble::Outage)
        else {
            return;
        };
        if trouble == Trouble::NoPictures {
            return self.post(Message::of(self.trouble_line(self.desk.lang)));
        }
        for seat in self.seats() {
            let player = self.player(seat);
            let pings = player.user.filter(|&user| user == self.desk.host).into_iter().collect();
            let message = Message { pings, ..Message::of(self.trouble_line(player.lang)) };
            let buttons = self.retry_button(player.lang).into_iter().collect();
            self.send_dm(seat, message, buttons, None);
        }
    }

    /// Any player may rescue a game that is cut off. A manager can't take one out of their server.
    pub fn may_move(&self, caller: &Caller, to: &Venue) -> bool {
        let is_stuck = self.trouble.is_some_and(Trouble::needs_repair);
        let is_seated = self.seat_of(caller.user).is_some();
        let is_managed = caller.manages_server && to.server == self.desk.server;
        caller.user == self.desk.host || is_managed || is_seated && is_stuck
    }
}

impl Loaded {
    /// The old channel is told where the game went, if it takes messages.
    pub fn move_to(&mut self, caller: &Caller, to: Venue) -> Result<(), Fault> {
        let sitting = &mut self.sitting;
        let (words, name) = (words(sitting.desk.lang), sitting.name_aloud(caller));
        let (from, channel) = (channel_link(sitting.summary.channel), channel_link(to.channel));
        if !sitting.trouble.take().is_some_and(Trouble::holds_back_letters) {
            sitting.post(Message::of([say!(words, "moved-away", name = name, channel = channel)]));
        }
        (sitting.summary.channel, sitting.desk.server, sitting.desk.link) =
            (to.channel, to.server, to.link);
        self.arrive(say!(words, "moved-here", channel = from))
    }

    /// Sets a live game up in a channel that has none of its messages, under a `greeting`.
    pub fn arrive(&mut self, greeting: String) -> Result<(), Fault> {
        match self.table() {
            Some(mut table) => table.arrive(greeting),
            None => {
                self.sitting.post(Message::of([greeting]));
                self.sitting.update_lobby();
                Ok(())
            }
        }
    }
}

impl Table<'_> {
    fn arrive(&mut self, greeting: String) -> Result<(), Fault> {
        let (lang, names) = (self.sitting.desk.lang, self.sitting.names());
        let voice = Voice { lang, names: &names };
        self.sitting.desk.status.clear();
        self.update_status();
        // Everyone is called, as they must all find the new place.
        let user = |seat: Seat| self.sitting.player(seat).user;
        let pings: Vec<_> = self.sitting.seats().filter_map(user).collect();
        let everyone = pings.iter().map(|&user| super::message::mention(user));
        let lines = [greeting, everyone.collect::<Vec<_>>().join(" "), self.game.situation(voice)];
        let message = Message::of(lines.into_iter().chain([self.waiting_lines(lang)]));
        let board = Some(self.sitting.board(self.game.snapshot()?, lang));
        self.sitting.post(Message { board, pings, ..message }.buttons(self.public_buttons(voice)));
        if let Some((number, panel)) = self.sitting.desk.panel.zip(self.game.panel(voice)) {
            let message = self.panel_message(panel, voice);
            self.sitting.post_panel(number.0, message);
        }
        self.count_votes(true)
    }
}
