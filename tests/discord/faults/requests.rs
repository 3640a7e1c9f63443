//! Requests that fail for a while.

use std::time::Duration;

use super::{Club, RACES};
use crate::stand_in::{Fault, Scope};

const A_MOMENT: Duration = Duration::from_millis(400);

#[tokio::test(flavor = "multi_thread")]
async fn whatever_a_request_is_answered_with_every_message_arrives_once_and_in_order() {
    let club = Club::open().await;
    let story = club.undisturbed().await;
    let faults = [
        Fault::RateLimit(A_MOMENT),
        Fault::RateLimitInBody(A_MOMENT),
        Fault::GlobalRateLimit(A_MOMENT),
        Fault::ServerError,
        Fault::BadGateway,
        Fault::HtmlOk,
        Fault::HtmlForbidden,
        Fault::DoneButServerError,
        Fault::DoneButDropped,
        Fault::Error(400, 20028),
    ];
    let mut channels = Vec::new();
    for fault in faults {
        let channel = club.start().await;
        let before = club.discord.requests(channel).len();
        club.discord.fail_next(2, channel, fault);
        club.play(channel).await;
        channels.push((channel, before));
    }
    for (channel, before) in channels {
        club.comes_to(channel, &story).await;
        club.status_says(channel, "Letnev").await;
        assert!(club.discord.requests(channel).len() >= before + RACES.len() + 2);
    }
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_channel_and_a_dm_that_never_answer_hold_up_no_other_and_catch_up() {
    let club = Club::open().await;
    let (silent, deaf) = (club.start().await, club.discord.dm_channel(&club.users[0]));
    club.dm(0, "Rex 1").await;
    club.discord.fail(silent, Fault::Silence);
    club.discord.fail(deaf, Fault::Silence);
    club.play(silent).await;
    let story = club.undisturbed().await;
    club.dm(1, "You are the").await;
    assert_eq!((club.story(silent).len(), club.discord.dms(&club.users[0]).len()), (1, 1));

    club.discord.heal();
    club.comes_to(silent, &story).await;
    club.bot.delivered().await;
    let secrets = club.discord.dms(&club.users[0]);
    let of_game = |heading: &str| -> Vec<&str> {
        let theirs = secrets.iter().filter(|dm| dm.content.contains(heading));
        theirs.map(|dm| dm.content.split_once('\n').unwrap().1).collect()
    };
    assert!(of_game("Rex 1").len() > 1);
    assert_eq!(of_game("Rex 1"), of_game("Rex 2"));
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reply_that_fails_is_sent_again_and_its_move_is_played_once() {
    let club = Club::open().await;
    let channel = club.start().await;
    for fault in [Fault::ServerError, Fault::BadGateway, Fault::RateLimitInBody(A_MOMENT)] {
        club.discord.fail_next(1, Scope::Callbacks, fault);
        club.discord.fail_next(1, Scope::Webhooks, fault);
        assert_eq!(club.say(0, channel, "board").await.attachments.len(), 1, "{fault:?}");
    }
    for (race, fault) in RACES.into_iter().zip([Fault::HtmlOk, Fault::ServerError]) {
        for user in 0..club.users.len() {
            club.discord.fail_next(1, Scope::Callbacks, fault);
            let options = [("race", race)];
            club.discord.command(&club.users[user], channel, "rex race", &options).await;
        }
    }
    assert_eq!(club.actions().await, [2]);
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn words_that_automod_blocks_give_way_to_a_notice_that_still_calls_the_player() {
    let club = Club::open().await;
    let channel = club.start().await;
    club.discord.fail_next(1, channel, Fault::Error(400, 200_000));
    club.pick(Some(channel), "hacan").await;
    let notice = club.posted(channel, "AutoMod").await;
    assert!(notice.pinged.len() == 1 && !notice.buttons.is_empty(), "{notice}");
    club.pick(Some(channel), "sol").await;
    club.posted(channel, "Sol").await;
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_status_that_is_deleted_too_old_or_another_bots_is_posted_and_pinned_anew() {
    let club = Club::open().await;
    let channel = club.start().await;
    let first = club.status_says(channel, "Setup").await;
    club.discord.delete_message(first.id);
    club.pick(Some(channel), "hacan").await;
    let second = club.status_says(channel, "Hacan").await;
    // The announcement goes through, and the edit after it doesn't.
    let mut ids = vec![first.id, second.id];
    for (fault, race) in [(Fault::Error(400, 30046), "Sol"), (Fault::Error(403, 50005), "Letnev")] {
        club.bot.delivered().await;
        club.discord.fail_next(1, channel, Fault::Delay(Duration::ZERO));
        club.discord.fail_next(1, channel, fault);
        club.pick(Some(channel), race).await;
        ids.push(club.status_says(channel, race).await.id);
    }
    assert!(ids.is_sorted_by(|earlier, later| earlier < later));
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn closed_dms_are_not_tried_again_and_work_once_they_are_open() {
    let club = Club::open().await;
    let channel = club.start().await;
    club.bot.delivered().await;
    club.users.iter().for_each(|user| club.discord.close_dms(user));
    let before = club.discord.rest_requests();
    club.pick(Some(channel), "hacan").await;
    club.posted(channel, "I can't send").await;
    club.bot.delivered().await;
    let requests = club.discord.requests(Scope::Everything).split_off(before);
    assert_eq!(requests.iter().filter(|request| request.status == Some(403)).count(), 1);

    club.users.iter().for_each(|user| club.discord.open_dms(user));
    club.pick(Some(channel), "sol").await;
    let is_told = |user| club.discord.dms(user).iter().any(|dm| dm.content.contains("You are the"));
    club.discord.until("a secret", || club.users.iter().find(|user| is_told(user))).await;

    club.users.iter().for_each(|user| club.discord.close_dms(user));
    club.pick(Some(channel), "letnev").await;
    let hands = futures::future::join_all((0..3).map(|user| club.say(user, channel, "hand"))).await;
    assert!(hands.iter().all(|hand| hand.ephemeral && hand.content.contains("raitor")));
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rush_stays_within_discords_rate_limits() {
    let club = Club::open().await;
    club.discord.enforce_rate_limits();
    let hosts: Vec<_> =
        (0..40).map(|number| club.discord.user(&format!("Host {number}"))).collect();
    let open =
        |host| club.discord.command(host, club.discord.channel(), "game new", &[("game", "rex")]);
    futures::future::join_all(hosts.iter().map(open)).await;
    club.bot.delivered().await;
    let counted = club.discord.requests(Scope::Everything);
    assert!(counted.iter().filter(|request| request.counts_globally()).count() >= 120);
    assert!(hosts.iter().all(|host| club.discord.dms(host).len() == 1));
    club.assert_kept_the_rules();
}
