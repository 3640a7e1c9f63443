//! The lobby: joining, leaving, ranking roles, and the message that shows it.

use smol_str::SmolStr;
use strum::VariantArray;

use super::clock::Pace;
use super::desk::Player;
use super::message::{MenuOption, Message, Response, Tone};
use super::sitting::Sitting;
use super::{Caller, Command, words};
use crate::engine::Seat;
use crate::games::options;
use crate::games::presented::Term;
use crate::say;
use crate::store::Status;
use crate::text::{Lang, markup};

/// The lobby, and then the status. Later panels are numbered by their ticket, which starts at 1.
pub const STATUS_PANEL: u32 = 0;
const LONGEST_NAME: usize = 32;
/// Up to this many roles are buttons. More go in a menu.
const MOST_ROLE_BUTTONS: usize = 8;

/// A user's name as a seat keeps it.
pub fn seat_name(name: &str) -> String {
    markup::shorten(markup::visible(name).trim(), LONGEST_NAME)
}

/// Its name, and what it means.
fn pace_label(pace: Pace, lang: Lang) -> [String; 2] {
    [
        say!(words(lang), format!("pace-{}", pace.id())),
        say!(words(lang), format!("pace-about-{}", pace.id())),
    ]
}

fn pace_line(pace: Pace, lang: Lang) -> String {
    let [name, detail] = pace_label(pace, lang);
    say!(words(lang), "lobby-pace", pace = name, detail = detail)
}

impl Sitting {
    pub fn is_in_charge(&self, caller: &Caller) -> bool {
        caller.user == self.desk.host || caller.manages_server
    }

    pub fn host_name(&self) -> String {
        self.seat_of(self.desk.host).map(|seat| self.name(seat)).unwrap_or_default()
    }

    pub fn in_lobby(&mut self, caller: &Caller, command: Command) -> Response {
        let words = words(caller.lang);
        let most = *self.title.players().end();
        let is_full = self.desk.players.len() as u8 >= most;
        match (command, self.seat_of(caller.user)) {
            (Command::Status, _) => self.lobby(caller.lang).into(),
            (Command::Pace(_), _) if !self.is_in_charge(caller) => {
                say!(words, "only-host-sets-pace", host = self.host_name()).into()
            }
            (Command::Pace(pace), _) => {
                self.desk.pace = Some(pace);
                self.update_lobby();
                pace_line(pace, caller.lang).into()
            }
            (Command::AddBot(skill), _) => self.add_computer(caller, skill).into(),
            (Command::RemoveBot, _) => self.remove_computer(caller).into(),
            (Command::Join, None) if is_full => say!(words, "lobby-full", most = most).into(),
            (Command::Join, None) => self.seat(caller).under(say!(words, "you-joined")).into(),
            (Command::Join, Some(seat)) => {
                self.ranking(seat).under(say!(words, "already-seated")).into()
            }
            (Command::Leave | Command::Rank(_) | Command::ClearRanking, None) => {
                say!(words, "join-first").into()
            }
            (Command::Leave, Some(seat)) => {
                self.unseat(seat);
                say!(words, "you-left").into()
            }
            (Command::Rank(_) | Command::ClearRanking, Some(_)) if !self.takes_rankings() => {
                say!(words, "nothing-to-rank").into()
            }
            (Command::Rank(Some(role)), _) if !self.title.roles().contains(&role.as_str()) => {
                say!(words, "unknown-button").into()
            }
            (Command::Rank(role), Some(seat)) => {
                let ranking = &mut self.player_mut(seat).ranking;
                ranking.extend(role.filter(|role| !ranking.contains(role)));
                self.ranking(seat).into()
            }
            (Command::ClearRanking, Some(seat)) => {
                self.player_mut(seat).ranking.clear();
                self.ranking(seat).into()
            }
            _ => self.not_started(caller.lang).into(),
        }
    }

    pub fn not_started(&self, lang: Lang) -> String {
        match self.summary.status {
            Status::Lobby => say!(words(lang), "not-started", host = self.host_name()),
            _ => say!(words(lang), "game-over"),
        }
    }

    /// Seats the caller, and tests their DMs with a greeting.
    pub(super) fn seat(&mut self, caller: &Caller) -> Message {
        let seat = Seat(self.desk.players.len() as u8);
        let name = seat_name(&caller.name);
        let (user, lang) = (Some(caller.user), caller.lang);
        self.desk.players.push(Player { user, name, lang, ..Player::default() });
        // People go before computers.
        let room = usize::from(*self.title.players().end()).saturating_sub(self.desk.players.len());
        self.desk.computers.truncate(room);
        self.effects.seating_changed = true;
        self.update_lobby();
        let help = self.button(say!(words(lang), "button-help"), Command::Help, Tone::Plain);
        self.whisper(seat, Message::of([say!(words(lang), "greeting")]), vec![help], true);
        self.ranking(seat)
    }

