//! Turning the component files into components.

use std::collections::BTreeMap;

use super::checks::{Entry, Places};
use super::*;
use crate::engine::Broken;
use crate::games::component_file::{ComponentFile, Mistake};
use crate::games::galaxy::reading::{ring_positions, shipped_files};
use crate::games::galaxy::tile_checks::{next_planet, next_tile};
use crate::games::ti2::board::RINGS;
use crate::games::ti2::source::Source;

/// The files as shipped, in the order that [`Components::read`] takes them.
pub const SHIPPED: [ComponentFile<'static>; 9] = shipped_files!("ti2":
    "tiles", "maps", "units", "technologies", "races", "chart", "cards", "agendas", "counters");

impl Components {
    pub fn read(files: [ComponentFile; 9]) -> Result<Components, Mistake> {
        let [tiles, maps, units, technologies, races, chart, cards, agendas, counters] = files;
        let reader = &mut Reader { places: Places::new(files), figures: BTreeMap::new() };
        let (tiles, planets) = reader.tiles(tiles)?;
        let files::Technologies { price, sale, marks, technology } = technologies.parse()?;
        let files::Counters { marks: counter_marks, counter } = counters.parse()?;
        let components = Components {
            tiles,
            planets,
            mecatol: Planet(0),
            layouts: reader.layouts(maps)?,
            units: reader.units(units)?,
            technologies: reader.technologies(technologies, technology)?,
            tech_price: price,
            tech_sale: sale,
            price_marks: marks,
            races: reader.races(races)?,
            chart: reader.chart(chart)?,
            cards: reader.cards(cards)?,
            agendas: reader.agendas(agendas)?,
            counters: reader.counters(counters, counter)?,
            counter_marks,
            figures: reader.figures()?,
        };
        components.check(&reader.places)?;
        Ok(components)
    }

    /// Holds the components of an imported game to the rules of the files.
    pub fn reread(&self) -> Result<(), Broken> {
        Places::recheck(SHIPPED, |nowhere| self.check(nowhere))
    }
}

struct Reader<'a> {
    places: Places<'a>,
    /// As written under each race, technology and card so far.
    figures: BTreeMap<Source, files::Figures>,
}

impl<'a> Reader<'a> {
    fn tiles(
        &mut self,
        file: ComponentFile<'a>,
    ) -> Result<(Vec<TileInfo>, Vec<PlanetInfo>), Mistake> {
        let (mut tiles, mut planets) = (Vec::new(), Vec::new());
        for (place, entry) in file.entries(file.parse::<files::Tiles>()?.tile) {
            let files::TileEntry { number, wormhole, hazard, planet, marks } = entry;
            let (tile, mut on_it) = (next_tile(number, tiles.len(), place)?, Set::EMPTY);
            self.places.note(Entry::Tile(tile), place);
            for (place, entry) in file.entries(planet) {
                let planet = next_planet(planets.len(), place)?;
                self.places.note(Entry::Planet(planet), place);
                on_it.insert(planet);
                let files::PlanetEntry { id, name, resources, influence, specialty, marks } = entry;
                planets.push(PlanetInfo { id, name, tile, resources, influence, specialty, marks });
            }
            tiles.push(TileInfo { planets: on_it, wormhole, hazard, marks });
        }
        Ok((tiles, planets))
    }

    fn layouts(&mut self, file: ComponentFile<'a>) -> Result<[Layout; 5], Mistake> {
        let in_order = "there must be one layout each for 2, 3, 4, 5 and 6 players, in this order";
        let mut layouts = Vec::new();
        for (place, entry) in file.entries(file.parse::<files::Maps>()?.layout) {
            let files::LayoutEntry { players, homes, gaps, credits, marks } = entry;
            let is_next = players <= 6 && usize::from(players) == layouts.len() + 2;
            place.require(is_next, "players", in_order)?;
            self.places.note(Entry::Layout(players), place);
            let homes = ring_positions(&homes, RINGS, "homes", place)?;
            let gaps = Set::from_iter(ring_positions(&gaps, RINGS, "gaps", place)?);
            layouts.push(Layout { homes, credits, gaps, marks });
        }
        layouts.try_into().map_err(|_| file.top().mistake("", in_order))
    }

