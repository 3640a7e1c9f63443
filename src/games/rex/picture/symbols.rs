//! The small drawings. Each is made in a square from -1 to 1.

use super::palette::{self, EMBER, FIRE, GOLD, MUTED, NIGHT, OLD_GOLD, SHIELD, WHITE};
use crate::games::rex::race::Race;
use crate::picture::{Area, Canvas, Colour, Point, Shape, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Race(Race),
    Mechanized,
    Stronghold,
    Spaceport,
    Shield,
    DestroyedShield,
    /// Where influence can appear.
    Source,
    Council,
    Demolished,
    Fleet,
    Target,
    Battle,
    FirstPlayer,
    Winner,
}

impl Symbol {
    /// In its own colour, `size` wide and high.
    pub fn draw(self, canvas: &mut Canvas, centre: Point, size: f32) {
        let colour = match self {
            Symbol::Race(race) => palette::of(race),
            Symbol::Stronghold | Symbol::Winner | Symbol::Council => GOLD,
            Symbol::Source => OLD_GOLD,
            Symbol::Shield => SHIELD,
            Symbol::DestroyedShield | Symbol::Demolished => MUTED,
            _ => WHITE,
        };
        self.draw_in(canvas, centre, size, colour);
    }

    pub fn draw_in(self, canvas: &mut Canvas, centre: Point, size: f32, colour: Colour) {
        canvas.at(centre, size / 2.0, |canvas| match self {
            Symbol::Race(race) => canvas.fill(&emblem(race), colour),
            Symbol::Mechanized => cog(canvas, colour),
            Symbol::Stronghold => canvas.fill(&mirrored(TOWER), colour),
            Symbol::Spaceport => canvas.fill(&mirrored(ROCKET), colour),
            Symbol::Shield => canvas.fill(&mirrored(BUCKLER), colour),
            Symbol::DestroyedShield => {
                canvas.stroke(&mirrored(BUCKLER), 0.16, colour);
                canvas.stroke(&line((-0.95, 0.9), (0.95, -0.9)), 0.3, EMBER);
            }
            Symbol::Source => canvas.stroke(&Shape::circle(Point::ORIGIN, 0.62), 0.26, colour),
            Symbol::Council => hall(canvas, colour),
            Symbol::Demolished => {
                canvas.stroke(&line((-0.7, -0.7), (0.7, 0.7)), 0.3, colour);
                canvas.stroke(&line((-0.7, 0.7), (0.7, -0.7)), 0.3, colour);
            }
            Symbol::Fleet => formation(canvas, colour),
            Symbol::Target => crosshairs(canvas, colour),
            Symbol::Battle => swords(canvas, colour),
            Symbol::FirstPlayer => {
                canvas.stroke(&line((-0.65, -0.85), (-0.65, 0.9)), 0.22, colour);
                canvas.fill(&Shape::polygon(points(PENNANT)), colour);
            }
            Symbol::Winner => canvas.fill(&mirrored(CROWN), colour),
        });
    }

    /// On a red disc, for what is about to do harm.
    pub fn draw_alarm(self, canvas: &mut Canvas, centre: Point, size: f32) {
        canvas.fill(&Shape::circle(centre, size * 0.56), NIGHT);
        canvas.fill(&Shape::circle(centre, size * 0.5), FIRE);
        self.draw(canvas, centre, size * 0.76);
    }
}

type Corners = &'static [(f32, f32)];

// The right halves of symmetrical outlines, from the top.
#[rustfmt::skip]
const TOWER: Corners = &[
    (0.2, -0.9), (0.2, -0.55), (0.44, -0.55), (0.44, -0.9), (0.82, -0.9), (0.82, -0.25),
    (0.58, -0.05), (0.72, 0.9), (0.22, 0.9), (0.22, 0.4), (0.0, 0.22),
];
#[rustfmt::skip]
const ROCKET: Corners = &[
    (0.0, -1.0), (0.24, -0.72), (0.37, -0.35), (0.38, 0.1), (0.76, 0.5), (0.76, 0.92),
    (0.32, 0.6), (0.18, 0.6), (0.0, 1.0),
];
#[rustfmt::skip]
const BUCKLER: Corners = &[
    (0.0, -0.92), (0.38, -0.74), (0.76, -0.68), (0.76, 0.0), (0.68, 0.3), (0.52, 0.55),
    (0.28, 0.77), (0.0, 0.94),
];
const CROWN: Corners = &[(0.0, -0.85), (0.42, -0.05), (1.0, -0.55), (0.76, 0.75)];

