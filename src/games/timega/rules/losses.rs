//! Destroying units, and all that this sets off.

use super::*;

/// The Creuss', for each cruiser.
const BLUE_CREDITS: u8 = 2;

/// `by` is the side whose hits did it, if any did.
pub fn destroy(
    game: &mut Timega,
    force: Force,
    count: u8,
    by: Option<Side>,
    source: impl Into<Source>,
) {
    let (source, count) = (source.into(), game.table.take(force, count));
    if count == 0 {
        return;
    }
    game.tell(Event::Did(force.side, Deed::Lose(force, count), source));
    let battle = game.table.battle.as_mut().filter(|battle| battle.at == force.at);
    if let Some(party) = battle.and_then(|battle| battle.party_mut(force.side)) {
        party.lost.extend(std::iter::repeat_n(force.unit, count.into()));
    }
    let Some(owner) = force.side.seat() else { return };
    for _ in 0..count {
        if let Some(killer) = by.and_then(Side::seat) {
            reward(game, killer, owner, force);
        }
        gather_spores(game, owner, force);
        mourn(game, owner, force, by.is_some());
    }
}

/// Destroys all the units that pass the test.
pub fn wipe(game: &mut Timega, source: impl Into<Source> + Copy, test: impl Fn(Force) -> bool) {
    let doomed: Vec<_> = game.table.forces().filter(|(force, _)| test(*force)).collect();
    doomed.into_iter().for_each(|(force, count)| destroy(game, force, count, None, source));
}

fn reward(game: &mut Timega, killer: Seat, owner: Seat, Force { unit, at, .. }: Force) {
    let halves = game.table.components.units[unit].halves() as u8;
    let player = &mut game.table[killer];
    player.record.has_struck |= unit.is_capital();
    if player.stage == Stage::Republic {
        player.record.destroyed = player.record.destroyed.saturating_add(halves);
    }
    if player.keepsakes.quarry == Some(unit) {
        stock::add(&mut game.table[owner].keepsakes.impounded, unit, 1);
        game.credit(Person::Conqueror);
    }
    if unit.is_capital() && game.table[killer].has(Contraband::KrakenCannons) {
        battle::fire_kraken(game, killer, at);
    }
}

/// The Duha Menaimon sets a piece aside for a ship that dies beside it.
fn gather_spores(game: &mut Timega, owner: Seat, Force { unit, at, .. }: Force) {
    let Some((seat, ship)) = game.table.flagship(Flagship::DuhaMenaimon) else { return };
    let me = game.table.empire(seat);
    let set_aside = stock::count(&me.keepsakes.spores, |it| it == unit);
    let has_piece = me.realm().reinforcements(unit, &me.census()) > set_aside;
    if seat != owner && ship.touching().contains(at) && unit.is_common_ship() && has_piece {
        stock::add(&mut game.table[seat].keepsakes.spores, unit, 1);
    }
}

/// What a loss does for or to its owner.
fn mourn(game: &mut Timega, seat: Seat, Force { unit, at, .. }: Force, is_hit: bool) {
    let powers = game.table[seat].powers;
    match unit {
        Unit::Destroyer if powers.has(Race::Muaat) => {
            game.push([Deed::Mark(Marker::Ember, at).under(seat, Race::Muaat)]);
        }
        Unit::Cruiser if powers.has(Race::Creuss) => {
            game.push([Deed::GainCredits(Colour::Blue, BLUE_CREDITS).under(seat, Race::Creuss)]);
        }
        Unit::Dreadnought if is_hit && powers.has(Tech::Transfabrication) => {
            battle::transfabricate(game, seat, at);
        }
        Unit::Mercenary => game.table[seat].keepsakes.retired.push(Person::Marauder.into()),
        Unit::HacanMercenary => game.push([Deed::Discard(Fortune::Privateer).by(seat)]),
        Unit::Flagship => {
            game.table[seat].keepsakes.grudges.clear();
            if powers.has(Fortune::Insurance) {
                game.push([Errand::Rebuild.of(seat)]);
            }
            if powers.has(Flagship::Alastor) {
                game.credit(Flagship::Alastor);
                wipe(game, Flagship::Alastor, |force| force.at == at && force.unit.is_ship());
            }
        }
        _ => {}
    }
}
