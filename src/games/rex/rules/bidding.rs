//! The Bidding Phase: facedown Strategy cards are auctioned one by one.

use super::{Asked, Form, Offers};
use crate::games::rex::action::Action;
use crate::games::rex::amounts::Influence;
use crate::games::rex::components::{AllyPower, PowerKind};
use crate::games::rex::event::{Event, Hindrance, Secret};
use crate::games::rex::race::{Race, Races};
use crate::games::rex::refusal::{Refusal, Verdict, require};
use crate::games::rex::state::{Deck, Rex};
use crate::games::rex::step::{Auction, Intent, Step};
use crate::games::rex::table::Table;
use crate::games::rex::verb::{Verb, field};
use crate::games::rex::view::Me;

/// BID-1, CARD-4.
pub fn lay_out(game: &mut Rex) {
    let with_room = game.table.order().filter(|&race| !game.table.hand_is_full(race)).count();
    let count = with_room.saturating_sub(game.table.this_round.barred_from_bidding.len());
    game.decks.row = (0..count).map_while(|_| game.draw()).collect();
    game.table.row = game.decks.row.len() as u8;
    game.tell(Event::CardsLaidOut(game.table.row));
    game.push(Step::NextAuction { last_opener: None, number: 1 });
}

/// BID-9, CARD-4.
fn may_take_part(table: &Table, race: Race) -> Verdict {
    require(!table.this_round.barred_from_bidding.contains(race), Refusal::BarredFromBidding)?;
    require(!table.hand_is_full(race), Refusal::HandFull)
}

pub fn high_bid(auction: &Auction) -> Influence {
    auction.high.map_or(Influence::ZERO, |(_, amount)| amount)
}

/// LAZAX-7, LAZAX-8.
pub fn may_receive_gift(table: &Table, auction: &Auction, giver: Race, to: Race) -> Verdict {
    require(table.patron(to, AllyPower::Gift) == Some(giver), Refusal::GiftToStranger(to))?;
    require(!table.this_round.gifted.contains(to), Refusal::GiftAgain(to))?;
    require(!auction.have_bid.contains(to), Refusal::GiftTooLate(to))
}

/// Whether the race could top the bid, if need be with a gift that is yet to come (AMB-27).
fn could_bid(table: &Table, auction: &Auction, race: Race) -> bool {
    let giver = table.patron(race, AllyPower::Gift);
    let giver = giver.filter(|&giver| may_receive_gift(table, auction, giver, race).is_ok());
    let gift = giver.map_or(Influence::ZERO, |giver| spare_influence(table, auction, giver));
    may_take_part(table, race).is_ok() && table.players[race].influence + gift > high_bid(auction)
}

/// What isn't needed to honour the race's own top bid (BID-7).
pub fn spare_influence(table: &Table, auction: &Auction, race: Race) -> Influence {
    let pledged = auction.high.filter(|&(bidder, _)| bidder == race);
    table.players[race].influence - pledged.map_or(Influence::ZERO, |(_, amount)| amount)
}

/// BID-3, BID-14, BID-15, BID-17.
pub fn open(game: &mut Rex, last_opener: Option<Race>, number: u8) {
    let table = &game.table;
    if table.row == 0 {
        return;
    }
    let turns: Vec<Race> = match last_opener {
        Some(last) => table.after(last).collect(),
        None => table.order().collect(),
    };
    let opening =
        |turn| Auction { number, turn, high: None, passed: Races::NONE, have_bid: Races::NONE };
    let able = turns.into_iter().filter(|&race| could_bid(table, &opening(race), race));
    let penniless = |&race: &Race| table.players[race].influence == Influence::ZERO;
    let Some(opener) = able.min_by_key(penniless) else { return close_unsold(game) };
    game.tell(Event::AuctionOpened { number, opener });
    game.then([
        Step::using(Intent::AuctionSight),
        Step::Auction(opening(opener)),
        Step::NextAuction { last_opener: Some(opener), number: number + 1 },
    ]);
}

/// JOLNAR-1, CARD-5.
pub fn show_card(game: &mut Rex, race: Race) {
    let (Some(&card), Some(&Step::Auction(Auction { number, .. }))) =
        (game.decks.row.first(), game.table.step())
    else {
        return;
    };
    game.secrets[race].seen.auction = Some(card);
    game.tell(Event::CardSeen(race));
    game.whisper(race, Secret::AuctionCard { number, card });
}

/// Ends the auction or passes for whoever can't bid (BID-8 to BID-12).
pub fn advance(game: &mut Rex, auction: Auction) -> bool {
    let Auction { number, turn, high, passed, .. } = auction;
    match high {
        Some((buyer, price)) if buyer == turn => {
            game.replace(Step::using(Intent::Purchase { buyer, number, price }));
        }
        None if passed.contains(turn) => {
            game.pop();
            close_unsold(game);
        }
        _ if could_bid(&game.table, &auction, turn) => return false,
        _ => {
            let hindrance = match may_take_part(&game.table, turn) {
                Err(Refusal::BarredFromBidding) => Hindrance::Barred,
                Err(_) => Hindrance::FullHand,
                Ok(()) => Hindrance::Influence,
            };
            pass(game, auction, Some(hindrance));
        }
    }
    true
}

