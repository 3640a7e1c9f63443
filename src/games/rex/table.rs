//! Everything that lies open on the table, and what follows from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::amounts::{Influence, Sector, Units};
use super::components::{
    AllyPower, Card, Components, Icon, InfluenceCard, Leader, Power, PowerKind, RaceSheet, Space,
};
use super::race::{PerRace, Race, Races};
use super::step::{Frame, Phase, Step, Win};
use crate::engine::Seat;

pub const LAST_ROUND: u8 = 8;
pub const HAND_LIMIT: u8 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub components: Arc<Components>,
    pub with_betrayal: bool,
    /// Each seat's race, once it is chosen.
    pub seats: Vec<Option<Race>>,
    pub first: Seat,
    /// 0 during setup.
    pub round: u8,
    pub phase: Phase,
    pub fleet: Option<Sector>,
    pub players: PerRace<Player>,
    pub grounds: Vec<Ground>,
    pub leaders: Vec<LeaderState>,
    pub alliances: Vec<Races>,
    /// All influence outside the pool.
    pub influence_in_play: Influence,
    /// The cards that placed influence, the latest last.
    pub influence_discards: Vec<InfluenceCard>,
    /// Sol Offensives and Ceasefires that have left the game.
    pub influence_spent: Vec<InfluenceCard>,
    /// Sol Offensives of round 1, until they are shuffled back (INF-12).
    pub influence_aside: Vec<InfluenceCard>,
    /// Strategy cards that were seen as they were discarded.
    pub discards: Vec<Card>,
    pub unseen_discards: u8,
    pub cards_out_of_game: Vec<Card>,
    /// How many facedown cards are still to be auctioned, the present one included.
    pub row: u8,
    pub this_round: RoundFacts,
    /// Where the game stands. The last frame is the one at hand.
    pub stack: Vec<Frame>,
    pub frames_pushed: u32,
    pub win: Option<Win>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub influence: Influence,
    pub reserve: Units,
    pub casualties: Units,
    pub cards: u8,
    pub traitors: u8,
}

/// What is in a space.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    pub units: PerRace<Units>,
    pub influence: Influence,
    pub shield_destroyed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeaderState {
    Ready,
    /// In reserve, but bound to this space for the round (BATTLE-31).
    Fought(Space),
    Destroyed,
}

/// What holds until the round ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoundFacts {
    pub offensive_struck: bool,
    pub ceasefire_held: bool,
    pub barred_from_allying: Races,
    pub barred_from_bidding: Races,
    /// Allies who have had their gift of influence.
    pub gifted: Races,
    /// Those who controlled a spaceport as the Maneuvering Phase began (MOVE-5).
    pub spaceport_holders: Races,
    /// The fleet's move, where a card has set it.
    pub fleet_move: Option<u8>,
}

impl Table {
    pub fn seat_count(&self) -> u8 {
        self.seats.len() as u8
    }

    pub fn race_at(&self, seat: Seat) -> Option<Race> {
        self.seats.get(seat.index()).copied().flatten()
    }

    pub fn seat_of(&self, race: Race) -> Option<Seat> {
        Seat::all(self.seat_count()).find(|&seat| self.race_at(seat) == Some(race))
    }

    /// The seats in order of play (GEN-4).
    pub fn seat_order(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let (first, count) = (self.first, self.seat_count());
        (0..count).map(move |steps| first.left(steps, count))
    }

    /// The races in order of play.
    pub fn order(&self) -> impl Iterator<Item = Race> + Clone {
        self.seat_order().filter_map(|seat| self.race_at(seat))
    }

    /// Once round the table, starting on the left of `race` and ending with it.
    pub fn after(&self, race: Race) -> impl Iterator<Item = Race> {
        let round = self.order().cycle().take(2 * self.seats.len());
        round.skip_while(move |&other| other != race).skip(1).take(self.seats.len())
    }

    pub fn races(&self) -> Races {
        self.seats.iter().flatten().copied().collect()
    }

    pub fn step(&self) -> Option<&Step> {
        self.stack.last().map(|frame| &frame.step)
    }

    pub fn sheet(&self, race: Race) -> &RaceSheet {
        &self.components.races[race]
    }

    pub fn power(&self, race: Race, kind: PowerKind) -> Option<&Power> {
        self.sheet(race).advantage(kind).map(|advantage| &advantage.power)
    }

    pub fn has(&self, race: Race, kind: PowerKind) -> bool {
        self.power(race, kind).is_some()
    }

    /// The race in play that has this advantage.
    pub fn holder(&self, kind: PowerKind) -> Option<Race> {
        self.order().find(|&race| self.has(race, kind))
    }

