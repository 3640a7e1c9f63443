//! What makes things happen: technologies, personnel, races, cards and plain rules.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::ids::*;
use crate::games::set::ids;

ids! {
    Rule {
        /// A player's own decision, which needs no explaining.
        Choice,
        Battle, Landing, Limits, Slots, Republic, GravityRift, Supernova, Stalemate, Undefended,
        Ember,
    }
}

macro_rules! sources {
    ($($variant:ident $kind:literal),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Source { $($variant($variant)),* }

        impl Source {
            pub fn id(self) -> &'static str {
                match self { $(Source::$variant(it) => it.id()),* }
            }

            /// What tells it from a namesake in the keys of texts.
            pub fn kind(self) -> &'static str {
                match self { $(Source::$variant(_) => $kind),* }
            }
        }

        $(impl From<$variant> for Source {
            fn from(it: $variant) -> Source { Source::$variant(it) }
        })*
    };
}

sources!(
    Tech "tech", Contraband "contraband", Person "person", Race "race", Flagship "flagship",
    Agenda "agenda", Contract "contract", Fortune "fortune", Rule "rule"
);

/// Those that had a part in a result.
pub type Sources = SmallVec<[Source; 8]>;
