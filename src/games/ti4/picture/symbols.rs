//! The signs for this game's pieces and cards.

use crate::games::galaxy::drawing::colours::*;
use crate::games::galaxy::drawing::scenery::{self, star};
use crate::games::galaxy::drawing::signs::{self, Field, sign};
use crate::games::galaxy::drawing::silhouettes::{self, mirrored};
use crate::games::ti4::ids::{self, Trait, Unit, Wormhole};
use crate::games::ti4::prelude::Force;
use crate::picture::{Area, Block, Colour, Point, Shape, point};

pub fn unit(unit: Unit, ink: Colour, ground: Colour) -> Block {
    let silhouette = match unit {
        Unit::WarSun => silhouettes::WAR_SUN,
        Unit::Flagship => silhouettes::FLAGSHIP,
        Unit::Dreadnought => silhouettes::DREADNOUGHT,
        Unit::Carrier => silhouettes::CARRIER,
        Unit::Cruiser => silhouettes::CRUISER,
        Unit::Destroyer => silhouettes::DESTROYER,
        Unit::Fighter => silhouettes::FIGHTER,
        Unit::Infantry => silhouettes::INFANTRY,
        Unit::Pds => silhouettes::PDS,
        Unit::SpaceDock => silhouettes::SPACE_DOCK,
    };
    silhouette.block(ink, ground)
}

pub fn force((force, count): (Force, u8), ink: Colour, ground: Colour) -> Block {
    signs::lot(
        unit(force.unit, ink, ground),
        count.into(),
        ink,
        force.damaged.then(silhouettes::damage),
    )
}

pub fn wormhole(kind: Wormhole) -> Block {
    match kind {
        Wormhole::Alpha => scenery::alpha_wormhole(),
        Wormhole::Beta => scenery::beta_wormhole(),
        Wormhole::Delta => scenery::delta_wormhole(),
    }
}

/// A temple, a warning and a factory.
pub fn planet_trait(kind: Trait) -> Block {
    let bar = |x, y, width, height| Shape::rounded(Area::around(point(x, y), width, height), 0.5);
    sign(move |canvas| match kind {
        Trait::Cultural => {
            canvas.fill(&mirrored(&[(0, -13), (14, -4)]), BLUE);
            [-9.0, 0.0, 9.0].into_iter().for_each(|x| canvas.fill(&bar(x, 3.0, 5.0, 16.0), BLUE));
            canvas.fill(&bar(0.0, 11.0, 27.0, 4.0), BLUE);
        }
        Trait::Hazardous => {
            canvas.fill(&mirrored(&[(1, -13), (14, 12)]), RED);
            canvas.fill(&bar(0.0, -0.5, 3.5, 9.0), NIGHT);
            canvas.fill(&bar(0.0, 7.5, 3.5, 3.5), NIGHT);
        }
        Trait::Industrial => {
            let roof =
                [(-13, 12), (-13, -13), (-7, -13), (-7, 2), (3, -5), (3, 2), (13, -5), (13, 12)];
            canvas.fill(&Shape::polygon(roof.map(silhouettes::corner)), GREEN);
        }
    })
}

/// A colour of technology, or a unit upgrade, which has none.
pub fn technology(colour: Option<ids::Colour>) -> Block {
    match colour {
        Some(ids::Colour::Green) => signs::technology(Field::Green),
        Some(ids::Colour::Blue) => signs::technology(Field::Blue),
        Some(ids::Colour::Yellow) => signs::technology(Field::Yellow),
        Some(ids::Colour::Red) => signs::technology(Field::Red),
        None => sign(|it| it.fill(&mirrored(&[(0, -12), (11, 0), (11, 11), (0, 0)]), WHITE)),
    }
}

pub fn secret() -> Block {
    sign(|canvas| canvas.fill(&star(Point::ORIGIN, 5, 14.0, 6.0), GOLD))
}

pub fn note() -> Block {
    sign(|canvas| {
        canvas.fill(&Shape::rounded(Area::around(Point::ORIGIN, 26.0, 20.0), 2.0), VIOLET);
        let flap = [point(-10.0, -6.0), point(0.0, 2.0), point(10.0, -6.0)];
        canvas.stroke(&Shape::line(flap), 2.5, NIGHT);
    })
}
