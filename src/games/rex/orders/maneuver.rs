//! A move and a deployment, queued while others take their turns.

use serde::{Deserialize, Serialize};

use super::{Order, Pick, Setback, at_step, checked, named, pass, steps, unit_fields};
use crate::engine::{Answer, Obedience};
use crate::games::rex::Rex;
use crate::games::rex::action::Action;
use crate::games::rex::amounts::{Influence, Units};
use crate::games::rex::components::{Icon, Space};
use crate::games::rex::race::{PerRace, Race};
use crate::games::rex::rules::deployment::{self, Terms};
use crate::games::rex::rules::{self, Asked, Form, movement};
use crate::games::rex::step::{DeploymentStep, Landing, March, Phase, Step};
use crate::games::rex::table::Table;
use crate::games::rex::verb::{Verb, field};
use crate::games::rex::view::Me;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Maneuver {
    round: u8,
    pub march: Option<March>,
    pub sequel: Sequel,
    /// Its Movement Step has been answered.
    moved: bool,
    /// The spaces that it uses, with the other races' units there.
    pub watched: Vec<(Space, PerRace<Units>)>,
    holders: Vec<Option<Race>>,
}

/// What follows the move, with its price.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sequel {
    Deploy(Landing, Influence),
    Shift(March, Influence),
    Finish,
    Ask,
}

/// Who controls each stronghold.
fn holders(table: &Table) -> Vec<Option<Race>> {
    let strongholds =
        table.components.spaces().filter(|&s| table.components[s].has(Icon::Stronghold));
    strongholds.map(|space| table.controller(space)).collect()
}

/// Whether a side needs at most one more stronghold. Then every move is made in its turn.
fn is_on_the_brink(table: &Table) -> bool {
    let holders = holders(table);
    table.order().any(|race| {
        let held = holders.iter().flatten().filter(|&&holder| table.side(race).contains(holder));
        held.count() + 1 >= table.strongholds_needed(race)
    })
}

fn others_in(me: Me, space: Space) -> PerRace<Units> {
    let mut units = me.table.ground(space).units.clone();
    units[me.race] = Units::NONE;
    units
}

fn is_move_of(step: &Step, mover: Race) -> bool {
    matches!(step, Step::Movement { race, .. } if *race == mover)
}

pub fn can_queue(table: &Table, race: Race) -> bool {
    table.phase == Phase::Maneuvering
        && steps(table).skip(1).any(|step| is_move_of(step, race))
        && !is_on_the_brink(table)
}

pub fn table_at_move(me: Me) -> Table {
    at_step(me.table, Step::Movement { race: me.race, slowed: false })
}

pub fn table_at_deployment(me: Me, march: Option<March>) -> Table {
    let mut table = at_step(me.table, Step::Deployment(DeploymentStep::of(me.race)));
    march.into_iter().for_each(|march| displace(&mut table, me.race, march));
    table
}

fn displace(table: &mut Table, race: Race, march: March) {
    table.grounds[march.from.index()].units[race] -= march.units;
    table.grounds[march.to.index()].units[race] += march.units;
}

fn landing_price(me: Me, step: DeploymentStep, landing: Landing) -> Influence {
    Terms::of(me.table, step).price(me.table, me.race, landing.space, landing.units.total())
}

fn shift_price(me: Me, march: March) -> Influence {
    deployment::shift_price(me.table, me.race).unwrap_or_default() * march.units.total()
}

pub fn form(me: Me, form: &mut Form) -> Asked<Option<Order>> {
    let can_move = movement::can_move(me.table, me.race, false);
    let mut march = None;
    if form.any(field::FIRST, can_move.then_some(Pick::Move).into_iter().chain([Pick::Stay]))?
        == Pick::Move
        && let Action::Move(chosen) = movement::form(me, false, form)?
    {
        march = Some(chosen);
    }
    let (table, step) = (table_at_deployment(me, march), DeploymentStep::of(me.race));
    let moved = Me { table: &table, ..me };
    let open = rules::offers(moved).0.into_iter().filter_map(|(verb, _)| match verb {
        Verb::Deploy => Some(Pick::Deploy),
        Verb::Shift => Some(Pick::Shift),
        _ => None,
    });
    let sequel = match form.any(field::THEN, open.chain([Pick::Finish, Pick::Ask]))? {
        Pick::Deploy => {
            let landing = Terms::of(&table, step).form(moved, form)?;
            Sequel::Deploy(landing, landing_price(moved, step, landing))
        }
        Pick::Shift => {
            let Action::Shift(shift) = deployment::shift_form(moved, form)? else {
                return Ok(None);
            };
            Sequel::Shift(shift, shift_price(moved, shift))
        }
        Pick::Ask => Sequel::Ask,
        _ => Sequel::Finish,
    };
    let mut spaces: Vec<Space> = march.iter().flat_map(|march| [march.from, march.to]).collect();
    match sequel {
        Sequel::Deploy(landing, _) => spaces.push(landing.space),
        Sequel::Shift(shift, _) => spaces.extend([shift.from, shift.to]),
        Sequel::Finish | Sequel::Ask => {}
    }
    // Whoever comes to the Council changes nothing for the others there (BOARD-4).
    let council = me.components().board.council;
    let watched = me.components().spaces().filter(|s| spaces.contains(s) && *s != council);
    Ok(Some(Order::Maneuver(Maneuver {
        round: table.round,
        march,
        sequel,
        moved: false,
        watched: watched.map(|space| (space, others_in(me, space))).collect(),
        holders: holders(me.table),
    })))
}

