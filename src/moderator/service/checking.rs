//! Whether a stored game can be read, for `mecatol doctor`.

use super::{Moderator, attempt};
use crate::moderator::Fault;
use crate::store::GameId;

impl Moderator {
    /// Loads the game as a request would, and changes nothing.
    pub async fn check_game(&self, game: GameId) -> Result<(), Fault> {
        attempt(self.load(game)).await.map(drop)
    }
}
