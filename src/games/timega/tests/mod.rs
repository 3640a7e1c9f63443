//! The rules as scenes: set a position, play by typed commands, and look.

mod agendas;
mod battles;
mod council;
mod development;
mod fortunes;
mod movement;
mod orders;
mod personnel;
mod races;
pub mod scene;
mod setup;
mod stages;
mod technologies;
pub mod whole_games;
