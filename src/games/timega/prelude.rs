//! The vocabulary that nearly every file of this game uses.

pub use super::asker::{Asked, Asker, Basket, Prompt};
pub use super::board::{Force, Side, System};
pub use super::components::Components;
pub use super::deed::Deed;
pub use super::empire::Empire;
pub use super::event::Event;
pub use super::ids::*;
pub use super::muster::Muster;
pub use super::name::{Ability, Assault, Habit, Item, Name, Word, Yield};
pub use super::powers::{Credits, Powers};
pub use super::realm::Realm;
pub use super::refusal::{Check, Refusal};
pub use super::source::{Rule, Source, Sources};
pub use super::state::{Hand, Insider, Timega, View};
pub use super::step::{Ask, Errand, Flow, Step};
pub use super::table::{Marker, Phase, Player, Table};
pub use super::underway::{Aim, Ballot, Battle, Commission, Die, Fire, Hits, Leg, Loss, Sortie};
pub use super::verb::Verb;
pub use crate::engine::Seat;
pub use crate::games::galaxy::asker::need;
pub use crate::games::galaxy::board::{Board, Occupied, Stationed};
pub use crate::games::galaxy::catalogue::Catalogue;
pub use crate::games::galaxy::hex::Position;
pub use crate::games::galaxy::stack::Stacked;
pub use crate::games::galaxy::stock::{self, grouped, singly, size};
pub use crate::games::galaxy::telling::Gazetteer;
pub use crate::games::set::{Listed, Set};
