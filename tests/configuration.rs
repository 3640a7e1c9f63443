//! The configuration file and its variables, through the real binary.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::tempdir;

type Variables<'a> = &'a [(&'a str, &'a str)];

/// Whether it succeeded, and its standard error. Without a token it reaches no network.
fn mecatol(folder: &Path, arguments: &str, variables: Variables) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mecatol"));
    command.args(arguments.split_whitespace()).current_dir(folder);
    command.env_remove("DISCORD_TOKEN").env_remove("DISCORD_TOKEN_FILE");
    let output = command.envs(variables.iter().copied()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{said}");
    (output.status.success(), said)
}

/// The database that `games` looks for, or else its complaint.
fn database(file: impl AsRef<[u8]>, variables: Variables) -> Result<String, String> {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), file).unwrap();
    match mecatol(folder.path(), "games --config config.toml", variables) {
        (true, said) => Ok(said.split(" at ").nth(1).unwrap().replace(" yet\n", "")),
        (false, said) => Err(said),
    }
}

#[track_caller]
fn assert_refused(file: &str, variables: Variables, expected: &str) {
    let complaint = database(file, variables).unwrap_err();
    assert!(complaint.contains(expected), "{file} {variables:?}: {complaint}");
}

/// The variable that goes with each key of the example file, and the value shown there.
fn example_variables() -> Vec<(String, String)> {
    let (mut table, mut variables) = (String::new(), Vec::new());
    for line in include_str!("../config.example.toml").lines() {
        if let Some(header) = line.strip_prefix('[') {
            table = header.replace(']', "_");
        }
        let pair = line.strip_prefix("# ").and_then(|line| line.split_once(" = "));
        if let Some((key, value)) = pair.filter(|(key, _)| !key.contains(' ')) {
            let name = format!("MECATOL_{table}{key}").to_uppercase();
            variables.push((name, value.replace('"', "")));
        }
    }
    variables
}

#[test]
fn every_key_has_a_variable_that_is_named_when_its_value_is_wrong() {
    let variables = example_variables();
    assert!(variables.len() >= 14);
    for (name, value) in &variables {
        assert!(database("", &[(name, value)]).is_ok(), "{name}");
        let complaint = database("", &[(name, "~/hunter2")]).unwrap_err();
        assert!(complaint.starts_with(&format!("mecatol: {name}: `")), "{complaint}");
        assert!(!complaint.contains("hunter2"), "{complaint}");
    }
}

#[test]
fn a_variable_wins_over_the_file_unless_it_is_empty() {
    let with = |value| database("database = 'file.db'", &[("MECATOL_DATABASE", value)]).unwrap();
    for value in ["variable.db", "\"variable.db\"", " variable.db\r"] {
        assert_eq!(with(value), "variable.db");
    }
    assert_eq!(with(""), "file.db");
    assert!(database("log_level = 'loud'", &[("MECATOL_LOG_LEVEL", "WARN")]).is_ok());
}

#[test]
fn the_file_can_be_named_by_a_variable_and_only_its_own_paths_are_relative_to_it() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("etc")).unwrap();
    fs::write(folder.path().join("etc/a.toml"), "database = 'a.db'").unwrap();
    fs::write(folder.path().join("b.toml"), "database = 'b.db'").unwrap();
    let said = |arguments, variables| mecatol(folder.path(), arguments, variables).1;
    const FILE: (&str, &str) = ("MECATOL_CONFIG", "etc/a.toml");
    assert!(said("games", &[FILE]).replace('\\', "/").contains("at etc/a.db"));
    assert!(said("games --config b.toml", &[FILE]).contains("at b.db"));
    assert!(said("games", &[FILE, ("MECATOL_DATABASE", "c.db")]).contains("at c.db"));
    assert!(said("games", &[("MECATOL_CONFIG", "c.toml")]).contains("MECATOL_CONFIG names c.toml"));
}

#[test]
fn a_misspelt_variable_names_the_right_one_and_other_peoples_are_left_alone() {
    for (typed, meant) in [
        ("MECATOL_DATABSE", "MECATOL_DATABASE"),
        ("MECATOL_DATABASE_PATH", "MECATOL_DATABASE"),
        ("MECATOL_LOGLEVEL", "MECATOL_LOG_LEVEL"),
        ("MECATOL_BACKUP_DIR", "MECATOL_BACKUPS_DIR"),
        ("MECATOL_API_URL", "MECATOL_DISCORD_API_URL"),
        ("MECATOL_MONITORING_ADDR", "MECATOL_MONITORING_ADDRESS"),
        ("MECATOL_CONFIG_FILE", "MECATOL_CONFIG"),
    ] {
        assert_refused("", &[(typed, "1")], &format!("{typed}; did you mean {meant}?"));
    }
    let others = [
        "MECATOL_PORT",
        "MECATOL_SERVICE_HOST",
        "MECATOL_PORT_9184_TCP_ADDR",
        "MECATOL_MONITORING_PORT",
        "MECATOL_BACKUPS_PORT",
        "MECATOL_VERSION",
        "MECATOL_DIR",
    ];
    assert_eq!(database("", &others.map(|name| (name, "1"))).unwrap(), "mecatol.db");
    let (mut doctor, folder) = (Command::new(env!("CARGO_BIN_EXE_mecatol")), tempdir().unwrap());
    doctor
        .arg("doctor")
        .current_dir(folder.path())
        .env_clear()
        .envs([("MECATOL_DB", "a"), ("MECATOL_PORT", "1")]);
    let said = String::from_utf8(doctor.output().unwrap().stdout).unwrap();
    assert!(said.contains("MECATOL_DB sets nothing") && !said.contains("MECATOL_PORT"), "{said}");
}

