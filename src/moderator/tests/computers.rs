//! The computer's seats and hints, as people meet them.

use super::room::{Room, STRANGER, answer, control, controls, person};
use crate::engine::{Seat, Skill};
use crate::moderator::clock::MINUTE;
use crate::moderator::{Command, Successor};
use crate::store::{Status, Target};

const ME: Seat = Seat(0);

fn computers(room: &Room) -> Vec<Skill> {
    let players = room.sitting().desk.players.iter();
    players.filter(|it| it.is_computer()).map(|it| it.skill).collect()
}

fn against(skill: Skill) -> Room {
    let mut room = Room::lobby(1, 1);
    room.send(ME, Command::Fill(skill));
    room
}

fn to_computer() -> Command {
    Command::Replace { holder: None, by: Successor::Computer(Skill::Quick) }
}

#[test]
fn the_host_adds_and_removes_bots_and_people_go_before_them() {
    let mut room = Room::lobby(2, 1);
    assert!(room.send(Seat(1), Command::AddBot(Skill::Quick)).text.contains("Only"));
    for skill in [Skill::Strong, Skill::Random, Skill::Quick, Skill::Quick] {
        room.send(ME, Command::AddBot(skill));
    }
    assert!(room.said("Strong bot 1, Random bot 2"));
    assert!(room.send(ME, Command::AddBot(Skill::Quick)).text.contains("All 6 seats"));
    room.send(Seat(2), Command::Join);
    room.send(ME, Command::RemoveBot);
    room.send(ME, Command::Start);
    assert_eq!(computers(&room), [Skill::Strong, Skill::Random]);
    assert_eq!(room.sitting().desk.players.len(), 5);
}

#[test]
fn a_lone_newcomer_is_offered_bots_and_plays_a_whole_game_by_hints() {
    let mut room = Room::lobby(1, 1);
    let offer = room.send(ME, Command::Start);
    room.send(ME, control(&offer, "Start with bots: quick"));
    assert_eq!(computers(&room), [Skill::Quick; 5]);
    while room.sitting().summary.status == Status::Running {
        let prompt = room.send(ME, Command::Turn);
        let (before, hint) = (room.snapshot(), room.send(ME, control(&prompt, "Hint")));
        assert!(hint.text.contains('💡'), "{}", hint.text);
        assert!(
            room.snapshot() == before && room.letters.is_empty(),
            "a hint is private, and no move"
        );
        let confirm =
            controls(&hint).into_iter().find(|(_, it)| matches!(it, Command::Confirm(..)));
        room.send(ME, confirm.unwrap_or_else(|| panic!("{:?}", controls(&hint))).1);
        assert_ne!(room.snapshot(), before);
    }
}

#[test]
fn a_game_without_hints_gives_none() {
    let mut room = against(Skill::Quick);
    room.loaded.sitting.desk.bars_hints = true;
    assert!(controls(&room.send(ME, Command::Turn)).iter().all(|(_, it)| *it != Command::Hint));
    assert!(room.send(ME, Command::Hint).text.contains("without hints"));
}

#[test]
fn a_seat_goes_to_the_computer_and_back() {
    let mut room = Room::started(3, 1);
    let seat = room.until_open("move");
    room.send(seat, to_computer());
    assert!(room.said("Quick bot 1") && !room.awaited().contains(&seat));
    assert!(room.send(seat, Command::Hand).text.contains("don't have a seat"));
    room.send(seat, Command::Join);
    assert!(computers(&room).is_empty() && room.sitting().seat_of(person(seat).user) == Some(seat));
}

#[test]
fn nobody_hands_the_seat_of_someone_who_is_there_to_the_computer() {
    let mut room = Room::started(3, 1);
    let (holder, by) = (Some(person(Seat(1)).user), Successor::Computer(Skill::Quick));
    room.send(STRANGER, Command::Replace { holder, by });
    assert!(room.send(ME, Command::AddBot(Skill::Quick)).text.contains("No seat is open"));
    assert!(computers(&room).is_empty());
    room.send(Seat(1), Command::Resign { confirmed: true });
    room.send(ME, Command::AddBot(Skill::Strong));
    assert_eq!(computers(&room), [Skill::Strong]);
}

