//! All that changes the rules for one player.

use serde::{Deserialize, Serialize};

use super::prelude::*;

/// It is small enough to copy, so that a draft can be judged with what it would bring.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Powers {
    pub race: Option<Race>,
    pub stage: Stage,
    pub techs: Set<Tech>,
    pub contraband: Set<Contraband>,
    pub staff: Set<Person>,
    pub fortunes: Set<Fortune>,
}

impl Powers {
    /// Those of the Winnaran guards, and of a seat without a race.
    pub const NONE: Powers = Powers {
        race: None,
        stage: Stage::Coalition,
        techs: Set::EMPTY,
        contraband: Set::EMPTY,
        staff: Set::EMPTY,
        fortunes: Set::EMPTY,
    };

    /// A flagship is had by its race, wherever the ship is.
    #[inline]
    pub fn has(&self, source: impl Into<Source>) -> bool {
        match source.into() {
            Source::Tech(tech) => self.techs.contains(tech),
            Source::Contraband(it) => self.contraband.contains(it),
            Source::Person(person) => self.staff.contains(person),
            Source::Fortune(card) => self.fortunes.contains(card),
            Source::Race(race) => self.race == Some(race),
            Source::Flagship(ship) => self.race == Some(ship.race()),
            Source::Agenda(_) | Source::Contract(_) | Source::Rule(_) => false,
        }
    }

    pub fn without(mut self, source: Source) -> Powers {
        match source {
            Source::Tech(tech) => self.techs.remove(tech),
            Source::Contraband(it) => self.contraband.remove(it),
            Source::Person(person) => self.staff.remove(person),
            Source::Fortune(card) => self.fortunes.remove(card),
            Source::Race(_) | Source::Flagship(_) => self.race = None,
            Source::Agenda(_) | Source::Contract(_) | Source::Rule(_) => {}
        }
        self
    }
}

/// Stored technology credits, by colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Credits([u8; 4]);

impl Credits {
    pub fn of(self, colour: Colour) -> u8 {
        self.0[colour as usize]
    }

    pub fn add(&mut self, colour: Colour, count: u8) {
        self.0[colour as usize] = self.of(colour).saturating_add(count);
    }

    /// Takes up to `count`, and says how many that were.
    pub fn take(&mut self, colour: Colour, count: u16) -> u16 {
        let taken = count.min(self.of(colour).into());
        self.0[colour as usize] -= taken as u8;
        taken
    }

    pub fn plus(self, other: Credits) -> Credits {
        Credits(std::array::from_fn(|colour| self.0[colour].saturating_add(other.0[colour])))
    }

    pub fn minus(self, other: Credits) -> Credits {
        Credits(std::array::from_fn(|colour| self.0[colour].saturating_sub(other.0[colour])))
    }

    pub fn total(self) -> u16 {
        self.0.into_iter().map(u16::from).sum()
    }
}
