//! The Betrayal option.

use super::scene::*;
use crate::games::rex::verb::Verb;

/// The Lazax and the Letnev are about to win with two strongholds each, and are level in all else.
fn pair() -> Scene {
    let mut s = Scene::new(6, []);
    s.ally([Lazax, Letnev]).put(Lazax, "spaceport navy_base", 1);
    s.put(Letnev, "adminus_imperialis power_south", 1);
    s
}

/// Three allies have won. The Lazax hold difficulty 1, Sol 4 and the Hacan 7, and all could betray.
fn trio() -> Scene {
    let mut s = Scene::new(6, []);
    s.ally([Lazax, Sol, Hacan]).put(Lazax, "palace council", 1).put(Sol, "power_south", 1);
    s.put(Hacan, "spaceport navy_base adminus_imperialis", 1).fund(Sol, 20);
    s.deal_betrayal(Lazax, "path_of_peace").deal_betrayal(Sol, "war_chest");
    s.deal_betrayal(Hacan, "seat_of_power");
    s
}

fn can_betray(s: &Scene, race: Race, card: &str) -> bool {
    s.clone().deal_betrayal(race, card).end_round().offered(race).contains(&Verb::Betray)
}

/// A tie doesn't do, a lead does, and those outside the alliance don't matter.
#[track_caller]
fn takes_a_lead(card: &str, lead: impl Fn(&mut Scene) -> &mut Scene) {
    let mut s = pair();
    s.put(Sol, "council embassy nobility civita iaf_hq", 3).deal_any(Sol, 4).fund(Sol, 50);
    assert!(!can_betray(&s, Lazax, card));
    lead(&mut s);
    assert!(!can_betray(&s, Letnev, card));
    s.deal_betrayal(Lazax, card).end_round().act(Lazax, "betray").pass_on();
    assert_eq!((s.won(), s.credits(card)), (Some((vec![Lazax], Ending::Betrayal)), true));
}

/// BETRAY-4, BETRAY-5.
#[test]
fn every_member_is_asked_and_if_all_share_they_win_together() {
    let mut s = trio();
    s.end_round().awaits([Lazax, Sol, Hacan]).act(Lazax, "pass").act(Sol, "pass");
    assert_eq!(s.won(), None);
    s.act(Hacan, "pass");
    assert_eq!(s.won(), Some((vec![Lazax, Sol, Hacan], Ending::AlliedStrongholds)));
    assert_eq!(told!(s, Event::Betrayed { .. }), 0);
}

#[test]
fn a_lone_winner_is_not_asked() {
    let mut s = Scene::new(6, []);
    s.deal_betrayal(Sol, "war_chest").put(Sol, "palace spaceport navy_base", 1).end_round();
    assert_eq!(s.won(), Some((vec![Sol], Ending::Strongholds)));
}

/// BETRAY-6, BETRAY-7.
#[test]
fn only_a_member_who_meets_the_condition_can_betray_and_then_wins_alone() {
    let mut s = pair();
    s.deal_betrayal(Lazax, "war_chest").deal_betrayal(Letnev, "seat_of_power").fund(Lazax, 11);
    s.end_round().refuses(Letnev, "betray", "cannot-betray").allows(Lazax, "pass");
    s.act(Lazax, "betray").act(Letnev, "pass").act(Letnev, "pass");
    assert_eq!(s.won(), Some((vec![Lazax], Ending::Betrayal)));
}

/// BETRAY-8.
#[test]
fn of_several_betrayers_the_highest_difficulty_wins() {
    for first in [Lazax, Hacan] {
        let mut s = trio();
        s.first_player(first).end_round().act(Hacan, "betray").act(Sol, "betray");
        assert_eq!(told!(s, Event::Betrayed { .. }), 0);
        assert_eq!(s.act(Lazax, "betray").won(), Some((vec![Hacan], Ending::Betrayal)));
    }
}

