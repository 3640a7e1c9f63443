//! After a battle: the winner's losses, and the cards that the winner keeps.

use crate::games::rex::action::Action;
use crate::games::rex::amounts::Units;
use crate::games::rex::components::{Card, PowerKind, Space};
use crate::games::rex::event::Event;
use crate::games::rex::race::Race;
use crate::games::rex::refusal::Refusal;
use crate::games::rex::rules::{Asked, Form};
use crate::games::rex::state::Rex;
use crate::games::rex::table::Table;
use crate::games::rex::verb::field;
use crate::games::rex::view::Me;

/// Every set of units that covers the dial with none to spare, fewest Mechanized first
/// (BATTLE-29, LAZAX-4 to LAZAX-6, AMB-52).
pub fn covers(table: &Table, race: Race, space: Space, dial: u8) -> Vec<Units> {
    let there = table.units(race, space);
    let mut covers = Vec::new();
    for mechanized in 0..=there.mechanized {
        let covered = table.strength(race, Units { mechanized, ..Units::NONE });
        let regular = dial.saturating_sub(covered);
        if regular <= there.regular {
            covers.push(Units { regular, mechanized, facedown: 0 });
        }
        if regular == 0 {
            break;
        }
    }
    covers
}

pub fn advance(game: &mut Rex, race: Race, space: Space, dial: u8) -> bool {
    let [only] = covers(&game.table, race, space, dial)[..] else { return false };
    game.pop();
    take(game, race, space, only);
    true
}

pub fn form(me: Me, space: Space, dial: u8, form: &mut Form) -> Asked<Action> {
    let covers = covers(me.table, me.race, space, dial);
    let count = |cover: Option<&Units>| cover.map_or(0, |units| units.mechanized);
    let range = count(covers.first())..=count(covers.last());
    let mechanized = form.number(field::MECHANIZED, range, Refusal::LossesMustCover)?;
    let cover = covers.into_iter().find(|units| units.mechanized == mechanized);
    Ok(Action::Lose(cover.unwrap_or_default()))
}

pub fn take(game: &mut Rex, race: Race, space: Space, units: Units) {
    if units.mechanized > 0 {
        game.credit_power(PowerKind::Mechanized);
    }
    game.destroy_units(race, space, units);
    game.tell(Event::Lost { race, units, as_winner: true });
}

/// BATTLE-30.
pub fn keep_form(committed: &[Card], form: &mut Form) -> Asked<Action> {
    let cards = form.list(field::CARDS, committed.iter().copied(), |_, _| Ok(()), |_| Ok(()))?;
    Ok(Action::Discard(cards))
}

pub fn keep(game: &mut Rex, race: Race, mut kept: Vec<Card>, action: Action) {
    if let Action::Discard(cards) = action
        && !cards.is_empty()
    {
        kept.retain(|card| !cards.contains(card));
        cards.iter().for_each(|&card| game.discard_openly(race, card));
        game.tell(Event::Discarded { race, cards });
    }
    for witness in game.table.races().without(race).iter() {
        let seen = &mut game.secrets[witness].seen;
        // It may be the very copy that they knew of.
        kept.iter().for_each(|&card| seen.note_spent(race, card));
        seen.held.extend(kept.iter().map(|&card| (race, card)));
    }
    if !kept.is_empty() {
        game.tell(Event::Kept { race, cards: kept });
    }
}