    /// The race with its allies.
    pub fn side(&self, race: Race) -> Races {
        self.alliances.iter().copied().find(|side| side.contains(race)).unwrap_or(race.into())
    }

    pub fn allies(&self, race: Race) -> Races {
        self.side(race).without(race)
    }

    /// The ally whose Ally Advantage card gives `race` this benefit (ALLY-4, ALLY-8).
    pub fn patron(&self, race: Race, power: AllyPower) -> Option<Race> {
        self.allies(race).iter().find(|&ally| self.sheet(ally).ally_advantage.power == power)
    }

    pub fn hand_limit(&self, race: Race) -> u8 {
        match self.power(race, PowerKind::LargeHand) {
            Some(&Power::LargeHand { limit }) => limit,
            _ => HAND_LIMIT,
        }
    }

    pub fn hand_is_full(&self, race: Race) -> bool {
        self.players[race].cards >= self.hand_limit(race)
    }

    pub fn ground(&self, space: Space) -> &Ground {
        &self.grounds[space.index()]
    }

    pub fn units(&self, race: Race, space: Space) -> Units {
        self.ground(space).units[race]
    }

    /// The spaces where the race has units, facedown ones included.
    pub fn occupied(&self, race: Race) -> impl Iterator<Item = Space> + Clone {
        self.components.spaces().filter(move |&space| !self.units(race, space).is_empty())
    }

    /// Who has faceup units in the space. Facedown ones count as absent (XXCHA-13).
    pub fn present(&self, space: Space) -> Races {
        Race::all().filter(|&race| !self.units(race, space).faceup().is_empty()).collect()
    }

    pub fn enemies_in(&self, space: Space, race: Race) -> Races {
        self.present(space).without(self.side(race))
    }

    /// An ally with units in the space, even facedown ones. The Council is open to all (BOARD-4).
    pub fn ally_in(&self, space: Space, race: Race) -> Option<Race> {
        let ally = self.allies(race).iter().find(|&ally| !self.units(ally, space).is_empty());
        ally.filter(|_| space != self.components.board.council)
    }

    /// GEN-9.
    pub fn controller(&self, space: Space) -> Option<Race> {
        self.present(space).only()
    }

    pub fn controlled(&self, race: Race, icon: Icon) -> impl Iterator<Item = Space> {
        let spaces = self.components.spaces().filter(move |&s| self.components[s].has(icon));
        spaces.filter(move |&space| self.controller(space) == Some(race))
    }

    /// How many strongholds these races control between them.
    pub fn strongholds(&self, races: impl Into<Races>) -> usize {
        races.into().iter().map(|race| self.controlled(race, Icon::Stronghold).count()).sum()
    }

    /// How many strongholds win the game for this race and its allies (WIN-2 to WIN-5).
    pub fn strongholds_needed(&self, race: Race) -> usize {
        self.side(race).len() + 2
    }

    /// BOMB-6, AMB-12.
    pub fn is_bombarded(&self, space: Space) -> bool {
        self.fleet.is_some() && self.components[space].sector == self.fleet
    }

    /// FEW-5.
    pub fn is_demolished(&self, space: Space) -> bool {
        self.seats.len() <= 4 && space == self.components.board.demolished
    }

    /// BOARD-7.
    pub fn is_shielded(&self, space: Space) -> bool {
        self.components[space].has(Icon::Shielded) && !self.ground(space).shield_destroyed
    }

    /// The sectors that the next Bombardment card can take the fleet into, nearest first.
    pub fn fleet_reach(&self) -> Vec<Sector> {
        let furthest = self.components.bombardment.iter().map(|card| card.sectors).max();
        let sectors = |fleet: Sector| (1..=furthest.unwrap_or(0)).map(move |n| fleet.after(n));
        self.fleet.into_iter().flat_map(sectors).collect()
    }

    pub fn leader(&self, leader: Leader) -> LeaderState {
        self.leaders[leader.index()]
    }

    pub fn destroyed_leaders(&self, race: Race) -> impl Iterator<Item = Leader> + Clone {
        self.components.leaders_of(race).filter(|&l| self.leader(l) == LeaderState::Destroyed)
    }

    /// Battle strength, in which a Mechanized unit counts for more (LAZAX-2).
    pub fn strength(&self, race: Race, units: Units) -> u8 {
        let mechanized = match self.power(race, PowerKind::Mechanized) {
            Some(&Power::Mechanized { strength }) => strength,
            _ => 1,
        };
        units.regular + units.mechanized * mechanized
    }
}
