//! The rules: an article for each, and for each topic one that lists them.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::{LONGEST_TEXT, article};
use crate::games::presented::Article;
use crate::games::rex::words::words;
use crate::say;
use crate::text::{Lang, markup};

/// The start of the id of every ruling of ours.
const RULING: &str = "AMB";
/// How much of a rule a list shows.
const OPENING: usize = 70;
/// What a topic's part keeps free for its notes.
const NOTES: usize = 150;

struct Topic {
    id: &'static str,
    rules: &'static [(&'static str, RangeInclusive<u8>)],
    rulings: &'static [u8],
}

macro_rules! topics {
    ($($id:literal: $($family:ident $numbers:expr),* => $rulings:expr;)*) => {
        &[$(Topic { id: $id, rules: &[$((stringify!($family), $numbers)),*], rulings: &$rulings }),*]
    };
}

/// Every rule and ruling is in exactly one of these.
const TOPICS: &[Topic] = topics! {
    "basics": GEN 1..=4, GEN 7..=14 => [66];
    "winning": WIN 1..=5, WIN 10..=11 => [1, 4, 5, 6];
    "special-victories": WIN 6..=9, WIN 12..=15 => [2, 3, 7, 8, 9];
    "board": BOARD 1..=10 => [];
    "setup": SETUP 1..=17 => [13];
    "influence": INF 1..=6 => [17, 19];
    "offensives": INF 7..=12 => [20, 21];
    "ceasefires": INF 13..=17 => [16, 24];
    "alliances": ALLY 1..=11 => [25, 26];
    "bidding": BID 1..=17 => [28, 29, 30];
    "hand": HAND 1..=5 => [63, 64];
    "reactions": GEN 5..=6 => [57, 60, 67];
    "recruitment": REC 1..=10 => [];
    "movement": MOVE 1..=13 => [];
    "deployment": DEPLOY 1..=6 => [32];
    "battle": BATTLE 1..=6 => [43, 53];
    "plans": BATTLE 7..=14, BATTLE 31..=34 => [42, 44];
    "traitors": BATTLE 15..=21, BATTLE 35..=35 => [46, 47];
    "results": BATTLE 22..=30 => [48, 54];
    "collection": COLL 1..=3 => [];
    "bombardment": BOMB 1..=9 => [12, 14];
    "secrets": SECRET 1..=6, DEAL 1..=5 => [65];
    "cards": CARD 1..=8, CARD 25..=36 => [23, 36, 49, 50, 61, 62];
    "informant": CARD 9..=24 => [35, 58, 59];
    "lazax": LAZAX 1..=9 => [27, 31, 39, 51, 52];
    "sol": SOL 1..=7 => [15, 22, 34];
    "jolnar": JOLNAR 1..=4 => [45];
    "hacan": HACAN 1..=7 => [37, 56];
    "letnev": LETNEV 1..=3 => [];
    "xxcha": XXCHA 1..=15 => [38, 40, 41, 55];
    "few": FEW 1..=8 => [33];
    "betrayal": BETRAY 1..=11 => [10, 11];
    "box": GEN 15..=20 => [18];
};

impl Topic {
    fn rule_ids(&self) -> impl Iterator<Item = String> {
        let rules = self.rules.iter().flat_map(|(family, numbers)| {
            numbers.clone().map(move |number| format!("{family}-{number}"))
        });
        rules.chain(self.rulings.iter().map(|number| format!("{RULING}-{number}")))
    }

    /// The title, and other words to find it by.
    fn names(&self, lang: Lang) -> (String, Vec<String>) {
        let listed = say!(words(lang), format!("about-topic-names-{}", self.id));
        let mut names = listed.split(", ").map(str::to_owned);
        (names.next().unwrap_or_default(), names.collect())
    }

    fn summary(&self, lang: Lang) -> String {
        say!(words(lang), format!("about-topic-text-{}", self.id))
    }

    /// The rules' ids, in runs that fit an article in every language.
    fn parts(&self) -> Vec<Vec<String>> {
        let longest = |text: &dyn Fn(Lang) -> String| {
            Lang::VARIANTS.iter().map(|&lang| markup::length(&text(lang)) + 1).max().unwrap_or(0)
        };
        let (mut parts, mut part) = (Vec::new(), Vec::new());
        let mut used = longest(&|lang| self.summary(lang));
        for id in self.rule_ids() {
            let needed = longest(&|lang| line(&id, lang));
            if used + needed > LONGEST_TEXT - NOTES {
                parts.push(std::mem::take(&mut part));
                used = 0;
            }
            used += needed;
            part.push(id);
        }
        parts.push(part);
        parts
    }

    fn articles(&self, lang: Lang) -> Vec<Article> {
        let (words, (name, aliases), parts) = (words(lang), self.names(lang), self.parts());
        let title = |number| format!("{name} {number}/{}", parts.len());
        let part = |(number, ids): (usize, &Vec<String>)| {
            let lines: Vec<String> = ids.iter().map(|id| line(id, lang)).collect();
            let has_ruling = ids.iter().any(|id| id.starts_with(RULING));
            let next = (number < parts.len()).then(|| title(number + 1));
            let notes = (has_ruling.then(|| say!(words, "about-rulings")).into_iter())
                .chain(next.map(|next| say!(words, "about-continued", title = next)));
            let (id, text) = (format!("topic:{}", self.id), lines.join("\n"));
            if number > 1 {
                return article(
                    format!("{id}-{number}"),
                    &title(number),
                    None::<&str>,
                    &text,
                    notes,
                );
            }
            let title = if parts.len() > 1 { title(1) } else { name.clone() };
            let text = format!("{}\n{text}", self.summary(lang));
            let first = article(id, &title, aliases.iter().chain([&name]), &text, notes);
            Article { topic: Some(name.clone()), ..first }
        };
        (1..).zip(&parts).map(part).collect()
    }
}

pub fn topics(lang: Lang) -> Vec<Article> {
    TOPICS.iter().flat_map(|topic| topic.articles(lang)).collect()
}

pub fn rules(lang: Lang) -> Vec<Article> {
    let words = words(lang);
    let mut articles = Vec::new();
    for topic in TOPICS {
        let see_also = say!(words, "about-see-topic", title = topic.names(lang).0);
        for id in topic.rule_ids() {
            let sentence = sentence(&id, lang);
            let ruling = id.starts_with(RULING).then(|| say!(words, "about-ruling"));
            let notes = ruling.into_iter().chain([see_also.clone()]);
            let rule = article(id.clone(), &id, None::<&str>, &sentence, notes);
            let opening = Some(opening(&sentence));
            articles.push(Article { opening, passages: vec![sentence], ..rule });
        }
    }
    articles
}

fn sentence(id: &str, lang: Lang) -> String {
    say!(words(lang), format!("rule-{}", id.to_lowercase()))
}

fn line(id: &str, lang: Lang) -> String {
    format!("**{id}** {}", sentence(id, lang))
}

/// As many whole words as a list shows.
fn opening(sentence: &str) -> String {
    match &markup::split(sentence, OPENING)[..] {
        [first, _, ..] => format!("{}…", first.trim_end_matches([',', ';', ':'])),
        _ => sentence.to_owned(),
    }
}
