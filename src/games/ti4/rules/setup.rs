//! Factions, the galaxy, and what everyone starts with.

use std::sync::Arc;

use crate::engine::{Chance, Setup};
use crate::games::galaxy::building;
use crate::games::ti4::asker::{Asked, Asker};
use crate::games::ti4::board::{OFF_MAP, RINGS};
use crate::games::ti4::prelude::*;
use crate::games::ti4::state::Decks;
use crate::games::ti4::table::{Held, Settings};
use crate::games::ti4::verb::{FACTION, SYSTEM, TILE};

pub const FIRST_GAME: &str = "first-game";
pub const PRESET_MAP: &str = "preset-map";
pub const DEAL_FACTIONS: &str = "deal-factions";
pub const FOURTEEN_POINTS: &str = "fourteen-points";
pub const FEW_PICTURES: &str = "few-pictures";
pub const MAP: &str = "map";

const POOLS: Pools = Pools { tactic: 3, fleet: 3, strategy: 2 };
/// Of each stage.
pub const OBJECTIVES_LAID_OUT: u8 = 5;

/// The map string among a game's options.
pub fn map_string(options: &[smol_str::SmolStr]) -> Option<&str> {
    crate::engine::text_option(options, MAP)
}

pub fn player(slot: Position, goods: u8) -> Player {
    Player {
        faction: None,
        slot,
        points: 0,
        pools: POOLS,
        goods,
        commodities: 0,
        planets: Set::EMPTY,
        techs: Set::EMPTY,
        exhausted_techs: Set::EMPTY,
        scored: Set::EMPTY,
        held: Held::default(),
        borrowed: 0,
        laid: Vec::new(),
        reviving: 0,
        offers: 0,
        has_passed: false,
        is_out: false,
    }
}

pub fn empty_table(components: Arc<Components>, settings: Settings, players: Vec<Player>) -> Table {
    let mut systems = vec![System::default(); OFF_MAP.index() + 1];
    systems[Position::CENTRE.index()].tile = Some(components[components.mecatol].tile);
    Table {
        components,
        settings,
        round: 0,
        phase: Phase::Setup,
        speaker: Seat(0),
        players,
        systems,
        wormholes: Vec::new(),
        exhausted: Set::EMPTY,
        custodians: true,
        strategies: Per::default(),
        zero: None,
        objectives: Vec::new(),
        unrevealed: 2 * OBJECTIVES_LAID_OUT,
        laws: Vec::new(),
        aftermath: Vec::new(),
        discards: Vec::new(),
        past_agendas: Vec::new(),
        boosts: Vec::new(),
        deals: Vec::new(),
        transacted: Vec::new(),
        turn: None,
        tactical: None,
        combat: None,
        salvos: Vec::new(),
        feats: Vec::new(),
        council: None,
        stack: Vec::new(),
        serial: 0,
        is_unsettled: false,
        win: None,
    }
}

/// Every card in the box, in the order of the components.
pub fn full_decks(components: &Components) -> Decks {
    let copies =
        components.cards.iter().map(|(card, info)| std::iter::repeat_n(card, info.copies.into()));
    Decks {
        cards: copies.flatten().collect(),
        agendas: Agenda::ALL.to_vec(),
        objectives: Per::new(|deck| {
            components.objectives.such(|it| it.deck == deck).iter().collect()
        }),
    }
}

pub fn shuffle_decks(game: &mut Ti4) {
    let Ti4 { decks, chance, log, .. } = game;
    log.draws.push(chance.shuffle("action", &mut decks.cards));
    log.draws.push(chance.shuffle("agenda", &mut decks.agendas));
    for &deck in Deck::ALL {
        log.draws.push(chance.shuffle(deck.id(), &mut decks.objectives[deck]));
    }
}

