//! Reminders, deadlines, pauses and talks, on a clock that the test moves.

use super::room::{CHANNEL, Room, STRANGER, answer, control, person, typed};
use crate::engine::Seat;
use crate::moderator::availability::Availability;
use crate::moderator::clock::{DAY, HOUR, MINUTE};
use crate::moderator::desk::Mode;
use crate::moderator::{Command, Letter, Pace, Preference};
use crate::store::{Target, Time, Trouble};
use crate::text::Lang;

/// The hours at which the seat got a DM with this phrase.
fn hours(sent: &[(Time, Target, Letter)], seat: Seat, phrase: &str) -> Vec<u64> {
    let theirs = sent.iter().filter(|(_, to, l)| {
        *to == Target::User(person(seat).user) && l.message.text.contains(phrase)
    });
    theirs.map(|(at, ..)| at.0 / HOUR).collect()
}

fn prefer(room: &mut Room, seat: Seat, preference: Preference) {
    let mut availability = Availability::default();
    availability.change(preference, room.sitting().now, Lang::En).unwrap();
    room.loaded.sitting.availability.insert(person(seat).user, availability);
}

#[test]
fn at_the_relaxed_pace_only_the_awaited_player_is_reminded_and_nothing_is_played() {
    let mut room = Room::paced(Pace::Relaxed);
    let (seat, before) = (room.awaited()[0], room.snapshot());
    let sent = room.pass_time(3 * DAY);
    assert_eq!(hours(&sent, seat, "waiting for you"), [24, 48, 72]);
    assert_eq!(sent.len(), 3);
    let reminder = &sent[0].2;
    assert!(reminder.message.text.contains("<t:0:R>") && !reminder.message.pings.is_empty());
    assert_eq!(reminder.bounce.as_ref().unwrap().message.pings, [person(seat).user]);
    assert_eq!(room.snapshot(), before);
}

#[test]
fn a_deadline_warns_first_and_an_absentee_costs_just_one() {
    let mut room = Room::paced(Pace::Daily);
    let absentee = room.awaited()[0];
    let sent = room.pass_time(DAY - 1);
    assert_eq!(hours(&sent, absentee, "waiting for you"), [12, 20]);
    assert_eq!(hours(&sent, absentee, "Your time runs out"), [20]);
    assert_eq!(room.awaited(), [absentee]);
    room.pass_time(1);
    assert!(room.said("missed the deadline"));
    room.until(|room| {
        assert!(!room.awaited().contains(&absentee));
        (room.game().moment().round == 2).then_some(())
    });
    room.send(absentee, Command::Turn);
    assert!(room.said("is back"));
    room.until(|room| room.awaited().contains(&absentee).then_some(()));
}

#[test]
fn quiet_hours_hold_reminders_back_and_the_deadline_waits_for_its_warning() {
    let mut room = Room::paced(Pace::Daily);
    let seat = room.awaited()[0];
    // Tokyo is 9 hours ahead, so these are the hours 12 to 23 of the test's clock.
    prefer(
        &mut room,
        seat,
        Preference::Quiet { from: Some(21), until: Some(8), zone: Some("tokyo".into()) },
    );
    let sent = room.pass_time(27 * HOUR - 1);
    assert_eq!(hours(&sent, seat, "waiting for you"), [23]);
    assert_eq!(room.awaited(), [seat]);
    room.pass_time(1);
    assert!(room.sitting().player(seat).absent);
}

#[test]
fn time_away_is_told_once_and_costs_no_deadline() {
    let mut room = Room::paced(Pace::Daily);
    let seat = room.awaited()[0];
    prefer(&mut room, seat, Preference::Away { days: 3 });
    let sent = room.pass_time(3 * DAY + HOUR);
    assert_eq!(
        sent.iter().filter(|(.., letter)| letter.message.text.contains("is away")).count(),
        1
    );
    assert_eq!(hours(&sent, seat, "Your time runs out"), [72]);
    assert!(!room.sitting().player(seat).absent);
}

