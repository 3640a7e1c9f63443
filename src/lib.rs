//! The parts of the `mecatol` program. They promise nothing to other crates.
#![doc(hidden)]

pub mod cli;
pub mod discord;
pub mod engine;
pub mod games;
pub mod moderator;
pub mod picture;
pub mod store;
pub mod terminal;
pub mod text;
