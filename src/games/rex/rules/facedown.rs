//! Turning Xxcha units facedown and faceup as the Battle Phase starts (XXCHA-5 to XXCHA-15).

use super::{Asked, Form, Offers};
use crate::games::rex::action::Action;
use crate::games::rex::components::Space;
use crate::games::rex::event::{Event, Skip};
use crate::games::rex::race::Race;
use crate::games::rex::refusal::{Refusal, Verdict, require};
use crate::games::rex::state::Rex;
use crate::games::rex::step::{Intent, Step};
use crate::games::rex::table::Table;
use crate::games::rex::verb::{Verb, field};
use crate::games::rex::view::Me;

/// XXCHA-15.
pub fn may_turn_up(table: &Table, race: Race, space: Space) -> Verdict {
    table.ally_in(space, race).map_or(Ok(()), |ally| Err(Refusal::FlipUpWithAlly(space, ally)))
}

/// The spaces that hold both sides, and so must be made uniform (XXCHA-8).
pub fn mixed(table: &Table, race: Race) -> impl Iterator<Item = Space> {
    table.occupied(race).filter(move |&space| {
        let units = table.units(race, space);
        units.facedown > 0 && units.regular > 0
    })
}

fn could_turn_up(table: &Table, race: Race) -> impl Iterator<Item = Space> {
    table.occupied(race).filter(move |&space| {
        table.units(race, space).facedown > 0 && may_turn_up(table, race, space).is_ok()
    })
}

pub fn advance(game: &mut Rex, race: Race, only_up: bool) -> bool {
    let table = &game.table;
    let can_turn_down = !only_up && table.occupied(race).any(|s| table.units(race, s).regular > 0);
    let is_free_choice = |space| mixed(table, race).all(|forced| forced != space);
    if can_turn_down || could_turn_up(table, race).any(is_free_choice) {
        return false;
    }
    // CARD-22.
    let up = could_turn_up(table, race).collect();
    game.pop();
    turn(game, race, Vec::new(), up);
    true
}

pub fn offers(me: Me, offers: &mut Offers) {
    offers.must(Verb::Flip);
    offers.must_if(mixed(me.table, me.race).count() == 0, Verb::Pass);
}

/// A mixed stack that isn't named turns faceup, or facedown where an ally stands (AMB-55).
pub fn form(me: Me, only_up: bool, form: &mut Form) -> Asked<Action> {
    let Me { table, race, .. } = me;
    let faceup = table.occupied(race).filter(|&space| table.units(race, space).regular > 0);
    let allowed = |_: &[Space], _| require(!only_up, Refusal::FlipCancelled);
    let mut down = form.list(field::DOWN, faceup, allowed, |_| Ok(()))?;
    let facedown = table.occupied(race).filter(|&s| table.units(race, s).facedown > 0);
    let facedown = facedown.filter(|space| !down.contains(space));
    let mut up = form.list(field::UP, facedown, |_, s| may_turn_up(table, race, s), |_| Ok(()))?;
    for space in mixed(table, race) {
        match may_turn_up(table, race, space) {
            _ if down.contains(&space) || up.contains(&space) => {}
            Ok(()) => up.push(space),
            Err(_) if only_up => {}
            Err(_) => down.push(space),
        }
    }
    Ok(Action::Flip { down, up })
}

pub fn apply(game: &mut Rex, race: Race, action: Action) {
    match action {
        Action::Flip { down, up } if !down.is_empty() => game.announce(Intent::Flip { down, up }),
        Action::Flip { down, up } if !up.is_empty() => turn(game, race, down, up),
        _ => game.tell(Event::Skipped { race, what: Skip::Flip }),
    }
}

pub fn turn(game: &mut Rex, race: Race, down: Vec<Space>, up: Vec<Space>) {
    for &space in &down {
        game.ground(space).units[race] = game.table.units(race, space).turned_down();
    }
    for &space in &up {
        game.ground(space).units[race] = game.table.units(race, space).turned_up();
    }
    if !down.is_empty() || !up.is_empty() {
        game.tell(Event::Flipped { race, down, up });
    }
}

/// CARD-21, AMB-59.
pub fn cancelled(game: &mut Rex, race: Race) {
    game.push(Step::Flip { race, only_up: true });
}
