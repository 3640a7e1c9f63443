//! Bidding by order: a secret limit for this card or the rest of the row, and a price list.

use serde::{Deserialize, Serialize};

use super::{Order, Pick, gifts, pass};
use crate::engine::{Answer, Obedience, Value};
use crate::games::rex::Rex;
use crate::games::rex::amounts::Influence;
use crate::games::rex::components::{AllyPower, Card, PowerKind};
use crate::games::rex::refusal::Refusal;
use crate::games::rex::rules::{Asked, Form};
use crate::games::rex::step::{Auction, Phase, Step};
use crate::games::rex::verb::{Verb, field};
use crate::games::rex::view::Me;

/// The prices from 0 to this fill one menu.
pub const HIGHEST_PRICE: Influence = Influence(24);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bids {
    round: u8,
    /// The one card that it is for, by its place in the row. `None` is the rest of the row.
    pub only: Option<u8>,
    /// The most for one card. Nothing is a pass.
    pub limit: Influence,
    /// The least that is bid. Above it, each bid tops the last by one.
    pub opening: Influence,
    /// Beyond the limit its owner is asked. Otherwise it passes.
    pub then_ask: bool,
    pub cards_left: Option<u8>,
    pub spend_left: Option<Influence>,
    pub spares_ally: bool,
    /// Its owner is asked once the race that has seen the card bids on it.
    pub heeds_sight: bool,
    /// The limit was set above its owner's own influence.
    counts_on_gift: bool,
    seen: Ledger,
}

/// What the order saw last. A purchase, by order or by hand, shows as a change in it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Ledger {
    row: u8,
    influence: Influence,
    cards: u8,
}

impl Ledger {
    fn of(me: Me) -> Ledger {
        Ledger { row: me.table.row, influence: me.player().influence, cards: me.player().cards }
    }
}

/// The most to bid for each title, for the race that sees the cards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prices {
    pub titles: Vec<(Card, Influence)>,
    /// For the titles that aren't listed. With `None` it passes, since a pause for just those
    /// would tell the table about the facedown card.
    pub others: Option<Influence>,
}

/// The auction at hand, if the race could still bid on this card or a later one.
pub fn open_auction(me: Me) -> Option<Auction> {
    let Me { table, race, .. } = me;
    let &Step::Auction(auction) = table.step()? else { return None };
    let is_out = table.hand_is_full(race)
        || table.this_round.barred_from_bidding.contains(race)
        || means(me) == Influence::ZERO
        || auction.passed.contains(race) && table.row == 1;
    (!is_out).then_some(auction)
}

/// The race's influence, with all that an ally could still give it.
fn means(me: Me) -> Influence {
    let gift = gifts::giver(me).map(|giver| me.table.players[giver].influence);
    me.player().influence + gift.unwrap_or_default()
}

pub fn sees_cards(me: Me) -> bool {
    me.table.has(me.race, PowerKind::AuctionSight)
}

/// A limit and one tap, unless that tap asks for more.
pub fn form(me: Me, form: &mut Form) -> Asked<Option<Order>> {
    let Some(auction) = open_auction(me) else { return Ok(None) };
    let limit = form.number(field::LIMIT, Influence::ZERO..=means(me), Refusal::BidLimit)?;
    let (is_in, has_later) = (!auction.passed.contains(me.race), me.table.row > 1);
    let bids = limit > Influence::ZERO;
    let styles = [
        (Pick::ThisCard, is_in),
        (Pick::OneCard, has_later && bids),
        (Pick::WholeRow, has_later),
        (Pick::ThenAsk, is_in && bids),
        (Pick::Exact, is_in && limit > Influence::ONE),
        (Pick::Custom, bids),
    ];
    let style = form.any(field::STYLE, offered(styles))?;
    let mut order = Bids {
        round: me.table.round,
        only: (![Pick::OneCard, Pick::WholeRow].contains(&style)).then_some(auction.number),
        limit,
        opening: if style == Pick::Exact { limit } else { Influence::ONE },
        then_ask: style == Pick::ThenAsk,
        cards_left: (style == Pick::OneCard).then_some(1),
        spend_left: None,
        spares_ally: false,
        heeds_sight: false,
        counts_on_gift: limit > me.player().influence,
        seen: Ledger::of(me),
    };
    if style == Pick::Custom {
        let spans = offered([(Pick::ThisCard, is_in), (Pick::WholeRow, has_later)]);
        if form.any(field::SPAN, spans)? == Pick::WholeRow {
            order.only = None;
        }
        refine(me, &mut order, form)?;
    }
    Ok(Some(Order::Bids(order)))
}

fn offered(picks: impl IntoIterator<Item = (Pick, bool)>) -> impl Iterator<Item = Pick> {
    picks.into_iter().filter_map(|(pick, is_offered)| is_offered.then_some(pick))
}

fn refine(me: Me, order: &mut Bids, form: &mut Form) -> Asked<()> {
    let Me { table, race, .. } = me;
    order.opening = form.number(field::OPENING, Influence::ONE..=order.limit, Refusal::BidLimit)?;
    order.then_ask = form.any(field::BEYOND, [Pick::Pass, Pick::Ask])? == Pick::Ask;
    if order.only.is_none() {
        let room = table.hand_limit(race).saturating_sub(me.player().cards).min(table.row);
        let cards = form.number(field::COUNT, 1..=room, Refusal::CardLimit)?;
        let spend = order.limit..=order.limit * cards;
        order.cards_left = Some(cards);
        order.spend_left = Some(form.number(field::SPEND, spend, Refusal::SpendLimit)?);
    }
    let seer = table.holder(PowerKind::AuctionSight).filter(|&seer| seer != race);
    let cares =
        [(Pick::SpareAlly, !table.allies(race).is_empty()), (Pick::HeedSight, seer.is_some())];
    let cares = form.list(field::EXTRAS, offered(cares), |_, _| Ok(()), |_| Ok(()))?;
    order.spares_ally = cares.contains(&Pick::SpareAlly);
    order.heeds_sight = cares.contains(&Pick::HeedSight);
    Ok(())
}

