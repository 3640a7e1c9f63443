//! Proves the stand-in with a real serenity client, for which each test plays the bot by hand.

mod faults;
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

#[tokio::test]
async fn a_command_arrives_typed_and_its_reply_reads_as_a_player_sees_it() {
    let (discord, mut bot, mut ann, channel) = table().await;
    (ann.locale, ann.manage_server) = ("de".into(), true);
    discord.set_guild_locale("fr");
    let reply = Reply::new().content(format!("Hello <@{}>", ann.id)).ephemeral(true);
    let reply = Response::Message(reply.add_file(map()).components(controls()));
    let options = [("amount", "3"), ("race", "Hacan"), ("ally", "Ann")];

    let (reply, seen) =
        join!(discord.command(&ann, channel, "rex bid", &options), bot.answer(reply));

    let seen = seen.command().unwrap();
    assert_eq!((seen.guild_id, seen.user.id, &*seen.locale), (Some(GUILD), ann.id, "de"));
    assert_eq!(seen.guild_locale.as_deref(), Some("fr"));
    assert!(seen.member.as_ref().unwrap().permissions.unwrap().manage_guild());
    let ResolvedValue::SubCommand(options) = &seen.data.options()[0].value else { panic!() };
    assert!(matches!(options[0].value, ResolvedValue::Integer(3)));
    assert!(matches!(options[1].value, ResolvedValue::Integer(4)));
    assert!(matches!(options[2].value, ResolvedValue::User(user, _) if user.name == "Ann"));
    assert_eq!(
        reply.to_string(),
        "Hello @Ann\n<map.png: The board>\n[Pass] [Bid (disabled)] [Rules](https://example.org)\n\
         [Race ▾]\n  - Hacan: Traders\n(Only you can see this)"
    );
    assert_eq!(&*reply.attachments[0].bytes, b"picture");
    assert_eq!((discord.messages(channel).len(), discord.all_messages().len()), (0, 1));
    assert_eq!(discord.commands()[1]["name"], "admin");
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn deferred_replies_and_updates_are_awaited_and_stale_buttons_work() {
    let (discord, mut bot, ann, _) = table().await;
    let dm = discord.dm_channel(&ann);
    let edit = |text: &str| EditInteractionResponse::new().content(text);

    let (first, ()) = join!(discord.command(&ann, dm, "rex bid", BID), async {
        let command = bot.answer(Response::Defer(Reply::new().ephemeral(true))).await;
        assert_eq!(command.as_command().unwrap().guild_id, None);
        bot.edit(&command, edit("One").new_attachment(map()).components(controls())).await.unwrap();
    });
    assert_eq!((&*first.content, first.ephemeral, first.edits), ("One", true, 0));

    let (second, ()) = join!(discord.select(&ann, &first, "race", "hacan"), async {
        let pick = bot.answer(Response::Acknowledge).await;
        let source = &pick.as_message_component().unwrap().message;
        assert_eq!(source.flags, Some(MessageFlags::EPHEMERAL));
        bot.edit(&pick, edit("Two").components(vec![])).await.unwrap();
    });
    assert_eq!((second.id, second.edits), (first.id, 1));
    assert_eq!((second.buttons.len(), second.attachments.len()), (0, 1));

    // serenity's update always lists the attachments, and so drops the old ones.
    let update = Response::UpdateMessage(Reply::new().content("Three"));
    let (third, click) = join!(discord.click(&ann, &first, "pass"), bot.answer(update));
    assert_eq!((third.id, &*third.content, third.attachments.len()), (first.id, "Three", 0));

    let follow_up = CreateInteractionResponseFollowup::new().content("Four").add_file(map());
    click.message_component().unwrap().create_followup(&bot.http, follow_up).await.unwrap();
    assert_eq!(discord.dms(&ann)[0].to_string(), "Four\n<map.png: The board>");
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn autocomplete_returns_the_suggestions() {
    let (discord, mut bot, ann, channel) = table().await;
    for choices in [vec![], vec![Suggestion { name: "Tactical".into(), value: "t".into() }]] {
        let offer = choices.iter().map(|it| AutocompleteChoice::new(&it.name, it.value.clone()));
        let offer = CreateAutocompleteResponse::new().set_choices(offer.collect());
        let (suggestions, seen) = join!(
            discord.autocomplete(&ann, channel, "rex bid", &[], ("card", "ta")),
            bot.answer(Response::Autocomplete(offer))
        );
        assert_eq!(seen.autocomplete().unwrap().data.autocomplete().unwrap().value, "ta");
        assert_eq!(suggestions, choices);
    }
}

#[tokio::test]
async fn posts_are_edited_deduplicated_and_ping_whom_they_may() {
    let (discord, bot, ann, channel) = table().await;
    let bob = discord.user("Bob");
    let last = || discord.last_message(channel).unwrap();
    let both = || text(&format!("<@{}> <@{}>", ann.id, bob.id));
    for (post, pinged) in [
        (both(), vec![ann.id, bob.id]),
        (both().allowed_mentions(CreateAllowedMentions::new()), vec![]),
        (both().allowed_mentions(CreateAllowedMentions::new().users([bob.id])), vec![bob.id]),
        (text("@everyone"), vec![ann.id, bob.id]),
    ] {
        bot.post(channel, post).await.unwrap();
        assert_eq!(last().pinged, pinged);
    }

    let post = text("Round 1").add_file(map()).flags(MessageFlags::SUPPRESS_NOTIFICATIONS);
    let post = post.nonce(Nonce::String("1".into())).enforce_nonce(true);
    let requests = discord.rest_requests();
    let sent = bot.post(channel, post.clone()).await.unwrap();
    assert_eq!(bot.post(channel, post.clone()).await.unwrap().id, sent.id);
    assert_eq!((discord.rest_requests() - requests, discord.messages(channel).len()), (2, 5));

    let files = EditAttachments::keep_all(&sent).add(map());
    let edit = EditMessage::new().content(format!("<@{}>", ann.id)).attachments(files);
    let edited = discord.until("the edit", || Some(last()).filter(|it| it.edits == 1));
    let (edited, _) = join!(edited, channel.edit_message(&bot.http, sent.id, edit));
    assert_eq!((edited.silent, edited.attachments.len(), edited.pinged), (true, 2, vec![]));

    skip(600).await;
    assert_ne!(bot.post(channel, post).await.unwrap().id, sent.id);
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn dms_can_be_closed_and_threads_have_members() {
    let (discord, bot, ann, channel) = table().await;
    discord.close_dms(&ann);
    let dm = ann.id.create_dm_channel(&bot.http).await.unwrap().id;
    assert_eq!(refusal(bot.post(dm, text("Lost")).await), (403, 50007));
    discord.open_dms(&ann);
    bot.post(dm, text("Psst")).await.unwrap();
    assert_eq!((dm, discord.dms(&ann).len()), (discord.dm_channel(&ann), 1));

    let thread = CreateThread::new("Allies").kind(ChannelType::PrivateThread);
    let id = channel.create_thread(&bot.http, thread).await.unwrap().id;
    id.add_thread_member(&bot.http, ann.id).await.unwrap();
    let thread = discord.threads().remove(0);
    assert_eq!((thread.id, thread.parent, &*thread.name), (id, channel, "Allies"));
    assert_eq!((thread.private, thread.members), (true, vec![ann.id]));
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn a_resume_replays_and_a_restart_keeps_the_messages() {
    let (discord, mut bot, ann, channel) = table().await;
    discord.request_reconnect();
    let reply = Response::Message(Reply::new().components(controls()));
    let (before, _) = join!(discord.command(&ann, channel, "rex bid", BID), bot.answer(reply));

    bot.shards.shutdown_all().await;
    discord.disconnected().await;
    let mut bot = Bot::start(&discord).await;
    join!(discord.click(&ann, &before, "pass"), bot.answer(say("Passed")));
    assert_eq!(discord.messages(channel).len(), 2);
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn only_the_right_token_known_routes_and_plain_intents_are_served() {
    let discord = StandIn::start().await;
    let connect = async |token, intents| {
        client(ClientBuilder::new_with_http(http(&discord, token), intents)).await.start().await
    };
    assert_eq!(refusal(http(&discord, "wrong").get_current_user().await), (401, 0));
    let wrong = connect("wrong", GatewayIntents::empty()).await;
    assert!(matches!(wrong, Err(Error::Gateway(GatewayError::InvalidAuthentication))));
    let http = http(&discord, TOKEN);
    assert!(http.get_current_user().await.unwrap().bot);
    assert_eq!(http.get_bot_gateway().await.unwrap().shards, 1);
    assert_eq!(http.get_current_application_info().await.unwrap().name, "mecatol");
    assert_eq!(discord.violations(), [""; 0]);

    let nosy = connect(TOKEN, GatewayIntents::MESSAGE_CONTENT).await;
    assert!(matches!(nosy, Err(Error::Gateway(GatewayError::DisallowedGatewayIntents))));
    assert_last_violation(&discord, "privileged intent");
    assert_eq!(refusal(http.get_emojis(GUILD).await), (404, 0));
    assert_last_violation(&discord, "Unknown route");
}

#[tokio::test]
async fn an_interaction_takes_one_fitting_response_in_time() {
    let (discord, mut bot, ann, channel) = table().await;
    let edit = || EditInteractionResponse::new().content("Edited");

    let (reply, command) = join!(discord.command(&ann, channel, "rex bid", BID), async {
        let command = bot.next().await;
        assert_eq!(refusal(bot.edit(&command, edit()).await), (404, 10015));
        assert_eq!(refusal(bot.respond(&command, Response::Acknowledge).await), (400, 50035));
        bot.respond(&command, Response::Defer(Reply::new())).await.unwrap();
        assert_eq!(refusal(bot.respond(&command, say("Again")).await), (400, 40060));
        let secret = CreateInteractionResponseFollowup::new().content("Secret").ephemeral(true);
        command.as_command().unwrap().create_followup(&bot.http, secret).await.unwrap();
        command
    });
    assert!(!reply.ephemeral);
    assert_last_violation(&discord, "cannot become ephemeral");

    // Polling once sends the command without waiting for the reply.
    discord.command(&ann, channel, "rex bid", BID).now_or_never();
    let late = bot.next().await;
    skip(4).await;
    assert_eq!(refusal(bot.respond(&late, say("Late")).await), (404, 10062));
    bot.edit(&command, edit()).await.unwrap();
    skip(15 * 60).await;
    assert_eq!(refusal(bot.edit(&command, edit()).await), (401, 50027));
    assert_eq!(discord.violations().len(), 6);
}

#[tokio::test]
async fn messages_beyond_the_limits_are_refused() {
    let (discord, bot, _, channel) = table().await;
    let long = |length| "ä".repeat(length);
    let button = |id: &str| json!({ "type": 2, "style": 1, "label": "Go", "custom_id": id });
    let row = |components: Vec<Value>| json!({ "type": 1, "components": components });
    let one_row = |components| json!({ "components": [row(components)] });
    let buttons = |count| (0..count).map(|n: u8| button(&n.to_string()));
    let menu = |count| {
        let options: Value =
            (0..count).map(|n| json!({ "label": "A", "value": long(n + 1) })).collect();
        json!({ "type": 3, "custom_id": "menu", "options": options })
    };
    let mut cases = vec![
        (json!({ "content": " " }), "empty message"),
        (json!({ "content": long(2001) }), "2001 characters in the content"),
        (json!({ "content": "A", "nonce": long(26) }), "in the nonce"),
        (json!({ "content": "A", "attachments": [{ "id": 0 }] }), "no attachment 0"),
        (json!({ "allowed_mentions": { "parse": ["users"], "users": ["1"] } }), "parses and lists"),
        (json!({ "embeds": [{ "title": long(257) }] }), "an embed's title"),
        (json!({ "embeds": vec![json!({ "description": long(3001) }); 2] }), "in all embeds"),
        (json!({ "embeds": [{ "image": { "url": "attachment://a.png" } }] }), "attached picture"),
        (
            json!({ "components": buttons(6).map(|it| row(vec![it])).collect::<Value>() }),
            "6 action",
        ),
        (one_row(buttons(6).collect()), "6 components in a row"),
        (one_row(vec![button("a"), button("a")]), "used twice"),
        (one_row(vec![button(&long(101))]), "in a custom_id"),
        (one_row(vec![json!({ "type": 2, "style": 1, "label": long(81) })]), "a button's label"),
        (one_row(vec![json!({ "type": 2, "style": 5, "label": "Go" })]), "a link button"),
        (one_row(vec![menu(26)]), "26 options"),
        (one_row(vec![menu(1), button("a")]), "shares its row"),
    ];
    if stand_in::validates_against_spec() {
        cases.push((json!({ "content": "A", "tts": "yes" }), "OpenAPI"));
    }
    for (body, complaint) in cases {
        assert_eq!(refusal(bot.http.send_message(channel, vec![], &body).await).0, 400);
        assert_last_violation(&discord, complaint);
    }
    let file = |mib: usize| CreateAttachment::bytes(vec![0; mib << 20], "big.png");
    for (files, complaint) in [
        (vec![map(); 11], "11 files"),
        (vec![map().description(long(1025))], "alt text"),
        (vec![file(11)], "over 10 MiB"),
        (vec![file(9); 3], "over 25 MiB"),
    ] {
        refusal(bot.post(channel, CreateMessage::new().files(files)).await);
        assert_last_violation(&discord, complaint);
    }
    assert!(discord.all_messages().is_empty());

    let fullest = [row(buttons(5).collect()), row(vec![menu(25)])];
    let fullest = json!({ "content": long(2000), "components": fullest });
    bot.http.send_message(channel, vec![], &fullest).await.unwrap();
}

#[tokio::test]
async fn commands_beyond_the_limits_are_refused() {
    let (discord, bot, ..) = table().await;
    let item = |name: &str, kind: u8, extra: Value| {
        let mut item = json!({ "name": name, "type": kind, "description": "D" });
        extra.as_object().unwrap().iter().for_each(|(key, value)| item[key] = value.clone());
        item
    };
    let parent = |name, options: Vec<Value>| item(name, 1, json!({ "options": options }));
    let rex = |options| vec![parent("rex", options)];
    let many = |count, kind, extra: Value| {
        (0..count).map(|n: u8| item(&format!("n{n}"), kind, extra.clone())).collect::<Vec<_>>()
    };
    let plain = |name| item(name, 3, json!({}));
    let choices = |count| vec![json!({ "name": "n".repeat(100), "value": "v" }); count];
    let wordy = json!({ "description_localizations": { "de": "D".repeat(101) } });
    let undecided = json!({ "choices": choices(1), "autocomplete": true });
    for (commands, complaint) in [
        (many(101, 1, json!({})), "101 commands"),
        (vec![parent("Rex", vec![])], "not a valid name"),
        (vec![item("rex", 1, wordy)], "the description of rex"),
        (rex(many(26, 3, json!({}))), "26 options"),
        (rex(vec![plain("a"), plain("a")]), "there twice"),
        (rex(vec![plain("a"), item("b", 3, json!({ "required": true }))]), "after an optional"),
        (rex(vec![plain("a"), parent("b", vec![])]), "mixes"),
        (rex(vec![parent("a", vec![parent("b", vec![])])]), "nesting"),
        (rex(many(1, 3, json!({ "choices": choices(26) }))), "26 choices"),
        (rex(many(1, 3, undecided)), "choices and autocomplete"),
        (rex(many(4, 3, json!({ "choices": choices(20) }))), "characters in a command"),
    ] {
        assert_eq!(refusal(bot.http.create_global_commands(&commands).await), (400, 50035));
        assert_last_violation(&discord, complaint);
    }
    assert_eq!(discord.commands().len(), 2);
}

#[tokio::test]
async fn a_test_cannot_do_what_the_client_does_not_offer() {
    async fn assert_panics(action: impl Future, expected: &str) {
        let panic = AssertUnwindSafe(action).catch_unwind().await.err().expect(expected);
        let panic = panic.downcast::<String>().unwrap();
        assert!(panic.contains(expected), "{panic:?} does not say {expected:?}");
    }
    let (discord, mut bot, ann, channel) = table().await;
    let (bob, dm) = (discord.user("Bob"), discord.dm_channel(&ann));
    for (user, channel, path, options, complaint) in [
        (&ann, channel, "rex fold", &[][..], "not registered"),
        (&ann, channel, "rex", &[], "needs a subcommand"),
        (&ann, channel, "rex bid", &[], "needs its option amount"),
        (&ann, channel, "rex bid", &[("price", "3")], "no option price"),
        (&ann, channel, "rex bid", &[("amount", "21")], "does not take"),
        (&ann, channel, "admin", &[], "hidden from Ann"),
        (&ann, dm, "admin", &[], "not offered"),
        (&bob, dm, "rex bid", BID, "Bob is not in"),
    ] {
        assert_panics(discord.command(user, channel, path, options), complaint).await;
    }
    let reply = Response::Message(Reply::new().components(controls()).ephemeral(true));
    let (reply, _) = join!(discord.command(&ann, channel, "rex bid", BID), bot.answer(reply));
    assert_panics(discord.click(&ann, &reply, "bid"), "no enabled button").await;
    assert_panics(discord.select(&ann, &reply, "race", "sol"), "no enabled menu").await;
    assert_panics(discord.click(&bob, &reply, "pass"), "Bob cannot see").await;
}
