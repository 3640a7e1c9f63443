//! The Strategy, Influence, Bombardment and Betrayal decks.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use toml::Spanned;

use super::{Board, Icon, Space};
use crate::games::component_file::{ComponentFile, Marks, Mistake};
use crate::games::rex::amounts::{Influence, Sector};
use crate::text::Localised;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardInfo {
    pub id: SmolStr,
    pub name: Localised,
    pub copies: u8,
    pub effect: Effect,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// Destroys the opposing leader. With a `bounty`, that earns the leader's strength.
    Attack {
        bounty: bool,
    },
    Defense {
        stops: SmolStr,
    },
    Retreat,
    Informant {
        price: Influence,
    },
    Recruits {
        units: u8,
    },
    Mobilization,
    Interference,
    DoubleAgent,
    Beacon,
    Negator,
    Sabotage {
        sectors: u8,
    },
    Cache,
    Interrogation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CardIcon {
    Attack,
    Defense,
}

impl Effect {
    pub fn icon(&self) -> Option<CardIcon> {
        match self {
            Effect::Attack { .. } => Some(CardIcon::Attack),
            Effect::Defense { .. } | Effect::Retreat => Some(CardIcon::Defense),
            _ => None,
        }
    }
}

/// `S` is a space's id in the file, and the space itself once that is read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InfluenceInfo<S = Space> {
    pub id: SmolStr,
    pub copies: u8,
    pub effect: InfluenceEffect<S>,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InfluenceEffect<S = Space> {
    /// The left space, then the right one.
    Place(Vec<Placement<S>>),
    Offensive,
    Ceasefire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placement<S = Space> {
    pub space: S,
    pub amount: Influence,
}

impl InfluenceInfo {
    pub fn placements(&self) -> &[Placement] {
        match &self.effect {
            InfluenceEffect::Place(placements) => placements,
            InfluenceEffect::Offensive | InfluenceEffect::Ceasefire => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BombardmentInfo {
    pub id: SmolStr,
    pub sectors: u8,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BetrayalInfo<S = Space> {
    pub id: SmolStr,
    pub name: Localised,
    pub difficulty: u8,
    pub condition: Condition<S>,
    pub marks: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Condition<S = Space> {
    MostInCouncil,
    FewestCasualties,
    MostCards,
    MostInfluence,
    MostUnits,
    MostSpaces,
    MostStrongholds,
    Holds { space: S, other_strongholds: u8 },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DeckFile<T> {
    card: Vec<Spanned<T>>,
}

pub(super) fn read_strategy(
    file: ComponentFile,
    ids: &mut Vec<SmolStr>,
) -> Result<Vec<CardInfo>, Mistake> {
    const MARKED: [&str; 11] = [
        "name",
        "name_de",
        "copies",
        "effect",
        "icon",
        "timing",
        "bounty",
        "price",
        "units",
        "sectors",
        "ceasefire",
    ];
    let cards: Vec<_> = file.entries(file.parse::<DeckFile<CardInfo>>()?.card).collect();
    file.top().count("titles", cards.len(), 1..=60)?;
    for (place, card) in &cards {
        place.new_id(&card.id, ids)?;
        place.name(&card.name)?;
        place.marks(&card.marks, &MARKED)?;
        place.within("copies", card.copies, 1..=20)?;
        match &card.effect {
            Effect::Defense { stops } => {
                let is_it = |other: &CardInfo| {
                    other.id == *stops && other.effect.icon() == Some(CardIcon::Attack)
                };
                let cause = format_args!("no attack card has the id `{stops}`");
                place.require(cards.iter().any(|(_, other)| is_it(other)), "stops", cause)?;
            }
            Effect::Informant { price } => place.within("price", price.0, 0..=10)?,
            Effect::Recruits { units } => place.within("units", *units, 1..=20)?,
            Effect::Sabotage { sectors } => place.within("sectors", *sectors, 1..=Sector::COUNT)?,
            _ => {}
        }
    }
    let copies = cards.iter().map(|(_, card)| usize::from(card.copies)).sum();
    file.top().count("cards", copies, 12..=200)?;
    Ok(cards.into_iter().map(|(_, card)| card).collect())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct InfluenceFile {
    supply: Option<Influence>,
    card: Vec<Spanned<InfluenceInfo<SmolStr>>>,
}

pub(super) fn read_influence(
    file: ComponentFile,
    board: &Board,
    ids: &mut Vec<SmolStr>,
) -> Result<(Vec<InfluenceInfo>, Option<Influence>), Mistake> {
    let InfluenceFile { supply, card } = file.parse()?;
    supply.map_or(Ok(()), |supply| file.top().within("supply", supply.0, 1..=10_000))?;
    file.top().count("titles", card.len(), 1..=60)?;
    let mut cards = Vec::new();
    for (place, InfluenceInfo { id, copies, effect, marks }) in file.entries(card) {
        place.new_id(&id, ids)?;
        place.marks(&marks, &["copies", "effect", "spaces", "amounts"])?;
        place.within("copies", copies, 1..=20)?;
        let find = |Placement { space: id, amount }: Placement<SmolStr>| {
            let space = board.find(&id, place)?;
            let cause = format_args!("`{id}` has no influence icon");
            place.require(board.spaces[space.index()].has(Icon::Influence), &id, cause)?;
            place.within("amount", amount.0, 1..=50)?;
            Ok(Placement { space, amount })
        };
        let effect = match effect {
            InfluenceEffect::Offensive => InfluenceEffect::Offensive,
            InfluenceEffect::Ceasefire => InfluenceEffect::Ceasefire,
            InfluenceEffect::Place(placements) => {
                let fine = match &placements[..] {
                    [_] => true,
                    [left, right] => left.space != right.space,
                    _ => false,
                };
                place.require(fine, "place", "a card names one space or two different ones")?;
                InfluenceEffect::Place(placements.into_iter().map(find).collect::<Result<_, _>>()?)
            }
        };
        cards.push(InfluenceInfo { id, copies, effect, marks });
    }
    // Every round uses one, and the deck is never refilled (AMB-17).
    let placing = cards.iter().filter(|card| !card.placements().is_empty());
    let placing = placing.map(|card| usize::from(card.copies)).sum();
    file.top().count("Influence cards that place influence", placing, 8..=100)?;
    Ok((cards, supply))
}

pub(super) fn read_bombardment(
    file: ComponentFile,
    ids: &mut Vec<SmolStr>,
) -> Result<Vec<BombardmentInfo>, Mistake> {
    let cards = file.parse::<DeckFile<BombardmentInfo>>()?.card;
    // Every player draws one at setup (SETUP-3).
    file.top().count("Bombardment cards", cards.len(), 6..=30)?;
    file.entries(cards)
        .map(|(place, card)| {
            place.new_id(&card.id, ids)?;
            place.marks(&card.marks, &["sectors"])?;
            place.within("sectors", card.sectors, 1..=Sector::COUNT - 1)?;
            Ok(card)
        })
        .collect()
}

pub(super) fn read_betrayal(
    file: ComponentFile,
    board: &Board,
    ids: &mut Vec<SmolStr>,
) -> Result<Vec<BetrayalInfo>, Mistake> {
    let cards = file.parse::<DeckFile<BetrayalInfo<SmolStr>>>()?.card;
    file.top().count("Betrayal cards", cards.len(), 6..=30)?;
    file.entries(cards)
        .map(|(place, BetrayalInfo { id, name, difficulty, condition, marks })| {
            place.new_id(&id, ids)?;
            place.name(&name)?;
            place.marks(&marks, &["name", "name_de", "difficulty", "condition"])?;
            place.within("difficulty", difficulty, 1..=99)?;
            let condition = match condition {
                Condition::MostInCouncil => Condition::MostInCouncil,
                Condition::FewestCasualties => Condition::FewestCasualties,
                Condition::MostCards => Condition::MostCards,
                Condition::MostInfluence => Condition::MostInfluence,
                Condition::MostUnits => Condition::MostUnits,
                Condition::MostSpaces => Condition::MostSpaces,
                Condition::MostStrongholds => Condition::MostStrongholds,
                Condition::Holds { space, other_strongholds } => {
                    place.within("other_strongholds", other_strongholds, 0..=5)?;
                    Condition::Holds { space: board.find(&space, place)?, other_strongholds }
                }
            };
            Ok(BetrayalInfo { id, name, difficulty, condition, marks })
        })
        .collect()
}
