//! All that everyone at the table can see.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::prelude::*;
use super::step::Frame;
use super::underway::{Council, Deal, Turn};
use crate::games::set::ids;

ids! { Phase { Setup, Political, Economy, Turns, Technology, Placement, Progression } }
ids! { Ending { Progression, Military, LastEmpire, Draw } }
ids! { Allotment { Dealt, Chosen, Auctioned } }

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub components: Arc<Components>,
    pub settings: Settings,
    pub round: u8,
    pub phase: Phase,
    /// Who had the lowest roll at setup.
    pub first: Seat,
    /// By seat.
    pub players: Vec<Player>,
    /// By position.
    pub systems: Vec<System>,
    /// The planets with a domain counter face down.
    pub unexplored: Set<Planet>,
    /// The counters that lie face up: Hostile Locals, a Biohazard, wormholes.
    pub found: Vec<(Planet, Counter)>,
    /// The counters that were shown and have left the game.
    pub spent: Vec<Counter>,
    /// The planets that nobody may invade this round.
    pub razed: Set<Planet>,
    pub agreements: Vec<Agreement>,
    pub laws: Vec<(Agenda, Verdict)>,
    pub discards: Vec<Card>,
    pub past_agendas: Vec<Agenda>,
    pub boosts: Vec<Boost>,
    pub deals: Vec<Deal>,
    /// The bids for races, from when they are opened until they are settled.
    pub bids: Vec<(Seat, Race, Credits)>,
    pub council: Option<Council>,
    pub turn: Option<Turn>,
    pub battle: Option<Battle>,
    pub stack: Vec<Frame>,
    /// The last number that a frame or a deal was given.
    pub serial: u32,
    /// How many abilities have been announced.
    pub plays: u32,
    pub win: Option<(Set<Seat>, Ending)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub races: Allotment,
    pub random_galaxy: bool,
    pub manifest_destiny: bool,
    pub distant_suns: bool,
    pub few_pictures: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub race: Option<Race>,
    pub home: Position,
    pub rank: Rank,
    pub credits: Credits,
    pub planets: Set<Planet>,
    pub techs: Set<Tech>,
    /// All that the player has ever had. A lost one still counts as a prerequisite.
    pub learned: Set<Tech>,
    /// The numbers of action cards and of tiles in hand.
    pub cards: u8,
    pub tiles: u8,
    /// The last tile that they placed had no planet.
    pub owes_planet: bool,
    /// Bought, and not yet placed.
    pub yard: Vec<(Unit, u8)>,
    /// What has been placed this round, new spacedocks too.
    pub built: Vec<Build>,
    /// This round's, once it has been received.
    pub income: Option<Income>,
    /// Rare Mineral: on top of the next income.
    pub windfall: Credits,
    /// New Technology: towards the next technology.
    pub grant: Credits,
    /// Whether they have bought a technology this round, and the round before.
    pub has_researched: bool,
    pub had_researched: bool,
    pub has_moved: bool,
    /// The offers made this round.
    pub offers: u8,
    pub is_out: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Income {
    pub planets: Credits,
    pub trade: Credits,
    /// From cards and the Minister of Commerce.
    pub extra: Credits,
    /// Stellar Criminals.
    pub is_halved: bool,
}

impl Income {
    pub fn total(self) -> Credits {
        self.planets.saturating_add(self.trade).saturating_add(self.extra)
            >> u8::from(self.is_halved)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Agreement {
    pub parties: [Seat; 2],
    /// The card that lies there: Trade Agreement, or Touch of Genius.
    pub card: Card,
}

impl Table {
    /// Those still in the game, clockwise from the first player.
    pub fn empires(&self) -> impl Iterator<Item = Empire<'_>> + Clone {
        let count = self.seat_count();
        (0..count)
            .map(move |step| self.empire(self.first.left(step, count)))
            .filter(|it| !it.is_out)
    }

    /// The same question for each of them.
    pub fn everyone(&self, ask: Ask) -> Vec<(Seat, Ask)> {
        self.empires().map(|me| (me.seat, ask.clone())).collect()
    }

    /// From most to least. A full tie is left to a lot when it matters.
    pub fn by_influence(&self) -> Vec<Empire<'_>> {
        let mut empires: Vec<Empire> = self.empires().collect();
        empires.sort_by_cached_key(|me| std::cmp::Reverse(me.standing(me.influence())));
        empires
    }

    pub fn has_council(&self) -> bool {
        self.empires().count() > 2
    }

    pub fn active(&self) -> Option<Empire<'_>> {
        self.turn.as_ref().map(|turn| self.empire(turn.seat))
    }

    pub fn figure(&self, figure: Figure) -> u8 {
        self.components.figures[figure]
    }

    pub fn law(&self, agenda: Agenda) -> Option<Verdict> {
        self.laws.iter().find(|(law, _)| *law == agenda).map(|(_, verdict)| *verdict)
    }

    pub fn enforces(&self, agenda: Agenda) -> bool {
        self.law(agenda).is_some()
    }

    /// Those of this source that are in force.
    pub fn boosts(&self, source: impl Into<Source>) -> impl Iterator<Item = &Boost> {
        let source = source.into();
        self.boosts.iter().filter(move |it| it.source == source && it.span != Span::NextRound)
    }

    /// Whether anyone's card or counter of this kind lies on the thing.
    pub fn is_aimed_at(&self, source: impl Into<Source>, aim: impl Into<Name>) -> bool {
        let aim = Some(aim.into());
        self.boosts(source).any(|boost| boost.aim == aim)
    }

    pub fn truce(&self) -> Option<Agenda> {
        let truces = [Agenda::LongTermTruce, Agenda::ShortTermTruce];
        truces.into_iter().find(|&truce| self.boosts(truce).next().is_some())
    }

    /// Holy Planet of Ixth.
    pub fn is_holy(&self, planet: Planet) -> bool {
        self.law(Agenda::HolyPlanetOfIxth) == Some(Verdict::Planet(planet))
    }

    /// The copies of a card that are in the deck or in some hand.
    pub fn unseen(&self, card: Card) -> usize {
        let shown = self.discards.iter().chain(self.agreements.iter().map(|it| &it.card));
        usize::from(self.components.cards[card].copies)
            .saturating_sub(shown.filter(|&&it| it == card).count())
    }
}