pub fn start(setup: &Setup, components: Arc<Components>) -> Ti4 {
    let is_on = |name: &str| setup.options.iter().any(|option| option == name);
    let (first_game, layout) = (is_on(FIRST_GAME), components.layout(setup.seats));
    let goal = if is_on(FOURTEEN_POINTS) { 14 } else { 10 };
    let pasted =
        map_string(&setup.options).and_then(|it| components.read_map(it, Some(setup.seats)).ok());
    let (homes, tiles) = match pasted {
        Some(map) => (map.homes, Some(map.tiles)),
        None => {
            (layout.homes.clone(), (first_game || is_on(PRESET_MAP)).then(|| layout.preset.clone()))
        }
    };
    let is_official = homes.iter().all(|home| layout.homes.contains(home));
    let seat_at = |&slot: &Position| {
        let goods = layout.homes.iter().zip(&layout.trade_goods).find(|(home, _)| **home == slot);
        player(slot, goods.filter(|_| is_official).map_or(0, |(_, goods)| *goods))
    };
    let players: Vec<Player> = homes.iter().map(seat_at).collect();
    let settings = Settings { goal, first_game, few_pictures: is_on(FEW_PICTURES) };
    let mut game = Ti4 {
        hands: vec![Hand::default(); players.len()],
        decks: full_decks(&components),
        table: empty_table(components, settings, players),
        chance: Chance::new(setup.seed),
        log: Default::default(),
    };
    tiles.iter().flatten().for_each(|&(at, tile)| game.table[at].tile = Some(tile));
    game.begin(Phase::Setup);
    shuffle_decks(&mut game);

    let mut seats: Vec<Seat> = Seat::all(game.table.seat_count()).collect();
    game.log.draws.push(game.chance.shuffle("speaker", &mut seats));
    game.table.speaker = seats.first().copied().unwrap_or(Seat(0));
    let mut steps = vec![Effect::BecomeSpeaker.by(game.table.speaker)];
    if first_game || is_on(DEAL_FACTIONS) {
        let factions = game.table.components.factions.such(|it| it.first_game || !first_game);
        let mut factions: Vec<Faction> = factions.iter().collect();
        game.log.draws.push(game.chance.shuffle("faction", &mut factions));
        steps.extend(
            game.table.empires().zip(factions).map(|(me, it)| Effect::Lead(it).by(me.seat)),
        );
    } else {
        steps.push(Step::poll(game.table.empires().map(|me| (me.seat, Ask::Faction))));
    }
    steps.extend(tiles.is_none().then_some(Flow::DealTiles.into()));
    steps.extend([Flow::Muster.into(), Flow::Round.into()]);
    game.push(steps);
    game
}

pub fn faction_form(me: Empire, asker: &mut Asker) -> Asked<Vec<Step>> {
    let is_free = |faction| me.table.players.iter().all(|other| other.faction != Some(faction));
    let faction =
        asker.choice(FACTION, Faction::all(), |it| need(is_free(it), Refusal::FactionTaken))?;
    Ok(vec![Effect::Lead(faction).by(me.seat)])
}

pub fn lead(game: &mut Ti4, seat: Seat, faction: Faction) {
    let sheet = game.table.components.factions[faction].clone();
    let table = &mut game.table;
    table[seat].faction = Some(faction);
    table[seat].techs = sheet.technologies;
    table[seat].planets = table.components[sheet.home].planets;
    let (slot, home) = (table[seat].slot, table.empire(seat).home());
    table[slot].tile = sheet.gate;
    table[home].tile = Some(sheet.home);
    let notes: Vec<Note> = table.empire(seat).own_notes().collect();
    game.change_hand(seat, |hand| hand.notes = notes);
    if sheet.gate.is_some() {
        game.credit(Power::CreussGate.id());
    }
}

/// The positions that are yet to get a tile.
pub fn free_places(table: &Table) -> Set<Position> {
    let slots: Set<Position> = table.players.iter().map(|player| player.slot).collect();
    Position::within(RINGS)
        - table.components.layout(table.seat_count()).gaps
        - slots
        - table.galaxy()
}

/// The tiles with this back that are not on the map.
pub fn unplaced(table: &Table, back: Back) -> Vec<Tile> {
    let mut tiles = table.components.tiles_with(back);
    tiles.retain(|&tile| table.systems.iter().all(|system| system.tile != Some(tile)));
    tiles
}

pub fn deal_tiles(game: &mut Ti4) {
    let table = &game.table;
    let (layout, speaker) = (table.components.layout(table.seat_count()), table.speaker);
    let order: Vec<Seat> = table.empires().map(|me| me.seat).collect();
    let turns = usize::from(layout.blue + layout.red) * order.len();
    // With five players, the speaker first places one more red tile.
    let is_extra =
        usize::from(free_places(table).len()) > turns && !unplaced(table, Back::Red).is_empty();
    let (takers, counts) = match is_extra {
        true => (vec![speaker], vec![(Back::Red, 1)]),
        false => (order.clone(), vec![(Back::Blue, layout.blue), (Back::Red, layout.red)]),
    };
    for (back, count) in counts {
        let mut pile = unplaced(&game.table, back);
        game.log.draws.push(game.chance.shuffle(back.id(), &mut pile));
        for &seat in &takers {
            game.change_hand(seat, |hand| hand.tiles.extend((0..count).filter_map(|_| pile.pop())));
        }
    }
    for seat in takers {
        game.whisper(seat, Event::GotTiles(game.hands[seat.index()].tiles.clone()));
    }
    match is_extra {
        true => game.push([Ask::Tile.of(speaker), Flow::DealTiles.into()]),
        false => game.push(building::snake(&order).take(turns).map(|seat| Ask::Tile.of(seat))),
    }
}

