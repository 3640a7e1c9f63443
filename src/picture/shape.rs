//! Outlines to fill or stroke.

use tiny_skia::{Path, PathBuilder};

use super::{Area, Point, point};

/// One without extent draws nothing.
pub struct Shape(pub(super) Option<Path>);

impl Shape {
    pub fn circle(centre: Point, radius: f32) -> Shape {
        Shape(PathBuilder::from_circle(centre.x, centre.y, radius))
    }

    pub fn rounded(area: Area, radius: f32) -> Shape {
        /// How far from a corner the control points of a quarter circle lie, in radii.
        const HANDLE: f32 = 0.448;
        let radius = radius.min(area.width / 2.0).min(area.height / 2.0);
        let mut heading = point(0.0, -radius);
        let mut path = PathBuilder::new();
        path.move_to(area.left, area.centre().y);
        for corner in super::Polygon::from(area).0 {
            let onward = heading.across();
            let (start, end) = (corner - heading, corner + onward);
            let (a, b) = (corner - heading * HANDLE, corner + onward * HANDLE);
            path.line_to(start.x, start.y);
            path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
            heading = onward;
        }
        path.close();
        Shape(path.finish())
    }

    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Shape {
        let mut path = through(corners);
        path.close();
        Shape(path.finish())
    }

    /// An open line through the points.
    pub fn line(points: impl IntoIterator<Item = Point>) -> Shape {
        Shape(through(points).finish())
    }
}

fn through(points: impl IntoIterator<Item = Point>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for Point { x, y } in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}
