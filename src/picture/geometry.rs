//! Points, rectangles and convex polygons. `y` grows downwards.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub const ORIGIN: Point = point(0.0, 0.0);

    /// The direction that lies this share of a full turn clockwise from straight up.
    pub fn towards(turn: f32) -> Point {
        let (sin, cos) = (turn * std::f32::consts::TAU).sin_cos();
        point(sin, -cos)
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The same direction with a length of 1.
    #[must_use]
    pub fn unit(self) -> Point {
        self * self.dot(self).sqrt().max(f32::EPSILON).recip()
    }

    /// A quarter turn clockwise.
    #[must_use]
    pub fn across(self) -> Point {
        point(-self.y, self.x)
    }

    /// The point at a `share`, from 0 to 1, of the way to another.
    #[must_use]
    pub fn part_way(self, to: Point, share: f32) -> Point {
        point(self.x + (to.x - self.x) * share, self.y + (to.y - self.y) * share)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Area {
        Area { left, top, width, height }
    }

    pub const fn around(centre: Point, width: f32, height: f32) -> Area {
        Area::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub const fn right(self) -> f32 {
        self.left + self.width
    }

    pub const fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub const fn centre(self) -> Point {
        point(self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    /// Smaller by `x` on the left and right, and by `y` above and below.
    #[must_use]
    pub const fn inset(self, x: f32, y: f32) -> Area {
        Area::around(self.centre(), self.width - 2.0 * x, self.height - 2.0 * y)
    }

    /// The leftmost `width`, and the rest.
    pub const fn split_left(self, width: f32) -> (Area, Area) {
        (
            Area { width, ..self },
            Area { left: self.left + width, width: self.width - width, ..self },
        )
    }

    /// The topmost `height`, and the rest.
    pub const fn split_top(self, height: f32) -> (Area, Area) {
        let rest = Area { top: self.top + height, height: self.height - height, ..self };
        (Area { height, ..self }, rest)
    }

    /// Equal columns, from the left.
    pub fn columns(self, count: usize) -> impl Iterator<Item = Area> {
        let width = self.width / count as f32;
        (0..count).map(move |n| Area { left: self.left + n as f32 * width, width, ..self })
    }

    /// Equal rows, from the top.
    pub fn rows(self, count: usize) -> impl Iterator<Item = Area> {
        let height = self.height / count as f32;
        (0..count).map(move |n| Area { top: self.top + n as f32 * height, height, ..self })
    }
}

/// The corners of a convex polygon, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon(pub Vec<Point>);

impl From<Area> for Polygon {
    fn from(area: Area) -> Polygon {
        let (left, top, right, bottom) = (area.left, area.top, area.right(), area.bottom());
        Polygon(vec![
            point(left, top),
            point(right, top),
            point(right, bottom),
            point(left, bottom),
        ])
    }
}

impl Polygon {
    /// The part that reaches no further than `limit` in a `direction` of length 1.
    #[must_use]
    pub fn cut(&self, direction: Point, limit: f32) -> Polygon {
        let Some(&(mut from)) = self.0.last() else { return self.clone() };
        let mut from_beyond = from.dot(direction) - limit;
        let mut kept = Vec::with_capacity(self.0.len() + 1);
        for &to in &self.0 {
            let beyond = to.dot(direction) - limit;
            if (from_beyond > 0.0) != (beyond > 0.0) {
                kept.push(from.part_way(to, from_beyond / (from_beyond - beyond)));
            }
            if beyond <= 0.0 {
                kept.push(to);
            }
            (from, from_beyond) = (to, beyond);
        }
        Polygon(kept)
    }

    /// Whether the point is inside, given corners that run clockwise.
    pub fn contains(&self, place: Point) -> bool {
        let Some(&(mut from)) = self.0.last() else { return false };
        self.0.iter().all(|&to| {
            let inwards = (to - std::mem::replace(&mut from, to)).across();
            inwards.dot(place - to) >= 0.0
        })
    }

    /// Diagonal stripes that cover half of it. Those of neighbouring polygons line up.
    pub fn stripes(&self, period: f32) -> impl Iterator<Item = Polygon> {
        let direction = point(1.0, 1.0).unit();
        let bands = self.0.iter().map(|corner| (corner.dot(direction) / period).floor() as i32);
        let (first, last) = (bands.clone().min().unwrap_or(0), bands.max().unwrap_or(0));
        (first..=last).map(move |band| {
            let start = band as f32 * period;
            self.cut(direction * -1.0, -start).cut(direction, start + period / 2.0)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_polygon_contains_only_what_is_within_all_its_sides() {
        let half = Polygon::from(Area::new(0.0, 0.0, 8.0, 8.0)).cut(point(0.6, 0.8), 5.0);
        assert!(half.contains(point(2.0, 2.0)));
        assert!(!half.contains(point(6.0, 6.0)) && !half.contains(point(-1.0, 2.0)));
    }

    #[test]
    fn a_cut_keeps_the_near_part() {
        let square = Polygon::from(Area::new(0.0, 0.0, 8.0, 8.0));
        let right = point(1.0, 0.0);
        assert_eq!(square.cut(right, 2.0), Area::new(0.0, 0.0, 2.0, 8.0).into());
        assert_eq!(square.cut(right, 9.0), square);
        assert_eq!(square.cut(right, -1.0).cut(right, 0.0).0, []);
    }
}
