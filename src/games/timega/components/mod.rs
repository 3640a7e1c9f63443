//! What is in the box, as read from the component files. A game keeps its own copy.

mod checks;
mod reading;
#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

pub use reading::SHIPPED;

use super::ids::*;
use super::powers::Credits;
use crate::games::component_file::Marks;
use crate::games::galaxy::catalogue::Catalogue;
use crate::games::galaxy::dice::Dice;
use crate::games::galaxy::hex::Position;
use crate::games::galaxy::wiring::catalogued;
use crate::games::set::{Listed, Per, Set};

/// The one planet of tile 1.
pub const MECATOL: Planet = Planet(0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Components {
    /// By number, from tile 1.
    pub tiles: Vec<TileInfo>,
    pub planets: Vec<PlanetInfo>,
    pub map: Map,
    /// For four to seven players.
    pub layouts: [Layout; 4],
    pub units: Per<Unit, UnitInfo>,
    pub technologies: Per<Tech, TechInfo>,
    pub tech_price: u8,
    pub price_marks: Marks,
    pub personnel: Per<Person, PersonInfo>,
    pub races: Per<Race, RaceInfo>,
    pub stages: Per<Stage, StageInfo>,
    pub objectives: Objectives,
    pub agendas: Per<Agenda, CardInfo<Agenda>>,
    pub contracts: Per<Contract, CardInfo<Contract>>,
    pub fortunes: Per<Fortune, CardInfo<Fortune>>,
}

impl Components {
    pub fn layout(&self, seats: u8) -> &Layout {
        &self.layouts[usize::from(seats.clamp(4, 7) - 4)]
    }

    /// Their resources and influence.
    pub fn worth(&self, planets: Set<Planet>) -> (u16, u16) {
        planets.iter().fold((0, 0), |(resources, influence), planet| {
            let info = &self[planet];
            (resources + u16::from(info.resources), influence + u16::from(info.influence))
        })
    }

    pub fn specialties(&self, planets: Set<Planet>) -> Credits {
        planets.iter().fold(Credits::default(), |all, planet| all.plus(self[planet].credits()))
    }

    pub fn techs_of(&self, colour: Colour) -> Set<Tech> {
        self.technologies.such(|tech| tech.colour == colour)
    }

    pub fn complete_colours(&self, techs: Set<Tech>) -> u8 {
        let is_complete = |all: Set<Tech>| !all.is_empty() && techs.covers(all);
        Colour::all().such(|colour| is_complete(self.techs_of(colour))).len()
    }

    /// How many prerequisites of a technology are not among these.
    pub fn missing(&self, tech: Tech, known: Set<Tech>) -> u8 {
        let info = &self.technologies[tech];
        match info.needs_any {
            true => u8::from(!info.needs.is_empty() && !known.meets(info.needs)),
            false => (info.needs - known).len(),
        }
    }

    /// Its prerequisites, theirs, and so on.
    pub fn ancestors(&self, tech: Tech) -> Set<Tech> {
        let mut known = self.technologies[tech].needs;
        loop {
            let wider = known.iter().fold(known, |all, it| all | self.technologies[it].needs);
            if wider == std::mem::replace(&mut known, wider) {
                return known;
            }
        }
    }
}

catalogued!();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TileInfo {
    pub planets: Set<Planet>,
    pub wormholes: Set<Wormhole>,
    pub hazard: Option<Hazard>,
    pub marks: Marks,
}

impl TileInfo {
    pub fn is_empty(&self) -> bool {
        self.planets.is_empty() && self.wormholes.is_empty() && self.hazard.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanetInfo {
    pub id: SmolStr,
    pub name: String,
    pub tile: Tile,
    pub resources: u8,
    pub influence: u8,
    pub specialties: Vec<Colour>,
    pub marks: Marks,
}

impl PlanetInfo {
    /// What it earns when it is exhausted for resources.
    pub fn credits(&self) -> Credits {
        let mut credits = Credits::default();
        self.specialties.iter().for_each(|&colour| credits.add(colour, 1));
        credits
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    /// The first ring.
    pub inner: Vec<Tile>,
    pub pool: Vec<Tile>,
    /// For the corners that no player has.
    pub filler: Tile,
    pub supernova: Tile,
    pub nexus: Tile,
    /// In the corner of the Creuss.
    pub gate: Tile,
    pub guards: BTreeMap<Unit, u8>,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// Clockwise, one for each seat.
    pub homes: Vec<Position>,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitInfo {
    pub id: Unit,
    /// `None` has tokens, and so no limit.
    pub supply: Option<u8>,
    /// `None` can't be built.
    pub cost: Option<u8>,
    /// Whether the cost buys two.
    #[serde(default)]
    pub pair: bool,
    pub combat: Option<Dice>,
    #[serde(default, rename = "move")]
    pub movement: u8,
    #[serde(default)]
    pub capacity: u8,
    pub marks: Marks,
}

impl UnitInfo {
    /// Its base cost, in half resources.
    pub fn halves(&self) -> u16 {
        u16::from(self.cost.unwrap_or(0)) * if self.pair { 1 } else { 2 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TechInfo {
    pub id: Tech,
    pub colour: Colour,
    pub needs: Set<Tech>,
    /// Whether one of `needs` is enough.
    #[serde(default)]
    pub needs_any: bool,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PersonInfo {
    pub id: Person,
    pub colour: Colour,
    /// From 1 to 4. It is the upkeep too.
    pub tier: u8,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RaceInfo {
    pub id: Race,
    pub home: Tile,
    pub technologies: Set<Tech>,
    /// How many of those the player chooses. `None` is all.
    pub picks: Option<u8>,
    /// Without the space dock.
    pub units: BTreeMap<Unit, u8>,
    pub flagship: FlagshipInfo,
    pub marks: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlagshipInfo {
    pub combat: Dice,
    #[serde(rename = "move")]
    pub movement: u8,
    pub capacity: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageInfo {
    pub id: Stage,
    pub commands: u8,
    pub fleet_supply: u8,
    pub marks: Marks,
}

/// What a republic must win, or else destroy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Objectives {
    pub battles: u8,
    pub resources: u8,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardInfo<C> {
    pub id: C,
    /// Whether it is in the deck.
    pub used: bool,
    pub marks: Marks,
}