#[test]
fn a_misspelt_or_misplaced_key_names_the_right_one() {
    for (file, advice) in [
        ("\ndatabse = 'a'", "line 2: unknown key `databse`; did you mean `database`?"),
        ("Log-Level = 'info'", "did you mean `log_level`?"),
        ("database_path = 'a'", "did you mean `database`?"),
        ("[backups]\nevery = 2", "did you mean `every_hours`?"),
        ("[backups]\ndirectory = 'a'", "did you mean `dir`?"),
        ("backup_dir = 'a'", "did you mean `dir`, under [backups]?"),
        ("[limits]\nadress = 'a'", "did you mean `address`, under [monitoring]?"),
        ("[limits]\nzzz = 1", "the keys here are `games_per_server`, `actions_per_second`"),
        ("keep = 3", "`keep` is in the wrong place; move it under [backups]"),
        ("[discord]\nlog_level = 'info'", "move it above the first table"),
        ("[backup]\nkeep = 3", "line 1: unknown table [backup]; did you mean [backups]?"),
        ("[prometheus]\naddress = 'a'", "did you mean [monitoring]?"),
        ("[zzz]", "the tables are [backups], [monitoring]"),
        ("backups = 'folder'", "`backups` is a table"),
        ("[discord]\ntoken = 'a'", "set DISCORD_TOKEN"),
    ] {
        assert_refused(file, &[], advice);
    }
}

#[test]
fn a_wrong_value_has_its_line_and_what_would_work() {
    for (file, advice) in [
        (
            "[limits]\ngames_per_server = 0",
            "line 2: `games_per_server` must be a whole number from 1",
        ),
        ("limits.actions_per_second = 2.5", "must be a whole number from 1"),
        ("backups.keep = 0", "`keep` must be a whole number from 1"),
        ("backups.every_hours = nan", "`every_hours` must be a number from"),
        ("backups.every_hours = 0,5", "a number is written as 1500 or 0.5"),
        ("backups.dir = false", "`dir` must be a text in quotes"),
        ("database = ''", "`database` is empty"),
        ("database = “a.db”", "typographic quotes"),
        ("```toml\ndatabase = 'a'\n```", "line 1: ``` is Markdown"),
        ("DISCORD_TOKEN=abc.def", "the token isn't kept in this file"),
        ("log_format = 'yaml'", "one of \"text\", \"json\""),
        ("monitoring.address = 9184", "such as \"127.0.0.1:9184\""),
        ("reactions.shortest_delay_seconds = 4000", "at most `longest_delay_seconds` (3600)"),
        ("database = 'a'\ndatabase = 'b'", "line 2: duplicate key"),
    ] {
        assert_refused(file, &[], advice);
    }
    assert!(database("[backups]\nevery_hours = 0.5\nkeep = 1_000", &[]).is_ok());
}

#[test]
fn files_from_windows_editors_work() {
    let text = "\u{FEFF}database = 'Spiele für alle.db'\r\n[backups]\r\nkeep = 3\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for bytes in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(database(bytes, &[]).unwrap(), "Spiele für alle.db");
    }
}

#[test]
fn a_windows_path_is_never_read_as_escapes() {
    for path in [r"data\new.db", r"C:\temp\bot.db", r"C:\Users\me\a.db", r"D:\games\"] {
        assert_refused(&format!("database = \"{path}\""), &[], "Windows path in single quotes");
    }
    for written in [r"'data\new.db'", r#""data\\new.db""#] {
        assert_eq!(database(format!("database = {written}"), &[]).unwrap(), r"data\new.db");
    }
}

#[test]
fn a_fatal_error_is_json_too_even_if_it_is_in_the_configuration() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("wrong.toml"), "databse = 'a'\nlog_format = 'json'").unwrap();
    let json: Variables = &[("MECATOL_LOG_FORMAT", "json")];
    for (arguments, variables, cause) in [
        ("run", json, "DISCORD_TOKEN is not set"),
        ("run --config nowhere.toml", json, "nowhere.toml"),
        ("run --config wrong.toml", &[], "did you mean `database`?"),
    ] {
        let (succeeded, log) = mecatol(folder.path(), arguments, variables);
        let line: Value = serde_json::from_str(&log).expect(&log);
        assert!(!succeeded && log.lines().count() == 1 && line["level"] == "ERROR", "{log}");
        assert!(line["error"].as_str().unwrap().contains(cause), "{log}");
    }
}
