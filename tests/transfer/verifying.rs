//! `mecatol verify`, on true files and tampered ones.

use mecatol::moderator::archive::{self, Export, Verdict};
use mecatol::moderator::{Click, Command, Opening};
use serde_json::{Value, json};

use crate::club::{CHANNEL, Club, EXPORTS, friend, mecatol, opening};

fn verdict(edit: impl FnOnce(&mut Value)) -> Verdict {
    let mut export = EXPORTS.abandoned.clone();
    edit(&mut export);
    archive::verify(&Export::read(export.to_string().as_bytes()).unwrap(), None).unwrap()
}

#[track_caller]
fn assert_unfair(why: &str, edit: impl FnOnce(&mut Value)) {
    let Verdict { fair, unfair_because, .. } = verdict(edit);
    assert!(!fair && unfair_because.as_ref().unwrap().contains(why), "{unfair_because:?}");
}

fn entries(export: &mut Value) -> impl DoubleEndedIterator<Item = &mut Value> {
    export["journal"].as_array_mut().unwrap().iter_mut().map(|record| &mut record["entry"])
}

fn draws(entry: &mut Value) -> &mut Vec<Value> {
    entry["happened"]["draws"].as_array_mut().unwrap()
}

fn first_draws(export: &mut Value) -> &mut Vec<Value> {
    draws(&mut export["journal"][0]["entry"])
}

