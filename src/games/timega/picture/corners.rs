//! Above the galaxy: the round, and what is going on.

use super::Scene;
use crate::games::galaxy::drawing::colours::*;
use crate::games::galaxy::drawing::corners::{self, caption};
use crate::games::galaxy::drawing::signs;
use crate::picture::{Align, Area, Block, Canvas};
use crate::say;

pub fn draw(canvas: &mut Canvas, scene: &Scene, map: Area) {
    corners::draw_top(
        canvas,
        map,
        Align::Left,
        &corners::moment(scene.round(), scene.phase(), None),
    );
    corners::draw_top(canvas, map, Align::Right, &Block::column(news(scene), 10.0, Align::Right));
}

/// The winner, or where the map is being built, or else the order of the turns.
fn news(scene: &Scene) -> Vec<Block> {
    let (table, words) = (scene.table, scene.words);
    if let Some(winner) = table.winner {
        return vec![caption(say!(words, "picture-winner")), corners::player(scene, winner)];
    }
    if let Some(next) = scene.next_vacancies().first() {
        let ring = say!(words, "picture-ring", ring = next.ring());
        return vec![caption(say!(words, "picture-building")), signs::tag(ring, 66.0, NIGHT, GOLD)];
    }
    let active = table
        .turn
        .iter()
        .flat_map(|turn| [caption(say!(words, "picture-turn")), corners::player(scene, turn.seat)]);
    let order = Block::row(table.order.iter().map(|&seat| scene.badge(seat).scaled(1.9)), 10.0);
    active.chain([caption(say!(words, "picture-order")), order]).collect()
}
