//! The articles on technologies, action cards, political cards and domain counters.

use super::provenance::with_figures;
use crate::games::component_file::Marks;
use crate::games::galaxy::articles::component;
use crate::games::galaxy::provenance::footnote;
use crate::games::presented::Article;
use crate::games::set::{Listed, Set};
use crate::games::ti2::components::Components;
use crate::games::ti2::ids::{Agenda, Card, Domain, Tech};
use crate::games::ti2::source::Source;
use crate::games::ti2::words::words;
use crate::say;
use crate::text::Lang;

pub fn articles(components: &Components, lang: Lang) -> Vec<Article> {
    let mut articles = Vec::new();
    articles.extend(Tech::all().iter().map(|it| technology(components, it, lang)));
    articles.extend(Card::all().iter().map(|it| card(components, it, lang)));
    articles.extend(Agenda::all().iter().map(|it| agenda(components, it, lang)));
    articles.extend(Domain::all().iter().map(|it| counter(components, it, lang)));
    articles
}

/// `head` says what kind of thing it is.
fn article(
    components: &Components,
    (kind, source): (&str, Source),
    head: String,
    marks: &Marks,
    lang: Lang,
) -> Article {
    let lines = [head, components.text(source, lang)];
    let note = footnote(with_figures(components, source, marks, lang), words(lang));
    component(words(lang), (kind, source.id()), source.name(lang), lines, &note)
}

fn technology(components: &Components, tech: Tech, lang: Lang) -> Article {
    let (words, info) = (words(lang), &components.technologies[tech]);
    let names = |techs: Set<Tech>| words.and(techs.iter().map(|it| it.name(lang)));
    let next = components.technologies.such(|it| it.needs.contains(tech));
    let needs = match info.needs.len() {
        0 => "about-needs-nothing",
        2.. if info.needs_any => "about-needs-any",
        _ => "about-needs-all",
    };
    let mut head = vec![
        say!(words, "about-technology", colour = info.colour.name(lang)),
        say!(words, needs, names = names(info.needs)),
    ];
    head.extend((!next.is_empty()).then(|| say!(words, "about-leads-to", names = names(next))));
    article(components, ("technology", tech.into()), head.join(" "), &info.marks, lang)
}

fn card(components: &Components, card: Card, lang: Lang) -> Article {
    let info = &components.cards[card];
    let head = say!(words(lang), "about-card", copies = info.copies);
    article(components, ("card", card.into()), head, &info.marks, lang)
}

fn agenda(components: &Components, agenda: Agenda, lang: Lang) -> Article {
    let (words, info) = (words(lang), &components.agendas[agenda]);
    let mut head = vec![
        say!(words, if agenda.is_law() { "about-law" } else { "about-no-law" }),
        say!(words, format!("about-vote-{}", agenda.question().id())),
    ];
    head.extend((!info.is_used).then(|| say!(words, "about-unused")));
    article(components, ("agenda", agenda.into()), head.join(" "), &info.marks, lang)
}

fn counter(components: &Components, domain: Domain, lang: Lang) -> Article {
    let words = words(lang);
    let copies = components.counters.iter().filter(|it| it.domain == domain);
    let mut head = vec![say!(words, "about-counter", copies = copies.clone().count())];
    let numbers: Vec<_> =
        copies.filter(|it| it.number > 0).map(|it| it.number.to_string()).collect();
    let mut marks = components.counter_marks.clone();
    if numbers.is_empty() {
        marks.remove("numbers");
    } else {
        head.push(say!(words, "about-numbers", numbers = words.and(numbers)));
    }
    article(components, ("counter", domain.into()), head.join(" "), &marks, lang)
}
