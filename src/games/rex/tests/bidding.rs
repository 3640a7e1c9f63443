//! The Bidding Phase.

use super::scene::*;
use crate::games::rex::verb::Verb;

/// Sol, the Hacan and the Xxcha, none of whom has an advantage in an auction.
fn plain() -> Scene {
    Scene::new(3, [Sol, Hacan, Xxcha])
}

fn openers(s: &Scene) -> Vec<(u8, Race)> {
    let openers = s.public().filter_map(|event| match *event {
        Event::AuctionOpened { number, opener } => Some((number, opener)),
        _ => None,
    });
    openers.collect()
}

/// BID-1, LETNEV-3.
#[test]
fn a_card_is_laid_out_for_each_hand_with_room() {
    for (letnev_cards, row) in [(7, 5), (8, 4)] {
        let mut s = Scene::new(6, []);
        s.deal_any(Sol, 4).deal_any(Hacan, 3).deal_any(Letnev, letnev_cards).begin(Phase::Bidding);
        assert_eq!(s.game.table.row, row);
    }
}

/// BID-2, BID-17.
#[test]
fn the_cards_are_sold_unseen_in_the_order_drawn_until_none_is_left() {
    let mut s = plain();
    s.next_cards("energy_shield fresh_recruits energy_rifle").begin(Phase::Bidding);
    for (buyer, others) in [(Sol, [Hacan, Xxcha]), (Hacan, [Xxcha, Sol]), (Xxcha, [Sol, Hacan])] {
        assert_eq!((s.heard(buyer), s.phase_is_over()), (vec![], false));
        s.act(buyer, "bid 1").act(others[0], "pass").act(others[1], "pass");
    }
    let hands = [Sol, Hacan, Xxcha].map(|race| s.hand(race));
    assert_eq!(hands, ["energy_shield", "fresh_recruits", "energy_rifle"]);
    assert_eq!((s.phase_is_over(), told!(s, Event::Unsold(_))), (true, 0));
}

/// BID-3, BID-4, GEN-4.
#[test]
fn the_first_player_opens_and_turns_go_clockwise() {
    let mut s = plain();
    s.first_player(Hacan).begin(Phase::Bidding).awaits([Hacan]).cannot(Sol, "bid 1");
    s.allows(Hacan, "pass").act(Hacan, "bid 1").awaits([Xxcha]).act(Xxcha, "bid 2").awaits([Sol]);
    s.act(Sol, "pass").awaits([Hacan]);
}

/// BID-5, BID-6, BID-7.
#[test]
fn a_bid_tops_the_last_and_stays_within_the_purse() {
    let mut s = plain();
    s.begin(Phase::Bidding).refuses(Sol, "bid 0", "bid-range").allows(Sol, "bid 1");
    s.act(Sol, "bid 3").refuses(Hacan, "bid 3", "bid-range").allows(Hacan, "bid 4");
    s.refuses(Hacan, "bid 11", "bid-range").allows(Hacan, "bid 10");
}

/// BID-8, BID-9, HAND-1.
#[test]
fn an_empty_purse_and_a_full_hand_pass_by_themselves() {
    let mut s = Scene::new(4, [Sol, Hacan, Xxcha, JolNar]);
    s.fund(Hacan, 0).deal_any(Xxcha, 4).begin(Phase::Bidding);
    s.refuses(Hacan, "bid 1", "no-influence").refuses(Xxcha, "bid 1", "hand-full");
    s.act(Sol, "bid 1").awaits([JolNar]);
    assert_eq!(told!(s, Event::Passed { forced: Some(_), race: Hacan | Xxcha }), 2);
}

/// HAND-1.
#[test]
fn whoever_fills_their_hand_is_out_of_the_later_auctions() {
    let mut s = plain();
    s.deal_any(Sol, 3).begin(Phase::Bidding).act(Sol, "bid 1").act(Hacan, "pass");
    s.act(Xxcha, "pass").refuses(Sol, "bid 1", "hand-full").pass_on();
    assert_eq!(s.hand_size(Sol), 4);
}

#[test]
fn whoever_can_only_match_the_bid_passes_by_themselves() {
    let mut s = plain();
    s.fund(Hacan, 3).fund(Xxcha, 4).begin(Phase::Bidding).act(Sol, "bid 3").awaits([Xxcha]);
}

/// BID-10, BID-11.
#[test]
fn a_pass_holds_for_one_card() {
    let mut s = plain();
    s.begin(Phase::Bidding).act(Sol, "pass").act(Hacan, "bid 1").act(Xxcha, "bid 2");
    s.awaits([Hacan]).refuses(Sol, "bid 3", "already-passed").act(Hacan, "pass");
    s.pass_to(Sol).allows(Sol, "bid 1");
    assert_eq!(told!(s, Event::Passed { forced: Some(_), .. }), 0);
}

