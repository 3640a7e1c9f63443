//! Carrying deeds out. Each is told as what it really did, or not at all.

use super::*;
use crate::games::timega::components::MECATOL;

/// The Saar's, for each planet.
const SAAR_FIGHTERS: u8 = 2;

pub fn carry_out(game: &mut Timega, seat: Seat, deed: Deed, source: impl Into<Source>) {
    let source = source.into();
    let Some(deed) = as_far_as_possible(game.table.empire(seat), deed) else { return };
    game.credit(source);
    match deed {
        Deed::Lose(force, count) => return losses::destroy(game, force, count, None, source),
        Deed::Suffer(losses, hits) => {
            return battle::casualties::suffer(game, seat.into(), losses, hits);
        }
        Deed::Capture(planet) => return capture(game, seat, planet, source),
        Deed::UseUp => return game.table[seat].round.used.push(source),
        Deed::Queue(next) => return council::queue(&mut game.table, next),
        _ => game.tell(Event::Did(seat.into(), deed.clone(), source)),
    }
    match deed {
        Deed::Lay(tile, at) => building::lay(game, seat, tile, at),
        Deed::Revert(planet) => {
            dispossess(game, planet, source);
            game.table[seat].record.has_struck = true;
        }
        Deed::Activate(at) => tactical::activate(game, seat, at),
        Deed::Sail(sortie) => voyage::sail(game, seat, sortie),
        Deed::Besiege(at) => abilities::besiege(game, seat, at),
        Deed::Nova(at) => abilities::nova(game, seat, at),
        Deed::Hatch(at) => abilities::hatch(game, seat, at),
        Deed::Board(troops) => battle::board(game, seat, troops),
        Deed::Decide(verdict) => council::resolve(game, verdict),
        Deed::Draw => trade::draw(game, seat),
        Deed::Discard(card) => {
            trade::take_fortune(&mut game.table, seat, card);
            game.table.spent_fortunes.insert(card);
        }
        Deed::Accept(swap) => trade::accept(game, swap),
        deed => change(&mut game.table, seat, deed),
    }
}

/// `None` if nothing is left of it.
fn as_far_as_possible(me: Empire, deed: Deed) -> Option<Deed> {
    let table = me.table;
    let some = |count: u8| Some(count).filter(|&count| count > 0);
    let there = |force, count: u8| some(table.count(force).min(count));
    let is_possible = match deed {
        Deed::Gain(unit, count, at) => {
            return Some(Deed::Gain(unit, some(me.realm().receivable(unit, count, at))?, at));
        }
        Deed::Scuttle(force, count) => return Some(Deed::Scuttle(force, there(force, count)?)),
        Deed::Spend(force, count) => return Some(Deed::Spend(force, there(force, count)?)),
        Deed::Relocate(force, count, to) => {
            return Some(Deed::Relocate(force, there(force, count)?, to));
        }
        Deed::Damage(force) | Deed::Repair(force) | Deed::Exhaust(force) | Deed::Seize(force) => {
            table.count(force) > 0
        }
        Deed::Learn(tech) => !me.has(tech),
        Deed::Mark(marker, _) => table.has_spare(marker),
        Deed::Unmark(marker, at) => table.marked(marker, at) > 0,
        Deed::Double(_) | Deed::SpendCounter => me.round.pool > 0,
        Deed::GainGoods(count) => count > 0,
        _ => true,
    };
    is_possible.then_some(deed)
}

