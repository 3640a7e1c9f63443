//! The commands that are the same for every game. Their texts are in the catalog.

use serde_json::json;
use serenity::all::{
    ChannelId, ChannelType, CommandInteraction, CreateAutocompleteResponse, Http, Permissions, User,
};

use super::Bot;
use super::connection::describe;
use super::interactions::{Never, choices, origin, responder, subcommand};
use crate::games::{Title, title};
use crate::moderator::{
    Caller, Command, Newcomer, Opening, Preference, Response, suggest_zones, words,
};
use crate::text::{Lang, markup};
use crate::{say, store};

type Context<'a> = poise::ApplicationContext<'a, Bot, Never>;
type Done = Result<(), Never>;

pub fn all() -> Vec<poise::Command<Bot, Never>> {
    vec![
        game(),
        turn(),
        hand(),
        orders(),
        board(),
        undo(),
        recap(),
        log(),
        rules(),
        games(),
        stats(),
        away(),
        quiet(),
        help(),
    ]
}

async fn reply(context: Context<'_>, response: impl Future<Output = Response>) -> Done {
    responder(context.http(), context.interaction).send(response).await;
    Ok(())
}

async fn relay(context: Context<'_>, command: Command) -> Done {
    let (caller, place) = origin(context.interaction);
    reply(context, context.data().command(&caller, place, command)).await
}

#[poise::command(
    slash_command,
    subcommands(
        "new", "join", "leave", "start", "status", "hold", "pause", "resume", "resign", "replace",
        "abandon", "rematch"
    )
)]
async fn game(context: Context<'_>) -> Done {
    relay(context, Command::Status).await
}

#[poise::command(slash_command)]
async fn new(
    context: Context<'_>,
    game: String,
    thread: Option<bool>,
    language: Option<String>,
    pace: Option<String>,
) -> Done {
    let (http, command) = (context.http(), context.interaction);
    let (caller, _) = origin(command);
    let response = async {
        let opening =
            match read_opening(command, &caller, &game, language.as_deref(), pace.as_deref()) {
                Ok(opening) if thread == Some(true) => {
                    in_new_thread(http, command, &caller, opening).await
                }
                opening => opening,
            };
        match opening {
            Ok(opening) => {
                warn_of_permissions(command, &caller, context.data().open(&caller, opening).await)
            }
            Err(refusal) => refusal.into(),
        }
    };
    reply(context, response).await
}

fn read_opening(
    command: &CommandInteraction,
    caller: &Caller,
    game: &str,
    language: Option<&str>,
    pace: Option<&str>,
) -> Result<Opening, String> {
    let words = words(caller.lang);
    command.guild_id.ok_or_else(|| say!(words, "no-games-in-dms"))?;
    let title: &dyn Title = title(game).ok_or_else(|| say!(words, "unknown-command"))?;
    let given = subcommand(command).map_or(&[][..], |(_, options)| options);
    let switched_on =
        given.iter().filter(|o| o.name != "thread" && o.value.as_bool() == Some(true));
    let options: Vec<_> = switched_on.map(|option| option.name.as_str().into()).collect();
    if let Some(foreign) =
        options.iter().find(|id: &&smol_str::SmolStr| !title.options().contains(&id.as_str()))
    {
        let (game, option) = (title.name(caller.lang), markup::escape(foreign));
        return Err(say!(words, "option-of-other-game", game = game, option = option));
    }
    let lang = language.or(command.guild_locale.as_deref()).and_then(Lang::of_locale);
    let opening = Opening {
        title,
        channel: store::ChannelId(0),
        server: server(command),
        pace: Some(pace.and_then(|pace| pace.parse().ok()).unwrap_or_default()),
        link: None,
        lang: lang.unwrap_or_default(),
        options,
        seed: None,
        computers: 0,
        host_plays: true,
    };
    Ok(held_in(opening, command, command.channel_id))
}

fn server(command: &CommandInteraction) -> Option<store::ServerId> {
    command.guild_id.map(|guild| store::ServerId(guild.get()))
}

fn held_in(opening: Opening, command: &CommandInteraction, channel: ChannelId) -> Opening {
    let link =
        command.guild_id.map(|guild| format!("https://discord.com/channels/{guild}/{channel}"));
    Opening { channel: store::ChannelId(channel.get()), link, ..opening }
}

