//! When battles are fought, and how.

use super::scene::*;

#[test]
fn a_battle_is_delayed_only_if_both_fleets_are_large() {
    let large: [&[(u8, Unit)]; 2] = [&[(2, Carrier)], &[(1, Carrier), (6, Fighter)]];
    let small: &[(u8, Unit)] = &[(1, Carrier), (2, Cruiser), (5, Fighter)];
    for (theirs, is_delayed) in [(large[0], true), (large[1], true), (small, false)] {
        let mut scene = Scene::plain();
        scene
            .put(A, &[(2, Dreadnought)], "401")
            .put(B, theirs, "301")
            .act()
            .play(A, "activate 301 2x-dreadnought-401");
        assert_eq!(scene.events().any(|it| matches!(it, Event::BattleBegan(..))), !is_delayed);
        assert_eq!(scene.game.table.delays.len(), usize::from(is_delayed));
    }
}

#[test]
fn delayed_battles_are_fought_in_their_order_with_no_landing_after() {
    let mut scene = Scene::plain();
    scene.put(A, &[(2, WarSun), (1, GroundForce)], "401").colony(B, "capha", "301").put(
        B,
        &[(2, Carrier)],
        "301",
    );
    scene.put(C, &[(2, Dreadnought)], "101").put(B, &[(2, Carrier)], "102").act();
    scene
        .play(A, "activate 301 2x-war_sun-401")
        .play(B, "pass")
        .play(C, "activate 102 2x-dreadnought-101")
        .pass_all()
        .fight_out();
    let fields = scene
        .events()
        .filter_map(|it| if let Event::BattleEnded(at, _) = it { Some(at.label()) } else { None });
    assert_eq!(fields.collect::<Vec<_>>(), ["301", "102"]);
    assert_eq!((scene.owner("capha"), scene.ask(A)), (Some(B), Some(Ask::Develop)));
}

#[test]
fn a_small_fleet_that_joins_two_large_ones_fights_at_once() {
    let mut scene = Scene::plain();
    scene
        .put(B, &[(2, WarSun)], "301")
        .put(C, &[(2, Carrier)], "301")
        .put(A, &[(1, Carrier)], "401")
        .act();
    scene.play(A, "activate 301 carrier-401").fight_out();
    assert_eq!(
        (scene.fleet(A, "301").len(), scene.fleet(C, "301").len(), scene.game.table.delays.len()),
        (0, 1, 1)
    );
}

#[test]
fn small_fleets_that_share_another_system_fight_after_anybodys_action() {
    let mut scene = Scene::plain();
    scene.put(B, &[(1, WarSun)], "201").put(C, &[(1, Carrier)], "201").act();
    assert_eq!(scene.fleet(C, "201").len(), 1);
    assert!(scene.play(A, "use feint 301").fleet(C, "201").is_empty());
}

#[test]
fn a_die_hits_on_the_combat_value_and_both_sides_fire_before_any_loss() {
    let mut scene = Scene::plain();
    scene
        .put(A, &[(1, Cruiser)], "201")
        .put(B, &[(1, Destroyer)], "201")
        .rig(&[6, 8, 7, 9])
        .attack("201");
    assert!(scene.game.table[at("201")].forces.is_empty());
    assert_eq!(scene.dice(B, Fire::Combat, 2), [(Destroyer, 9)]);
}

#[test]
fn damage_absorbs_a_hit_but_not_a_cruisers() {
    let mut scene = Scene::plain();
    scene.put(A, &[(1, Cruiser), (1, Destroyer)], "201").put(
        B,
        &[(2, Dreadnought), (1, Carrier)],
        "201",
    );
    scene.rig(&[10, 10, 1, 1]).attack("201");
    assert_eq!(
        scene.refusal(B, "hits damage-dreadnought-201 damage-dreadnought-201"),
        Some(Refusal::Unsustainable)
    );
    assert_eq!(scene.refusal(B, "hits damage-dreadnought-201 carrier-201"), None);
}

#[test]
fn losses_are_chosen_unseen_by_the_other_side() {
    let mut scene = Scene::plain();
    let fleet = [(1, Carrier), (1, Cruiser)];
    scene
        .put(A, &fleet, "201")
        .put(B, &fleet, "201")
        .rig(&[10, 10])
        .attack("201")
        .play(A, "hits carrier-201");
    assert_eq!(
        (scene.fleet(A, "201"), scene.game.table.battle.as_ref().unwrap().parties[0].due.len()),
        (fleet.to_vec(), 0)
    );
    scene.rig(&[10]).play(B, "hits cruiser-201");
    assert_eq!((scene.fleet(A, "201"), scene.fleet(B, "201")), (vec![(1, Cruiser)], vec![]));
}

