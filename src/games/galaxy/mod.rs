//! What the hex games share: the galaxy and how it is built, crossed and drawn, the stack that
//! their rules run on, and the way in which they ask.

pub mod articles;
pub mod asker;
pub mod board;
pub mod building;
pub mod catalogue;
#[cfg(test)]
pub mod desk;
pub mod dice;
pub mod drawing;
pub mod fights;
pub mod hex;
pub mod judgement;
pub mod map_string;
pub mod menu;
pub mod movement;
pub mod naming;
pub mod odds;
pub mod orders;
pub mod provenance;
pub mod reading;
#[cfg(test)]
pub mod rehearsal;
pub mod script;
pub mod stack;
pub mod stock;
#[cfg(test)]
pub mod tampering;
pub mod telling;
pub mod tile_checks;
pub mod view;
pub mod wiring;
