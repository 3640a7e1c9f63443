//! At the foot: what the symbols mean, and how far the map can be trusted.

use super::palette::MUTED;
use super::symbols::Symbol;
use super::tokens::{self, Kind, Stack};
use super::{Scene, Threat};
use crate::games::component_file::Mark;
use crate::games::rex::amounts::{Influence, Sector};
use crate::games::rex::components::{Board, PowerKind};
use crate::games::rex::race::Race;
use crate::games::rex::table::{LeaderState, Table};
use crate::picture::{Align, Area, Canvas, Style};
use crate::say;

pub const HEIGHT: f32 = 262.0;
const COLUMNS: usize = 4;
/// The height of the line of notes that ends the picture.
const NOTE: f32 = 56.0;

#[derive(Clone, Copy)]
enum Sample {
    Symbol(Symbol),
    Alarm(Symbol),
    Plate(Threat),
    Coin,
    Units(Race, Kind),
    Leader(LeaderState),
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, area: Area) {
    let (grid, note) = area.split_top(area.height - NOTE);
    let entries = entries(scene.table);
    let rows = grid.split_top(16.0).1.rows(entries.len().div_ceil(COLUMNS));
    for (cell, (sample, key)) in rows.flat_map(|row| row.columns(COLUMNS)).zip(entries) {
        let (left, label) = cell.split_left(70.0);
        sample.draw(canvas, left);
        canvas.text(
            &say!(scene.words, key),
            label.inset(4.0, 0.0),
            Style::medium(27.0, MUTED).aligned(Align::Left),
        );
    }
    let (left, right) = note.inset(18.0, 0.0).split_left(640.0);
    let style = |align| Style::medium(25.0, MUTED).aligned(align);
    canvas.text(&say!(scene.words, "picture-key-stronghold-count"), left, style(Align::Left));
    if is_reconstructed(&scene.table.components.board) {
        canvas.text(&say!(scene.words, "picture-reconstructed"), right, style(Align::Right));
    }
}

/// Only what can turn up at this table.
fn entries(table: &Table) -> Vec<(Sample, &'static str)> {
    let board = &table.components.board;
    let units = |power, kind| table.holder(power).map(|race| Sample::Units(race, kind));
    let demolished = table.is_demolished(board.demolished);
    let mut entries = vec![
        (Sample::Symbol(Symbol::Stronghold), "picture-key-stronghold"),
        (Sample::Symbol(Symbol::Spaceport), "picture-key-spaceport"),
        (Sample::Symbol(Symbol::Shield), "picture-key-shield"),
        (Sample::Symbol(Symbol::DestroyedShield), "picture-key-destroyed-shield"),
        (Sample::Plate(Threat::None), "picture-key-sector"),
        (Sample::Alarm(Symbol::Fleet), "picture-key-fleet"),
        (Sample::Plate(Threat::InReach), "picture-key-reach"),
        (Sample::Alarm(Symbol::Target), "picture-key-target"),
        (Sample::Coin, "picture-influence"),
        (Sample::Symbol(Symbol::Source), "picture-key-source"),
        (Sample::Symbol(Symbol::FirstPlayer), "picture-key-first"),
        (Sample::Alarm(Symbol::Battle), "picture-key-battle"),
        (Sample::Leader(LeaderState::Fought(board.council)), "picture-key-fought"),
        (Sample::Leader(LeaderState::Destroyed), "picture-key-destroyed-leader"),
    ];
    let occasional = [
        (units(PowerKind::Mechanized, Kind::Mechanized), "picture-key-mechanized"),
        (units(PowerKind::Facedown, Kind::Facedown), "picture-key-facedown"),
        (demolished.then_some(Sample::Symbol(Symbol::Demolished)), "picture-key-demolished"),
    ];
    entries.extend(occasional.into_iter().filter_map(|(sample, key)| Some((sample?, key))));
    entries
}

impl Sample {
    fn draw(self, canvas: &mut Canvas, area: Area) {
        let (centre, size) = (area.centre(), 34.0);
        let wide = |width| Area::around(centre, width, size);
        match self {
            Sample::Symbol(symbol) => symbol.draw(canvas, centre, size - 2.0),
            Sample::Alarm(symbol) => symbol.draw_alarm(canvas, centre, size + 4.0),
            Sample::Plate(threat) => tokens::plate(canvas, wide(46.0), Sector(7), threat),
            Sample::Coin => tokens::coin(canvas, centre, size + 2.0, Influence(8)),
            Sample::Units(race, kind) => Stack { race, kind, count: 2 }.draw(canvas, wide(58.0)),
            Sample::Leader(state) => tokens::leader(canvas, wide(size), Race::Letnev, 4, state),
        }
    }
}

/// Whether anything that the map shows was filled in for want of a source.
fn is_reconstructed(board: &Board) -> bool {
    let marks = board.spaces.iter().flat_map(|space| space.marks.values());
    marks.chain(board.marks.values()).any(|&mark| mark == Mark::Reconstructed)
}
