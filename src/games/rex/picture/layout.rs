//! Where the spaces, their districts and the lines go, for any board that passes the check.

use crate::games::rex::components::{Components, Space, SpaceInfo};
use crate::picture::{Area, Point, Polygon, point};

/// A space's tile at a zoom of 1, around its centre.
pub const TILE: Area = Area::around(Point::ORIGIN, 196.0, 156.0);
pub const CORNER: f32 = 34.0;
/// The least room between two tiles.
const GAP: f32 = 10.0;
const LARGEST_ZOOM: f32 = 1.1;
/// The Council is the most crowded space, so it grows by up to this factor where there is room.
const COUNCIL_GROWTH: f32 = 1.65;

#[derive(Clone, Copy)]
pub struct Spot {
    pub space: Space,
    pub centre: Point,
    pub zoom: f32,
}

impl Spot {
    /// Whether the point is on the tile, or within `margin` of it.
    pub fn covers(&self, place: Point, margin: f32) -> bool {
        (place.x - self.centre.x).abs() < TILE.width / 2.0 * self.zoom + margin
            && (place.y - self.centre.y).abs() < TILE.height / 2.0 * self.zoom + margin
    }
}

pub struct Layout<'a> {
    components: &'a Components,
    area: Area,
    /// By space.
    pub spots: Vec<Spot>,
    /// All the districts together.
    pub city: Polygon,
}

