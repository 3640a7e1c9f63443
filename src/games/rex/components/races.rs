//! The race sheets: starting positions, advantages, special victories and leaders.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};
use toml::Spanned;

use super::{Board, CardInfo, Space};
use crate::games::component_file::{ComponentFile, Marks, Mistake, Place};
use crate::games::rex::amounts::{Influence, Sector, Units};
use crate::games::rex::race::{PerRace, Race};
use crate::text::Localised;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceSheet {
    pub influence: Influence,
    pub free_recruits: u8,
    pub units: Units,
    pub start_units: u8,
    /// With several, the player splits the starting units among them.
    pub start_spaces: Vec<Space>,
    pub advantages: Vec<Ability<Power>>,
    pub ally_advantage: Ability<AllyPower>,
    pub victory: Option<Ability<SpecialVictory>>,
    pub marks: Marks,
}

impl RaceSheet {
    pub fn advantage(&self, kind: PowerKind) -> Option<&Ability<Power>> {
        self.advantages.iter().find(|advantage| PowerKind::from(&advantage.power) == kind)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability<P> {
    pub id: SmolStr,
    pub power: P,
    pub marks: Marks,
}

/// A race advantage. Each is on at most one sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumDiscriminants)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[strum_discriminants(name(PowerKind), derive(Serialize, Deserialize, IntoStaticStr, VariantArray))]
#[strum_discriminants(serde(rename_all = "snake_case"), strum(serialize_all = "kebab-case"))]
pub enum Power {
    AuctionIncome,
    Mechanized { strength: u8 },
    FleetSight,
    FreeDeployment { first_sector: Sector, last_sector: Sector },
    Shelter,
    LongMarch { range: u8 },
    Entrenched,
    AuctionSight,
    InfluenceSight,
    Question,
    HalfPrice,
    DeploymentIncome,
    Shift { price: Influence },
    AllTraitors,
    StartingCards { cards: u8 },
    BonusCard,
    LargeHand { limit: u8 },
    FreeUnit,
    Ban { cards: Vec<SmolStr> },
    Facedown,
}

impl PowerKind {
    /// Whether an Informant can cancel it (CARD-15, CARD-18).
    pub fn can_be_cancelled(self) -> bool {
        !matches!(self, PowerKind::Mechanized | PowerKind::AllTraitors | PowerKind::StartingCards)
    }
}

/// What a race's Ally Advantage card gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum AllyPower {
    Gift,
    Shelter,
    Question,
    /// Deployment at half price, and the shift.
    Transport,
    Traitor,
    Ban,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum SpecialVictory<S = Space> {
    /// After the last round, no other race controls any of these spaces (WIN-6).
    Unopposed {
        spaces: Vec<S>,
    },
    /// After the last round, nobody else has won (WIN-8).
    Stalemate,
    Prediction,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeaderInfo {
    pub id: SmolStr,
    pub race: Race,
    pub name: Localised,
    pub strength: u8,
    pub marks: Marks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RacesFile {
    race: Vec<Spanned<RaceEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RaceEntry {
    id: Race,
    influence: Influence,
    free_recruits: u8,
    units: u8,
    #[serde(default)]
    mechanized: u8,
    start_units: u8,
    start_spaces: Vec<SmolStr>,
    marks: Marks,
    advantage: Vec<Spanned<Ability<Power>>>,
    ally_advantage: Spanned<Ability<AllyPower>>,
    victory: Option<Spanned<Ability<SpecialVictory<SmolStr>>>>,
    leader: Vec<Spanned<LeaderEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LeaderEntry {
    id: SmolStr,
    name: Localised,
    strength: u8,
    marks: Marks,
}

struct Reader<'a> {
    file: ComponentFile<'a>,
    board: &'a Board,
    cards: &'a [CardInfo],
    ids: &'a mut Vec<SmolStr>,
    powers: Vec<PowerKind>,
    ally_powers: Vec<AllyPower>,
    victories: Vec<std::mem::Discriminant<SpecialVictory>>,
    leaders: Vec<LeaderInfo>,
}

pub(super) fn read(
    file: ComponentFile,
    board: &Board,
    cards: &[CardInfo],
    ids: &mut Vec<SmolStr>,
) -> Result<(PerRace<RaceSheet>, Vec<LeaderInfo>), Mistake> {
    let mut entries: Vec<_> = file.entries(file.parse::<RacesFile>()?.race).collect();
    entries.sort_by_key(|(_, entry)| entry.id);
    let (powers, ally_powers, victories, leaders) = Default::default();
    let mut reader = Reader { file, board, cards, ids, powers, ally_powers, victories, leaders };
    let sheets = entries.into_iter().map(|(place, entry)| reader.sheet(place, entry));
    let sheets: Vec<RaceSheet> = sheets.collect::<Result<_, _>>()?;
    let missing = |_| file.top().mistake("", "there must be a sheet for each of the six races");
    Ok((PerRace(sheets.try_into().map_err(missing)?), reader.leaders))
}

/// Adds `item` to `seen`, unless it is there already.
fn once<T: PartialEq>(seen: &mut Vec<T>, item: T, place: Place) -> Result<(), Mistake> {
    place.require(!seen.contains(&item), "power", "this power is already on a sheet")?;
    seen.push(item);
    Ok(())
}

impl Reader<'_> {
    fn sheet(&mut self, place: Place, entry: RaceEntry) -> Result<RaceSheet, Mistake> {
        const MARKED: [&str; 6] =
            ["influence", "free_recruits", "units", "mechanized", "start_units", "start_spaces"];
        place.new_id(&entry.id.id().into(), self.ids)?;
        place.marks(&entry.marks, &MARKED)?;
        place.within("influence", entry.influence.0, 0..=100)?;
        place.within("free_recruits", entry.free_recruits, 0..=5)?;
        place.within("units", entry.units, 1..=40)?;
        place.within("mechanized", entry.mechanized, 0..=entry.units)?;
        let regular = entry.units - entry.mechanized;
        place.within("start_units", entry.start_units, 0..=regular)?;
        let start_spaces = self.spaces(&entry.start_spaces, place)?;
        let placeable = entry.start_units == 0 || !start_spaces.is_empty();
        place.require(placeable, "start_spaces", "the starting units need a space")?;
        let closed = start_spaces.contains(&self.board.demolished);
        place.require(!closed, "start_spaces", "no race can start in the demolished space")?;

        // Every player is dealt four Traitor cards (SETUP-7).
        place.count("leaders of this race", entry.leader.len(), 4..=8)?;
        for (place, LeaderEntry { id, name, strength, marks }) in self.file.entries(entry.leader) {
            place.new_id(&id, self.ids)?;
            place.name(&name)?;
            place.marks(&marks, &["name", "name_de", "strength"])?;
            place.within("strength", strength, 0..=20)?;
            self.leaders.push(LeaderInfo { id, race: entry.id, name, strength, marks });
        }

        let (ally_place, ally_advantage) = self.file.entry(entry.ally_advantage);
        ally_place.new_id(&ally_advantage.id, self.ids)?;
        ally_place.marks(&ally_advantage.marks, &["power", "half_price"])?;
        once(&mut self.ally_powers, ally_advantage.power, ally_place)?;

        let advantages = entry.advantage.into_iter().map(|advantage| self.advantage(advantage));
        let sheet = RaceSheet {
            influence: entry.influence,
            free_recruits: entry.free_recruits,
            units: Units { regular, mechanized: entry.mechanized, facedown: 0 },
            start_units: entry.start_units,
            start_spaces,
            advantages: advantages.collect::<Result<_, _>>()?,
            ally_advantage,
            victory: entry.victory.map(|victory| self.victory(victory)).transpose()?,
            marks: entry.marks,
        };
        let both = entry.mechanized > 0 && sheet.advantage(PowerKind::Facedown).is_some();
        place.require(!both, "mechanized", "a race with facedown units has no Mechanized ones")?;
        Ok(sheet)
    }

    fn advantage(&mut self, entry: Spanned<Ability<Power>>) -> Result<Ability<Power>, Mistake> {
        const MARKED: [&str; 8] = [
            "power",
            "strength",
            "first_sector",
            "last_sector",
            "range",
            "price",
            "cards",
            "limit",
        ];
        let (place, advantage) = self.file.entry(entry);
        place.new_id(&advantage.id, self.ids)?;
        place.marks(&advantage.marks, &MARKED)?;
        once(&mut self.powers, PowerKind::from(&advantage.power), place)?;
        match &advantage.power {
            Power::Mechanized { strength } => place.within("strength", *strength, 1..=5)?,
            Power::FreeDeployment { first_sector, last_sector } => {
                place.within("first_sector", first_sector.0, 1..=Sector::COUNT)?;
                place.within("last_sector", last_sector.0, first_sector.0..=Sector::COUNT)?;
            }
            Power::LongMarch { range } => place.within("range", *range, 2..=10)?,
            Power::Shift { price } => place.within("price", price.0, 0..=10)?,
            Power::StartingCards { cards } => place.within("cards", *cards, 1..=4)?,
            Power::LargeHand { limit } => place.within("limit", *limit, 4..=12)?,
            Power::Ban { cards } => {
                place.count("cards to ban", cards.len(), 1..=20)?;
                for id in cards {
                    let is_it = |card: &CardInfo| card.id == *id && card.effect.icon().is_some();
                    let cause = format_args!("no attack or defense card has the id `{id}`");
                    place.require(self.cards.iter().any(is_it), id, cause)?;
                }
            }
            _ => {}
        }
        Ok(advantage)
    }

    fn victory(
        &mut self,
        entry: Spanned<Ability<SpecialVictory<SmolStr>>>,
    ) -> Result<Ability<SpecialVictory>, Mistake> {
        let (place, Ability { id, power, marks }) = self.file.entry(entry);
        place.new_id(&id, self.ids)?;
        place.marks(&marks, &["power"])?;
        let power = match power {
            SpecialVictory::Unopposed { spaces } => {
                place.count("spaces in this victory", spaces.len(), 1..=5)?;
                SpecialVictory::Unopposed { spaces: self.spaces(&spaces, place)? }
            }
            SpecialVictory::Stalemate => SpecialVictory::Stalemate,
            SpecialVictory::Prediction => SpecialVictory::Prediction,
        };
        once(&mut self.victories, std::mem::discriminant(&power), place)?;
        Ok(Ability { id, power, marks })
    }

    fn spaces(&self, ids: &[SmolStr], place: Place) -> Result<Vec<Space>, Mistake> {
        let mut spaces = Vec::new();
        for id in ids {
            let space = self.board.find(id, place)?;
            place.require(!spaces.contains(&space), id, format_args!("`{id}` is listed twice"))?;
            spaces.push(space);
        }
        Ok(spaces)
    }
}
