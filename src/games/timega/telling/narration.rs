//! A run of events as lines, and the picture that goes with them.

use super::teller::Teller;
use crate::games::galaxy::telling::Passage;
use crate::games::presented::Illustration;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::council;
use crate::games::timega::underway::Motion;
use crate::say;
use crate::text::layout::{dotted, headed, joined, lines};

/// A sentence with more deeds than this is broken off.
const LONGEST_SENTENCE: usize = 16;

impl Teller<'_> {
    pub fn narrate(self, events: &[&Event], are_fresh: bool) -> Vec<String> {
        let mut events: Vec<&Event> = events.iter().copied().filter(|it| is_told(it)).collect();
        // The situation, which follows, says the same.
        while are_fresh && matches!(events.last(), Some(Event::PhaseBegan { .. })) {
            events.pop();
        }
        let subjects = Seat::all(self.table.seat_count()).map(|seat| self.who(seat)).collect();
        let (mut passage, mut scene) =
            (Passage::new(*self, subjects, None), self.opening_scene(&events, are_fresh));
        let runs: Vec<&[&Event]> = events.chunk_by(|a, b| belong_together(a, b)).collect();
        for (place, run) in runs.iter().enumerate() {
            match (run[0], runs.get(place + 1).map(|run| run[0])) {
                // Nothing has happened in it.
                (Event::PhaseBegan { .. }, Some(Event::PhaseBegan { .. })) => {}
                (&Event::Did(side, ref deed, source), _) if !matches!(deed, Deed::Lead(_)) => {
                    let is_minor = source == Rule::Battle.into() || *deed == Deed::Pass;
                    for part in run.chunks(LONGEST_SENTENCE) {
                        let predicate = self.predicate(&deeds(part), &mut scene);
                        match side {
                            Side::Player(seat) => passage.sentence(seat, predicate, is_minor),
                            Side::Guards => passage.text(say!(
                                self,
                                "they-do",
                                who = self.side(side),
                                what = predicate
                            )),
                        }
                    }
                }
                (&Event::Conquered { seat, planet, from }, _) => {
                    passage.sentence(
                        seat,
                        say!(
                            self,
                            "does-conquer",
                            what = self.valued(planet),
                            from = self.who(from)
                        ),
                        false,
                    );
                }
                (Event::Rolled { .. }, _) => passage.text(self.rolls(run)),
                (event, _) => {
                    scene = match *event {
                        Event::BattleBegan(delay, _) => Some(delay.at),
                        Event::Threw { .. } => scene,
                        _ => None,
                    };
                    passage.text(self.announcement(event));
                }
            }
        }
        passage.finish()
    }

    /// The battle that was already going on.
    fn opening_scene(self, events: &[&Event], are_fresh: bool) -> Option<Position> {
        let found = events.iter().find_map(|event| match event {
            Event::BattleBegan(..) => Some(None),
            Event::BattleEnded(at, _) => Some(Some(*at)),
            _ => None,
        });
        found.unwrap_or(self.table.battle.as_ref().filter(|_| are_fresh).map(|battle| battle.at))
    }

    /// "For 5 (Sol 3, Saar 2) · Against 0".
    pub fn tally(self, ballots: &[(Seat, Ballot)], agenda: Agenda) -> String {
        let side = |(verdict, votes): (Verdict, u16)| {
            let cast =
                ballots.iter().filter(|(_, it)| (it.agenda, it.verdict) == (agenda, verdict));
            let voters =
                joined(cast.map(|(seat, it)| format!("{} {}", self.who(*seat), it.votes)), ", ");
            let voters = (!voters.is_empty()).then(|| format!("({voters})"));
            joined([Some(format!("{} {votes}", self.verdict(verdict))), voters], " ")
        };
        dotted(Verdict::all().iter().zip(council::tally(ballots, agenda)).map(side))
    }

    /// The others' votes, a line a motion.
    pub fn seen_votes(self, ballots: &[(Seat, Ballot)]) -> String {
        let line =
            |it: &Motion| format!("{}: {}", self.called(it.agenda), self.tally(ballots, it.agenda));
        headed(say!(self, "got-votes"), lines(self.table.council.motions.iter().map(line)))
    }

    fn announcement(self, event: &Event) -> String {
        match *event {
            Event::PhaseBegan { round, phase } => self.heading(round, phase.id()),
            Event::Did(Side::Player(seat), Deed::Lead(race), _) => {
                say!(self, "told-lead", player = self.player(seat), faction = race.title(self.lang))
            }
            Event::Initiative(speaker, ref order) => {
                let order = joined(order.iter().map(|&seat| self.who(seat)), ", ");
                say!(self, "told-initiative", who = self.who(speaker), order = order)
            }
            Event::ShowedTiles(seat, ref tiles) => {
                say!(
                    self,
                    "told-shown",
                    who = self.who(seat),
                    tiles = self.list(tiles.iter().map(|&it| self.tile(it)))
                )
            }
            Event::GalaxyMade => say!(self, "told-galaxy"),
            Event::Reopened(seat) => self.of("told-reopened", self.who(seat)),
            Event::CouncilOpened => say!(self, "told-council"),
            Event::AgendaRevealed(motion) => self.of(
                if motion.is_decree { "told-decree" } else { "told-agenda" },
                self.explained(motion.agenda),
            ),
            Event::AgendaVoid(agenda) => self.of("told-void", self.called(agenda)),
            Event::Voted(agenda, ref ballots) => {
                format!("{}: {}", self.called(agenda), self.tally(ballots, agenda))
            }
            Event::Resolved(agenda, verdict) => {
                let effect = say!(self, format!("outcome-{}-{}", verdict.id(), agenda.id()));
                say!(
                    self,
                    format!("told-resolved-{}", verdict.id()),
                    what = self.called(agenda),
                    effect = effect
                )
            }
            Event::Expired(agenda) => self.of("told-expired", self.called(agenda)),
            Event::Delayed(delay) => {
                let [attacker, defender] = delay.sides.map(|side| self.side(side));
                say!(
                    self,
                    "told-delayed",
                    attacker = attacker,
                    defender = defender,
                    place = self.place(delay.at, None)
                )
            }
            Event::BattleBegan(delay, ref fleets) => self.battle_began(delay, fleets),
            Event::BattleEnded(at, ref winner) => self.battle_ended(at, winner.as_ref()),
            Event::Threw { source, ref faces, .. } => {
                say!(self, "told-threw", what = self.called(source), faces = self.faces(faces))
            }
            Event::Redeemed(seat, contract, fortune) => {
                say!(
                    self,
                    "told-redeemed",
                    who = self.who(seat),
                    contract = self.called(contract),
                    fortune = self.explained(fortune)
                )
            }
            Event::Returned(seat) => self.of("told-returned", self.who(seat)),
            Event::Won(seat) => self.of("told-won", self.who(seat)),
            Event::GotTiles(ref tiles) => lines([say!(self, "got-tiles"), self.tile_list(tiles)]),
            Event::GotContract(card) => self.of("got-contract", self.commission(card)),
            Event::SawVotes(ref ballots) => self.seen_votes(ballots),
            Event::HandedBack(verb) => self.of("told-handed-back", self.verb_name(verb)),
            _ => String::new(),
        }
    }
}

