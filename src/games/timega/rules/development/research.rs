//! Research: prices, prerequisites, and how many technologies a round.

use smallvec::SmallVec;

use super::audit::{Estate, foundations, moorings};
use crate::games::timega::prelude::*;

/// The stolen goods that a technology of the black market costs.
pub const CONTRABAND: u8 = 4;
const NEURAL_PRICE: u8 = 6;
const NEURAL_LIMIT: u8 = 4;
/// What Technology Tariffs add, and what the fortune card's shortcut costs.
const SURCHARGE: u16 = 2;

/// Those whose text names dreadnoughts, which the L1Z1X get cheaper.
const DREADNOUGHT_TECHS: [Tech; 9] = [
    Tech::IonCannons,
    Tech::MagenDefenceGrid,
    Tech::AuxiliaryDrones,
    Tech::DeepSpaceCannon,
    Tech::XrdTransporters,
    Tech::FighterBays,
    Tech::StasisCapsules,
    Tech::OrganPrinting,
    Tech::Transfabrication,
];
/// They help with all that is researched after them.
const HELPERS: [Tech; 2] = [Tech::NeuralComputing, Tech::ArkanIridium];

#[derive(Default)]
pub struct Studies {
    /// The order that makes them cheapest.
    pub order: SmallVec<[Tech; 4]>,
    /// By colour.
    pub prices: [u16; 4],
    /// How many of them the Jol-Nar get for nothing.
    pub free: u8,
    /// How many more the draft could hold.
    pub room: u8,
}

/// The docks that count: with Arkan Iridium, the new ones can be built first.
fn laboratories(estate: &Estate, draft: &[Item], powers: Powers) -> (u8, Set<Planet>) {
    let new = foundations(draft).such(|_| powers.has(Tech::ArkanIridium));
    let old: Set<Planet> = estate.docks.iter().filter_map(|dock| dock.planet).collect();
    let planets = if powers.has(Race::Saar) { moorings(draft) } else { old | new };
    (size(&estate.docks) + new.len(), planets)
}

fn limit(powers: Powers, docks: u8) -> u8 {
    let neural = if powers.has(Tech::NeuralComputing) { NEURAL_LIMIT } else { 0 };
    docks.max(neural).max(powers.has(Race::Arborec).into())
}

/// The Jol-Nar's free technologies, with those for the colours that `powers` complete.
fn allowance(me: Empire, powers: Powers) -> u8 {
    if !me.has(Race::JolNar) {
        return 0;
    }
    let completed = me.table.components.complete_colours(powers.techs) - me.mastered();
    me.keepsakes.grants.saturating_add(1 + completed)
}

fn price(
    estate: &Estate,
    powers: Powers,
    sites: Set<Planet>,
    tech: Tech,
    sources: &mut Sources,
) -> u16 {
    let (table, components) = (estate.me.table, &estate.me.table.components);
    let colour = components.technologies[tech].colour;
    let mut with = |source: Source, applies: bool| {
        sources.extend((applies && powers.has(source)).then_some(source));
        u16::from(applies && powers.has(source))
    };
    if with(Fortune::WarSunPlans.into(), tech == Tech::WarSun) > 0 {
        return 1;
    }
    let base = match with(Tech::NeuralComputing.into(), true) {
        0 => components.tech_price,
        _ => components.tech_price.min(NEURAL_PRICE),
    };
    let pairs = u16::from(estate.census[Unit::Dreadnought] / 2);
    let discount = u16::from(sites.such(|it| components[it].specialties.contains(&colour)).len())
        + with(Fortune::YellowDiscount.into(), colour == Colour::Yellow)
        + pairs * with(Race::L1z1x.into(), pairs > 0 && DREADNOUGHT_TECHS.contains(&tech));
    let is_taxed = colour == Colour::Red && table.enforces(Agenda::TechnologyTariffs, Verdict::For);
    (u16::from(base) + SURCHARGE * u16::from(is_taxed)).saturating_sub(discount)
}

fn may_research(me: Empire, tech: Tech) -> Check {
    let (table, is_red) = (me.table, me.table.components.technologies[tech].colour == Colour::Red);
    need(!me.has(tech), Refusal::AlreadyOwned)?;
    need(!me.has(Race::Nekro), Refusal::NoResearch)?;
    need(!is_red || !table.deliberates(Agenda::TechnologyTariffs), Refusal::RedBarred)?;
    need(is_red || !table.enforces(Agenda::TechnologyTariffs, Verdict::Against), Refusal::RedOnly)
}

/// Adds the draft's technologies to `powers`.
pub fn study(
    estate: &Estate,
    draft: &[Item],
    powers: &mut Powers,
    sources: &mut Sources,
) -> Result<Studies, Refusal> {
    let (me, components) = (estate.me, &estate.me.table.components);
    let mut wanted = Set::EMPTY;
    for item in draft {
        match *item {
            Item::Research(tech) => may_research(me, tech).map(|()| wanted.insert(tech))?,
            Item::Smuggle(it) => {
                need(!me.has(it), Refusal::AlreadyOwned).map(|()| powers.contraband.insert(it))?
            }
            _ => {}
        }
    }
    let smuggled = (powers.contraband - me.contraband).len();
    need(smuggled * CONTRABAND <= me.keepsakes.goods, Refusal::NoGoods)?;
    let helpers = wanted & Set::from_iter(HELPERS);
    let urgent = helpers.iter().fold(Set::EMPTY, |all, it| all | components.ancestors(it));
    let room = |powers: Powers, used: u8| {
        let limit = limit(powers, laboratories(estate, draft, powers).0);
        limit.saturating_add(allowance(me, powers)).checked_sub(used).ok_or(Refusal::ResearchLimit)
    };
    let mut bought = SmallVec::<[(Tech, u16); 4]>::new();
    loop {
        let missing = |tech| components.missing(tech, powers.techs);
        let rank = |&it: &Tech| (missing(it), !helpers.contains(it), !urgent.contains(it));
        let Some(tech) = wanted.iter().min_by_key(rank) else { break };
        need(missing(tech) <= powers.has(Fortune::Shortcut).into(), Refusal::Prerequisites)?;
        sources.extend((missing(tech) > 0).then_some(Fortune::Shortcut.into()));
        room(*powers, size(&bought) + 1)?;
        let price = price(estate, *powers, laboratories(estate, draft, *powers).1, tech, sources);
        bought.push((tech, price + SURCHARGE * u16::from(missing(tech))));
        wanted.remove(tech);
        powers.techs.insert(tech);
    }
    let mut studies = Studies {
        order: bought.iter().map(|it| it.0).collect(),
        prices: [0; 4],
        free: allowance(me, *powers).min(size(&bought)),
        room: room(*powers, size(&bought) + smuggled)?,
    };
    sources.extend((studies.free > 0).then_some(Race::JolNar.into()));
    bought.sort_by_key(|&(_, price)| std::cmp::Reverse(price));
    for &(tech, price) in bought.iter().skip(studies.free.into()) {
        studies.prices[components.technologies[tech].colour as usize] += price;
    }
    Ok(studies)
}
