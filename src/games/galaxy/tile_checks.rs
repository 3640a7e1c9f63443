//! The bounds of tiles and planets that hold in every hex game's component files.

use smol_str::SmolStr;

use super::catalogue::{Catalogue, Planet, Tile};
use crate::games::component_file::{Mistake, Place};

const MOST_PLANETS: usize = 100;
/// Of a planet's resources or influence.
const MOST_WORTH: u8 = 12;

/// These words are answers of their own in the forms, so no planet may have one as its id.
pub const ANSWERS: [&str; 4] = ["none", "later", "done", "any"];

/// The tile with this number, which must follow the `read` ones.
pub fn next_tile(number: u8, read: usize, place: Place) -> Result<Tile, Mistake> {
    let next = read + 1;
    let cause = format_args!("the tiles must be in order, and tile {next} comes here");
    place.require(usize::from(number) == next, "number", cause).map(|()| Tile(number))
}

/// The planet that follows the `read` ones.
pub fn next_planet(read: usize, place: Place) -> Result<Planet, Mistake> {
    place.count("planets", read + 1, 1..=MOST_PLANETS).map(|()| Planet(read as u8))
}

pub fn counts(all: &impl Catalogue, most_tiles: usize, top: Place) -> Result<(), Mistake> {
    top.count("tiles", all.tile_count(), 1..=most_tiles)?;
    top.count("planets", all.planet_count(), 1..=MOST_PLANETS)
}

/// Its id joins those that are `taken`.
pub fn planet(
    all: &impl Catalogue,
    planet: Planet,
    id: &SmolStr,
    taken: &mut Vec<SmolStr>,
    place: Place,
) -> Result<(), Mistake> {
    place.require(all.has_tile(all.tile_of(planet)), "", "a planet is on no tile")?;
    place.new_id(id, taken)?;
    // Brackets alone make no link.
    place.spelling(all.planet_name(planet), 24, "- ' . [ ]")
}

pub fn worth(resources: u8, influence: u8, place: Place) -> Result<(), Mistake> {
    place.within("resources", resources, 0..=MOST_WORTH)?;
    place.within("influence", influence, 0..=MOST_WORTH)
}

pub fn tile(all: &impl Catalogue, tile: Tile, place: Place) -> Result<(), Mistake> {
    let on_it = all.all_planets().such(|planet| all.tile_of(planet) == tile);
    place.require(all.planets_on(tile) == on_it, "", "a tile and its planets disagree")?;
    place.count("planets on this tile", on_it.len().into(), 0..=3)
}
