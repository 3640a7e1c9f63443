//! What Discord would refuse is refused.

use super::*;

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
