//! What everything that can be picked is called, what is worth knowing of it, and how it is typed.

use super::teller::Teller;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::battle::gunnery::Gunnery;
use crate::games::timega::rules::landing;
use crate::games::timega::rules::navigation::Navigator;
use crate::say;
use crate::text::layout::{capitalised, dotted, sentences};
use crate::text::markup;

impl Teller<'_> {
    pub fn name(self, name: Name) -> String {
        let ((name, count), lang) = (name.unpacked(), self.lang);
        let stationed = |force: Force| {
            sentences([self.worn_lot(force, count), self.place(force.at, force.planet)])
        };
        match name {
            Name::Word(word) => say!(self, format!("word-{}", word.id())),
            Name::Seat(seat) => self.who(seat),
            Name::Race(race) => race.name(lang),
            Name::Tile(tile) => format!("{} (#{})", self.tile(tile), tile.0),
            Name::System(at) => self.system(at),
            Name::Planet(planet) => self.planet(planet),
            Name::Unit(unit) => unit.name(lang),
            Name::Force(force) => stationed(force),
            Name::Tech(it) => self.called(it),
            Name::Contraband(it) => self.called(it),
            Name::Person(it) => self.called(it),
            Name::Agenda(it) => self.called(it),
            Name::Contract(it) => self.called(it),
            Name::Fortune(it) => self.called(it),
            Name::Verdict(verdict) => self.verdict(verdict),
            Name::Clause(clause) => clause.name(lang),
            Name::Ability(ability) => ability.name(lang),
            Name::Habit(habit) => habit.name(lang),
            Name::Item(item) => capitalised(&self.item(item, count)),
            Name::Loss(loss) => {
                let (ship, key) = (
                    loss.force(),
                    if matches!(loss, Loss::Damage(_)) { "value-damage" } else { "value-lose" },
                );
                let is_here = self.table.battle.as_ref().is_none_or(|battle| battle.at == ship.at);
                let is_alone = self.view.me().is_none_or(|me| !me.has(Race::Letnev));
                self.of(
                    key,
                    if is_here && is_alone { self.worn_lot(ship, count) } else { stationed(ship) },
                )
            }
            Name::Assault(Assault { planet, by }) => {
                let garrison = self.view.me().map_or(1, |me| landing::garrison(*me, planet));
                let troops = self.lot(by, if by == Unit::GroundForce { garrison } else { 1 });
                say!(self, "name-of-assault", planet = self.planet(planet), troops = troops)
            }
            Name::Count(count) => self.lot(Unit::GroundForce, count),
            Name::Route(place) => self.count("name-of-route", u16::from(place) + 1),
            Name::Hop(ship, to) => {
                format!("{} {} → {}", ship.unit.name(lang), ship.at.label(), self.system(to))
            }
            Name::Seed(planet, from) => {
                say!(self, "name-of-seed", planet = self.planet(planet), from = from.label())
            }
            Name::Token(kind, at) => sentences([kind.name(lang), self.place(at, None)]),
            Name::Tow(seat, at, are_fighters) => {
                let key = if are_fighters { "name-of-tow-fighters" } else { "name-of-tow-ship" };
                say!(self, key, who = self.who(seat), place = self.place(at, None))
            }
            Name::Slot(at, is_first) => {
                self.of(if is_first { "slot-first" } else { "slot-last" }, self.system(at))
            }
            Name::Lot(..) => String::new(),
        }
    }

    /// What is worth knowing of it in any question, beyond its name.
    pub fn facts(self, name: Name) -> String {
        match name {
            Name::Seat(seat) => dotted([self.player(seat), self.table[seat].stage.name(self.lang)]),
            Name::Race(race) => self.gist(race),
            Name::Tile(tile) => {
                Some(self.tile_facts(tile)).filter(|it| *it != self.tile(tile)).unwrap_or_default()
            }
            Name::System(at) | Name::Token(_, at) | Name::Slot(at, _) => self.system_facts(at),
            Name::Planet(planet)
            | Name::Seed(planet, _)
            | Name::Assault(Assault { planet, .. })
            | Name::Item(Item::Dock(planet) | Item::Moor(planet) | Item::Pin(planet, _)) => {
                self.planet_facts(planet)
            }
            Name::Unit(unit) | Name::Item(Item::Build(unit, _)) => self.unit_facts(unit),
            Name::Tech(tech) | Name::Item(Item::Research(tech)) => {
                dotted([self.components.technologies[tech].colour.name(self.lang), self.gist(tech)])
            }
            Name::Person(person) | Name::Item(Item::Employ(person)) => dotted([
                self.components.personnel[person].colour.name(self.lang),
                self.gist(person),
            ]),
            Name::Contraband(it) | Name::Item(Item::Smuggle(it)) => self.gist(it),
            Name::Contract(it) => self.gist(it),
            Name::Fortune(it) => self.gist(it),
            Name::Agenda(it) => self.gist(it),
            Name::Clause(it) => say!(self, format!("meaning-{}", it.id())),
            Name::Ability(it) => say!(self, format!("meaning-{}", it.id())),
            Name::Habit(it) => say!(self, format!("meaning-{}", it.id())),
            _ => String::new(),
        }
    }

    /// "3/1 · red specialty · Sol, with a dock".
    pub fn planet_facts(self, planet: Planet) -> String {
        let info = &self.components[planet];
        let owner =
            self.table.owner(planet).filter(|&seat| self.view.own.is_none_or(|own| own.0 != seat));
        dotted([
            Some(format!("{}/{}", info.resources, info.influence)),
            Some(self.nature(planet)),
            Some(self.table.site(planet).label()),
            owner.map(|seat| self.who(seat)),
        ])
    }

    /// "Hits on 9+ · moves 1 · holds 6", as the viewer has it.
    fn unit_facts(self, unit: Unit) -> String {
        let Some(me) = self.view.me() else { return String::new() };
        let fleets =
            [(me.side(), Muster::from_iter([unit])), (me.side(), Muster::from_iter([unit]))];
        let dice = Gunnery::imagined(self.table, me.home, fleets, false).dice(Fire::Combat);
        let key = format!("fact-{}", unit.id());
        capitalised(&dotted([
            dice.first()
                .map(|die| say!(self, "fact-hits-on", on = die.hits_on, count = dice.len())),
            self.some("fact-moves", Navigator::new(me.realm()).speed(unit, false)),
            self.some("fact-holds", me.realm().capacity(unit)),
            self.words.has(&key).then(|| say!(self, key)),
        ]))
    }

    pub fn spellings(self, name: Name) -> Vec<String> {
        let (mut spellings, lang) = (vec![markup::plain(&self.name(name))], self.lang);
        let (thing, count) = name.unpacked();
        spellings.extend(match thing {
            Name::Seat(seat) => self.table[seat].race.iter().map(|race| race.title(lang)).collect(),
            Name::Race(race) => vec![race.title(lang)],
            Name::Tile(tile) => self.tile_spellings(tile),
            Name::System(at) => self.system_spellings(at),
            Name::Unit(unit) => self.placed(unit, 1, None),
            Name::Force(force) | Name::Loss(Loss::Destroy(force)) => {
                self.placed(force.unit, count, Some(force.at))
            }
            Name::Loss(Loss::Damage(ship)) => self
                .placed(ship.unit, count, None)
                .iter()
                .map(|lot| self.of("value-damage", lot.as_str()))
                .collect(),
            Name::Item(Item::Build(unit, at)) => self.placed(unit, count, Some(at)),
            Name::Item(Item::Dock(planet))
            | Name::Seed(planet, _)
            | Name::Assault(Assault { planet, by: Unit::GroundForce }) => {
                vec![self.planet(planet)]
            }
            Name::Word(Word::Nothing) => self.aliases("spelling-nothing"),
            _ => Vec::new(),
        });
        spellings.sort();
        spellings.dedup();
        spellings
    }

    /// With its system, or without it, which will do where there is just one such.
    fn placed(self, unit: Unit, count: u8, at: Option<Position>) -> Vec<String> {
        let places: Vec<String> = at.into_iter().flat_map(|at| self.system_spellings(at)).collect();
        let spell = |lot: String| {
            let placed: Vec<String> = places.iter().map(|place| format!("{lot} {place}")).collect();
            placed.into_iter().chain([lot])
        };
        self.unit_spellings(unit.id(), unit.noun(count, self.lang), count)
            .into_iter()
            .flat_map(spell)
            .collect()
    }
}
