//! The building step of a draft: what it scuttles, builds and borrows, and what that costs.

use smallvec::SmallVec;

use super::audit::Estate;
use super::yards::{
    SHIFT, Slip, assign, halves, is_unlocked, local_production, outskirts, production, slips,
};
use crate::games::timega::prelude::*;
use crate::games::timega::rules::objectives;

/// The free cruisers of Treasure Fleets.
const TREASURE: u8 = 2;

#[derive(Default)]
pub struct Works {
    /// In resources.
    pub price: u16,
    pub built: Muster,
    /// Where anything is built.
    pub sites: Set<Position>,
    /// Where a new republic's flagship arrives.
    pub launch: Option<Position>,
    /// The docks that the Moneylender exhausts, each with the destroyers that it brings.
    pub loans: SmallVec<[(Force, u8); 3]>,
    /// The docks that Humane Labor destroys.
    pub idle: SmallVec<[Force; 3]>,
    /// The free units that are yet to be placed.
    pub gifts: Muster,
    pub slips: SmallVec<[Slip; 3]>,
    /// The systems that the draft changes, as it leaves them.
    changed: SmallVec<[(Position, Muster); 4]>,
}

impl Works {
    pub fn muster(&self, me: Empire, at: Position) -> Muster {
        self.changed.iter().find(|it| it.0 == at).map_or_else(|| me.muster(at), |it| it.1)
    }

    fn change(&mut self, me: Empire, at: Position, change: impl FnOnce(Muster) -> Muster) {
        let changed = change(self.muster(me, at));
        self.changed.retain(|it| it.0 != at);
        self.changed.push((at, changed));
    }
}

/// The building step of one draft, while it is worked out.
struct Shift<'a, 'e> {
    estate: &'e Estate<'a>,
    realm: Realm<'a>,
    works: Works,
    census: Muster,
    spores: Muster,
    /// What the Nekro have melted down in each system, in half resources.
    scrap: SmallVec<[(Position, u16); 2]>,
    /// The system of each unit that takes production.
    orders: SmallVec<[Position; 16]>,
    halves: u16,
    sources: &'e mut Sources,
}

impl Shift<'_, '_> {
    fn add(&mut self, unit: Unit, count: u8, at: Position) {
        self.census.add(unit, count);
        self.works.change(self.estate.me, at, |muster| muster.with(unit, count));
    }

    fn scuttle(&mut self, force: Force, copies: usize) -> Check {
        let me = self.estate.me;
        let is_theirs = force.side == me.side() && force.unit.is_ship();
        need(is_theirs && copies <= me.table.count(force).into(), Refusal::NoMoreOfThat)?;
        self.census.take(force.unit, 1);
        self.works.change(me, force.at, |muster| muster.without(force.unit, 1));
        if me.has(Race::Nekro) {
            let worth = me.table.components.units[force.unit].halves();
            match self.scrap.iter_mut().find(|it| it.0 == force.at) {
                Some((_, sum)) => *sum += worth,
                None => self.scrap.push((force.at, worth)),
            }
        }
        Ok(())
    }

    fn build(&mut self, unit: Unit, at: Position) -> Check {
        let (me, realm) = (self.estate.me, self.realm);
        need(me.is_neutral(at), Refusal::Blockaded)?;
        let is_grown = self.spores[unit] > 0 && me.flagship() == Some(at);
        need(is_grown || is_unlocked(realm, unit), Refusal::NotUnlocked)?;
        need(realm.reinforcements(unit, &self.census) > 0, Refusal::NoPlastic)?;
        let has_slip = self.works.slips.iter().any(|slip| slip.at == at);
        let has_dock = self.works.slips.iter().any(|slip| slip.at == at && slip.dock.is_some());
        if unit == Unit::Flagship && at != me.home {
            need(has_dock && me.has(Flagship::SonOfRagh), Refusal::FlagshipAtHome)?;
            self.sources.push(Flagship::SonOfRagh.into());
        }
        let (mut price, base) = (halves(realm, unit), me.table.components.units[unit].halves());
        let scrap = self.scrap.iter_mut().find(|it| it.0 == at && it.1 >= base && unit.is_ship());
        if is_grown {
            self.spores.take(unit, 1);
            self.sources.push(Flagship::DuhaMenaimon.into());
        } else if has_slip && self.works.gifts.take(unit, 1) > 0 {
            price = 0;
            self.sources.push(match unit {
                Unit::Cruiser => Contraband::TreasureFleets.into(),
                _ => Fortune::FreeDestroyer.into(),
            });
        } else if let Some((_, left)) = scrap {
            (*left, price) = (*left - base, 0);
            self.sources.push(Race::Nekro.into());
        } else if unit == Unit::Shield {
            need(has_dock || me.muster(at)[Unit::Carrier] > 0, Refusal::NoYard)?;
            price <<= u8::from(!has_dock);
        } else {
            self.orders.push(at);
        }
        self.halves += price;
        self.works.built.add(unit, 1);
        self.works.sites.insert(at);
        self.add(unit, 1, at);
        Ok(())
    }

