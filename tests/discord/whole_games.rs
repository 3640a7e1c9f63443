//! Whole games. With `TRANSCRIPTS` set to a folder, each is also written there as players saw it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::party::{Party, button};
use crate::stand_in::{Message, TOKEN};
use crate::storage::rounds_and_bytes;

async fn check_the_end(party: &Party, name: &str) {
    let is_animation = |message: &Message| {
        message.attachments.iter().any(|file| file.bytes.starts_with(b"GIF89a"))
    };
    party
        .discord
        .until("the animation", || party.discord.last_message(party.channel).filter(is_animation))
        .await;
    let messages = party.discord.all_messages();
    if let Some(folder) = std::env::var_os("TRANSCRIPTS") {
        let place = |m: &Message| if m.channel == party.channel { "channel" } else { "DM" };
        let lines = messages.iter().map(|message| format!("=== {}\n{message}\n", place(message)));
        fs::write(Path::new(&folder).join(format!("{name}.txt")), lines.collect::<String>())
            .unwrap();
    }
    party.assert_nothing_went_wrong();
    let game = &party.bot.games().await[0];
    assert_eq!(game["status"], "finished");
    assert_eq!(game["channel"], party.channel.to_string());
    assert_eq!(game["actions"], party.actions);

    let public = party.discord.messages(party.channel);
    let boards: Vec<_> = public
        .iter()
        .filter(|m| !is_animation(m))
        .flat_map(|message| &message.attachments)
        .collect();
    assert!(boards.len() >= 4);
    assert!(
        boards.iter().all(|board| board.bytes.starts_with(b"\x89PNG") && board.alt_text.is_some())
    );
    let players: Vec<_> = party.users.iter().map(|user| user.id).collect();
    assert!(messages.iter().flat_map(|message| &message.pinged).all(|id| players.contains(id)));
    for user in &party.users {
        let dms = party.discord.dms(user);
        // A DM notifies only if it asks for something: an invitation or an offer always does, and so
        // may a dropped order or an ally's request.
        for dm in dms {
            let says = |phrases: &[&str]| phrases.iter().any(|words| dm.content.contains(words));
            let invites =
                says(&["You can answer now", "schon jetzt antworten", "You have an offer"]);
            assert!(dm.silent != invites || says(&["ist verfallen", "bitten dich"]), "{dm}");
            assert!(dm.content.contains(&format!("<#{}>", party.channel)));
        }
    }
    // The log has its few fixed lines, and nothing from the game.
    let log = party.bot.log();
    let fixed = ["starting", "connected", "Invite the bot", "https://discord.com/oauth2/authorize"];
    assert!(
        !log.contains(TOKEN) && log.lines().all(|l| fixed.iter().any(|f| l.contains(f))),
        "{log}"
    );
}

async fn play_by_buttons(game: &str, players: usize, options: &[(&str, &str)]) -> Party {
    let mut party = Party::gather_for(game, players, "en-US").await;
    party.discord.close_dms(&party.users[players / 2]);
    party.say(0, "game new", &[&[("game", game)], options].concat()).await;
    let lobby = party.posted("Seated").await;
    for user in &party.users[1..] {
        party.discord.click(user, &lobby, &button(&lobby, "Join")).await;
    }
    let host = party.users[0].clone();
    if party.title.round_cap().is_some() {
        // Random taps would hardly ever end the game. With a bot at the table, prompts offer hints.
        party.discord.click(&host, &lobby, &button(&lobby, "Add a bot")).await;
        party.hints_after = Some(80);
    }
    party.bot.fix_seed(1).await;
    let started = party.discord.click(&host, &lobby, &button(&lobby, "Start")).await;
    party.tap_on(&host, started).await;
    let mut turns = 0;
    while let Some((user, message)) = party.next().await {
        turns += 1;
        assert!(turns < 5000, "the game doesn't end");
        if turns == 60 {
            party.bot.restart(&party.discord).await;
        }
        party.tap_through(&user, &message).await;
    }
    assert!(turns > 100, "the restart was in the middle");
    assert!(party.discord.dms(&party.users[players / 2]).is_empty());
    check_the_end(&party, &format!("{game}-buttons")).await;
    party
}

#[tokio::test(flavor = "multi_thread")]
async fn six_play_a_whole_game_by_buttons_alone_across_a_restart() {
    let party = play_by_buttons("rex", 6, &[("betrayal", "true")]).await;
    let (rounds, bytes) = rounds_and_bytes(&party.bot).await;
    println!("{} answers in {rounds} rounds take {bytes} bytes", party.actions);
    assert_eq!(rounds, 8, "the game is as long as they get");
    assert!(bytes < 1_000_000);
}

