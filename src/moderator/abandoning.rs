//! Ending a lobby or a game without a winner.

use super::journal::Note;
use super::message::{Message, Response, Tone};
use super::sitting::Sitting;
use super::{Caller, Command, words};
use crate::say;
use crate::store::Status;

impl Sitting {
    /// The host or a manager of the server ends a game at once. Other players vote.
    pub fn abandon(&mut self, caller: &Caller, confirmed: bool) -> Response {
        let (words, public) = (words(caller.lang), words(self.desk.lang));
        let (seat, in_charge) = (self.seat_of(caller.user), self.is_in_charge(caller));
        if seat.is_none() && !in_charge {
            return say!(words, "only-players-abandon").into();
        }
        let needed = self.desk.players.iter().filter(|p| p.user.is_some()).count() / 2 + 1;
        if !confirmed {
            let question = match in_charge {
                true => say!(words, "abandon-question"),
                false => say!(words, "abandon-vote-question", needed = needed),
            };
            let yes = Command::Abandon { confirmed: true };
            let buttons = [
                self.button(say!(words, "button-abandon"), yes, Tone::Grave),
                self.button(say!(words, "button-keep-playing"), Command::Status, Tone::Plain),
            ];
            return Message::of([question]).buttons(buttons).into();
        }
        let is_new_vote = seat
            .is_some_and(|seat| !std::mem::replace(&mut self.player_mut(seat).would_abandon, true));
        let votes = self.desk.players.iter().filter(|player| player.would_abandon).count();
        let name = self.name_aloud(caller);
        if !in_charge && votes < needed {
            if is_new_vote {
                let vote =
                    say!(public, "abandon-vote", name = name, votes = votes, needed = needed);
                self.post(Message::of([vote]));
            }
            return say!(words, "abandon-vote-counted").into();
        }
        if std::mem::replace(&mut self.summary.status, Status::Abandoned) == Status::Lobby {
            self.update_lobby();
        } else {
            self.note(Note::Abandoned(seat));
        }
        self.close_panel();
        self.post(self.with_export(Message::of([say!(public, "abandoned", name = name)])));
        say!(words, "you-abandoned").into()
    }
}
