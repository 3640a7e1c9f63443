//! One system, drawn around the origin: its tile, and all that is in it.

use super::Scene;
use super::symbols::{self, Squadron};
use crate::games::galaxy::drawing::colours::{self, *};
use crate::games::galaxy::drawing::tile::{self, Face, Plate};
use crate::games::galaxy::drawing::{Stack, scenery, signs};
use crate::games::ti2::prelude::*;
use crate::picture::{Block, Canvas};
use crate::say;

/// Up to this many laden ships of a fleet are drawn one by one.
const LADEN_APART: u8 = 3;

pub fn draw(canvas: &mut Canvas, scene: &Scene, at: Position) {
    let table = scene.table;
    let owners = table.planets_at(at).iter().filter_map(|planet| table.owner(planet));
    let native = scene.seats().find(|&seat| table[seat].home == at);
    let face = Face {
        at,
        present: table[at].forces.iter().map(|(it, _)| it.seat).chain(owners).collect(),
        scenery: table.hazard(at).map(|hazard| match hazard {
            Hazard::AsteroidField => scenery::asteroid_field,
            Hazard::Supernova => scenery::supernova,
        }),
        border: table.hazard(at).map(|_| FIRE).or(native.map(colours::of)),
        is_active: scene.battle_at(at).is_some(),
        marks: native.map(|seat| scene.house(seat)).into_iter().collect(),
        contents: contents(scene, at),
    };
    face.draw(canvas);
}

pub fn contents(scene: &Scene, at: Position) -> Option<Stack> {
    let table = scene.table;
    let ships = |seat| {
        let squadrons = squadrons(&table.empire(seat).fleet(at)).into_iter();
        squadrons.map(|it| symbols::squadron(it, NIGHT, colours::of(seat))).collect()
    };
    let mut below = tile::plates(table.planets_at(at).iter().map(|it| plate(scene, at, it)));
    below.extend(features(scene, at));
    tile::contents(scene, None, ships, &below)
}

/// Each laden ship on its own, if there are few. Otherwise the ships of a kind go together.
pub fn squadrons(fleet: &[(Force, u8)]) -> Vec<Squadron> {
    let are_few = stock::count(fleet, |ship| !ship.hold.is_empty()) <= LADEN_APART;
    let mut squadrons: Vec<Squadron> = Vec::new();
    for &(Force { unit, hold, .. }, count) in fleet {
        let of = |ships: u32| {
            let [troops, pds] = [hold.troops, hold.pds].map(|each| u32::from(each) * ships);
            Squadron { unit, ships, troops, pds }
        };
        let all = of(count.into());
        match squadrons.last_mut() {
            _ if are_few && !hold.is_empty() => squadrons.extend((0..count).map(|_| of(1))),
            Some(last) if last.unit == unit => {
                last.ships += all.ships;
                last.troops += all.troops;
                last.pds += all.pds;
            }
            _ => squadrons.push(all),
        }
    }
    squadrons
}

fn plate<'a>(scene: &Scene<'a>, at: Position, planet: Planet) -> Plate<'a> {
    let table = scene.table;
    let (info, owner) = (&table.components[planet], table.owner(planet));
    let units = |seat| {
        let forces = table[at].such(|it| it.seat == seat && it.planet == Some(planet)).into_iter();
        forces.map(|(it, count)| symbols::lot(it.unit, count, colours::of(seat), NIGHT)).collect()
    };
    // A blank keeps the plates of a system in line.
    let has_signs = table.planets_at(at).any(|it| table.components[it].specialty.is_some());
    let blank = has_signs.then(|| signs::sign(|_| {}));
    let values = format!("{}/{}", info.resources, info.influence);
    Plate {
        globe: scenery::planet(values, owner.map(colours::of), false),
        name: &info.name,
        mark: table.is_holy(planet).then(symbols::holy),
        garrison: [counters(scene, planet), tile::garrison(scene, owner, units)].concat(),
        signs: info.specialty.map(symbols::technology).or(blank).into_iter().collect(),
    }
}

/// What lies on a planet besides units. A wormhole that was found there is drawn as a printed one.
fn counters(scene: &Scene, planet: Planet) -> Vec<Block> {
    let table = scene.table;
    let biohazard = table.counter(planet).filter(|it| it.domain == Domain::Biohazard);
    let razed = || signs::tag(say!(scene.words, "picture-razed"), 28.0, WHITE, FIRE);
    let counters = [
        table.unexplored.contains(planet).then(symbols::unexplored),
        scene.locals(planet).map(symbols::locals),
        biohazard.map(|it| signs::tag(it.domain.name(scene.lang), 28.0, NIGHT, GREEN)),
        table.razed.contains(planet).then(razed),
    ];
    counters.into_iter().flatten().collect()
}

/// The wormholes and the hazard's name.
fn features(scene: &Scene, at: Position) -> Option<Block> {
    let table = scene.table;
    let zoom = tile::wormhole_zoom(table.planets_at(at).is_empty(), !table[at].forces.is_empty());
    let wormholes = scene.wormholes(at).map(|kind| symbols::wormhole(kind).scaled(zoom));
    let hazard = table.hazard(at).map(|it| tile::warning(it.name(scene.lang)));
    let parts: Vec<Block> = wormholes.chain(hazard).collect();
    (!parts.is_empty()).then(|| Block::row(parts, 8.0))
}
