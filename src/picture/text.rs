//! Setting text in a given room: wrapping it, shrinking it and, at last, cutting it short.

use tiny_skia::{Path, PathBuilder, Transform};

use super::font::{Font, Run, Weight};
use super::{Area, Colour};

/// From one baseline to the next, in type sizes.
const LEADING: f32 = 1.08;
/// Text shrinks to this share of its size before it is cut short.
const SMALLEST: f32 = 0.66;
/// More than any line has room for. It bounds the work that a text can cause.
pub const LONGEST: usize = 200;
/// Where a word may be broken.
const SOFT_HYPHEN: char = '\u{AD}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub(super) weight: Weight,
    pub(super) size: f32,
    pub(super) colour: Colour,
    pub(super) align: Align,
}

impl Style {
    pub const fn medium(size: f32, colour: Colour) -> Style {
        Style { weight: Weight::Medium, size, colour, align: Align::Centre }
    }

    pub const fn bold(size: f32, colour: Colour) -> Style {
        Style { weight: Weight::Bold, ..Style::medium(size, colour) }
    }

    #[must_use]
    pub const fn aligned(self, align: Align) -> Style {
        Style { align, ..self }
    }
}

/// Lines that fit their room at this size.
pub struct Setting {
    pub lines: Vec<Run>,
    pub size: f32,
}

impl Setting {
    /// All its glyphs, with the capitals centred between the area's top and bottom.
    pub fn outline(&self, font: &Font, area: Area, align: Align) -> Option<Path> {
        let (size, mut path) = (self.size, PathBuilder::new());
        let height = (self.lines.len() as f32 - 1.0) * LEADING - font.cap_height();
        let mut baseline = area.centre().y - height * size / 2.0;
        for run in &self.lines {
            let spare = area.width - run.width * size;
            let indent = match align {
                Align::Left => 0.0,
                Align::Centre => spare / 2.0,
                Align::Right => spare,
            };
            for &(glyph, start) in &run.glyphs {
                let x = area.left + indent + start * size;
                let place = Transform::from_row(size, 0.0, 0.0, size, x, baseline);
                if let Some(outline) = font.outline(glyph).and_then(|o| o.clone().transform(place))
                {
                    path.push_path(&outline);
                }
            }
            baseline += size * LEADING;
        }
        path.finish()
    }
}

pub fn line(font: &Font, text: &str, size: f32, width: f32) -> Setting {
    let text = font.legible(&text.chars().take(LONGEST).collect::<String>());
    let mut run = font.run(&text);
    if run.width * size * SMALLEST > width {
        run = cut_short(font, run, width / (size * SMALLEST));
    }
    Setting { size: size.min(width / run.width.max(f32::EPSILON)), lines: vec![run] }
}

/// Breaks at spaces, hyphens and soft hyphens, and uses the largest size that fits.
pub fn paragraph(font: &Font, text: &str, size: f32, width: f32, height: f32) -> Setting {
    let pieces = pieces(font, &text.chars().take(LONGEST).collect::<String>());
    let most_lines = ((height / (size * SMALLEST * LEADING)) as usize).clamp(1, 3);
    let setting = |lines: Vec<Run>| {
        let widest = lines.iter().map(|run| run.width).fold(f32::EPSILON, f32::max);
        let size = size.min(width / widest).min(height / (lines.len() as f32 * LEADING));
        Setting { lines, size }
    };
    let mut best = setting(vec![font.run(&joined(&pieces))]);
    for count in 2..=most_lines.min(pieces.len()) {
        if best.size >= size {
            break;
        }
        let next = setting(balanced(font, &pieces, count));
        // A third line has to be worth it.
        if next.size > best.size * if count == 2 { 1.02 } else { 1.12 } {
            best = next;
        }
    }
    if best.size < size * SMALLEST {
        best.size = (size * SMALLEST).min(height / (best.lines.len() as f32 * LEADING));
        let room = width / best.size;
        best.lines = best.lines.into_iter().map(|run| cut_short(font, run, room)).collect();
    }
    best
}

