//! A refusal is private, says why and what would work, and changes nothing.

use super::room::{Room, STRANGER, typed};
use crate::engine::Seat;
use crate::moderator::Command;
use crate::text::Lang;

fn refusal(room: &mut Room, seat: Seat, command: Command) -> String {
    let stored =
        |room: &Room| (room.snapshot(), serde_json::to_string(&room.sitting().desk).unwrap());
    let before = stored(room);
    let text = room.send(seat, command).text;
    assert!(stored(room) == before && room.letters.is_empty(), "something changed: {text}");
    text
}

#[test]
fn an_illegal_amount_cites_its_rule_and_the_range_that_would_work() {
    let mut room = Room::started(6, 1);
    let seat = room.until_open("bid");
    for amount in ["0", "-3", "999", "99999999999"] {
        let text = refusal(&mut room, seat, typed("bid", &[("amount", amount)]));
        assert!(text.contains("BID-7") && text.contains("this would work: 1"), "{text}");
    }
}

#[test]
fn a_player_out_of_turn_learns_who_is_awaited() {
    let mut room = Room::started(6, 1);
    let mover = room.until_open("move");
    let text = refusal(&mut room, mover.left(1, 6), typed("pass", &[]));
    assert!(
        text.contains("isn't your turn") && text.contains(&room.sitting().name(mover)),
        "{text}"
    );
}

#[test]
fn the_wrong_verb_is_answered_with_the_right_ones() {
    let mut room = Room::started(6, 1);
    let seat = room.until_open("bid");
    let text = refusal(&mut room, seat, typed("move", &[]));
    assert!(
        text.contains("It is Bidding now, and `move` belongs to Maneuvering (GEN-2)"),
        "{text}"
    );
    assert!(text.contains("`/rex bid`, `/rex pass`"), "{text}");
    let mover = room.until_open("move");
    let text = refusal(&mut room, mover.left(1, 6), typed("move", &[]));
    assert!(text.contains("isn't your turn"), "{text}");
}

#[test]
fn a_manager_without_a_seat_can_neither_act_nor_see_a_hand() {
    let mut room = Room::started(6, 1);
    room.until_open("bid");
    for command in
        [typed("pass", &[]), Command::Hand, Command::Turn, Command::Orders, Command::Confirm(1)]
    {
        assert!(refusal(&mut room, STRANGER, command).contains("don't have a seat"));
    }
}

#[test]
fn an_ambiguous_name_lists_its_candidates_and_an_unknown_one_stays_text() {
    let mut room = Room::started(6, 1);
    let seat = room.until_open("move");
    let text = refusal(&mut room, seat, typed("move", &[("from", "hall of")]));
    assert!(text.contains("Hall of Cartography, Hall of Records"), "{text}");
    assert!(text.contains("this would work"), "{text}");
    let text = refusal(&mut room, seat, typed("move", &[("from", &"<@1> ".repeat(900))]));
    assert!(
        text.contains("isn't a choice") && !text.contains("<@1>") && text.len() < 600,
        "{text}"
    );
}

#[test]
fn names_are_understood_in_either_language_and_any_spelling() {
    let mut room = Room::started(6, 1);
    let seat = room.until_open("move");
    for name in
        ["MECATOL MACHTBEZIRK SUED", "mecatol-machtbezirk süd", "power south", "power_south"]
    {
        let text = refusal(&mut room, seat, typed("move", &[("from", name)]));
        assert!(text.contains("Mecatol Power South") && text.contains("MOVE-3"), "{name}: {text}");
    }
}

#[test]
fn a_value_that_the_decision_has_no_use_for_is_not_ignored() {
    let mut room = Room::started(6, 1);
    let seat = room.until_open("fleet");
    let text = refusal(&mut room, seat, typed("fleet", &[("dial", "3"), ("space", "palace")]));
    assert!(text.contains("no use for `space`"), "{text}");
}

#[test]
fn the_rules_are_found_by_id_name_or_word() {
    let mut room = Room::started(3, 1);
    let mut found = |query: &str| refusal(&mut room, STRANGER, Command::Rules(query.into()));
    assert!(found("move-8").starts_with("**MOVE-8"));
    assert!(found("energiekanone").starts_with("**Energy Rifle"));
    assert!(found("Fleet Sabotage").contains("econstructed"));
    assert!(found("hall of").contains("Hall of Records"));
    for (query, expected) in [
        ("palace", ["Palace Commander", "Imperial Palace"]),
        ("palast", ["Palace Commander", "Imperial Palace"]),
        ("spaceport", ["range of 4", "Imperial Navy Base"]),
        ("stronghold", ["Imperial Palace", "Civilian Spaceport"]),
        ("leave a space under bomb", ["**MOVE-8**", "See also"]),
        ("", ["Basics", "Betrayal"]),
    ] {
        let text = found(query);
        assert!(expected.iter().all(|part| text.contains(part)), "{query}: {text}");
    }
    assert_eq!(found("gen-3").matches("ends with round 8").count(), 1);
    assert!(found("zzzz").contains("found nothing"));
}

#[test]
fn the_end_of_a_list_is_not_named_as_what_would_work() {
    let mut room = Room::started(6, 1);
    let seat = room.until_open("propose");
    let others = Seat::all(6).filter(|&other| other != seat);
    let races: Vec<String> = others.filter_map(|it| room.game().role(it, Lang::En)).collect();
    let with: Vec<_> = races.iter().map(|race| ("with", race.as_str())).collect();
    let text = refusal(&mut room, seat, typed("propose", &with));
    assert!(text.contains("ALLY-2") && !text.contains("would work"), "{text}");
}

#[test]
fn of_several_names_that_fit_the_only_legal_one_is_meant() {
    let mut room = Room::started(6, 1);
    let pick = |room: &mut Room, race| {
        let seat = room.until_open("race");
        room.send(seat, typed("race", &[("race", race)]));
        room.game().role(seat, Lang::En)
    };
    assert_eq!(pick(&mut room, "l"), None);
    pick(&mut room, "lazax");
    assert_eq!(pick(&mut room, "l").unwrap(), "Letnev");
}