#[test]
fn bad_quiet_hours_are_refused_with_their_cause() {
    let change = |from, until, zone: Option<&str>| {
        let preference = Preference::Quiet { from, until, zone: zone.map(String::from) };
        Availability::default().change(preference, Time(0), Lang::En).unwrap_err()
    };
    assert!(change(Some(22), None, Some("Berlin")).contains("both"));
    assert!(change(Some(22), Some(99), Some("Berlin")).contains("0 to 24"));
    assert!(change(Some(22), Some(8), None).contains("time zone too"));
    assert!(change(Some(22), Some(8), Some("../../etc")).contains("doesn't name one"));
}

#[test]
fn a_table_that_everyone_has_left_is_paused_and_not_played_out() {
    let mut room = Room::paced(Pace::Live);
    room.pass_time(DAY);
    assert!(room.said("Nobody is answering") && room.game().moment().round == 0);
    let last = room.awaited()[0];
    room.send(last, Command::Resume);
    room.pass_time(9 * MINUTE);
    assert!(room.sitting().desk.stop.is_none());
}

#[test]
fn a_delayed_reaction_never_misses_its_deadline() {
    let mut room = Room::paced(Pace::Live);
    room.send(Seat(2), Command::React("phase-cards".into(), Mode::Delay));
    room.until(|room| room.is_reacting(Seat(2)).then_some(()));
    assert!(room.sitting().player(Seat(2)).decline_at.unwrap().0 <= 5 * MINUTE);
}

#[test]
fn a_ceasefire_has_its_own_limit_which_a_late_change_extends() {
    let mut room = Room::paced(Pace::Daily);
    room.until_open("done");
    let giver = Seat::all(6).find(|&seat| room.can(seat, "give")).unwrap();
    for seat in Seat::all(6).filter(|&seat| seat != giver) {
        room.send(seat, typed("done", &[]));
    }
    room.pass_time(35 * HOUR);
    let to = room.game().role(giver.left(1, 6), Lang::En).unwrap();
    room.send(giver, typed("give", &[("to", &to), ("amount", "1")]));
    room.pass_time(4 * HOUR - 1);
    assert_eq!(room.awaited().len(), 6);
    room.pass_time(1);
    assert!(room.said("Time is up") && !room.can(giver, "done"));
    assert!(Seat::all(6).all(|seat| !room.sitting().player(seat).absent), "all had taken part");
}

#[test]
fn a_pause_stops_commands_buttons_and_clocks_alike() {
    let mut room = Room::paced(Pace::Daily);
    let seat = room.until_open("move");
    let skip = control(&room.send(seat, Command::Status), "Don't move");
    assert!(room.send(Seat(3), Command::Pause).text.contains("Only Player 1"));
    room.pass_time(10 * HOUR);
    room.send(STRANGER, Command::Pause);
    assert!(room.said("A manager of the server pauses"));
    let before = room.snapshot();
    for command in [skip.clone(), typed("pass", &[]), Command::Hold] {
        assert!(room.send(seat, command).text.contains("is paused"));
    }
    assert!(room.pass_time(9 * DAY).is_empty() && room.snapshot() == before);
    room.send(Seat(0), Command::Resume);
    assert_eq!(room.posted()[0].pings, [person(seat).user]);
    room.pass_time(14 * HOUR - 1);
    room.send(seat, skip);
    assert_ne!(room.snapshot(), before);
    assert!(room.send(seat, Command::Log(None)).text.contains("pauses the game"));
}

#[test]
fn each_player_holds_the_table_once_a_round_for_a_limited_time() {
    let mut room = Room::paced(Pace::Daily);
    let seat = room.until_open("move");
    let holder = Seat::all(6).skip(1).find(|&other| other != seat).unwrap();
    room.send(holder, Command::Hold);
    assert!(
        room.said("holds the table")
            && room.send(seat, typed("pass", &[])).text.contains("Nothing is played")
    );
    room.send(seat, typed("standing", &[("order", "keep-cards")]));
    assert_eq!(room.sitting().player(seat).orders.len(), 1, "orders can be changed meanwhile");
    let sent = room.pass_time(12 * HOUR);
    assert!(
        sent.iter().any(|(_, to, l)| *to == Target::Channel(CHANNEL)
            && l.message.text.contains("talks is over"))
    );
    assert!(room.send(holder, Command::Hold).text.contains("already held"));
    room.until(|room| (room.game().moment().round == 2).then_some(()));
    room.send(holder, Command::Hold);
    room.send(holder, Command::Resume);
    assert!(room.said("resumes the game"));
}

