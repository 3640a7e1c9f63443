//! A whole game made from one view.

use super::prelude::*;
use super::rules::development::audit::Estate;
use super::rules::development::{self, drafting};
use super::rules::{self, setup};
use super::state::Sealed;
use crate::engine::{Chance, Seed};
use crate::games::galaxy::stock::{deal, without};

pub fn sample(view: View, seed: Seed) -> Timega {
    let (table, own) = (view.table, view.own.map(|(_, hand)| hand.clone()).unwrap_or_default());
    let mut game = Timega {
        table: table.clone(),
        hands: vec![Hand::default(); table.players.len()],
        decks: setup::unseen(table),
        chance: Chance::new(seed),
        log: Default::default(),
    };
    game.decks.contracts.retain(|&it| own.contracts.iter().all(|card| card.contract != it));
    setup::shuffle_decks(&mut game);
    let mut tiles = unseen_tiles(&mut game, &own);
    for me in table.empires() {
        let hand = match view.own {
            Some((viewer, _)) if viewer == me.seat => own.clone(),
            _ => Hand {
                tiles: deal(&mut tiles, me.tiles),
                contracts: (deal(&mut game.decks.contracts, me.contracts).into_iter())
                    .map(|contract| Commission { contract, clauses: Set::EMPTY })
                    .collect(),
                draft: draft(me, &own),
                seen: Vec::new(),
                sealed: sealed(me),
            },
        };
        game.change_hand(me.seat, |empty| *empty = hand);
    }
    game.log.clear();
    game
}

fn unseen_tiles(game: &mut Timega, own: &Hand) -> Vec<Tile> {
    let table = &game.table;
    let has_planets = |tile: &Tile| !table.components[*tile].planets.is_empty();
    // Tiles without planets lie elsewhere too, so any of them may still be in a hand.
    let laid = table.systems.iter().filter_map(|system| system.tile).filter(has_planets);
    let tiles = without(table.components.map.pool.clone(), laid.chain(own.tiles.clone()));
    game.shuffled("tiles", tiles)
}

/// Another player's draft is as it opened, with the votes that the viewer has seen.
fn draft(me: Empire, viewer: &Hand) -> Vec<Item> {
    if !development::is_drafting(me.table) {
        return Vec::new();
    }
    let votes = viewer.seen.iter().filter(|it| it.0 == me.seat).map(|it| Item::Vote(it.1));
    Estate::new(me).pruned(votes.chain(drafting::opening(me)).collect())
}

/// Another player's sealed answer is an empty one, which is asked for again.
fn sealed(me: Empire) -> Vec<Sealed> {
    let answered = me.table.stack.iter().filter(|frame| match &frame.step {
        Step::Poll(poll) => poll.sealed.contains(me.seat),
        _ => false,
    });
    answered
        .map(|frame| Sealed { serial: frame.serial, verb: Verb::Skip, values: Vec::new() })
        .collect()
}

/// A game in which one player's deeds can be tried out. Nothing in it waits for anybody.
pub struct Prospect {
    pub game: Timega,
    seat: Seat,
}

impl Prospect {
    pub fn of(me: Insider) -> Prospect {
        Prospect { game: sample(me.view(), Seed::from_number(0)), seat: me.seat }
    }

    pub fn me(&self) -> Empire<'_> {
        self.game.table.empire(self.seat)
    }

    /// Carries out the deeds among the steps, and nothing that they lead to.
    pub fn follow(&mut self, steps: &[Step]) {
        let (stack, turn) = (self.game.table.stack.clone(), self.game.table.turn.take());
        for step in steps {
            if let Step::Do(seat, deed, source) = step {
                rules::carry_out(&mut self.game, *seat, deed.clone(), *source);
            }
        }
        (self.game.table.stack, self.game.table.turn) = (stack, turn);
    }
}
