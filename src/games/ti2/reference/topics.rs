//! The articles on the rules, and on the chart.

use crate::games::galaxy::articles::{topic, topic_with};
use crate::games::galaxy::provenance::{Marked, footnote, part, values};
use crate::games::presented::Article;
use crate::games::ti2::components::{Components, Requirements};
use crate::games::ti2::words::words;
use crate::say;
use crate::text::Lang;

const TOPICS: [&str; 25] = [
    "setup",
    "round",
    "council",
    "economy",
    "cards",
    "trade",
    "turns",
    "movement",
    "wormholes",
    "transport",
    "pds",
    "battles",
    "invasion",
    "technology",
    "production",
    "chart",
    "victory",
    "insurgence",
    "sales",
    "truces",
    "deals",
    "options",
    "destiny",
    "suns",
    "components",
];

pub fn articles(components: &Components, lang: Lang) -> Vec<Article> {
    let words = words(lang);
    let article = |id| {
        let (text, marked) = match id {
            "setup" => setup(components, lang),
            "technology" => technology(components, lang),
            "chart" => chart(components, lang),
            "sales" => sales(components, lang),
            _ => return topic(words, id),
        };
        let mut article = topic_with(words, id, text);
        article.text += &format!("\n-# {}", footnote(marked, words));
        article
    };
    TOPICS.map(article).into()
}

fn setup(components: &Components, lang: Lang) -> (String, Vec<Marked>) {
    let words = words(lang);
    let (mut lines, mut marked) = (vec![say!(words, "topic-text-setup")], Vec::new());
    for (players, layout) in (2u8..).zip(&components.layouts) {
        let paid = layout.homes.iter().zip(&layout.credits).filter(|(_, credits)| **credits > 0);
        let paid: Vec<String> = paid
            .map(|(at, &credits)| say!(words, "about-bonus", home = at.label(), credits = credits))
            .collect();
        if !paid.is_empty() {
            lines.push(say!(words, "about-bonuses", players = players, homes = words.and(paid)));
        }
        let name = say!(words, "about-layout", players = players);
        marked.extend(layout.marks.values().min().map(|&mark| (name, mark)));
    }
    (lines.join("\n"), marked)
}

fn technology(components: &Components, lang: Lang) -> (String, Vec<Marked>) {
    let text = say!(words(lang), "topic-text-technology", price = components.tech_price);
    (text, values(&components.price_marks, words(lang)))
}

fn chart(components: &Components, lang: Lang) -> (String, Vec<Marked>) {
    let words = words(lang);
    let (mut lines, mut marked) = (vec![say!(words, "topic-text-chart")], Vec::new());
    for (rank, step) in components.chart.iter().skip(1) {
        let Requirements { planets, technologies, resources, influence, ref marks } = *step;
        let needs = [
            ("about-needs-planets", planets),
            ("about-needs-technologies", technologies),
            ("about-needs-resources", resources),
            ("about-needs-influence", influence),
        ];
        let needs = needs.into_iter().filter(|&(_, count)| count > 0);
        let needs: Vec<_> = needs.map(|(key, count)| say!(words, key, count = count)).collect();
        let (name, count) = (rank.name(lang), needs.len());
        marked.extend(part(&name, marks, words));
        lines.push(say!(words, "about-step", name = name, count = count, needs = words.and(needs)));
    }
    (lines.join("\n"), marked)
}

fn sales(components: &Components, lang: Lang) -> (String, Vec<Marked>) {
    let words = words(lang);
    let technology = say!(words, "about-a-technology");
    let assets = components.units.iter().map(|(unit, it)| (unit.noun(1, lang), it.sale, &it.marks));
    let assets = assets.chain([(technology, components.tech_sale, &components.price_marks)]);
    let prices = assets.clone().map(|(name, sale, _)| format!("{name} {sale}"));
    let text = say!(words, "topic-text-sales", prices = prices.collect::<Vec<_>>().join(" · "));
    (text, assets.filter_map(|(name, _, marks)| Some((name, *marks.get("sale")?))).collect())
}
