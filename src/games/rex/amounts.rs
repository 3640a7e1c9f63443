//! Influence, units and sectors: the things that Rex counts.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Influence(pub u16);

impl Influence {
    pub const ZERO: Influence = Influence(0);
    pub const ONE: Influence = Influence(1);

    /// Rounded up (GEN-14).
    #[must_use]
    pub fn half(self) -> Influence {
        Influence(self.0.div_ceil(2))
    }
}

impl Add for Influence {
    type Output = Influence;

    fn add(self, other: Influence) -> Influence {
        Influence(self.0.saturating_add(other.0))
    }
}

impl Sub for Influence {
    type Output = Influence;

    fn sub(self, other: Influence) -> Influence {
        Influence(self.0.saturating_sub(other.0))
    }
}

impl Mul<u8> for Influence {
    type Output = Influence;

    fn mul(self, count: u8) -> Influence {
        Influence(self.0.saturating_mul(count.into()))
    }
}

impl From<Influence> for u16 {
    fn from(influence: Influence) -> u16 {
        influence.0
    }
}

impl From<u16> for Influence {
    fn from(amount: u16) -> Influence {
        Influence(amount)
    }
}

impl fmt::Display for Influence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One race's units in one place. No race has both Mechanized and facedown ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u8; 3]", into = "[u8; 3]")]
pub struct Units {
    pub regular: u8,
    pub mechanized: u8,
    pub facedown: u8,
}

impl Units {
    pub const NONE: Units = Units::regular(0);

    pub const fn regular(regular: u8) -> Units {
        Units { regular, mechanized: 0, facedown: 0 }
    }

    pub fn total(self) -> u8 {
        self.regular + self.mechanized + self.facedown
    }

    pub fn is_empty(self) -> bool {
        self == Units::NONE
    }

    /// Those that control, battle and collect (XXCHA-9 to XXCHA-11).
    #[must_use]
    pub fn faceup(self) -> Units {
        Units { facedown: 0, ..self }
    }

    #[must_use]
    pub fn turned_up(self) -> Units {
        Units { regular: self.regular + self.facedown, facedown: 0, ..self }
    }

    #[must_use]
    pub fn turned_down(self) -> Units {
        Units { regular: 0, facedown: self.regular + self.facedown, ..self }
    }

    /// Up to `count` of them, the least valuable first.
    #[must_use]
    pub fn cheapest(self, count: u8) -> Units {
        let regular = self.regular.min(count);
        let facedown = self.facedown.min(count - regular);
        Units { regular, facedown, mechanized: self.mechanized.min(count - regular - facedown) }
    }

    fn zip(self, other: Units, each: fn(u8, u8) -> u8) -> Units {
        Units {
            regular: each(self.regular, other.regular),
            mechanized: each(self.mechanized, other.mechanized),
            facedown: each(self.facedown, other.facedown),
        }
    }
}

impl Add for Units {
    type Output = Units;

    fn add(self, other: Units) -> Units {
        self.zip(other, u8::saturating_add)
    }
}

impl Sub for Units {
    type Output = Units;

    fn sub(self, other: Units) -> Units {
        self.zip(other, u8::saturating_sub)
    }
}

impl From<[u8; 3]> for Units {
    fn from([regular, mechanized, facedown]: [u8; 3]) -> Units {
        Units { regular, mechanized, facedown }
    }
}

impl From<Units> for [u8; 3] {
    fn from(units: Units) -> [u8; 3] {
        [units.regular, units.mechanized, units.facedown]
    }
}

macro_rules! assigning {
    ($($amount:ty),*) => {$(
        impl AddAssign for $amount {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl SubAssign for $amount {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    )*};
}
assigning!(Influence, Units);

/// Numbered from 1, in the direction that the fleet moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sector(pub u8);

impl Sector {
    pub const COUNT: u8 = 18;

    /// Sector 1 follows the last (BOMB-2).
    #[must_use]
    pub fn after(self, steps: u8) -> Sector {
        Sector((self.0 - 1 + steps) % Sector::COUNT + 1)
    }
}

impl fmt::Display for Sector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
