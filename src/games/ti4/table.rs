//! All that everyone at the table can see.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::prelude::*;
use super::step::Frame;
use super::underway::{Combat, Council, Deal, Salvo, Tactical, Turn};
use crate::games::set::ids;

ids! { Phase { Setup, Strategy, Action, Status, Agenda } }
ids! { Ending { Points, OutOfObjectives, LastEmpire } }

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub components: Arc<Components>,
    pub settings: Settings,
    pub round: u8,
    pub phase: Phase,
    pub speaker: Seat,
    /// By seat.
    pub players: Vec<Player>,
    /// By position, up to [`OFF_MAP`](super::board::OFF_MAP).
    pub systems: Vec<System>,
    /// Where the Creuss wormhole tokens are.
    pub wormholes: Vec<(Wormhole, Position)>,
    pub exhausted: Set<Planet>,
    pub custodians: bool,
    pub strategies: Per<Strategy, StrategyCard>,
    /// Who has the Naalu "0" token.
    pub zero: Option<Seat>,
    /// The public objectives, in the order in which they were revealed.
    pub objectives: Vec<Objective>,
    /// How many of the objectives that were laid out are still face down.
    pub unrevealed: u8,
    pub laws: Vec<Law>,
    /// The agendas that strike at the start of the next strategy phase, and whom.
    pub aftermath: Vec<(Agenda, Set<Seat>)>,
    pub discards: Vec<Card>,
    pub past_agendas: Vec<Agenda>,
    pub boosts: Vec<Boost>,
    pub deals: Vec<Deal>,
    /// The pairs that have made their one transaction of this turn or agenda.
    pub transacted: Vec<Set<Seat>>,
    pub turn: Option<Turn>,
    pub tactical: Option<Tactical>,
    pub combat: Option<Combat>,
    /// Hits that are yet to be assigned, at most one lot for each player.
    pub salvos: Vec<Salvo>,
    /// Deeds that may score an objective, once the fighting has stopped.
    pub feats: Vec<(Seat, Feat)>,
    pub council: Option<Council>,
    pub stack: Vec<Frame>,
    /// The last number that a frame or a deal was given.
    pub serial: u32,
    /// Something has changed since the limits were last checked.
    pub is_unsettled: bool,
    pub win: Option<(Seat, Ending)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    pub goal: u8,
    pub first_game: bool,
    pub few_pictures: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub faction: Option<Faction>,
    /// The home's place on the map. The Creuss have their gate there.
    pub slot: Position,
    pub points: u8,
    pub pools: Pools,
    pub goods: u8,
    pub commodities: u8,
    pub planets: Set<Planet>,
    /// For the Nekro, with the faction technologies that they have assimilated.
    pub techs: Set<Tech>,
    pub exhausted_techs: Set<Tech>,
    /// Public and secret ones.
    pub scored: Set<Objective>,
    pub held: Held,
    /// At most this many of the notes in the hand are others'.
    pub borrowed: u8,
    /// Others' notes that lie face up in front of the player.
    pub laid: Vec<Note>,
    /// Infantry that comes back at the start of the player's next turn.
    pub reviving: u8,
    /// The deals offered in this round.
    pub offers: u8,
    pub has_passed: bool,
    pub is_out: bool,
}

/// How many of each thing a hand has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub cards: u8,
    pub secrets: u8,
    pub notes: u8,
    pub tiles: u8,
    pub agendas: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pools {
    pub tactic: u8,
    pub fleet: u8,
    pub strategy: u8,
}

impl Pools {
    pub fn of(pool: Pool, count: u8) -> Pools {
        let mut pools = Pools::default();
        pools[pool] = count;
        pools
    }

    pub fn total(self) -> u8 {
        self.tactic.saturating_add(self.fleet).saturating_add(self.strategy)
    }
}

impl Index<Pool> for Pools {
    type Output = u8;

    fn index(&self, pool: Pool) -> &u8 {
        match pool {
            Pool::Tactic => &self.tactic,
            Pool::Fleet => &self.fleet,
            Pool::Strategy => &self.strategy,
        }
    }
}

impl IndexMut<Pool> for Pools {
    fn index_mut(&mut self, pool: Pool) -> &mut u8 {
        match pool {
            Pool::Tactic => &mut self.tactic,
            Pool::Fleet => &mut self.fleet,
            Pool::Strategy => &mut self.strategy,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StrategyCard {
    pub holder: Option<Seat>,
    pub is_used: bool,
    pub goods: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Law {
    pub agenda: Agenda,
    /// Who or what it is attached to, or just [`Verdict::For`].
    pub verdict: Verdict,
    pub is_exhausted: bool,
}

impl Table {
    /// Those still in the game, clockwise from `first`.
    pub fn clockwise(&self, first: Seat) -> impl Iterator<Item = Empire<'_>> + Clone {
        let count = self.seat_count();
        (0..count).map(move |steps| self.empire(first.left(steps, count))).filter(|e| !e.is_out)
    }

    /// Those still in the game, clockwise from the speaker.
    pub fn empires(&self) -> impl Iterator<Item = Empire<'_>> + Clone {
        self.clockwise(self.speaker)
    }

    /// Without strategy cards, clockwise from the speaker (LRR 98.7).
    pub fn initiative_order(&self) -> Vec<Empire<'_>> {
        let mut order: Vec<Empire> = self.empires().collect();
        if self.strategies.iter().any(|(_, card)| card.holder.is_some()) {
            order.sort_by_key(|empire| empire.initiative().unwrap_or(u8::MAX));
        }
        order
    }

    pub fn active(&self) -> Option<Seat> {
        self.turn.as_ref().map(|turn| turn.seat)
    }

    pub fn law(&self, agenda: Agenda) -> Option<&Law> {
        self.laws.iter().find(|law| law.agenda == agenda)
    }

    pub fn enforces(&self, agenda: Agenda) -> bool {
        self.law(agenda).is_some()
    }

    pub fn is_attached(&self, agenda: Agenda, planet: Planet) -> bool {
        self.law(agenda).is_some_and(|law| law.verdict == Verdict::Planet(planet))
    }

    /// Anyone's boost of this ability.
    pub fn boost(&self, ability: impl Into<Ability>) -> Option<&Boost> {
        let ability = ability.into();
        self.boosts.iter().find(|boost| boost.ability == ability)
    }

    /// A planet's resources or influence, with the laws that are attached to it.
    pub fn value(&self, planet: Planet, currency: Currency) -> u8 {
        let (info, attached) = (&self.components[planet], |law| self.is_attached(law, planet));
        let (printed, law) = match currency {
            Currency::Resources => (info.resources, Agenda::CoreMining),
            Currency::Influence => (info.influence, Agenda::SenateSanctuary),
        };
        printed + 2 * u8::from(attached(law)) + u8::from(attached(Agenda::TerraformingInitiative))
    }

    /// Those with the most points, or with the fewest.
    pub fn extremes(&self, most: bool) -> Set<Seat> {
        let points = self.empires().map(|empire| empire.points);
        let extreme = if most { points.max() } else { points.min() };
        self.empires().filter(|e| Some(e.points) == extreme).map(|e| e.seat).collect()
    }
}
