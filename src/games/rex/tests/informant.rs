//! The Informant against each race advantage. The commands and the turning of units have their
//! own files.

use super::scene::*;
use crate::games::rex::components::PowerKind;
use crate::games::rex::step::Step;

/// Six seats, and the Xxcha hold an Informant.
fn watched<const N: usize>(leading: [Race; N]) -> Scene {
    let mut s = Scene::new(6, leading);
    s.deal(Xxcha, "informant");
    s
}

/// Lets the Jol-Nar's look at the next Influence card go by.
fn maneuvering(s: &mut Scene) -> &mut Scene {
    s.begin(Phase::Maneuvering).act(Xxcha, "pass")
}

/// The race buys the card at hand for 2, while nobody else bids.
fn buy(s: &mut Scene, race: Race) -> &mut Scene {
    s.pass_to(race).act(race, "bid 2");
    while matches!(s.game.table.step(), Some(Step::Auction(auction)) if auction.high.is_some()) {
        s.act(s.awaited()[0], "pass");
    }
    s
}

/// CARD-13, CARD-14, GEN-8.
#[test]
fn one_purchase_is_paid_to_the_pool_in_place_of_the_lazax() {
    let mut s = Scene::new(3, [Sol, Hacan, Lazax]);
    buy(s.deal(Sol, "informant").begin(Phase::Bidding), Sol).act(Sol, "play informant");
    buy(&mut s, Hacan);
    assert_eq!(
        (s.payments(), s.discards()),
        (vec![(2, None), (2, Some(Lazax))], "informant".into())
    );
    assert_eq!(told!(s, Event::Cancelled { race: Sol, owner: Lazax, .. }), 1);
}

/// CARD-15.
#[test]
fn mechanized_units_cannot_be_cancelled() {
    let mut s = Scene::new(6, [Lazax]);
    s.put_mechanized("holonet", 2).put(Hacan, "holonet", 1).deal(Hacan, "informant");
    s.begin(Phase::Battle).act(Lazax, "battle 4 chancellor");
    s.refuses(Hacan, "play informant", "nothing-to-play").act(Hacan, "battle 1 trade_lord");
    assert_eq!((s.victors(), s.phase_is_over()), (vec![Some(Lazax)], true));
}

/// CARD-16.
#[test]
fn sol_see_no_bombardment_card_until_the_next_bombardment_phase() {
    let mut s = watched([]);
    s.end_round().act(Xxcha, "play informant");
    for _ in 0..6 {
        s.next_phase().pass_on();
    }
    assert_eq!((s.heard(Sol), s.game.secrets[Sol].seen.bombardment), (vec![], None));
    assert!(matches!(s.next_phase().heard(Sol)[..], [Secret::BombardmentCard(_)]));
}

/// CARD-17.
#[test]
fn sol_deploy_anywhere_at_the_usual_price() {
    let mut s = watched([Sol]);
    maneuvering(s.put(Lazax, "navy_base", 1)).act(Sol, "deploy palace 20");
    s.act(Xxcha, "play informant").refuses(Sol, "deploy palace 11", "deploy-count");
    s.act(Sol, "deploy navy_base 3");
    assert_eq!((s.payments(), s.units(Sol, "palace")), (vec![(6, Some(Hacan))], 0));
}

/// CARD-13.
#[test]
fn an_offensive_hits_sol_but_still_spares_their_ally() {
    let mut s = watched([]);
    s.ally([Sol, Hacan]).put(Sol, "records", 3).put(Hacan, "cartography", 2).offensive();
    s.act(Xxcha, "play informant").awaits([Hacan]);
    assert_eq!((s.casualties(Sol), s.casualties(Hacan)), (3, 0));
}

#[test]
fn sol_choose_their_move_anew_with_the_usual_range() {
    let mut s = watched([Sol]);
    maneuvering(s.put(Sol, "sallab", 2));
    s.clone().act(Sol, "move sallab embassy 2").awaits([Sol]);
    s.act(Sol, "move sallab cultural 2").act(Xxcha, "play informant");
    s.refuses(Sol, "move sallab cultural 2", "too-far").allows(Sol, "move sallab embassy 2");
}

