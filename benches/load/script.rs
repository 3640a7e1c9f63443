//! What players send, in a form that can be sent again to any copy of the position it was made for.

use mecatol::moderator::Command;
use mecatol::store::Time;
use mecatol::text::Lang;
use strum::{IntoStaticStr, VariantArray};

pub const SEATS: usize = 6;

/// What an interaction is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Action,
    Prompt,
    DraftStep,
    Autocomplete,
    Hand,
    Board,
    Status,
    Recap,
    Rules,
}

pub type Options = Vec<(&'static str, String)>;

/// One interaction.
#[derive(Clone, Debug)]
pub enum Step {
    /// A button on a message in the channel.
    Public(Command),
    /// A button or a line of a menu on the reply to the step before.
    Private(Command),
    Typed(String, Options),
    /// Autocomplete for the last of the options.
    Typing(String, Options),
}

/// What an action makes the channel read, besides the status message and the final animation.
#[derive(Clone, Copy, Debug, Default)]
pub struct News {
    pub posts: usize,
    pub has_picture: bool,
    pub edits_panel: bool,
}

/// One player's way to one action, which is the last step.
pub struct Turn {
    pub seat: usize,
    pub steps: Vec<(Kind, Step)>,
    pub news: News,
    /// When the turn before it was recorded.
    pub since: Time,
    /// The panel that is open before it.
    pub panel: Option<u32>,
}

/// A whole game.
pub struct Script {
    pub seed: u64,
    pub lang: Lang,
    pub turns: Vec<Turn>,
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
