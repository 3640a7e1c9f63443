//! A development phase, one change of the draft at a time. Each looks at what the draft still
//! lacks, so the advice goes on from whatever a person has put in it.

use super::survey::{Survey, is_contender};
use super::{Intent, Reason, choices, temper};
use crate::games::galaxy::judgement::{best, given, ranked};
use crate::games::timega::prelude::*;
use crate::games::timega::rules::development::audit::{self, Account, Estate};
use crate::games::timega::rules::development::yards;
use crate::games::timega::rules::objectives;
use crate::games::timega::verb::{ITEMS, PERSONNEL, PLANETS, SYSTEM, TECHNOLOGY, UNITS};

/// What research leaves for ships at first.
const RESERVE: u16 = 5;

/// How much the player wants a technology, with what it leads to.
pub fn tech_worth(me: Empire, tech: Tech) -> f32 {
    use Tech::*;
    let (temper, components) = (temper(me), &me.table.components);
    let usefulness = match tech {
        XrdTransporters | AntimassDeflectors | HylarAssaultLaser => 3.0,
        IonCannons | Cybernetics | BiomechanicalCircuits | WarSun | FighterBays => 2.5,
        SarweenTools | StasisCapsules | DuraniumArmor | EnviroCompensator => 2.0,
        _ => 1.5,
    };
    let ambition = best(Tech::all() - me.techs, |it| temper.taste(it.id()));
    let is_on_the_way = ambition.is_some_and(|it| components.ancestors(it).with(it).contains(tech));
    let is_unique = me.stage <= Stage::Federation && me.others().all(|it| !it.has(tech));
    usefulness + temper.taste(tech.id()) + given(is_on_the_way, 1.5) + given(is_unique, 1.5)
}

pub fn person_worth(me: Empire, person: Person) -> f32 {
    let tier = me.table.components.personnel[person].tier;
    let is_of_use = match person {
        Person::Envoy | Person::Usurper => me.table.council.is_open,
        Person::Mechanic => me.has(Tech::MagenDefenceGrid) || me.count(Unit::Sas) > 0,
        Person::Moneylender | Person::Engineer | Person::Technician | Person::FleetControl => {
            me.count(Unit::Dock) > 0
        }
        _ => !me.keepsakes.retired.contains(&person.into()),
    };
    let is_objective = tier == 3 && me.stage == Stage::Federation;
    given(is_of_use, 0.2 + temper(me).taste(person.id())) + given(is_objective, 2.0)
}

struct Planner<'a> {
    estate: Estate<'a>,
    draft: &'a [Item],
    account: Account,
}

