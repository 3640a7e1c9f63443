//! Outlines to fill or stroke.

use tiny_skia::{Path, PathBuilder};

use super::{Area, Point, Polygon, point};

/// One without extent draws nothing.
pub struct Shape {
    pub(super) origin: Point,
    pub(super) outline: Outline,
}

/// A shape apart from its place, so that equal shapes share a stencil.
#[derive(Clone, PartialEq)]
pub enum Outline {
    Circle { radius: f32 },
    Rounded { width: f32, height: f32, radius: f32 },
    Polygon(Vec<Point>),
    Line(Vec<Point>),
}

impl Shape {
    pub fn circle(centre: Point, radius: f32) -> Shape {
        Shape { origin: centre, outline: Outline::Circle { radius } }
    }

    pub fn rounded(area @ Area { width, height, .. }: Area, radius: f32) -> Shape {
        Shape { origin: area.centre(), outline: Outline::Rounded { width, height, radius } }
    }

    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Shape {
        Shape { origin: Point::ORIGIN, outline: Outline::Polygon(corners.into_iter().collect()) }
    }

    /// An open line through the points.
    pub fn line(points: impl IntoIterator<Item = Point>) -> Shape {
        Shape { origin: Point::ORIGIN, outline: Outline::Line(points.into_iter().collect()) }
    }
}

impl Outline {
    pub fn path(&self) -> Option<Path> {
        let mut path = match *self {
            Outline::Circle { radius } => return PathBuilder::from_circle(0.0, 0.0, radius),
            Outline::Line(ref points) => return through(points).finish(),
            Outline::Polygon(ref corners) => through(corners),
            Outline::Rounded { width, height, radius } => {
                rounded(Area::around(Point::ORIGIN, width, height), radius)
            }
        };
        path.close();
        path.finish()
    }
}

fn rounded(area: Area, radius: f32) -> PathBuilder {
    /// How far from a corner the control points of a quarter circle lie, in radii.
    const HANDLE: f32 = 0.448;
    let radius = radius.min(area.width / 2.0).min(area.height / 2.0);
    let mut heading = point(0.0, -radius);
    let mut path = PathBuilder::new();
    path.move_to(area.left, area.centre().y);
    for corner in Polygon::from(area).0 {
        let onward = heading.across();
        let (start, end) = (corner - heading, corner + onward);
        let (a, b) = (corner - heading * HANDLE, corner + onward * HANDLE);
        path.line_to(start.x, start.y);
        path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
        heading = onward;
    }
    path
}

fn through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for &Point { x, y } in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}
