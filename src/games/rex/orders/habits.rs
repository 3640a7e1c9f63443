//! Standing orders: one answer to a question that keeps coming back.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Order, recruits};
use crate::engine::{Answer, Value};
use crate::games::rex::Rex;
use crate::games::rex::action::Stance;
use crate::games::rex::components::{AllyPower, PowerKind};
use crate::games::rex::race::Race;
use crate::games::rex::rules::{self, Asked, Form, facedown};
use crate::games::rex::step::{Battle, Stage, Step};
use crate::games::rex::table::Table;
use crate::games::rex::verb::{Verb, field};
use crate::games::rex::view::Me;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Habit {
    TakeFreeUnit,
    DeclineFreeUnit,
    AllowShift,
    RefuseShift,
    KeepCards,
    KeepFacing,
    RevealForAlly,
    RevealForLosingAlly,
    NeverRevealForAlly,
    FreeRecruits,
}

impl Habit {
    /// The habits that answer the same question as this one share a number.
    pub(super) fn question(self) -> u8 {
        match self {
            Habit::TakeFreeUnit | Habit::DeclineFreeUnit => 0,
            Habit::AllowShift | Habit::RefuseShift => 1,
            Habit::KeepCards => 2,
            Habit::KeepFacing => 3,
            Habit::RevealForAlly | Habit::RevealForLosingAlly | Habit::NeverRevealForAlly => 4,
            Habit::FreeRecruits => 5,
        }
    }

    fn suits(self, table: &Table, race: Race) -> bool {
        let ally_power = table.sheet(race).ally_advantage.power;
        let allies_possible = rules::ceasefire::largest_alliance(table) > 1;
        match self {
            Habit::TakeFreeUnit | Habit::DeclineFreeUnit => table.has(race, PowerKind::FreeUnit),
            Habit::AllowShift | Habit::RefuseShift => {
                allies_possible && ally_power == AllyPower::Transport
            }
            Habit::KeepCards | Habit::FreeRecruits => true,
            Habit::KeepFacing => table.has(race, PowerKind::Facedown),
            _ => allies_possible && ally_power == AllyPower::Traitor,
        }
    }

    /// Its answer, if its question is the one at hand for this race.
    pub(super) fn answer(self, me: Me) -> Option<Answer<Rex>> {
        let stance = |stance: Stance| (Verb::Battle, vec![Value::Named(stance.into())]);
        let (asked, (verb, values)) = match (self, me.table.step()?) {
            (Habit::TakeFreeUnit, &Step::FreeUnit(race))
            | (Habit::AllowShift, &Step::Consent { owner: race, .. }) => {
                (race == me.race, (Verb::Accept, Vec::new()))
            }
            (Habit::DeclineFreeUnit, &Step::FreeUnit(race))
            | (Habit::RefuseShift, &Step::Consent { owner: race, .. })
            | (Habit::KeepCards, &Step::KeepCards { race, .. }) => {
                (race == me.race, (Verb::Pass, Vec::new()))
            }
            (Habit::FreeRecruits, &Step::Recruit(race)) if race == me.race => {
                return Some(recruits::for_free(me));
            }
            (Habit::KeepFacing, &Step::Flip { race, .. }) => {
                (race == me.race && facing_is_routine(me), (Verb::Pass, Vec::new()))
            }
            (_, Step::Battle(Battle { stage: Stage::Plan { waiting }, races, .. })) => (
                waiting.contains(me.race) && !races.contains(&me.race),
                match self {
                    Habit::RevealForAlly => stance(Stance::Always),
                    Habit::RevealForLosingAlly => stance(Stance::IfLosing),
                    Habit::NeverRevealForAlly => stance(Stance::Never),
                    _ => return None,
                },
            ),
            _ => return None,
        };
        asked.then_some(Answer { verb, values })
    }
}

/// Outside the Council, all the race's units are faceup and none faces an enemy.
fn facing_is_routine(Me { table, race, .. }: Me) -> bool {
    let mut outside = table.occupied(race).filter(|&space| space != table.components.board.council);
    facedown::mixed(table, race).count() == 0
        && outside
            .all(|s| table.units(race, s).facedown == 0 && table.enemies_in(s, race).is_empty())
}

/// The standing orders that would answer the question at hand.
pub fn habits_at_hand(me: Me) -> Vec<Habit> {
    Habit::VARIANTS.iter().copied().filter(|habit| habit.answer(me).is_some()).collect()
}

/// While a recurring question is open, just its own answers are offered.
pub fn standing_form(me: Me, form: &mut Form) -> Asked<Order> {
    let mut habits = habits_at_hand(me);
    if habits.is_empty() {
        habits.extend(Habit::VARIANTS.iter().filter(|habit| habit.suits(me.table, me.race)));
    }
    Ok(Order::Standing(form.any(field::ORDER, habits)?))
}
