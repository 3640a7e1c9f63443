//! The moderator's own notes on a game. They are stored beside its snapshot, outside the rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Moment, Topic};
use crate::games::{Order, Reply};
use crate::store::{Time, UserId};
use crate::text::Lang;

/// The version of every JSON that is stored for a game.
pub const FORMAT: u32 = 1;

/// Counts the requests that moved the game on, so it depends on nothing secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticket(pub u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Desk {
    pub host: UserId,
    pub link: Option<String>,
    /// The language of the channel.
    pub lang: Lang,
    pub options: Vec<SmolStr>,
    pub seed: Option<u64>,
    pub computers: u8,
    /// By seat, which is the order of joining.
    pub players: Vec<Player>,
    pub ticket: Ticket,
    /// The phase whose board was posted last.
    pub pictured: Option<Moment>,
    /// The panel that is open, by the ticket that it opened at.
    pub panel: Option<Ticket>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Player {
    /// `None` is the computer.
    pub user: Option<UserId>,
    pub name: String,
    pub lang: Lang,
    pub ranking: Vec<SmolStr>,
    pub would_abandon: bool,
    pub open: Vec<OpenDecision>,
    pub draft: Option<Draft>,
    /// Numbers this seat's drafts and orders. Only this seat sees it.
    pub counter: u32,
    pub orders: Vec<(u32, Order)>,
    /// By class of reaction. Those not listed are declined at once.
    pub modes: BTreeMap<SmolStr, Mode>,
    /// When the reaction at hand is declined for a seat that delays.
    pub decline_at: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenDecision {
    pub verb: SmolStr,
    pub topic: Topic,
    pub awaited: bool,
    /// A button from before this ticket was made for something else.
    pub since: Ticket,
}

/// A half-made answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Draft {
    pub revision: u32,
    pub topic: Topic,
    pub reply: Reply,
    /// The field that was asked last, with the tokens that its buttons stand for.
    pub asked: Option<(SmolStr, Vec<SmolStr>)>,
}

/// How a seat meets a chance to react.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Mode {
    #[default]
    Decline,
    /// Declines after a secret while. Until then it looks just like [`Mode::Ask`].
    Delay,
    Ask,
}

impl Player {
    pub fn is_awaited(&self) -> bool {
        self.open.iter().any(|decision| decision.awaited)
    }

    pub fn decision(&self, verb: &str) -> Option<&OpenDecision> {
        self.open.iter().find(|decision| decision.verb == verb)
    }

    pub fn mode(&self, class: &str) -> Mode {
        self.modes.get(class).copied().unwrap_or_default()
    }

    pub fn next_number(&mut self) -> u32 {
        self.counter += 1;
        self.counter
    }
}
