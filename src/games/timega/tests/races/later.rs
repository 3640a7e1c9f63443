//! The races of the author's later draft, but for the Mentak.

use super::*;

#[test]
fn the_sol_have_a_counter_more_large_carriers_and_a_favoured_kind() {
    let mut scene = as_the(Race::Sol);
    scene
        .put(A, &[(1, Carrier), (1, Cruiser), (6, GroundForce)], "301")
        .act()
        .play(A, "choose cruiser");
    assert_eq!(
        (scene.empire(A).round.pool, scene.first_round(&[(1, Cruiser), (1, Destroyer)], TARGET)),
        (3, vec![6, 9])
    );
    assert_eq!(
        scene.play(A, "use reinforce ground_force").around().fleet(A, "301")[2],
        (8, GroundForce)
    );
    assert_eq!(
        (scene.empire(A).round.pool, scene.refusal(A, "use reinforce")),
        (2, Some(Refusal::NothingToUse))
    );
}

#[test]
fn with_hyper_metabolism_the_sols_ground_forces_fire_after_the_first_round() {
    let mut scene = as_the(Race::Sol);
    scene
        .give(A, Tech::HyperMetabolism)
        .put(A, &[(1, Carrier), (2, GroundForce)], "201")
        .put(B, TARGET, "201")
        .rig(&[8, 1])
        .attack("201");
    assert_eq!(
        (scene.dice(A, Fire::Troops, 1), scene.fleet(B, "201").len()),
        (vec![(GroundForce, 8); 2], 0)
    );
}

#[test]
fn the_genesis_carries_any_number_of_ground_forces_and_gains_one_a_system() {
    let mut scene = as_the(Race::Sol);
    scene
        .put(A, &[(1, Flagship), (2, Fighter), (9, GroundForce)], "401")
        .act()
        .play(A, "choose flagship");
    assert_eq!(
        scene.play(A, "activate 201 flagship-401").fleet(A, "201"),
        [(1, Flagship), (2, Fighter), (11, GroundForce)]
    );
}

#[test]
fn the_creuss_leave_home_by_their_gate_and_pass_between_alpha_and_beta_for_free() {
    let mut scene = as_the(Race::Creuss);
    scene
        .wormhole(Wormhole::Alpha, "301")
        .wormhole(Wormhole::Beta, "310")
        .law(Agenda::ClosingTheWormholes, Verdict::For);
    assert!(scene.reaches(Carrier, "502", "401") && scene.reaches(Carrier, "401", "310"));
}

#[test]
fn the_creuss_place_a_token_as_a_federation_move_it_as_a_republic_and_add_one_as_an_empire() {
    let mut scene = as_the(Race::Creuss);
    scene.stage(A, Stage::Federation).develop().submit().play(A, "choose alpha-201");
    assert_eq!(scene.develop().submit().ask(A), Some(Ask::Turn));
    scene.stage(A, Stage::Republic).develop().submit().play(A, "choose alpha-101");
    scene.stage(A, Stage::Empire).develop().submit().play(A, "choose beta-301");
    assert_eq!(
        scene.game.table.portals,
        [(Wormhole::Alpha, at("101")), (Wormhole::Beta, at("301"))]
    );
}

#[test]
fn the_creuss_fight_better_at_wormholes_and_learn_from_lost_cruisers() {
    let mut scene = as_the(Race::Creuss);
    scene
        .wormhole(Wormhole::Beta, "201")
        .put(A, &[(1, Cruiser)], "201")
        .put(B, &[(1, Cruiser)], "201")
        .rig(&[1, 10])
        .attack("201");
    assert_eq!(
        (scene.dice(A, Fire::Combat, 1), scene.empire(A).credits.of(Colour::Blue)),
        (vec![(Cruiser, 6)], 2)
    );
}

#[test]
fn the_hil_colish_has_a_wormhole_which_its_escort_finds_at_the_goal() {
    let mut scene = as_the(Race::Creuss);
    scene.put(A, &[(1, Flagship), (1, Cruiser)], "310").put(A, TARGET, "502").act();
    assert_eq!(scene.refusal(A, "activate 310 carrier-502"), None);
    assert_eq!(scene.refusal(A, "activate 311 carrier-502"), Some(Refusal::OutOfReach));
    assert_eq!(scene.refusal(A, "activate 502 flagship-310"), Some(Refusal::OutOfReach));
    assert_eq!(scene.play(A, "activate 311 flagship-310 carrier-502").fleet(A, "311").len(), 2);
}

