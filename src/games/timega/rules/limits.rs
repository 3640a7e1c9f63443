//! Fleet supply, capacity and hiring slots: giving up what is beyond them.

use super::*;
use crate::games::timega::verb::LOSSES;

/// What can make room in a system.
const LOGISTICS: [Source; 8] = [
    Source::Person(Person::FleetControl),
    Source::Tech(Tech::Hydroponics),
    Source::Tech(Tech::StasisCapsules),
    Source::Tech(Tech::FighterBays),
    Source::Tech(Tech::MagenDefenceGrid),
    Source::Tech(Tech::BiosphereInfluence),
    Source::Tech(Tech::AdvancedFighters),
    Source::Race(Race::Sol),
];

pub fn excess(me: Empire, at: Position) -> u16 {
    me.realm().excess(at, &me.muster(at)).total()
}

/// The personnel of a colour beyond the slots for it.
pub fn overstaffed(me: Empire, colour: Colour) -> u8 {
    let components = &me.table.components;
    let slots = components.specialties(me.planets | me.keepsakes.moorings).of(colour);
    me.staff.such(|it| components.personnel[it].colour == colour).len().saturating_sub(slots)
}

/// Credits all without which the player's units wouldn't fit in the system.
pub fn credit_room(game: &mut Timega, seat: Seat, at: Position) {
    let me = game.table.empire(seat);
    let (realm, muster) = (me.realm(), me.muster(at));
    let is_needed = |&source: &Source| {
        me.has(source) && realm.without(source).excess(at, &muster).total() > excess(me, at)
    };
    game.credit_all(LOGISTICS.into_iter().filter(is_needed).collect::<Sources>());
}

pub fn enforce(game: &mut Timega, flow: Flow) {
    if let Some(me) = game.table.leader_of(Race::Saar) {
        let is_alone = |dock: &Force| !me.is_neutral(dock.at) && !me.muster(dock.at).has_ships();
        for dock in me.docks().filter(is_alone).collect::<Vec<_>>() {
            losses::destroy(game, dock, 1, None, Rule::Undefended);
        }
    }
    let mut asks = Vec::new();
    for seat in game.seats_in_order() {
        let me = game.table.empire(seat);
        let colours = Colour::all().such(|it| !me.staff.is_empty() && overstaffed(me, it) > 0);
        asks.extend(colours.iter().map(|colour| (seat, Ask::Choose(Errand::Dismiss(colour)))));
        let crowded = me.systems_with(|_| true).such(|at| excess(me, at) > 0);
        asks.extend(crowded.iter().map(|at| (seat, Ask::Trim(at))));
        let tunnel = me.keepsakes.tunnel.filter(|&(_, at)| me.muster(at)[Unit::Dock] > 0);
        game.table[seat].keepsakes.tunnel = tunnel;
    }
    let active = game.table.turn.as_ref().map(|turn| turn.seat);
    asks.retain(|&(seat, _)| flow == Flow::Limits || Some(seat) == active);
    if !asks.is_empty() {
        game.push([Step::chores(asks), flow.into()]);
    }
}

/// A system's units, less some that are given up.
struct Surplus<'a> {
    realm: Realm<'a>,
    at: Position,
    forces: Vec<(Force, u8)>,
}

impl<'a> Surplus<'a> {
    fn new(me: Empire<'a>, at: Position, gone: &[Force]) -> Self {
        let mut forces: Vec<_> = me.table[at].of(me.side()).collect();
        gone.iter().for_each(|&force| _ = stock::take(&mut forces, force, 1));
        Surplus { realm: me.realm(), at, forces }
    }

    fn muster(&self) -> Muster {
        self.forces.iter().map(|&(force, count)| (force.unit, count)).collect()
    }

    fn fits(&self) -> bool {
        self.realm.excess(self.at, &self.muster()).total() == 0
    }

    /// Whether giving one up helps.
    fn helps(&self, unit: Unit) -> bool {
        let excess = |muster| self.realm.excess(self.at, &muster);
        match unit.is_hull() {
            true => excess(self.muster()).ships > 0,
            false => excess(self.muster().without(unit, 1)).total() < excess(self.muster()).total(),
        }
    }

    fn options(&self) -> impl Iterator<Item = Force> {
        self.forces.iter().map(|(force, _)| *force).filter(|force| self.helps(force.unit))
    }
}

/// The kinds of `order` go first, and then the cheapest. With it, whether there was any choice.
pub fn cheapest(me: Empire, at: Position, order: &[Unit]) -> (Vec<Force>, bool) {
    let (mut gone, mut has_choice) = (Vec::new(), false);
    loop {
        let surplus = Surplus::new(me, at, &gone);
        let rank = |force: &Force| (battle::casualties::rank(force.unit, order), !force.wear);
        let Some(next) = surplus.options().min_by_key(rank) else { return (gone, has_choice) };
        has_choice |= surplus.options().any(|other| other.unit != next.unit);
        gone.push(next);
    }
}

fn steps(me: Empire, gone: Vec<Force>) -> Vec<Step> {
    let scuttle = |(force, count)| Deed::Scuttle(force, count).under(me.seat, Rule::Limits);
    grouped(gone).into_iter().map(scuttle).collect()
}

/// Nobody is asked if only one kind can go, or if none of the cargo could stay.
pub fn obvious(me: Empire, at: Position) -> Option<Vec<Step>> {
    let (gone, has_choice) = cheapest(me, at, &[]);
    let is_lost_anyway = |force: &Force| {
        let others = stock::without(gone.clone(), [*force]);
        Surplus::new(me, at, &gone).muster()[force.unit] == 0
            && !Surplus::new(me, at, &others).fits()
    };
    let must_all_go = Surplus::new(me, at, &[])
        .options()
        .all(|force| !force.unit.is_hull() && gone.contains(&force) && is_lost_anyway(&force));
    (!has_choice || must_all_go).then(|| steps(me, gone))
}

pub fn form(me: Empire, at: Position, asker: &mut Asker) -> Asked<Vec<Step>> {
    let basket = Basket {
        stock: &me.table[at].such(|it| it.side == me.side() && it.unit != Unit::Dock),
        suggestion: cheapest(me, at, &[]).0,
        check: &|gone, next| need(Surplus::new(me, at, gone).helps(next.unit), Refusal::NoNeed),
        enough: &|gone| need(Surplus::new(me, at, gone).fits(), Refusal::TooFew),
        prompt: &|_| Prompt::Plain,
    };
    Ok(steps(me, asker.basket(LOSSES, basket)?))
}
