//! Deciding a battle: traitors, then cards, then strength.

use crate::games::rex::action::Stance;
use crate::games::rex::amounts::Influence;
use crate::games::rex::components::{Card, Components, Effect, Leader, PowerKind};
use crate::games::rex::event::{Decided, Event};
use crate::games::rex::race::Race;
use crate::games::rex::secrets::Sealed;
use crate::games::rex::state::{Deck, Rex};
use crate::games::rex::step::{Battle, Committed, Plan, Step};
use crate::games::rex::table::LeaderState;
use crate::games::rex::view::Me;

/// One combatant, with all that it has revealed.
#[derive(Clone, Copy)]
struct Side {
    race: Race,
    plan: Plan,
    cards: Committed,
}

impl Side {
    fn retreat(self, components: &Components) -> Option<Card> {
        self.cards.defense.filter(|&card| components[card].effect == Effect::Retreat)
    }

    /// This side's defense against the opposing attack card (CARD-36).
    fn parry(self, components: &Components, attack: Card) -> Option<Card> {
        self.cards.defense.filter(|&card| {
            matches!(&components[card].effect, Effect::Defense { stops } if *stops == components[attack].id)
        })
    }

    /// BATTLE-23, BATTLE-24, BATTLE-33.
    fn total(self, components: &Components, enemy: Side) -> u8 {
        let killed = enemy.cards.attack.is_some_and(|card| self.parry(components, card).is_none());
        let leader = self.plan.leader.filter(|_| !killed);
        self.plan.dial + leader.map_or(0, |leader| components[leader].strength)
    }
}

fn sides(battle: &Battle) -> Option<[Side; 2]> {
    let (plans, cards) = (battle.plans?, battle.cards?);
    Some([0, 1].map(|n| Side { race: battle.races[n], plan: plans[n], cards: cards[n] }))
}

/// Who wins if no traitor is revealed (BATTLE-24, BATTLE-25, CARD-28, CARD-31).
fn fair_winner(components: &Components, [first, second]: [Side; 2]) -> Option<Race> {
    match (first.retreat(components), second.retreat(components)) {
        (Some(_), Some(_)) => None,
        (Some(_), None) => Some(second.race),
        (None, Some(_)) => Some(first.race),
        _ if first.total(components, second) >= second.total(components, first) => Some(first.race),
        _ => Some(second.race),
    }
}

/// Who would win as things stand, once the cards are revealed.
pub fn outlook(components: &Components, battle: &Battle) -> Option<Race> {
    fair_winner(components, sides(battle)?)
}

/// The opposing leader, if the viewer holds that Traitor card.
pub fn traitor_held(me: Me, battle: &Battle) -> Option<Leader> {
    let opposing = battle.plans?[1 - battle.side_of(me.table, me.race)?].leader?;
    me.own.traitors.contains(&opposing).then_some(opposing)
}

/// For each side, who reveals the opposing leader's Traitor card on its behalf (AMB-46).
fn revealers(game: &Rex, battle: &Battle, sides: [Side; 2]) -> [Option<(Race, Leader)>; 2] {
    let holders = [0, 1].map(|side| {
        game.table.side(sides[side].race).iter().find_map(|race| {
            let own = &game.secrets[race];
            let leader = traitor_held(Me { table: &game.table, race, own }, battle)?;
            Some((race, leader, own.sealed.stance?))
        })
    });
    let winner = fair_winner(&game.table.components, sides);
    let reveals = |side: usize, losing: bool| match holders[side] {
        Some((.., Stance::Always)) => true,
        Some((.., Stance::IfLosing)) => losing || winner != Some(sides[side].race),
        _ => false,
    };
    // A side that is about to lose to a traitor would lose, too.
    [0, 1].map(|side| {
        let holder = holders[side].filter(|_| reveals(side, reveals(1 - side, false)));
        holder.map(|(race, leader, _)| (race, leader))
    })
}

pub fn resolve(game: &mut Rex, battle: &Battle) {
    game.pop();
    let Some(sides) = sides(battle) else { return };
    let revealers = revealers(game, battle, sides);
    game.secrets.0.iter_mut().for_each(|secrets| secrets.sealed = Sealed::default());
    let components = game.table.components.clone();
    if revealers.iter().any(Option::is_some) {
        by_treachery(game, battle, sides, revealers);
    } else if sides.iter().any(|side| side.retreat(&components).is_some()) {
        by_retreat(game, battle, sides);
    } else {
        by_strength(game, battle, sides);
    }
}

