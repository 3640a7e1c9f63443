//! The Movement Step of the Maneuvering Phase.

use super::{Asked, Form, skip_unless, units};
use crate::games::rex::action::Action;
use crate::games::rex::components::{PerSpace, Power, PowerKind, Space};
use crate::games::rex::event::{Event, Passage, Skip};
use crate::games::rex::race::Race;
use crate::games::rex::refusal::{Refusal, Verdict, require};
use crate::games::rex::state::Rex;
use crate::games::rex::step::{Intent, March};
use crate::games::rex::table::Table;
use crate::games::rex::verb::field;
use crate::games::rex::view::Me;

const RANGE: u8 = 2;
const SPACEPORT_RANGE: u8 = 4;

/// MOVE-4 to MOVE-6, ALLY-10. `slowed` leaves out the race's own longer range.
pub fn range(table: &Table, race: Race, slowed: bool) -> u8 {
    let has_spaceport = table.this_round.spaceport_holders.contains(race);
    let usual = if has_spaceport { SPACEPORT_RANGE } else { RANGE };
    match table.power(race, PowerKind::LongMarch) {
        Some(&Power::LongMarch { range }) if !slowed => usual.max(range),
        _ => usual,
    }
}

/// Moves from `origin` to each space, around the fleet and the demolished space (MOVE-9, AMB-33).
pub fn distances(table: &Table, origin: Space) -> PerSpace<Option<u8>> {
    let open = |space| !table.is_bombarded(space) && !table.is_demolished(space);
    table.components.board.distances(origin, open)
}

/// MOVE-8.
pub fn may_leave(table: &Table, race: Race, from: Space) -> Verdict {
    require(!table.units(race, from).is_empty(), Refusal::NoUnitsThere(from))?;
    match table.fleet {
        Some(sector) if table.is_bombarded(from) => Err(Refusal::LeaveBombarded(from, sector)),
        _ => Ok(()),
    }
}

/// Where units may arrive from another space, however they travel (MOVE-7, MOVE-10, FEW-5).
pub fn may_end(table: &Table, race: Race, from: Space, to: Space) -> Verdict {
    require(from != to, Refusal::SameSpace)?;
    require(!table.is_demolished(to), Refusal::Demolished(to))?;
    match (table.fleet, table.ally_in(to, race)) {
        (Some(sector), _) if table.is_bombarded(to) => Err(Refusal::EnterBombarded(to, sector)),
        (_, Some(ally)) => Err(Refusal::MoveToAlly(to, ally)),
        _ => Ok(()),
    }
}

/// Judges the destinations of a march from `from`.
fn reach(table: &Table, race: Race, from: Space, range: u8) -> impl Fn(Space) -> Verdict {
    let open_ways = distances(table, from);
    move |to| {
        may_end(table, race, from, to)?;
        if open_ways[to.index()].is_some_and(|distance| distance <= range) {
            return Ok(());
        }
        match table.components.board.distances(from, |_| true)[to.index()] {
            Some(distance) if distance > range => Err(Refusal::TooFar { to, distance, range }),
            _ => Err(Refusal::WayBlocked(to)),
        }
    }
}

/// Where a march from `from` can end.
pub fn destinations(
    table: &Table,
    race: Race,
    from: Space,
    range: u8,
) -> impl Iterator<Item = Space> {
    let ways = distances(table, from);
    let near =
        table.components.spaces().filter(move |to| ways[to.index()].is_some_and(|it| it <= range));
    near.filter(move |&to| may_end(table, race, from, to).is_ok())
}

fn may_start(table: &Table, race: Race, from: Space, range: u8) -> Verdict {
    may_leave(table, race, from)?;
    let mut neighbours = table.components.board.neighbours(from).iter();
    let has_a_way = neighbours.any(|&to| may_end(table, race, from, to).is_ok())
        || destinations(table, race, from, range).next().is_some();
    require(has_a_way, Refusal::NowhereToGo(from))
}

pub fn can_move(table: &Table, race: Race, slowed: bool) -> bool {
    let range = range(table, race, slowed);
    table.occupied(race).any(|from| may_start(table, race, from, range).is_ok())
}

pub fn advance(game: &mut Rex, race: Race, slowed: bool) -> bool {
    skip_unless(game, can_move(&game.table, race, slowed))
}

/// MOVE-3.
pub fn form(me: Me, slowed: bool, form: &mut Form) -> Asked<Action> {
    let Me { table, race, .. } = me;
    let range = range(table, race, slowed);
    let spaces = me.components().spaces();
    let from = form.choice(field::FROM, spaces.clone(), |s| may_start(table, race, s, range))?;
    let to = form.choice(field::TO, spaces, reach(table, race, from, range))?;
    let units = units::pick(form, table.units(race, from), 1, u8::MAX, Refusal::UnitCount)?;
    Ok(Action::Move(March { from, to, units }))
}

pub fn apply(game: &mut Rex, race: Race, action: Action) {
    let Action::Move(march) = action else {
        return game.tell(Event::Skipped { race, what: Skip::Movement });
    };
    let distance = distances(&game.table, march.from)[march.to.index()];
    if distance > Some(range(&game.table, race, true)) {
        game.announce(Intent::LongMarch(march));
    } else {
        carry_out(game, race, march, Passage::March);
    }
}

/// The enemies in a space, with their numbers.
pub fn enemies(table: &Table, race: Race, space: Space) -> Vec<(Race, u8)> {
    let count = |enemy| (enemy, table.units(enemy, space).faceup().total());
    table.enemies_in(space, race).iter().map(count).collect()
}

/// Moving keeps the units' facing (XXCHA-14, AMB-40).
pub fn carry_out(game: &mut Rex, race: Race, march: March, how: Passage) {
    game.ground(march.from).units[race] -= march.units;
    game.ground(march.to).units[race] += march.units;
    game.tell(Event::Moved { race, march, enemies: enemies(&game.table, race, march.to), how });
}
