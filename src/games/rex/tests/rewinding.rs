//! What counts as revealed, and what a fresh deal may change.

use std::collections::BTreeSet;

use super::scene::*;
use super::{components, random_game};
use crate::engine::{Audience, Game, Seed, Setup, simulation};
use crate::games::presented::Voice;
use crate::games::rex::Rex;
use crate::games::{Happened, Match};
use crate::text::Lang;

/// A random game's last position, and all that happened in it.
fn whole_game(seed: u64) -> (Rex, Happened) {
    let setup = Setup { seats: 6, options: vec!["betrayal".into()], seed: Seed::from_number(seed) };
    let (mut game, rng) = (Rex::start(&setup, components()), &mut setup.seed.side_stream(0));
    game.settle().unwrap();
    while game.table.win.is_none() {
        simulation::step(&mut game, rng).unwrap();
    }
    let happened = game.take_happened().unwrap();
    (game, happened)
}

/// The cards that have been drawn.
fn drawn(game: &Rex) -> impl PartialEq + use<> {
    let gained = game.secrets.0.clone().map(|own| (own.hand, own.betrayal));
    (gained, game.table.influence_discards.clone(), game.table.influence_spent.clone())
}

#[test]
fn an_action_that_revealed_nothing_ends_alike_whatever_lies_in_the_decks() {
    let (mut number, mut quiet, mut revealing) = (0, 0, 0);
    random_game(6, 2, |game| {
        number += 1;
        let mut twin = game.clone();
        Match::redeal(&mut twin, number);
        let [(first, told), (second, told_twin)] = [game.clone(), twin].map(|mut game| {
            simulation::step(&mut game, &mut Seed::from_number(number).side_stream(1)).unwrap();
            let happened = game.take_happened().unwrap();
            (game, happened)
        });
        if first.revelations(&told).events.is_empty() {
            quiet += 1;
            assert_eq!(told.events, told_twin.events);
            assert!(first.table == second.table && first.secrets == second.secrets);
        } else {
            revealing += u32::from(drawn(&first) != drawn(&second));
        }
    });
    assert!(quiet > 100 && revealing > 5, "{quiet} {revealing}");
}

#[test]
fn an_echo_of_a_choice_reveals_nothing_but_a_deal_does() {
    let (game, happened) = whole_game(0);
    let revealed = game.revelations(&happened);
    let events = revealed.events.iter().map(|told| serde_json::from_value(told.event.clone()));
    let secrets: Vec<Secret> = events
        .filter_map(|event| if let Event::Secret(s) = event.unwrap() { Some(s) } else { None })
        .collect();
    let count = |such: fn(&Secret) -> bool| secrets.iter().filter(|secret| such(secret)).count();
    assert_eq!(count(|s| matches!(s, Secret::TraitorsDealt(_))), 5);
    assert!(count(|s| matches!(s, Secret::TraitorsHeld(_))) > 0);
    assert_eq!(count(|s| matches!(s, Secret::TraitorKept(_) | Secret::Predicted(_))), 0);
    assert_eq!(count(|s| matches!(s, Secret::YouAre(_))), 0);
    assert_eq!(revealed.draws, happened.draws);
}

#[test]
fn every_revelation_can_be_told_on_its_own() {
    let (game, happened) = whole_game(1);
    for told in game.revelations(&happened).events {
        let (audience, alone) = (told.audience, Happened { events: vec![told], draws: vec![] });
        let lines = game.narrate(&alone, audience, Voice { lang: Lang::En, names: &[] });
        assert!(lines.iter().any(|line| !line.is_empty()), "{alone:?}");
    }
}

#[test]
fn a_fresh_deal_changes_the_unseen_cards_and_nothing_that_anyone_knows() {
    let mut changed = BTreeSet::new();
    random_game(6, 3, |game| {
        let mut redealt = game.clone();
        Match::redeal(&mut redealt, 7);
        Game::check(&redealt).unwrap();
        assert!(redealt.table == game.table && redealt.secrets == game.secrets);
        let (old, new) = (&game.decks, &redealt.decks);
        assert_eq!(new.unseen_discards, old.unseen_discards);
        for seen in game.secrets.0.iter().map(|own| &own.seen) {
            assert!(seen.auction.is_none_or(|card| new.row.first() == Some(&card)));
            assert!(seen.influence.is_none_or(|card| new.influence.last() == Some(&card)));
            assert!(seen.bombardment.is_none_or(|card| new.bombardment.last() == Some(&card)));
        }
        let differs = [
            ("strategy", old.strategy != new.strategy),
            ("card on offer", old.row.first() != new.row.first()),
            ("rest of the row", old.row.get(1..) != new.row.get(1..)),
            ("influence", old.influence.last() != new.influence.last()),
            ("bombardment", old.bombardment.last() != new.bombardment.last()),
            ("traitors", old.traitors != new.traitors),
        ];
        changed.extend(differs.into_iter().filter_map(|(what, differs)| differs.then_some(what)));
        let log = redealt.take_log();
        assert!(log.events.is_empty() && log.draws.iter().all(|shuffle| shuffle.stream == 7));
        assert_eq!((log.draws.len(), log.draws[0].position), (4, 0));
    });
    assert_eq!(changed.len(), 6, "{changed:?}");
}

#[test]
fn the_end_shows_all_traitors_and_no_unused_betrayal_card() {
    let (game, happened) = whole_game(4);
    let all = components();
    let used = |race| {
        let mut events = happened.events.iter().map(|t| serde_json::from_value(t.event.clone()));
        events.any(|event| matches!(event, Ok(Event::Betrayed { race: by, .. }) if by == race))
    };
    for (lang, heading) in [(Lang::En, "which traitors"), (Lang::De, "welche Verräter")] {
        let lines = game.narrate(&happened, Audience::Everyone, Voice { lang, names: &[] });
        let start = lines.iter().position(|line| line.contains(heading)).unwrap();
        for (race, line) in game.table.order().zip(&lines[start + 1..]) {
            let own = &game.secrets[race];
            assert!(line.starts_with(&race.name(lang)), "{line}");
            assert!(own.traitors.iter().all(|&leader| line.contains(all[leader].name.get(lang))));
            let card = all[own.betrayal.unwrap()].name.get(lang);
            assert_eq!(lines[start - 3..].iter().any(|line| line.contains(card)), used(race));
        }
    }
}
