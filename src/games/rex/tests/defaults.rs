//! What a missed deadline plays.

use std::collections::BTreeSet;

use super::scene::*;
use super::{components, random_game};
use crate::engine::{self, Computer, Game, Seat, Seed, Setup, Skill, random};
use crate::games::rex::Rex;
use crate::games::rex::step::Step;
use crate::games::{Match, Reply};

fn reply(game: &Rex, seat: Seat, number: u64) -> Option<Reply> {
    game.default_reply(seat, &mut Seed::from_number(number).side_stream(0))
}

/// The default as a command.
fn default(game: &Rex, seat: Seat) -> String {
    let Reply { verb, entries } = reply(game, seat, 0).expect("the seat is awaited");
    entries.iter().fold(verb.to_string(), |command, entry| format!("{command} {}", entry.text))
}

fn default_of(s: &Scene, race: Race) -> String {
    default(&s.game, s.seat(race))
}

/// Plays a game in which the seats whose bit is set in `absent` play defaults, and shows `watch`
/// the position before each of those.
fn play(seats: u8, absent: u8, seed: u64, mut watch: impl FnMut(&Rex, Seat)) -> Rex {
    let setup = Setup { seats, options: vec!["betrayal".into()], seed: Seed::from_number(seed) };
    let (mut game, rng) = (Rex::start(&setup, components()), &mut setup.seed.side_stream(0));
    for turn in 0..100_000 {
        game.settle().unwrap();
        Game::check(&game).unwrap();
        let awaited = engine::awaited(&game);
        let Some(&seat) = awaited.get(turn % awaited.len().max(1)) else { return game };
        if absent >> seat.0 & 1 == 1 {
            watch(&game, seat);
            game.play(seat, &game.default_reply(seat, rng).unwrap()).unwrap();
        } else if let Some(chosen) = random::answer::<Rex>(game.view(Some(seat)), rng).unwrap() {
            engine::answer(&mut game, seat, &chosen).unwrap();
        }
    }
    panic!("{seats} seats, seed {seed}: the game stalls")
}

#[test]
fn games_finish_whoever_is_absent() {
    for seats in 3..=6 {
        for absent in [0b111111, 0b111110, 0b010101, 0b000110, 0b000001] {
            assert!(play(seats, absent, absent.into(), |_, _| {}).table.win.is_some());
        }
    }
}

#[test]
fn exactly_the_awaited_have_a_default_and_it_is_legal_and_free() {
    for (seats, seed) in [(3, 0), (4, 1), (5, 2), (6, 3), (6, 4), (6, 5)] {
        random_game(seats, seed, |game| {
            let awaited = engine::awaited(game);
            for seat in Seat::all(seats) {
                let reply = reply(game, seat, 0);
                assert_eq!(reply.is_some(), awaited.contains(&seat), "{:?}", game.table.step());
                let Some(reply) = reply else { continue };
                let mut after = game.clone();
                after.play(seat, &reply).unwrap();
                let purses = |game: &Rex| game.table.players.0.clone().map(|p| p.influence);
                assert_eq!(purses(&after), purses(game), "{reply:?}");
                assert!(!["bid", "move", "play", "propose", "accept"].contains(&&*reply.verb));
            }
        });
    }
}

#[test]
fn absent_players_set_up_sensibly() {
    for seed in 0..8 {
        let end = play(3, 0b111, seed, |game, seat| match game.table.step() {
            Some(Step::KeepTraitors { .. }) => {
                let (me, all) = (game.view(Some(seat)).me().unwrap(), components());
                let kept = &all[leader(default(game, seat).trim_start_matches("traitor "))];
                let dealt = me.own.traitors.iter().map(|&leader| &all[leader]);
                for enemy in dealt.filter(|leader| leader.race != me.race) {
                    assert!(kept.race != me.race && kept.strength >= enemy.strength);
                }
            }
            Some(Step::PlaceUnits { .. }) => {
                let is_open = !game.table.is_bombarded(space("palace"));
                assert_eq!(default(game, seat) == "deploy palace 10", is_open);
            }
            _ => {}
        });
        let roles: BTreeSet<_> = Seat::all(3).filter_map(|s| Match::role_id(&end, s)).collect();
        assert!(roles.iter().eq(["jolnar", "lazax", "sol"]));
        assert!(roles.iter().all(|role| Rex::ROLES.contains(&role.as_str())));
    }
}

#[test]
fn the_prediction_and_the_fleet_dial_follow_from_the_generator() {
    let mut asked = 0;
    play(6, 0b111111, 0, |game, seat| {
        let text = |number| format!("{:?}", reply(game, seat, number));
        if game.table.round == 0 {
            let kinds = (0..40).map(text).collect::<BTreeSet<_>>().len();
            let secret =
                matches!(game.table.step(), Some(Step::Predict(_) | Step::FleetDials { .. }));
            assert!(if secret { kinds > 10 } else { kinds == 1 });
            assert_eq!(text(1), text(1));
            asked += u8::from(secret);
        }
    });
    assert_eq!(asked, 3);
}

#[test]
fn only_the_free_recruits_are_taken() {
    let mut s = Scene::new(6, []);
    s.fund(Hacan, 20).slain("broker").put(Hacan, "palace", 6);
    s.game.destroy_units(Hacan, space("palace"), Units::regular(6));
    let seat = s.begin(Phase::Recruitment).seat(Hacan);
    s.game.play(seat, &reply(&s.game, seat, 0).unwrap()).unwrap();
    assert_eq!(s.casualties(Hacan), 6 - s.game.table.sheet(Hacan).free_recruits);
    assert!(s.influence(Hacan) == 20 && s.is_slain("broker"));
}

#[test]
fn a_battle_is_fought_as_the_quick_player_would() {
    let mut s = Scene::duel(Sol, Hacan);
    s.put_influence("holonet", 10).deal(Sol, "energy_rifle").deal_traitors(Sol, "broker");
    let (seat, rng) = (s.begin(Phase::Battle).seat(Sol), &mut Seed::from_number(0).side_stream(0));
    let quick = s.game.computer_reply(seat, Computer::of(Skill::Quick), rng).unwrap();
    assert_eq!(reply(&s.game, seat, 0), quick);
    assert!(default_of(&s, Sol).ends_with("energy_rifle always"), "{quick:?}");
    s.act(Sol, "battle 0 major none traitor=ask").act(Hacan, "battle 0 broker");
    assert_eq!(default_of(&s, Sol), "betray");
}

#[test]
fn spare_copies_are_discarded_first() {
    let mut s = Scene::new(6, []);
    s.deal(Letnev, "energy_rifle energy_rifle informant double_agent hidden_cache");
    s.game.push(Step::DiscardDown(Letnev));
    assert!(default_of(&s, Letnev).starts_with("discard energy_rifle"));
}
