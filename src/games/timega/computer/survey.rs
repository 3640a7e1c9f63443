//! The map as the computer sees it: what is worth having, who is stronger, and how far things are.

use crate::games::galaxy::dice::chance;
use crate::games::galaxy::judgement::{best, given};
use crate::games::timega::board::{PLACES, around};
use crate::games::timega::components::MECATOL;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::battle::gunnery::Gunnery;
use crate::games::timega::rules::navigation::Navigator;
use crate::games::timega::rules::{landing, objectives};

/// Further than anything on the map.
const FAR: u8 = 20;

/// The steps from each position to the nearest of some systems.
pub struct Field([u8; PLACES as usize]);

impl Field {
    /// Fleets on the way are ignored, as they will have moved.
    pub fn around(navigator: &Navigator, goals: Set<Position>) -> Field {
        let (mut field, mut ring, mut seen) = ([FAR; PLACES as usize], goals, goals);
        for steps in 0..FAR {
            ring.iter().for_each(|at| field[at.index()] = steps);
            let open = ring & (navigator.harbours | navigator.clear);
            ring = open.iter().fold(Set::EMPTY, |all, at| all | navigator.neighbours(at)) - seen;
            seen = seen | ring;
        }
        Field(field)
    }

    pub fn at(&self, at: Position) -> f32 {
        self.0[at.index()].into()
    }

    /// How much nearer a move gets.
    pub fn gain(&self, from: Position, to: Position) -> f32 {
        self.at(from) - self.at(to)
    }
}

pub struct Survey<'a> {
    pub me: Empire<'a>,
    pub navigator: Navigator<'a>,
    /// Where the warships are bound.
    pub goal: Position,
    pub to_goal: Field,
    pub to_prizes: Field,
    /// To the systems where troops wait for a ship.
    pub to_depots: Field,
}

/// What the ships cost, in resources.
pub fn cost(table: &Table, fleet: &Muster) -> f32 {
    let halves = |(unit, count): (Unit, u8)| {
        f32::from(table.components.units[unit].halves().max(1)) * f32::from(count)
    };
    fleet.lots().filter(|(unit, _)| unit.is_ship()).map(halves).sum::<f32>() / 2.0
}

/// Its hits in a round times the hits that it can take.
fn might(table: &Table, at: Position, fleets: [(Side, Muster); 2], is_defending: bool) -> f32 {
    let [(_, own), (_, theirs)] = fleets;
    let dice = Gunnery::imagined(table, at, fleets, is_defending).dice(Fire::Combat);
    let hits: f64 = dice.iter().map(|die| chance(die.hits_on, 0)).sum();
    let shot_down =
        f32::from(own[Unit::Fighter]) * (0.07 * f32::from(theirs[Unit::Destroyer])).min(1.0);
    hits as f32 * (f32::from(own.count(Unit::is_target) + own.count(Unit::sustains)) - shot_down)
}

/// A guess at the chance that this fleet beats all the others in a system.
pub fn odds(me: Empire, at: Position, fleet: Muster) -> f32 {
    let against = |foe: Side| {
        let (ours, theirs) = ((me.side(), fleet), (foe, me.table[at].muster(foe)));
        let ratio = might(me.table, at, [ours, theirs], false)
            / might(me.table, at, [theirs, ours], true).max(0.01);
        1.0 - 1.0 / (1.0 + ratio.powi(2))
    };
    me.foes_at(at).iter().map(against).product()
}

pub fn enemy_cost(me: Empire, at: Position) -> f32 {
    me.foes_at(at).iter().map(|foe| cost(me.table, &me.table[at].muster(foe))).sum()
}

/// An empire, or about to be one.
pub fn is_contender(me: Empire) -> bool {
    me.stage == Stage::Empire || me.stage == Stage::Republic && objectives::is_met(me)
}

/// Whether a rival is in a position to win.
pub fn is_throne_claimed(me: Empire) -> bool {
    me.others().any(|it| it.stage == Stage::Empire && it.controls(Position::CENTRE))
}

pub fn planet_worth(me: Empire, planet: Planet) -> f32 {
    let (table, info) = (me.table, &me.table.components[planet]);
    let printed = f32::from(info.resources)
        + 0.6 * f32::from(info.influence)
        + f32::from(size(&info.specialties));
    let is_first_blood = !me.record.has_struck && table.owner(planet).is_some();
    1.0 + 1.5 * printed
        + given(is_first_blood, 6.0)
        + given(planet == MECATOL && (is_contender(me) || is_throne_claimed(me)), 60.0)
        + given(table.planets_at(me.home).contains(planet), 30.0)
}

/// What troops would win there. The Arborec take neutral planets nearby, and free the others'.
pub fn booty(me: Empire, at: Position, troops: Muster) -> f32 {
    let (table, worth) = (me.table, |planet| planet_worth(me, planet));
    if !me.has(Race::Arborec) {
        return landing::suggestion(me, at, troops).iter().map(|it| worth(it.planet)).sum();
    }
    let nearby = |at: Position| table.planets_in(around(at).such(|it| me.is_neutral(it)));
    let seeds = (nearby(at) - table.controlled()).iter().take(troops[Unit::GroundForce].into());
    let theirs = table.planets_at(at) & (table.controlled() - me.planets);
    0.5 * seeds.map(worth).sum::<f32>() + 0.6 * theirs.iter().map(worth).sum::<f32>()
}

/// Home if it is in danger, the throne if it is at stake, and else the best prey.
fn goal(me: Empire, navigator: &Navigator) -> Position {
    let table = me.table;
    if !me.has(Race::Saar)
        && (!me.is_neutral(me.home) || !me.planets.covers(table.planets_at(me.home)))
    {
        return me.home;
    }
    if is_contender(me) || is_throne_claimed(me) && me.stage >= Stage::Republic {
        return Position::CENTRE;
    }
    let main = best(me.fleets(), |&at| cost(table, &me.muster(at))).unwrap_or(me.home);
    let (distances, own) = (Field::around(navigator, Set::of(main)), cost(table, &me.census()));
    let prey =
        navigator.hostile.without(Position::CENTRE).such(|at| enemy_cost(me, at) < 0.6 * own);
    best(prey, |&at| (3.0 + enemy_cost(me, at)).min(12.0) / (1.0 + distances.at(at)).powi(2))
        .unwrap_or(Position::CENTRE)
}

impl<'a> Survey<'a> {
    pub fn new(me: Empire<'a>) -> Self {
        let (table, navigator) = (me.table, Navigator::new(me.realm()));
        let goal = goal(me, &navigator);
        let is_prize = |at| {
            !me.planets.covers(table.planets_at(at))
                && me.is_neutral(at)
                && (at == me.home || !table.homes().contains(at))
        };
        let is_urgent = goal == me.home || is_contender(me);
        let prizes = if is_urgent { Set::of(goal) } else { navigator.harbours.such(is_prize) };
        let is_depot =
            |at| me.muster(at).count(Unit::is_troops) > 0 && me.muster(at)[Unit::Carrier] == 0;
        let depots = me.systems_with(|unit| unit == Unit::Dock)
            | me.systems_with(Unit::is_troops).such(is_depot);
        let [to_goal, to_prizes, to_depots] =
            [Set::of(goal), prizes, depots].map(|it| Field::around(&navigator, it));
        Survey { me, navigator, goal, to_goal, to_prizes, to_depots }
    }
}
