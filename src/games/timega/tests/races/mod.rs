//! Each race with its flagship: the rulebook's first, and then those of the later draft.

mod later;
mod mentak;
mod rulebook;

use super::scene::*;

const TARGET: &[(u8, Unit)] = &[(1, Carrier)];

fn as_the(race: Race) -> Scene {
    Scene::of(&[race, if race == Race::Hacan { Race::Winnu } else { Race::Hacan }])
}
