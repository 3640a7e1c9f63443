//! What it is worth to have units in each space when the battles begin.

use super::duel::{self, Duel};
use super::hands::Unseen;
use super::stakes::{self, Stake};
use super::{Reason, likelihood};
use crate::games::rex::amounts::Sector;
use crate::games::rex::components::{
    AllyPower, Icon, InfluenceCard, InfluenceEffect, PerSpace, PowerKind, Space,
};
use crate::games::rex::race::{PerRace, Race, Races};
use crate::games::rex::rules::deployment::Terms;
use crate::games::rex::rules::influence;
use crate::games::rex::step::{DeploymentStep, Step};
use crate::games::rex::table::{LAST_ROUND, Table};
use crate::games::rex::view::Me;

/// A unit in the reserve.
const UNIT: f32 = 1.3;
/// What it gains by being on the board, and for each other unit of its stack.
const PRESENCE: f32 = 0.55;
const MASS: f32 = 0.02;
const STRONGHOLD: f32 = 9.0;
const SPACEPORT: f32 = 3.0;
/// A stronghold has half its worth with this many units in it.
const GARRISON: f32 = 2.5;
/// An enemy's lost unit.
const SPITE: f32 = 0.3;
/// Cards and a leader are at risk in any battle.
const FRICTION: f32 = 2.5;
/// The share of its strength that an enemy is expected to dial.
const ZEAL: f32 = 0.8;
/// A lead of this much strength wins 85% of battles.
const SPREAD: f32 = 3.5;
/// The share of what is collected that a single unit can count on while others have yet to move.
const EXPOSURE: f32 = 0.55;
/// What influence that is known to come next round is worth to those who wait there.
const FORESIGHT: f32 = 0.35;
/// Influence loses value in a full purse: it is worth 1 with this much.
const COMFORT: f32 = 8.0;

#[derive(Clone, Copy, Default)]
struct Site {
    stake: Option<Stake>,
    ground: f32,
    influence: f32,
    expected: f32,
    /// The chance that a unit there falls to the fleet or a Sol Offensive.
    danger: f32,
    enemies: f32,
    /// The strength that it takes to be their equal.
    resistance: f32,
}

pub struct Survey {
    sites: PerSpace<Site>,
    /// What units and influence still count for, from 1 down to almost nothing in the last round.
    pub future: f32,
    /// What one influence is worth to this race.
    pub coin: f32,
    pub unit: f32,
    /// The strength that those who maneuver later could attack with.
    threat: Option<f32>,
    can_hide: bool,
}

pub fn future(table: &Table) -> f32 {
    match LAST_ROUND.saturating_sub(table.round) {
        0 => 0.05,
        1 => 0.65,
        2 => 0.9,
        _ => 1.0,
    }
}

pub fn coin(me: Me) -> f32 {
    (2.0 * COMFORT / (COMFORT + f32::from(me.player().influence.0))).min(1.3)
}

impl Survey {
    pub fn of(me: Me) -> Survey {
        let Me { table, race, .. } = me;
        let to_come = yet_to_deploy(table);
        let (unseen, pairings, leader) =
            (Unseen::by(me), duel::pairings(me), duel::best_leader(me, race));
        let (enemies, mut edges) =
            (table.races().without(table.side(race)), PerRace::<f32>::default());
        for enemy in enemies.iter() {
            edges[enemy] = Duel::ahead(me, enemy, &unseen, &pairings).edge(me, leader);
        }
        let (future, fleet) = (future(table), fleet_danger(me));
        let site = |space: Space| {
            let info = &me.components()[space];
            let mut site =
                Site { influence: table.ground(space).influence.0.into(), ..Site::default() };
            if let Some(sector) = info.sector.filter(|_| !table.is_shielded(space)) {
                site.danger = fleet[usize::from(sector.0 - 1)];
            }
            let present = table.present(space).among(enemies);
            for enemy in present.iter().filter(|_| space != me.components().board.council) {
                let strength = f32::from(table.strength(enemy, table.units(enemy, space)));
                site.enemies += strength;
                site.resistance += ZEAL * strength - edges[enemy];
            }
            site
        };
        let mut sites: PerSpace<Site> = me.components().spaces().map(site).collect();
        for stake in stakes::stakes(me, to_come) {
            let has_port = me.components()[stake.space].has(Icon::Spaceport);
            let site = &mut sites[stake.space.index()];
            site.ground = future * (STRONGHOLD + if has_port { SPACEPORT } else { 0.0 });
            site.stake = Some(stake);
        }
        look_ahead(me, &mut sites);
        let threats =
            to_come.among(enemies).iter().map(|it| ZEAL * striking_force(table, it) - edges[it]);
        Survey {
            sites,
            future,
            coin: future * coin(me),
            unit: future * UNIT,
            threat: threats.reduce(f32::max),
            can_hide: table.has(race, PowerKind::Facedown),
        }
    }

