//! Keeps and runs the orders of a scene, as the moderator would.

use super::scene::*;
use crate::engine::{self, Game, Obedience};
use crate::games::rex::Rex;
use crate::games::rex::orders::{Order, Setback};

#[derive(Default)]
pub struct Clerk {
    pub orders: Vec<(Race, Order)>,
    pub dropped: Vec<(Race, Setback)>,
}

impl Clerk {
    #[track_caller]
    pub fn take(&mut self, s: &mut Scene, race: Race, command: &str) -> &mut Clerk {
        let order = s.order(race, command);
        self.keep(race, order)
    }

    pub fn keep(&mut self, race: Race, mut order: Order) -> &mut Clerk {
        let is_replaced =
            |(owner, old): &(Race, Order)| *owner == race && Rex::supersedes(&order, old);
        if let Some(old) = self.orders.iter().position(is_replaced) {
            order = Rex::inherit(order, &self.orders.remove(old).1);
        }
        let place = if Rex::is_early(&order) { 0 } else { self.orders.len() };
        self.orders.insert(place, (race, order));
        self
    }

    /// Follows the orders as far as they go.
    pub fn run(&mut self, s: &mut Scene) -> &mut Clerk {
        while self.follow_one(s) {}
        self
    }

    pub fn follow_one(&mut self, s: &mut Scene) -> bool {
        let obey = |race, order: &Order| Rex::obey(order, s.game.view(Some(s.seat(race))));
        self.orders.retain_mut(|(race, order)| {
            match obey(*race, order) {
                Obedience::Becomes(changed) => *order = changed,
                Obedience::Dropped(why) => {
                    self.dropped.push((*race, why));
                    return false;
                }
                Obedience::Lapsed => return false,
                _ => {}
            }
            true
        });
        let mut places: Vec<usize> = (0..self.orders.len()).collect();
        places.sort_by_key(|&place| s.awaited().contains(&self.orders[place].0));
        let mut asked = Vec::new();
        for place in places {
            let (race, order) = self.orders[place].clone();
            let (answer, rest) = match obey(race, &order) {
                _ if asked.contains(&race) => continue,
                Obedience::Always(answer) => (answer, Some(order)),
                Obedience::Then(answer, rest) => (answer, Some(rest)),
                Obedience::Once(answer) => (answer, None),
                Obedience::Ask => {
                    asked.push(race);
                    continue;
                }
                _ => continue,
            };
            self.orders.splice(place..=place, rest.map(|rest| (race, rest)));
            let seat = s.seat(race);
            engine::answer(&mut s.game, seat, &answer).unwrap();
            s.settle();
            return true;
        }
        false
    }
}
