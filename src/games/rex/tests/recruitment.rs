//! The Recruitment Phase.

use super::scene::*;

/// REC-1.
#[test]
fn those_with_casualties_may_recruit_in_order_of_play() {
    let mut s = Scene::new(6, []);
    s.fallen(Sol, 2).fallen(Letnev, 2).first_player(Hacan).begin(Phase::Recruitment);
    s.awaits([Letnev]).cannot(Sol, "recruit 1").act(Letnev, "pass").act(Sol, "recruit 1");
    assert_eq!((s.casualties(Letnev), s.casualties(Sol), s.phase_is_over()), (2, 1, true));
}

/// REC-2.
#[test]
fn only_ones_own_casualties_can_be_recruited() {
    let mut s = Scene::new(6, []);
    s.fallen(Sol, 2).fallen(Hacan, 5).slain("broker").begin(Phase::Recruitment);
    s.refuses(Sol, "recruit 3", "recruit-count").refuses(Sol, "recruit 0 major", "leader-alive");
    s.cannot(Sol, "recruit 0 broker");
}

/// REC-3, REC-4, REC-5, REC-6.
#[test]
fn up_to_five_units_return_and_those_beyond_the_free_ones_cost_two() {
    for (race, free) in [(Lazax, 1), (Sol, 3), (JolNar, 2), (Hacan, 1), (Letnev, 2), (Xxcha, 1)] {
        let mut s = Scene::new(6, []);
        s.fund(race, 20).fallen(race, 9).begin(Phase::Recruitment);
        assert_eq!(s.clone().act(race, &format!("recruit {free}")).influence(race), 20);
        s.refuses(race, "recruit 6", "recruit-count").act(race, "recruit 5");
        assert_eq!((s.influence(race), s.phase_is_over()), (10 + 2 * free, true));
        assert_eq!(s.influence_in_play(), 60 + 2 * free);
    }
}

/// REC-7, REC-8, REC-9.
#[test]
fn one_leader_returns_as_well_for_its_strength() {
    let mut s = Scene::new(6, []);
    s.fund(Sol, 8).fallen(Sol, 5).slain("general major").begin(Phase::Recruitment);
    s.refuses(Sol, "recruit 5 general", "leader-too-dear").act(Sol, "recruit 4 general");
    assert_eq!((s.influence(Sol), s.reserve(Sol), s.phase_is_over()), (0, 19, true));
    assert_eq!((s.is_slain("general"), s.is_slain("major")), (false, true));
}

#[test]
fn recruits_stop_where_the_influence_does() {
    let mut s = Scene::new(6, []);
    s.fund(Lazax, 3).fallen(Lazax, 5).fund(Sol, 5).slain("general").begin(Phase::Recruitment);
    s.refuses(Lazax, "recruit 3", "recruit-count").act(Lazax, "recruit 2");
    assert!(s.phase_is_over());
}

#[test]
fn a_mechanized_unit_is_one_recruit() {
    let mut s = Scene::new(6, []);
    s.fallen(Lazax, 17).begin(Phase::Recruitment).refuses(
        Lazax,
        "recruit 3 mechanized=3",
        "unit-mix",
    );
    s.act(Lazax, "recruit 3 mechanized=2");
    assert_eq!((s.game.table.players[Lazax].reserve.mechanized, s.influence(Lazax)), (5, 6));
}

/// REC-10.
#[test]
fn a_recruited_leader_fights_dies_and_betrays_like_any_other() {
    let mut s = Scene::duel(Sol, Hacan);
    s.slain("general").deal(Hacan, "energy_rifle").deal_traitors(Hacan, "general");
    s.begin(Phase::Recruitment).act(Sol, "recruit 0 general");
    s.begin(Phase::Battle).act(Sol, "battle 0 general");
    assert_eq!(s.clone().act(Hacan, "battle 0 trade_lord").victors(), [Some(Sol)]);
    assert!(s.clone().act(Hacan, "battle 0 broker attack later").is_slain("general"));
    assert!(s.act(Hacan, "battle 0 broker traitor=always").is_slain("general"));
}

/// CARD-3.
#[test]
fn fresh_recruits_are_free_and_extra_and_several_can_be_played() {
    let mut s = Scene::new(6, []);
    s.fallen(Hacan, 12).slain("broker trade_lord").deal(Hacan, "fresh_recruits fresh_recruits");
    s.begin(Phase::Recruitment).refuses(Hacan, "play fresh_recruits none 6", "unit-count");
    s.act(Hacan, "play fresh_recruits none 5").act(Hacan, "play fresh_recruits trade_lord");
    assert_eq!((s.influence(Hacan), s.casualties(Hacan), s.is_slain("trade_lord")), (10, 7, false));
    s.act(Hacan, "recruit 5 broker");
    assert_eq!((s.casualties(Hacan), s.discards()), (2, "fresh_recruits fresh_recruits".into()));
}
