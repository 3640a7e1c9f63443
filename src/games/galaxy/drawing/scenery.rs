//! What is printed on a tile: anomalies, wormholes and planets.

use super::colours::*;
use crate::picture::{Area, Block, Canvas, Colour, Point, Shape, Style, point};

pub fn asteroid_field(canvas: &mut Canvas) {
    for rock in 0..26_u8 {
        // Steps of the golden angle spread them evenly.
        let place = Point::towards(f32::from(rock) * 0.382) * (f32::from(rock + 2).sqrt() * 23.5);
        let size = 8.0 + f32::from(rock * 7 % 11);
        let corner = |n: u8| {
            let turn = f32::from(n) / 7.0 + f32::from(rock) * 0.1;
            place + Point::towards(turn) * (size * (0.75 + 0.12 * f32::from((n * n + rock) % 4)))
        };
        canvas.fill(&Shape::polygon((0..7).map(corner)), ROCK);
    }
}

pub fn nebula(canvas: &mut Canvas) {
    let clouds = [(-95, 25, 62), (-35, -30, 76), (50, -45, 58), (95, 15, 60), (15, 55, 78)];
    for (share, colour) in [(1.0, HAZE), (0.68, CLOUD)] {
        for (x, y, radius) in clouds {
            canvas.fill(&Shape::circle(point(x as f32, y as f32), radius as f32 * share), colour);
        }
    }
}

pub fn ion_storm(canvas: &mut Canvas) {
    for (x, y) in [(-105.0, -10.0), (-35.0, 30.0), (35.0, -20.0), (105.0, 15.0)] {
        let bolt = [(14.0, -75.0), (-16.0, -8.0), (16.0, 4.0), (-14.0, 75.0)];
        canvas.stroke(&Shape::line(bolt.map(|(dx, dy)| point(x + dx, y + dy))), 12.0, SLATE);
    }
}

pub fn supernova(canvas: &mut Canvas) {
    canvas.fill(&star(Point::ORIGIN, 12, 136.0, 98.0), EMBER);
    canvas.fill(&star(Point::ORIGIN, 12, 104.0, 76.0), FLAME);
    canvas.fill(&Shape::circle(Point::ORIGIN, 62.0), GOLD);
}

pub fn gravity_rift(canvas: &mut Canvas) {
    for arm in 0..5_u8 {
        let along = |step: u8| {
            let step = f32::from(step);
            Point::towards(f32::from(arm) / 5.0 + step * 0.02) * (50.0 + step * 3.2)
        };
        canvas.stroke(&Shape::line((0..25).map(along)), 11.0, SLATE);
    }
    canvas.fill(&Shape::circle(Point::ORIGIN, 56.0), NIGHT);
    canvas.stroke(&Shape::circle(Point::ORIGIN, 56.0), 5.0, FADED);
}

pub fn star(centre: Point, rays: u8, outer: f32, inner: f32) -> Shape {
    let corner = |n: u8| {
        let reach = if n.is_multiple_of(2) { outer } else { inner };
        centre + Point::towards(f32::from(n) / f32::from(rays) / 2.0) * reach
    };
    Shape::polygon((0..rays.saturating_mul(2)).map(corner))
}

pub fn alpha_wormhole() -> Block {
    wormhole("α", GOLD)
}

pub fn beta_wormhole() -> Block {
    wormhole("β", GREEN)
}

pub fn delta_wormhole() -> Block {
    wormhole("δ", VIOLET)
}

fn wormhole(letter: &'static str, colour: Colour) -> Block {
    Block::new(72.0, 72.0, move |canvas| {
        canvas.fill(&Shape::circle(Point::ORIGIN, 36.0), NIGHT);
        canvas.stroke(&Shape::circle(Point::ORIGIN, 33.0), 5.0, colour);
        let area = Area::around(point(0.0, -2.0), 50.0, 50.0);
        canvas.text(letter, area, Style::bold(46.0, colour));
    })
}

/// A planet with its values: in its owner's colour, and hollow while it is exhausted.
pub fn planet(values: String, owner: Option<Colour>, is_exhausted: bool) -> Block {
    const RADIUS: f32 = 41.0;
    let (ground, ink) = match owner {
        None => (SLATE, WHITE),
        Some(_) if is_exhausted => (NIGHT, MUTED),
        Some(colour) => (colour, NIGHT),
    };
    Block::new(2.0 * RADIUS, 2.0 * RADIUS, move |canvas| {
        canvas.fill(&Shape::circle(Point::ORIGIN, RADIUS), owner.unwrap_or(SLATE));
        canvas.fill(&Shape::circle(Point::ORIGIN, RADIUS - 5.0), ground);
        canvas.text(&values, Area::around(Point::ORIGIN, 64.0, 40.0), Style::bold(39.0, ink));
    })
}
