//! Changing a draft. It can always be carried out: what doesn't fit isn't offered, and whatever
//! rests on a dropped part goes with it.

use super::audit::Estate;
use super::yards;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::council;
use crate::games::timega::verb::{ITEMS, MOTIONS, PERSONNEL, PLANETS, SYSTEM, TECHNOLOGY, UNITS};

/// The most units of a kind in one pick.
const LARGEST_LOT: u8 = 24;

pub fn extended(draft: &[Item], more: impl IntoIterator<Item = Item>) -> Vec<Item> {
    let mut items: Vec<Item> = draft.iter().copied().chain(more).collect();
    items.sort();
    items
}

impl Estate<'_> {
    pub fn admits(&self, draft: &[Item], item: Item) -> Check {
        self.audit(&[draft, &[item]].concat()).map(drop)
    }

    /// As much of these as can stand together. The first go first.
    pub fn pruned(&self, mut items: Vec<Item>) -> Vec<Item> {
        if self.audit(&items).is_ok() {
            return extended(&items, []);
        }
        let mut kept = Vec::new();
        loop {
            let before = items.len();
            items.retain(|&item| self.admits(&kept, item).map(|()| kept.push(item)).is_err());
            if items.len() == before {
                return extended(&kept, []);
            }
        }
    }

    /// The most votes that a draft leaves for one side of a resolution.
    pub fn most_votes(&self, draft: &[Item], agenda: Agenda, verdict: Verdict) -> u8 {
        let fits =
            |votes| self.admits(draft, Item::Vote(Ballot { agenda, verdict, votes })).is_ok();
        let (mut most, mut step) = (0, 64);
        while step > 0 {
            most += if fits(most + step) { step } else { 0 };
            step /= 2;
        }
        most
    }

    pub fn sites(&self, draft: &[Item]) -> Set<Position> {
        self.audit(draft).map_or(Set::EMPTY, |it| yards::sites(self, draft, it.powers, &it.works))
    }
}

/// A draft starts with the advance, the Saar's moorings and the personnel, as far as they can stay.
pub fn opening(me: Empire) -> Vec<Item> {
    if me.table.council.reformers.is_some() {
        return Vec::new();
    }
    let components = &me.table.components;
    let mut moorings: Vec<Planet> = mooring_places(me).collect();
    moorings.sort_by_key(|&planet| !me.keepsakes.moorings.contains(planet));
    let mut staff: Vec<Person> = me.staff.iter().collect();
    staff.sort_by_key(|&person| std::cmp::Reverse(components.personnel[person].tier));
    let items = [Item::Advance].into_iter().chain(moorings.into_iter().map(Item::Moor));
    Estate::new(me).pruned(items.chain(staff.into_iter().map(Item::Employ)).collect())
}

fn mooring_places(me: Empire) -> impl Iterator<Item = Planet> {
    let docks = me.docks().filter(|dock| dock.planet.is_none()).map(|dock| dock.at);
    me.table
        .planets_in(docks.collect())
        .such(|it| !me.table.components[it].specialties.is_empty())
        .iter()
}

fn units(at: Position) -> impl Iterator<Item = Item> {
    let is_built = |unit: &Unit| {
        !matches!(unit, Unit::Mercenary | Unit::HacanMercenary | Unit::ShockTroop | Unit::Dock)
    };
    Unit::ALL.iter().copied().filter(is_built).map(move |unit| Item::Build(unit, at))
}

fn extras(estate: &Estate, draft: &[Item]) -> Vec<(Item, u8)> {
    let me = estate.me;
    let mut items = vec![Item::Advance];
    items.extend(mooring_places(me).map(Item::Moor));
    let printers = me.systems_with(|unit| unit == Unit::Dreadnought && me.has(Tech::OrganPrinting));
    items.extend(
        estate.docks.iter().flat_map(|&dock| printers.iter().map(move |at| Item::Print(dock, at))),
    );
    let lends = draft.contains(&Item::Employ(Person::Moneylender));
    items.extend(
        estate.docks.iter().filter_map(|dock| dock.planet.filter(|_| lends)).map(Item::Borrow),
    );
    let ships = me
        .forces()
        .filter(|(force, _)| force.unit.is_ship())
        .map(|(it, count)| (Item::Scuttle(it), count));
    // Only an agenda makes it matter whether a planet has stayed ready.
    let ways = Yield::all().such(|way| way != Yield::Ready || !me.table.council.motions.is_empty());
    let gives = |planet: Planet, way| {
        let info = &me.table.components[planet];
        match way {
            Yield::Resources => info.resources > 0 || !info.specialties.is_empty(),
            Yield::Influence => info.influence > 0,
            Yield::Ready => true,
        }
    };
    let pins = (me.planets - me.table.exhausted).iter().flat_map(|it| {
        ways.such(|way| gives(it, way)).iter().map(move |way| (Item::Pin(it, way), 1))
    });
    grouped(items).into_iter().chain(ships).chain(pins).collect()
}

