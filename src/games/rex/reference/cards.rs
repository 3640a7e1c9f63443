//! An article for each Strategy, Influence, Bombardment and Betrayal card.

use super::provenance::Provenance;
use super::{article, describe, see_rules};
use crate::games::presented::Article;
use crate::games::rex::components::{
    BetrayalCard, BombardmentInfo, Card, Components, Effect, InfluenceCard, InfluenceEffect,
};
use crate::games::rex::words::words;
use crate::say;
use crate::text::Lang;

pub fn articles(components: &Components, lang: Lang) -> Vec<Article> {
    let mut articles: Vec<_> =
        components.cards().map(|card| strategy(components, card, lang)).collect();
    articles.extend(components.influence_cards().map(|card| influence(components, card, lang)));
    articles.extend(components.bombardment.iter().map(|card| bombardment(card, lang)));
    articles.extend(components.betrayal_cards().map(|card| betrayal(components, card, lang)));
    articles
}

fn strategy(components: &Components, card: Card, lang: Lang) -> Article {
    let (words, info) = (words(lang), &components[card]);
    let rules = match info.effect {
        Effect::Attack { .. } => "BATTLE-23, AMB-48, AMB-54",
        Effect::Defense { .. } => "BATTLE-14, AMB-48",
        Effect::Retreat => "CARD-27 – CARD-31, AMB-49, AMB-50",
        Effect::Informant { .. } => "CARD-9 – CARD-24, AMB-35, AMB-58, AMB-60",
        Effect::Recruits { .. } => "CARD-3, AMB-62",
        Effect::Mobilization => "CARD-25, CARD-26, AMB-36",
        Effect::Interference => "CARD-4, CARD-5",
        Effect::DoubleAgent => "CARD-1, CARD-2",
        Effect::Beacon => "CARD-32 – CARD-34, AMB-23",
        Effect::Negator => "CARD-6 – CARD-8, AMB-61",
        Effect::Sabotage { .. } | Effect::Cache | Effect::Interrogation => "HAND-2, AMB-67",
    };
    let copies = say!(words, "about-copies", count = info.copies);
    article(
        format!("card:{}", info.id),
        &say!(words, "about-title-strategy", name = info.name.get(lang)),
        info.name.spellings(),
        &format!("{}\n{copies}", describe::card(components, card, lang)),
        Provenance::of(&info.marks, lang).notes().chain([see_rules(rules, lang)]),
    )
}

fn influence(components: &Components, card: InfluenceCard, lang: Lang) -> Article {
    let (words, info) = (words(lang), &components[card]);
    let name = describe::influence_card(components, card, lang);
    let (text, rules) = match info.effect {
        InfluenceEffect::Place(_) => {
            (say!(words, "about-placing", placements = &name), "INF-2 – INF-4, FEW-3")
        }
        InfluenceEffect::Offensive => (say!(words, "about-offensive"), "INF-7 – INF-12, SOL-4"),
        InfluenceEffect::Ceasefire => (say!(words, "about-ceasefire"), "INF-13 – INF-17, AMB-24"),
    };
    let copies = say!(words, "about-copies", count = info.copies);
    article(
        format!("influence:{}", info.id),
        &say!(words, "about-title-influence", name = &name),
        // A space's name should lead to the space first.
        info.placements().is_empty().then_some(&name),
        &format!("{text}\n{copies}"),
        Provenance::of(&info.marks, lang).notes().chain([see_rules(rules, lang)]),
    )
}

fn bombardment(info: &BombardmentInfo, lang: Lang) -> Article {
    let words = words(lang);
    article(
        format!("bombardment:{}", info.id),
        &say!(words, "about-title-bombardment", sectors = info.sectors),
        None::<String>,
        &say!(words, "about-bombardment", sectors = info.sectors),
        Provenance::of(&info.marks, lang).notes().chain([see_rules("BOMB-1 – BOMB-8", lang)]),
    )
}

fn betrayal(components: &Components, card: BetrayalCard, lang: Lang) -> Article {
    let (words, info) = (words(lang), &components[card]);
    let usage = say!(words, "about-betrayal-use");
    article(
        format!("betrayal:{}", info.id),
        &say!(words, "about-title-betrayal", name = info.name.get(lang)),
        info.name.spellings(),
        &format!("{}\n{usage}", describe::betrayal(components, card, lang)),
        Provenance::of(&info.marks, lang).notes().chain([see_rules("BETRAY-4 – BETRAY-9", lang)]),
    )
}
