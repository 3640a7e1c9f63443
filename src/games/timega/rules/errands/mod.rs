//! The small choices that abilities and agendas ask for, each a menu made from the open table.

mod battles;
mod council;
mod fleets;
mod preparations;

use super::*;
use crate::games::galaxy::menu;
use crate::games::timega::verb::CHOICE;

pub use self::battles::salvage_price;

pub type Menu = menu::Menu<(), Name, Step>;

/// Exactly `count` of the items, or all if there are fewer.
fn must<T: Copy + Into<Name>>(
    count: u8,
    items: impl IntoIterator<Item = T>,
    steps: impl Fn(T) -> Vec<Step>,
) -> Menu {
    Menu::new((), count, items, steps)
}

/// Up to `count` of the items.
fn may<T: Copy + Into<Name>>(
    count: u8,
    items: impl IntoIterator<Item = T>,
    steps: impl Fn(T) -> Vec<Step>,
) -> Menu {
    Menu { least: 0, ..must(count, items, steps) }
}

/// Up to `count` of items that are named already.
fn offer(count: u8, items: impl IntoIterator<Item = (Name, Vec<Step>)>) -> Menu {
    Menu { errand: (), items: items.into_iter().collect(), least: 0, most: count }
}

/// One technology for nothing, unless the player is the Nekro, who only copy.
fn free_tech(me: Empire, techs: Set<Tech>, source: impl Into<Source> + Copy) -> Menu {
    let techs = (techs - me.techs).such(|_| !me.has(Race::Nekro));
    must(1, techs, |tech| vec![Deed::Learn(tech).under(me.seat, source)])
}

pub fn menu(me: Empire, errand: Errand) -> Menu {
    let (seat, components) = (me.seat, &me.table.components);
    let mut menu = match errand {
        Errand::StartingTechs => {
            let race = me.race.map(|race| &components.races[race]);
            let (count, techs) =
                race.map_or((0, Set::EMPTY), |it| (it.picks.unwrap_or(0), it.technologies));
            must(count, techs, |tech| vec![Deed::Learn(tech).by(seat)])
        }
        Errand::Dismiss(colour) => {
            let staff = me.staff.such(|person| components.personnel[person].colour == colour);
            must(limits::overstaffed(me, colour), staff, |it| {
                vec![Deed::Release(it).under(seat, Rule::Slots)]
            })
        }
        Errand::BlueTech => free_tech(me, components.techs_of(Colour::Blue), Person::Astronomer),
        Errand::FreeTech => {
            let techs = Tech::all().such(|tech| components.missing(tech, me.techs) == 0);
            free_tech(me, techs, Agenda::AncientArtifact)
        }
        Errand::Verdict => must(1, Verdict::all(), |verdict| vec![Deed::Decide(verdict).by(seat)]),
        Errand::RepealTarget => council::subjects(me, Agenda::Repeal),
        Errand::RevoteTarget => council::subjects(me, Agenda::Revote),
        Errand::Precedence => council::precedence(me),
        Errand::Successor(seats) => {
            must(1, seats, |it| vec![Deed::Elect(it).under(seat, Agenda::NoConfidence)])
        }
        Errand::Grantee(seats) => must(1, seats, |it| vec![Errand::Grant.of(it)]),
        Errand::Grant => council::grant(me),
        Errand::Withhold => {
            must(2, me.planets, |it| vec![Deed::Withhold(it).under(seat, Agenda::NoConfidence)])
        }
        Errand::StrikeLaw => council::veto(me),
        Errand::Biohazard => council::biohazard(me),
        Errand::Subsidy => council::subsidy(me),
        Errand::Disarm(unit) => council::disarmament(me, unit),
        Errand::Spread => preparations::spread(me),
        Errand::Larva => preparations::larva(me),
        Errand::Portal => preparations::portal(me),
        Errand::Mercenary => preparations::mercenary(me, Unit::Mercenary, Person::Marauder.into()),
        Errand::Privateer => {
            preparations::mercenary(me, Unit::HacanMercenary, Fortune::Privateer.into())
        }
        Errand::Tunnel => preparations::tunnel(me),
        Errand::Quarry => preparations::quarry(me),
        Errand::Focus => preparations::focus(me),
        Errand::Flee(at) => fleets::flight(me, at),
        Errand::Drag => fleets::drag(me),
        Errand::Surrender(from, to) => fleets::surrender(me, from, to),
        Errand::Scout(moves) => fleets::scout(me, moves),
        Errand::Schedule => battles::schedule(me),
        Errand::Frenzy => battles::frenzy(me),
        Errand::Overclock => battles::overclock(me),
        Errand::Board => battles::boarders(me),
        Errand::Seize(_) => battles::prizes(me),
        Errand::Salvage => battles::salvage(me),
        Errand::Assimilate(victim) => must(1, me.table[victim].techs - me.techs, |it| {
            vec![Deed::Learn(it).under(seat, Race::Nekro)]
        }),
        Errand::Rebuild => battles::rebuild(me),
    };
    if errand != Errand::Precedence {
        menu.items.retain(|&(name, _)| admits(me, errand, &[], name).is_ok());
    }
    menu
}

