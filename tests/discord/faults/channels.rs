//! Channels that take no messages, and moving a game to another.

use std::time::{Duration, Instant};

use mecatol::store::{Store, Time};
use serenity::all::{ChannelId, Permissions};

use super::{Club, RACES};
use crate::party::button;
use crate::stand_in::{Fault, GUILD, Message, User};

impl Club {
    /// `/game move` with no option, and the first game that it offers.
    async fn fetch(&self, user: &User, to: ChannelId) -> Message {
        let which = self.discord.command(user, to, "game move", &[]).await;
        let Some(menu) = which.menus.first() else { return which };
        self.discord.select(user, &which, &menu.custom_id, &menu.options[0].value).await
    }

    fn refusals(&self, channel: ChannelId) -> usize {
        let requests = self.discord.requests(channel);
        requests.iter().filter(|request| request.status.is_some_and(|code| code >= 400)).count()
    }

    fn dms_saying(&self, user: usize, phrase: &str) -> usize {
        self.discord.dms(&self.users[user]).iter().filter(|dm| dm.content.contains(phrase)).count()
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_missing_permission_is_named_once_and_the_messages_follow_when_it_is_given() {
    let mut club = Club::open().await;
    let (mute, blind) = (club.start().await, club.start().await);
    club.discord.deny(mute, Permissions::SEND_MESSAGES);
    club.discord.deny(blind, Permissions::VIEW_CHANNEL);
    club.play(mute).await;
    club.play(blind).await;
    let notice = club.dm(0, "permission Send Messages").await;
    assert!(!notice.silent && club.dm(1, "permission Send Messages").await.silent);
    club.dm(0, "permission View Channel").await;
    let story = club.undisturbed().await;
    assert!(club.say(2, mute, "hand").await.content.contains("I may not post in"));

    club.bot.restart(&club.discord).await;
    club.discord.allow(mute, Permissions::SEND_MESSAGES);
    club.discord.allow(blind, Permissions::VIEW_CHANNEL);
    club.discord.click(&club.users[0], &notice, &button(&notice, "Try again")).await;
    club.comes_to(mute, &story).await;
    // Nobody asks for this one.
    club.comes_to(blind, &story).await;
    club.bot.delivered().await;
    assert_eq!(club.dms_saying(0, "permission Send Messages"), 1);
    assert!(!club.say(2, mute, "hand").await.content.contains("⚠️"));
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn without_attach_files_the_words_go_through_and_the_channel_is_told_once() {
    let club = Club::open().await;
    let channel = club.discord.channel();
    club.discord.deny(channel, Permissions::ATTACH_FILES);
    club.start_in(channel).await;
    assert!(club.posted(channel, "SHA-256").await.attachments.is_empty());
    club.play(channel).await;
    club.bot.delivered().await;
    assert_eq!(club.story(channel).iter().filter(|it| it.contains("Attach Files")).count(), 1);
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_game_warns_of_just_the_permissions_that_are_missing() {
    let club = Club::open().await;
    let cases = [
        (Permissions::empty(), false, &[][..]),
        (Permissions::SEND_MESSAGES_IN_THREADS, false, &[]),
        (Permissions::SEND_MESSAGES, true, &[]),
        (Permissions::SEND_MESSAGES_IN_THREADS, true, &["Send Messages in Threads"]),
        (
            Permissions::SEND_MESSAGES | Permissions::ATTACH_FILES,
            false,
            &["Send Messages", "Attach Files"],
        ),
        (Permissions::ATTACH_FILES, false, &["Attach Files"]),
        (Permissions::VIEW_CHANNEL, false, &["View Channel"]),
    ];
    for (denied, in_thread, named) in cases {
        let parent = club.discord.channel();
        club.discord.deny(parent, denied);
        let channel = if in_thread { club.discord.thread(parent) } else { parent };
        let reply = club.new_game(0, channel).await.content;
        let is_named = |name: &&str| reply.contains(&format!("**{name}**"));
        let all = ["View Channel", "Send Messages", "Send Messages in Threads", "Attach Files"];
        let found: Vec<&str> = all.into_iter().chain(["Pin Messages"]).filter(is_named).collect();
        assert_eq!(found, named, "{reply}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_archived_thread_is_opened_and_a_locked_one_is_reported() {
    let club = Club::open().await;
    let thread = club.start_in(club.discord.thread(club.discord.channel())).await;
    let lobby = club.discord.thread(club.discord.channel());
    let guest = club.discord.user("Di");
    club.discord.command(&guest, lobby, "game new", &[("game", "rex")]).await;
    club.bot.delivered().await;
    // Leaving only edits the lobby's message, which doesn't open a thread as a post does.
    club.discord.archive(lobby);
    club.discord.command(&guest, club.discord.dm_channel(&guest), "game leave", &[]).await;
    club.posted(lobby, "closed").await;

    club.discord.archive(thread);
    club.pick(None, RACES[0]).await;
    club.status_says(thread, "Hacan").await;
    club.discord.lock(thread);
    club.pick(None, RACES[1]).await;
    club.dm(0, "the thread is locked").await;
    club.discord.unlock(thread);
    club.pick(None, RACES[2]).await;
    let story = club.undisturbed().await;
    club.comes_to(thread, &story).await;
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_whose_channel_is_deleted_goes_on_elsewhere_with_all_that_it_had_to_say() {
    let club = Club::open().await;
    let old = club.start().await;
    club.discord.delete_channel(old);
    for race in RACES {
        club.pick(None, race).await;
    }
    club.dm(0, "channel was deleted").await;
    let new = club.discord.channel();
    assert!(club.fetch(&club.discord.user("Stranger"), new).await.content.contains("no game"));
    assert!(club.fetch(&club.users[2], new).await.content.contains("The game is now in"));
    let arrival = club.posted(new, "goes on here").await;
    assert!(arrival.pinged.len() == 3 && arrival.attachments.len() == 1, "{arrival}");
    club.status_says(new, "Letnev").await;
    let story = club.undisturbed().await;
    assert_eq!(club.story(new), [&story[1..], std::slice::from_ref(&arrival.content)].concat());
    let prompt = club.discord.click(&club.users[2], &arrival, &button(&arrival, "My turn")).await;
    assert!(prompt.content.contains("traitor") && !prompt.content.contains("⚠️"), "{prompt}");
    assert_eq!(club.refusals(old), 1, "nothing more is sent to a channel that is gone");
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bot_that_is_removed_says_so_and_catches_up_when_it_is_invited_again() {
    let club = Club::open().await;
    let (server, story) = (club.discord.server(), club.undisturbed().await);
    for user in 0..club.users.len() {
        club.say(user, club.discord.channel(), "help").await;
    }
    let channel = club.start_in(club.discord.channel_in(server)).await;
    let first = club.bot.games().await[0]["channel"].as_str().unwrap().parse().unwrap();
    let question = club.say(0, first, "game abandon").await;
    club.discord
        .click(&club.users[0], &question, question.buttons[0].custom_id.as_ref().unwrap())
        .await;
    club.discord.remove_bot(server);
    for race in RACES {
        club.pick(None, race).await;
    }
    club.dm(0, "invite me again").await;
    assert!(club.bot.log().contains("no-access"));
    club.discord.invite_bot(server);
    club.say(1, channel, "game status").await;
    club.comes_to(channel, &story).await;
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn only_the_host_or_a_manager_moves_a_healthy_game_and_only_to_a_free_channel() {
    let club = Club::open().await;
    let (old, taken, new) = (club.start().await, club.discord.channel(), club.discord.channel());
    let stranger = club.discord.user("Stranger");
    club.discord.command(&stranger, taken, "game new", &[("game", "rex")]).await;
    let send = async |user: &User, to: ChannelId| {
        club.discord.command(user, old, "game move", &[("to", &to.to_string())]).await.content
    };
    assert!(send(&club.users[1], new).await.contains("Only the game's host"));
    assert!(club.fetch(&club.users[1], new).await.content.contains("no game"));
    assert!(send(&club.users[0], taken).await.contains("already has a game"));
    assert!(club.say(0, old, "game move").await.content.contains("This channel has a game"));
    let manager = User { manage_server: true, ..stranger };
    let abroad = club.discord.channel_in(club.discord.server());
    let stolen = club.discord.forge_click(&manager, abroad, r#"[1,"move_here"]"#).await;
    assert!(stolen.content.contains("Only the game's host"), "{stolen}");

    let before = club.posted(old, "SHA-256").await;
    assert!(send(&manager, new).await.contains("The game is now in"));
    club.posted(old, &format!("moved this game to <#{new}>")).await;
    let late = club.discord.click(&club.users[1], &before, &button(&before, "My turn")).await;
    assert!(late.content.contains(&format!("is played in <#{new}>")), "{late}");
    club.pick(Some(new), "hacan").await;
    club.status_says(new, "Hacan").await;
    assert!(club.new_game(1, old).await.content.contains(&format!("<#{old}>")));
    let link = format!("{GUILD}/{new}");
    let has_link =
        |dm: &Message| dm.buttons.iter().flat_map(|b| &b.url).any(|u| u.ends_with(&link));
    let dms = || club.users.iter().flat_map(|user| club.discord.dms(user)).find(has_link);
    club.discord.until("a DM that links to the new channel", dms).await;
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn the_letters_of_a_game_that_is_over_are_given_up_after_a_month() {
    const DAY: u64 = 24 * 3600;
    let club = Club::open().await;
    let channel = club.start().await;
    club.discord.delete_channel(channel);
    club.pick(None, "hacan").await;
    club.dm(0, "channel was deleted").await;
    let store = Store::open(&club.bot.database()).await.unwrap();
    let has_letters_after = async |days: u64| {
        store.drop_dead_letters(Time::now().after(days * DAY)).await.unwrap();
        let target = mecatol::store::Target::Channel(mecatol::store::ChannelId(channel.get()));
        store.next_letter(target).await.unwrap().is_some()
    };
    assert!(has_letters_after(400).await, "a live game can still be moved");
    let question = club.say(0, club.discord.dm_channel(&club.users[0]), "game abandon").await;
    club.discord
        .click(&club.users[0], &question, question.buttons[0].custom_id.as_ref().unwrap())
        .await;
    assert!(has_letters_after(29).await && !has_letters_after(31).await);
}

#[tokio::test(flavor = "multi_thread")]
async fn commands_in_a_barred_channel_do_not_each_cost_a_refusal() {
    let club = Club::open().await;
    let channel = club.start().await;
    club.discord.deny(channel, Permissions::SEND_MESSAGES);
    let began = Instant::now();
    club.pick(Some(channel), "hacan").await;
    club.dm(0, "permission Send Messages").await;
    for _ in 0..30 {
        club.say(1, channel, "game status").await;
    }
    assert!(club.refusals(channel) as u64 <= 1 + began.elapsed().as_secs() / 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rate_limit_of_an_hour_counts_as_trouble_and_the_game_can_move_away_from_it() {
    let club = Club::open().await;
    let (story, old, new) = (club.undisturbed().await, club.start().await, club.discord.channel());
    club.bot.delivered().await;
    club.discord.fail_next(1, old, Fault::RateLimit(Duration::from_secs(3600)));
    club.pick(Some(old), RACES[0]).await;
    let store = Store::read_only(&club.bot.database()).await.unwrap();
    let is_noted =
        async || store.trouble(mecatol::store::ChannelId(old.get())).await.unwrap().is_some();
    crate::bot::eventually("the outage to be noted", is_noted).await;
    club.discord.command(&club.users[0], old, "game move", &[("to", &new.to_string())]).await;
    club.posted(new, &story[1]).await;
    assert_eq!(club.story(old), story[..1]);
}