#[test]
fn sol_lose_everything_to_the_fleet() {
    let mut s = watched([]);
    s.put(Sol, "cartography", 6).end_round().act(Xxcha, "play informant");
    assert_eq!(s.casualties(Sol), 6);
}

/// CARD-18.
#[test]
fn the_starting_cards_of_the_letnev_cannot_be_cancelled() {
    let mut s = Scene::at_setup(3, 0, false);
    super::setup::choose_races(s.next_cards("informant informant"), &[Lazax, Hacan, Letnev]);
    super::setup::keep_traitors(&mut s).act(Hacan, "fleet 0").act(Letnev, "fleet 4");
    assert_eq!((s.hand(Lazax), s.phase_is_over()), ("informant".into(), true));
    assert_eq!((s.hand_size(Letnev), s.game.table.players[Letnev].traitors), (2, 4));
    for power in [PowerKind::AllTraitors, PowerKind::StartingCards] {
        assert!(!power.can_be_cancelled());
    }
}

#[test]
fn the_letnev_get_no_second_card_with_one_purchase() {
    let mut s = Scene::new(3, [Letnev, Sol, Hacan]);
    buy(s.deal(Sol, "informant").begin(Phase::Bidding), Letnev).act(Sol, "play informant");
    assert_eq!(s.hand_size(Letnev), 1);
    assert_eq!(buy(&mut s, Letnev).hand_size(Letnev), 3);
}

/// CARD-19.
#[test]
fn the_letnev_discard_down_to_four_unseen_and_can_build_up_again() {
    let mut s = Scene::new(3, [Letnev, Sol, Hacan]);
    s.deal(Sol, "informant").deal_any(Letnev, 4);
    assert!(s.clone().begin(Phase::Battle).phase_is_over());
    s.deal(Letnev, "energy_shield hidden_cache").begin(Phase::Battle).act(Sol, "play informant");
    s.refuses(Letnev, "discard hidden_cache", "discard-count");
    s.refuses(Letnev, "discard hidden_cache energy_shield energy_rifle", "discard-count");
    s.act(Letnev, "discard hidden_cache energy_shield");
    assert_eq!((s.hand_size(Letnev), s.discards()), (4, "informant".into()));
    assert_eq!(buy(buy(s.begin(Phase::Bidding), Letnev), Letnev).hand_size(Letnev), 8);
}

#[test]
fn the_large_hand_can_also_be_cancelled_after_a_purchase() {
    let mut s = Scene::new(3, [Letnev, Sol, Hacan]);
    buy(s.deal(Sol, "informant").deal_any(Letnev, 4).begin(Phase::Bidding), Letnev);
    s.act(Sol, "pass").act(Sol, "play informant").act(Letnev, "discard energy_rifle energy_rifle");
    assert_eq!(s.hand_size(Letnev), 4);
}

/// CARD-20.
#[test]
fn the_jol_nar_miss_one_auction_card() {
    let mut s = Scene::new(3, [Sol, Hacan, JolNar]);
    s.deal(Sol, "informant").begin(Phase::Bidding).act(Sol, "play informant");
    assert_eq!(s.heard(JolNar), []);
    assert!(matches!(buy(&mut s, Sol).heard(JolNar)[..], [Secret::AuctionCard { number: 2, .. }]));
}

#[test]
fn the_jol_nar_miss_the_influence_card() {
    let mut s = watched([]);
    assert_eq!(
        s.begin(Phase::Maneuvering).act(Xxcha, "play informant").pass_on().heard(JolNar),
        []
    );
}

/// CARD-23.
#[test]
fn one_deployment_is_paid_to_the_pool_in_place_of_the_hacan() {
    let mut s = watched([Letnev, Lazax]);
    maneuvering(&mut s).act(Letnev, "deploy palace 3").act(Xxcha, "play informant");
    s.pass_to(Lazax).act(Lazax, "deploy dorus 2");
    assert_eq!(s.payments(), [(3, None), (2, Some(Hacan))]);
}

