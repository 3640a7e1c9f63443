//! What can build, where and how much, and what each unit costs.

use smallvec::SmallVec;

use super::audit::Estate;
use super::works::Works;
use crate::games::timega::prelude::*;
use crate::games::timega::realm::SAAR_DOCK;

const BASE_PRODUCTION: u16 = 2;
/// The Engineer's least, and what Humane Labor allows or demands.
pub(super) const SHIFT: u16 = 4;
/// In half resources.
const LETNEV_DREADNOUGHT: u16 = 10;
const WHOLE: u16 = 2;

/// A dock that can build, or all else that can in one system.
#[derive(Clone, Copy)]
pub struct Slip {
    pub at: Position,
    pub(super) dock: Option<Force>,
    pub room: u16,
    pub made: u16,
}

/// The price of one, in half resources.
pub fn halves(realm: Realm, unit: Unit) -> u16 {
    let base = match unit {
        Unit::Dreadnought if realm.has(Race::Letnev) => LETNEV_DREADNOUGHT,
        Unit::GroundForce if realm.has(Race::Arborec) => WHOLE,
        _ => realm.table.components.units[unit].halves(),
    };
    let is_dear = matches!(unit, Unit::Fighter | Unit::Destroyer)
        && realm.table.deliberates(Agenda::WarFunding);
    base << u8::from(is_dear)
}

pub fn is_unlocked(realm: Realm, unit: Unit) -> bool {
    match unit {
        Unit::WarSun => realm.has(Tech::WarSun),
        Unit::Sas => realm.has(Tech::MagenDefenceGrid),
        Unit::Shield => realm.has(Race::Naalu),
        Unit::Flagship => realm.powers.stage >= Stage::Republic,
        _ => unit != Unit::Dock && realm.table.components.units[unit].cost.is_some(),
    }
}

/// What a dock can build in a round.
pub fn production(realm: Realm, dock: Force) -> u16 {
    let table = realm.table;
    // What the Saar's docks gain with the stages comes on top of the Engineer's least.
    let (base, growth) = match dock.planet {
        Some(planet) => (BASE_PRODUCTION + u16::from(table.components[planet].resources), 0),
        None => (SAAR_DOCK[0].into(), realm.powers.stage.scale(SAAR_DOCK) - SAAR_DOCK[0]),
    };
    let is_subsidized = table.enforces(Agenda::SubsidizedIndustry, Verdict::Against);
    let extra = [realm.has(Tech::EnviroCompensator), realm.has(Fortune::Overtime), is_subsidized];
    let room = base.max(SHIFT * u16::from(realm.has(Person::Engineer)))
        + u16::from(growth)
        + extra.into_iter().map(u16::from).sum::<u16>();
    if table.enforces(Agenda::HumaneLabor, Verdict::For) { room.min(SHIFT) } else { room }
}

/// What planets, dreadnoughts and the Arborec's ground forces can build in a system.
pub(super) fn local_production(realm: Realm, at: Position) -> u16 {
    let (me, muster) = (realm.empire(), realm.empire().muster(at));
    let growth = u16::from(!me.round.activated.contains(at))
        + u16::from(realm.powers.stage >= Stage::Republic);
    realm.table.components.worth(realm.biospheres(at)).0
        + u16::from(muster[Unit::Dreadnought]) * u16::from(realm.has(Tech::OrganPrinting))
        + u16::from(muster[Unit::GroundForce]) * u16::from(realm.has(Race::Arborec)) * growth
}

