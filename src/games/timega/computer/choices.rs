//! The smaller decisions: tiles, votes, and the menus of abilities and agendas.

use super::economy::{person_worth, tech_worth};
use super::survey::{Survey, cost, enemy_cost, is_contender, planet_worth};
use super::{Intent, Reason, temper};
use crate::games::galaxy::building::next_places;
use crate::games::galaxy::judgement::{best, given, nearness, ranked};
use crate::games::galaxy::script::{number, wish};
use crate::games::timega::board::around;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::development::audit::{Estate, ballots};
use crate::games::timega::rules::{self, building, errands};
use crate::games::timega::underway::Motion;
use crate::games::timega::verb::{CHOICE, MOTIONS, SYSTEM, TILE};

/// The ground forces that the Arborec keep, as only those can build.
const SEED_CORN: u8 = 2;

pub fn lay_tile(me: Insider) -> Intent {
    let (table, components) = (me.table, &me.table.components);
    let worth = |tile: Tile| {
        components[tile].planets.iter().map(|it| planet_worth(*me, it)).sum::<f32>() - 4.0
    };
    let near = |at| nearness(at, me.corner, me.others().map(|it| it.corner));
    let places = next_places(building::free_places(table));
    let gain =
        |&tile: &Tile| places.iter().map(|at| worth(tile) * near(at)).fold(f32::MIN, f32::max);
    let tiles = ranked(
        me.hand.tiles.iter().copied().filter(|&it| !me.owes_planet || worth(it) > -4.0),
        gain,
    );
    let first = tiles.first().map_or(0.0, |&tile| worth(tile));
    let intent = Intent::new(Verb::Tile, Reason::RichNeighbourhood).naming(TILE, tiles);
    intent.naming(SYSTEM, ranked(places, |&at| first * near(at)))
}

/// What the player would have the council decide.
fn stance(me: Empire, agenda: Agenda) -> Verdict {
    let fleets = me.fleets();
    let is_for = match agenda {
        Agenda::WormholeReconstruction | Agenda::ClosingTheWormholes
            if fleets.meets(me.table.wormhole_systems()) =>
        {
            true
        }
        Agenda::ImperialPeace => !is_contender(me) && me.others().any(is_contender),
        Agenda::HumaneLabor => me.count(Unit::Dock) > 0,
        Agenda::ArmsReduction => me.count(Unit::Dreadnought) <= 2 && me.count(Unit::Cruiser) <= 3,
        Agenda::SubsidizedIndustry => me.count(Unit::Dock) < 3,
        _ => temper(me).taste(agenda.id()) > 0.5,
    };
    if is_for { Verdict::For } else { Verdict::Against }
}

pub fn declare(me: Empire) -> Intent {
    let motions = me.table.council.motions.iter().zip(MOTIONS);
    Intent::new(Verb::Intent, Reason::Vote)
        .with(motions.map(|(it, (side, _))| wish(side, stance(me, it.agenda))))
}

/// All the votes that are left, shared between the motions.
pub fn vote(me: Insider) -> Option<Intent> {
    let (draft, motions) = (&me.hand.draft, &me.table.council.motions);
    let first = motions
        .first()
        .filter(|_| ballots(draft).next().is_none() && rules::is_open(me, Verb::Vote))?;
    let share = Estate::new(*me)
        .most_votes(draft, first.agenda, stance(*me, first.agenda))
        .div_ceil(size(motions));
    let can_vote =
        |it: &&Motion| Estate::new(*me).most_votes(draft, it.agenda, stance(*me, it.agenda)) > 0;
    motions.iter().find(can_vote)?;
    let wishes = motions.iter().zip(MOTIONS).zip([share, u8::MAX]).flat_map(
        |((motion, (side, count)), votes)| {
            [wish(side, stance(*me, motion.agenda)), number(count, votes)]
        },
    );
    Some(Intent::new(Verb::Vote, Reason::Vote).with(wishes))
}

