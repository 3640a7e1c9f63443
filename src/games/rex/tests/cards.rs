//! Strategy cards that are played as a phase begins, and the timing of every title.

use super::components;
use super::scene::*;
use crate::engine::Game;
use crate::games::rex::rules::cards::playable;
use crate::games::rex::secrets::Findings;
use crate::games::rex::step::{Step, Timing};
use crate::games::rex::verb::Verb;

/// The moments of a round at which the Letnev can play this card, when all they do is pass.
fn moments(id: &str) -> String {
    let mut s = Scene::new(5, [Lazax, Letnev, Hacan, Sol, Xxcha]);
    s.put(Letnev, "palace", 1).fallen(Letnev, 1).fallen(Lazax, 1).put(Lazax, "dorus", 1);
    s.deal(Letnev, id).last_influence("inf-3").ask_everyone().ceasefire();
    let mut moments = Vec::new();
    while s.game.table.round == 2 {
        let me = s.game.view(Some(s.seat(Letnev))).me().unwrap();
        if playable(me, card(id)).is_ok() {
            moments.push(match s.game.table.step().unwrap() {
                Step::Window(window) => match window.timing {
                    Timing::Advantage { .. } => "advantage",
                    Timing::InfluenceStart => "influence",
                    Timing::CeasefireDrawn => "ceasefire",
                    Timing::InfluencePlaced(_) => "placement",
                    Timing::BiddingStart => "bidding",
                    Timing::BattleStart => "battle",
                    Timing::BombardmentStart => "bombardment",
                },
                Step::Recruit(Letnev) => "recruitment",
                Step::Movement { race: Letnev, .. } => "movement",
                Step::Deployment(step) if step.race == Letnev => "deployment",
                other => panic!("{id} can be played in {other:?}"),
            });
        }
        match s.awaited().first() {
            None => s.next_phase(),
            Some(&race) if s.offered(race).contains(&Verb::Done) => s.act(race, "done"),
            Some(&race) => s.act(race, "pass"),
        };
    }
    moments.join(" ")
}

/// HAND-2.
#[test]
fn each_title_can_be_played_at_its_own_moments_and_no_others() {
    let timings = [
        ("energy_rifle", ""),
        ("biological_weapon", ""),
        ("energy_shield", ""),
        ("atmospheric_ionizer", ""),
        ("tactical_retreat", ""),
        ("informant", "deployment advantage"),
        ("fresh_recruits", "recruitment"),
        ("rapid_mobilization", "deployment"),
        ("diplomatic_interference", "ceasefire bidding"),
        ("double_agent", "battle"),
        ("tracking_beacon", "influence"),
        ("graviton_negator", "movement deployment bombardment"),
        ("fleet_sabotage", "bombardment"),
        ("hidden_cache", "placement"),
        ("interrogation", "bidding battle"),
    ];
    assert_eq!(timings.len(), components().strategy.len());
    for (id, expected) in timings {
        assert_eq!(moments(id), expected, "{id}");
    }
}

/// CARD-1.
#[test]
fn a_double_agent_adds_a_secret_traitor_to_those_held() {
    let mut s = Scene::new(6, []);
    s.deal_traitors(Sol, "count").deal(Sol, "double_agent").begin(Phase::Battle);
    let held = s.act(Sol, "play double_agent").game.secrets[Sol].traitors.clone();
    assert!(held.len() == 2 && held.contains(&leader("count")));
    assert_eq!((s.heard(Sol), s.heard(Hacan)), (vec![Secret::TraitorsHeld(held)], vec![]));
    assert_eq!(s.shuffled, ["traitors"]);
}

/// CARD-2.
#[test]
fn a_double_agent_can_bring_back_a_used_traitor() {
    let mut s = Scene::duel(Sol, Hacan);
    s.deal_traitors(Sol, "broker").deal(Sol, "double_agent");
    let all_others = std::mem::take(&mut s.game.decks.traitors);
    s.game.set_traitors(Letnev, all_others);
    s.begin(Phase::Battle).refuses(Sol, "play double_agent", "nothing-to-play");
    s.act(Sol, "battle 0 major traitor=always").act(Hacan, "battle 0 broker");
    s.begin(Phase::Battle).act(Sol, "play double_agent");
    assert_eq!(s.game.secrets[Sol].traitors, [leader("broker")]);
}