#[tokio::test(flavor = "multi_thread")]
async fn three_play_twilight_imperium_4_by_buttons_alone_across_a_restart() {
    let party = play_by_buttons("ti4", 3, &[("few-pictures", "true")]).await;
    let (rounds, bytes) = rounds_and_bytes(&party.bot).await;
    println!("{} answers in {rounds} rounds take {bytes} bytes", party.actions);
    assert!(rounds > 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn three_and_a_bot_play_twilight_imperium_2_by_buttons_alone_across_a_restart() {
    let options = ["distant-suns", "manifest-destiny", "few-pictures"].map(|it| (it, "true"));
    let party = play_by_buttons("ti2", 3, &options).await;
    let (rounds, bytes) = rounds_and_bytes(&party.bot).await;
    println!("{} answers in {rounds} rounds take {bytes} bytes", party.actions);
    assert!(rounds > 3);
}

#[tokio::test(flavor = "multi_thread")]
async fn three_and_a_bot_play_timega_by_buttons_alone_across_a_restart() {
    let party = play_by_buttons("timega", 3, &[("few-pictures", "true")]).await;
    let (rounds, bytes) = rounds_and_bytes(&party.bot).await;
    println!("{} answers in {rounds} rounds take {bytes} bytes", party.actions);
    assert!(rounds > 4);
}

/// Random taps seldom lead to a battle or a vote, but the computer's moves do.
#[tokio::test(flavor = "multi_thread")]
async fn one_plays_twilight_imperium_4_among_five_computers() {
    let mut party = Party::gather_for("ti4", 1, "en-US").await;
    party.say(0, "game new", &[("game", "ti4"), ("preset-map", "true")]).await;
    party.bot.fix_seed(1).await;
    let started = party.say(0, "game start", &[("fill", "quick")]).await;
    party.tap_on(&party.users[0].clone(), started).await;
    while let Some((user, message)) = party.next().await {
        party.tap_through(&user, &message).await;
    }
    check_the_end(&party, "ti4-computers").await;
    party.posted("pace combat").await;
    party.posted("votes").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn six_play_a_whole_game_by_slash_commands_across_a_restart() {
    let mut party = Party::gather(6, "en-GB").await;
    party.start(2, &[]).await;
    let mut turns = 0;
    while let Some((user, _)) = party.next().await {
        turns += 1;
        if turns == 60 {
            party.bot.restart(&party.discord).await;
        }
        party.type_through(&user).await;
    }
    assert!(turns > 100, "the restart was in the middle");
    check_the_end(&party, "commands").await;
}

fn words(text: &str) -> BTreeSet<String> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| word.len() > 2)
        .map(str::to_lowercase)
        .collect()
}

/// Every word that players can be shown in a language: its texts without their keys and
/// placeholders, and its names in the component files.
fn vocabulary(lang: &str) -> BTreeSet<String> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let read = |folder: &Path| -> String {
        let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        files.filter(|path| path.is_file()).map(|path| fs::read_to_string(path).unwrap()).collect()
    };
    let mut shown = String::new();
    for line in
        ["rex", "moderator"].map(|part| read(&assets.join(part).join(lang))).concat().lines()
    {
        let text =
            line.split_once(" =").filter(|_| !line.starts_with(' ')).map_or(line, |(_, text)| text);
        let text = text.split_once(']').map_or(text, |(_, variant)| variant);
        let outside = text.split('{').enumerate().map(|(n, part)| match n {
            0 => part,
            _ => part.split_once('}').map_or("", |(_, after)| after),
        });
        shown.extend(outside.filter(|_| !line.starts_with('#')).flat_map(|part| [part, " "]));
    }
    let components = read(&assets.join("rex"));
    let opener = format!(" {lang} = \"");
    shown.extend(
        components.split(&opener).skip(1).flat_map(|rest| [rest.split('"').next().unwrap(), " "]),
    );
    words(&shown)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_german_game_has_no_english_in_it() {
    let mut party = Party::gather(6, "de").await;
    party.start(3, &[("betrayal", "true")]).await;
    let (mut turns, mut early_answers, mut read) = (0, 0, std::collections::HashSet::new());
    while let Some((user, message)) = party.next().await {
        turns += 1;
        if turns % 40 == 0 {
            for command in [
                "hand",
                "orders",
                "game status",
                "log",
                "help",
                "board",
                "recap",
                "games",
                "stats",
                "quiet",
                "rex losses",
            ] {
                party.discord.command(&user, party.channel, command, &[]).await;
            }
            party.discord.command(&user, party.channel, "rules", &[("about", "Informant")]).await;
        }
        // Invitations stop for those who let them pass, so two players keep taking them up.
        for other in [0, 1].map(|number| party.users[number].clone()) {
            if party.discord.dms(&other).pop().is_some_and(|dm| read.insert(dm.id)) {
                early_answers += u32::from(party.answer_early(&other, &message).await);
            }
        }
        party.tap_through(&user, &message).await;
    }
    assert!(early_answers >= 10, "{early_answers}");
    check_the_end(&party, "german").await;

    let names =
        words(&party.users.iter().map(|user| user.name.as_str()).collect::<Vec<_>>().join(" "));
    let english = &(&vocabulary("en") - &vocabulary("de")) - &names;
    assert!(["the", "units", "waiting", "shield"].iter().all(|word| english.contains(*word)));
    for message in party.discord.all_messages() {
        let mut parts = vec![message.content.clone()];
        parts.extend(message.buttons.iter().map(|button| button.label.clone()));
        parts.extend(message.attachments.iter().flat_map(|picture| picture.alt_text.clone()));
        for menu in &message.menus {
            parts.extend(menu.placeholder.clone());
            parts.extend(
                menu.options
                    .iter()
                    .flat_map(|o| [Some(o.label.clone()), o.description.clone()])
                    .flatten(),
            );
        }
        // Rule ids and hexadecimal numbers are the same in every language.
        let is_word = |word: &&str| !word.contains(|c: char| c.is_ascii_digit());
        let shown = parts.iter().flat_map(|part| part.split_whitespace()).filter(is_word);
        let found = &words(&shown.collect::<Vec<_>>().join(" ")) & &english;
        assert!(found.is_empty(), "{found:?} in {message}");
    }
}
