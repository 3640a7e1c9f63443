//! The board as a picture, drawn from the open table alone.
//!
//! From the top: the round and phase, the fleet's track, the map, the players and a legend.
//! Whatever a colour tells, a shape or a number tells too.

mod alt;
mod heading;
mod layout;
mod legend;
mod map;
mod palette;
mod players;
mod symbols;
#[cfg(test)]
mod tests;
mod tile;
mod tokens;

pub use alt::alt_text;

use super::amounts::Sector;
use super::components::Space;
use super::rules::influence::offensive_targets;
use super::step::{Battle, Step};
use super::table::Table;
use super::view::View;
use super::words::words;
use crate::games::presented::Voice;
use crate::picture::{Area, Canvas, DrawError};
use crate::text::Words;

const WIDTH: f32 = 1600.0;
const MARGIN: f32 = 24.0;
/// Pixels to a unit of length.
const SCALE: f32 = 1.2;
const MAP_HEIGHT: f32 = 1700.0;

/// The board as a PNG. The same table and voice give the same bytes.
pub fn draw(view: View, voice: Voice) -> Result<Vec<u8>, DrawError> {
    canvas(view, voice, 1.0)?.png()
}

/// Whether the map, the alliances and the winners are the same. Purses and hands may differ.
pub fn same_board(a: &Table, b: &Table) -> bool {
    a.grounds == b.grounds && a.fleet == b.fleet && a.alliances == b.alliances && a.win == b.win
}

pub fn canvas(view: View, voice: Voice, zoom: f32) -> Result<Canvas, DrawError> {
    let scene = Scene::new(view.table, voice);
    let mut bottom = 0.0;
    let mut band = |height| {
        bottom += height;
        Area::new(MARGIN, bottom - height, WIDTH - 2.0 * MARGIN, height)
    };
    let (heading, map) = (band(heading::HEIGHT), band(MAP_HEIGHT));
    let (players, legend) = (band(players::height(view.table)), band(legend::HEIGHT));
    let mut canvas = Canvas::new(WIDTH, bottom, SCALE * zoom, &palette::ALL, palette::NIGHT)?;
    heading::draw(&mut canvas, &scene, heading);
    map::draw(&mut canvas, &scene, map.inset(-MARGIN, 0.0));
    players::draw(&mut canvas, &scene, players);
    legend::draw(&mut canvas, &scene, legend);
    Ok(canvas)
}

/// The table, with what several parts of the picture want to know about it.
struct Scene<'a> {
    table: &'a Table,
    words: Words,
    names: &'a [String],
    /// The sectors that the fleet can enter next, nearest first.
    reach: Vec<Sector>,
    /// The spaces that a Sol Offensive would strike.
    targets: Vec<Space>,
    battle: Option<&'a Battle>,
}

/// What the fleet means to a sector.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Threat {
    None,
    InReach,
    Bombarded,
}

impl<'a> Scene<'a> {
    fn new(table: &'a Table, voice: Voice<'a>) -> Scene<'a> {
        let battle = table.stack.iter().find_map(|frame| match &frame.step {
            Step::Battle(battle) => Some(battle),
            _ => None,
        });
        let (reach, targets) = match table.win {
            None => (table.fleet_reach(), offensive_targets(table)),
            Some(_) => Default::default(),
        };
        Scene { table, words: words(voice.lang), names: voice.names, reach, targets, battle }
    }

    fn threat(&self, sector: Option<Sector>) -> Threat {
        match sector {
            Some(_) if sector == self.table.fleet => Threat::Bombarded,
            Some(sector) if self.reach.contains(&sector) => Threat::InReach,
            _ => Threat::None,
        }
    }

    fn space_name(&self, space: Space) -> &'a str {
        self.table.components[space].name.get(self.words.lang)
    }
}
