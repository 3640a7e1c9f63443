//! The board and its close-ups, in the positions that games go through.

use std::collections::BTreeSet;

use super::*;
use crate::engine::{Lineup, Skill, simulation};
use crate::games::galaxy::drawing::proofs::{self, Change, players, view, voice};
use crate::games::timega::components::tests::shipped;
use crate::games::timega::tests::scene::{self, A, B, at};
use crate::games::timega::tests::whole_games::setup;
use crate::text::markup;

/// The last position of a game of `quick` players that passes the test.
fn position(seats: u8, seed: u64, test: impl Fn(&Table) -> bool) -> Table {
    let mut found = None;
    let keep =
        |game: &Timega| found = test(&game.table).then(|| game.table.clone()).or(found.take());
    simulation::play::<Timega>(
        &setup(seats, seed),
        shipped(),
        &Lineup::of(Skill::Quick, seats),
        keep,
    )
    .unwrap();
    found.unwrap()
}

fn skirmish() -> Table {
    let mut scene = scene::Scene::plain();
    scene
        .put(A, &[(2, Unit::Cruiser)], "201")
        .put(B, &[(1, Unit::Dreadnought), (1, Unit::Carrier)], "201")
        .rig(&[10, 1, 1])
        .attack("201");
    scene.game.table
}

#[test]
fn a_game_is_drawn_and_described_in_one_size_for_each_player_count() {
    let names = players();
    for seats in [4, 7] {
        let (mut sizes, mut phases) = (BTreeSet::new(), BTreeSet::new());
        let look = |game: &Timega| {
            if phases.insert((game.table.phase, game.table.round / 6)) {
                sizes.insert(canvas(view(&game.table), voice(&names), 0.2).unwrap().size());
                let text = alt_text(view(&game.table), voice(&names));
                assert!(text.contains("(Ada)") && markup::length(&text) <= 1024, "{text}");
            }
        };
        simulation::play::<Timega>(
            &setup(seats, 0),
            shipped(),
            &Lineup::of(Skill::Quick, seats),
            look,
        )
        .unwrap();
        assert_eq!(sizes.len(), 1, "{seats} seats");
    }
}

#[test]
fn names_stay_in_their_places() {
    proofs::assert_names_stay_in_place::<Timega>(view(&skirmish()));
}

#[test]
fn every_change_shows() {
    let on_the_board: [Change<Table>; 5] = [
        |it| it.add(Force::new(Side::Guards, Unit::Cruiser, Position::CENTRE), 1),
        |it| it.markers.push(((Marker::Ember, at("301")), 2)),
        |it| it.portals.push((Wormhole::Alpha, at("301"))),
        |it| it[A].powers.stage = Stage::Empire,
        |it| it.council.laws.push((Agenda::WarFunding, Verdict::For)),
    ];
    let beside_it: [Change<Table>; 7] = [
        |it| it[A].round.activated.insert(at("301")),
        |it| it[A].keepsakes.sieges.insert(at("301")),
        |it| it[A].keepsakes.tunnel = Some((Wormhole::Beta, at("401"))),
        |it| it[A].powers.staff.insert(Person::Envoy),
        |it| it[A].credits.add(Colour::Red, 1),
        |it| it.exhausted = it[A].planets,
        |it| it.has_biohazard = true,
    ];
    proofs::assert_changes_show::<Timega, _>(&skirmish(), view, &on_the_board, &beside_it);
}

#[test]
fn the_close_up_of_a_battle_has_both_sides_with_their_dice() {
    let table = skirmish();
    assert!(close_up(view(&table), at("201"), voice(&[])).unwrap().len() < 300_000);
    let text = close_up_text(view(&table), at("201"), voice(&[]));
    assert!(
        text.contains("Hacan: 2 cruisers (7+). Winnu: 1 dreadnought (6+) and 1 carrier."),
        "{text}"
    );
}

/// `cargo test --lib redraw_the_picture_in_the_docs -- --ignored`
#[test]
#[ignore = "writes docs/timega.png"]
fn redraw_the_picture_in_the_docs() {
    let table = position(6, 0, |table| table.round == 9 && table.phase == Phase::Action);
    let names = ["Ada", "Ben", "Chen", "Dolores", "Emeka", "Freya"].map(String::from);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/timega.png");
    std::fs::write(path, draw(view(&table), voice(&names)).unwrap()).unwrap();
}
