//! The rules of thumb as orders, for counting the waits of a table that uses them well.

use rand::RngExt;
use rand_chacha::ChaCha20Rng;

use super::answers::bare;
use super::{Answer, auctions, battles, cards, maneuvers, recruits};
use crate::engine::{self, Move};
use crate::games::rex::Rex;
use crate::games::rex::action::Action;
use crate::games::rex::amounts::Influence;
use crate::games::rex::components::{Card, PowerKind};
use crate::games::rex::orders::{self, Aim, Habit, Pick, bids, maneuver};
use crate::games::rex::rules::movement;
use crate::games::rex::step::DeploymentStep;
use crate::games::rex::verb::Verb;
use crate::games::rex::view::Me;

pub fn advise(me: Me, verb: Verb, rng: &mut ChaCha20Rng) -> Vec<Answer> {
    let ahead = || orders::battles::ahead(me.table);
    let mut answers: Vec<Answer> = match verb {
        Verb::Standing => HABITS.map(|habit| bare(verb).name(habit)).into(),
        Verb::Arm => me.own.hand.iter().flat_map(|&card| arm(me, card)).collect(),
        Verb::Prices => price_list(me, rng),
        Verb::Topup => vec![bare(verb).number(auctions::gift_level(me).min(Influence(25)))],
        Verb::Bids => bid_limit(me, rng).into_iter().collect(),
        Verb::Recruits => vec![levy(me)],
        Verb::Maneuver => vec![turn(me)],
        Verb::Commands => (orders::battles::to_command(me, &ahead()))
            .map(|battle| {
                let command = battles::advise(me, &battle, rng).answer;
                let pick = if command.verb == Verb::Pass { Pick::NoCommand } else { Pick::Command };
                bare(verb).name(battle.space).name(pick).and(command)
            })
            .collect(),
        Verb::Plan => (orders::battles::to_plan(me, &ahead()).iter())
            .map(|battle| bare(verb).and(battles::advise(me, battle, rng).answer))
            .collect(),
        _ => Vec::new(),
    };
    // Which habits and aims a race can have is the forms' business.
    if matches!(verb, Verb::Standing | Verb::Arm | Verb::Topup) {
        answers.retain(|answer| engine::judge::<Rex>(orders::view_of(me), answer).is_ok());
    }
    answers
}

const HABITS: [Habit; 5] = [
    Habit::TakeFreeUnit,
    Habit::AllowShift,
    Habit::KeepCards,
    Habit::KeepFacing,
    Habit::RevealForAlly,
];

fn arm(me: Me, card: Card) -> impl Iterator<Item = Answer> {
    cards::aims(me, card).into_iter().map(move |(aim, _)| {
        let armed = bare(Verb::Arm).name(card);
        match aim {
            Aim::Cancel(power, scope) => armed.name(power).name(scope),
            Aim::Bar(cue, race) => armed.name(cue).name(race),
            Aim::Interrogate(cue, race, dossier) => armed.name(cue).name(race).name(dossier),
            Aim::AtOnce => armed,
            Aim::DestroyShield(space) => armed.name(space),
            Aim::SetFleet(sectors) => armed.number(sectors),
            Aim::Double(space) => armed.name(space),
        }
    })
}

fn price_list(me: Me, rng: &mut ChaCha20Rng) -> Vec<Answer> {
    let whim = rng.random();
    let price = |card| auctions::limit(me, Some(card), whim).min(bids::HIGHEST_PRICE);
    me.components()
        .cards()
        .map(|card| bare(Verb::Prices).number(price(card)).list([card]))
        .collect()
}

/// One limit for the rest of the row, with a budget.
fn bid_limit(me: Me, rng: &mut ChaCha20Rng) -> Option<Answer> {
    let Me { table, race, .. } = me;
    let is_in = !bids::open_auction(me)?.passed.contains(race);
    let limit = auctions::limit(me, me.own.seen.auction, rng.random());
    let is_for_row = table.row > 1 && !(is_in && table.has(race, PowerKind::AuctionSight));
    let (order, span) =
        (bare(Verb::Bids).number(limit), if is_for_row { Pick::WholeRow } else { Pick::ThisCard });
    if limit == Influence::ZERO {
        return Some(order.name(span));
    }
    let mut order = order.name(Pick::Custom).name(span).number(Influence::ONE).name(Pick::Pass);
    if is_for_row {
        let cards = table.hand_limit(race).saturating_sub(me.player().cards).min(table.row);
        order =
            order.number(cards).number(auctions::allowance(me).clamp(limit, limit * cards.max(1)));
    }
    Some(order.list((!table.allies(race).is_empty()).then_some(Pick::SpareAlly)))
}

fn levy(me: Me) -> Answer {
    let mut table = orders::recruits::table_at_turn(me);
    let at_turn = Me { table: &table, ..me };
    let (mut order, play) = (bare(Verb::Recruits), recruits::by_card(at_turn));
    if let Some(play @ (_, back)) = play {
        order = order.name(Pick::PlayCard).and(recruits::spell_card(at_turn, play));
        orders::recruits::take_from_casualties(&mut table, me.race, back);
    } else if orders::recruits::has_card(at_turn) {
        order = order.name(Pick::KeepCard);
    }
    // Some of the purse may go on cards first.
    let spent = if bids::open_auction(me).is_some() {
        auctions::allowance(me).half()
    } else {
        Influence::ZERO
    };
    let at_turn = Me { table: &table, ..me };
    order.and(recruits::spell(at_turn, recruits::levy(at_turn, me.player().influence - spent)))
}

fn turn(me: Me) -> Answer {
    let table = maneuver::table_at_move(me);
    let at_move = Me { table: &table, ..me };
    let moved = movement::can_move(me.table, me.race, false)
        .then(|| maneuvers::movement(at_move, false).answer);
    let made =
        moved.as_ref().and_then(|moved| engine::judge::<Rex>(orders::view_of(at_move), moved).ok());
    let (order, march) = match moved.zip(made) {
        Some((moved, Move::Act(Action::Move(march)))) => {
            (bare(Verb::Maneuver).name(Pick::Move).and(moved), Some(march))
        }
        _ => (bare(Verb::Maneuver).name(Pick::Stay), None),
    };
    let table = maneuver::table_at_deployment(me, march);
    let sequel =
        maneuvers::deployment(Me { table: &table, ..me }, DeploymentStep::of(me.race)).answer;
    match sequel.verb {
        Verb::Deploy => order.name(Pick::Deploy).and(sequel),
        Verb::Shift => order.name(Pick::Shift).and(sequel),
        Verb::Pass => order.name(Pick::Finish),
        _ => order.name(Pick::Ask),
    }
}
