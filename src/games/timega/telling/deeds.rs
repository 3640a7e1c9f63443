//! Deeds strung into sentences. Events and previews are both told through this.

use super::teller::Teller;
use crate::games::timega::prelude::*;
use crate::say;
use crate::text::layout::{joined, sentences, sorted_by, times};

/// What a deed is done to. Deeds of one kind in one place share a clause.
#[derive(PartialEq)]
enum Object {
    Nothing,
    Named(String),
    Units(Muster),
    Count(u8),
}

impl Teller<'_> {
    /// With the place, where the deed has one. `None` if it isn't told.
    fn object(self, deed: &Deed) -> Option<(Object, Option<Position>)> {
        use Deed::*;
        let (lang, units) =
            (self.lang, |unit, count| Object::Units(Muster::from_iter([(unit, count)])));
        let named = |name: String| (Object::Named(name), None);
        Some(match *deed {
            Lead(race) => named(race.title(lang)),
            Lay(tile, at) => named(say!(self, "tile-at", tile = self.tile(tile), at = at.label())),
            Advance(stage) => named(stage.name(lang)),
            Research(tech) | Learn(tech) | Overclock(tech) => named(self.called(tech)),
            Smuggle(contraband) => named(self.called(contraband)),
            Hire(person) | Release(person) => named(self.called(person)),
            Build(unit, count, at) | Gain(unit, count, at) => (units(unit, count), Some(at)),
            Scuttle(force, count) | Spend(force, count) | Lose(force, count) => {
                (units(force.unit, count), Some(force.at))
            }
            Damage(force) | Repair(force) | Exhaust(force) | Seize(force) => {
                (units(force.unit, 1), Some(force.at))
            }
            Relocate(force, count, to) => (units(force.unit, count), Some(to)),
            Sail(ref sortie) => (Object::Units(sortie.muster()), Some(sortie.to)),
            Found(planet) | Pay(planet) | Revert(planet) | Withhold(planet) => {
                named(self.planet(planet))
            }
            Capture(planet) => named(self.valued(planet)),
            Mark(marker, at) | Unmark(marker, at) => (Object::Named(marker.name(lang)), Some(at)),
            Portal(kind, at) | Tunnel(kind, at) => {
                (Object::Named(kind.name(lang).to_lowercase()), Some(at))
            }
            GainGoods(count) | SpendGoods(count) | Board(count) => (Object::Count(count), None),
            GainCredits(colour, count) => {
                named(format!("{count} {}", colour.name(lang).to_lowercase()))
            }
            Activate(at) | Flip(at) | Lock(at) | Besiege(at) | Hatch(at) => named(self.system(at)),
            Nova(at) => named(at.label()),
            Schedule(at, is_first) => {
                named(self.of(if is_first { "slot-first" } else { "slot-last" }, self.system(at)))
            }
            Quarry(unit) | Focus(unit) => named(unit.noun(2, lang)),
            Intend(agenda, verdict) => {
                named(format!("{} {}", self.verdict(verdict).to_lowercase(), self.called(agenda)))
            }
            Decide(verdict) => named(self.verdict(verdict).to_lowercase()),
            Single(agenda) | Strike(agenda) => named(self.called(agenda)),
            Queue(seat) | Elect(seat) | Give(seat) => named(self.who(seat)),
            Discard(card) => named(self.called(card)),
            Offer(swap) | Accept(swap) | Refuse(swap) => {
                let ([from, to], [gives, gets]) =
                    (swap.parties.map(|it| self.who(it)), swap.cards.map(|it| self.called(it)));
                named(say!(self, "swap", from = from, to = to, gives = gives, gets = gets))
            }
            Double(_) | SpendCounter | LoseSupply | Stall | Pass | Frenzy | Contaminate | Draw => {
                (Object::Nothing, None)
            }
            Advise(_) | UseUp | Suffer(..) => return None,
        })
    }

    fn clause(self, id: &str, objects: Vec<Object>, places: &[Position]) -> String {
        let (mut names, mut units, mut count) = (Vec::new(), Muster::default(), 0u32);
        for object in objects {
            match object {
                Object::Nothing => {}
                Object::Named(name) => names.push(name),
                Object::Units(more) => units.extend(more.lots()),
                Object::Count(more) => count += u32::from(more),
            }
        }
        let copies = sorted_by(names.into_iter().map(|name| (name, ())));
        let names = copies.into_iter().map(|(name, copies)| times(size(&copies), name));
        let what =
            self.words.and(names.chain(units.lots().map(|(unit, count)| self.lot(unit, count))));
        let key =
            if matches!(id, "sail" | "relocate" | "dragged") { "place-to" } else { "place-in" };
        let place = self.of_any(key, places.iter().map(|&at| self.system(at)));
        sentences([Some(say!(self, format!("does-{id}"), what = what, count = count)), place])
    }

    /// What follows a deed in brackets.
    fn cause(self, source: Source) -> Option<String> {
        match source {
            Source::Rule(Rule::Choice | Rule::Battle) => None,
            Source::Race(race) => Some(self.of("cause-race", race.name(self.lang))),
            _ => Some(self.called(source)),
        }
    }

    /// Words that can follow a subject. The `scene` needn't be named, and it moves to whatever
    /// system is activated.
    pub fn predicate(self, deeds: &[(Deed, Source)], scene: &mut Option<Position>) -> String {
        let mut parts = Vec::new();
        for (deed, source) in deeds {
            let Some((object, place)) = self.object(deed) else { continue };
            let is_dragged = matches!(deed, Deed::Relocate(..)) && *source == Race::Yssaril.into();
            let id = if is_dragged { "dragged" } else { deed.id() };
            parts.push(((id, place.filter(|&at| Some(at) != *scene), *source), object));
            if let Deed::Activate(at) | Deed::Hatch(at) = deed {
                *scene = Some(*at);
            }
        }
        // The same marker in several systems is one clause.
        let groups = sorted_by(parts).into_iter().map(|((id, place, source), objects)| {
            let is_marker = matches!(id, "mark" | "unmark") && place.is_some();
            ((id, source, objects, place.filter(|_| !is_marker)), place)
        });
        let clauses: Vec<_> = sorted_by(groups)
            .into_iter()
            .map(|((id, source, objects, _), places)| {
                let places: Vec<Position> = places.into_iter().flatten().collect();
                (self.clause(id, objects, &places), source)
            })
            .collect();
        let told = clauses.chunk_by(|a, b| a.1 == b.1).map(|alike| {
            let cause = self.cause(alike[0].1).map(|cause| format!("({cause})"));
            sentences([Some(joined(alike.iter().map(|it| it.0.clone()), "; ")), cause])
        });
        joined(told, "; ")
    }
}
