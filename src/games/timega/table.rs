//! All that everyone at the table can see.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::prelude::*;
use super::step::Frame;
use super::underway::{Council, Delay, Swap, Turn};
use crate::games::set::ids;

const EMBERS: u8 = 12;
const LARVAE: u8 = 8;

ids! { Phase { Setup, Development, Action, Battle } }

ids! {
    /// What lies in a system beside the units.
    Marker { Ember, Larva, DeepSpace }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub components: Arc<Components>,
    pub settings: Settings,
    pub round: u8,
    pub phase: Phase,
    pub speaker: Seat,
    /// The order of the turns: from the highest initiative down.
    pub order: Vec<Seat>,
    /// By seat.
    pub players: Vec<Player>,
    /// By position.
    pub systems: Vec<System>,
    /// Sorted, each with how many there are.
    pub markers: Vec<((Marker, Position), u8)>,
    /// The wormhole tokens of the Creuss.
    pub portals: Vec<(Wormhole, Position)>,
    pub exhausted: Set<Planet>,
    /// Whether Mecatol Rex has a biohazard counter.
    pub has_biohazard: bool,
    pub council: Council,
    /// The trade contracts and fortune cards that have left the game.
    pub spent_contracts: Set<Contract>,
    pub spent_fortunes: Set<Fortune>,
    pub swaps: Vec<Swap>,
    pub turn: Option<Turn>,
    /// In the order in which they are fought.
    pub delays: Vec<Delay>,
    pub battle: Option<Battle>,
    pub stack: Vec<Frame>,
    /// The last number that a frame was given.
    pub serial: u32,
    pub winner: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub choose_races: bool,
    pub random_galaxy: bool,
    pub few_pictures: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub powers: Powers,
    /// Their place in the fourth ring. It is their home, unless they are the Creuss.
    pub corner: Position,
    pub home: Position,
    pub planets: Set<Planet>,
    pub credits: Credits,
    /// The numbers of tiles and of trade contracts in hand.
    pub tiles: u8,
    pub contracts: u8,
    /// The last tile that they placed had no planet.
    pub owes_planet: bool,
    pub record: Record,
    pub round: Round,
    pub ledger: Ledger,
    pub keepsakes: Keepsakes,
}

/// What the objectives need to know of earlier rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// They have conquered an enemy planet, or destroyed an enemy capital ship.
    pub has_struck: bool,
    /// As a republic: the battles won, and the cost of the ships destroyed, in half resources.
    pub battles: u8,
    pub destroyed: u8,
    /// The technologies that they began with, and so haven't researched.
    pub heritage: Set<Tech>,
}

/// All that begins anew when the command counters are cleared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub pool: u8,
    /// The systems with their command counter.
    pub activated: Set<Position>,
    /// Those of them where it lies fleet side up, and those where two lie.
    pub flipped: Set<Position>,
    pub doubled: Set<Position>,
    /// The counters that the Naalu have cost their fleet supply.
    pub lost_supply: u8,
    /// Some counters are placed without that.
    pub has_activated: bool,
    pub has_passed: bool,
    /// Each use of what is limited in a round.
    pub used: Vec<Source>,
    /// Whom they have fought.
    pub met: Set<Side>,
    /// Where the Advisor's second counter lies.
    pub advised: Option<Position>,
    /// The kind of unit that the Sol have named.
    pub focus: Option<Unit>,
    /// The battles won against three ships or more, and the planets captured.
    pub triumphs: u8,
    pub captures: u8,
}

/// How their latest development phase went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub unspent_resources: u8,
    pub unspent_influence: u8,
    pub votes: u8,
    /// Free or paid for, and not cast.
    pub spare_votes: u8,
    /// The planets that were exhausted for votes.
    pub lobby: Set<Planet>,
    pub fighters_built: u8,
    /// How often they have taken a finished draft back.
    pub revisions: u8,
}

/// What single abilities keep track of.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Keepsakes {
    /// What has no effect for the rest of the game.
    pub retired: Vec<Source>,
    /// Deep Space Cannon.
    pub sieges: Set<Position>,
    /// The Astronomer's deep space tokens.
    pub charts: u8,
    /// The Salvager's resources for the next build.
    pub salvage: u8,
    /// The Conqueror's kind of ship, and this player's ships that a Conqueror has set aside.
    pub quarry: Option<Unit>,
    pub impounded: Vec<(Unit, u8)>,
    /// The Technician's token.
    pub tunnel: Option<(Wormhole, Position)>,
    /// The planets whose specialties the Saar's docks have taken up.
    pub moorings: Set<Planet>,
    /// What the Duha Menaimon has set aside.
    pub spores: Vec<(Unit, u8)>,
    /// The bonus of the Wrath of Kenara against each player.
    pub grudges: Vec<(Seat, u8)>,
    /// The Mentak's stolen goods, and what Orphan Blood Biodiesel adds to a move.
    pub goods: u8,
    pub fuel: u8,
    /// The Jol-Nar's hits with each kind, and the free technologies that they are owed.
    pub hits: Vec<(Unit, u8)>,
    pub grants: u8,
}

impl Player {
    pub fn at(corner: Position) -> Player {
        Player {
            powers: Powers::NONE,
            corner,
            home: corner,
            planets: Set::EMPTY,
            credits: Credits::default(),
            tiles: 0,
            contracts: 0,
            owes_planet: false,
            record: Record::default(),
            round: Round::default(),
            ledger: Ledger::default(),
            keepsakes: Keepsakes::default(),
        }
    }
}

impl Deref for Player {
    type Target = Powers;

    fn deref(&self) -> &Powers {
        &self.powers
    }
}

impl Table {
    /// In the order of their turns.
    pub fn empires(&self) -> impl Iterator<Item = Empire<'_>> + Clone {
        self.order.iter().map(|&seat| self.empire(seat))
    }

    pub fn leader_of(&self, race: Race) -> Option<Empire<'_>> {
        self.empires().find(|it| it.has(race))
    }

    pub fn powers(&self, side: Side) -> Powers {
        side.seat().map_or(Powers::NONE, |seat| self[seat].powers)
    }

    pub fn marked(&self, marker: Marker, at: Position) -> u8 {
        stock::count(&self.markers, |it| it == (marker, at))
    }

    /// Whether an ember or a larva is left in its supply.
    pub fn has_spare(&self, marker: Marker) -> bool {
        let all = if marker == Marker::Ember { EMBERS } else { LARVAE };
        stock::count(&self.markers, |(of, _)| of == marker) < all
    }

    pub fn systems_marked(&self, marker: Marker) -> Set<Position> {
        self.markers.iter().filter(|((of, _), _)| *of == marker).map(|((_, at), _)| *at).collect()
    }

    /// Whether the resolution is in play, with this outcome.
    pub fn enforces(&self, agenda: Agenda, verdict: Verdict) -> bool {
        self.council.laws.contains(&(agenda, verdict))
    }

    pub fn deliberates(&self, agenda: Agenda) -> bool {
        self.council.motions.iter().any(|motion| motion.agenda == agenda)
    }
}
