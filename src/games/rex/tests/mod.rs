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
mod computers;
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
mod tactics;
mod traitors;
mod victory;
mod whole_games;

use std::sync::{Arc, LazyLock};

use super::Rex;
use super::components::{Components, SHIPPED};
use crate::engine::{Lineup, Seed, Setup, Skill, simulation};

pub fn components() -> Arc<Components> {
    static READ: LazyLock<Arc<Components>> =
        LazyLock::new(|| Arc::new(Components::read(SHIPPED).unwrap()));
    READ.clone()
}

/// Shows `watch` every position of a random game with the Betrayal option.
pub fn random_game(seats: u8, seed: u64, watch: impl FnMut(&Rex)) -> simulation::Record {
    game_of(&Lineup::of(Skill::Random, seats), seed, watch)
}

pub fn game_of(lineup: &Lineup, seed: u64, watch: impl FnMut(&Rex)) -> simulation::Record {
    let seats = lineup.seats.len() as u8;
    let setup = Setup { seats, options: vec!["betrayal".into()], seed: Seed::from_number(seed) };
    simulation::play(&setup, components(), lineup, watch)
        .unwrap_or_else(|broken| panic!("{seats} seats, seed {seed}: {broken}"))
}
