//! What the shapes mean.

use super::{Scene, symbols};
use crate::games::galaxy::drawing::colours::*;
use crate::games::galaxy::drawing::{scenery, sheet, signs, silhouettes};
use crate::games::ti4::prelude::*;
use crate::picture::{Area, Block, Canvas};
use crate::say;

pub const HEIGHT: f32 = 200.0;

pub fn draw(canvas: &mut Canvas, scene: &Scene, area: Area) {
    let (words, lang) = (scene.words, scene.lang);
    let units = Unit::ALL.iter().map(|&it| (symbols::unit(it, WHITE, NIGHT), it.name(lang)));
    let globe =
        |is_exhausted| scenery::planet("2/1".into(), Some(MUTED), is_exhausted).scaled(0.66);
    let colours = Colour::ALL.iter().map(|&colour| symbols::technology(Some(colour)));
    let keys = [
        (silhouettes::damage(), "picture-key-damaged"),
        (scene.token(Seat(0)), "picture-key-token"),
        (globe(false), "picture-key-values"),
        (globe(true), "picture-key-exhausted"),
        (Block::row(colours, 0.0), "picture-key-technology"),
        (signs::law(), "picture-key-law"),
        (symbols::secret(), "picture-key-secret"),
        (symbols::note(), "picture-key-note"),
    ];
    let keys = keys.map(|(sign, key)| (sign, say!(words, key)));
    let traits = Trait::ALL.iter().map(|&it| (symbols::planet_trait(it), it.name(lang)));
    sheet::draw_legend(canvas, area, units.chain(keys).chain(traits));
}
