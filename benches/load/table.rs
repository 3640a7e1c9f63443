//! One game's place on the stand-in, and its players sending their steps.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use mecatol::moderator::{Click, Command};
use mecatol::store::GameId;
use mecatol::text::Lang;
use serenity::all::{ChannelId, GuildId, MessageId};
use tokio::time::timeout;

use crate::script::{Kind, SEATS, Step};
use crate::stand_in::{Message, StandIn, User};

const NAMES: [&str; SEATS] = ["Ada", "Boris", "Chiara", "Dörte", "Emeka", "Fay"];
/// Less than the stand-in's own patience, which ends in a panic.
const PATIENCE: Duration = Duration::from_secs(25);

pub struct Table {
    pub game: GameId,
    pub server: GuildId,
    pub channel: ChannelId,
    pub users: Vec<User>,
    /// The status message, which also stands for any message in the channel that has buttons.
    pub status: MessageId,
}

/// No two tables have a name in common, so no two have a picture in common.
pub fn name(table: u64, seat: usize) -> String {
    format!("{} {table:06}", NAMES[seat])
}

pub fn players(discord: &StandIn, server: GuildId, table: u64, lang: Lang) -> Vec<User> {
    let user = |seat| discord.user_in(server, &name(table, seat));
    (0..SEATS).map(|seat| User { locale: lang.code().into(), ..user(seat) }).collect()
}

impl Table {
    /// Sends a step and waits for the useful reply, which replaces `reply` if it is a message.
    pub async fn send(
        &self,
        discord: &StandIn,
        seat: usize,
        (kind, step): &(Kind, Step),
        reply: &mut Option<Message>,
    ) -> Result<()> {
        let answer =
            timeout(PATIENCE, self.answer(discord, &self.users[seat], step, reply.as_ref()));
        let answer = answer.await.with_context(|| format!("no reply to {step:?}"))??;
        let Some(answer) = answer else { return Ok(()) };
        let is_accepted = answer.content.starts_with('✓');
        ensure!(is_accepted == (*kind == Kind::Action), "{step:?} was answered with: {answer}");
        ensure!(*kind != Kind::Board || !answer.attachments.is_empty(), "no board in: {answer}");
        *reply = Some(answer);
        Ok(())
    }

    async fn answer(
        &self,
        discord: &StandIn,
        user: &User,
        step: &Step,
        reply: Option<&Message>,
    ) -> Result<Option<Message>> {
        let id = |command: &Command| Click(self.game, command.clone()).encode();
        Ok(Some(match step {
            Step::Public(command) => {
                let message = discord.message(self.status).context("no status message")?;
                discord.forge_click(user, &message, &id(command)).await
            }
            Step::Private(command) => {
                let (reply, id) = (reply.context("no reply to tap on")?, id(command));
                match reply.menus.iter().find(|it| it.options.iter().any(|it| it.value == id)) {
                    Some(menu) => discord.select(user, reply, &menu.custom_id, &id).await,
                    // A long reply has its buttons on a follow-up.
                    None => discord.forge_click(user, reply, &id).await,
                }
            }
            Step::Typed(path, options) => {
                discord.command(user, self.channel, path, &borrowed(options)).await
            }
            Step::Typing(path, options) => {
                let mut options = borrowed(options);
                let focused = options.pop().context("no option to complete")?;
                discord.autocomplete(user, self.channel, path, &options, focused).await;
                return Ok(None);
            }
        }))
    }
}

fn borrowed<'a>(options: &'a [(&'static str, String)]) -> Vec<(&'static str, &'a str)> {
    options.iter().map(|(name, value)| (*name, value.as_str())).collect()
}
