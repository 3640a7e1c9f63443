//! Each agenda, passed and failed.

use super::scene::*;
use crate::games::timega::rules::council;
use Agenda::*;
use Verdict::*;

#[test]
fn no_confidence_makes_its_champion_the_speaker_who_decides_one_more_alone() {
    let mut scene = Scene::plain();
    scene.stack_agendas(&[WarFunding]).motion(NoConfidence).motion(ResearchGrant).develop();
    scene
        .play(A, "vote for 1 nothing")
        .play(B, "vote nothing for 8")
        .submit()
        .play(A, "choose against")
        .adjourn();
    assert!(
        scene.game.table.enforces(WarFunding, Against)
            && scene.game.table.enforces(ResearchGrant, For)
    );
    assert_eq!(scene.game.table.order[2..], [B, A]);
}

#[test]
fn no_confidence_that_fails_costs_its_supporters_two_planets_next_round() {
    let mut scene = Scene::plain();
    scene.stack_agendas(&[WarFunding]).motion(NoConfidence).develop().play(A, "build cruiser-401");
    scene
        .play(A, "vote for 2")
        .play(B, "vote against 3")
        .submit()
        .play(A, "choose arretze hercant")
        .play(D, "choose for")
        .adjourn();
    assert_eq!(
        scene.game.table.exhausted,
        [scene.planet("arretze"), scene.planet("hercant")].into_iter().collect()
    );
    scene
        .game
        .table
        .council
        .motions
        .drain(..)
        .for_each(|it| scene.game.decks.agendas.push(it.agenda));
    assert_eq!(scene.develop().refusal(A, "build"), Some(Refusal::CannotAfford));
}

#[test]
fn imperial_peace_guards_mecatol_rex_or_all_else_for_the_round_and_bars_advancing() {
    for (verdict, can_land) in [(For, [false, true]), (Against, [true, false])] {
        let mut scene = Scene::plain();
        scene.game.table[A].record.has_struck = true;
        scene.lay("capha", "301").put(A, &[(1, Carrier), (1, Mech)], "000").put(
            A,
            &[(1, Carrier), (1, Mech)],
            "301",
        );
        scene.enact(ImperialPeace, verdict).adjourn().around();
        assert_eq!(
            ["activate 000", "activate 301"].map(|it| scene
                .clone()
                .play(A, it.replace("activate", "use feint").as_str())
                .ask(A)
                .is_some_and(|ask| matches!(ask, Ask::Land(_)))),
            can_land
        );
        assert_eq!(scene.empire(A).stage, Stage::Coalition);
        assert!(scene.pass_all().game.table.council.laws.is_empty());
    }
}

#[test]
fn a_new_constitution_clears_the_laws_and_its_supporters_vote_again_with_ready_planets() {
    let mut scene = Scene::plain();
    scene.law(ResearchGrant, For).stack_agendas(&[
        WarFunding,
        HumaneLabor,
        ArmsReduction,
        ImperialPeace,
    ]);
    scene
        .motion(NewConstitution)
        .develop()
        .play(A, "vote for 1")
        .default_while(|ask| ask == Ask::Develop)
        .play(D, "submit");
    assert!(scene.game.table.council.laws.is_empty());
    // Hercant is still ready. The Letnev have a ready planet too, but didn't vote for it.
    assert_eq!([A, C].map(|seat| council::reserve(scene.empire(seat))), [1, 0]);
    assert_eq!(scene.ask(C), None);
    scene.play(A, "vote against 1").play(B, "vote nothing for 4").submit().adjourn();
    assert_eq!(scene.game.table.council.laws, [(WarFunding, Against), (HumaneLabor, For)]);
}

#[test]
fn a_second_ballot_has_the_envoys_votes_and_exhausts_the_planets_that_pay_for_it() {
    let mut scene = Scene::plain();
    scene.give(B, Person::Envoy);
    scene.motion(NewConstitution).stack_agendas(&[WarFunding, HumaneLabor]).develop();
    scene.play(A, "vote for 1").submit().play(D, "intent for against");
    scene.play(B, "vote for 2 nothing");
    assert_eq!(scene.account(B).free_votes_left, u16::from(scene.empire(B).ledger.spare_votes));
    assert!(!scene.game.table.exhausted.contains(scene.planet("hercant")));
    scene.play(A, "vote for 1").submit();
    assert!(scene.game.table.exhausted.contains(scene.planet("hercant")));
}

#[test]
fn a_new_constitution_stands_alone_and_if_it_fails_bought_votes_cost_their_planets() {
    let mut scene = Scene::plain();
    scene.stack_agendas(&[NewConstitution]).develop().submit();
    assert_eq!(scene.game.table.council.motions.len(), 1);
    scene.develop().play(A, "vote against 1").play(B, "vote against 4").submit().adjourn();
    assert_eq!(scene.game.table.exhausted, Set::of(scene.planet("kamdorn")));
}

