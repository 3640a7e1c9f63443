//! What an earlier version exported is imported by this one, played on, and verified.
//!
//! `format-N.running.json.gz` is an export of `Club::eventful`, and `format-N.finished.json.gz` is
//! what `/game export` gave at that game's end. Never change one. For a new format,
//! `cargo test --test transfer -- --ignored` adds both.

use std::fs::File;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use mecatol::moderator::{Click, Command, FORMAT};

use crate::club::{Club, friend, mecatol};

fn path(format: u32, kind: &str) -> String {
    format!("{}/tests/fixtures/format-{format}.{kind}.gz", env!("CARGO_MANIFEST_DIR"))
}

fn fixture(format: u32, kind: &str) -> Vec<u8> {
    let name = path(format, kind);
    let (file, mut bytes) = (File::open(&name), Vec::new());
    GzDecoder::new(file.unwrap_or_else(|_| panic!("add {name}"))).read_to_end(&mut bytes).unwrap();
    bytes
}

#[tokio::test]
async fn a_running_game_of_every_format_is_imported_and_played_on() {
    for format in 1..=FORMAT {
        let mut club = Club::new().await;
        club.put("game.json", fixture(format, "running.json"));
        assert_eq!(club.run("import game.json").err, "");
        assert!(club.send(0, Command::Log(Some(1))).await.text.contains("goes first"));
        club.rewind(2).await;
        let round = club.position().await.1.moment().round;
        while club.position().await.1.moment().round == round && club.act().await.is_some() {}
        club.send(0, Command::Abandon { confirmed: true }).await;
        club.put("later.json", club.export().await.to_string());
        let run = club.run("verify later.json");
        assert!(run.code == 0 && run.out.contains("the game replays"), "{}", run.out);
    }
}

#[tokio::test]
async fn a_finished_game_of_every_format_verifies_and_is_imported() {
    for format in 1..=FORMAT {
        let club = Club::new().await;
        club.put("game.json", fixture(format, "finished.json"));
        let run = club.run("verify game.json");
        assert!(run.code == 0 && run.out.contains("finished") && !run.out.contains("changed"));
        assert_eq!(club.run("import game.json").err, "");
        assert!(club.send(0, Command::Status).await.text.contains("Congratulations"));
    }
}

#[tokio::test]
async fn a_game_from_a_database_of_every_format_moves_to_another() {
    for format in 1..=FORMAT {
        let (old, new) = (tempfile::tempdir().unwrap(), Club::new().await);
        std::fs::write(old.path().join("mecatol.db"), fixture(format, "db")).unwrap();
        new.put("game.json", mecatol(old.path(), "export 1").out);
        assert!(new.run("import game.json").out.contains("running"));
    }
}

#[tokio::test]
#[ignore = "writes the exports of a new format"]
async fn write_the_fixtures() {
    let keep = |kind, bytes: &[u8]| {
        let mut file =
            GzEncoder::new(File::create_new(path(FORMAT, kind)).unwrap(), Compression::best());
        file.write_all(bytes).and_then(|()| file.try_finish()).unwrap();
        assert!(fixture(FORMAT, kind) == bytes);
    };
    let mut club = Club::eventful().await;
    keep("running.json", club.run("export 1").out.as_bytes());
    while club.act().await.is_some() {}
    let response = club.click(&friend(0), Click(club.game().await, Command::Export)).await;
    keep("finished.json", &response.file.unwrap().bytes);
}
