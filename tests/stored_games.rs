//! What an earlier version stored opens in this one, and can be played to its end.
//!
//! A fixture is the gzipped `games.db` of `mecatol play --seed 3 --humans 2 --option betrayal`,
//! left in the middle with orders, or of a Twilight Imperium game below. Add one for each new
//! format or migration, and never change one.

use std::fs::{self, File};
use std::process::Command;

use flate2::read::GzDecoder;

/// Resumes a fixture's game with this input, and expects the phrases in what is shown.
fn resume(name: &str, arguments: &str, typed: &str, phrases: &[&str]) {
    let fixture = format!("{}/tests/fixtures/{name}.db.gz", env!("CARGO_MANIFEST_DIR"));
    let folder = tempfile::tempdir().unwrap();
    let mut database = File::create(folder.path().join("games.db")).unwrap();
    std::io::copy(&mut GzDecoder::new(File::open(&fixture).expect(&fixture)), &mut database)
        .unwrap();
    let input = folder.path().join("input");
    fs::write(&input, typed).unwrap();

    let mut play = Command::new(env!("CARGO_BIN_EXE_mecatol"));
    play.arg("play").args(arguments.split(' ')).arg("--dir").arg(folder.path());
    let output = play.stdin(File::open(input).unwrap()).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let shown = String::from_utf8(output.stdout).unwrap();
    for phrase in ["where you left it", "Congratulations"].iter().chain(phrases) {
        assert!(shown.contains(phrase), "{fixture}: no `{phrase}`");
    }
}

#[test]
fn every_stored_format_is_resumed_with_its_history_and_played_to_the_end() {
    let formats = (1..=mecatol::moderator::FORMAT).map(|format| format!("format-{format}"));
    let typed =
        format!("log 1\nboard 1 bidding\norders\n\n{}", "rex pass\nrex done\n1\n".repeat(1500));
    for name in formats.chain([2, 3].map(|schema| format!("format-1.schema-{schema}"))) {
        let phrases = ["goes first", "start of round 1 · Bidding", "Your orders"];
        resume(&name, "--seed 3 --humans 2 --option betrayal", &typed, &phrases);
    }
}

#[test]
fn a_stored_game_of_twilight_imperium_4_is_resumed_with_its_history_and_played_to_the_end() {
    let typed = format!("log 1\nboard 1 action\n\n{}", "1\n".repeat(1500));
    let arguments = "--game ti4 --players 4 --seed 3 --humans 1 --option preset-map";
    resume("format-1.ti4", arguments, &typed, &["Round 1 · Strategy", "start of round 1 · Action"]);
}

#[test]
fn a_stored_game_of_twilight_imperium_2_is_resumed_with_its_history_and_played_to_the_end() {
    let typed = format!("log 1\nboard 1 turns\n\n{}", "hint\n1\n".repeat(300));
    let arguments = "--game ti2 --players 3 --seed 3 --humans 1 --option distant-suns";
    resume("format-1.ti2", arguments, &typed, &["Round 1 · Politics", "start of round 1 · Turns"]);
}

#[test]
fn a_stored_game_of_timega_is_resumed_with_its_history_and_played_to_the_end() {
    let typed = format!("log 2\nboard 2 development\n\n{}", "hint\n1\n".repeat(400));
    let arguments = "--game timega --players 4 --seed 3 --humans 1 --option few-pictures";
    let phrases = ["Round 1 · Action", "start of round 2 · Development", "Your secret draft"];
    resume("format-1.timega", arguments, &typed, &phrases);
}
