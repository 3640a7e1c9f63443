//! Checking a whole export before any of it is stored.
//!
//! What the journal leads to under today's rules is sound. The rest can't just be refused, as the
//! rules may have been corrected during the game. So it is inspected, and then played on trial.

use serde_json::Value;

use super::changes::Changes;
use super::file::{Export, Record, Unsent};
use super::replay::Replay;
use super::{Refusal, desk_checks, fairness, hold, verifying, warily};
use crate::engine::{Audience, Broken, Seat};
use crate::games::presented::Voice;
use crate::games::{self, Happened, Match, Title};
use crate::moderator::journal::Note;
use crate::moderator::{Board, Fault};
use crate::store::{Annals, Status};
use crate::text::Lang;

/// Far more answers than a whole game takes.
const LONGEST_TRIAL: usize = 20_000;
const TRIALS_OF_THE_LATEST: u64 = 3;
/// Far more than a generator uses up in a game.
const MOST_WORDS: u64 = 1 << 40;

/// An export that is fit to be stored.
pub struct Vetted {
    pub(super) export: Export,
    pub(super) title: &'static dyn Title,
    pub(super) game: Option<Box<dyn Match>>,
    pub(super) annals: Annals,
}

fn within<T>(place: &str, check: impl FnOnce() -> Result<T, Broken>) -> Result<T, Refusal> {
    warily(check).map_err(|Broken(rule)| Refusal::Inconsistent { place: place.into(), rule })
}

fn load(title: &dyn Title, snapshot: &str) -> Result<Box<dyn Match>, Broken> {
    title.load(snapshot).map_err(|_| Broken("it is a position of this game".into()))
}

fn stored(game: &dyn Match) -> Result<String, Broken> {
    game.snapshot().map_err(|_| Broken("it can be stored".into()))
}

impl Vetted {
    pub fn new(export: Export) -> Result<Vetted, Refusal> {
        if !export.is_intact {
            return Err(Refusal::Altered);
        }
        let title = games::title(&export.game).ok_or(Refusal::UnknownGame)?;
        let game = within("the snapshot", || {
            let Some(snapshot) = &export.snapshot else { return Ok(None) };
            let game = load(title, &snapshot.to_string())?;
            game.inspect_components()?;
            game.inspect().map(|()| Some(game))
        })?;
        within("the desk", || desk_checks::check(&export, title, game.as_deref()))?;
        let annals = match game.as_deref().zip(export.snapshot.as_ref()) {
            Some((latest, snapshot)) => Started::new(&export, title, latest, snapshot)?.vet()?,
            None => within("a game that hasn't started", || {
                let Export { status, chance, journal, checkpoints, points, letters, .. } = &export;
                hold(matches!(status, Status::Lobby | Status::Abandoned), "its status says so")?;
                let has_past = journal.len() + checkpoints.len() + points.len() > 0;
                let has_board = letters.iter().any(|unsent| unsent.boards().next().is_some());
                hold(!has_past && !has_board && chance.is_none(), "it has no past and no board")?;
                Ok(Annals::default())
            })?,
        };
        Ok(Vetted { export, title, game, annals })
    }
}

impl Unsent {
    fn boards(&self) -> impl Iterator<Item = &Board> {
        let bounced = self.letter.bounce.iter().map(|bounce| &bounce.message);
        bounced.chain([&self.letter.message]).flat_map(|message| &message.board)
    }
}

struct Started<'a> {
    export: &'a Export,
    title: &'a dyn Title,
    latest: &'a dyn Match,
    snapshot: &'a Value,
    names: Vec<String>,
    replay: Replay,
}