#[test]
fn the_l1z1x_research_cheaper_with_dreadnoughts_which_land_and_fight_as_a_network() {
    let mut scene = as_the(Race::L1z1x);
    scene.rich(A).give(A, Tech::HylarAssaultLaser).put(A, &[(2, Dreadnought)], "301").put(
        A,
        &[(1, Dreadnought)],
        "101",
    );
    assert_eq!(
        ["research ion_cannons", "research antimass_deflectors"]
            .map(|it| scene.clone().develop().price(A, it)),
        [6, 7]
    );
    assert_eq!(scene.first_round(&[(1, Dreadnought)], TARGET), [4]);
    scene.colony(B, "abyz", "301").dock(B, "abyz");
    for (stage, planets) in [(Stage::Federation, 1), (Stage::Republic, 2)] {
        let mut scene = scene.clone();
        assert_eq!(
            scene
                .stage(A, stage)
                .act()
                .play(A, "activate 301")
                .play(A, "land")
                .empire(A)
                .round
                .captures,
            planets
        );
    }
}

#[test]
fn the_will_of_the_emperor_rolls_for_the_dreadnoughts_around_it_and_those_fire_first() {
    let mut scene = as_the(Race::L1z1x);
    scene.put(A, &[(2, Dreadnought)], "301").put(A, &[(1, Dreadnought)], "101");
    assert_eq!(scene.first_round(&[(1, Flagship)], TARGET), [7, 7]);
    scene.put(A, &[(1, Flagship)], "201").put(B, TARGET, "301").attack("301");
    assert_eq!(scene.dice(A, Fire::PreCombat, 0), [(Dreadnought, 6); 2]);
}

#[test]
fn the_naalu_may_flee_before_the_attacker_declares_a_move() {
    let mut scene = as_the(Race::Naalu);
    scene
        .put(A, &[(1, Carrier), (2, GroundForce)], "301")
        .put(B, &[(1, Cruiser)], "201")
        .act()
        .play(A, "use feint 101");
    scene.play(B, "activate 301").play(A, "choose 302").play(B, "move cruiser-201");
    assert_eq!((scene.fleet(A, "302").len(), scene.fleet(B, "301").len()), (2, 1));
    assert!(scene.empire(A).is_locked(at("302")) && scene.empire(A).round.pool == 1);
}

#[test]
fn activating_a_naalu_republics_system_costs_fleet_supply_for_the_round() {
    let mut scene = as_the(Race::Naalu);
    scene
        .stage(A, Stage::Republic)
        .put(B, &[(3, Destroyer)], "405")
        .act()
        .play(A, "pass")
        .play(B, "use feint 401");
    assert_eq!(scene.fleet(B, "405"), [(2, Destroyer)]);
    assert_eq!(scene.pass_all().submit().empire(B).realm().base_supply(), 3);
}

#[test]
fn the_naalus_fighters_grow_with_the_stages_and_their_ships_carry_shields_instead() {
    let mut scene = as_the(Race::Naalu);
    scene.give(A, Tech::AdvancedFighters).stage(A, Stage::Empire);
    assert_eq!(scene.first_round(&[(1, Fighter)], TARGET), [9 - 1 - 3]);
    assert!(scene.reaches(Fighter, "401", "101"));
    scene.rich(A).put(A, &[(1, Carrier), (5, Fighter)], "301").develop();
    assert_eq!(
        [scene.price(A, "build 401 2x-shield-401"), scene.price(A, "build 301 2x-shield-301")],
        [1, 2]
    );
    assert_eq!(
        scene.submit().put(A, &[(1, Fighter)], "401").refusal(A, "activate 301 fighter-401"),
        Some(Refusal::FleetSupply)
    );
}

#[test]
fn the_matriarch_makes_a_shield_with_each_hit_and_controls_the_neutral_systems_around_it() {
    let mut scene = as_the(Race::Naalu);
    scene
        .put(A, &[(1, Flagship)], "201")
        .put(B, &[(2, Carrier)], "201")
        .put(C, TARGET, "101")
        .lay("capha", "301")
        .rig(&[10, 10])
        .attack("201");
    assert_eq!(scene.fleet(A, "201"), [(1, Flagship), (2, Shield)]);
    assert_eq!(
        ["201", "301", "101"].map(|label| scene.empire(A).controls(at(label))),
        [true, true, false]
    );
}

