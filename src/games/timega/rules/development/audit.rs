//! Whether a draft could have been done in the official order, and what it would cost and bring.

use smallvec::SmallVec;

use super::payment::{Bill, Payment, Purse};
use super::research::{self, Studies};
use super::works::{self, Works};
use crate::games::timega::board::around;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::{council, objectives};

const ARKAN_DOCK: u16 = 2;
/// The Envoy's for each resolution, the Usurper's for each ship, and the fortune card's.
const FREE_VOTES: u16 = 2;
const MOST_USURPED: u16 = 6;

/// An empire as the phase finds it.
pub struct Estate<'a> {
    pub me: Empire<'a>,
    pub docks: SmallVec<[Force; 3]>,
    pub census: Muster,
    pub may_advance: bool,
}

pub struct Account {
    /// As the draft would leave them.
    pub powers: Powers,
    pub studies: Studies,
    pub works: Works,
    pub bill: Bill,
    pub payment: Payment,
    pub votes_cast: u8,
    pub free_votes_left: u16,
    /// The planets that are exhausted for votes.
    pub lobby: Set<Planet>,
    /// All that has had a part in it.
    pub sources: Sources,
}

pub fn ballots(draft: &[Item]) -> impl Iterator<Item = Ballot> + Clone {
    draft.iter().filter_map(|item| if let Item::Vote(ballot) = item { Some(*ballot) } else { None })
}

pub fn moorings(draft: &[Item]) -> Set<Planet> {
    draft
        .iter()
        .filter_map(|item| if let Item::Moor(it) = item { Some(*it) } else { None })
        .collect()
}

/// The planets that get a dock.
pub fn foundations(draft: &[Item]) -> Set<Planet> {
    draft
        .iter()
        .filter_map(|item| if let Item::Dock(it) = item { Some(*it) } else { None })
        .collect()
}

pub fn staff(draft: &[Item]) -> Set<Person> {
    draft
        .iter()
        .filter_map(|item| if let Item::Employ(it) = item { Some(*it) } else { None })
        .collect()
}

/// Only units can be in a draft twice.
fn check_repeats(draft: &[Item]) -> Check {
    let clash = |a: &Item, b: &Item| match (a, b) {
        (Item::Build(..) | Item::Scuttle(_), _) => false,
        (Item::Pin(a, _), Item::Pin(b, _)) => a == b,
        (Item::Print(a, _), Item::Print(b, _)) => a == b,
        (Item::Vote(a), Item::Vote(b)) => a.agenda == b.agenda,
        _ => a == b,
    };
    let is_repeat = |(place, item): (usize, &Item)| draft[..place].iter().any(|it| clash(item, it));
    need(!draft.iter().enumerate().any(is_repeat), Refusal::AlreadyNamed)
}

impl<'a> Estate<'a> {
    pub fn new(me: Empire<'a>) -> Self {
        Estate {
            me,
            docks: me.docks().collect(),
            census: me.census(),
            may_advance: objectives::may_advance(me),
        }
    }

