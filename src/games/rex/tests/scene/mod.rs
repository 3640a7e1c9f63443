//! A position to test a rule in: set it up, act through the real forms, and look at the result.
//!
//! A scene stops between two phases. It declines a reaction for whoever has no card to play
//! into it, and checks the invariants after every action.

mod looking;
mod position;
mod typing;

use smol_str::SmolStr;

pub(super) use crate::games::rex::amounts::{Influence, Sector, Units};
pub(super) use crate::games::rex::event::{Event, Secret};
pub(super) use crate::games::rex::race::Race::{self, Hacan, JolNar, Lazax, Letnev, Sol, Xxcha};
pub(super) use crate::games::rex::step::{Ending, Phase};

use super::components;
use crate::engine::{self, Cause, Game, Rejection, Seat, Told, Value};
use crate::games::rex::Rex;
use crate::games::rex::components::{Card, Leader, Space};
use crate::games::rex::orders::Order;
use crate::games::rex::step::Step;
use crate::games::rex::verb::Verb;

#[derive(Clone)]
pub struct Scene {
    pub game: Rex,
    pub events: Vec<Told<Event>>,
    /// The decks shuffled so far.
    pub shuffled: Vec<SmolStr>,
    effects: Vec<SmolStr>,
    steps_taken: u32,
    declines_for_the_cardless: bool,
}

/// How many of the events told to everyone match the pattern.
macro_rules! told {
    ($scene:expr, $($pattern:tt)+) => {
        $scene.public().filter(|&event| matches!(event, $($pattern)+)).count()
    };
}
pub(super) use told;

pub fn space(id: &str) -> Space {
    let all = components();
    all.spaces().find(|&space| all[space].id == id).expect(id)
}

pub fn card(id: &str) -> Card {
    let all = components();
    all.cards().find(|&card| all[card].id == id).expect(id)
}

pub fn leader(id: &str) -> Leader {
    let all = components();
    all.all_leaders().find(|&leader| all[leader].id == id).expect(id)
}

impl Scene {
    fn around(game: Rex) -> Scene {
        let (events, shuffled, effects) = Default::default();
        Scene { game, events, shuffled, effects, steps_taken: 0, declines_for_the_cardless: true }
    }

    /// Leaves every reaction to the test.
    pub fn ask_everyone(&mut self) -> &mut Scene {
        self.declines_for_the_cardless = false;
        self
    }

    /// Starts this phase of the present round.
    #[track_caller]
    pub fn begin(&mut self, phase: Phase) -> &mut Scene {
        self.game.table.round -= u8::from(phase == Phase::Influence);
        self.game.table.stack.clear();
        self.game.push(Step::Begin(phase));
        self.next_phase()
    }

    #[track_caller]
    pub fn next_phase(&mut self) -> &mut Scene {
        assert!(self.phase_is_over(), "still at {:?}", self.game.table.step());
        self.game.advance();
        self.settle()
    }

    pub fn phase_is_over(&self) -> bool {
        matches!(self.game.table.step(), None | Some(Step::Begin(_)))
    }

    /// Plays a command such as `move palace dorus 3`.
    #[track_caller]
    pub fn act(&mut self, race: Race, command: &str) -> &mut Scene {
        self.act_at(self.seat(race), command)
    }

    #[track_caller]
    pub fn act_at(&mut self, seat: Seat, command: &str) -> &mut Scene {
        let order = self.submit(seat, command);
        assert_eq!(order, None, "`{command}` is an order");
        self.settle()
    }

    /// The order that an `arm` or `standing` command leaves.
    #[track_caller]
    pub fn order(&mut self, race: Race, command: &str) -> Order {
        self.submit(self.seat(race), command).expect("an order")
    }

    /// Passes for everyone until `race` is asked.
    #[track_caller]
    pub fn pass_to(&mut self, race: Race) -> &mut Scene {
        while !self.awaited().contains(&race) {
            self.pass_once();
        }
        self
    }

