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

/// Some planets, and their sums.
#[derive(Clone, Copy, Default)]
struct Share {
    planets: Set<Planet>,
    resources: u16,
    influence: u16,
    credits: Credits,
}

impl Share {
    fn of(components: &Components, planets: Set<Planet>) -> Share {
        let (resources, influence) = components.worth(planets);
        Share { planets, resources, influence, credits: components.specialties(planets) }
    }

    /// The two have no planet in common.
    fn plus(self, other: Share) -> Share {
        Share {
            planets: self.planets | other.planets,
            resources: self.resources + other.resources,
            influence: self.influence + other.influence,
            credits: self.credits.plus(other.credits),
        }
    }
}

pub struct Purse<'a> {
    me: Empire<'a>,
    /// The planets that can pay.
    all: Share,
    /// Those that the player has set aside for resources, for influence, and to stay ready.
    pinned: [Set<Planet>; 3],
    /// Whether a credit pays for a technology of another colour.
    is_any_colour: bool,
}

impl<'a> Purse<'a> {
    pub fn new(me: Empire<'a>, draft: &[Item]) -> Result<Self, Refusal> {
        let (ready, mut pinned) = (me.planets - me.table.exhausted, [Set::EMPTY; 3]);
        for item in draft {
            if let Item::Pin(planet, purpose) = *item {
                need(ready.contains(planet), Refusal::NotYours)?;
                pinned[purpose as usize].insert(planet);
            }
        }
        let all = Share::of(&me.table.components, ready - pinned[2]);
        let is_any_colour =
            me.has(Race::Winnu) || me.table.enforces(Agenda::ResearchGrant, Verdict::For);
        Ok(Purse { me, all, pinned, is_any_colour })
    }

    /// What these give for influence, and what they forgo by that.
    fn share(&self, planets: Set<Planet>) -> Share {
        let share = Share::of(&self.me.table.components, planets);
        if self.me.has(Race::Winnu) {
            Share { credits: Credits::default(), ..share }
        } else {
            share
        }
    }

    /// Those that may yet go for influence.
    fn unpinned(&self) -> Set<Planet> {
        let components = &self.me.table.components;
        (self.all.planets - self.pinned[0] - self.pinned[1]).such(|it| components[it].influence > 0)
    }

    /// The error is how many resources are missing. Credits keep, so they are spent last.
    fn settle(&self, bill: &Bill, for_influence: Share) -> Result<Payment, u16> {
        let resources = self.all.resources.saturating_sub(for_influence.resources);
        let mut credits = self.me.credits.plus(self.all.credits.minus(for_influence.credits));
        let (mut gap, mut techs) =
            (bill.resources().saturating_sub(resources), bill.resources() - bill.units);
        for is_own_colour in [true, false].into_iter().take(1 + usize::from(self.is_any_colour)) {
            for &colour in Colour::ALL {
                let most = if is_own_colour { bill.techs[colour as usize] } else { techs };
                let spent = credits.take(colour, most.min(gap));
                (gap, techs) = (gap - spent, techs - spent);
            }
        }
        let spare_resources = resources.saturating_sub(bill.resources());
        let spare_influence = for_influence.influence.saturating_sub(bill.influence);
        let payment = Payment {
            for_influence: for_influence.planets,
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
        for planet in self.unpinned().iter().filter(|_| lacking > 0) {
            let info = &components[planet];
            let weight = u32::from(info.resources) * 4096 + info.specialties.len() as u32 * 64 + 1;
            for goal in (1..best.len()).rev() {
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

    /// Tries every mix of forgone credits that the bill could use, each with its cheapest planets.
    fn search(&self, bill: &Bill) -> Option<Payment> {
        let key = |share: Share| {
            let mut forgone = [0; 4];
            for &colour in Colour::ALL {
                let is_of_use = self.is_any_colour || bill.techs[colour as usize] > 0;
                let kind = if self.is_any_colour { 0 } else { colour as usize };
                forgone[kind] += u16::from(is_of_use) * u16::from(share.credits.of(colour));
            }
            (share.influence.min(bill.influence), forgone)
        };
        let waste = |share: &Share| (share.resources, share.credits.total());
        let fixed = self.share(self.pinned[1]);
        let mut best = BTreeMap::from([(key(fixed), fixed)]);
        for planet in self.unpinned().iter().map(|planet| self.share(Set::of(planet))) {
            let open = best.values().filter(|share| share.influence < bill.influence);
            let longer: Vec<_> = open.map(|share| share.plus(planet)).collect();
            for share in longer.into_iter().filter(|&it| self.settle(bill, it).is_ok()) {
                let known = best.entry(key(share)).or_insert(share);
                if waste(&share) < waste(known) {
                    *known = share;
                }
            }
        }
        let mut enough = best.into_values().filter(|share| share.influence >= bill.influence);
        enough.find_map(|share| self.settle(bill, share).ok())
    }

    pub fn pay(&self, bill: &Bill, sources: &mut Sources) -> Result<Payment, Refusal> {
        let components = &self.me.table.components;
        let cheapest = self.share(self.cheapest(bill.influence).ok_or(Refusal::NoInfluence)?);
        let could_help = |gap| gap <= cheapest.credits.total() && bill.resources() > bill.units;
        let mut payment = match self.settle(bill, cheapest) {
            Ok(payment) => Some(payment),
            Err(gap) => could_help(gap).then(|| self.search(bill)).flatten(),
        }
        .ok_or(Refusal::CannotAfford)?;
        let earns_anyway = !components.specialties(payment.for_influence).eq(&Credits::default());
        sources.extend((earns_anyway && self.me.has(Race::Winnu)).then_some(Race::Winnu.into()));
        let mut spare = payment.spare_resources;
        for planet in self.all.planets - payment.for_influence - self.pinned[0] {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::timega::tests::scene::{A, Scene};

    #[test]
    fn a_bill_is_paid_whenever_any_choice_of_planets_would_pay_it() {
        let mut scene = Scene::plain();
        scene.colony(A, "tempesta", "409").colony(A, "faunus", "410").colony(A, "saudor", "420");
        let me = scene.empire(A);
        let choices = me.planets.iter().fold(vec![Set::EMPTY], |sets, planet| {
            sets.into_iter().flat_map(|set| [set, set.with(planet)]).collect()
        });
        let bill = |it: u16| Bill {
            units: it % 8,
            techs: [it / 8 % 3, it / 24 % 3, it / 72 % 3, 0],
            influence: it / 216,
        };
        for is_any_colour in [false, true] {
            let purse = Purse { is_any_colour, ..Purse::new(me, &[]).unwrap() };
            let mut searched = 0;
            for bill in (0..216 * 10).map(bill) {
                let pays = |planets| {
                    let share = purse.share(planets);
                    share.influence >= bill.influence && purse.settle(&bill, share).is_ok()
                };
                let found = purse.pay(&bill, &mut Sources::new()).ok().map(|it| it.for_influence);
                assert_eq!(found.is_some(), choices.iter().copied().any(pays), "{bill:?}");
                assert!(found.is_none_or(pays), "{bill:?}");
                searched += usize::from(found.is_some() && found != purse.cheapest(bill.influence));
            }
            assert!(searched > 0, "the cheapest planets always paid");
        }
    }
}