const PENNANT: Corners = &[(-0.65, -0.9), (0.95, -0.33), (-0.65, 0.25)];
const SHIP: Corners = &[(1.0, 0.0), (-0.9, 0.62), (-0.5, 0.0), (-0.9, -0.62)];

fn emblem(race: Race) -> Shape {
    match race {
        Race::Lazax => {
            let radius = |n: u8| if n.is_multiple_of(2) { 1.12 } else { 0.5 };
            let corner = |n| Point::towards(f32::from(n) / 10.0) * radius(n) + point(0.0, 0.08);
            Shape::polygon((0..10).map(corner))
        }
        Race::Sol => Shape::circle(Point::ORIGIN, 0.86),
        Race::JolNar => mirrored(&[(0.0, -1.05), (0.85, 0.0), (0.0, 1.05)]),
        Race::Hacan => mirrored(&[(0.0, -0.92), (0.98, 0.8)]),
        Race::Letnev => crescent(),
        Race::Xxcha => Shape::rounded(Area::around(Point::ORIGIN, 1.56, 1.56), 0.12),
    }
}

fn crescent() -> Shape {
    let arc = |centre: Point, radius: f32, from: f32, to: f32| {
        let turn = move |n: u8| from + (to - from) * f32::from(n) / 16.0;
        (0..=16).map(move |n| centre + Point::towards(turn(n)) * radius)
    };
    let (outer, inner) = (Point::ORIGIN, point(0.48, -0.48));
    Shape::polygon(arc(outer, 0.95, 0.27, 0.98).chain(arc(inner, 0.76, 0.858, 0.392)))
}

fn formation(canvas: &mut Canvas, colour: Colour) {
    for (x, y, size) in [(0.42, 0.0, 0.7), (-0.48, -0.56, 0.46), (-0.48, 0.56, 0.46)] {
        let ship = points(SHIP).map(|corner| corner * size + point(x, y));
        canvas.fill(&Shape::polygon(ship), colour);
    }
}

fn cog(canvas: &mut Canvas, colour: Colour) {
    canvas.stroke(&Shape::circle(Point::ORIGIN, 0.52), 0.4, colour);
    for tooth in (0..8u8).map(|n| Point::towards(f32::from(n) / 8.0)) {
        let side = tooth.across() * 0.18;
        let corners = [tooth * 0.6 - side, tooth - side, tooth + side, tooth * 0.6 + side];
        canvas.fill(&Shape::polygon(corners), colour);
    }
}

fn hall(canvas: &mut Canvas, colour: Colour) {
    canvas.fill(&mirrored(&[(0.0, -0.95), (1.0, -0.35)]), colour);
    for x in [-0.6, 0.0, 0.6] {
        canvas.stroke(&line((x, -0.08), (x, 0.45)), 0.26, colour);
    }
    canvas.stroke(&line((-0.88, 0.8), (0.88, 0.8)), 0.22, colour);
}

fn crosshairs(canvas: &mut Canvas, colour: Colour) {
    canvas.stroke(&Shape::circle(Point::ORIGIN, 0.62), 0.18, colour);
    for arm in (0..4u8).map(|n| Point::towards(f32::from(n) / 4.0)) {
        canvas.stroke(&Shape::line([arm * 0.34, arm * 0.95]), 0.18, colour);
    }
}

fn swords(canvas: &mut Canvas, colour: Colour) {
    for side in [-1.0, 1.0] {
        canvas.stroke(&line((-0.7 * side, 0.7), (0.68 * side, -0.68)), 0.22, colour);
        canvas.stroke(&line((-0.68 * side, 0.18), (-0.18 * side, 0.68)), 0.18, colour);
    }
}

fn points(corners: Corners) -> impl DoubleEndedIterator<Item = Point> {
    corners.iter().map(|&(x, y)| point(x, y))
}

fn mirrored(half: Corners) -> Shape {
    Shape::polygon(points(half).chain(points(half).rev().map(|Point { x, y }| point(-x, y))))
}

fn line(from: (f32, f32), to: (f32, f32)) -> Shape {
    Shape::line([point(from.0, from.1), point(to.0, to.1)])
}