async fn in_new_thread(
    http: &Http,
    command: &CommandInteraction,
    caller: &Caller,
    opening: Opening,
) -> Result<Opening, String> {
    const A_WEEK_IN_MINUTES: u16 = 10_080;
    let (game, host) = (opening.title.name(opening.lang), markup::visible(&caller.name));
    let name = say!(words(opening.lang), "thread-name", game = game, host = host);
    let body = json!({
        "name": markup::shorten(&name, 100),
        "type": ChannelType::PublicThread,
        "auto_archive_duration": A_WEEK_IN_MINUTES,
    });
    let thread = http.create_thread(command.channel_id, &body, None).await.map_err(|error| {
        tracing::warn!(cause = describe(error), "a thread was not opened");
        say!(words(caller.lang), "thread-failed")
    })?;
    // The others become members when they are first mentioned, and so would the host.
    if let Err(error) = http.add_thread_channel_member(thread.id, command.user.id).await {
        tracing::debug!(cause = describe(error), "a host was not added to their thread");
    }
    Ok(held_in(opening, command, thread.id))
}

/// Replies reach a channel in which the bot can't post, so this is the one chance to say so.
fn warn_of_permissions(
    command: &CommandInteraction,
    caller: &Caller,
    mut response: Response,
) -> Response {
    let can_post = |granted: Permissions| {
        granted.administrator()
            || granted.contains(Permissions::VIEW_CHANNEL | Permissions::ATTACH_FILES)
                && granted
                    .intersects(Permissions::SEND_MESSAGES | Permissions::SEND_MESSAGES_IN_THREADS)
    };
    if !command.app_permissions.is_none_or(can_post) {
        response.message = response.message.under(say!(words(caller.lang), "missing-permissions"));
    }
    response
}

/// Commands that take no options and go straight to the moderator.
macro_rules! relayed {
    ($($name:ident => $command:expr),* $(,)?) => {$(
        #[poise::command(slash_command)]
        async fn $name(context: Context<'_>) -> Done {
            relay(context, $command).await
        }
    )*};
}

relayed! {
    join => Command::Join,
    leave => Command::Leave,
    start => Command::Start,
    status => Command::Status,
    abandon => Command::Abandon { confirmed: false },
    hold => Command::Hold,
    pause => Command::Pause,
    resume => Command::Resume,
    resign => Command::Resign { confirmed: false },
    rematch => Command::Rematch,
    undo => Command::Undo,
    recap => Command::Recap,
    turn => Command::Turn,
    hand => Command::Hand,
    orders => Command::Orders,
    help => Command::Help,
}

#[poise::command(slash_command)]
async fn board(
    context: Context<'_>,
    round: Option<u8>,
    #[autocomplete = "phases"] phase: Option<String>,
) -> Done {
    relay(context, Command::Board { round, phase: phase.map(Into::into) }).await
}

async fn phases(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (caller, place) = origin(context.interaction);
    choices(context.data().suggest_phases(&caller, place, typed).await, None)
}

#[poise::command(slash_command)]
async fn log(context: Context<'_>, page: Option<u16>) -> Done {
    relay(context, Command::Log(page)).await
}

#[poise::command(slash_command)]
async fn rules(context: Context<'_>, #[autocomplete = "articles"] about: Option<String>) -> Done {
    relay(context, Command::Rules(about.unwrap_or_default())).await
}

async fn articles(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (caller, place) = origin(context.interaction);
    choices(context.data().suggest_articles(&caller, place, typed).await, None)
}

#[poise::command(slash_command)]
async fn replace(context: Context<'_>, with: User, player: Option<User>) -> Done {
    let (caller, _) = origin(context.interaction);
    if with.bot {
        return reply(context, async { say!(words(caller.lang), "bots-take-no-seat").into() })
            .await;
    }
    let member = context.interaction.data.resolved.members.get(&with.id);
    let name =
        member.and_then(|member| member.nick.as_deref()).unwrap_or(with.display_name()).to_owned();
    // Their own language is known only once they use the bot.
    let by = Newcomer { user: store::UserId(with.id.get()), name, lang: caller.lang };
    relay(context, Command::Replace { holder: player.map(|user| store::UserId(user.id.get())), by })
        .await
}

#[poise::command(slash_command)]
async fn games(context: Context<'_>) -> Done {
    reply(context, context.data().games_of(&origin(context.interaction).0)).await
}

#[poise::command(slash_command)]
async fn stats(context: Context<'_>) -> Done {
    reply(
        context,
        context.data().stats(&origin(context.interaction).0, server(context.interaction)),
    )
    .await
}

async fn prefer(context: Context<'_>, preference: Preference) -> Done {
    reply(context, context.data().prefer(&origin(context.interaction).0, preference)).await
}

#[poise::command(slash_command)]
async fn away(context: Context<'_>, days: u8) -> Done {
    prefer(context, Preference::Away { days }).await
}

#[poise::command(slash_command)]
async fn quiet(
    context: Context<'_>,
    from: Option<u8>,
    until: Option<u8>,
    #[autocomplete = "zones"] zone: Option<String>,
) -> Done {
    prefer(context, Preference::Quiet { from, until, zone }).await
}

async fn zones(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    choices(suggest_zones(typed), None)
}
