//! Setup, in the rulebook's order (SETUP-17).

use std::sync::Arc;

use super::{Asked, Form};
use crate::engine::{Chance, Log, Seat, Setup};
use crate::games::rex::action::{Action, Prediction};
use crate::games::rex::amounts::{Influence, Sector, Units};
use crate::games::rex::components::{Components, Leader, Power, PowerKind, Space, SpecialVictory};
use crate::games::rex::event::{Event, Secret};
use crate::games::rex::race::{PerRace, Race, Races};
use crate::games::rex::refusal::{Refusal, require};
use crate::games::rex::secrets::Decks;
use crate::games::rex::state::{Deck, Rex};
use crate::games::rex::step::{Intent, Landing, Phase, Step};
use crate::games::rex::table::{Ground, LAST_ROUND, LeaderState, RoundFacts, Table};
use crate::games::rex::verb::field;
use crate::games::rex::view::Me;

pub const BETRAYAL_OPTION: &str = "betrayal";
const TRAITORS_DEALT: usize = 4;
const HIGHEST_FLEET_DIAL: u8 = 20;

pub fn start(setup: &Setup, components: Arc<Components>) -> Rex {
    let decks = Decks {
        strategy: components.strategy_deck(),
        influence: components.influence_deck(),
        bombardment: components.bombardment_cards().collect(),
        ..Decks::default()
    };
    let table = Table {
        with_betrayal: setup.options.iter().any(|option| option == BETRAYAL_OPTION),
        seats: vec![None; setup.seats.into()],
        first: Seat(0),
        round: 0,
        phase: Phase::Setup,
        fleet: None,
        players: PerRace::default(),
        grounds: vec![Ground::default(); components.board.spaces.len()],
        leaders: vec![LeaderState::Ready; components.leaders.len()],
        alliances: Vec::new(),
        influence_in_play: Influence::ZERO,
        influence_discards: Vec::new(),
        influence_spent: Vec::new(),
        influence_aside: Vec::new(),
        discards: Vec::new(),
        unseen_discards: 0,
        cards_out_of_game: Vec::new(),
        row: 0,
        this_round: RoundFacts::default(),
        stack: Vec::new(),
        frames_pushed: 0,
        win: None,
        components,
    };
    let (secrets, chance) = (PerRace::default(), Chance::new(setup.seed));
    let mut game = Rex { table, secrets, decks, chance, log: Log::default() };
    for deck in [Deck::Influence, Deck::Strategy, Deck::Bombardment] {
        game.shuffle(deck);
    }
    find_first_player(&mut game);
    game.then([Step::ChooseRace, Step::DealTraitors]);
    game
}

/// SETUP-3, SETUP-4.
fn find_first_player(game: &mut Rex) {
    let drawn = game.decks.bombardment.iter().rev().take(game.table.seats.len());
    let draws: Vec<u8> = drawn.map(|&card| game.table.components[card].sectors).collect();
    let seats = Seat::all(game.table.seat_count());
    let first = seats.min_by_key(|seat| draws.get(seat.index()).copied()).unwrap_or(Seat(0));
    game.table.first = first;
    game.tell(Event::FirstPlayer { draws, first });
    game.shuffle(Deck::Bombardment);
}

/// The seat that picks its race next (SETUP-5).
pub fn chooser(table: &Table) -> Option<Seat> {
    table.seat_order().find(|&seat| table.race_at(seat).is_none())
}

pub fn advance_races(game: &mut Rex) -> bool {
    let free = Race::all().collect::<Races>().without(game.table.races());
    match (chooser(&game.table), free.only()) {
        (Some(seat), Some(last)) => choose_race(game, seat, last),
        (Some(_), None) => return false,
        (None, _) => {
            game.pop();
            let predicts = |&race: &Race| {
                let victory = game.table.sheet(race).victory.as_ref();
                victory.is_some_and(|victory| victory.power == SpecialVictory::Prediction)
            };
            let predictor = game.table.order().find(predicts);
            game.then(predictor.map(Step::Predict));
        }
    }
    true
}

