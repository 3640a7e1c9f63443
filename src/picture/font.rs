//! The embedded Inter fonts: glyphs, their widths and their kerning.

use std::sync::{LazyLock, OnceLock};

use tiny_skia::{Path, PathBuilder};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, FaceParsingError, GlyphId, OutlineBuilder, Tag};

use super::DrawError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Medium,
    Bold,
}

pub struct Fonts {
    medium: Font,
    bold: Font,
}

impl Fonts {
    pub fn embedded() -> Result<&'static Fonts, DrawError> {
        static FONTS: LazyLock<Result<Fonts, FaceParsingError>> = LazyLock::new(|| {
            Ok(Fonts {
                medium: Font::read(include_bytes!("../../assets/fonts/Inter-Medium.otf"))?,
                bold: Font::read(include_bytes!("../../assets/fonts/Inter-Bold.otf"))?,
            })
        });
        FONTS.as_ref().map_err(DrawError::because)
    }

    pub fn get(&self, weight: Weight) -> &Font {
        match weight {
            Weight::Medium => &self.medium,
            Weight::Bold => &self.bold,
        }
    }
}

/// Its lengths are those of type of size 1.
pub struct Font {
    face: Face<'static>,
    /// The subtables of each kerning lookup.
    kerning: Vec<Vec<PairAdjustment<'static>>>,
    /// By glyph, read when first drawn.
    outlines: Vec<OnceLock<Option<Path>>>,
}

/// Glyphs on one line, each with its distance from the start.
#[derive(Default)]
pub struct Run {
    pub glyphs: Vec<(GlyphId, f32)>,
    pub width: f32,
}

impl Font {
    fn read(file: &'static [u8]) -> Result<Font, FaceParsingError> {
        let face = Face::parse(file, 0)?;
        let outlines = (0..face.number_of_glyphs()).map(|_| OnceLock::new()).collect();
        Ok(Font { kerning: kerning_lookups(&face).unwrap_or_default(), outlines, face })
    }

    fn unit(&self) -> f32 {
        f32::from(self.face.units_per_em()).recip()
    }

    pub fn cap_height(&self) -> f32 {
        self.face.capital_height().map_or(0.7, |height| f32::from(height) * self.unit())
    }

    /// The text on one line in characters that the font has. Others are spelt in Latin letters.
    pub fn legible(&self, text: &str) -> String {
        let mut legible = String::new();
        for character in text.chars() {
            let advance = self.face.glyph_index(character).map(|g| self.face.glyph_hor_advance(g));
            match advance {
                _ if character.is_whitespace() || character.is_control() => legible.push(' '),
                // Marks without a width could be piled up without end.
                Some(None | Some(0)) => {}
                Some(_) => legible.push(character),
                None => legible.push_str(deunicode::deunicode_char(character).unwrap_or("?")),
            }
        }
        legible.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn run(&self, text: &str) -> Run {
        let (mut run, unit) = (Run::default(), self.unit());
        for glyph in text.chars().filter_map(|character| self.face.glyph_index(character)) {
            if let Some(&(previous, _)) = run.glyphs.last() {
                run.width += self.kern(previous, glyph) * unit;
            }
            run.glyphs.push((glyph, run.width));
            run.width += f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0)) * unit;
        }
        run
    }

    fn kern(&self, left: GlyphId, right: GlyphId) -> f32 {
        let of_pair = |subtable: &PairAdjustment| {
            let index = subtable.coverage().get(left)?;
            let (first, _) = match subtable {
                PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
                PairAdjustment::Format2 { classes, matrix, .. } => {
                    matrix.get((classes.0.get(left), classes.1.get(right)))?
                }
            };
            Some(f32::from(first.x_advance))
        };
        self.kerning.iter().filter_map(|lookup| lookup.iter().find_map(of_pair)).sum()
    }

    /// From a start on the baseline, with `y` growing downwards.
    pub fn outline(&self, glyph: GlyphId) -> Option<&Path> {
        let read = || {
            let mut pen = Pen(PathBuilder::new());
            self.face.outline_glyph(glyph, &mut pen)?;
            pen.0.finish()?.transform(tiny_skia::Transform::from_scale(self.unit(), -self.unit()))
        };
        self.outlines.get(usize::from(glyph.0))?.get_or_init(read).as_ref()
    }
}

fn kerning_lookups(face: &Face<'static>) -> Option<Vec<Vec<PairAdjustment<'static>>>> {
    let table = face.tables().gpos?;
    let feature = table.features.into_iter().find(|f| f.tag == Tag::from_bytes(b"kern"))?;
    let lookups = feature.lookup_indices.into_iter().filter_map(|index| table.lookups.get(index));
    let pairs = |subtable| match subtable {
        PositioningSubtable::Pair(pairs) => Some(pairs),
        _ => None,
    };
    Some(lookups.map(|lookup| lookup.subtables.into_iter().filter_map(pairs).collect()).collect())
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn font() -> &'static Font {
        Fonts::embedded().unwrap().get(Weight::Bold)
    }

    #[test]
    fn pairs_are_kerned() {
        let width = |text| font().run(text).width;
        assert!(width("AV") < width("A") + width("V") - 0.02);
    }

    #[test]
    fn what_the_font_lacks_is_spelt_in_latin_letters() {
        assert_eq!(font().legible("Jürgen Жук"), "Jürgen Жук");
        assert_eq!(font().legible("北京"), "Bei Jing");
        assert_eq!(font().legible("🦄"), "unicorn");
        assert_eq!(font().legible(" a\n\tb\u{202E}\u{301}\u{301}\0"), "a b");
    }
}
