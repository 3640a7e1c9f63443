//! The two secret steps of a battle: dial, leader and slot, and then the cards.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::enter;
use crate::games::rex::action::{Action, Stance};
use crate::games::rex::components::{AllyPower, Card, CardIcon, Leader, Space};
use crate::games::rex::event::Event;
use crate::games::rex::race::{Race, Races};
use crate::games::rex::refusal::{Refusal, Verdict, require};
use crate::games::rex::rules::recruitment::leader_or_none;
use crate::games::rex::rules::{Asked, Form};
use crate::games::rex::secrets::Sealed;
use crate::games::rex::state::Rex;
use crate::games::rex::step::{Battle, Committed, Declaration, Plan, Slot, Stage};
use crate::games::rex::table::{LeaderState, Table};
use crate::games::rex::verb::{Name, field};
use crate::games::rex::view::Me;

/// LAZAX-3.
const HIGHEST_DIAL: u8 = 20;
const ICONS: [CardIcon; 2] = [CardIcon::Attack, CardIcon::Defense];

/// BATTLE-8, BATTLE-31, BATTLE-32.
fn may_lead(table: &Table, leader: Leader, space: Space) -> Verdict {
    match table.leader(leader) {
        LeaderState::Destroyed => Err(Refusal::LeaderDestroyed(leader)),
        LeaderState::Fought(there) if there != space => {
            Err(Refusal::LeaderElsewhere(leader, there))
        }
        _ => Ok(()),
    }
}

pub fn usable_leaders(table: &Table, race: Race, space: Space) -> impl Iterator<Item = Leader> {
    table.components.leaders_of(race).filter(move |&leader| may_lead(table, leader, space).is_ok())
}

fn has_leader(table: &Table, race: Race, battle: &Battle) -> bool {
    usable_leaders(table, race, battle.space).next().is_some()
}

/// Whether, for all that others know, the race could commit a card.
pub fn might_commit_cards(table: &Table, race: Race, battle: &Battle) -> bool {
    table.players[race].cards > 0 && has_leader(table, race, battle)
}

/// Whether, for all that others know, the race could reveal a traitor here (BATTLE-15, AMB-47).
pub fn might_reveal_traitor(table: &Table, race: Race, battle: &Battle) -> bool {
    let helps = |&side: &Race| side == race || table.patron(side, AllyPower::Traitor) == Some(race);
    battle.races.iter().any(helps)
        && table.players[race].traitors > 0
        && battle.opponent_of(table, race).is_some_and(|enemy| has_leader(table, enemy, battle))
}

/// Asks both combatants for their plans, and an ally with traitors for a stance.
pub fn begin(game: &mut Rex, battle: Battle) {
    game.secrets.0.iter_mut().for_each(|secrets| secrets.sealed = Sealed::default());
    let helpers = game.table.order().filter(|&r| might_reveal_traitor(&game.table, r, &battle));
    let waiting = helpers.chain(battle.races).collect();
    enter(game, battle, Stage::Plan { waiting });
}

/// What `race` has bound itself to (JOLNAR-4).
pub fn declared(battle: &Battle, race: Race) -> Option<Declaration> {
    battle.declared.filter(|command| command.against == race).map(|command| command.what)
}

/// BATTLE-7, LAZAX-3.
pub fn dials(table: &Table, battle: &Battle, race: Race) -> RangeInclusive<u8> {
    match declared(battle, race) {
        Some(Declaration::Dial(dial)) => dial..=dial,
        _ => 0..=table.strength(race, table.units(race, battle.space)).min(HIGHEST_DIAL),
    }
}

pub fn ask_dial(me: Me, battle: &Battle, form: &mut Form) -> Asked<u8> {
    let otherwise = match declared(battle, me.race) {
        Some(Declaration::Dial(_)) => Refusal::Declared,
        _ => Refusal::DialRange,
    };
    form.number(field::DIAL, dials(me.table, battle, me.race), otherwise)
}

/// BATTLE-9, BATTLE-33.
pub fn ask_leader(me: Me, battle: &Battle, form: &mut Form) -> Asked<Option<Leader>> {
    form.choice(field::LEADER, leader_or_none(me), |leader| {
        match leader {
            Some(leader) => may_lead(me.table, leader, battle.space)?,
            None => require(!has_leader(me.table, me.race, battle), Refusal::LeaderRequired)?,
        }
        match declared(battle, me.race) {
            Some(Declaration::Leader(named)) => require(leader == named, Refusal::Declared),
            _ => Ok(()),
        }
    })
}

/// BATTLE-11, BATTLE-34, XXCHA-3.
pub fn may_commit(me: Me, battle: &Battle, icon: CardIcon, card: Card) -> Verdict {
    require(has_leader(me.table, me.race, battle), Refusal::CardsNeedLeader)?;
    require(me.components()[card].effect.icon() == Some(icon), Refusal::WrongIcon(card))?;
    let banned = battle.ban.is_some_and(|ban| ban.against == me.race && ban.what == card);
    require(!banned, Refusal::Banned(card))?;
    match declared(battle, me.race) {
        Some(Declaration::Card(asked, named)) if asked == icon => {
            require(named == Some(card), Refusal::Declared)
        }
        _ => Ok(()),
    }
}

