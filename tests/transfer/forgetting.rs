//! `mecatol forget`, judged by the bytes that are left on the disk.

use mecatol::moderator::{Caller, Click, Command, Newcomer, Opening, Place, Preference, Successor};
use mecatol::store::{ChannelId, Store, Target};

use crate::club::{CHANNEL, Club, EXPORTS, SERVER, friend, opening};

/// The files of the database that have the person's id, as text or as a number, or their name.
fn traces(club: &Club, Caller { user, name, .. }: &Caller) -> Vec<String> {
    let (text, start) = (user.to_string(), name.split('_').next().unwrap());
    let signs = [text.as_bytes(), &user.0.to_be_bytes(), start.as_bytes()];
    // Only another process may open the files: closing one here would drop SQLite's locks on it.
    let has_trace = |file: &String| {
        let bytes = std::process::Command::new("cat").arg(club.folder.path().join(file)).output();
        let bytes = bytes.unwrap().stdout;
        let starts =
            bytes.iter().enumerate().filter(|(_, byte)| signs.iter().any(|s| s[0] == **byte));
        starts.into_iter().any(|(at, _)| signs.iter().any(|sign| bytes[at..].starts_with(sign)))
    };
    ["mecatol.db", "mecatol.db-wal"].map(String::from).into_iter().filter(has_trace).collect()
}

fn forget(club: &Club, person: &Caller) -> String {
    assert_ne!(traces(club, person), [""; 0]);
    let run = club.run(&format!("forget {}", person.user));
    assert!(run.code == 0 && run.out.contains("can't reach backups"), "{run:?}");
    assert_eq!(traces(club, person), [""; 0]);
    run.out
}

fn replace(holder: usize, by: usize) -> Command {
    let Caller { user, name, lang, .. } = friend(by);
    Command::Replace {
        holder: Some(friend(holder).user),
        by: Successor::Person(Newcomer { user, name, lang }),
    }
}

#[tokio::test]
async fn a_player_leaves_no_trace_and_their_games_go_on() {
    let (mut club, gone) = (Club::holding(&EXPORTS.running).await, friend(1));
    club.send(1, replace(0, 4)).await;
    club.moderator.prefer(&gone, Preference::Away { days: 3 }).await;
    club.store().set_dm_channel(gone.user, ChannelId(5)).await.unwrap();
    club.channel = ChannelId(2);
    club.moderator.open(&gone, opening(club.channel)).await;
    club.send(0, Command::Join).await;
    club.moderator.command(&friend(0), Place::Dm, replace(1, 4)).await;
    club.moderator.open(&gone, opening(ChannelId(3))).await;

    let said = forget(&club, &gone);
    assert!(
        said.contains("/game join in the games numbered: 1\n")
            && said.contains("lobbies numbered: 2, 3\n"),
        "{said}"
    );
    assert!(club.run(&format!("forget {}", gone.user)).out.contains("has nothing about"));
    assert!(club.send(0, Command::Status).await.text.contains("Quillon can start"));
    club.channel = CHANNEL;
    let letters = serde_json::to_string(&club.deliver(Target::Channel(CHANNEL)).await).unwrap();
    assert!(letters.contains("gives up their seat") && letters.contains("Marisol"));
    assert!(!club.run("export 1").err.contains("refuse"));
    club.send(5, Command::Join).await;
    assert_eq!(club.position().await.0["players"][1]["name"], "Ignaz");
    club.play(3).await;
}

#[tokio::test]
async fn those_without_a_seat_are_forgotten_too() {
    let club = Club::new().await;
    club.lobby(4).await;
    club.send(3, Command::Leave).await;
    club.send(0, Command::Start).await;
    club.send(0, replace(0, 4)).await;
    club.send(1, replace(2, 5)).await;
    // One who left the lobby, the former host, and one who was only proposed.
    for number in [3, 0, 5] {
        assert!(
            forget(&club, &friend(number)).contains("no longer named in the games numbered: 1\n")
        );
    }
    let manager = Caller { manages_server: true, ..friend(3) };
    club.click(&manager, Click(club.game().await, Command::Abandon { confirmed: true })).await;
    forget(&club, &manager);
    assert!(club.send(4, Command::Status).await.text.contains("Wendeline"));
}

#[tokio::test]
async fn a_finished_game_still_verifies_and_counts() {
    let (mut club, gone) = (Club::new().await, friend(0));
    club.moderator
        .open(&gone, Opening { computers: vec![Default::default(); 2], ..opening(CHANNEL) })
        .await;
    club.send(0, Command::Start).await;
    while club.act().await.is_some() {}
    let stats = async || club.moderator.stats(&friend(1), Some(SERVER)).await;
    let before = stats().await.message.text;
    forget(&club, &gone);
    let without: Vec<&str> = before.lines().filter(|line| !line.contains(&gone.name)).collect();
    assert_eq!(without.len() + 1, before.lines().count());
    assert_eq!(stats().await.message.text, without.join("\n"));
    assert_eq!(club.run("export 1 --output game.json").err, "");
    let run = club.run("verify game.json");
    assert!(run.code == 0 && run.out.contains("finished") && run.out.contains("game replays"));
}

#[tokio::test]
async fn nothing_is_changed_while_a_bot_runs() {
    let club = Club::holding(&EXPORTS.lobby).await;
    let _bot = Store::open_alone(&club.folder.path().join("mecatol.db")).await.unwrap();
    let run = club.run(&format!("forget {}", friend(0).user));
    assert!(run.code == 1 && run.err.contains("the bot is running"), "{run:?}");
    assert_eq!(club.store().games_of(friend(0).user).await.unwrap().len(), 1);
    assert!(club.run("forget Quillon").err.contains("an id is a number"));
}