    /// As many destroyers as the planet has resources, and as there are pieces and room for.
    fn borrow(&mut self, planet: Planet) -> Check {
        let (me, realm) = (self.estate.me, self.realm);
        need(realm.has(Person::Moneylender), Refusal::NotUnlocked)?;
        let mut docks = self.works.slips.iter().filter_map(|slip| slip.dock);
        let dock = docks.find(|dock| dock.planet == Some(planet)).ok_or(Refusal::NoYard)?;
        let pieces = realm.reinforcements(Unit::Destroyer, &self.census);
        let most = me.table.components[planet].resources.min(pieces);
        let count = realm.fitting(Unit::Destroyer, most, dock.at, &self.works.muster(me, dock.at));
        need(count > 0, Refusal::FleetSupply)?;
        self.works.loans.push((dock, count));
        self.add(Unit::Destroyer, count, dock.at);
        Ok(())
    }

    /// Notes what has raised the production that was used, and returns what it takes off the price.
    fn rebates(&mut self, scuttled: u16) -> u16 {
        let (me, realm) = (self.estate.me, self.realm);
        let aids: [Source; 3] =
            [Tech::EnviroCompensator.into(), Fortune::Overtime.into(), Person::Engineer.into()];
        let mut busy = 0;
        for slip in self.works.slips.iter().filter(|slip| slip.made > 0) {
            busy += u16::from(slip.dock.is_some() && realm.has(Tech::SarweenTools));
            let others: [Source; 3] =
                [Tech::BiosphereInfluence.into(), Tech::OrganPrinting.into(), Race::Arborec.into()];
            let is_needed = |&source: &Source| match slip.dock {
                _ if !realm.has(source) => false,
                Some(dock) => production(realm.without(source), dock) < slip.made,
                None => {
                    local_production(realm.without(source), slip.at)
                        < slip.made.min(local_production(realm, slip.at))
                }
            };
            self.sources.extend(aids.into_iter().chain(others).filter(is_needed));
        }
        let salvage =
            u16::from(me.keepsakes.salvage) + scuttled * u16::from(realm.has(Person::Salvager));
        let rebates = [(Tech::SarweenTools.into(), busy), (Person::Salvager.into(), salvage)];
        self.sources.extend(
            rebates.iter().filter(|it| it.1 > 0 && self.halves > 0).map(|it: &(Source, _)| it.0),
        );
        busy + salvage
    }
}

pub fn produce(
    estate: &Estate,
    draft: &[Item],
    powers: Powers,
    founded: &[Force],
    sources: &mut Sources,
) -> Result<Works, Refusal> {
    let (me, realm) = (estate.me, estate.realm(powers));
    let is_new = |source: Source| powers.has(source) && !me.has(source);
    let gifts = Muster::from_iter([
        (Unit::Destroyer, powers.has(Fortune::FreeDestroyer).into()),
        (Unit::Cruiser, TREASURE * u8::from(is_new(Contraband::TreasureFleets.into()))),
    ]);
    let mut shift = Shift {
        estate,
        realm,
        works: Works { slips: slips(estate, draft, realm, founded)?, gifts, ..Works::default() },
        census: estate.census,
        spores: me.keepsakes.spores.iter().copied().collect(),
        scrap: SmallVec::new(),
        orders: SmallVec::new(),
        halves: 0,
        sources,
    };
    if powers.stage == Stage::Republic
        && me.stage < Stage::Republic
        && estate.census[Unit::Flagship] == 0
    {
        let at = objectives::launch_site(me);
        shift.works.launch = Some(at);
        shift.sources.extend((at != me.home).then_some(Flagship::SonOfRagh.into()));
        shift.add(Unit::Flagship, 1, at);
    }
    founded.iter().for_each(|dock| shift.add(Unit::Dock, 1, dock.at));
    let is_work =
        |item: &Item| matches!(item, Item::Scuttle(_) | Item::Build(..) | Item::Borrow(_));
    let mut items: SmallVec<[Item; 16]> = draft.iter().copied().filter(is_work).collect();
    items.sort();
    let (mut scuttled, mut thinned) = (0, Set::EMPTY);
    for item in &items {
        match *item {
            Item::Scuttle(force) => {
                shift.scuttle(force, items.iter().filter(|it| *it == item).count())?;
                scuttled += u16::from(force.unit.is_non_fighter_ship());
                thinned.insert(force.at);
            }
            Item::Build(unit, at) => shift.build(unit, at)?,
            Item::Borrow(planet) => shift.borrow(planet)?,
            _ => {}
        }
    }
    let early = founded.iter().filter(|_| realm.has(Tech::ArkanIridium));
    let outskirts = outskirts(realm, estate.docks.iter().chain(early).map(|dock| dock.at));
    if assign(realm, &mut shift.works.slips, &shift.orders, outskirts)? {
        shift.sources.push(Tech::IntegratedEconomy.into());
    }
    let (rebates, halves, mut works) = (shift.rebates(scuttled), shift.halves, shift.works);
    for at in works.sites | thinned {
        let excess = realm.excess(at, &works.muster(me, at));
        if works.sites.contains(at) {
            excess.check()?
        } else {
            need(excess.cargo == 0, Refusal::NoCapacity)?
        }
    }
    works.price = halves.div_ceil(2).saturating_sub(rebates);
    if me.table.enforces(Agenda::HumaneLabor, Verdict::Against)
        && me.table.council.reformers.is_none()
    {
        let is_busy =
            |dock: &Force| works.slips.iter().any(|it| it.dock == Some(*dock) && it.made >= SHIFT);
        works.idle = estate.docks.iter().copied().filter(|dock| !is_busy(dock)).collect();
    }
    Ok(works)
}
