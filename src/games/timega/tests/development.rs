//! The draft: what fits in it, what it costs, and who sees it.

use super::scene::*;
use crate::engine::{Audience, Need};

#[test]
fn a_draft_changes_nothing_on_the_table_until_the_last_is_in() {
    let mut scene = Scene::plain();
    let table = serde_json::to_string(&scene.rich(A).develop().game.table).unwrap();
    let told = scene.events().count();
    scene
        .play(A, "research enviro_compensator")
        .play(A, "build 2x-cruiser-401")
        .play(A, "dock capha");
    assert_eq!(
        (serde_json::to_string(&scene.game.table).unwrap(), scene.events().count()),
        (table, told)
    );
    scene.play(A, "submit").play(B, "submit").play(C, "submit");
    assert!(scene.fleet(A, "401").is_empty());
    scene.play(D, "submit");
    assert_eq!(scene.fleet(A, "401"), [(2, Cruiser)]);
    assert!(scene.empire(A).has(Tech::EnviroCompensator) && scene.empire(A).count(Dock) == 2);
    assert!(
        scene
            .game
            .log
            .events
            .iter()
            .any(|it| it.audience == Audience::Everyone && it.event == Event::Unsealed)
    );
}

#[test]
fn a_draft_can_be_taken_back_twice_while_another_is_open() {
    let mut scene = Scene::plain();
    scene.develop().play(A, "build cruiser-401").play(A, "submit");
    assert_eq!(scene.refusal(A, "build destroyer-401"), Some(Refusal::Submitted));
    assert_eq!(scene.need(A, Verb::Revise), Some(Need::Optional));
    scene
        .play(A, "revise")
        .play(A, "build destroyer-401")
        .play(A, "submit")
        .play(A, "revise")
        .play(A, "submit");
    assert_eq!(scene.refusal(A, "revise"), Some(Refusal::Revised));
    assert_eq!(scene.submit().fleet(A, "401"), [(1, Cruiser), (1, Destroyer)]);
}

#[test]
fn what_is_added_later_but_comes_earlier_in_the_official_order_counts() {
    let mut scene = Scene::plain();
    scene.rich(A).develop().play(A, "build 4x-fighter-401");
    assert_eq!(scene.refusal(A, "build destroyer-401"), Some(Refusal::ProductionLimit));
    scene.play(A, "research enviro_compensator").play(A, "build destroyer-401");
}

#[test]
fn what_rests_on_a_dropped_part_goes_with_it() {
    let mut scene = Scene::plain();
    scene
        .rich(A)
        .develop()
        .play(A, "research enviro_compensator")
        .play(A, "build destroyer-401 4x-fighter-401");
    scene.play(A, "drop enviro_compensator").submit();
    assert_eq!(scene.fleet(A, "401"), [(1, Destroyer), (3, Fighter)]);
}

#[test]
fn a_new_dock_neither_builds_nor_researches() {
    let mut scene = Scene::plain();
    scene.rich(A).develop().play(A, "dock capha").play(A, "research antimass_deflectors");
    assert_eq!(scene.production("410"), 0);
    assert_eq!(scene.refusal(A, "research enviro_compensator"), Some(Refusal::ResearchLimit));
    assert_eq!(scene.refusal(A, "dock capha"), Some(Refusal::AlreadyNamed));
    assert_eq!(scene.play(A, "dock bereg").refusal(A, "dock lazar"), Some(Refusal::NoPlastic));
}

#[test]
fn a_prerequisite_may_be_in_the_same_draft_and_one_of_two_may_be_enough() {
    let mut scene = Scene::plain();
    scene.rich(A).dock(A, "capha").develop();
    assert_eq!(scene.refusal(A, "research cybernetics"), Some(Refusal::Prerequisites));
    assert_eq!(scene.price(A, "research antimass_deflectors cybernetics"), 14);
    scene.give(A, Tech::IonCannons);
    assert_eq!(scene.refusal(A, "research magen_defence_grid"), Some(Refusal::Prerequisites));
}

#[test]
fn each_dock_on_a_specialty_takes_one_off_however_many_the_planet_has() {
    let mut scene = Scene::plain();
    scene.rich(A).colony(A, "industrex", "301").dock(A, "industrex").dock(A, "bereg").develop();
    assert_eq!(
        [
            scene.price(A, "research hylar_assault_laser"),
            scene.price(A, "research enviro_compensator")
        ],
        [5, 7]
    );
}

#[test]
fn credits_are_earned_kept_and_spent_on_their_colour_alone() {
    let mut scene = Scene::plain();
    // 5 resources, and 2 red credits a round.
    scene.colony(A, "industrex", "301").develop().submit();
    assert_eq!(scene.empire(A).credits.of(Colour::Red), 2);
    scene.develop();
    assert_eq!(scene.refusal(A, "research enviro_compensator"), Some(Refusal::CannotAfford));
    scene.play(A, "research hylar_assault_laser").play(A, "build cruiser-401");
    assert_eq!(scene.refusal(A, "build destroyer-401"), Some(Refusal::CannotAfford));
    assert_eq!(scene.submit().empire(A).credits.total(), 0);
}

