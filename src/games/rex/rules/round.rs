//! The order of a round (GEN-2).

use super::{bombardment, collection, victory};
use crate::games::rex::components::{Icon, PowerKind};
use crate::games::rex::event::Event;
use crate::games::rex::race::Race;
use crate::games::rex::state::Rex;
use crate::games::rex::step::{DeploymentStep, Intent, Phase, Step, Timing};
use crate::games::rex::table::{LeaderState, RoundFacts};

pub fn begin(game: &mut Rex, phase: Phase) {
    if phase == Phase::Influence {
        game.table.round += 1;
    }
    game.table.phase = phase;
    game.tell(Event::PhaseBegan { round: game.table.round, phase });
    game.push(Step::Open(phase));
}

pub fn open(game: &mut Rex, phase: Phase) {
    let order: Vec<Race> = game.table.order().collect();
    match phase {
        Phase::Setup => {}
        Phase::Influence => game.then([
            Step::Occasion(Timing::InfluenceStart),
            Step::DrawInfluence,
            Step::Begin(Phase::Bidding),
        ]),
        Phase::Bidding => {
            super::influence::end_phase(game);
            game.then([
                Step::Occasion(Timing::BiddingStart),
                Step::LayOutCards,
                Step::Begin(Phase::Recruitment),
            ]);
        }
        Phase::Recruitment => {
            game.then(
                order.into_iter().map(Step::Recruit).chain([Step::Begin(Phase::Maneuvering)]),
            );
        }
        Phase::Maneuvering => {
            let has_port = |&race: &Race| game.table.controlled(race, Icon::Spaceport).count() > 0;
            game.table.this_round.spaceport_holders = game.table.order().filter(has_port).collect();
            let turn = |race| {
                let deployment = DeploymentStep::of(race);
                [Step::Movement { race, slowed: false }, Step::Deployment(deployment)]
            };
            game.then(order.into_iter().flat_map(turn).chain([Step::Begin(Phase::Battle)]));
            game.announce(Intent::InfluenceSight);
        }
        Phase::Battle => {
            let flipper = game.table.holder(PowerKind::Facedown);
            let flip = flipper.map(|race| Step::Flip { race, only_up: false });
            game.then(flip.into_iter().chain([
                Step::using(Intent::LargeHand),
                Step::Occasion(Timing::BattleStart),
                Step::Battles,
                Step::Begin(Phase::Collection),
            ]));
        }
        Phase::Collection => {
            collection::collect(game);
            game.push(Step::Begin(Phase::Bombardment));
        }
        Phase::Bombardment => {
            game.then([Step::Occasion(Timing::BombardmentStart), Step::MoveFleet, Step::EndRound]);
        }
    }
}

pub fn end(game: &mut Rex) {
    bombardment::shuffle_back(game);
    if victory::check(game) {
        return;
    }
    let table = &mut game.table;
    table.first = table.first.left(1, table.seat_count());
    table.this_round = RoundFacts::default();
    for leader in table.leaders.iter_mut().filter(|l| matches!(l, LeaderState::Fought(_))) {
        *leader = LeaderState::Ready;
    }
    for secrets in &mut game.secrets.0 {
        secrets.seen.interrogations.retain(|(round, _)| *round == table.round);
    }
    if let Some(first) = table.race_at(table.first) {
        game.tell(Event::FirstPlayerPassed(first));
    }
    game.then([Step::using(Intent::FleetSight), Step::Begin(Phase::Influence)]);
}
