//! What is in the box, as read from the component files. A game keeps its own copy.

mod checks;
mod describing;
mod files;
mod maps;
mod reading;
#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

pub use maps::Map;
pub use reading::SHIPPED;

use super::ids::*;
use crate::games::component_file::Mark;
use crate::games::galaxy::catalogue::Catalogue;
use crate::games::galaxy::dice::Dice;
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
    /// For three to six players.
    pub layouts: [Layout; 4],
    pub units: Per<Unit, UnitInfo>,
    pub technologies: Per<Tech, TechInfo>,
    pub factions: Per<Faction, FactionInfo>,
    pub cards: Per<Card, CardInfo>,
    pub agendas: Per<Agenda, AgendaInfo>,
    pub objectives: Per<Objective, ObjectiveInfo>,
}

impl Components {
    pub fn layout(&self, seats: u8) -> &Layout {
        &self.layouts[usize::from(seats.clamp(3, 6) - 3)]
    }

    /// The unit as the faction's sheet has it, before any upgrade.
    pub fn printed_design(&self, faction: Faction, unit: Unit) -> &Design {
        let own = self.factions[faction].designs.iter().find(|(of, _)| *of == unit);
        own.map_or(&self.units[unit].design, |(_, design)| design)
    }

    pub fn tiles_with(&self, back: Back) -> Vec<Tile> {
        let numbered = (1..=u8::MAX).map(Tile).zip(&self.tiles);
        numbered.filter(|(_, info)| info.back == back).map(|(tile, _)| tile).collect()
    }
}

catalogued!();

ids! { Back { Green, Blue, Red, Centre } }

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TileInfo {
    pub back: Back,
    pub planets: Set<Planet>,
    pub wormhole: Option<Wormhole>,
    pub anomaly: Option<Anomaly>,
    pub mark: Mark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanetInfo {
    pub id: SmolStr,
    pub name: String,
    pub tile: Tile,
    pub resources: u8,
    pub influence: u8,
    pub kind: Option<Trait>,
    pub specialty: Option<Colour>,
}

/// The galaxy for one number of players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// Clockwise, one for each seat.
    pub homes: Vec<Position>,
    /// What each of the homes starts with.
    pub trade_goods: Vec<u8>,
    /// The positions without a tile.
    pub gaps: Set<Position>,
    /// The tiles dealt to each player. The speaker places what these leave free, from the red ones.
    pub blue: u8,
    pub red: u8,
    /// The first game's map, without the centre and the homes.
    pub preset: Vec<(Position, Tile)>,
    pub mark: Mark,
}

ids! {
    Feature {
        SustainDamage,
        PlanetaryShield,
        /// Others' units in its system lose their planetary shield.
        BreaksShields,
        IgnoresDirectHit,
        /// Its space cannon reaches adjacent systems.
        DeepCannon,
        /// Its production is added to its planet's resources.
        UsesPlanet,
        /// Three fighters in its system need no capacity.
        Berths,
        /// A space dock that lives in the space area.
        Floating,
        /// A fighter beyond capacity that counts half a ship against the fleet pool.
        HalfShip,
    }
}

/// A unit as a faction sheet or an upgrade prints it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    /// `None` if it can't be produced.
    pub cost: Option<u8>,
    /// How many the cost buys.
    pub batch: u8,
    pub combat: Option<Dice>,
    pub movement: u8,
    pub capacity: u8,
    pub bombardment: Option<Dice>,
    pub barrage: Option<Dice>,
    pub cannon: Option<Dice>,
    /// 0 if it has none.
    pub production: u8,
    /// The roll on which it comes back after it is destroyed.
    pub revival: Option<u8>,
    pub features: Set<Feature>,
}

impl Design {
    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(feature)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnitInfo {
    /// `None` if tokens can stand in.
    pub plastic: Option<u8>,
    pub design: Design,
    pub mark: Mark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TechInfo {
    pub colour: Option<Colour>,
    pub needs: Vec<Colour>,
    pub faction: Option<Faction>,
    pub upgrade: Option<(Unit, Design)>,
    pub mark: Mark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FactionInfo {
    pub home: Tile,
    /// The tile that takes the home's place on the map.
    pub gate: Option<Tile>,
    pub commodities: u8,
    /// With the space dock.
    pub units: Vec<(Unit, u8)>,
    pub technologies: Set<Tech>,
    /// It starts with any one technology that has no prerequisites.
    pub chooses_technology: bool,
    /// With the flagship's.
    pub powers: Set<Power>,
    pub note: Promise,
    /// The flagship and the special units.
    pub designs: Vec<(Unit, Design)>,
    pub first_game: bool,
    pub mark: Mark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardInfo {
    pub copies: u8,
    pub mark: Mark,
}

ids! {
    /// What a vote decides.
    Question {
        ForOrAgainst, Player, Planet, CulturalPlanet, HazardousPlanet, IndustrialPlanet,
        /// Neither in a home system nor Mecatol Rex.
        ColonyPlanet,
        Law, ScoredSecret,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AgendaInfo {
    pub is_law: bool,
    pub question: Question,
    pub mark: Mark,
}

ids! { Deck { Stage1, Stage2, Secret } }

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ObjectiveInfo {
    pub deck: Deck,
    pub points: u8,
    pub requirement: Requirement,
    pub mark: Mark,
}

ids! {
    /// What an objective of the action phase asks for.
    Feat { DestroyGreatShip, BombardLastForce, BeatLeader, ShootLastShip, WinWithFlagship }
}

/// A number is the least that will do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Requirement {
    Spend(Currency, u8),
    SpendTradeGoods(u8),
    /// From the tactic and strategy pools.
    SpendTokens(u8),
    DiscardCards(u8),
    PlanetsOfOneTrait(u8),
    PlanetsOfTrait(Trait, u8),
    PlanetsOutsideHomes(u8),
    PlanetsWithSpecialty(u8),
    PlanetsInOtherHomes(u8),
    UnitUpgrades(u8),
    FactionTechnologies(u8),
    Technologies {
        each: u8,
        colours: u8,
    },
    Units(Unit, u8),
    /// Systems with the player's ships, and so are the next four.
    Systems(u8),
    SystemsBesideMecatol(u8),
    SystemsBesideAnomalies(u8),
    SystemsBesideOtherHomes(u8),
    SystemsWithOtherDocks(u8),
    ShipsAtBothWormholes,
    MecatolWithShips(u8),
    Feat(Feat),
}

impl Requirement {
    /// How many it takes of what it counts.
    pub fn count(self) -> u8 {
        use Requirement::*;
        match self {
            ShipsAtBothWormholes | Feat(_) => 1,
            Spend(_, count)
            | SpendTradeGoods(count)
            | SpendTokens(count)
            | DiscardCards(count)
            | PlanetsOfOneTrait(count)
            | PlanetsOfTrait(_, count)
            | PlanetsOutsideHomes(count)
            | PlanetsWithSpecialty(count)
            | PlanetsInOtherHomes(count)
            | UnitUpgrades(count)
            | FactionTechnologies(count)
            | Technologies { each: count, .. }
            | Units(_, count)
            | Systems(count)
            | SystemsBesideMecatol(count)
            | SystemsBesideAnomalies(count)
            | SystemsBesideOtherHomes(count)
            | SystemsWithOtherDocks(count)
            | MecatolWithShips(count) => count,
        }
    }
}
