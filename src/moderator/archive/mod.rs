//! A game as a file: exporting, importing and verifying it. And forgetting a person.

mod changes;
mod desk_checks;
mod erasing;
mod exporting;
mod fairness;
mod file;
mod forgetting;
mod importing;
mod replay;
mod verifying;
mod vetting;

use std::panic::{self, AssertUnwindSafe};

pub use exporting::{export, for_players};
pub use file::{Export, LARGEST_FILE};
pub use forgetting::{Forgotten, forget};
pub use importing::{Destination, Imported, import};
pub use verifying::{Verdict, verify};
pub use vetting::Vetted;

use super::Fault;
use super::desk::FORMAT;
use crate::engine::{Broken, hold};
use crate::store::{ChannelId, GameId, StoreError};

/// Why a file is refused. None of them quotes the game's secrets.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("it is larger than any export")]
    TooLarge,
    #[error("it is compressed. Unpack it first")]
    Compressed,
    #[error("it is not a mecatol export. `mecatol export` and `/game export` write those")]
    Foreign,
    #[error("it ends too early. Copy or export it again")]
    Truncated,
    #[error("it is nested more deeply than any export")]
    TooDeep,
    #[error("it is damaged at {0}. Copy or export it again")]
    Damaged(String),
    #[error("it has format {0}, and this mecatol reads up to {FORMAT}. Use a newer version")]
    Newer(u64),
    #[error("it holds a game that this mecatol doesn't have. Use a newer version")]
    UnknownGame,
    #[error("it was changed or damaged after it was exported. Copy or export it again")]
    Altered,
    #[error("it is inconsistent. In {place}, this doesn't hold: {rule}")]
    Inconsistent { place: String, rule: String },
    #[error("its game is not over, and chance can be checked only once the seed is public")]
    Unfinished,
    #[error("its game never started, so nothing was shuffled or rolled")]
    NeverStarted,
    #[error(
        "its game is already here, as game {0}. Only a copy that is still running can be replaced, with --replace"
    )]
    AlreadyHere(GameId),
    #[error("channel {0} already has game {1}. End that one first, or name another with --channel")]
    ChannelTaken(ChannelId, GameId),
    #[error(transparent)]
    Failed(#[from] Fault),
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Refusal {
        Refusal::Failed(error.into())
    }
}

/// The rules trust their state, so a position that no play leads to can make them panic.
fn warily<T>(check: impl FnOnce() -> Result<T, Broken>) -> Result<T, Broken> {
    let panicked = |_| Err(Broken("the rules can work with it".into()));
    panic::catch_unwind(AssertUnwindSafe(check)).unwrap_or_else(panicked)
}
