//! The course of a round, and which part of the rules takes each step of it.

use super::*;
use crate::games::timega::board::around;

/// The Lookout's.
const SCOUTING_MOVES: u8 = 2;

pub fn run(game: &mut Timega, flow: Flow) {
    match flow {
        Flow::DealTiles => building::deal(game),
        Flow::NextTile(turn) => building::next_tile(game, turn),
        Flow::Muster => setup::muster(game),
        Flow::Round => next_round(game),
        Flow::Limits | Flow::Arrival => limits::enforce(game, flow),
        Flow::OpenDrafts => development::open_drafts(game),
        Flow::ShowVotes => council::show_votes(game),
        Flow::Reveal => development::reveal(game),
        Flow::Session => council::session(game),
        Flow::Crown => council::crown(game),
        Flow::Agendas { count, is_decree } => council::reveal_agendas(game, count, is_decree),
        Flow::Refresh => development::refresh(game),
        Flow::Preparations => development::prepare(game),
        Flow::DevelopmentEnd => development::end(game),
        Flow::ActionPhase => turns::begin_phase(game),
        Flow::NextTurn => turns::next(game),
        Flow::Engage { is_forced } => battle::engage(game, is_forced),
        Flow::Landing => turns::offer_landing(game),
        Flow::BattlePhase => battle::begin_phase(game),
        Flow::NextBattle => battle::next(game),
        Flow::Battle(delay) => battle::begin(game, delay),
        Flow::Volley(fire) => battle::volley(game, fire),
        Flow::Casualties => battle::take_casualties(game),
        Flow::Strike(side, hits) => battle::casualties::strike(game, side, hits),
        Flow::CombatRound => battle::combat_round(game),
        Flow::Repairs => battle::repair(game),
        Flow::Boarding => battle::offer_boarding(game),
        Flow::Aftermath => battle::aftermath(game),
        Flow::BattleEnd => game.table.battle = None,
        Flow::BattlesEnd => end_battle_phase(game),
        Flow::RoundEnd => end_round(game),
    }
}

pub fn begin(game: &mut Timega, phase: Phase) {
    game.table.phase = phase;
    game.tell(Event::PhaseBegan { round: game.table.round, phase });
}

/// The first round has no development phase.
fn next_round(game: &mut Timega) {
    use Flow::*;
    game.table.round = game.table.round.saturating_add(1);
    game.push([ActionPhase, BattlePhase, BattlesEnd, RoundEnd, Round]);
    match game.table.round {
        1 => {
            game.table.players.iter_mut().for_each(|it| it.record.heritage = it.techs);
            game.push([Refresh]);
        }
        _ => development::begin(game),
    }
}

fn end_battle_phase(game: &mut Timega) {
    let table = &game.table;
    let burnt = table.forces().filter(|(it, _)| table.hazard(it.at) == Some(Hazard::Supernova));
    for (force, count) in burnt.collect::<Vec<_>>() {
        losses::destroy(game, force, count, None, Rule::Supernova);
    }
    if let Some(seat) = game.seat_of(Race::Sardakk) {
        for at in game.table.systems_marked(Marker::Larva) & game.table.empire(seat).hostile() {
            for _ in 0..game.table.marked(Marker::Larva, at) {
                carry_out(game, seat, Deed::Unmark(Marker::Larva, at), Race::Sardakk);
            }
        }
    }
    if let Some(me) = game.table.leader_of(Race::Arborec) {
        let (seat, theirs) = (me.seat, me.table.controlled() - me.planets);
        for planet in me.table.planets_in(me.fleets()) & theirs {
            carry_out(game, seat, Deed::Revert(planet), Race::Arborec);
        }
    }
    let scouts = game.table.empires().filter(|it| it.has(Person::Lookout));
    let scouts = Step::errands(scouts.map(|it| (it.seat, Errand::Scout(SCOUTING_MOVES))));
    game.push([Flow::Limits.into(), scouts, Flow::Limits.into()]);
}

fn end_round(game: &mut Timega) {
    council::expire(game, Agenda::ImperialPeace);
    council::expire(game, Agenda::ArmsReduction);
    game.push([Flow::Limits]);
    trade::redeem_contracts(game);
}

/// What happens by itself as a development phase begins.
pub fn dawn(game: &mut Timega) {
    for seat in game.seats_in_order() {
        let hostile = game.table.empire(seat).hostile();
        let sieges = &mut game.table[seat].keepsakes.sieges;
        *sieges = *sieges & hostile;
    }
    if let Some(seat) = game.seat_of(Race::Mentak) {
        carry_out(game, seat, Deed::GainGoods(1), Race::Mentak);
    }
    if let Some((seat, ship)) = game.table.flagship(Flagship::Morran) {
        let (me, taken) = (game.table.empire(seat), game.table.systems_marked(Marker::Larva));
        let is_fit = |at| me.is_neutral(at) && me.table.is_harbour(at);
        for at in (around(ship).without(ship) - taken).such(is_fit) {
            carry_out(game, seat, Deed::Mark(Marker::Larva, at), Flagship::Morran);
        }
    }
}
