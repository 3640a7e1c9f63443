//! Below the players: the council's business, and what the shapes mean.

use super::{Scene, symbols};
use crate::games::galaxy::drawing::colours::*;
use crate::games::galaxy::drawing::{scenery, sheet, silhouettes};
use crate::games::timega::prelude::*;
use crate::picture::{Area, Block, Canvas, Style};
use crate::say;

pub const COUNCIL: f32 = 150.0;
pub const LEGEND: f32 = 220.0;

pub fn draw_council(canvas: &mut Canvas, scene: &Scene, area: Area) {
    let (council, words) = (&scene.table.council, scene.words);
    let entry = |agenda: Agenda, state: String| {
        sheet::law(Source::Agenda(agenda).name(scene.lang), false, [sheet::subject(state)])
    };
    let motions = council.motions.iter().map(|it| entry(it.agenda, say!(words, "picture-motion")));
    let laws = council
        .laws
        .iter()
        .map(|&(law, verdict)| entry(law, say!(words, format!("picture-law-{}", verdict.id()))));
    let none = say!(words, if council.is_open { "picture-no-laws" } else { "picture-no-council" });
    sheet::draw_laws(
        canvas,
        area,
        say!(words, "picture-council"),
        motions.chain(laws).collect(),
        none,
    );
}

/// What only one race has is explained only if that race plays.
pub fn draw_legend(canvas: &mut Canvas, scene: &Scene, area: Area) {
    let (words, lang, plays) =
        (scene.words, scene.lang, |race| scene.table.leader_of(race).is_some());
    let units = Unit::all().such(|unit| match unit {
        Unit::HacanMercenary => false,
        Unit::Shield => plays(Race::Naalu),
        Unit::ShockTroop => plays(Race::Hacan),
        _ => true,
    });
    let units = units.iter().map(|it| (symbols::unit(it, WHITE, NIGHT), it.name(lang)));
    let markers = Marker::all().such(|marker| match marker {
        Marker::Ember => plays(Race::Muaat),
        Marker::Larva => plays(Race::Sardakk),
        Marker::DeepSpace => true,
    });
    let markers = markers
        .iter()
        .map(|it| (symbols::marker(it, 1), say!(words, format!("picture-key-{}", it.id()))));
    let planet =
        |is_exhausted| scenery::planet("2/1".into(), Some(MUTED), is_exhausted).scaled(0.66);
    let keys = [
        (silhouettes::damage(), "picture-key-damage"),
        (planet(false), "picture-key-values"),
        (planet(true), "picture-key-exhausted"),
        (Block::row(Colour::all().iter().map(symbols::colour), 0.0), "picture-key-colours"),
        (scene.house(Seat(0)), "picture-key-home"),
        (scene.token(Seat(0)), "picture-key-counter"),
    ];
    let name = |ink| Block::text(say!(words, "picture-key-name"), Style::medium(30.0, ink));
    let tunnel = scene.players(|it| it.keepsakes.tunnel.is_some()).first();
    let cards = [
        Some((name(GOLD), "picture-key-person")),
        plays(Race::Hacan).then(|| (name(VIOLET), "picture-key-fortune")),
        tunnel.map(|seat| (symbols::tunnel(scene, seat, Wormhole::Alpha), "picture-key-tunnel")),
    ];
    let keys = keys.into_iter().chain(cards.into_iter().flatten());
    let keys = keys.map(|(sign, key)| (sign, say!(words, key)));
    sheet::draw_legend(canvas, area, units.chain(keys).chain(markers));
}
