//! The moderator: lobbies, seats, drafts, orders and timers, and what is told to whom.
//!
//! A [`Sitting`](sitting::Sitting) handles one request for one game with no I/O. The
//! [`Moderator`] around it loads the game, and commits the result in one transaction.

mod abandoning;
mod announcing;
pub mod archive;
mod automatic;
mod availability;
mod catching_up;
mod clock;
mod close_ups;
mod command;
mod computers;
mod deciding;
mod desk;
mod early;
mod hints;
mod information;
mod inquiring;
mod journal;
mod lobby;
mod message;
mod motions;
mod moving;
mod obeying;
mod opening;
mod orders;
mod overview;
mod priority;
mod prompt;
mod refusing;
mod rewinding;
mod routing;
mod service;
mod shelf;
mod sitting;
mod staffing;
mod stopping;
mod succession;
mod suggestions;
#[cfg(test)]
mod tests;
mod timekeeping;

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::LazyLock;

pub use availability::{Preference, suggest_zones};
pub use clock::Pace;
pub use command::{Caller, Click, Command, Opening, Place};
pub use desk::FORMAT;
pub use lobby::STATUS_PANEL;
pub use message::{
    Attachment, Board, Bounce, Button, Drawn, Letter, MenuOption, Message, Response, Row, Tone,
};
pub use moving::Venue;
pub use priority::step_back;
pub use service::Moderator;
pub use staffing::skill_label;
pub use succession::{Newcomer, Successor};
pub use suggestions::Suggestion;

use crate::embedded_texts;
use crate::engine::Computer;
use crate::text::{Catalog, Lang, Words};

#[derive(Clone, Debug)]
pub struct Settings {
    /// Corrected component files for new games.
    pub components_dir: Option<PathBuf>,
    /// How long a seat that declines after a delay waits, in seconds.
    pub reaction_delay: RangeInclusive<u64>,
    pub limits: Limits,
    /// The playouts that a strong computer player may take for one decision.
    pub budget: NonZeroU32,
}

impl Default for Settings {
    fn default() -> Settings {
        let (limits, budget) = (Limits::default(), Computer::BUDGET);
        Settings { components_dir: None, reaction_delay: 60..=3600, limits, budget }
    }
}

/// Bounds on what one server or one user may ask of the bot, well above real use.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Lobbies and running games.
    pub games_per_server: u32,
    /// A user's commands and clicks, averaged over 10 seconds.
    pub actions_per_second: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { games_per_server: 500, actions_per_second: 20 }
    }
}

/// A failure that is nobody's mistake at the table. It loses one request, and holds no secret.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Store(#[from] crate::store::StoreError),
    #[error("the rules failed: {0}")]
    Rules(#[from] crate::engine::Broken),
    #[error(transparent)]
    Picture(#[from] crate::picture::DrawError),
    #[error("a stored game can't be read: {0}")]
    Unreadable(String),
    #[error("no thread can be started: {0}")]
    NoThread(std::io::Error),
    #[error("the request ended in a panic")]
    Panicked,
}

impl From<serde_json::Error> for Fault {
    /// serde's own message quotes the data, which may be a secret.
    fn from(error: serde_json::Error) -> Fault {
        Fault::Unreadable(format!("{:?} error at column {}", error.classify(), error.column()))
    }
}

/// The texts of the moderator and of its front ends.
pub fn words(lang: Lang) -> Words {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(
        || embedded_texts!("moderator": "messages", "commands", "early", "keeping", "data", "channels", "computers"),
    );
    CATALOG.words(lang)
}
