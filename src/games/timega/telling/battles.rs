//! Dice, how a battle begins, stands and ends, and the chances in one.

use super::teller::Teller;
use crate::games::galaxy::dice::chance;
use crate::games::galaxy::odds;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::battle::casualties::rank;
use crate::games::timega::rules::battle::gunnery::Gunnery;
use crate::games::timega::underway::Delay;
use crate::say;
use crate::text::layout::{dotted, joined, lines, sorted_by};

/// After this round of a battle, only the rounds with a hit are told.
const LAST_FULL_ROUND: u8 = 3;

/// The chance that the first fleet beats the second, in percent. It counts the dice of a combat
/// round and the barrage, but nothing that changes in the course of a battle.
pub fn prospects(table: &Table, at: Position, fleets: [(Side, Muster); 2]) -> u8 {
    let [attacker, defender] = [false, true].map(|is_defending| {
        let [own, foe] = if is_defending { [fleets[1], fleets[0]] } else { fleets };
        let mut guns = Gunnery::imagined(table, at, [own, foe], is_defending);
        let chances =
            |dice: &[Die]| dice.iter().map(|die| chance(die.hits_on, 0)).collect::<Vec<_>>();
        let mut kinds: Vec<Unit> =
            own.1.lots().map(|(unit, _)| unit).filter(|it| it.is_ship()).collect();
        kinds.sort_by_key(|&unit| rank(unit, &[]));
        let damaged = stock::count(&table[at].forces, |it| {
            it.side == own.0 && it.unit.sustains() && it.wear > 0
        });
        let armour = own.1.count(Unit::sustains).saturating_sub(damaged.into());
        let (mut steps, mut guns_only) = (vec![odds::Step::default(); armour.into()], Vec::new());
        for unit in kinds {
            for dice in guns.battery(unit) {
                let step = odds::Step {
                    dice: chances(&dice),
                    barrage: Vec::new(),
                    is_fighter: unit.is_small(),
                };
                if unit.is_target() { steps.push(step) } else { guns_only.extend(step.dice) }
            }
        }
        if let Some(last) = steps.last_mut() {
            last.dice.extend(guns_only);
            last.barrage = chances(&guns.dice(Fire::Barrage));
        }
        odds::Side { steps, opening: odds::Hits::of(chances(&guns.dice(Fire::PreCombat))) }
    });
    (100.0 * odds::battle(&attacker, &defender).attacker).round() as u8
}

impl Teller<'_> {
    fn battlefield(self, at: Position) -> String {
        self.of("combat-field", self.place(at, None))
    }

    pub fn battle_began(self, Delay { at, sides }: Delay, fleets: &[Vec<(Unit, u8)>; 2]) -> String {
        let [attacker, defender] = [0, 1].map(|it| {
            say!(
                self,
                "combat-side",
                who = self.side(sides[it]),
                units = self.units(fleets[it].iter().copied().collect())
            )
        });
        say!(
            self,
            "combat-began",
            field = self.battlefield(at),
            attacker = attacker,
            defender = defender
        )
    }

    pub fn battle_ended(self, at: Position, winner: Option<&(Side, Vec<(Unit, u8)>)>) -> String {
        let place = self.place(at, None);
        match winner {
            Some((side, left)) => {
                say!(
                    self,
                    "combat-won",
                    who = self.side(*side),
                    place = place,
                    units = self.units(left.iter().copied().collect())
                )
            }
            None => self.of("combat-drawn", place),
        }
    }

    /// Both sides' rolls of one volley, in a line.
    pub fn rolls(self, events: &[&Event]) -> String {
        let (mut parts, mut heading, mut is_worth_telling) = (Vec::new(), String::new(), false);
        for event in events {
            let Event::Rolled { side, fire, round, ref dice, hits } = **event else { continue };
            let shown = joined([self.dice(dice), self.count("count-hits", hits)], " → ");
            parts.push(format!("{}: {shown}", self.side(side)));
            heading = self.count(&format!("roll-{}", fire.id()), round);
            is_worth_telling |= hits > 0 || round <= LAST_FULL_ROUND;
        }
        if is_worth_telling { format!("{heading} {}", dotted(parts)) } else { String::new() }
    }

    /// "DN (6+) **7**, FF (9+) 2 **9**".
    fn dice(self, dice: &[Die]) -> String {
        let kinds =
            sorted_by(dice.iter().map(|&die| ((die.unit, die.hits_on), (die.face, die.is_hit()))));
        let kind = |((unit, hits_on), faces): ((Unit, u8), Vec<_>)| {
            let each = self.components.units[unit].combat.map_or(1, |it| it.count.max(1));
            let ships = if unit == Unit::Flagship { 1 } else { faces.len().div_ceil(each.into()) };
            format!("{} ({hits_on}+) {}", unit.noun(ships, self.lang), self.throws(&faces))
        };
        joined(kinds.into_iter().map(kind), ", ")
    }

    /// The battle that is going on, with a line for each side.
    pub fn fight(self) -> String {
        let Some(battle) = &self.table.battle else { return String::new() };
        let heading = match battle.round {
            0 => format!("**{}**", self.battlefield(battle.at)),
            round => {
                say!(self, "combat-heading", field = self.battlefield(battle.at), round = round)
            }
        };
        let sides = battle
            .sides()
            .map(|side| format!("{}: {}", self.side(side), self.fleet(side, battle.at)));
        lines([heading].into_iter().chain(sides))
    }
}
