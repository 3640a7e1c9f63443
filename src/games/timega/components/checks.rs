//! The bounds within which the rules can rely on the components, however those were got.

use smol_str::SmolStr;
use strum::VariantNames;

use super::*;
use crate::games::component_file::{ComponentFile, Mistake, Place};
use crate::games::galaxy::reading::{self, Filed};
use crate::games::galaxy::tile_checks::{self, ANSWERS};
use crate::games::timega::board::RINGS;
use crate::games::timega::name::Word;
use crate::games::timega::source::Source;

const MOST_TILES: usize = 120;
/// The second to the fourth ring, less six corners.
const POOL: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Tiles,
    Tile(Tile),
    Planet(Planet),
    Map,
    Layout(u8),
    Unit(Unit),
    Technologies,
    Objectives,
    Stage(Stage),
    Source(Source),
}

pub type Places<'a> = reading::Places<'a, Entry, 8>;
type Checked = Result<(), Mistake>;

impl Entry {
    pub fn of<S: Into<Source>>(source: S) -> Entry {
        Entry::Source(source.into())
    }
}

impl Filed<8> for Entry {
    fn file(self, files: [ComponentFile<'_>; 8]) -> ComponentFile<'_> {
        let [tiles, maps, units, technologies, personnel, races, stages, cards] = files;
        match self {
            Entry::Tiles | Entry::Tile(_) | Entry::Planet(_) => tiles,
            Entry::Map | Entry::Layout(_) => maps,
            Entry::Unit(_) => units,
            Entry::Technologies | Entry::Source(Source::Tech(_)) => technologies,
            Entry::Source(Source::Person(_)) => personnel,
            Entry::Source(Source::Race(_)) => races,
            Entry::Objectives | Entry::Stage(_) => stages,
            Entry::Source(_) => cards,
        }
    }
}

fn check_dice(Dice { hits_on, count }: Dice, least: u8, place: Place) -> Checked {
    place.within("hits_on", hits_on, 1..=10)?;
    place.within("count", count, least..=6)
}

impl Components {
    /// Each check relies on those before it.
    pub(super) fn check(&self, places: &Places) -> Checked {
        self.check_tiles(places)?;
        let mut taken = self.check_map(places.of(Entry::Map))?;
        (4..=7).try_for_each(|seats| self.check_layout(seats, places.of(Entry::Layout(seats))))?;
        Unit::all().iter().try_for_each(|it| self.check_unit(it, places.of(Entry::Unit(it))))?;
        self.check_technologies(places)?;
        for race in Race::all() {
            self.check_race(race, &mut taken, places.of(Entry::of(race)))?;
        }
        self.check_stages(places)?;
        for (person, info) in self.personnel.iter() {
            let place = places.of(Entry::of(person));
            place.within("tier", info.tier, 1..=4)?;
            place.all_marks(&info.marks, &["colour", "tier", "effect"])?;
        }
        for (agenda, info) in self.agendas.iter() {
            places.of(Entry::of(agenda)).all_marks(&info.marks, &["effect"])?;
        }
        let contracts = self.contracts.iter().map(|(it, info)| (Entry::of(it), &info.marks));
        let fortunes = self.fortunes.iter().map(|(it, info)| (Entry::of(it), &info.marks));
        (contracts.chain(fortunes))
            .try_for_each(|(card, marks)| places.of(card).all_marks(marks, &["name", "effect"]))
    }

    fn check_tiles(&self, places: &Places) -> Checked {
        tile_checks::counts(self, MOST_TILES, places.of(Entry::Tiles))?;
        // A form may offer any of these beside a planet.
        let taken = [&ANSWERS, Word::VARIANTS, Race::VARIANTS, Unit::VARIANTS];
        let ids = &mut taken.concat().into_iter().map(SmolStr::from).collect();
        for planet in self.all_planets() {
            let (info, place) = (&self[planet], places.of(Entry::Planet(planet)));
            tile_checks::planet(self, planet, &info.id, ids, place)?;
            tile_checks::worth(info.resources, info.influence, place)?;
            let cause = "a planet has at most two specialties";
            place.require(info.specialties.len() <= 2, "specialties", cause)?;
            place.all_marks(&info.marks, &["values"])?;
        }
        for tile in self.all_tiles() {
            let place = places.of(Entry::Tile(tile));
            tile_checks::tile(self, tile, place)?;
            let is_deadly =
                matches!(self[tile].hazard, Some(Hazard::AsteroidField | Hazard::Supernova));
            let cause = "no ship can stop in this hazard, so it can have no planet";
            place.require(!is_deadly || self[tile].planets.is_empty(), "hazard", cause)?;
            place.all_marks(&self[tile].marks, &["contents"])?;
        }
        let cause = "tile 1 lies in the centre, and must have one planet, Mecatol Rex";
        let is_mecatol = self[Tile(1)].planets == Set::of(MECATOL);
        places.of(Entry::Tile(Tile(1))).require(is_mecatol, "number", cause)
    }

    /// A tile with planets may lie in one place only, so it joins those that are `taken`.
    fn check_use(&self, tile: Tile, taken: &mut Vec<Tile>, key: &str, place: Place) -> Checked {
        place.require(self.has_tile(tile), key, format_args!("there is no tile {}", tile.0))?;
        let cause = format_args!("tile {} has planets, and is already used", tile.0);
        place.require(!taken.contains(&tile), key, cause)?;
        taken.extend(Some(tile).filter(|&it| !self[it].planets.is_empty()));
        Ok(())
    }

    /// Returns the tiles with planets that it uses.
    fn check_map(&self, place: Place) -> Result<Vec<Tile>, Mistake> {
        let (map, mut taken) = (&self.map, vec![Tile(1)]);
        for (key, tiles, count) in [("inner", &map.inner, 6), ("pool", &map.pool, POOL)] {
            let cause = format_args!("`{key}` has {} tiles, but must have {count}", tiles.len());
            place.require(tiles.len() == count, key, cause)?;
            tiles.iter().try_for_each(|&tile| self.check_use(tile, &mut taken, key, place))?;
        }
        self.check_use(map.nexus, &mut taken, "nexus", place)?;
        for (key, tile) in
            [("filler", map.filler), ("supernova", map.supernova), ("gate", map.gate)]
        {
            self.check_use(tile, &mut taken, key, place)?;
            let cause = format_args!("`{key}` must be a tile without planets");
            place.require(self[tile].planets.is_empty(), key, cause)?;
        }
        let is_nova = self[map.supernova].hazard == Some(Hazard::Supernova);
        place.require(is_nova, "supernova", "`supernova` must be a tile with that hazard")?;
        for (&unit, &count) in &map.guards {
            let is_fit = unit.is_common_ship() && unit != Unit::Sas;
            place.require(
                is_fit,
                "guards",
                format_args!("the guards can't have `{}`", unit.id()),
            )?;
            place.within(unit.id(), count, 0..=12)?;
        }
        place.all_marks(&map.marks, &["inner", "pool", "guards"]).map(|()| taken)
    }

    fn check_layout(&self, seats: u8, place: Place) -> Checked {
        let Layout { homes, marks } = self.layout(seats);
        let fits = homes.len() == usize::from(seats)
            && homes.is_sorted_by(|one, next| one < next)
            && homes.iter().all(|home| home.ring() == RINGS);
        let cause = format_args!("`homes` must be {seats} rising numbers from 401 to 424");
        place.require(fits, "homes", cause)?;
        place.all_marks(marks, &["homes"])
    }

    fn check_unit(&self, unit: Unit, place: Place) -> Checked {
        let (info, mut keys) = (&self.units[unit], vec!["rules"]);
        let is_own = unit == Unit::Flagship;
        let fights = unit.is_ship() && !is_own && !matches!(unit, Unit::Carrier | Unit::Shield);
        let is_built = !matches!(unit, Unit::Mercenary | Unit::HacanMercenary | Unit::ShockTroop);
        let is_counted = !unit.is_small() && !matches!(unit, Unit::GroundForce | Unit::ShockTroop);
        let some = |value: u8| Some(value).filter(|&it| it > 0);
        let values = [
            ("supply", info.supply, is_counted, if is_own || !is_built { 1 } else { 12 }),
            ("cost", info.cost, is_built, 30),
            ("combat", info.combat.map(|dice| dice.count), fights, 6),
            ("move", some(info.movement), unit < Unit::Fighter && !is_own, 3),
            (
                "capacity",
                some(info.capacity),
                matches!(unit, Unit::WarSun | Unit::Carrier | Unit::Dock),
                12,
            ),
        ];
        for (key, value, applies, most) in values {
            let cause = format_args!("`{}` can't have `{key}`", unit.id());
            place.require(applies || value.is_none(), key, cause)?;
            if applies {
                place.within(key, value.unwrap_or(0), 1..=most)?;
                keys.push(key);
            }
        }
        info.combat.into_iter().try_for_each(|dice| check_dice(dice, 1, place))?;
        place.all_marks(&info.marks, &keys)
    }

    fn check_technologies(&self, places: &Places) -> Checked {
        let top = places.of(Entry::Technologies);
        top.within("price", self.tech_price, 1..=30)?;
        top.all_marks(&self.price_marks, &["price"])?;
        self.technologies.iter().try_for_each(|(tech, info)| {
            let place = places.of(Entry::of(tech));
            let cause = format_args!("`{}` needs itself, directly or through others", tech.id());
            place.require(!self.ancestors(tech).contains(tech), "needs", cause)?;
            place.all_marks(&info.marks, &["colour", "needs", "effect"])
        })
    }

    fn check_race(&self, race: Race, taken: &mut Vec<Tile>, place: Place) -> Checked {
        let info = &self.races[race];
        self.check_use(info.home, taken, "home", place)?;
        let has_planet = !self[info.home].planets.is_empty();
        place.require(has_planet, "home", "a home system must have a planet")?;
        if let Some(picks) = info.picks {
            place.within("picks", picks, 0..=info.technologies.len())?;
        }
        for (&unit, &count) in &info.units {
            let info = &self.units[unit];
            let is_fit = info.cost.is_some() && !matches!(unit, Unit::Flagship | Unit::Dock);
            place.require(is_fit, "units", format_args!("no race starts with `{}`", unit.id()))?;
            place.within(unit.id(), count, 0..=info.supply.unwrap_or(12))?;
        }
        check_dice(info.flagship.combat, 0, place)?;
        place.within("move", info.flagship.movement, 1..=3)?;
        place.within("capacity", info.flagship.capacity, 0..=12)?;
        place.all_marks(&info.marks, &["abilities", "technologies", "units", "flagship"])
    }

    fn check_stages(&self, places: &Places) -> Checked {
        let (top, objectives) = (places.of(Entry::Objectives), &self.objectives);
        top.within("battles", objectives.battles, 1..=100)?;
        top.within("resources", objectives.resources, 1..=100)?;
        top.all_marks(&objectives.marks, &["battles", "resources"])?;
        self.stages.iter().try_for_each(|(stage, info)| {
            let place = places.of(Entry::Stage(stage));
            place.within("commands", info.commands, 1..=12)?;
            place.within("fleet_supply", info.fleet_supply, 1..=12)?;
            place.all_marks(&info.marks, &["commands", "fleet_supply"])
        })
    }
}
