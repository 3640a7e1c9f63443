//! Battles: which are fought when, and the course of one.

pub mod casualties;
pub mod gunnery;
mod outcome;
mod schedule;

use self::gunnery::Gunnery;
pub use self::outcome::{aftermath, board, fire_kraken, offer_boarding, transfabricate};
pub use self::schedule::{begin_phase, engage, next};
use super::*;
use crate::games::timega::step::Poll;
use crate::games::timega::underway::{Delay, Party};

/// A battle that could end in theory, but hasn't by now, counts as one that can't.
const MOST_ROUNDS: u8 = 100;

/// A side with only SASs left has lost.
pub fn stands(table: &Table, at: Position, side: Side) -> bool {
    table[at].has(|force| force.side == side && force.unit.is_target())
}

fn goes_on(table: &Table) -> Option<&Battle> {
    let battle = table.battle.as_ref()?;
    battle.sides().into_iter().all(|side| stands(table, battle.at, side)).then_some(battle)
}

pub fn ships(table: &Table, at: Position, side: Side) -> Vec<(Unit, u8)> {
    table[at].muster(side).lots().filter(|(unit, _)| unit.is_ship()).collect()
}

/// The points that Striker Fleets' ships have left, if the side has just moved in for a small battle.
fn momentum(table: &Table, at: Position, side: Side) -> Vec<(Unit, u8)> {
    let turn = table.turn.iter().filter(|it| {
        it.at == Some(at) && side == it.seat.into() && table[it.seat].has(Tech::StrikerFleets)
    });
    let legs = turn.flat_map(|turn| &turn.legs).filter(|leg| leg.ship.unit.is_escort());
    let mut all: Vec<_> =
        legs.flat_map(|it| vec![(it.ship.unit, it.spare); it.count.into()]).collect();
    all.sort_by_key(|&(_, spare)| std::cmp::Reverse(spare));
    all
}

pub fn begin(game: &mut Timega, delay @ Delay { at, sides: [attacker, defender] }: Delay) {
    let table = &mut game.table;
    table.delays.retain(|it| {
        it.at != at || it.sides != [attacker, defender] && it.sides != [defender, attacker]
    });
    let parties = [(attacker, defender), (defender, attacker)].map(|(side, foe)| {
        let met = side.seat().map(|seat| &mut table[seat].round.met);
        let is_new = met.is_some_and(|met| !std::mem::replace(met, met.with(foe)).contains(foe));
        Party {
            side,
            ships: stock::count(&ships(table, at, side), |_| true),
            is_first_meeting: is_new,
            momentum: if side == attacker { momentum(table, at, side) } else { Vec::new() },
            is_frenzied: false,
            doubled: None,
            remnants: 0,
            has_fired_kraken: false,
            lost: Vec::new(),
            due: Vec::new(),
        }
    });
    table.battle = Some(Battle { at, round: 0, parties });
    let mut errands = Vec::new();
    for seat in delay.sides.into_iter().filter_map(Side::seat).filter(|_| goes_on(table).is_some())
    {
        errands.extend(table[seat].has(Race::Sardakk).then_some((seat, Errand::Frenzy)));
        let has_ship = table.flagship(Flagship::Hylarim) == Some((seat, at));
        errands.extend(has_ship.then_some((seat, Errand::Overclock)));
    }
    game.tell(Event::BattleBegan(delay, delay.sides.map(|side| ships(&game.table, at, side))));
    use Flow::{Aftermath, BattleEnd, CombatRound, Limits, Repairs, Volley};
    game.push([
        Volley(Fire::Barrage),
        Volley(Fire::PreCombat),
        Repairs,
        CombatRound,
        Aftermath,
        BattleEnd,
        Limits,
    ]);
    game.push([Step::errands(errands)]);
}

pub fn combat_round(game: &mut Timega) {
    let Some(Battle { at, round, .. }) = goes_on(&game.table).cloned() else { return };
    game.table.battle.iter_mut().for_each(|battle| battle.round = round.saturating_add(1));
    let Some(battle) = &game.table.battle else { return };
    // Troops and boarders can still decide the first round.
    if round >= MOST_ROUNDS || round > 0 && gunnery::is_deadlocked(&game.table, battle) {
        let [attacker, _] = battle.sides();
        let is_doomed = |it: Force| it.at == at && it.side == attacker && it.unit.is_ship();
        return losses::wipe(game, Rule::Stalemate, is_doomed);
    }
    let between = [Flow::Volley(Fire::Troops), Flow::Boarding].into_iter().filter(|_| round == 0);
    let fire = [Flow::Volley(Fire::Combat), Flow::Repairs].into_iter();
    game.push(fire.chain(between).chain([Flow::CombatRound]));
}

/// Both sides roll, and then choose their casualties unseen by the other.
pub fn volley(game: &mut Timega, fire: Fire) {
    let Some(battle) = goes_on(&game.table).cloned() else { return };
    let armed = battle.sides().map(|side| {
        let mut guns = Gunnery::of(&game.table, &battle, side);
        (guns.dice(fire), guns.sources)
    });
    let (mut asks, mut dealt) = (Vec::new(), Vec::new());
    for (side, (mut dice, sources)) in battle.sides().into_iter().zip(armed) {
        let faces = game.roll(fire.id(), dice.len());
        dice.iter_mut().zip(faces).for_each(|(die, face)| die.face = face);
        let mut guns = Gunnery::of(&game.table, &battle, side);
        let hits = guns.hits(fire, &dice);
        let sources = sources.into_iter().chain(guns.sources);
        game.credit_all(sources);
        if !dice.is_empty() || hits.count > 0 {
            let (round, count) = (battle.round, hits.count);
            game.tell(Event::Rolled { side, fire, round, dice: dice.clone(), hits: count });
        }
        dealt.push((side, dice, hits));
    }
    for (side, dice, hits) in dealt {
        side.seat().into_iter().for_each(|seat| outcome::note_hits(game, seat, fire, &dice));
        match battle.opponent(side).side {
            _ if hits.count == 0 => {}
            Side::Player(seat) => asks.push((seat, Ask::Hits(hits))),
            Side::Guards => casualties::strike(game, Side::Guards, hits),
        }
    }
    game.push([Step::Poll(Poll { is_blind: true, ..Poll::new(asks) }), Flow::Casualties.into()]);
}

pub fn take_casualties(game: &mut Timega) {
    let Some(battle) = &mut game.table.battle else { return };
    let [attacker, defender] = battle.sides();
    let due = battle.parties.each_mut().map(|party| std::mem::take(&mut party.due));
    for (losses, by) in due.into_iter().zip([defender, attacker]) {
        casualties::take(game, losses, by, Rule::Battle.into());
    }
}

/// Duranium Armor repairs the most valuable damaged ship.
pub fn repair(game: &mut Timega) {
    let Some(battle) = game.table.battle.clone() else { return };
    for party in &battle.parties {
        let Some(seat) = party.side.seat() else { continue };
        for _ in 0..gunnery::repairs(&game.table, party) {
            let damaged = game.table[battle.at].of(party.side).map(|(ship, _)| ship);
            let damaged = damaged.filter(|ship| ship.wear > 0 && ship.unit.is_ship());
            if let Some(ship) = damaged.min_by_key(|ship| (ship.unit, !ship.wear)) {
                carry_out(game, seat, Deed::Repair(ship), Tech::DuraniumArmor);
            }
        }
    }
}