pub fn race_form(table: &Table, form: &mut Form) -> Asked<Action> {
    let free = |race| require(!table.races().contains(race), Refusal::RaceTaken(race));
    Ok(Action::ChooseRace(form.choice(field::RACE, Race::all(), free)?))
}

pub fn choose_race(game: &mut Rex, seat: Seat, race: Race) {
    game.table.seats[seat.index()] = Some(race);
    game.table.players[race].reserve = game.table.sheet(race).units;
    game.tell(Event::RaceChosen { seat, race });
    game.whisper(race, Secret::YouAre(race));
    game.replace(Step::ChooseRace);
}

/// WIN-12, AMB-8.
pub fn prediction_form(me: Me, form: &mut Form) -> Asked<Action> {
    let another = |race| require(race != me.race, Refusal::PredictOther);
    let race = form.choice(field::RACE, me.table.order(), another)?;
    let round = form.number(field::ROUND, 1..=LAST_ROUND, Refusal::PredictRound)?;
    Ok(Action::Predict(Prediction { race, round }))
}

pub fn predict(game: &mut Rex, race: Race, prediction: Prediction) {
    game.pop();
    game.secrets[race].prediction = Some(prediction);
    game.tell(Event::Predicted(race));
    game.whisper(race, Secret::Predicted(prediction));
}

/// SETUP-6, SETUP-7, LETNEV-1.
pub fn deal_traitors(game: &mut Rex) {
    let components = game.table.components.clone();
    let in_play = game.table.races();
    game.decks.traitors = in_play.iter().flat_map(|race| components.leaders_of(race)).collect();
    game.shuffle(Deck::Traitors);
    let mut waiting = Races::NONE;
    for race in game.table.order().collect::<Vec<_>>() {
        let rest = game.decks.traitors.len().saturating_sub(TRAITORS_DEALT);
        let dealt = game.decks.traitors.split_off(rest);
        game.set_traitors(race, dealt);
        let dealt = game.secrets[race].traitors.clone();
        if game.table.has(race, PowerKind::AllTraitors) {
            game.credit_power(PowerKind::AllTraitors);
            game.whisper(race, Secret::TraitorsHeld(dealt));
        } else {
            waiting.insert(race);
            game.whisper(race, Secret::TraitorsDealt(dealt));
        }
    }
    game.push(Step::KeepTraitors { waiting });
}

pub fn traitor_form(me: Me, form: &mut Form) -> Asked<Action> {
    Ok(Action::KeepTraitor(form.any(field::LEADER, me.own.traitors.iter().copied())?))
}

/// SETUP-8.
pub fn keep_traitor(game: &mut Rex, waiting: Races, race: Race, kept: Leader) {
    let returned = game.secrets[race].traitors.iter().filter(|&&leader| leader != kept);
    game.decks.traitors.extend(returned);
    game.set_traitors(race, vec![kept]);
    game.whisper(race, Secret::TraitorKept(kept));
    game.amend(Step::KeepTraitors { waiting: waiting.without(race) });
}

pub fn advance_traitors(game: &mut Rex, waiting: Races) -> bool {
    if !waiting.is_empty() {
        return false;
    }
    // Sorted first, so that the deck doesn't depend on who answered first (SETUP-9).
    game.decks.traitors.sort();
    game.shuffle(Deck::Traitors);
    game.tell(Event::TraitorsKept);
    game.replace(Step::FleetDials { waiting: fleet_dialers(&game.table).collect() });
    true
}

/// The first player's two neighbours (SETUP-11).
fn fleet_dialers(table: &Table) -> impl Iterator<Item = Race> {
    table.order().nth(1).into_iter().chain(table.order().last())
}

pub fn fleet_form(form: &mut Form) -> Asked<Action> {
    Ok(Action::DialFleet(form.number(field::DIAL, 0..=HIGHEST_FLEET_DIAL, Refusal::FleetDial)?))
}

