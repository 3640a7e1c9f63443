//! The order of a round, and its last two phases: Collection and Bombardment.

use super::scene::*;

/// GEN-2.
#[test]
fn a_round_runs_through_its_seven_phases_in_order() {
    let mut s = Scene::new(6, []);
    s.begin(Phase::Influence);
    for _ in 0..7 {
        s.pass_on().next_phase();
    }
    let phases = s.public().filter_map(|event| match event {
        Event::PhaseBegan { round, phase } => Some(format!("{round} {phase:?}")),
        _ => None,
    });
    assert_eq!(
        phases.collect::<Vec<_>>().join(", "),
        "2 Influence, 2 Bidding, 2 Recruitment, 2 Maneuvering, 2 Battle, 2 Collection, \
         2 Bombardment, 3 Influence"
    );
}

/// COLL-1, COLL-2, COLL-3.
#[test]
fn each_unit_collects_up_to_two_and_everyone_gets_two_more() {
    let mut s = Scene::new(6, []);
    s.put(Sol, "holonet dorus", 2).put_influence("holonet", 7).put_influence("dorus", 3);
    s.put_influence("sallab", 5).put_mechanized("records", 1).put_influence("records", 4);
    s.begin(Phase::Collection);
    assert_eq!([Sol, Lazax, Hacan].map(|race| s.influence(race)), [19, 14, 12]);
    s.next_phase().next_influence("inf-8").next_phase();
    assert_eq!(["holonet", "dorus", "sallab"].map(|id| s.influence_in(id)), [3, 0, 5]);
}

#[test]
fn allies_who_share_a_space_collect_nothing_there() {
    let mut s = Scene::duel(Sol, Hacan);
    s.ally([Sol, Hacan]).put_influence("holonet", 7).begin(Phase::Collection);
    assert_eq!(s.influence_in("holonet"), 7);
}

/// GEN-15.
#[test]
fn a_limited_pool_pays_what_it_has_in_order_of_play() {
    let mut s = Scene::new(4, [Hacan, Sol]);
    s.edit_box(|all| all.supply = Some(Influence(43)));
    let mut drawing = s.clone();
    s.begin(Phase::Collection);
    assert_eq!([Hacan, Sol, Lazax].map(|race| s.influence(race)), [12, 11, 10]);
    drawing.fund(Sol, 1).deal(Sol, "hidden_cache").begin(Phase::Influence);
    drawing.act(Sol, "play hidden_cache holonet");
    assert_eq!((drawing.influence_in("holonet"), drawing.influence_in("sallab")), (10, 2));
}

/// GEN-15.
#[test]
fn a_bounty_is_limited_by_the_pool() {
    let mut s = Scene::duel(Sol, Hacan);
    s.edit_box(|all| all.supply = Some(Influence(62))).deal(Sol, "energy_rifle");
    s.begin(Phase::Battle)
        .act(Sol, "battle 0 major attack later")
        .act(Hacan, "battle 0 trade_lord");
    assert_eq!(
        (s.influence(Sol), told!(s, Event::LeaderKilled { bounty: Influence(2), .. })),
        (12, 1)
    );
}

/// BOMB-1, BOMB-2.
#[test]
fn the_fleet_advances_by_the_top_card_and_sector_one_follows_eighteen() {
    for (from, sectors, to) in [(4, 1, 5), (12, 6, 18), (16, 5, 3)] {
        let mut s = Scene::new(6, []);
        s.fleet_in(from).next_bombardment(sectors).end_round();
        assert_eq!(s.game.table.fleet, Some(Sector(to)));
        assert_eq!(told!(s, Event::FleetMoved { sectors: shown, .. } if *shown == sectors), 1);
    }
}

