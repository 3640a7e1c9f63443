//! What must hold whenever the game waits for somebody.

use super::empire::MOST_DOCKS;
use super::prelude::*;
use super::rules::{self, setup};
use crate::engine::{Broken, hold};
use crate::games::galaxy::stock::without;

pub fn check(game: &Ti2) -> Result<(), Broken> {
    let table = &game.table;
    cards(game)?;
    counters(game)?;
    table.forces().try_for_each(|(force, count)| units(table, force, count))?;
    Seat::all(table.seat_count()).try_for_each(|seat| empire(game.insider(seat)))?;
    let is_contested = |system: &System| {
        let active = table.turn.iter().map(|turn| turn.seat).collect();
        (system.fleets() - active).len() > 1
    };
    hold(!table.systems.iter().any(is_contested), "fleets share a system only in an attack")?;
    let tiles = table.systems.iter().filter_map(|system| system.tile);
    let tiles = tiles.chain(game.hands.iter().flat_map(|hand| hand.tiles.clone()));
    hold(grouped(tiles).iter().all(|(_, count)| *count == 1), "each tile is in one place")?;
    hold(table.has_council() || table.laws.is_empty(), "there are no laws without a council")?;
    hold(table.win.is_some() || !rules::awaited(table).is_empty(), "somebody is awaited")
}

fn cards(game: &Ti2) -> Result<(), Broken> {
    let table = &game.table;
    let mut cards = [&game.decks.cards[..], &table.discards].concat();
    cards.extend(table.agreements.iter().map(|agreement| agreement.card));
    cards.extend(game.hands.iter().flat_map(|hand| &hand.cards));
    cards.sort();
    hold(cards == table.components.all_cards(), "each action card is in one place")?;
    let mut agendas = [&game.decks.agendas[..], &table.past_agendas].concat();
    agendas.extend(table.laws.iter().map(|(law, _)| law));
    agendas.extend(table.council.iter().map(|it| it.agenda).filter(|&it| !table.enforces(it)));
    agendas.sort();
    hold(agendas == setup::all_agendas(&table.components), "each political card is in one place")
}

fn counters(game: &Ti2) -> Result<(), Broken> {
    let (table, hidden) = (&game.table, &game.decks.counters);
    let planets = hidden.iter().map(|(planet, _)| *planet);
    hold(planets.eq(table.unexplored), "each unexplored planet has one counter")?;
    hold(table.neutral().covers(table.unexplored), "only neutral planets are unexplored")?;
    let laid = hidden.iter().chain(&table.found).map(|(_, counter)| *counter);
    let extra =
        without(laid.chain(table.spent.clone()).collect(), table.components.counters.clone());
    hold(extra.is_empty(), "each counter is from the box")?;
    let mut probed = game.hands.iter().flat_map(|hand| &hand.probed);
    hold(probed.all(|seen| hidden.contains(seen)), "a probed counter lies where it was seen")
}

fn units(table: &Table, force: Force, count: u8) -> Result<(), Broken> {
    let me = table.empire(force.seat);
    hold(count > 0 && !me.is_out, "units belong to players in the game")?;
    hold(table.harbours().contains(force.at), "units are where they can stay")?;
    let most = match force.unit {
        Unit::Carrier => table.components.units[Unit::Carrier].capacity,
        Unit::Cruiser | Unit::Dreadnought if force.hold.pds == 0 => {
            table.figure(Figure::StasisTroops)
        }
        _ => 0,
    };
    hold(force.hold.len() <= most, "no ship holds more than it can")?;
    let Some(planet) = force.planet else {
        return hold(force.unit.is_ship(), "only ships are in space");
    };
    hold(table.planets_at(force.at).contains(planet), "units are in their planet's system")?;
    let is_garrison = me.planets.contains(planet) && !force.unit.is_ship();
    let is_invading = me.is_active() && force.unit >= Unit::Fighter;
    hold(is_garrison || is_invading, "units stand on their own planets, or invade")?;
    hold(force.unit != Unit::Spacedock || count == 1, "a planet has one spacedock")
}

fn empire(me: Insider) -> Result<(), Broken> {
    let (table, hand) = (me.table, me.hand);
    hold((me.cards, me.tiles) == (size(&hand.cards), size(&hand.tiles)), "hands are counted")?;
    hold(me.docks().len() <= MOST_DOCKS, "nobody has more than six spacedocks")?;
    hold(me.learned.covers(me.techs), "a technology has been learned")?;
    hold(table.planets_in(table.galaxy()).covers(me.planets), "planets are on the map")?;
    hold(me.others().all(|it| !it.planets.meets(me.planets)), "a planet has one owner")?;
    let agreements = table.agreements.iter().filter(|it| it.parties.contains(&me.seat)).count();
    hold(agreements == usize::from(me.partners().len()), "two players have one agreement")?;
    let is_bare = me.planets.is_empty() && me.cards == 0 && agreements == 0;
    hold(!me.is_out || is_bare, "an eliminated player has nothing")?;
    if table.win.is_some() {
        return Ok(());
    }
    let is_discarding = table.stack.iter().any(|frame| {
        matches!(&frame.step, Step::Poll(poll) if poll.asks.contains(&(me.seat, Ask::Discard)))
    });
    hold(me.cards <= me.hand_limit() || is_discarding, "hands are within the limit")?;
    let is_kept = |at| me.berths(at) >= 0;
    let are_kept = rules::fighters::are_spared(table) || me.fleets().iter().all(is_kept);
    hold(are_kept, "fighters have carriers or spacedocks")
}