/// Positive if the pick is better than none.
fn worth(survey: &Survey, errand: Errand, name: Name) -> f32 {
    let (me, table) = (survey.me, survey.me.table);
    let near_goal = |at| 1.0 / (1.0 + survey.to_goal.at(at));
    let price = |unit| cost(table, &Muster::from_iter([unit]));
    match (errand, name) {
        (Errand::Verdict, Name::Verdict(verdict)) => given(
            table.council.motions.iter().take(1).all(|it| stance(me, it.agenda) == verdict),
            1.0,
        ),
        (Errand::Dismiss(_), Name::Person(person)) => -person_worth(me, person),
        (Errand::Withhold, Name::Planet(planet)) => -planet_worth(me, planet),
        (Errand::Disarm(_) | Errand::Surrender(..), Name::Force(ship)) => {
            -price(ship.unit) - near_goal(ship.at)
        }
        (Errand::Biohazard, _) => 1.0,
        (Errand::Flee(at), Name::System(to)) => {
            let threat = table.turn.iter().flat_map(|turn| {
                around(at).iter().map(|it| cost(table, &table[it].muster(turn.seat)))
            });
            given(threat.sum::<f32>() > cost(table, &me.muster(at)) && at != me.home, near_goal(to))
        }
        (Errand::Frenzy, Name::Force(_)) => {
            let stakes = table.battle.as_ref().map_or(0.0, |battle| enemy_cost(me, battle.at));
            given(stakes > 10.0, 1.0)
        }
        (Errand::Focus, Name::Unit(unit)) => f32::from(me.count(unit)),
        (Errand::Quarry, Name::Unit(unit)) => given(
            me.keepsakes.quarry.is_none(),
            me.others().map(|it| f32::from(it.count(unit))).sum(),
        ),
        (Errand::Mercenary, Name::System(at)) => {
            let now = me.systems_with(|unit| unit == Unit::Mercenary).first();
            near_goal(at) + 0.1 * f32::from(me.muster(at).has_ships())
                - now.map_or(0.0, |at| near_goal(at) + 0.1)
        }
        (Errand::Tunnel, Name::Token(_, at)) => {
            given(me.keepsakes.tunnel.is_none(), 2.0 - near_goal(at))
        }
        (Errand::Portal, Name::Token(kind, at)) => {
            let wanted = if kind == Wormhole::Alpha { me.corner } else { Position::CENTRE };
            given(
                table.portals.iter().all(|it| it.0 != kind),
                1.0 / f32::from(1 + at.distance(wanted)),
            )
        }
        (_, Name::Hop(ship, to)) => given(ship.at != survey.goal, survey.to_goal.gain(ship.at, to)),
        (_, Name::Tow(_, _, are_fighters)) => given(are_fighters, 1.0),
        (_, Name::Slot(at, is_first)) => given(is_first, 1.0 + cost(table, &me.muster(at))),
        (_, Name::Count(count)) => count.into(),
        (_, Name::Tech(tech)) => {
            given(errand == Errand::Overclock || !me.has(tech), tech_worth(me, tech))
        }
        (_, Name::Seat(seat)) => given(seat == me.seat, 1.0),
        (_, Name::Planet(planet) | Name::Seed(planet, _)) => planet_worth(me, planet),
        (_, Name::System(at)) => near_goal(at),
        (_, Name::Force(Force { unit, .. }) | Name::Unit(unit)) => price(unit),
        (_, Name::Agenda(agenda)) => {
            let is_resented = table
                .council
                .laws
                .iter()
                .any(|&(law, verdict)| law == agenda && stance(me, law) != verdict);
            given(is_resented, 1.0)
        }
        _ => 1.0,
    }
}

pub fn choose(me: Empire, errand: Errand) -> Intent {
    let (menu, choose) =
        (errands::menu(me, errand), Intent::new(Verb::Choose, Reason::BestOnOffer));
    if errand == Errand::Precedence {
        return choose;
    }
    let (survey, names) = (Survey::new(me), menu.items.iter().map(|(name, _)| *name));
    let mut names = ranked(names, |&name| worth(&survey, errand, name));
    names.retain(|&name| menu.least > 0 || worth(&survey, errand, name) > 0.0);
    if errand == Errand::Spread {
        let seeds =
            grouped(names.iter().filter_map(|it| {
                if let Name::Seed(planet, _) = it { Some(*planet) } else { None }
            }));
        let is_throne = best(seeds.iter(), |it| planet_worth(me, it.0))
            .is_some_and(|it| planet_worth(me, it.0) > 30.0);
        let spare = me.count(Unit::GroundForce).saturating_sub(SEED_CORN).max(is_throne.into());
        names.retain(|it| matches!(it, Name::Seed(planet, _) if seeds.iter().take(spare.into()).any(|seed| seed.0 == *planet)));
    }
    if names.is_empty() { Intent::decline() } else { choose.naming(CHOICE, names) }
}
