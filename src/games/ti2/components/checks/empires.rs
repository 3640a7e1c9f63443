//! The bounds of units, technologies, races and the chart.

use super::{Entry, MOST_CREDITS, Places};
use crate::games::component_file::{Mistake, Place};
use crate::games::galaxy::catalogue::Catalogue;
use crate::games::set::{Listed, Set};
use crate::games::ti2::components::{Components, PlanetInfo, RaceInfo};
use crate::games::ti2::ids::*;

impl Components {
    pub(super) fn check_units(&self, places: &Places) -> Result<(), Mistake> {
        for (unit, info) in self.units.iter() {
            let (id, place) = (unit.id(), places.of(Entry::Unit(unit)));
            let holds = matches!(unit, Unit::Carrier | Unit::Spacedock);
            let values = [
                ("cost", info.cost, true, MOST_CREDITS),
                ("combat", info.combat.unwrap_or(0), unit != Unit::Spacedock, 10),
                ("move", info.movement, unit.is_ship() && unit != Unit::Fighter, 3),
                ("capacity", info.capacity, holds, 8),
                ("sale", info.sale, true, MOST_CREDITS),
            ];
            let mut keys = Vec::new();
            for (key, value, applies, most) in values {
                if applies {
                    place.within(key, value, 1..=most)?;
                    keys.push(key);
                } else {
                    let is_absent = value == 0 && (key != "combat" || info.combat.is_none());
                    place.require(is_absent, key, format_args!("`{id}` can't have `{key}`"))?;
                }
            }
            place.all_marks(&info.marks, &keys)?;
        }
        Ok(())
    }

    pub(super) fn check_technologies(&self, places: &Places) -> Result<(), Mistake> {
        let top = places.of(Entry::Technologies);
        top.within("price", self.tech_price, 1..=MOST_CREDITS)?;
        top.within("sale", self.tech_sale, 1..=MOST_CREDITS)?;
        top.all_marks(&self.price_marks, &["price", "sale"])?;
        for (tech, info) in self.technologies.iter() {
            let place = places.of(Entry::of(tech));
            let cause = format_args!("`{}` needs itself, directly or through others", tech.id());
            place.require(!self.ancestors(tech).contains(tech), "needs", cause)?;
            let is_choice = !info.needs_any || !info.needs.is_empty();
            place.require(is_choice, "needs_any", "`needs_any` takes some `needs`")?;
            let values = ["in_box", "colour", "needs", "effect"];
            self.check_figures(tech.into(), &info.marks, &values, place)?;
        }
        Ok(())
    }

    /// Its prerequisites, theirs, and so on.
    fn ancestors(&self, tech: Tech) -> Set<Tech> {
        let widen = |known: Set<Tech>| {
            known.iter().fold(known, |all, it| all | self.technologies[it].needs)
        };
        Tech::ALL.iter().fold(self.technologies[tech].needs, |known, _| widen(known))
    }

    pub(super) fn check_races(&self, places: &Places) -> Result<(), Mistake> {
        let mut taken = vec![self[self.mecatol].tile];
        for (race, info) in self.races.iter() {
            let (home, place) = (info.home, places.of(Entry::of(race)));
            place.require(
                self.has_tile(home),
                "home",
                format_args!("there is no tile {}", home.0),
            )?;
            place.require(
                !taken.contains(&home),
                "home",
                format_args!("tile {} is taken", home.0),
            )?;
            taken.push(home);
            let can_build = self[home].planets.any(|planet| self[planet].resources > 0);
            place.require(can_build, "home", "a home system must have a planet with resources")?;
            place.within("credits", info.credits, 0..=MOST_CREDITS)?;
            self.check_starting_units(info, place)?;
            let values = ["credits", "technologies", "units", "abilities"];
            self.check_figures(race.into(), &info.marks, &values, place)?;
        }
        Ok(())
    }

    fn check_starting_units(&self, race: &RaceInfo, place: Place) -> Result<(), Mistake> {
        let is_tidy = race.units.is_sorted_by(|one, next| one.0 < next.0);
        place.require(is_tidy, "units", "a unit is listed twice or out of order")?;
        for &(unit, count) in &race.units {
            let cause = "a race starts with one spacedock, which isn't listed";
            place.require(unit != Unit::Spacedock, "units", cause)?;
            place.within(unit.id(), count, 1..=10)?;
        }
        let count = |unit| race.units.iter().find(|it| it.0 == unit).map_or(0, |it| it.1);
        let room = count(Unit::Carrier) * self.units[Unit::Carrier].capacity
            + self.units[Unit::Spacedock].capacity;
        let cause = format_args!("the carriers and the spacedock have room for {room} fighters");
        place.require(count(Unit::Fighter) <= room, "units", cause)
    }

    /// No step may ask for more than there is.
    pub(super) fn check_chart(&self, places: &Places) -> Result<(), Mistake> {
        let planets = self.colonizable().with(self.mecatol);
        let total = |value: fn(&PlanetInfo) -> u8| {
            planets.iter().fold(0u8, |sum, it| sum.saturating_add(value(&self[it])))
        };
        for (rank, step) in self.chart.iter() {
            let place = places.of(Entry::Step(rank));
            let values = [
                ("planets", step.planets, planets.len()),
                ("technologies", step.technologies, Tech::all().len()),
                ("resources", step.resources, total(|it| it.resources)),
                ("influence", step.influence, total(|it| it.influence)),
            ];
            for (key, value, most) in values {
                place.within(key, value, 0..=if rank == Rank::Warlord { 0 } else { most })?;
            }
            let keys = ["name", "planets", "technologies", "resources", "influence"];
            place.all_marks(&step.marks, &keys)?;
        }
        Ok(())
    }

    /// The planets of the common tiles.
    pub(super) fn colonizable(&self) -> Set<Planet> {
        self.common_tiles().into_iter().flat_map(|tile| self[tile].planets).collect()
    }
}
