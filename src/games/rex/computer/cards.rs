//! Cards that are played out of turn. Each gets its aims, which serve as well for arming it.

use smallvec::SmallVec;

use super::answers::{bare, pass};
use super::{Advice, Reason, best, diplomacy, hands, stakes};
use crate::engine::Obedience;
use crate::games::rex::action::Dossier;
use crate::games::rex::components::{AllyPower, Card, Effect, PowerKind, Space};
use crate::games::rex::orders::{Aim, Cue, Scope, armed};
use crate::games::rex::race::Race;
use crate::games::rex::rules::cards::{self, window};
use crate::games::rex::rules::{battle, bombardment, influence};
use crate::games::rex::step::Timing;
use crate::games::rex::table::{HAND_LIMIT, LAST_ROUND};
use crate::games::rex::verb::Verb;
use crate::games::rex::view::Me;

/// A strike must cost the enemies this many more units than one's own side.
const WORTHWHILE: f32 = 3.0;

/// The enemy that is closest to winning.
fn front_runner(me: Me) -> Option<Race> {
    let enemies = me.others().filter(|&race| !me.table.side(me.race).contains(race));
    best(enemies, |&race| diplomacy::might(me.table, race))
}

/// The enemies' units in these spaces, less twice those of one's own side.
fn toll(me: Me, spaces: impl IntoIterator<Item = Space>, is_spared: impl Fn(Race) -> bool) -> f32 {
    let exposed = me.table.races().iter().filter(|&race| !is_spared(race)).collect();
    let (side, force) =
        (me.table.side(me.race), |races, space| stakes::force(me.table, races, space));
    let toll = |space| {
        force(me.table.races().without(side).among(exposed), space)
            - 2.0 * force(side.among(exposed), space)
    };
    spaces.into_iter().map(toll).sum()
}

/// How the card is to be played if its moment comes while things stand as they do.
pub fn aims(me: Me, card: Card) -> SmallVec<[(Aim, Reason); 2]> {
    let table = me.table;
    // A card that only takes up room is played for less.
    let is_spare = table.hand_is_full(me.race) || table.round >= LAST_ROUND;
    let needed = if is_spare { 1.0 } else { WORTHWHILE };
    let aim = match me.components()[card].effect {
        Effect::Informant { .. } => {
            let is_enemys = |&power: &PowerKind| {
                table.holder(power).is_some_and(|it| !table.side(me.race).contains(it))
            };
            let cancel = |power| {
                Some((
                    Aim::Cancel(power, Scope::MyStrongholdBattle),
                    Reason::Hinder(table.holder(power)?),
                ))
            };
            return [PowerKind::Question, PowerKind::Ban]
                .into_iter()
                .filter(is_enemys)
                .filter_map(cancel)
                .collect();
        }
        Effect::Cache => Some((Aim::Double(None), Reason::CardPays)),
        Effect::DoubleAgent => Some((Aim::AtOnce, Reason::CardPays)),
        Effect::Interference => {
            let target = front_runner(me).filter(|&race| !table.hand_is_full(race));
            target.map(|race| (Aim::Bar(Cue::Bidding, race), Reason::Hinder(race)))
        }
        Effect::Interrogation => {
            let opponent = battle::battlefields(table, me.race)
                .find_map(|it| battle::opponent_in(table, me.race, it));
            let target = opponent.or_else(|| front_runner(me).filter(|_| is_spare));
            target.map(|race| {
                (Aim::Interrogate(Cue::Battle, race, Dossier::Cards), Reason::LearnToAnswer)
            })
        }
        Effect::Beacon => {
            let is_sheltered = |race| {
                table.has(race, PowerKind::Shelter)
                    || table.patron(race, AllyPower::Shelter).is_some()
            };
            (toll(me, influence::offensive_targets(table), is_sheltered) >= needed)
                .then_some((Aim::AtOnce, Reason::HurtsThemMore))
        }
        Effect::Sabotage { sectors } => {
            let tolls = (0..=sectors)
                .map(|sectors| (sectors, toll(me, bombardment::path(table, sectors), |_| false)));
            let best = best(tolls, |it| it.1).filter(|it| it.1 >= needed);
            best.map(|(sectors, _)| (Aim::SetFleet(sectors), Reason::HurtsThemMore))
        }
        _ => None,
    };
    aim.into_iter().collect()
}

pub fn react(me: Me, timing: &Timing) -> Advice {
    let is_of_interest = !matches!(timing, Timing::Advantage { power, .. } if !matches!(power, PowerKind::Question | PowerKind::Ban));
    let fitting =
        me.own.hand.iter().filter(|&&card| {
            is_of_interest && window::is_for(timing, &me.components()[card].effect)
        });
    for &card in fitting {
        for (aim, reason) in aims(me, card) {
            if let Obedience::Once(answer) = armed::obey(me, card, aim) {
                return answer.because(reason);
            }
        }
    }
    pass().because(Reason::NothingToPlay)
}

/// Destroys the shield of a space that the enemies have far more to lose in.
pub fn shield_to_drop(me: Me) -> Option<Advice> {
    let &card =
        me.own.hand.iter().find(|&&card| me.components()[card].effect == Effect::Negator)?;
    let open = me
        .table
        .occupied(me.race)
        .filter(|&it| cards::may_destroy_shield(me.table, me.race, it).is_ok());
    let gain = |space: Space| toll(me, [space], |_| false);
    let space = best(open, |&space| gain(space)).filter(|&space| gain(space) >= WORTHWHILE)?;
    Some(bare(Verb::Play).name(card).name(space).because(Reason::HurtsThemMore))
}

pub fn discard_down(me: Me) -> Advice {
    let (mut hand, mut discards) = (me.own.hand.clone(), Vec::new());
    while hand.len() > HAND_LIMIT.into() {
        let loss = |&place: &usize| {
            -hands::value(me, hand[place], &[&hand[..place], &hand[place + 1..]].concat())
        };
        let place = best(0..hand.len(), loss).unwrap_or(0);
        discards.push(hand.remove(place));
    }
    bare(Verb::Discard).list(discards).because(Reason::LeastUseful)
}
