//! Auctions that run on orders.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha20Rng;

use super::clerk::Clerk;
use super::scene::*;
use crate::engine::Seed;
use crate::games::rex::step::{Auction, Step};
use crate::games::rex::verb::Verb;

fn auction(s: &Scene) -> Option<Auction> {
    match s.game.table.step()? {
        &Step::Auction(auction) => Some(auction),
        _ => None,
    }
}

fn bids(s: &Scene) -> Vec<(Race, u16)> {
    let bids = s.public().filter_map(|event| match event {
        Event::Bid { race, amount } => Some((*race, amount.0)),
        _ => None,
    });
    bids.collect()
}

fn purchases(s: &Scene, race: Race) -> Vec<u16> {
    let prices = s.public().filter_map(|event| match event {
        Event::Bought { buyer, payment, .. } if *buyer == race => Some(payment.amount.0),
        _ => None,
    });
    prices.collect()
}

/// The first auction, with these orders left and run.
fn run(s: &mut Scene, orders: &[(Race, &str)]) -> Clerk {
    let mut clerk = Clerk::default();
    s.begin(Phase::Bidding);
    for &(race, command) in orders {
        clerk.take(s, race, command);
    }
    clerk.run(s);
    clerk
}

#[test]
fn limits_bid_in_their_true_order_and_no_higher_than_needed() {
    let mut s = Scene::new(3, []);
    let orders =
        [(JolNar, "bids 3 this-card"), (Sol, "bids 9 this-card"), (Lazax, "bids 0 this-card")];
    let clerk = run(&mut s, &orders);
    assert_eq!(bids(&s), [(Sol, 1), (JolNar, 2), (Sol, 3)]);
    assert_eq!((purchases(&s, Sol), clerk.orders.len(), s.awaited()), (vec![3], 0, vec![Sol]));
}

#[test]
fn then_ask_me_hands_the_auction_back_beyond_the_limit() {
    let mut s = Scene::new(3, []);
    run(&mut s, &[(Lazax, "bids 2 then-ask"), (Sol, "bids 5 exact"), (JolNar, "bids 0 whole-row")]);
    assert_eq!((bids(&s), s.awaited()), (vec![(Lazax, 1), (Sol, 5)], vec![Lazax]));
}

#[test]
fn an_order_for_the_row_stops_at_its_cards_or_its_budget() {
    for (order, bought) in [
        ("bids 3 whole-row", vec![1, 1, 1]),
        ("bids 3 one-card", vec![1]),
        ("bids 3 custom whole-row 2 pass 3 5", vec![2, 2, 1]),
        ("bids 3 custom whole-row 3 pass 3 5", vec![3]),
    ] {
        let mut s = Scene::new(3, []);
        run(&mut s, &[(Lazax, "bids 0 whole-row"), (Sol, order), (JolNar, "bids 0 whole-row")]);
        assert_eq!((purchases(&s, Sol), s.phase_is_over()), (bought, true), "{order}");
    }
}

#[test]
fn a_card_counts_even_if_an_informant_is_spent_on_its_price() {
    let mut s = Scene::new(3, []);
    s.deal(Sol, "informant").begin(Phase::Bidding).act(Sol, "pass");
    let mut clerk = Clerk::default();
    for (race, order) in [(Lazax, "bids 0 whole-row"), (JolNar, "bids 0 whole-row")] {
        clerk.take(&mut s, race, order);
    }
    clerk.take(&mut s, Sol, "bids 3 one-card").take(
        &mut s,
        Sol,
        "arm informant auction-income next",
    );
    clerk.run(&mut s);
    assert_eq!((s.payments(), s.hand_size(Sol), s.phase_is_over()), (vec![(1, None)], 1, true));
}