/// The parts between which a line may break, each with the character that allows it.
fn pieces(font: &Font, text: &str) -> Vec<String> {
    let piece = |piece: &str| {
        let joint = piece.chars().next_back().filter(|last| [' ', SOFT_HYPHEN].contains(last));
        font.legible(piece.trim_end_matches(SOFT_HYPHEN)).chars().chain(joint).collect()
    };
    text.split_inclusive([' ', '-', SOFT_HYPHEN]).map(piece).collect()
}

fn joined(pieces: &[String]) -> String {
    let text = pieces.concat();
    let hyphen = if text.ends_with(SOFT_HYPHEN) { "-" } else { "" };
    text.trim().replace(SOFT_HYPHEN, "") + hyphen
}

/// `count` lines, of which the widest is as narrow as can be.
fn balanced(font: &Font, pieces: &[String], count: usize) -> Vec<Run> {
    let widths: Vec<f32> = pieces.iter().map(|piece| font.run(piece).width).collect();
    let mut rest = pieces;
    let line = |length| {
        let (line, after) = rest.split_at(length);
        rest = after;
        font.run(&joined(line))
    };
    breaks(&widths, count).1.into_iter().map(line).collect()
}

/// The widest line's width, and how many pieces each line takes.
fn breaks(widths: &[f32], count: usize) -> (f32, Vec<usize>) {
    let whole = (widths.iter().sum(), vec![widths.len()]);
    let with_first = |length: usize| {
        let (first, rest) = widths.split_at(length);
        let (widest, mut lengths) = breaks(rest, count - 1);
        lengths.insert(0, length);
        (widest.max(first.iter().sum()), lengths)
    };
    let choices = (1..widths.len()).filter(|_| count > 1).map(with_first);
    choices.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or(whole)
}

fn cut_short(font: &Font, mut run: Run, width: f32) -> Run {
    if run.width <= width {
        return run;
    }
    let ellipsis = font.run("…");
    while run.width + ellipsis.width > width {
        let Some((_, start)) = run.glyphs.pop() else { return Run::default() };
        run.width = start;
    }
    run.glyphs.extend(ellipsis.glyphs.iter().map(|&(glyph, start)| (glyph, run.width + start)));
    run.width += ellipsis.width;
    run
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::font::Fonts;

    fn font() -> &'static Font {
        Fonts::embedded().unwrap().get(Weight::Medium)
    }

    fn assert_reads(setting: &Setting, lines: &[&str]) {
        let glyphs = |run: &Run| run.glyphs.iter().map(|&(glyph, _)| glyph).collect::<Vec<_>>();
        let expected: Vec<_> = lines.iter().map(|line| glyphs(&font().run(line))).collect();
        assert_eq!(setting.lines.iter().map(glyphs).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_line_shrinks_before_it_is_cut_short() {
        let width = font().run("Alexandra").width * 30.0;
        assert_eq!(line(font(), "Alexandra", 30.0, width * 2.0).size, 30.0);
        let shrunk = line(font(), "Alexandra", 30.0, width * 0.8);
        assert_reads(&shrunk, &["Alexandra"]);
        assert!((shrunk.size - 24.0).abs() < 0.01);
        assert_reads(&line(font(), "Alexandra", 30.0, width * 0.45), &["Alex…"]);
    }

    #[test]
    fn a_paragraph_breaks_evenly_and_shows_only_the_hyphens_that_it_uses() {
        let set = |text, width| paragraph(font(), text, 30.0, width, 70.0);
        assert_reads(&set("Hall of the Old Kings", 180.0), &["Hall of the", "Old Kings"]);
        assert_reads(&set("Handels\u{AD}viertel", 150.0), &["Handels-", "viertel"]);
        assert_reads(&set("Handels\u{AD}viertel", 300.0), &["Handelsviertel"]);
    }

    #[test]
    fn no_text_leaves_its_room() {
        for text in ["", "W", &"W".repeat(5000), &"a b ".repeat(20), &"🦄".repeat(32)] {
            for width in [1.0, 40.0, 200.0] {
                let wrapped = paragraph(font(), text, 30.0, width, 70.0);
                assert!(wrapped.lines.len() as f32 * wrapped.size * LEADING <= 70.01);
                for Setting { lines, size } in [wrapped, line(font(), text, 30.0, width)] {
                    assert!(lines.iter().all(|run| run.width * size <= width + 0.01), "{text}");
                }
            }
        }
    }
}