    fn units(&mut self, file: ComponentFile<'a>) -> Result<Per<Unit, UnitInfo>, Mistake> {
        self.places.one_each(file, file.parse::<files::Units>()?.unit, Entry::Unit, |it, _| {
            let files::UnitEntry { id, cost, combat, movement, capacity, sale, marks } = it;
            (id, UnitInfo { cost, combat, movement, capacity, sale, marks })
        })
    }

    fn technologies(
        &mut self,
        file: ComponentFile<'a>,
        list: Vec<toml::Spanned<files::TechEntry>>,
    ) -> Result<Per<Tech, TechInfo>, Mistake> {
        self.places.one_each(file, list, Entry::of, |it, _| {
            let files::TechEntry { id, colour, needs, needs_any, figures, marks } = it;
            self.figures.insert(id.into(), figures);
            (id, TechInfo { colour, needs, needs_any: needs_any && !needs.is_empty(), marks })
        })
    }

    fn races(&mut self, file: ComponentFile<'a>) -> Result<Per<Race, RaceInfo>, Mistake> {
        self.places.one_each(file, file.parse::<files::Races>()?.race, Entry::of, |it, _| {
            let files::RaceEntry { id, home, credits, technologies, units, figures, marks } = it;
            self.figures.insert(id.into(), figures);
            let units = units.into_iter().filter(|&(_, count)| count > 0).collect();
            (id, RaceInfo { home, credits, technologies, units, marks })
        })
    }

    fn chart(&mut self, file: ComponentFile<'a>) -> Result<Per<Rank, Requirements>, Mistake> {
        self.places.one_each(file, file.parse::<files::Chart>()?.step, Entry::Step, |it, _| {
            let files::StepEntry { id, planets, technologies, resources, influence, marks } = it;
            (id, Requirements { planets, technologies, resources, influence, marks })
        })
    }

    fn cards(&mut self, file: ComponentFile<'a>) -> Result<Per<Card, CardInfo>, Mistake> {
        self.places.one_each(file, file.parse::<files::Cards>()?.card, Entry::of, |it, _| {
            self.figures.insert(it.id.into(), it.figures);
            (it.id, CardInfo { copies: it.copies, marks: it.marks })
        })
    }

    fn agendas(&mut self, file: ComponentFile<'a>) -> Result<Per<Agenda, AgendaInfo>, Mistake> {
        self.places.one_each(file, file.parse::<files::Agendas>()?.agenda, Entry::of, |it, _| {
            self.figures.insert(it.id.into(), it.figures);
            (it.id, AgendaInfo { is_used: it.used, marks: it.marks })
        })
    }

    fn counters(
        &mut self,
        file: ComponentFile<'a>,
        list: Vec<toml::Spanned<files::CounterEntry>>,
    ) -> Result<Vec<Counter>, Mistake> {
        let kinds = self.places.one_each(file, list, Entry::of, |it, _| (it.id, it))?;
        let mut counters = Vec::new();
        for (domain, entry) in kinds.iter() {
            let copies = usize::from(entry.copies);
            let numbers = entry.numbers.clone().unwrap_or_else(|| vec![0; copies]);
            let cause = format_args!("there must be {copies} `numbers`, one for each copy");
            self.places.of(Entry::of(domain)).require(numbers.len() == copies, "copies", cause)?;
            counters.extend(numbers.into_iter().map(|number| Counter { domain, number }));
        }
        Ok(counters)
    }

    fn figures(&self) -> Result<Per<Figure, u8>, Mistake> {
        let mut figures = Per::default();
        for (&owner, written) in &self.figures {
            let (id, place, own) =
                (owner.id(), self.places.of(Entry::of(owner)), Figure::of(owner));
            for (key, &value) in written {
                let figure = own.iter().find(|figure| figure.key() == key);
                let unknown = || place.mistake("figures", format!("`{id}` has no figure `{key}`"));
                figures[figure.ok_or_else(unknown)?] = value;
            }
            for key in own.iter().map(Figure::key) {
                let cause = format_args!("`{id}` needs `{key}` among its `figures`");
                place.require(written.contains_key(key), "id", cause)?;
            }
        }
        Ok(figures)
    }
}
