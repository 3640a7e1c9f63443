//! The games, and the one registry that lists them.
//!
//! Everything above this module meets a game only as a [`Title`], a [`GameBox`] and a [`Match`].

pub mod component_file;
mod directory;
mod forwarding;
pub mod galaxy;
mod inspection;
mod library;
mod matches;
pub mod numbers;
pub mod options;
pub mod presented;
pub mod rex;
pub mod set;
mod speed;
#[cfg(test)]
pub mod tests;
pub mod ti2;
pub mod ti4;
pub mod timega;
mod title;
mod walk;

pub use directory::{ComponentError, component_folder, read_text};
pub use library::Reference;
pub use matches::{Happened, Match, Obeyed, Order, Played};
pub use speed::Speeds;
pub use title::{GameBox, Title};
pub use walk::{Entry, Obstacle, Offer, Reply, Walk, counted};

pub static TITLES: &[&dyn Title] = &[
    &title::Of::<rex::Rex>::NEW,
    &title::Of::<ti4::Ti4>::NEW,
    &title::Of::<ti2::Ti2>::NEW,
    &title::Of::<timega::Timega>::NEW,
];

pub fn title(id: &str) -> Option<&'static dyn Title> {
    #[cfg(test)]
    if id == tests::FAIR.id() {
        return Some(tests::FAIR);
    }
    TITLES.iter().copied().find(|title| title.id() == id)
}
