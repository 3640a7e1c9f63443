//! Every rule and worked example has a test, whose doc comment starts with its id.

use std::collections::BTreeSet;
use std::fs;

/// Each group's prefix, and how many ids it has.
const RULES: [(&str, u8); 25] = [
    ("GEN", 20),
    ("BOARD", 10),
    ("SETUP", 17),
    ("INF", 17),
    ("ALLY", 11),
    ("BID", 17),
    ("HAND", 5),
    ("REC", 10),
    ("MOVE", 13),
    ("DEPLOY", 6),
    ("BATTLE", 35),
    ("COLL", 3),
    ("BOMB", 9),
    ("WIN", 15),
    ("SECRET", 6),
    ("DEAL", 5),
    ("CARD", 36),
    ("LAZAX", 9),
    ("JOLNAR", 4),
    ("SOL", 7),
    ("XXCHA", 15),
    ("HACAN", 7),
    ("LETNEV", 3),
    ("FEW", 8),
    ("BETRAY", 11),
];
const EXAMPLES: (&str, u8) = ("EX", 25);

const EXEMPT: [&str; 8] = [
    // Making change means nothing where influence is a number.
    "GEN-16", // These are about what players say, note down or agree on.
    "INF-17", "SECRET-2", "SECRET-5", "SECRET-6", "DEAL-1", "BETRAY-1",
    // It contradicts XXCHA-4, and EX-25 takes its place.
    "EX-15",
];

fn ids((prefix, count): (&str, u8)) -> impl Iterator<Item = String> {
    (1..=count).map(move |number| format!("{prefix}-{number}"))
}

fn marked() -> BTreeSet<String> {
    let mut marked = BTreeSet::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/rex/tests")).unwrap()
    {
        let path = entry.unwrap().path();
        if path.is_dir() {
            continue;
        }
        let source = fs::read_to_string(path).unwrap();
        for (comment, next) in source.lines().zip(source.lines().skip(1)) {
            if let (Some(comment), "#[test]") = (comment.strip_prefix("/// "), next) {
                let list = comment.split('.').next().unwrap().split(", ");
                marked.extend(list.filter(|id| !id.contains(' ')).map(str::to_owned));
            }
        }
    }
    marked
}

#[test]
fn every_rule_and_example_is_either_tested_or_exempt() {
    assert_eq!(RULES.into_iter().flat_map(ids).count(), 299);
    let all = RULES.into_iter().chain([EXAMPLES]).flat_map(ids);
    let due: BTreeSet<String> = all.filter(|id| !EXEMPT.contains(&id.as_str())).collect();
    let marked = marked();
    assert_eq!(due.difference(&marked).collect::<Vec<_>>(), [""; 0], "these have no test");
    assert_eq!(marked.difference(&due).collect::<Vec<_>>(), [""; 0], "these are unknown or exempt");
}
