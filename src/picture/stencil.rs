//! The pixels that an outline covers, in a form that is quick to paint in any ink and place.

use tiny_skia::{FillRule, Mask, Path, Transform};

use super::palette::{Ink, STEPS};

/// The most pixels that a stencil or a canvas has on a side.
pub const LARGEST: u16 = 8000;
/// Anything shorter is painted faster pixel by pixel.
const SHORTEST_RUN: usize = 8;

/// Its runs and dots count from its corner, and are in order from the top.
#[derive(Default)]
pub struct Stencil {
    /// Where its corner lies.
    left: i32,
    top: i32,
    height: i32,
    runs: Vec<Run>,
    dots: Vec<Dot>,
}

/// Pixels in a row that are wholly covered.
struct Run {
    x: u16,
    y: u16,
    length: u16,
}

struct Dot {
    x: u16,
    y: u16,
    steps: u8,
}

/// Whole rows of a picture, as indices into its palette.
pub struct Band<'a> {
    pub pixels: &'a mut [u8],
    pub width: i32,
    pub top: i32,
    pub height: i32,
}

impl Stencil {
    /// `None` if it has no extent, or more than any canvas.
    pub fn cut(path: &Path) -> Option<Stencil> {
        let bounds = path.bounds().round_out()?;
        let (left, top, width, height) = (bounds.x(), bounds.y(), bounds.width(), bounds.height());
        if width.max(height) > LARGEST.into() {
            return None;
        }
        let mut mask = Mask::new(width, height)?;
        let to_corner = Transform::from_translate(-(left as f32), -(top as f32));
        mask.fill_path(path, FillRule::Winding, true, to_corner);
        let mut stencil = Stencil { left, top, height: height as i32, ..Stencil::default() };
        for (row, y) in mask.data().chunks(width as usize).zip(0..) {
            stencil.add_row(row, y);
        }
        stencil.runs.shrink_to_fit();
        stencil.dots.shrink_to_fit();
        Some(stencil)
    }

    fn add_row(&mut self, row: &[u8], y: u16) {
        let mut x = 0;
        while x < row.len() {
            let (coverage, length) = (row[x], repeats(&row[x..]));
            let steps = ((u32::from(coverage) * u32::from(STEPS) + 127) / 255) as u8;
            if steps == STEPS && length >= SHORTEST_RUN {
                self.runs.push(Run { x: x as u16, y, length: length as u16 });
            } else if steps > 0 {
                self.dots.extend((x..x + length).map(|x| Dot { x: x as u16, y, steps }));
            }
            x += length;
        }
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Stencil>() + size_of_val(&*self.runs) + size_of_val(&*self.dots)
    }

    /// Paints what falls on the band, with the outline's origin at the pixel `x`, `y`.
    pub fn paint(&self, band: &mut Band, (x, y): (i32, i32), ink: Ink) {
        let (left, top) = (x.saturating_add(self.left), y.saturating_add(self.top));
        if top >= band.top + band.height || top <= band.top - self.height {
            return;
        }
        let (left, top) = (left.clamp(-i32::from(LARGEST), band.width), top - band.top);
        let (pixels, width, height) = (&mut *band.pixels, band.width, band.height);

        let first = self.runs.partition_point(|run| top + i32::from(run.y) < 0);
        for run in &self.runs[first..] {
            let (x, y) = (left + run.x as i32, top + run.y as i32);
            if y >= height {
                break;
            }
            let (start, end) = (x.clamp(0, width), (x + run.length as i32).clamp(0, width));
            pixels[(y * width + start) as usize..(y * width + end) as usize].fill(ink.index);
        }

        let first = self.dots.partition_point(|dot| top + i32::from(dot.y) < 0);
        let (mut ground, mut ramp) = (ink.index, ink.over(ink.index));
        for dot in &self.dots[first..] {
            let (x, y) = (left + dot.x as i32, top + dot.y as i32);
            if y >= height {
                break;
            }
            if x >= 0 && x < width {
                let pixel = &mut pixels[(y * width + x) as usize];
                if *pixel != ground {
                    (ground, ramp) = (*pixel, ink.over(*pixel));
                }
                *pixel = ramp[dot.steps as usize];
            }
        }
    }
}

/// How many bytes at the start are the same.
pub fn repeats(bytes: &[u8]) -> usize {
    const LEAP: usize = 32;
    let mut length = 1;
    while length < bytes.len() && bytes[length] == bytes[0] {
        let leaps = length + LEAP <= bytes.len()
            && bytes[length - 1 + LEAP] == bytes[0]
            && bytes[length..length + LEAP] == [bytes[0]; LEAP];
        length += if leaps { LEAP } else { 1 };
    }
    length
}
