//! What a missed deadline plays: as little as the rules allow, and nothing that wastes a move.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha20Rng;

use super::prelude::*;
use super::rules;
use super::verb::{RACE, SHIPS, TILE};
use crate::engine::{Answer, Value};
use crate::games::galaxy::script::{script, wish};

pub fn answer(view: View, rng: &mut ChaCha20Rng) -> Option<Answer<Timega>> {
    let me = view.me()?;
    let (verb, mut wishes) = match rules::pending(*me)? {
        Ask::Race => (Verb::Race, Race::all().iter().map(|race| wish(RACE, race)).collect()),
        Ask::Tile => (Verb::Tile, me.hand.tiles.iter().map(|&tile| wish(TILE, tile)).collect()),
        Ask::Intent => (Verb::Intent, Vec::new()),
        Ask::Develop | Ask::Vote => (Verb::Submit, Vec::new()),
        Ask::Turn => (Verb::Pass, Vec::new()),
        Ask::Move(_) => (Verb::Move, vec![(SHIPS, Value::Done)]),
        Ask::Land(_) => (Verb::Land, Vec::new()),
        Ask::Hits(_) | Ask::Trim(_) => (Verb::Hits, Vec::new()),
        Ask::Choose(_) if rules::is_open(me, Verb::Skip) => (Verb::Skip, Vec::new()),
        Ask::Choose(_) => (Verb::Choose, Vec::new()),
    };
    // What stays in a hand must not follow from what was given up.
    wishes.shuffle(rng);
    script(view, verb, wishes)
}
