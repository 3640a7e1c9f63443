//! What is in the box, as read from the component files. A game keeps its own copy.

mod checks;
mod describing;
mod figures;
mod files;
mod reading;
#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

pub use reading::SHIPPED;

use super::ids::*;
use crate::games::component_file::Marks;
use crate::games::galaxy::catalogue::Catalogue;
use crate::games::galaxy::hex::Position;
use crate::games::galaxy::wiring::catalogued;
use crate::games::set::{Per, Set, ids};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Components {
    /// By number, from tile 1.
    pub tiles: Vec<TileInfo>,
    pub planets: Vec<PlanetInfo>,
    /// The one planet of the tile in the centre.
    pub mecatol: Planet,
    /// For two to six players.
    pub layouts: [Layout; 5],
    pub units: Per<Unit, UnitInfo>,
    pub technologies: Per<Tech, TechInfo>,
    pub tech_price: u8,
    /// What a technology brings in a forced sale.
    pub tech_sale: u8,
    /// Of those two.
    pub price_marks: Marks,
    pub races: Per<Race, RaceInfo>,
    pub chart: Per<Rank, Requirements>,
    pub cards: Per<Card, CardInfo>,
    pub agendas: Per<Agenda, AgendaInfo>,
    /// At least one for each planet that can be neutral.
    pub counters: Vec<Counter>,
    pub counter_marks: Marks,
    pub figures: Per<Figure, u8>,
}

impl Components {
    pub fn layout(&self, seats: u8) -> &Layout {
        &self.layouts[usize::from(seats.clamp(2, 6) - 2)]
    }

    /// All tiles but Mecatol Rex and the home systems.
    pub fn common_tiles(&self) -> Vec<Tile> {
        let is_home = |tile| self.races.iter().any(|(_, race)| race.home == tile);
        self.all_tiles().filter(|&tile| tile != self[self.mecatol].tile && !is_home(tile)).collect()
    }

    /// Each action card as often as it is in the box.
    pub fn all_cards(&self) -> Vec<Card> {
        let copies =
            |(card, info): (Card, &CardInfo)| std::iter::repeat_n(card, info.copies.into());
        self.cards.iter().flat_map(copies).collect()
    }
}

catalogued!();

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TileInfo {
    pub planets: Set<Planet>,
    pub wormhole: Option<Wormhole>,
    /// A tile with one has a red border, and nothing else.
    pub hazard: Option<Hazard>,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanetInfo {
    pub id: SmolStr,
    pub name: String,
    pub tile: Tile,
    pub resources: u8,
    pub influence: u8,
    pub specialty: Option<Colour>,
    pub marks: Marks,
}

/// The galaxy for one number of players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// Clockwise, one for each seat.
    pub homes: Vec<Position>,
    /// What each of the homes gets on top of its race's credits.
    pub credits: Vec<u8>,
    /// The positions within three rings that get no tile. As many tiles are dealt as the rest need.
    pub gaps: Set<Position>,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnitInfo {
    /// At least 1.
    pub cost: u8,
    /// The roll that hits. A spacedock has none.
    pub combat: Option<u8>,
    pub movement: u8,
    /// What a carrier holds, and the fighters that a spacedock keeps.
    pub capacity: u8,
    /// What it brings in a forced sale.
    pub sale: u8,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TechInfo {
    pub colour: Colour,
    pub needs: Set<Tech>,
    /// Whether one of `needs` is enough.
    pub needs_any: bool,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceInfo {
    pub home: Tile,
    pub credits: u8,
    pub technologies: Set<Tech>,
    /// Beyond a ground force on each home planet and a spacedock on the richest. No spacedocks.
    pub units: Vec<(Unit, u8)>,
    pub marks: Marks,
}

/// What a step of the chart takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Requirements {
    /// Outside the player's home system.
    pub planets: u8,
    pub technologies: u8,
    pub resources: u8,
    pub influence: u8,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardInfo {
    pub copies: u8,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AgendaInfo {
    /// Whether it is in the deck.
    pub is_used: bool,
    pub marks: Marks,
}

ids! {
    /// What the council decides about an agenda.
    Question { ForOrAgainst, Player, Planet, Law, Players, Planets }
}

impl Agenda {
    pub fn question(self) -> Question {
        use Agenda::*;
        match self {
            CrownOfThalnos
            | EconomicRevitalization
            | MinisterOfCommerce
            | MinisterOfExploration
            | MinisterOfSecurity
            | MinisterOfPolicy
            | PublicExecution
            | ScienceSpeaker
            | TechnologyInvestigation
            | TradeEmbargo => Question::Player,
            HolyPlanetOfIxth => Question::Planet,
            Revote => Question::Law,
            ForcedIndependence => Question::Players,
            DisputeResolution => Question::Planets,
            _ => Question::ForOrAgainst,
        }
    }

    /// Whether it stays in play, unless it is voted against.
    pub fn is_law(self) -> bool {
        use Agenda::*;
        !matches!(
            self,
            ArmsReduction
                | BudgetDeficit
                | CostOverruns
                | DisputeResolution
                | EconomicRevitalization
                | HolderOfMecatolRex
                | LongTermTruce
                | ManifestDestiny
                | MassMobilization
                | PublicExecution
                | Revote
                | ScienceSpeaker
                | ShortTermTruce
                | TechnologyInvestigation
        )
    }
}
