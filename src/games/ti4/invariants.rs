//! What must always hold.

use super::board::OFF_MAP;
use super::empire::COMMAND_TOKENS;
use super::prelude::*;
use super::rules::{limits, production, setup};
use crate::engine::{Broken, hold};

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_unstable();
    items
}

pub fn check(game: &Ti4) -> Result<(), Broken> {
    cards(game)?;
    board(&game.table)?;
    hold(
        game.table.win.is_some() || !game.table.stack.is_empty(),
        "the game goes on until it is won",
    )?;
    let is_at_rest = match game.table.stack.last().map(|frame| &frame.step) {
        Some(Step::Poll(poll)) => poll.has_begun && matches!(poll.asks[..], [(_, Ask::Turn)]),
        _ => false,
    };
    if is_at_rest { between_actions(&game.table) } else { Ok(()) }
}

fn cards(game: &Ti4) -> Result<(), Broken> {
    let (table, hands, full) =
        (&game.table, &game.hands, setup::full_decks(&game.table.components));
    let counted =
        hands.iter().zip(&table.players).all(|(hand, player)| hand.count() == player.held);
    hold(counted, "the hands are counted truly")?;
    let cards =
        hands.iter().flat_map(|hand| &hand.cards).chain(&game.decks.cards).chain(&table.discards);
    hold(sorted(cards.copied()) == full.cards, "each action card is in one place")?;
    let debated =
        table.council.iter().map(|council| council.agenda).filter(|&it| !table.enforces(it));
    let piles = hands
        .iter()
        .flat_map(|hand| &hand.agendas)
        .chain(&game.decks.agendas)
        .chain(&table.past_agendas);
    let agendas = piles.copied().chain(debated).chain(table.laws.iter().map(|law| law.agenda));
    hold(sorted(agendas) == full.agendas, "each agenda is in one place")?;
    let piles =
        game.decks.objectives.iter().flat_map(|(_, pile)| pile).chain(&table.objectives).copied();
    let secrets = hands
        .iter()
        .flat_map(|hand| hand.secrets)
        .chain(table.empires().flat_map(Empire::scored_secrets));
    hold(sorted(piles.chain(secrets)) == Objective::ALL, "each objective is in one place")?;
    let laid = table
        .players
        .iter()
        .flat_map(|player| &player.laid)
        .filter(|note| !table[note.owner].is_out);
    let notes = hands.iter().flat_map(|hand| &hand.notes).chain(laid).copied();
    let issued = table.empires().filter(|me| me.faction.is_some()).flat_map(Empire::own_notes);
    hold(sorted(notes) == sorted(issued), "each promissory note is in one place")?;
    let tiles = sorted(
        hands
            .iter()
            .flat_map(|hand| hand.tiles.clone())
            .chain(table.systems.iter().filter_map(|it| it.tile)),
    );
    hold(tiles.windows(2).all(|pair| pair[0] != pair[1]), "each tile is in one place")
}

fn board(table: &Table) -> Result<(), Broken> {
    for (at, system) in (0..=OFF_MAP.0).map(Position).zip(&table.systems) {
        hold(
            system.forces.windows(2).all(|pair| pair[0].0 < pair[1].0),
            "like units are counted together",
        )?;
        for &(force, count) in &system.forces {
            let is_sound =
                force.at == at && count > 0 && system.tile.is_some() && !table[force.seat].is_out;
            hold(
                is_sound && force.planet.is_none_or(|it| table.planets_at(at).contains(it)),
                "units stand where they can",
            )?;
        }
    }
    let planets: usize = table.players.iter().map(|player| usize::from(player.planets.len())).sum();
    hold(planets == usize::from(table.controlled().len()), "no planet has two owners")?;
    hold(
        table.planets_in(table.galaxy()).covers(table.controlled()),
        "owned planets are on the map",
    )?;
    for me in table.empires() {
        hold(
            me.pools.total().saturating_add(me.marked().len()) <= COMMAND_TOKENS,
            "nobody has more than 16 command tokens",
        )?;
        hold(me.points <= table.settings.goal, "nobody has more points than the goal")?;
        hold(
            me.commodities <= me.sheet().map_or(0, |it| it.commodities),
            "commodities are within the limit",
        )?;
        let mut counts = Per::<Unit, u16>::default();
        me.forces().for_each(|(force, count)| counts[force.unit] += u16::from(count));
        let is_in_the_box = |(unit, count): (Unit, &u16)| {
            table.components.units[unit].plastic.is_none_or(|most| *count <= most.into())
        };
        hold(counts.iter().all(is_in_the_box), "nobody has more units than plastic")?;
    }
    Ok(())
}

fn between_actions(table: &Table) -> Result<(), Broken> {
    let is_quiet = table.tactical.is_none() && table.combat.is_none() && table.salvos.is_empty();
    hold(is_quiet, "no fighting is left over from an action")?;
    hold(
        table.systems.iter().all(|system| system.fleets().len() < 2),
        "no two fleets share a system",
    )?;
    for (force, count) in table.forces() {
        let Some(planet) = force.planet else { continue };
        hold(
            table[force.seat].planets.contains(planet) && !force.unit.is_ship(),
            "units on a planet are its owner's",
        )?;
        hold(
            count <= production::most_on_a_planet(table, force.unit),
            "no planet has too many structures",
        )?;
    }
    for me in table.empires() {
        hold(
            !me.occupied().any(|at| limits::surplus::exists(me, at)),
            "fleets are within pool and capacity",
        )?;
        hold(
            limits::hand_limit(me).is_none_or(|limit| me.held.cards <= limit),
            "hands are within the limit",
        )?;
        hold(
            me.held.secrets + me.scored_secrets().len() <= limits::SECRETS_LIMIT,
            "nobody has four secret objectives",
        )?;
    }
    Ok(())
}
