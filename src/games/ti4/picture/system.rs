//! One system, drawn around the origin: its tile, and all that is in it.

use super::{Scene, symbols};
use crate::games::galaxy::drawing::colours::{self, *};
use crate::games::galaxy::drawing::tile::{self, Face, Plate};
use crate::games::galaxy::drawing::{Stack, scenery, signs};
use crate::games::ti4::prelude::*;
use crate::picture::{Block, Canvas};
use crate::say;

/// More command tokens than these get a row of their own.
const TOKENS_IN_HEADING: u8 = 3;

pub fn draw(canvas: &mut Canvas, scene: &Scene, at: Position) {
    let table = scene.table;
    let owners = table.planets_at(at).iter().filter_map(|planet| table.owner(planet));
    let tokens = table[at].tokens.such(|_| table[at].tokens.len() <= TOKENS_IN_HEADING);
    let face = Face {
        at,
        present: table[at].forces.iter().map(|(it, _)| it.seat).chain(owners).collect(),
        scenery: table.anomaly(at).map(|anomaly| match anomaly {
            Anomaly::AsteroidField => scenery::asteroid_field,
            Anomaly::Nebula => scenery::nebula,
            Anomaly::Supernova => scenery::supernova,
            Anomaly::GravityRift => scenery::gravity_rift,
        }),
        border: scene.seats().find(|&seat| table.empire(seat).home() == at).map(colours::of),
        is_active: scene.active_system() == Some(at),
        marks: tokens.iter().map(|seat| scene.token(seat)).collect(),
        contents: contents(scene, at),
    };
    face.draw(canvas);
}

pub fn contents(scene: &Scene, at: Position) -> Option<Stack> {
    let table = scene.table;
    let tokens = table[at].tokens;
    let tokens = (tokens.len() > TOKENS_IN_HEADING)
        .then(|| Block::row(tokens.iter().map(|seat| scene.token(seat)), 0.0));
    let ships = |seat| {
        let forces = table[at].such(|force| force.seat == seat && force.planet.is_none());
        forces.into_iter().map(|force| symbols::force(force, NIGHT, colours::of(seat))).collect()
    };
    let mut below = tile::plates(table.planets_at(at).iter().map(|it| plate(scene, at, it)));
    below.extend(features(scene, at));
    tile::contents(scene, tokens, ships, &below)
}

fn plate<'a>(scene: &Scene<'a>, at: Position, planet: Planet) -> Plate<'a> {
    let table = scene.table;
    let (info, owner) = (&table.components[planet], table.owner(planet));
    let units = |seat| {
        let forces = table[at].such(|it| it.seat == seat && it.planet == Some(planet));
        forces.into_iter().map(|it| symbols::force(it, colours::of(seat), NIGHT)).collect()
    };
    let is_exhausted = table.exhausted.contains(planet);
    let specialty = info.specialty.map(|colour| symbols::technology(Some(colour)));
    Plate {
        globe: scenery::planet(scene.values(planet), owner.map(colours::of), is_exhausted),
        name: &info.name,
        mark: scene.attached(planet).next().map(|_| signs::law()),
        garrison: tile::garrison(scene, owner, units),
        signs: info.kind.map(symbols::planet_trait).into_iter().chain(specialty).collect(),
    }
}

/// The wormholes, the anomaly's name and the custodians.
fn features(scene: &Scene, at: Position) -> Option<Block> {
    let table = scene.table;
    let is_bare = table.planets_at(at).is_empty() && table.anomaly(at).is_none();
    let zoom = tile::wormhole_zoom(is_bare, !table[at].forces.is_empty());
    let wormholes = scene.wormholes(at).map(|kind| symbols::wormhole(kind).scaled(zoom));
    let anomaly = table.anomaly(at).map(|it| tile::warning(it.name(scene.lang)));
    let custodians = (table.custodians && table.planets_at(at).contains(table.components.mecatol))
        .then(|| signs::tag(say!(scene.words, "picture-custodians"), 32.0, NIGHT, GOLD));
    let parts: Vec<Block> = wormholes.chain(anomaly).chain(custodians).collect();
    (!parts.is_empty()).then(|| Block::row(parts, 8.0))
}
