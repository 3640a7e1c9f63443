//! The Hacan's trade contracts, and each fortune card.

use super::scene::*;
use crate::engine::{Audience, Need};
use crate::games::timega::rules::trade::is_fulfilled;
use Fortune::*;

fn with(card: Fortune) -> Scene {
    let mut scene = Scene::plain();
    scene.rich(A).give(A, card);
    scene
}

const TARGET: &[(u8, Unit)] = &[(1, Carrier)];

#[test]
fn the_hacan_draw_a_secret_contract_in_each_action_phase() {
    let mut scene = Scene::plain();
    let drawn =
        scene.act().game.log.events.iter().find(|told| matches!(told.event, Event::GotContract(_)));
    assert_eq!((drawn.unwrap().audience, scene.empire(A).contracts), (Audience::Only(A), 1));
}

#[test]
fn each_contract_is_completed_by_its_condition_and_by_nothing_less() {
    use Contract::*;
    fn techs(scene: &mut Scene, techs: impl Iterator<Item = usize>) {
        techs.for_each(|place| _ = scene.give(A, Tech::ALL[place]));
    }
    type Change = fn(&mut Scene);
    let cases: [(Contract, Change, Change); 15] = [
        (Polymath, |it| techs(it, [0, 1, 8, 9, 16, 17, 24].into_iter()), |it| techs(it, 25..26)),
        (Scholar, |it| techs(it, 0..8), |it| techs(it, 8..9)),
        (Specialist, |it| techs(it, 4..12), |it| techs(it, 0..1)),
        (Spectrum, |it| _ = it.colony(A, "bereg", "301"), |it| _ = it.colony(A, "fria", "302")),
        (
            Collector,
            |it| _ = it.colony(A, "bereg", "301").colony(A, "tiamat", "302"),
            |it| _ = it.colony(A, "lor", "303"),
        ),
        (
            Monopoly,
            |it| _ = it.colony(A, "industrex", "301").colony(A, "lor", "302"),
            |it| _ = it.colony(A, "velnor", "303"),
        ),
        (Industry, |it| _ = it.dock(A, "hercant"), |it| _ = it.dock(A, "kamdorn")),
        (Blockade, |it| _ = it.put(A, TARGET, "304"), |it| _ = it.put(A, TARGET, "405")),
        (Throne, |it| _ = it.put(A, TARGET, "000"), |it| _ = it.colony(A, "mecatol_rex", "000")),
        (
            Approaches,
            |it| _ = it.put(A, TARGET, "101").put(A, TARGET, "102"),
            |it| _ = it.put(A, TARGET, "103"),
        ),
        (
            Victories,
            |it| {
                _ = it
                    .put(A, &[(1, WarSun)], "201")
                    .put(B, &[(3, Carrier)], "201")
                    .attack("201")
                    .put(B, &[(2, Carrier)], "201")
                    .attack("201")
            },
            |it| _ = it.put(B, &[(3, Carrier)], "201").attack("201"),
        ),
        (
            Conquests,
            |it| {
                _ = it
                    .lay("abyz", "301")
                    .put(A, &[(1, Carrier), (2, Mech)], "301")
                    .act()
                    .play(A, "activate 301")
            },
            |it| _ = it.play(A, "land"),
        ),
        (
            Savings,
            |it| _ = it.develop().submit(),
            |it| _ = it.rich(A).develop().play(A, "build dreadnought-401 2x-cruiser-401").submit(),
        ),
        (
            Favours,
            |it| _ = it.colony(A, "meer", "301").develop().submit(),
            |it| _ = it.colony(A, "mecatol_rex", "000").develop().submit(),
        ),
        (
            Landslide,
            |it| _ = it.enact(Agenda::WarFunding, Verdict::For).adjourn(),
            |it| {
                _ = it
                    .motion(Agenda::HumaneLabor)
                    .develop()
                    .play(D, "submit")
                    .default_while(|ask| ask == Ask::Develop)
                    .play(A, "vote for 2")
                    .submit()
            },
        ),
    ];
    for (contract, almost, rest) in cases {
        let mut scene = Scene::plain();
        almost(&mut scene);
        assert!(!is_fulfilled(scene.empire(A), contract), "{contract:?}");
        rest(&mut scene);
        assert!(is_fulfilled(scene.empire(A), contract), "{contract:?}");
    }
}

#[test]
fn whoever_holds_a_completed_contract_gets_a_fortune_card_at_the_end_of_the_round() {
    let mut scene = Scene::plain();
    scene
        .give(A, Contract::Blockade)
        .put(B, TARGET, "413")
        .act()
        .play(A, "give blockade winnu")
        .pass_all();
    assert_eq!((scene.empire(B).fortunes.len(), scene.empire(B).contracts), (1, 0));
}

#[test]
fn the_hacans_clauses_bind_a_contract() {
    let mut scene = Scene::of(&[Race::Hacan, Race::Winnu, Race::Nekro]);
    scene.give(A, Contract::Blockade).act();
    assert_eq!(scene.refusal(A, "give blockade nekro"), Some(Refusal::NoTrade));
    let mut bound = scene.clone();
    assert_eq!(
        bound.play(A, "give blockade winnu no_resale this_round").refusal(B, "give letnev"),
        Some(Refusal::NoResale)
    );
    assert_eq!(bound.pass_all().empire(B).contracts, 0);
    assert!(
        bound.game.hands[0]
            .contracts
            .contains(&Commission { contract: Contract::Blockade, clauses: Set::EMPTY })
    );
    scene
        .play(A, "give blockade winnu peace")
        .put(B, &[(1, WarSun)], "413")
        .put(A, TARGET, "413")
        .attack("413")
        .act()
        .pass_all();
    assert_eq!((scene.empire(B).contracts, scene.empire(B).fortunes.len()), (1, 0));
}

