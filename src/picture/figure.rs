//! All that decides which pixels a shape or a text covers. Colour and place are no part of it.

use std::hash::{Hash, Hasher};

use tiny_skia::{LineCap, LineJoin, Path, Stroke, StrokeDash, Transform};

use super::font::{Fonts, Weight};
use super::shape::Outline;
use super::{Align, Area, Point, text};

#[derive(PartialEq)]
pub struct Figure {
    pub motif: Motif,
    /// Pixels to a unit of length.
    pub scale: f32,
    /// Where the motif's origin lies within its pixel.
    pub shift: Point,
}

#[derive(PartialEq)]
pub enum Motif {
    Filled(Outline),
    Stroked { outline: Outline, width: f32, is_dashed: bool },
    Text(Lettering),
}

/// A text in an area around the origin.
#[derive(PartialEq)]
pub struct Lettering {
    pub text: String,
    pub wraps: bool,
    pub weight: Weight,
    pub size: f32,
    pub align: Align,
    pub area: Area,
}

impl Figure {
    /// What to fill, in pixels.
    pub fn path(&self, fonts: &Fonts) -> Option<Path> {
        let path = match &self.motif {
            Motif::Filled(outline) => outline.path()?,
            &Motif::Stroked { ref outline, width, is_dashed } => {
                let mut path = outline.path()?;
                if is_dashed {
                    let dash = StrokeDash::new(vec![width * 1.6, width * 2.4], 0.0)?;
                    path = path.dash(&dash, self.scale)?;
                }
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                path.stroke(
                    &Stroke { width, line_cap, line_join, ..Stroke::default() },
                    self.scale,
                )?
            }
            &Motif::Text(Lettering { ref text, wraps, weight, size, align, area }) => {
                let font = fonts.get(weight);
                let setting = match wraps {
                    true => text::paragraph(font, text, size, area.width, area.height),
                    false => text::line(font, text, size, area.width),
                };
                setting.outline(font, area, align)?
            }
        };
        let Point { x, y } = self.shift;
        path.transform(Transform::from_row(self.scale, 0.0, 0.0, self.scale, x, y))
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        let held = match &self.motif {
            Motif::Text(lettering) => lettering.text.capacity(),
            Motif::Filled(outline) | Motif::Stroked { outline, .. } => match outline {
                Outline::Polygon(points) | Outline::Line(points) => size_of_val(&**points),
                Outline::Circle { .. } | Outline::Rounded { .. } => 0,
            },
        };
        size_of::<Figure>() + held
    }
}

/// One with a NaN in it equals nothing, and is merely never found in the cache.
impl Eq for Figure {}

/// Takes in just enough to tell most figures apart.
impl Hash for Figure {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let sizes = match &self.motif {
            Motif::Text(lettering) => {
                lettering.text.hash(state);
                [lettering.size, lettering.area.width]
            }
            Motif::Filled(outline) | Motif::Stroked { outline, .. } => match *outline {
                Outline::Circle { radius } => [radius, 0.0],
                Outline::Rounded { width, height, .. } => [width, height],
                Outline::Polygon(ref points) | Outline::Line(ref points) => {
                    points.first().map_or([0.0; 2], |first| [first.x, first.y])
                }
            },
        };
        let numbers = [sizes[0], sizes[1], self.scale, self.shift.x, self.shift.y];
        numbers.map(|number| (number * 1024.0) as i32).hash(state);
    }
}