#[test]
fn a_planet_gives_resources_or_influence_but_never_both() {
    let mut scene = Scene::plain();
    // With Bereg 3/1 and Lirta IV 2/3: 8 resources. Kamdorn's influence costs none of them.
    scene.colony(A, "bereg", "301").develop().play(A, "hire envoy");
    assert_eq!(scene.account(A).payment.spare_resources, 8);
    scene.play(A, "hire cultist");
    assert_eq!(scene.account(A).payment.spare_resources, 6);
    assert_eq!(
        scene.play(A, "build dreadnought-401").refusal(A, "build fighter-401"),
        Some(Refusal::CannotAfford)
    );
}

#[test]
fn a_payment_is_found_where_the_cheapest_planet_would_forgo_a_needed_credit() {
    let mut scene = Scene::plain();
    // Tempesta 1/1 has two blue credits. Saudor 2/2 costs a resource more, but no credit.
    scene.colony(A, "tempesta", "301").colony(A, "saudor", "302").colony(A, "capha", "303");
    scene.game.table.exhausted =
        ["hercant", "kamdorn"].map(|id| scene.planet(id)).into_iter().collect();
    scene
        .develop()
        .play(A, "hire lookout")
        .play(A, "research antimass_deflectors")
        .play(A, "build destroyer-401");
    assert_eq!(scene.account(A).payment.for_influence, Set::of(scene.planet("saudor")));
}

#[test]
fn a_planet_that_is_set_aside_is_used_as_its_owner_says() {
    let mut scene = Scene::plain();
    scene.colony(A, "bereg", "301").develop().play(A, "extra influence-bereg").submit();
    assert_eq!([Colour::Red, Colour::Green].map(|it| scene.empire(A).credits.of(it)), [0, 1]);
}

#[test]
fn half_prices_are_added_up_and_then_rounded_up() {
    let mut scene = Scene::plain();
    scene.develop();
    assert_eq!(scene.price(A, "build fighter-401 ground_force-401"), 1);
    assert_eq!(scene.price(A, "build 2x-fighter-401 ground_force-401"), 2);
}

#[test]
fn units_are_limited_by_supply_capacity_pieces_technology_and_blockade() {
    let refusal = |units: &[(u8, Unit)], label, command| {
        Scene::plain().rich(A).put(A, units, label).develop().refusal(A, command)
    };
    assert_eq!(refusal(&[(3, Destroyer)], "401", "build cruiser-401"), Some(Refusal::FleetSupply));
    assert_eq!(refusal(&[(4, GroundForce)], "401", "build fighter-401"), Some(Refusal::NoCapacity));
    assert_eq!(
        refusal(&[(4, Mech), (1, Carrier)], "301", "build mech-401"),
        Some(Refusal::NoPlastic)
    );
    for locked in ["build war_sun-401", "build sas-401", "build flagship-401", "build shield-401"] {
        assert_eq!(refusal(&[], "401", locked), Some(Refusal::NotUnlocked));
    }
    let mut scene = Scene::plain();
    assert_eq!(
        scene.put(B, &[(1, Destroyer)], "401").develop().refusal(A, "build"),
        Some(Refusal::NoYard)
    );
}

#[test]
fn a_flagship_is_rebuilt_at_home_alone() {
    let mut scene = Scene::plain();
    scene.rich(A).dock(A, "capha").stage(A, Stage::Republic).develop();
    assert_eq!(scene.refusal(A, "build 410 flagship-410"), Some(Refusal::FlagshipAtHome));
    assert_eq!(scene.price(A, "build 401 flagship-401"), 9);
}

#[test]
fn personnel_take_slots_of_their_colour_and_only_one_is_of_tier_four() {
    let mut scene = Scene::plain();
    scene.rich(A).colony(A, "meer", "301").develop();
    assert_eq!(scene.refusal(A, "hire envoy salvager"), Some(Refusal::NoSlot));
    assert_eq!(scene.refusal(A, "hire tactician champion"), Some(Refusal::OneTierFour));
    assert_eq!(scene.play(A, "hire tactician cultist").account(A).bill.influence, 6);
}

#[test]
fn personnel_are_paid_each_round_until_they_are_released() {
    let mut scene = Scene::plain();
    assert_eq!(scene.give(A, Person::Explorer).develop().account(A).bill.influence, 3);
    assert_eq!(scene.play(A, "drop explorer").account(A).bill.influence, 0);
    assert!(scene.submit().empire(A).staff.is_empty());
}

#[test]
fn losing_a_specialty_releases_somebody_at_once() {
    let mut scene = Scene::plain();
    scene.colony(B, "vefut_ii", "301").game.table[B].powers.staff.insert(Person::Cultist);
    scene
        .put(A, &[(1, Carrier), (1, GroundForce)], "401")
        .act()
        .play(A, "activate 301 carrier-401")
        .play(A, "land");
    assert!(scene.empire(B).staff.is_empty());
}

#[test]
fn the_phase_clears_counters_and_repairs_ships() {
    let mut scene = Scene::plain();
    scene.game.table.add(Force::new(A, Dreadnought, at("401")).worn(), 1);
    scene.act().play(A, "activate 301 worn-dreadnought-401").pass_all().submit();
    assert_eq!(scene.refusal(A, "activate 201 dreadnought-301"), None);
}
