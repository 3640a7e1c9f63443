//! The city: the sectors' ground, the lines, and a tile for each space.

use super::layout::Layout;
use super::palette::{
    EDGE, FADED, FAINT, GROUND, GROUND_BOMBARDED, GROUND_IN_REACH, LINE, NIGHT, STRIPE, TILE,
};
use super::{Scene, Threat, tile};
use crate::picture::{Area, Canvas, Polygon, Shape, point};

pub fn draw(canvas: &mut Canvas, scene: &Scene, area: Area) {
    let layout = Layout::new(&scene.table.components, area);
    stars(canvas, area, &layout.city);
    districts(canvas, scene, &layout);
    for (from, to, way) in layout.lines() {
        let (ends, line) = ([way.first().copied(), way.last().copied()], Shape::line(way));
        if scene.table.is_demolished(from) || scene.table.is_demolished(to) {
            canvas.dash(&line, 5.0, EDGE);
            continue;
        }
        canvas.stroke(&line, 14.0, NIGHT);
        canvas.stroke(&line, 7.0, LINE);
        // These tell a line that ends at a tile from one that has to pass under it.
        for end in ends.into_iter().flatten() {
            canvas.fill(&Shape::circle(end, 11.0), LINE);
        }
    }
    for spot in &layout.spots {
        canvas.at(spot.centre, spot.zoom, |canvas| tile::draw(canvas, scene, spot.space));
    }
}

/// Scattered by irrational steps, which look like chance and are the same every time.
fn stars(canvas: &mut Canvas, area: Area, city: &Polygon) {
    for n in (0..400u16).map(f32::from) {
        let [x, y, light] =
            [0.754_877, 0.569_84 + n * 0.000_137, 0.414_213].map(|step| (n * step).fract());
        let place = point(area.left + area.width * x, area.top + area.height * y);
        if !city.contains(place) {
            let colour = [TILE, FAINT, EDGE, FADED][(light * 4.0) as usize];
            canvas.fill(&Shape::circle(place, 1.0 + 1.8 * light * light), colour);
        }
    }
}

fn districts(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let mut stripes = Vec::new();
    for spot in &layout.spots {
        let Some(sector) = scene.table.components[spot.space].sector else { continue };
        let ground = layout.district(spot);
        let colour = match scene.threat(Some(sector)) {
            Threat::None => GROUND,
            Threat::InReach => GROUND_IN_REACH,
            Threat::Bombarded => {
                stripes.extend(ground.stripes(30.0));
                GROUND_BOMBARDED
            }
        };
        canvas.fill(&Shape::polygon(ground.0), colour);
    }
    // These come last, or the edge of the next district would leave a seam in them.
    for stripe in stripes {
        canvas.fill(&Shape::polygon(stripe.0), STRIPE);
    }
}
