//! Tables laid out by hand, more crowded than a game is likely to get.

use crate::games::ti4::board::OFF_MAP;
use crate::games::ti4::components::tests::shipped;
use crate::games::ti4::prelude::*;
use crate::games::ti4::rules::setup::{empty_table, player};
use crate::games::ti4::table::{Law, Settings};
use crate::games::ti4::underway::{Combat, Side, Tactical, Turn};

/// The Hacan home of [`crowded`], with its three planets.
pub const BATTLEFIELD: Position = Position(19);

/// Before anybody has a faction.
pub fn bare(seats: u8) -> Table {
    let components = shipped();
    let players = components.layout(seats).homes.iter().map(|&slot| player(slot, 0)).collect();
    empty_table(components, Settings { goal: 10, first_game: false, few_pictures: false }, players)
}

/// Round 6 of six players, with every kind of ship of two of them in one system.
pub fn crowded() -> Table {
    use Faction::*;
    let mut table = bare(6);
    (table.round, table.phase, table.custodians) = (6, Phase::Action, false);
    let components = table.components.clone();
    for &(at, tile) in &components.layout(6).preset {
        table[at].tile = Some(tile);
    }
    for (at, tile) in [(8, 41), (33, 43)] {
        table[Position(at)].tile = Some(Tile(tile));
    }
    table.objectives = [&Objective::ALL[3..9], &Objective::ALL[10..15]].concat();
    table.unrevealed = 0;
    for (seat, faction) in Seat::all(6).zip([Hacan, Sardakk, Creuss, Sol, JolNar, Yssaril]) {
        let (sheet, slot, n) = (&components.factions[faction], table[seat].slot, seat.index());
        table[slot].tile = Some(sheet.gate.unwrap_or(sheet.home));
        table[seat].faction = Some(faction);
        let home = table.empire(seat).home();
        table[home].tile = Some(sheet.home);
        table.strategies[Strategy::ALL[n + 1]].holder = Some(seat);
        table.strategies[Strategy::ALL[n + 1]].is_used = n % 2 == 0;
        table[seat].scored = table.objectives.iter().copied().step_by(n + 2).collect();
        let player = &mut table[seat];
        player.techs = Tech::ALL.iter().copied().step_by(n + 1).take(25 / (n / 2 + 1)).collect();
        player.scored.insert(Objective::ALL[22 + 3 * n]);
        (player.points, player.goods, player.has_passed) = (9 - seat.0, 3 * seat.0, n > 3);
        player.laid.push(Note { promise: Promise::SupportForTheThrone, owner: Seat(5 - seat.0) });
    }
    table[Seat(0)].exhausted_techs.insert(Tech::GravitonLaserSystem);
    table.strategies[Strategy::Leadership].goods = 2;
    table.galaxy().iter().for_each(|at| settle(&mut table, at));
    table.wormholes = vec![(Wormhole::Alpha, Position(3)), (Wormhole::Beta, OFF_MAP)];
    enact(&mut table);
    battle(&mut table);
    table
}

/// Gives a system to the player whose home is nearest.
fn settle(table: &mut Table, at: Position) {
    let seat = Seat::all(6).min_by_key(|&seat| table[seat].slot.distance(at)).unwrap();
    let seat = if at == OFF_MAP { Seat(2) } else { seat };
    for planet in table.planets_at(at) {
        table[seat].planets.insert(planet);
        if planet.0 % 3 == 0 {
            table.exhausted.insert(planet);
        }
        let most = at == BATTLEFIELD || at.0.is_multiple_of(5);
        let counts = if most { [12, 2, 1] } else { [planet.0 % 4, planet.0 % 2, 0] };
        for (unit, count) in [Unit::Infantry, Unit::Pds, Unit::SpaceDock].into_iter().zip(counts) {
            table.add(table.empire(seat).force_on(unit, planet), count);
        }
    }
    for (n, &unit) in Unit::ALL[..8].iter().enumerate() {
        if (n + at.index()).is_multiple_of(at.index() % 7 + 2) && at.0 % 4 != 2 {
            table.add(Force::in_space(seat, unit, at), 1 + n as u8 / 3);
        }
    }
    table[at].tokens = Seat::all(at.0 % 7 / 2).map(|steps| seat.left(steps.0, 6)).collect();
}

fn enact(table: &mut Table) {
    let planet = |at| Verdict::Planet(table.planets_at(Position(at)).first().unwrap());
    let laws = [
        (Agenda::AntiIntellectualRevolution, Verdict::For),
        (Agenda::PublicizeWeaponSchematics, Verdict::For),
        (Agenda::RepresentativeGovernment, Verdict::For),
        (Agenda::MinisterOfExploration, Verdict::Player(Seat(3))),
        (Agenda::ShardOfTheThrone, Verdict::Player(Seat(1))),
        (Agenda::ClassifiedDocumentLeaks, Verdict::Secret(Objective::LearnTheSecretsOfTheCosmos)),
        (Agenda::TerraformingInitiative, planet(7)),
        (Agenda::ResearchTeamPropulsion, planet(11)),
    ];
    table.laws = laws.map(|(agenda, verdict)| Law { agenda, verdict, is_exhausted: false }).into();
    table.objectives.push(Objective::LearnTheSecretsOfTheCosmos);
}

fn battle(table: &mut Table) {
    let (at, seats) = (BATTLEFIELD, [Seat(1), Seat(0)]);
    table[at].tokens = Seat::all(6).collect();
    table[at].forces.retain(|(force, _)| force.planet.is_some());
    for seat in seats {
        for (&unit, count) in Unit::ALL.iter().zip([1, 1, 3, 2, 2, 2, 14, 6]) {
            table.add(Force::in_space(seat, unit, at), count);
        }
        table.add(Force { damaged: true, ..Force::in_space(seat, Unit::Dreadnought, at) }, 2);
    }
    let die = |face| Die { unit: Unit::Cruiser, roller: 0, hits_on: 7, bonus: 0, face };
    let side = |seat| Side {
        seat,
        retreats: seat == Seat(0),
        dice: (0..29).map(|n| die(n * 7 % 10 + 1)).collect(),
        sustained: Vec::new(),
        lost: Set::EMPTY,
        just_lost: Set::EMPTY,
    };
    table.combat = Some(Combat { at, planet: None, round: 2, sides: seats.map(side) });
    table.turn = Some(Turn { seat: seats[0], initiative: 3, actions: 0, changed_map: true });
    let (stage, landings) = (Stage::Combat, Vec::new());
    table.tactical =
        Some(Tactical { at, stage, ships_arrived: true, landings, gained: Set::EMPTY });
}
