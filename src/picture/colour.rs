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

    pub(super) fn for_skia(self) -> tiny_skia::Color {
        let [_, red, green, blue] = self.0.to_be_bytes();
        tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX)
    }
}
