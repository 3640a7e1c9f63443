//! Why a verb isn't open.

use super::{bidding, ceasefire};
use crate::engine::{Game, Verb as _};
use crate::games::rex::Rex;
use crate::games::rex::components::PowerKind;
use crate::games::rex::refusal::Refusal;
use crate::games::rex::step::{Phase, Stage, Step};
use crate::games::rex::verb::Verb;
use crate::games::rex::view::{Me, View};

/// `None` if it is just somebody else's turn.
pub fn why_not(view: View, verb: Verb) -> Option<Refusal> {
    let (now, step) = (view.table.phase, view.table.step()?);
    let is_awaited = Rex::decisions(view).iter().any(|decision| decision.need.holds_up_the_game());
    let general = match phase_of(verb, step) {
        _ if verb.spec().is_order => None,
        Some(due) if due != now => Some(Refusal::OtherPhase { verb, now, due }),
        _ => is_awaited.then_some(Refusal::OtherStep(verb, now)),
    };
    view.me().and_then(|me| particular(me, verb)).or(general)
}

/// `None` for a verb that several phases use.
fn phase_of(verb: Verb, step: &Step) -> Option<Phase> {
    use Verb::*;
    Some(match (verb, step) {
        (Race | Predict | Traitor | Fleet, _) | (Deploy, Step::PlaceUnits { .. }) => Phase::Setup,
        (Decline | Done, _) | (Move, Step::Relocate { .. }) => Phase::Influence,
        (Bid, _) => Phase::Bidding,
        (Recruit, _) => Phase::Recruitment,
        (Move | Deploy | Shift, _) => Phase::Maneuvering,
        (Flip | Command | Declare | Battle | Cards | Losses, _) => Phase::Battle,
        _ => return None,
    })
}

/// Where a rule has more to say than "not now".
fn particular(me: Me, verb: Verb) -> Option<Refusal> {
    match (verb, me.table.step()?) {
        (Verb::Propose, Step::Ceasefire(_)) => ceasefire::may_ally(me.table, me.race).err(),
        (Verb::Leave, Step::Ceasefire(_)) => Some(Refusal::NotAllied),
        (Verb::Propose | Verb::Leave, _) => Some(Refusal::NoCeasefire),
        (Verb::Give, Step::Ceasefire(_)) => Some(Refusal::GiftAmount),
        (Verb::Give, Step::Auction(auction)) => Some(bidding::why_no_gift(me, auction)),
        (Verb::Give, _) => Some(Refusal::GiftOutsideCeasefire),
        (Verb::Bid, Step::Auction(auction)) => bidding::why_no_bid(me, auction),
        (Verb::Deploy, Step::Movement { race, .. })
        | (Verb::Shift, Step::Movement { race, .. })
            if *race == me.race =>
        {
            Some(Refusal::DeployAfterMoving)
        }
        (Verb::Move, Step::Deployment(step)) if step.race == me.race => Some(Refusal::MoveIsOver),
        (Verb::Deploy, Step::Deployment(step)) if step.race == me.race => {
            Some(Refusal::DeployCount)
        }
        (Verb::Flip, _) if me.table.has(me.race, PowerKind::Facedown) => Some(Refusal::FlipTime),
        (Verb::Discard, _) => Some(Refusal::NoDiscarding),
        (Verb::Play, _) => Some(Refusal::NothingToPlay),
        (Verb::Betray, Step::Betrayal(betrayal)) if betrayal.waiting.contains(me.race) => {
            Some(Refusal::CannotBetray)
        }
        (Verb::Betray, Step::Battle(battle)) => {
            let asked =
                matches!(battle.stage, Stage::Traitors { waiting } if waiting.contains(me.race));
            asked.then_some(Refusal::NoTraitor)
        }
        _ => None,
    }
}
