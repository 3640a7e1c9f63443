//! The references that were asked for lately. Writing one takes far longer than searching it, and
//! nearly all games have the same components.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::presented::{Article, Presented};
use crate::text::Lang;

pub type Reference = Arc<[Article]>;

/// A game's id, a language, and the components as JSON.
type Edition = (&'static str, Lang, Vec<u8>);

const MOST_KEPT: usize = 12;

fn shelf() -> MutexGuard<'static, VecDeque<(Edition, Reference)>> {
    static SHELF: Mutex<VecDeque<(Edition, Reference)>> = Mutex::new(VecDeque::new());
    SHELF.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn reference<G: Presented>(components: &G::Components, lang: Lang) -> Reference {
    let write = || Reference::from(G::reference(components, lang));
    let Ok(json) = serde_json::to_vec(components) else { return write() };
    let edition = (G::ID, lang, json);
    let kept = shelf().iter().find(|(kept, _)| *kept == edition).map(|(_, it)| it.clone());
    kept.unwrap_or_else(|| {
        let (reference, mut shelf) = (write(), shelf());
        shelf.truncate(MOST_KEPT - 1);
        shelf.push_front((edition, reference.clone()));
        reference
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::title;

    #[test]
    fn a_reference_is_shared_only_by_games_with_the_same_components_and_language() {
        let (rex, folder) = (title("rex").unwrap(), tempfile::tempdir().unwrap());
        let shipped = |lang| rex.open_box(None).unwrap().reference(lang);
        assert!(Arc::ptr_eq(&shipped(Lang::En), &shipped(Lang::En)));
        assert!(!Arc::ptr_eq(&shipped(Lang::En), &shipped(Lang::De)));
        let board = rex.files()[0];
        let corrected = board.text.replace("Imperial Palace", "Winter Palace");
        std::fs::write(folder.path().join(board.name), corrected).unwrap();
        let corrected = rex.open_box(Some(folder.path())).unwrap().reference(Lang::En);
        let has_it = |all: &[Article]| all.iter().any(|article| article.title.contains("Winter"));
        assert!(has_it(&corrected) && !has_it(&shipped(Lang::En)));
    }
}
