//! The subcommands that need no Discord, run outside the checkout.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::tempdir;

/// Standard output if it succeeds, and else standard error.
fn mecatol(folder: &Path, arguments: &str, input: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mecatol"));
    command.args(arguments.split_whitespace()).current_dir(folder).env_remove("DISCORD_TOKEN");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    assert_ne!(output.status.code(), Some(101), "{}", text(output.stderr.clone()));
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn json(folder: &Path, arguments: &str) -> Value {
    serde_json::from_str(&mecatol(folder, arguments, "").unwrap()).unwrap()
}

fn edit(path: &Path, from: &str, to: &str) -> usize {
    let text = fs::read_to_string(path).unwrap();
    fs::write(path, text.replacen(from, to, 1)).unwrap();
    text.lines().position(|line| line.contains(from)).unwrap() + 1
}

#[test]
fn without_a_token_the_bot_points_to_play_and_writes_nothing() {
    let folder = tempdir().unwrap();
    assert!(mecatol(folder.path(), "", "").unwrap_err().contains("mecatol play"));
    assert_eq!(mecatol(folder.path(), "games --json", "").unwrap().trim(), "[]");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_simulation_adds_up_and_is_repeatable() {
    let folder = tempdir().unwrap();
    let arguments = "simulate --game rex --players 4 --games 6 --seed 5 --seats random --json";
    let [mut first, mut second] = [(); 2].map(|()| json(folder.path(), arguments));
    assert_eq!((&first["games"], &first["finished"]), (&6.into(), &6.into()));
    let endings = first["endings"].as_object().unwrap().values();
    assert_eq!(endings.map(|count| count.as_u64().unwrap()).sum::<u64>(), 6);
    let unused = first["unused"].as_array().unwrap();
    assert!(!unused.is_empty() && !unused.contains(&"inf-1".into()));
    assert!(first["seconds"].take().is_f64() && second["seconds"].take().is_f64());
    assert_eq!(first, second);
}

#[test]
fn a_simulation_counts_the_waits_that_orders_save() {
    let folder = tempdir().unwrap();
    let [plain, off, on] = ["", " --orders off", " --orders on"].map(|orders| {
        json(folder.path(), &format!("simulate --players 4 --games 3 --json{orders}"))
    });
    assert!(plain.get("waits").is_none());
    assert!(on["waits"].as_u64() < off["waits"].as_u64());
    for figure in ["finished", "waits", "battles", "cards_played"] {
        assert!(on[figure].as_u64() > Some(0) && off[figure].as_u64() > Some(0), "{figure}");
    }
}

#[test]
fn games_cut_off_at_a_cap_are_counted_apart_and_are_no_failure() {
    let folder = tempdir().unwrap();
    let arguments = "simulate --players 4 --games 3";
    let whole = json(folder.path(), &format!("{arguments} --json"));
    assert!(whole["capped"] == 0 && whole["max_rounds"].is_null(), "{whole}");
    let roomy = json(folder.path(), &format!("{arguments} --json --max-rounds 8"));
    assert!(roomy["finished"] == 3 && roomy["actions"] == whole["actions"], "{roomy}");
    for orders in ["", "--orders off", "--orders on"] {
        let cut = json(folder.path(), &format!("{arguments} --json --max-rounds 1 {orders}"));
        let counts = ["games", "finished", "capped", "rounds", "max_rounds"];
        assert_eq!(counts.map(|key| cut[key].as_u64().unwrap()), [3, 0, 3, 3, 1], "{cut}");
        assert!(cut["wins"].as_object().unwrap().values().all(|wins| *wins == 0));
        assert!(cut["actions"].as_u64() > Some(0));
        assert!(orders.is_empty() || cut["waits"].as_u64() > Some(0));
    }
    let text = mecatol(folder.path(), &format!("{arguments} --max-rounds 1"), "").unwrap();
    assert!(text.starts_with("0 of 3 games finished, 3 capped after round 1:"), "{text}");
}

#[test]
fn a_game_with_no_last_round_has_a_cap_of_its_own_that_the_flag_overrides() {
    let folder = tempdir().unwrap();
    let simulate = |more: &str| json(folder.path(), &format!("simulate --game ti2 --json {more}"));
    let quick = simulate("--players 3 --games 2 --seats quick");
    assert!(quick["max_rounds"] == 40 && quick["finished"].as_u64() > Some(0), "{quick}");
    for more in ["--players 2", "--players 6 --orders on", "--option distant-suns --orders off"] {
        let cut = simulate(&format!("--games 2 --max-rounds 2 {more}"));
        let counts = ["finished", "capped", "rounds", "max_rounds"];
        assert_eq!(counts.map(|key| cut[key].as_u64().unwrap()), [0, 2, 4, 2], "{cut}");
    }
    let figures = json(folder.path(), "bench --game ti2 --json --seconds 0");
    assert!(figures["actions_per_game"].as_f64() > Some(100.0), "{figures}");
}

#[test]
fn two_seats_play_twilight_imperium_2_at_the_terminal() {
    let folder = tempdir().unwrap();
    let arguments = "play --game ti2 --players 2 --seed 1 --option random-galaxy";
    let first = mecatol(folder.path(), arguments, &"hint\nConfirm\n".repeat(30)).unwrap();
    assert!(first.contains('💡') && first.contains("Round 2"), "{first}");
    let second = mecatol(folder.path(), arguments, "").unwrap();
    assert!(second.contains("goes on where you left it"), "{second}");
}

#[test]
fn seven_play_timega_at_the_terminal_and_in_a_simulation() {
    let folder = tempdir().unwrap();
    let arguments = "play --game timega --players 7 --seed 1 --option random-galaxy";
    let first = mecatol(folder.path(), arguments, &"hint\n1\n".repeat(40)).unwrap();
    assert!(first.contains("Your secret draft") && !first.contains("went wrong"), "{first}");
    let second = mecatol(folder.path(), arguments, "").unwrap();
    assert!(second.contains("goes on where you left it"), "{second}");

    let arguments = "simulate --game timega --json --players 7 --games 2 --seats quick --orders on";
    let report = json(folder.path(), arguments);
    assert!(report["max_rounds"] == 40 && report["endings"]["imperium_rex"] == 2, "{report}");
}

#[test]
fn hints_carry_a_newcomer_through_the_first_round_of_twilight_imperium_4() {
    let folder = tempdir().unwrap();
    let arguments = "play --game ti4 --players 3 --seed 1 --option first-game";
    let shown = mecatol(folder.path(), arguments, &"hint\nConfirm\n".repeat(40)).unwrap();
    assert!(shown.contains("Round 2") && !shown.contains("went wrong"), "{shown}");
}

#[test]
fn the_terminal_names_a_command_that_exists_corrects_a_slip_and_can_be_handed_over() {
    let folder = tempdir().unwrap();
    let arguments = "play --game ti2 --players 2 --humans 2 --seed 1 --option random-galaxy";
    let typed = "buy carier\nskip\nConfirm\nplayer 3\nplayer 1\nhand\n\n";
    let shown = mecatol(folder.path(), arguments, typed).unwrap();
    assert!(shown.contains("Did you mean: Carrier") && shown.contains("from 1 to 2"), "{shown}");
    let (_, handed) = shown.split_once("Player 1 has the keyboard").expect(&shown);
    let (guest, back) = handed.split_once("For Player 2 only").expect(&shown);
    assert!(guest.contains("Waiting for Player 2") && back.contains("Buy units"), "{shown}");

    let example = shown.split("a command such as ").nth(1).and_then(|it| it.split(',').next());
    let tried = mecatol(folder.path(), arguments, &format!("{}\n", example.unwrap())).unwrap();
    assert!(!tried.contains("is no choice or command"), "{tried}");
}

#[test]
fn bad_arguments_name_their_cause() {
    let folder = tempdir().unwrap();
    for (arguments, cause) in [
        ("simulate --players 7", "3 to 6 players"),
        ("simulate --game ti2 --players 1", "2 to 6 players"),
        ("simulate --game timega --players 3", "4 to 7 players"),
        ("simulate --max-rounds 0", "--max-rounds"),
        ("simulate --game chess", "the games are: rex"),
        ("simulate --option speed", "it has: betrayal"),
        ("simulate --set map=1,2", "rex has no option `map`"),
        ("play --set betrayal=yes", "takes no text: --option betrayal"),
        ("simulate --seats random,random", "the table has 6"),
        ("play --players 3 --humans 4", "3 seats"),
        ("play --lang fr", "en, de"),
        ("games --config nowhere.toml", "nowhere.toml"),
    ] {
        let complaint = mecatol(folder.path(), arguments, "").unwrap_err();
        assert!(complaint.contains(cause), "{arguments}: {complaint}");
    }
}

#[test]
fn the_example_configuration_works_with_every_key_and_a_mistake_has_its_line() {
    let folder = tempdir().unwrap();
    let example = include_str!("../config.example.toml");
    let is_key = |line: &&str| line.split_once(" = ").is_some_and(|(key, _)| !key.contains(' '));
    let switched_on =
        example.lines().map(|line| line.strip_prefix("# ").filter(is_key).unwrap_or(line));
    let path = folder.path().join("config.toml");
    fs::write(&path, switched_on.collect::<Vec<_>>().join("\r\n")).unwrap();
    assert!(mecatol(folder.path(), "games --config config.toml", "").is_ok());
    let line = edit(&path, "log_level =", "log_levels =");
    let complaint = mecatol(folder.path(), "games --config config.toml", "").unwrap_err();
    assert!(complaint.contains(&format!("line {line}: unknown key `log_levels`")), "{complaint}");
}

#[test]
fn a_game_at_the_terminal_can_be_left_and_resumed() {
    let folder = tempdir().unwrap();
    let first = mecatol(folder.path(), "play --seed 3", "nonsense\nletnev\nquit\n").unwrap();
    assert!(
        first.contains("\"nonsense\" is no choice") && first.contains("You are the Letnev"),
        "{first}"
    );
    let picture = first.lines().find_map(|line| line.strip_prefix("Board picture: ")).unwrap();
    assert!(fs::read(picture).unwrap().starts_with(b"\x89PNG"));
    let second = mecatol(folder.path(), "play --seed 3", "hand\n").unwrap();
    assert!(
        second.contains("goes on where you left it") && second.contains("Your traitors"),
        "{second}"
    );
    assert!(mecatol(folder.path(), "play --seed 3 --new", "").unwrap().contains("Which race"));
}

#[test]
fn two_people_finish_a_german_game_at_the_terminal() {
    let folder = tempdir().unwrap();
    let input = "rex passen\nrex fertig\n1\n".repeat(1500);
    let game =
        mecatol(folder.path(), "play --players 3 --humans 2 --seed 1 --lang de", &input).unwrap();
    assert!(game.contains("Nur für Spieler 2") && game.contains("Glückwunsch"));
}

#[test]
fn corrected_components_reach_new_games_and_leave_running_ones_alone() {
    let folder = tempdir().unwrap();
    let run = |arguments: &str, input| mecatol(folder.path(), arguments, input);
    run("components export --game rex box", "").unwrap();
    fs::write(folder.path().join("config.toml"), "components_dir = 'box'").unwrap();
    let look_up = "rules civita\nquit\n";
    assert!(
        run("play --seed 3 --config config.toml", look_up).unwrap().contains("Civita Planetar")
    );

    let board = folder.path().join("box/rex/board.toml");
    edit(&board, "en = \"Civita Planetar\"", "en = \"Civita Nova\"");
    assert!(run("components export --game rex box", "").unwrap_err().contains("would be lost"));
    assert!(!run("play --seed 3 --config config.toml", look_up).unwrap().contains("Civita Nova"));
    assert!(
        run("play --seed 3 --config config.toml --new", look_up).unwrap().contains("Civita Nova")
    );

    let line = edit(&board, "[\"council\", \"civita\"]", "[\"council\", \"civitas\"]");
    for arguments in ["components check --game rex box", "simulate --config config.toml"] {
        let complaint = run(arguments, "").unwrap_err();
        assert!(
            complaint.contains(&format!("board.toml, line {line}: no space has the id `civitas`")),
            "{complaint}"
        );
    }
}

#[test]
fn files_from_windows_editors_are_read_and_huge_or_missing_ones_are_not() {
    let folder = tempdir().unwrap();
    let check =
        |dir: &str| mecatol(folder.path(), &format!("components check --game rex {dir}"), "");
    mecatol(folder.path(), "components export --game rex box", "").unwrap();
    let board = folder.path().join("box/rex/board.toml");
    let text = format!("\u{FEFF}{}", fs::read_to_string(&board).unwrap().replace('\n', "\r\n"));
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        fs::write(&board, bytes).unwrap();
        assert!(check("box").is_ok() && check("box/rex").is_ok());
    }
    fs::write(&board, "#".repeat(300_000)).unwrap();
    assert!(check("box").unwrap_err().contains("board.toml: it is larger than 256 KiB"));
    assert!(check("elsewhere").unwrap_err().contains("elsewhere"));
    assert!(check(".").unwrap_err().contains("holds none of"));
}

#[test]
fn invisible_characters_wrong_numbers_and_empty_files_are_named() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("box")).unwrap();
    let (config, check) = ("games --config config.toml", "components check --game rex box");
    for (file, text, arguments, cause) in [
        (
            "config.toml",
            "\nlog_level\u{A0}= 'info'",
            config,
            "line 2: there is an invisible no-break",
        ),
        ("config.toml", "reactions.longest_delay_seconds = -1", config, "a whole number"),
        ("box/board.toml", "demolished\u{A0}= 'x'", check, "no-break space (U+00A0)"),
        ("box/board.toml", " \n", check, "the file is empty"),
    ] {
        fs::write(folder.path().join(file), text).unwrap();
        let complaint = mecatol(folder.path(), arguments, "").unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn the_terminal_takes_options_as_discord_shows_them_and_names_an_unknown_one() {
    let folder = tempdir().unwrap();
    let input = "race race:letnev colour:red\nrace sofort:maybe\nrace letnev confirm:True\n\
                 board round:0 phase:setup\nboard turn:1\n";
    let game = mecatol(folder.path(), "play --seed 3", input).unwrap();
    let game = game.replace('`', "");
    for expected in [
        "no \"colour\". It takes: race, confirm",
        "confirm is True or False",
        "You are the Letnev",
        "The board at the start of the game",
        "It takes: round, phase",
    ] {
        assert!(game.contains(expected), "{expected}: {game}");
    }
}

#[test]
fn a_simulation_counts_wins_alike_on_any_number_of_cores() {
    let arguments =
        "simulate --players 4 --games 6 --seats strong,quick,random,quick --budget 4 --json";
    let [mut one, mut three] = ["1", "3"].map(|threads| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mecatol"));
        let folder = tempdir().unwrap();
        command
            .args(arguments.split(' '))
            .current_dir(folder.path())
            .env("RAYON_NUM_THREADS", threads);
        serde_json::from_slice::<Value>(&command.output().unwrap().stdout).unwrap()
    });
    assert!(one["seconds"].take().is_f64() && three["seconds"].take().is_f64());
    assert_eq!(one, three);
    let by_seat: Vec<u64> = serde_json::from_value(one["seat_wins"].take()).unwrap();
    let by_race = one["wins"].as_object().unwrap().values().map(|wins| wins.as_u64().unwrap());
    assert!(by_seat.len() == 4 && by_race.len() == 6 && by_seat.iter().sum::<u64>() >= 6);
    assert_eq!(by_seat.iter().sum::<u64>(), by_race.sum::<u64>());
}

#[test]
fn the_benchmark_gives_every_figure() {
    let figures = json(tempdir().unwrap().path(), "bench --json --seconds 0.05");
    for figure in ["replay_actions_per_s", "selfplay_games_per_s", "render_ms", "render_bytes"] {
        assert!(figures[figure].as_f64() > Some(0.0), "{figure}");
    }
    let side = |name: &str| figures[name].as_u64().unwrap();
    assert!(side("render_width") * side("render_height") >= 1920 * 1440);
}
