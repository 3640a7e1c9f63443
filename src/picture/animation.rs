//! A run of pictures as a looping GIF of limited size.
//!
//! Pictures are drawn one at a time, and a frame holds only the pixels that changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::lzw::Dictionary;
use super::{Canvas, DrawError};

/// Still legible on a phone, and quick to draw.
const ZOOM: f32 = 5.0 / 12.0;
/// The last of these is a single thumbnail.
const ATTEMPTS: i32 = 16;
/// In hundredths of a second.
const DELAY: u16 = 100;
const LAST_DELAY: u16 = 600;
/// The one index that a palette leaves free.
const UNCHANGED: u8 = u8::MAX;

/// A GIF of `count` pictures of one size and palette, which `draw` makes from their number and a zoom. Until
/// it fits into `most_bytes`, it is made again with fewer and smaller ones.
pub fn animate(
    count: usize,
    most_bytes: usize,
    draw: impl Fn(usize, f32) -> Result<Canvas, DrawError>,
) -> Result<Vec<u8>, DrawError> {
    for attempt in 0..ATTEMPTS {
        let zoom = ZOOM * 0.85_f32.powi(attempt);
        let kept = (count as f32 * 0.7_f32.powi(attempt)).ceil() as usize;
        if let Some(file) = encode(spread(kept, count).map(|n| draw(n, zoom)), most_bytes)? {
            return Ok(file);
        }
    }
    Err(DrawError(format!("no animation fits into {most_bytes} bytes")))
}

/// `kept` evenly spaced numbers below `count`, always with the last.
fn spread(kept: usize, count: usize) -> impl ExactSizeIterator<Item = usize> {
    (0..kept).map(move |n| (n * (count - 1)).checked_div(kept - 1).unwrap_or(count - 1))
}

/// `None` as soon as the file is too large.
fn encode(
    mut pictures: impl ExactSizeIterator<Item = Result<Canvas, DrawError>>,
    most_bytes: usize,
) -> Result<Option<Vec<u8>>, DrawError> {
    let mut picture = pictures.next().ok_or_else(|| DrawError::because("it has no frames"))??;
    let (size @ (width, height), colours) = (picture.size(), picture.palette().bytes());
    let mut table = colours.clone();
    table.resize(3 * 256, 0);
    let mut encoder =
        Encoder::new(Vec::new(), width, height, &table).map_err(DrawError::because)?;
    encoder.set_repeat(Repeat::Infinite).map_err(DrawError::because)?;
    let mut screen = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    let (mut pixels, mut dictionary) = (screen.clone(), Dictionary::default());
    loop {
        picture.paint(0, &mut pixels);
        for (old, new) in screen.chunks_mut(width.into()).zip(pixels.chunks_mut(width.into())) {
            keep_changes(old, new);
        }
        let frame = Frame {
            width,
            height,
            delay: if pictures.len() == 0 { LAST_DELAY } else { DELAY },
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: dictionary.compress(&pixels).into(),
            ..Frame::default()
        };
        encoder.write_lzw_pre_encoded_frame(&frame).map_err(DrawError::because)?;
        // One byte must be left to end the file.
        if encoder.get_ref().len() >= most_bytes {
            return Ok(None);
        }
        let Some(next) = pictures.next().transpose()? else { break };
        if next.size() != size || next.palette().bytes() != colours {
            return Err(DrawError::because("its frames differ in size or palette"));
        }
        picture = next;
    }
    encoder.into_inner().map(Some).map_err(DrawError::because)
}

/// Puts a row of pixels on the screen, and blanks those that were there already.
fn keep_changes(screen: &mut [u8], pixels: &mut [u8]) {
    /// Blanking single pixels would break up the runs that compress well.
    const STRETCH: usize = 16;
    if screen == pixels {
        return pixels.fill(UNCHANGED);
    }
    for (old, new) in screen.chunks_mut(STRETCH).zip(pixels.chunks_mut(STRETCH)) {
        if old == new { new.fill(UNCHANGED) } else { old.copy_from_slice(new) }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::picture::tests::{BLUE, DARK, GOLD, PALETTE, rgba};
    use crate::picture::{Area, Shape, Style};

    /// Each frame's delay and the RGBA bytes on screen, and the width.
    pub fn decode(file: &[u8]) -> (Vec<(u16, Vec<u8>)>, usize) {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(file).unwrap();
        let width = usize::from(decoder.width());
        let mut screen = vec![0; 4 * width * usize::from(decoder.height())];
        let mut frames = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let pairs = screen.as_chunks_mut::<4>().0.iter_mut().zip(frame.buffer.as_chunks().0);
            pairs.filter(|(_, new)| new[3] > 0).for_each(|(old, new)| *old = *new);
            frames.push((frame.delay, screen.clone()));
        }
        assert_eq!(decoder.repeat(), Repeat::Infinite);
        (frames, width)
    }

    /// Whether the screen shows exactly the canvas.
    pub fn shows(screen: &[u8], canvas: &Canvas) -> bool {
        screen == rgba(&canvas.png().unwrap()).1
    }

    fn numbered(number: usize, zoom: f32) -> Result<Canvas, DrawError> {
        let mut canvas = Canvas::new(400.0, 200.0, zoom, &PALETTE, DARK)?;
        let area = Area::new(10.0 * number as f32, 40.0, 200.0, 120.0);
        canvas.fill(&Shape::rounded(area, 30.0), BLUE);
        canvas.text(&number.to_string(), area, Style::bold(90.0, GOLD));
        Ok(canvas)
    }

    #[test]
    fn every_picture_is_shown_in_turn_and_the_last_is_held() {
        let (frames, _) = decode(&animate(12, 1 << 20, numbered).unwrap());
        assert_eq!(frames.len(), 12);
        for (number, (delay, screen)) in frames.iter().enumerate() {
            assert!(shows(screen, &numbered(number, ZOOM).unwrap()), "{number}");
            assert_eq!(*delay, if number == 11 { LAST_DELAY } else { DELAY });
        }
    }

    #[test]
    fn a_limit_is_kept_to_the_byte_and_the_last_picture_stays() {
        let whole = animate(12, 1 << 20, numbered).unwrap();
        assert_eq!(animate(12, whole.len(), numbered).unwrap(), whole);
        for limit in [whole.len() - 1, whole.len() / 4, 1500] {
            let file = animate(12, limit, numbered).unwrap();
            assert!(file.len() <= limit);
            let (frames, _) = decode(&file);
            let mut zooms = (1..ATTEMPTS).map(|attempt| ZOOM * 0.85_f32.powi(attempt));
            let (_, last) = frames.last().unwrap();
            assert!(zooms.any(|zoom| shows(last, &numbered(11, zoom).unwrap())), "{limit}");
        }
    }

    #[test]
    fn a_picture_that_repeats_makes_a_valid_frame() {
        let (frames, _) = decode(&animate(2, 1 << 20, |_, zoom| numbered(3, zoom)).unwrap());
        assert!(frames.len() == 2 && frames[0].1 == frames[1].1);
    }

    #[test]
    fn what_cannot_be_animated_is_an_error() {
        assert!(animate(0, 1 << 20, numbered).is_err());
        assert!(animate(12, 100, numbered).is_err());
        assert!(animate(2, 1 << 20, |n, zoom| numbered(n, zoom + n as f32)).is_err());
    }
}
