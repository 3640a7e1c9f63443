//! The Collection Phase.

use crate::games::rex::amounts::Influence;
use crate::games::rex::event::Event;
use crate::games::rex::race::Race;
use crate::games::rex::state::Rex;

const PER_UNIT: Influence = Influence(2);
const FLEET_SUPPORT: Influence = Influence(2);

/// COLL-1 to COLL-3. Allies who share a space collect nothing there (AMB-26).
pub fn collect(game: &mut Rex) {
    let order: Vec<Race> = game.table.order().collect();
    for &race in &order {
        for space in game.table.components.spaces() {
            let carried = PER_UNIT * game.table.units(race, space).faceup().total();
            let amount = carried.min(game.table.ground(space).influence);
            if amount > Influence::ZERO && game.table.controller(space) == Some(race) {
                game.ground(space).influence -= amount;
                game.table.players[race].influence += amount;
                game.tell(Event::Collected { race, space, amount });
            }
        }
    }
    let support = order.into_iter().map(|race| (race, game.earn(race, FLEET_SUPPORT))).collect();
    game.tell(Event::Support(support));
}
