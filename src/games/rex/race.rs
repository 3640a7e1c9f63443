//! The six races, sets of them, and tables with a row for each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Race {
    Lazax,
    Sol,
    JolNar,
    Hacan,
    Letnev,
    Xxcha,
}

impl Race {
    pub fn all() -> impl Iterator<Item = Race> + Clone {
        <Race as VariantArray>::VARIANTS.iter().copied()
    }

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The smallest table for which the rulebook suggests this race (FEW-8).
    pub fn suggested_from(self) -> u8 {
        match self {
            Race::Lazax | Race::Sol | Race::JolNar => 3,
            Race::Letnev => 4,
            Race::Hacan => 5,
            Race::Xxcha => 6,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Race>", into = "Vec<Race>")]
pub struct Races(u8);

impl Races {
    pub const NONE: Races = Races(0);

    pub fn contains(self, race: Race) -> bool {
        self.0 & Races::from(race).0 != 0
    }

    #[must_use]
    pub fn with(self, others: impl Into<Races>) -> Races {
        Races(self.0 | others.into().0)
    }

    #[must_use]
    pub fn without(self, others: impl Into<Races>) -> Races {
        Races(self.0 & !others.into().0)
    }

    #[must_use]
    pub fn among(self, others: Races) -> Races {
        Races(self.0 & others.0)
    }

    pub fn insert(&mut self, race: Race) {
        *self = self.with(race);
    }

    pub fn remove(&mut self, race: Race) {
        *self = self.without(race);
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Race> + Clone {
        Race::all().filter(move |&race| self.contains(race))
    }

    /// The member of a set of one.
    pub fn only(self) -> Option<Race> {
        self.iter().next().filter(|_| self.len() == 1)
    }
}

impl From<Race> for Races {
    fn from(race: Race) -> Races {
        Races(1 << race as u8)
    }
}

impl FromIterator<Race> for Races {
    fn from_iter<I: IntoIterator<Item = Race>>(races: I) -> Races {
        races.into_iter().fold(Races::NONE, Races::with)
    }
}

impl From<Vec<Race>> for Races {
    fn from(races: Vec<Race>) -> Races {
        races.into_iter().collect()
    }
}

impl From<Races> for Vec<Race> {
    fn from(races: Races) -> Vec<Race> {
        races.iter().collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PerRace<T>(pub [T; 6]);

impl<T> Index<Race> for PerRace<T> {
    type Output = T;

    fn index(&self, race: Race) -> &T {
        &self.0[race as usize]
    }
}

impl<T> IndexMut<Race> for PerRace<T> {
    fn index_mut(&mut self, race: Race) -> &mut T {
        &mut self.0[race as usize]
    }
}
