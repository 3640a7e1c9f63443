//! The reference is complete, fits a message, and follows the components.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{articles, describe, primer};
use crate::games::presented::Article;
use crate::games::rex::components::tests::corrected;
use crate::games::rex::components::{Components, PowerKind};
use crate::games::rex::race::Race;
use crate::games::rex::tests::components;
use crate::text::{Lang, markup, matching};

fn found(typed: &str, articles: &[Article]) -> Vec<String> {
    let named = |it: &Article| (it.id.clone(), [&it.names[..], &it.passages].concat());
    matching::best(typed, articles.iter().map(named))
}

fn text(components: &Components, id: &str, lang: Lang) -> String {
    articles(components, lang).into_iter().find(|article| article.id == id).unwrap().text
}

/// Every word that looks like MOVE-8.
fn rule_ids(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').filter(|word| {
        word.split_once('-').is_some_and(|(family, number)| {
            family.len() > 2
                && family.chars().all(|c| c.is_ascii_uppercase())
                && number.parse::<u8>().is_ok()
        })
    })
}

#[test]
fn there_are_299_rules_and_67_rulings_in_each_language() {
    for &lang in Lang::VARIANTS {
        let all = articles(&components(), lang);
        let rules = all.iter().filter(|article| rule_ids(&article.id).count() == 1);
        let (rulings, rules): (Vec<_>, Vec<_>) = rules.partition(|it| it.id.starts_with("AMB"));
        assert_eq!((rules.len(), rulings.len()), (299, 67));
    }
}

#[test]
fn every_rule_that_a_refusal_or_an_article_cites_has_an_article() {
    let refusals: Vec<&str> = rule_ids(include_str!("../refusal.rs")).collect();
    assert!(refusals.contains(&"MOVE-8"));
    for &lang in Lang::VARIANTS {
        let all = articles(&components(), lang);
        let cited = all.iter().flat_map(|article| rule_ids(&article.text));
        for id in cited.chain(refusals.iter().copied()) {
            assert!(all.iter().any(|article| article.id == id), "{id}");
        }
    }
}

#[test]
fn both_languages_have_the_same_articles_under_ids_of_their_own() {
    let ids = |lang| -> Vec<String> {
        articles(&components(), lang).iter().map(|article| article.id.to_lowercase()).collect()
    };
    let english = ids(Lang::En);
    assert_eq!(english, ids(Lang::De));
    assert_eq!(english.iter().collect::<BTreeSet<_>>().len(), english.len());
}

#[test]
fn every_article_fits_a_message_uncut() {
    for &lang in Lang::VARIANTS {
        for Article { id, title, names, text, .. } in articles(&components(), lang) {
            assert!(markup::length(&title) < 100 && markup::plain(&title) == title, "{title}");
            assert!(markup::length(&text) < 1800 && !text.contains('…'), "{text}");
            assert!(names.contains(&id) && names.contains(&title), "{id}");
        }
    }
}

#[test]
fn the_primer_and_the_briefs_keep_their_limits_uncut() {
    let components = components();
    for &lang in Lang::VARIANTS {
        let primer = primer(lang);
        assert!(markup::length(&primer) < 1100 && primer.lines().count() == 10, "{primer}");
        let cards = components.cards().map(|card| describe::card_brief(&components, card, lang));
        for brief in cards {
            assert!(markup::length(&brief) < 100 && !brief.contains('…'), "{brief}");
        }
    }
}

#[test]
fn an_id_or_a_name_in_either_language_finds_just_its_article() {
    let all = articles(&components(), Lang::En);
    for (typed, id) in [
        ("move 8", "MOVE-8"),
        ("sol-1", "SOL-1"),
        ("Sol", "race:sol"),
        ("Kaiserpalast", "space:palace"),
        ("holonet central", "space:holonet"),
        ("Leitsignal", "card:tracking_beacon"),
        ("Sol Offensive", "influence:sol_offensive"),
        ("general", "leader:general"),
        ("long march", "advantage:sol-4"),
        ("usurper", "betrayal:usurper"),
        ("auction", "topic:bidding"),
        ("Kampf", "topic:battle"),
    ] {
        assert_eq!(found(typed, &all), [id], "{typed}");
    }
}

#[test]
fn words_from_the_middle_of_a_rule_find_it() {
    let all = articles(&components(), Lang::De);
    assert_eq!(found("leave a space under bomb", &all), ["MOVE-8"]);
    assert_eq!(found("nicht bluffen", &all), ["AMB-44"]);
}

#[test]
fn a_corrected_value_shows_and_its_mark_changes_the_note() {
    let shipped = text(&components(), "advantage:sol-4", Lang::En);
    assert!(shipped.contains("up to 3 spaces"), "{shipped}");
    assert!(shipped.contains("may differ: the advantage itself, range,"), "{shipped}");

    let edits =
        [("range = 3", "range = 5"), (r#"range = "reconstructed""#, r#"range = "printed""#)];
    let own = corrected("races.toml", &edits).unwrap();
    let article = text(&own, "advantage:sol-4", Lang::En);
    assert!(article.contains("up to 5 spaces"), "{article}");
    assert!(article.contains("may differ: the advantage itself, what"), "{article}");
    assert!(article.contains("printed components: range."), "{article}");
    assert!(text(&own, "race:sol", Lang::De).contains("abgelesen: Eilmarsch (Reichweite)."));
}

#[test]
fn each_language_is_told_about_the_name_that_it_shows() {
    let space = |lang| text(&components(), "space:sai_sallai", lang);
    assert!(space(Lang::En).contains("may differ: influence, sector, neighbours."));
    assert!(space(Lang::De).contains("abweichen: Name, Einfluss, Sektor, Nachbarn."));
}

#[test]
fn a_sheet_too_long_for_a_message_is_cut_and_keeps_its_notes() {
    let mut components = Components::clone(&components());
    let all = components.races.0.iter_mut().flat_map(|sheet| std::mem::take(&mut sheet.advantages));
    components.races[Race::Sol].advantages = all.collect();
    assert_eq!(components.races[Race::Sol].advantages.len(), PowerKind::VARIANTS.len());
    let sheet = text(&components, "race:sol", Lang::De);
    assert!(markup::length(&sheet) < 1800 && sheet.contains("…\n-# Rekonstruiert"), "{sheet}");
}