/// Whether one more pick goes with those before it.
fn admits(me: Empire, errand: Errand, picked: &[Name], next: Name) -> Check {
    let all = || [picked, &[next]].concat();
    match errand {
        Errand::Precedence => council::is_next(me.table, picked, next),
        Errand::Subsidy => council::can_found(me, &all()),
        Errand::Spread => preparations::can_spread(me, &all()),
        Errand::Drag => fleets::can_drag(me, &all()),
        Errand::Seize(budget) => battles::can_seize(me, budget, &all()),
        _ => Ok(()),
    }
}

fn steps(me: Empire, errand: Errand, menu: &Menu, picked: &[Name]) -> Vec<Step> {
    let mut steps = menu.steps(picked);
    if errand == Errand::Drag {
        steps.extend(fleets::after_drag(me, picked));
    }
    steps
}

pub fn obvious(me: Empire, errand: Errand) -> Option<Vec<Step>> {
    let menu = menu(me, errand);
    // All are picked, but the order is the choice.
    menu.obvious().filter(|_| errand != Errand::Precedence || menu.items.is_empty())
}

/// For the errands where more is better, or where the first ones change least.
fn suggestion(me: Empire, errand: Errand, menu: &Menu) -> Vec<Name> {
    let (mut picked, is_suggested) =
        (Vec::new(), matches!(errand, Errand::Precedence | Errand::Spread));
    for &(name, _) in menu.items.iter().filter(|_| is_suggested) {
        picked.extend(admits(me, errand, &picked, name).ok().map(|()| name));
    }
    picked
}

pub fn form(me: Empire, errand: Errand, asker: &mut Asker) -> Asked<Vec<Step>> {
    let menu = menu(me, errand);
    let left = |bound: u8, picked: &[Name]| bound.saturating_sub(size(picked));
    let least = menu.least.max(1);
    let basket = Basket {
        stock: &menu.stock(),
        suggestion: suggestion(me, errand, &menu),
        check: &|picked, next| {
            need(left(menu.most, picked) > 0, Refusal::TooMany)?;
            admits(me, errand, picked, next)
        },
        enough: &|picked| need(left(least, picked) == 0, Refusal::TooFew),
        prompt: &|picked| Prompt::Picks {
            least: left(least, picked),
            most: left(menu.most, picked),
        },
    };
    let picked = asker.basket(CHOICE, basket)?;
    Ok(steps(me, errand, &menu, &picked))
}

/// The picks one by one.
fn unpacked(picked: &[Name]) -> impl Iterator<Item = Name> + Clone {
    picked
        .iter()
        .map(|name| name.unpacked())
        .flat_map(|(name, count)| std::iter::repeat_n(name, count.into()))
}
