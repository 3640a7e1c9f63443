//! What a server's staff can do to the bot, and what a tampered client can send it.

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::*;
use tokio::join;

use super::faults::{body, call};
use super::{Bot, map, refusal, say, table, text};
use crate::stand_in::{BOT, GUILD, PIN_MESSAGES, StandIn};

async fn edit(bot: &Bot, message: &Message) -> Result<Message> {
    message.channel_id.edit_message(&bot.http, message.id, EditMessage::new().content("B")).await
}

/// Discord's error code, if any.
async fn pin(discord: &StandIn, message: &Message) -> Option<u64> {
    let route = format!("channels/{}/messages/pins/{}", message.channel_id, message.id);
    let response = call(discord, Method::PUT, &route, Value::Null).await.unwrap();
    if response.status() == 204 { None } else { body(response).await["code"].as_u64() }
}

#[tokio::test]
async fn messages_and_channels_can_be_deleted() {
    let (discord, bot, _, channel) = table().await;
    let (thread, sent) = (discord.thread(channel), bot.post(channel, text("A")).await.unwrap());
    discord.delete_message(sent.id);
    assert_eq!(refusal(edit(&bot, &sent).await), (404, 10008));
    assert!(discord.messages(channel).is_empty() && discord.message(sent.id).is_none());
    channel.edit_message(&bot.http, discord.plant(channel), EditMessage::new()).await.unwrap();
    discord.delete_channel(channel);
    for gone in [channel, thread] {
        assert_eq!(refusal(bot.post(gone, text("A")).await), (404, 10003));
    }
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn threads_can_be_archived_and_locked() {
    let (discord, bot, _, channel) = table().await;
    let thread = discord.thread(channel);
    let unarchive = async || thread.edit_thread(&bot.http, EditThread::new().archived(false)).await;
    discord.archive(thread);
    let sent = bot.post(thread, text("A")).await.unwrap();
    edit(&bot, &sent).await.unwrap();

    discord.lock(thread);
    assert_eq!(refusal(bot.post(thread, text("A")).await), (403, 160_005));
    assert_eq!(refusal(unarchive().await), (403, 160_005));
    discord.unlock(thread);
    assert_eq!(refusal(edit(&bot, &sent).await), (400, 50083));
    assert_eq!(pin(&discord, &sent).await, Some(50083));
    unarchive().await.unwrap();
    assert_eq!(pin(&discord, &sent).await, None);
    assert!(discord.message(sent.id).unwrap().pinned);
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn each_permission_guards_its_own_request() {
    let (discord, bot, _, channel) = table().await;
    let (thread, sent) = (discord.thread(channel), bot.post(channel, text("A")).await.unwrap());
    let code = |result: Result<()>| result.is_err().then(|| refusal(result).1 as u64);
    let denied = Some(50013);
    for (permission, expected) in [
        (Permissions::VIEW_CHANNEL, [Some(50001); 5]),
        (Permissions::SEND_MESSAGES, [denied, None, None, None, None]),
        (Permissions::SEND_MESSAGES_IN_THREADS, [None, denied, denied, None, None]),
        (Permissions::ATTACH_FILES, [None, None, denied, None, None]),
        (PIN_MESSAGES, [None, None, None, denied, None]),
        (Permissions::CREATE_PUBLIC_THREADS, [None, None, None, None, denied]),
    ] {
        discord.deny(channel, permission);
        let public = CreateThread::new("Game").kind(ChannelType::PublicThread);
        let codes = [
            code(bot.post(channel, text("A")).await.map(drop)),
            code(bot.post(thread, text("A")).await.map(drop)),
            code(bot.post(thread, text("A").add_file(map())).await.map(drop)),
            pin(&discord, &sent).await,
            code(channel.create_thread(&bot.http, public).await.map(drop)),
        ];
        assert_eq!(codes, expected, "{permission:?}");
        discord.allow(channel, permission);
    }
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn interactions_and_look_ups_agree_on_the_permissions() {
    let (discord, mut bot, ann, channel) = table().await;
    let thread = discord.thread(channel);
    discord.deny(channel, Permissions::ATTACH_FILES);
    let to = CreateCommandOption::new(CommandOptionType::Channel, "to", "Where");
    let command = CreateCommand::new("move").description("Move").add_option(to);
    bot.http.create_global_commands(&[command]).await.unwrap();
    let options = [("to", &*channel.to_string())];
    let (_, seen) = join!(discord.command(&ann, thread, "move", &options), bot.answer(say("A")));
    let seen = seen.command().unwrap();
    assert_eq!(seen.channel.unwrap().parent_id, Some(channel));
    assert_eq!(seen.data.resolved.channels[&channel].kind, ChannelType::Text);

    let server = bot.http.get_guild(GUILD).await.unwrap();
    let member = bot.http.get_member(GUILD, BOT).await.unwrap();
    let channel = bot.http.get_channel(channel).await.unwrap().guild().unwrap();
    let granted = server.user_permissions_in(&channel, &member);
    assert!(granted.send_messages() && !granted.attach_files());
    assert_eq!(seen.app_permissions, Some(granted));

    discord.set_interactions_endpoint_url(Some("https://example.org"));
    let application = call(&discord, Method::GET, "applications/@me", Value::Null).await.unwrap();
    assert_eq!(body(application).await["interactions_endpoint_url"], json!("https://example.org"));
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn a_removed_bot_loses_that_server_and_its_members_alone() {
    let (discord, bot, ann, channel) = table().await;
    let other = discord.server();
    let (bob, there) = (discord.user_in(other, "Bob"), discord.channel_in(other));
    discord.remove_bot(other);
    assert_eq!(refusal(bot.post(there, text("A")).await), (403, 50001));
    assert_eq!(refusal(bot.post(discord.dm_channel(&bob), text("A")).await), (403, 50278));
    assert_eq!(refusal(bot.http.get_guild(other).await), (404, 10004));
    assert_eq!(bot.http.get_guilds(None, None).await.unwrap().len(), 1);
    for open in [channel, discord.dm_channel(&ann)] {
        bot.post(open, text("A")).await.unwrap();
    }
    discord.invite_bot(other);
    for open in [there, discord.dm_channel(&bob)] {
        bot.post(open, text("A")).await.unwrap();
    }
    assert_eq!(discord.violations(), [""; 0]);
}

#[tokio::test]
async fn any_file_can_be_attached_and_a_lean_stand_in_forgets_its_bytes() {
    for (discord, kept) in [(StandIn::start().await, "{}"), (StandIn::start_lean().await, "")] {
        let (bot, channel) = (Bot::start(&discord).await, discord.channel());
        let file = CreateAttachment::bytes(*b"{}", "game.json");
        bot.post(channel, text("A").add_file(file)).await.unwrap();
        let file = discord.last_message(channel).unwrap().attachments.remove(0);
        assert_eq!((&*file.file_name, &*file.bytes), ("game.json", kept.as_bytes()));
    }
}

#[tokio::test]
async fn forgeries_reach_the_bot_unchecked() {
    let (discord, mut bot, ann, channel) = table().await;
    let (reply, seen) = join!(discord.forge_click(&ann, channel, "any"), bot.answer(say("No")));
    assert_eq!(seen.message_component().unwrap().data.custom_id, "any");

    let (_, seen) = join!(discord.forge_select(&ann, &reply, "m", &["x"]), bot.answer(say("No")));
    let seen = seen.message_component().unwrap();
    let ComponentInteractionDataKind::StringSelect { values } = seen.data.kind else { panic!() };
    assert_eq!((seen.message.id, values), (reply.id, vec!["x".to_owned()]));

    let options = [("amount", "21"), ("race", "Sol"), ("price", "1")];
    let forged = discord.forge_command(&ann, channel, "rex bid", &options);
    let seen = join!(forged, bot.answer(say("No"))).1.command().unwrap();
    let ResolvedValue::SubCommand(options) = &seen.data.options()[0].value else { panic!() };
    assert!(matches!(options[0].value, ResolvedValue::Integer(21)));
    assert!(matches!(options[1].value, ResolvedValue::String("Sol")));
    assert!(matches!(options[2].value, ResolvedValue::String("1")));
    join!(discord.forge_command(&ann, channel, "admin", &[]), bot.answer(say("No")));
    assert_eq!(discord.violations(), [""; 0]);
}