/// What a verb can add, legal or not.
fn candidates(estate: &Estate, draft: &[Item], verb: Verb) -> Vec<(Item, u8)> {
    let me = estate.me;
    let once = |items: &mut dyn Iterator<Item = Item>| items.map(|item| (item, 1)).collect();
    match verb {
        Verb::Research => {
            let market = Contraband::all().such(|_| me.has(Race::Mentak)).iter().map(Item::Smuggle);
            once(&mut Tech::all().iter().map(Item::Research).chain(market))
        }
        Verb::Hire => once(&mut Person::all().iter().map(Item::Employ)),
        Verb::Dock => once(&mut me.planets.iter().map(Item::Dock)),
        Verb::Build => once(&mut estate.sites(draft).iter().flat_map(units)),
        _ => extras(estate, draft),
    }
}

pub fn without_votes(draft: &[Item]) -> Vec<Item> {
    draft.iter().copied().filter(|item| !matches!(item, Item::Vote(_))).collect()
}

/// Whether the verb can change the draft. If not, the refusal is the one that says most.
pub fn allows(me: Insider, ask: Ask, verb: Verb) -> Check {
    let (estate, draft) = (Estate::new(me.empire), &me.hand.draft);
    if verb == Verb::Vote {
        council::may_vote(me.empire)?;
        need(!me.is_speaker() || ask == Ask::Vote, Refusal::SpeakerVotesLast)?;
        let (base, mut motions) = (without_votes(draft), me.table.council.motions.iter());
        let fits = |agenda, verdict| {
            estate.admits(&base, Item::Vote(Ballot { agenda, verdict, votes: 1 })).is_ok()
        };
        return need(
            motions.any(|it| Verdict::all().any(|verdict| fits(it.agenda, verdict))),
            Refusal::NoInfluence,
        );
    }
    need(ask == Ask::Develop, Refusal::VotesOnly)?;
    if verb == Verb::Drop {
        return need(!draft.is_empty(), Refusal::EmptyDraft);
    }
    let mut refusal = if verb == Verb::Build { Refusal::NoYard } else { Refusal::NoMoreOfThat };
    let is_telling = |it| {
        matches!(
            it,
            Refusal::CannotAfford
                | Refusal::NoInfluence
                | Refusal::ResearchLimit
                | Refusal::ProductionLimit
        )
    };
    for (item, _) in candidates(&estate, draft, verb) {
        match estate.admits(draft, item) {
            Ok(()) => return Ok(()),
            Err(Refusal::AlreadyOwned | Refusal::AlreadyNamed | Refusal::NotUnlocked) => {}
            Err(cause) if !is_telling(refusal) => refusal = cause,
            Err(_) => {}
        }
    }
    Err(refusal)
}

/// The draft as the verb leaves it.
pub fn form(me: Insider, verb: Verb, asker: &mut Asker) -> Asked<Vec<Item>> {
    let (estate, draft) = (Estate::new(me.empire), &me.hand.draft[..]);
    let (field, stock) = match verb {
        Verb::Vote => return vote_form(&estate, draft, asker),
        Verb::Drop => {
            let dropped =
                asker.several(ITEMS, &grouped(draft.iter().copied()), 1..=u8::MAX, Vec::new())?;
            return Ok(estate.pruned(stock::without(draft.to_vec(), dropped)));
        }
        Verb::Build => {
            let can_build = |at| {
                let checks = units(at).map(|item| estate.admits(draft, item));
                checks.reduce(|first, next| first.or(next)).unwrap_or(Ok(()))
            };
            let at = asker.about(Prompt::Draft(draft.to_vec())).choice(
                SYSTEM,
                estate.sites(draft),
                can_build,
            )?;
            (UNITS, units(at).map(|item| (item, LARGEST_LOT)).collect())
        }
        Verb::Research => (TECHNOLOGY, candidates(&estate, draft, verb)),
        Verb::Hire => (PERSONNEL, candidates(&estate, draft, verb)),
        Verb::Dock => (PLANETS, candidates(&estate, draft, verb)),
        _ => (ITEMS, candidates(&estate, draft, verb)),
    };
    let basket = Basket {
        stock: &stock,
        suggestion: Vec::new(),
        check: &|picked, next| estate.admits(&[draft, picked].concat(), next),
        enough: &|picked| need(!picked.is_empty(), Refusal::TooFew),
        prompt: &|picked| Prompt::Draft([draft, picked].concat()),
    };
    Ok(extended(draft, asker.basket(field, basket)?))
}

/// The votes are cast anew.
fn vote_form(estate: &Estate, draft: &[Item], asker: &mut Asker) -> Asked<Vec<Item>> {
    let mut draft = without_votes(draft);
    for (motion, (side, count)) in estate.me.table.council.motions.iter().zip(MOTIONS) {
        let agenda = motion.agenda;
        let fits =
            |verdict| estate.admits(&draft, Item::Vote(Ballot { agenda, verdict, votes: 1 }));
        let Some(verdict) =
            asker.about(Prompt::Motion(agenda, None)).maybe(side, Verdict::all(), fits)?
        else {
            continue;
        };
        let most = estate.most_votes(&draft, agenda, verdict).max(1);
        let votes = asker.about(Prompt::Motion(agenda, Some(most))).number(count, 1..=most)?;
        draft.push(Item::Vote(Ballot { agenda, verdict, votes }));
    }
    Ok(extended(&draft, []))
}
