//! The signs for this game's pieces and markers.

use super::Scene;
use crate::games::galaxy::drawing::colours::*;
use crate::games::galaxy::drawing::signs::{self, Field, sign};
use crate::games::galaxy::drawing::{scenery, silhouettes};
use crate::games::timega::ids;
use crate::games::timega::prelude::{Force, Marker, Seat, Unit, Wormhole};
use crate::picture::{Block, Colour, Point, Shape, Style, point};

pub fn unit(unit: Unit, ink: Colour, ground: Colour) -> Block {
    let silhouette = match unit {
        Unit::Flagship => silhouettes::FLAGSHIP,
        Unit::WarSun => silhouettes::WAR_SUN,
        Unit::Dreadnought => silhouettes::DREADNOUGHT,
        Unit::Carrier => silhouettes::CARRIER,
        Unit::Cruiser => silhouettes::CRUISER,
        Unit::Destroyer => silhouettes::DESTROYER,
        Unit::Mercenary | Unit::HacanMercenary => silhouettes::MERCENARY,
        Unit::Fighter => silhouettes::FIGHTER,
        Unit::Shield => silhouettes::SHIELD,
        Unit::Sas => silhouettes::PDS,
        Unit::GroundForce => silhouettes::INFANTRY,
        Unit::ShockTroop => silhouettes::SHOCK_TROOP,
        Unit::Mech => silhouettes::MECH,
        Unit::Dock => silhouettes::SPACE_DOCK,
    };
    silhouette.block(ink, ground)
}

/// With a bolt for each damage.
pub fn lot((force, count): (Force, u8), ink: Colour, ground: Colour) -> Block {
    let bolts = Block::row((0..force.wear.min(2)).map(|_| silhouettes::damage()), 1.0);
    signs::lot(unit(force.unit, ink, ground), count.into(), ink, (force.wear > 0).then_some(bolts))
}

pub fn wormhole(kind: Wormhole) -> Block {
    match kind {
        Wormhole::Alpha => scenery::alpha_wormhole(),
        Wormhole::Beta => scenery::beta_wormhole(),
        Wormhole::Delta => scenery::delta_wormhole(),
    }
}

pub fn colour(colour: ids::Colour) -> Block {
    signs::technology(match colour {
        ids::Colour::Yellow => Field::Yellow,
        ids::Colour::Green => Field::Green,
        ids::Colour::Blue => Field::Blue,
        ids::Colour::Red => Field::Red,
    })
}

pub fn marker(marker: Marker, count: u8) -> Block {
    let shape = sign(move |canvas| match marker {
        Marker::Ember => {
            canvas.fill(&scenery::star(Point::ORIGIN, 7, 16.0, 9.0), RED);
            canvas.fill(&Shape::circle(Point::ORIGIN, 6.0), GOLD);
        }
        Marker::Larva => {
            for (x, y, radius) in [(-9.0, 6.0, 5.0), (-2.0, 1.0, 6.5), (7.0, -4.0, 8.0)] {
                canvas.fill(&Shape::circle(point(x, y), radius), GREEN);
            }
        }
        Marker::DeepSpace => canvas.fill(&scenery::star(Point::ORIGIN, 4, 14.0, 4.0), FADED),
    });
    signs::lot(shape.scaled(1.2), count.into(), WHITE, None)
}

/// A command counter. One that lets ships leave has an arrow.
pub fn counter(scene: &Scene, seat: Seat, lets_go: bool) -> Block {
    let arrow = lets_go.then(|| Block::text("→", Style::bold(30.0, WHITE)));
    Block::row([scene.token(seat)].into_iter().chain(arrow), 0.0)
}

/// A player's badge with a word.
pub fn tagged(scene: &Scene, seat: Seat, word: String) -> Block {
    Block::row([scene.badge(seat).scaled(0.9), signs::tag(word, 26.0, WHITE, SLATE)], 2.0)
}

/// The Technician's wormhole, which only its owner can use.
pub fn tunnel(scene: &Scene, seat: Seat, kind: Wormhole) -> Block {
    Block::row([scene.badge(seat).scaled(0.9), wormhole(kind).scaled(0.6)], 2.0)
}
