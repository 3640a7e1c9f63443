//! The Xxcha's units: facedown where they would lose a battle, and faceup elsewhere.

use super::answers::{bare, pass};
use super::survey::Survey;
use super::{Advice, Answer, Reason};
use crate::games::rex::components::Space;
use crate::games::rex::rules::facedown;
use crate::games::rex::verb::Verb;
use crate::games::rex::view::Me;

/// The spaces in which the units are better off facedown.
fn hideouts(me: Me) -> Vec<Space> {
    let Me { table, race, .. } = me;
    let mut hideouts: Vec<Space> = contested(me).collect();
    if !hideouts.is_empty() {
        let survey = Survey::of(me);
        hideouts.retain(|&space| {
            let count = table.units(race, space).total();
            survey.in_hiding(space, count) > survey.in_battle(space, count)
        });
    }
    hideouts
}

fn contested(Me { table, race, .. }: Me) -> impl Iterator<Item = Space> {
    let outside = table.occupied(race).filter(|&space| space != table.components.board.council);
    outside.filter(move |&space| !table.enemies_in(space, race).is_empty())
}

fn turn(me: Me, only_up: bool, hideouts: &[Space]) -> Advice {
    let Me { table, race, .. } = me;
    let has_faceup = |&space: &Space| !only_up && table.units(race, space).regular > 0;
    let down: Vec<Space> = hideouts.iter().copied().filter(has_faceup).collect();
    let can_rise = |&space: &Space| {
        table.units(race, space).facedown > 0 && facedown::may_turn_up(table, race, space).is_ok()
    };
    let up: Vec<Space> =
        table.occupied(race).filter(|it| !hideouts.contains(it)).filter(can_rise).collect();
    let reason =
        down.first().copied().map(Reason::Hide).or(up.first().copied().map(Reason::Emerge));
    match reason {
        None if facedown::mixed(table, race).next().is_none() => pass().because(Reason::KeepFacing),
        _ => bare(Verb::Flip).list(down).list(up).because(reason.unwrap_or(Reason::KeepFacing)),
    }
}

pub fn advise(me: Me, only_up: bool) -> Advice {
    turn(me, only_up, &hideouts(me))
}

/// The advice, with one space the other way round.
pub fn alternatives(me: Me, only_up: bool) -> Vec<Answer> {
    let advised = hideouts(me);
    let flipped = |space: Space| {
        let hides = |other: &Space| advised.contains(other) != (*other == space);
        turn(me, only_up, &me.table.occupied(me.race).filter(hides).collect::<Vec<_>>()).answer
    };
    me.table
        .occupied(me.race)
        .filter(|&space| space != me.components().board.council)
        .map(flipped)
        .collect()
}