fn my_turn(me: Me) -> Option<Auction> {
    match me.table.step()? {
        &Step::Auction(auction) if auction.turn == me.race => Some(auction),
        _ => None,
    }
}

/// The lowest bid from `least` to `most` that tops the auction and can be paid.
fn raise(me: Me, auction: Auction, least: Influence, most: Influence) -> Option<Answer<Rex>> {
    let high = auction.high.map(|(_, amount)| amount).unwrap_or_default();
    let bid = least.max(high + Influence::ONE);
    (bid <= most.min(me.player().influence))
        .then(|| Answer { verb: Verb::Bid, values: vec![Value::Number(bid.0)] })
}

impl Bids {
    pub fn obey(&self, me: Me) -> Obedience<Rex> {
        let Me { table, race, .. } = me;
        let is_sold = self.only.is_some() && table.row != self.seen.row;
        if (table.round, table.phase) != (self.round, Phase::Bidding) || is_sold {
            return Obedience::Lapsed;
        }
        if Ledger::of(me) != self.seen {
            return Obedience::Becomes(Order::Bids(self.brought_up_to_date(me)));
        }
        let Some(auction) = my_turn(me) else { return Obedience::Wait };
        let ally_leads =
            auction.high.is_some_and(|(leader, _)| table.allies(race).contains(leader));
        if self.is_spent() || self.spares_ally && ally_leads {
            return Obedience::Always(pass());
        }
        let seer = table.holder(PowerKind::AuctionSight);
        if self.heeds_sight && seer.is_some_and(|seer| auction.have_bid.contains(seer)) {
            return Obedience::Ask;
        }
        let most = self.limit.min(self.spend_left.unwrap_or(self.limit));
        // A bid or a pass now would forfeit the gift that the limit counts on (AMB-27).
        if self.counts_on_gift
            && most > me.player().influence
            && gifts::giver(me).is_some()
            && !auction.have_bid.contains(race)
        {
            return Obedience::Ask;
        }
        // A jump shrinks to what is left to spend, but an exact bid is all or nothing.
        let least = match self.opening < self.limit {
            true => self.opening.min(most).min(me.player().influence),
            false => self.opening,
        };
        match raise(me, auction, least, most) {
            Some(bid) => Obedience::Always(bid),
            None if self.then_ask => Obedience::Ask,
            None => Obedience::Always(pass()),
        }
    }

    /// It has nothing left to do but pass.
    pub fn is_spent(&self) -> bool {
        self.cards_left == Some(0)
            || [Some(self.limit), self.spend_left].contains(&Some(Influence::ZERO))
    }

    fn brought_up_to_date(&self, me: Me) -> Bids {
        let (before, seen) = (self.seen, Ledger::of(me));
        // Only a giver can lose influence without buying. Anyone else may have spent a card on
        // the purchase, so their hand proves nothing.
        let gives = me.table.sheet(me.race).ally_advantage.power == AllyPower::Gift;
        let bought = seen.row < before.row
            && seen.influence < before.influence
            && (!gives || seen.cards > before.cards);
        if !bought {
            return Bids { seen, ..*self };
        }
        Bids {
            cards_left: self.cards_left.map(|cards| cards.saturating_sub(1)),
            spend_left: self.spend_left.map(|left| left - (before.influence - seen.influence)),
            seen,
            ..*self
        }
    }
}

/// One price for some titles, or for all those without a price.
pub fn prices_form(me: Me, form: &mut Form) -> Asked<Order> {
    let price = form.number(field::LIMIT, Influence::ZERO..=HIGHEST_PRICE, Refusal::BidLimit)?;
    let cards = form.list(field::CARDS, me.components().cards(), |_, _| Ok(()), |_| Ok(()))?;
    let others = cards.is_empty().then_some(price);
    Ok(Order::Prices(Prices {
        titles: cards.into_iter().map(|card| (card, price)).collect(),
        others,
    }))
}

impl Prices {
    /// The price of the card on offer, if the race has seen it.
    pub fn limit(&self, me: Me) -> Option<Influence> {
        let card = me.own.seen.auction?;
        let listed = self.titles.iter().find(|&&(title, _)| title == card);
        Some(listed.map(|&(_, price)| price).or(self.others).unwrap_or_default())
    }

    pub fn obey(&self, me: Me) -> Obedience<Rex> {
        let Some((auction, limit)) = my_turn(me).zip(self.limit(me)) else {
            return Obedience::Wait;
        };
        Obedience::Always(raise(me, auction, Influence::ONE, limit).unwrap_or_else(pass))
    }

    #[must_use]
    pub fn on_top_of(mut self, old: &Prices) -> Prices {
        for &(card, price) in &old.titles {
            if self.titles.iter().all(|&(title, _)| title != card) {
                self.titles.push((card, price));
            }
        }
        self.titles.sort_by_key(|&(card, price)| (std::cmp::Reverse(price), card));
        Prices { others: self.others.or(old.others), ..self }
    }
}