#[test]
fn the_nekro_copy_technology_in_battle_and_can_neither_research_nor_vote() {
    let mut scene = as_the(Race::Nekro);
    scene
        .give(B, Tech::OrganPrinting)
        .give(B, Tech::WarSun)
        .put(A, &[(1, Dreadnought)], "201")
        .put(B, TARGET, "201");
    assert!(
        scene.attack("201").play(A, "choose organ_printing").empire(A).has(Tech::OrganPrinting)
    );
    scene.rich(A).motion(Agenda::WarFunding).develop();
    assert_eq!(
        [scene.refusal(A, "research"), scene.refusal(A, "vote")],
        [Some(Refusal::NoResearch), Some(Refusal::NoVoice)]
    );
}

#[test]
fn the_nekro_exchange_a_fleet_for_one_of_its_cost() {
    let mut scene = as_the(Race::Nekro);
    scene
        .put(A, &[(3, Cruiser)], "201")
        .develop()
        .play(A, "extra 3x-scuttle-cruiser-201")
        .play(A, "build 201 dreadnought-201");
    assert_eq!(scene.account(A).bill.resources(), 0);
    assert_eq!(scene.submit().fleet(A, "201"), [(1, Dreadnought)]);
}

#[test]
fn the_alastor_takes_every_ship_with_it() {
    let mut scene = as_the(Race::Nekro);
    scene.put(A, &[(1, Flagship)], "201").put(B, &[(1, Cruiser), (2, Carrier)], "201").put(
        C,
        &[(2, Carrier)],
        "201",
    );
    scene.rig_at(&[&[(9, false); 4][..], &[(7, true)]].concat());
    assert!(scene.attack("201").game.table[at("201")].forces.is_empty());
}

#[test]
fn the_sardakk_exhaust_a_dock_for_a_bonus_and_it_builds_nothing_next_round() {
    let mut scene = as_the(Race::Sardakk);
    scene
        .put(A, &[(1, Cruiser)], "201")
        .put(B, TARGET, "201")
        .attack("201")
        .play(A, "choose dock-quinarra");
    assert_eq!(
        (scene.dice(A, Fire::Combat, 1), scene.marked(Marker::Larva, "201")),
        (vec![(Cruiser, 6)], 1)
    );
    assert_eq!(scene.develop().production("401"), 0);
    assert_eq!(scene.submit().play(A, "skip").develop().production("401"), 5);
}

#[test]
fn larvae_are_laid_by_choice_and_by_landings_and_die_among_enemy_ships() {
    let mut scene = as_the(Race::Sardakk);
    scene
        .lay("abyz", "301")
        .put(A, &[(1, Carrier), (2, GroundForce)], "301")
        .mark(Marker::Larva, 2, "201")
        .put(B, TARGET, "201");
    scene
        .develop()
        .submit()
        .play(A, "choose 401")
        .play(A, "activate 301")
        .play(A, "land")
        .pass_all();
    assert_eq!(["401", "301", "201"].map(|label| scene.marked(Marker::Larva, label)), [1, 2, 0]);
}

#[test]
fn hatched_larvae_can_move_on_and_any_battle_there_is_fought_at_once() {
    let mut scene = as_the(Race::Sardakk);
    scene
        .stage(A, Stage::Federation)
        .mark(Marker::Larva, 2, "201")
        .mark(Marker::Larva, 1, "301")
        .put(A, &[(2, Carrier)], "301")
        .put(B, &[(2, Carrier)], "301");
    scene
        .act()
        .play(A, "use hatch 201")
        .around()
        .play(A, "activate 101 2x-destroyer-201")
        .play(A, "use hatch")
        .play(A, "skip");
    assert_eq!((scene.fleet(B, "301").len(), scene.game.table.phase), (0, Phase::Development));
}

#[test]
fn the_morran_lays_a_larva_in_each_neutral_system_beside_it() {
    let mut scene = as_the(Race::Sardakk);
    scene
        .put(A, &[(1, Flagship)], "401")
        .put(B, TARGET, "402")
        .mark(Marker::Larva, 1, "424")
        .develop();
    assert_eq!(
        ["301", "402", "424", "401"].map(|label| scene.marked(Marker::Larva, label)),
        [1, 0, 1, 0]
    );
}

#[test]
fn the_jol_nar_lose_their_penalty_for_a_kind_after_six_hits_or_fewer_with_whole_colours() {
    let mut scene = as_the(Race::JolNar);
    scene.game.table[A].keepsakes.hits = vec![(Cruiser, 4)];
    scene.put(A, &[(1, Cruiser)], "201").put(B, &[(3, Carrier)], "201");
    let mut learned = scene.clone();
    scene.rig(&[10, 10]).attack("201");
    assert_eq!([1, 2, 3].map(|round| scene.dice(A, Fire::Combat, round)[0].1), [8, 8, 7]);
    learned.game.table[A].powers.techs = learned.game.table.components.techs_of(Colour::Yellow);
    assert_eq!(learned.rig(&[10]).attack("201").dice(A, Fire::Combat, 2), [(Cruiser, 7)]);
}