/// CARD-4, CARD-5.
#[test]
fn diplomatic_interference_bars_a_bidder_for_the_phase_and_the_jol_nar_still_look() {
    let mut s = Scene::new(3, [JolNar, Sol, Hacan]);
    s.deal(Sol, "diplomatic_interference").begin(Phase::Bidding);
    s.act(Sol, "play diplomatic_interference jolnar").refuses(
        JolNar,
        "bid 1",
        "barred-from-bidding",
    );
    assert_eq!(s.game.table.row, 2);
    s.act(Sol, "bid 1").act(Hacan, "pass").act(Hacan, "pass").awaits([Sol]);
    assert_eq!(s.heard(JolNar).len(), 2);
    s.pass_on().end_round().first_player(JolNar).begin(Phase::Bidding).allows(JolNar, "bid 1");
}

#[test]
fn diplomatic_interference_bars_a_player_from_new_alliances_but_not_from_leaving() {
    let mut s = Scene::new(6, []);
    s.ally([Hacan, Lazax]).deal(Sol, "diplomatic_interference").ceasefire();
    s.act(Sol, "play diplomatic_interference hacan");
    s.refuses(Hacan, "propose letnev", "barred-from-allying");
    s.refuses(Lazax, "propose hacan letnev", "barred-from-allying");
    s.allows(Hacan, "leave").allows(Hacan, "give sol 1").allows(Lazax, "propose letnev");
}

/// CARD-6, CARD-7, BOARD-7.
#[test]
fn a_graviton_negator_takes_down_a_shield_over_ones_own_unit_for_good() {
    let mut s = Scene::new(6, [Hacan]);
    s.put(Hacan, "civita holonet", 1)
        .put(Letnev, "civita palace", 2)
        .deal(Hacan, "graviton_negator");
    s.begin(Phase::Maneuvering).refuses(
        Hacan,
        "play graviton_negator holonet",
        "needs-shield-and-unit",
    );
    s.refuses(Hacan, "play graviton_negator palace", "needs-shield-and-unit");
    s.act(Hacan, "play graviton_negator civita").act(Hacan, "move civita holonet 1");
    assert_eq!((s.units(Letnev, "civita"), s.discards()), (2, "".into()));
    assert_eq!(s.end_round().units(Letnev, "civita"), 0);
    assert!(s.game.table.ground(space("civita")).shield_destroyed);
}

/// CARD-8, GEN-8.
#[test]
fn a_shield_taken_down_under_the_fleet_kills_every_unit_at_once_even_of_sol() {
    let mut s = Scene::new(6, [Hacan]);
    s.fleet_in(5).put(Hacan, "civita", 1).put(Sol, "civita", 4).put_facedown("civita", 2);
    s.deal(Hacan, "graviton_negator")
        .begin(Phase::Maneuvering)
        .act(Hacan, "play graviton_negator civita");
    assert_eq!([Hacan, Sol, Xxcha].map(|race| s.casualties(race)), [1, 4, 2]);
}

/// CARD-32, CARD-33.
#[test]
fn a_tracking_beacon_is_the_one_offensive_of_its_phase() {
    let mut s = Scene::new(6, []);
    s.put(Letnev, "records cartography", 2)
        .put_influence("records", 3)
        .deal(Hacan, "tracking_beacon");
    s.offensive().act(Hacan, "play tracking_beacon");
    assert_eq!((s.casualties(Letnev), s.influence_in("records")), (4, 0));
    assert_eq!((told!(s, Event::Offensive(_)), told!(s, Event::SecondOffensive)), (1, 1));
    assert_eq!(s.game.table.influence_spent.len(), 1);
}

/// CARD-34.
#[test]
fn a_tracking_beacon_lets_sol_and_their_allies_relocate() {
    let mut s = Scene::new(6, []);
    s.ally([Sol, Hacan])
        .put(Sol, "records", 2)
        .put(Hacan, "cartography", 2)
        .last_influence("inf-3");
    s.deal(Sol, "tracking_beacon").begin(Phase::Influence).act(Sol, "play tracking_beacon");
    s.act(Sol, "move records spaceport 2").act(Hacan, "move cartography palace 2");
    assert_eq!((s.units(Sol, "spaceport"), s.units(Hacan, "palace")), (2, 2));
}

#[test]
fn a_tracking_beacon_has_no_target_in_round_one() {
    let mut s = Scene::new(6, []);
    assert!(s.in_round(1).deal(Sol, "tracking_beacon").begin(Phase::Influence).phase_is_over());
}

