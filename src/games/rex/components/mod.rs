//! What is in the box, as read from the component files. A game keeps its own copy.

mod board;
mod cards;
mod races;
mod rereading;
#[cfg(test)]
pub mod tests;

use std::ops::Index;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

pub use board::{Board, Icon, PerSpace, SpaceInfo};
pub use cards::{
    BetrayalInfo, BombardmentInfo, CardIcon, CardInfo, Condition, Effect, InfluenceEffect,
    InfluenceInfo, Placement,
};
pub use races::{Ability, AllyPower, LeaderInfo, Power, PowerKind, RaceSheet, SpecialVictory};

use super::amounts::Influence;
use super::race::{PerRace, Race};
use crate::games::component_file::{ComponentFile, Mistake};

/// The files as shipped, in the order that [`Components::read`] takes them.
pub const SHIPPED: [ComponentFile<'static>; 6] = {
    macro_rules! shipped {
        ($($name:literal),*) => {
            [$(ComponentFile {
                name: $name,
                text: include_str!(concat!("../../../../assets/rex/", $name)),
            }),*]
        };
    }
    shipped!(
        "board.toml",
        "races.toml",
        "strategy.toml",
        "influence.toml",
        "bombardment.toml",
        "betrayal.toml"
    )
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Components {
    pub board: Board,
    pub races: PerRace<RaceSheet>,
    pub leaders: Vec<LeaderInfo>,
    pub strategy: Vec<CardInfo>,
    pub influence: Vec<InfluenceInfo>,
    /// All the influence in the box, if that is known (AMB-18).
    pub supply: Option<Influence>,
    pub bombardment: Vec<BombardmentInfo>,
    pub betrayal: Vec<BetrayalInfo>,
}

impl Components {
    pub fn read(files: [ComponentFile; 6]) -> Result<Components, Mistake> {
        let [board, races, strategy, influence, bombardment, betrayal] = files;
        // These words are answers of their own in the forms.
        let ids = &mut ["none", "later", "done", "any"].map(SmolStr::from).to_vec();
        let board = board::read(board, ids)?;
        let strategy = cards::read_strategy(strategy, ids)?;
        let (races, leaders) = races::read(races, &board, &strategy, ids)?;
        let (influence, supply) = cards::read_influence(influence, &board, ids)?;
        let bombardment = cards::read_bombardment(bombardment, ids)?;
        let betrayal = cards::read_betrayal(betrayal, &board, ids)?;
        Ok(Components { board, races, leaders, strategy, influence, supply, bombardment, betrayal })
    }

    pub fn leaders_of(&self, race: Race) -> impl Iterator<Item = Leader> + Clone {
        self.all_leaders().filter(move |&leader| self[leader].race == race)
    }

    /// The race whose sheet has this advantage, whether or not it is in play.
    pub fn advantage(&self, kind: PowerKind) -> Option<(Race, &Ability<Power>)> {
        Race::all().find_map(|race| Some((race, self.races[race].advantage(kind)?)))
    }

    /// Every copy of every Strategy card.
    pub fn strategy_deck(&self) -> Vec<Card> {
        self.cards().flat_map(|card| std::iter::repeat_n(card, self[card].copies.into())).collect()
    }

    pub fn influence_deck(&self) -> Vec<InfluenceCard> {
        let copies = |card: InfluenceCard| std::iter::repeat_n(card, self[card].copies.into());
        self.influence_cards().flat_map(copies).collect()
    }
}

/// A small `Copy` type for each list of components, which indexes [`Components`].
macro_rules! numbered {
    ($($(#[$doc:meta])* $name:ident: $info:ty = $($list:ident).+, $all:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(u8);

        impl Index<$name> for Components {
            type Output = $info;

            fn index(&self, number: $name) -> &$info {
                &self.$($list).+[usize::from(number.0)]
            }
        }

        impl Components {
            pub fn $all(&self) -> impl Iterator<Item = $name> + Clone + use<> {
                (0..self.$($list).+.len() as u8).map($name)
            }
        })*

        impl Components {
            /// How many there are of the type with this name.
            pub fn count_of(&self, kind: &str) -> Option<usize> {
                match kind {
                    $(stringify!($name) => Some(self.$($list).+.len()),)*
                    _ => None,
                }
            }
        }
    };
}

numbered! {
    Space: SpaceInfo = board.spaces, spaces;
    /// A leader, or that leader's Traitor card.
    Leader: LeaderInfo = leaders, all_leaders;
    /// A title among the Strategy cards. Its copies are alike.
    Card: CardInfo = strategy, cards;
    InfluenceCard: InfluenceInfo = influence, influence_cards;
    BombardmentCard: BombardmentInfo = bombardment, bombardment_cards;
    BetrayalCard: BetrayalInfo = betrayal, betrayal_cards;
}

impl Space {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Leader {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Card {
    pub fn index(self) -> usize {
        self.0.into()
    }
}