/// BID-12, BID-13, GEN-13.
#[test]
fn only_the_top_bidder_pays_and_only_they_see_the_card() {
    let mut s = plain();
    s.next_cards("energy_shield").begin(Phase::Bidding).act(Sol, "bid 2").act(Hacan, "bid 4");
    s.act(Xxcha, "pass").act(Sol, "pass");
    assert_eq!([Sol, Hacan, Xxcha].map(|race| s.influence(race)), [10, 6, 10]);
    assert_eq!((s.payments(), s.influence_in_play()), (vec![(4, None)], 26));
    assert_eq!(s.heard(Hacan), [Secret::CardGained(card("energy_shield"))]);
    assert_eq!((s.heard(Sol), told!(s, Event::Secret(_))), (vec![], 0));
}

/// BID-14.
#[test]
fn the_opening_passes_to_the_left_whoever_buys() {
    let mut s = plain();
    s.begin(Phase::Bidding).pass_to(Xxcha).act(Xxcha, "bid 1");
    s.pass_to(Sol).act(Sol, "bid 1");
    assert_eq!(openers(&s), [(1, Sol), (2, Hacan), (3, Xxcha)]);
}

/// BID-15.
#[test]
fn an_opener_who_cannot_bid_is_skipped() {
    let mut s = Scene::new(5, [Sol, Hacan, Xxcha, JolNar, Lazax]);
    s.fund(Sol, 0).deal_any(Xxcha, 4).begin(Phase::Bidding);
    s.pass_to(Lazax).act(Lazax, "bid 1").pass_to(Hacan).act(Hacan, "bid 1");
    assert_eq!(openers(&s), [(1, Hacan), (2, JolNar), (3, Lazax)]);
}

/// BID-16.
#[test]
fn a_card_without_a_bid_ends_the_phase_and_returns_the_row() {
    let mut s = plain();
    s.begin(Phase::Bidding).pass_to(Xxcha).act(Xxcha, "bid 1");
    s.act(Hacan, "pass").act(Xxcha, "pass").act(Sol, "pass");
    assert!(s.phase_is_over());
    assert_eq!((told!(s, Event::Unsold(2)), s.game.decks.strategy.len()), (1, 41));
    assert_eq!(s.shuffled, ["strategy"]);
}

#[test]
fn the_row_goes_back_at_once_if_nobody_can_bid() {
    let mut s = plain();
    s.fund(Sol, 0).fund(Hacan, 0).fund(Xxcha, 0).begin(Phase::Bidding);
    assert_eq!((s.phase_is_over(), told!(s, Event::Unsold(3))), (true, 1));
}

#[test]
fn a_lone_bidder_still_pays_and_never_bids_against_themselves() {
    let mut s = plain();
    s.fund(Hacan, 0).fund(Xxcha, 0).begin(Phase::Bidding).act(Sol, "bid 1");
    assert_eq!((s.influence(Sol), s.hand_size(Sol)), (9, 1));
}

/// HAND-5.
#[test]
fn the_discards_become_the_deck_as_its_last_card_is_drawn() {
    for (in_deck, discards_left) in [(4, 38), (3, 0), (1, 0)] {
        let mut s = plain();
        s.game.table.discards = s.game.decks.strategy.split_off(in_deck);
        s.begin(Phase::Bidding);
        assert_eq!((s.game.table.row, s.game.table.discards.len()), (3, discards_left));
        assert_eq!(s.shuffled.len(), usize::from(discards_left == 0));
    }
}

#[test]
fn fewer_cards_are_laid_out_when_no_more_exist() {
    for left in [0, 2] {
        let mut s = plain();
        s.game.table.cards_out_of_game = s.game.decks.strategy.split_off(left);
        s.begin(Phase::Bidding);
        assert_eq!((usize::from(s.game.table.row), s.phase_is_over()), (left, left == 0));
    }
}

/// LAZAX-1, GEN-7.
#[test]
fn the_lazax_are_paid_for_the_cards_of_others_and_pay_the_pool_for_their_own() {
    let mut s = Scene::new(3, [Sol, Lazax, Hacan]);
    s.begin(Phase::Bidding).act(Sol, "bid 3").act(Lazax, "pass").act(Hacan, "pass");
    s.act(Lazax, "bid 2").act(Hacan, "pass").act(Sol, "pass");
    assert_eq!(s.payments(), [(3, Some(Lazax)), (2, None)]);
    assert_eq!((s.influence(Sol), s.influence(Lazax)), (7, 11));
}

