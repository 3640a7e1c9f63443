//! Reactions: declining, delaying, asking, and armed cards.

use super::room::{Room, control, controls, typed};
use crate::engine::Seat;
use crate::moderator::Command;
use crate::moderator::desk::Mode;
use crate::store::Time;

fn set_all(room: &mut Room, seat: Seat, mode: Mode) {
    for &class in room.sitting().title.reactions() {
        room.send(seat, Command::React(class.into(), mode));
    }
}

#[test]
fn by_default_nobody_is_ever_waited_for_to_react() {
    let mut room = Room::started(6, 1);
    room.until(|room| {
        assert!(Seat::all(6).all(|seat| !room.is_reacting(seat)));
        room.game().outcome()
    });
    let mut answers = room.sitting().past.journal.iter().flat_map(|entry| &entry.answers);
    assert!(
        answers.any(|(_, source, reply)| *source == crate::moderator::sitting::Source::Reaction
            && reply.verb == "pass")
    );
}

#[test]
fn a_seat_that_asks_is_asked_even_with_no_card_to_play() {
    let mut room = Room::started(6, 1);
    set_all(&mut room, Seat(2), Mode::Ask);
    room.until(|room| (room.is_reacting(Seat(2)) && !room.can(Seat(2), "play")).then_some(()));
    assert_eq!(room.awaited(), [Seat(2)]);
    assert_eq!(room.sitting().player(Seat(2)).decline_at, None);
}

#[test]
fn a_delaying_seat_looks_like_an_asked_one_and_declines_when_its_time_is_up() {
    let [mut asked, mut delaying] = [Mode::Ask, Mode::Delay].map(|mode| {
        let mut room = Room::started(6, 1);
        set_all(&mut room, Seat(2), mode);
        room.until(|room| room.is_reacting(Seat(2)).then_some(()));
        room
    });
    assert_eq!(asked.posted(), delaying.posted());
    let due = delaying.sitting().player(Seat(2)).decline_at.unwrap();
    assert!((60..=3600).contains(&due.0));
    delaying.wake(Time(due.0 - 1));
    assert!(delaying.entry.is_none());
    delaying.wake(due);
    asked.send(Seat(2), typed("pass", &[]));
    assert_eq!(asked.snapshot(), delaying.snapshot());
    assert_eq!(asked.posted(), delaying.posted());
}

/// A game in setup, and a seat other than the Jol-Nar's that holds an Informant.
fn informant_dealt() -> (Room, Seat) {
    let holder = |room: &mut Room| {
        let holds = |hand: String| hand.contains("**Informant") && !hand.contains("Jol-Nar**");
        let english = crate::text::Lang::En;
        Seat::all(6).find(|&seat| {
            room.game().role(seat, english).unwrap() != "Jol-Nar"
                && holds(room.send(seat, Command::Hand).text)
        })
    };
    let dealt = |seed| {
        let mut room = Room::started(6, seed);
        room.until_open("deploy");
        holder(&mut room).map(|seat| (room, seat))
    };
    (0..50).find_map(dealt).unwrap()
}

fn arm_against_the_auction_look(room: &mut Room, seat: Seat) {
    let reply =
        room.send(seat, typed("arm", &[("card", "informant"), ("advantage", "auction-sight")]));
    assert!(room.letters.is_empty(), "arming is secret: {}", reply.text);
    assert_eq!(room.sitting().player(seat).orders.len(), 1);
}

#[test]
fn an_armed_informant_acts_before_the_look_is_sent_and_is_then_spent() {
    let (mut room, seat) = informant_dealt();
    arm_against_the_auction_look(&mut room, seat);
    room.until_open("bid");
    assert!(room.posted().iter().any(|message| message.text.contains("Informant")));
    assert!(
        room.letters.iter().all(|(_, letter)| !letter.message.text.contains("Card 1 on offer"))
    );
    assert!(room.sitting().player(seat).orders.is_empty());
}

#[test]
fn an_armed_seat_that_asks_stays_awaited_until_the_others_have_answered() {
    let (mut room, seat) = informant_dealt();
    let english = crate::text::Lang::En;
    let other = Seat::all(6)
        .find(|&s| {
            s != seat && !["Jol-Nar", "Sol"].contains(&&*room.game().role(s, english).unwrap())
        })
        .unwrap();
    arm_against_the_auction_look(&mut room, seat);
    for asking in [seat, other] {
        room.send(asking, Command::React("cancel-look".into(), Mode::Ask));
    }
    room.until(|room| (room.game().moment().phase == "bidding").then_some(()));
    assert!(room.is_reacting(seat) && room.is_reacting(other));
    room.send(other, typed("pass", &[]));
    assert!(room.posted()[0].text.contains("Informant"));
}

#[test]
fn an_order_is_listed_and_can_be_dropped() {
    let (mut room, seat) = informant_dealt();
    arm_against_the_auction_look(&mut room, seat);
    let orders = room.send(seat, Command::Orders);
    let (_, revoke) =
        controls(&orders).into_iter().find(|(_, c)| matches!(c, Command::Revoke(_))).unwrap();
    assert!(room.send(seat, revoke).text.contains("none"));
    room.send(seat, control(&orders, "Cancel a look: ask me"));
    assert_eq!(room.sitting().player(seat).mode("cancel-look"), Mode::Ask);
}

#[test]
fn a_standing_order_answers_its_question_now_and_from_then_on() {
    let mut room = Room::started(6, 1);
    let takes_unit = |room: &Room, seat| {
        room.can(seat, "accept")
            && room.game().moment().phase == "maneuvering"
            && room.game().role(seat, crate::text::Lang::En).unwrap() == "Xxcha"
    };
    let seat = room.until(|room| room.awaited().into_iter().find(|&seat| takes_unit(room, seat)));
    room.send(seat, typed("standing", &[("order", "take-free-unit")]));
    assert!(room.posted()[0].text.contains("free unit"));
    room.until(|room| {
        assert!(!takes_unit(room, seat));
        room.game().outcome()
    });
}

#[test]
fn an_undo_gives_back_the_armed_card_that_the_action_had_set_off() {
    let (mut room, seat) = informant_dealt();
    let sol = room.awaited()[0];
    let asker = Seat::all(6).find(|&other| other != seat && other != sol).unwrap();
    assert_ne!(seat, sol);
    room.send(seat, typed("arm", &[("card", "informant"), ("advantage", "fleet-sight")]));
    room.send(asker, Command::React("cancel-look".into(), Mode::Ask));
    room.keep_points();
    room.send(sol, typed("deploy", &[("space", "sallab"), ("units", "10")]));
    assert!(room.is_reacting(asker) && room.sitting().player(seat).orders.is_empty());
    room.send(sol, Command::Undo);
    assert_eq!((room.awaited(), room.sitting().player(seat).orders.len()), (vec![sol], 1));
}
