//! Clicks and commands that come too often, or that no client would send.

use futures::future::join_all;
use serenity::all::ChannelId;

use super::Club;
use crate::party::button;
use crate::stand_in::{Message, User};

impl Club {
    /// Who is to pick a race, and their prompt.
    async fn prompt(&self, channel: ChannelId) -> (&User, Message) {
        for (number, user) in self.users.iter().enumerate() {
            let prompt = self.say(number, channel, "turn").await;
            if prompt.content.contains("Which race") {
                return (user, prompt);
            }
        }
        panic!("nobody is to pick a race");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn fifty_clicks_at_once_make_one_action() {
    let club = Club::with(|bot| bot.set("limits.actions_per_second", 20)).await;
    let channel = club.start().await;
    let (user, prompt) = club.prompt(channel).await;
    let id = prompt.buttons[0].custom_id.clone().unwrap();
    let replies = join_all((0..50).map(|_| club.discord.click(user, &prompt, &id))).await;
    let saying = |phrase| replies.iter().filter(|reply| reply.content.contains(phrase)).count();
    assert_eq!((saying("✓"), saying("out of date")), (1, 49));
    club.bot.delivered().await;
    assert_eq!((club.actions().await, club.story(channel).len()), (vec![1], 2));
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn forged_and_foreign_buttons_change_nothing_and_show_nothing() {
    let club = Club::open().await;
    let (channel, other) = (club.start().await, club.start().await);
    let (user, prompt) = club.prompt(channel).await;
    let pick = prompt.buttons[0].custom_id.clone().unwrap();
    club.bot.delivered().await;
    let (games, story) = (club.bot.games().await, club.story(channel));

    let stranger = club.discord.user("Stranger");
    let made_up = [
        "menu-0",
        "[",
        "[1]",
        r#"[-1,"turn"]"#,
        r#"[999,"turn"]"#,
        r#"[18446744073709551615,"turn"]"#,
        r#"[1,"pause"]"#,
        r#"[1,{"react":["no-such-class","ask"]}]"#,
        r#"[1,{"answer":{"game":"rex","reply":{"verb":"race","entries":[]},"confirmed":true}}]"#,
        r#"[1,{"replace":{"holder":null,"by":{"user":5,"name":"x","lang":"en"}}}]"#,
        &"[".repeat(5000),
    ];
    for id in made_up {
        let replies = [
            club.discord.forge_click(user, channel, id).await,
            club.discord.forge_select(user, channel, "menu-0", &[id]).await,
        ];
        assert!(replies.iter().all(|reply| reply.content.contains("isn't one of mine")), "{id}");
    }
    for id in [r#"[1,{"open":[99,"race"]}]"#, r#"[1,{"confirm":7}]"#] {
        let reply = club.discord.forge_click(user, channel, id).await;
        assert!(reply.content.contains("out of date"), "{id}: {reply}");
    }

    // Somebody else's button, and one that is carried to another game's message.
    let neighbour = club.users.iter().find(|other| other.id != user.id).unwrap();
    assert!(
        club.discord.forge_click(neighbour, channel, &pick).await.content.contains("out of date")
    );
    assert!(
        club.discord.forge_click(&stranger, channel, &pick).await.content.contains("have a seat")
    );
    let elsewhere = club.posted(other, "SHA-256").await;
    assert!(
        club.discord.forge_click(user, &elsewhere, &pick).await.content.contains("is played in")
    );

    // Managing another server gives no say here, not even to a player.
    let abroad = club.discord.channel_in(club.discord.server());
    let manager = User { manage_server: true, ..stranger };
    for id in [r#"[1,{"abandon":{"confirmed":true}}]"#, r#"[1,"look"]"#, r#"[1,"status"]"#] {
        for place in [abroad, club.discord.dm_channel(&manager)] {
            let reply = club.discord.forge_click(&manager, place, id).await;
            assert!(reply.content.contains("isn't one of mine"), "{id}: {reply}");
        }
    }
    let player = User { manage_server: true, ..club.users[1].clone() };
    let asked = r#"[1,{"abandon":{"confirmed":false}}]"#;
    let question = club.discord.forge_click(&player, abroad, asked).await;
    assert!(question.content.contains("2"), "they get a vote like any player: {question}");

    club.bot.delivered().await;
    assert_eq!((club.bot.games().await, club.story(channel)), (games, story));
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn option_values_that_were_never_offered_are_refused() {
    let club = Club::open().await;
    let (channel, empty) = (club.start().await, club.discord.channel());
    let (user, _) = club.prompt(channel).await;
    let games = club.bot.games().await;
    let cases = [
        (empty, "game new", &[("game", "chess")][..], "isn't a choice"),
        (empty, "game new", &[("game", "rex"), ("pace", "@everyone")], "isn't a choice"),
        (empty, "game new", &[("game", "rex"), ("language", "tlh")], "isn't a choice"),
        (empty, "game new", &[], "don't know that command"),
        (channel, "rex race", &[("race", "mentak"), ("confirm", "true")], "isn't a choice"),
        (channel, "rex race", &[("race", "'; DROP TABLE games; --")], "isn't a choice"),
        (channel, "board", &[("round", "-1")], "don't know that command"),
        (channel, "away", &[("days", "100000")], "don't know that command"),
        (channel, "quiet", &[("from", "1"), ("until", "2"), ("zone", "../../x")], "time zone"),
    ];
    for (place, path, options, refusal) in cases {
        let reply = club.discord.forge_command(user, place, path, options).await;
        assert!(reply.ephemeral && reply.content.contains(refusal), "{options:?}: {reply}");
    }
    assert_eq!(club.bot.games().await, games);
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_user_who_floods_is_refused_politely_and_nobody_else_is() {
    let club = Club::with(|bot| bot.set("limits.actions_per_second", 1)).await;
    let channel = club.discord.channel();
    let replies = join_all((0..60).map(|_| club.say(0, channel, "games"))).await;
    let refused = replies.iter().filter(|reply| reply.content.contains("Wait a second")).count();
    assert!((1..=50).contains(&refused), "{refused}");
    assert!(club.say(1, channel, "games").await.content.contains("aren't in a game"));
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_has_only_so_many_games_at_once() {
    let club = Club::with(|bot| bot.set("limits.games_per_server", 2)).await;
    let channels = [(); 6].map(|()| club.discord.channel());
    let replies = join_all(channels.map(|channel| club.new_game(0, channel))).await;
    let is_refused = |reply: &Message| reply.content.contains("limit of games at once (2)");
    assert_eq!(replies.iter().filter(|reply| is_refused(reply)).count(), 4);
    let in_thread = [("game", "rex"), ("thread", "true")];
    assert!(is_refused(
        &club.discord.command(&club.users[0], channels[0], "game new", &in_thread).await
    ));
    assert!(club.discord.threads().is_empty());
    assert!(!is_refused(&club.new_game(0, club.discord.channel_in(club.discord.server())).await));

    let open = replies.iter().position(|reply| !is_refused(reply)).unwrap();
    let lobby = club.posted(channels[open], "Seated").await;
    club.discord.click(&club.users[0], &lobby, &button(&lobby, "Leave")).await;
    assert!(!is_refused(&club.new_game(0, club.discord.channel()).await));
    club.assert_kept_the_rules();
}