/// BETRAY-9.
#[test]
fn whoever_shared_may_answer_a_betrayal_with_a_higher_card_only() {
    let mut s = trio();
    s.end_round().act(Lazax, "pass").act(Sol, "betray").act(Hacan, "pass").awaits([Lazax, Hacan]);
    s.refuses(Lazax, "betray", "cannot-betray").act(Lazax, "pass");
    assert_eq!(s.clone().act(Hacan, "pass").won(), Some((vec![Sol], Ending::Betrayal)));
    assert_eq!(s.act(Hacan, "betray").pass_on().won(), Some((vec![Hacan], Ending::Betrayal)));
}

#[test]
fn equal_difficulties_go_to_the_earlier_player_and_cannot_answer_each_other() {
    let mut s = trio();
    s.edit_box(|all| all.betrayal[0].difficulty = 4).end_round().act(Hacan, "pass");
    s.act(Sol, "betray").clone().act(Lazax, "pass").refuses(Lazax, "betray", "cannot-betray");
    assert_eq!(s.act(Lazax, "betray").pass_on().won(), Some((vec![Lazax], Ending::Betrayal)));
}

/// BETRAY-10, BETRAY-11.
#[test]
fn a_true_prediction_leaves_no_room_for_betrayal() {
    let mut s = trio();
    s.predicted(Lazax, 2).end_round().cannot(Hacan, "betray");
    assert_eq!(s.won(), Some((vec![Xxcha], Ending::Prediction)));
}

#[test]
fn a_special_victory_of_an_alliance_can_be_betrayed() {
    let mut s = Scene::new(6, []);
    s.in_round(8).ally([Sol, Lazax]).fund(Lazax, 11).deal_betrayal(Lazax, "war_chest").end_round();
    assert_eq!(s.act(Lazax, "betray").pass_on().won(), Some((vec![Lazax], Ending::Betrayal)));
}

#[test]
fn path_of_peace_takes_the_most_units_in_the_council() {
    takes_a_lead("path_of_peace", |s| s.put(Lazax, "council", 1).put(Letnev, "dorus", 5));
}

#[test]
fn cautious_command_takes_the_fewest_casualties() {
    takes_a_lead("cautious_command", |s| s.fallen(Lazax, 1).fallen(Letnev, 2));
}

#[test]
fn hidden_arsenal_takes_the_most_strategy_cards() {
    takes_a_lead("hidden_arsenal", |s| s.deal_any(Lazax, 1));
}

#[test]
fn war_chest_takes_the_most_influence() {
    takes_a_lead("war_chest", |s| s.fund(Lazax, 11));
}

#[test]
fn show_of_force_takes_the_most_units_outside_the_council() {
    takes_a_lead("show_of_force", |s| s.put(Lazax, "spaceport", 1).put(Letnev, "council", 5));
}

#[test]
fn long_reach_takes_the_most_spaces_outside_the_council() {
    takes_a_lead("long_reach", |s| s.put(Lazax, "dorus", 1).put(Letnev, "power_south", 5));
    assert!(!can_betray(pair().put(Lazax, "council", 1), Lazax, "long_reach"));
}

#[test]
fn seat_of_power_takes_the_most_strongholds() {
    takes_a_lead("seat_of_power", |s| s.put(Lazax, "palace", 1).put(Letnev, "dorus sallab", 1));
}

#[test]
fn usurper_takes_the_palace_and_two_other_strongholds() {
    let holding = |lazax, letnev| {
        let mut s = Scene::new(6, []);
        s.ally([Lazax, Letnev]).put(Lazax, lazax, 1).put(Letnev, letnev, 1);
        s
    };
    assert!(!can_betray(&holding("palace spaceport", "navy_base power_south"), Lazax, "usurper"));
    assert!(!can_betray(&holding("spaceport navy_base power_south", "palace"), Lazax, "usurper"));
    let mut s = holding("palace spaceport navy_base", "power_south");
    s.deal_betrayal(Lazax, "usurper").end_round().act(Lazax, "betray").act(Letnev, "pass");
    assert_eq!((s.won(), s.credits("usurper")), (Some((vec![Lazax], Ending::Betrayal)), true));
}
