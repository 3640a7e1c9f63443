//! Every text is whole, fits and keeps players' names as text, and the busiest read as they should.

use strum::VariantNames;

use crate::engine::{Audience, Game, Lineup, Move, Skill, judge, simulation};
use crate::games::galaxy::rehearsal;
use crate::games::presented::Presented;
use crate::games::tests::reference::{assert_whole, found, text_of};
use crate::games::tests::texts::{self, NAMELESS, assert_reads, heard_by};
use crate::games::timega::components::tests::shipped;
use crate::games::timega::tests::scene::*;
use crate::games::timega::tests::whole_games::setup;
use crate::text::Lang;

#[test]
fn every_text_is_whole_and_fits_wherever_a_game_stands() {
    let (mut verbs, mut kinds) = (Set::EMPTY, Vec::new());
    let games = std::env::var("TIMEGA_GAMES").map_or(2, |games| games.parse().unwrap());
    for seed in 0..games {
        let mut positions = 0;
        let watch = |game: &Timega| {
            positions += 1;
            let ask = Seat::all(6)
                .find_map(|seat| crate::games::timega::rules::pending(game.table.empire(seat)));
            let kind = ask.map(|it| if let Ask::Choose(it) = it { it.id() } else { it.id() });
            let is_new = !kinds.contains(&kind);
            kinds.extend(is_new.then_some(kind));
            if is_new || positions % 90 == 1 {
                verbs = verbs | texts::check_game(game.clone(), 7).into_iter().collect();
            }
        };
        simulation::play::<Timega>(&setup(6, seed), shipped(), &Lineup::of(Skill::Quick, 6), watch)
            .unwrap();
    }
    use Verb::*;
    let common = [
        Race, Tile, Research, Hire, Build, Dock, Vote, Extra, Drop, Submit, Activate, Use, Land,
        Hits, Choose, Plan,
    ];
    assert!(verbs.covers(Set::from_iter(common)), "{verbs:?}");
}

#[test]
fn every_errand_has_its_three_texts() {
    let words = crate::games::timega::words::words(Lang::En);
    for id in Errand::VARIANTS {
        assert!(
            ["do", "why", "question"].iter().all(|part| words.has(&format!("errand-{part}-{id}"))),
            "{id}"
        );
    }
    assert!(
        Deed::VARIANTS
            .iter()
            .all(|id| words.has(&format!("does-{id}"))
                || ["advise", "use_up", "suffer"].contains(id))
    );
}

#[test]
fn every_refusal_is_short_and_says_what_would_work() {
    let game = Scene::plain().game;
    for refusal in Refusal::ALL {
        let text = Timega::refusal(game.view(None), refusal, NAMELESS);
        assert_reads(&text, 200);
        let is_self_evident = matches!(refusal, Refusal::OutOfRange | Refusal::NoMoreOfThat);
        assert!(text.ends_with('.') && (text.contains(". ") || is_self_evident), "{text}");
    }
}

#[test]
fn hints_commands_and_terms_are_named_and_described() {
    texts::check_reasons(&Scene::plain().game);
    texts::check_commands::<Timega>();
    texts::check_terms::<Timega>();
}

#[test]
fn the_reference_finds_everything_and_says_where_it_comes_from() {
    let articles = Timega::reference(&shipped(), Lang::En);
    assert_whole(articles.clone(), "\n-# ");
    assert_eq!(found("moneylender", &articles), ["person:moneylender"]);
    assert!(text_of(articles.clone(), "race:sol").contains("later draft"));
    assert!(text_of(articles.clone(), "race:muaat").contains("From the rulebook: abilities"));
    assert!(text_of(articles.clone(), "unit:cruiser").contains("Reconstructed by us: cost, move."));
    assert!(text_of(articles, "topic:components").contains("David Mayans"));
    assert_reads(&Timega::primer(Lang::En), 1500);
}

fn told(scene: &mut Scene) -> Vec<String> {
    let events = scene.game.take_log().events;
    Timega::narrate(scene.game.view(None), &heard_by(&events, Audience::Everyone), NAMELESS)
}

