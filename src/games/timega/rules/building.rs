//! Making the map, tile by tile or at random.

use super::*;
use crate::games::galaxy::building;
use crate::games::timega::board::RINGS;
use crate::games::timega::verb::{SYSTEM, TILE};

/// Of the fourth ring, in a straight line from Mecatol Rex.
const CORNERS: [u8; 6] = [37, 41, 45, 49, 53, 57];

/// The positions that are yet to get a tile.
pub fn free_places(table: &Table) -> Set<Position> {
    Position::within(RINGS) - table.homes() - table.galaxy()
}

/// The first ring, and as many corners as there are players short of six.
pub fn lay_fixed_tiles(game: &mut Timega) {
    let inner = game.shuffled("inner ring", game.table.components.map.inner.clone());
    let table = &mut game.table;
    let unused = CORNERS.map(Position).into_iter().filter(|&at| !table.homes().contains(at));
    let unused: Vec<_> = unused.take(CORNERS.len().saturating_sub(table.players.len())).collect();
    let fillers = unused.into_iter().zip(std::iter::repeat(table.components.map.filler));
    for (at, tile) in Position::CENTRE.touching().iter().zip(inner).chain(fillers) {
        table[at].tile = Some(tile);
    }
}

pub fn deal(game: &mut Timega) {
    let mut tiles = game.shuffled("tiles", game.table.components.map.pool.clone());
    tiles.truncate(free_places(&game.table).len().into());
    if game.table.settings.random_galaxy {
        return scatter(game, tiles);
    }
    // Each gets as many as they will have turns.
    let order = setup::from_the_speaker(&game.table);
    for (tile, seat) in tiles.into_iter().zip(building::snake(&order)) {
        game.change_hand(seat, |hand| hand.tiles.push(tile));
    }
    for seat in order {
        game.whisper(seat, Event::GotTiles(game.hands[seat.index()].tiles.clone()));
    }
    game.push([Flow::NextTile(0)]);
}

/// The hazards go first, each to a place beside no home.
fn scatter(game: &mut Timega, mut tiles: Vec<Tile>) {
    let mut places = game.shuffled("places", free_places(&game.table).iter().collect());
    let table = &mut game.table;
    tiles.sort_by_key(|&tile| table.components[tile].hazard.is_none());
    for tile in tiles {
        let is_safe = table.components[tile].hazard.is_none();
        let place = places.iter().position(|at| is_safe || !at.touching().meets(table.homes()));
        table[places.remove(place.unwrap_or(0))].tile = Some(tile);
    }
}

pub fn next_tile(game: &mut Timega, turn: u8) {
    let order = setup::from_the_speaker(&game.table);
    let mut turns = (0..u8::MAX).zip(building::snake(&order)).skip(turn.into());
    let next = turns.find(|&(_, seat)| game.table[seat].tiles > 0);
    if let Some((turn, seat)) = next.filter(|_| !free_places(&game.table).is_empty()) {
        game.push([Ask::Tile.of(seat), Flow::NextTile(turn + 1).into()]);
    }
}

pub fn form(me: Insider, asker: &mut Asker) -> Asked<Deed> {
    let (table, free, tiles) = (me.table, free_places(me.table), &me.hand.tiles);
    let (places, homes) = (building::next_places(free), table.homes().without(me.corner));
    let has_planet = |tile: Tile| !table.components[tile].planets.is_empty();
    let owes_planet = me.owes_planet && tiles.iter().any(|&tile| has_planet(tile));
    let is_due = |tile| need(!owes_planet || has_planet(tile), Refusal::PlanetTileDue);
    let fits = |tile: Tile, at: Position| {
        table.components[tile].hazard.is_none() || !at.touching().meets(homes)
    };
    let has_option = tiles.iter().any(|&it| is_due(it).is_ok() && places.any(|at| fits(it, at)));
    let may_lie = |tile, at| {
        need(places.contains(at), Refusal::RingNotFull)?;
        need(!has_option || fits(tile, at), Refusal::HazardByHome)
    };
    let tile = asker.choice(TILE, tiles.iter().copied(), |tile| {
        is_due(tile)?;
        places.iter().map(|at| may_lie(tile, at)).reduce(Result::or).unwrap_or(Ok(()))
    })?;
    Ok(Deed::Lay(tile, asker.choice(SYSTEM, free, |at| may_lie(tile, at))?))
}

pub fn lay(game: &mut Timega, seat: Seat, tile: Tile, at: Position) {
    game.change_hand(seat, |hand| stock::pluck(&mut hand.tiles, &tile));
    game.table[at].tile = Some(tile);
    let is_bare = game.table.components[tile].planets.is_empty();
    let had_owed = std::mem::replace(&mut game.table[seat].owes_planet, is_bare);
    let rest = game.hands[seat.index()].tiles.clone();
    if had_owed && is_bare && !rest.is_empty() {
        game.tell(Event::ShowedTiles(seat, rest));
    }
}
