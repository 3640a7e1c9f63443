//! Recruiting: all that is free, and more when the reserve runs low or the leaders are gone.

use super::answers::{bare, pass};
use super::{Advice, Answer, Reason, duel, survey};
use crate::games::rex::action::Recruits;
use crate::games::rex::amounts::{Influence, Units};
use crate::games::rex::components::{Card, Effect, Leader, PowerKind};
use crate::games::rex::rules::{cards, recruitment};
use crate::games::rex::verb::Verb;
use crate::games::rex::view::Me;

/// What is to be left for deploying each unit of the reserve.
const PASSAGE: f32 = 1.2;
/// A leader is bought back for this share of what they add to the best one left, and no more.
const COMMAND: f32 = 2.2;
/// What a card must bring back, in influence.
const CARD_PRICE: f32 = 6.0;

fn best_first(stock: Units, count: u8) -> Units {
    stock - stock.cheapest(stock.total().saturating_sub(count))
}

fn fallen_leader(me: Me) -> Option<Leader> {
    duel::strongest(me, me.table.destroyed_leaders(me.race))
}

/// A card that brings back enough.
pub fn by_card(me: Me) -> Option<(Card, Recruits)> {
    me.own.hand.iter().find_map(|&card| {
        let Effect::Recruits { units } = me.components()[card].effect else { return None };
        cards::playable(me, card).ok()?;
        let units = best_first(me.player().casualties, units);
        let unpaid = recruitment::units_cost(me.table, me.race, units.total() + 1);
        let (leader, needed) = (fallen_leader(me), CARD_PRICE * survey::future(me.table));
        match (f32::from(unpaid.0), duel::strength(me, leader)) {
            (saved, strength) if saved.max(strength) < needed => None,
            (saved, strength) if saved >= strength && !units.is_empty() => {
                Some((card, Recruits { units, leader: None }))
            }
            _ => leader.map(|_| (card, Recruits { units: Units::NONE, leader })),
        }
    })
}

pub fn spell_card(me: Me, (card, Recruits { units, leader }): (Card, Recruits)) -> Answer {
    let answer = bare(Verb::Play).name(card).name(leader);
    if leader.is_some() { answer } else { answer.units(units, me.player().casualties) }
}

/// What to recruit with this much influence.
pub fn levy(me: Me, mut purse: Influence) -> Recruits {
    let Me { table, race, .. } = me;
    let best_alive = duel::strength(me, duel::best_leader(me, race));
    let affordable =
        table.destroyed_leaders(race).filter(|&it| recruitment::leader_cost(table, it) <= purse);
    let leader = duel::strongest(me, affordable).filter(|&leader| {
        let strength = duel::strength(me, Some(leader));
        COMMAND * (strength - best_alive) >= strength * survey::coin(me)
    });
    purse -= leader.map_or(Influence::ZERO, |leader| recruitment::leader_cost(table, leader));
    let passage = if table.has(race, PowerKind::FreeDeployment) { 0.3 * PASSAGE } else { PASSAGE };
    let is_sensible = |&count: &u8| {
        let cost = recruitment::units_cost(table, race, count);
        let to_deploy = passage * f32::from((me.player().reserve.total() + count).min(10));
        cost == Influence::ZERO || f32::from(cost.0) + to_deploy <= f32::from(purse.0)
    };
    let count = (0..=recruitment::most_units(table, race)).rfind(is_sensible).unwrap_or(0);
    Recruits { units: best_first(me.player().casualties, count), leader }
}

pub fn spell(me: Me, Recruits { units, leader }: Recruits) -> Answer {
    bare(Verb::Recruit).units(units, me.player().casualties).name(leader)
}

pub fn advise(me: Me) -> Advice {
    if let Some(play) = by_card(me) {
        return spell_card(me, play).because(Reason::CardPays);
    }
    let recruits = levy(me, me.player().influence);
    match (recruits.leader, recruitment::cost(me.table, me.race, recruits)) {
        (None, _) if recruits.units.is_empty() => pass().because(Reason::SaveInfluence),
        (None, Influence::ZERO) => spell(me, recruits).because(Reason::Free),
        (None, _) => spell(me, recruits).because(Reason::NeedUnits),
        (Some(_), _) => spell(me, recruits).because(Reason::NeedLeader),
    }
}
