//! The pieces that carry a number: units, influence, leaders and sector plates.

use super::Threat;
use super::palette::{self, FIRE, GOLD, NIGHT, PALE, PANEL, WARNING, WHITE};
use super::symbols::Symbol;
use crate::games::rex::amounts::{Influence, Sector, Units};
use crate::games::rex::race::Race;
use crate::games::rex::table::LeaderState;
use crate::picture::{Area, Canvas, Point, Shape, Style, point};

/// One race's units of one kind.
#[derive(Clone, Copy)]
pub struct Stack {
    pub race: Race,
    pub kind: Kind,
    pub count: u8,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Regular,
    Mechanized,
    Facedown,
}

impl Stack {
    pub fn all(race: Race, units: Units) -> impl Iterator<Item = Stack> {
        let counts = [
            (Kind::Regular, units.regular),
            (Kind::Mechanized, units.mechanized),
            (Kind::Facedown, units.facedown),
        ];
        let stacks = counts.into_iter().map(move |(kind, count)| Stack { race, kind, count });
        stacks.filter(|stack| stack.count > 0)
    }

    pub fn draw(self, canvas: &mut Canvas, area: Area) {
        let (colour, radius) = (palette::of(self.race), area.height * 0.3);
        let (ground, ink, symbol) = match self.kind {
            Kind::Regular => (colour, NIGHT, Symbol::Race(self.race)),
            Kind::Mechanized => (colour, NIGHT, Symbol::Mechanized),
            Kind::Facedown => (NIGHT, colour, Symbol::Race(self.race)),
        };
        canvas.fill(&Shape::rounded(area, radius), ground);
        if let Kind::Facedown = self.kind {
            let width = area.height / 16.0;
            canvas.dash(&Shape::rounded(area.inset(width / 2.0, width / 2.0), radius), width, ink);
        }
        let (count, style) =
            (self.count.to_string(), Style::bold((area.height * 0.84).min(area.width * 0.48), ink));
        let size = (area.height * 0.58).min(area.width * 0.3);
        let width = (size * 1.15 + canvas.measure(&count, style)).min(area.width * 0.86);
        let (mark, number) = Area::around(area.centre(), width, size).split_left(size * 1.15);
        symbol.draw_in(canvas, point(mark.left + size / 2.0, mark.centre().y), size, ink);
        canvas.text(&count, number, style);
    }
}

pub fn coin(canvas: &mut Canvas, centre: Point, size: f32, amount: Influence) {
    canvas.fill(&Shape::circle(centre, size * 0.56), NIGHT);
    canvas.fill(&Shape::circle(centre, size * 0.5), GOLD);
    let face = Area::around(centre, size * 0.82, size);
    canvas.text(&amount.to_string(), face, Style::bold(size * 0.66, NIGHT));
}

/// Solid when ready, a ring when bound to a space, and struck out when destroyed.
pub fn leader(canvas: &mut Canvas, area: Area, race: Race, strength: u8, state: LeaderState) {
    let (centre, size, colour) = (area.centre(), area.width.min(area.height), palette::of(race));
    let ink = match state {
        LeaderState::Ready => {
            canvas.fill(&Shape::circle(centre, size * 0.5), colour);
            NIGHT
        }
        LeaderState::Fought(_) => {
            canvas.stroke(&Shape::circle(centre, size * 0.46), size * 0.08, colour);
            WHITE
        }
        LeaderState::Destroyed => {
            let arm = point(0.36, -0.36) * size;
            canvas.fill(&Shape::circle(centre, size * 0.5), NIGHT);
            canvas.stroke(&Shape::line([centre - arm, centre + arm]), size * 0.08, FIRE);
            PALE
        }
    };
    let face = Area::around(centre, size * 0.76, size);
    canvas.text(&strength.to_string(), face, Style::bold(size * 0.66, ink));
}

/// A sector's number. Within the fleet's reach the plate is light and points onwards.
pub fn plate(canvas: &mut Canvas, area: Area, sector: Sector, threat: Threat) {
    let tip = area.height * 0.24;
    let (ink, face) = match threat {
        Threat::None => {
            canvas.fill(&Shape::rounded(area, tip), PANEL);
            (PALE, area)
        }
        Threat::InReach => {
            let (neck, top, bottom) = (area.right() - tip, area.top + 2.0, area.bottom() - 2.0);
            let (left, point_at) = (area.left + 2.0, point(area.right(), area.centre().y));
            let corners = [point(left, top), point(neck, top), point_at];
            let arrow = corners.into_iter().chain([point(neck, bottom), point(left, bottom)]);
            let arrow = Shape::polygon(arrow);
            canvas.fill(&arrow, WARNING);
            canvas.stroke(&arrow, 4.0, WARNING);
            (NIGHT, Area { width: area.width - tip / 2.0, ..area })
        }
        Threat::Bombarded => {
            canvas.fill(&Shape::rounded(area, tip), FIRE);
            (WHITE, area)
        }
    };
    let size = (area.height * 0.8).min(36.0);
    canvas.text(&sector.to_string(), face.inset(3.0, 0.0), Style::bold(size, ink));
}
