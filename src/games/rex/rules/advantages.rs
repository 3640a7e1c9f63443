//! Race advantages in use: announced, open to an Informant, and then carried out (AMB-60).

use super::{Asked, Form, battle, bidding, bombardment, deployment, facedown, influence, movement};
use crate::games::rex::action::Action;
use crate::games::rex::amounts::Influence;
use crate::games::rex::components::Card;
use crate::games::rex::event::{Event, Passage, Secret};
use crate::games::rex::race::Race;
use crate::games::rex::refusal::{Refusal, require};
use crate::games::rex::state::Rex;
use crate::games::rex::step::{DeploymentStep, Intent, Step, Timing, UseStage};
use crate::games::rex::table::{HAND_LIMIT, LAST_ROUND, Table};
use crate::games::rex::verb::field;
use crate::games::rex::view::Me;

/// The race whose advantage would make a difference here, if any.
fn user(table: &Table, intent: &Intent) -> Option<Race> {
    let owner = table.holder(intent.power())?;
    let units = |space| table.units(owner, space).total();
    let matters = match *intent {
        Intent::InfluenceSight => table.round < LAST_ROUND,
        Intent::Purchase { buyer, .. } => buyer != owner,
        Intent::BonusCard(buyer) => buyer == owner && !table.hand_is_full(owner),
        Intent::LargeHand => table.players[owner].cards > HAND_LIMIT,
        Intent::Offensive => influence::offensive_targets(table).into_iter().any(|s| units(s) > 0),
        Intent::Entrench { sectors } => bombardment::path(table, sectors).any(|s| units(s) > 1),
        Intent::DeploymentFee { payer, price, .. } => payer != owner && price > Influence::ZERO,
        _ => true,
    };
    matters.then_some(owner)
}

pub fn advance(game: &mut Rex, intent: Intent, stage: UseStage) {
    match stage {
        UseStage::Due => match user(&game.table, &intent) {
            Some(owner) => {
                let window = Step::Occasion(Timing::Advantage { owner, power: intent.power() });
                game.then([window, Step::Use { intent, stage: UseStage::Announced(owner) }]);
            }
            None => go_without(game, intent),
        },
        UseStage::Announced(owner) => {
            game.credit_power(intent.power());
            carry_out(game, intent, owner);
        }
        UseStage::Cancelled(owner) => undo(game, intent, owner),
    }
}

fn carry_out(game: &mut Rex, intent: Intent, owner: Race) {
    match intent {
        Intent::FleetSight => {
            let top = game.decks.bombardment.last().copied();
            game.secrets[owner].seen.bombardment = top;
            top.into_iter().for_each(|card| game.whisper(owner, Secret::BombardmentCard(card)));
        }
        Intent::InfluenceSight => {
            let top = game.decks.influence.last().copied();
            game.secrets[owner].seen.influence = top;
            top.into_iter().for_each(|card| game.whisper(owner, Secret::InfluenceCard(card)));
        }
        Intent::AuctionSight => bidding::show_card(game, owner),
        Intent::Purchase { buyer, number, price } => {
            bidding::settle(game, buyer, number, price, Some(owner));
        }
        Intent::BonusCard(_) => bidding::draw_bonus_card(game, owner),
        Intent::LargeHand => {}
        Intent::Offensive => influence::strike(game, Some(owner)),
        Intent::LongMarch(march) => movement::carry_out(game, owner, march, Passage::March),
        Intent::Entrench { sectors } => bombardment::sweep(game, sectors, Some(owner)),
        Intent::FreeDeployment(step, landing) | Intent::HalfPrice(step, landing) => {
            deployment::charge(game, step, landing);
        }
        Intent::DeploymentFee { payer, landing, price } => {
            deployment::land(game, payer, landing, price, Some(owner));
        }
        Intent::Shift(_, march) => deployment::shift(game, owner, march),
        Intent::FreeUnit => deployment::land_free_unit(game, owner),
        Intent::Ban(command) => battle::commands::impose_ban(game, command),
        Intent::Question(command) => battle::commands::put_question(game, command),
        Intent::Flip { down, up } => facedown::turn(game, owner, down, up),
    }
}

/// What happens anyway, with no advantage in it.
fn go_without(game: &mut Rex, intent: Intent) {
    match intent {
        Intent::Purchase { buyer, number, price } => {
            bidding::settle(game, buyer, number, price, None);
        }
        Intent::Offensive => influence::strike(game, None),
        Intent::Entrench { sectors } => bombardment::sweep(game, sectors, None),
        Intent::DeploymentFee { payer, landing, price } => {
            deployment::land(game, payer, landing, price, None);
        }
        _ => {}
    }
}

/// After an Informant (CARD-14 to CARD-24). A choice that relied on the advantage is made anew.
fn undo(game: &mut Rex, intent: Intent, owner: Race) {
    match intent {
        Intent::LargeHand => game.push(Step::DiscardDown(owner)),
        Intent::LongMarch(_) => game.push(Step::Movement { race: owner, slowed: true }),
        Intent::FreeDeployment(step, _) | Intent::HalfPrice(step, _) => {
            game.push(Step::Deployment(DeploymentStep { plain: true, ..step }));
        }
        Intent::Shift(step, _) => {
            game.push(Step::Deployment(DeploymentStep { no_shift: true, ..step }));
        }
        Intent::Flip { .. } => facedown::cancelled(game, owner),
        _ => go_without(game, intent),
    }
}

/// CARD-19.
pub fn discard_form(me: Me, form: &mut Form) -> Asked<Action> {
    let excess = me.player().cards.saturating_sub(HAND_LIMIT);
    let more =
        |chosen: &[Card], _| require(chosen.len() < excess.into(), Refusal::DiscardCount(excess));
    let enough = |chosen: &[Card]| {
        require(chosen.len() == usize::from(excess), Refusal::DiscardCount(excess))
    };
    Ok(Action::Discard(form.list(field::CARDS, me.own.hand.iter().copied(), more, enough)?))
}

/// Only their number is public (AMB-64).
pub fn discard_down(game: &mut Rex, race: Race, cards: Vec<Card>) {
    let count = cards.len() as u8;
    game.secrets.0.iter_mut().for_each(|secrets| secrets.seen.forget_hand(race));
    for card in cards {
        game.take_from_hand(race, card);
        game.decks.unseen_discards.push(card);
    }
    game.table.unseen_discards += count;
    game.tell(Event::DiscardedUnseen { race, count });
}
