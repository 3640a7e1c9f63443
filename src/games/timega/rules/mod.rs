//! The rules, a file for each part. This one runs the stack.

pub mod abilities;
mod asks;
pub mod battle;
pub mod building;
pub mod council;
mod deeds;
pub mod development;
pub mod errands;
pub mod landing;
pub mod limits;
mod losses;
pub mod navigation;
pub mod objectives;
mod polls;
mod rounds;
pub mod setup;
pub mod tactical;
pub mod trade;
pub mod turns;
mod voyage;

pub use asks::{decisions, form, is_open, why_not};
pub use deeds::carry_out;
pub use polls::{awaited, pending};

use super::prelude::*;
use super::state::Sealed;

/// What a form yields. Secrets never go by the stack, which is open to all.
#[derive(Debug)]
pub enum Action {
    /// The answer to the question at hand, and what it does.
    Answer(Sealed, Vec<Step>),
    /// It leaves the question at hand open.
    Aside(Vec<Step>),
    Redraft(Vec<Item>),
    /// Takes a finished draft back.
    Reopen,
    Give(Seat, Commission),
}

pub fn apply(game: &mut Timega, seat: Seat, action: Action) {
    match action {
        Action::Answer(answer, steps) => polls::take(game, seat, answer, steps),
        Action::Aside(steps) => game.push(steps),
        Action::Redraft(draft) => game.hands[seat.index()].draft = draft,
        Action::Reopen => development::reopen(game, seat),
        Action::Give(to, card) => trade::give(game, seat, to, card),
    }
}

pub fn advance(game: &mut Timega) -> bool {
    match game.table.stack.last().map(|frame| &frame.step) {
        _ if game.table.winner.is_some() => return false,
        None => return false,
        Some(Step::Poll(_)) => return game.advance_poll(),
        Some(Step::Chores(_)) => return polls::advance_chores(game),
        Some(_) => {}
    }
    match game.pop() {
        Some(Step::Do(seat, deed, source)) => carry_out(game, seat, deed, source),
        Some(Step::Flow(flow)) => rounds::run(game, flow),
        _ => {}
    }
    true
}