pub fn fits(table: &Table, tile: Tile, at: Position) -> Check {
    let new = &table.components[tile];
    let mut around =
        (at.touching() & Position::within(RINGS)).iter().filter_map(|at| table.tile(at));
    let is_anomalous = new.anomaly.is_some() && around.clone().any(|old| old.anomaly.is_some());
    need(!is_anomalous, Refusal::AnomaliesTouch)?;
    need(
        new.wormhole.is_none() || around.all(|old| old.wormhole != new.wormhole),
        Refusal::WormholesTouch,
    )
}

pub fn tile_form(me: Insider, asker: &mut Asker) -> Asked<Vec<Step>> {
    let (table, free) = (me.table, free_places(me.table));
    let places = building::next_places(free);
    let has_option =
        me.hand.tiles.iter().any(|&tile| places.any(|at| fits(table, tile, at).is_ok()));
    let may_lie = |tile, at| {
        need(places.contains(at), Refusal::RingNotFull)?;
        if has_option { fits(table, tile, at) } else { Ok(()) }
    };
    let has_place =
        |tile| places.iter().map(|at| may_lie(tile, at)).reduce(Result::or).unwrap_or(Ok(()));
    let tile = asker.choice(TILE, me.hand.tiles.iter().copied(), has_place)?;
    let at = asker.choice(SYSTEM, free, |at| may_lie(tile, at))?;
    Ok(vec![Effect::Lay(tile, at).by(me.seat)])
}

/// Ground forces and structures start on the home planet with the most resources.
fn starting_forces(me: Empire) -> Vec<(Force, u8)> {
    let capital = me.planets.iter().max_by_key(|&it| me.table.value(it, Currency::Resources));
    let place = |&(unit, count): &(Unit, u8)| {
        let is_aloft = unit.is_ship() || me.design(unit).has(Feature::Floating);
        let force = Force::in_space(me.seat, unit, me.home());
        (Force { planet: capital.filter(|_| !is_aloft), ..force }, count)
    };
    me.sheet().into_iter().flat_map(|sheet| &sheet.units).map(place).collect()
}

/// Any of the units on that planet may start on another home planet instead.
fn deployment(me: Empire) -> Ask {
    let mut items = Vec::new();
    let landed = starting_forces(me).into_iter().filter(|(force, _)| force.planet.is_some());
    for (force, count) in landed {
        for planet in me.planets.iter().map(Some).filter(|&planet| planet != force.planet) {
            let shift = Effect::Shift(force, 1, force.at, planet).by(me.seat);
            let item = (Force { planet, ..force }.into(), vec![shift]);
            items.extend(std::iter::repeat_n(item, count.into()));
        }
    }
    let most = items.len().try_into().unwrap_or(u8::MAX);
    Ask::Choose(Menu { errand: Errand::Deploy, items, least: 0, most })
}

pub fn muster(game: &mut Ti4) {
    let forces: Vec<_> = game.table.empires().flat_map(starting_forces).collect();
    forces.into_iter().for_each(|(force, count)| game.table.add(force, count));
    let table = &game.table;
    let secrets = if table.settings.first_game { 1 } else { 2 };
    let mut steps: Vec<Step> =
        table.empires().map(|me| Effect::DrawSecrets(secrets).by(me.seat)).collect();
    let basic =
        table.components.technologies.such(|it| it.needs.is_empty() && it.faction.is_none());
    let choosers = table.empires().filter(|me| me.sheet().is_some_and(|it| it.chooses_technology));
    let choice = |me: Empire| {
        let gain = |tech| vec![Effect::GainTech(tech).by(me.seat)];
        (me.seat, Ask::pick(Errand::StartingTechnology, 1, basic, gain))
    };
    steps.push(Step::poll(choosers.map(choice)));
    steps.push(Step::poll(table.empires().map(|me| (me.seat, Ask::Bury(1)))));
    let deployers = table.empires().filter(|_| !table.settings.first_game);
    steps.push(Step::poll(deployers.map(|me| (me.seat, deployment(me)))));
    steps.extend([Flow::RevealObjective(None).into(), Flow::RevealObjective(None).into()]);
    game.push(steps);
}
