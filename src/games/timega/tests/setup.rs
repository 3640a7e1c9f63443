//! The map, and what everyone starts with.

use super::scene::*;
use crate::engine::{self, Game};
use crate::games::galaxy::rehearsal;
use crate::games::timega::board::{CREUSS, NEXUS, RINGS};
use crate::games::timega::components::tests::shipped;

fn start(seats: u8, seed: u64, options: &[&str]) -> Scene {
    Scene { game: rehearsal::start(seats, seed, options, shipped()) }
}

#[test]
fn a_random_map_is_whole_with_no_hazard_beside_a_home() {
    for (seats, seed) in (4..=7).flat_map(|seats| (0..5).map(move |seed| (seats, seed))) {
        let table = start(seats, seed, &["random-galaxy"]).game.table;
        assert!(table.galaxy().covers(Position::within(RINGS).with(NEXUS)));
        let beside = table.players.iter().flat_map(|player| player.corner.touching());
        assert!(beside.into_iter().all(|at| table.hazard(at).is_none()));
        assert!(table.planets_in(Position::CENTRE.touching()).is_empty());
    }
}

#[test]
fn seven_homes_are_three_or_four_systems_apart() {
    let table = start(7, 1, &[]).game.table;
    let corners: Vec<u8> = table.players.iter().map(|player| player.corner.0).chain([61]).collect();
    assert!(corners.windows(2).all(|pair| (3..=4).contains(&(pair[1] - pair[0]))), "{corners:?}");
}

#[test]
fn tiles_are_placed_from_the_speaker_round_the_table_and_back_until_the_map_is_full() {
    let (mut scene, mut turns) = (start(6, 2, &[]), Vec::new());
    assert!(scene.game.table.players.iter().all(|player| player.tiles == 8));
    while let Some(seat) = Seat::all(6).find(|&seat| scene.ask(seat) == Some(Ask::Tile)) {
        turns.push((seat.0 + 6 - scene.game.table.speaker.0) % 6);
        rehearsal::follow_advice(&mut scene, seat);
    }
    assert_eq!(turns[..13], [0, 1, 2, 3, 4, 5, 5, 4, 3, 2, 1, 0, 0]);
    assert_eq!((turns.len(), scene.game.table.round), (48, 1));
}

fn holding(tiles: &[u8]) -> (Scene, Seat) {
    let mut scene = start(6, 2, &[]);
    let seat = scene.game.table.speaker;
    for other in Seat::all(6) {
        scene.game.change_hand(other, |hand| {
            hand.tiles = tiles.iter().map(|&it| Tile(it)).filter(|_| other == seat).collect()
        });
    }
    (scene, seat)
}

#[test]
fn a_ring_is_filled_before_the_next_and_a_bare_tile_is_followed_by_planets() {
    let (mut scene, seat) = holding(&[2, 2, 12, 13]);
    assert_eq!(scene.refusal(seat, "tile 2 301"), Some(Refusal::RingNotFull));
    scene.play(seat, "tile 2 201");
    assert_eq!(scene.refusal(seat, "tile 2 202"), Some(Refusal::PlanetTileDue));
}

#[test]
fn whoever_cannot_follow_with_planets_shows_their_hand() {
    let (mut scene, seat) = holding(&[2, 3, 4]);
    scene.play(seat, "tile 2 201").play(seat, "tile 3 202");
    assert!(scene.events().any(|event| *event == Event::ShowedTiles(seat, vec![Tile(4)])));
}

#[test]
fn no_hazard_goes_beside_another_players_home() {
    let (mut scene, seat) = holding(&[3, 12]);
    (7..19).for_each(|place| scene.game.table[Position(place)].tile = Some(Tile(2)));
    let beside = |seat: Seat| format!("tile 3 3{:02}", 1 + 3 * seat.0);
    assert_eq!(scene.refusal(seat, &beside(seat.left(1, 6))), Some(Refusal::HazardByHome));
    assert_eq!(scene.refusal(seat, &beside(seat)), None);
}

#[test]
fn every_race_starts_within_its_limits_and_the_first_round_has_no_development_phase() {
    for races in Race::ALL.chunks(5) {
        let mut scene = start(5, 1, &["choose-races", "random-galaxy"]);
        for (seat, race) in engine::awaited(&scene.game).into_iter().zip(races) {
            scene.play(seat, &format!("race {}", race.id()));
        }
        while let Some(seat) =
            Seat::all(5).find(|&it| matches!(scene.ask(it), Some(Ask::Choose(_))))
        {
            rehearsal::follow_advice(&mut scene, seat);
        }
        let table = &scene.game.table;
        assert_eq!((table.round, table.phase), (1, Phase::Action));
        assert_eq!(scene.ask(table.speaker.left(1, 5)), Some(Ask::Turn));
        for me in table.empires() {
            let info = &table.components.races[me.race.unwrap()];
            let docks = u8::from(!me.has(Race::Arborec));
            assert_eq!(
                me.census(),
                info.units.clone().into_iter().collect::<Muster>().with(Dock, docks)
            );
            assert_eq!(me.techs.len(), info.picks.unwrap_or(info.technologies.len()));
            assert_eq!(me.home == CREUSS, me.has(Race::Creuss));
        }
        assert_eq!(
            scene.fleet(Side::Guards, "000"),
            [(2, Dreadnought), (2, Cruiser), (2, Destroyer), (6, Fighter)]
        );
        scene.game.check().unwrap();
    }
}