impl<'a> Layout<'a> {
    /// Spreads the spaces over the area, with the largest tiles that don't touch.
    pub fn new(components: &'a Components, area: Area) -> Layout<'a> {
        let mut zoom = LARGEST_ZOOM;
        let mut spots = spread(components, area, zoom);
        while zoom > 0.3 && spots.iter().any(|spot| room(spot, &spots) < zoom) {
            zoom -= 0.02;
            spots = spread(components, area, zoom);
        }
        let grown = |spot: &Spot| {
            let beside = 2.0 * room(spot, &spots) - zoom * 1.5;
            let from_middle = spot.centre - area.centre();
            let across = (area.width - 2.0 * from_middle.x.abs()) / TILE.width;
            let down = (area.height - 2.0 * from_middle.y.abs()) / (TILE.height * 1.4);
            (zoom * COUNCIL_GROWTH).min(beside).min(across).min(down).max(zoom)
        };
        let council = components.board.council.index();
        spots[council].zoom = grown(&spots[council]);
        Layout { components, area, city: outline(&spots, area), spots }
    }

    /// The ground that is nearest to a space. It joins the districts of its own sector, and keeps
    /// a street's width from the others.
    pub fn district(&self, spot: &Spot) -> Polygon {
        let sector = |spot: &Spot| self.components[spot.space].sector;
        let others = self.spots.iter().filter(|other| other.space != spot.space);
        others.fold(self.city.clone(), |district, other| {
            let direction = (other.centre - spot.centre).unit();
            let border = spot.centre.part_way(other.centre, 0.5).dot(direction);
            let street = if sector(spot) == sector(other) { -1.0 } else { 3.5 };
            district.cut(direction, border - street)
        })
    }

    /// The way of each line, from one tile's edge to another's.
    pub fn lines(&self) -> impl Iterator<Item = (Space, Space, Vec<Point>)> {
        self.spots.iter().flat_map(move |from| {
            let later = self.components.board.neighbours(from.space).iter();
            let later = later.filter(|&&to| to > from.space);
            later.map(move |&to| (from.space, to, self.route(from, &self.spots[to.index()])))
        })
    }

    /// Straight if that is clear, and otherwise the arc that runs under the fewest other tiles.
    fn route(&self, from: &Spot, to: &Spot) -> Vec<Point> {
        const BENDS: [f32; 11] = [0.0, 0.6, -0.6, 1.2, -1.2, 1.8, -1.8, 2.4, -2.4, 3.2, -3.2];
        let others = || self.spots.iter().filter(|s| s.space != from.space && s.space != to.space);
        let blocked = |&place: &Point| {
            let from_middle = place - self.area.centre();
            from_middle.x.abs() > self.area.width / 2.0
                || from_middle.y.abs() > self.area.height / 2.0
                || others().any(|spot| spot.covers(place, 4.0))
        };
        let mut best = (usize::MAX, Vec::new());
        for bend in BENDS {
            let way = arc(from, to, bend * TILE.height * from.zoom.min(to.zoom));
            let hidden = way.iter().filter(|place| blocked(place)).count();
            if hidden < best.0 {
                best = (hidden, way);
            }
            if hidden == 0 {
                break;
            }
        }
        best.1
    }
}

fn spread(components: &Components, area: Area, zoom: f32) -> Vec<Spot> {
    let share = |space: Space, along: fn(&SpaceInfo) -> u16| {
        let (value, values) =
            (along(&components[space]), components.board.spaces.iter().map(along));
        let (least, most) = (values.clone().min().unwrap_or(0), values.max().unwrap_or(0));
        if least == most { 0.5 } else { f32::from(value - least) / f32::from(most - least) }
    };
    let inner = area.inset(TILE.width / 2.0 * zoom + 18.0, TILE.height / 2.0 * zoom + 48.0);
    let spot = |space| {
        let x = inner.left + inner.width * share(space, |info| info.x);
        let y = inner.top + inner.height * share(space, |info| info.y);
        Spot { space, centre: point(x, y), zoom }
    };
    components.spaces().map(spot).collect()
}

/// The largest zoom at which this tile and one like it in any other spot stay apart.
fn room(spot: &Spot, spots: &[Spot]) -> f32 {
    let apart = |other: &Spot| {
        let across = (other.centre.x - spot.centre.x).abs() / (TILE.width + GAP);
        across.max((other.centre.y - spot.centre.y).abs() / (TILE.height + 3.0 * GAP))
    };
    spots.iter().filter(|other| other.space != spot.space).map(apart).fold(f32::MAX, f32::min)
}

/// A hull around all the tiles, with its corners smoothed away.
fn outline(spots: &[Spot], area: Area) -> Polygon {
    const SIDES: usize = 72;
    const SMOOTHED: usize = 3;
    let direction = |side: usize| Point::towards(side as f32 / SIDES as f32);
    let reach: [f32; SIDES] = std::array::from_fn(|side| {
        let direction = direction(side);
        let reach = |spot: &Spot| spot.centre.dot(direction) + TILE.width * 0.68 * spot.zoom;
        spots.iter().map(reach).fold(f32::MIN, f32::max) - area.centre().dot(direction)
    });
    (0..SIDES).fold(area.into(), |city: Polygon, side| {
        let near = (side..=side + 2 * SMOOTHED).map(|n| reach[(n + SIDES - SMOOTHED) % SIDES]);
        let mean = near.sum::<f32>() / (2 * SMOOTHED + 1) as f32;
        city.cut(direction(side), mean + area.centre().dot(direction(side)))
    })
}

/// The part between the two tiles of a curve that is pulled sideways by `bend`.
fn arc(from: &Spot, to: &Spot, bend: f32) -> Vec<Point> {
    const STEPS: u8 = 16;
    let sideways = (to.centre - from.centre).unit().across();
    let pull = from.centre.part_way(to.centre, 0.5) + sideways * bend;
    let at = |t| from.centre.part_way(pull, t).part_way(pull.part_way(to.centre, t), t);
    let edge = |spot: &Spot, mut inside: f32, mut outside: f32| {
        for _ in 0..10 {
            let middle = f32::midpoint(inside, outside);
            let offset = (at(middle) - spot.centre) * spot.zoom.recip();
            if is_on_tile(offset) { inside = middle } else { outside = middle }
        }
        inside
    };
    let (start, end) = (edge(from, 0.0, 1.0), edge(to, 1.0, 0.0));
    (0..=STEPS).map(|n| at(start + (end - start) * f32::from(n) / f32::from(STEPS))).collect()
}

fn is_on_tile(offset: Point) -> bool {
    let past = |offset: f32, size: f32| (offset.abs() - (size / 2.0 - CORNER)).max(0.0);
    past(offset.x, TILE.width).hypot(past(offset.y, TILE.height)) <= CORNER
}
