//! The computer's seats, through Discord.

use crate::party::{Party, button};

/// One person in a lobby.
async fn alone(budget: u32) -> Party {
    let mut party = Party::gather(1, "en-US").await;
    party.bot.set("computer.budget", budget);
    party.bot.restart(&party.discord).await;
    party.say(0, "game new", &[("game", "rex")]).await;
    party.bot.fix_seed(1).await;
    party
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lone_player_adds_bots_asks_for_a_hint_and_plays_to_the_end() {
    let mut party = alone(8).await;
    assert!(
        party.say(0, "game addbot", &[("kind", "strong")]).await.content.contains("Strong bot 1")
    );
    let offer = party.say(0, "game start", &[]).await;
    let me = party.users[0].clone();
    party.discord.click(&me, &offer, &button(&offer, "Start with bots: quick")).await;
    let start = party.posted("SHA-256").await;
    assert!(party.say(0, "hint", &[]).await.content.contains('💡'));
    party.tap_through(&me, &start).await;
    while let Some((user, message)) = party.next().await {
        party.tap_through(&user, &message).await;
    }
    party.posted("Strong bot 1").await;
    assert!(party.discord.messages(party.channel).iter().all(|it| !it.content.contains('💡')));
    party.assert_nothing_went_wrong();
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn a_player_is_answered_and_the_bot_stops_while_a_long_search_is_under_way() {
    let mut party = alone(100_000).await;
    party.say(0, "game start", &[("fill", "strong")]).await;
    let (me, start) = (party.users[0].clone(), party.posted("SHA-256").await);
    let threads = format!("/proc/{}/task", party.bot.pid());
    let search = || {
        let names = std::fs::read_dir(&threads).unwrap().flatten().map(|it| it.path().join("comm"));
        names.into_iter().find(|name| std::fs::read(name).is_ok_and(|it| it == b"thinking\n"))
    };
    let playing = async {
        party.tap_through(&me, &start).await;
        while let Some((user, message)) = party.next().await {
            party.tap_through(&user, &message).await;
        }
    };
    let a_long_search = crate::bot::eventually("a search", async || {
        let first = search();
        tokio::time::sleep(std::time::Duration::from_millis(500)).await;
        first.is_some() && first == search()
    });
    tokio::select!(() = playing => panic!("the game is over"), () = a_long_search => {});
    assert!(party.say(0, "game status", &[]).await.content.contains("Strong bot"));
    party.say(0, "game pause", &[]).await;
    party.posted("pause").await;
    assert!(search().is_some());
    party.bot.terminate().await;
    assert_eq!(party.bot.exit_code().await, Some(0));
}
