//! Why a verb isn't open, where a rule has more to say than "not now".

use super::{bidding, ceasefire};
use crate::games::rex::components::PowerKind;
use crate::games::rex::refusal::Refusal;
use crate::games::rex::step::{Stage, Step};
use crate::games::rex::verb::Verb;
use crate::games::rex::view::Me;

pub fn why_not(me: Me, verb: Verb) -> Option<Refusal> {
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