/// BATTLE-16 to BATTLE-21.
fn by_treachery(
    game: &mut Rex,
    battle: &Battle,
    sides: [Side; 2],
    revealers: [Option<(Race, Leader)>; 2],
) {
    for (revealed_by, leader) in revealers.into_iter().flatten() {
        let kept = game.secrets[revealed_by].traitors.iter().copied().filter(|&l| l != leader);
        game.set_traitors(revealed_by, kept.collect());
        game.decks.traitors.push(leader);
        game.set_leader(leader, LeaderState::Destroyed);
        game.credit(game.table.components[leader].id.clone());
        if !battle.races.contains(&revealed_by) {
            game.credit_ally_advantage(revealed_by);
        }
        game.tell(Event::Traitor { leader, revealed_by });
    }
    game.shuffle(Deck::Traitors);
    let winner = (0..2).find(|&side| revealers[1 - side].is_none()).map(|side| sides[side].race);
    game.tell(Event::BattleEnded { space: battle.space, winner, how: Decided::Traitor });
    for side in sides.into_iter().filter(|side| Some(side.race) != winner) {
        rout(game, battle, side);
    }
    dispose_of_cards(game, sides, winner);
}

/// CARD-27 to CARD-31, AMB-49, AMB-50.
fn by_retreat(game: &mut Rex, battle: &Battle, sides: [Side; 2]) {
    for side @ Side { race, .. } in sides {
        if let Some(card) = side.retreat(&game.table.components) {
            let units = game.table.units(race, battle.space).faceup();
            game.ground(battle.space).units[race] -= units;
            game.table.players[race].reserve += units;
            game.credit_card(card);
            game.tell(Event::Retreated { race, card, units });
        }
    }
    let winner = fair_winner(&game.table.components, sides);
    game.tell(Event::BattleEnded { space: battle.space, winner, how: Decided::Retreat });
    dispose_of_cards(game, sides, winner);
}

/// BATTLE-22 to BATTLE-29.
fn by_strength(game: &mut Rex, battle: &Battle, sides @ [first, second]: [Side; 2]) {
    attack(game, first, second);
    attack(game, second, first);
    let components = game.table.components.clone();
    let first_wins = fair_winner(&components, sides) == Some(first.race);
    let (winner, loser) = if first_wins { (first, second) } else { (second, first) };
    let how = Decided::Strength(winner.total(&components, loser), loser.total(&components, winner));
    let Side { race, plan: Plan { dial, .. }, .. } = winner;
    if sides.iter().any(|s| s.plan.dial > game.table.units(s.race, battle.space).faceup().total()) {
        game.credit_power(PowerKind::Mechanized);
    }
    game.tell(Event::BattleEnded { space: battle.space, winner: Some(race), how });
    rout(game, battle, loser);
    dispose_of_cards(game, sides, Some(race));
    game.push(Step::Losses { race, space: battle.space, dial });
}

/// CARD-35, CARD-36, AMB-48.
fn attack(game: &mut Rex, attacker: Side, target: Side) {
    let components = game.table.components.clone();
    let (Some(card), Some(leader)) = (attacker.cards.attack, target.plan.leader) else { return };
    if let Some(defense) = target.parry(&components, card) {
        game.credit_card(defense);
        return game.tell(Event::AttackStopped { attack: card, defense });
    }
    let earns = components[card].effect == Effect::Attack { bounty: true };
    let bounty = Influence(if earns { components[leader].strength.into() } else { 0 });
    let bounty = game.earn(attacker.race, bounty);
    game.set_leader(leader, LeaderState::Destroyed);
    game.credit_card(card);
    game.tell(Event::LeaderKilled { leader, by: attacker.race, card, bounty });
}

/// BATTLE-26.
fn rout(game: &mut Rex, battle: &Battle, Side { race, .. }: Side) {
    let units = game.table.units(race, battle.space).faceup();
    game.destroy_units(race, battle.space, units);
    game.tell(Event::Lost { race, units, as_winner: false });
}

/// BATTLE-27, BATTLE-30. A Tactical Retreat is never kept.
fn dispose_of_cards(game: &mut Rex, sides: [Side; 2], winner: Option<Race>) {
    for side @ Side { race, .. } in sides {
        let retreat = side.retreat(&game.table.components);
        let (keepable, cards): (Vec<Card>, Vec<Card>) =
            side.cards.iter().partition(|&card| winner == Some(race) && Some(card) != retreat);
        cards.iter().for_each(|&card| game.discard_openly(race, card));
        if !cards.is_empty() {
            game.tell(Event::Discarded { race, cards });
        }
        if !keepable.is_empty() {
            game.push(Step::KeepCards { race, cards: keepable });
        }
    }
}
