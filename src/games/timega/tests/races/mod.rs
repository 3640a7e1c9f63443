//! Each race with its flagship: the rulebook's five together, and the later draft's one by one.

mod creuss;
mod jol_nar;
mod l1z1x;
mod mentak;
mod naalu;
mod nekro;
mod rulebook;
mod sardakk;
mod sol;
mod winnu;
mod yssaril;

use super::scene::*;

const TARGET: &[(u8, Unit)] = &[(1, Carrier)];

fn as_the(race: Race) -> Scene {
    Scene::of(&[race, if race == Race::Hacan { Race::Winnu } else { Race::Hacan }])
}
