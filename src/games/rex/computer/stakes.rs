//! What each stronghold means for the race to victory, one's own and the others'.

use smallvec::SmallVec;

use super::likelihood;
use crate::games::rex::components::{Icon, Space, SpecialVictory};
use crate::games::rex::race::{Race, Races};
use crate::games::rex::table::{LAST_ROUND, Table};
use crate::games::rex::view::Me;

const VICTORY: f32 = 90.0;
const ONE_SHORT: f32 = 12.0;
const DEFEAT: f32 = 45.0;
const RIVAL_ONE_SHORT: f32 = 5.0;
/// The chance that a side which has yet to maneuver takes any one stronghold.
const LATE_GRAB: f32 = 0.12;
/// The same for one's own side, with a step of the turn still to come.
const OWN_GRAB: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct Stake {
    pub space: Space,
    /// For controlling it when this round ends.
    pub gain: f32,
    /// For driving out those who are there.
    pub denial: f32,
    /// Whom that would keep from winning.
    pub stops: Option<Races>,
    pub wins: bool,
}

/// The race in play that wins in this way after the last round.
pub fn heir(table: &Table, such: fn(&SpecialVictory) -> bool) -> Option<(Race, &SpecialVictory)> {
    let victory = |race| Some((race, &table.sheet(race).victory.as_ref()?.power));
    table.races().iter().filter_map(victory).find(|(_, victory)| such(victory))
}

pub fn sides(table: &Table) -> impl Iterator<Item = Races> + Clone {
    let firsts = table.races().iter().filter(|&race| table.side(race).iter().next() == Some(race));
    firsts.map(|race| table.side(race))
}

/// Faceup or not, as they can be turned up before the battles.
pub fn force(table: &Table, races: Races, space: Space) -> f32 {
    let strength = |race| f32::from(table.strength(race, table.units(race, space).turned_up()));
    races.iter().map(strength).sum()
}

/// `to_come` are the races that can still move or deploy in this round.
pub fn stakes(me: Me, to_come: Races) -> SmallVec<[Stake; 5]> {
    let Me { table, race, .. } = me;
    let strongholds =
        me.components().spaces().filter(|&s| me.components()[s].has(Icon::Stronghold));
    let blank = |space| Stake { space, gain: 0.0, denial: 0.0, stops: None, wins: false };
    let mut stakes: SmallVec<[Stake; 5]> = strongholds.map(blank).collect();
    let mine = table.side(race);
    for side in sides(table) {
        let hope = match side.among(to_come).is_empty() {
            true => 0.0,
            false if side == mine => OWN_GRAB,
            false => LATE_GRAB,
        };
        let control = |stake: &Stake| match force(table, side, stake.space) {
            0.0 => hope,
            own => match force(table, table.present(stake.space).without(side), stake.space) {
                0.0 => 1.0,
                theirs => likelihood((own - theirs) / 4.0),
            },
        };
        let chances: SmallVec<[f32; 5]> = stakes.iter().map(control).collect();
        let needed = side.len() + 2;
        for (place, stake) in stakes.iter_mut().enumerate() {
            if side != mine && side.among(table.present(stake.space)).is_empty() {
                continue;
            }
            let others =
                tally(chances.iter().enumerate().filter(|it| it.0 != place).map(|it| *it.1));
            let (decides, nears) = (others[needed - 1], others[needed - 2]);
            if side == mine {
                stake.gain += VICTORY * decides + ONE_SHORT * nears;
                stake.wins = decides > 0.5;
            } else if is_foretold(me, side) {
                stake.denial -= VICTORY * decides;
            } else {
                stake.denial += DEFEAT * decides + RIVAL_ONE_SHORT * nears;
                stake.stops = stake.stops.or((decides > 0.3).then_some(side));
            }
        }
    }
    weigh_the_last_round(me, &mut stakes);
    stakes
}

/// For each number, the chance that exactly so many of these come true.
fn tally(chances: impl Iterator<Item = f32>) -> [f32; 6] {
    chances.fold([1.0, 0.0, 0.0, 0.0, 0.0, 0.0], |so_far, chance| {
        let one_fewer = |count: usize| count.checked_sub(1).map_or(0.0, |fewer| so_far[fewer]);
        std::array::from_fn(|count| so_far[count] * (1.0 - chance) + one_fewer(count) * chance)
    })
}

/// Whether that side's victory in this round would be the viewer's own (WIN-13).
fn is_foretold(me: Me, side: Races) -> bool {
    me.own.prediction.is_some_and(|it| it.round == me.table.round && side.contains(it.race))
}

/// Sol wins if two spaces are free of other races, and otherwise Hacan does (WIN-6, WIN-8).
fn weigh_the_last_round(me: Me, stakes: &mut [Stake]) {
    let Me { table, race, .. } = me;
    let weight = match LAST_ROUND.saturating_sub(table.round) {
        0 => VICTORY,
        1 => ONE_SHORT,
        _ => return,
    };
    let unopposed = heir(table, |it| matches!(it, SpecialVictory::Unopposed { .. }));
    let Some((sol, SpecialVictory::Unopposed { spaces })) = unopposed else { return };
    let is_wanted = |heir: Race| {
        let side = table.side(heir);
        side.contains(race)
            || me.own.prediction.is_some_and(|it| it.round == LAST_ROUND && side.contains(it.race))
    };
    let hacan = heir(table, |it| *it == SpecialVictory::Stalemate).map(|(hacan, _)| hacan);
    let (wants_sol, wants_hacan) = (is_wanted(sol), hacan.is_some_and(is_wanted));
    for stake in stakes.iter_mut().filter(|stake| spaces.contains(&stake.space)) {
        let is_taken =
            |&space: &Space| space != stake.space && !table.present(space).without(sol).is_empty();
        let weight = if spaces.iter().any(is_taken) { weight * 0.3 } else { weight };
        match (wants_sol, wants_hacan) {
            (true, false) if race == sol => {
                stake.gain += weight * 0.5;
                stake.denial += weight * 0.5;
            }
            (true, false) => stake.gain -= weight * 0.5,
            (false, true) => stake.gain += weight,
            _ => {}
        }
    }
}