    /// Passes for everyone until the phase is over.
    #[track_caller]
    pub fn pass_on(&mut self) -> &mut Scene {
        while !self.phase_is_over() {
            self.pass_once();
        }
        self
    }

    #[track_caller]
    fn pass_once(&mut self) {
        let race = *self.awaited().first().expect("somebody is awaited");
        self.act(race, if self.offered(race).contains(&Verb::Done) { "done" } else { "pass" });
    }

    /// Expects the command to meet the refusal of this name, such as `too-far`.
    #[track_caller]
    pub fn refuses(&mut self, race: Race, command: &str, name: &str) -> &mut Scene {
        assert_eq!(self.refusal(self.seat(race), command), Some(name), "{race:?}: {command}");
        self
    }

    /// Expects that the verb, or one of the values, isn't on offer at all.
    #[track_caller]
    pub fn cannot(&mut self, race: Race, command: &str) -> &mut Scene {
        let refusal = self.refusal(self.seat(race), command);
        let is_general = matches!(refusal, None | Some("other-phase" | "other-step"));
        assert!(is_general, "{race:?}: {command}: {refusal:?}");
        self
    }

    /// Expects that the command would be accepted, without playing it.
    #[track_caller]
    pub fn allows(&mut self, race: Race, command: &str) -> &mut Scene {
        self.clone().submit(self.seat(race), command);
        self
    }

    /// The tokens on offer at the first question that the command leaves open.
    #[track_caller]
    pub fn choices(&self, race: Race, command: &str) -> String {
        let Err(Rejection::Halted(halt)) = typing::read(&self.game, self.seat(race), command)
        else {
            panic!("`{command}` leaves no question open")
        };
        let tokens = halt.question.legal().into_iter().filter_map(|value| match value {
            Value::Named(name) => Some(name.token(&self.game.table.components)),
            _ => None,
        });
        tokens.collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn refusal(&self, seat: Seat, command: &str) -> Option<&'static str> {
        match typing::read(&self.game, seat, command) {
            Ok(_) => panic!("`{command}` is allowed"),
            Err(Rejection::NotOpen(refusal)) => refusal.map(Into::into),
            Err(Rejection::Halted(halt)) => match halt.cause {
                Cause::Refused(refusal) => Some(refusal.into()),
                Cause::Foreign => None,
                Cause::Unanswered => panic!("`{command}` lacks a {}", halt.question.field.id),
            },
        }
    }

    #[track_caller]
    fn submit(&mut self, seat: Seat, command: &str) -> Option<Order> {
        match typing::read(&self.game, seat, command) {
            Ok(answer) => engine::answer(&mut self.game, seat, &answer).unwrap(),
            Err(Rejection::Halted(halt)) => {
                panic!("`{command}` stops at {}: {:?}", halt.question.field.id, halt.cause)
            }
            Err(why) => panic!("`{command}` meets {why:?} in {:?}", self.game.table.step()),
        }
    }

    /// Takes the automatic steps up to the next decision or the end of the phase.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Scene {
        loop {
            self.steps_taken += 1;
            assert!(self.steps_taken < 1000, "the scene goes round in circles");
            if self.phase_is_over() || !(self.game.advance() || self.decline_a_reaction()) {
                break;
            }
        }
        let log = self.game.take_log();
        self.events.extend(log.events);
        self.shuffled.extend(log.draws.into_iter().map(|shuffle| shuffle.name));
        self.effects.extend(log.effects);
        self.game.check().unwrap();
        self
    }

    fn decline_a_reaction(&mut self) -> bool {
        let Some(Step::Window(window)) = self.game.table.step() else { return false };
        let cardless = window.waiting.iter().find(|&r| !self.offered(r).contains(&Verb::Play));
        let Some(race) = cardless.filter(|_| self.declines_for_the_cardless) else { return false };
        self.submit(self.seat(race), "pass");
        true
    }
}
