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