#[test]
fn a_game_with_undo_rewinds_orders_and_defaults_is_fair_and_replays() {
    let journal = EXPORTS.abandoned["journal"].to_string();
    for mark in
        ["undone", r#""redealt":false"#, r#""redealt":true"#, r#","default","#, r#","order","#]
    {
        assert!(journal.contains(mark), "{mark}");
    }
    let verdict = verdict(|_| {});
    assert!(verdict.fair && verdict.replays && verdict.unchanged, "{verdict:?}");
    assert!(verdict.shuffles > 8 && verdict.rewinds > verdict.redeals && verdict.redeals == 1);
}

#[test]
fn a_tampered_seed_hash_order_position_or_stream_is_found() {
    let other = mecatol::engine::Seed::from_number(1);
    assert_unfair("doesn't have the hash", |it| it["chance"]["seed"] = other.reveal().into());
    assert_unfair("doesn't have the hash", |it| it["chance"]["hash"] = other.fingerprint().into());
    assert_unfair("draw 1 (entry 1) is not what the seed gives", |it| {
        it["chance"]["seed"] = other.reveal().into();
        it["chance"]["hash"] = other.fingerprint().into();
    });
    assert_unfair("draw 2 (entry 1) is not what", |it| {
        first_draws(it)[1]["order"].as_array_mut().unwrap().swap(0, 1);
    });
    assert_unfair("gap after", |it| first_draws(it)[1]["position"] = 999.into());
    assert_unfair("uses numbers again", |it| first_draws(it)[1] = first_draws(it)[0].clone());
    assert_unfair("another stream", |it| first_draws(it)[1]["stream"] = 1.into());
    assert_unfair("another stream", |it| entries(it).for_each(|entry| entry["notes"] = json!([])));
    assert_unfair("never had", |it| entries(it).for_each(|entry| entry["back_to"] = 999.into()));
    assert_unfair("another seed", |it| it["snapshot"]["chance"]["seed"] = other.reveal().into());
}

#[test]
fn any_draw_or_entry_that_is_left_out_is_noticed() {
    let mut export = EXPORTS.abandoned.clone();
    let counts: Vec<usize> = entries(&mut export).map(|entry| draws(entry).len()).collect();
    for (place, &count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
        let verdict =
            verdict(|it| drop(draws(&mut it["journal"][place]["entry"]).remove(count - 1)));
        assert!(!verdict.fair, "{place}");
    }
    for place in [0, 2, counts.len() - 1] {
        assert_unfair("journal", |it| drop(it["journal"].as_array_mut().unwrap().remove(place)));
    }
    assert_unfair("journal", |it| it["journal"] = json!([]));
    assert_unfair("journal", |it| it["status"] = "finished".into());
}

#[test]
fn a_roll_is_checked_like_a_shuffle() {
    let roll = |export: &mut Value, cheats: bool| {
        let mut chance: mecatol::engine::Chance =
            serde_json::from_value(export["snapshot"]["chance"].clone()).unwrap();
        let mut draw = json!(chance.roll("combat", 10.try_into().unwrap(), &mut [0; 20]));
        if cheats {
            draw["roll"]["faces"] = json!([10; 20].to_vec());
        }
        let played = entries(export).rfind(|entry| entry["answers"] != json!([]));
        draws(played.unwrap()).push(draw);
        export["snapshot"]["chance"] = json!(chance);
        export["chance"]["position"] = chance.place().1.into();
        export["chance"]["draws"] = (export["chance"]["draws"].as_u64().unwrap() + 1).into();
    };
    let honest = verdict(|export| roll(export, false));
    assert!(honest.fair && honest.rolls == 1, "{honest:?}");
    assert_unfair("not what the seed gives", |export| roll(export, true));
}

#[test]
fn a_journal_that_does_not_name_where_it_went_back_to_is_still_fair() {
    let verdict = verdict(|it| entries(it).for_each(|entry| entry["back_to"] = Value::Null));
    assert!(verdict.fair && !verdict.replays, "{verdict:?}");
}

#[test]
fn the_command_needs_no_database_and_keeps_fairness_apart_from_replay() {
    let folder = tempfile::tempdir().unwrap();
    let verify = |export: &Value, options: &str| {
        std::fs::write(folder.path().join("game.json"), export.to_string()).unwrap();
        mecatol(folder.path(), &format!("verify game.json {options}"))
    };
    let hash = EXPORTS.abandoned["chance"]["hash"].as_str().unwrap();
    let run = verify(&EXPORTS.abandoned, &format!("--hash {}", hash.to_uppercase()));
    for line in [hash, "That is the hash", "Chance: fair", "Replay: the game replays"] {
        assert!(run.code == 0 && run.out.contains(line), "{run:?}");
    }
    let run = verify(&EXPORTS.abandoned, &format!("--hash {}", "0".repeat(64)));
    assert!(run.code == 1 && run.out.contains("NOT the hash"), "{run:?}");

    let mut changed = EXPORTS.abandoned.clone();
    let race = &mut changed["journal"][1]["entry"]["answers"][0][2]["entries"][0]["text"];
    *race = if *race == "sol" { "lazax" } else { "sol" }.into();
    let run = verify(&changed, "--json");
    let said: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(
        json!([run.code, said["fair"], said["replays"], said["unchanged"]]),
        json!([0, true, false, false])
    );
    assert!(said["replay_fails_because"].as_str().unwrap().contains("entry 2"));

    let run = verify(&EXPORTS.running, "");
    assert!(run.code == 1 && run.out.is_empty() && run.err.contains("not over"), "{run:?}");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[tokio::test]
async fn the_players_file_is_given_once_the_game_is_over_and_holds_nothing_private() {
    let club = Club::holding(&EXPORTS.running).await;
    let ask = async || club.click(&friend(5), Click(club.game().await, Command::Export)).await;
    let early = ask().await;
    assert!(early.file.is_none() && early.message.text.contains("isn't over"));
    club.send(0, Command::Abandon { confirmed: true }).await;
    let bytes = ask().await.file.unwrap().bytes;
    let (theirs, whole) =
        (String::from_utf8(bytes.clone()).unwrap(), club.export().await.to_string());
    for private in [r#""letter""#, r#""standing":"#, r#""delay""#, r#","order","#] {
        assert!(whole.contains(private) && !theirs.contains(private), "{private}");
    }
    let export = Export::read(&bytes).unwrap();
    let verdict = archive::verify(&export, None).unwrap();
    assert!(verdict.fair && verdict.replays && verdict.unchanged, "{verdict:?}");
    Club::new().await.import(archive::Vetted::new(export).unwrap()).await.unwrap();

    club.moderator.open(&friend(0), Opening { seed: None, ..opening(CHANNEL) }).await;
    club.send(0, Command::Leave).await;
    assert!(ask().await.message.text.contains("never started"));
}
