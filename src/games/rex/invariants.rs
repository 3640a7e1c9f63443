//! What must hold in every position.

use super::amounts::{Influence, Units};
use super::components::Leader;
use super::race::{Race, Races};
use super::rules::{battle, ceasefire};
use super::state::Rex;
use super::step::Phase;
use super::table::LAST_ROUND;
use crate::engine::{Broken, hold};

fn same_cards<T: Ord>(found: impl IntoIterator<Item = T>, mut expected: Vec<T>) -> bool {
    let mut found: Vec<T> = found.into_iter().collect();
    found.sort();
    expected.sort();
    found == expected
}

pub fn check(game: &Rex) -> Result<(), Broken> {
    pieces(game)?;
    cards(game)?;
    let table = &game.table;
    let mut allied = Races::NONE;
    for &alliance in &table.alliances {
        let sizes = 2..=ceasefire::largest_alliance(table).into();
        hold(sizes.contains(&alliance.len()), "an alliance has a legal size")?;
        hold(alliance.among(allied).is_empty(), "nobody is in two alliances")?;
        allied = allied.with(alliance);
    }
    hold(table.round <= LAST_ROUND, "the game ends by round 8")?;
    let after_battles = matches!(table.phase, Phase::Collection | Phase::Bombardment);
    hold(!after_battles || battle::active(table).is_none(), "every battle is fought")?;
    hold(table.win.is_some() == table.stack.is_empty(), "the game goes on until it is won")
}

fn pieces(game: &Rex) -> Result<(), Broken> {
    let table = &game.table;
    for race in Race::all() {
        let player = &table.players[race];
        let on_board = table.grounds.iter().map(|ground| ground.units[race].turned_up());
        let all = on_board.fold(player.reserve + player.casualties, |sum, units| sum + units);
        let owned =
            if table.races().contains(race) { table.sheet(race).units } else { Units::NONE };
        hold(all == owned, "units are conserved")?;
        let in_ruins = table.occupied(race).any(|space| table.is_demolished(space));
        hold(!in_ruins, "the demolished space is empty")?;
    }
    let held = table.players.0.iter().map(|player| player.influence);
    let lying = table.grounds.iter().map(|ground| ground.influence);
    let influence = held.chain(lying).fold(Influence::ZERO, |sum, more| sum + more);
    hold(influence == table.influence_in_play, "influence is conserved")?;
    hold(table.components.supply.is_none_or(|supply| influence <= supply), "the supply suffices")
}

fn cards(game: &Rex) -> Result<(), Broken> {
    let Rex { table, secrets, decks, .. } = game;
    let components = &table.components;
    for race in Race::all() {
        let (player, own) = (&table.players[race], &secrets[race]);
        hold(usize::from(player.cards) == own.hand.len(), "hand sizes are shown truly")?;
        hold(usize::from(player.traitors) == own.traitors.len(), "traitors are counted truly")?;
        let is_true = |&(holder, card): &(Race, _)| {
            let seen = own.seen.held_by(holder).filter(|&it| it == card).count();
            seen <= secrets[holder].hand.iter().filter(|&&it| it == card).count()
        };
        hold(own.seen.held.iter().all(is_true), "what is remembered of a hand is true")?;
        hold(player.cards <= table.hand_limit(race), "no hand is over its limit")?;
    }
    hold(usize::from(table.row) == decks.row.len(), "the auction row is counted truly")?;
    let piles = [&decks.strategy, &decks.row, &decks.unseen_discards, &table.discards];
    let hands = secrets.0.iter().map(|own| &own.hand);
    let strategy = piles.into_iter().chain([&table.cards_out_of_game]).chain(hands);
    let strategy = strategy.flatten().copied();
    hold(same_cards(strategy, components.strategy_deck()), "Strategy cards are conserved")?;

    let piles = [
        &decks.influence,
        &table.influence_discards,
        &table.influence_spent,
        &table.influence_aside,
    ];
    let influence = piles.into_iter().flatten().copied();
    hold(same_cards(influence, components.influence_deck()), "Influence cards are conserved")?;
    let bombardment = components.bombardment_cards().collect();
    let whole = same_cards(decks.bombardment.iter().copied(), bombardment);
    hold(whole, "Bombardment cards are conserved")?;

    let held = secrets.0.iter().flat_map(|own| &own.traitors);
    let traitors: Vec<Leader> = held.chain(&decks.traitors).copied().collect();
    let in_play = table.order().flat_map(|race| components.leaders_of(race)).collect();
    let undealt = traitors.is_empty() && table.fleet.is_none();
    hold(undealt || same_cards(traitors, in_play), "Traitor cards are conserved")
}
