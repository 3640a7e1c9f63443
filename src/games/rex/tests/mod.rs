//! The rules, as scenes.

mod animation;
mod battle_results;
mod battles;
mod betrayal;
mod bidding;
mod cards;
mod ceasefire;
mod clerk;
mod commands;
mod contents;
mod coverage;
mod defaults;
mod deployment;
mod early_bids;
mod early_turns;
mod examples;
mod facedown;
mod influence;
mod informant;
mod movement;
mod orders;
mod recruitment;
mod rewinding;
mod round;
mod scene;
mod secrecy;
mod setup;
mod traitors;
mod victory;
mod whole_games;

use std::sync::{Arc, LazyLock};

use super::Rex;
use super::components::{Components, SHIPPED};
use crate::engine::{Seed, Setup, simulation};

pub fn components() -> Arc<Components> {
    static READ: LazyLock<Arc<Components>> =
        LazyLock::new(|| Arc::new(Components::read(SHIPPED).unwrap()));
    READ.clone()
}

/// Shows `watch` every position of a random game with the Betrayal option.
pub fn random_game(seats: u8, seed: u64, watch: impl FnMut(&Rex)) -> simulation::Record {
    let setup = Setup { seats, options: vec!["betrayal".into()], seed: Seed::from_number(seed) };
    simulation::play(&setup, components(), watch)
        .unwrap_or_else(|broken| panic!("{seats} seats, seed {seed}: {broken}"))
}
