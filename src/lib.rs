//! The parts of the `mecatol` program. They promise nothing to other crates.
#![doc(hidden)]

pub mod engine;
pub mod games;
pub mod picture;
pub mod text;