/// BATTLE-10, AMB-44.
fn may_promise(me: Me, battle: &Battle, slot: Slot) -> Verdict {
    if let Some(Declaration::Card(icon, named)) = declared(battle, me.race) {
        require(slot.holds(icon) == named.is_some(), Refusal::Declared)?;
    }
    ICONS.into_iter().filter(|&icon| slot.holds(icon)).try_for_each(|icon| {
        require(has_leader(me.table, me.race, battle), Refusal::CardsNeedLeader)?;
        let playable = me.own.hand.iter().any(|&card| may_commit(me, battle, icon, card).is_ok());
        require(playable, Refusal::NoCardForSlot)
    })
}

/// The cards that fill a slot exactly (BATTLE-14). `None` if they are left for later.
fn ask_cards(
    me: Me,
    battle: &Battle,
    slot: Slot,
    may_wait: bool,
    form: &mut Form,
) -> Asked<Option<Committed>> {
    let mut cards = Committed::default();
    for icon in ICONS.into_iter().filter(|&icon| slot.holds(icon)) {
        let (field, chosen) = match icon {
            CardIcon::Attack => (field::ATTACK, &mut cards.attack),
            CardIcon::Defense => (field::DEFENSE, &mut cards.defense),
        };
        let hand = me.own.hand.iter().copied().map(Name::Card);
        let name =
            form.choice(field, hand.chain(may_wait.then_some(Name::Later)), |name| match name {
                Name::Card(card) => may_commit(me, battle, icon, card),
                _ => Ok(()),
            })?;
        let Name::Card(card) = name else { return Ok(None) };
        *chosen = Some(card);
    }
    Ok(Some(cards))
}

pub fn plan_form(me: Me, battle: &Battle, form: &mut Form) -> Asked<Action> {
    let (mut plan, mut cards) = (None, None);
    if battle.races.contains(&me.race) {
        let dial = ask_dial(me, battle, form)?;
        let leader = ask_leader(me, battle, form)?;
        let slots = Slot::VARIANTS.iter().copied();
        let slot = form.choice(field::SLOT, slots, |slot| may_promise(me, battle, slot))?;
        plan = Some(Plan { dial, leader, slot });
        cards = ask_cards(me, battle, slot, true, form)?;
    }
    let could_reveal = might_reveal_traitor(me.table, me.race, battle);
    let stance = form.choice(field::TRAITOR, Stance::VARIANTS.iter().copied(), |stance| {
        require(could_reveal || stance == Stance::Never, Refusal::NoTraitor)
    })?;
    Ok(Action::Plan { plan, cards, stance })
}

/// BATTLE-13.
pub fn cards_form(me: Me, battle: &Battle, form: &mut Form) -> Asked<Option<Action>> {
    let Some(plan) = me.own.sealed.plan else { return Ok(None) };
    Ok(ask_cards(me, battle, plan.slot, false, form)?.map(Action::Commit))
}

pub fn seal(game: &mut Rex, race: Race, action: Action) {
    let sealed = &mut game.secrets[race].sealed;
    match action {
        Action::Plan { plan, cards, stance } => {
            (sealed.plan, sealed.cards, sealed.stance) = (plan, cards, Some(stance));
        }
        Action::Commit(cards) => sealed.cards = Some(cards),
        Action::Betray => sealed.stance = Some(Stance::Always),
        _ => sealed.stance = Some(Stance::Never),
    }
}

/// The cards that everyone can tell a plan must use: those declared, or a whole hand.
fn forced_cards(game: &Rex, battle: &Battle, race: Race, slot: Slot) -> Option<Committed> {
    let hand = &game.secrets[race].hand;
    let whole_hand = hand.len() == ICONS.into_iter().filter(|&icon| slot.holds(icon)).count();
    let card = |icon| match declared(battle, race) {
        _ if !slot.holds(icon) => Some(None),
        Some(Declaration::Card(asked, named)) if asked == icon => Some(named),
        _ => whole_hand.then(|| {
            hand.iter()
                .copied()
                .find(|&card| game.table.components[card].effect.icon() == Some(icon))
        }),
    };
    Some(Committed { attack: card(CardIcon::Attack)?, defense: card(CardIcon::Defense)? })
}

/// BATTLE-12.
pub fn reveal_plans(game: &mut Rex, mut battle: Battle) {
    let idle = Plan { dial: 0, leader: None, slot: Slot::None };
    let plans = battle.races.map(|race| (race, game.secrets[race].sealed.plan.unwrap_or(idle)));
    let mut waiting = Races::NONE;
    for (race, plan) in plans {
        if let Some(leader) = plan.leader {
            game.set_leader(leader, LeaderState::Fought(battle.space));
        }
        let cards =
            game.secrets[race].sealed.cards.or(forced_cards(game, &battle, race, plan.slot));
        game.secrets[race].sealed.cards = cards;
        if cards.is_none() {
            waiting.insert(race);
        }
    }
    game.tell(Event::PlansRevealed(plans));
    battle.plans = Some(plans.map(|(_, plan)| plan));
    enter(game, battle, Stage::Cards { waiting });
}

pub fn reveal_cards(game: &mut Rex, mut battle: Battle) {
    let cards = battle.races.map(|r| (r, game.secrets[r].sealed.cards.unwrap_or_default()));
    if cards.iter().any(|(_, committed)| committed.iter().count() > 0) {
        game.tell(Event::CardsRevealed(cards));
    }
    battle.cards = Some(cards.map(|(_, committed)| committed));
    let asks = |&race: &Race| game.secrets[race].sealed.stance == Some(Stance::Ask);
    let waiting = game.table.order().filter(asks).collect();
    enter(game, battle, Stage::Traitors { waiting });
}
