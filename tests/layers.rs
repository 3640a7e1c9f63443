//! Imports run down the layers and never up, and only the registry names a game.

use std::fs;
use std::path::{Path, PathBuf};

use mecatol::games::TITLES;

/// From the top. Those in one row don't know each other.
const LAYERS: [&[&str]; 7] = [
    &["cli"],
    &["discord", "terminal"],
    &["moderator"],
    &["store"],
    &["games"],
    &["picture", "text"],
    &["engine"],
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Each file of the product by its path below `src`, without its comments and its tests.
fn sources() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        (path.strip_prefix(&root).unwrap().to_owned(), code.join("\n"))
    };
    let is_test = |path: &Path| path.with_extension("").iter().any(|part| part == "tests");
    let sources: Vec<_> = files(&root).into_iter().map(read).filter(|it| !is_test(&it.0)).collect();
    assert!(sources.len() > 500);
    sources
}

fn names(code: &str, word: &str) -> bool {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|it| it.eq_ignore_ascii_case(word))
}

#[test]
fn no_layer_imports_from_one_above_or_beside_it() {
    for (path, code) in sources() {
        let is_own = |layer: &&str| path.starts_with(layer);
        let Some(depth) = LAYERS.iter().position(|row| row.iter().any(is_own)) else {
            assert_eq!(path.iter().count(), 1, "{} is in no layer", path.display());
            continue;
        };
        for layer in LAYERS[..=depth].concat().into_iter().filter(|it| !is_own(it)) {
            assert!(!code.contains(&format!("crate::{layer}::")), "{}: {layer}", path.display());
        }
    }
}

#[test]
fn a_game_is_named_only_by_itself_and_the_registry() {
    for (path, code) in sources().into_iter().filter(|it| it.0 != Path::new("games/mod.rs")) {
        for id in TITLES.iter().map(|title| title.id()) {
            // The planet and the last stage of an empire are no game.
            let code = code.replace("Mecatol Rex", "").replace("Imperium Rex", "");
            let is_own = path.starts_with(Path::new("games").join(id));
            assert!(is_own || !names(&code, id), "{} names {id}", path.display());
        }
    }
}

#[test]
fn discord_and_sql_stay_in_their_layers() {
    for (path, code) in sources() {
        for (library, layer) in [("serenity", "discord"), ("poise", "discord"), ("sqlx", "store")] {
            let is_used = code.contains(&format!("{library}::"));
            assert!(!is_used || path.starts_with(layer), "{} uses {library}", path.display());
        }
    }
}
