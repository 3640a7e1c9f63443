//! What cards and race sheets say, with one game's values. No text starts with its thing's name.

use crate::games::rex::components::{
    AllyPower, BetrayalCard, Card, Components, Condition, Effect, InfluenceCard, InfluenceEffect,
    Placement, Power, PowerKind, Space, SpecialVictory,
};
use crate::games::rex::race::Race;
use crate::games::rex::words::words;
use crate::say;
use crate::text::{Lang, markup};

/// The most that a menu's line of detail holds.
const BRIEF: usize = 99;

/// The card's icon, timing and effect.
pub fn card(components: &Components, card: Card, lang: Lang) -> String {
    let words = words(lang);
    match &components[card].effect {
        Effect::Attack { bounty } => {
            let defenses = defenses(components, card, lang);
            let mut sentences = vec![say!(words, "about-card-attack")];
            sentences.extend(bounty.then(|| say!(words, "about-card-attack-bounty")));
            if !defenses.is_empty() {
                sentences.push(say!(words, "about-card-stopped-by", cards = defenses.join(", ")));
            }
            sentences.join(" ")
        }
        Effect::Defense { stops } => {
            say!(words, "about-card-defense", card = card_name(components, stops, lang))
        }
        Effect::Retreat => say!(words, "about-card-retreat"),
        Effect::Informant { price } => say!(words, "about-card-informant", price = price.0),
        Effect::Recruits { units } => say!(words, "about-card-recruits", units = *units),
        Effect::Mobilization => say!(words, "about-card-mobilization"),
        Effect::Interference => say!(words, "about-card-interference"),
        Effect::DoubleAgent => say!(words, "about-card-double-agent"),
        Effect::Beacon => say!(words, "about-card-beacon"),
        Effect::Negator => say!(words, "about-card-negator"),
        Effect::Sabotage { sectors } => say!(words, "about-card-sabotage", sectors = *sectors),
        Effect::Cache => say!(words, "about-card-cache"),
        Effect::Interrogation => say!(words, "about-card-interrogation"),
    }
}

/// The card's effect in under 100 characters.
pub fn card_brief(components: &Components, card: Card, lang: Lang) -> String {
    let words = words(lang);
    let brief = match &components[card].effect {
        Effect::Attack { .. } => {
            let defenses = defenses(components, card, lang);
            say!(words, "about-brief-attack", count = defenses.len(), cards = defenses.join(", "))
        }
        Effect::Defense { stops } => {
            say!(words, "about-brief-defense", card = card_name(components, stops, lang))
        }
        Effect::Retreat => say!(words, "about-brief-retreat"),
        Effect::Informant { price } => say!(words, "about-brief-informant", price = price.0),
        Effect::Recruits { units } => say!(words, "about-brief-recruits", units = *units),
        Effect::Mobilization => say!(words, "about-brief-mobilization"),
        Effect::Interference => say!(words, "about-brief-interference"),
        Effect::DoubleAgent => say!(words, "about-brief-double-agent"),
        Effect::Beacon => say!(words, "about-brief-beacon"),
        Effect::Negator => say!(words, "about-brief-negator"),
        Effect::Sabotage { sectors } => say!(words, "about-brief-sabotage", sectors = *sectors),
        Effect::Cache => say!(words, "about-brief-cache"),
        Effect::Interrogation => say!(words, "about-brief-interrogation"),
    };
    markup::shorten(&brief, BRIEF)
}

/// The names of the cards that stop an attack card.
fn defenses(components: &Components, attack: Card, lang: Lang) -> Vec<&str> {
    let stopping = Effect::Defense { stops: components[attack].id.clone() };
    let defenses = components.strategy.iter().filter(|card| card.effect == stopping);
    defenses.map(|card| card.name.get(lang)).collect()
}

fn card_name<'a>(components: &'a Components, id: &'a str, lang: Lang) -> &'a str {
    components.strategy.iter().find(|card| card.id == id).map_or(id, |card| card.name.get(lang))
}

pub(super) fn space_names(components: &Components, spaces: &[Space], lang: Lang) -> String {
    let names: Vec<&str> = spaces.iter().map(|&space| components[space].name.get(lang)).collect();
    names.join(", ")
}

/// A short noun phrase.
pub fn power_name(kind: PowerKind, lang: Lang) -> String {
    say!(words(lang), format!("about-power-name-{}", <&str>::from(kind)))
}

