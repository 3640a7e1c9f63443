//! The canvas's pixels, as a decoder of its PNG sees them.

use std::sync::LazyLock;

use super::*;

pub const DARK: Colour = Colour(0x0B101C);
pub const BLUE: Colour = Colour(0x58ABFF);
pub const GOLD: Colour = Colour(0xFFD95E);

pub static PALETTE: LazyLock<Palette> =
    LazyLock::new(|| Palette::new(&[(DARK, vec![BLUE, GOLD]), (BLUE, vec![GOLD])]));

/// The width, and the RGBA bytes.
pub fn rgba(png: &[u8]) -> (usize, Vec<u8>) {
    let mut options = png::DecodeOptions::default();
    options.set_ignore_adler32(false);
    let mut decoder = png::Decoder::new_with_options(std::io::Cursor::new(png), options);
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut bytes).unwrap().width as usize, bytes)
}
