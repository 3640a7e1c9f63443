//! Requests about a user or a server, not about one game.

use super::{Moderator, respond};
use crate::games;
use crate::moderator::availability::Availability;
use crate::moderator::{Caller, Command, Fault, Place, Preference, Response, overview, words};
use crate::say;
use crate::store::{ServerId, Time, UserId};

impl Moderator {
    pub(super) async fn availability(&self, user: UserId) -> Result<Availability, Fault> {
        let stored = self.store.availability(user).await?;
        Ok(stored.map(|json| serde_json::from_str(&json)).transpose()?.unwrap_or_default())
    }

    pub async fn prefer(&self, caller: &Caller, preference: Preference) -> Response {
        respond(caller.lang, async {
            let mut availability = self.availability(caller.user).await?;
            let result = availability.change(preference, Time::now(), caller.lang);
            self.store
                .set_availability(caller.user, &serde_json::to_string(&availability)?)
                .await?;
            Ok(result.unwrap_or_else(|refusal| refusal).into())
        })
        .await
    }

    pub async fn games_of(&self, caller: &Caller) -> Response {
        let (words, games) = (words(caller.lang), self.loaded_at(caller, Place::Dm).await);
        match games.len() {
            0 => say!(words, "no-game-of-yours").into(),
            _ => overview::games(caller, say!(words, "your-games"), games, &Command::Turn).into(),
        }
    }

    pub async fn stats(&self, caller: &Caller, server: Option<ServerId>) -> Response {
        respond(caller.lang, async {
            let Some(server) = server else {
                return Ok(say!(words(caller.lang), "stats-need-a-server").into());
            };
            let mut finished = Vec::new();
            for (game, desk) in self.store.finished_desks(server).await? {
                finished.extend(games::title(&game).zip(Some(serde_json::from_str(&desk)?)));
            }
            Ok(overview::stats(&finished, caller.lang).into())
        })
        .await
    }
}
