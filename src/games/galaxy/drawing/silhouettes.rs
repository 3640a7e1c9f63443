//! The shapes of the units, made to be told apart when they are very small.

use super::colours::{FIRE, WHITE};
use super::scenery::star;
use crate::picture::{Area, Block, Canvas, Colour, Point, Shape, point};

const HEIGHT: f32 = 40.0;

/// Draws in an ink, on a ground that shows through its holes.
type Paint = fn(&mut Canvas, Colour, Colour);

#[derive(Clone, Copy)]
pub struct Silhouette {
    width: f32,
    paint: Paint,
}

impl Silhouette {
    pub fn block(self, ink: Colour, ground: Colour) -> Block {
        Block::new(self.width, HEIGHT, move |canvas| (self.paint)(canvas, ink, ground))
    }
}

pub const WAR_SUN: Silhouette = Silhouette {
    width: 40.0,
    paint: |canvas, ink, ground| {
        canvas.fill(&star(Point::ORIGIN, 12, 21.0, 15.0), ink);
        canvas.fill(&Shape::circle(Point::ORIGIN, 5.0), ground);
    },
};

pub const FLAGSHIP: Silhouette = Silhouette {
    width: 40.0,
    paint: |canvas, ink, ground| {
        canvas.fill(&mirrored(&[(0, -20), (19, 0), (19, 20), (9, 14), (0, 20)]), ink);
        canvas.fill(&star(point(0.0, 2.0), 5, 11.0, 4.6), ground);
    },
};

pub const DREADNOUGHT: Silhouette = Silhouette {
    width: 36.0,
    paint: |canvas, ink, _| {
        let half = [(5, -20), (8, -4), (12, -4), (12, -12), (17, -12), (18, 14), (9, 14), (7, 20)];
        canvas.fill(&mirrored(&half), ink);
    },
};

pub const CARRIER: Silhouette = Silhouette {
    width: 26.0,
    paint: |canvas, ink, ground| {
        canvas.fill(&mirrored(&[(7, -20), (13, -13), (13, 20)]), ink);
        for y in [-8.0, 2.0, 12.0] {
            canvas.fill(&Shape::rounded(Area::around(point(0.0, y), 15.0, 5.0), 1.0), ground);
        }
    },
};

pub const CRUISER: Silhouette = Silhouette {
    width: 28.0,
    paint: |canvas, ink, _| {
        let half = [(0, -21), (5, -11), (5, 5), (14, 13), (14, 20), (0, 16)];
        canvas.fill(&mirrored(&half), ink);
    },
};

pub const DESTROYER: Silhouette = Silhouette {
    width: 30.0,
    paint: |canvas, ink, _| canvas.fill(&mirrored(&[(0, -14), (15, 15), (0, 5)]), ink),
};

pub const FIGHTER: Silhouette = Silhouette {
    width: 26.0,
    paint: |canvas, ink, _| {
        for x in [-10.0, 10.0] {
            canvas.stroke(&Shape::line([point(x, -10.0), point(-x, 10.0)]), 5.0, ink);
        }
        canvas.fill(&Shape::circle(Point::ORIGIN, 6.5), ink);
    },
};

pub const INFANTRY: Silhouette = Silhouette {
    width: 22.0,
    paint: |canvas, ink, _| {
        canvas.fill(&Shape::circle(point(0.0, -12.0), 6.5), ink);
        canvas.fill(&mirrored(&[(8, -4), (11, 0), (11, 8), (6, 8), (6, 18)]), ink);
    },
};

pub const PDS: Silhouette = Silhouette {
    width: 32.0,
    paint: |canvas, ink, _| {
        canvas.fill(&mirrored(&[(4, -2), (11, 2), (15, 9), (16, 17)]), ink);
        canvas.stroke(&Shape::line([point(0.0, 4.0), point(12.0, -14.0)]), 6.5, ink);
    },
};

pub const MERCENARY: Silhouette = Silhouette {
    width: 32.0,
    paint: |canvas, ink, ground| {
        canvas.fill(&mirrored(&[(0, -20), (16, 2), (0, 20)]), ink);
        canvas.fill(&Shape::circle(point(0.0, 1.0), 5.5), ground);
    },
};

pub const SHIELD: Silhouette = Silhouette {
    width: 26.0,
    paint: |canvas, ink, _| canvas.fill(&mirrored(&[(0, -15), (13, -11), (11, 6), (0, 16)]), ink),
};

pub const SHOCK_TROOP: Silhouette = Silhouette {
    width: 30.0,
    paint: |canvas, ink, ground| {
        canvas.fill(&Shape::circle(point(0.0, -12.0), 6.5), ink);
        canvas.fill(&mirrored(&[(15, -4), (15, 6), (8, 6), (8, 18)]), ink);
        canvas.fill(&star(point(0.0, 5.0), 4, 7.0, 2.6), ground);
    },
};

pub const MECH: Silhouette = Silhouette {
    width: 36.0,
    paint: |canvas, ink, _| {
        canvas.fill(&mirrored(&[(7, -10), (9, 0), (18, 2), (15, 14)]), ink);
        canvas.stroke(&Shape::line([point(0.0, -6.0), point(17.0, -11.0)]), 4.5, ink);
    },
};

pub const SPACE_DOCK: Silhouette = Silhouette {
    width: 36.0,
    paint: |canvas, ink, _| {
        canvas.stroke(&Shape::circle(Point::ORIGIN, 14.5), 6.0, ink);
        for spoke in [0.0, 1.0, 2.0] {
            let end = Point::towards(spoke / 3.0) * 14.0;
            canvas.stroke(&Shape::line([Point::ORIGIN, end]), 5.0, ink);
        }
    },
};

/// A bolt, which follows the units that are damaged.
pub fn damage() -> Block {
    Block::new(22.0, 36.0, |canvas| {
        canvas.fill(&Shape::rounded(Area::around(Point::ORIGIN, 22.0, 36.0), 7.0), FIRE);
        let bolt = [(4, -15), (-8, 3), (-1, 3), (-4, 15), (8, -3), (1, -3)];
        canvas.fill(&Shape::polygon(bolt.map(corner)), WHITE);
    })
}

/// A shape from the corners of its right half, top down.
pub fn mirrored(half: &[(i8, i8)]) -> Shape {
    let left = half.iter().rev().map(|&(x, y)| (-x, y));
    Shape::polygon(half.iter().copied().chain(left).map(corner))
}

pub fn corner((x, y): (i8, i8)) -> Point {
    point(x.into(), y.into())
}
