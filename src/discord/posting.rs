//! One try at one letter, and what each of Discord's refusals means for it.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::MessageFlags;
use tokio::sync::Semaphore;

use super::Bot;
use super::easel::Commission;
use super::patience::until_stored;
use super::payload::Payload;
use super::rate_limits::Urgency;
use super::rest::{Request, RestError};
use crate::moderator::{Letter, STATUS_PANEL};
use crate::store::{ChannelId, MessageId, Queued, Store, StoreError, Target, Trouble, UserId};

const THREAD_ARCHIVED: u64 = 50083;

pub enum Sent {
    Words,
    WithPicture,
    /// The bot may not attach files there.
    WithoutPicture,
    /// A later letter brings the same panel up to date.
    Superseded,
}

pub enum Failure {
    /// The next try will wait for the rate limit.
    Limited,
    /// A rate limit lasts this long, which is too long to keep a slot for.
    Held(Duration),
    /// It may work later.
    Passing(String),
    /// This letter will never arrive.
    Lasting(String),
    /// No letter arrives there until somebody changes that.
    Barred(Trouble),
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        Failure::Passing(error.to_string())
    }
}

impl From<RestError> for Failure {
    fn from(error: RestError) -> Failure {
        let (status, code) = match error {
            RestError::Limited => return Failure::Limited,
            RestError::Held(wait) => return Failure::Held(wait),
            RestError::Refused { status, code, .. } => (status, code),
            _ => return Failure::Passing(error.to_string()),
        };
        match (status, code) {
            // Slow mode, the write limits, and opening DMs too fast.
            (_, 20016 | 20028 | 20029 | 40003) => Failure::Passing(error.to_string()),
            (_, 10003) => Failure::Barred(Trouble::Deleted),
            (_, 10004) => Failure::Barred(Trouble::Removed),
            (_, 50001) => Failure::Barred(Trouble::NoAccess),
            (_, THREAD_ARCHIVED | 160005 | 160006) => Failure::Barred(Trouble::Locked),
            // AutoMod and the link filter, and edits of a message that is too old or another bot's.
            (_, 200000 | 240000 | 30046 | 50005) => Failure::Lasting(error.to_string()),
            // That includes a user who takes no DMs, or no longer exists.
            (403, _) | (_, 50007 | 50278 | 10013 | 50033) => Failure::Barred(Trouble::NoPermission),
            _ => Failure::Lasting(error.to_string()),
        }
    }
}

/// Bounds the letters under way, and so the sockets and pictures, for each urgency apart.
pub struct Slots {
    by_urgency: [Semaphore; 3],
    animations: Semaphore,
}

impl Default for Slots {
    fn default() -> Slots {
        Slots { by_urgency: [128, 64, 64].map(Semaphore::new), animations: Semaphore::new(2) }
    }
}

pub struct Posting<'a> {
    pub bot: &'a Bot,
    pub slots: &'a Slots,
    pub target: Target,
    pub queued: &'a Queued,
    pub letter: &'a Letter,
}

