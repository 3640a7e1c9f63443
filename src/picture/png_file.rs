//! A canvas as a PNG with a palette.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::{Canvas, DrawError};

/// So many rows are painted at a time, which keeps them in the processor's cache.
const BAND: u16 = 128;
/// Starts each row. No filter helps with indices, whose differences mean nothing.
const UNFILTERED: u8 = 0;

pub fn encode(canvas: &Canvas) -> Result<Vec<u8>, DrawError> {
    let (width, height) = canvas.size();
    let data = compressed(canvas).map_err(DrawError::because)?;
    let mut file = Vec::with_capacity(data.len() + 1024);
    let mut encoder = png::Encoder::new(&mut file, width.into(), height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(canvas.palette().bytes());
    let mut writer = encoder.write_header().map_err(DrawError::because)?;
    writer.write_chunk(png::chunk::IDAT, &data).map_err(DrawError::because)?;
    writer.finish().map_err(DrawError::because)?;
    Ok(file)
}

fn compressed(canvas: &Canvas) -> std::io::Result<Vec<u8>> {
    let (width, height) = canvas.size();
    let mut stream = ZlibEncoder::new(Vec::new(), Compression::fast());
    let (mut pixels, mut rows) = (Vec::new(), Vec::new());
    for top in (0..height).step_by(BAND.into()) {
        pixels.resize(usize::from(width) * usize::from(BAND.min(height - top)), 0);
        canvas.paint(top, &mut pixels);
        rows.clear();
        for row in pixels.chunks(width.into()) {
            rows.push(UNFILTERED);
            rows.extend_from_slice(row);
        }
        stream.write_all(&rows)?;
    }
    stream.finish()
}
