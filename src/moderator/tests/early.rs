//! Early answers as people meet them: invitations, prompts, previews and dropped orders.

use rand::seq::IndexedRandom;

use super::room::{Room, answer, control, controls, person, typed};
use crate::engine::Seat;
use crate::moderator::sitting::Source;
use crate::moderator::{Command, Message};
use crate::store::Target;
use crate::text::Lang;

fn dms(room: &Room, seat: Seat) -> Vec<Message> {
    let theirs = room.letters.iter().filter(|(to, _)| *to == Target::User(person(seat).user));
    theirs.map(|(_, letter)| letter.message.clone()).collect()
}

/// Plays until a seat that isn't awaited can leave this order.
fn until_invited(room: &mut Room, verb: &str) -> Seat {
    room.until(|room| {
        room.sitting().seats().find(|&seat| room.can(seat, verb) && !room.awaited().contains(&seat))
    })
}

fn playing(room: &Room, role: &str) -> Option<Seat> {
    Seat::all(6).find(|&seat| room.game().role(seat, Lang::En).as_deref() == Some(role))
}

fn tap(room: &mut Room, seat: Seat, mut message: Message, labels: &[&str]) -> Message {
    for label in labels {
        message = room.send(seat, control(&message, label));
    }
    message
}

#[test]
fn an_auction_invites_each_waiting_seat_by_one_dm_that_notifies() {
    let mut room = Room::started(6, 1);
    let bidder = room.until_open("bid");
    assert!(dms(&room, bidder).iter().all(|dm| dm.pings.is_empty()));
    let waiting = Seat::all(6).filter(|&seat| seat != bidder);
    let (looking, away): (Vec<_>, Vec<_>) =
        waiting.partition(|&seat| dms(&room, seat).iter().all(|dm| dm.pings.is_empty()));
    assert_eq!(looking.len(), 1, "whoever acted last is invited in the reply");
    for seat in away {
        let [dm] = &dms(&room, seat)[..] else { panic!("one DM") };
        assert!(dm.text.contains("You can answer now"), "{}", dm.text);
        assert_eq!(dm.pings, [person(seat).user]);
        control(dm, "Bid up to a limit");
    }
    assert!(room.can(looking[0], "bids"));
    control(&room.send(bidder, Command::Turn), "Bid up to a limit");
    room.send(bidder, typed("bid", &[("amount", "1")]));
    assert!(Seat::all(6).all(|seat| dms(&room, seat).is_empty()), "once for each card");
}

#[test]
fn ignored_invitations_stop_and_return_for_longer_with_an_early_answer() {
    let mut room = Room::started(6, 1);
    let seat = room.until_open("bid").left(3, 6);
    let invitations_until = |room: &mut Room, round: u8| {
        let count = std::cell::Cell::new(0);
        room.until(|room| {
            let invites = |dm: &Message| {
                dm.text.contains("You can answer now") && dm.text.contains("Bidding")
            };
            count.set(count.get() + dms(room, seat).into_iter().filter(invites).count());
            (room.game().moment().round == round).then(|| count.get())
        })
    };
    assert_eq!(invitations_until(&mut room, 3), 1);
    room.until(|room| room.can(seat, "bids").then_some(()));
    room.send(seat, typed("bids", &[("limit", "0"), ("style", "this-card")]));
    assert_eq!(invitations_until(&mut room, 6), 3);
}

#[test]
fn a_limit_and_a_tap_leave_an_order_that_nobody_else_hears_of() {
    let mut room = Room::started(6, 1);
    let seat = until_invited(&mut room, "bids");
    let prompt = room.send(seat, Command::Turn);
    assert!(prompt.text.contains("Waiting for"));
    let done = tap(&mut room, seat, prompt, &["2", "Until I have one"]);
    assert!(done.text.starts_with('✓') && room.letters.is_empty() && room.entry.is_none());
    let orders = room.send(seat, Command::Orders).text;
    assert!(orders.contains("bid up to **2**, then pass") && orders.contains("1 more card"));
}

#[test]
fn a_row_of_auctions_runs_on_orders_in_one_message_without_new_invitations() {
    let mut room = Room::started(6, 1);
    let bidder = room.until_open("bid");
    let order = typed("bids", &[("limit", "2"), ("style", "one-card")]);
    for seat in Seat::all(6).filter(|&seat| seat != bidder).chain([bidder]) {
        room.send(seat, order.clone());
    }
    let answers = &room.entry.as_ref().unwrap().answers;
    let given = |source| answers.iter().filter(|(_, by, _)| *by == source).count();
    assert!(given(Source::Order) > 20 && given(Source::Person) == 0);
    assert_ne!(room.game().moment().phase, "bidding");
    assert_eq!(room.posted().len(), 1);
    assert!(Seat::all(6).all(|seat| room.sitting().player(seat).orders.is_empty()));
}

