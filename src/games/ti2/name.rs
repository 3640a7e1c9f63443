//! Everything that can be picked in a form, and its token in commands.

use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, format_smolstr};

use super::prelude::*;
use crate::games::galaxy::wiring::names;
use crate::games::set::ids;

ids! {
    Word {
        /// The whole of a list, as the question suggests it.
        Suggested,
        Nothing,
        Yes,
        No,
        // What is done about a planet in the Invasion Combat Segment.
        Land, Bombard, Probe, Raze,
        // A planned turn.
        Move, Stay, PlayCard, PlanLandings, AsSuggested, NoLanding,
        // How long to fight on.
        ToTheEnd, Odds, Round, Ships, AskMe, Retreat, ThisBattle, Always,
        // When an armed card is played.
        Anyone, AnyCard, AimedAtMe, OneCard, Decisive,
        // Habits.
        FreeShots, Placing, Agreements, KeepCards, Debates, FreeDock, Tiles,
    }
}

/// An outcome of a vote. The lesser of a pair comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    For,
    Against,
    Player(Seat),
    Planet(Planet),
    Law(Agenda),
    Players(Seat, Seat),
    Planets(Planet, Planet),
}

/// What a list can take several of at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thing {
    Unit(Unit),
    Force(Force),
    System(Position),
    Build(Build),
    /// A fighter that is left in this system on the way.
    Drop(Position),
}

/// A new unit, and the planet whose spacedock builds it. A new spacedock goes on that planet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    pub unit: Unit,
    pub planet: Planet,
}

names!(
    Word(Word),
    Seat(Seat),
    Race(Race),
    Tile(Tile),
    System(Position),
    Planet(Planet),
    Unit(Unit),
    Force(Force),
    Build(Build),
    Tech(Tech),
    Card(Card),
    Agenda(Agenda),
    Ability(Ability),
    Verdict(Verdict);
    /// See [`Thing::Drop`].
    Drop(Position),
);

impl From<Thing> for Name {
    fn from(thing: Thing) -> Name {
        match thing {
            Thing::Unit(unit) => unit.into(),
            Thing::Force(force) => force.into(),
            Thing::System(at) => at.into(),
            Thing::Build(build) => build.into(),
            Thing::Drop(at) => Name::Drop(at),
        }
    }
}

impl From<Empire<'_>> for Name {
    fn from(empire: Empire) -> Name {
        empire.seat.into()
    }
}

impl Name {
    /// `count` of it in one pick, if it can be counted.
    pub fn times(self, count: u8) -> Option<Name> {
        let thing = match self {
            _ if count == 1 => return Some(self),
            Name::Unit(unit) => Thing::Unit(unit),
            Name::Force(force) => Thing::Force(force),
            Name::System(at) => Thing::System(at),
            Name::Build(build) => Thing::Build(build),
            Name::Drop(at) => Thing::Drop(at),
            _ => return None,
        };
        Some(Name::Lot(thing, count))
    }

    pub fn token(self, view: View) -> SmolStr {
        let table = view.table;
        let token = |name: Name| name.token(view);
        let pair = |one: Name, other: Name| format_smolstr!("{}-{}", token(one), token(other));
        match self {
            Name::Word(word) => word.id().into(),
            Name::Seat(seat) | Name::Verdict(Verdict::Player(seat)) => match table[seat].race {
                Some(race) => race.id().into(),
                None => format_smolstr!("seat{}", seat.0 + 1),
            },
            Name::Race(race) => race.id().into(),
            Name::Tile(tile) => format_smolstr!("{}", tile.0),
            Name::System(at) => at.label().into(),
            Name::Planet(it) | Name::Verdict(Verdict::Planet(it)) => {
                table.components[it].id.clone()
            }
            Name::Unit(unit) => unit.id().into(),
            Name::Force(force) => {
                let load = |count: u8, kind: &str| match count {
                    0 => SmolStr::default(),
                    _ => format_smolstr!("-{count}{kind}"),
                };
                let (troops, pds) = (load(force.hold.troops, "gf"), load(force.hold.pds, "pds"));
                let place = token(force.planet.map_or(force.at.into(), Name::from));
                let own = format_smolstr!("{}{troops}{pds}-{place}", force.unit.id());
                match view.own {
                    Some((seat, _)) if seat == force.seat => own,
                    _ => format_smolstr!("{}-{own}", token(force.seat.into())),
                }
            }
            Name::Build(Build { unit, planet }) => pair(unit.into(), planet.into()),
            Name::Tech(tech) | Name::Ability(Ability::Tech(tech)) => tech.id().into(),
            Name::Card(card) | Name::Ability(Ability::Card(card)) => card.id().into(),
            Name::Agenda(it) | Name::Verdict(Verdict::Law(it)) => it.id().into(),
            Name::Ability(Ability::Copy(card)) => format_smolstr!("copy-{}", card.id()),
            Name::Ability(Ability::Quash) => "quash".into(),
            Name::Verdict(Verdict::For) => "for".into(),
            Name::Verdict(Verdict::Against) => "against".into(),
            Name::Verdict(Verdict::Players(one, other)) => pair(one.into(), other.into()),
            Name::Verdict(Verdict::Planets(one, other)) => pair(one.into(), other.into()),
            Name::Drop(at) => format_smolstr!("drop-{}", at.label()),
            Name::Lot(thing, count) => format_smolstr!("{count}x-{}", token(thing.into())),
            Name::Count(count) => format_smolstr!("{count}"),
            Name::Route(place) => format_smolstr!("route{}", u16::from(place) + 1),
        }
    }
}
