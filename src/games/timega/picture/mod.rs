//! The board as a picture, drawn from the open table alone.
//!
//! From the top: the galaxy, the players, the council and a legend. Whatever a colour tells, a
//! letter or a shape tells too.

mod alt;
mod close_up;
mod corners;
mod footer;
mod players;
mod scene;
mod symbols;
mod system;
#[cfg(test)]
mod tests;

pub use alt::{alt_text, close_up_text};
pub use close_up::close_up;

use self::scene::Scene;
use super::board::{CREUSS, NEXUS, RINGS};
use super::prelude::*;
use crate::games::galaxy::drawing::sheet::{SMALL_ENOUGH, Sheet};
use crate::games::galaxy::drawing::{APOTHEM, RADIUS, centre, extent, tile};
use crate::games::presented::Voice;
use crate::picture::{Area, Canvas, DrawError, Point, point};

const MAP: Point = extent(RINGS);

/// The board as a PNG. The same table and voice give the same bytes.
pub fn draw(view: View, voice: Voice) -> Result<Vec<u8>, DrawError> {
    canvas(view, voice, 1.0)?.png_of_about(SMALL_ENOUGH)
}

/// Whether the map, the stages and the resolutions in play are the same.
pub fn same_board(a: &Table, b: &Table) -> bool {
    let holdings = |table: &Table| -> Vec<_> {
        table.players.iter().map(|it| (it.race, it.planets, it.stage)).collect()
    };
    (&a.systems, &a.markers, &a.portals) == (&b.systems, &b.markers, &b.portals)
        && (&a.council.laws, a.winner) == (&b.council.laws, b.winner)
        && holdings(a) == holdings(b)
}

/// Its size depends on the number of players alone.
pub fn canvas(view: View, voice: Voice, zoom: f32) -> Result<Canvas, DrawError> {
    let scene = &Scene::new(view.table, voice);
    let mut sheet = Sheet::new(MAP.x);
    let heights = [MAP.y, players::height(view.table), footer::COUNCIL, footer::LEGEND];
    let [map, players, council, legend] = heights.map(|height| sheet.band(height));
    let mut canvas = sheet.canvas(view.table.players.len(), zoom)?;
    draw_map(&mut canvas, scene, map);
    corners::draw(&mut canvas, scene, map);
    players::draw(&mut canvas, scene, players);
    footer::draw_council(&mut canvas, scene, council);
    footer::draw_legend(&mut canvas, scene, legend);
    Ok(canvas)
}

/// The two systems off the map lie in the bottom corners.
fn draw_map(canvas: &mut Canvas, scene: &Scene, area: Area) {
    let on_the_map = Position::within(RINGS).iter().map(|at| (at, centre(at)));
    let corner = point(MAP.x / 2.0 - RADIUS, MAP.y / 2.0 - APOTHEM);
    for (at, place) in on_the_map.chain([(NEXUS, point(-corner.x, corner.y)), (CREUSS, corner)]) {
        tile::lay(canvas, area.centre() + place, |canvas| system::draw_place(canvas, scene, at));
    }
}