#[test]
fn an_undo_drops_early_answers_and_keeps_standing_orders() {
    let mut room = Room::started(6, 1);
    let bidder = room.until_open("bid");
    let later = bidder.left(3, 6);
    room.keep_points();
    room.send(later, typed("standing", &[("order", "keep-cards")]));
    room.send(bidder, typed("bid", &[("amount", "1")]));
    room.send(later, typed("bids", &[("limit", "2"), ("style", "this-card")]));
    assert_eq!(room.sitting().player(later).orders.len(), 2);
    let undone = room.send(bidder, Command::Undo).text;
    assert!(dms(&room, later).iter().any(|dm| dm.text.contains("went back")), "{undone}");
    let orders = room.send(later, Command::Orders).text;
    assert!(orders.contains("keep your cards") && !orders.contains("bid up to"), "{orders}");
}

#[test]
fn a_queued_turn_is_previewed_on_a_private_board() {
    let mut room = Room::started(6, 1);
    // The Sol deploy for free, so they always can.
    let seat = room.until(|room| playing(room, "Sol").filter(|&sol| room.can(sol, "maneuver")));
    let prompt = room.send(seat, Command::Turn);
    assert_eq!(prompt.board.as_ref().unwrap().snapshot, room.snapshot());
    let before = prompt.board.as_ref().unwrap().draw().unwrap();
    let mut message = tap(&mut room, seat, prompt, &["Don't move", "Deploy"]);
    while controls(&message)[0].0 != "Confirm" {
        message = room.send(seat, controls(&message).remove(0).1);
    }
    assert!(message.text.contains("It stands while") && room.letters.is_empty());
    assert_ne!(message.board.as_ref().unwrap().draw().unwrap().bytes, before.bytes);
    let back = tap(&mut room, seat, message, &["Back"]);
    assert_eq!(back.board.as_ref().unwrap().snapshot, room.snapshot());

    let preview = room.send(seat, controls(&back).remove(0).1);
    room.send(room.awaited()[0], typed("pass", &[]));
    let again = tap(&mut room, seat, preview, &["Confirm"]);
    assert!(again.text.contains("has moved on") && room.sitting().player(seat).orders.is_empty());
    assert!(tap(&mut room, seat, again, &["Confirm"]).text.starts_with('✓'));
}

/// Everyone takes up every invitation, by tapping whatever is offered. Returns the orders' verbs,
/// and how many were dropped.
fn play_by_tapped_orders(seed: u64) -> (Vec<&'static str>, usize) {
    let mut room = Room::started(6, seed);
    let rng = &mut room.game().seed().side_stream(1 << 41);
    let (mut ordered, mut dropped) = (Vec::new(), 0);
    let mut count_dropped = |room: &Room| {
        assert!(room.posted().iter().all(|message| !message.text.contains("dropped")));
        for seat in Seat::all(6) {
            for dm in dms(room, seat).iter().filter(|dm| dm.text.contains("was dropped")) {
                assert_eq!(dm.pings.is_empty(), room.awaited().contains(&seat));
                dropped += 1;
            }
        }
    };
    while room.game().outcome().is_none() {
        let table = room.loaded.table().unwrap();
        let invited = Seat::all(6).find_map(|seat| Some((seat, *table.invitations(seat).first()?)));
        let Some((seat, verb)) = invited else {
            let (seat, reply) = room.random_move(rng);
            room.send(seat, answer(reply));
            count_dropped(&room);
            continue;
        };
        let open = Command::Open(room.sitting().desk.ticket, verb.id.into());
        let mut message = room.send(seat, open);
        while !message.text.starts_with('✓') {
            let mut onward = controls(&message);
            onward.retain(|(_, step)| matches!(step, Command::Pick(..) | Command::Confirm(_)));
            let (_, step) = onward.choose(rng).unwrap_or_else(|| panic!("{}", message.text));
            message = room.send(seat, step.clone());
        }
        count_dropped(&room);
        ordered.push(verb.id);
    }
    (ordered, dropped)
}

#[test]
fn whole_games_of_tapped_orders_refuse_nothing_and_explain_what_they_drop() {
    let games: Vec<_> = (1..4).map(play_by_tapped_orders).collect();
    for verb in ["bids", "recruits", "maneuver", "commands", "plan"] {
        assert!(games.iter().any(|(ordered, _)| ordered.contains(&verb)), "{verb}");
    }
    assert!(games.iter().any(|(_, dropped)| *dropped > 0));
}

#[test]
fn a_request_for_influence_reaches_the_giver_alone_with_a_way_to_give() {
    let mut room = (1..20)
        .find_map(|seed| {
            let mut room = Room::started(6, seed);
            let has_talks = room.until(|room| match room.game().outcome() {
                Some(_) => Some(false),
                None => room.can(Seat(0), "propose").then_some(true),
            });
            has_talks.then_some(room)
        })
        .unwrap();
    let [giver, seat] = ["Lazax", "Sol"].map(|role| playing(&room, role).unwrap());
    room.send(giver, typed("propose", &[("with", "sol"), ("with", "done")]));
    room.send(seat, typed("accept", &[]));
    for seat in Seat::all(6) {
        room.send(seat, typed("done", &[]));
    }
    room.send(seat, typed("request", &[("amount", "1")]));
    let [(to, letter)] = &room.letters[..] else { panic!("one DM") };
    assert!(letter.message.text.contains("ask you for **1 influence**"));
    assert_eq!((*to, letter.message.pings.len()), (Target::User(person(giver).user), 1));
    control(&letter.message, "Give influence");
    assert!(room.sitting().player(seat).orders.is_empty());
}
