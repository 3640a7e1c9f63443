//! Turning the component files into components.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::checks::{Entry, Places};
use super::*;
use crate::engine::Broken;
use crate::games::component_file::{ComponentFile, Mistake};
use crate::games::galaxy::reading::{entries, ring_positions, shipped_files};
use crate::games::galaxy::tile_checks::{next_planet, next_tile};
use crate::games::timega::board::RINGS;

/// The files as shipped, in the order that [`Components::read`] takes them.
pub const SHIPPED: [ComponentFile<'static>; 8] = shipped_files!("timega": "tiles", "maps", "units", "technologies", "personnel", "races", "stages", "cards");

entries! {
    Tiles.tile: TileEntry;
    Units.unit: UnitInfo;
    Personnel.person: PersonInfo;
    Races.race: RaceInfo;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TileEntry {
    number: u8,
    #[serde(default)]
    wormholes: Set<Wormhole>,
    hazard: Option<Hazard>,
    #[serde(default)]
    planet: Vec<Spanned<PlanetEntry>>,
    marks: Marks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlanetEntry {
    id: SmolStr,
    name: String,
    resources: u8,
    influence: u8,
    #[serde(default)]
    specialties: Vec<Colour>,
    marks: Marks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Maps {
    inner: Vec<Tile>,
    pool: Vec<Tile>,
    filler: Tile,
    supernova: Tile,
    nexus: Tile,
    gate: Tile,
    guards: BTreeMap<Unit, u8>,
    marks: Marks,
    layout: Vec<Spanned<LayoutEntry>>,
}

/// Positions are written as their labels.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LayoutEntry {
    players: u8,
    homes: Vec<u16>,
    marks: Marks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Technologies {
    price: u8,
    marks: Marks,
    technology: Vec<Spanned<TechInfo>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stages {
    battles: u8,
    resources: u8,
    marks: Marks,
    stage: Vec<Spanned<StageInfo>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cards {
    agenda: Vec<Spanned<CardInfo<Agenda>>>,
    contract: Vec<Spanned<CardInfo<Contract>>>,
    fortune: Vec<Spanned<CardInfo<Fortune>>>,
}

impl Components {
    pub fn read(files: [ComponentFile; 8]) -> Result<Components, Mistake> {
        let [tiles, maps, units, techs, staff, races, stages, cards] = files;
        let places = &mut Places::new(files);
        let (tiles, planets) = read_tiles(tiles, places)?;
        let (map, layouts) = read_maps(maps, places)?;
        let Technologies { price, marks: price_marks, technology } = techs.parse()?;
        let Stages { battles, resources, marks, stage } = stages.parse()?;
        let Cards { agenda, contract, fortune } = cards.parse()?;
        let (Units { unit }, Personnel { person }) = (units.parse()?, staff.parse()?);
        let Races { race } = races.parse()?;
        let components = Components {
            tiles,
            planets,
            map,
            layouts,
            units: places.one_each(units, unit, Entry::Unit, |it, _| (it.id, it))?,
            technologies: places.one_each(techs, technology, Entry::of, |it, _| (it.id, it))?,
            tech_price: price,
            price_marks,
            personnel: places.one_each(staff, person, Entry::of, |it, _| (it.id, it))?,
            races: places.one_each(races, race, Entry::of, |it, _| (it.id, it))?,
            stages: places.one_each(stages, stage, Entry::Stage, |it, _| (it.id, it))?,
            objectives: Objectives { battles, resources, marks },
            agendas: places.one_each(cards, agenda, Entry::of, |it, _| (it.id, it))?,
            contracts: places.one_each(cards, contract, Entry::of, |it, _| (it.id, it))?,
            fortunes: places.one_each(cards, fortune, Entry::of, |it, _| (it.id, it))?,
        };
        components.check(places)?;
        Ok(components)
    }

    /// Holds the components of an imported game to the rules of the files.
    pub fn reread(&self) -> Result<(), Broken> {
        Places::recheck(SHIPPED, |nowhere| self.check(nowhere))
    }
}

fn read_tiles<'a>(
    file: ComponentFile<'a>,
    places: &mut Places<'a>,
) -> Result<(Vec<TileInfo>, Vec<PlanetInfo>), Mistake> {
    let (mut tiles, mut planets) = (Vec::new(), Vec::new());
    for (place, entry) in file.entries(file.parse::<Tiles>()?.tile) {
        let TileEntry { number, wormholes, hazard, planet, marks } = entry;
        let (tile, mut on_it) = (next_tile(number, tiles.len(), place)?, Set::EMPTY);
        places.note(Entry::Tile(tile), place);
        for (place, entry) in file.entries(planet) {
            let planet = next_planet(planets.len(), place)?;
            places.note(Entry::Planet(planet), place);
            on_it.insert(planet);
            let PlanetEntry { id, name, resources, influence, specialties, marks } = entry;
            planets.push(PlanetInfo { id, name, tile, resources, influence, specialties, marks });
        }
        tiles.push(TileInfo { planets: on_it, wormholes, hazard, marks });
    }
    Ok((tiles, planets))
}

fn read_maps<'a>(
    file: ComponentFile<'a>,
    places: &mut Places<'a>,
) -> Result<(Map, [Layout; 4]), Mistake> {
    let Maps { inner, pool, filler, supernova, nexus, gate, guards, marks, layout } =
        file.parse()?;
    let in_order = "there must be one layout each for 4, 5, 6 and 7 players, in this order";
    let mut layouts = Vec::new();
    for (place, LayoutEntry { players, homes, marks }) in file.entries(layout) {
        let is_next = players <= 7 && usize::from(players) == layouts.len() + 4;
        place.require(is_next, "players", in_order)?;
        places.note(Entry::Layout(players), place);
        layouts.push(Layout { homes: ring_positions(&homes, RINGS, "homes", place)?, marks });
    }
    let layouts = layouts.try_into().map_err(|_| file.top().mistake("", in_order))?;
    Ok((Map { inner, pool, filler, supernova, nexus, gate, guards, marks }, layouts))
}