#[test]
fn a_price_list_grows_and_bids_by_title_unless_an_early_answer_says_otherwise() {
    let mut s = Scene::new(3, []);
    s.next_cards("energy_rifle energy_shield informant");
    run(
        &mut s,
        &[
            (JolNar, "prices 6 cards=energy_rifle"),
            (JolNar, "prices 0 cards=energy_shield"),
            (Sol, "bids 2 whole-row"),
            (Lazax, "bids 0 whole-row"),
        ],
    );
    // The Informant has no price. A pause for it would tell the table so.
    assert_eq!(
        (s.hand(JolNar), s.hand(Sol)),
        ("energy_rifle".into(), "energy_shield informant".into())
    );

    s = Scene::new(3, []);
    s.next_cards("energy_rifle energy_shield informant");
    run(
        &mut s,
        &[
            (JolNar, "prices 9"),
            (JolNar, "bids 1 then-ask"),
            (Sol, "bids 2 whole-row"),
            (Lazax, "bids 0 whole-row"),
        ],
    );
    assert_eq!((bids(&s).last().map(|&(race, _)| race), s.awaited()), (Some(Sol), vec![JolNar]));
    assert!(!s.offered(Sol).contains(&Verb::Prices));
}

#[test]
fn a_limit_that_counts_on_the_gift_neither_passes_nor_bids_before_it() {
    let mut s = Scene::new(4, [Sol]);
    s.ally([Lazax, Sol]).fund(Sol, 1);
    let mut clerk = run(&mut s, &[(Sol, "bids 5 this-card")]);
    assert_eq!((bids(&s), s.awaited()), (vec![], vec![Sol]));
    s.act(Lazax, "give sol 4");
    clerk.run(&mut s);
    assert_eq!(bids(&s), [(Sol, 1)]);
}

#[test]
fn an_order_for_one_card_leaves_that_for_the_row_standing() {
    let mut s = Scene::new(3, []);
    let mut orders = vec![(Sol, "bids 0 whole-row"), (Sol, "bids 2 this-card")];
    orders.extend([(Lazax, "bids 1 whole-row"), (JolNar, "bids 0 whole-row")]);
    run(&mut s, &orders);
    assert_eq!((purchases(&s, Sol).len(), purchases(&s, Lazax).len()), (1, 2));
}

#[test]
fn a_top_up_comes_before_the_allys_bid_and_once_a_round() {
    let mut s = Scene::new(4, [Sol]);
    s.ally([Lazax, Sol]).fund(Sol, 1);
    let mut orders = vec![(Sol, "bids 4 custom whole-row 4 pass 2 8"), (Lazax, "topup 4")];
    orders.extend([Lazax, JolNar, Hacan].map(|race| (race, "bids 0 whole-row")));
    run(&mut s, &orders);
    assert_eq!((purchases(&s, Sol), s.influence(Sol)), (vec![4], 0));
    assert_eq!(told!(s, Event::Gave { amount: Influence(3), .. }), 1);
    assert_eq!(told!(s, Event::Gave { .. }), 1);
}

/// What a player means to do, as they would say it across the table.
struct Intention {
    limit: u16,
    opening: u16,
    cards: usize,
    budget: u16,
    then_ask: bool,
    spares_ally: bool,
    heeds_sight: bool,
}

impl Intention {
    fn random(s: &Scene, race: Race, rng: &mut ChaCha20Rng) -> Intention {
        let limit = rng.random_range(1..=s.influence(race).min(7));
        let room = s.game.table.hand_limit(race) - s.hand_size(race);
        let cards = rng.random_range(1..=room.min(s.game.table.row));
        Intention {
            limit,
            opening: rng.random_range(1..=limit),
            cards: cards.into(),
            budget: rng.random_range(limit..=limit * u16::from(cards)),
            then_ask: rng.random_bool(0.3),
            spares_ally: !s.allies(race).is_empty() && rng.random_bool(0.5),
            heeds_sight: race != JolNar && rng.random_bool(0.2),
        }
    }

    fn command(&self) -> String {
        let Intention { limit, opening, cards, budget, .. } = self;
        let beyond = if self.then_ask { "ask" } else { "pass" };
        let ally = if self.spares_ally { "spare-ally" } else { "" };
        let sight = if self.heeds_sight { "heed-sight" } else { "" };
        format!("bids {limit} custom whole-row {opening} {beyond} {cards} {budget} {ally} {sight}")
    }

