//! What `/rules` finds. A text doesn't repeat its title.

use super::components::{PlanetInfo, StageInfo};
use super::prelude::*;
use super::words::words;
use crate::games::component_file::{Mark, Marks};
use crate::games::galaxy::articles::{component, topic, topic_with};
use crate::games::galaxy::provenance::{footnote, part, values};
use crate::games::presented::Article;
use crate::say;
use crate::text::layout::{capitalised, dotted, joined};
use crate::text::{Lang, Words};

const TOPICS: [&str; 19] = [
    "setup",
    "round",
    "stages",
    "development",
    "planets",
    "research",
    "personnel",
    "docks",
    "council",
    "actions",
    "movement",
    "capacity",
    "hazards",
    "battles",
    "landings",
    "guards",
    "contracts",
    "options",
    "components",
];

struct Reference<'a> {
    components: &'a Components,
    words: Words,
    lang: Lang,
}

/// Topics first, then components.
pub fn articles(components: &Components, lang: Lang) -> Vec<Article> {
    let it = Reference { components, words: words(lang), lang };
    let mut all: Vec<Article> = TOPICS.map(|id| it.topic(id)).into();
    all.extend(Race::all().iter().flat_map(|race| [it.race(race), it.flagship(race)]));
    all.extend(Unit::all().iter().map(|unit| it.unit(unit)));
    all.extend(Tech::all().iter().map(|tech| it.technology(tech)));
    let market = Marks::from([("effect".into(), Mark::Sourced)]);
    all.extend(Contraband::all().iter().map(|item| it.source(item.into(), None, &market)));
    all.extend(components.personnel.iter().map(|(person, info)| {
        let line =
            say!(it.words, "about-person", colour = info.colour.name(lang), tier = info.tier);
        it.source(person.into(), Some(line), &info.marks)
    }));
    all.extend(
        components.agendas.iter().map(|(card, info)| it.source(card.into(), None, &info.marks)),
    );
    all.extend(
        components.contracts.iter().map(|(card, info)| it.source(card.into(), None, &info.marks)),
    );
    all.extend(
        components.fortunes.iter().map(|(card, info)| it.source(card.into(), None, &info.marks)),
    );
    all.extend(components.all_tiles().map(|tile| it.tile(tile)));
    all
}

