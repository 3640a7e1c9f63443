//! What must hold whenever the game waits for somebody.

use super::prelude::*;
use super::rules::development::audit::Estate;
use super::rules::{self, development, limits, setup};
use super::underway::Swap;
use crate::engine::{Broken, hold};

pub fn check(game: &Timega) -> Result<(), Broken> {
    let table = &game.table;
    cards(game)?;
    table.forces().try_for_each(|(force, count)| units(table, force, count))?;
    table.empires().try_for_each(|it| empire(game.insider(it.seat)))?;
    let tiles = table.systems.iter().filter_map(|system| system.tile);
    let tiles = tiles.chain(game.hands.iter().flat_map(|hand| hand.tiles.iter().copied()));
    let mut planets = tiles.flat_map(|tile| table.components[tile].planets);
    let seen = planets.try_fold(Set::EMPTY, |seen, it| (!seen.contains(it)).then(|| seen.with(it)));
    hold(seen.is_some(), "each planet is in one place")?;
    if table.empires().any(|it| rules::pending(it) == Some(Ask::Turn)) {
        between_turns(table)?;
    }
    hold(table.winner.is_some() || !rules::awaited(table).is_empty(), "somebody is awaited")
}

fn sorted<T: Ord>(cards: impl Iterator<Item = T>) -> Vec<T> {
    let mut cards: Vec<T> = cards.collect();
    cards.sort();
    cards
}

fn cards(game: &Timega) -> Result<(), Broken> {
    let (table, decks, unseen) = (&game.table, &game.decks, setup::unseen(&game.table));
    let held = game.hands.iter().flat_map(|hand| &hand.contracts).map(|card| card.contract);
    let contracts = sorted(held.chain(decks.contracts.iter().copied()));
    hold(contracts == unseen.contracts, "each trade contract is in one place")?;
    let fortunes =
        grouped(table.players.iter().flat_map(|it| it.fortunes).chain(table.spent_fortunes));
    let is_whole = sorted(decks.fortunes.iter().copied()) == unseen.fortunes;
    hold(is_whole && fortunes.iter().all(|it| it.1 == 1), "each fortune card is in one place")?;
    let council = &table.council;
    let before =
        council.motions.iter().map(|it| it.agenda).chain(council.laws.iter().map(|it| it.0));
    let is_whole = sorted(decks.agendas.iter().copied()) == unseen.agendas;
    hold(is_whole && !council.discards.meets(before.collect()), "each agenda is in one place")?;
    let is_backed = |swap: &Swap| (0..2).all(|it| table[swap.parties[it]].has(swap.cards[it]));
    hold(table.swaps.iter().all(is_backed), "offered cards are held")
}

fn units(table: &Table, force: Force, count: u8) -> Result<(), Broken> {
    let Force { at, side, unit, planet, wear } = force;
    let is_doomed = table.hazard(at) == Some(Hazard::Supernova);
    hold(count > 0 && (table.is_harbour(at) || is_doomed), "units are where they can stay")?;
    let most_wear = match unit {
        Unit::Dreadnought => 2,
        _ => u8::from(unit.sustains() || unit == Unit::Dock),
    };
    hold(wear <= most_wear, "no unit has more damage than it can sustain")?;
    let Some(me) = side.seat().map(|seat| table.empire(seat)) else {
        return hold(
            at == Position::CENTRE && unit.is_common_ship(),
            "the guards are ships at Mecatol Rex",
        );
    };
    let is_grounded = unit == Unit::Dock && !me.has(Race::Saar);
    hold(planet.is_some() == is_grounded, "only space docks are on planets")?;
    let is_own = |it| me.planets.contains(it) && table.planets_at(at).contains(it);
    hold(planet.is_none_or(is_own), "a space dock is on its owner's planet")?;
    hold(unit != Unit::Dock || count == 1, "space docks stand alone")
}

fn empire(me: Insider) -> Result<(), Broken> {
    let (table, hand) = (me.table, me.hand);
    hold(
        (me.tiles, me.contracts) == (size(&hand.tiles), size(&hand.contracts)),
        "hands are counted",
    )?;
    hold(me.planets.iter().all(|it| table.locate(it).is_some()), "planets are on the map")?;
    hold(me.others().all(|it| !it.planets.meets(me.planets)), "a planet has one owner")?;
    let pieces =
        |unit| me.realm().plastic(unit).max(table.components.units[unit].supply.unwrap_or(0));
    // Arms Reduction takes a moment to be obeyed.
    let is_reduced =
        table.enforces(Agenda::ArmsReduction, Verdict::For) && table.phase == Phase::Development;
    hold(
        is_reduced || me.census().lots().all(|(unit, count)| count <= pieces(unit)),
        "nobody has more pieces than exist",
    )?;
    match development::is_drafting(table) {
        true => hold(Estate::new(*me).audit(&hand.draft).is_ok(), "a draft can be carried out"),
        false => hold(hand.draft.is_empty(), "there are drafts only in the development phase"),
    }
}

fn between_turns(table: &Table) -> Result<(), Broken> {
    for me in table.empires() {
        let is_crowded = me.systems_with(|_| true).any(|at| limits::excess(me, at) > 0);
        hold(!is_crowded, "fleets are within their supply and capacity")?;
        hold(!Colour::all().any(|it| limits::overstaffed(me, it) > 0), "personnel have slots")?;
    }
    hold(table.battle.is_none(), "no battle outlasts a turn")
}
