//! Files that are refused, with the database left as it was.

use std::io::Write;

use mecatol::moderator::archive::{Export, Vetted};
use serde_json::{Value, json};

use crate::club::{EXPORTS, mecatol, sealed};

#[test]
fn a_damaged_file_gets_its_reason_and_no_database_is_made() {
    let folder = tempfile::tempdir().unwrap();
    let refuses = |file: &str, why: &str| {
        for command in ["import", "verify"] {
            let run = mecatol(folder.path(), &format!("{command} {file}"));
            assert!(run.code == 1 && run.err.contains(why), "{why}: {run:?}");
        }
    };
    let whole = EXPORTS.abandoned.to_string();
    let mut bomb = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    bomb.write_all(&vec![b' '; 1 << 20]).unwrap();
    let contents: [(Vec<u8>, &str); 10] = [
        (Vec::new(), "empty"),
        (whole.as_bytes()[..whole.len() / 2].into(), "ends too early"),
        (r#"{"a":"#.repeat(100_000).into(), "nested more deeply"),
        (format!(r#"{{"a":[{}0]}}"#, "{},".repeat(500_000)).into(), "larger than any export"),
        (bomb.finish().unwrap().repeat(1000), "compressed"),
        (b"SQLite format 3\0".into(), "not a mecatol export"),
        (b"{}".into(), "not a mecatol export"),
        (b"{\xff}".into(), "damaged at line 1"),
        (whole.replace(r#""format":"#, r#""format":9"#).into(), "Use a newer version"),
        (whole.replacen(r#""vacant":false"#, r#""vacant":7"#, 1).into(), "desk.players[0].vacant"),
    ];
    let file = folder.path().join("file");
    for (bytes, why) in contents {
        std::fs::write(&file, bytes).unwrap();
        refuses("file", why);
    }
    std::fs::write(&file, whole.replace("Marisol", "Marisal")).unwrap();
    assert!(mecatol(folder.path(), "import file").err.contains("changed or damaged"));
    std::fs::File::create(&file).unwrap().set_len(1 << 32).unwrap();
    refuses("file", "larger than any export");
    refuses(".", "not a plain file");
    refuses("missing", "missing");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    #[cfg(unix)]
    {
        let made = std::process::Command::new("mkfifo").arg(folder.path().join("pipe")).status();
        assert!(made.unwrap().success());
        refuses("pipe", "not a plain file");
        refuses("/dev/zero", "not a plain file");
    }
}

#[test]
fn a_file_with_a_true_checksum_is_still_refused_if_it_is_inconsistent() {
    let first_user = EXPORTS.running["desk"]["players"][0]["user"].clone();
    let edits = [
        ("/status", json!("finished"), "status"),
        ("/status", json!("lobby"), "lobby has none"),
        ("/game", json!("chess"), "doesn't have"),
        ("/snapshot", Value::Null, "nothing is played"),
        ("/desk/players/1/user", first_user, "two seats"),
        ("/desk/players/1/vacant", json!(true), "held or not"),
        ("/desk/players/1/name", json!("a\nb"), "one short line"),
        ("/desk/players/1/counter", json!(u32::MAX), "within reach"),
        ("/desk/players/1/decline_at", json!(u64::MAX), "every Time"),
        ("/desk/stop", json!({ "since": 1, "kind": { "held": { "by": 3, "until": 2 } } }), "Seat"),
        ("/desk/options", json!(["cheat"]), "options"),
        ("/desk/link", json!("https://example.org/1/2"), "link"),
        ("/snapshot/table/seats", json!(["sol"]), "Seat"),
        ("/snapshot/table/fleet", json!(0), "every Sector"),
        ("/snapshot/table/leaders", json!([]), "each leader"),
        ("/snapshot/decks/strategy/0", json!(200), "every Card"),
        ("/snapshot/decks/strategy", json!([]), "conserved"),
        ("/snapshot/table/stack", json!([]), "goes on until"),
        ("/snapshot/table/components/board/neighbours/0", json!([]), "components are valid"),
        (
            "/snapshot/table/components/leaders/0/name/en",
            json!("@everyone"),
            "components are valid",
        ),
        ("/journal/1/entry/answers/0/0", json!(9), "entry 2 of the journal"),
        ("/checkpoints/0/changes", json!({ "/nowhere": 1 }), "checkpoint 1"),
        ("/checkpoints/0/changes", json!({ "/table/components/supply": 9999 }), "components"),
        ("/points/0/changes", json!({ "/table/grounds": [] }), "point 1"),
        ("/points/0/ticket", json!(999), "points are in order"),
        ("/letters/0/to", json!(42), "own players"),
    ];
    for (pointer, value, why) in edits {
        let mut export = EXPORTS.running.clone();
        *export.pointer_mut(pointer).unwrap() = value;
        let refusal = Export::read(&sealed(export)).and_then(Vetted::new).err();
        let refusal = refusal.map(|refusal| refusal.to_string()).unwrap_or_default();
        assert!(refusal.contains(why), "{pointer}: {refusal}");
    }
}
