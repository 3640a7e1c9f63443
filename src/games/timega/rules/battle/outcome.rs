//! What hits, losses and victories bring a side in and after a battle.

use super::gunnery::MENTAK_SHOTS;
use super::{goes_on, ships, stands};
use crate::games::timega::prelude::*;
use crate::games::timega::rules::{carry_out, losses};

/// A boarding party succeeds on this or more.
const BOARDING: u8 = 6;
/// A victory over this many ships counts for a trade contract.
const TRIUMPH: u8 = 3;

pub fn note_hits(game: &mut Timega, seat: Seat, fire: Fire, dice: &[Die]) {
    let (Some(battle), powers) = (&game.table.battle, game.table[seat].powers) else { return };
    let (at, hits) = (battle.at, dice.iter().filter(|die| die.is_hit()));
    if powers.has(Race::JolNar) {
        hits.for_each(|die| stock::add(&mut game.table[seat].keepsakes.hits, die.unit, 1));
    } else if powers.has(Race::Mentak) && fire == Fire::PreCombat {
        let goods = dice.iter().take(MENTAK_SHOTS).filter(|die| die.is_hit()).count();
        carry_out(game, seat, Deed::GainGoods(goods as u8), Race::Mentak);
    } else if powers.has(Flagship::Matriarch) {
        for _ in hits.filter(|die| die.unit == Unit::Flagship) {
            let me = game.table.empire(seat);
            let carriers = at.touching() & me.systems_with(|unit| unit == Unit::Carrier);
            let mut places = [at].into_iter().chain(carriers);
            if let Some(at) = places.find(|&at| me.realm().receivable(Unit::Shield, 1, at) > 0) {
                carry_out(game, seat, Deed::Gain(Unit::Shield, 1, at), Flagship::Matriarch);
            }
        }
    }
}

/// Once a battle, when the player has destroyed a capital ship in it.
pub fn fire_kraken(game: &mut Timega, seat: Seat, at: Position) {
    let battle = game.table.battle.as_mut().filter(|battle| battle.at == at);
    let party = battle.and_then(|battle| battle.party_mut(seat.into()));
    if party.is_none_or(|party| std::mem::replace(&mut party.has_fired_kraken, true)) {
        return;
    }
    let (me, source) = (game.table.empire(seat), Contraband::KrakenCannons.into());
    let hits = |at| Hits { at, aim: Aim::AnyShip, count: 1, piercing: 0, by: seat.into(), source };
    let strikes = at
        .touching()
        .iter()
        .flat_map(|at| me.foes_at(at).iter().map(move |side| Flow::Strike(side, hits(at))));
    game.push(strikes.collect::<Vec<_>>());
    game.push([Deed::GainGoods(1).under(seat, source)]);
}

/// Puts a destroyer in the place of a lost dreadnought.
pub fn transfabricate(game: &mut Timega, seat: Seat, at: Position) {
    let me = game.table.empire(seat);
    if me.realm().reinforcements(Unit::Destroyer, &me.census()) == 0 {
        return;
    }
    carry_out(game, seat, Deed::Build(Unit::Destroyer, 1, at), Tech::Transfabrication);
    let battle = game.table.battle.as_mut().filter(|battle| battle.at == at);
    if let Some(party) = battle.and_then(|battle| battle.party_mut(seat.into())) {
        party.remnants = party.remnants.saturating_add(1);
    }
}

pub fn offer_boarding(game: &mut Timega) {
    let seats = goes_on(&game.table).into_iter().flat_map(Battle::sides).filter_map(Side::seat);
    let pirates = seats.filter(|&seat| game.table[seat].has(Contraband::BoardingParties));
    game.push([Step::errands(pirates.map(|seat| (seat, Errand::Board)))]);
}

pub fn board(game: &mut Timega, seat: Seat, troops: u8) {
    let Some(at) = game.table.battle.as_ref().map(|battle| battle.at) else { return };
    let (faces, source) = (game.roll("boarding", troops.into()), Contraband::BoardingParties);
    let successes = faces.iter().filter(|&&face| face >= BOARDING).count() as u8;
    game.tell(Event::Threw { seat, source: source.into(), faces });
    losses::destroy(
        game,
        Force::new(seat, Unit::GroundForce, at),
        troops - successes,
        None,
        source,
    );
    game.push([Errand::Seize(successes).of(seat)]);
}

pub fn aftermath(game: &mut Timega) {
    let Some(battle) = game.table.battle.clone() else { return };
    let (at, sides) = (battle.at, battle.sides());
    let winner = sides.into_iter().find(|&side| stands(&game.table, at, side));
    let is_stranded = |it: Force| it.at == at && it.unit == Unit::Sas && sides.contains(&it.side);
    losses::wipe(game, Rule::Battle, |force| is_stranded(force) && Some(force.side) != winner);
    game.tell(Event::BattleEnded(at, winner.map(|side| (side, ships(&game.table, at, side)))));
    let mut errands = Vec::new();
    for party in &battle.parties {
        let (Some(seat), foe) = (party.side.seat(), battle.opponent(party.side)) else { continue };
        let player = &mut game.table[seat];
        if let Some(victim) =
            foe.side.seat().filter(|_| player.has(Race::Nekro) && !foe.lost.is_empty())
        {
            errands.push((seat, Errand::Assimilate(victim)));
        }
        if winner != Some(party.side) {
            continue;
        }
        player.record.battles =
            player.record.battles.saturating_add((player.stage == Stage::Republic).into());
        player.round.triumphs = player.round.triumphs.saturating_add((foe.ships >= TRIUMPH).into());
        errands.extend(player.has(Contraband::SalvageOps).then_some((seat, Errand::Salvage)));
        if player.has(Race::Sardakk) {
            carry_out(game, seat, Deed::Mark(Marker::Larva, at), Race::Sardakk);
        }
        if party.remnants > 0 {
            restore(game, seat, at);
        }
    }
    game.push([Step::errands(errands)]);
}

/// Transfabrication's destroyers are the last of their kind to be lost, so any that is left is one.
fn restore(game: &mut Timega, seat: Seat, at: Position) {
    let me = game.table.empire(seat);
    let (destroyer, ship) = (me.force(Unit::Destroyer, at), me.force(Unit::Dreadnought, at));
    if me.table.count(destroyer) > 0 && me.realm().reinforcements(ship.unit, &me.census()) > 0 {
        for deed in [Deed::Spend(destroyer, 1), Deed::Build(ship.unit, 1, at), Deed::Damage(ship)] {
            carry_out(game, seat, deed, Tech::Transfabrication);
        }
    }
}