/// BID-16.
fn close_unsold(game: &mut Rex) {
    game.tell(Event::Unsold(game.table.row));
    game.decks.strategy.append(&mut game.decks.row);
    game.table.row = 0;
    game.shuffle(Deck::Strategy);
    game.secrets.0.iter_mut().for_each(|secrets| secrets.seen.auction = None);
}

pub fn offers(me: Me, auction: &Auction, offers: &mut Offers) {
    if auction.turn == me.race {
        offers.must_if(me.player().influence > high_bid(auction), Verb::Bid);
        offers.must(Verb::Pass);
    }
    let can_give = me.others().any(|to| may_receive_gift(me.table, auction, me.race, to).is_ok());
    let has_spare = spare_influence(me.table, auction, me.race) > Influence::ZERO;
    offers.may_if(can_give && has_spare, Verb::Give);
}

pub fn why_no_bid(me: Me, auction: &Auction) -> Option<Refusal> {
    let (have, high) = (me.player().influence, high_bid(auction));
    may_take_part(me.table, me.race)
        .and(require(have > Influence::ZERO, Refusal::NoInfluence))
        .and(require(!auction.passed.contains(me.race), Refusal::AlreadyPassed))
        .and(require(auction.turn != me.race, Refusal::BidRange { high, have }))
        .err()
}

pub fn why_no_gift(me: Me, auction: &Auction) -> Refusal {
    let mine = |&ally: &Race| me.table.patron(ally, AllyPower::Gift) == Some(me.race);
    let refusal = |ally| may_receive_gift(me.table, auction, me.race, ally).err();
    match me.others().find(mine) {
        Some(ally) => refusal(ally).unwrap_or(Refusal::GiftAmount),
        None => Refusal::GiftOutsideCeasefire,
    }
}

/// BID-5 to BID-7.
pub fn bid_form(me: Me, auction: &Auction, form: &mut Form) -> Asked<Action> {
    let (have, high) = (me.player().influence, high_bid(auction));
    let range = high + Influence::ONE..=have;
    Ok(Action::Bid(form.number(field::AMOUNT, range, Refusal::BidRange { high, have })?))
}

pub fn gift_form(me: Me, auction: &Auction, form: &mut Form) -> Asked<Action> {
    let allowed = |to| may_receive_gift(me.table, auction, me.race, to);
    let to = form.choice(field::TO, me.others(), allowed)?;
    let range = Influence::ONE..=spare_influence(me.table, auction, me.race);
    Ok(Action::Give { to, amount: form.number(field::AMOUNT, range, Refusal::GiftAmount)? })
}

pub fn apply(game: &mut Rex, mut auction: Auction, race: Race, action: Action) {
    match action {
        Action::Give { to, amount } => {
            game.pay(race, amount, Some(to));
            game.table.this_round.gifted.insert(to);
            game.credit_ally_advantage(race);
            game.tell(Event::Gave { from: race, to, amount, as_ally_advantage: true });
        }
        Action::Bid(amount) => {
            auction.high = Some((race, amount));
            auction.have_bid.insert(race);
            game.tell(Event::Bid { race, amount });
            next_turn(game, auction);
        }
        _ => pass(game, auction, None),
    }
}

fn pass(game: &mut Rex, mut auction: Auction, forced: Option<Hindrance>) {
    auction.passed.insert(auction.turn);
    game.tell(Event::Passed { race: auction.turn, forced });
    next_turn(game, auction);
}

/// BID-4.
fn next_turn(game: &mut Rex, auction: Auction) {
    let next = game.table.after(auction.turn).find(|&race| !auction.passed.contains(race));
    game.replace(Step::Auction(Auction { turn: next.unwrap_or(auction.turn), ..auction }));
}

/// BID-12, LAZAX-1.
pub fn settle(game: &mut Rex, buyer: Race, number: u8, price: Influence, receiver: Option<Race>) {
    let payment = game.pay(buyer, price, receiver);
    game.tell(Event::Bought { buyer, number, payment });
    for race in game.table.races().iter() {
        let seen = &mut game.secrets[race].seen;
        seen.held.extend(seen.auction.take().filter(|_| race != buyer).map(|card| (buyer, card)));
    }
    if !game.decks.row.is_empty() {
        let card = game.decks.row.remove(0);
        game.table.row -= 1;
        game.gain_card(buyer, card);
    }
    if game.table.has(buyer, PowerKind::LargeHand) {
        game.announce(Intent::LargeHand);
    }
    game.announce(Intent::BonusCard(buyer));
}

pub fn draw_bonus_card(game: &mut Rex, race: Race) {
    if let Some(card) = game.draw() {
        game.tell(Event::BonusCard(race));
        game.gain_card(race, card);
    }
}