impl Posting<'_> {
    fn store(&self) -> &Store {
        self.bot.moderator.store()
    }

    fn urgency(&self) -> Urgency {
        match self.target {
            Target::User(_) => Urgency::Private,
            _ if self.letter.panel == Some(STATUS_PANEL) => Urgency::Idle,
            _ => Urgency::Public,
        }
    }

    pub async fn send(&self) -> Result<Sent, Failure> {
        let slots = self.slots.by_urgency.get(self.urgency() as usize);
        let slots = slots.filter(|_| !self.letter.animates).unwrap_or(&self.slots.animations);
        let _slot = slots.acquire().await;
        match self.target {
            Target::Channel(channel) => self.send_to(channel).await,
            Target::User(user) => self.send_dm(user).await,
        }
    }

    async fn send_dm(&self, user: UserId) -> Result<Sent, Failure> {
        if let Some(known) = self.store().dm_channel(user).await? {
            match self.send_to(known).await {
                // It was opened by the bot that had this database before.
                Err(Failure::Barred(Trouble::Deleted | Trouble::NoAccess)) => {}
                result => return result,
            }
        }
        let body = json!({ "recipient_id": user.to_string() });
        let opened = self.request(Request::new(Method::POST, "users/@me/channels", Some(&body)));
        let unnamed = || Failure::Passing("the answer names no channel".into());
        let channel = ChannelId(id_of(&opened.await?).ok_or_else(unnamed)?);
        self.store().set_dm_channel(user, channel).await?;
        self.send_to(channel).await
    }

    async fn send_to(&self, channel: ChannelId) -> Result<Sent, Failure> {
        let (Queued { game, .. }, Letter { panel, pins, .. }) = (self.queued, self.letter);
        if let Some(panel) = *panel
            && let Some(message) = self.store().panel_message(*game, panel).await?
        {
            if !pins && self.store().has_later_panel(self.queued, channel, panel).await? {
                return Ok(Sent::Superseded);
            }
            match self.edit(channel, message).await.map_err(Failure::from) {
                // The panel was deleted or can't be edited any more, so it is posted anew.
                Err(Failure::Lasting(_)) => {}
                Err(failure) => return Err(failure),
                Ok(()) => {
                    self.pin(*pins, channel, message).await;
                    return Ok(Sent::Words);
                }
            }
        }
        let (sent, posted) = self.post(channel).await?;
        if let Some((panel, message)) = panel.zip(id_of(&posted).map(MessageId)) {
            until_stored(|| self.store().set_panel_message(*game, panel, message)).await;
            let pins = *pins || self.is_running_status().await.unwrap_or_default();
            self.pin(pins, channel, message).await;
        }
        Ok(sent)
    }

    /// A status message that had to be posted anew is pinned anew.
    async fn is_running_status(&self) -> Result<bool, StoreError> {
        let Target::Channel(channel) = self.target else { return Ok(false) };
        let is_status = self.letter.panel == Some(STATUS_PANEL);
        let game = if is_status { self.store().game_in(channel).await? } else { None };
        Ok(game.is_some_and(|game| game.status == crate::store::Status::Running))
    }

    async fn request(&self, request: Request<'_>) -> Result<Value, RestError> {
        self.bot.rest.send(&Request { urgency: self.urgency(), ..request }).await
    }

    async fn edit(&self, channel: ChannelId, message: MessageId) -> Result<(), RestError> {
        let payload = Payload::words(self.letter.message.clone());
        let path = format!("channels/{channel}/messages/{message}");
        self.in_open_thread(channel, || payload.request(Method::PATCH, &path)).await.map(drop)
    }

    /// Opens an archived thread if that is what stands in the way.
    async fn in_open_thread<'r>(
        &self,
        channel: ChannelId,
        request: impl Fn() -> Request<'r>,
    ) -> Result<Value, RestError> {
        match self.request(request()).await {
            Err(archived) if archived.code() == Some(THREAD_ARCHIVED) => {
                let (path, body) = (format!("channels/{channel}"), json!({ "archived": false }));
                match self.request(Request::new(Method::PATCH, path, Some(&body))).await {
                    Err(RestError::Refused { .. }) => Err(archived),
                    Err(error) => Err(error),
                    Ok(_) => self.request(request()).await,
                }
            }
            result => result,
        }
    }

    /// The words matter more than the picture, and who is awaited more than the words.
    async fn post(&self, channel: ChannelId) -> Result<(Sent, Value), Failure> {
        let Letter { message, animates, .. } = self.letter;
        let commission = match animates {
            true => match self.store().checkpoints(self.queued.game).await {
                Err(StoreError::Damaged(_)) => Commission::Post,
                earlier => Commission::Animation(earlier?),
            },
            false => Commission::Post,
        };
        let payload = Payload::of(message.clone(), &self.bot.easel, commission).await;
        let mut payload = payload.with("nonce", self.queued.nonce()).with("enforce_nonce", true);
        if message.pings.is_empty() {
            payload = payload.flagged(MessageFlags::SUPPRESS_NOTIFICATIONS);
        }
        let path = format!("channels/{channel}/messages");
        let mut sent = if payload.files.is_empty() { Sent::Words } else { Sent::WithPicture };
        let mut is_replaced = false;
        loop {
            let request = || payload.request(Method::POST, &path);
            let error = match self.in_open_thread(channel, request).await {
                Ok(posted) => return Ok((sent, posted)),
                Err(error) => error,
            };
            if payload.may_be_refused_for_files(&error) {
                let is_forbidden = matches!(error, RestError::Refused { status: 403, .. });
                sent = if is_forbidden { Sent::WithoutPicture } else { Sent::Words };
                payload = payload.without_files();
                continue;
            }
            match Failure::from(error) {
                Failure::Lasting(cause) if !std::mem::replace(&mut is_replaced, true) => {
                    tracing::warn!(game = %self.queued.game, cause, "a message was refused");
                    let (game, target) = (self.queued.game, self.target);
                    let notice = self.bot.moderator.in_place_of(game, target, message).await;
                    payload = payload.with("content", notice);
                }
                failure => return Err(failure),
            }
        }
    }

    /// Without the permission, the message just stays unpinned.
    async fn pin(&self, pins: bool, channel: ChannelId, message: MessageId) {
        let request =
            Request::new(Method::PUT, format!("channels/{channel}/messages/pins/{message}"), None);
        while pins && let Err(cause) = self.request(request.clone()).await {
            if !matches!(cause, RestError::Limited) {
                return tracing::debug!(%cause, "a status message was not pinned");
            }
        }
    }
}

fn id_of(object: &Value) -> Option<u64> {
    object["id"].as_str()?.parse().ok()
}
