//! A new game, and what everyone starts with.

use std::sync::Arc;

use super::*;
use crate::engine::{Chance, Setup};
use crate::games::timega::board::{CREUSS, NEXUS, PLACES};
use crate::games::timega::state::Decks;
use crate::games::timega::step::Poll;
use crate::games::timega::table::Settings;

pub const CHOOSE_RACES: &str = "choose-races";
pub const RANDOM_GALAXY: &str = "random-galaxy";
pub const FEW_PICTURES: &str = "few-pictures";

fn empty_table(setup: &Setup, components: Arc<Components>) -> Table {
    let is_on = |name: &str| setup.options.iter().any(|option| option == name);
    let settings = Settings {
        choose_races: is_on(CHOOSE_RACES),
        random_galaxy: is_on(RANDOM_GALAXY),
        few_pictures: is_on(FEW_PICTURES),
    };
    let mut systems = vec![System::default(); PLACES.into()];
    systems[Position::CENTRE.index()].tile = Some(Tile(1));
    systems[NEXUS.index()].tile = Some(components.map.nexus);
    Table {
        players: components.layout(setup.seats).homes.iter().map(|&at| Player::at(at)).collect(),
        components,
        settings,
        round: 0,
        phase: Phase::Setup,
        speaker: Seat(0),
        order: Vec::new(),
        systems,
        markers: Vec::new(),
        portals: Vec::new(),
        exhausted: Set::EMPTY,
        has_biohazard: false,
        council: Default::default(),
        spent_contracts: Set::EMPTY,
        spent_fortunes: Set::EMPTY,
        swaps: Vec::new(),
        turn: None,
        delays: Vec::new(),
        battle: None,
        stack: Vec::new(),
        serial: 0,
        winner: None,
    }
}

/// All the cards that the table doesn't show, unshuffled.
pub fn unseen(table: &Table) -> Decks {
    let (components, council) = (&table.components, &table.council);
    let laws = council.laws.iter().map(|(law, _)| *law);
    let shown = council.discards | laws.chain(council.motions.iter().map(|it| it.agenda)).collect();
    let held = table.players.iter().fold(table.spent_fortunes, |all, it| all | it.fortunes);
    Decks {
        agendas: (components.agendas.such(|it| it.used) - shown).iter().collect(),
        contracts: (components.contracts.such(|it| it.used) - table.spent_contracts)
            .iter()
            .collect(),
        fortunes: (components.fortunes.such(|it| it.used) - held).iter().collect(),
    }
}

pub fn shuffle_decks(game: &mut Timega) {
    let Timega { decks, chance, log, .. } = game;
    log.draws.push(chance.shuffle("agenda", &mut decks.agendas));
    log.draws.push(chance.shuffle("contract", &mut decks.contracts));
    log.draws.push(chance.shuffle("fortune", &mut decks.fortunes));
}

/// Clockwise, from the speaker.
pub fn from_the_speaker(table: &Table) -> Vec<Seat> {
    let count = table.seat_count();
    (0..count).map(|step| table.speaker.left(step, count)).collect()
}

pub fn start(setup: &Setup, components: Arc<Components>) -> Timega {
    let table = empty_table(setup, components);
    let mut game = Timega {
        hands: vec![Hand::default(); table.players.len()],
        decks: unseen(&table),
        table,
        chance: Chance::new(setup.seed),
        log: Default::default(),
    };
    rounds::begin(&mut game, Phase::Setup);
    shuffle_decks(&mut game);
    let seats = game.shuffled("speaker", Seat::all(game.table.seat_count()).collect());
    game.table.speaker = seats.first().copied().unwrap_or(Seat(0));
    let seats = from_the_speaker(&game.table);
    game.table.order = seats.clone();
    game.table.order.rotate_left(1);
    game.tell(Event::Initiative(game.table.speaker, game.seats_in_order()));
    building::lay_fixed_tiles(&mut game);
    game.push([Flow::DealTiles, Flow::Muster, Flow::Limits, Flow::Round]);
    if game.table.settings.choose_races {
        game.push([Step::Poll(Poll::new(seats.into_iter().map(|seat| (seat, Ask::Race))))]);
    } else {
        let dealt = seats.into_iter().zip(game.shuffled("race", Race::ALL.to_vec()));
        game.push(dealt.map(|(seat, race)| Deed::Lead(race).by(seat)));
    }
    game
}

pub fn lead(table: &mut Table, seat: Seat, race: Race) {
    let (components, corner) = (table.components.clone(), table[seat].corner);
    let (info, home) =
        (&components.races[race], if race == Race::Creuss { CREUSS } else { corner });
    table[corner].tile = Some(components.map.gate);
    table[home].tile = Some(info.home);
    let player = &mut table[seat];
    (player.powers.race, player.home) = (Some(race), home);
    player.planets = components[info.home].planets;
    player.powers.techs = if info.picks.is_some() { Set::EMPTY } else { info.technologies };
}

/// The home planet with the most resources.
fn capital(me: Empire) -> Option<Planet> {
    let planets: Vec<Planet> = me.planets.iter().collect();
    planets.into_iter().rev().max_by_key(|&planet| me.table.components[planet].resources)
}

pub fn muster(game: &mut Timega) {
    let (table, mut errands) = (&mut game.table, Vec::new());
    let components = table.components.clone();
    for seat in table.order.clone() {
        let Player { home, powers: Powers { race: Some(race), .. }, .. } = table[seat] else {
            continue;
        };
        for (&unit, &count) in &components.races[race].units {
            table.add(Force::new(seat, unit, home), count);
        }
        // The Creuss have a ship more than their fleet supply, so one starts at their gate.
        let at = table[seat].corner;
        let moved = table.take(Force::new(seat, Unit::Destroyer, home), (at != home).into());
        table.add(Force::new(seat, Unit::Destroyer, at), moved);
        if let Some(planet) = capital(table.empire(seat)).filter(|_| race != Race::Arborec) {
            table.add(development::dock_for(table.empire(seat), planet), 1);
        }
        errands.extend(components.races[race].picks.map(|_| (seat, Errand::StartingTechs)));
    }
    for (&unit, &count) in &components.map.guards {
        table.add(Force::new(Side::Guards, unit, Position::CENTRE), count);
    }
    for at in table.galaxy().such(|at| table.tile(at).is_some_and(|tile| tile.is_empty())) {
        stock::add(&mut table.markers, (Marker::DeepSpace, at), 1);
    }
    game.tell(Event::GalaxyMade);
    game.push([Step::errands(errands)]);
}
