//! Planetary landings, which take troops and no dice.

use super::*;
use crate::games::timega::components::MECATOL;
use crate::games::timega::verb::PLANETS;

/// The ground forces that a biohazard counter kills.
const BIOHAZARD: u8 = 3;
/// An L1Z1X dreadnought takes a planet that would take up to this many ground forces.
const DREADNOUGHT: [u8; 4] = [1, 1, 2, 3];
/// The thriftiest first.
const MEANS: [Unit; 4] = [Unit::Dreadnought, Unit::Mech, Unit::GroundForce, Unit::ShockTroop];

/// The ground forces that it takes to capture a planet.
pub fn garrison(me: Empire, planet: Planet) -> u8 {
    let (table, at) = (me.table, me.table.site(planet));
    match planet {
        _ if planet == MECATOL || me.others().any(|other| other.home == at) => 3,
        _ if table.dock_on(planet).is_some() && at != me.home => 2,
        _ => 1,
    }
}

pub fn may_invade(me: Empire, planet: Planet) -> Check {
    let barring = if planet == MECATOL { Verdict::For } else { Verdict::Against };
    need(!me.table.enforces(Agenda::ImperialPeace, barring), Refusal::Peace)
}

/// What these landings use up of `troops`, with what a biohazard counter kills.
pub fn toll(me: Empire, mut troops: Muster, landings: &[Assault]) -> Result<Muster, Refusal> {
    let mut spent = Muster::default();
    for (place, &Assault { planet, by }) in landings.iter().enumerate() {
        need(landings[..place].iter().all(|it| it.planet != planet), Refusal::AlreadyNamed)?;
        may_invade(me, planet)?;
        let garrison = garrison(me, planet);
        let is_fit = by != Unit::Dreadnought
            || me.has(Race::L1z1x) && garrison <= me.stage.scale(DREADNOUGHT);
        let count = if by == Unit::GroundForce { garrison } else { 1 };
        need(is_fit && troops.take(by, count) == count, Refusal::TooFewTroops)?;
        if matches!(by, Unit::GroundForce | Unit::ShockTroop) {
            spent.add(by, count);
        }
    }
    if me.table.has_biohazard && landings.iter().any(|it| it.planet == MECATOL) {
        let victims = [(Unit::GroundForce, BIOHAZARD), (Unit::ShockTroop, 1), (Unit::Mech, 1)];
        let found = victims.into_iter().find(|&(unit, count)| troops[unit] >= count);
        spent.extend([found.ok_or(Refusal::TooFewTroops)?]);
    }
    Ok(spent)
}

/// All the planets there that `troops` can take, the richest first.
pub fn suggestion(me: Empire, at: Position, troops: Muster) -> Vec<Assault> {
    let mut planets: Vec<Planet> = (me.table.planets_at(at) - me.planets).iter().collect();
    planets.retain(|_| !me.has(Race::Arborec));
    planets.sort_by_key(|&planet| {
        let info = &me.table.components[planet];
        std::cmp::Reverse(2 * info.resources + info.influence + 2 * size(&info.specialties))
    });
    let mut landings = Vec::new();
    for planet in planets {
        let with = |by| [&landings[..], &[Assault { planet, by }]].concat();
        landings =
            MEANS.map(with).into_iter().find(|it| toll(me, troops, it).is_ok()).unwrap_or(landings);
    }
    landings
}

pub fn is_possible(me: Empire, at: Position) -> bool {
    me.is_neutral(at) && !suggestion(me, at, me.muster(at)).is_empty()
}

pub fn steps(me: Empire, at: Position, landings: &[Assault]) -> Vec<Step> {
    let (seat, spent) = (me.seat, toll(me, me.muster(at), landings).unwrap_or_default());
    let spend = |(unit, count)| Deed::Spend(me.force(unit, at), count).by(seat);
    let capture = |it: &Assault| match it.by {
        Unit::Dreadnought => Deed::Capture(it.planet).under(seat, Race::L1z1x),
        _ => Deed::Capture(it.planet).by(seat),
    };
    let is_loot = |it: &&Assault| it.by == Unit::GroundForce && me.table.owner(it.planet).is_some();
    let loot: u8 = landings.iter().filter(is_loot).map(|it| garrison(me, it.planet)).sum();
    let loot =
        (me.has(Race::Mentak) && loot > 0).then(|| Deed::GainGoods(loot).under(seat, Race::Mentak));
    spent.lots().map(spend).chain(landings.iter().map(capture)).chain(loot).collect()
}

pub fn form(me: Empire, at: Position, asker: &mut Asker) -> Asked<Vec<Step>> {
    let troops = me.muster(at);
    let is_offered = |by: &Unit| match by {
        Unit::GroundForce => true,
        Unit::Dreadnought => me.has(Race::L1z1x),
        _ => troops[*by] > 0,
    };
    let ways = |planet| MEANS.into_iter().filter(is_offered).map(move |by| Assault { planet, by });
    let basket = Basket {
        stock: &grouped((me.table.planets_at(at) - me.planets).iter().flat_map(ways)),
        suggestion: suggestion(me, at, troops),
        check: &|picked, next| toll(me, troops, &[picked, &[next]].concat()).map(drop),
        enough: &|picked| need(!picked.is_empty(), Refusal::TooFew),
        prompt: &|_| Prompt::Plain,
    };
    Ok(steps(me, at, &asker.basket(PLANETS, basket)?))
}