fn deeds(events: &[&Event]) -> Vec<(Deed, Source)> {
    let deed = |event: &&Event| match event {
        Event::Did(_, deed, source) => Some((deed.clone(), *source)),
        _ => None,
    };
    events.iter().filter_map(deed).collect()
}

fn is_told(event: &Event) -> bool {
    !matches!(
        event,
        Event::Unsealed
            | Event::TurnBegan(_)
            | Event::TurnEnded { .. }
            | Event::PhaseBegan { phase: Phase::Setup, .. }
    )
}

fn belong_together(first: &Event, second: &Event) -> bool {
    use Event::*;
    match (first, second) {
        (Did(_, Deed::Lead(_), _), _)
        | (_, Did(_, Deed::Lead(_) | Deed::Activate(_) | Deed::Pass, _)) => false,
        (Did(side, ..), Did(next, ..)) => side == next,
        (Rolled { fire, round, .. }, Rolled { fire: next, round: then, .. }) => {
            (fire, round) == (next, then)
        }
        _ => false,
    }
}

pub fn illustration(table: &Table, events: &[&Event]) -> Option<Illustration> {
    let is_generous = !table.settings.few_pictures;
    let has = |test: fn(&Event) -> bool| events.iter().any(|event| test(event));
    match &table.battle {
        Some(battle) => has(|it| matches!(it, Event::BattleBegan(..)))
            .then(|| Illustration::CloseUp(battle.at.label().into())),
        None => (is_generous && has(|it| matches!(it, Event::TurnEnded { has_changed_map: true })))
            .then_some(Illustration::Board),
    }
}
