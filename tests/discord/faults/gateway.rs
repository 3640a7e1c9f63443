//! Losing the connection or the token, starting during an outage, and being told to stop.

use std::time::Duration;

use tokio::time::sleep;

use super::{Club, RACES};
use crate::bot::Bot;
use crate::stand_in::{Fault, Scope, StandIn};

#[tokio::test(flavor = "multi_thread")]
async fn a_dropped_gateway_is_resumed_without_an_identify_and_a_repeated_event_is_ignored() {
    let club = Club::open().await;
    let channel = club.start().await;
    let drops: [fn(&StandIn); 3] =
        [StandIn::drop_gateway, StandIn::request_reconnect, |discord| discord.close_gateway(4000)];
    for (race, drop) in RACES.into_iter().zip(drops) {
        drop(&club.discord);
        club.pick(Some(channel), race).await;
    }
    assert_eq!((club.discord.identifies(), club.actions().await), (1, vec![3]));

    club.say(0, channel, "game pause").await;
    let callbacks = club.discord.requests(Scope::Callbacks).len();
    club.discord.repeat_interaction();
    club.say(0, channel, "game resume").await;
    club.bot.delivered().await;
    assert_eq!(club.discord.requests(Scope::Callbacks).len(), callbacks + 1);
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lost_session_is_replaced_and_messages_go_out_meanwhile() {
    let club = Club::open().await;
    let channel = club.start().await;
    club.discord.fail(channel, Fault::BadGateway);
    club.pick(Some(channel), "hacan").await;
    club.discord.invalidate_session();
    club.discord.disconnected().await;
    club.discord.heal();
    club.discord.refuse_connections(Duration::from_secs(3600));
    club.posted(channel, "Hacan").await;
    club.discord
        .until("a refused connection", || (club.discord.connections() > 1).then_some(()))
        .await;
    club.discord.heal();
    club.discord.ready().await;
    club.pick(Some(channel), "sol").await;
    assert_eq!(club.discord.identifies(), 2);
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_crash_loop_and_rejected_identifies_leave_the_last_identifies_alone() {
    let mut club = Club::open().await;
    club.discord.reject_identifies();
    club.discord.set_identify_limit(10, Duration::from_secs(3600));
    club.discord.invalidate_session();
    for waits in 1..=4 {
        let has_waited = async || club.bot.log().matches("connected too often").count() == waits;
        crate::bot::eventually("the bot to hold back", has_waited).await;
        club.bot.kill(&club.discord).await;
        club.bot.spawn();
    }
    assert_eq!(club.discord.identifies(), 1);

    club.bot.kill(&club.discord).await;
    club.discord.heal();
    club.discord.set_identify_limit(0, Duration::from_secs(2));
    club.bot.launch(&club.discord).await;
    club.assert_kept_the_rules();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_that_is_revoked_stops_the_bot_and_loses_nothing() {
    let mut club = Club::open().await;
    let channel = club.start().await;
    club.discord.fail(channel, Fault::ServerError);
    club.pick(Some(channel), "hacan").await;
    club.discord.revoke_token();
    club.discord.heal();
    assert_eq!(club.bot.exit_code().await, Some(1));
    club.logged("rejects the token").await;
    for _ in 0..3 {
        club.bot.spawn();
        assert_eq!(club.bot.exit_code().await, Some(1));
    }
    assert_eq!(club.discord.identifies(), 1);
    club.discord.restore_token();
    club.bot.launch(&club.discord).await;
    club.posted(channel, "Hacan").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bot_that_starts_during_an_outage_waits_for_its_end() {
    let discord = StandIn::start().await;
    for fault in [Fault::BadGateway, Fault::HtmlOk] {
        discord.fail_next(1, Scope::Everything, fault);
    }
    let bot = Bot::start(&discord).await;
    assert_eq!(bot.log().matches("will be tried again").count(), 2);
    assert_eq!(discord.violations(), Vec::<String>::new());
}

#[tokio::test(flavor = "multi_thread")]
async fn sigterm_finishes_the_reply_and_the_messages_in_flight_and_takes_no_new_move() {
    let mut club = Club::open().await;
    let (story, channel) = (club.undisturbed().await, club.start().await);
    club.pick(Some(channel), RACES[0]).await;
    club.pick(Some(channel), RACES[1]).await;
    club.bot.delivered().await;
    club.discord.fail_next(1, channel, Fault::Delay(Duration::from_secs(2)));
    club.pick(Some(channel), RACES[2]).await;
    // The board's reply is written only after this acknowledgement has been answered.
    let callbacks = club.discord.requests(Scope::Callbacks).len();
    club.discord.fail_next(1, Scope::Callbacks, Fault::Delay(Duration::from_secs(1)));
    let stop = async {
        while club.discord.requests(Scope::Callbacks).len() == callbacks {
            sleep(Duration::from_millis(2)).await;
        }
        club.bot.terminate().await;
        club.logged("stopping").await;
        club.say(0, channel, "game pause").await
    };
    let (board, late) = tokio::join!(club.say(1, channel, "board"), stop);
    assert_eq!(board.attachments.len(), 1);
    assert!(late.content.contains("I'm restarting"), "{late}");
    assert_eq!(club.bot.exit_code().await, Some(0));
    assert_eq!(club.story(channel)[..story.len()], story);
    club.bot.delivered().await;
    club.assert_kept_the_rules();
}
