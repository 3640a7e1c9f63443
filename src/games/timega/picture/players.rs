//! A panel for each player, in seat order.

use super::{Scene, symbols};
use crate::games::galaxy::drawing::colours::*;
use crate::games::galaxy::drawing::panel::{self, BELONGING, Panel, TAG};
use crate::games::timega::prelude::*;
use crate::games::timega::rules::objectives;
use crate::picture::{Area, Block, Canvas, Style};
use crate::say;

pub fn height(table: &Table) -> f32 {
    panel::height(table.seat_count(), 450.0)
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, area: Area) {
    panel::draw_all(canvas, scene, area, |seat| {
        let empire = scene.table.empire(seat);
        Panel {
            is_out: false,
            score: Block::text(empire.stage.name(scene.lang), Style::bold(48.0, NIGHT)),
            tags: tags(scene, empire),
            figures: figures(scene, empire),
            belongings: belongings(scene, empire),
        }
    });
}

/// Where the player stands in the round, and with the objectives of the next stage.
fn tags(scene: &Scene, me: Empire) -> Vec<Block> {
    let (table, words) = (scene.table, scene.words);
    let is_running = table.phase != Phase::Setup && table.winner.is_none();
    let states = [
        (table.winner == Some(me.seat), say!(words, "picture-winner"), NIGHT, GOLD),
        (me.is_speaker(), say!(words, "picture-speaker"), WHITE, FIRE),
        (me.tiles > 0, say!(words, "picture-tiles", count = me.tiles), NIGHT, WHITE),
        (
            table.phase == Phase::Action && me.round.has_passed,
            say!(words, "picture-passed"),
            WHITE,
            SLATE,
        ),
        (is_running && objectives::is_met(me), say!(words, "picture-met"), NIGHT, GREEN),
    ];
    let states = states
        .into_iter()
        .filter(|it| it.0)
        .map(|(_, text, ink, ground)| panel::tag(text, ink, ground));
    let goals = objectives::progress(me)
        .into_iter()
        .filter(|_| is_running && !objectives::is_met(me))
        .map(|it| {
            let text =
                say!(words, format!("goal-short-{}", it.goal.id()), has = it.has, needs = it.needs);
            Block::text(text, Style::medium(TAG - 4.0, MUTED)).padded(8.0, 0.0)
        });
    states.chain(goals).collect()
}

fn figures(scene: &Scene, me: Empire) -> Vec<(String, Block)> {
    let (resources, influence) = me.worth();
    let always = [
        ("picture-resources", resources),
        ("picture-influence", influence),
        ("picture-counters", me.round.pool.into()),
        ("picture-supply", me.realm().base_supply().into()),
    ];
    let own = [
        ("picture-goods", me.keepsakes.goods),
        ("picture-contracts", me.contracts),
        ("picture-charts", me.keepsakes.charts),
    ];
    let own = own.into_iter().filter(|it| it.1 > 0).map(|(key, count)| (key, count.into()));
    let numbers = always
        .into_iter()
        .chain(own)
        .map(|(key, value)| (say!(scene.words, key), panel::figure(value)));
    let credits = Colour::all()
        .iter()
        .map(|it| Block::row([symbols::colour(it), panel::figure(me.credits.of(it))], 2.0));
    numbers.chain([(say!(scene.words, "picture-credits"), Block::row(credits, 12.0))]).collect()
}

/// The personnel and the cards stand out. The technologies follow.
fn belongings(scene: &Scene, me: Empire) -> Vec<Block> {
    let components = &scene.table.components;
    let entry = |source: Source, colour: Option<Colour>, ink| {
        let name = Block::text(source.name(scene.lang), Style::medium(BELONGING, ink));
        Block::row(colour.map(symbols::colour).into_iter().chain([name]), 5.0)
    };
    let staff = me.staff.iter().map(|it| {
        entry(it.into(), Some(components.personnel[it].colour), GOLD)
            .padded(8.0, 0.0)
            .on(NIGHT, 10.0)
    });
    let fortunes = me
        .fortunes
        .iter()
        .map(|it| entry(it.into(), None, VIOLET).padded(8.0, 0.0).on(NIGHT, 10.0));
    let techs =
        me.techs.iter().map(|it| entry(it.into(), Some(components.technologies[it].colour), WHITE));
    staff
        .chain(fortunes)
        .chain(techs)
        .chain(me.contraband.iter().map(|it| entry(it.into(), None, WHITE)))
        .collect()
}
