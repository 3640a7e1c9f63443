//! The canvas's pixels, as a decoder of its PNG sees them.

use std::collections::BTreeSet;
use std::f64::consts::PI;
use std::sync::LazyLock;

use super::cache::Cache;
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

fn sheet() -> Canvas {
    Canvas::new(300.0, 300.0, 1.0, &PALETTE, DARK).unwrap()
}

fn colours(canvas: &Canvas) -> Vec<Colour> {
    let (_, bytes) = rgba(&canvas.png().unwrap());
    bytes.as_chunks().0.iter().map(|&pixel| Colour(u32::from_be_bytes(pixel) >> 8)).collect()
}

/// Each differs from another in one respect only.
fn near_twins() -> [fn(&mut Canvas); 19] {
    const AREA: Area = Area::new(20.0, 100.0, 200.0, 80.0);
    const STYLE: Style = Style::bold(60.0, GOLD);
    const TEXT: &str = "Old Kings";
    fn corners(x: f32) -> [Point; 3] {
        [point(10.0, 10.0), point(200.0, 30.0), point(x, 250.0)]
    }
    [
        |c| c.fill(&Shape::rounded(AREA, 9.0), GOLD),
        |c| c.fill(&Shape::rounded(AREA, 9.0), BLUE),
        |c| c.fill(&Shape::rounded(AREA, 19.0), GOLD),
        |c| c.fill(&Shape::rounded(Area { left: 20.5, ..AREA }, 9.0), GOLD),
        |c| c.at(Point::ORIGIN, 0.5, |c| c.fill(&Shape::rounded(AREA, 9.0), GOLD)),
        |c| c.stroke(&Shape::rounded(AREA, 9.0), 4.0, GOLD),
        |c| c.stroke(&Shape::rounded(AREA, 9.0), 5.0, GOLD),
        |c| c.dash(&Shape::rounded(AREA, 9.0), 4.0, GOLD),
        |c| c.stroke(&Shape::polygon(corners(50.0)), 4.0, GOLD),
        |c| c.stroke(&Shape::polygon(corners(51.0)), 4.0, GOLD),
        |c| c.stroke(&Shape::line(corners(50.0)), 4.0, GOLD),
        |c| c.text(TEXT, AREA, STYLE),
        |c| c.text("Old Rings", AREA, STYLE),
        |c| c.text(TEXT, AREA, Style::medium(60.0, GOLD)),
        |c| c.text(TEXT, AREA, Style::bold(20.0, GOLD)),
        |c| c.text(TEXT, AREA, Style::bold(20.0, GOLD).aligned(Align::Left)),
        |c| c.text(TEXT, AREA.inset(20.0, 0.0), STYLE),
        |c| c.paragraph(TEXT, AREA.inset(0.0, -20.0), STYLE),
        |c| c.paragraph(TEXT, AREA.inset(0.0, -30.0), STYLE),
    ]
}

#[test]
fn a_picture_is_the_same_whatever_was_drawn_before() {
    static NONE: LazyLock<Cache> = LazyLock::new(|| Cache::new(0));
    static SMALL: LazyLock<Cache> = LazyLock::new(|| Cache::new(100_000));
    static LARGE: LazyLock<Cache> = LazyLock::new(|| Cache::new(usize::MAX));
    let pictures = |stencils: &'static Cache| {
        near_twins().map(|draw| {
            let mut canvas = sheet();
            canvas.stencils = stencils;
            draw(&mut canvas);
            canvas.png().unwrap()
        })
    };
    let fresh = pictures(&NONE);
    assert_eq!(BTreeSet::from_iter(&fresh).len(), fresh.len());
    for stencils in [&SMALL, &SMALL, &LARGE, &LARGE] {
        assert!(pictures(stencils) == fresh);
    }
}

#[test]
fn a_shape_has_its_exact_colour_its_true_area_and_a_smooth_edge() {
    let mut canvas = sheet();
    canvas.fill(&Shape::circle(point(150.0, 150.0), 140.0), GOLD);
    let pixels = colours(&canvas);
    assert_eq!((pixels[0], pixels[150 * 300 + 150]), (DARK, GOLD));
    let red = |colour: Colour| f64::from(colour.channels()[0]);
    let area: f64 = pixels.iter().map(|&c| (red(c) - red(DARK)) / (red(GOLD) - red(DARK))).sum();
    assert!((area / (PI * 140.0 * 140.0) - 1.0).abs() < 0.002, "{area}");
    assert!(
        BTreeSet::from_iter(pixels.iter().map(|colour| colour.0)).len()
            > super::palette::STEPS.into()
    );
}

#[test]
fn what_leaves_the_sheet_is_cut_off() {
    let draw = |canvas: &mut Canvas| {
        for (x, y) in [(0.0, 150.0), (300.0, 100.0), (150.0, 0.0), (100.0, 300.0), (-90.0, 9.0)] {
            canvas.fill(&Shape::circle(point(x, y), 40.0), BLUE);
        }
    };
    let (mut small, mut large) = (sheet(), Canvas::new(500.0, 500.0, 1.0, &PALETTE, DARK).unwrap());
    draw(&mut small);
    large.at(point(100.0, 100.0), 1.0, draw);
    let large = colours(&large);
    let middle = large.chunks(500).skip(100).take(300).flat_map(|row| &row[100..400]);
    assert!(colours(&small).iter().eq(middle));
}

#[test]
fn impossible_sizes_and_places_draw_nothing() {
    let mut canvas = sheet();
    for far in [f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, 1e9, -1e9] {
        canvas.fill(&Shape::circle(point(far, 50.0), 20.0), GOLD);
        canvas.fill(&Shape::circle(point(50.0, far), 20.0), GOLD);
        canvas.fill(&Shape::circle(point(50.0, 50.0), far), GOLD);
        canvas.text("Far", Area::new(far, far, 90.0, 30.0), Style::bold(20.0, GOLD));
        assert!(Canvas::new(far, 300.0, 1.0, &PALETTE, DARK).is_err());
    }
    assert!(canvas.png().unwrap() == sheet().png().unwrap());
}
