//! Requests about a user or a server, not about one game.

use super::{Moderator, guarded, respond};
use crate::games;
use crate::moderator::availability::Availability;
use crate::moderator::{Caller, Command, Fault, Preference, Response, overview, words};
use crate::say;
use crate::store::{ServerId, Time, UserId};

impl Moderator {
    pub(super) async fn availability(&self, user: UserId) -> Result<Availability, Fault> {
        let stored = self.store.availability(user).await?;
        // A damaged setting must not stop the clocks of all the games that its user is in.
        Ok(stored.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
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
        let head = say!(words(caller.lang), "your-games");
        respond(caller.lang, self.list_games(caller, head, &Command::Turn)).await
    }

    /// The caller's games to pick from, with a line for each that can't be read.
    pub(super) async fn list_games(
        &self,
        caller: &Caller,
        head: String,
        command: &Command,
    ) -> Result<Response, Fault> {
        let (words, mut lines, mut games) = (words(caller.lang), Vec::new(), Vec::new());
        for game in self.store.games_of(caller.user).await? {
            match guarded(self.load(game)).await {
                Some(found) => games.extend(found.map(|(_, loaded)| loaded)),
                None => lines.push(say!(words, "game-unreadable", game = game.to_string())),
            }
        }
        if games.is_empty() {
            lines.extend(lines.is_empty().then(|| say!(words, "no-game-of-yours")));
            return Ok(lines.join("\n").into());
        }
        lines.push(head);
        Ok(overview::games(caller, lines.join("\n"), games, command).into())
    }

    pub async fn stats(&self, caller: &Caller, server: Option<ServerId>) -> Response {
        respond(caller.lang, async {
            let Some(server) = server else {
                return Ok(say!(words(caller.lang), "stats-need-a-server").into());
            };
            let mut finished = Vec::new();
            for (game, desk) in self.store.finished_desks(server).await? {
                finished.extend(games::title(&game).zip(serde_json::from_str(&desk).ok()));
            }
            Ok(overview::stats(&finished, caller.lang).into())
        })
        .await
    }
}
