//! Buttons, menus and the games' own commands, which poise doesn't know.

use poise::{FrameworkContext, FrameworkError};
use serenity::all::{
    AutocompleteChoice, ChannelId, CommandDataOption, CommandDataOptionValue, CommandInteraction,
    ComponentInteraction, ComponentInteractionDataKind, CreateAutocompleteResponse,
    CreateInteractionResponse, FullEvent, GuildId, Http, Interaction, Member, MessageFlags,
    Permissions, User,
};

use super::Bot;
use super::connection::describe;
use super::registration::CONFIRM;
use super::responding::Responder;
use crate::engine::{Field, Shape, VerbSpec};
use crate::games::{self, Entry, Reply};
use crate::moderator::{Caller, Click, Command, Place, Suggestion, words};
use crate::text::Lang;
use crate::{say, store};

/// No handler fails: each tells its caller what went wrong itself.
pub type Never = std::convert::Infallible;

fn caller(user: &User, member: Option<&Member>, locale: &str) -> Caller {
    let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
    let nickname = member.and_then(|member| member.nick.as_deref());
    Caller {
        user: store::UserId(user.id.get()),
        name: nickname.unwrap_or(user.display_name()).to_owned(),
        lang: Lang::of_locale(locale).unwrap_or_default(),
        manages_server: permissions
            .intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
    }
}

fn place(guild: Option<GuildId>, channel: ChannelId) -> Place {
    guild.map_or(Place::Dm, |_| Place::Channel(store::ChannelId(channel.get())))
}

/// Who sent a command, and from where.
pub fn origin(command: &CommandInteraction) -> (Caller, Place) {
    let caller = caller(&command.user, command.member.as_deref(), &command.locale);
    (caller, place(command.guild_id, command.channel_id))
}

pub fn responder<'a>(http: &'a Http, command: &'a CommandInteraction) -> Responder<'a> {
    Responder { http, id: command.id, token: &command.token, in_place: false }
}

pub async fn on_event(
    framework: FrameworkContext<'_, Bot, Never>,
    event: &FullEvent,
) -> Result<(), Never> {
    let (http, bot) = (&*framework.serenity_context.http, framework.user_data);
    match event {
        FullEvent::Ready { .. } => tracing::info!("connected"),
        FullEvent::InteractionCreate { interaction } => match interaction {
            Interaction::Component(click) => on_click(http, bot, click).await,
            Interaction::Command(command) => on_game_command(http, bot, command).await,
            Interaction::Autocomplete(command) => on_game_autocomplete(http, bot, command).await,
            _ => {}
        },
        _ => {}
    }
    Ok(())
}

pub async fn on_error(error: FrameworkError<'_, Bot, Never>) {
    let (http, command) = match error {
        FrameworkError::UnknownInteraction { interaction, .. }
            if games::title(&interaction.data.name).is_some() =>
        {
            return;
        }
        FrameworkError::UnknownInteraction { framework, interaction, .. } => {
            (framework.serenity_context.http.clone(), interaction)
        }
        error => match error.ctx() {
            Some(poise::Context::Application(context)) => {
                (context.serenity_context().http.clone(), context.interaction)
            }
            _ => return,
        },
    };
    tracing::warn!(command = command.data.name, "a command was not understood");
    if command.data.autocomplete().is_none() {
        let unknown = say!(words(origin(command).0.lang), "unknown-command");
        responder(&http, command).send(async { unknown.into() }).await;
    }
}

async fn on_click(http: &Http, bot: &Bot, click: &ComponentInteraction) {
    let caller = caller(&click.user, click.member.as_ref(), &click.locale);
    let id = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first(),
        _ => Some(&click.data.custom_id),
    };
    let in_place = click.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let response = async {
        match id.and_then(|id| Click::decode(id)) {
            Some(decoded) => {
                bot.click(&caller, place(click.guild_id, click.channel_id), decoded).await
            }
            None => say!(words(caller.lang), "unknown-button").into(),
        }
    };
    Responder { http, id: click.id, token: &click.token, in_place }.send(response).await;
}

/// The subcommand's name and options.
pub fn subcommand(command: &CommandInteraction) -> Option<(&str, &[CommandDataOption])> {
    match command.data.options.first()? {
        CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. } => {
            Some((name, options))
        }
        _ => None,
    }
}

/// The verb of a game's command, with the values typed for it.
fn typed(command: &CommandInteraction) -> Option<(VerbSpec, Reply, bool)> {
    let (name, options) = subcommand(command)?;
    let verb =
        games::title(&command.data.name)?.verbs().into_iter().find(|verb| verb.id == name)?;
    let value =
        |id: &str| options.iter().find(|option| option.name == id).map(|option| &option.value);
    let entries = verb.fields.iter().flat_map(|&field| match value(field.id) {
        Some(CommandDataOptionValue::String(text)) => Entry::typed(field, text),
        Some(CommandDataOptionValue::Integer(number)) => Entry::typed(field, &number.to_string()),
        _ => Vec::new(),
    });
    let confirmed = value(CONFIRM).and_then(CommandDataOptionValue::as_bool).unwrap_or(false);
    Some((verb, Reply::new(verb.id, entries.collect()), confirmed))
}

async fn on_game_command(http: &Http, bot: &Bot, command: &CommandInteraction) {
    let Some(title) = games::title(&command.data.name) else { return };
    let (caller, place) = origin(command);
    let response = async {
        let Some((_, reply, confirmed)) = typed(command) else {
            return say!(words(caller.lang), "unknown-command").into();
        };
        bot.command(&caller, place, Command::Answer { game: title.id().into(), reply, confirmed })
            .await
    };
    responder(http, command).send(response).await;
}

async fn on_game_autocomplete(http: &Http, bot: &Bot, command: &CommandInteraction) {
    let Some(((verb, reply, _), focused)) = typed(command).zip(command.data.autocomplete()) else {
        return;
    };
    let Some(&field) = verb.fields.iter().find(|field| field.id == focused.name) else { return };
    let (caller, place) = origin(command);
    let found =
        bot.suggest(&caller, place, (&command.data.name, &reply), (field, focused.value)).await;
    let response = CreateInteractionResponse::Autocomplete(choices(found, Some(field)));
    if let Err(error) = command.create_response(http, response).await {
        tracing::debug!(cause = describe(error), "suggestions were not delivered");
    }
}

pub fn choices(suggestions: Vec<Suggestion>, field: Option<Field>) -> CreateAutocompleteResponse {
    let is_number = field.is_some_and(|field| field.shape == Shape::Number);
    let choice = |Suggestion { label, value }| match value.parse::<i64>() {
        Ok(number) if is_number => AutocompleteChoice::new(label, number),
        _ => AutocompleteChoice::new(label, value),
    };
    CreateAutocompleteResponse::new().set_choices(suggestions.into_iter().map(choice).collect())
}
