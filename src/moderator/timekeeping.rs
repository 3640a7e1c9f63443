//! Reminders, warnings and deadlines.

use rand::RngExt;
use rand_chacha::ChaCha20Rng;

use super::clock::{MINUTE, Pace, Stop, StopKind, Wait, relative};
use super::desk::{Desk, Mode};
use super::journal::Note;
use super::message::{Message, Tone, mention};
use super::sitting::{Source, Table};
use super::{Command, Fault, words};
use crate::engine::Seat;
use crate::games::presented::Voice;
use crate::say;
use crate::store::Time;

/// How often to look whether someone who is asleep or away can be told again.
const LOOK_AGAIN: u64 = 15 * MINUTE;

impl Desk {
    /// When the game next needs the clock.
    pub fn wake_at(&self) -> Option<Time> {
        match self.stop.map(|stop| stop.kind) {
            Some(StopKind::Held { until, .. }) => Some(until),
            Some(_) => None,
            None => {
                let waits = self
                    .players
                    .iter()
                    .filter_map(|p| Some(p.wait.as_ref()?.next_event(self.pace?)));
                self.players.iter().filter_map(|player| player.decline_at).chain(waits).min()
            }
        }
    }
}

impl Table<'_> {
    pub fn set_reaction_timers(&mut self) {
        let deadline = self.sitting.desk.pace.and_then(|pace| pace.intervals().deadline);
        for seat in self.sitting.seats() {
            let delays = matches!(self.reaction(seat), Some((Mode::Delay, _)));
            let stream = 1 << 48 | u64::from(self.sitting.desk.ticket.0) << 8 | u64::from(seat.0);
            let mut rng = self.game.seed().side_stream(stream);
            // A delay never runs into the deadline.
            let (shortest, longest) = self.sitting.settings.reaction_delay.clone().into_inner();
            let longest = deadline.map_or(longest, |deadline| longest.min(deadline / 2));
            let due = self.sitting.clock().after(rng.random_range(shortest.min(longest)..=longest));
            let timer = &mut self.sitting.player_mut(seat).decline_at;
            *timer = timer.or(Some(due)).filter(|_| delays);
        }
    }

    /// Starts the clocks of those who are newly `called`, and stops those that nobody waits on.
    pub fn set_clocks(&mut self, called: &[Seat], actor: Option<Seat>) {
        let (has_panel, now, now_shown) =
            (self.has_panel(), self.sitting.clock(), self.sitting.shown(self.sitting.now));
        let desk = &mut self.sitting.desk;
        let intervals = desk.pace.unwrap_or_default().intervals();
        // Talks have one limit for all. A change leaves everyone time to answer it.
        let mut open = desk.players.iter().flat_map(|player| &player.open);
        let has_changed = open.any(|decision| decision.awaited && decision.since == desk.ticket);
        desk.talks_end = match desk.talks_end {
            _ if !has_panel || desk.pace.is_none() => None,
            None => Some(now.after(intervals.talks)),
            Some(end) if !has_changed => Some(end),
            Some(end) => Some(end.max(now.after(intervals.notice))),
        };
        for (seat, player) in (0..).map(Seat).zip(&mut desk.players) {
            if !player.is_awaited() || player.is_computer() {
                player.wait = None;
            } else if called.contains(&seat) || player.wait.is_none() {
                // To the table, one player's decisions in a row are one wait.
                let earlier = player.wait.as_ref().filter(|_| actor == Some(seat));
                player.wait = Some(Wait {
                    since: now,
                    since_shown: earlier.map_or(now_shown, |wait| wait.since_shown),
                    remind_at: now.after(intervals.reminder),
                    deadline: intervals
                        .deadline
                        .filter(|_| !has_panel)
                        .map(|seconds| now.after(seconds)),
                    warned: false,
                    not_before: now,
                    away_told: false,
                });
            }
            if let Some(wait) = &mut player.wait {
                wait.deadline = wait.deadline.max(desk.talks_end);
            }
        }
    }

    /// Nobody misses a deadline, or is reminded of a turn, that they can't have heard of.
    pub fn hold_clocks(&mut self) {
        let (now, desk) = (self.sitting.clock(), &mut self.sitting.desk);
        let intervals = desk.pace.unwrap_or_default().intervals();
        desk.talks_end = desk.talks_end.map(|_| now.after(intervals.talks));
        let deadline = desk.talks_end.or(intervals.deadline.map(|seconds| now.after(seconds)));
        for wait in desk.players.iter_mut().filter_map(|player| player.wait.as_mut()) {
            (wait.remind_at, wait.deadline) = (now.after(intervals.reminder), deadline);
            wait.warned = false;
        }
    }

    /// Serves the clocks that are due. It plays at most one answer, just as a person would.
    pub fn wake(&mut self) -> Result<(), Fault> {
        let now = self.sitting.now;
        match self.sitting.desk.stop.map(|stop| stop.kind) {
            Some(StopKind::Held { until, .. }) if until <= now => {
                return self.restart(Note::HoldEnded);
            }
            Some(_) => return Ok(()),
            None => {}
        }
        let is_due = |at: Option<Time>| at.is_some_and(|at| at <= now);
        let delayed =
            self.sitting.seats().find(|&seat| is_due(self.sitting.player(seat).decline_at));
        if let Some(seat) = delayed {
            return self.end_delay(seat);
        }
        let Some(pace) = self.sitting.desk.pace else { return Ok(()) };
        let expires_at = |seat| self.sitting.player(seat).wait.as_ref().and_then(Wait::expires_at);
        let late: Vec<Seat> =
            self.sitting.seats().filter(|&seat| is_due(expires_at(seat))).collect();
        if !late.is_empty() {
            return self.miss_deadline(&late);
        }
        self.sitting.seats().for_each(|seat| self.nudge(seat, pace));
        Ok(())
    }

    fn miss_deadline(&mut self, late: &[Seat]) -> Result<(), Fault> {
        let panel = self.sitting.desk.panel;
        let is_gone =
            |seat| panel.is_none_or(|opened| self.sitting.player(seat).last_acted <= opened);
        // Letting talks run out makes nobody absent who took part, or who plays with no deadlines.
        let has_deadlines =
            self.sitting.desk.pace.is_some_and(|pace| pace.intervals().deadline.is_some());
        let gone: Vec<Seat> =
            late.iter().copied().filter(|&seat| has_deadlines && is_gone(seat)).collect();
        let stays = |seat| !gone.contains(&seat) && self.sitting.player(seat).is_present();
        if !self.sitting.seats().any(stays) {
            // With nobody left, the defaults would play the whole game out.
            self.sitting.desk.stop =
                Some(Stop { since: self.sitting.now, kind: StopKind::Deserted });
            self.sitting.desk.talks_end = None;
            self.sitting.desk.players.iter_mut().for_each(|player| player.wait = None);
            self.sitting.note(Note::Deserted);
            self.announce_notes();
            return Ok(());
        }
        if panel.is_some() {
            self.sitting.note(Note::TalksTimedOut);
        }
        let rng =
            &mut self.game.seed().side_stream(2 << 48 | u64::from(self.sitting.desk.ticket.0));
        for &seat in late {
            if gone.contains(&seat) {
                self.sitting.player_mut(seat).absent = true;
                self.sitting.note(Note::Missed(seat));
                let words = words(self.sitting.player(seat).lang);
                let back = self.sitting.button(
                    say!(words, "button-back-again"),
                    Command::Turn,
                    Tone::Main,
                );
                self.sitting.alert(
                    seat,
                    Message::of([say!(words, "you-missed")]),
                    vec![back],
                    None,
                );
            } else if let Some(reply) = self.game.default_reply(seat, rng) {
                self.act(seat, Source::Default, reply)?;
            }
        }
        self.proceed(None)
    }

    pub fn answer_by_default(&mut self, rng: &mut ChaCha20Rng) -> Result<bool, Fault> {
        let someone_is_present = self.sitting.desk.players.iter().any(|player| player.is_present());
        for seat in self.sitting.seats().filter(|_| someone_is_present) {
            if self.sitting.player(seat).absent
                && self.is_awaited(seat)
                && let Some(reply) = self.game.default_reply(seat, rng)
            {
                return self.act(seat, Source::Default, reply).map(|()| true);
            }
        }
        Ok(false)
    }

    /// Sends the seat's reminder or warning, if one is due and its player may be disturbed.
    fn nudge(&mut self, seat: Seat, pace: Pace) {
        let (now, now_shown) = (self.sitting.now, self.sitting.shown(self.sitting.now));
        let player = self.sitting.player(seat);
        let Some(mut wait) = player.wait.clone().filter(|wait| wait.next_event(pace) <= now) else {
            return;
        };
        let availability = player.user.and_then(|user| self.sitting.availability.get(&user));
        let away_until = availability.and_then(|known| known.away_until(now_shown));
        let is_asleep = availability.is_some_and(|known| known.is_asleep(now_shown));
        if is_asleep || away_until.is_some() {
            wait.not_before = now.after(LOOK_AGAIN);
            if let Some(until) = away_until.filter(|_| !wait.away_told) {
                wait.away_told = true;
                let (words, name) = (words(self.sitting.desk.lang), self.sitting.name(seat));
                self.sitting.post(Message::of([say!(
                    words,
                    "is-away",
                    name = name,
                    until = relative(until)
                )]));
            }
        } else {
            wait.remind_at = now.after(pace.intervals().reminder);
            if wait.warn_at(pace).is_some_and(|at| at <= now) {
                wait.warned = true;
                wait.deadline = wait.deadline.max(Some(now.after(pace.intervals().notice)));
            }
            self.remind(seat, &wait);
        }
        self.sitting.player_mut(seat).wait = Some(wait);
    }

    fn remind(&mut self, seat: Seat, wait: &Wait) {
        let (player, names) = (self.sitting.player(seat), self.sitting.names());
        let Some(user) = player.user else { return };
        let lines = |lang| {
            let (words, since) = (words(lang), relative(wait.since_shown));
            let deadline = wait.deadline.map(|at| relative(self.sitting.shown(at)));
            let deadline = deadline.map(|at| match wait.warned {
                true => say!(words, "warning", deadline = at),
                false => say!(words, "deadline", deadline = at),
            });
            let situation = self.game.situation(Voice { lang, names: &names });
            [say!(words, "reminder", since = since), situation].into_iter().chain(deadline)
        };
        let turn =
            |lang| self.sitting.button(say!(words(lang), "button-turn"), Command::Turn, Tone::Main);
        let recap = self.sitting.button(
            say!(words(player.lang), "button-recap"),
            Command::Recap,
            Tone::Plain,
        );
        let public = self.sitting.desk.lang;
        let in_channel =
            Message { pings: vec![user], ..Message::of(lines(public)).under(mention(user)) };
        let (in_channel, buttons) =
            (in_channel.buttons([turn(public)]), vec![turn(player.lang), recap]);
        let message = Message::of(lines(player.lang));
        self.sitting.alert(seat, message, buttons, Some(in_channel));
    }
}
