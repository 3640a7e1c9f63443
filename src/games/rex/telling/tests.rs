//! Every text, in both languages, throughout whole games of random play.

use strum::VariantArray;

use crate::engine::{
    Audience, Domain, Field, Game, Move, Question, Seat, Seed, Setup, Told, Value, Verb as _, fill,
    random, settle, simulation,
};
use crate::games::presented::{Asking, Presented, Term, Voice};
use crate::games::rex::Rex;
use crate::games::rex::amounts::{Influence, Units};
use crate::games::rex::event::{Decided, Event, Hindrance};
use crate::games::rex::race::{Race, Races};
use crate::games::rex::step::{Betrayal, Ending, Step, Win};
use crate::games::rex::tests::components;
use crate::games::rex::verb::{Name, Verb};
use crate::games::rex::view::View;
use crate::text::{Lang, markup};

fn names() -> Vec<String> {
    ["Ada", "**Bo**", "@everyone", "Di", "Ed", "Flo"].map(String::from).to_vec()
}

fn start(seats: u8, seed: u64) -> Rex {
    let setup = Setup { seats, options: vec!["betrayal".into()], seed: Seed::from_number(seed) };
    let mut game = Rex::start(&setup, components());
    settle(&mut game, |_| {}).unwrap();
    game
}

/// Shows `watch` every position, the last included, with the events that led to it.
fn walk(seats: u8, seed: u64, mut watch: impl FnMut(&Rex, &[Told<Event>])) {
    let mut game = start(seats, seed);
    let mut rng = game.seed().side_stream(0);
    loop {
        let events = game.take_log().events;
        watch(&game, &events);
        if game.outcome().is_some() {
            return;
        }
        simulation::step(&mut game, &mut rng).unwrap();
    }
}

fn heard_by(events: &[Told<Event>], audience: Audience) -> Vec<&Event> {
    events.iter().filter(|told| told.audience == audience).map(|told| &told.event).collect()
}

#[track_caller]
fn assert_reads(text: &str, limit: usize) {
    assert!(!text.trim().is_empty(), "a text is empty");
    assert!(markup::length(text) <= limit, "over {limit}: {text}");
    for flaw in ["{", "  ", "..", "\n\n", " @everyone", "(@everyone", "**Bo**"] {
        assert!(!text.contains(flaw), "{flaw:?} in {text:?}");
    }
    assert!(text.matches("**").count().is_multiple_of(2) || text.contains("\\*"), "{text}");
}

fn check_question(view: View, asking: &Asking<Rex>, question: &Question<Rex>, voice: Voice) {
    assert_reads(&Rex::question(view, asking, voice), 300);
    let mut shown = Vec::new();
    for value in question.legal() {
        let label = Rex::label(view, asking, value, voice);
        assert_reads(&label.name, 40);
        assert!(markup::length(&label.detail) < 100, "{label:?}");
        assert!(!shown.contains(&label.name), "two values read {label:?}");
        if let Value::Named(name) = value {
            assert!(Rex::spellings(view, name).contains(&label.name), "{label:?} can't be typed");
        }
        shown.push(label.name);
    }
    let refusals = match &question.domain {
        Domain::Choice { barred, .. } => barred.iter().map(|(_, refusal)| refusal).collect(),
        Domain::Number { otherwise, .. } => vec![otherwise],
    };
    for refusal in refusals {
        let text = Rex::refusal(view, refusal, voice);
        assert_reads(&text, 200);
        assert!(text.ends_with(&format!("({}).", refusal.rule())), "{text}");
    }
}

/// Fills in a form with `values`, showing `watch` each question.
fn ask(
    view: View,
    verb: Verb,
    values: &[Value<Name>],
    mut watch: impl FnMut(&Asking<Rex>, &Question<Rex>),
) -> Move<Rex> {
    let mut earlier: Vec<(Field, Value<Name>)> = Vec::new();
    let mut respondent = |question: &Question<Rex>| {
        watch(&Asking { verb, field: question.field, earlier: &earlier }, question);
        let value = values[earlier.len()];
        earlier.push((question.field, value));
        Some(value)
    };
    fill::<Rex>(view, verb, &mut respondent).unwrap().0
}

