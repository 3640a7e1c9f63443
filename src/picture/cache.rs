//! The stencils that were used lately, shared by all pictures, in a limited amount of memory.

use std::collections::HashMap;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::figure::Figure;
use super::font::Fonts;
use super::stencil::Stencil;

/// When the young generation is full it becomes the old one, and what was left in that is dropped.
/// A stencil that is used again moves back. So names come and go, and the map stays.
pub struct Cache {
    /// The size of a full generation.
    most_bytes: usize,
    generations: Mutex<Generations>,
}

#[derive(Default)]
struct Generations {
    young: HashMap<Figure, Arc<Stencil>>,
    young_bytes: usize,
    old: HashMap<Figure, Arc<Stencil>>,
}

impl Cache {
    /// One that holds up to about `most_bytes`.
    pub fn new(most_bytes: usize) -> Cache {
        Cache { most_bytes: most_bytes / 2, generations: Mutex::default() }
    }

    pub fn stencil(&self, figure: Figure, fonts: &Fonts) -> Arc<Stencil> {
        let old = {
            let mut generations = self.lock();
            if let Some(stencil) = generations.young.get(&figure) {
                return stencil.clone();
            }
            generations.old.remove(&figure)
        };
        // Without the lock, so that no other picture waits for this.
        let cut = || figure.path(fonts).and_then(|path| Stencil::cut(&path)).unwrap_or_default();
        let stencil = old.unwrap_or_else(|| Arc::new(cut()));
        self.keep(figure, stencil.clone());
        stencil
    }

    fn keep(&self, figure: Figure, stencil: Arc<Stencil>) {
        let bytes = figure.bytes() + stencil.bytes();
        if bytes > self.most_bytes {
            return;
        }
        let mut generations = self.lock();
        if generations.young_bytes + bytes > self.most_bytes {
            generations.old = mem::take(&mut generations.young);
            generations.young_bytes = 0;
        }
        generations.young_bytes += bytes;
        generations.young.insert(figure, stencil);
    }

    fn lock(&self) -> MutexGuard<'_, Generations> {
        // No panic can leave a figure with the wrong stencil.
        self.generations.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Point;
    use crate::picture::figure::Motif;
    use crate::picture::shape::Outline;

    #[test]
    fn it_keeps_its_limit_and_what_is_still_in_use() {
        let cache = Cache::new(50_000);
        let circle = |radius| {
            let motif = Motif::Filled(Outline::Circle { radius });
            let figure = Figure { motif, scale: 1.0, shift: Point::ORIGIN };
            cache.stencil(figure, Fonts::embedded().unwrap())
        };
        let (in_use, mut all) = (circle(5.0), Vec::new());
        for radius in (10..100u16).chain([900]) {
            all.push(Arc::downgrade(&circle(radius.into())));
            assert!(Arc::ptr_eq(&circle(5.0), &in_use));
            let kept = all.iter().filter_map(|stencil| stencil.upgrade());
            assert!(kept.map(|stencil| stencil.bytes()).sum::<usize>() <= 50_000);
        }
    }
}