pub fn dial_fleet(game: &mut Rex, waiting: Races, race: Race, dial: u8) {
    game.secrets[race].sealed.fleet_dial = Some(dial);
    game.amend(Step::FleetDials { waiting: waiting.without(race) });
}

/// SETUP-12, SETUP-13.
pub fn advance_fleet(game: &mut Rex, waiting: Races) -> bool {
    if !waiting.is_empty() {
        return false;
    }
    let reveal = |race: Race| (race, game.secrets[race].sealed.fleet_dial.take().unwrap_or(0));
    let dials: Vec<(Race, u8)> = fleet_dialers(&game.table).map(reveal).collect();
    let difference = dials.iter().map(|&(_, dial)| dial).reduce(u8::abs_diff).unwrap_or(0);
    let sector = Sector(if (1..=Sector::COUNT).contains(&difference) { difference } else { 1 });
    game.table.fleet = Some(sector);
    game.tell(Event::FleetPlaced { dials, sector });
    game.replace(Step::Equip);
    true
}

/// SETUP-14 to SETUP-16, BETRAY-2.
pub fn equip(game: &mut Rex) {
    let order: Vec<Race> = game.table.order().collect();
    for &race in &order {
        let cards = match game.table.power(race, PowerKind::StartingCards) {
            Some(&Power::StartingCards { cards }) => cards,
            _ => 1,
        };
        if cards > 1 {
            game.credit_power(PowerKind::StartingCards);
        }
        for _ in 0..cards {
            if let Some(card) = game.draw() {
                game.gain_card(race, card);
            }
        }
        game.earn(race, game.table.sheet(race).influence);
    }
    if game.table.with_betrayal {
        let mut deck = game.table.components.betrayal_cards().collect();
        game.log.draws.push(game.chance.shuffle("betrayal", &mut deck));
        for (&race, card) in order.iter().zip(deck.into_iter().rev()) {
            game.secrets[race].betrayal = Some(card);
            game.whisper(race, Secret::BetrayalDealt(card));
        }
    }
    // Those who have no choice go first, so that the others choose with the board in view.
    let mut placing = order;
    placing.sort_by_key(|&race| game.table.sheet(race).start_spaces.len() > 1);
    let place = |race| Step::PlaceUnits { race, left: game.table.sheet(race).start_units };
    let placements: Vec<Step> = placing.into_iter().map(place).collect();
    let rest = [Step::using(Intent::FleetSight), Step::Begin(Phase::Influence)];
    game.then(placements.into_iter().chain(rest));
}

/// A race with a choice avoids the fleet. One without is placed there unharmed (AMB-13).
pub fn start_spaces(table: &Table, race: Race) -> Vec<Space> {
    let listed = &table.sheet(race).start_spaces;
    let open: Vec<Space> = listed.iter().copied().filter(|&s| !table.is_bombarded(s)).collect();
    if open.is_empty() { listed.clone() } else { open }
}

pub fn advance_placement(game: &mut Rex, race: Race, left: u8) -> bool {
    match start_spaces(&game.table, race)[..] {
        _ if left == 0 => game.pop(),
        [space] => place(game, race, left, Landing { space, units: Units::regular(left) }),
        _ => return false,
    }
    true
}

pub fn placement_form(me: Me, left: u8, form: &mut Form) -> Asked<Action> {
    let open = start_spaces(me.table, me.race);
    let allowed = |space| require(open.contains(&space), Refusal::StartSpace(space));
    let space = form.choice(field::SPACE, me.components().spaces(), allowed)?;
    let count = form.number(field::UNITS, 1..=left, Refusal::StartUnits)?;
    Ok(Action::Deploy(Landing { space, units: Units::regular(count) }))
}

pub fn place(game: &mut Rex, race: Race, left: u8, landing: Landing) {
    game.land(race, landing.space, landing.units);
    game.tell(Event::UnitsPlaced { race, landing });
    game.replace(Step::PlaceUnits { race, left: left - landing.units.total() });
}
