//! Battle plans: each dial, leader and pair of cards is weighed against what the opponent may do.

use rand::RngExt;
use rand_chacha::ChaCha20Rng;

use super::answers::{bare, pass};
use super::duel::{self, Duel};
use super::survey::Survey;
use super::{Advice, Answer, Reason, best, commands};
use crate::games::rex::action::Stance;
use crate::games::rex::components::{Card, CardIcon, Effect, Leader, Space};
use crate::games::rex::race::Race;
use crate::games::rex::rules::battle::{self, losses, plans, resolution};
use crate::games::rex::step::{Battle, Committed, Declaration, Demand, Slot, Stage};
use crate::games::rex::verb::Verb;
use crate::games::rex::view::Me;

/// A card that is lost with the battle.
const CARD: f32 = 3.0;
/// A destroyed leader, for each point of strength.
const LEADER: f32 = 0.9;
/// The share of opponents who dial as much as they usefully can. The rest may dial anything.
const BOLD: f32 = 0.5;
/// That share is taken to be up to this much more or less, so that the dial can't be worked out.
const WHIM: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Scheme {
    dial: u8,
    leader: Option<Leader>,
    cards: Committed,
    chance: f32,
    value: f32,
}

/// One battle, as a combatant sees it.
struct Outlook<'a> {
    me: Me<'a>,
    battle: &'a Battle,
    enemy: Race,
    duel: Duel,
    survey: Survey,
    strength: u8,
    bold: f32,
}

impl<'a> Outlook<'a> {
    fn new(me: Me<'a>, battle: &'a Battle, bold: f32) -> Outlook<'a> {
        let enemy = battle.races[usize::from(battle.races[0] == me.race)];
        let strength = me.table.strength(me.race, me.table.units(me.race, battle.space));
        let (duel, survey) = (Duel::in_battle(me, enemy, battle), Survey::of(me));
        Outlook { me, battle, enemy, duel, survey, strength, bold }
    }

    fn leaders(&self) -> Vec<Option<Leader>> {
        if let Some(Declaration::Leader(leader)) = plans::declared(self.battle, self.me.race) {
            return vec![leader];
        }
        let usable = plans::usable_leaders(self.me.table, self.me.race, self.battle.space);
        let mut leaders: Vec<_> = usable.map(Some).collect();
        leaders
            .sort_by_key(|&it| (it.map(|it| self.me.components()[it].strength), self.is_loyal(it)));
        // The weakest, and the two best.
        if leaders.len() > 3 {
            leaders.drain(1..leaders.len() - 2);
        }
        if leaders.is_empty() { vec![None] } else { leaders }
    }

    fn is_loyal(&self, leader: Option<Leader>) -> bool {
        leader.is_none_or(|leader| self.me.own.traitors.contains(&leader))
    }

    /// The best card for this half of the slot, and the others that are worth a thought.
    fn cards(&self, icon: CardIcon, all: bool) -> Vec<Option<Card>> {
        match plans::declared(self.battle, self.me.race) {
            Some(Declaration::Card(asked, card)) if asked == icon => return vec![card],
            _ => {}
        }
        let hand = self.me.own.hand.iter().copied();
        let legal =
            hand.filter(|&card| plans::may_commit(self.me, self.battle, icon, card).is_ok());
        let best = self.duel.best_card(self.me, icon, legal.clone());
        let others = legal.filter(|&card| all && Some(card) != best || self.is_retreat(Some(card)));
        let mut cards: Vec<_> = best.into_iter().chain(others).map(Some).chain([None]).collect();
        cards.dedup();
        cards
    }

    fn is_retreat(&self, card: Option<Card>) -> bool {
        card.is_some_and(|card| self.me.components()[card].effect == Effect::Retreat)
    }

    /// The chance that the opponent's dial is beaten by this total, their leader aside.
    fn beats(&self) -> impl Fn(f32) -> f32 {
        let (table, dials) = (self.me.table, plans::dials(self.me.table, self.battle, self.enemy));
        let own_leader =
            duel::strongest(self.me, plans::usable_leaders(table, self.me.race, self.battle.space));
        let enough = f32::from(self.strength) + duel::strength(self.me, own_leader) + 1.0;
        let least = f32::from(*dials.start());
        let most = f32::from(*dials.end()).min(enough).max(least);
        let (tie, bold) = (f32::from(self.battle.races[0] == self.me.race), self.bold);
        move |total| {
            let share = |from: f32| ((total + tie - from) / (most + 1.0 - from)).clamp(0.0, 1.0);
            bold * share((most - 1.0).max(least)) + (1.0 - bold) * share(least)
        }
    }

    /// Every dial with this leader and these cards.
    fn schemes(&self, leader: Option<Leader>, cards: Committed) -> impl Iterator<Item = Scheme> {
        let Outlook { me, duel, survey, .. } = self;
        let (own, theirs) = (duel::strength(*me, leader), duel::strength(*me, duel.leader));
        let (kills, dies) = (duel.kills(cards.attack), duel.dies(cards.defense));
        let traitors =
            f32::from(me.table.players[self.enemy].traitors) / (5 * me.table.seats.len()) as f32;
        let loyalty = if self.is_loyal(leader) { 1.0 } else { 1.0 - traitors.min(0.5) };
        let (at_risk, beats) = (CARD * survey.future * cards.iter().count() as f32, self.beats());
        let is_retreat = self.is_retreat(cards.defense);
        plans::dials(me.table, self.battle, me.race).map(move |dial| {
            let wins = |own: f32| {
                kills * beats(f32::from(dial) + own)
                    + (1.0 - kills) * beats(f32::from(dial) + own - theirs)
            };
            let chance = loyalty * (dies * wins(0.0) + (1.0 - dies) * wins(own));
            let left = f32::from(self.strength.saturating_sub(dial));
            let value = chance * (survey.spoils(self.battle.space, left) + left * survey.unit)
                - (1.0 - chance) * at_risk
                + kills * theirs * survey.coin
                - dies * own * LEADER * survey.future;
            match is_retreat {
                true => Scheme {
                    dial,
                    leader,
                    cards,
                    chance: 0.0,
                    value: f32::from(self.strength) * survey.unit - at_risk,
                },
                false => Scheme { dial, leader, cards, chance, value },
            }
        })
    }

    /// The best dial for each leader and pair of cards.
    fn best_schemes(&self, all_cards: bool) -> Vec<Scheme> {
        let (attacks, defenses) =
            (self.cards(CardIcon::Attack, all_cards), self.cards(CardIcon::Defense, all_cards));
        let mut schemes = Vec::new();
        for leader in self.leaders().into_iter().rev() {
            for (&attack, &defense) in
                attacks.iter().flat_map(|a| defenses.iter().map(move |d| (a, d)))
            {
                schemes.extend(best(self.schemes(leader, Committed { attack, defense }), |it| {
                    it.value
                }));
            }
        }
        schemes
    }

    fn advice(&self, scheme: Scheme) -> Advice {
        let Scheme { dial, leader, cards, chance, .. } = scheme;
        let answer = match self.battle.stage {
            Stage::Declare(command) => match command.what {
                Demand::Leader => bare(Verb::Declare).name(leader),
                Demand::Attack => bare(Verb::Declare).name(cards.attack),
                Demand::Defense => bare(Verb::Declare).name(cards.defense),
                Demand::Dial => bare(Verb::Declare).number(dial),
            },
            _ => {
                let plan = bare(Verb::Battle).number(dial).name(leader).name(Slot::of(cards));
                cards.iter().fold(plan, Answer::name).name(stance(self.me, self.battle))
            }
        };
        answer.because(match (chance * 20.0).round() as u8 * 5 {
            _ if self.is_retreat(cards.defense) => Reason::Retreat,
            ..10 => Reason::Hopeless,
            percent @ ..50 => Reason::LongShot(percent),
            percent => Reason::Odds(percent.min(95)),
        })
    }
}