    pub fn is_stronghold(&self, space: Space) -> bool {
        self.sites[space.index()].stake.is_some()
    }

    /// Whether a battle may be fought for it, so that it calls for the best units.
    pub fn is_contested(&self, space: Space) -> bool {
        let site = &self.sites[space.index()];
        site.stake.is_some() || site.enemies > 0.0
    }

    /// Compared with having the same units in the reserve.
    pub fn worth(&self, space: Space, strength: u8) -> f32 {
        match (self.sites[space.index()].enemies, strength) {
            (_, 0) => 0.0,
            (0.0, _) => self.in_peace(space, strength.into()),
            _ if self.can_hide => {
                self.in_battle(space, strength).max(self.in_hiding(space, strength))
            }
            _ => self.in_battle(space, strength),
        }
    }

    pub fn in_hiding(&self, space: Space, strength: u8) -> f32 {
        self.standing(&self.sites[space.index()], strength.into())
    }

    pub fn in_battle(&self, space: Space, strength: u8) -> f32 {
        let (site, force) = (&self.sites[space.index()], f32::from(strength));
        let chance = likelihood((force - site.resistance) / SPREAD);
        let dial = (site.resistance + 1.5).min(force - 1.0).max(0.0);
        let won = self.spoils(space, force - dial) - dial * self.unit;
        chance * won - (1.0 - chance) * force * self.unit - FRICTION * self.future
    }

    /// For winning the battle there with this much strength left.
    pub fn spoils(&self, space: Space, left: f32) -> f32 {
        let site = &self.sites[space.index()];
        let denial =
            site.stake.map_or(0.0, |stake| stake.denial) + SPITE * self.future * site.enemies;
        denial + if left > 0.0 { self.in_peace(space, left) } else { 0.0 }
    }

    fn in_peace(&self, space: Space, force: f32) -> f32 {
        let site = &self.sites[space.index()];
        let mut worth = self.standing(site, force);
        if site.stake.is_none() && site.influence + site.expected == 0.0 {
            return worth;
        }
        let safety =
            self.threat.map_or(1.0, |threat| likelihood((force - threat) / (1.5 * SPREAD)));
        let takings = site.influence.min(2.0 * force) * (EXPOSURE + (1.0 - EXPOSURE) * safety);
        let later = (site.influence + site.expected - 2.0 * force).max(0.0).min(2.0 * force);
        worth += self.coin
            * (takings
                + FORESIGHT * later.max(site.expected.min(2.0 * force)) * (1.0 - site.danger));
        if let Some(stake) = site.stake {
            worth += site.ground * force / (force + GARRISON) + stake.gain * (0.25 + 0.75 * safety);
        }
        worth
    }

    fn standing(&self, site: &Site, force: f32) -> f32 {
        let presence = self.future * (PRESENCE + MASS * force.min(10.0));
        force * (presence - site.danger * (self.unit + presence))
    }

