//! The few colours that a game's pictures are made of, so that a pixel takes one byte.

use std::array;
use std::sync::OnceLock;

use super::Colour;

/// The steps in which an ink can cover a pixel. More of them make a file larger, not smoother.
pub const STEPS: u8 = 6;
/// One index is left free for an animation's unchanged pixels.
const SIZE: usize = 255;

/// By the steps covered, the indices that lead from a ground to an ink.
pub type Ramp = [u8; STEPS as usize + 1];

/// A game's own colours, and blends of them for the smoothed edges.
pub struct Palette {
    colours: Vec<Colour>,
    /// By ink and ground, worked out when first needed.
    ramps: Vec<OnceLock<Box<[OnceLock<Ramp>; 256]>>>,
}

/// One of a palette's colours, to draw with.
#[derive(Clone, Copy)]
pub struct Ink<'a> {
    pub index: u8,
    palette: &'a Palette,
    ramps: &'a [OnceLock<Ramp>; 256],
}

/// A colour that edges need.
struct Blend {
    colour: Colour,
    weight: u32,
    /// Its weighted distance from the nearest colour so far.
    gap: u32,
}

impl Palette {
    /// From each ground, with the inks that are drawn on it. These colours come out exactly, and
    /// any other as the nearest one. Up to about 60 leave enough room for smooth edges.
    pub fn new(uses: &[(Colour, Vec<Colour>)]) -> Palette {
        let (mut colours, mut blends) = (Vec::new(), Vec::new());
        for (ground, inks) in uses {
            for &ink in [ground].into_iter().chain(inks) {
                if !colours.contains(&ink) && colours.len() < SIZE {
                    colours.push(ink);
                }
                // A faint edge needs its few blends as much as a bright one needs its many.
                let weight = 4096 / (ground.distance(ink).isqrt() + 1);
                let colours = (1..STEPS).map(|steps| blend(*ground, ink, steps));
                blends.extend(colours.map(|colour| Blend { colour, weight, gap: u32::MAX }));
            }
        }
        add_farthest(&mut colours, &mut blends);
        Palette { colours, ramps: (0..SIZE).map(|_| OnceLock::new()).collect() }
    }

    pub(super) fn ink(&self, colour: Colour) -> Ink<'_> {
        let index = self.nearest(colour);
        let blank = || Box::new(array::from_fn(|_| OnceLock::new()));
        Ink { index, palette: self, ramps: self.ramps[usize::from(index)].get_or_init(blank) }
    }

    /// Red, green and blue for each index.
    pub(super) fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.channels()).collect()
    }

    fn nearest(&self, colour: Colour) -> u8 {
        let (mut least, mut nearest) = (u32::MAX, 0);
        for (index, other) in self.colours.iter().enumerate() {
            if other.0 == colour.0 {
                return index as u8;
            }
            let distance = colour.distance(*other);
            if distance < least {
                (least, nearest) = (distance, index as u8);
            }
        }
        nearest
    }
}

impl<'a> Ink<'a> {
    pub fn over(self, ground: u8) -> &'a Ramp {
        self.ramps[usize::from(ground)].get_or_init(|| {
            let [ground, ink] = [ground, self.index].map(|n| self.palette.colours[usize::from(n)]);
            array::from_fn(|steps| self.palette.nearest(blend(ground, ink, steps as u8)))
        })
    }
}

fn blend(ground: Colour, ink: Colour, steps: u8) -> Colour {
    ground.mix(ink, f32::from(steps) / f32::from(STEPS))
}

/// Fills the palette, each time with the blend that is farthest from all the colours so far.
fn add_farthest(colours: &mut Vec<Colour>, blends: &mut [Blend]) {
    for index in 0..SIZE - 1 {
        let Some(&colour) = colours.get(index) else { break };
        let mut farthest = (0, colour);
        for blend in &mut *blends {
            blend.gap = blend.gap.min(colour.distance(blend.colour) * blend.weight);
            if blend.gap > farthest.0 {
                farthest = (blend.gap, blend.colour);
            }
        }
        if index + 1 == colours.len() && farthest.0 > 0 {
            colours.push(farthest.1);
        }
    }
}
