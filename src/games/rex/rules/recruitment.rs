//! The Recruitment Phase: units and leaders come back from the casualty pool.

use super::{Asked, Form, Offers, cards, skip_unless, units};
use crate::games::rex::action::{Action, Recruits};
use crate::games::rex::amounts::Influence;
use crate::games::rex::components::{Effect, Leader};
use crate::games::rex::event::{Event, Skip};
use crate::games::rex::race::Race;
use crate::games::rex::refusal::{Refusal, Verdict, require};
use crate::games::rex::state::Rex;
use crate::games::rex::table::{LeaderState, Table};
use crate::games::rex::verb::{Verb, field};
use crate::games::rex::view::Me;

/// REC-3.
const MOST_UNITS: u8 = 5;
/// REC-6.
pub const UNIT_PRICE: Influence = Influence(2);

/// REC-4 to REC-6.
pub fn units_cost(table: &Table, race: Race, count: u8) -> Influence {
    UNIT_PRICE * count.saturating_sub(table.sheet(race).free_recruits)
}

/// REC-8.
pub fn leader_cost(table: &Table, leader: Leader) -> Influence {
    Influence(table.components[leader].strength.into())
}

pub fn cost(table: &Table, race: Race, recruits: Recruits) -> Influence {
    let leader = recruits.leader.map_or(Influence::ZERO, |leader| leader_cost(table, leader));
    units_cost(table, race, recruits.units.total()) + leader
}

pub fn most_units(table: &Table, race: Race) -> u8 {
    let player = &table.players[race];
    let counts = 0..=MOST_UNITS.min(player.casualties.total());
    counts.filter(|&count| units_cost(table, race, count) <= player.influence).max().unwrap_or(0)
}

fn can_recruit(table: &Table, race: Race) -> bool {
    let affordable = |leader| leader_cost(table, leader) <= table.players[race].influence;
    most_units(table, race) > 0 || table.destroyed_leaders(race).any(affordable)
}

pub fn has_casualties(table: &Table, race: Race) -> bool {
    !table.players[race].casualties.is_empty() || table.destroyed_leaders(race).count() > 0
}

pub fn advance(game: &mut Rex, race: Race) -> bool {
    let table = &game.table;
    let might_play = has_casualties(table, race)
        && cards::might_hold(table, race, |effect| matches!(effect, Effect::Recruits { .. }));
    skip_unless(game, can_recruit(table, race) || might_play)
}

pub fn offers(me: Me, offers: &mut Offers) {
    offers.must_if(can_recruit(me.table, me.race), Verb::Recruit);
    offers.must(Verb::Pass);
}

/// REC-2.
pub fn is_destroyed(table: &Table, leader: Leader) -> Verdict {
    require(table.leader(leader) == LeaderState::Destroyed, Refusal::LeaderAlive(leader))
}

/// The race's leaders, and then no leader.
pub fn leader_or_none(me: Me) -> impl Iterator<Item = Option<Leader>> {
    me.components().leaders_of(me.race).map(Some).chain([None])
}

pub fn form(me: Me, form: &mut Form) -> Asked<Action> {
    let most = most_units(me.table, me.race);
    let units = units::pick(form, me.player().casualties, 0, most, Refusal::RecruitCount)?;
    let leader = form.choice(field::LEADER, leader_or_none(me), |leader| {
        let Some(chosen) = leader else { return Ok(()) };
        is_destroyed(me.table, chosen)?;
        let cost = cost(me.table, me.race, Recruits { units, leader });
        require(cost <= me.player().influence, Refusal::LeaderTooDear(chosen))
    })?;
    Ok(Action::Recruit(Recruits { units, leader }))
}

pub fn apply(game: &mut Rex, race: Race, action: Action) {
    match action {
        Action::Recruit(recruits) if !recruits.units.is_empty() || recruits.leader.is_some() => {
            let cost = cost(&game.table, race, recruits);
            game.pay(race, cost, None);
            bring_back(game, race, recruits);
            game.tell(Event::Recruited { race, recruits, cost });
        }
        _ => game.tell(Event::Skipped { race, what: Skip::Recruitment }),
    }
}

/// REC-9.
pub fn bring_back(game: &mut Rex, race: Race, recruits: Recruits) {
    let player = &mut game.table.players[race];
    player.casualties -= recruits.units;
    player.reserve += recruits.units;
    if let Some(leader) = recruits.leader {
        game.set_leader(leader, LeaderState::Ready);
    }
}