fn check_game(seats: u8, seed: u64, lang: Lang) {
    let names = names();
    let voice = Voice { lang, names: &names };
    let mut rng = Seed::from_number(seed).side_stream(1);
    let mut position = 0;
    walk(seats, seed, |game, events| {
        position += 1;
        let public = game.view(None);
        for line in Rex::narrate(public, &heard_by(events, Audience::Everyone), voice) {
            assert_reads(&line, 400);
        }
        assert_reads(&Rex::situation(public, voice), 400);
        Rex::panel(public, voice).inspect(|panel| assert_reads(&panel.text, 1500));
        for seat in Seat::all(seats) {
            let view = game.view(Some(seat));
            for line in Rex::narrate(view, &heard_by(events, Audience::Only(seat)), voice) {
                assert_reads(&line, 500);
            }
            // Idle seats take turns, as their texts change little from one position to the next.
            let in_full = position % 7 == seat.index() || game.outcome().is_some();
            let decisions = Rex::decisions(view);
            if in_full {
                assert_eq!(Rex::situation(view, voice), Rex::situation(public, voice));
                assert_reads(&Rex::standings(view, voice), 1500);
                assert_reads(&Rex::hand(view, voice), 4000);
                for refusal in Verb::ALL.iter().filter_map(|&verb| Rex::why_not(view, verb)) {
                    assert_reads(&Rex::refusal(view, &refusal, voice), 200);
                }
            } else if decisions.iter().all(|decision| !decision.need.holds_up_the_game()) {
                continue;
            }
            assert_reads(&Rex::briefing(view, voice), 1200);
            for verb in decisions.iter().map(|d| d.verb).filter(|v| in_full || !v.spec().is_order) {
                let label = Rex::verb_label(view, verb, voice);
                assert_reads(&label, 30);
                assert_eq!(label, Rex::verb_label(public, verb, voice));
                let values = random::complete::<Rex>(view, verb, &mut rng).unwrap().values;
                let made = ask(view, verb, &values, |a, q| check_question(view, a, q, voice));
                let preview = Rex::preview(view, &made, voice);
                assert_reads(&preview, 500);
                if verb.spec().is_order {
                    assert_reads(preview.lines().next().unwrap(), 100);
                }
            }
        }
    });
}

#[test]
fn every_english_text_of_a_game_is_whole_and_fits() {
    for (seats, seed) in [(3, 0), (4, 1), (6, 2), (6, 3)] {
        check_game(seats, seed, Lang::En);
    }
}

#[test]
fn every_german_text_of_a_game_is_whole_and_fits() {
    for (seats, seed) in [(3, 4), (5, 5), (6, 6), (6, 7)] {
        check_game(seats, seed, Lang::De);
    }
}

#[test]
fn commands_have_names_and_descriptions_that_discord_takes() {
    for &lang in Lang::VARIANTS {
        let (mut verbs, mut total) = (Vec::new(), 0);
        for spec in Verb::ALL.iter().map(|verb| verb.spec()) {
            let mut check = |term, id: &str, taken: &mut Vec<String>| {
                let label = Rex::term(term, lang);
                assert!(label.name.chars().all(char::is_lowercase), "{label:?}");
                assert!(lang != Lang::En || label.name == id, "{label:?}");
                assert!(!taken.contains(&label.name), "{label:?}");
                assert_reads(&label.name, 32);
                assert_reads(&label.detail, 100);
                total += markup::length(&label.name) + markup::length(&label.detail);
                taken.push(label.name);
            };
            check(Term::Verb(spec.id), spec.id, &mut verbs);
            let mut fields = Vec::new();
            spec.fields.iter().for_each(|f| check(Term::Field(spec.id, f.id), f.id, &mut fields));
        }
        assert!(total < 7_500, "{total}");
    }
}

#[test]
fn options_phases_roles_and_reactions_are_named_and_described() {
    let terms = [Term::Game]
        .into_iter()
        .chain(Rex::OPTIONS.iter().map(|id| Term::Option(id)))
        .chain(Rex::PHASES.iter().map(|id| Term::Phase(id)))
        .chain(Rex::ROLES.iter().map(|id| Term::Role(id)))
        .chain(Rex::REACTIONS.iter().map(|id| Term::Reaction(id)));
    for label in terms.flat_map(|term| Lang::VARIANTS.iter().map(move |&l| Rex::term(term, l))) {
        assert_reads(&label.name, 32);
        assert_reads(&label.detail, 100);
    }
}

#[test]
fn bids_and_passes_share_one_line() {
    let pass = |race, forced| Event::Passed { race, forced };
    let events = [
        &Event::Bid { race: Race::Sol, amount: Influence(3) },
        &pass(Race::Lazax, None),
        &pass(Race::Hacan, None),
        &pass(Race::Xxcha, Some(Hindrance::FullHand)),
    ];
    assert_eq!(
        Rex::narrate(start(6, 0).view(None), &events, Voice { lang: Lang::En, names: &[] }),
        ["Sol bid 3 · Lazax and Hacan pass · Xxcha can't bid (full hand)"]
    );
}