/// What an advantage lets its owner do. One that is on no sheet has only its name.
pub fn power(components: &Components, kind: PowerKind, lang: Lang) -> String {
    let Some((_, advantage)) = components.advantage(kind) else { return power_name(kind, lang) };
    let (words, key) = (words(lang), format!("about-power-text-{}", <&str>::from(kind)));
    match &advantage.power {
        Power::Mechanized { strength } => say!(words, key, strength = *strength),
        Power::FreeDeployment { first_sector, last_sector } => {
            say!(words, key, first = first_sector.0, last = last_sector.0)
        }
        Power::LongMarch { range } => say!(words, key, range = *range),
        Power::Shift { price } => say!(words, key, price = price.0),
        Power::StartingCards { cards } => say!(words, key, cards = *cards),
        Power::LargeHand { limit } => say!(words, key, limit = *limit),
        Power::Ban { cards } => {
            let names: Vec<&str> = cards.iter().map(|id| card_name(components, id, lang)).collect();
            say!(words, key, cards = names.join(", "))
        }
        _ => say!(words, key),
    }
}

/// What this race's allies get from it.
pub fn ally_advantage(components: &Components, race: Race, lang: Lang) -> String {
    let (words, sheet) = (words(lang), &components.races[race]);
    let power = sheet.ally_advantage.power;
    let text = say!(words, format!("about-ally-{}", <&str>::from(power)), race = race.name(lang));
    match (power, sheet.advantage(PowerKind::Shift).map(|advantage| &advantage.power)) {
        (AllyPower::Transport, Some(Power::Shift { price })) => {
            let shift = say!(words, "about-ally-shift", race = race.name(lang), price = price.0);
            format!("{text} {shift}")
        }
        _ => text,
    }
}

/// A line each for the start, free recruits, every advantage, allies and a special victory.
pub fn race_sheet(components: &Components, race: Race, lang: Lang) -> String {
    let (words, sheet) = (words(lang), &components.races[race]);
    let mut lines = vec![
        start(components, race, lang),
        say!(words, "about-sheet-recruits", count = sheet.free_recruits),
    ];
    lines.extend(sheet.advantages.iter().map(|advantage| {
        let kind = PowerKind::from(&advantage.power);
        format!("**{}:** {}", power_name(kind, lang), power(components, kind, lang))
    }));
    lines.push(say!(words, "about-sheet-ally", text = ally_advantage(components, race, lang)));
    let victory = special_victory(components, race, lang);
    lines.extend(victory.map(|text| say!(words, "about-sheet-victory", text = text)));
    lines.join("\n")
}

fn start(components: &Components, race: Race, lang: Lang) -> String {
    let sheet = &components.races[race];
    let key = match (sheet.start_units, sheet.start_spaces.len()) {
        (0, _) => "about-sheet-start-off-board",
        (_, 1) => "about-sheet-start-in-space",
        _ => "about-sheet-start-split",
    };
    say!(
        words(lang),
        key,
        influence = sheet.influence.0,
        units = sheet.start_units,
        reserve = sheet.units.total().saturating_sub(sheet.start_units),
        spaces = space_names(components, &sheet.start_spaces, lang),
    )
}

pub fn special_victory(components: &Components, race: Race, lang: Lang) -> Option<String> {
    let words = words(lang);
    Some(match &components.races[race].victory.as_ref()?.power {
        SpecialVictory::Unopposed { spaces } => {
            say!(words, "about-victory-unopposed", spaces = space_names(components, spaces, lang))
        }
        SpecialVictory::Stalemate => say!(words, "about-victory-stalemate"),
        SpecialVictory::Prediction => say!(words, "about-victory-prediction"),
    })
}

/// The card's difficulty and condition.
pub fn betrayal(components: &Components, card: BetrayalCard, lang: Lang) -> String {
    let (words, info) = (words(lang), &components[card]);
    let condition = match info.condition {
        Condition::MostInCouncil => say!(words, "about-condition-council"),
        Condition::FewestCasualties => say!(words, "about-condition-casualties"),
        Condition::MostCards => say!(words, "about-condition-cards"),
        Condition::MostInfluence => say!(words, "about-condition-influence"),
        Condition::MostUnits => say!(words, "about-condition-units"),
        Condition::MostSpaces => say!(words, "about-condition-spaces"),
        Condition::MostStrongholds => say!(words, "about-condition-strongholds"),
        Condition::Holds { space, other_strongholds } => {
            let space = components[space].name.get(lang);
            say!(words, "about-condition-holds", space = space, others = other_strongholds)
        }
    };
    say!(words, "about-betrayal", difficulty = info.difficulty, condition = condition)
}

/// The spaces and amounts of a card that places influence, or else the card's name.
pub fn influence_card(components: &Components, card: InfluenceCard, lang: Lang) -> String {
    let words = words(lang);
    match &components[card].effect {
        InfluenceEffect::Offensive => say!(words, "about-offensive-name"),
        InfluenceEffect::Ceasefire => say!(words, "about-ceasefire-name"),
        InfluenceEffect::Place(placements) => {
            words.and(placements.iter().map(|&Placement { space, amount }| {
                format!("{} +{}", components[space].name.get(lang), amount.0)
            }))
        }
    }
}
