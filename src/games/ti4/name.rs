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
        All,
        /// The space area.
        Space,
        /// In a payment: the rest, in trade goods.
        Goods,
        Commodities,
        Top,
        Bottom,
        // The terms of orders.
        Always, Never, Anyone, AnyCard, AimedAtMe, OneCard, ToTheEnd, Round, Ships, Odds, AskMe,
        Retreat, ThisBattle, Invasion, Cannon, Score, Tokens, Follow, Windows, Tiles, Pass, Split,
        Agendas, Combats,
    }
}

/// An outcome of a vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    For,
    Against,
    Player(Seat),
    Planet(Planet),
    Law(Agenda),
    Secret(Objective),
}

/// What a list can take several of at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thing {
    Unit(Unit),
    Force(Force),
    Planet(Planet),
}

names!(
    Word(Word),
    Seat(Seat),
    Faction(Faction),
    Tile(Tile),
    System(Position),
    Planet(Planet),
    Unit(Unit),
    Force(Force),
    Tech(Tech),
    Card(Card),
    Note(Note),
    Objective(Objective),
    Agenda(Agenda),
    Strategy(Strategy),
    Pool(Pool),
    Wormhole(Wormhole),
    Ability(Ability),
    Verdict(Verdict);
    /// A hit that one of these units cancels by sustaining damage.
    Sustain(Force),
);

impl From<Thing> for Name {
    fn from(thing: Thing) -> Name {
        match thing {
            Thing::Unit(unit) => unit.into(),
            Thing::Force(force) => force.into(),
            Thing::Planet(planet) => planet.into(),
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
            Name::Planet(planet) => Thing::Planet(planet),
            _ => return None,
        };
        Some(Name::Lot(thing, count))
    }

    pub fn token(self, view: View) -> SmolStr {
        let table = view.table;
        let token = |name: Name| name.token(view);
        match self {
            Name::Word(word) => word.id().into(),
            Name::Seat(seat) => match table[seat].faction {
                Some(faction) => faction.id().into(),
                None => format_smolstr!("seat{}", seat.0 + 1),
            },
            Name::Faction(faction) => faction.id().into(),
            Name::Tile(tile) => format_smolstr!("{}", tile.0),
            Name::System(at) => at.label().into(),
            Name::Planet(planet) => table.components[planet].id.clone(),
            Name::Unit(unit) => unit.id().into(),
            Name::Force(force) => {
                let place = token(force.planet.map_or(force.at.into(), Name::from));
                let damage = if force.damaged { "damaged-" } else { "" };
                let own = format_smolstr!("{damage}{}-{place}", force.unit.id());
                match view.own {
                    Some((seat, _)) if seat == force.seat => own,
                    _ => format_smolstr!("{}-{own}", token(force.seat.into())),
                }
            }
            Name::Tech(tech) => tech.id().into(),
            Name::Card(card) => card.id().into(),
            Name::Note(note) | Name::Ability(Ability::Note(note)) if note.promise.is_common() => {
                format_smolstr!("{}-{}", note.promise.id(), token(note.owner.into()))
            }
            Name::Note(note) => note.promise.id().into(),
            Name::Objective(it) | Name::Verdict(Verdict::Secret(it)) => it.id().into(),
            Name::Agenda(it) | Name::Verdict(Verdict::Law(it)) => it.id().into(),
            Name::Strategy(card) => card.id().into(),
            Name::Pool(pool) => pool.id().into(),
            Name::Wormhole(wormhole) => wormhole.id().into(),
            Name::Ability(ability) => ability.id().into(),
            Name::Verdict(Verdict::For) => "for".into(),
            Name::Verdict(Verdict::Against) => "against".into(),
            Name::Verdict(Verdict::Player(seat)) => token(seat.into()),
            Name::Verdict(Verdict::Planet(planet)) => token(planet.into()),
            Name::Lot(thing, count) => format_smolstr!("{count}x-{}", token(thing.into())),
            Name::Sustain(force) => format_smolstr!("sustain-{}", force.unit.id()),
            Name::Count(count) => format_smolstr!("{count}"),
            Name::Route(place) => format_smolstr!("route{}", u16::from(place) + 1),
        }
    }
}
