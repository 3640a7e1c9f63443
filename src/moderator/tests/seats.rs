//! Resigning, and handing a seat to someone else.

use super::room::{Room, STRANGER, control, person};
use crate::engine::Seat;
use crate::moderator::clock::DAY;
use crate::moderator::{Command, Pace};
use crate::store::Target;

const NEWCOMER: Seat = Seat(7);

fn replace(holder: Seat, by: Seat) -> Command {
    let by = person(by);
    Command::Replace { holder: Some(person(holder).user), by: (&by).into() }
}

fn holds(room: &Room, user: Seat, seat: Seat) -> bool {
    room.sitting().seat_of(person(user).user) == Some(seat)
}

#[test]
fn a_newcomer_gets_the_seats_secrets_and_history_and_the_former_player_loses_them() {
    let mut room = Room::started(6, 1);
    let seat = room.until_open("move");
    let hand = room.send(seat, Command::Hand).text;
    room.send(seat, replace(seat, NEWCOMER));
    assert!(room.said("takes over the seat"));
    assert_eq!(room.posted().last().unwrap().pings, [person(NEWCOMER).user]);
    let dms = room.letters.iter().filter(|(to, _)| *to == Target::User(person(NEWCOMER).user));
    assert!(
        dms.map(|(_, letter)| letter.message.text.clone())
            .collect::<String>()
            .contains("You are the")
    );
    assert_eq!(room.send(NEWCOMER, Command::Hand).text, hand);
    assert!(room.send(seat, Command::Hand).text.contains("don't have a seat"));
}

#[test]
fn a_seat_never_goes_to_someone_who_holds_or_held_another() {
    let mut room = Room::started(6, 1);
    assert!(room.send(Seat(1), replace(Seat(1), Seat(2))).text.contains("holds or held"));
    room.send(Seat(2), replace(Seat(2), NEWCOMER));
    assert!(room.send(Seat(1), replace(Seat(1), Seat(2))).text.contains("holds or held"));
    room.send(Seat(1), Command::Resign { confirmed: true });
    assert!(room.send(Seat(2), Command::Join).text.contains("holds or held"));
    room.send(Seat(1), Command::Join);
    assert!(holds(&room, Seat(1), Seat(1)), "their own seat is theirs to take back");
}

#[test]
fn a_resigned_seat_is_waited_for_until_someone_joins() {
    let mut room = Room::started(6, 1);
    let seat = room.until_open("move");
    let question = room.send(seat, Command::Resign { confirmed: false });
    assert!(holds(&room, seat, seat));
    room.send(seat, control(&question, "Give up"));
    assert!(room.said("gives up their seat") && room.awaited() == [seat]);
    assert!(room.send(NEWCOMER, Command::Join).board.is_some() && holds(&room, NEWCOMER, seat));
}

#[test]
fn not_even_a_manager_or_all_the_others_take_the_seat_of_someone_who_is_there() {
    let mut room = Room::started(6, 1);
    room.send(STRANGER, replace(Seat(1), STRANGER));
    let motion = room.posted()[0].clone();
    assert_eq!(motion.pings, [person(Seat(1)).user]);
    for seat in [0, 2, 3, 4, 5] {
        room.send(Seat(seat), control(&motion, "Agree"));
    }
    assert!(holds(&room, Seat(1), Seat(1)));
    room.send(Seat(1), control(&motion, "Agree"));
    assert!(holds(&room, STRANGER, Seat(1)));
}

#[test]
fn after_two_silent_days_a_majority_of_the_others_decides() {
    let mut room = Room::started(6, 1);
    let silent = room.awaited()[0];
    room.pass_time(2 * DAY - 1);
    room.send(silent.left(1, 6), replace(silent, NEWCOMER));
    assert!(room.said("That is for"));
    room.pass_time(1);
    room.send(NEWCOMER, replace(silent, NEWCOMER));
    let motion = (*room.posted().last().unwrap()).clone();
    for steps in 1..=3 {
        assert!(holds(&room, silent, silent));
        room.send(silent.left(steps, 6), control(&motion, "Agree"));
    }
    assert!(holds(&room, NEWCOMER, silent));
}

#[test]
fn a_missed_deadline_lets_any_player_hand_the_seat_on() {
    let mut room = Room::paced(Pace::Daily);
    let absentee = room.awaited()[0];
    room.pass_time(DAY);
    room.send(absentee.left(1, 6), replace(absentee, NEWCOMER));
    assert!(holds(&room, NEWCOMER, absentee) && !room.sitting().player(absentee).absent);
}

#[test]
fn a_pause_is_no_silence_and_a_stand_in_found_during_it_gets_the_usual_time() {
    let mut room = Room::paced(Pace::Daily);
    let seat = room.awaited()[0];
    room.send(STRANGER, Command::Pause);
    room.pass_time(10 * DAY);
    room.send(seat.left(1, 6), replace(seat, NEWCOMER));
    assert!(room.said("That is for"));
    room.send(seat, replace(seat, NEWCOMER));
    room.send(STRANGER, Command::Resume);
    room.pass_time(DAY);
    assert!(room.sitting().player(seat).absent);
}

#[test]
fn an_outsider_cannot_wipe_out_an_open_vote() {
    let mut room = Room::started(6, 1);
    let silent = room.awaited()[0];
    room.pass_time(2 * DAY);
    room.send(NEWCOMER, replace(silent, NEWCOMER));
    assert!(room.send(NEWCOMER, replace(silent, Seat(8))).text.contains("Another vote is open"));
    assert!(room.letters.is_empty());
}
