//! Ceasefires: alliances and gifts.

use super::scene::*;
use crate::engine::Game;
use crate::games::rex::Rex;
use crate::games::rex::verb::Verb;

fn talks(seats: u8) -> Scene {
    Scene::new(seats, []).ceasefire().clone()
}

/// INF-13, ALLY-4.
#[test]
fn an_alliance_forms_when_all_its_members_agree_and_benefits_them_both() {
    let mut s = talks(6);
    s.act(Sol, "propose hacan lazax").cannot(Letnev, "accept sol").act(Hacan, "accept sol");
    assert_eq!(s.allies(Sol), []);
    s.act(Lazax, "accept sol").pass_on().put(Hacan, "records", 1).offensive().pass_on();
    assert_eq!((s.allies(Sol), s.casualties(Hacan)), (vec![Lazax, Hacan], 0));
    s.begin(Phase::Maneuvering).act(Lazax, "deploy palace 4");
    assert_eq!(s.payments(), [(2, Some(Hacan))]);
}

/// INF-14, DEAL-3.
#[test]
fn anyone_may_give_influence_to_anyone_for_good() {
    let mut s = talks(6);
    s.refuses(Sol, "give hacan 11", "gift-amount").refuses(Sol, "give hacan 0", "gift-amount");
    s.act(Sol, "give hacan 10").cannot(Hacan, "give hacan 1").cannot(Sol, "decline");
    s.refuses(Sol, "give hacan 1", "gift-amount").pass_on();
    assert_eq!((s.influence(Sol), s.influence(Hacan)), (0, 20));
}

/// INF-15.
#[test]
fn the_ceasefire_leaves_the_game_once_everyone_is_done() {
    let mut s = talks(3);
    s.act(Lazax, "done").act(Sol, "done").awaits([JolNar]);
    assert_eq!(s.influence_in("holonet"), 0);
    s.act(JolNar, "done");
    assert_eq!((s.influence_in("holonet"), s.game.table.influence_spent.len()), (10, 1));
}

#[test]
fn after_any_change_everyone_is_asked_again() {
    let mut s = Scene::new(5, []);
    s.ally([JolNar, Letnev]).ceasefire().act(Hacan, "propose sol lazax");
    s.act(Lazax, "done").act(JolNar, "done").act(Letnev, "done");
    for (race, change) in [
        (Hacan, "give sol 1"),
        (Sol, "propose jolnar"),
        (Sol, "decline hacan"),
        (Hacan, "decline hacan"),
        (Sol, "accept hacan"),
        (Letnev, "leave"),
    ] {
        s.clone().act(race, change).awaits([Lazax, Sol, JolNar, Hacan, Letnev]);
    }
}

/// ALLY-1, ALLY-5, DEAL-2.
#[test]
fn alliances_and_gifts_wait_for_a_ceasefire() {
    for phase in [Phase::Bidding, Phase::Maneuvering] {
        let mut s = Scene::new(6, [Sol]);
        s.ally([Sol, Hacan]).begin(phase).refuses(Sol, "propose letnev", "no-ceasefire");
        s.refuses(Sol, "leave", "no-ceasefire").refuses(
            Sol,
            "give hacan 1",
            "gift-outside-ceasefire",
        );
    }
}

/// ALLY-2, FEW-6, FEW-7.
#[test]
fn an_alliance_has_two_or_three_members_and_just_two_among_four_players() {
    for seats in [5, 6] {
        let mut s = talks(seats);
        s.refuses(Sol, "propose", "alliance-too-small").allows(Sol, "propose lazax hacan");
        s.refuses(Sol, "propose lazax hacan letnev", "alliance-too-large");
    }
    talks(4).allows(Sol, "propose lazax").refuses(Sol, "propose lazax hacan", "alliance-too-large");
}

/// FEW-1, FEW-2.
#[test]
fn three_players_cannot_ally_but_can_give() {
    let mut s = talks(3);
    s.refuses(Sol, "propose lazax", "no-alliances").act(Sol, "give lazax 2");
    assert_eq!(s.influence(Lazax), 12);
}

