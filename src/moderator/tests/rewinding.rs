//! Undo, and rewinding by vote.

use super::room::{Room, control, controls, person, typed};
use crate::engine::Seat;
use crate::moderator::Command;
use crate::store::Target;

fn at_a_move() -> (Room, Seat) {
    let mut room = Room::started(6, 1);
    let seat = room.until_open("move");
    room.keep_points();
    (room, seat)
}

#[test]
fn my_last_action_is_undone_in_public_and_its_old_buttons_stay_stale() {
    let (mut room, seat) = at_a_move();
    let before = room.snapshot();
    let skip = control(&room.send(seat, Command::Status), "Don't move");
    room.send(seat, skip.clone());
    assert!(room.send(seat, Command::Undo).text.contains("taken back"));
    assert!(room.said("takes their last action back") && room.snapshot() == before);
    assert!(room.send(seat, skip).text.contains("out of date"));
}

#[test]
fn nobody_else_can_undo_it_and_nor_can_i_once_another_has_acted() {
    let (mut room, seat) = at_a_move();
    while room.awaited() == [seat] {
        room.send(seat, typed("pass", &[]));
    }
    let next = room.awaited()[0];
    let before = room.snapshot();
    assert!(room.send(next, Command::Undo).text.contains("only if") && room.snapshot() == before);
    room.send(next, typed("pass", &[]));
    let before = room.snapshot();
    assert!(room.send(seat, Command::Undo).text.contains("only if") && room.snapshot() == before);
}

#[test]
fn a_sealed_answer_can_be_undone_but_not_the_one_that_revealed_both() {
    let mut room = Room::started(6, 1);
    room.until_open("fleet");
    room.keep_points();
    let [first, second] = room.awaited()[..] else { panic!() };
    room.send(first, typed("fleet", &[("dial", "3")]));
    room.send(first, Command::Undo);
    assert_eq!(room.awaited().len(), 2);
    room.send(first, typed("fleet", &[("dial", "4")]));
    room.send(second, typed("fleet", &[("dial", "9")]));
    assert!(room.send(second, Command::Undo).text.contains("only if"));
}

/// A game a round on from the point at which the first auction opened, with a motion to go back.
fn rewind_proposed() -> (Room, String) {
    let mut room = Room::started(4, 1);
    room.until_open("bid");
    room.keep_points();
    let (ticket, then) = room.sitting().past.points[0].clone();
    room.until(|room| (room.game().moment().round == 2).then_some(()));
    room.send(Seat(0), Command::Rewind(ticket));
    (room, then)
}

#[test]
fn a_rewind_tells_what_was_revealed_needs_everyone_and_deals_the_unseen_cards_anew() {
    let (mut room, then) = rewind_proposed();
    let motion = room.posted()[0].clone();
    assert!(
        motion.text.contains("has been revealed since") && motion.text.contains("Secrets shown to"),
        "{}",
        motion.text
    );
    assert_eq!(motion.pings.len(), 3);
    let hands: Vec<String> = Seat::all(4).map(|seat| room.send(seat, Command::Hand).text).collect();
    for seat in [1, 2, 2] {
        room.send(Seat(seat), control(&motion, "Agree"));
        assert_eq!(room.game().moment().round, 2);
    }
    room.send(Seat(3), control(&motion, "Agree"));
    assert!(
        room.said("goes back to Round 1 · Bidding")
            && room.posted().iter().any(|m| m.board.is_some())
    );
    let [then, now] =
        [then, room.snapshot()].map(|s| serde_json::from_str::<serde_json::Value>(&s).unwrap());
    assert_eq!(then["table"], now["table"]);
    assert_ne!(then["decks"]["strategy"], now["decks"]["strategy"]);
    assert_ne!(then["chance"]["stream"], now["chance"]["stream"]);
    let told = room.letters.clone();
    for (seat, old_hand) in Seat::all(4).zip(hands) {
        let resent = told.iter().any(|(to, l)| {
            *to == Target::User(person(seat).user) && l.message.text.contains("as they stand now")
        });
        assert_eq!(resent, room.send(seat, Command::Hand).text != old_hand);
    }
    room.until(|room| room.game().outcome());
}

#[test]
fn one_no_or_the_next_move_ends_a_rewind() {
    let (mut room, _) = rewind_proposed();
    let motion = room.posted()[0].clone();
    let mut moving_on = room.copy();
    room.send(Seat(2), control(&motion, "Disagree"));
    assert!(room.said("Turned down") && controls(room.posted()[0]).is_empty());
    let ticket = moving_on.sitting().desk.ticket;
    moving_on.until(|room| (room.sitting().desk.ticket > ticket).then_some(()));
    assert!(moving_on.send(Seat(1), control(&motion, "Agree")).text.contains("vote is over"));
}

#[test]
fn a_pause_and_its_end_leave_the_chance_to_undo() {
    let (mut room, seat) = at_a_move();
    let before = room.snapshot();
    room.send(seat, typed("pass", &[]));
    room.send(Seat(0), Command::Pause);
    let mut while_paused = room.copy();
    room.send(Seat(0), Command::Resume);
    for room in [&mut room, &mut while_paused] {
        room.send(seat, Command::Undo);
        assert_eq!(room.snapshot(), before);
    }
}