#[test]
fn the_wormhole_agendas_join_or_close_them_or_destroy_the_ships_there() {
    let mut scene = Scene::plain();
    scene
        .wormhole(Wormhole::Alpha, "301")
        .wormhole(Wormhole::Alpha, "310")
        .wormhole(Wormhole::Beta, "313");
    scene.put(B, &[(1, Carrier), (2, GroundForce)], "313").put(B, &[(1, Cruiser)], "312");
    assert!(scene.clone().enact(WormholeReconstruction, For).reaches(Carrier, "301", "313"));
    assert!(!scene.clone().enact(ClosingTheWormholes, For).reaches(Carrier, "301", "310"));
    for agenda in [WormholeReconstruction, ClosingTheWormholes] {
        let mut scene = scene.clone();
        assert_eq!(
            scene.enact(agenda, Against).adjourn().empire(B).census().without(Dock, 1),
            Muster::from_iter([Cruiser])
        );
    }
}

#[test]
fn technology_tariffs_bar_red_then_tax_it_or_allow_only_it_for_a_round() {
    let (red, blue) = ("research hylar_assault_laser", "research antimass_deflectors");
    let mut scene = Scene::plain();
    assert_eq!(
        scene.rich(A).clone().motion(TechnologyTariffs).develop().refusal(A, red),
        Some(Refusal::RedBarred)
    );
    assert_eq!(scene.clone().enact(TechnologyTariffs, For).adjourn().develop().price(A, red), 9);
    scene.enact(TechnologyTariffs, Against).adjourn().develop();
    assert_eq!([red, blue].map(|it| scene.refusal(A, it)), [None, Some(Refusal::RedOnly)]);
    assert_eq!(scene.submit().develop().refusal(A, blue), None);
}

#[test]
fn a_research_grant_frees_credits_or_gives_all_a_technology() {
    let mut scene = Scene::plain();
    scene.game.table[A].credits.add(Colour::Red, 4);
    assert_eq!(
        scene
            .clone()
            .enact(ResearchGrant, For)
            .adjourn()
            .develop()
            .refusal(A, "research antimass_deflectors"),
        None
    );
    scene
        .give(A, Tech::WarSun)
        .give(D, Tech::WarSun)
        .enact(ResearchGrant, Against)
        .play(D, "choose letnev")
        .play(C, "choose organ_printing");
    assert!(scene.game.table.empires().all(|it| it.has(Tech::OrganPrinting)));
}

#[test]
fn war_funding_doubles_small_ships_then_lifts_the_fleet_supply_or_arms_fighters() {
    let mut scene = Scene::plain();
    assert_eq!(
        scene
            .rich(A)
            .clone()
            .motion(WarFunding)
            .develop()
            .price(A, "build destroyer-401 fighter-401"),
        3
    );
    assert_eq!(
        scene
            .clone()
            .enact(WarFunding, Against)
            .adjourn()
            .first_round(&[(1, Carrier), (1, Fighter)], &[(1, Carrier)]),
        [8]
    );
    scene
        .put(A, &[(3, Destroyer)], "301")
        .put(A, &[(2, Destroyer)], "401")
        .enact(WarFunding, For)
        .adjourn()
        .around();
    assert_eq!(scene.play(A, "activate 301 2x-destroyer-401").fleet(A, "301"), [(5, Destroyer)]);
    assert_eq!(scene.pass_all().fleet(A, "301"), [(3, Destroyer)]);
}

#[test]
fn the_ancient_artifact_teaches_or_destroys_or_arms_the_guards() {
    let mut scene = Scene::plain();
    scene.put(Side::Guards, &[(1, Cruiser)], "000").put(A, &[(1, Carrier)], "101").put(
        B,
        &[(1, Carrier)],
        "201",
    );
    let mut boon = scene.clone();
    boon.rig(&[6]).enact(AncientArtifact, For).play(A, "choose antimass_deflectors");
    assert_eq!([A, B].map(|seat| boon.empire(seat).techs.len()), [1, 0]);
    let mut bane = scene.clone();
    bane.rig(&[5]).enact(AncientArtifact, For);
    assert_eq!(
        (bane.game.table.is_guarded(), bane.fleet(A, "101").len(), bane.fleet(B, "201").len()),
        (false, 0, 1)
    );
    scene.enact(AncientArtifact, Against).adjourn().put(A, &[(1, Carrier)], "000").attack("000");
    assert_eq!(scene.dice(Side::Guards, Fire::Combat, 1), [(Dreadnought, 4), (Cruiser, 5)]);
}