#[test]
fn a_latecomer_takes_a_bots_seat_if_the_table_agrees() {
    let (mut room, latecomer) = (against(Skill::Quick), Seat(7));
    let seats = room.send(latecomer, Command::Join);
    room.send(latecomer, controls(&seats).remove(0).1);
    assert_eq!(computers(&room).len(), 5);
    let vote = controls(room.posted()[0]).remove(0).1;
    room.send(ME, vote);
    assert!(
        computers(&room).len() == 4 && room.sitting().seat_of(person(latecomer).user).is_some()
    );
}

#[test]
fn a_table_of_computers_alone_posts_once_a_round_and_takes_its_time() {
    let mut room = against(Skill::Quick);
    room.send(ME, to_computer());
    let (began, mut posts) = (room.sitting().now, room.posted().len());
    while room.sitting().summary.status == Status::Running {
        room.think();
        assert!(room.letters.iter().all(|(to, _)| matches!(to, Target::Channel(_))));
        posts += room.posted().len();
    }
    let rounds = u64::from(room.game().moment().round);
    assert!(posts as u64 <= rounds + 6, "{posts} posts in {rounds} rounds");
    assert!(room.sitting().now.0 - began.0 >= rounds * 10 * MINUTE);
}

#[test]
fn a_search_is_never_made_while_someone_waits_for_a_reply() {
    let mut room = against(Skill::Strong);
    room.until(|room| room.sitting().desk.think_at);
    let (before, rng) = (room.snapshot(), &mut room.game().seed().side_stream(7));
    for command in [Command::Turn, Command::Status, Command::Pause, Command::Resume] {
        room.send(ME, command);
    }
    assert_eq!(room.snapshot(), before);
    room.think();
    assert_ne!(room.snapshot(), before);
    while room.sitting().summary.status == Status::Running && room.game().moment().round < 2 {
        if room.sitting().desk.think_at.is_some() {
            room.think();
        } else {
            let (seat, reply) = room.random_move(rng);
            room.send(seat, answer(reply));
        }
    }
}

#[test]
fn thoughts_about_a_position_that_has_changed_are_not_played() {
    let mut room = against(Skill::Strong);
    room.until(|room| room.sitting().desk.think_at);
    let stale = room.copy().loaded.rehearse().unwrap();
    room.loaded.game.as_mut().unwrap().redeal(99);
    let before = room.snapshot();
    room.loaded.think(stale).unwrap();
    assert!(room.snapshot() == before && room.sitting().desk.think_at.is_some());
}

#[test]
fn a_lent_seat_is_taken_only_by_a_vote() {
    let (mut room, lender, friend) = (Room::started(4, 1), Seat(1), Seat(7));
    room.send(lender, to_computer());
    let holder = Some(person(lender).user);
    for by in [Successor::Computer(Skill::Random), (&person(friend)).into()] {
        room.send(Seat(2), Command::Replace { holder, by });
        assert_eq!(computers(&room), [Skill::Quick]);
    }
    let mut room = against(Skill::Quick);
    room.send(ME, to_computer());
    assert_eq!(controls(&room.send(friend, Command::Join)).len(), 5);
    room.send(friend, Command::Relieve(ME));
    room.send(
        friend,
        Command::Replace { holder: Some(person(ME).user), by: (&person(friend)).into() },
    );
    assert_eq!(computers(&room).len(), 6);
}

#[test]
fn a_paused_table_of_computers_says_that_it_is_paused() {
    let mut room = against(Skill::Quick);
    room.send(ME, Command::Pause);
    room.send(ME, to_computer());
    assert!(room.said("is paused") && !room.said("Only bots"));
}
