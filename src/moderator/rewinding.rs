//! Taking back one's own last action, and rewinding by the table's vote.

use serde::{Deserialize, Serialize};

use super::desk::{Desk, Ticket};
use super::journal::{JournalEntry, Note};
use super::message::{LONGEST_MENU, MenuOption, Message, Response};
use super::motions::Subject;
use super::sitting::Table;
use super::{Command, Fault, words};
use crate::engine::{Audience, Moment, Seat};
use crate::games::presented::Voice;
use crate::games::{Happened, Match, Order};
use crate::say;
use crate::text::{Lang, markup};

/// The menu has this many of the latest actions, and then the starts of phases.
const LATEST_ACTIONS: usize = 12;
const MOST_LINES_REVEALED: usize = 12;

/// The last action, while its player can take it back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Undoable {
    pub by: Seat,
    before: Ticket,
    /// The orders that it used up or changed, as they were. They come back with it, since a
    /// refusal would give away a card that is played but still sealed.
    pub orders: Vec<(Seat, (u32, Order))>,
}

impl Undoable {
    pub fn of(by: Seat, desk: &Desk) -> Undoable {
        let seats = (0..).map(Seat).zip(&desk.players);
        let orders = seats.flat_map(|(seat, player)| {
            player.orders.iter().map(move |order| (seat, order.clone()))
        });
        Undoable { by, before: desk.ticket, orders: orders.collect() }
    }
}

