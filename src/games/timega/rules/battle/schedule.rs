//! Small battles are fought at once, and large ones in the battle phase.

use crate::games::timega::prelude::*;
use crate::games::timega::rules::rounds;
use crate::games::timega::underway::Delay;

/// The fleets that share a system, pair by pair: those delayed before, and then the rest. The
/// active player attacks, or else whoever has the higher initiative. The guards never do.
fn pairs(table: &Table, at: Position) -> Vec<Delay> {
    let (present, active) = (table[at].sides(), table.turn.as_ref().map(|turn| turn.seat));
    let mut sides: Vec<Side> =
        table.order.iter().map(|&seat| seat.into()).chain([Side::Guards]).collect();
    sides.retain(|&side| present.contains(side));
    sides.sort_by_key(|&side| Some(side) != active.map(Side::from));
    let is_due = |it: &Delay| it.at == at && present.covers(Set::from_iter(it.sides));
    let mut pairs: Vec<Delay> = table.delays.iter().copied().filter(is_due).collect();
    for (place, &attacker) in sides.iter().enumerate() {
        for &defender in &sides[place + 1..] {
            let is_known =
                |it: &Delay| it.sides.contains(&attacker) && it.sides.contains(&defender);
            if !pairs.iter().any(is_known) {
                pairs.push(Delay { at, sides: [attacker, defender] });
            }
        }
    }
    pairs
}

/// At the end of an action: in the active system, and then wherever else fleets have met.
pub fn engage(game: &mut Timega, is_forced: bool) {
    let Some(at) = game.table.turn.as_ref().and_then(|turn| turn.at) else { return };
    let (table, mut pairs) = (&game.table, all_pairs(&game.table));
    pairs.sort_by_key(|it| it.at != at);
    let is_large = |it: &Delay| it.sides.iter().all(|&side| table[it.at].muster(side).is_large());
    if let Some(&small) = pairs.iter().find(|it| is_forced && it.at == at || !is_large(it)) {
        return game.push([Flow::Battle(small), Flow::Engage { is_forced }]);
    }
    for delay in pairs {
        if !game.table.delays.contains(&delay) {
            game.table.delays.push(delay);
            game.tell(Event::Delayed(delay));
        }
    }
}

fn all_pairs(table: &Table) -> Vec<Delay> {
    let contested = table.systems_where(|system| system.sides().len() > 1);
    contested.iter().flat_map(|at| pairs(table, at)).collect()
}

/// Drops the battles that no longer have two sides, and adds those of fleets that have met since
/// the last tactical action.
fn update(table: &mut Table) {
    let all = all_pairs(table);
    table.delays.retain(|delay| all.contains(delay));
    let new: Vec<Delay> = all.into_iter().filter(|it| !table.delays.contains(it)).collect();
    table.delays.extend(new);
}

pub fn begin_phase(game: &mut Timega) {
    rounds::begin(game, Phase::Battle);
    update(&mut game.table);
    let holders = game.table.empires().filter(|it| it.has(Fortune::Timetable));
    game.push([
        Step::errands(holders.map(|it| (it.seat, Errand::Schedule))),
        Flow::NextBattle.into(),
    ]);
}

pub fn next(game: &mut Timega) {
    update(&mut game.table);
    if let Some(&delay) = game.table.delays.first() {
        game.push([Flow::Battle(delay), Flow::NextBattle]);
    }
}
