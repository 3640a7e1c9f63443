//! Proves the stand-in with a real serenity client, for which each test plays the bot by hand.

mod faults;
mod limits;
mod messages;
mod outages;
mod servers;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use serde_json::{Value, json};
use serenity::all::CreateInteractionResponse as Response;
use serenity::all::CreateInteractionResponseMessage as Reply;
use serenity::all::*;
use tokio::join;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::stand_in::{self, GUILD, StandIn, Suggestion, TOKEN};

struct Forward(UnboundedSender<Interaction>);

#[async_trait]
impl EventHandler for Forward {
    async fn ready(&self, context: Context, _: Ready) {
        Command::set_global_commands(&context, commands()).await.unwrap();
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        self.0.send(interaction).unwrap();
    }
}

fn commands() -> Vec<CreateCommand> {
    use CommandOptionType::{Integer, String, SubCommand, User};
    let option = |kind, name| CreateCommandOption::new(kind, name, "An option");
    let bid = option(SubCommand, "bid")
        .add_sub_option(option(Integer, "amount").required(true).max_int_value(20))
        .add_sub_option(option(String, "card").set_autocomplete(true))
        .add_sub_option(option(Integer, "race").add_int_choice("Hacan", 4))
        .add_sub_option(option(User, "ally"));
    let admin = CreateCommand::new("admin")
        .description("Moderate")
        .contexts(vec![InteractionContext::Guild])
        .default_member_permissions(Permissions::MANAGE_GUILD);
    vec![CreateCommand::new("rex").description("Play").add_option(bid), admin]
}

fn http(discord: &StandIn, token: &str) -> Http {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    // With its rate limiter on, serenity would ignore the proxy and call Discord.
    HttpBuilder::new(token)
        .client(client)
        .proxy(discord.api_url())
        .ratelimiter_disabled(true)
        .build()
}

async fn client(builder: ClientBuilder) -> Client {
    let client = builder.await.unwrap();
    // Had `GET /gateway` failed, serenity would connect to Discord.
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
    client
}

struct Bot {
    http: Arc<Http>,
    shards: Arc<ShardManager>,
    inbox: UnboundedReceiver<Interaction>,
}

impl Bot {
    async fn start(discord: &StandIn) -> Self {
        let (sender, inbox) = unbounded_channel();
        let builder = ClientBuilder::new_with_http(http(discord, TOKEN), GatewayIntents::empty());
        let mut client = client(builder.event_handler(Forward(sender))).await;
        let bot = Self { http: client.http.clone(), shards: client.shard_manager.clone(), inbox };
        tokio::spawn(async move { client.start().await });
        discord.ready().await;
        bot
    }

    async fn next(&mut self) -> Interaction {
        let next = tokio::time::timeout(Duration::from_secs(30), self.inbox.recv());
        next.await.expect("an interaction that serenity can read").unwrap()
    }

    async fn respond(&self, to: &Interaction, response: Response) -> Result<()> {
        response.execute(&self.http, (to.id(), to.token())).await
    }

    async fn answer(&mut self, response: Response) -> Interaction {
        let interaction = self.next().await;
        self.respond(&interaction, response).await.unwrap();
        interaction
    }

    async fn edit(&self, of: &Interaction, edit: EditInteractionResponse) -> Result<Message> {
        edit.execute(&self.http, of.token()).await
    }

    async fn post(&self, channel: ChannelId, message: CreateMessage) -> Result<Message> {
        channel.send_message(&self.http, message).await
    }
}

async fn table() -> (StandIn, Bot, stand_in::User, ChannelId) {
    let discord = StandIn::start().await;
    let bot = Bot::start(&discord).await;
    let (ann, channel) = (discord.user("Ann"), discord.channel());
    (discord, bot, ann, channel)
}

const BID: &[(&str, &str)] = &[("amount", "3")];

fn say(text: &str) -> Response {
    Response::Message(Reply::new().content(text))
}

fn text(text: &str) -> CreateMessage {
    CreateMessage::new().content(text)
}

fn map() -> CreateAttachment {
    CreateAttachment::bytes(*b"picture", "map.png").description("The board")
}

fn controls() -> Vec<CreateActionRow> {
    let options = vec![CreateSelectMenuOption::new("Hacan", "hacan").description("Traders")];
    let menu = CreateSelectMenu::new("race", CreateSelectMenuKind::String { options });
    let buttons = vec![
        CreateButton::new("pass").label("Pass"),
        CreateButton::new("bid").label("Bid").disabled(true),
        CreateButton::new_link("https://example.org").label("Rules"),
    ];
    vec![CreateActionRow::Buttons(buttons), CreateActionRow::SelectMenu(menu.placeholder("Race"))]
}

/// The HTTP status and Discord's code.
#[track_caller]
fn refusal<T: std::fmt::Debug>(result: Result<T>) -> (u16, isize) {
    match result {
        Err(Error::Http(HttpError::UnsuccessfulRequest(it))) => {
            (it.status_code.as_u16(), it.error.code)
        }
        other => panic!("not refused: {other:?}"),
    }
}

#[track_caller]
fn assert_last_violation(discord: &StandIn, expected: &str) {
    let last = discord.violations().pop().unwrap_or_default();
    assert!(last.contains(expected), "{last:?} does not say {expected:?}");
}

async fn skip(seconds: u64) {
    tokio::time::pause();
    tokio::time::advance(Duration::from_secs(seconds)).await;
    tokio::time::resume();
}