/// BOMB-3, BOMB-4, BOMB-5, GEN-12.
#[test]
fn the_fleet_clears_the_unshielded_spaces_of_every_sector_it_enters() {
    let spaces = ["trade", "cartography", "civita", "sai_sallai", "holonet", "pleasure"];
    let mut s = Scene::new(6, []);
    for id in spaces {
        s.put(Hacan, id, 2).put_influence(id, 1);
    }
    s.next_bombardment(3).end_round();
    assert_eq!(spaces.map(|id| s.units(Hacan, id)), [2, 0, 2, 0, 0, 2]);
    assert_eq!(spaces.map(|id| s.influence_in(id)), [1, 0, 1, 0, 0, 1]);
    assert_eq!((s.casualties(Hacan), s.influence_in_play()), (6, 63));
}

/// BOMB-6, BOMB-7.
#[test]
fn only_the_sector_where_the_fleet_stops_is_closed() {
    let mut s = Scene::new(6, []);
    s.next_bombardment(3).end_round().begin(Phase::Maneuvering).pass_to(Lazax);
    s.refuses(Lazax, "deploy holonet 1", "deploy-bombarded");
    s.refuses(Lazax, "deploy adminus_imperialis 1", "deploy-bombarded");
    s.allows(Lazax, "deploy sai_sallai 1").allows(Lazax, "deploy trade 1");
}

/// BOARD-3.
#[test]
fn the_council_is_never_bombarded() {
    let mut s = Scene::new(6, []);
    s.put(Hacan, "council", 3);
    for _ in 0..18 {
        s.next_bombardment(1).end_round();
        assert!(!s.game.table.is_bombarded(space("council")));
    }
    assert_eq!((s.units(Hacan, "council"), s.game.table.fleet), (3, Some(Sector(4))));
}

/// BOMB-8, BOMB-9.
#[test]
fn the_card_is_shuffled_back_and_the_first_player_token_goes_left() {
    let mut s = Scene::new(3, [Hacan, Letnev, Lazax]);
    s.end_round();
    assert_eq!((s.game.decks.bombardment.len(), &s.shuffled[..]), (6, &["bombardment".into()][..]));
    assert_eq!(s.game.table.order().collect::<Vec<_>>(), [Letnev, Lazax, Hacan]);
    assert_eq!(s.seat(Hacan), s.end_round().end_round().game.table.first);
}

#[test]
fn the_token_stays_where_it_is_when_the_game_ends() {
    let mut s = Scene::new(6, []);
    s.in_round(8).end_round();
    assert_eq!((s.game.table.first, told!(s, Event::FirstPlayerPassed(_))), (s.seat(Lazax), 0));
}

/// GEN-14.
#[test]
fn sol_lose_half_their_units_to_the_fleet_rounded_up() {
    for (there, lost) in [(1, 1), (2, 1), (5, 3)] {
        let mut s = Scene::new(6, []);
        assert_eq!(s.put(Sol, "cartography", there).end_round().casualties(Sol), lost);
    }
}

/// SOL-7.
#[test]
fn sol_see_the_card_that_will_move_the_fleet() {
    let mut s = Scene::new(6, []);
    s.end_round();
    let [Secret::BombardmentCard(seen)] = s.heard(Sol)[..] else { panic!() };
    assert_eq!((s.game.secrets[Sol].seen.bombardment, s.heard(Hacan)), (Some(seen), vec![]));
    let sectors = super::components()[seen].sectors;
    assert_eq!(s.end_round().game.table.fleet, Some(Sector(5 + sectors)));
}

#[test]
fn the_jol_nar_see_the_next_influence_card_from_the_maneuvering_phase_until_it_is_drawn() {
    let mut s = Scene::new(6, []);
    assert_eq!(s.clone().in_round(8).begin(Phase::Maneuvering).heard(JolNar), []);
    let top = *s.begin(Phase::Maneuvering).game.decks.influence.last().unwrap();
    assert_eq!((s.heard(JolNar), s.heard(Lazax)), (vec![Secret::InfluenceCard(top)], vec![]));
    assert_eq!(s.begin(Phase::Influence).game.secrets[JolNar].seen.influence, None);
}
