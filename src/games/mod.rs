//! The games.

pub mod component_file;
pub mod presented;
pub mod rex;
