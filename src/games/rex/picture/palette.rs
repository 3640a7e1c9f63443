//! The picture's colours: a city at night, on which only the pieces are bright.

use crate::games::rex::race::Race;
use crate::picture::Colour;

pub const NIGHT: Colour = Colour(0x0B101C);
pub const PANEL: Colour = Colour(0x172033);
pub const GROUND: Colour = Colour(0x19243B);
pub const GROUND_IN_REACH: Colour = Colour(0x4A2A36);
pub const TILE: Colour = Colour(0x2F3E5D);
pub const EDGE: Colour = Colour(0x5A6C96);
pub const LINE: Colour = Colour(0xA3B3D6);
pub const MUTED: Colour = Colour(0xA5B2CE);
pub const WHITE: Colour = Colour(0xF5F7FC);
pub const GOLD: Colour = Colour(0xFFD95E);
pub const SHIELD: Colour = Colour(0x86E1F2);
pub const WARNING: Colour = Colour(0xF2B279);
pub const FIRE: Colour = Colour(0xE0353F);

/// All are light enough to carry dark type.
pub fn of(race: Race) -> Colour {
    Colour(match race {
        Race::Lazax => 0xFF7078,
        Race::Sol => 0x58ABFF,
        Race::JolNar => 0xCD9BFF,
        Race::Hacan => 0xFFA033,
        Race::Letnev => 0xE6EAF0,
        Race::Xxcha => 0x52D98B,
    })
}
