//! A turn: for each system in reach, the ships worth sending there, and the best of all that.

use super::survey::{
    Survey, booty, cost, enemy_cost, is_contender, is_throne_claimed, odds, planet_worth,
};
use super::{Intent, Reason};
use crate::engine::Value;
use crate::games::galaxy::judgement::{best, given, ranked};
use crate::games::timega::prelude::*;
use crate::games::timega::rules::{abilities, tactical};
use crate::games::timega::verb::{ABILITY, ADVISOR, SHIPS, SYSTEM, UNIT};

/// Anything less isn't worth a command counter.
const WORTHWHILE: f32 = 0.3;

type Ranges = [(Force, u8, Set<Position>)];

impl Survey<'_> {
    /// The ships with the cargo that they could take from their own systems, and those already there.
    fn arrivals(&self, at: Position, ships: &[Force]) -> Muster {
        let (me, realm, mut all) = (self.me, self.me.realm(), self.me.muster(at));
        for from in ships.iter().map(|ship| ship.at).collect::<Set<_>>() {
            let own: Muster =
                ships.iter().filter(|ship| ship.at == from).map(|ship| ship.unit).collect();
            let (berths, mut load) = (realm.berths(&own), Muster::default());
            let mut waiting: Vec<_> =
                me.muster(from).lots().filter(|(unit, _)| unit.is_cargo()).collect();
            waiting.sort_by_key(|(unit, _)| unit.is_troops() != me.is_neutral(at));
            for (unit, count) in waiting {
                let fits = |&more: &u8| realm.overflow(berths, &load.with(unit, more)) == (0, 0);
                load.add(
                    unit,
                    (1..=count.saturating_sub(own[unit])).take_while(fits).count() as u8,
                );
            }
            all.extend(own.lots().chain(load.lots()));
        }
        all
    }

    /// As many as the fleet supply takes, from the first.
    fn fitting(&self, at: Position, ships: impl IntoIterator<Item = Force>) -> Vec<Force> {
        let mut picked = Vec::new();
        for ship in ships {
            picked.extend(tactical::has_room(self.me, at, &picked, ship).ok().map(|()| ship));
        }
        picked
    }

    /// Whether the player stands at Mecatol Rex without the troops to take it.
    fn lacks_troops(&self) -> bool {
        let (me, at) = (self.me, Position::CENTRE);
        let is_wanted = is_contender(me) && !me.planets.covers(me.table.planets_at(at));
        is_wanted && !me.has(Race::Arborec) && booty(me, at, me.muster(at)) == 0.0
    }

    /// A contender holds the throne with all that is there, but makes room for a transport.
    fn is_posted(&self, ship: Force) -> bool {
        let me = self.me;
        ship.at == Position::CENTRE
            && is_contender(me)
            && self.goal == ship.at
            && !self.is_in_the_way(ship)
    }

    fn is_in_the_way(&self, ship: Force) -> bool {
        let (me, at) = (self.me, Position::CENTRE);
        let is_full = || tactical::has_room(me, at, &[], me.force(Unit::Carrier, at)).is_err();
        let is_least = || {
            me.muster(at)
                .lots()
                .filter(|it| it.0.is_hull())
                .last()
                .is_some_and(|it| it.0 == ship.unit)
        };
        ship.at == at
            && (ship.unit == Unit::Carrier || is_full() && is_least())
            && self.lacks_troops()
    }

    /// What it is worth to have the ship in a neutral system, rather than where it is.
    fn pull(&self, ship: Force, at: Position) -> f32 {
        let (me, here) = (self.me, self.me.muster(ship.at));
        let weight = 0.4 + 0.12 * cost(me.table, &Muster::from_iter([ship.unit]));
        let is_ferry = ship.unit == Unit::Carrier
            || me.realm().capacity(ship.unit) > 0 && me.count(Unit::Carrier) == 0;
        let needed = if is_contender(me) { 3 } else { 1 };
        let has_troops =
            here.count(Unit::is_troops) >= needed || here[Unit::Mech] + here[Unit::ShockTroop] > 0;
        match ship.unit {
            Unit::Fighter | Unit::Dock => 0.0,
            _ if is_ferry && has_troops => 1.2 * self.to_prizes.gain(ship.at, at),
            _ if is_ferry
                && (here[Unit::Fighter] < 3 || self.lacks_troops() && !me.table.is_guarded()) =>
            {
                0.8 * self.to_depots.gain(ship.at, at)
            }
            _ if self.is_in_the_way(ship) => 1.0,
            _ => weight * self.to_goal.gain(ship.at, at),
        }
    }

    fn attack(&self, at: Position, able: Vec<Force>) -> (Vec<Force>, f32) {
        let (me, table) = (self.me, self.me.table);
        let punch = |ship: &Force| match ship.unit {
            Unit::Dock => 0.0,
            _ => cost(table, &self.arrivals(at, &[*ship])),
        };
        let ships =
            self.fitting(at, ranked(able.into_iter().filter(|it| it.unit != Unit::Dock), punch));
        let fleet = self.arrivals(at, &ships);
        let (before, after) = (odds(me, at, me.muster(at)), odds(me, at, fleet));
        let is_throne = at == Position::CENTRE && (is_contender(me) || is_throne_claimed(me));
        let theirs = enemy_cost(me, at);
        let is_player = me.foes_at(at).any(|side| side != Side::Guards);
        let prize = theirs * if me.stage == Stage::Republic && is_player { 1.2 } else { 0.5 }
            + given(me.stage == Stage::Republic, 4.0)
            + given(!me.record.has_struck && is_player, 3.0)
            + given(is_throne, 60.0)
            + given(at == me.home, 40.0)
            + 0.6 * booty(me, at, fleet);
        // The longer a game lasts, the less is gained by waiting.
        let caution = (1.3 - 0.04 * f32::from(table.round)).max(0.3);
        let risk = caution * ((1.0 - after) * cost(table, &fleet) + 0.2 * theirs);
        let is_hopeful = after > 0.45 * caution.min(1.0) || before > 0.0;
        (ships, given(is_hopeful, (after - before) * prize - given(before == 0.0, risk)))
    }

    fn advance(&self, at: Position, mut able: Vec<Force>) -> (Vec<Force>, f32, bool) {
        let me = self.me;
        let spoils = |ships: &[Force]| booty(me, at, self.arrivals(at, ships));
        let (idle, mut ships) = (spoils(&[]), Vec::new());
        let is_free = |ship: &Force| {
            !matches!(ship.unit, Unit::Dock | Unit::Fighter) && self.fitting(at, [*ship]).len() == 1
        };
        let ferry = best(able.iter().copied().filter(is_free), |&ship| {
            spoils(&[ship]) + 0.1 * self.pull(ship, at)
        });
        ships.extend(ferry.filter(|&ship| spoils(&[ship]) > idle));
        ships.iter().for_each(|ship| _ = stock::pluck(&mut able, ship));
        let escorts = ranked(able.iter().copied().filter(|&it| self.pull(it, at) > 0.0), |&it| {
            self.pull(it, at)
        });
        let mut ships = self.fitting(at, ships.into_iter().chain(escorts));
        if at == Position::CENTRE
            && self.lacks_troops()
            && spoils(&ships) == 0.0
            && tactical::has_room(me, at, &ships, me.force(Unit::Carrier, at)).is_err()
        {
            ships.pop();
        }
        // The Saar's docks and fighters that fly by themselves follow a fleet that leaves.
        let is_escorted = |it: &Force| ships.iter().filter(|ship| ship.at == it.at).count() >= 2;
        let followers: Vec<Force> =
            able.into_iter().filter(|it| it.unit == Unit::Dock && is_escorted(it)).collect();
        let ships = self.fitting(at, ships.into_iter().chain(followers));
        let gained = if me.has(Race::Arborec) && ships.is_empty() { 0.0 } else { spoils(&ships) };
        let progress: f32 = ships.iter().map(|&ship| self.pull(ship, at).max(0.0)).sum();
        (ships, gained + progress, gained > 0.0)
    }

    fn sortie(&self, at: Position, ranges: &Ranges) -> Intent {
        let in_reach =
            ranges.iter().filter(|(ship, _, reach)| reach.contains(at) && !self.is_posted(*ship));
        let able = in_reach
            .flat_map(|&(ship, count, _)| std::iter::repeat_n(ship, count.into()))
            .collect();
        let (ships, worth, reason) = match self.me.is_neutral(at) {
            true => {
                let (ships, worth, lands) = self.advance(at, able);
                (ships, worth, if lands { Reason::Expand } else { Reason::Advance })
            }
            false => {
                let (ships, worth) = self.attack(at, able);
                (ships, worth, Reason::Attack)
            }
        };
        let advised = if reason == Reason::Attack { Word::Yes } else { Word::No };
        let intent =
            Intent::new(Verb::Activate, reason).naming(SYSTEM, [at]).naming(ADVISOR, [advised]);
        intent.naming(SHIPS, ships).with([(SHIPS, Value::Done)]).worth(worth)
    }

    /// The move to a system that is activated already.
    pub fn follow_through(&self, at: Position) -> Intent {
        self.sortie(at, &tactical::ranges(&self.navigator).collect::<Vec<_>>())
    }

    fn ability_worth(&self, ability: Ability, at: Position) -> f32 {
        let (me, table) = (self.me, self.me.table);
        match ability {
            Ability::Siege => given(
                odds(me, at, me.muster(at)) == 0.0,
                if me.keepsakes.sieges.contains(at) { 7.0 } else { 1.5 },
            ),
            Ability::Forge | Ability::Reinforce => 1.0,
            Ability::Hatch => {
                let (larvae, room) = (
                    table.marked(Marker::Larva, at),
                    me.realm().receivable(Unit::Destroyer, u8::MAX, at),
                );
                given(
                    me.is_neutral(at) && larvae <= room && !me.muster(at).has_ships(),
                    0.7 * f32::from(larvae),
                )
            }
            Ability::Nova => {
                let theirs = table.planets_at(at) & table.controlled();
                let is_clear =
                    !theirs.meets(me.planets) && table[at].of(me.side()).next().is_none();
                given(is_clear, 0.3 * theirs.iter().map(|it| planet_worth(me, it)).sum::<f32>())
            }
            Ability::Flip => {
                given(me.round.pool > 0 && at != self.goal && me.muster(at).has_ships(), 100.0)
            }
            Ability::Promote => 100.0 + f32::from(me.muster(at)[Unit::Carrier]),
            Ability::Stall | Ability::Feint => 0.0,
        }
    }

    /// The best tactical action, if any is worth a counter.
    pub fn tactical_action(&self) -> Option<Intent> {
        let (me, ranges) = (self.me, tactical::ranges(&self.navigator).collect::<Vec<_>>());
        let own = me.systems_with(Unit::is_troops).such(|at| me.is_neutral(at));
        let targets = ranges.iter().fold(own, |all, (.., reach)| all | *reach) - me.round.activated;
        let sorties =
            targets.iter().filter(|_| me.round.pool > 0).map(|at| self.sortie(at, &ranges));
        best(sorties, |it| it.worth).filter(|it| it.worth > WORTHWHILE)
    }

    pub fn turn(&self) -> Intent {
        let (me, sortie) = (self.me, self.tactical_action());
        let using = |ability| Intent::new(Verb::Use, Reason::Ability).naming(ABILITY, [ability]);
        let usable = Ability::all().without(Ability::Feint).such(|it| abilities::has(me, it));
        let sites = usable
            .iter()
            .flat_map(|ability| abilities::sites(me, ability).iter().map(move |at| (ability, at)));
        let uses = sites.map(|(ability, at)| {
            let intent = using(ability).naming(SYSTEM, [at]).naming(UNIT, [Unit::Fighter]);
            intent.worth(self.ability_worth(ability, at))
        });
        // What can wait is done when the others have moved.
        let can_wait = sortie.as_ref().is_some_and(|it| it.reason == Reason::Advance)
            && me.others().any(|it| !it.round.has_passed);
        let stall = (can_wait && usable.contains(Ability::Stall))
            .then(|| using(Ability::Stall).worth(99.0));
        let all = uses.filter(|it| it.worth > WORTHWHILE).chain(sortie).chain(stall);
        best(all, |it| it.worth).unwrap_or(Intent::new(Verb::Pass, Reason::Rest))
    }
}
