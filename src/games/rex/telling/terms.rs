//! The names that are the same in every game, and all the ways that a name can be typed.

use strum::VariantArray;

use super::teller::Teller;
use crate::engine::Verb as _;
use crate::games::presented::{Label, Term, Voice};
use crate::games::rex::verb::{Name, Verb};
use crate::games::rex::view::View;
use crate::games::rex::words::words;
use crate::say;
use crate::text::Lang;

pub fn term(term: Term, lang: Lang) -> Label {
    let (name, detail) = match term {
        Term::Game => ("game-name".to_owned(), "game-title".to_owned()),
        Term::Verb(id) => (format!("verb-name-{id}"), format!("verb-help-{id}")),
        // These are no slash commands, so nothing shows a description of their fields.
        Term::Field(verb, id) if Verb::from_id(verb).is_some_and(Verb::looks_ahead) => {
            (format!("field-name-{id}"), format!("field-name-{id}"))
        }
        Term::Field(verb, id) => (format!("field-name-{id}"), format!("field-help-{verb}-{id}")),
        Term::Option(id) => (format!("option-name-{id}"), format!("option-help-{id}")),
        Term::Phase(id) => (format!("phase-{id}"), format!("phase-help-{id}")),
        Term::Role(id) => (format!("race-{id}"), format!("race-help-{id}")),
        Term::Reaction(id) => (format!("reaction-name-{id}"), format!("reaction-help-{id}")),
    };
    Label { name: say!(words(lang), name), detail: say!(words(lang), detail) }
}

pub fn spellings(view: View, name: Name) -> Vec<String> {
    let components = &view.table.components;
    let mut spellings: Vec<String> = match name {
        Name::Space(space) => components[space].name.spellings().cloned().collect(),
        Name::Leader(leader) => components[leader].name.spellings().cloned().collect(),
        Name::Card(card) => components[card].name.spellings().cloned().collect(),
        _ => Vec::new(),
    };
    for &lang in Lang::VARIANTS {
        let teller = Teller::new(view, Voice { lang, names: &[] });
        spellings.push(teller.name(name));
        if name == Name::Nothing {
            let keys = ["none", "value-no-leader", "value-richer-space"];
            spellings.extend(keys.map(|key| say!(teller, key)));
        }
    }
    spellings.sort();
    spellings.dedup();
    spellings
}
