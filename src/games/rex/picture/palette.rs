//! The picture's colours: a city at night, on which only the pieces are bright.

use std::sync::LazyLock;

use crate::games::rex::race::Race;
use crate::picture::{Colour, Palette};

pub const NIGHT: Colour = Colour(0x0B101C);
pub const PANEL: Colour = Colour(0x172033);
pub const PANEL_OF_WINNER: Colour = Colour(0x373A39);
pub const GROUND: Colour = Colour(0x19243B);
pub const GROUND_IN_REACH: Colour = Colour(0x4A2A36);
pub const GROUND_BOMBARDED: Colour = Colour(0x64202B);
pub const STRIPE: Colour = Colour(0x9C2934);
pub const TILE: Colour = Colour(0x2F3E5D);
pub const FAINT: Colour = Colour(0x3A4765);
pub const EDGE: Colour = Colour(0x5A6C96);
pub const LINE: Colour = Colour(0xA3B3D6);
pub const FADED: Colour = Colour(0x7E8AA2);
pub const MUTED: Colour = Colour(0xA5B2CE);
pub const PALE: Colour = Colour(0xC5CEE0);
pub const WHITE: Colour = Colour(0xF5F7FC);
pub const GOLD: Colour = Colour(0xFFD95E);
pub const OLD_GOLD: Colour = Colour(0xCEB86F);
pub const SHIELD: Colour = Colour(0x86E1F2);
pub const WARNING: Colour = Colour(0xF2B279);
pub const FIRE: Colour = Colour(0xE0353F);
pub const EMBER: Colour = Colour(0xE77981);

/// Each ground with what is drawn on it, which tells the palette what edges to smooth.
pub static ALL: LazyLock<Palette> = LazyLock::new(|| {
    let with_races = |inks: &[Colour]| inks.iter().copied().chain(Race::all().map(of)).collect();
    let on_night = [FAINT, EDGE, LINE, FADED, MUTED, PALE, WHITE, GOLD, SHIELD, WARNING, FIRE];
    let on_tiles = [PANEL, WHITE, GOLD, OLD_GOLD, SHIELD, WARNING, FIRE, EMBER, MUTED];
    let mut uses = vec![
        (NIGHT, with_races(&on_night)),
        (PANEL, with_races(&[NIGHT, MUTED, PALE, WHITE, GOLD])),
        (PANEL_OF_WINNER, with_races(&[MUTED, WHITE, GOLD])),
        (TILE, with_races(&on_tiles)),
        (FIRE, vec![WHITE]),
        (LINE, with_races(&[EDGE, GOLD])),
    ];
    for ground in [GROUND, GROUND_IN_REACH, GROUND_BOMBARDED, STRIPE] {
        uses.push((ground, with_races(&[NIGHT, EDGE, LINE, GOLD, FIRE])));
    }
    for race in Race::all() {
        uses.push((tile_of(race), on_tiles.into_iter().chain([of(race)]).collect()));
    }
    Palette::new(&uses)
});

/// The ground of a space that the race controls.
pub fn tile_of(race: Race) -> Colour {
    TILE.mix(NIGHT, 0.5).mix(of(race), 0.16)
}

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