impl Planner<'_> {
    fn with(&self, item: Item) -> Option<Account> {
        self.estate.audit(&[self.draft, &[item]].concat()).ok()
    }

    /// The personnel that the influence is best spent on. Planets with more resources are spared,
    /// unless the objective calls for them.
    fn wanted_staff(&self) -> Set<Person> {
        let (me, components) = (self.estate.me, &self.estate.me.table.components);
        let ready = me.planets - me.table.exhausted;
        let cheap = components
            .worth(ready.such(|it| components[it].influence > components[it].resources))
            .1;
        let is_striving =
            self.account.powers.stage == Stage::Federation && components.worth(ready).1 >= 9;
        let mut budget = if is_striving { cheap.max(6) } else { cheap };
        let (mut slots, mut staff) = (me.specialties(), Set::EMPTY);
        let people = Person::all().such(|person| person_worth(me, person) > 0.0);
        for person in ranked(people, |&it| {
            person_worth(me, it) + given(is_striving && components.personnel[it].tier == 3, 2.0)
        }) {
            let info = &components.personnel[person];
            let is_second_chief =
                info.tier == 4 && staff.any(|it| components.personnel[it].tier == 4);
            if u16::from(info.tier) <= budget && !is_second_chief && slots.take(info.colour, 1) == 1
            {
                budget -= u16::from(info.tier);
                staff.insert(person);
            }
        }
        staff
    }

    fn staff(&self) -> Option<Intent> {
        let (wanted, listed) = (self.wanted_staff(), audit::staff(self.draft));
        // Only those kept from last round are let go, and never one that a person has just hired.
        let surplus = (listed & self.estate.me.staff) - wanted;
        if !surplus.is_empty() {
            return Some(
                Intent::new(Verb::Drop, Reason::Overstaffed)
                    .naming(ITEMS, surplus.iter().map(Item::Employ)),
            );
        }
        let new: Vec<Item> = (wanted - listed)
            .iter()
            .map(Item::Employ)
            .filter(|&it| self.with(it).is_some())
            .collect();
        (!new.is_empty()).then(|| Intent::new(Verb::Hire, Reason::Staff).naming(PERSONNEL, new))
    }

    fn research(&self, reserve: u16) -> Option<Intent> {
        let (me, known) = (self.estate.me, self.account.powers);
        let market = ranked(Contraband::all() - known.contraband, |it| temper(me).taste(it.id()));
        let market = market.into_iter().filter(|_| me.has(Race::Mentak)).map(Item::Smuggle);
        let is_near = |tech| {
            me.table.components.missing(tech, known.techs) <= me.has(Fortune::Shortcut).into()
        };
        let techs = ranked((Tech::all() - known.techs).such(is_near), |&it| tech_worth(me, it));
        let reserve = reserve.min(self.account.payment.spare_resources);
        let leaves_enough =
            |&item: &Item| self.with(item).is_some_and(|it| it.payment.spare_resources >= reserve);
        let mut items = market
            .chain(techs.into_iter().map(Item::Research))
            .filter(|_| self.account.studies.room > 0);
        Some(
            Intent::new(Verb::Research, Reason::Research)
                .naming(TECHNOLOGY, [items.find(leaves_enough)?]),
        )
    }

    /// One dock a round: on a rich planet, near the front, and at a border.
    fn dock(&self, survey: &Survey) -> Option<Intent> {
        let (me, table) = (self.estate.me, self.estate.me.table);
        let docks = me.systems_with(|unit| unit == Unit::Dock);
        let is_due = docks.is_empty() || me.worth().0 >= 5 * u16::from(docks.len()) + 3;
        let worth = |&planet: &Planet| {
            let at = table.site(planet);
            f32::from(table.components[planet].resources)
                + given(objectives::is_border(me, at), 3.0)
                - f32::from(at.ring())
                - 0.3 * survey.to_goal.at(at)
        };
        let is_free =
            |planet| me.is_neutral(table.site(planet)) && !docks.contains(table.site(planet));
        let planets = me
            .planets
            .such(|it| is_due && audit::foundations(self.draft).is_empty() && is_free(it));
        let item =
            best(planets, worth).map(Item::Dock).filter(|&item| self.with(item).is_some())?;
        Some(Intent::new(Verb::Dock, Reason::Dock).naming(PLANETS, [item]))
    }

    /// How much one more such unit is wanted beside those of `here`.
    fn want(&self, unit: Unit, here: &Muster, account: &Account) -> f32 {
        let (me, troops) = (self.estate.me, here.count(Unit::is_troops));
        let carriers = self.estate.census[Unit::Carrier] + account.works.built[Unit::Carrier];
        let want = match unit {
            _ if account.works.gifts[unit] > 0 => 20.0,
            Unit::GroundForce if troops < 3 => 9.0,
            Unit::GroundForce => given(troops < 4 + u16::from(me.has(Race::Arborec)), 3.0),
            Unit::Mech => given(
                here[unit] == 0 && here[Unit::Carrier] > 0,
                if is_contender(me) { 10.0 } else { 3.0 },
            ),
            Unit::Carrier if here[unit] == 0 => {
                if carriers < 2 {
                    8.5
                } else {
                    5.0
                }
            }
            Unit::Carrier => 0.0,
            Unit::Flagship | Unit::WarSun => 6.5,
            Unit::Dreadnought => 5.0,
            Unit::Cruiser => 4.0,
            Unit::Fighter if here[Unit::Carrier] > 0 && here[unit] < 3 => 5.0,
            Unit::Fighter | Unit::Shield | Unit::Sas => 2.5,
            _ => 2.5,
        };
        given(want > 0.0, want + 1.5 * temper(me).taste(unit.id()))
    }

    fn build(&self, survey: &Survey) -> Option<Intent> {
        let (me, realm) = (self.estate.me, self.estate.realm(self.account.powers));
        let sites = yards::sites(&self.estate, self.draft, realm.powers, &self.account.works);
        let units = Unit::all().such(|unit| yards::is_unlocked(realm, unit));
        for at in
            ranked(sites, |&at| f32::from(me.muster(at)[Unit::Dock]) - 0.6 * survey.to_goal.at(at))
        {
            let (mut items, mut left) = (self.draft.to_vec(), units);
            let mut account = self.estate.audit(&items).ok()?;
            loop {
                let here = account.works.muster(me, at);
                let want = |unit: &Unit| self.want(*unit, &here, &account);
                let Some(unit) = best(left, want).filter(|unit| want(unit) > 0.0) else { break };
                items.push(Item::Build(unit, at));
                match self.estate.audit(&items) {
                    // A new ship may have room for what didn't fit before.
                    Ok(next) => {
                        (account, left) = (next, if unit.is_capital() { units } else { left })
                    }
                    Err(_) => {
                        items.pop();
                        left.remove(unit);
                    }
                }
            }
            let new = items.split_off(self.draft.len());
            if !new.is_empty() {
                return Some(
                    Intent::new(Verb::Build, Reason::Build).naming(SYSTEM, [at]).naming(UNITS, new),
                );
            }
        }
        None
    }

    fn borrow(&self) -> Option<Intent> {
        let planets = self.estate.docks.iter().filter_map(|dock| dock.planet);
        let mut loans =
            planets.filter(|_| self.account.powers.has(Person::Moneylender)).map(Item::Borrow);
        let item = loans.find(|&item| self.with(item).is_some())?;
        Some(Intent::new(Verb::Extra, Reason::Borrow).naming(ITEMS, [item]))
    }
}

pub fn develop(me: Insider) -> Intent {
    let (estate, draft) = (Estate::new(*me), &me.hand.draft[..]);
    let Ok(account) = estate.audit(draft) else { return finish(me) };
    let planner = Planner { estate, draft, account };
    let spend = || {
        let survey = Survey::new(*me);
        (planner.dock(&survey).or_else(|| planner.research(RESERVE)))
            .or_else(|| planner.build(&survey))
            .or_else(|| planner.research(0))
    };
    planner.staff().or_else(spend).or_else(|| planner.borrow()).unwrap_or_else(|| finish(me))
}

/// The votes, and then the draft is handed in.
pub fn finish(me: Insider) -> Intent {
    choices::vote(me).unwrap_or(Intent::new(Verb::Submit, Reason::Spent))
}
