//! Discord: commands, buttons and delivery. The only place that names serenity.

mod commands;
mod connection;
mod delivery;
mod interactions;
mod payload;
mod registration;
mod responding;

use std::sync::Arc;

use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, Permissions};

pub use connection::{Endpoints, Token};

use crate::moderator::Moderator;

type Bot = Arc<Moderator>;

/// All that the bot asks for in a server.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    // Pin Messages, which serenity has no name for.
    .union(Permissions::from_bits_retain(1 << 51));

#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord rejects the token in DISCORD_TOKEN. Reset it on the Bot page of \
         https://discord.com/developers/applications"
    )]
    BadToken,
    #[error(
        "`api_url` is set, so nothing may go to Discord's own hosts, but {0} doesn't name another \
         gateway. Check that it is running, or set `gateway_url`"
    )]
    NoGateway(String),
    #[error("can't talk to Discord: {0}")]
    Connection(String),
}

impl From<serenity::Error> for DiscordError {
    fn from(error: serenity::Error) -> DiscordError {
        let unauthorised = connection::rejection(&error).is_some_and(|(status, _)| status == 401);
        match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => DiscordError::BadToken,
            _ if unauthorised => DiscordError::BadToken,
            error => DiscordError::Connection(connection::describe(error)),
        }
    }
}

/// Runs the bot until `stop`, or until Discord turns it away for good.
pub async fn run(
    moderator: Moderator,
    token: &Token,
    endpoints: &Endpoints,
    stop: impl Future<Output = ()>,
) -> Result<(), DiscordError> {
    let bot = Arc::new(moderator);
    tokio::select! {
        result = serve(bot.clone(), token, endpoints) => result,
        () = stop => Ok(()),
    }
}

async fn serve(bot: Bot, token: &Token, endpoints: &Endpoints) -> Result<(), DiscordError> {
    let http = connection::http(token, endpoints)?;
    let application = http.get_current_application_info().await?.id;
    http.set_application_id(application);
    let options = poise::FrameworkOptions {
        commands: commands::all(),
        event_handler: |framework, event| Box::pin(interactions::on_event(framework, event)),
        on_error: |error| Box::pin(interactions::on_error(error)),
        initialize_owners: false,
        ..Default::default()
    };
    let registration = registration::commands(&options.commands);
    let shared = bot.clone();
    let framework = poise::Framework::new(options, |_, _, _| Box::pin(async { Ok(shared) }));
    let mut client =
        ClientBuilder::new_with_http(http, GatewayIntents::empty()).framework(framework).await?;
    connection::choose_gateway(&client, endpoints).await?;
    let http = client.http.clone();
    connection::accepted(http.create_global_commands(&registration).await)?;
    println!(
        "Invite the bot to a server with this link:\n\
         https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    );
    let gateway = async {
        // A proxy or a stand-in need not know how many shards Discord would recommend.
        match endpoints.is_discord_itself() {
            false => client.start().await,
            true => client.start_autosharded().await,
        }
    };
    tokio::select! {
        result = gateway => Ok(result?),
        () = delivery::drain(bot.clone(), http) => Ok(()),
        () = bot.keep_time() => Ok(()),
    }
}
