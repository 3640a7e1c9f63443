//! Draining the outbox: in order for each channel and user, and none waiting for another.

use std::collections::HashMap;
use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::all::{ChannelId, Http, MessageFlags, MessageId};
use tokio::task::JoinSet;

use super::Bot;
use super::connection::{accepted, describe, rejection};
use super::payload::Payload;
use crate::moderator::Letter;
use crate::store::{self, Queued, Store, StoreError, Target, UserId};

const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

enum Failure {
    /// It may work later.
    Passing(String),
    /// This letter will never arrive.
    Lasting(String),
    DmsClosed,
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        Failure::Passing(error.to_string())
    }
}

impl From<serenity::Error> for Failure {
    fn from(error: serenity::Error) -> Failure {
        const CANNOT_MESSAGE_USER: [isize; 2] = [50007, 50278];
        const OPENING_DMS_TOO_FAST: isize = 40003;
        match rejection(&error) {
            Some((_, code)) if CANNOT_MESSAGE_USER.contains(&code) => Failure::DmsClosed,
            // A missing permission (403) can be granted, and then the game's messages follow.
            Some((400 | 404 | 413, code)) if code != OPENING_DMS_TOO_FAST => {
                Failure::Lasting(describe(error))
            }
            _ => Failure::Passing(describe(error)),
        }
    }
}

/// Runs for ever, with one task for each target that has letters.
pub async fn drain(bot: Bot, http: Arc<Http>) {
    let (mut tasks, mut busy) = (JoinSet::new(), HashMap::new());
    loop {
        let targets = bot.store().targets().await.unwrap_or_else(|error| {
            tracing::error!(%error, "the outbox can't be read");
            Vec::new()
        });
        for target in targets {
            busy.entry(target).or_insert_with(|| {
                let courier = Courier { store: bot.store().clone(), http: http.clone(), target };
                tasks.spawn(courier.deliver_all()).id()
            });
        }
        tokio::select! {
            () = bot.mail.notified() => {}
            () = tokio::time::sleep(Duration::from_secs(30)) => {}
            Some(ended) = tasks.join_next_with_id() => {
                let task = ended.as_ref().map_or_else(|panicked| panicked.id(), |(task, ())| *task);
                busy.retain(|_, busy_with| *busy_with != task);
                if ended.is_err() {
                    tokio::time::sleep(FIRST_PAUSE).await;
                }
            }
        }
    }
}

struct Courier {
    store: Store,
    http: Arc<Http>,
    target: Target,
}

/// serenity's ids panic on 0.
fn nonzero(id: u64) -> Result<NonZeroU64, Failure> {
    NonZeroU64::new(id).ok_or_else(|| Failure::Lasting("an id is 0".into()))
}

impl Courier {
    async fn deliver_all(self) {
        let mut pause = FIRST_PAUSE;
        loop {
            match self.deliver_next().await {
                Ok(false) => return,
                Ok(true) => pause = FIRST_PAUSE,
                Err(cause) => {
                    tracing::warn!(target = ?self.target, cause, ?pause, "a message will be tried again");
                    tokio::time::sleep(pause).await;
                    pause = LONGEST_PAUSE.min(pause * 2);
                }
            }
        }
    }

    /// False once there is nothing left.
    async fn deliver_next(&self) -> Result<bool, String> {
        let failed = |error: StoreError| error.to_string();
        let Some(queued) = self.store.next_letter(self.target).await.map_err(failed)? else {
            return Ok(false);
        };
        let letter: Option<Letter> = serde_json::from_str(&queued.letter).ok();
        let sent = match &letter {
            Some(letter) => self.send(&queued, letter).await,
            None => Err(Failure::Lasting("it can't be read".into())),
        };
        let mut instead = None;
        match (sent, self.target) {
            (Err(Failure::Passing(cause)), _) => return Err(cause),
            (Err(Failure::Lasting(cause)), target) => {
                tracing::error!(?target, game = %queued.game, cause, "a message was dropped");
            }
            (sent, Target::User(user)) => {
                let closed = sent.is_err();
                let is_news = self.store.set_dms_closed(user, closed).await.map_err(failed)?;
                let bounce = letter.and_then(|letter| letter.bounce);
                instead = bounce.filter(|bounce| closed && (is_news || bounce.always)).and_then(
                    |bounce| {
                        let notice = serde_json::to_string(&Letter::from(bounce.message)).ok()?;
                        Some((Target::Channel(bounce.channel), notice))
                    },
                );
            }
            (_, Target::Channel(_)) => {}
        }
        self.store.dispatched(&queued, instead).await.map_err(failed)?;
        Ok(true)
    }

    async fn send(&self, queued: &Queued, letter: &Letter) -> Result<(), Failure> {
        let channel = match self.target {
            Target::Channel(channel) => channel,
            Target::User(user) => self.dm_channel(user).await?,
        };
        let channel = ChannelId::from(nonzero(channel.0)?);
        let earlier =
            if letter.animates { self.store.checkpoints(queued.game).await? } else { Vec::new() };
        let payload = Payload::animated(letter.message.clone(), earlier).await;
        if let Some(panel) = letter.panel
            && let Some(message) = self.store.panel_message(queued.game, panel).await?
        {
            let message = nonzero(message.0)?.into();
            let edited = self.http.edit_message(channel, message, &payload.json, Vec::new()).await;
            match accepted(edited).map_err(Failure::from) {
                // The panel was deleted or can't be edited any more, so it is posted anew.
                Err(Failure::Lasting(_)) => {}
                Err(failure) => return Err(failure),
                Ok(_) => {
                    self.pin_if(letter.pins, channel, message).await;
                    return Ok(());
                }
            }
        }
        let mut payload = payload
            .with("nonce", format!("{}-{}", queued.game, queued.id))
            .with("enforce_nonce", true);
        if letter.message.pings.is_empty() {
            payload = payload.flagged(MessageFlags::SUPPRESS_NOTIFICATIONS);
        }
        let mut sent = self.http.send_message(channel, payload.files.clone(), &payload.json).await;
        let refused = sent.as_ref().err().and_then(rejection);
        if !payload.files.is_empty() && matches!(refused, Some((400 | 403 | 413, _))) {
            // The words matter more than the picture.
            sent =
                self.http.send_message(channel, Vec::new(), &payload.without_picture().json).await;
        }
        let Some(message) = accepted(sent)?.map(|message| message.id) else { return Ok(()) };
        self.pin_if(letter.pins, channel, message).await;
        let message = store::MessageId(message.get());
        if let Some(panel) = letter.panel {
            self.store.set_panel_message(queued.game, panel, message).await?;
        }
        Ok(())
    }

    /// One try: without the permission, the message just stays unpinned.
    async fn pin_if(&self, pins: bool, channel: ChannelId, message: MessageId) {
        if pins && let Err(error) = self.http.pin_message(channel, message, None).await {
            tracing::debug!(cause = describe(error), "a status message was not pinned");
        }
    }

    async fn dm_channel(&self, user: UserId) -> Result<store::ChannelId, Failure> {
        if let Some(known) = self.store.dm_channel(user).await? {
            return Ok(known);
        }
        let body = json!({ "recipient_id": user.to_string() });
        let channel = store::ChannelId(self.http.create_private_channel(&body).await?.id.get());
        self.store.set_dm_channel(user, channel).await?;
        Ok(channel)
    }
}