    pub fn unseat(&mut self, seat: Seat) {
        let gone = self.desk.players.remove(seat.index());
        gone.user.into_iter().for_each(|user| self.note_name(user, &gone.name));
        self.effects.seating_changed = true;
        match self.desk.players.first().and_then(|player| player.user) {
            None => self.summary.status = Status::Abandoned,
            Some(next) if gone.user == Some(self.desk.host) => self.desk.host = next,
            Some(_) => {}
        }
        self.update_lobby();
    }

    fn takes_rankings(&self) -> bool {
        self.title.takes_rankings(&self.desk.options)
    }

    /// Empty in a game whose roles aren't picked.
    fn ranking(&self, seat: Seat) -> Message {
        if !self.takes_rankings() {
            return Message::default();
        }
        let Player { ranking, lang, .. } = self.player(seat);
        let (words, role) = (words(*lang), |id: &str| self.title.term(Term::Role(id), *lang));
        let ranked = (1..).zip(ranking).map(|(place, id)| format!("{place}. {}", role(id).name));
        let ranked = ranked.collect::<Vec<_>>().join(" · ");
        let left = self.title.roles().iter().filter(|&&id| !ranking.contains(&id.into()));
        let lines = left.clone().map(|id| format!("-# **{}**: {}", role(id).name, role(id).detail));
        let rank = |&id: &&str| {
            self.button(role(id).name, Command::Rank(Some(SmolStr::new(id))), Tone::Main)
        };
        let clear =
            self.button(say!(words, "button-start-over"), Command::ClearRanking, Tone::Plain);
        let head = match ranking.len() {
            0 => say!(words, "ranking-empty"),
            _ => say!(words, "ranking", ranked = ranked),
        };
        let clear = (!ranking.is_empty()).then_some(clear);
        if self.title.roles().len() > MOST_ROLE_BUTTONS {
            let line = |&id: &&str| {
                let click = self.click(Command::Rank(Some(SmolStr::new(id))));
                MenuOption::new(&role(id).name, &role(id).detail, click)
            };
            let placeholder = say!(words, "menu-choose", page = 1, pages = 1);
            return Message::of([head]).menu(&placeholder, left.map(line)).buttons(clear);
        }
        Message::of([head].into_iter().chain(lines)).buttons(left.map(rank).chain(clear))
    }

    fn lobby(&self, lang: Lang) -> Message {
        let words = words(lang);
        let (least, most) = self.title.players().into_inner();
        let title = self.title.term(Term::Game, lang).detail;
        let computers =
            (1..).zip(&self.desk.computers).map(|(n, &skill)| self.computer_name(skill, n));
        let names: Vec<_> = self.seats().map(|seat| self.name(seat)).chain(computers).collect();
        let (seated, names) = (names.len(), names.join(", "));
        let option = |option: &SmolStr| {
            let (id, value) = options::split(option);
            let option = self.title.term(Term::Option(id), lang);
            match value.map(markup::escape) {
                Some(value) => say!(words, "lobby-text-option", name = option.name, value = value),
                None => say!(words, "lobby-option", name = option.name, detail = option.detail),
            }
        };
        let mut lines = vec![format!("**{title}**")];
        lines.extend(self.desk.options.iter().map(option));
        lines.extend(self.desk.pace.map(|pace| pace_line(pace, lang)));
        lines.extend(self.desk.bars_hints.then(|| say!(words, "lobby-no-hints")));
        if seated > 0 {
            lines.push(say!(words, "lobby-seats", count = seated, most = most, names = names));
        }
        match self.summary.status {
            Status::Lobby => {
                lines.push(match seated < least.into() {
                    true => say!(words, "lobby-waiting", host = self.host_name(), least = least),
                    false => say!(words, "lobby-ready", host = self.host_name()),
                });
                let option = |&pace: &Pace| {
                    let [name, detail] = pace_label(pace, lang);
                    MenuOption::new(&name, &detail, self.click(Command::Pace(pace)))
                };
                let mut buttons = vec![
                    self.button(say!(words, "button-join"), Command::Join, Tone::Main),
                    self.button(say!(words, "button-leave"), Command::Leave, Tone::Plain),
                    self.button(say!(words, "button-start"), Command::Start, Tone::Main),
                    self.button(say!(words, "button-help"), Command::Help, Tone::Plain),
                ];
                if self.takes_rankings() {
                    let rank = say!(words, "button-rank");
                    buttons.insert(1, self.button(rank, Command::Rank(None), Tone::Plain));
                }
                Message::of(lines)
                    .buttons(buttons)
                    .buttons(self.computer_buttons(lang))
                    .menu(&say!(words, "menu-pace"), Pace::VARIANTS.iter().map(option))
            }
            Status::Abandoned => {
                Message::of(lines.into_iter().chain([say!(words, "lobby-closed")]))
            }
            Status::Running | Status::Finished => Message::of(lines),
        }
    }

    pub fn update_lobby(&mut self) {
        self.post_panel(STATUS_PANEL, self.lobby(self.desk.lang));
    }
}
