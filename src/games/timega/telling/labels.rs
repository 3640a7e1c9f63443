//! A value as the answer to one question: what it is called there, and what picking it would mean.

use super::teller::{Teller, own_ask};
use crate::engine::{Field, Value};
use crate::games::presented::{Asking, Label};
use crate::games::timega::prelude::*;
use crate::games::timega::rules::development::audit::Estate;
use crate::games::timega::rules::development::{research, yards};
use crate::games::timega::rules::errands;
use crate::games::timega::verb::*;
use crate::say;
use crate::text::layout::{dotted, joined, times};

/// The suggested losses are all in their label, and are taken with one tap.
pub fn confirms(field: Field, value: Value<Name>) -> bool {
    field == LOSSES && value == Value::Named(Word::Suggested.into())
}

/// The items that a form has picked so far.
fn picked(asking: &Asking<Timega>) -> Vec<Item> {
    let items = asking.earlier.iter().filter_map(|(_, value)| match value {
        Value::Named(name) => match name.unpacked() {
            (Name::Item(item), count) => Some((item, count)),
            _ => None,
        },
        _ => None,
    });
    singly(&items.collect::<Vec<_>>()).collect()
}

impl Teller<'_> {
    pub fn label(self, asking: &Asking<Timega>, value: Value<Name>) -> Label {
        let (name, detail) = match value {
            Value::Done if asking.verb == Verb::Casualties && !asking.has_begun() => {
                (say!(self, "value-cheapest-first"), String::new())
            }
            Value::Done if asking.field == SYSTEM => (say!(self, "value-ask-again"), String::new()),
            Value::Done if asking.has_begun() => (say!(self, "value-done"), String::new()),
            Value::Done => (say!(self, "word-nothing"), String::new()),
            Value::Number(number) => (number.to_string(), String::new()),
            Value::Named(Name::Word(Word::Suggested)) => {
                self.suggestion(self.picks(&self.context(asking).suggestion))
            }
            Value::Named(name) => (self.value_name(asking, name), self.detail(asking, name)),
        };
        Label::plain(name, detail)
    }

    /// Several picks in a few words.
    fn picks(self, names: &[Name]) -> String {
        let (mut units, mut others) = ([Muster::default(); 3], Vec::new());
        for &name in names {
            match name {
                Name::Force(force) => units[0].add(force.unit, 1),
                Name::Loss(Loss::Damage(ship)) => units[1].add(ship.unit, 1),
                Name::Loss(Loss::Destroy(ship)) => units[2].add(ship.unit, 1),
                Name::Assault(Assault { planet, .. }) | Name::Seed(planet, _) => {
                    others.push(planet.into())
                }
                _ => others.push(name),
            }
        }
        let [plain, damaged, lost] =
            units.map(|it| joined(it.lots().map(|(unit, count)| self.lot(unit, count)), ", "));
        let losses = [("value-do-damage", damaged), ("value-do-lose", lost)];
        let losses = losses.map(|(key, what)| (!what.is_empty()).then(|| self.of(key, what)));
        let others = grouped(others).into_iter().map(|(name, count)| times(count, self.name(name)));
        joined([Some(plain), Some(joined(losses, "; ")), Some(joined(others, ", "))], ", ")
    }

    /// What an item adds to the cost of the draft.
    fn price(self, me: Insider, asking: &Asking<Timega>, item: Item, count: u8) -> Option<String> {
        let (estate, draft) = (Estate::new(*me), [me.hand.draft.clone(), picked(asking)].concat());
        let before = estate.audit(&draft).ok()?;
        let after = estate.audit(&[draft, vec![item; count.into()]].concat()).ok()?;
        let more = after.bill.resources().saturating_sub(before.bill.resources());
        Some(match item {
            Item::Employ(_) => self
                .count("price-upkeep", after.bill.influence.saturating_sub(before.bill.influence)),
            Item::Smuggle(_) => self.count("budget-goods", research::CONTRABAND),
            Item::Build(unit, _) if before.works.gifts[unit] >= count => say!(self, "price-free"),
            // Rounding and rebates depend on the rest of the draft, so the list price says more.
            Item::Build(unit, _) => {
                let halves = yards::halves(estate.realm(after.powers), unit) * u16::from(count);
                self.count(
                    if halves % 2 == 1 { "price-half" } else { "count-resources" },
                    halves / 2,
                )
            }
            Item::Research(_) | Item::Dock(_) => self.count("count-resources", more),
            _ => return None,
        })
    }

    fn value_name(self, asking: &Asking<Timega>, name: Name) -> String {
        let (me, (thing, count)) = (self.view.me(), name.unpacked());
        match (asking.verb, asking.field, thing) {
            (Verb::Drop, _, Name::Item(Item::Employ(person)))
                if me.is_some_and(|me| me.has(person)) =>
            {
                self.of("value-release", self.called(person))
            }
            (Verb::Drop, ..) => self.name(name),
            (_, _, Name::Item(item)) => {
                let name = match item {
                    Item::Build(unit, _) => self.lot(unit, count),
                    Item::Dock(planet) => self.planet(planet),
                    _ => self.name(name),
                };
                dotted([Some(name), me.and_then(|me| self.price(me, asking, item, count))])
            }
            (Verb::Vote, _, Name::Word(Word::Nothing)) => say!(self, "value-abstain"),
            (Verb::Tile, _, Name::System(at)) => at.label(),
            (Verb::Hits, _, Name::Force(force)) => {
                self.of("value-lose", self.worn_lot(force, count))
            }
            (_, ROUTE, Name::Route(place)) => match self.route(asking, place) {
                Some(leg) => joined(leg.path.iter().map(|at| at.label()), " → "),
                None => self.name(name),
            },
            (Verb::Choose, _, Name::Unit(unit))
                if own_ask(self.view) == Some(Ask::Choose(Errand::Salvage)) =>
            {
                let price =
                    me.map(|me| self.count("budget-goods", errands::salvage_price(*me, unit)));
                dotted([Some(self.name(name)), price])
            }
            _ => self.name(name),
        }
    }

    fn detail(self, asking: &Asking<Timega>, name: Name) -> String {
        let Some(me) = self.view.me() else { return self.facts(name) };
        match (asking.verb, asking.field, name) {
            (Verb::Tile, _, Name::System(at)) => {
                self.nearest(at, self.table.empires().map(|it| (it.seat, it.corner)))
            }
            (Verb::Drop, ..) => String::new(),
            (Verb::Build, _, Name::System(at)) => {
                let yards = Estate::new(*me)
                    .audit(&me.hand.draft)
                    .map(|it| self.yards(&it))
                    .unwrap_or_default();
                let room = yards
                    .into_iter()
                    .find(|it| it.0 == at)
                    .map(|it| self.count("value-production", it.1));
                dotted([room, Some(self.short_units(me.muster(at)))])
            }
            (_, ROUTE, Name::Route(place)) => {
                let crossed =
                    self.route(asking, place).map(|leg| leg.crosses()).unwrap_or_default();
                let stop = |at| format!("{} {}", self.system(at), self.system_facts(at));
                joined(crossed.iter().map(stop), "; ")
            }
            (Verb::Vote | Verb::Intent, _, Name::Verdict(_)) => String::new(),
            _ => self.facts(name),
        }
    }

    fn route(self, asking: &Asking<Timega>, place: u8) -> Option<Leg> {
        let Prompt::Routes(routes) = self.context(asking).prompt else { return None };
        routes.into_iter().nth(place.into())
    }
}