/// The deeds that set nothing else off.
fn change(table: &mut Table, seat: Seat, deed: Deed) {
    let replace = |table: &mut Table, old, new, count| {
        let count = table.take(old, count);
        table.add(new, count);
    };
    let player = &mut table.players[seat.index()];
    let (round, keepsakes) = (&mut player.round, &mut player.keepsakes);
    match deed {
        Deed::Lead(race) => setup::lead(table, seat, race),
        Deed::Advance(stage) => player.powers.stage = stage,
        Deed::Research(tech) | Deed::Learn(tech) => {
            let complete = |player: &Player| table.components.complete_colours(player.techs);
            let before = complete(player);
            player.powers.techs.insert(tech);
            let is_owed = player.has(Race::JolNar) && complete(player) > before;
            player.keepsakes.grants = player.keepsakes.grants.saturating_add(is_owed.into());
        }
        Deed::Smuggle(contraband) => player.powers.contraband.insert(contraband),
        Deed::Hire(person) => player.powers.staff.insert(person),
        Deed::Release(person) => release(table, seat, person),
        Deed::Build(unit, count, at) | Deed::Gain(unit, count, at) => {
            table.add(Force::new(seat, unit, at), count);
        }
        Deed::Found(planet) => table.add(development::dock_for(table.empire(seat), planet), 1),
        Deed::Scuttle(force, count) => {
            if player.powers.has(Person::Salvager) && force.unit.is_non_fighter_ship() {
                keepsakes.salvage = keepsakes.salvage.saturating_add(count);
            }
            table.take(force, count);
        }
        Deed::Spend(force, count) => drop(table.take(force, count)),
        Deed::Damage(force) | Deed::Exhaust(force) => replace(table, force, force.worn(), 1),
        Deed::Repair(force) => {
            replace(table, force, Force { wear: force.wear.saturating_sub(1), ..force }, 1);
        }
        Deed::Relocate(force, count, at) => replace(table, force, Force { at, ..force }, count),
        Deed::Seize(force) => replace(table, force, Force { side: seat.into(), ..force }, 1),
        Deed::Pay(planet) => table.exhausted.insert(planet),
        Deed::Mark(marker, at) => stock::add(&mut table.markers, (marker, at), 1),
        Deed::Unmark(marker, at) => drop(stock::take(&mut table.markers, (marker, at), 1)),
        Deed::GainGoods(count) => keepsakes.goods = keepsakes.goods.saturating_add(count),
        Deed::SpendGoods(count) => keepsakes.goods = keepsakes.goods.saturating_sub(count),
        Deed::GainCredits(colour, count) => player.credits.add(colour, count),
        Deed::Double(at) => {
            round.pool -= 1;
            round.doubled.insert(at);
        }
        Deed::Lock(at) if round.activated.contains(at) => round.doubled.insert(at),
        Deed::Lock(at) => round.activated.insert(at),
        Deed::Flip(at) => round.flipped.insert(at),
        Deed::SpendCounter => round.pool -= 1,
        Deed::LoseSupply => round.lost_supply = round.lost_supply.saturating_add(1),
        Deed::Pass => round.has_passed = true,
        Deed::Portal(kind, at) => {
            table.portals.retain(|(of, _)| *of != kind);
            table.portals.push((kind, at));
        }
        Deed::Tunnel(kind, at) => keepsakes.tunnel = Some((kind, at)),
        Deed::Quarry(unit) => keepsakes.quarry = Some(unit),
        Deed::Focus(unit) => round.focus = Some(unit),
        Deed::Schedule(at, is_first) => table.delays.sort_by_key(|it| (it.at == at) != is_first),
        Deed::Overclock(tech) => {
            let party = table.battle.as_mut().and_then(|battle| battle.party_mut(seat.into()));
            party.into_iter().for_each(|party| party.doubled = Some(tech));
        }
        Deed::Frenzy => {
            let party = table.battle.as_mut().and_then(|battle| battle.party_mut(seat.into()));
            party.into_iter().for_each(|party| party.is_frenzied = true);
        }
        Deed::Advise(at) => round.advised = Some(at),
        Deed::Intend(agenda, verdict) => {
            let motions = table.council.motions.iter_mut().filter(|it| it.agenda == agenda);
            motions.for_each(|motion| motion.intent = Some(verdict));
        }
        Deed::Single(agenda) => council::single_out(&mut table.council, agenda),
        Deed::Strike(agenda) => council::strike(&mut table.council, agenda),
        Deed::Elect(other) => (table.speaker, table.council.elected) = (other, Some(other)),
        Deed::Withhold(planet) => table.council.withheld.insert(planet),
        Deed::Contaminate => table.has_biohazard = true,
        Deed::Offer(swap) => {
            table.swaps.retain(|old| old.parties[0] != seat);
            table.swaps.push(swap);
        }
        Deed::Refuse(swap) => table.swaps.retain(|open| *open != swap),
        _ => {}
    }
}

fn release(table: &mut Table, seat: Seat, person: Person) {
    table[seat].powers.staff.remove(person);
    match person {
        Person::Technician => table[seat].keepsakes.tunnel = None,
        Person::Conqueror => table[seat].keepsakes.quarry = None,
        Person::Marauder => recall(table, seat, Unit::Mercenary),
        _ => {}
    }
}

/// Takes a mercenary off the board, unharmed.
pub fn recall(table: &mut Table, seat: Seat, mercenary: Unit) {
    for at in table.empire(seat).systems_with(|unit| unit == mercenary) {
        table.take(Force::new(seat, mercenary, at), 1);
    }
}

/// Makes a planet neutral. Its space dock is destroyed.
pub fn dispossess(game: &mut Timega, planet: Planet, source: Source) {
    if let Some(dock) = game.table.dock_on(planet) {
        losses::destroy(game, dock, 1, None, source);
    }
    game.table.players.iter_mut().for_each(|player| player.planets.remove(planet));
}

fn capture(game: &mut Timega, seat: Seat, planet: Planet, source: Source) {
    let (from, at) = (game.table.owner(planet), game.table.site(planet));
    game.tell(match from {
        Some(from) => Event::Conquered { seat, planet, from },
        None => Event::Did(seat.into(), Deed::Capture(planet), source),
    });
    dispossess(game, planet, Rule::Landing.into());
    game.table.has_biohazard &= planet != MECATOL;
    let player = &mut game.table[seat];
    player.planets.insert(planet);
    player.round.captures = player.round.captures.saturating_add(1);
    player.record.has_struck |= from.is_some();
    if from.is_some() && player.has(Contraband::Biodiesel) {
        player.keepsakes.fuel = player.keepsakes.fuel.saturating_add(1);
    }
    let powers = player.powers;
    if powers.has(Race::Saar) {
        game.push([Deed::Gain(Unit::Fighter, SAAR_FIGHTERS, at).under(seat, Race::Saar)]);
    }
    if powers.has(Race::Sardakk) {
        game.push([Deed::Mark(Marker::Larva, at).under(seat, Race::Sardakk)]);
    }
}