    /// The player's own answer, worked out from the public log. `None` if they want to think.
    fn by_hand(&self, s: &Scene, auction: Auction) -> Option<String> {
        let (race, bought) = (auction.turn, purchases(s, auction.turn));
        let left = self.budget.saturating_sub(bought.iter().sum());
        let ally_leads = auction.high.is_some_and(|(leader, _)| s.allies(race).contains(&leader));
        if bought.len() >= self.cards || left == 0 || self.spares_ally && ally_leads {
            return Some("pass".into());
        }
        if self.heeds_sight && auction.have_bid.contains(JolNar) {
            return None;
        }
        let most = self.limit.min(left).min(s.influence(race));
        let least = if self.opening == self.limit { self.limit } else { self.opening.min(most) };
        let bid = least.max(auction.high.map_or(1, |(_, high)| high.0 + 1));
        if bid <= most {
            Some(format!("bid {bid}"))
        } else {
            (!self.then_ask).then(|| "pass".into())
        }
    }
}

/// An answer that depends on the position alone, so that both games get the same.
fn on_reflection(s: &Scene, auction: Auction) -> String {
    let next = auction.high.map_or(1, |(_, high)| high.0 + 1);
    let bids = next <= s.influence(auction.turn) && s.public().count().is_multiple_of(2);
    if bids { format!("bid {next}") } else { "pass".into() }
}

#[test]
fn any_orders_give_the_auctions_that_the_same_bids_give_by_hand() {
    let (mut sold, mut asked) = (0, 0);
    for seed in 0..300 {
        let rng = &mut Seed::from_number(seed).side_stream(0);
        let mut by_hand = Scene::new(rng.random_range(3..=6), []);
        let races: Vec<Race> = by_hand.game.table.order().collect();
        for &race in &races {
            by_hand.fund(race, rng.random_range(1..14)).deal_any(race, rng.random_range(0..4));
        }
        if races.len() > 3 {
            by_hand.ally([races[rng.random_range(0..3)], races[3]]);
        }
        by_hand.first_player(*races.choose(rng).unwrap()).begin(Phase::Bidding);
        let decline = |s: &mut Scene| {
            while !s.phase_is_over() && auction(s).is_none() {
                s.act(s.awaited()[0], "pass");
            }
        };
        decline(&mut by_hand);
        let intentions: Vec<_> =
            races.iter().map(|&r| Intention::random(&by_hand, r, rng)).collect();
        let (mut by_order, mut clerk) = (by_hand.clone(), Clerk::default());
        for (&race, intention) in races.iter().zip(&intentions) {
            clerk.take(&mut by_order, race, &intention.command());
        }

        let mut thoughts = [0, 0];
        while let Some(auction) = auction(&by_hand) {
            let answer = intentions[by_hand.seat(auction.turn).index()].by_hand(&by_hand, auction);
            thoughts[0] += usize::from(answer.is_none());
            let answer = answer.unwrap_or_else(|| on_reflection(&by_hand, auction));
            decline(by_hand.act(auction.turn, &answer));
        }
        while !by_order.phase_is_over() {
            if !clerk.follow_one(&mut by_order) {
                let answer = auction(&by_order).map(|auction| on_reflection(&by_order, auction));
                thoughts[1] += usize::from(answer.is_some());
                by_order.act(by_order.awaited()[0], answer.as_deref().unwrap_or("pass"));
            }
        }
        assert_eq!(by_order.events, by_hand.events, "seed {seed}");
        assert_eq!((&by_order.game, thoughts[1]), (&by_hand.game, thoughts[0]), "seed {seed}");
        sold += told!(by_order, Event::Bought { .. });
        asked += thoughts[0];
    }
    assert!(sold > 600 && asked > 200, "{sold} cards were sold, and {asked} bids asked for");
}
