//! Facedown Xxcha units.

use super::scene::*;

/// XXCHA-5, XXCHA-7.
#[test]
fn the_xxcha_turn_whole_spaces_before_any_battle() {
    let mut s = Scene::duel(Sol, Xxcha);
    s.put(Xxcha, "dorus", 2).put_facedown("palace", 3).put_facedown("sallab", 1);
    s.begin(Phase::Battle).awaits([Xxcha]).act(Xxcha, "flip down=dorus up=palace");
    let facing = ["holonet", "dorus", "palace", "sallab"].map(|id| s.facing(id));
    assert_eq!(facing, [(5, 0), (0, 2), (3, 0), (0, 1)]);
    s.awaits([Sol, Xxcha]);
}

/// XXCHA-6.
#[test]
fn units_turn_at_no_other_time() {
    let mut s = Scene::duel(Xxcha, Sol);
    s.begin(Phase::Maneuvering).refuses(Xxcha, "flip down=holonet", "flip-time");
    s.begin(Phase::Battle).act(Xxcha, "pass").refuses(Xxcha, "flip down=holonet", "flip-time");
}

/// XXCHA-8.
#[test]
fn a_mixed_space_must_be_made_uniform() {
    let mut s = Scene::new(6, []);
    s.put(Xxcha, "dorus", 2).put_facedown("dorus", 1).begin(Phase::Battle).cannot(Xxcha, "pass");
    assert_eq!(s.clone().act(Xxcha, "flip down=dorus").facing("dorus"), (0, 3));
    assert_eq!(s.act(Xxcha, "flip").facing("dorus"), (3, 0));
}

/// XXCHA-9, XXCHA-10, XXCHA-11.
#[test]
fn facedown_units_neither_control_nor_fight_nor_collect() {
    let mut s = Scene::duel(Xxcha, Sol);
    s.put_influence("holonet", 3).put_influence("dorus", 3).put_facedown("dorus", 2);
    for stronghold in ["palace", "spaceport", "navy_base"] {
        s.put_facedown(stronghold, 1);
    }
    s.begin(Phase::Battle).act(Xxcha, "flip down=holonet").next_phase();
    assert_eq!((s.victors(), s.game.table.controller(space("holonet"))), (vec![], Some(Sol)));
    assert_eq!((s.influence(Xxcha), s.influence(Sol)), (12, 15));
    assert_eq!(s.next_phase().won(), None);
}

/// XXCHA-12.
#[test]
fn the_fleet_and_an_offensive_destroy_facedown_units() {
    let mut s = Scene::new(6, []);
    s.put_facedown("cartography", 2);
    for s in [s.clone().end_round(), s.offensive()] {
        assert_eq!(s.game.table.players[Xxcha].casualties, Units::regular(2));
    }
}

/// XXCHA-13.
#[test]
fn facedown_units_are_absent_for_prices_spaceports_and_cards() {
    let mut s = Scene::new(6, [Letnev, Xxcha]);
    s.put_facedown("spaceport", 2).deal(Xxcha, "graviton_negator").begin(Phase::Maneuvering);
    s.act(Letnev, "deploy spaceport 3").act(Xxcha, "pass");
    assert_eq!(s.influence(Letnev), 7);
    s.refuses(Xxcha, "play graviton_negator spaceport", "nothing-to-play");
    let mut s = Scene::new(6, [Xxcha]);
    s.put_facedown("spaceport", 2).begin(Phase::Maneuvering);
    s.refuses(Xxcha, "move spaceport holonet 1", "too-far");
}

/// XXCHA-14.
#[test]
fn facedown_units_move_as_they_are_and_new_ones_arrive_faceup() {
    let mut s = Scene::new(6, [Xxcha]);
    s.put(Xxcha, "dorus", 2).put_facedown("dorus", 3).begin(Phase::Maneuvering);
    s.act(Xxcha, "move dorus embassy 3 facedown=3").act(Xxcha, "deploy embassy 1");
    assert_eq!((s.facing("dorus"), s.facing("embassy")), ((2, 0), (1, 3)));
}

/// XXCHA-15.
#[test]
fn units_beside_an_ally_cannot_turn_faceup_outside_the_council() {
    let mut s = Scene::new(6, []);
    s.ally([Xxcha, Sol]).put(Sol, "dorus council", 1).put_facedown("council", 1);
    s.put_facedown("dorus", 2).put(Xxcha, "dorus", 1).begin(Phase::Battle);
    s.refuses(Xxcha, "flip up=dorus", "flip-up-with-ally").act(Xxcha, "flip up=council");
    assert_eq!((s.facing("dorus"), s.facing("council")), ((0, 3), (1, 0)));
}

#[test]
fn facedown_units_and_an_ally_keep_out_of_each_other_s_spaces() {
    let mut s = Scene::new(6, [Letnev, Xxcha]);
    s.ally([Xxcha, Letnev]).put(Letnev, "palace", 1).put_facedown("dorus", 1);
    s.begin(Phase::Maneuvering).refuses(Letnev, "move palace dorus 1", "move-to-ally");
    s.act(Letnev, "pass").refuses(Letnev, "deploy dorus 1", "deploy-to-ally").act(Letnev, "pass");
    s.refuses(Xxcha, "move dorus palace 1", "move-to-ally");
}

/// CARD-21, CARD-22.
#[test]
fn an_informant_stops_all_turning_facedown_and_mixed_spaces_turn_up() {
    let mut s = Scene::new(6, []);
    s.put(Xxcha, "dorus palace", 2).put_facedown("palace", 1).deal(Sol, "informant");
    let mut nothing_else = s.clone();
    s.put_facedown("sallab", 4).begin(Phase::Battle).act(Xxcha, "flip down=dorus,palace");
    s.act(Sol, "play informant").refuses(Xxcha, "flip down=dorus", "flip-cancelled");
    s.allows(Xxcha, "flip up=sallab").act(Xxcha, "flip");
    assert_eq!(["dorus", "palace", "sallab"].map(|id| s.facing(id)), [(2, 0), (3, 0), (0, 4)]);
    s.end_round().begin(Phase::Battle).allows(Xxcha, "flip down=dorus");

    nothing_else.begin(Phase::Battle).act(Xxcha, "flip down=palace").act(Sol, "play informant");
    assert_eq!((nothing_else.facing("palace"), nothing_else.phase_is_over()), ((3, 0), true));
}
