//! Giving up a seat, and handing it to someone else.

use serde::{Deserialize, Serialize};

use super::clock::DAY;
use super::desk::Player;
use super::journal::Note;
use super::lobby::seat_name;
use super::message::{Message, Response, Tone};
use super::motions::Subject;
use super::sitting::Table;
use super::{Caller, Command, Fault, words};
use crate::engine::{Audience, Seat};
use crate::games::presented::Voice;
use crate::say;
use crate::store::UserId;
use crate::text::{Lang, markup};

/// After this long without an answer, the table can vote a seat away.
const SILENCE: u64 = 2 * DAY;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Newcomer {
    pub user: UserId,
    pub name: String,
    pub lang: Lang,
}

impl Table<'_> {
    /// Nobody may come to know two seats' secrets.
    fn may_take(&self, seat: Seat, user: UserId) -> bool {
        let knows = |other: Seat| {
            let player = self.sitting.player(other);
            player.user == Some(user) || other != seat && player.former.contains(&user)
        };
        !self.sitting.seats().any(knows)
    }

    pub fn resign(&mut self, seat: Seat, confirmed: bool) -> Response {
        let words = words(self.sitting.player(seat).lang);
        if !confirmed {
            let yes = self.sitting.button(
                say!(words, "button-resign"),
                Command::Resign { confirmed: true },
                Tone::Grave,
            );
            let no =
                self.sitting.button(say!(words, "button-keep-playing"), Command::Turn, Tone::Plain);
            return Message::of([say!(words, "resign-question")]).buttons([yes, no]).into();
        }
        self.vacate(seat);
        self.sitting.note(Note::Resigned(seat));
        self.announce_notes();
        say!(words, "you-resigned").into()
    }

    fn vacate(&mut self, seat: Seat) {
        self.close_motion(say!(words(self.sitting.desk.lang), "motion-lapsed"));
        let player = self.sitting.player_mut(seat);
        let gone = player.user.take();
        player.former.extend(gone);
        (player.vacant, player.draft, player.would_abandon) = (true, None, false);
        let name = player.name.clone();
        gone.into_iter().for_each(|user| self.sitting.note_name(user, &name));
        let desk = &mut self.sitting.desk;
        if let Some(next) =
            desk.players.iter().find_map(|player| player.user).filter(|_| gone == Some(desk.host))
        {
            desk.host = next;
        }
        self.sitting.effects.seating_changed = true;
    }

    /// `/game join` in a running game.
    pub fn take_open_seat(&mut self, caller: &Caller) -> Result<Response, Fault> {
        let words = words(caller.lang);
        let open: Vec<Seat> =
            self.sitting.seats().filter(|&seat| self.sitting.player(seat).vacant).collect();
        let Some(&seat) = open.iter().find(|&&seat| self.may_take(seat, caller.user)) else {
            return Ok(match open.is_empty() {
                true => say!(words, "started-without-you").into(),
                false => {
                    say!(words, "knows-another-seat", name = markup::escape(&caller.name)).into()
                }
            });
        };
        self.hand_over(
            seat,
            Newcomer { user: caller.user, name: caller.name.clone(), lang: caller.lang },
        )?;
        self.follow_up(seat, say!(words, "you-joined"))
    }

    /// `holder` is who has or last had the seat, by default the caller.
    pub fn replace(
        &mut self,
        caller: &Caller,
        holder: Option<UserId>,
        by: Newcomer,
    ) -> Result<Response, Fault> {
        let (words, own) = (words(caller.lang), self.sitting.seat_of(caller.user));
        let holder = holder.unwrap_or(caller.user);
        let is_theirs =
            |player: &Player| player.user.or(player.former.last().copied()) == Some(holder);
        let Some(seat) = self.sitting.seats().find(|&seat| is_theirs(self.sitting.player(seat)))
        else {
            return Ok(say!(words, "whose-seat").into());
        };
        let (name, newcomer) = (self.sitting.name(seat), markup::escape(&seat_name(&by.name)));
        if !self.may_take(seat, by.user) {
            return Ok(say!(words, "knows-another-seat", name = newcomer).into());
        }
        let player = self.sitting.player(seat);
        let is_free = (player.vacant || player.absent)
            && (own.is_some() || self.sitting.is_in_charge(caller));
        if own == Some(seat) || is_free {
            self.hand_over(seat, by)?;
            return Ok(say!(words, "handed-over", name = newcomer).into());
        }
        let waited = |since: crate::store::Time| since.after(SILENCE) <= self.sitting.clock();
        let silent =
            !player.is_present() || player.wait.as_ref().is_some_and(|wait| waited(wait.since));
        if !silent && own.is_none() && !self.sitting.is_in_charge(caller) {
            return Ok(say!(words, "not-seated").into());
        }
        self.sitting.note_name(by.user, &seat_name(&by.name));
        let public = super::words(self.sitting.desk.lang);
        let text = match silent {
            true => say!(public, "replace-vote", name = name, newcomer = newcomer),
            false => say!(public, "replace-consent", name = name, newcomer = newcomer),
        };
        self.put_motion(caller.user, caller.lang, Subject::Replace { seat, by, silent }, text)
    }

    /// The seat keeps its orders. Its new player gets all that the seat was ever told.
    pub fn hand_over(
        &mut self,
        seat: Seat,
        Newcomer { user, name, lang }: Newcomer,
    ) -> Result<(), Fault> {
        self.vacate(seat);
        let player = self.sitting.player_mut(seat);
        (player.user, player.name, player.lang) = (Some(user), seat_name(&name), lang);
        (player.vacant, player.absent, player.wait, player.record) =
            (false, false, None, Default::default());
        player.open.clear();
        player.invited.clear();
        if self.sitting.seat_of(self.sitting.desk.host).is_none() {
            self.sitting.desk.host = user;
        }
        let (words, names) = (words(lang), self.sitting.names());
        let voice = Voice { lang, names: &names };
        let told = self.sitting.past.journal.iter();
        let told =
            told.flat_map(|entry| self.game.narrate(&entry.happened, Audience::Only(seat), voice));
        let now = [say!(words, "secrets-now"), self.game.hand(seat, voice)];
        let message =
            Message::of([say!(words, "you-took-over")].into_iter().chain(told).chain(now));
        let plain = |label, command| self.sitting.button(label, command, Tone::Plain);
        let buttons = vec![
            plain(say!(words, "button-log"), Command::Log(None)),
            plain(say!(words, "button-orders"), Command::Orders),
            plain(say!(words, "button-help"), Command::Help),
        ];
        self.sitting.whisper(seat, message, buttons, true);
        self.sitting.note(Note::Replaced(seat));
        self.proceed(None)
    }
}