/// All that can build, in no enemy system.
pub(super) fn slips(
    estate: &Estate,
    draft: &[Item],
    realm: Realm,
    founded: &[Force],
) -> Result<SmallVec<[Slip; 3]>, Refusal> {
    let (me, mut slips) = (estate.me, SmallVec::<[Slip; 3]>::new());
    let early = founded.iter().filter(|_| realm.has(Tech::ArkanIridium));
    for &dock in estate.docks.iter().chain(early).filter(|dock| dock.wear == 0) {
        slips.push(Slip { at: dock.at, dock: Some(dock), room: production(realm, dock), made: 0 });
    }
    for item in draft {
        let &Item::Print(dock, at) = item else { continue };
        need(
            me.has(Tech::OrganPrinting) && me.muster(at)[Unit::Dreadnought] > 0,
            Refusal::NotUnlocked,
        )?;
        let slip = slips.iter_mut().find(|slip| slip.dock == Some(dock)).ok_or(Refusal::NoYard)?;
        (slip.at, slip.dock) = (at, None);
    }
    let mut others = Set::EMPTY;
    if realm.has(Tech::BiosphereInfluence) {
        others = me.provinces();
    }
    if realm.has(Tech::OrganPrinting) || realm.has(Race::Arborec) {
        others =
            others | me.systems_with(|unit| matches!(unit, Unit::Dreadnought | Unit::GroundForce));
    }
    slips.extend(others.iter().map(|at| Slip {
        at,
        dock: None,
        room: local_production(realm, at),
        made: 0,
    }));
    slips.retain(|slip| slip.room > 0 && me.is_neutral(slip.at));
    Ok(slips)
}

/// Where Integrated Economy lets docks place units.
pub(super) fn outskirts(realm: Realm, docks: impl Iterator<Item = Position>) -> Set<Position> {
    let beside = docks
        .filter(|_| realm.has(Tech::IntegratedEconomy))
        .fold(Set::EMPTY, |all, at| all | at.touching());
    beside.such(|at| realm.table.is_harbour(at) && realm.empire().is_neutral(at))
}

/// The systems in which something might be built, given the draft.
pub fn sites(estate: &Estate, draft: &[Item], powers: Powers, works: &Works) -> Set<Position> {
    let (me, realm) = (estate.me, estate.realm(powers));
    let mut sites: Set<Position> = works.slips.iter().map(|slip| slip.at).collect();
    sites = sites | outskirts(realm, estate.docks.iter().map(|dock| dock.at));
    let melted = draft
        .iter()
        .filter_map(|it| if let Item::Scuttle(force) = it { Some(force.at) } else { None });
    let own = match powers.race {
        Some(Race::Naalu) => me.systems_with(|unit| unit == Unit::Carrier),
        Some(Race::Nekro) => melted.collect(),
        _ if me.keepsakes.spores.is_empty() => Set::EMPTY,
        _ => me.flagship().into_iter().collect(),
    };
    (sites | own).such(|at| me.is_neutral(at))
}

/// Gives each unit to what builds it. Every dock first gets one, for Sarween Tools, or else a full
/// shift, for Humane Labor. Then the docks are spared, as only they can build for other systems.
pub(super) fn assign(
    realm: Realm,
    slips: &mut [Slip],
    orders: &[Position],
    outskirts: Set<Position>,
) -> Result<bool, Refusal> {
    let is_driven = realm.table.enforces(Agenda::HumaneLabor, Verdict::Against);
    let quota = if is_driven { SHIFT } else { 1 };
    let rank = |it: &&mut Slip| match it.dock {
        Some(_) if it.made < quota && it.room >= quota => (0, quota - it.made),
        Some(_) => (2, it.made),
        None => (1, 0),
    };
    let mut remote = SmallVec::<[Position; 8]>::new();
    for &at in orders {
        match slips.iter_mut().filter(|it| it.at == at && it.made < it.room).min_by_key(rank) {
            Some(slip) => slip.made += 1,
            None => remote.push(at),
        }
    }
    for &at in &remote {
        let refusal = match slips.iter().any(|slip| slip.at == at) || outskirts.contains(at) {
            true => Refusal::ProductionLimit,
            false => Refusal::NoYard,
        };
        let docks = slips
            .iter_mut()
            .filter(|it| outskirts.contains(at) && it.dock.is_some() && it.made < it.room);
        docks.min_by_key(rank).ok_or(refusal)?.made += 1;
    }
    Ok(!remote.is_empty())
}