fn stance(me: Me, battle: &Battle) -> Stance {
    if plans::might_reveal_traitor(me.table, me.race, battle) {
        Stance::Always
    } else {
        Stance::Never
    }
}

pub fn advise(me: Me, battle: &Battle, rng: &mut ChaCha20Rng) -> Advice {
    match battle.stage {
        Stage::Ban => commands::ban(me, battle),
        Stage::Question => commands::question(me),
        Stage::Plan { .. } if !battle.races.contains(&me.race) => {
            bare(Verb::Battle).name(stance(me, battle)).because(Reason::HelpAlly)
        }
        Stage::Plan { .. } | Stage::Declare(_) => {
            let outlook = Outlook::new(me, battle, BOLD + WHIM * rng.random_range(-1.0..1.0));
            let scheme = best(outlook.best_schemes(false), |it| it.value);
            scheme.map_or(pass().because(Reason::Hopeless), |scheme| outlook.advice(scheme))
        }
        Stage::Cards { .. } => fill_slot(me, battle),
        Stage::Traitors { .. } if resolution::traitor_held(me, battle).is_some() => {
            bare(Verb::Betray).because(Reason::Traitor)
        }
        Stage::Traitors { .. } => pass().because(Reason::NothingToPlay),
    }
}

/// The cards for a plan that a person has left them open in.
fn fill_slot(me: Me, battle: &Battle) -> Advice {
    let (outlook, slot) =
        (Outlook::new(me, battle, BOLD), me.own.sealed.plan.map_or(Slot::None, |it| it.slot));
    let icons = [CardIcon::Attack, CardIcon::Defense].into_iter().filter(|&icon| slot.holds(icon));
    let cards = icons.filter_map(|icon| *outlook.cards(icon, false).first()?);
    cards.fold(bare(Verb::Cards), Answer::name).because(Reason::LikeliestCards)
}

/// The best few leaders and cards, and the very best of them with a spread of dials.
pub fn alternatives(me: Me, battle: &Battle) -> Vec<Answer> {
    const FEW: usize = 6;
    if !battle.races.contains(&me.race) {
        return Vec::new();
    }
    let outlook = Outlook::new(me, battle, BOLD);
    let mut schemes = outlook.best_schemes(true);
    schemes.sort_by(|a, b| b.value.total_cmp(&a.value));
    schemes.truncate(FEW);
    if let Some(&fighting) = schemes.iter().find(|it| !outlook.is_retreat(it.cards.defense)) {
        let stride = usize::from(outlook.strength).div_ceil(10).max(1);
        let dials: Vec<Scheme> = outlook.schemes(fighting.leader, fighting.cards).collect();
        schemes.extend(dials.iter().rev().skip(1).step_by(stride).chain(dials.last()));
    }
    schemes.into_iter().map(|scheme| outlook.advice(scheme).answer).collect()
}

/// The best leader and cards are still at hand for the first battle.
pub fn first_battle(me: Me) -> Option<Advice> {
    let survey = Survey::of(me);
    let space = best(battle::battlefields(me.table, me.race), |&space| survey.spoils(space, 3.0))?;
    Some(bare(Verb::Battle).name(space).because(Reason::MostAtStake(space)))
}

/// The losses that leave most strength, and then most units.
pub fn losses(me: Me, space: Space, dial: u8) -> Option<Advice> {
    let covers = losses::covers(me.table, me.race, space, dial).into_iter();
    let lost = covers.min_by_key(|&units| (me.table.strength(me.race, units), units.total()))?;
    Some(bare(Verb::Losses).number(lost.mechanized).because(Reason::FewestLosses))
}
