//! Autocomplete, from the games that a request could be for.

use super::Moderator;
use crate::engine::Field;
use crate::games::Reply;
use crate::moderator::{Caller, Place, Suggestion, suggestions};
use crate::store::Status;

impl Moderator {
    /// In a DM, the values that are legal in any of the caller's games.
    pub async fn suggest(
        &self,
        caller: &Caller,
        place: Place,
        (game, reply): (&str, &Reply),
        (field, typed): (Field, &str),
    ) -> Vec<Suggestion> {
        let mut suggestions: Vec<Suggestion> = Vec::new();
        for mut loaded in self.loaded_at(caller, place).await {
            let sitting = &loaded.sitting;
            let plays = sitting.title.id() == game && sitting.summary.status == Status::Running;
            let seat = sitting.seat_of(caller.user).filter(|_| plays);
            let Some((seat, table)) = seat.zip(loaded.table()) else { continue };
            for suggestion in table.suggest(seat, reply.clone(), field, typed, caller.lang) {
                if suggestions.iter().all(|known| known.value != suggestion.value) {
                    suggestions.push(suggestion);
                }
            }
        }
        suggestions.truncate(crate::moderator::message::LONGEST_MENU);
        suggestions
    }

    pub async fn suggest_articles(
        &self,
        caller: &Caller,
        place: Place,
        typed: &str,
    ) -> Vec<Suggestion> {
        let references = match self.loaded_at(caller, place).await.first() {
            Some(loaded) => vec![loaded.reference(caller.lang)],
            None => self.general_reference(caller.lang),
        };
        suggestions::articles(&references, typed)
    }

    pub async fn suggest_phases(
        &self,
        caller: &Caller,
        place: Place,
        typed: &str,
    ) -> Vec<Suggestion> {
        let games = self.loaded_at(caller, place).await;
        let title = games.first().map(|loaded| loaded.sitting.title);
        title.map(|title| suggestions::phases(title, typed, caller.lang)).unwrap_or_default()
    }
}