#[test]
fn the_recap_starts_at_my_last_action_and_the_status_says_who_is_awaited_since_when() {
    let mut room = Room::paced(Pace::Relaxed);
    let seat = room.until_open("move");
    room.pass_time(500);
    room.send(seat, typed("pass", &[]));
    let rng = &mut room.game().seed().side_stream(9);
    while room.awaited() == [seat] {
        let (seat, reply) = room.random_move(rng);
        room.send(seat, answer(reply));
    }
    let status = &room.letters.last().unwrap().1.message.text;
    assert!(
        status.contains("Round 1 · Maneuvering") && status.contains("asked <t:500:R>"),
        "{status}"
    );
    let recap = room.send(seat, Command::Recap).text;
    assert!(
        recap.contains("last action")
            && !recap.contains("goes first")
            && !recap.contains("buy card"),
        "{recap}"
    );
}

#[test]
fn a_ceasefire_that_runs_out_at_the_relaxed_pace_makes_nobody_absent() {
    let mut room = Room::paced(Pace::Relaxed);
    room.until_open("done");
    room.pass_time(4 * DAY);
    assert!(
        room.said("Time is up") && Seat::all(6).all(|seat| !room.sitting().player(seat).absent)
    );
}

#[test]
fn a_late_proposal_extends_a_ceasefire_even_if_nobody_was_done() {
    let mut room = Room::paced(Pace::Daily);
    room.until_open("done");
    room.pass_time(36 * HOUR - MINUTE);
    let with = room.game().role(Seat(1), Lang::En).unwrap();
    room.send(Seat(0), typed("propose", &[("with", &with), ("with", "done")]));
    room.pass_time(3 * HOUR);
    assert!(room.can(Seat(1), "accept"));
}

#[test]
fn a_deserted_game_that_is_paused_gets_fresh_clocks_when_it_goes_on() {
    let mut room = Room::paced(Pace::Live);
    room.pass_time(DAY);
    room.send(STRANGER, Command::Pause);
    room.send(STRANGER, Command::Resume);
    room.pass_time(9 * MINUTE);
    assert!(room.sitting().desk.stop.is_none());
}

#[test]
fn a_delaying_seat_that_is_next_again_is_told_so_by_dm() {
    let mut room = Room::paced(Pace::Relaxed);
    for &class in room.sitting().title.reactions() {
        room.send(Seat(2), Command::React(class.into(), Mode::Delay));
    }
    room.until(|room| room.is_reacting(Seat(2)).then_some(()));
    room.wake(room.sitting().player(Seat(2)).decline_at.unwrap());
    assert_eq!(room.awaited(), [Seat(2)], "the next window follows at once");
    let user = person(Seat(2)).user;
    assert!(
        room.letters.iter().any(|(to, l)| *to == Target::User(user) && l.message.pings == [user])
    );
    assert!(room.posted().iter().all(|message| message.pings.is_empty()));
}

#[test]
fn quiet_hours_hold_at_every_pace() {
    for pace in [Pace::Live, Pace::Daily, Pace::Relaxed] {
        let mut room = Room::paced(pace);
        let seat = room.awaited()[0];
        let zone = Some("UTC".into());
        prefer(&mut room, seat, Preference::Quiet { from: Some(0), until: Some(23), zone });
        let sent = room.pass_time(2 * DAY - MINUTE);
        let reminded = hours(&sent, seat, "waiting for you");
        assert!(!reminded.is_empty() && reminded.iter().all(|hour| hour % 24 == 23), "{pace:?}");
    }
}

#[test]
fn while_the_channel_takes_no_messages_no_deadline_passes_and_nothing_piles_up() {
    let mut room = Room::paced(Pace::Daily);
    let seat = room.awaited()[0];
    room.loaded.sitting.trouble = Some(Trouble::NoPermission);
    assert!(room.pass_time(10 * DAY).is_empty());
    room.loaded.sitting.trouble = None;
    assert_eq!(hours(&room.pass_time(DAY - 1), seat, "Your time runs out"), [260]);
    assert_eq!(room.awaited(), [seat]);
    room.pass_time(1);
    assert!(room.sitting().player(seat).absent);
}
