//! Black-box tests against a stand-in for Discord.

mod stand_in;
mod stand_in_checks;
