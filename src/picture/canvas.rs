//! A sheet of pixels to draw on, which ends up as a PNG.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, StrokeDash, Transform};

use super::font::Fonts;
use super::text::{self, LEADING, Setting};
use super::{Align, Area, Colour, DrawError, Point, Shape, Style};

pub struct Canvas {
    pixels: Pixmap,
    transform: Transform,
    fonts: &'static Fonts,
}

impl Canvas {
    /// A sheet on which one unit of length is `scale` pixels.
    pub fn new(width: f32, height: f32, scale: f32, ground: Colour) -> Result<Canvas, DrawError> {
        let pixels = Pixmap::new((width * scale) as u32, (height * scale) as u32);
        let mut pixels = pixels.ok_or_else(|| DrawError::because("its size is impossible"))?;
        pixels.fill(ground.for_skia());
        let transform = Transform::from_scale(scale, scale);
        Ok(Canvas { pixels, transform, fonts: Fonts::embedded()? })
    }

    /// Draws with the origin moved to `origin`, and all lengths multiplied by `zoom`.
    pub fn at(&mut self, origin: Point, zoom: f32, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.transform;
        self.transform = outer.pre_translate(origin.x, origin.y).pre_scale(zoom, zoom);
        draw(self);
        self.transform = outer;
    }

    pub fn fill(&mut self, shape: &Shape, colour: Colour) {
        if let Some(path) = &shape.0 {
            self.pixels.fill_path(path, &paint(colour), FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, shape: &Shape, width: f32, colour: Colour) {
        self.trace(shape, width, colour, None);
    }

    pub fn dash(&mut self, shape: &Shape, width: f32, colour: Colour) {
        self.trace(shape, width, colour, StrokeDash::new(vec![width * 1.6, width * 2.4], 0.0));
    }

    fn trace(&mut self, shape: &Shape, width: f32, colour: Colour, dash: Option<StrokeDash>) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, dash, ..Stroke::default() };
        if let Some(path) = &shape.0 {
            self.pixels.stroke_path(path, &paint(colour), &stroke, self.transform, None);
        }
    }

    /// How wide the text is on one line, given all the room that it wants.
    pub fn measure(&self, text: &str, style: Style) -> f32 {
        let font = self.fonts.get(style.weight);
        font.run(&font.legible(text)).width * style.size
    }

    /// One line of any text, shrunk or cut short to the area's width.
    pub fn text(&mut self, text: &str, area: Area, style: Style) {
        let font = self.fonts.get(style.weight);
        self.set(&text::line(font, text, style.size, area.width), area, style);
    }

    /// Up to three lines, wrapped and shrunk to the area. A soft hyphen lets a word break.
    pub fn paragraph(&mut self, text: &str, area: Area, style: Style) {
        let font = self.fonts.get(style.weight);
        self.set(&text::paragraph(font, text, style.size, area.width, area.height), area, style);
    }

    /// Centres the capitals between the area's top and bottom.
    fn set(&mut self, Setting { lines, size }: &Setting, area: Area, style: Style) {
        let (font, paint) = (self.fonts.get(style.weight), paint(style.colour));
        let height = (lines.len() as f32 - 1.0) * LEADING - font.cap_height();
        let mut baseline = area.centre().y - height * size / 2.0;
        for run in lines {
            let spare = area.width - run.width * size;
            let indent = match style.align {
                Align::Left => 0.0,
                Align::Centre => spare / 2.0,
                Align::Right => spare,
            };
            for &(glyph, start) in &run.glyphs {
                let Some(outline) = font.outline(glyph) else { continue };
                let x = area.left + indent + start * size;
                let place = Transform::from_row(*size, 0.0, 0.0, *size, x, baseline);
                let transform = self.transform.pre_concat(place);
                self.pixels.fill_path(outline, &paint, FillRule::Winding, transform, None);
            }
            baseline += size * LEADING;
        }
    }

    /// Width and height in pixels.
    pub(super) fn size(&self) -> (u32, u32) {
        (self.pixels.width(), self.pixels.height())
    }

    pub(super) fn rgba(&self) -> &[[u8; 4]] {
        self.pixels.data().as_chunks().0
    }

    pub fn png(&self) -> Result<Vec<u8>, DrawError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.pixels.width(), self.pixels.height());
        // Every pixel is opaque, so tiny-skia's premultiplied bytes are plain RGBA.
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header().map_err(DrawError::because)?;
        writer.write_image_data(self.pixels.data()).map_err(DrawError::because)?;
        writer.finish().map_err(DrawError::because)?;
        Ok(file)
    }
}

fn paint(colour: Colour) -> Paint<'static> {
    // Measured to be the faster of the two pipelines on the short runs at a shape's edge.
    let mut paint = Paint { force_hq_pipeline: true, ..Paint::default() };
    paint.set_color(colour.for_skia());
    paint
}
