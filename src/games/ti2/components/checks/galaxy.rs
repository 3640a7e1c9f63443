//! The bounds of tiles, planets and layouts.

use smol_str::SmolStr;
use strum::VariantNames;

use super::{Entry, MOST_CREDITS, Places};
use crate::games::component_file::{Mistake, Place};
use crate::games::galaxy::catalogue::Catalogue;
use crate::games::galaxy::hex::Position;
use crate::games::galaxy::tile_checks::{self, ANSWERS};
use crate::games::set::Set;
use crate::games::ti2::board::RINGS;
use crate::games::ti2::components::Components;
use crate::games::ti2::ids::{Card, Colour, Race, Tech, Tile, Unit};
use crate::games::ti2::name::Word;

const MOST_TILES: usize = 100;
const OUTER_RING: &str = "the third ring, which runs from 301 to 318";

fn outer_ring() -> Set<Position> {
    Position::within(RINGS) - Position::within(RINGS - 1)
}

impl Components {
    pub(super) fn check_tiles(&self, places: &Places) -> Result<(), Mistake> {
        let top = places.of(Entry::Tiles);
        tile_checks::counts(self, MOST_TILES, top)?;
        // A form may offer any of these beside a planet.
        let taken = [
            &ANSWERS,
            Word::VARIANTS,
            Race::VARIANTS,
            Unit::VARIANTS,
            Tech::VARIANTS,
            Card::VARIANTS,
        ];
        let ids = &mut taken.concat().into_iter().map(SmolStr::from).collect();
        for planet in self.all_planets() {
            let (info, place) = (&self[planet], places.of(Entry::Planet(planet)));
            tile_checks::planet(self, planet, &info.id, ids, place)?;
            tile_checks::worth(info.resources, info.influence, place)?;
            let is_yellow = info.specialty == Some(Colour::Yellow);
            place.require(!is_yellow, "specialty", "a specialty is red, green or blue")?;
            place.all_marks(&info.marks, &["name", "resources", "influence", "specialty"])?;
        }
        for tile in self.all_tiles() {
            let (info, place) = (&self[tile], places.of(Entry::Tile(tile)));
            tile_checks::tile(self, tile, place)?;
            let is_bare =
                info.hazard.is_none() || info.planets.is_empty() && info.wormhole.is_none();
            place.require(is_bare, "hazard", "a tile with a hazard has no planet or wormhole")?;
            place.all_marks(&info.marks, &["contents"])?;
        }
        let is_mecatol = self[Tile(1)].planets.iter().eq([self.mecatol]);
        let cause = "tile 1 lies in the centre, and must have one planet, Mecatol Rex";
        places.of(Entry::Tile(Tile(1))).require(is_mecatol, "number", cause)
    }

    pub(super) fn check_layouts(&self, places: &Places) -> Result<(), Mistake> {
        (2..=6).try_for_each(|seats| self.check_layout(seats, places.of(Entry::Layout(seats))))
    }

    fn check_layout(&self, seats: u8, place: Place) -> Result<(), Mistake> {
        let (layout, count) = (self.layout(seats), usize::from(seats));
        let homes = &layout.homes;
        let fits = homes.len() == count
            && homes.is_sorted_by(|one, next| one < next)
            && homes.iter().all(|&home| outer_ring().contains(home));
        let cause = format_args!("`homes` must be {seats} rising numbers in {OUTER_RING}");
        place.require(fits, "homes", cause)?;
        let free = outer_ring() - homes.iter().copied().collect();
        let cause = "`gaps` must be places in the third ring that are no homes";
        place.require(free.covers(layout.gaps), "gaps", cause)?;

        let credits = &layout.credits;
        let fits = credits.len() == count && credits.iter().all(|&it| it <= MOST_CREDITS);
        let cause = format_args!("`credits` must be {seats} numbers from 0 to {MOST_CREDITS}");
        place.require(fits, "credits", cause)?;

        let dealt = usize::from((Position::within(RINGS) - layout.gaps).len()) - count - 1;
        let cause = format_args!(
            "this takes {dealt} tiles, but {seats} players must get equal shares, or one a tile more"
        );
        place.require(dealt % count <= 1, "gaps", cause)?;
        let common = self.common_tiles();
        let cause =
            format_args!("this takes {dealt} tiles, but there are {} to deal", common.len());
        place.require(dealt <= common.len(), "gaps", cause)?;
        let red = common.iter().filter(|&&tile| self[tile].hazard.is_some()).count();
        let cause = format_args!("{red} tiles have a hazard, but at most a third of {dealt} may");
        place.require(red * 3 <= dealt, "gaps", cause)?;
        place.all_marks(&layout.marks, &["homes", "gaps", "credits"])
    }
}