impl<'a> Started<'a> {
    fn new(
        export: &'a Export,
        title: &'a dyn Title,
        latest: &'a dyn Match,
        snapshot: &'a Value,
    ) -> Result<Started<'a>, Refusal> {
        within("the journal", || {
            let luck = export.chance.as_ref().ok_or(Broken("its seed is given".into()))?;
            let fault = fairness::check(export, luck).err();
            let fault = fault.or_else(|| verifying::disagreement(export, luck, latest));
            hold(export.status != Status::Lobby, "a lobby has none")?;
            fault.map_or(Ok(()), |why| Err(Broken(format!("it must be whole and fair, but {why}"))))
        })?;
        let names = export.desk.players.iter().map(|player| player.name.clone()).collect();
        Ok(Started { export, title, latest, snapshot, names, replay: Replay::of(export, latest) })
    }

    fn vet(&self) -> Result<Annals, Refusal> {
        let (export, mut annals) = (self.export, Annals::default());
        let is_running = export.status == Status::Running;
        for record in &export.journal {
            within(&format!("entry {} of the journal", record.number), || self.entry(record))?;
            let entry = serde_json::to_string(&record.entry).map_err(Fault::from)?;
            annals.journal.push((record.at, entry));
        }
        if self.replay.failure.is_some() {
            within("the snapshot", || {
                self.show(self.latest);
                (0..TRIALS_OF_THE_LATEST)
                    .try_for_each(|trial| self.try_out(self.latest, trial, None))
            })?;
        }
        within("the earlier positions", || {
            let tickets = export.checkpoints.iter().map(|checkpoint| checkpoint.ticket);
            hold(tickets.chain([export.desk.ticket]).is_sorted(), "the checkpoints are in order")?;
            let tickets = export.points.iter().map(|point| point.ticket.0);
            let tickets = tickets.chain([export.desk.ticket.0 + 1]);
            hold(tickets.is_sorted_by(|a, b| a < b), "the points are in order")?;
            hold(is_running || export.points.is_empty(), "only a running game has points")
        })?;
        for (number, checkpoint) in (1..).zip(&export.checkpoints) {
            annals.checkpoints.push(within(&format!("checkpoint {number}"), || {
                let (game, snapshot) = self.earlier(&checkpoint.changes)?;
                if !self.replay.starts_a_phase_with(&snapshot) {
                    self.inspect(&*game)?;
                }
                Ok((checkpoint.ticket.0, game.moment(), snapshot))
            })?);
        }
        for (number, point) in (1..).zip(&export.points) {
            annals.points.push(within(&format!("point {number}"), || {
                let (game, snapshot) = self.earlier(&point.changes)?;
                if !self.replay.reaches(point.ticket, &snapshot) {
                    self.inspect(&*game)?;
                    hold(game.outcome().is_none(), "play goes on from there")?;
                    self.show(&*game);
                    self.try_out(&*game, 0, Some(game.moment().round))?;
                }
                Ok((point.ticket.0, point.is_landmark, snapshot))
            })?);
        }
        for board in export.letters.iter().flat_map(Unsent::boards) {
            within("an unsent board", || {
                let fits = board.game == export.game && board.names.len() == self.names.len();
                hold(fits, "it shows this game")?;
                self.inspect(&*load(self.title, &board.snapshot)?)
            })?;
        }
        Ok(annals)
    }

    fn voice(&self) -> Voice<'_> {
        Voice { lang: Lang::default(), names: &self.names }
    }

    fn entry(&self, Record { number, entry, at }: &Record) -> Result<(), Broken> {
        hold(at.0 < desk_checks::END_OF_TIME, "its time is a time")?;
        desk_checks::check_seats(&(&entry.notes, &entry.answers), self.names.len())?;
        for note in &entry.notes {
            if let Note::Rewound { to, .. } = note {
                hold(self.title.phases().contains(&to.phase.as_str()), "it names real phases")?;
            }
        }
        if *number > self.replay.entries {
            self.latest.inspect_events(&entry.happened)?;
            self.latest.retell(&entry.happened, self.voice());
            self.narrate(self.latest, &entry.happened);
        }
        Ok(())
    }

    fn earlier(&self, changes: &Changes) -> Result<(Box<dyn Match>, String), Broken> {
        let earlier = changes.applied_to(self.snapshot);
        let earlier = earlier.ok_or(Broken("its changes fit the snapshot".into()))?;
        let game = load(self.title, &earlier.to_string())?;
        stored(&*game).map(|snapshot| (game, snapshot))
    }

    fn inspect(&self, game: &dyn Match) -> Result<(), Broken> {
        let is_same_game = game.seed() == self.latest.seed()
            && game.seat_count() == self.latest.seat_count()
            && game.components_as_json() == self.latest.components_as_json();
        hold(is_same_game, "it has the game's seed, seats and components")?;
        hold(game.chance().place().1 < MOST_WORDS, "its generator is within reach")?;
        game.inspect().map(|()| drop(game.alt_text(self.voice())))
    }

    /// Puts the position in words, which panics if it makes no sense.
    fn show(&self, game: &dyn Match) {
        let voice = self.voice();
        let _ = (game.standings(voice), game.situation(voice), game.panel(voice));
        for seat in Seat::all(game.seat_count()) {
            let _ = (game.hand(seat, voice), game.briefing(seat, voice));
        }
    }

    fn narrate(&self, game: &dyn Match, happened: &Happened) {
        let seats = Seat::all(game.seat_count()).map(Audience::Only);
        for audience in seats.chain([Audience::Everyone]) {
            game.narrate(happened, audience, self.voice());
        }
    }

    /// Plays on at random, to the end of `round` or else of the game.
    fn try_out(&self, game: &dyn Match, trial: u64, round: Option<u8>) -> Result<(), Broken> {
        let (mut game, mut rng) = (game.copy(), game.seed().side_stream(3 << 48 | trial));
        // The rules' own reports can quote a hand.
        let fails = |_| Broken("it can be played on".into());
        let before = stored(&*game)?;
        game.settle().map_err(fails)?;
        hold(stored(&*game)? == before, "it waits for a decision")?;
        for _ in 0..LONGEST_TRIAL {
            if game.outcome().is_some() || round.is_some_and(|round| game.moment().round > round) {
                return Ok(());
            }
            let is_awaited =
                |&seat: &Seat| game.decisions(seat).iter().any(|it| it.need.holds_up_the_game());
            let stalls = || Broken("somebody can always act".into());
            let seat = Seat::all(game.seat_count()).find(is_awaited).ok_or_else(stalls)?;
            let reply = game.random_reply(seat, &mut rng).map_err(fails)?.ok_or_else(stalls)?;
            game.play(seat, &reply).map_err(fails)?;
            game.settle().map_err(fails)?;
            game.check()?;
        }
        Err(Broken("play comes to an end".into()))
    }
}
