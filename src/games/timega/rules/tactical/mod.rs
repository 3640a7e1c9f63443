//! The tactical action: activating a system, and picking the ships that move there.

pub mod cargo;

use smallvec::SmallVec;

use super::navigation::Navigator;
use super::*;
use crate::games::timega::verb::{ADVISOR, DRIVE, ROUTE, SHIPS, SYSTEM};

/// The ways in which the player can travel this turn. Biodiesel and Wave Deflectors don't mix.
fn drives(me: Empire) -> SmallVec<[(Name, Realm); 2]> {
    let (realm, waves, fuel) = (me.realm(), Tech::WaveDeflectors, Contraband::Biodiesel);
    match me.has(waves) && me.has(fuel) {
        true => {
            [(fuel.into(), realm.without(waves.into())), (waves.into(), realm.without(fuel.into()))]
                .into()
        }
        false => [(Word::Nothing.into(), realm)].into_iter().collect(),
    }
}

/// The navigators for a move to one system. They differ only in where the Hil Colish's wormhole is.
pub struct Convoy<'a> {
    to: Position,
    usual: Navigator<'a>,
    /// For the Hil Colish itself, and for the ships that move with it.
    creuss: Option<[Navigator<'a>; 2]>,
}

impl<'a> Convoy<'a> {
    pub fn new(realm: Realm<'a>, to: Position) -> Self {
        let has_ship = realm.has(Flagship::HilColish) && realm.empire().flagship().is_some();
        let creuss = has_ship.then(|| [None, Some(to)].map(|at| Navigator::with_delta(realm, at)));
        Convoy { to, usual: Navigator::new(realm), creuss }
    }

    pub fn routes(
        &self,
        (ship, count): (Force, u8),
        with_flagship: bool,
        stops: Set<Position>,
    ) -> Vec<Leg> {
        let navigator = match &self.creuss {
            Some([own, _]) if ship.unit == Unit::Flagship => own,
            Some([_, escort]) if with_flagship => escort,
            _ => &self.usual,
        };
        navigator.routes(ship, count, self.to, stops)
    }

    fn reaches(&self, ship: Force, with_flagship: bool) -> bool {
        !self.routes((ship, 1), with_flagship, Set::EMPTY).is_empty()
    }
}

/// The units that can move by themselves and may leave, each with where it can end.
pub fn ranges(navigator: &Navigator) -> impl Iterator<Item = (Force, u8, Set<Position>)> {
    let realm = navigator.realm;
    let is_free = |(ship, _): &(Force, u8)| {
        navigator.speed(ship.unit, false) > 0 && navigator.may_leave(ship.at).is_ok()
    };
    realm.empire().forces().filter(is_free).map(move |(ship, count)| {
        match ship.unit == Unit::Flagship && realm.has(Flagship::HilColish) {
            true => (ship, count, Navigator::with_delta(realm, None).reach(ship)),
            false => (ship, count, navigator.reach(ship)),
        }
    })
}

/// Where their troops could land without a move.
fn beachheads(me: Empire) -> Set<Position> {
    me.systems_with(|_| true).such(|at| landing::is_possible(me, at))
}

/// The systems in which a tactical action could do something.
pub fn targets(me: Empire) -> Set<Position> {
    let reach = |all: Set<Position>, (_, realm): (Name, Realm)| {
        ranges(&Navigator::new(realm)).fold(all, |all, (.., reach)| all | reach)
    };
    drives(me).into_iter().fold(beachheads(me), reach) - me.round.activated
}

pub fn allows(me: Empire) -> Check {
    need(me.round.pool > 0, Refusal::NoCounters)?;
    let can_move = drives(me).into_iter().any(|(_, realm)| {
        ranges(&Navigator::new(realm)).any(|(.., reach)| !me.round.activated.covers(reach))
    });
    need(can_move || !me.round.activated.covers(beachheads(me)), Refusal::NothingToDo)
}

pub fn may_target(me: Empire, targets: Set<Position>, at: Position) -> Check {
    need(!me.round.activated.contains(at), Refusal::Activated)?;
    need(me.table.is_harbour(at), Refusal::Impassable)?;
    need(targets.contains(at), Refusal::NothingToDo)
}

pub fn form(me: Empire, asker: &mut Asker) -> Asked<Vec<Step>> {
    let targets = targets(me);
    let at = asker.choice(SYSTEM, me.table.galaxy(), |at| may_target(me, targets, at))?;
    form_at(me, at, asker)
}

/// The Naalu, if they are alone in a system that another player activates.
pub fn fugitive(me: Empire, at: Position) -> Option<Seat> {
    let naalu = me.others().find(|other| other.has(Race::Naalu))?;
    (me.table[at].sides() == Set::of(naalu.side())).then_some(naalu.seat)
}

/// What follows the choice of a system.
pub fn form_at(me: Empire, at: Position, asker: &mut Asker) -> Asked<Vec<Step>> {
    let (seat, mut steps) = (me.seat, vec![Deed::Activate(at).by(me.seat)]);
    let may_advise = me.has(Person::Advisor)
        && !me.round.has_activated
        && me.round.pool > 1 + u8::from(chancellor(me, at).is_some());
    if may_advise && asker.about(Prompt::Fleet(at)).whether(ADVISOR)? {
        steps
            .extend([Deed::Double(at), Deed::Advise(at)].map(|it| it.under(seat, Person::Advisor)));
    }
    // The move is declared once it is known whether they stay.
    match fugitive(me, at) {
        Some(naalu) => steps.extend([Errand::Flee(at).of(naalu), Ask::Move(at).of(seat)]),
        None => steps.extend(move_form(me, at, asker)?),
    }
    steps.extend([Flow::Arrival, Flow::Engage { is_forced: false }, Flow::Landing].map(Step::from));
    Ok(steps)
}