impl Reference<'_> {
    fn note(&self, marks: &Marks) -> String {
        footnote(values(marks, self.words), self.words)
    }

    fn lots(&self, lots: impl Iterator<Item = (Unit, u8)>) -> String {
        let lots = lots.filter(|&(_, count)| count > 0);
        self.words.and(lots.map(|(unit, count)| format!("{count} {}", unit.noun(count, self.lang))))
    }

    fn topic(&self, id: &str) -> Article {
        let (words, components) = (self.words, self.components);
        let stages = |value: fn(&StageInfo) -> u8| {
            joined(components.stages.iter().take(4).map(|(_, info)| value(info).to_string()), "/")
        };
        let text = match id {
            "stages" => say!(
                words,
                "topic-text-stages",
                battles = components.objectives.battles,
                resources = components.objectives.resources,
                commands = stages(|it| it.commands),
                supply = stages(|it| it.fleet_supply),
            ),
            "research" => say!(words, "topic-text-research", price = components.tech_price),
            "guards" => {
                let fleet =
                    self.lots(components.map.guards.iter().map(|(&unit, &count)| (unit, count)));
                let marks = components.map.marks.iter().filter(|(key, _)| *key == "guards");
                let note = self.note(&marks.map(|(key, &mark)| (key.clone(), mark)).collect());
                say!(words, "topic-text-guards", fleet = fleet, note = note)
            }
            _ => return topic(words, id),
        };
        topic_with(words, id, text)
    }

    fn source(&self, source: Source, first_line: Option<String>, marks: &Marks) -> Article {
        let lines = first_line.into_iter().chain([source.text(self.lang)]);
        component(
            self.words,
            (source.kind(), source.id()),
            source.name(self.lang),
            lines,
            &self.note(marks),
        )
    }

    fn technology(&self, tech: Tech) -> Article {
        let (words, info) = (self.words, &self.components.technologies[tech]);
        let needs = info.needs.iter().map(|it| Source::Tech(it).name(self.lang));
        let needs = match info.needs_any {
            true => joined(needs, &format!(" {} ", say!(words, "word-or"))),
            false => words.and(needs),
        };
        let needs = (!needs.is_empty()).then(|| say!(words, "about-needs", what = needs));
        self.source(
            tech.into(),
            Some(dotted([Some(info.colour.name(self.lang)), needs])),
            &info.marks,
        )
    }

    fn race(&self, race: Race) -> Article {
        let (words, lang, info) = (self.words, self.lang, &self.components.races[race]);
        let planets = self.components[info.home].planets.iter().map(|it| &self.components[it]);
        let text = say!(
            words,
            "about-race",
            abilities = Source::Race(race).text(lang),
            planets = words
                .and(planets.map(|it| format!("{} {}/{}", it.name, it.resources, it.influence))),
            units = self.lots(info.units.iter().map(|(&unit, &count)| (unit, count))),
            docks = u8::from(race != Race::Arborec),
            picks = info.picks.unwrap_or(0),
            technologies =
                words.and(info.technologies.iter().map(|it| Source::Tech(it).name(lang))),
            flagship = Source::Flagship(race.flagship()).name(lang),
        );
        let mut article = component(
            words,
            ("race", race.id()),
            race.title(lang),
            [text],
            &self.note(&info.marks),
        );
        article.names.push(race.name(lang));
        article
    }

    fn flagship(&self, race: Race) -> Article {
        let info = &self.components.races[race];
        let (ship, marks) =
            (info.flagship, info.marks.iter().filter(|(key, _)| *key == "flagship"));
        let line = say!(
            self.words,
            "about-flagship",
            race = race.name(self.lang),
            on = ship.combat.hits_on,
            dice = ship.combat.count,
            movement = ship.movement,
            capacity = ship.capacity,
        );
        self.source(
            race.flagship().into(),
            Some(line),
            &marks.map(|(key, &mark)| (key.clone(), mark)).collect(),
        )
    }

    fn unit(&self, unit: Unit) -> Article {
        let (words, info) = (self.words, &self.components.units[unit]);
        let some = |key: &str, value: u8| (value > 0).then(|| say!(words, key, count = value));
        let numbers = dotted([
            some(if info.pair { "about-cost-pair" } else { "about-cost" }, info.cost.unwrap_or(0)),
            info.combat
                .map(|dice| say!(words, "fact-hits-on", on = dice.hits_on, count = dice.count)),
            some("fact-moves", info.movement),
            some("fact-holds", info.capacity),
            some("about-supply", info.supply.unwrap_or(0)),
        ]);
        let lines = [capitalised(&numbers), say!(words, format!("about-unit-{}", unit.id()))];
        let lines = lines.into_iter().filter(|line| !line.is_empty());
        let mut article = component(
            words,
            ("unit", unit.id()),
            unit.name(self.lang),
            lines,
            &self.note(&info.marks),
        );
        article
            .names
            .extend(say!(words, format!("spelling-{}", unit.id())).split(", ").map(String::from));
        article
    }

    fn planet(&self, info: &PlanetInfo) -> String {
        let colours =
            self.words.and(info.specialties.iter().map(|it| it.name(self.lang).to_lowercase()));
        let specialty =
            (!colours.is_empty()).then(|| say!(self.words, "fact-specialty", what = colours));
        let worth =
            say!(self.words, "about-worth", resources = info.resources, influence = info.influence);
        format!("**{}.** {}", info.name, dotted([Some(worth), specialty]))
    }

    fn tile(&self, tile: Tile) -> Article {
        let (words, lang, components) = (self.words, self.lang, self.components);
        let (info, home) = (&components[tile], components.races.such(|it| it.home == tile).first());
        let planets = info.planets.iter().map(|it| &components[it]);
        let mut lines =
            Vec::from_iter(home.map(|it| say!(words, "about-home", race = it.name(lang))));
        lines.extend((tile == components.map.nexus).then(|| say!(words, "about-nexus")));
        lines.extend(planets.clone().map(|it| self.planet(it)));
        lines.extend(info.wormholes.iter().map(|it| format!("{}.", it.name(lang))));
        lines.extend(info.hazard.map(|it| say!(words, format!("about-hazard-{}", it.id()))));
        lines.extend(info.is_empty().then(|| say!(words, "about-empty")));
        let mut marked = values(&info.marks, words);
        marked.extend(planets.clone().flat_map(|it| part(&it.name, &it.marks, words)));
        let (name, number) = (components.tile_name(tile, lang), tile.0.to_string());
        let title = say!(words, "about-tile", name = name, number = tile.0);
        let mut article =
            component(words, ("tile", &number), title, lines, &footnote(marked, words));
        article.names.extend(planets.map(|it| it.name.clone()).chain([number]));
        article
    }
}
