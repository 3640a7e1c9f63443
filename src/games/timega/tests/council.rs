//! When the council meets, how votes are cast and counted, and the initiative that follows.

use super::scene::*;
use crate::engine::{Audience, Need};

fn sitting() -> Scene {
    let mut scene = Scene::plain();
    scene.motion(Agenda::ResearchGrant).motion(Agenda::WarFunding).develop();
    scene
}

#[test]
fn two_agendas_are_revealed_once_half_of_the_players_are_republics() {
    let mut scene = Scene::plain();
    scene.stack_agendas(&[Agenda::WarFunding, Agenda::HumaneLabor]).game.table.council.is_open =
        false;
    assert!(
        scene.stage(A, Stage::Republic).develop().submit().game.table.council.motions.is_empty()
    );
    let table = &scene.stage(B, Stage::Empire).develop().submit().game.table;
    assert!(table.deliberates(Agenda::WarFunding) && table.deliberates(Agenda::HumaneLabor));
}

#[test]
fn the_speaker_may_declare_early_and_is_asked_otherwise() {
    let mut scene = Scene::plain();
    scene
        .colony(A, "lesab", "301")
        .stack_agendas(&[Agenda::WarFunding, Agenda::HumaneLabor])
        .develop()
        .submit();
    assert_eq!(
        (scene.need(D, Verb::Intent), scene.need(A, Verb::Intent)),
        (Some(Need::Optional), None)
    );
    assert_eq!(scene.clone().pass_all().ask(D), Some(Ask::Intent));
    assert_eq!(scene.play(D, "intent for against").pass_all().ask(D), Some(Ask::Develop));
}

#[test]
fn votes_come_from_influence_and_from_planets_with_docks() {
    // Winnu 3/4 has a dock: 4 free votes, and 4 more if it isn't exhausted for resources.
    let mut scene = sitting();
    assert_eq!(scene.refusal(B, "vote for 9"), Some(Refusal::OutOfRange));
    assert_eq!(scene.refusal(B, "vote for 5 against 3"), None);
    assert_eq!(
        scene.play(B, "build destroyer-405").refusal(B, "vote for 5"),
        Some(Refusal::OutOfRange)
    );
}

#[test]
fn only_the_speaker_sees_the_votes_and_votes_last() {
    let mut scene = sitting();
    assert_eq!(scene.refusal(D, "vote for 1"), Some(Refusal::SpeakerVotesLast));
    scene.play(B, "vote for 3 nothing").default_while(|ask| ask == Ask::Develop);
    let seen = vec![(B, Ballot { agenda: Agenda::ResearchGrant, verdict: Verdict::For, votes: 3 })];
    let told = scene.game.log.events.last().unwrap();
    assert_eq!((told.audience, &told.event), (Audience::Only(D), &Event::SawVotes(seen)));
    assert_eq!(scene.refusal(D, "build destroyer-417"), Some(Refusal::VotesOnly));
    scene.play(D, "vote against 4 for 1").play(D, "submit");
    assert!(
        scene
            .events()
            .any(|event| *event == Event::Resolved(Agenda::ResearchGrant, Verdict::Against))
    );
}

#[test]
fn the_speaker_breaks_ties_and_the_most_votes_move_last() {
    let mut scene = sitting();
    scene
        .play(A, "vote for 2 nothing")
        .play(B, "vote for 3 nothing")
        .submit()
        .play(D, "choose against");
    assert!(scene.game.table.enforces(Agenda::WarFunding, Verdict::Against));
    scene.play(D, "choose jol_nar letnev");
    assert_eq!((scene.game.table.speaker, &scene.game.table.order[..]), (B, &[D, C, A, B][..]));
    assert_eq!(scene.ask(D), Some(Ask::Turn));
}

#[test]
fn the_discards_are_shuffled_when_the_deck_runs_out() {
    let mut scene = Scene::plain();
    scene.stack_agendas(&[]).game.table.council.discards =
        scene.game.decks.agendas.drain(..).collect();
    assert!(!scene.develop().submit().game.table.council.motions.is_empty());
}
