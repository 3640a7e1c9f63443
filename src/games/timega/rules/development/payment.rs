//! Which planets are exhausted for what. The thriftiest way is found for the player.

use std::collections::BTreeMap;

use crate::games::timega::prelude::*;

/// What a draft costs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bill {
    /// In resources, docks included.
    pub units: u16,
    /// By colour, in resources or credits.
    pub techs: [u16; 4],
    pub influence: u16,
}

impl Bill {
    pub fn resources(&self) -> u16 {
        self.units + self.techs.iter().sum::<u16>()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Payment {
    pub for_influence: Set<Planet>,
    /// Those that are neither needed nor earn a credit, and those that are kept.
    pub ready: Set<Planet>,
    /// Those of them that the player has set aside to stay ready.
    pub kept: Set<Planet>,
    /// The credits that are stored afterwards.
    pub credits: Credits,
    /// With the resources of those that stay ready, unless they are kept.
    pub spare_resources: u16,
    /// Of those that are exhausted for influence.
    pub spare_influence: u16,
}

impl Payment {
    /// The planets exhausted for influence that the first `influence` of it doesn't need.
    pub fn beyond(&self, components: &Components, influence: u16) -> Set<Planet> {
        let can_go =
            |left: Set<Planet>, planet| components.worth(left.without(planet)).1 >= influence;
        let needed = self.for_influence.iter().fold(self.for_influence, |left, planet| {
            if can_go(left, planet) { left.without(planet) } else { left }
        });
        self.for_influence - needed
    }
}

pub struct Purse<'a> {
    me: Empire<'a>,
    /// The planets that can pay.
    planets: Set<Planet>,
    /// Those that the player has set aside for resources, for influence, and to stay ready.
    pinned: [Set<Planet>; 3],
}

impl<'a> Purse<'a> {
    pub fn new(me: Empire<'a>, draft: &[Item]) -> Result<Self, Refusal> {
        let mut purse =
            Purse { me, planets: me.planets - me.table.exhausted, pinned: [Set::EMPTY; 3] };
        for item in draft {
            if let Item::Pin(planet, purpose) = *item {
                need(purse.planets.contains(planet), Refusal::NotYours)?;
                purse.pinned[purpose as usize].insert(planet);
            }
        }
        Ok(Purse { planets: purse.planets - purse.pinned[2], ..purse })
    }

    /// The credits that planets forgo when they are exhausted for influence.
    fn forgone(&self, planets: Set<Planet>) -> Credits {
        self.me.table.components.specialties(planets.such(|_| !self.me.has(Race::Winnu)))
    }

    /// The error is how many resources are missing. Credits keep, so they are spent last.
    fn settle(&self, bill: &Bill, for_influence: Set<Planet>) -> Result<Payment, u16> {
        let (me, components) = (self.me, &self.me.table.components);
        let resources = components.worth(self.planets - for_influence).0;
        let earned = components.specialties(self.planets).minus(self.forgone(for_influence));
        let mut credits = me.credits.plus(earned);
        let (mut gap, mut techs) =
            (bill.resources().saturating_sub(resources), bill.resources() - bill.units);
        let is_any_colour =
            me.has(Race::Winnu) || me.table.enforces(Agenda::ResearchGrant, Verdict::For);
        for is_own_colour in [true, false].into_iter().take(1 + usize::from(is_any_colour)) {
            for &colour in Colour::ALL {
                let most = if is_own_colour { bill.techs[colour as usize] } else { techs };
                let spent = credits.take(colour, most.min(gap));
                (gap, techs) = (gap - spent, techs - spent);
            }
        }
        let spare_resources = resources.saturating_sub(bill.resources());
        let spare_influence = components.worth(for_influence).1.saturating_sub(bill.influence);
        let payment = Payment {
            for_influence,
            ready: Set::EMPTY,
            kept: Set::EMPTY,
            credits,
            spare_resources,
            spare_influence,
        };
        if gap == 0 { Ok(payment) } else { Err(gap) }
    }

    /// The planets that give this much influence for the fewest resources, and then specialties.
    fn cheapest(&self, influence: u16) -> Option<Set<Planet>> {
        let (components, fixed) = (&self.me.table.components, self.pinned[1]);
        let lacking = usize::from(influence.saturating_sub(components.worth(fixed).1));
        // By the influence that they give at least.
        let mut best: Vec<Option<(u32, Set<Planet>)>> = vec![None; lacking.min(1000) + 1];
        best[0] = Some((0, fixed));
        for planet in (self.planets - fixed - self.pinned[0]).iter().filter(|_| lacking > 0) {
            let info = &components[planet];
            let weight = u32::from(info.resources) * 4096 + info.specialties.len() as u32 * 64 + 1;
            for goal in (1..best.len()).rev().filter(|_| info.influence > 0) {
                let Some((sum, planets)) = best[goal.saturating_sub(info.influence.into())] else {
                    continue;
                };
                if best[goal].is_none_or(|(known, _)| sum + weight < known) {
                    best[goal] = Some((sum + weight, planets.with(planet)));
                }
            }
        }
        best.get(lacking).copied().flatten().map(|(_, planets)| planets)
    }

    /// Tries every mix of forgone credits, each with its cheapest planets.
    fn search(&self, bill: &Bill) -> Option<Payment> {
        let (components, fixed) = (&self.me.table.components, self.pinned[1]);
        let key =
            |planets| (components.worth(planets).1.min(bill.influence), self.forgone(planets));
        let mut best = BTreeMap::from([(key(fixed), fixed)]);
        for planet in
            (self.planets - fixed - self.pinned[0]).such(|it| components[it].influence > 0)
        {
            let open = best.iter().filter(|(key, _)| key.0 < bill.influence);
            let longer: Vec<_> = open.map(|(_, planets)| planets.with(planet)).collect();
            for planets in longer.into_iter().filter(|&it| self.settle(bill, it).is_ok()) {
                let known = best.entry(key(planets)).or_insert(planets);
                if components.worth(planets).0 < components.worth(*known).0 {
                    *known = planets;
                }
            }
        }
        let mut enough = best.into_iter().filter(|(key, _)| key.0 == bill.influence);
        enough.find_map(|(_, planets)| self.settle(bill, planets).ok())
    }

    pub fn pay(&self, bill: &Bill, sources: &mut Sources) -> Result<Payment, Refusal> {
        let components = &self.me.table.components;
        let cheapest = self.cheapest(bill.influence).ok_or(Refusal::NoInfluence)?;
        let could_help =
            |gap| gap <= self.forgone(cheapest).total() && bill.resources() > bill.units;
        let mut payment = match self.settle(bill, cheapest) {
            Ok(payment) => Some(payment),
            Err(gap) => could_help(gap).then(|| self.search(bill)).flatten(),
        }
        .ok_or(Refusal::CannotAfford)?;
        let earns_anyway = !components.specialties(payment.for_influence).eq(&Credits::default());
        sources.extend((earns_anyway && self.me.has(Race::Winnu)).then_some(Race::Winnu.into()));
        let mut spare = payment.spare_resources;
        for planet in self.planets - payment.for_influence - self.pinned[0] {
            let info = &components[planet];
            if let Some(left) =
                spare.checked_sub(info.resources.into()).filter(|_| info.specialties.is_empty())
            {
                spare = left;
                payment.ready.insert(planet);
            }
        }
        Ok(Payment { ready: payment.ready | self.pinned[2], kept: self.pinned[2], ..payment })
    }
}