fn travel(me: Me, verb: Verb, march: March) -> Result<Answer<Rex>, Setback> {
    let route = [(field::FROM, named(march.from)), (field::TO, named(march.to))];
    checked(me, verb, &[&route[..], &unit_fields(march.units)].concat())
}

impl Maneuver {
    pub fn obey(&self, me: Me) -> Result<Obedience<Rex>, Setback> {
        let is_mine = |step: &Step| matches!(step, Step::Deployment(step) if step.race == me.race);
        let move_is_missed = self.march_to_come().is_some()
            && !steps(me.table).any(|step| is_move_of(step, me.race));
        if me.table.round != self.round || !steps(me.table).any(is_mine) || move_is_missed {
            let is_idle = matches!(self.sequel, Sequel::Finish | Sequel::Ask) && !move_is_missed;
            return if is_idle { Ok(Obedience::Lapsed) } else { Err(Setback::Impossible) };
        }
        if !self.moved {
            self.check_conditions(me)?;
        }
        match me.table.step() {
            Some(step) if is_move_of(step, me.race) && self.moved => Err(Setback::MoveCancelled),
            Some(step) if is_move_of(step, me.race) => {
                let answer =
                    self.march.map_or(Ok(pass()), |march| travel(me, Verb::Move, march))?;
                let rest = Maneuver { moved: true, ..self.clone() };
                Ok(Obedience::Then(answer, Order::Maneuver(rest)))
            }
            Some(&Step::Deployment(step)) if step.race == me.race => self.deploy(me, step),
            _ => Ok(Obedience::Wait),
        }
    }

    pub fn march_to_come(&self) -> Option<March> {
        self.march.filter(|_| !self.moved)
    }

    fn check_conditions(&self, me: Me) -> Result<(), Setback> {
        match self.watched.iter().find(|(space, units)| others_in(me, *space) != *units) {
            Some(&(space, _)) => Err(Setback::SpaceChanged(space)),
            None if is_on_the_brink(me.table) => Err(Setback::Brink),
            None if holders(me.table) != self.holders => Err(Setback::HoldersChanged),
            None => Ok(()),
        }
    }

    fn deploy(&self, me: Me, step: DeploymentStep) -> Result<Obedience<Rex>, Setback> {
        Ok(Obedience::Once(match self.sequel {
            Sequel::Ask => return Ok(Obedience::Lapsed),
            Sequel::Finish => pass(),
            Sequel::Deploy(landing, price) if landing_price(me, step, landing) == price => {
                let space = [(field::SPACE, named(landing.space))];
                checked(me, Verb::Deploy, &[&space[..], &unit_fields(landing.units)].concat())?
            }
            Sequel::Shift(shift, price) if shift_price(me, shift) == price => {
                travel(me, Verb::Shift, shift)?
            }
            Sequel::Deploy(..) | Sequel::Shift(..) => return Err(Setback::PriceChanged),
        }))
    }

    /// The table as this would leave it, for a picture only: the price is paid to nobody.
    pub fn foresee(&self, me: Me) -> Table {
        let mut table = table_at_deployment(me, self.march_to_come());
        match self.sequel {
            Sequel::Deploy(landing, price) => {
                table.players[me.race].influence -= price;
                table.players[me.race].reserve -= landing.units;
                table.grounds[landing.space.index()].units[me.race] += landing.units;
            }
            Sequel::Shift(shift, price) => {
                table.players[me.race].influence -= price;
                displace(&mut table, me.race, shift);
            }
            Sequel::Finish | Sequel::Ask => {}
        }
        table
    }
}
