//! One place of the map, drawn around the origin: its tile, and all that is in it.

use super::{Scene, symbols};
use crate::games::galaxy::drawing::colours::{self, *};
use crate::games::galaxy::drawing::tile::{self, Face, Plate};
use crate::games::galaxy::drawing::{Stack, scenery, signs};
use crate::games::timega::board::{NEXUS, RINGS};
use crate::games::timega::components::MECATOL;
use crate::games::timega::prelude::*;
use crate::picture::{Block, Canvas, point};
use crate::say;

/// More command counters than these get a row of their own.
const IN_HEADING: u8 = 2;

pub fn draw_place(canvas: &mut Canvas, scene: &Scene, at: Position) {
    let table = scene.table;
    if table.tile(at).is_some() {
        face(scene, at).draw(canvas);
    } else if let Some(seat) = scene.players(|it| it.corner == at).first() {
        tile::home_slot(canvas, scene, at, seat, &say!(scene.words, "picture-home"));
    } else if at.ring() <= RINGS {
        tile::vacancy(canvas, at, scene.next_vacancies().contains(at));
    }
}

fn counters(scene: &Scene, at: Position, in_heading: bool) -> Vec<Block> {
    let seats = scene.players(|it| it.round.activated.contains(at));
    let seats = seats.such(|_| (seats.len() <= IN_HEADING) == in_heading);
    seats
        .iter()
        .map(|seat| symbols::counter(scene, seat, !scene.table.empire(seat).is_locked(at)))
        .collect()
}

fn face(scene: &Scene, at: Position) -> Face {
    let table = scene.table;
    let owners = table.planets_at(at).iter().filter_map(|planet| table.owner(planet));
    let native = scene.players(|it| it.home == at).first();
    let is_active = table.turn.as_ref().is_some_and(|turn| turn.at == Some(at));
    Face {
        at,
        present: table[at]
            .forces
            .iter()
            .filter_map(|(it, _)| it.side.seat())
            .chain(owners)
            .collect(),
        scenery: table.hazard(at).map(|hazard| match hazard {
            Hazard::AsteroidField => scenery::asteroid_field,
            Hazard::IonStorm => scenery::ion_storm,
            Hazard::Nebula => scenery::nebula,
            Hazard::Supernova => scenery::supernova,
            Hazard::GravityRift => scenery::gravity_rift,
        }),
        border: table.hazard(at).map(|_| FIRE).or(native.map(colours::of)),
        is_active: is_active || scene.battle_at(at).is_some(),
        marks: native
            .map(|seat| scene.house(seat))
            .into_iter()
            .chain(counters(scene, at, true))
            .collect(),
        contents: contents(scene, at),
    }
}

pub fn contents(scene: &Scene, at: Position) -> Option<Stack> {
    let table = scene.table;
    let lots = |side: Side, ground| -> Vec<Block> {
        let in_space = table[at].of(side).filter(|(force, _)| force.planet.is_none());
        in_space.map(|lot| symbols::lot(lot, NIGHT, ground)).collect()
    };
    let mut below = Vec::new();
    if table[at].sides().contains(Side::Guards) {
        let name = signs::tag(say!(scene.words, "picture-guards"), 26.0, WHITE, NIGHT);
        let parts = [vec![name], lots(Side::Guards, MUTED)].concat();
        below.push(Block::balance(&parts, 2, point(10.0, 4.0)).padded(8.0, 5.0).on(MUTED, 13.0));
    }
    below.extend(tile::plates(table.planets_at(at).iter().map(|it| plate(scene, at, it))));
    below.extend([features(scene, at), tokens(scene, at)].into_iter().flatten());
    let above =
        Some(counters(scene, at, false)).filter(|it| !it.is_empty()).map(|it| Block::row(it, 0.0));
    tile::contents(scene, above, |seat| lots(seat.into(), colours::of(seat)), &below)
}

fn plate<'a>(scene: &Scene<'a>, at: Position, planet: Planet) -> Plate<'a> {
    let table = scene.table;
    let (info, owner) = (&table.components[planet], table.owner(planet));
    let dock = |seat: Seat| {
        let docks = table[at].of(seat.into()).filter(|(force, _)| force.planet == Some(planet));
        docks.map(|lot| symbols::lot(lot, colours::of(seat), NIGHT)).collect()
    };
    let biohazard = (planet == MECATOL && table.has_biohazard)
        .then(|| signs::tag(say!(scene.words, "picture-biohazard"), 28.0, NIGHT, GREEN));
    // A blank keeps the plates of a system in line.
    let has_signs = table.planets_at(at).any(|it| !table.components[it].specialties.is_empty());
    let blank = (has_signs && info.specialties.is_empty()).then(|| signs::sign(|_| {}));
    let values = format!("{}/{}", info.resources, info.influence);
    Plate {
        globe: scenery::planet(values, owner.map(colours::of), table.exhausted.contains(planet)),
        name: &info.name,
        mark: None,
        garrison: tile::garrison(scene, owner, dock).into_iter().chain(biohazard).collect(),
        signs: info.specialties.iter().map(|&it| symbols::colour(it)).chain(blank).collect(),
    }
}

fn row(parts: impl Iterator<Item = Block>) -> Option<Block> {
    Some(Block::row(parts, 8.0)).filter(|row| row.height > 0.0)
}

/// The wormholes, and the name of the hazard or of the nexus.
fn features(scene: &Scene, at: Position) -> Option<Block> {
    let table = scene.table;
    let zoom = tile::wormhole_zoom(table.planets_at(at).is_empty(), !table[at].forces.is_empty());
    let wormholes = scene.wormholes_at(at).iter().map(|kind| symbols::wormhole(kind).scaled(zoom));
    let name = table
        .hazard(at)
        .map(|it| it.name(scene.lang))
        .or((at == NEXUS).then(|| say!(scene.words, "picture-nexus")));
    row(wormholes.chain(name.map(tile::warning)))
}

/// Markers, siege tokens, the Technician's wormhole, and a battle that waits.
fn tokens(scene: &Scene, at: Position) -> Option<Block> {
    let (table, words) = (scene.table, scene.words);
    let markers = table
        .markers
        .iter()
        .filter(|((_, of), _)| *of == at)
        .map(|&((it, _), count)| symbols::marker(it, count));
    let sieges = scene.players(|it| it.keepsakes.sieges.contains(at));
    let sieges =
        sieges.iter().map(|seat| symbols::tagged(scene, seat, say!(words, "picture-siege")));
    let tunnels = scene.seats().filter_map(|seat| {
        let (kind, _) = table[seat].keepsakes.tunnel.filter(|it| it.1 == at)?;
        Some(symbols::tunnel(scene, seat, kind))
    });
    let battle = scene
        .is_contested(at)
        .then(|| signs::tag(say!(words, "picture-delayed"), 28.0, WHITE, FIRE));
    row(markers.chain(sieges).chain(tunnels).chain(battle))
}
