//! The table's votes: on a rewind, and on giving a seat to someone else.

use serde::{Deserialize, Serialize};

use super::clock::DAY;
use super::desk::Ticket;
use super::message::{Message, Response, Tone, mention};
use super::sitting::Table;
use super::succession::Successor;
use super::{Command, Fault, words};
use crate::engine::Seat;
use crate::say;
use crate::store::{Time, UserId};
use crate::text::Lang;

/// Far above any ticket, by which the other panels are numbered.
const FIRST_PANEL: u32 = 1 << 31;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Motion {
    pub number: u32,
    pub mover: UserId,
    pub put_at: Time,
    pub subject: Subject,
    pub text: String,
    ayes: Vec<Seat>,
    noes: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// Everyone who is present must agree.
    Rewind(Ticket),
    /// The seat's holder decides. If they have been `silent`, so can a majority of the others.
    Replace { seat: Seat, by: Successor, silent: bool },
}

impl Table<'_> {
    /// Whether a new motion may take the open one's place: that of its mover or the host, a vote
    /// in place of a request for consent, and any once the open one is a day old.
    fn gives_way(&self, open: &Motion, mover: UserId, subject: &Subject) -> bool {
        let has_say = self.sitting.seat_of(mover).is_some()
            && [open.mover, self.sitting.desk.host].contains(&mover);
        let escalates = matches!(
            (&open.subject, subject),
            (Subject::Replace { silent: false, .. }, Subject::Replace { silent: true, .. })
        );
        has_say || escalates || open.put_at.after(DAY) <= self.sitting.now
    }

    pub fn put_motion(
        &mut self,
        mover: UserId,
        lang: Lang,
        subject: Subject,
        text: String,
    ) -> Result<Response, Fault> {
        match &self.sitting.desk.motion {
            Some(open) if open.subject == subject => {
                return Ok(say!(words(lang), "motion-put").into());
            }
            Some(open) if !self.gives_way(open, mover, &subject) => {
                return Ok(say!(words(lang), "motion-open").into());
            }
            _ => {}
        }
        self.close_motion(say!(words(self.sitting.desk.lang), "motion-lapsed"));
        self.sitting.desk.motions_put += 1;
        let (number, ayes) =
            (self.sitting.desk.motions_put, self.sitting.seat_of(mover).into_iter().collect());
        self.sitting.desk.motion = Some(Motion {
            number,
            mover,
            put_at: self.sitting.now,
            subject,
            text,
            ayes,
            noes: Vec::new(),
        });
        self.count_votes(true)?;
        Ok(say!(words(lang), "motion-put").into())
    }

    pub fn vote(&mut self, seat: Seat, number: u32, agrees: bool) -> Result<Response, Fault> {
        let words = words(self.sitting.player(seat).lang);
        let Some(motion) =
            self.sitting.desk.motion.as_mut().filter(|motion| motion.number == number)
        else {
            return Ok(say!(words, "motion-gone").into());
        };
        motion.ayes.retain(|&voter| voter != seat);
        motion.noes.retain(|&voter| voter != seat);
        if agrees { &mut motion.ayes } else { &mut motion.noes }.push(seat);
        self.count_votes(false)?;
        Ok(say!(words, "vote-counted").into())
    }

    fn voters(&self, subject: &Subject) -> Vec<Seat> {
        let present = self.sitting.seats().filter(|&seat| self.sitting.player(seat).is_present());
        match *subject {
            Subject::Replace { seat, silent: false, .. } => vec![seat],
            _ => present.collect(),
        }
    }

    /// `None` while it is open.
    fn is_carried(&self, Motion { subject, ayes, noes, .. }: &Motion) -> Option<bool> {
        let mut voters = self.voters(subject);
        let needed = match *subject {
            Subject::Replace { seat, .. } if ayes.contains(&seat) || noes.contains(&seat) => {
                return Some(ayes.contains(&seat));
            }
            Subject::Replace { silent: false, .. } => return None,
            Subject::Replace { seat, .. } => {
                voters.retain(|&voter| voter != seat);
                voters.len() / 2 + 1
            }
            Subject::Rewind(_) => voters.len(),
        };
        let count = |votes: &[Seat]| voters.iter().filter(|voter| votes.contains(voter)).count();
        let carried = (count(ayes) >= needed).then_some(true);
        carried.or((voters.len() - count(noes) < needed).then_some(false))
    }

    pub fn count_votes(&mut self, is_new: bool) -> Result<(), Fault> {
        let Some(motion) = self.sitting.desk.motion.clone() else { return Ok(()) };
        let words = words(self.sitting.desk.lang);
        match (self.is_carried(&motion), motion.subject.clone()) {
            (Some(false), _) => self.close_motion(say!(words, "motion-failed")),
            (Some(true), subject) => {
                self.close_motion(say!(words, "motion-carried"));
                match subject {
                    Subject::Rewind(ticket) => self.rewind(ticket)?,
                    Subject::Replace { seat, by, .. } => self.hand_over(seat, by)?,
                }
            }
            (None, subject) => {
                let undecided =
                    |seat: &Seat| !motion.ayes.contains(seat) && !motion.noes.contains(seat);
                let undecided = self.voters(&subject).into_iter().filter(undecided);
                let users: Vec<_> =
                    undecided.filter_map(|seat| self.sitting.player(seat).user).collect();
                let names = users.iter().copied().map(mention).collect::<Vec<_>>().join(", ");
                let vote = |label, agrees| {
                    self.sitting.button(label, Command::Vote(motion.number, agrees), Tone::Plain)
                };
                let buttons = [
                    vote(say!(words, "button-agree"), true),
                    vote(say!(words, "button-disagree"), false),
                ];
                let message =
                    Message::of([motion.text.clone(), say!(words, "motion-waits", names = names)]);
                let message = Message { pings: if is_new { users } else { Vec::new() }, ..message };
                self.sitting.post_panel(FIRST_PANEL + motion.number, message.buttons(buttons));
            }
        }
        Ok(())
    }

    pub fn close_motion(&mut self, result: String) {
        if let Some(Motion { number, text, .. }) = self.sitting.desk.motion.take() {
            self.sitting.post_panel(FIRST_PANEL + number, Message::of([text, result]));
        }
    }

    /// Once the game has moved, a rewind would cross more than the voters were told, and a
    /// holder who has answered isn't silent.
    pub fn review_motion(&mut self, actor: Option<Seat>) {
        let is_overtaken =
            self.sitting.desk.motion.as_ref().is_some_and(|motion| match motion.subject {
                Subject::Rewind(_) => true,
                Subject::Replace { seat, silent, .. } => silent && actor == Some(seat),
            });
        if is_overtaken {
            self.close_motion(say!(words(self.sitting.desk.lang), "motion-lapsed"));
        }
    }
}
