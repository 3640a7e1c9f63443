//! The Bombardment Phase: the fleet moves on and destroys what has no shield.

use crate::games::rex::amounts::Influence;
use crate::games::rex::components::Space;
use crate::games::rex::event::{Event, Strike};
use crate::games::rex::race::Race;
use crate::games::rex::state::{Deck, Rex};
use crate::games::rex::step::Intent;
use crate::games::rex::table::Table;

/// BOMB-1.
pub fn draw(game: &mut Rex) {
    let by_card = game.table.this_round.fleet_move;
    let top = game.decks.bombardment.last().map(|&card| game.table.components[card].clone());
    let (Some(fleet), Some(top)) = (game.table.fleet, top) else { return };
    let sectors = by_card.unwrap_or(top.sectors);
    if by_card.is_none() {
        game.credit(top.id);
    }
    game.tell(Event::FleetMoved { sectors, to: fleet.after(sectors), by_card: by_card.is_some() });
    game.announce(Intent::Entrench { sectors });
}

/// The unshielded spaces in the sectors that the fleet enters, in that order (BOMB-3, AMB-14).
pub fn path(table: &Table, sectors: u8) -> impl Iterator<Item = Space> {
    let entered = (1..=sectors).map(|steps| table.fleet.map(|fleet| fleet.after(steps)));
    entered.flat_map(move |sector| {
        let spaces = table.components.spaces();
        spaces.filter(move |&s| table.components[s].sector == sector && !table.is_shielded(s))
    })
}

pub fn sweep(game: &mut Rex, sectors: u8, entrenched: Option<Race>) {
    for space in path(&game.table, sectors).collect::<Vec<_>>() {
        bombard(game, space, entrenched);
    }
    game.table.fleet = game.table.fleet.map(|fleet| fleet.after(sectors));
}

/// BOMB-3, BOMB-4, XXCHA-12. An `entrenched` race loses half, rounded up (GEN-14).
pub fn bombard(game: &mut Rex, space: Space, entrenched: Option<Race>) {
    let (mut lost, mut spared) = (Vec::new(), None);
    for race in game.table.order().collect::<Vec<_>>() {
        let mut units = game.table.units(race, space);
        if entrenched == Some(race) && units.total() > 1 {
            units = units.cheapest(units.total().div_ceil(2));
            spared = entrenched;
        }
        if !units.is_empty() {
            game.destroy_units(race, space, units);
            lost.push((race, units));
        }
    }
    let influence = game.destroy_influence(space);
    if !lost.is_empty() || influence > Influence::ZERO {
        game.tell(Event::Struck { space, units: lost, influence, by: Strike::Bombardment(spared) });
    }
}

/// BOMB-8.
pub fn shuffle_back(game: &mut Rex) {
    game.shuffle(Deck::Bombardment);
    game.secrets.0.iter_mut().for_each(|secrets| secrets.seen.bombardment = None);
}
