//! Choices spelt out as the values that their forms ask for.

use super::{Advice, Answer, Reason};
use crate::engine::Value;
use crate::games::rex::amounts::Units;
use crate::games::rex::step::{Landing, March};
use crate::games::rex::verb::{Name, Verb};
use crate::games::rex::view::Me;

pub fn bare(verb: Verb) -> Answer {
    Answer::bare(verb)
}

pub fn pass() -> Answer {
    bare(Verb::Pass)
}

impl Answer {
    pub(super) fn because(self, reason: Reason) -> Advice {
        Advice { answer: self, reason }
    }

    pub(super) fn name(mut self, name: impl Into<Name>) -> Answer {
        self.values.push(Value::Named(name.into()));
        self
    }

    pub(super) fn number(mut self, number: impl Into<u16>) -> Answer {
        self.values.push(Value::Number(number.into()));
        self
    }

    pub(super) fn list(mut self, names: impl IntoIterator<Item = impl Into<Name>>) -> Answer {
        self.values.extend(names.into_iter().map(|name| Value::Named(name.into())));
        self.values.push(Value::Done);
        self
    }

    /// An order holds the values of the answer that it will give.
    pub(super) fn and(mut self, later: Answer) -> Answer {
        self.values.extend(later.values);
        self
    }

    /// Some of the units in `stock`.
    pub(super) fn units(self, units: Units, stock: Units) -> Answer {
        let counted = self.number(units.total()).number(units.mechanized);
        if stock.facedown > 0 { counted.number(units.facedown) } else { counted }
    }

    pub(super) fn march(self, March { from, to, units }: March, stock: Units) -> Answer {
        self.name(from).name(to).units(units, stock)
    }

    pub(super) fn landing(self, me: Me, Landing { space, units }: Landing) -> Answer {
        self.name(space).units(units, me.player().reserve)
    }
}