#[test]
fn fortune_cards_are_swapped_if_the_other_accepts() {
    let mut scene = with(Flak);
    scene.give(B, Aces).act().play(A, "swap");
    assert_eq!(scene.need(B, Verb::Accept), Some(Need::Offered));
    assert!(scene.clone().play(B, "refuse").empire(A).has(Flak));
    assert_eq!(
        [A, B].map(|seat| scene.clone().play(B, "accept").empire(seat).fortunes),
        [Set::of(Aces), Set::of(Flak)]
    );
}

#[test]
fn three_cards_change_what_a_technology_costs() {
    assert_eq!(with(YellowDiscount).develop().price(A, "research enviro_compensator"), 6);
    assert_eq!(
        with(WarSunPlans)
            .give(A, Tech::SarweenTools)
            .give(A, Tech::IonCannons)
            .develop()
            .price(A, "research war_sun"),
        1
    );
    assert_eq!(with(Shortcut).develop().price(A, "research ion_cannons"), 9);
    assert_eq!(
        with(Shortcut).develop().refusal(A, "research war_sun"),
        Some(Refusal::Prerequisites)
    );
}

#[test]
fn three_cards_add_to_a_draft() {
    assert_eq!(
        with(FreeDestroyer)
            .develop()
            .price(A, "build 2x-destroyer-401 2x-fighter-401 ground_force-401"),
        3
    );
    assert_eq!(with(FreeVotes).motion(Agenda::WarFunding).develop().account(A).free_votes_left, 2);
    assert_eq!(with(Overtime).develop().production("401"), 5);
}

#[test]
fn nebula_charts_cross_nebulae() {
    assert!(with(NebulaCharts).hazard(Hazard::Nebula, "301").reaches(Cruiser, "401", "201"));
}

#[test]
fn three_cards_help_in_battle() {
    assert_eq!(with(SunLenses).first_round(&[(1, WarSun)], TARGET), [1; 3]);
    assert_eq!(with(Aces).first_round(&[(1, Carrier), (1, Fighter)], TARGET), [8]);
    let mut scene = with(Flak);
    scene
        .put(A, &[(1, Destroyer)], "201")
        .put(B, &[(1, Carrier), (4, Fighter)], "201")
        .attack("201");
    assert_eq!(scene.dice(A, Fire::Barrage, 0), [(Destroyer, 8)]);
}

#[test]
fn aces_stay_only_while_four_fighters_a_round_are_built() {
    assert!(with(Aces).develop().play(A, "build 4x-fighter-401").submit().empire(A).has(Aces));
    assert!(!with(Aces).develop().play(A, "build 2x-fighter-401").submit().empire(A).has(Aces));
}

#[test]
fn insurance_rebuilds_the_flagship_at_home_for_next_rounds_resources() {
    let mut scene = with(Insurance);
    scene.put(A, &[(1, Flagship)], "201").put(B, &[(1, Cruiser)], "201");
    scene.rig_at(&[&[(9, false); 4][..], &[(7, true)]].concat());
    scene.attack("201").play(A, "choose yes");
    assert_eq!(
        (scene.fleet(A, "401"), scene.empire(A).has(Insurance)),
        (vec![(1, Flagship)], false)
    );
    assert!(scene.game.table.components.worth(scene.game.table.exhausted).0 >= 9);
}

#[test]
fn guard_codes_help_their_holder_against_the_guards_and_the_guards_against_the_rest() {
    for (holder, values) in [(A, [5, 7]), (C, [7, 5])] {
        let mut scene = Scene::plain();
        scene
            .give(holder, GuardCodes)
            .put(A, &[(1, Cruiser)], "000")
            .put(Side::Guards, &[(1, Cruiser)], "000")
            .attack("000");
        assert_eq!(
            [A.into(), Side::Guards].map(|side| scene.dice(side, Fire::Combat, 1)[0].1),
            values
        );
    }
}

#[test]
fn veterans_promote_one_ground_force_a_round_without_an_action() {
    let mut scene = with(Veterans);
    scene.put(A, &[(2, GroundForce)], "401").act().play(A, "use promote");
    assert_eq!(
        (scene.fleet(A, "401"), scene.refusal(A, "use promote")),
        (vec![(1, GroundForce), (1, ShockTroop)], Some(Refusal::NothingToUse))
    );
}

#[test]
fn the_timetable_moves_a_delayed_battle() {
    let mut scene = with(Timetable);
    for label in ["201", "301"] {
        scene.put(B, &[(2, Carrier)], label).put(C, &[(2, Carrier)], label);
    }
    scene.act().pass_all().play(A, "choose first-301");
    assert_eq!(
        scene.events().find_map(|it| if let Event::BattleEnded(at, _) = it {
            Some(*at)
        } else {
            None
        }),
        Some(at("301"))
    );
}

#[test]
fn the_privateer_brings_a_mercenary_and_goes_with_it() {
    let mut scene = Scene::plain();
    scene.game.decks.fortunes.sort_by_key(|&card| card == Privateer);
    scene.give(A, Contract::Industry).dock(A, "hercant").dock(A, "kamdorn").act().pass_all();
    assert_eq!(scene.fleet(A, "401"), [(1, HacanMercenary)]);
    scene.submit().put(B, &[(1, Cruiser)], "401").rig(&[1, 10]).attack("401");
    assert!(!scene.empire(A).has(Privateer));
}