/// ALLY-3.
#[test]
fn joining_one_alliance_leaves_the_other() {
    let mut s = Scene::new(6, []);
    s.ally([Lazax, Sol]).ally([JolNar, Hacan, Letnev]).ceasefire();
    s.refuses(Sol, "propose lazax", "already-allied");
    s.act(Sol, "propose hacan").act(Hacan, "accept sol");
    assert_eq!(
        [Lazax, Sol, JolNar].map(|race| s.allies(race)),
        [vec![], vec![Hacan], vec![Letnev]]
    );
}

/// ALLY-6, ALLY-7.
#[test]
fn leaving_needs_no_consent_ends_the_benefits_and_frees_for_a_new_alliance() {
    let mut s = Scene::new(6, [Letnev]);
    s.ally([Sol, Hacan, Lazax])
        .ceasefire()
        .refuses(Letnev, "leave", "not-allied")
        .act(Sol, "leave");
    assert_eq!((s.allies(Sol), s.allies(Hacan)), (vec![], vec![Lazax]));
    s.act(Sol, "propose letnev").act(Letnev, "accept sol").pass_on();
    s.put(Hacan, "records", 1).put(Sol, "palace", 1).offensive();
    assert_eq!((s.allies(Sol), s.casualties(Hacan)), (vec![Letnev], 1));
    s.begin(Phase::Maneuvering).pass_to(Sol).act(Sol, "pass").cannot(Sol, "shift palace dorus 1");
}

#[test]
fn two_who_propose_the_same_alliance_have_agreed() {
    assert_eq!(talks(6).act(Sol, "propose hacan").act(Hacan, "propose sol").allies(Sol), [Hacan]);
}

#[test]
fn a_new_alliance_voids_what_its_members_had_agreed_to_but_not_offers_made_to_them() {
    let mut s = talks(6);
    s.act(Lazax, "propose sol letnev").act(Sol, "accept lazax").act(Xxcha, "propose hacan");
    s.act(Sol, "propose hacan").act(Hacan, "accept sol").cannot(Letnev, "accept lazax");
    s.act(Hacan, "accept xxcha");
    assert_eq!((s.allies(Sol), s.allies(Hacan)), (vec![], vec![Xxcha]));
}

#[test]
fn a_proposal_ends_when_a_member_declines_or_its_author_makes_another() {
    let mut s = talks(6);
    s.act(Sol, "propose hacan lazax");
    s.clone().act(Lazax, "decline sol").cannot(Hacan, "accept sol");
    s.clone().act(Sol, "decline sol").cannot(Hacan, "accept sol");
    s.act(Sol, "propose lazax").cannot(Hacan, "accept sol").allows(Lazax, "accept sol");
}

#[test]
fn an_acceptance_is_tied_to_the_proposal_as_it_was() {
    let topic = |s: &Scene| {
        let decisions = Rex::decisions(s.game.view(Some(s.seat(Hacan))));
        decisions.into_iter().find(|decision| decision.verb == Verb::Accept).unwrap().topic
    };
    let mut s = talks(6);
    let before = topic(s.act(Sol, "propose hacan"));
    assert_eq!(topic(s.act(Letnev, "done")), before);
    assert_ne!(topic(s.act(Sol, "propose hacan lazax")), before);
}

/// DEAL-4, DEAL-5, SECRET-1.
#[test]
fn nothing_but_influence_changes_hands_and_no_card_is_shown_whatever_is_agreed() {
    let mut s = Scene::new(6, []);
    s.ally([Sol, Hacan]).deal(Sol, "energy_rifle").deal_traitors(Sol, "count").ceasefire();
    let all_there_is = [Verb::Propose, Verb::Leave, Verb::Give, Verb::Done, Verb::Standing];
    assert_eq!(s.offered(Sol), all_there_is);
    s.cannot(Sol, "give hacan energy_rifle").cannot(Sol, "give hacan general");
    s.act(Sol, "give hacan 5").pass_on().put(Hacan, "palace", 1).begin(Phase::Maneuvering);
    s.pass_to(Sol).refuses(Sol, "deploy palace 1", "deploy-to-ally");
    assert_eq!((s.heard(Hacan), s.hand(Sol)), (vec![], "energy_rifle".into()));
}
