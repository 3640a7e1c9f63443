//! The Xxcha's ban and the Jol-Nar's question.

use super::answers::{bare, pass};
use super::duel::Duel;
use super::{Advice, Reason, best};
use crate::games::rex::components::{CardIcon, Effect};
use crate::games::rex::rules::battle::commands::can_be_banned;
use crate::games::rex::step::{Battle, Demand};
use crate::games::rex::verb::Verb;
use crate::games::rex::view::Me;

/// The card that is likeliest to cost a leader, or to save theirs.
pub fn ban(me: Me, battle: &Battle) -> Advice {
    let Some(enemy) = battle.opponent_of(me.table, me.race) else {
        return pass().because(Reason::NothingToPlay);
    };
    let duel = Duel::in_battle(me, enemy, battle);
    // An ally's hand is unknown.
    let hand = me.own.hand.iter().copied().filter(|_| battle.races.contains(&me.race));
    let defense = duel.best_card(me, CardIcon::Defense, hand.clone());
    let bans = duel.exchanges.iter().flat_map(|exchange| {
        let (weapon, guard) = (exchange.cards.weapon, exchange.cards.guard);
        let is_stopped = defense.is_some() && defense == guard;
        let against_weapon = (
            weapon,
            if is_stopped { 0.0 } else { exchange.strikes },
            Reason::NoGuardAgainst(weapon),
        );
        let guard = guard.filter(|_| hand.clone().any(|card| card == weapon));
        [against_weapon]
            .into_iter()
            .chain(guard.map(|card| (card, exchange.parries, Reason::OpenGuard(weapon))))
    });
    match best(bans.filter(|it| can_be_banned(me.components(), it.0)), |it| it.1) {
        Some((card, _, reason)) => bare(Verb::Command).name(card).because(reason),
        None => pass().because(Reason::NothingToPlay),
    }
}

/// Whatever one has a choice of answers to, or else the dial.
pub fn question(me: Me) -> Advice {
    let choice_of = |such: fn(&Effect) -> bool| {
        let mut cards = me.own.hand.iter().filter(|&&card| such(&me.components()[card].effect));
        cards.next().is_some_and(|first| cards.any(|other| other != first))
    };
    let demand = match () {
        () if choice_of(|it| matches!(it, Effect::Attack { .. })) => Demand::Defense,
        () if choice_of(|it| matches!(it, Effect::Defense { .. })) => Demand::Attack,
        () => Demand::Dial,
    };
    let reason = if demand == Demand::Dial { Reason::LearnDial } else { Reason::LearnToAnswer };
    bare(Verb::Command).name(demand).because(reason)
}
