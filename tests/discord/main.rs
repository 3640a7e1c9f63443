//! The real binary against a stand-in for Discord.

mod bot;
mod hosting;
mod lobbies;
mod party;
mod stand_in;
mod stand_in_checks;
mod whole_games;