/// Whether the fleet supply and the rule of one Saar dock let one more join those `picked`.
pub fn has_room(me: Empire, at: Position, picked: &[Force], next: Force) -> Check {
    let mut muster = me.muster(at);
    muster.extend(picked.iter().chain([&next]).map(|force| (force.unit, 1)));
    need(next.unit != Unit::Dock || muster[Unit::Dock] == 1, Refusal::DockTaken)?;
    // Fighters may yet find a place aboard.
    let muster =
        if next.unit == Unit::Fighter { muster } else { muster.without(Unit::Fighter, u8::MAX) };
    need(me.realm().excess(at, &muster).ships == 0, Refusal::FleetSupply)
}

pub fn move_form(me: Empire, at: Position, asker: &mut Asker) -> Asked<Vec<Step>> {
    let drives = drives(me);
    let drive = match drives[..] {
        [(only, _)] => only,
        _ => asker.any(DRIVE, drives.iter().map(|it| it.0))?,
    };
    let convoy =
        Convoy::new(drives.iter().find(|it| it.0 == drive).map_or(me.realm(), |it| it.1), at);
    let ships = pick_ships(me, &convoy, asker)?;
    let (with_flagship, mut legs) = (has_flagship(&ships), Vec::new());
    for lot in grouped(ships) {
        let routes = convoy.routes(lot, with_flagship, cargo::stops(me, lot.0));
        let places = (0..size(&routes)).map(Name::Route);
        let picked = match routes.len() {
            1 => Name::Route(0),
            _ => asker.about(Prompt::Routes(routes.clone())).any(ROUTE, places.clone())?,
        };
        legs.extend(places.zip(routes).find(|(place, _)| *place == picked).map(|(_, leg)| leg));
    }
    let cargo = cargo::form(me, at, &legs, asker)?;
    let sail = (!legs.is_empty()).then(|| Deed::Sail(Sortie { to: at, legs, cargo }).by(me.seat));
    Ok(sail.into_iter().collect())
}

fn has_flagship(ships: &[Force]) -> bool {
    ships.iter().any(|ship| ship.unit == Unit::Flagship)
}

fn pick_ships(me: Empire, convoy: &Convoy, asker: &mut Asker) -> Asked<Vec<Force>> {
    let (at, navigator) = (convoy.to, &convoy.usual);
    let is_mobile =
        |(ship, _): &(Force, u8)| ship.at != at && navigator.speed(ship.unit, false) > 0;
    let stock: Vec<(Force, u8)> = me.forces().filter(is_mobile).collect();
    let able = |with_flagship| -> Vec<Force> {
        stock.iter().map(|it| it.0).filter(|&ship| convoy.reaches(ship, with_flagship)).collect()
    };
    let alone = able(false);
    let escorted = if convoy.creuss.is_some() { able(true) } else { alone.clone() };
    let check = |picked: &[Force], next: Force| {
        navigator.may_leave(next.at)?;
        let able = if has_flagship(picked) { &escorted } else { &alone };
        need(able.contains(&next), Refusal::OutOfReach)?;
        let strands = next.unit == Unit::Flagship && picked.iter().any(|it| !escorted.contains(it));
        need(!strands, Refusal::WormholeMoves)?;
        has_room(me, at, picked, next)
    };
    // For an attack, the strongest that there is room for.
    let mut all: Vec<Force> = singly(&stock).filter(|it| it.unit < Unit::Fighter).collect();
    all.sort_by_key(|ship| ship.unit);
    let mut suggestion = Vec::new();
    for ship in all.into_iter().filter(|_| !me.is_neutral(at)) {
        suggestion.extend(check(&suggestion, ship).ok().map(|()| ship));
    }
    let (enough, prompt) = (&|_: &[Force]| Ok(()), &|_: &[Force]| Prompt::Fleet(at));
    asker.basket(SHIPS, Basket { stock: &stock, suggestion, check: &check, enough, prompt })
}

/// Whose Chancellor would cost the player a second counter there.
pub fn chancellor(me: Empire, at: Position) -> Option<Seat> {
    let is_ready = |it: &Empire| it.has(Person::Chancellor) && it.uses(Person::Chancellor) == 0;
    me.others().filter(is_ready).find(|it| me.foes_at(at).contains(it.side())).map(|it| it.seat)
}

/// Whether the Naalu would cost the player a counter of fleet supply there.
pub fn is_swayed(me: Empire, at: Position) -> bool {
    me.others().any(|it| it.has(Race::Naalu) && it.stage >= Stage::Republic && it.controls(at))
}

pub fn activate(game: &mut Timega, seat: Seat, at: Position) {
    let round = &mut game.table[seat].round;
    round.pool = round.pool.saturating_sub(1);
    round.activated.insert(at);
    round.has_activated = true;
    game.table.turn.iter_mut().for_each(|turn| turn.at = Some(at));
    while let Some(other) = chancellor(game.table.empire(seat), at) {
        game.table[other].round.used.push(Person::Chancellor.into());
        carry_out(game, seat, Deed::Double(at), Person::Chancellor);
    }
    if is_swayed(game.table.empire(seat), at) {
        carry_out(game, seat, Deed::LoseSupply, Race::Naalu);
    }
    if let Some((hacan, _)) = game.table.flagship(Flagship::WrathOfKenara)
        && game.table.empire(seat).foes_at(at).contains(hacan.into())
    {
        stock::add(&mut game.table[hacan].keepsakes.grudges, seat, 1);
    }
}
