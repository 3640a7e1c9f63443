//! The choices of the setup.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha20Rng;

use super::answers::bare;
use super::survey::Survey;
use super::{Advice, Reason, best, stakes};
use crate::games::rex::amounts::Sector;
use crate::games::rex::components::SpecialVictory;
use crate::games::rex::race::Race;
use crate::games::rex::rules::setup;
use crate::games::rex::table::{LAST_ROUND, Table};
use crate::games::rex::verb::Verb;
use crate::games::rex::view::Me;

/// Any free race that the rulebook suggests for a table of this size (FEW-8).
pub fn race(table: &Table, rng: &mut ChaCha20Rng) -> Option<Advice> {
    let mut free: Vec<Race> = Race::all().filter(|&race| !table.races().contains(race)).collect();
    let size = free.iter().map(|race| race.suggested_from()).min()?.max(table.seat_count());
    free.retain(|race| race.suggested_from() <= size);
    Some(bare(Verb::Race).name(*free.choose(rng)?).because(Reason::SuitsTable))
}

/// Mostly the race that wins a stalemate. Sometimes another, so that nobody can count on it.
pub fn prediction(me: Me, rng: &mut ChaCha20Rng) -> Option<Advice> {
    let heir = stakes::heir(me.table, |it| *it == SpecialVictory::Stalemate);
    let (race, round) = match heir.filter(|&(race, _)| race != me.race && rng.random_bool(0.5)) {
        Some((race, _)) => (race, LAST_ROUND),
        None => (me.others().choose(rng)?, rng.random_range(3..=LAST_ROUND)),
    };
    Some(bare(Verb::Predict).name(race).number(round).because(Reason::LikelyWinner))
}

pub fn traitor(me: Me) -> Option<Advice> {
    let leader = best(me.own.traitors.iter().copied(), |&leader| {
        let info = &me.components()[leader];
        f32::from(info.strength) * if info.race == me.race { 0.4 } else { 1.0 }
    })?;
    Some(bare(Verb::Traitor).name(leader).because(Reason::StrongestTraitor))
}

pub fn fleet_dial(rng: &mut ChaCha20Rng) -> Advice {
    bare(Verb::Fleet).number(rng.random_range(0..=Sector::COUNT)).because(Reason::Unforeseeable)
}

pub fn placement(me: Me, left: u8) -> Option<Advice> {
    let survey = Survey::of(me);
    let space = best(setup::start_spaces(me.table, me.race), |&space| survey.worth(space, left))?;
    Some(bare(Verb::Deploy).name(space).number(left).because(survey.reason(me, None, space)))
}