/// CARD-24.
#[test]
fn the_hacan_choose_their_deployment_anew_at_the_full_price() {
    let mut s = watched([Hacan]);
    maneuvering(&mut s).act(Hacan, "deploy palace 20").act(Xxcha, "play informant");
    s.refuses(Hacan, "deploy palace 11", "deploy-count").act(Hacan, "deploy palace 6");
    assert_eq!(s.payments(), [(6, None)]);
}

#[test]
fn the_hacan_lose_their_shift_but_may_still_deploy() {
    let mut s = watched([Hacan]);
    maneuvering(s.put(Hacan, "dorus", 2)).act(Hacan, "pass").act(Hacan, "shift dorus holonet 2");
    s.act(Xxcha, "play informant")
        .cannot(Hacan, "shift dorus palace 1")
        .allows(Hacan, "deploy palace 1");
    assert_eq!((s.units(Hacan, "dorus"), s.influence(Hacan)), (2, 10));
}

#[test]
fn the_xxcha_get_no_free_unit() {
    let mut s = Scene::new(3, [Letnev, Xxcha, Lazax]);
    s.deal(Lazax, "informant").begin(Phase::Maneuvering).act(Letnev, "deploy palace 1");
    assert_eq!(s.act(Xxcha, "accept").act(Lazax, "play informant").units(Xxcha, "council"), 0);
}

/// CARD-13.
#[test]
fn no_ally_advantage_can_be_cancelled() {
    let untouched = |s: &mut Scene| {
        s.refuses(Xxcha, "play informant", "nothing-to-play");
    };
    let mut s = watched([]);
    s.ally([Lazax, Sol]).begin(Phase::Bidding).act(Xxcha, "pass");
    untouched(s.act(Lazax, "give sol 1"));
    untouched(watched([]).ally([Sol, Hacan]).put(Hacan, "records", 1).offensive().awaits([Hacan]));

    let mut s = watched([Letnev]);
    maneuvering(s.ally([Letnev, Hacan]).put(Letnev, "dorus", 1)).act(Letnev, "pass");
    untouched(s.clone().act(Letnev, "shift dorus holonet 1").act(Hacan, "accept").awaits([Lazax]));
    // What the Informant meets here is the Hacan's own income. The discount stands.
    assert_eq!(
        s.act(Letnev, "deploy palace 4").act(Xxcha, "play informant").payments(),
        [(2, None)]
    );

    let mut s = Scene::duel(Sol, Hacan);
    s.ally([Sol, Xxcha, JolNar]).deal(Hacan, "informant energy_rifle").begin(Phase::Battle);
    for (race, command) in
        [(Xxcha, "command energy_rifle"), (JolNar, "command dial"), (Hacan, "declare 1")]
    {
        s.act(race, command).refuses(Hacan, "play informant", "nothing-to-play");
    }

    let mut s = Scene::duel(Sol, Hacan);
    s.ally([Sol, Letnev])
        .deal_traitors(Letnev, "broker")
        .deal(Hacan, "informant")
        .begin(Phase::Battle);
    s.act(Letnev, "battle traitor=always").act(Sol, "battle 0 major").act(Hacan, "battle 5 broker");
    assert_eq!((s.victors(), s.phase_is_over()), (vec![Some(Sol)], true));
}

#[test]
fn nobody_cancels_their_own_advantage() {
    let mut s = Scene::new(6, []);
    assert!(s.deal(Sol, "informant").end_round().phase_is_over());
}

/// GEN-5.
#[test]
fn of_two_informants_the_earlier_in_order_of_play_is_spent() {
    // The token moves on before Sol look at the card, so the Hacan are last by then.
    let mut s = watched([Hacan]);
    s.deal(Hacan, "informant")
        .end_round()
        .act(Hacan, "play informant")
        .act(Xxcha, "play informant");
    assert_eq!((s.hand(Hacan), s.hand(Xxcha)), ("informant".into(), "".into()));
    assert_eq!(s.heard(Hacan), [Secret::Forestalled(card("informant"))]);
}
