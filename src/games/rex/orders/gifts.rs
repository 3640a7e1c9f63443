//! The gift for the auctions (LAZAX-7): asking for it, and giving it by standing order.

use serde::{Deserialize, Serialize};

use super::{Order, checked, named};
use crate::engine::{Obedience, Value};
use crate::games::rex::Rex;
use crate::games::rex::amounts::Influence;
use crate::games::rex::components::AllyPower;
use crate::games::rex::race::Race;
use crate::games::rex::refusal::Refusal;
use crate::games::rex::rules::{Asked, Form};
use crate::games::rex::step::Step;
use crate::games::rex::verb::{Verb, field};
use crate::games::rex::view::Me;

/// The levels from 1 to this fill one menu.
const HIGHEST_LEVEL: Influence = Influence(25);

/// A private message, which binds nobody.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub by: Race,
    pub giver: Race,
    pub amount: Influence,
}

/// The ally who could still give the race influence in these auctions.
pub fn giver(me: Me) -> Option<Race> {
    let Me { table, race, .. } = me;
    let is_open =
        matches!(table.step(), Some(Step::Auction(_))) && !table.this_round.gifted.contains(race);
    let giver = table.patron(race, AllyPower::Gift).filter(|_| is_open)?;
    (table.players[giver].influence > Influence::ZERO).then_some(giver)
}

pub fn request_form(me: Me, form: &mut Form) -> Asked<Option<Order>> {
    let Some(giver) = giver(me) else { return Ok(None) };
    let range = Influence::ONE..=me.table.players[giver].influence;
    let amount = form.number(field::AMOUNT, range, Refusal::RequestAmount)?;
    Ok(Some(Order::Request(Request { by: me.race, giver, amount })))
}

impl Request {
    pub fn obey(&self, me: Me) -> Obedience<Rex> {
        me.table.seat_of(self.giver).map_or(Obedience::Lapsed, Obedience::Deliver)
    }
}

pub fn can_top_up(me: Me) -> bool {
    me.table.sheet(me.race).ally_advantage.power == AllyPower::Gift
        && !me.table.allies(me.race).is_empty()
}

pub fn top_up_form(form: &mut Form) -> Asked<Order> {
    let levels = Influence::ONE..=HIGHEST_LEVEL;
    Ok(Order::TopUp(form.number(field::AMOUNT, levels, Refusal::GiftAmount)?))
}

/// Gives what an ally lacks as their turn to bid comes, or as much of it as can be spared.
pub fn top_up(me: Me, level: Influence) -> Obedience<Rex> {
    let Some(Step::Auction(auction)) = me.table.step() else { return Obedience::Wait };
    let pledged = auction.high.filter(|&(bidder, _)| bidder == me.race).map(|(_, bid)| bid);
    let spare = me.player().influence - pledged.unwrap_or_default();
    let amount = spare.min(level - me.table.players[auction.turn].influence);
    let gift = [(field::TO, named(auction.turn)), (field::AMOUNT, Value::Number(amount.0))];
    checked(me, Verb::Give, &gift).map_or(Obedience::Wait, Obedience::Always)
}
