//! The articles on races, units and system tiles.

use super::provenance::with_figures;
use crate::games::galaxy::articles::component;
use crate::games::galaxy::catalogue::Catalogue;
use crate::games::galaxy::provenance::{footnote, part, values};
use crate::games::presented::Article;
use crate::games::set::Listed;
use crate::games::ti2::components::{Components, PlanetInfo};
use crate::games::ti2::ids::{Race, Tile, Unit};
use crate::games::ti2::words::words;
use crate::say;
use crate::text::Lang;

pub fn articles(components: &Components, lang: Lang) -> Vec<Article> {
    let races = Race::all().iter().map(|it| race(components, it, lang));
    let units = Unit::all().iter().map(|it| unit(components, it, lang));
    races.chain(units).chain(components.all_tiles().map(|it| tile(components, it, lang))).collect()
}

fn race(components: &Components, race: Race, lang: Lang) -> Article {
    let (words, info) = (words(lang), &components.races[race]);
    let planets = components[info.home].planets.iter().map(|it| &components[it]);
    let home = planets.clone().map(|it| format!("{} {}/{}", it.name, it.resources, it.influence));
    let units =
        info.units.iter().map(|&(unit, count)| format!("{count} {}", unit.noun(count, lang)));
    let text = say!(
        words,
        "about-race",
        abilities = components.text(race, lang),
        planets = words.and(home),
        credits = info.credits,
        extra = info.units.len(),
        units = words.and(units),
        known = info.technologies.len(),
        technologies = words.and(info.technologies.iter().map(|tech| tech.name(lang))),
    );
    let mut marked = with_figures(components, race, &info.marks, lang);
    let worth = planets.flat_map(|it| ["resources", "influence"].map(|key| it.marks.get(key)));
    marked.extend(worth.flatten().min().map(|&mark| (say!(words, "about-home-values"), mark)));
    let note = footnote(marked, words);
    let mut stand = component(words, ("race", race.id()), race.title(lang), [text], &note);
    stand.names.push(race.name(lang));
    stand
}

fn unit(components: &Components, unit: Unit, lang: Lang) -> Article {
    let (words, info) = (words(lang), &components.units[unit]);
    let numbers = [
        ("about-cost", info.cost),
        ("about-combat", info.combat.unwrap_or(0)),
        ("about-move", info.movement),
        ("about-sale", info.sale),
    ];
    let numbers = numbers.into_iter().filter(|&(_, value)| value > 0);
    let numbers: Vec<_> = numbers.map(|(key, value)| say!(words, key, value = value)).collect();
    let role = say!(words, format!("about-unit-{}", unit.id()), capacity = info.capacity);
    let (lines, note) = ([numbers.join(" · "), role], footnote(values(&info.marks, words), words));
    let mut article = component(words, ("unit", unit.id()), unit.name(lang), lines, &note);
    let spellings = say!(words, format!("spelling-{}", unit.id()));
    article.names.extend(spellings.split(", ").map(String::from));
    article
}

fn tile(components: &Components, tile: Tile, lang: Lang) -> Article {
    let (words, info) = (words(lang), &components[tile]);
    let planets = info.planets.iter().map(|it| &components[it]);
    let home = components.races.such(|it| it.home == tile).first();
    let mut lines = Vec::from_iter(home.map(|it| say!(words, "about-home", race = it.name(lang))));
    lines.extend(info.planets.contains(components.mecatol).then(|| say!(words, "about-centre")));
    lines.extend(planets.clone().map(|it| planet(it, lang)));
    lines.extend(info.wormhole.map(|it| say!(words, "about-wormhole", name = it.name(lang))));
    lines.extend(info.hazard.map(|it| say!(words, format!("about-hazard-{}", it.id()))));
    if lines.is_empty() {
        lines.push(say!(words, "about-empty"));
    }

    let mut marked = values(&info.marks, words);
    marked.extend(planets.clone().flat_map(|it| part(&it.name, &it.marks, words)));
    let (name, number) = (components.tile_name(tile, lang), tile.0.to_string());
    let title = say!(words, "about-tile", name = name, number = tile.0);
    let mut article = component(words, ("tile", &number), title, lines, &footnote(marked, words));
    article.names.extend(planets.map(|it| it.name.clone()).chain([number]));
    article
}

fn planet(info: &PlanetInfo, lang: Lang) -> String {
    let words = words(lang);
    let worth = say!(words, "about-worth", resources = info.resources, influence = info.influence);
    let specialty = info.specialty.map(|it| say!(words, "about-specialty", colour = it.name(lang)));
    let facts: Vec<String> = [worth].into_iter().chain(specialty).collect();
    format!("**{}.** {}", info.name, facts.join(" · "))
}
