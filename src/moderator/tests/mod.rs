//! The moderator, with real games.
