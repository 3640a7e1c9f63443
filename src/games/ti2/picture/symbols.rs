//! The signs for this game's pieces and counters.

use crate::games::galaxy::drawing::colours::*;
use crate::games::galaxy::drawing::signs::{self, Field};
use crate::games::galaxy::drawing::{scenery, silhouettes};
use crate::games::ti2::ids::{self, Unit, Wormhole};
use crate::picture::{Align, Block, Colour, Point, Style};

pub fn unit(unit: Unit, ink: Colour, ground: Colour) -> Block {
    let silhouette = match unit {
        Unit::Dreadnought => silhouettes::DREADNOUGHT,
        Unit::Carrier => silhouettes::CARRIER,
        Unit::Cruiser => silhouettes::CRUISER,
        Unit::Fighter => silhouettes::FIGHTER,
        Unit::GroundForce => silhouettes::INFANTRY,
        Unit::Pds => silhouettes::PDS,
        Unit::Spacedock => silhouettes::SPACE_DOCK,
    };
    silhouette.block(ink, ground)
}

pub fn lot(kind: Unit, count: impl Into<u32>, ink: Colour, ground: Colour) -> Block {
    signs::lot(unit(kind, ink, ground), count.into(), ink, None)
}

/// Ships of one kind, and all that they have aboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Squadron {
    pub unit: Unit,
    pub ships: u32,
    pub troops: u32,
    pub pds: u32,
}

/// What is aboard follows in brackets.
pub fn squadron(squadron: Squadron, ink: Colour, ground: Colour) -> Block {
    let Squadron { unit: kind, ships, troops, pds } = squadron;
    let cargo = [(Unit::GroundForce, troops), (Unit::Pds, pds)].into_iter();
    let cargo = cargo.filter(|&(_, count)| count > 0).map(|(it, n)| lot(it, n, ink, ground));
    let bracket = |text| Block::text(text, Style::medium(40.0, ink)).padded(0.0, -3.0);
    let hold = (troops > 0 || pds > 0)
        .then(|| Block::row([bracket("("), Block::row(cargo, 5.0).scaled(0.9), bracket(")")], 1.0));
    signs::lot(unit(kind, ink, ground), ships, ink, hold)
}

pub fn wormhole(kind: Wormhole) -> Block {
    match kind {
        Wormhole::Alpha => scenery::alpha_wormhole(),
        Wormhole::Beta => scenery::beta_wormhole(),
    }
}

pub fn technology(colour: ids::Colour) -> Block {
    signs::technology(match colour {
        ids::Colour::Yellow => Field::Yellow,
        ids::Colour::Green => Field::Green,
        ids::Colour::Blue => Field::Blue,
        ids::Colour::Red => Field::Red,
    })
}

/// A domain counter, face down.
pub fn unexplored() -> Block {
    Block::text("?", Style::bold(30.0, NIGHT)).spanning(35.0, Align::Centre).on(MUTED, 17.0)
}

/// Hostile Locals, always with their number.
pub fn locals(count: u8) -> Block {
    let number = Block::text(count.to_string(), Style::bold(34.0, WHITE));
    let parts = Block::row([unit(Unit::GroundForce, WHITE, FIRE), number], 3.0);
    parts.scaled(0.88).padded(9.0, 1.0).on(FIRE, 17.0)
}

pub fn holy() -> Block {
    signs::sign(|canvas| canvas.fill(&scenery::star(Point::ORIGIN, 5, 14.0, 6.0), VIOLET))
}
