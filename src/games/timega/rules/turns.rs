//! The action phase: who is next, and what a turn leaves to do.

use super::*;
use crate::games::timega::underway::Turn;

/// Each gives a command counter.
const EXTRA_COUNTERS: [Source; 3] = [
    Source::Tech(Tech::BiomechanicalCircuits),
    Source::Person(Person::Advisor),
    Source::Race(Race::Sol),
];

pub fn begin_phase(game: &mut Timega) {
    rounds::begin(game, Phase::Action);
    game.push([Flow::NextTurn]);
    for seat in game.seats_in_order() {
        let powers = game.table[seat].powers;
        let extra: Sources = EXTRA_COUNTERS.into_iter().filter(|&it| powers.has(it)).collect();
        game.table[seat].round.pool =
            game.table.components.stages[powers.stage].commands + size(&extra);
        game.credit_all(extra);
        if powers.has(Race::Hacan) && !game.decks.contracts.is_empty() {
            carry_out(game, seat, Deed::Draw, Race::Hacan);
        }
        // After a development phase it has been asked along with the others' preparations.
        if powers.has(Race::Sol) && game.table[seat].round.focus.is_none() {
            game.push([Errand::Focus.of(seat)]);
        }
    }
}

/// Those who haven't passed, from whoever follows the active player.
pub fn queue(table: &Table) -> impl Iterator<Item = Seat> {
    let active = table.turn.as_ref().and_then(|it| table.order.iter().position(|&s| s == it.seat));
    let (before, after) = table.order.split_at(active.map_or(0, |place| place + 1));
    after.iter().chain(before).copied().filter(|&seat| !table[seat].round.has_passed)
}

pub fn next(game: &mut Timega) {
    let next = queue(&game.table).next();
    if let Some(turn) = game.table.turn.take() {
        game.tell(Event::TurnEnded { has_changed_map: turn.at.is_some() });
    }
    if let Some(seat) = next {
        game.table.turn = Some(Turn { seat, at: None, legs: Vec::new() });
        game.tell(Event::TurnBegan(seat));
        game.push([Ask::Turn.of(seat), Flow::Limits.into(), Flow::NextTurn.into()]);
    }
}

/// Whether they can only pass.
pub fn is_spent(me: Empire) -> bool {
    me.round.pool == 0 && !abilities::has(me, Ability::Nova)
}

pub fn offer_landing(game: &mut Timega) {
    if let Some(Turn { seat, at: Some(at), .. }) = game.table.turn {
        game.push([Ask::Land(at).of(seat)]);
    }
}
