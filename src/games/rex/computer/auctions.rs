//! Bidding: up to what the card is worth to this hand and this purse.

use rand::RngExt;
use rand_chacha::ChaCha20Rng;

use super::answers::{bare, pass};
use super::hands::{self, Unseen};
use super::{Advice, Reason, survey};
use crate::games::rex::amounts::Influence;
use crate::games::rex::components::{Card, PowerKind};
use crate::games::rex::rules::bidding;
use crate::games::rex::step::{Auction, Step};
use crate::games::rex::verb::Verb;
use crate::games::rex::view::Me;

/// The share of a card's value that is bid.
const KEENNESS: f32 = 1.0;
/// The share of the purse that is kept for recruiting and deploying.
const NEST_EGG: f32 = 0.45;
/// The Lazax bring an ally up to this share of their own influence.
const GIFT_LEVEL: f32 = 0.35;

/// All that the race would spend on the auctions from here on.
pub fn allowance(me: Me) -> Influence {
    let kept = if me.table.has(me.race, PowerKind::FreeDeployment) { 0.0 } else { NEST_EGG };
    Influence((f32::from(me.player().influence.0) * (1.0 - kept)).round() as u16)
}

/// The most to bid for this card, or for an unknown one. `whim` is from 0 to 1.
pub fn limit(me: Me, card: Option<Card>, whim: f32) -> Influence {
    let unknown = || Unseen::by(me).mean_value(me);
    let mut value = card.map_or_else(unknown, |card| hands::value(me, card, &me.own.hand));
    let has_room = me.player().cards + 2 <= me.table.hand_limit(me.race);
    if has_room && me.table.has(me.race, PowerKind::BonusCard) {
        value += 0.7 * unknown();
    }
    Influence((KEENNESS * value / survey::coin(me) + whim) as u16).min(allowance(me))
}

pub fn bid(me: Me, auction: &Auction, rng: &mut ChaCha20Rng) -> Advice {
    if auction.high.is_some_and(|(leader, _)| me.table.allies(me.race).contains(leader)) {
        return pass().because(Reason::AllyLeads);
    }
    let (limit, bid) =
        (limit(me, me.own.seen.auction, rng.random()), bidding::high_bid(auction) + Influence::ONE);
    match bid <= limit {
        true => bare(Verb::Bid).number(bid).because(Reason::CardWorth(limit)),
        false => pass().because(Reason::TooDear(limit)),
    }
}

pub fn gift_level(me: Me) -> Influence {
    Influence((GIFT_LEVEL * f32::from(me.player().influence.0)) as u16)
}

/// For an ally who is about to bid. What they pay comes back to the Lazax.
pub fn gift(me: Me) -> Option<Advice> {
    let Some(Step::Auction(auction)) = me.table.step() else { return None };
    bidding::may_receive_gift(me.table, auction, me.race, auction.turn).ok()?;
    let lack = gift_level(me) - me.table.players[auction.turn].influence;
    let amount = lack.min(bidding::spare_influence(me.table, auction, me.race));
    (amount > Influence::ZERO)
        .then(|| bare(Verb::Give).name(auction.turn).number(amount).because(Reason::HelpAlly))
}
