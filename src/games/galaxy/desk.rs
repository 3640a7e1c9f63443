//! The orders of a test's scene, which are obeyed as the moderator does it.

use super::asker::Phrased;
use super::rehearsal;
use crate::engine::{self, Answer, Need, Obedience, Seat};

pub struct Desk<G: Phrased> {
    pub orders: Vec<(Seat, G::Order)>,
    pub setbacks: Vec<(Seat, G::Setback)>,
    pub delivered: Vec<Seat>,
}

impl<G: Phrased> Default for Desk<G> {
    fn default() -> Self {
        Desk { orders: Vec::new(), setbacks: Vec::new(), delivered: Vec::new() }
    }
}

impl<G: Phrased> Desk<G> {
    #[track_caller]
    pub fn leave(&mut self, scene: &mut impl AsMut<G>, seat: Seat, command: &str) -> &mut Self {
        let game = scene.as_mut();
        let answer = rehearsal::read(game, seat, command).unwrap();
        let mut order = engine::answer(game, seat, &answer).unwrap().unwrap();
        let is_replaced = |new: &_, (by, old): &(Seat, _)| *by == seat && G::supersedes(new, old);
        while let Some(old) = self.orders.iter().position(|old| is_replaced(&order, old)) {
            order = G::inherit(order, &self.orders.remove(old).1);
        }
        self.orders.insert(if G::is_early(&order) { 0 } else { self.orders.len() }, (seat, order));
        self
    }

    /// Plays on until a person is needed. Reactions are declined.
    pub fn run(&mut self, scene: &mut impl AsMut<G>) {
        let game = scene.as_mut();
        loop {
            self.review(game);
            let ready = |seat| Some((seat, self.answer(game, seat)?));
            let Some((seat, answer)) = Seat::all(game.seats()).find_map(ready) else { return };
            engine::play(game, seat, &answer).unwrap();
            game.check().unwrap();
        }
    }

    fn review(&mut self, game: &G) {
        self.orders.retain_mut(|(seat, order)| {
            match G::obey(order, game.view(Some(*seat))) {
                Obedience::Dropped(setback) => self.setbacks.push((*seat, setback)),
                Obedience::Deliver(to) => self.delivered.push(to),
                Obedience::Lapsed => {}
                Obedience::Becomes(changed) => {
                    *order = changed;
                    return true;
                }
                _ => return true,
            }
            false
        });
    }

    fn answer(&mut self, game: &G, seat: Seat) -> Option<Answer<G>> {
        let (view, mut fallback) = (game.view(Some(seat)), None);
        for (place, (_, order)) in self.orders.iter().enumerate().filter(|(_, it)| it.0 == seat) {
            let (answer, rest) = match G::obey(order, view) {
                Obedience::Always(answer) => return Some(answer),
                Obedience::Once(answer) => (answer, None),
                Obedience::Then(answer, rest) => (answer, Some((seat, rest))),
                Obedience::Otherwise(answer) => {
                    fallback = fallback.or(Some(answer));
                    continue;
                }
                Obedience::Ask => return None,
                _ => continue,
            };
            self.orders.splice(place..=place, rest);
            return Some(answer);
        }
        let reaction =
            G::decisions(view).into_iter().find(|it| matches!(it.need, Need::Reaction(_)));
        fallback.or(reaction.map(|it| Answer::bare(it.verb)))
    }
}