fn preview(scene: &Scene, command: &str) -> String {
    let view = scene.game.view(Some(A));
    let made: Move<Timega> =
        judge(view, &rehearsal::read(&scene.game, A, command).unwrap()).unwrap();
    Timega::preview(view, &made, NAMELESS)
}

#[test]
fn a_development_phase_is_a_sentence_for_each_player() {
    let mut scene = Scene::plain();
    scene
        .rich(A)
        .develop()
        .play(A, "hire envoy")
        .play(A, "research enviro_compensator")
        .play(A, "build cruiser-401 2x-fighter-401");
    let briefing = Timega::briefing(scene.game.view(Some(A)), NAMELESS);
    assert!(
        briefing.contains("Build: 1 cruiser and 2 fighters in")
            && briefing.contains("up to **11** resources"),
        "{briefing}"
    );
    told(&mut scene);
    assert_eq!(
        told(scene.submit())[0],
        "The Hacan research Enviro Compensator; hire Envoy; build 1 cruiser and 2 fighters in Arretze/Hercant/Kamdorn (401)."
    );
}

#[test]
fn the_preview_of_an_attack_gives_the_odds_and_warns_of_what_stays_behind() {
    let mut scene = Scene::plain();
    scene
        .put(A, &[(1, Carrier), (1, Cruiser), (1, GroundForce)], "301")
        .put(B, &[(1, Cruiser)], "201")
        .act();
    let even = preview(&scene, "activate 201 cruiser-301");
    assert_eq!(
        even,
        "You activate **201**; move 1 cruiser.\nYou fight the Winnu at once. Your chance to win is about 38%."
    );
    assert!(preview(&scene, "activate 201 carrier-301 done done").contains("stay behind in 301"));
}

#[test]
fn a_player_whose_ships_cannot_move_is_told_so_and_not_led_to_waste_a_counter() {
    let mut scene = Scene::plain();
    scene.put(B, &[(1, Cruiser)], "201").act();
    let briefing = Timega::briefing(scene.game.view(Some(A)), NAMELESS);
    assert!(briefing.contains("None of your ships can move."), "{briefing}");
    assert_eq!(scene.need(A, Verb::Use), Some(crate::engine::Need::Optional));
}

#[test]
fn a_change_to_a_draft_says_what_it_costs_and_what_a_technology_does() {
    let mut scene = Scene::plain();
    scene.rich(A).develop();
    assert_eq!(
        preview(&scene, "research enviro_compensator"),
        "Added: Enviro Compensator. That costs 7 resources.\n-# Each dock builds 1 more unit."
    );
}

#[test]
fn an_ember_is_warned_of_only_if_a_destroyer_would_burn() {
    let mut scene = Scene::of(&[Race::Hacan, Race::Muaat]);
    scene.put(A, &[(1, Cruiser), (1, Destroyer)], "301").act();
    stock::add(&mut scene.game.table.markers, (Marker::Ember, at("201")), 1);
    assert!(!preview(&scene, "activate 201 cruiser-301 done").contains("ember"));
    assert!(preview(&scene, "activate 201 destroyer-301 done").contains("to the embers in 201."));
}

#[test]
fn a_long_draft_is_abridged_in_the_prompt_and_whole_in_the_hand() {
    let mut scene = Scene::plain();
    for place in 1..=6 {
        scene.put(A, &[(1, Cruiser)], &format!("10{place}"));
        scene.put(A, &[(1, Destroyer)], &format!("20{place}"));
    }
    scene.develop();
    for place in 1..=6 {
        scene.play(A, &format!("extra scuttle-cruiser-10{place} scuttle-destroyer-20{place}"));
    }
    let view = scene.game.view(Some(A));
    let briefing = Timega::briefing(view, NAMELESS);
    assert!(briefing.contains("scuttle 1 destroyer in 204; and 2 more"), "{briefing}");
    assert!(Timega::hand(view, NAMELESS).contains("scuttle 1 destroyer in 206"));
}