    pub fn realm(&self, powers: Powers) -> Realm<'a> {
        Realm { powers, ..self.me.realm() }
    }

    /// The draft's items may be in any order.
    pub fn audit(&self, draft: &[Item]) -> Result<Account, Refusal> {
        check_repeats(draft)?;
        let (me, mut sources) = (self.me, Sources::new());
        let mut powers = Powers { staff: staff(draft), ..me.powers };
        if draft.contains(&Item::Advance) {
            powers.stage =
                me.stage.next().filter(|_| self.may_advance).ok_or(Refusal::CannotAdvance)?;
        }
        self.check_moorings(moorings(draft))?;
        let upkeep = self.upkeep(powers.staff, moorings(draft))?;
        let founded = self.new_docks(foundations(draft))?;
        let studies = research::study(self, draft, &mut powers, &mut sources)?;
        let works = works::produce(self, draft, powers, &founded, &mut sources)?;
        let mut dock_price = me.table.components.units[Unit::Dock].halves().div_ceil(2);
        if powers.has(Tech::ArkanIridium) && !founded.is_empty() {
            dock_price = dock_price.min(ARKAN_DOCK);
            sources.push(Tech::ArkanIridium.into());
        }
        let votes_cast = ballots(draft).fold(0u8, |sum, ballot| sum.saturating_add(ballot.votes));
        let (bought, free_votes_left) = self.votes(draft, powers, &works, &mut sources)?;
        let bill = Bill {
            units: works.price + dock_price * founded.len() as u16,
            techs: studies.prices,
            influence: upkeep + bought,
        };
        let payment = Purse::new(me, draft)?.pay(&bill, &mut sources)?;
        let lobby = payment.beyond(&me.table.components, upkeep).such(|_| bought > 0);
        Ok(Account {
            powers,
            studies,
            works,
            bill,
            payment,
            votes_cast,
            free_votes_left,
            lobby,
            sources,
        })
    }

    /// Each Saar dock takes one planet of its system.
    fn check_moorings(&self, planets: Set<Planet>) -> Check {
        let sites: Set<Position> = planets.iter().map(|it| self.me.table.site(it)).collect();
        let docks = self.docks.iter().filter(|dock| dock.planet.is_none()).map(|dock| dock.at);
        need(docks.collect::<Set<_>>().covers(sites), Refusal::NoYard)?;
        need(sites.len() == planets.len(), Refusal::AlreadyNamed)
    }

    fn upkeep(&self, staff: Set<Person>, moorings: Set<Planet>) -> Result<u16, Refusal> {
        let components = &self.me.table.components;
        let mut slots =
            components.specialties((self.me.planets | moorings).such(|_| !staff.is_empty()));
        let people = staff.iter().map(|person| &components.personnel[person]);
        need(people.clone().all(|it| slots.take(it.colour, 1) == 1), Refusal::NoSlot)?;
        need(people.clone().filter(|it| it.tier == 4).count() <= 1, Refusal::OneTierFour)?;
        Ok(people.map(|it| u16::from(it.tier)).sum())
    }

    pub fn new_docks(&self, planets: Set<Planet>) -> Result<SmallVec<[Force; 3]>, Refusal> {
        let (me, mut founded) = (self.me, SmallVec::<[Force; 3]>::new());
        for planet in planets {
            need(!me.has(Race::Arborec), Refusal::NoDocks)?;
            need(me.planets.contains(planet), Refusal::NotYours)?;
            let dock = super::dock_for(me, planet);
            let is_taken = |it: &Force| (it.at, it.planet) == (dock.at, dock.planet);
            need(!self.docks.iter().chain(&founded).any(is_taken), Refusal::DockTaken)?;
            need(
                size(&founded) < me.realm().reinforcements(Unit::Dock, &self.census),
                Refusal::NoPlastic,
            )?;
            founded.push(dock);
        }
        Ok(founded)
    }

    /// The votes that cost nothing, on any resolution.
    pub fn free_votes(
        &self,
        draft: &[Item],
        powers: Powers,
        works: &Works,
        sources: &mut Sources,
    ) -> u16 {
        let (me, table) = (self.me, self.me.table);
        let docks = self.docks.iter().filter(|dock| !works.idle.contains(dock));
        let founded = foundations(draft).such(|_| !me.has(Race::Saar));
        let seats = table
            .components
            .worth(docks.filter_map(|dock| dock.planet).collect::<Set<_>>() | founded)
            .1;
        let near = around(Position::CENTRE).iter().filter(|_| powers.has(Person::Usurper));
        let ships: u16 = near.map(|at| works.muster(me, at).count(Unit::is_capital)).sum();
        let extra: [(Source, u16); 2] = [
            (Person::Usurper.into(), (ships * FREE_VOTES).min(MOST_USURPED)),
            (Fortune::FreeVotes.into(), FREE_VOTES * u16::from(powers.has(Fortune::FreeVotes))),
        ];
        sources.extend(
            extra.iter().filter(|it| it.1 > 0 && ballots(draft).next().is_some()).map(|it| it.0),
        );
        seats + extra.iter().map(|it| it.1).sum::<u16>()
    }

    /// The votes that take influence, and the free ones that are left.
    fn votes(
        &self,
        draft: &[Item],
        powers: Powers,
        works: &Works,
        sources: &mut Sources,
    ) -> Result<(u16, u16), Refusal> {
        let (me, council, mut cast) = (self.me, &self.me.table.council, 0);
        for Ballot { agenda, verdict, votes } in ballots(draft) {
            need(!me.has(Race::Nekro), Refusal::NoVoice)?;
            let motion =
                council.motions.iter().find(|it| it.agenda == agenda).ok_or(Refusal::NoCouncil)?;
            // A second ballot's draft lists no personnel, as they have been hired by then.
            let staff = if council.reformers.is_some() { me.staff } else { powers.staff };
            let is_loyal = staff.contains(Person::Envoy) && motion.intent == Some(verdict);
            sources.extend(is_loyal.then_some(Person::Envoy.into()));
            cast += u16::from(votes).saturating_sub(FREE_VOTES * u16::from(is_loyal));
        }
        match council.reformers {
            None if council.motions.is_empty() => Ok((0, 0)),
            Some(_) => Ok((0, council::reserve(me).checked_sub(cast).ok_or(Refusal::NoInfluence)?)),
            None => {
                let free = self.free_votes(draft, powers, works, sources);
                Ok((cast.saturating_sub(free), free.saturating_sub(cast)))
            }
        }
    }

    /// What a draft does on the table, in the official order.
    pub fn deeds(&self, draft: &[Item], account: &Account) -> Vec<(Deed, Source)> {
        let (me, after, mut deeds) = (self.me, account.powers, Vec::new());
        let mut add = |deed, source: Source| deeds.push((deed, source));
        let choice = Rule::Choice.into();
        if after.stage != me.stage {
            add(Deed::Advance(after.stage), choice);
        }
        if let Some(at) = account.works.launch {
            add(Deed::Build(Unit::Flagship, 1, at), Rule::Republic.into());
        }
        account.studies.order.iter().for_each(|&tech| add(Deed::Research(tech), choice));
        for contraband in after.contraband - me.contraband {
            add(Deed::SpendGoods(research::CONTRABAND), choice);
            add(Deed::Smuggle(contraband), choice);
        }
        (me.staff - after.staff).iter().for_each(|person| add(Deed::Release(person), choice));
        (after.staff - me.staff).iter().for_each(|person| add(Deed::Hire(person), choice));
        for (item, count) in grouped(draft.iter().copied()) {
            match item {
                Item::Print(dock, _) => add(Deed::Exhaust(dock), Tech::OrganPrinting.into()),
                Item::Scuttle(force) => add(Deed::Scuttle(force, count), choice),
                Item::Build(unit, at) => add(Deed::Build(unit, count, at), choice),
                Item::Dock(planet) => add(Deed::Found(planet), choice),
                _ => {}
            }
        }
        for &(dock, count) in &account.works.loans {
            add(Deed::Exhaust(dock), Person::Moneylender.into());
            add(Deed::Build(Unit::Destroyer, count, dock.at), Person::Moneylender.into());
        }
        // It may have been exhausted meanwhile.
        for dock in account.works.idle.iter().flat_map(|&dock| [dock, dock.worn()]) {
            add(Deed::Lose(dock, 1), Agenda::HumaneLabor.into());
        }
        deeds
    }
}
