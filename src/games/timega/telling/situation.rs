//! What the game waits for, told from the open table alone.

use super::teller::Teller;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::{self, turns};
use crate::say;
use crate::text::layout::{dotted, joined, lines, small, sorted_by};

impl Teller<'_> {
    fn asks(self) -> impl Iterator<Item = (Seat, Ask)> {
        self.table.empires().filter_map(|it| Some((it.seat, rules::pending(it)?)))
    }

    pub fn first_ask(self) -> Option<(Seat, Ask)> {
        self.asks().next()
    }

    /// "place your mercenary".
    pub fn errand(self, errand: Errand) -> String {
        say!(self, format!("errand-do-{}", errand.id()))
    }

    pub fn situation(self) -> String {
        let Some((_, first)) = self.first_ask() else { return say!(self, "now-over") };
        let phrase = |ask: Ask| match ask {
            Ask::Choose(errand) => (ask.id(), self.errand(errand)),
            Ask::Move(at) | Ask::Land(at) | Ask::Trim(at) | Ask::Hits(Hits { at, .. }) => {
                (ask.id(), self.system(at))
            }
            _ => (ask.id(), String::new()),
        };
        let groups = sorted_by(self.asks().map(|(seat, ask)| (phrase(ask), seat)));
        let now = match groups.len() {
            ..=2 => joined(
                groups.into_iter().map(|((id, what), seats)| {
                    say!(self, format!("now-{id}"), who = self.whom(seats), what = what)
                }),
                " ",
            ),
            _ => say!(self, "now-several"),
        };
        let aside = match first {
            Ask::Develop | Ask::Vote | Ask::Intent => self.docket(),
            Ask::Turn => self.turn_order(),
            _ => None,
        };
        lines([
            Some(dotted([self.heading(self.table.round, self.table.phase.id()), now])),
            aside.map(small),
        ])
    }

    /// The motions, each with the speaker's intent.
    pub fn docket(self) -> Option<String> {
        let motions = self.table.council.motions.iter().map(|motion| match motion.intent {
            Some(verdict) => say!(
                self,
                "now-intended",
                what = self.called(motion.agenda),
                intent = self.verdict(verdict).to_lowercase()
            ),
            None => self.called(motion.agenda),
        });
        self.of_any("now-docket", motions)
    }

    fn turn_order(self) -> Option<String> {
        let active = self.table.turn.as_ref().map(|turn| turn.seat);
        let later = joined(
            turns::queue(self.table).filter(|&seat| Some(seat) != active).map(|it| self.who(it)),
            ", ",
        );
        let delayed: Set<Position> = self.table.delays.iter().map(|delay| delay.at).collect();
        let parts = [
            (!later.is_empty()).then(|| self.of("now-later", later)),
            self.of_any("now-delayed", delayed.iter().map(Position::label)),
        ];
        Some(dotted(parts)).filter(|it| !it.is_empty())
    }
}
