//! Joining, starting and abandoning.

use super::room::{Room, STRANGER, control, controls, person};
use crate::engine::Seat;
use crate::moderator::{Caller, Command};
use crate::store::{Status, Target};
use crate::text::Lang;

#[test]
fn joining_updates_the_lobby_and_tests_the_dms() {
    let mut room = Room::lobby(1, 1);
    room.letters.clear();
    room.send(Seat(1), Command::Join);
    let (_, lobby) = room.letters.iter().rfind(|(_, letter)| letter.panel.is_some()).unwrap();
    assert!(lobby.message.text.contains("(2 of 6): Player 1, Player 2"), "{}", lobby.message.text);
    let (to, greeting) = room.letters.last().unwrap();
    assert_eq!(
        (*to, greeting.bounce.as_ref().unwrap().always),
        (Target::User(person(Seat(1)).user), true)
    );
}

#[test]
fn a_full_lobby_and_a_second_join_seat_nobody() {
    let mut room = Room::lobby(6, 1);
    assert!(room.send(Seat(6), Command::Join).text.contains("All 6 seats are taken"));
    assert!(room.send(Seat(2), Command::Join).text.contains("already have a seat"));
    assert_eq!(room.sitting().desk.players.len(), 6);
}

#[test]
fn only_the_host_or_a_manager_starts_and_only_with_enough_players() {
    let mut room = Room::lobby(2, 1);
    assert!(room.send(Seat(0), Command::Start).text.contains("needs 3 players and has 2"));
    room.send(Seat(2), Command::Join);
    assert!(room.send(Seat(1), Command::Start).text.contains("Only Player 1"));
    assert_eq!(room.sitting().summary.status, Status::Lobby);
    room.send(STRANGER, Command::Start);
    assert_eq!(room.sitting().summary.status, Status::Running);
}

#[test]
fn a_host_who_leaves_hands_the_lobby_on_and_the_last_to_leave_closes_it() {
    let mut room = Room::lobby(2, 1);
    room.send(Seat(0), Command::Leave);
    assert_eq!(room.sitting().desk.host, person(Seat(1)).user);
    room.send(Seat(1), Command::Leave);
    assert_eq!(room.sitting().summary.status, Status::Abandoned);
    assert!(controls(room.posted()[0]).is_empty());
}

#[test]
fn ranked_races_are_picked_with_no_waiting_and_count_as_no_action() {
    let mut room = Room::lobby(3, 1);
    for seat in Seat::all(3) {
        let mut ranking = room.send(seat, Command::Rank(None));
        for race in ["Hacan", "Letnev", "Sol"] {
            ranking = room.send(seat, control(&ranking, race));
        }
        assert!(ranking.text.contains("1. Hacan · 2. Letnev · 3. Sol"));
    }
    room.send(Seat(0), Command::Start);
    let answers = &room.entry.as_ref().unwrap().answers;
    let picked: Vec<&str> = answers.iter().map(|(.., reply)| &*reply.entries[0].text).collect();
    assert_eq!(picked, ["hacan", "letnev", "sol"]);
    assert_eq!(room.sitting().summary.actions, 0);
}

#[test]
fn no_ranking_is_invited_or_taken_where_roles_are_dealt() {
    let cases: [(&str, &[&str], bool); 8] = [
        ("ti4", &[], true),
        ("ti4", &["deal-factions"], false),
        ("ti4", &["first-game"], false),
        ("ti2", &[], false),
        ("ti2", &["choose-races"], true),
        ("ti2", &["bid-races", "choose-races"], false),
        ("timega", &[], false),
        ("timega", &["choose-races"], true),
    ];
    for (game, options, is_taken) in cases {
        let mut room = Room::lobby_of(game, options, 1, 1);
        let joined = room.send(Seat(1), Command::Join);
        assert!(joined.text.starts_with("You have a seat."));
        for message in [joined, room.send(Seat(1), Command::Status)] {
            let invites = controls(&message).iter().any(|(_, it)| matches!(it, Command::Rank(_)));
            assert_eq!(invites, is_taken, "{game} {options:?}");
        }
        let reply = room.send(Seat(1), Command::Rank(Some("sol".into())));
        assert_eq!(reply.text.contains("no favourites to rank"), !is_taken);
        assert_eq!(room.sitting().player(Seat(1)).ranking.is_empty(), !is_taken);
    }
}

#[test]
fn the_host_abandons_at_once_after_confirming() {
    let mut room = Room::started(4, 1);
    let question = room.send(Seat(0), Command::Abandon { confirmed: false });
    assert_eq!(room.sitting().summary.status, Status::Running);
    room.send(Seat(0), control(&question, "Abandon"));
    assert_eq!(room.sitting().summary.status, Status::Abandoned);
    assert!(room.send(Seat(1), Command::Turn).text.contains("This game is over"));
}

#[test]
fn other_players_need_a_majority_to_abandon_and_vote_once() {
    let mut room = Room::started(4, 1);
    for seat in [7, 1, 1, 2] {
        room.send(Seat(seat), Command::Abandon { confirmed: true });
        assert_eq!(room.sitting().summary.status, Status::Running);
    }
    room.send(Seat(3), Command::Abandon { confirmed: true });
    assert_eq!(room.sitting().summary.status, Status::Abandoned);
}

#[test]
fn a_name_stays_text() {
    let mut room = Room::lobby(2, 1);
    let name = "@everyone **<@1>**\n# big".to_owned();
    room.send_as(&Caller { name, ..person(Seat(2)) }, Command::Join);
    let mut texts: Vec<String> = room.posted().iter().map(|message| message.text.clone()).collect();
    room.send(Seat(0), Command::Start);
    texts.extend(room.posted().iter().map(|message| message.text.clone()));
    texts.push(room.send(Seat(0), Command::Status).text);
    let naming: Vec<&String> = texts.iter().filter(|text| text.contains("everyone \\*")).collect();
    assert!(naming.len() >= 3);
    assert!(texts.iter().all(|text| !text.contains("<@1>") && !text.contains("\n# big")));
}

#[test]
fn private_replies_follow_the_reader_and_the_channel_its_own_language() {
    let mut room = Room::started(3, 1);
    let seat = room.awaited()[0];
    let german = Caller { lang: Lang::De, ..person(seat) };
    let prompt = room.send_as(&german, Command::Turn);
    assert!(prompt.text.contains("Rasse"), "{}", prompt.text);
    room.send_as(&german, control(&prompt, "Sol"));
    assert!(crate::text::markup::plain(&room.posted()[0].text).contains("plays the Sol"));
    assert!(
        room.letters
            .iter()
            .any(|(to, l)| *to == Target::User(german.user) && l.message.text.contains("die Sol"))
    );
}
