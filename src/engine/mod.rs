//! The contract that every game meets: seats, decisions, forms, audiences and chance.

mod chance;
mod computer;
mod decision;
mod form;
mod game;
mod lineup;
mod log;
pub mod random;
mod search;
mod seat;
pub mod simulation;
pub mod waiting;

pub use chance::{Chance, Draw, Fall, Seed};
pub use computer::{Advice, Computer, Skill, Tactics};
pub use decision::{Decision, Need, Topic, Verb, VerbSpec};
pub use form::{Cause, Domain, Field, Form, Halt, Question, Respondent, Shape, Value};
pub use game::{
    Answer, Broken, Game, Moment, Move, Obedience, Outcome, Rejection, Setup, Tally, answer,
    awaited, fill, hold, in_order, judge, play, settle, text_option,
};
pub use lineup::Lineup;
pub use log::{Audience, Log, Told};
pub use seat::Seat;
