//! An article for each space of the board, and for the kinds of space that are fought over.

use super::provenance::Provenance;
use super::{article, describe};
use crate::games::component_file::Marks;
use crate::games::presented::Article;
use crate::games::rex::components::{Components, Icon, Space};
use crate::games::rex::words::words;
use crate::say;
use crate::text::Lang;

pub fn articles(components: &Components, lang: Lang) -> impl Iterator<Item = Article> {
    components.spaces().map(move |space| about(components, space, lang))
}

pub fn kinds(components: &Components, lang: Lang) -> [Article; 2] {
    [Icon::Stronghold, Icon::Spaceport].map(|icon| {
        let (words, id) = (words(lang), <&str>::from(icon));
        let spaces: Vec<Space> =
            components.spaces().filter(|&it| components[it].has(icon)).collect();
        let mut provenance = Provenance::of(&Marks::new(), lang);
        let marks = spaces.iter().filter_map(|&space| components[space].marks.get(id).copied());
        provenance.add("spaces", marks.min());
        let names = say!(words, format!("about-kind-names-{id}"));
        let spaces = describe::space_names(components, &spaces, lang);
        article(
            format!("kind:{id}"),
            names.split(", ").next().unwrap_or_default(),
            names.split(", "),
            &say!(words, format!("about-kind-text-{id}"), spaces = spaces),
            provenance.notes(),
        )
    })
}

fn about(components: &Components, space: Space, lang: Lang) -> Article {
    let (words, board, info) = (words(lang), &components.board, &components[space]);
    let mut provenance = Provenance::of(&info.marks, lang);
    let name = info.name.get(lang);

    let mut lines = Vec::new();
    lines.extend(info.sector.map(|sector| say!(words, "about-space-sector", sector = sector.0)));
    let meaning = |&icon: &Icon| say!(words, format!("about-icon-{}", <&str>::from(icon)));
    lines.extend(info.icons.iter().map(meaning));
    if info.sector.is_some() && !info.has(Icon::Shielded) {
        lines.push(say!(words, "about-space-unshielded"));
    }
    if space == board.demolished {
        lines.push(say!(words, "about-space-demolished"));
        provenance.add("demolished", board.marks.get("demolished").copied());
    }
    let neighbours = describe::space_names(components, board.neighbours(space), lang);
    lines.push(say!(words, "about-space-neighbours", spaces = neighbours));
    provenance.add("lines", board.marks.get("lines").copied());

    article(
        format!("space:{}", info.id),
        &say!(words, "about-title-space", name = name),
        info.name.spellings(),
        &lines.join("\n"),
        provenance.notes(),
    )
}
