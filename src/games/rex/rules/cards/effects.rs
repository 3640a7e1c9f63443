//! What each card does once it is played.

use crate::games::rex::action::{Dossier, Play};
use crate::games::rex::components::{Card, Effect, Placement, PowerKind, Space};
use crate::games::rex::event::{Event, Secret};
use crate::games::rex::race::Race;
use crate::games::rex::rules::{bombardment, deployment, influence, recruitment};
use crate::games::rex::secrets::Findings;
use crate::games::rex::state::{Deck, Rex};
use crate::games::rex::step::{Step, Timing, Window};

/// Spends an Informant. The caller takes the advantage's effect away (CARD-13).
pub fn cancel(game: &mut Rex, race: Race, card: Card, owner: Race, power: PowerKind) {
    game.discard_openly(race, card);
    game.credit_card(card);
    game.tell(Event::Cancelled { race, card, owner, power });
}

pub fn resolve(game: &mut Rex, race: Race, card: Card, play: Play) {
    game.take_from_hand(race, card);
    match play {
        Play::DestroyShield(_) => game.table.cards_out_of_game.push(card),
        _ => game.table.discards.push(card),
    }
    game.credit_card(card);
    game.tell(Event::Played { race, card, play });
    match play {
        Play::Cancel => {}
        // CARD-9 to CARD-12.
        Play::Deploy(landing) => {
            if let Effect::Informant { price } = game.table.components[card].effect {
                deployment::land(game, race, landing, price * landing.units.total(), None);
            }
        }
        Play::Recruit(recruits) => recruitment::bring_back(game, race, recruits),
        // CARD-25, CARD-26.
        Play::Mobilize => game.push(Step::Movement { race, slowed: false }),
        Play::BarFromBidding(target) => game.table.this_round.barred_from_bidding.insert(target),
        Play::BarFromAllying(target) => game.table.this_round.barred_from_allying.insert(target),
        Play::GainTraitor => gain_traitor(game, race),
        // CARD-32 to CARD-34.
        Play::Offensive => influence::launch_offensive(game),
        Play::DestroyShield(space) => destroy_shield(game, space),
        Play::SetFleet(sectors) => game.table.this_round.fleet_move = Some(sectors),
        Play::Double(space) => double(game, space),
        Play::Interrogate(target, dossier) => interrogate(game, race, target, dossier),
    }
}

/// CARD-1, CARD-2.
fn gain_traitor(game: &mut Rex, race: Race) {
    game.shuffle(Deck::Traitors);
    let mut traitors = game.secrets[race].traitors.clone();
    traitors.extend(game.decks.traitors.pop());
    game.set_traitors(race, traitors);
    game.whisper(race, Secret::TraitorsHeld(game.secrets[race].traitors.clone()));
}

/// CARD-7, CARD-8, AMB-61.
fn destroy_shield(game: &mut Rex, space: Space) {
    game.ground(space).shield_destroyed = true;
    if game.table.is_bombarded(space) {
        bombardment::bombard(game, space, None);
    }
}

fn double(game: &mut Rex, space: Space) {
    if let Some(Step::Window(Window { timing: Timing::InfluencePlaced(placed), .. })) =
        game.table.step()
        && let Some(&placement) = placed.iter().find(|placement| placement.space == space)
    {
        let more = game.take_from_pool(placement.amount);
        game.ground(space).influence += more;
        game.tell(Event::Doubled(Placement { space, amount: more }));
    }
}

fn interrogate(game: &mut Rex, race: Race, target: Race, dossier: Dossier) {
    let findings = match dossier {
        Dossier::Cards => Findings::Cards(target, game.secrets[target].hand.clone()),
        Dossier::Traitors => Findings::Traitors(target, game.secrets[target].traitors.clone()),
    };
    let seen = &mut game.secrets[race].seen;
    if let Findings::Cards(_, hand) = &findings {
        seen.forget_hand(target);
        seen.held.extend(hand.iter().map(|&card| (target, card)));
    }
    seen.interrogations.push((game.table.round, findings.clone()));
    game.whisper(race, Secret::Findings(findings));
}
