//! One system, large, with every unit named, and both sides of a battle in it.

use super::{Scene, alt, symbols, system};
use crate::games::galaxy::drawing::close_up as frame;
use crate::games::galaxy::drawing::colours::{self, *};
use crate::games::presented::Voice;
use crate::games::timega::prelude::*;
use crate::games::timega::rules;
use crate::picture::{Block, Canvas, DrawError};
use crate::say;

/// The system as a PNG.
pub fn close_up(view: View, at: Position, voice: Voice) -> Result<Vec<u8>, DrawError> {
    let scene = &Scene::new(view.table, voice);
    let panels: Vec<Block> =
        alt::sides(scene, at).into_iter().map(|side| panel(scene, at, side)).collect();
    let tile = |canvas: &mut Canvas| system::draw_place(canvas, scene, at);
    frame::draw(scene, &alt::heading(scene, at), tile, &panels, &alt::system_facts(scene, at))
}

fn panel(scene: &Scene, at: Position, side: Side) -> Block {
    let (table, words) = (scene.table, scene.words);
    let role =
        scene.battle_at(at).and_then(|battle| battle.sides().iter().position(|&it| it == side));
    let role = role
        .map(|place| say!(words, if place == 0 { "picture-attacker" } else { "picture-defender" }));
    let (title, colour) = match side {
        Side::Player(seat) => (frame::player_title(scene, seat, role), colours::of(seat)),
        Side::Guards => (frame::title(None, say!(words, "picture-guards"), role, MUTED), MUTED),
    };
    let hits = match side.seat().and_then(|seat| rules::pending(table.empire(seat))) {
        Some(Ask::Hits(hits)) if hits.at == at => {
            Some(frame::alarm(say!(words, "picture-hits", count = hits.count)))
        }
        _ => None,
    };
    let line = |(force, count): (Force, u8), value| {
        let note =
            alt::state(scene, force).map(|note| frame::prose(&note, 30.0, frame::LINE_WIDTH));
        frame::unit_line(
            symbols::unit(force.unit, colour, PANEL),
            alt::counted(scene, force.unit, count),
            note,
            value,
        )
    };
    let forces: Vec<_> = table[at].of(side).collect();
    let value = |force| alt::combat_value(scene, force);
    let lines = frame::place_lines(
        say!(words, "picture-units"),
        say!(words, "picture-hits-on"),
        &forces,
        value,
        line,
    );
    frame::panel(title, hits.into_iter().chain(lines))
}
