//! Taking a game from one host to another.

use mecatol::moderator::{Click, Command, STATUS_PANEL};
use mecatol::store::{ChannelId, GameId, Target, Time};
use serde_json::Value;

use crate::club::{CHANNEL, Club, EXPORTS, SERVER, clicks, friend, sealed};

fn time_left(export: &Value) -> Vec<i64> {
    let players = export["desk"]["players"].as_array().unwrap().iter();
    let deadlines = players.filter_map(|player| player["wait"]["deadline"].as_i64());
    deadlines.map(|deadline| deadline - export["clock"].as_i64().unwrap()).collect()
}

#[tokio::test]
async fn a_running_game_arrives_whole_on_the_new_hosts_clock_and_is_played_on() {
    const MONTH: u64 = 30 * 86_400;
    let (mut club, before) = (Club::new().await, &EXPORTS.running);
    // This bot has had a month of downtime, and has been down for another month since.
    club.store().set_clock(Time(Time::now().0 - MONTH), MONTH).await.unwrap();
    club.put("game.json", serde_json::to_string_pretty(before).unwrap());
    let run = club.run("import game.json");
    assert!(run.code == 0 && run.out.contains("Imported game 1 "), "{run:?}");

    let run = club.run("export 1");
    assert!(run.err.contains("every secret") && !run.err.contains("refuse"), "{}", run.err);
    let after: Value = serde_json::from_str(&run.out).unwrap();
    for key in ["id", "status", "actions", "chance", "snapshot", "journal", "checkpoints", "points"]
    {
        assert!(after[key] == before[key], "{key}");
    }
    for key in ["orders", "open", "draft", "modes"] {
        let of =
            |export: &Value| [0, 1, 2].map(|seat| export["desk"]["players"][seat][key].clone());
        assert_eq!(of(&after), of(before));
    }
    assert!(before["clock"].as_u64().unwrap() - after["clock"].as_u64().unwrap() > MONTH);
    assert!(!time_left(before).is_empty());
    assert_eq!(time_left(&after), time_left(before));
    assert_eq!(club.store().games_of(friend(2).user).await.unwrap(), [GameId(1)]);

    let unsent = |export: &Value| -> Vec<Value> {
        let letters = export["letters"].as_array().unwrap().iter();
        letters.filter(|unsent| !unsent["to"].is_null()).cloned().collect()
    };
    assert!(!unsent(before).is_empty() && unsent(&after) == unsent(before));
    let letters = club.deliver(Target::Channel(CHANNEL)).await;
    assert!(letters.iter().any(|letter| letter.panel == Some(STATUS_PANEL) && letter.pins));
    let greeting = letters.iter().find(|it| it.message.text.contains("imported")).unwrap();
    assert!(greeting.message.board.is_some() && clicks(&greeting.message)[0].1 == Command::Turn);

    club.rewind(3).await;
    club.play(3).await;
    assert!(club.export().await["journal"].to_string().matches("redealt").count() > 2);
}

#[tokio::test]
async fn a_taken_id_and_another_channel_reach_into_the_unsent_letters() {
    let mut club = Club::new().await;
    club.lobby(1).await;
    club.put("game.json", EXPORTS.running.to_string());
    let run = club.run("import game.json");
    assert!(
        run.code == 1 && run.err.contains("already has game 1") && run.err.contains("--channel")
    );
    let run = club.run("import game.json --channel 88");
    assert!(run.out.contains("Imported game 2 ") && run.out.contains("It was game 1"), "{run:?}");
    let run = club.run("import game.json --channel 89");
    assert!(run.code == 1 && run.err.contains("already here, as game 2"), "{run:?}");

    club.channel = ChannelId(88);
    let mut letters = club.deliver(Target::User(friend(1).user)).await;
    let dms = serde_json::to_string(&letters).unwrap();
    assert!(dms.contains(" 2 · <#88>") && dms.contains(&format!("channels/{SERVER}/88")));
    letters.extend(club.deliver(Target::Channel(club.channel)).await);
    assert!(!serde_json::to_string(&letters).unwrap().contains(&CHANNEL.to_string()));
    let games: Vec<_> = letters.iter().flat_map(|it| clicks(&it.message)).map(|it| it.0).collect();
    assert!(games.len() > 10 && games.iter().all(|&game| game == GameId(2)));

    // A game can come back to a host whose own copy was abandoned.
    club.send(0, Command::Abandon { confirmed: true }).await;
    assert!(club.run("import game.json --channel 88").out.contains("Imported game 3 "));
    assert!(club.run("import game.json --channel 88 --replace").out.contains("Imported game 4 "));
    // The old copies have the running one's seed.
    for old in [2, 3] {
        let response = club.click(&friend(0), Click(GameId(old), Command::Export)).await;
        assert!(response.file.is_none() && response.message.text.contains("restored copy"));
        assert_eq!(club.run(&format!("export {old}")).err, "", "it is kept whole");
    }
    club.play(2).await;
}