#[test]
fn the_holder_of_mecatol_rex_strikes_a_law_or_poisons_the_planet() {
    let mut scene = Scene::plain();
    scene.colony(B, "mecatol_rex", "000").law(WarFunding, For).put(
        A,
        &[(1, Carrier), (5, GroundForce), (1, Mech)],
        "000",
    );
    assert!(
        scene
            .clone()
            .enact(HolderOfMecatolRex, For)
            .play(B, "choose war_funding")
            .game
            .table
            .council
            .laws
            .is_empty()
    );
    scene
        .enact(HolderOfMecatolRex, Against)
        .play(B, "choose yes")
        .adjourn()
        .around()
        .play(A, "activate 000");
    assert_eq!(
        scene.clone().play(A, "land mecatol_rex").fleet(A, "000"),
        [(1, Carrier), (2, GroundForce)]
    );
    assert_eq!(
        scene.play(A, "land mech-mecatol_rex").fleet(A, "000"),
        [(1, Carrier), (2, GroundForce), (1, Mech)]
    );
    assert!(!scene.game.table.has_biohazard);
}

#[test]
fn humane_labor_caps_a_dock_at_four_or_destroys_one_that_builds_fewer() {
    let mut scene = Scene::plain();
    scene.rich(A).dock(A, "capha");
    assert_eq!(scene.clone().enact(HumaneLabor, For).adjourn().develop().production("410"), 4);
    assert_eq!(scene.enact(HumaneLabor, Against).adjourn().empire(A).count(Dock), 2);
    scene
        .develop()
        .play(A, "build 401 4x-fighter-401")
        .play(A, "build 410 2x-fighter-410")
        .play(A, "dock bereg")
        .submit();
    assert_eq!(scene.empire(A).docks().map(|it| it.at.label()).collect::<Vec<_>>(), ["401", "409"]);
}

#[test]
fn repeal_discards_the_named_law_or_unseats_the_speaker_and_is_void_without_one() {
    let mut scene = Scene::plain();
    scene.stack_agendas(&[Repeal, NewConstitution]);
    assert!(!scene.clone().develop().submit().game.table.deliberates(Repeal));
    scene.stack_agendas(&[Repeal, ImperialPeace]).law(WarFunding, For).law(ResearchGrant, For);
    scene
        .develop()
        .submit()
        .play(D, "choose war_funding")
        .develop()
        .default_while(|ask| ask == Ask::Develop);
    let mut passed = scene.clone();
    assert!(!passed.play(D, "vote for 2 for 1").submit().game.table.enforces(WarFunding, For));
    assert_eq!(passed.adjourn().game.table.speaker, D);
    assert_eq!(scene.play(D, "vote against 2 for 1").submit().adjourn().game.table.speaker, C);
}

#[test]
fn revote_puts_a_law_before_the_council_again_and_so_out_of_play() {
    let mut scene = Scene::plain();
    scene.stack_agendas(&[Revote, ImperialPeace]).law(WarFunding, For).develop().submit();
    assert!(scene.game.table.deliberates(WarFunding) && scene.game.table.council.laws.is_empty());
    scene.develop().play(A, "vote against 1 for 1").submit();
    assert_eq!(scene.game.table.council.laws, [(WarFunding, Against), (ImperialPeace, For)]);
}

#[test]
fn subsidized_industry_gives_docks_or_production() {
    let mut scene = Scene::plain();
    assert_eq!(
        scene.clone().enact(SubsidizedIndustry, Against).adjourn().develop().production("401"),
        5
    );
    scene.enact(SubsidizedIndustry, For).play(A, "choose hercant kamdorn");
    assert_eq!((scene.empire(A).count(Dock), scene.ask(B)), (3, None));
}

#[test]
fn arms_reduction_scuttles_ships_or_leaves_red_planets_exhausted() {
    let mut scene = Scene::plain();
    scene
        .put(B, &[(3, Dreadnought)], "301")
        .put(B, &[(3, Cruiser)], "302")
        .put(B, &[(1, Cruiser)], "303")
        .colony(B, "bereg", "201");
    assert_eq!(
        scene.clone().enact(ArmsReduction, Against).adjourn().game.table.exhausted,
        Set::of(scene.planet("bereg"))
    );
    let mut wary = scene.clone();
    wary.motion(ArmsReduction).develop().play(B, "extra ready-bereg").play(A, "vote against 1");
    assert_eq!(wary.submit().adjourn().game.table.exhausted, Set::EMPTY);
    scene.enact(ArmsReduction, For).play(B, "choose cruiser-303").adjourn();
    assert_eq!([Dreadnought, Cruiser].map(|unit| scene.empire(B).count(unit)), [2, 3]);
    assert_eq!(scene.pass_all().empire(B).realm().plastic(Dreadnought), 4);
}
