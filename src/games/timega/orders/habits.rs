//! Standing answers to the questions that come up again and again.

use super::Order;
use crate::engine::{Answer, Obedience, Tactics};
use crate::games::galaxy::orders::fixed_rng;
use crate::games::galaxy::script::script;
use crate::games::timega::prelude::*;
use crate::games::timega::rules;
use crate::games::timega::verb::HABITS;

impl Habit {
    /// The habit that is about this question.
    pub fn answering(ask: Ask) -> Option<Habit> {
        use Errand::*;
        Some(match ask {
            Ask::Tile => Habit::Tiles,
            Ask::Land(_) | Ask::Choose(Spread) => Habit::Landings,
            Ask::Intent => Habit::Intent,
            Ask::Choose(Precedence) => Habit::Ties,
            Ask::Choose(Portal | Mercenary | Tunnel | Quarry | Larva | Scout(_) | Schedule) => {
                Habit::Leave
            }
            _ => return None,
        })
    }

    /// Whether its question can still come up in this game.
    pub fn is_of_use(self, table: &Table) -> bool {
        self != Habit::Tiles || table.phase == Phase::Setup && !table.settings.random_galaxy
    }

    fn answer(self, me: Insider, ask: Ask) -> Option<Answer<Timega>> {
        let verb = match (self, ask) {
            (Habit::Tiles, _) => return Some(Timega::advise(me.view(), &mut fixed_rng())?.answer),
            (Habit::Landings, Ask::Land(_)) => Verb::Land,
            (Habit::Landings | Habit::Ties, _) => Verb::Choose,
            (Habit::Intent, _) => Verb::Intent,
            (Habit::Leave, _) => Verb::Skip,
        };
        script(me.view(), verb, [])
    }
}

pub fn form(me: Empire, asker: &mut Asker) -> Asked<Set<Habit>> {
    let stock = grouped(Habit::all().such(|habit| habit.is_of_use(me.table)));
    Ok(asker.several(HABITS, &stock, 1..=u8::MAX, Vec::new())?.into_iter().collect())
}

pub fn obey(habits: Set<Habit>, me: Insider) -> Obedience<Timega> {
    match habits.such(|habit| habit.is_of_use(me.table)) {
        left if left.is_empty() => Obedience::Lapsed,
        left if left != habits => Obedience::Becomes(Order::Habits(left)),
        _ => {
            let answer =
                |ask| Habit::answering(ask).filter(|&it| habits.contains(it))?.answer(me, ask);
            rules::pending(*me).and_then(answer).map_or(Obedience::Wait, Obedience::Otherwise)
        }
    }
}
