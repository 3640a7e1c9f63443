//! Requests that change where a game is played, and news of its channel from delivery.

use super::{Moderator, guarded, respond};
use crate::moderator::message::{channel_link, mention};
use crate::moderator::sitting::Loaded;
use crate::moderator::{Caller, Command, Fault, Message, Place, Response, Venue, overview, words};
use crate::say;
use crate::store::{ChannelId, GameId, Status, StoreError, Target, Time, Trouble};

impl Moderator {
    /// Notes how the channel takes messages, and tells the game's players of what is new.
    pub async fn set_trouble(
        &self,
        game: GameId,
        channel: ChannelId,
        trouble: Option<Trouble>,
    ) -> Result<(), Fault> {
        let Some(trouble) = trouble else {
            tracing::info!(%game, %channel, "a channel takes messages again");
            return Ok(self.store.clear_trouble(channel).await?);
        };
        let cause = <&str>::from(trouble);
        tracing::warn!(%game, %channel, cause, "a channel doesn't take the bot's messages");
        let _alone = self.lock(game).lock_owned().await;
        let loaded = guarded(self.load(game)).await.flatten().map(|(_, loaded)| loaded);
        let mut letters = Vec::new();
        if let Some(mut loaded) = loaded.filter(|it| it.sitting.summary.channel == channel) {
            loaded.sitting.trouble = Some(trouble);
            loaded.sitting.tell_of_trouble();
            letters = loaded.into_change(None)?.map(|change| change.letters).unwrap_or_default();
        }
        self.store.set_trouble((game, channel), (trouble, Time::now()), letters).await?;
        self.mail.ring();
        Ok(())
    }

    /// What to say if Discord refuses a message's words. Those whom it called are still called.
    pub async fn in_place_of(&self, game: GameId, to: Target, refused: &Message) -> String {
        let sitting = guarded(self.load(game)).await.flatten().map(|(_, loaded)| loaded.sitting);
        let notice = match to {
            Target::Channel(_) => {
                say!(words(sitting.map(|it| it.desk.lang).unwrap_or_default()), "post-refused")
            }
            Target::User(user) => {
                let lang = sitting.and_then(|it| Some(it.player(it.seat_of(user)?).lang));
                say!(words(lang.unwrap_or_default()), "dm-refused")
            }
        };
        let called: Vec<String> = refused.pings.iter().map(|&user| mention(user)).collect();
        Message::of([notice, called.join(" ")]).text
    }

    /// Sends the game of one channel to another.
    pub async fn send_game(&self, caller: &Caller, from: ChannelId, to: Venue) -> Response {
        respond(caller.lang, async {
            match self.store.game_in(from).await? {
                Some(game) => self.relocate(caller, game.id, to).await,
                None => Ok(say!(words(caller.lang), "move-from-where").into()),
            }
        })
        .await
    }

    /// Brings a game here. With none named, the caller is asked which.
    pub async fn fetch_game(&self, caller: &Caller, game: Option<GameId>, here: Venue) -> Response {
        let words = words(caller.lang);
        respond(caller.lang, async {
            if let Some(game) = game {
                return self.relocate(caller, game, here).await;
            }
            let resident = self.store.game_in(here.channel).await?;
            if resident.is_some_and(|game| matches!(game.status, Status::Lobby | Status::Running)) {
                return Ok(say!(words, "move-where-to").into());
            }
            let games = self.movable(caller, &here).await?;
            Ok(match games.len() {
                0 => say!(words, "move-nothing").into(),
                _ => overview::games(caller, say!(words, "move-which"), games, &Command::MoveHere)
                    .into(),
            })
        })
        .await
    }

    /// The caller's own games, and for a manager those of the server that are cut off.
    async fn movable(&self, caller: &Caller, here: &Venue) -> Result<Vec<Loaded>, Fault> {
        let mut games = self.loaded_at(caller, Place::Dm).await;
        let troubles =
            if caller.manages_server { self.store.troubles().await? } else { Vec::new() };
        let troubles = troubles.iter().filter(|trouble| trouble.server == here.server);
        for trouble in troubles.take(crate::moderator::message::LONGEST_MENU) {
            if games.iter().all(|known| known.sitting.summary.id != trouble.game) {
                games.extend(guarded(self.load(trouble.game)).await.flatten().map(|(_, it)| it));
            }
        }
        games.retain(|loaded| loaded.sitting.may_move(caller, here));
        Ok(games)
    }

    async fn relocate(&self, caller: &Caller, game: GameId, to: Venue) -> Result<Response, Fault> {
        let (words, channel) = (words(caller.lang), channel_link(to.channel));
        let _alone = self.lock(game).lock_owned().await;
        let Some((record, mut loaded)) = self.load(game).await? else {
            return Ok(say!(words, "unknown-button").into());
        };
        let (from, server) = (record.summary.channel, to.server);
        if !loaded.sitting.may_move(caller, &to) {
            return Ok(say!(words, "move-not-yours").into());
        }
        if !matches!(record.summary.status, Status::Lobby | Status::Running) {
            return Ok(say!(words, "game-over").into());
        }
        if from != to.channel {
            if server != loaded.sitting.desk.server
                && let Err(full) = self.has_room(server, caller.lang).await
            {
                return Ok(full.into());
            }
            loaded.move_to(caller, to)?;
            let change = loaded.into_change(None)?.ok_or(Fault::Panicked)?;
            match self.store.relocate(&record, change, server).await {
                Err(StoreError::ChannelTaken) => {
                    return Ok(say!(words, "move-taken", channel = channel).into());
                }
                stored => stored?,
            }
            // The old channel's courier has nothing left to wait for.
            self.mail.try_again(from);
        }
        Ok(say!(words, "you-moved", channel = channel).into())
    }
}
