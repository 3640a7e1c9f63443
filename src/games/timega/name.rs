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
        Nothing, Yes, No,
        /// The end of a plan.
        Pass,
    }
}

ids! {
    /// What a player can use in their turn. The last two take no action.
    Ability { Siege, Forge, Nova, Reinforce, Hatch, Stall, Feint, Flip, Promote }
}

ids! {
    /// A standing answer.
    Habit { Tiles, Landings, Intent, Ties, Leave }
}

ids! { Yield { Resources, Influence, Ready } }

/// A part of a draft. They sort into the official order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Advance,
    /// A Saar dock takes up this planet's specialties.
    Moor(Planet),
    /// Organ Printing: the dock lends its production to a dreadnought in that system.
    Print(Force, Position),
    Research(Tech),
    Smuggle(Contraband),
    /// Whoever isn't listed is released.
    Employ(Person),
    Scuttle(Force),
    Build(Unit, Position),
    /// The Moneylender exhausts the dock on this planet.
    Borrow(Planet),
    Dock(Planet),
    /// What a planet is exhausted for, if at all, whatever would be thriftiest.
    Pin(Planet, Yield),
    Vote(Ballot),
}

/// What a list can take several of at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thing {
    Force(Force),
    Loss(Loss),
    Item(Item),
}

/// A planet, and the kind of unit that takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assault {
    pub planet: Planet,
    pub by: Unit,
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
    Tech(Tech),
    Contraband(Contraband),
    Person(Person),
    Agenda(Agenda),
    Verdict(Verdict),
    Contract(Contract),
    Fortune(Fortune),
    Clause(Clause),
    Ability(Ability),
    Habit(Habit),
    Item(Item),
    Loss(Loss),
    Assault(Assault);
    /// A ship, and where it goes.
    Hop(Force, Position),
    /// A planet, and the system of the ground force that takes it.
    Seed(Planet, Position),
    Token(Wormhole, Position),
    /// Whose ships in which system: two fighters, or else one other.
    Tow(Seat, Position, bool),
    /// A delayed battle, to be fought first or else last.
    Slot(Position, bool),
);

impl From<Thing> for Name {
    fn from(thing: Thing) -> Name {
        match thing {
            Thing::Force(force) => force.into(),
            Thing::Loss(loss) => loss.into(),
            Thing::Item(item) => item.into(),
        }
    }
}

impl Name {
    /// `count` of it in one pick, if it can be counted.
    pub fn times(self, count: u8) -> Option<Name> {
        let thing = match self {
            _ if count == 1 => return Some(self),
            Name::Force(force) => Thing::Force(force),
            Name::Loss(loss) => Thing::Loss(loss),
            Name::Item(item @ (Item::Build(..) | Item::Scuttle(_))) => Thing::Item(item),
            _ => return None,
        };
        Some(Name::Lot(thing, count))
    }

    /// What it is, and how many.
    pub fn unpacked(self) -> (Name, u8) {
        match self {
            Name::Lot(thing, count) => (thing.into(), count),
            _ => (self, 1),
        }
    }

    pub fn token(self, view: View) -> SmolStr {
        let table = view.table;
        let token = |name: Name| name.token(view);
        let pair = |one: Name, other: Name| format_smolstr!("{}-{}", token(one), token(other));
        let tagged = |tag: &str, name: Name| format_smolstr!("{tag}-{}", token(name));
        match self {
            Name::Word(it) => it.id().into(),
            Name::Seat(seat) => match table[seat].race {
                Some(race) => race.id().into(),
                None => format_smolstr!("seat{}", seat.0 + 1),
            },
            Name::Race(it) => it.id().into(),
            Name::Tile(tile) => format_smolstr!("{}", tile.0),
            Name::System(at) => at.label().into(),
            Name::Planet(it) | Name::Item(Item::Dock(it)) => table.components[it].id.clone(),
            Name::Unit(it) => it.id().into(),
            Name::Force(force) => {
                let own = pair(force.unit.into(), force.planet.map_or(force.at.into(), Name::from));
                match force.wear {
                    0 => own,
                    1 => format_smolstr!("worn-{own}"),
                    wear => format_smolstr!("worn{wear}-{own}"),
                }
            }
            Name::Tech(it) | Name::Item(Item::Research(it)) => it.id().into(),
            Name::Contraband(it) | Name::Item(Item::Smuggle(it)) => it.id().into(),
            Name::Person(it) | Name::Item(Item::Employ(it)) => it.id().into(),
            Name::Agenda(it) => it.id().into(),
            Name::Verdict(it) => it.id().into(),
            Name::Contract(it) => it.id().into(),
            Name::Fortune(it) => it.id().into(),
            Name::Clause(it) => it.id().into(),
            Name::Ability(it) => it.id().into(),
            Name::Habit(it) => it.id().into(),
            Name::Item(Item::Advance) => "advance".into(),
            Name::Item(Item::Moor(planet)) => tagged("moor", planet.into()),
            Name::Item(Item::Print(dock, at)) => pair(dock.into(), at.into()),
            Name::Item(Item::Scuttle(force)) => tagged("scuttle", force.into()),
            Name::Item(Item::Build(unit, at)) => pair(unit.into(), at.into()),
            Name::Item(Item::Borrow(planet)) => tagged("borrow", planet.into()),
            Name::Item(Item::Pin(planet, purpose)) => tagged(purpose.id(), planet.into()),
            Name::Item(Item::Vote(ballot)) => tagged("vote", ballot.agenda.into()),
            Name::Loss(Loss::Damage(force)) => tagged("damage", force.into()),
            Name::Loss(Loss::Destroy(force)) => token(force.into()),
            Name::Assault(Assault { planet, by: Unit::GroundForce }) => token(planet.into()),
            Name::Assault(Assault { planet, by }) => pair(by.into(), planet.into()),
            Name::Lot(thing, count) => format_smolstr!("{count}x-{}", token(thing.into())),
            Name::Count(count) => format_smolstr!("{count}"),
            Name::Route(place) => format_smolstr!("route{}", u16::from(place) + 1),
            Name::Hop(force, to) => pair(force.into(), to.into()),
            Name::Seed(planet, from) => pair(planet.into(), from.into()),
            Name::Token(kind, at) => tagged(kind.id(), at.into()),
            Name::Tow(seat, at, are_fighters) => {
                let what = if are_fighters { "fighters" } else { "ship" };
                format_smolstr!("{what}-{}", pair(seat.into(), at.into()))
            }
            Name::Slot(at, is_first) => tagged(if is_first { "first" } else { "last" }, at.into()),
        }
    }
}
