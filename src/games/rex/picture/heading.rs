//! Above the map: the round, the phase or the winners, and the fleet's track.

use std::cmp::Ordering;

use super::palette::{FAINT, GOLD, MUTED, WARNING, WHITE};
use super::symbols::Symbol;
use super::{Scene, Threat, tokens};
use crate::games::rex::amounts::Sector;
use crate::games::rex::step::{Phase, Win};
use crate::games::rex::table::LAST_ROUND;
use crate::picture::{Align, Area, Canvas, Shape, Style, point};
use crate::say;

pub const HEIGHT: f32 = 246.0;

const PHASES: [Phase; 7] = [
    Phase::Influence,
    Phase::Bidding,
    Phase::Recruitment,
    Phase::Maneuvering,
    Phase::Battle,
    Phase::Collection,
    Phase::Bombardment,
];

pub fn draw(canvas: &mut Canvas, scene: &Scene, area: Area) {
    let (title, track) = area.inset(0.0, 12.0).split_top(112.0);
    let (left, right) = title.split_left(520.0);
    let (now, steps) = right.split_top(88.0);
    let (round, rounds) = left.split_top(88.0);
    canvas.text(&self::round(scene), round, Style::bold(64.0, WHITE).aligned(Align::Left));
    progress(canvas, rounds.split_left(400.0).0, LAST_ROUND.into(), scene.table.round.into());

    let style = |colour| Style::bold(64.0, colour).aligned(Align::Right);
    if let Some(win) = scene.table.win {
        canvas.text(&winners(scene, win), now, style(GOLD));
        canvas.text(&ending(scene, win), steps, Style::medium(30.0, GOLD).aligned(Align::Right));
    } else if let Some(place) = PHASES.iter().position(|&phase| phase == scene.table.phase) {
        canvas.text(&scene.table.phase.name(scene.words.lang), now, style(WHITE));
        progress(canvas, steps.split_left(steps.width - 350.0).1, PHASES.len(), place + 1);
    }
    fleet_track(canvas, scene, track);
}

pub fn round(scene: &Scene) -> String {
    match scene.table.round {
        0 => Phase::Setup.name(scene.words.lang),
        round => say!(scene.words, "picture-round", round = round, last = LAST_ROUND),
    }
}

pub fn winners(scene: &Scene, win: Win) -> String {
    let races = scene.words.and(win.winners.iter().map(|race| race.name(scene.words.lang)));
    say!(scene.words, "picture-winners", races = races)
}

pub fn ending(scene: &Scene, win: Win) -> String {
    say!(scene.words, format!("picture-ending-{}", <&str>::from(win.ending).replace('_', "-")))
}

/// A bar of `count` parts, of which the `present` one, counted from 1, stands out.
fn progress(canvas: &mut Canvas, area: Area, count: usize, present: usize) {
    for (part, number) in area.columns(count).zip(1..) {
        let (height, colour) = match present.cmp(&number) {
            Ordering::Greater => (8.0, MUTED),
            Ordering::Equal => (16.0, WHITE),
            Ordering::Less => (8.0, FAINT),
        };
        let bar = Area::around(part.centre(), part.width - 8.0, height);
        canvas.fill(&Shape::rounded(bar, 8.0), colour);
    }
}

/// All sectors in the fleet's order, since the map needn't show them in it.
fn fleet_track(canvas: &mut Canvas, scene: &Scene, area: Area) {
    let sectors = (1..=Sector::COUNT).map(Sector);
    for (column, sector) in area.inset(-4.0, 0.0).columns(Sector::COUNT.into()).zip(sectors) {
        let (above, plate) = column.inset(4.0, 0.0).split_top(58.0);
        let threat = scene.threat(Some(sector));
        tokens::plate(canvas, plate, sector, threat);
        if threat == Threat::Bombarded {
            Symbol::Fleet.draw(canvas, above.centre() + point(0.0, 3.0), 54.0);
        } else if let Some(place) = scene.reach.iter().position(|&other| other == sector) {
            let (_, label) = above.split_top(20.0);
            canvas.text(&format!("+{}", place + 1), label, Style::medium(28.0, WARNING));
        }
    }
}