#[test]
fn the_jol_nar_get_a_free_technology_and_another_for_a_whole_colour() {
    let mut scene = as_the(Race::JolNar);
    scene.game.table[A].powers.techs =
        scene.game.table.components.techs_of(Colour::Red).without(Tech::AuxiliaryDrones);
    assert_eq!(
        scene.rich(A).develop().price(A, "research antimass_deflectors enviro_compensator"),
        7
    );
    assert_eq!(
        scene.price(A, "research auxiliary_drones antimass_deflectors enviro_compensator"),
        7
    );
    scene.play(A, "research auxiliary_drones").submit().develop();
    assert_eq!(scene.price(A, "research antimass_deflectors enviro_compensator"), 0);
}

#[test]
fn the_hylarim_doubles_one_technology() {
    let mut scene = as_the(Race::JolNar);
    scene.give(A, Tech::IonCannons).give(A, Tech::HylarAssaultLaser).put(
        A,
        &[(1, Flagship), (1, Dreadnought), (1, Cruiser)],
        "201",
    );
    scene.put(B, TARGET, "201").attack("201").play(A, "choose ion_cannons");
    assert_eq!(scene.dice(A, Fire::Combat, 1)[2..], [(Dreadnought, 6 + 1 - 4), (Cruiser, 7)]);
}

#[test]
fn the_winnus_credits_buy_any_colour_and_come_with_influence_too() {
    let mut scene = as_the(Race::Winnu);
    scene.game.table[A].credits.add(Colour::Red, 3);
    assert_eq!(scene.develop().refusal(A, "research antimass_deflectors"), None);
    assert_eq!(
        scene.play(A, "extra influence-winnu_world").submit().empire(A).credits.of(Colour::Yellow),
        1
    );
}

#[test]
fn the_winnu_gain_with_five_and_seven_kinds_and_their_flagship_with_its_enemies() {
    let mut scene = as_the(Race::Winnu);
    scene.stage(A, Stage::Empire);
    let kinds =
        [Dreadnought, Carrier, Cruiser, Destroyer, Fighter, Sas, Mercenary].map(|unit| (1, unit));
    assert_eq!([4, 5, 7].map(|count| scene.first_round(&kinds[..count], TARGET)[0]), [6, 5, 4]);
    scene.put(B, TARGET, "301").put(C, TARGET, "101");
    assert_eq!(scene.first_round(&[(1, Flagship)], &[(3, Carrier), (2, Fighter)]), [6; 3]);
}

#[test]
fn the_yssaril_strike_harder_in_the_action_phase_and_can_stall() {
    let mut scene = as_the(Race::Yssaril);
    assert_eq!(scene.first_round(&[(1, Cruiser)], TARGET), [7]);
    scene.put(A, &[(1, Cruiser)], "401").put(B, TARGET, "301").act().play(A, "use stall").around();
    assert_eq!(scene.refusal(A, "use stall"), Some(Refusal::NothingToUse));
    assert_eq!(scene.play(A, "activate 301").dice(A, Fire::Combat, 1), [(Cruiser, 6)]);
}

#[test]
fn yssaril_cruisers_drag_fighters_to_their_doom_or_a_ship_of_its_owners_choice() {
    let mut scene = as_the(Race::Yssaril);
    scene.give(A, Tech::WaveDeflectors).put(A, &[(2, Cruiser)], "401").put(
        B,
        &[(1, Carrier), (1, Destroyer), (5, Fighter)],
        "301",
    );
    scene.act().play(A, "activate 201 2x-cruiser-401");
    let mut fighters = scene.clone();
    assert_eq!(
        fighters
            .play(A, "choose fighters-hacan-301 fighters-hacan-301")
            .fight_out()
            .empire(B)
            .count(Fighter),
        1
    );
    scene.play(A, "choose ship-hacan-301").play(B, "choose destroyer-301");
    assert_eq!(
        (scene.fleet(B, "301").len(), scene.dice(B, Fire::Combat, 1)),
        (2, vec![(Destroyer, 9)])
    );
}

#[test]
fn ships_regain_their_movement_at_the_yssrila() {
    let mut scene = as_the(Race::Yssaril);
    assert!(
        scene.put(A, &[(1, Flagship)], "201").reaches(Cruiser, "401", "000")
            && !scene.reaches(Cruiser, "401", "104")
    );
}
