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
use crate::engine::{Audience, Seat, Skill};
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Successor {
    Person(Newcomer),
    Computer(Skill),
}

impl From<&Caller> for Successor {
    fn from(Caller { user, name, lang, .. }: &Caller) -> Successor {
        Successor::Person(Newcomer { user: *user, name: name.clone(), lang: *lang })
    }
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

    /// A seat that was lent to the computer waits for its player, if nobody is left to vote on it.
    fn is_kept_from(&self, seat: Seat, caller: &Caller) -> bool {
        let player = self.sitting.player(seat);
        player.is_computer()
            && player.former.last().is_some_and(|&lender| lender != caller.user)
            && !self.sitting.is_in_charge(caller)
            && !self.sitting.desk.players.iter().any(Player::is_present)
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

    /// `/game join` in a running game: the caller's own seat back, an open one, or the offer of
    /// the computer's.
    pub fn take_open_seat(&mut self, caller: &Caller) -> Result<Response, Fault> {
        let words = words(caller.lang);
        let is_unheld = |&seat: &Seat| {
            self.sitting.player(seat).user.is_none() && !self.is_kept_from(seat, caller)
        };
        let unheld: Vec<Seat> = self.sitting.seats().filter(is_unheld).collect();
        let fitting: Vec<Seat> =
            unheld.iter().copied().filter(|&seat| self.may_take(seat, caller.user)).collect();
        let is_free = |player: &Player| player.vacant || player.former.last() == Some(&caller.user);
        if let Some(&seat) = fitting.iter().find(|&&seat| is_free(self.sitting.player(seat))) {
            self.hand_over(seat, caller.into())?;
            return self.follow_up(seat, say!(words, "you-joined"));
        }
        let ask = |&seat: &Seat| {
            let label = markup::plain(&self.who(seat, caller.lang));
            self.sitting.button(label, Command::Relieve(seat), Tone::Main)
        };
        Ok(match (unheld.is_empty(), fitting.is_empty()) {
            (true, _) => say!(words, "started-without-you").into(),
            (_, true) => {
                say!(words, "knows-another-seat", name = markup::escape(&caller.name)).into()
            }
            _ => {
                Message::of([say!(words, "relieve-which")]).buttons(fitting.iter().map(ask)).into()
            }
        })
    }

    /// Someone with no seat asks for one of the computer's. The people at the table decide.
    pub fn relieve(&mut self, caller: &Caller, seat: Seat) -> Result<Response, Fault> {
        let is_computers =
            self.sitting.desk.players.get(seat.index()).is_some_and(Player::is_computer);
        if !is_computers || !self.may_take(seat, caller.user) || self.is_kept_from(seat, caller) {
            return self.take_open_seat(caller);
        }
        if self.sitting.is_in_charge(caller)
            || !self.sitting.desk.players.iter().any(Player::is_present)
        {
            self.hand_over(seat, caller.into())?;
            return self.follow_up(seat, say!(words(caller.lang), "you-joined"));
        }
        let lang = self.sitting.desk.lang;
        let (name, newcomer) = (self.who(seat, lang), self.sitting.name_aloud(caller));
        let text = say!(words(lang), "relieve-vote", name = name, newcomer = newcomer);
        let subject = Subject::Replace { seat, by: caller.into(), silent: true };
        self.put_motion(caller.user, caller.lang, subject, text)
    }

    /// `/game addbot` in a running game.
    pub fn fill_open_seat(&mut self, caller: &Caller, skill: Skill) -> Result<Response, Fault> {
        let words = words(caller.lang);
        if self.sitting.seat_of(caller.user).is_none() && !self.sitting.is_in_charge(caller) {
            return Ok(say!(words, "not-seated").into());
        }
        let Some(seat) = self.sitting.seats().find(|&seat| self.sitting.player(seat).vacant) else {
            return Ok(say!(words, "no-open-seat").into());
        };
        self.hand_over(seat, Successor::Computer(skill))?;
        Ok(say!(words, "handed-over", name = self.sitting.name(seat)).into())
    }

    /// With the lowest number that no other computer seat has.
    fn name_for(&self, seat: Seat, successor: &Successor) -> String {
        let skill = match successor {
            Successor::Person(newcomer) => return seat_name(&newcomer.name),
            Successor::Computer(skill) => *skill,
        };
        let is_taken = |number| {
            let mut others = self
                .sitting
                .seats()
                .filter(|&other| other != seat)
                .map(|it| self.sitting.player(it));
            others.any(|it| {
                it.is_computer() && it.name == self.sitting.computer_name(it.skill, number)
            })
        };
        self.sitting.computer_name(skill, (1..).find(|&number| !is_taken(number)).unwrap_or(1))
    }

    /// `holder` is who has or last had the seat, by default the caller.
    pub fn replace(
        &mut self,
        caller: &Caller,
        holder: Option<UserId>,
        by: Successor,
    ) -> Result<Response, Fault> {
        let (words, own) = (words(caller.lang), self.sitting.seat_of(caller.user));
        let holder = holder.unwrap_or(caller.user);
        let is_theirs =
            |player: &Player| player.user.or(player.former.last().copied()) == Some(holder);
        let Some(seat) = self.sitting.seats().find(|&seat| is_theirs(self.sitting.player(seat)))
        else {
            return Ok(say!(words, "whose-seat").into());
        };
        let (name, newcomer) = (self.sitting.name(seat), markup::escape(&self.name_for(seat, &by)));
        if matches!(&by, Successor::Person(by) if !self.may_take(seat, by.user)) {
            return Ok(say!(words, "knows-another-seat", name = newcomer).into());
        }
        let player = self.sitting.player(seat);
        let is_free = (player.vacant || player.absent)
            && (own.is_some() || self.sitting.is_in_charge(caller))
            || player.is_computer() && holder == caller.user;
        if own == Some(seat) || is_free {
            self.hand_over(seat, by)?;
            return Ok(say!(words, "handed-over", name = newcomer).into());
        }
        let waited = |since: crate::store::Time| since.after(SILENCE) <= self.sitting.clock();
        let silent =
            !player.is_present() || player.wait.as_ref().is_some_and(|wait| waited(wait.since));
        if !silent && own.is_none() && !self.sitting.is_in_charge(caller)
            || self.is_kept_from(seat, caller)
        {
            return Ok(say!(words, "not-seated").into());
        }
        if let Successor::Person(by) = &by {
            self.sitting.note_name(by.user, &seat_name(&by.name));
        }
        let public = super::words(self.sitting.desk.lang);
        let text = match silent {
            true => say!(public, "replace-vote", name = name, newcomer = newcomer),
            false => say!(public, "replace-consent", name = name, newcomer = newcomer),
        };
        self.put_motion(caller.user, caller.lang, Subject::Replace { seat, by, silent }, text)
    }

    /// The seat keeps its orders.
    pub fn hand_over(&mut self, seat: Seat, successor: Successor) -> Result<(), Fault> {
        let name = self.name_for(seat, &successor);
        self.vacate(seat);
        let player = self.sitting.player_mut(seat);
        (player.name, player.vacant, player.absent) = (name, false, false);
        (player.wait, player.record) = Default::default();
        player.open.clear();
        (player.invited, player.answers_early) = Default::default();
        match successor {
            Successor::Person(Newcomer { user, lang, .. }) => self.brief(seat, user, lang),
            Successor::Computer(skill) => player.skill = skill,
        }
        self.sitting.note(Note::Replaced(seat));
        self.proceed(None)
    }

    /// A seat's new player gets all that it was ever told.
    fn brief(&mut self, seat: Seat, user: UserId, lang: Lang) {
        let player = self.sitting.player_mut(seat);
        (player.user, player.lang) = (Some(user), lang);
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
    }
}
