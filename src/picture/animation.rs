//! A run of pictures as a looping GIF of limited size.
//!
//! Only two pictures exist at a time, and a frame holds only the pixels that changed.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::palette::{Census, Rgb, Shade};
use super::{Canvas, DrawError};

/// Still legible on a phone, and quick to draw.
const ZOOM: f32 = 0.625;
/// The last of these is a single thumbnail.
const ATTEMPTS: i32 = 16;
/// In hundredths of a second.
const DELAY: u16 = 100;
const LAST_DELAY: u16 = 600;
/// The one index that a palette leaves free.
const UNCHANGED: u8 = u8::MAX;

/// A GIF of `count` pictures of one size, which `draw` makes from their number and a zoom. Until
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
    let size = picture.size();
    let side = |pixels: u32| u16::try_from(pixels).map_err(DrawError::because);
    let (width, height) = (side(size.0)?, side(size.1)?);
    let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(DrawError::because)?;
    encoder.set_repeat(Repeat::Infinite).map_err(DrawError::because)?;
    let mut previous: Option<Canvas> = None;
    loop {
        let delay = if pictures.len() == 0 { LAST_DELAY } else { DELAY };
        let changes = changes(previous.take().as_ref().map(Canvas::rgba), picture.rgba());
        let frame = Frame { width, height, delay, ..changes };
        encoder.write_frame(&frame).map_err(DrawError::because)?;
        // One byte must be left to end the file.
        if encoder.get_ref().len() >= most_bytes {
            return Ok(None);
        }
        let Some(next) = pictures.next().transpose()? else { break };
        if next.size() != size {
            return Err(DrawError::because("its frames differ in size"));
        }
        previous = Some(std::mem::replace(&mut picture, next));
    }
    encoder.into_inner().map(Some).map_err(DrawError::because)
}

/// The pixels that differ from those `before`, in a palette of their own.
fn changes(before: Option<&[[u8; 4]]>, now: &[[u8; 4]]) -> Frame<'static> {
    /// Most stretches of this many pixels are unchanged or plain, which one comparison shows.
    const STRETCH: usize = 16;
    let mut census = Census::default();
    let mut runs: Vec<(Range<usize>, Shade)> = Vec::new();
    let mut add = |start: usize, length: usize, [red, green, blue, _]: [u8; 4]| {
        let shade = census.count(Rgb(red, green, blue), length);
        match runs.last_mut() {
            Some((run, same)) if run.end == start && *same == shade => run.end += length,
            _ => runs.push((start..start + length, shade)),
        }
    };
    for (stretch, start) in now.chunks(STRETCH).zip((0..).step_by(STRETCH)) {
        let old = before.and_then(|before| before.get(start..start + stretch.len()));
        match stretch {
            _ if old == Some(stretch) => {}
            [first, rest @ ..] if stretch.starts_with(rest) => add(start, stretch.len(), *first),
            _ => stretch.iter().zip(start..).for_each(|(&pixel, place)| add(place, 1, pixel)),
        }
    }
    let palette = census.palette(UNCHANGED);
    let mut indices = vec![UNCHANGED; now.len()];
    for (run, shade) in runs {
        indices[run].fill(palette.index(shade));
    }
    let mut colours = palette.bytes();
    colours.resize(3 * 256, 0);
    Frame {
        dispose: DisposalMethod::Keep,
        transparent: before.map(|_| UNCHANGED),
        palette: Some(colours),
        buffer: indices.into(),
        ..Frame::default()
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::picture::{Area, Colour, Shape, Style};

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

    /// Whether the screen shows the canvas, but for slight errors at the edges of shapes.
    pub fn shows(screen: &[u8], canvas: &Canvas) -> bool {
        let drawn = canvas.rgba().as_flattened();
        let errors = || screen.iter().zip(drawn).map(|(a, b)| usize::from(a.abs_diff(*b)));
        screen.len() == drawn.len()
            && errors().max() < Some(48)
            && errors().sum::<usize>() < drawn.len() / 2
    }

    fn numbered(number: usize, zoom: f32) -> Result<Canvas, DrawError> {
        let mut canvas = Canvas::new(400.0, 200.0, zoom, Colour(0x0B101C))?;
        let area = Area::new(10.0 * number as f32, 40.0, 200.0, 120.0);
        canvas.fill(&Shape::rounded(area, 30.0), Colour(0x58ABFF));
        canvas.text(&number.to_string(), area, Style::bold(90.0, Colour(0xFFD95E)));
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