    /// What speaks most for bringing units to the space.
    pub fn reason(&self, me: Me, from: Option<Space>, to: Space) -> Reason {
        let site = &self.sites[to.index()];
        match (site.stake, from) {
            (Some(Stake { wins: true, .. }), _) => Reason::Win(to),
            (Some(Stake { stops: Some(side), .. }), _) => Reason::Stop(side),
            (Some(_), _) if me.table.controller(to) == Some(me.race) => Reason::Hold(to),
            _ if site.enemies > 0.0 && !self.can_hide => Reason::Attack(to),
            (Some(_), _) => Reason::Take(to),
            _ if site.influence > 0.0 => Reason::Collect(to),
            (_, Some(from)) if self.is_unsafe(from) => Reason::Flee(from),
            _ => Reason::Muster,
        }
    }

    fn is_unsafe(&self, space: Space) -> bool {
        self.sites[space.index()].danger > 0.0 || self.sites[space.index()].enemies > 0.0
    }
}

/// Those whose Deployment Step is still to come, after the step at hand.
fn yet_to_deploy(table: &Table) -> Races {
    let later = table.stack.iter().rev().skip(1);
    later
        .filter_map(
            |frame| if let Step::Deployment(step) = frame.step { Some(step.race) } else { None },
        )
        .collect()
}

/// What the race could bring into an enemy's space: a deployment, and some of a stack.
fn striking_force(table: &Table, race: Race) -> f32 {
    let step = DeploymentStep::of(race);
    let each = if Terms::of(table, step) == Terms::Full { 2.0 } else { 1.0 };
    let player = &table.players[race];
    let landing = f32::from(player.reserve.total()).min(f32::from(player.influence.0) / each);
    let stack = table.grounds.iter().map(|ground| ground.units[race].total()).max().unwrap_or(0);
    landing + 0.4 * f32::from(stack)
}

/// By sector, the share of unshielded units that the fleet is likely to destroy this round.
fn fleet_danger(me: Me) -> [f32; Sector::COUNT as usize] {
    let mut danger = [0.0; Sector::COUNT as usize];
    let Some(fleet) = me.table.fleet else { return danger };
    let cards = me.components().bombardment_cards();
    let possible = cards.filter(|&card| me.own.seen.bombardment.is_none_or(|seen| seen == card));
    let share = if me.table.has(me.race, PowerKind::Entrenched) { 0.55 } else { 1.0 };
    let each = share / possible.clone().count().max(1) as f32;
    for steps in possible.flat_map(|card| 1..=me.components()[card].sectors.min(Sector::COUNT)) {
        danger[usize::from(fleet.after(steps).0 - 1)] += each;
    }
    danger
}

/// What the next Influence card may bring: new influence, or a Sol Offensive.
fn look_ahead(me: Me, sites: &mut [Site]) {
    let (table, components) = (me.table, me.components());
    let is_offensive = |card: InfluenceCard| components[card].effect == InfluenceEffect::Offensive;
    let left = |such: &dyn Fn(InfluenceCard) -> bool| {
        let all: u8 = components
            .influence_cards()
            .filter(|&it| such(it))
            .map(|it| components[it].copies)
            .sum();
        let gone =
            table.influence_spent.iter().chain(&table.influence_discards).filter(|&&it| such(it));
        f32::from(all) - gone.count() as f32
    };
    let (offensives, placings) =
        (left(&is_offensive), left(&|it| !components[it].placements().is_empty()));
    let chance = match me.own.seen.influence {
        Some(card) if is_offensive(card) => 1.0,
        Some(card) if !components[card].placements().is_empty() => {
            influence::supplied(table, card)
                .for_each(|it| sites[it.space.index()].expected = it.amount.0.into());
            0.0
        }
        _ => offensives / (offensives + placings).max(1.0),
    };
    if !table.has(me.race, PowerKind::Shelter)
        && table.patron(me.race, AllyPower::Shelter).is_none()
    {
        for space in influence::offensive_targets(table) {
            let danger = &mut sites[space.index()].danger;
            *danger += (1.0 - *danger) * chance;
        }
    }
}