#[tokio::test]
async fn lobbies_and_ended_games_move_too_and_an_absurd_id_is_not_kept() {
    let mut club = Club::new().await;
    let mut abandoned = EXPORTS.abandoned.clone();
    abandoned["id"] = i64::MAX.into();
    club.put("lobby.json", EXPORTS.lobby.to_string());
    club.put("abandoned.json", sealed(abandoned));
    assert!(club.run("import lobby.json").out.contains("Imported game 2 (rex, lobby)"));
    assert!(club.run("import lobby.json").err.contains("already here"));
    assert!(club.run("import abandoned.json").out.contains("Imported game 3 (rex, abandoned)"));
    assert!(club.send(0, Command::Log(None)).await.text.contains("abandoned"));
    club.channel.0 += 1;
    club.send(2, Command::Join).await;
    club.send(0, Command::Start).await;
    club.play(1).await;
}

#[tokio::test]
async fn an_export_to_a_file_is_private_and_overwrites_nothing() {
    let club = Club::holding(&EXPORTS.lobby).await;
    assert_eq!(club.run("export 2 --output game.json").code, 0);
    let file = club.folder.path().join("game.json");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o077, 0);
    club.put("game.json", "mine");
    assert!(club.run("export 2 --output game.json").err.contains("exists already"));
    assert_eq!(std::fs::read_to_string(file).unwrap(), "mine");
    assert!(club.run("export 2 --output no/folder.json").err.contains("can't write"));
    assert!(club.run("export 7").err.contains("there is no game 7"));
}

/// An entry that today's rules would play differently, as after a correction.
#[tokio::test]
async fn a_game_that_no_longer_replays_is_still_imported() {
    let mut export = EXPORTS.running.clone();
    let last = export["journal"].as_array_mut().unwrap().last_mut().unwrap();
    last["entry"]["answers"][0][2]["verb"] = "renamed".into();
    Club::holding(&export).await.play(2).await;
}

#[tokio::test]
async fn a_game_of_any_title_moves_in_the_middle_and_is_verified_at_its_end() {
    for &title in mecatol::games::TITLES {
        let mut club = Club::new().await;
        club.title = title;
        club.lobby(3.max(*title.players().start()).into()).await;
        club.send(0, Command::Start).await;
        club.play(20).await;
        club.rewind(2).await;
        club.play(20).await;
        let before = club.export().await;
        let mut club = Club::holding(&before).await;
        assert!(club.export().await["snapshot"] == before["snapshot"], "{}", title.id());
        club.play(20).await;
        club.send(0, Command::Abandon { confirmed: true }).await;
        club.put("game.json", club.export().await.to_string());
        let run = club.run("verify game.json");
        assert_eq!(run.code, 0, "{}: {run:?}", title.id());
    }
}

#[tokio::test]
async fn four_players_move_timega_with_drafts_half_made_and_verify_it() {
    let mut club = Club::new().await;
    (club.title, club.options) = (mecatol::games::title("timega").unwrap(), &["random-galaxy"]);
    club.lobby(4).await;
    club.send(0, Command::Start).await;
    let has_draft = |export: &Value| {
        let hands = export["snapshot"]["hands"].as_array().unwrap();
        hands.iter().filter(|hand| hand["draft"][0].is_object()).count() > 1
    };
    while !has_draft(&club.export().await) {
        club.play(2).await;
    }
    let before = club.export().await;
    let mut club = Club::holding(&before).await;
    assert!(club.export().await["snapshot"] == before["snapshot"]);
    club.play(40).await;
    club.send(0, Command::Abandon { confirmed: true }).await;
    club.put("game.json", club.export().await.to_string());
    let run = club.run("verify game.json --json");
    assert!(run.code == 0 && run.out.replace(' ', "").contains("\"replays\":true"), "{run:?}");
}

#[tokio::test]
async fn two_players_move_twilight_imperium_2_with_its_counters_face_down_and_verify_it() {
    let mut club = Club::new().await;
    club.title = mecatol::games::title("ti2").unwrap();
    club.options = &["bid-races", "distant-suns", "manifest-destiny", "random-galaxy"];
    club.lobby(2).await;
    club.send(0, Command::Start).await;
    // The first move comes between the two sealed bids.
    for answers in [1, 30, 40] {
        club.play(answers).await;
        let before = club.export().await;
        club = Club::holding(&before).await;
        assert!(club.export().await["snapshot"] == before["snapshot"]);
    }
    let position: Value =
        serde_json::from_str(&club.position().await.1.snapshot().unwrap()).unwrap();
    assert!(
        position["table"]["round"].as_u64() > Some(1)
            && position["decks"]["counters"][0].is_array()
    );
    club.rewind(8).await;
    club.play(10).await;
    club.send(0, Command::Abandon { confirmed: true }).await;
    club.put("game.json", club.export().await.to_string());
    let run = club.run("verify game.json");
    assert_eq!(run.code, 0, "{run:?}");
}
