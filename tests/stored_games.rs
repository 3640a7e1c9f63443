//! What an earlier version stored opens in this one, and can be played to its end.
//!
//! A fixture is the gzipped `games.db` of `mecatol play --seed 3 --humans 2 --option betrayal`,
//! left in the middle with orders. Add one for each new format or migration, and
//! never change one.

use std::fs::{self, File};
use std::process::Command;

use flate2::read::GzDecoder;

#[test]
fn every_stored_format_is_resumed_with_its_history_and_played_to_the_end() {
    let formats = (1..=mecatol::moderator::FORMAT).map(|format| format!("format-{format}"));
    for name in formats.chain([2, 3].map(|schema| format!("format-1.schema-{schema}"))) {
        let fixture = format!("{}/tests/fixtures/{name}.db.gz", env!("CARGO_MANIFEST_DIR"));
        let folder = tempfile::tempdir().unwrap();
        let mut database = File::create(folder.path().join("games.db")).unwrap();
        std::io::copy(&mut GzDecoder::new(File::open(&fixture).expect(&fixture)), &mut database)
            .unwrap();
        let input = folder.path().join("input");
        fs::write(
            &input,
            format!("log 1\nboard 1 bidding\norders\n\n{}", "rex pass\nrex done\n1\n".repeat(1500)),
        )
        .unwrap();

        let mut play = Command::new(env!("CARGO_BIN_EXE_mecatol"));
        play.args("play --seed 3 --humans 2 --option betrayal --dir".split(' ')).arg(folder.path());
        let output = play.stdin(File::open(input).unwrap()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let shown = String::from_utf8(output.stdout).unwrap();
        for phrase in [
            "where you left it",
            "goes first",
            "start of round 1 · Bidding",
            "Your orders",
            "Congratulations",
        ] {
            assert!(shown.contains(phrase), "{fixture}: no `{phrase}`");
        }
    }
}
