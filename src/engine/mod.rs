//! The contract that every game meets: seats, decisions, forms, audiences and chance.

mod chance;
mod decision;
mod form;
mod game;
mod log;
pub mod random;
mod seat;
pub mod simulation;
pub mod waiting;

pub use chance::{Chance, Draw, Fall, Seed};
pub use decision::{Decision, Need, Topic, Verb, VerbSpec};
pub use form::{Cause, Domain, Field, Form, Halt, Question, Shape, Value};
pub use game::{
    Answer, Broken, Game, Moment, Move, Obedience, Outcome, Rejection, Setup, Tally, answer,
    awaited, fill, in_order, settle,
};
pub use log::{Audience, Log, Told};
pub use seat::Seat;
