//! Lobbies, threads, DMs and the fixed commands.

use serde_json::Value;

use crate::party::{Party, button};

#[tokio::test(flavor = "multi_thread")]
async fn the_lobby_is_one_message_and_closed_dms_are_reported_there() {
    let party = Party::gather(3, "en-US").await;
    party.discord.close_dms(&party.users[2]);
    party.say(0, "game new", &[("game", "rex")]).await;
    assert_eq!(party.bot.games().await[0]["status"], "lobby");
    for user in [1, 2] {
        assert!(party.say(user, "game join", &[]).await.ephemeral);
    }
    let lobby = party.posted("(3 of 6)").await;
    assert_eq!(lobby.id, party.discord.messages(party.channel)[0].id);
    assert!(party.posted("can't send").await.content.contains("Cy"));
    party.say(1, "game leave", &[]).await;
    party.posted("(2 of 6)").await;
    assert!(party.discord.all_messages().iter().all(|message| message.pinged.is_empty()));
    party.assert_nothing_went_wrong();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_opens_in_a_thread_of_its_own_in_the_language_asked_for() {
    let party = Party::gather(3, "en-US").await;
    let reply =
        party.say(0, "game new", &[("game", "rex"), ("thread", "true"), ("language", "de")]).await;
    let thread = party.discord.threads().remove(0);
    assert!(reply.content.contains(&format!("Your lobby is open in <#{}>", thread.id)));
    assert_eq!(thread.members, [party.users[0].id]);
    let lobby = party.discord.until("the lobby", || party.discord.last_message(thread.id)).await;
    assert!(lobby.content.contains("Am Tisch"));
    assert!(party.say(1, "game join", &[]).await.content.contains("no game in this channel"));
    party.assert_nothing_went_wrong();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_turn_can_be_taken_from_the_dm_and_the_hand_is_private() {
    let mut party = Party::gather(3, "en-US").await;
    party.start(1, &[]).await;
    let first = party.posted("SHA-256").await;
    let user =
        party.users.iter().find(|user| first.content.contains(&format!("<@{}>", user.id))).unwrap();
    let dm = party.discord.dm_channel(user);
    let offered = party.discord.autocomplete(user, dm, "rex race", &[], ("race", "ha")).await;
    assert_eq!(offered[0].value, "hacan");
    party.discord.command(user, dm, "rex race", &[("race", "Hacan")]).await;
    party.posted("Hacan").await;
    let sheet =
        || party.discord.dms(user).into_iter().find(|dm| dm.content.contains("You are the"));
    let sheet = party.discord.until("the race sheet", sheet).await;
    assert!(
        sheet
            .buttons
            .iter()
            .flat_map(|b| &b.url)
            .any(|url| url.ends_with(&party.channel.to_string()))
    );
    assert!(party.discord.click(user, &first, &button(&first, "My hand")).await.ephemeral);
    assert_eq!(party.bot.games().await[0]["actions"], 1);
    party.assert_nothing_went_wrong();
}

#[tokio::test(flavor = "multi_thread")]
async fn help_rules_and_the_board_work_for_anyone() {
    let mut party = Party::gather(3, "en-US").await;
    assert!(party.say(0, "help", &[]).await.content.contains("`/game new`"));
    let rex = ("game", "rex");
    let primer = party.title.primer(mecatol::text::Lang::En);
    assert!(party.say(0, "help", &[rex]).await.content.contains(primer.lines().next().unwrap()));
    let offered = party
        .discord
        .autocomplete(&party.users[0], party.channel, "rules", &[rex], ("about", "gravit"))
        .await;
    let article = party.say(0, "rules", &[("about", &offered[0].value), rex]).await;
    assert!(article.content.starts_with("**Graviton Negator"), "{article}");
    party.start(1, &[]).await;
    let close_up = party.say(0, "board", &[("system", "palace")]).await;
    assert!(close_up.ephemeral && close_up.content.contains("no close-ups"), "{close_up}");
    let stranger = party.discord.user("Zed");
    let board = party.discord.command(&stranger, party.channel, "board", &[("round", "0")]).await;
    assert!(!board.ephemeral && board.attachments.len() == 1);
    let refusal = party.discord.command(&stranger, party.channel, "board", &[("round", "5")]).await;
    assert!(refusal.ephemeral && refusal.attachments.is_empty());
    let question = party.say(0, "game abandon", &[]).await;
    party.discord.click(&party.users[0], &question, &button(&question, "Abandon the game")).await;
    assert_eq!(party.bot.games().await[0]["status"], "abandoned");
    party.assert_nothing_went_wrong();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_delayed_decline_comes_by_itself_after_a_restart() {
    let mut party = Party::gather(3, "en-US").await;
    party.start(1, &[]).await;
    let delayer = party.users[1].clone();
    let orders = party.say(1, "orders", &[]).await;
    let menu = &orders.menus[0];
    let delay =
        menu.options.iter().find(|o| o.value.contains("phase-cards") && o.value.contains("delay"));
    party.discord.select(&delayer, &orders, &menu.custom_id, &delay.unwrap().value).await;
    let is_reaction = |message: &crate::stand_in::Message| {
        message.buttons.iter().any(|b| b.label == "Play nothing")
    };
    let waiting = loop {
        let (user, message) = party.next().await.unwrap();
        if is_reaction(&message) {
            break message;
        }
        party.tap_through(&user, &message).await;
    };
    assert_eq!(waiting.pinged, [delayer.id]);
    party.bot.restart(&party.discord).await;
    let later =
        || party.discord.last_message(party.channel).filter(|message| !is_reaction(message));
    party.discord.until("the game to go on", later).await;
    assert_eq!(party.bot.games().await[0]["actions"], party.actions);
}

#[tokio::test(flavor = "multi_thread")]
async fn every_command_and_option_is_localised() {
    /// The hex games' texts are English only.
    fn is_english(name: &Value) -> bool {
        ["ti4", "ti2", "timega"].into_iter().any(|id| {
            let title = mecatol::games::title(id).unwrap();
            let mut names = title.options().iter().chain(title.text_options()).copied().chain([id]);
            names.any(|it| name == it)
        })
    }
    fn check(item: &Value) -> usize {
        if is_english(&item["name"]) {
            assert!(item["description_localizations"]["de"].is_null(), "{item}");
            return 0;
        }
        for key in ["name_localizations", "description_localizations"] {
            assert!(item[key]["de"].is_string(), "{item}");
        }
        assert_ne!(item["description"], item["description_localizations"]["de"]);
        1 + item["options"].as_array().into_iter().flatten().map(check).sum::<usize>()
    }
    let party = Party::gather(0, "de").await;
    assert!(party.discord.commands().iter().map(check).sum::<usize>() > 100);
    party.assert_nothing_went_wrong();
}

#[tokio::test(flavor = "multi_thread")]
async fn the_status_is_pinned_and_follows_a_pause_and_a_change_of_player() {
    let mut party = Party::gather(3, "en-US").await;
    party.start(1, &[("pace", "daily")]).await;
    let status = |phrase: &'static str| {
        let first = || party.discord.messages(party.channel).into_iter().next();
        party.discord.until(phrase, move || {
            first().filter(|status| status.pinned && status.content.contains(phrase))
        })
    };
    status("Waiting for").await;
    assert!(party.say(0, "game status", &[]).await.content.contains("Deadline <t:"));
    party.say(0, "game pause", &[]).await;
    status("is paused").await;
    party.say(0, "game resume", &[]).await;
    let newcomer = party.discord.user("Zed");
    party.say(1, "game replace", &[("with", "Zed")]).await;
    status("Zed").await;
    party.discord.until("the seat's secrets", || party.discord.dms(&newcomer).pop()).await;
    assert!(party.say(1, "hand", &[]).await.content.contains("don't have a seat"));
    assert!(party.say(1, "games", &[]).await.content.contains("aren't in a game"));
    let zones =
        party.discord.autocomplete(&newcomer, party.channel, "quiet", &[], ("zone", "new y")).await;
    let quiet =
        party.say(0, "quiet", &[("from", "22"), ("until", "8"), ("zone", &zones[0].value)]).await;
    assert!(quiet.content.contains("22:00 to 8:00 (America/New"), "{quiet}");
    assert!(party.say(0, "away", &[("days", "3")]).await.content.contains("<t:"));
    party.assert_nothing_went_wrong();
}
