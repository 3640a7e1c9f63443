//! Opaque colours. A tint is mixed beforehand, so that nothing needs blending.

/// Written as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// This colour with a `share`, from 0 to 1, of another.
    #[must_use]
    pub fn mix(self, other: Colour, share: f32) -> Colour {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let channel = |n: usize| f32::from(from[n]) * (1.0 - share) + f32::from(to[n]) * share;
        Colour(u32::from_be_bytes(std::array::from_fn(|n| channel(n).round() as u8)))
    }

    /// Red, green and blue.
    pub(super) fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }

    /// How unlike the two look. The eye is keenest for green.
    pub(super) fn distance(self, other: Colour) -> u32 {
        let (a, b) = (self.0 as i32, other.0 as i32);
        let red = (a >> 16 & 0xFF) - (b >> 16 & 0xFF);
        let green = (a >> 8 & 0xFF) - (b >> 8 & 0xFF);
        let blue = (a & 0xFF) - (b & 0xFF);
        (2 * red * red + 4 * green * green + blue * blue) as u32
    }
}