/// JOLNAR-1.
#[test]
fn the_jol_nar_see_each_card_while_it_is_up() {
    let mut s = Scene::new(3, [JolNar, Sol, Hacan]);
    s.next_cards("energy_shield fresh_recruits").begin(Phase::Bidding);
    assert_eq!(s.game.secrets[JolNar].seen.auction, Some(card("energy_shield")));
    s.pass_to(Hacan).act(Hacan, "bid 1");
    let look = |number, id| Secret::AuctionCard { number, card: card(id) };
    assert_eq!(s.heard(JolNar), [look(1, "energy_shield"), look(2, "fresh_recruits")]);
    assert_eq!(s.heard(Sol), []);
    assert_eq!(s.pass_on().game.secrets[JolNar].seen.auction, None);
}

#[test]
fn the_letnev_draw_a_second_card_with_each_purchase_if_they_have_room() {
    for (before, after) in [(0, 2), (6, 8), (7, 8)] {
        let mut s = Scene::new(3, [Letnev, Sol, Hacan]);
        s.deal_any(Letnev, before).begin(Phase::Bidding);
        s.act(Letnev, "bid 1").act(Sol, "pass").act(Hacan, "pass");
        s.act(Sol, "bid 1").pass_on();
        assert_eq!((s.hand_size(Letnev), s.hand_size(Sol), s.influence(Letnev)), (after, 1, 9));
    }
}

fn sponsored() -> Scene {
    let mut s = Scene::new(5, [Sol, Hacan, Lazax, Xxcha, Letnev]);
    s.ally([Lazax, Sol]).fund(Xxcha, 0).fund(Letnev, 0);
    s
}

/// LAZAX-7, LAZAX-9.
#[test]
fn the_lazax_may_give_an_ally_any_amount_to_keep() {
    let mut s = sponsored();
    s.begin(Phase::Bidding).refuses(Lazax, "give hacan 1", "gift-to-stranger");
    s.refuses(Sol, "give lazax 1", "gift-outside-ceasefire");
    s.refuses(Lazax, "give sol 11", "gift-amount").act(Lazax, "give sol 10").pass_on();
    assert_eq!((s.influence(Sol), s.influence(Lazax), s.credits("lazax-ally")), (20, 0, true));
    s.begin(Phase::Maneuvering).refuses(Lazax, "give sol 1", "gift-outside-ceasefire");
}

/// LAZAX-8.
#[test]
fn the_gift_comes_before_the_ally_bids_on_a_card() {
    let mut s = sponsored();
    s.begin(Phase::Bidding).act(Sol, "bid 1").refuses(Lazax, "give sol 1", "gift-too-late");
    s.act(Hacan, "pass").act(Lazax, "pass").allows(Lazax, "give sol 1");
}

#[test]
fn each_ally_gets_one_gift_a_round() {
    let mut s = Scene::new(5, []);
    s.ally([Lazax, Sol, Hacan]).begin(Phase::Bidding).act(Lazax, "give sol 1");
    s.refuses(Lazax, "give sol 1", "gift-again").act(Lazax, "give hacan 1");
    s.refuses(Lazax, "give hacan 1", "gift-again").pass_on().end_round();
    s.begin(Phase::Bidding).allows(Lazax, "give sol 1");
}

#[test]
fn the_lazax_cannot_give_away_what_they_have_bid() {
    let mut s = sponsored();
    s.first_player(Lazax).begin(Phase::Bidding);
    s.clone().act(Lazax, "bid 7").refuses(Lazax, "give sol 4", "gift-amount");
    s.clone().act(Lazax, "bid 7").allows(Lazax, "give sol 3");
    s.fund(Hacan, 20).act(Lazax, "bid 10").refuses(Lazax, "give sol 1", "gift-amount");
    assert!(!s.offered(Lazax).contains(&Verb::Give));
}

#[test]
fn a_poor_ally_is_waited_for_while_a_gift_could_still_help() {
    let mut s = sponsored();
    s.first_player(Hacan).fund(Sol, 3).fund(Lazax, 3).begin(Phase::Bidding);
    s.act(Hacan, "bid 3").awaits([Sol]).refuses(Sol, "bid 4", "bid-range");
    assert!(!s.offered(Sol).contains(&Verb::Bid));
    s.act(Lazax, "give sol 1").act(Sol, "bid 4").awaits([Hacan]);
}

#[test]
fn a_poor_ally_passes_by_themselves_when_no_gift_could_help() {
    let mut s = sponsored();
    s.first_player(Hacan).fund(Sol, 3).fund(Lazax, 3).begin(Phase::Bidding).act(Hacan, "bid 6");
    assert_eq!(s.hand_size(Hacan), 1);
}

#[test]
fn a_penniless_ally_opens_only_when_nobody_else_can() {
    let mut s = sponsored();
    s.fund(Sol, 0).clone().begin(Phase::Bidding).awaits([Hacan]);
    s.fund(Hacan, 0).deal_any(Lazax, 4).begin(Phase::Bidding).awaits([Sol]);
    s.act(Lazax, "give sol 2").act(Sol, "bid 2");
    assert_eq!(s.hand_size(Sol), 1);
}
