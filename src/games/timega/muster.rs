//! How many units of each kind there are somewhere.

use std::ops::Index;

use super::ids::Unit;
use crate::games::set::Listed;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Muster([u8; Unit::ALL.len()]);

impl Muster {
    pub fn count(&self, test: impl Fn(Unit) -> bool) -> u16 {
        self.lots().filter(|&(unit, _)| test(unit)).map(|(_, count)| u16::from(count)).sum()
    }

    /// The kinds that there are, each with how many.
    pub fn lots(&self) -> impl Iterator<Item = (Unit, u8)> + Clone + use<> {
        Unit::ALL.iter().copied().zip(self.0).filter(|&(_, count)| count > 0)
    }

    pub fn add(&mut self, unit: Unit, count: u8) {
        self.0[unit as usize] = self[unit].saturating_add(count);
    }

    /// Takes up to `count`, and says how many that were.
    pub fn take(&mut self, unit: Unit, count: u8) -> u8 {
        let taken = count.min(self[unit]);
        self.0[unit as usize] -= taken;
        taken
    }

    pub fn with(mut self, unit: Unit, count: u8) -> Muster {
        self.add(unit, count);
        self
    }

    pub fn without(mut self, unit: Unit, count: u8) -> Muster {
        self.take(unit, count);
        self
    }

    pub fn has_ships(&self) -> bool {
        self.count(Unit::is_ship) > 0
    }

    /// A battle between two large fleets is delayed.
    pub fn is_large(&self) -> bool {
        self.count(Unit::is_capital) >= 2 || self[Unit::Fighter] >= 6
    }
}

impl Index<Unit> for Muster {
    type Output = u8;

    fn index(&self, unit: Unit) -> &u8 {
        &self.0[unit as usize]
    }
}

impl Extend<(Unit, u8)> for Muster {
    fn extend<I: IntoIterator<Item = (Unit, u8)>>(&mut self, lots: I) {
        lots.into_iter().for_each(|(unit, count)| self.add(unit, count));
    }
}

impl FromIterator<(Unit, u8)> for Muster {
    fn from_iter<I: IntoIterator<Item = (Unit, u8)>>(lots: I) -> Muster {
        let mut muster = Muster::default();
        muster.extend(lots);
        muster
    }
}

impl FromIterator<Unit> for Muster {
    fn from_iter<I: IntoIterator<Item = Unit>>(units: I) -> Muster {
        units.into_iter().map(|unit| (unit, 1)).collect()
    }
}
