//! Alliances: each is judged by its chance to win, from public facts, so a proposal goes only to
//! those who would gain by it too.

use super::answers::bare;
use super::{Advice, Answer, Reason, best, stakes};
use crate::games::rex::amounts::Influence;
use crate::games::rex::components::SpecialVictory;
use crate::games::rex::race::{PerRace, Race, Races};
use crate::games::rex::rules::ceasefire;
use crate::games::rex::step::Ceasefire;
use crate::games::rex::table::{LAST_ROUND, Table};
use crate::games::rex::verb::Verb;
use crate::games::rex::view::Me;

/// What a victory is worth to each of so many winners.
const GLORY: [f32; 3] = [1.0, 0.7, 0.55];
/// How hard conquest is for a side of this size, which needs 3, 4 or 5 strongholds.
const HURDLE: [f32; 3] = [1.0, 0.42, 0.17];
/// The weight of a stalemate against a round's conquests by a race of average might.
const STALEMATE: f32 = 14.0;
/// The share of stalemates that go to Sol, if Hacan is in play too.
const SOLS_SHARE: f32 = 0.25;
/// A change must be this much better.
const LOYALTY: f32 = 1.12;
/// The proposals that one race makes in one ceasefire, at most.
const PATIENCE: usize = 2;

pub fn might(table: &Table, race: Race) -> f32 {
    let player = &table.players[race];
    let alive = table.strength(race, table.sheet(race).units - player.casualties);
    f32::from(alive) * 0.6 - f32::from(player.reserve.total()) * 0.2
        + f32::from(player.influence.0).min(30.0) * 0.4
        + f32::from(player.cards)
        + table.strongholds(race) as f32 * 5.0
}

struct Balance<'a> {
    table: &'a Table,
    /// As a share of the average.
    might: PerRace<f32>,
    /// Each race's share of the games that nobody wins by conquest.
    inheritance: PerRace<f32>,
}

impl Balance<'_> {
    fn of(table: &Table) -> Balance<'_> {
        let (mut might, mut inheritance) = (PerRace::<f32>::default(), PerRace::<f32>::default());
        table.order().for_each(|race| might[race] = self::might(table, race).max(1.0));
        let mean = might.0.iter().sum::<f32>() / table.seats.len() as f32;
        might.0.iter_mut().for_each(|might| *might /= mean);
        if let Some((sol, _)) =
            stakes::heir(table, |it| matches!(it, SpecialVictory::Unopposed { .. }))
        {
            inheritance[sol] = SOLS_SHARE;
        }
        match stakes::heir(table, |it| *it == SpecialVictory::Stalemate) {
            Some((hacan, _)) => inheritance[hacan] = 1.0 - inheritance.0.iter().sum::<f32>(),
            None => table
                .order()
                .for_each(|race| inheritance[race] += 0.7 * might[race] / table.seats.len() as f32),
        }
        Balance { table, might, inheritance }
    }

    fn conquest(&self, side: Races) -> f32 {
        let might: f32 = side.iter().map(|race| self.might[race]).sum();
        let (size, rounds) =
            (side.len().clamp(1, 3), f32::from(LAST_ROUND + 1 - self.table.round.min(LAST_ROUND)));
        let mean = might / size as f32;
        rounds * HURDLE[size - 1] * might * might * mean
    }

    /// What it is worth to a member that exactly these are a side, leaving whatever side they had.
    fn promise(&self, members: Races) -> f32 {
        let rest =
            stakes::sides(self.table).map(|side| side.without(members)).filter(|it| !it.is_empty());
        let all =
            STALEMATE + self.conquest(members) + rest.map(|side| self.conquest(side)).sum::<f32>();
        let inherited: f32 = members.iter().map(|race| self.inheritance[race]).sum();
        GLORY[members.len().clamp(1, 3) - 1] * (self.conquest(members) + STALEMATE * inherited)
            / all
    }

    fn suits(&self, race: Race, members: Races) -> bool {
        self.promise(members) > LOYALTY * self.promise(self.table.side(race))
    }
}

/// The alliances that the race could still propose.
fn proposals(me: Me, talks: &Ceasefire) -> Vec<Races> {
    let Me { table, race, .. } = me;
    let has_patience = talks.tried.iter().filter(|(by, _)| *by == race).count() < PATIENCE;
    let is_bound = talks.proposals.iter().any(|proposal| proposal.accepted.contains(race));
    if !has_patience || is_bound || ceasefire::may_ally(table, race).is_err() {
        return Vec::new();
    }
    let free = me.others().filter(|&other| ceasefire::may_ally(table, other).is_ok());
    let pairs = free
        .clone()
        .flat_map(|a| free.clone().filter(move |&b| a <= b).map(move |b| Races::from(a).with(b)));
    let is_new = |members: &Races| {
        *members != table.side(race) && talks.tried.iter().all(|(_, it)| it != members)
    };
    let fits = |members: &Races| members.len() <= ceasefire::largest_alliance(table).into();
    pairs.map(|others| others.with(race)).filter(fits).filter(is_new).collect()
}

fn propose(me: Me, members: Races) -> Answer {
    bare(Verb::Propose).list(members.without(me.race).iter())
}

pub fn negotiate(me: Me, talks: &Ceasefire) -> Advice {
    let (Me { table, race, .. }, balance) = (me, Balance::of(me.table));
    if let Some(offer) = best(ceasefire::unanswered(talks, race), |it| balance.promise(it.members))
    {
        return match balance.suits(race, offer.members) {
            true => {
                bare(Verb::Accept).name(offer.by).because(Reason::BetterTogether(offer.members))
            }
            false => bare(Verb::Decline).name(offer.by).because(Reason::BetterAsYouAre),
        };
    }
    let welcome = proposals(me, talks)
        .into_iter()
        .filter(|&it| it.iter().all(|member| balance.suits(member, it)));
    if let Some(members) = best(welcome, |&it| balance.promise(it)) {
        return propose(me, members).because(Reason::BetterTogether(members));
    }
    if balance.suits(race, race.into()) {
        return bare(Verb::Leave).because(Reason::BetterAlone);
    }
    let purse = |race: Race| table.players[race].influence;
    match table.allies(race).iter().find(|&ally| purse(race) > purse(ally) * 2 + Influence(12)) {
        Some(ally) => bare(Verb::Give)
            .name(ally)
            .number((purse(race) - purse(ally)).0 / 3)
            .because(Reason::HelpAlly),
        None => bare(Verb::Done).because(Reason::BetterAsYouAre),
    }
}

/// Offers are answered first. Proposals go only to those who are likely to accept.
pub fn alternatives(me: Me, talks: &Ceasefire) -> Vec<Answer> {
    let offers = ceasefire::unanswered(talks, me.race);
    let mut answers: Vec<Answer> = offers
        .flat_map(|offer| [Verb::Accept, Verb::Decline].map(|verb| bare(verb).name(offer.by)))
        .collect();
    if answers.is_empty() {
        let balance = Balance::of(me.table);
        let is_welcome =
            |&it: &Races| it.without(me.race).iter().all(|other| balance.suits(other, it));
        answers.push(bare(Verb::Done));
        answers
            .extend(proposals(me, talks).into_iter().filter(is_welcome).map(|it| propose(me, it)));
        answers.extend((!me.table.allies(me.race).is_empty()).then(|| bare(Verb::Leave)));
    }
    answers
}