#[test]
fn a_second_beacon_is_handed_back_even_when_the_first_opens_a_window_of_its_own() {
    let mut s = Scene::new(6, []);
    s.put(Sol, "records", 2)
        .deal(Hacan, "tracking_beacon")
        .deal(Letnev, "tracking_beacon informant");
    s.offensive().act(Letnev, "play tracking_beacon").act(Hacan, "play tracking_beacon");
    s.act(Letnev, "play informant");
    assert_eq!((s.casualties(Sol), s.hand(Letnev)), (2, "tracking_beacon".into()));
    assert_eq!(s.heard(Letnev), [Secret::Forestalled(card("tracking_beacon"))]);
}

#[test]
fn fleet_sabotage_sets_the_move_in_place_of_a_card_and_the_deck_is_still_shuffled() {
    for (sectors, to, lost) in [(0, 4, 0), (10, 14, 1)] {
        let mut s = Scene::new(6, []);
        s.put(Hacan, "trade sallab", 1).deal(Hacan, "fleet_sabotage").end_round();
        s.refuses(Hacan, "play fleet_sabotage 11", "sector-range");
        s.act(Hacan, &format!("play fleet_sabotage {sectors}"));
        assert_eq!((s.game.table.fleet, s.casualties(Hacan)), (Some(Sector(to)), lost));
        assert_eq!((s.credits("bomb-1"), &s.shuffled[..]), (false, &["bombardment".into()][..]));
        assert_eq!(s.next_bombardment(2).end_round().game.table.fleet, Some(Sector(to + 2)));
    }
}

#[test]
fn a_played_card_gives_everyone_another_chance_before_the_fleet_moves() {
    let mut s = Scene::new(6, []);
    s.deal(Hacan, "fleet_sabotage").deal(Letnev, "graviton_negator").put(Letnev, "iaf_hq", 1);
    s.end_round().act(Letnev, "pass").act(Hacan, "play fleet_sabotage 5").awaits([Letnev]);
    assert_eq!(s.act(Letnev, "play graviton_negator iaf_hq").casualties(Letnev), 1);
}

#[test]
fn a_hidden_cache_doubles_what_was_just_placed_in_one_space() {
    let mut s = Scene::new(6, []);
    s.fleet_in(13).put_influence("holonet", 3).deal(Sol, "hidden_cache").begin(Phase::Influence);
    s.cannot(Sol, "play hidden_cache sallab").act(Sol, "play hidden_cache holonet");
    assert_eq!(s.influence_in("holonet"), 23);
}

#[test]
fn an_interrogation_shows_one_player_the_cards_or_traitors_of_another() {
    let mut s = Scene::new(6, []);
    s.deal(Hacan, "energy_shield")
        .deal_traitors(Hacan, "count")
        .deal(Sol, "interrogation interrogation");
    s.begin(Phase::Battle).cannot(Sol, "play interrogation sol cards");
    s.act(Sol, "play interrogation hacan cards").act(Sol, "play interrogation hacan traitors");
    let cards = Findings::Cards(Hacan, vec![card("energy_shield")]);
    let traitors = Findings::Traitors(Hacan, vec![leader("count")]);
    assert_eq!(
        (s.heard(Sol), s.heard(Lazax)),
        ([cards, traitors].map(Secret::Findings).into(), vec![])
    );
    assert_eq!(s.end_round().game.secrets[Sol].seen.interrogations.len(), 2);
    assert_eq!(s.in_round(3).end_round().game.secrets[Sol].seen.interrogations, []);
}

/// GEN-5.
#[test]
fn cards_played_at_one_moment_resolve_in_order_of_play() {
    let mut s = Scene::new(6, [Hacan]);
    s.deal(Sol, "diplomatic_interference")
        .deal(Hacan, "diplomatic_interference")
        .begin(Phase::Bidding);
    s.act(Sol, "play diplomatic_interference letnev");
    assert_eq!(told!(s, Event::Played { .. }), 0);
    s.act(Hacan, "play diplomatic_interference letnev");
    assert_eq!((s.hand_size(Hacan), s.hand_size(Sol)), (0, 1));
    s.refuses(Sol, "play diplomatic_interference letnev", "no-use-now");
    assert_eq!(s.act(Sol, "play diplomatic_interference lazax").game.table.row, 4);
}