impl Table<'_> {
    /// After answers were played: whether the last action can still be taken back.
    pub fn review_undo(&mut self, happened: &Happened) {
        let reveals = !self.game.revelations(happened).events.is_empty();
        let Desk { undoable, ticket, players, .. } = &mut self.sitting.desk;
        undoable.take_if(|undoable| reveals || undoable.before != *ticket);
        if let Some(undoable) = undoable {
            undoable.orders.retain(|(seat, order)| !players[seat.index()].orders.contains(order));
        }
    }

    /// Undoes the seat's last action, or else offers the points that the table could vote for.
    pub fn undo(&mut self, seat: Seat) -> Result<Response, Fault> {
        let lang = self.sitting.player(seat).lang;
        if let Some(Undoable { before, orders, .. }) =
            self.sitting.desk.undoable.clone().filter(|last| last.by == seat)
            && let Some(earlier) = self.point(before)?
        {
            for (owner, (number, order)) in orders {
                let kept = &mut self.sitting.player_mut(owner).orders;
                kept.retain(|(other, _)| *other != number);
                kept.insert(0, (number, order));
            }
            self.sitting.note(Note::Undone(seat));
            self.go_back(before, earlier, Some(seat))?;
            return self.follow_up(seat, say!(words(lang), "you-undid"));
        }
        let (mut options, mut later): (Vec<MenuOption>, Option<(Ticket, Moment)>) =
            (Vec::new(), None);
        let current = self.sitting.desk.ticket;
        let points = self.sitting.past.points.iter().rev().filter(|(ticket, _)| *ticket < current);
        for (age, (ticket, snapshot)) in points.enumerate() {
            let moment = self.sitting.title.load(snapshot)?.moment();
            // Of the older points only each phase's first is offered, which comes last here.
            if age > LATEST_ACTIONS && later.is_some_and(|(_, later)| later == moment) {
                options.pop();
            }
            if options.len() == LONGEST_MENU {
                break;
            }
            let (label, click) = (
                self.sitting.moment_name(&moment, lang),
                self.sitting.click(Command::Rewind(*ticket)),
            );
            options.push(MenuOption::new(
                &label,
                &markup::plain(&self.what_followed(*ticket, lang)),
                click,
            ));
            later = Some((*ticket, moment));
        }
        let words = words(lang);
        let text = if options.is_empty() {
            say!(words, "nothing-to-undo")
        } else {
            say!(words, "cannot-undo")
        };
        Ok(Message::of([text]).menu(&say!(words, "menu-rewind"), options.into_iter()).into())
    }

    fn point(&self, ticket: Ticket) -> Result<Option<Box<dyn Match>>, Fault> {
        let point = self.sitting.past.points.iter().find(|(at, _)| *at == ticket);
        Ok(point.map(|(_, snapshot)| self.sitting.title.load(snapshot)).transpose()?)
    }

    fn entries_after(&self, ticket: Ticket) -> impl Iterator<Item = &JournalEntry> {
        self.sitting.past.journal.iter().filter(move |entry| entry.ticket > ticket)
    }

    /// Names a point by the first public thing that came after it.
    fn what_followed(&self, ticket: Ticket, lang: Lang) -> String {
        let first = self
            .entries_after(ticket)
            .next()
            .and_then(|entry| self.retell(entry, lang).into_iter().next());
        match first {
            Some(line) => say!(words(lang), "before-this", line = line.trim_start_matches("-# ")),
            None => say!(words(lang), "before-a-secret-answer"),
        }
    }

    fn revealed_since(&self, ticket: Ticket) -> Happened {
        let events = self
            .entries_after(ticket)
            .flat_map(|entry| self.game.revelations(&entry.happened).events);
        Happened { events: events.collect(), draws: Vec::new() }
    }

    pub fn propose_rewind(&mut self, seat: Seat, ticket: Ticket) -> Result<Response, Fault> {
        let earlier = self.point(ticket)?.filter(|_| ticket < self.sitting.desk.ticket);
        let Some(earlier) = earlier else {
            return Ok(say!(words(self.sitting.player(seat).lang), "no-such-point").into());
        };
        let (lang, names) = (self.sitting.desk.lang, self.sitting.names());
        let (words, revealed) = (words(lang), self.revealed_since(ticket));
        let moment = self.sitting.moment_name(&earlier.moment(), lang);
        let mut lines = vec![
            say!(words, "rewind-proposed", name = self.sitting.name(seat), moment = moment),
            self.what_followed(ticket, lang),
            match revealed.events.is_empty() {
                true => say!(words, "rewind-reveals-nothing"),
                false => say!(words, "rewind-reveals"),
            },
        ];
        let open = self.game.retell(&revealed, Voice { lang, names: &names });
        let left_out = open.len().saturating_sub(MOST_LINES_REVEALED);
        let listed = |line: String| format!("• {}", markup::shorten(&markup::plain(&line), 100));
        lines.extend(
            open.into_iter().take(MOST_LINES_REVEALED).map(|line| markup::escape(&listed(line))),
        );
        lines.extend((left_out > 0).then(|| say!(words, "rewind-reveals-more", count = left_out)));
        let has_learned =
            |&seat: &Seat| revealed.events.iter().any(|told| told.audience == Audience::Only(seat));
        let learned: Vec<String> =
            self.sitting.seats().filter(has_learned).map(|s| self.sitting.name(s)).collect();
        lines.extend(
            (!learned.is_empty())
                .then(|| say!(words, "rewind-secrets-seen", names = words.and(learned))),
        );
        self.put_motion(
            self.sitting.player(seat).user.unwrap_or_default(),
            self.sitting.player(seat).lang,
            Subject::Rewind(ticket),
            lines.join("\n"),
        )
    }

    pub fn rewind(&mut self, ticket: Ticket) -> Result<(), Fault> {
        let Some(mut earlier) = self.point(ticket)? else { return Ok(()) };
        let redealt = !self.revealed_since(ticket).events.is_empty();
        if redealt {
            earlier.redeal(self.sitting.desk.ticket.0.into());
        }
        for player in &mut self.sitting.desk.players {
            player.open.clear();
        }
        self.sitting.close_panel();
        (self.sitting.desk.pictured, self.sitting.desk.talks_end) =
            (Some(Moment { round: u8::MAX, ..earlier.moment() }), None);
        self.sitting.note(Note::Rewound { to: earlier.moment(), redealt });
        self.go_back(ticket, earlier, None)
    }

    /// Puts the earlier position in place, and sends everyone whose secrets changed their hand.
    fn go_back(
        &mut self,
        ticket: Ticket,
        earlier: Box<dyn Match>,
        actor: Option<Seat>,
    ) -> Result<(), Fault> {
        self.drop_early_answers();
        let later = std::mem::replace(self.game, earlier);
        let names = self.sitting.names();
        for seat in self.sitting.seats() {
            let decisions = self.game.decisions(seat);
            let player = self.sitting.player_mut(seat);
            // The positions to come will use the undone ones' topics again.
            player
                .draft
                .take_if(|draft| decisions.iter().all(|decision| decision.topic != draft.topic));
            let voice = Voice { lang: player.lang, names: &names };
            let hand = self.game.hand(seat, voice);
            if hand != later.hand(seat, voice) && Some(seat) != actor {
                let message = Message::of([say!(words(voice.lang), "secrets-now"), hand]);
                self.sitting.whisper(seat, message, Vec::new(), false);
            }
        }
        (self.sitting.desk.undoable, self.sitting.effects.forget_after) = (None, Some(ticket));
        self.proceed(actor)
    }
}