#[test]
fn the_map_is_shown_only_to_the_race_that_moves() {
    let mut moves = 0;
    walk(3, 0, |game, _| {
        if let Some(&Step::Movement { race, .. }) = game.table.step() {
            moves += 1;
            for seat in Seat::all(3) {
                assert_eq!(
                    Rex::needs_map(game.view(Some(seat))),
                    game.table.race_at(seat) == Some(race)
                );
            }
        }
    });
    assert!(moves > 0);
}

/// Random play almost never gets an alliance to the brink of victory.
#[test]
fn a_betrayal_and_every_ending_can_be_told() {
    let mut game = start(6, 0);
    let mut rng = game.seed().side_stream(0);
    while game.table.round == 0 {
        simulation::step(&mut game, &mut rng).unwrap();
    }
    let winners = Races::from(Race::Sol).with(Race::Lazax);
    let card = game.secrets[Race::Lazax].betrayal.unwrap();
    let space = game.table.components.board.council;
    let win = |ending| Win { winners, ending };
    game.table.alliances = vec![winners];
    let mut events = vec![
        Event::BattleEnded { space, winner: None, how: Decided::Traitor },
        Event::BattleEnded { space, winner: None, how: Decided::Retreat },
        Event::VictoryAtHand(win(Ending::AlliedStrongholds)),
        Event::Betrayed { race: Race::Lazax, card },
    ];
    let endings = [
        Ending::Strongholds,
        Ending::Sol,
        Ending::Hacan,
        Ending::MostStrongholds,
        Ending::Prediction,
        Ending::Betrayal,
    ];
    events.extend(endings.map(|ending| Event::Won(win(ending))));
    for (revealed, pass) in
        [(vec![], "Share the victory"), (vec![(Race::Lazax, card)], "Reveal nothing")]
    {
        let win = win(Ending::AlliedStrongholds);
        game.push(Step::Betrayal(Betrayal { win, waiting: winners, revealed }));
        let view = game.view(game.table.seat_of(Race::Sol));
        assert_eq!(Rex::verb_label(view, Verb::Pass, Voice { lang: Lang::En, names: &[] }), pass);
        for &lang in Lang::VARIANTS {
            let voice = Voice { lang, names: &[] };
            let told = Rex::narrate(view, &events.iter().collect::<Vec<_>>(), voice);
            assert!(told.len() > events.len());
            for text in
                told.into_iter().chain([Rex::situation(view, voice), Rex::briefing(view, voice)])
            {
                assert_reads(&text, 400);
            }
        }
    }
}

#[test]
fn events_that_belong_together_are_told_in_one_line() {
    let (game, by) = (start(6, 0), Race::Sol);
    let told = |events: &[&Event]| {
        Rex::narrate(game.view(None), events, Voice { lang: Lang::En, names: &[] })
    };
    assert_eq!(
        told(&[&Event::SecondCeasefire, &Event::SecondCeasefire]),
        ["-# 2 more Ceasefires are drawn and discarded: only one is held each round."]
    );
    for (number, lines) in [(1, 1), (2, 0)] {
        let opened = Event::AuctionOpened { number, opener: by };
        assert_eq!(told(&[&opened, &Event::CardSeen(Race::JolNar)]).len(), lines);
    }
    let proposed = Event::Proposed { by, members: Races::from(by).with(Race::Hacan) };
    assert_eq!(
        told(&[&Event::ProposalDeclined { race: by, by }, &proposed]),
        ["The Sol withdraw their proposal, and propose an alliance with the Hacan instead."]
    );
}

#[test]
fn a_dial_that_no_unit_survives_says_so() {
    let mut game = start(6, 0);
    let mut rng = game.seed().side_stream(0);
    while game.table.round == 0 {
        simulation::step(&mut game, &mut rng).unwrap();
    }
    let teller = super::teller::Teller::new(game.view(None), Voice { lang: Lang::En, names: &[] });
    for (regular, mechanized, dial, all) in
        [(0, 1, 1, true), (0, 2, 3, true), (0, 2, 2, false), (1, 1, 2, false), (3, 0, 3, true)]
    {
        let stake = teller.stake(Race::Lazax, Units { regular, mechanized, facedown: 0 }, dial);
        assert_eq!(stake.contains("every unit"), all, "{regular} + {mechanized}, dial {dial}");
    }
}