#[test]
fn the_barrage_has_a_die_for_every_four_pairs_and_hits_only_fighters() {
    let mut scene = Scene::plain();
    scene
        .put(A, &[(3, Destroyer)], "201")
        .put(B, &[(1, Carrier), (5, Fighter)], "201")
        .rig(&[9, 9, 8])
        .attack("201");
    assert_eq!(scene.dice(A, Fire::Barrage, 0), [(Destroyer, 9); 3]);
    assert_eq!(scene.dice(B, Fire::Combat, 1), [(Fighter, 9); 3]);
}

#[test]
fn an_sas_joins_the_barrage_cancels_a_pre_combat_hit_and_falls_with_its_fleet() {
    let mut scene = Scene::plain();
    scene.give(A, Tech::AssaultCannon).put(A, &[(1, Cruiser)], "201").put(
        B,
        &[(1, Carrier), (1, Sas)],
        "201",
    );
    scene.rig(&[10, 10, 1]).attack("201");
    assert_eq!((scene.dice(B, Fire::Combat, 1), scene.fleet(B, "201")), (vec![(Sas, 8)], vec![]));
    let mut scene = Scene::plain();
    scene
        .put(A, &[(1, Carrier), (2, Sas)], "201")
        .put(B, &[(1, Carrier), (2, Fighter)], "201")
        .attack("201");
    assert_eq!(scene.dice(A, Fire::Barrage, 0).len(), 1);
}

#[test]
fn a_nebula_helps_the_defender_and_an_ion_storm_silences_fighters() {
    let mut scene = Scene::plain();
    scene
        .hazard(Hazard::Nebula, "201")
        .put(A, &[(1, Cruiser)], "201")
        .put(B, &[(1, Cruiser)], "201")
        .attack("201");
    assert_eq!([A, B].map(|seat| scene.dice(seat, Fire::Combat, 1)[0].1), [7, 6]);
    let fleet = [(1, Carrier), (1, Cruiser), (2, Fighter)];
    assert_eq!(
        Scene::plain().hazard(Hazard::IonStorm, "201").first_round(&fleet, &[(1, Carrier)]),
        [7]
    );
}

#[test]
fn in_a_battle_that_cannot_end_the_attacker_forfeits() {
    for (unit, has_armor, is_endless) in
        [(Carrier, false, true), (Dreadnought, true, true), (Dreadnought, false, false)]
    {
        let mut scene = Scene::plain();
        for seat in [A, B].into_iter().filter(|_| has_armor) {
            scene.give(seat, Tech::DuraniumArmor);
        }
        scene.put(A, &[(1, unit)], "201").put(B, &[(1, unit)], "201").attack("201");
        let forfeit = Event::Did(
            A.into(),
            Deed::Lose(Force::new(A, unit, at("201")), 1),
            Rule::Stalemate.into(),
        );
        assert_eq!(scene.events().any(|event| *event == forfeit), is_endless, "{unit:?}");
        assert!(
            !is_endless
                || scene.fleet(B, "201") == [(1, unit)]
                    && scene.dice(A, Fire::Combat, 3).is_empty()
        );
    }
}

#[test]
fn a_battle_still_undecided_after_a_hundred_rounds_counts_as_endless() {
    let mut scene = Scene::plain();
    let fleet = [(1, Carrier), (2, Cruiser)];
    scene.put(A, &fleet, "201").put(B, &fleet, "201").rig(&[10, 1, 1, 1]).attack("201");
    scene.game.table.battle.as_mut().unwrap().round = 100;
    assert_eq!((scene.fight_out().fleet(A, "201").len(), scene.fleet(B, "201").len()), (0, 2));
}

#[test]
fn the_guards_take_damage_first_then_lose_their_cheapest_for_good() {
    let mut scene = Scene::plain();
    scene.put(Side::Guards, &[(1, Dreadnought), (1, Destroyer), (1, Fighter)], "000").put(
        A,
        &[(2, Destroyer)],
        "000",
    );
    scene.rig(&[10, 10, 10, 10]).attack("000");
    assert_eq!(scene.fleet(Side::Guards, "000"), [(1, Dreadnought), (1, Destroyer)]);
    assert!(scene.game.table[at("000")].has(|it| it.wear == 1));
    assert!(!scene.develop().submit().game.table[at("000")].has(|it| it.wear == 1));
}

#[test]
fn cargo_beyond_the_ships_that_are_left_is_given_up_by_its_owner() {
    let mut scene = Scene::plain();
    scene.put(A, &[(2, Carrier), (1, Cruiser), (6, GroundForce), (1, Mech)], "201").put(
        B,
        &[(1, Cruiser)],
        "201",
    );
    scene.rig(&[10, 10]).attack("201").play(A, "hits carrier-201");
    assert_eq!(scene.refusal(A, "hits cruiser-201"), Some(Refusal::NoNeed));
    assert_eq!(
        scene.play(A, "hits mech-201").fleet(A, "201"),
        [(1, Carrier), (1, Cruiser), (6, GroundForce)]
    );
}
