//! Commands, replies, posts and the gateway work as on Discord.

use super::*;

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
