//! Moments at which anyone may play a card. They open on public facts alone (AMB-67), everyone
//! answers at once and in secret, and the plays resolve in order of play (GEN-5).

use super::{effects, has_shield_to_destroy, may_destroy_shield, might_hold};
use crate::games::rex::action::Play;
use crate::games::rex::components::{Card, Effect, PowerKind};
use crate::games::rex::event::Secret;
use crate::games::rex::race::{Race, Races};
use crate::games::rex::rules::ceasefire;
use crate::games::rex::state::Rex;
use crate::games::rex::step::{Step, Timing, UseStage, Window};
use crate::games::rex::table::Table;

/// A seat says for each of these whether it wants to be asked.
pub const CLASSES: [&str; 4] = ["cancel-look", "cancel-command", "cancel-other", "phase-cards"];

pub fn class(timing: &Timing) -> &'static str {
    use PowerKind::{AuctionSight, Ban, FleetSight, InfluenceSight, Question};
    let [look, command, other, phase] = CLASSES;
    match timing {
        Timing::Advantage { power: FleetSight | AuctionSight | InfluenceSight, .. } => look,
        Timing::Advantage { power: Ban | Question, .. } => command,
        Timing::Advantage { .. } => other,
        _ => phase,
    }
}

/// Whether the timing is one that the card names (HAND-2).
pub fn is_for(timing: &Timing, effect: &Effect) -> bool {
    matches!(
        (timing, effect),
        (Timing::Advantage { .. }, Effect::Informant { .. })
            | (Timing::InfluenceStart, Effect::Beacon)
            | (Timing::CeasefireDrawn, Effect::Interference)
            | (Timing::InfluencePlaced(_), Effect::Cache)
            | (Timing::BiddingStart, Effect::Interference | Effect::Interrogation)
            | (Timing::BattleStart, Effect::DoubleAgent | Effect::Interrogation)
            | (Timing::BombardmentStart, Effect::Negator | Effect::Sabotage { .. })
    )
}

/// Those whom an interference at this timing has already barred.
pub fn barred(table: &Table, timing: &Timing) -> Races {
    match timing {
        Timing::CeasefireDrawn => table.this_round.barred_from_allying,
        _ => table.this_round.barred_from_bidding,
    }
}

/// Whether such a card would do anything.
pub fn has_use(table: &Table, race: Race, timing: &Timing, effect: &Effect) -> bool {
    match (timing, effect) {
        (Timing::Advantage { owner, .. }, _) => race != *owner,
        (Timing::CeasefireDrawn, _) if ceasefire::largest_alliance(table) == 1 => false,
        (_, Effect::Interference) => {
            !table.races().without(barred(table, timing)).without(race).is_empty()
        }
        // AMB-23.
        (_, Effect::Beacon) => table.round > 1 && !table.this_round.offensive_struck,
        (_, Effect::Negator) => has_shield_to_destroy(table, race),
        (_, Effect::Sabotage { .. }) => table.this_round.fleet_move.is_none(),
        (_, Effect::DoubleAgent) => {
            let deck = |r: Race| table.components.leaders_of(r).count();
            let held = |r: Race| usize::from(table.players[r].traitors);
            table.order().map(deck).sum::<usize>() > table.order().map(held).sum()
        }
        _ => true,
    }
}

pub fn open(game: &mut Rex, timing: Timing) {
    let table = &game.table;
    let could_play = |&race: &Race| {
        might_hold(table, race, |e| is_for(&timing, e) && has_use(table, race, &timing, e))
    };
    let waiting: Races = table.order().filter(could_play).collect();
    if !waiting.is_empty() {
        game.push(Step::Window(Window { timing, waiting, reopen: false }));
    }
}

pub fn answer(game: &mut Rex, mut window: Window, race: Race, play: Option<(Card, Play)>) {
    game.secrets[race].sealed.play = play;
    window.waiting.remove(race);
    game.amend(Step::Window(window));
}

/// Resolves the next sealed play, or closes the window.
pub fn advance(game: &mut Rex, window: Window) -> bool {
    if !window.waiting.is_empty() {
        return false;
    }
    let next = game.table.order().find_map(|r| Some((r, game.secrets[r].sealed.play.take()?)));
    let Some((race, (card, play))) = next else {
        game.pop();
        game.then(window.reopen.then_some(Step::Occasion(window.timing)));
        return true;
    };
    match window.timing {
        Timing::Advantage { owner, power } => {
            effects::cancel(game, race, card, owner, power);
            if let [.., frame, _] = &mut game.table.stack[..]
                && let Step::Use { stage, .. } = &mut frame.step
            {
                *stage = UseStage::Cancelled(owner);
            }
        }
        _ => {
            game.amend(Step::Window(Window { reopen: true, ..window.clone() }));
            effects::resolve(game, race, card, play);
        }
    }
    hand_back_forestalled(game, &window.timing);
    true
}

/// This can't wait for each play's turn: the one just resolved may open a window of its own,
/// whose answers take the place of those still sealed.
fn hand_back_forestalled(game: &mut Rex, timing: &Timing) {
    for race in game.table.races().iter() {
        let is_void =
            |&mut (card, play): &mut _| is_forestalled(&game.table, race, timing, card, play);
        if let Some((card, _)) = game.secrets[race].sealed.play.take_if(is_void) {
            game.whisper(race, Secret::Forestalled(card));
        }
    }
}

/// Whether an earlier play has left this one with nothing to do.
fn is_forestalled(table: &Table, race: Race, timing: &Timing, card: Card, play: Play) -> bool {
    match play {
        Play::Cancel => matches!(
            &table.stack[..],
            [.., frame, _] if matches!(frame.step, Step::Use { stage: UseStage::Cancelled(_), .. })
        ),
        Play::BarFromAllying(target) | Play::BarFromBidding(target) => {
            barred(table, timing).contains(target)
        }
        Play::DestroyShield(space) => may_destroy_shield(table, race, space).is_err(),
        _ => !has_use(table, race, timing, &table.components[card].effect),
    }
}
