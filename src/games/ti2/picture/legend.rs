//! What the shapes mean.

use super::symbols::{self, Squadron};
use super::{Scene, players};
use crate::games::galaxy::drawing::colours::*;
use crate::games::galaxy::drawing::{scenery, sheet};
use crate::games::ti2::prelude::*;
use crate::picture::{Area, Block, Canvas};
use crate::say;

pub const HEIGHT: f32 = 210.0;

pub fn draw(canvas: &mut Canvas, scene: &Scene, area: Area) {
    let (table, words, lang) = (scene.table, scene.words, scene.lang);
    let units = Unit::ALL.iter().map(|&it| (symbols::unit(it, WHITE, NIGHT), it.name(lang)));
    let laden = Squadron { unit: Unit::Carrier, ships: 1, troops: 2, pds: 0 };
    let specialties = [Colour::Green, Colour::Blue, Colour::Red, Colour::Yellow];
    let keys = [
        (symbols::squadron(laden, WHITE, NIGHT), "picture-key-hold"),
        (scenery::planet("2/1".into(), Some(MUTED), false).scaled(0.66), "picture-key-values"),
        (Block::row(specialties.map(symbols::technology), 0.0), "picture-key-technology"),
        (scene.house(Seat(0)), "picture-key-home"),
        (players::progress(3, 5).scaled(0.8), "picture-key-progress"),
    ];
    let keys = keys.map(|(sign, key)| (sign, say!(words, key)));
    let holy = Agenda::HolyPlanetOfIxth;
    let holy = table.enforces(holy).then(|| (symbols::holy(), holy.name(lang)));
    let counters = [
        (symbols::unexplored(), say!(words, "picture-key-counter")),
        (symbols::locals(2), Domain::HostileLocals.name(lang)),
    ];
    let counters = counters.into_iter().filter(|_| table.settings.distant_suns);
    sheet::draw_legend(canvas, area, units.chain(keys).chain(counters).chain(holy));
}
