//! The moderator with real games, in memory.

mod buttons;
mod lobby;
mod reactions;
mod refusals;
mod room;
mod secrecy;
mod service;
