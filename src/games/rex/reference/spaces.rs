//! An article for each space of the board.

use super::provenance::Provenance;
use super::{article, describe};
use crate::games::presented::Article;
use crate::games::rex::components::{Components, Icon, Space};
use crate::games::rex::words::words;
use crate::say;
use crate::text::Lang;

pub fn articles(components: &Components, lang: Lang) -> impl Iterator<Item = Article> {
    components.spaces().map(move |space| about(components, space, lang))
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
