//! The rules, a file a phase. This file only hands each step to the one that owns it.
//!
//! A step either runs by itself ([`advance`]) or waits for decisions ([`offers`], [`form`],
//! [`apply`]). Whether it waits, and for whom, follows from the open table alone.

pub mod advantages;
pub mod battle;
pub mod bidding;
pub mod bombardment;
pub mod cards;
pub mod ceasefire;
mod closed;
mod collection;
pub mod deployment;
pub mod facedown;
pub mod influence;
pub mod movement;
pub mod recruitment;
mod round;
pub mod setup;
mod units;
pub mod victory;

pub use closed::why_not;

use smallvec::SmallVec;

use super::action::Action;
use super::race::{Race, Races};
use super::state::Rex;
use super::step::{Betrayal, DeploymentStep, Step, Window};
use super::table::Table;
use super::verb::Verb;
use super::view::Me;
use crate::engine::{self, Halt, Need};

pub type Form<'a> = engine::Form<'a, Rex>;
pub type Asked<T> = Result<T, Halt<Rex>>;

/// The verbs open to one race.
#[derive(Default)]
pub struct Offers(pub SmallVec<[(Verb, Need); 8]>);

impl Offers {
    pub fn must(&mut self, verb: Verb) {
        self.0.push((verb, Need::Awaited));
    }

    pub fn must_if(&mut self, open: bool, verb: Verb) {
        if open {
            self.must(verb);
        }
    }

    pub fn may_if(&mut self, open: bool, verb: Verb) {
        if open {
            self.0.push((verb, Need::Optional));
        }
    }
}

/// Takes the step at hand if it needs nobody.
pub fn advance(game: &mut Rex) -> bool {
    let Some(step) = game.table.step().cloned() else { return false };
    match step {
        Step::ChooseRace => return setup::advance_races(game),
        Step::KeepTraitors { waiting } => return setup::advance_traitors(game, waiting),
        Step::FleetDials { waiting } => return setup::advance_fleet(game, waiting),
        Step::PlaceUnits { race, left } => return setup::advance_placement(game, race, left),
        Step::Relocate { race, from, .. } => {
            return influence::advance_relocation(game, race, from);
        }
        Step::Ceasefire(talks) => return ceasefire::advance(game, &talks),
        Step::Auction(auction) => return bidding::advance(game, auction),
        Step::Recruit(race) => return recruitment::advance(game, race),
        Step::Movement { race, slowed } => return movement::advance(game, race, slowed),
        Step::Deployment(step) => return deployment::advance(game, step),
        Step::FreeUnit(race) => return deployment::advance_free_unit(game, race),
        Step::Flip { race, only_up } => return facedown::advance(game, race, only_up),
        Step::Battles => return battle::advance_phase(game),
        Step::Battle(battle) => return battle::advance(game, battle),
        Step::Losses { race, space, dial } => {
            return battle::losses::advance(game, race, space, dial);
        }
        Step::Betrayal(betrayal) => return victory::advance_betrayal(game, betrayal),
        Step::Window(window) => return cards::window::advance(game, window),
        Step::Predict(_) | Step::Consent { .. } | Step::KeepCards { .. } | Step::DiscardDown(_) => {
            return false;
        }
        Step::DealTraitors => setup::deal_traitors(done_with(game)),
        Step::Equip => setup::equip(done_with(game)),
        Step::Begin(phase) => round::begin(done_with(game), phase),
        Step::Open(phase) => round::open(done_with(game), phase),
        Step::DrawInfluence => influence::draw(done_with(game)),
        Step::LayOutCards => bidding::lay_out(done_with(game)),
        Step::NextAuction { last_opener, number } => {
            bidding::open(done_with(game), last_opener, number);
        }
        Step::MoveFleet => bombardment::draw(done_with(game)),
        Step::EndRound => round::end(done_with(game)),
        Step::Use { intent, stage } => advantages::advance(done_with(game), intent, stage),
        Step::Occasion(timing) => cards::window::open(done_with(game), timing),
    }
    true
}

/// Takes the step at hand off the stack.
fn done_with(game: &mut Rex) -> &mut Rex {
    game.pop();
    game
}

/// Drops the step at hand unless somebody has something to decide in it.
fn skip_unless(game: &mut Rex, has_choice: bool) -> bool {
    if !has_choice {
        game.pop();
    }
    !has_choice
}

/// The races that the step at hand waits for.
pub fn awaited(table: &Table) -> Races {
    match table.step() {
        Some(
            &(Step::KeepTraitors { waiting }
            | Step::FleetDials { waiting }
            | Step::Betrayal(Betrayal { waiting, .. })
            | Step::Window(Window { waiting, .. })),
        ) => waiting,
        Some(
            &(Step::Predict(race)
            | Step::PlaceUnits { race, .. }
            | Step::Relocate { race, .. }
            | Step::Recruit(race)
            | Step::Movement { race, .. }
            | Step::Deployment(DeploymentStep { race, .. })
            | Step::Consent { owner: race, .. }
            | Step::FreeUnit(race)
            | Step::Flip { race, .. }
            | Step::Losses { race, .. }
            | Step::KeepCards { race, .. }
            | Step::DiscardDown(race)),
        ) => race.into(),
        Some(Step::Ceasefire(talks)) => table.races().without(talks.done),
        Some(Step::Auction(auction)) => auction.turn.into(),
        Some(Step::Battles) => battle::active(table).into_iter().collect(),
        Some(Step::Battle(battle)) => battle::awaited(table, battle),
        _ => Races::NONE,
    }
}

pub fn offers(me: Me) -> Offers {
    let mut offers = Offers::default();
    let mine = |race: &Race| *race == me.race;
    match me.table.step() {
        Some(Step::Predict(race)) => offers.must_if(mine(race), Verb::Predict),
        Some(Step::KeepTraitors { waiting }) => {
            offers.must_if(waiting.contains(me.race), Verb::Traitor);
        }
        Some(Step::FleetDials { waiting }) => {
            offers.must_if(waiting.contains(me.race), Verb::Fleet);
        }
        Some(Step::PlaceUnits { race, .. }) => offers.must_if(mine(race), Verb::Deploy),
        Some(Step::Relocate { race, .. }) if mine(race) => {
            offers.must(Verb::Move);
            offers.must(Verb::Pass);
        }
        Some(Step::Ceasefire(talks)) => ceasefire::offers(me, talks, &mut offers),
        Some(Step::Auction(auction)) => bidding::offers(me, auction, &mut offers),
        Some(Step::Recruit(race)) if mine(race) => recruitment::offers(me, &mut offers),
        Some(Step::Movement { race, .. }) if mine(race) => {
            offers.must(Verb::Move);
            offers.must(Verb::Pass);
        }
        Some(Step::Deployment(step)) if mine(&step.race) => {
            deployment::offers(me, *step, &mut offers);
        }
        Some(Step::Consent { owner: race, .. } | Step::FreeUnit(race)) if mine(race) => {
            offers.must(Verb::Accept);
            offers.must(Verb::Pass);
        }
        Some(Step::Flip { race, .. }) if mine(race) => facedown::offers(me, &mut offers),
        Some(Step::Battles) => {
            offers.must_if(battle::active(me.table) == Some(me.race), Verb::Battle);
        }
        Some(Step::Battle(battle)) => battle::offers(me, battle, &mut offers),
        Some(Step::Losses { race, .. }) => offers.must_if(mine(race), Verb::Losses),
        Some(Step::KeepCards { race, .. }) if mine(race) => {
            offers.must(Verb::Pass);
            offers.must(Verb::Discard);
        }
        Some(Step::DiscardDown(race)) => offers.must_if(mine(race), Verb::Discard),
        Some(Step::Betrayal(betrayal)) if betrayal.waiting.contains(me.race) => {
            offers.must(Verb::Pass);
            offers.may_if(victory::can_betray(me, betrayal), Verb::Betray);
        }
        Some(Step::Window(window)) if window.waiting.contains(me.race) => {
            offers.0.push((Verb::Pass, Need::Reaction(cards::window::class(&window.timing))));
        }
        _ => {}
    }
    offers.may_if(me.own.hand.iter().any(|&card| cards::playable(me, card).is_ok()), Verb::Play);
    offers
}

/// The questions of an open verb.
pub fn form(me: Me, verb: Verb, form: &mut Form) -> Asked<Option<Action>> {
    let Some(step) = me.table.step() else { return Ok(None) };
    Ok(Some(match (verb, step) {
        (Verb::Pass, _) => Action::Pass,
        (Verb::Betray, _) => Action::Betray,
        (Verb::Play, _) => return cards::form(me, form),
        (_, Step::Ceasefire(talks)) => return ceasefire::form(me, verb, talks, form),
        (_, Step::Battle(battle)) => return battle::form(me, battle, form),
        (Verb::Accept, _) => Action::Accept,
        (Verb::Predict, _) => setup::prediction_form(me, form)?,
        (Verb::Traitor, _) => setup::traitor_form(me, form)?,
        (Verb::Fleet, _) => setup::fleet_form(form)?,
        (Verb::Deploy, Step::PlaceUnits { left, .. }) => setup::placement_form(me, *left, form)?,
        (Verb::Move, Step::Relocate { from, units, .. }) => {
            influence::relocation_form(me, *from, *units, form)?
        }
        (Verb::Bid, Step::Auction(auction)) => bidding::bid_form(me, auction, form)?,
        (Verb::Give, Step::Auction(auction)) => bidding::gift_form(me, auction, form)?,
        (Verb::Recruit, _) => recruitment::form(me, form)?,
        (Verb::Move, Step::Movement { slowed, .. }) => movement::form(me, *slowed, form)?,
        (Verb::Deploy, Step::Deployment(step)) => deployment::form(me, *step, form)?,
        (Verb::Shift, _) => deployment::shift_form(me, form)?,
        (Verb::Flip, Step::Flip { only_up, .. }) => facedown::form(me, *only_up, form)?,
        (Verb::Battle, _) => battle::choice_form(me, form)?,
        (Verb::Losses, Step::Losses { space, dial, .. }) => {
            battle::losses::form(me, *space, *dial, form)?
        }
        (Verb::Discard, Step::KeepCards { cards, .. }) => battle::losses::keep_form(cards, form)?,
        (Verb::Discard, _) => advantages::discard_form(me, form)?,
        _ => return Ok(None),
    }))
}

/// Carries out an action that [`form`] has just produced.
pub fn apply(game: &mut Rex, race: Race, action: Action) {
    let Some(step) = game.table.step().cloned() else { return };
    match (step, action) {
        (step, Action::Play(card, play)) => cards::apply(game, step, race, card, play),
        (Step::Predict(_), Action::Predict(prediction)) => setup::predict(game, race, prediction),
        (Step::KeepTraitors { waiting }, Action::KeepTraitor(leader)) => {
            setup::keep_traitor(game, waiting, race, leader);
        }
        (Step::FleetDials { waiting }, Action::DialFleet(dial)) => {
            setup::dial_fleet(game, waiting, race, dial);
        }
        (Step::PlaceUnits { left, .. }, Action::Deploy(landing)) => {
            setup::place(game, race, left, landing);
        }
        (Step::Relocate { .. }, action) => influence::relocate(done_with(game), race, action),
        (Step::Ceasefire(talks), action) => ceasefire::apply(game, talks, race, action),
        (Step::Auction(auction), action) => bidding::apply(game, auction, race, action),
        (Step::Recruit(_), action) => recruitment::apply(done_with(game), race, action),
        (Step::Movement { .. }, action) => movement::apply(done_with(game), race, action),
        (Step::Deployment(step), action) => deployment::apply(done_with(game), step, action),
        (Step::Consent { asker, shift, .. }, action) => {
            deployment::consent(done_with(game), race, asker, shift, action == Action::Accept);
        }
        (Step::FreeUnit(_), action) => {
            deployment::answer_free_unit(done_with(game), race, action == Action::Accept);
        }
        (Step::Flip { .. }, action) => facedown::apply(done_with(game), race, action),
        (Step::Battles, Action::ChooseBattle(space)) => battle::begin(game, race, space),
        (Step::Battle(battle), action) => battle::apply(game, battle, race, action),
        (Step::Losses { space, .. }, Action::Lose(units)) => {
            battle::losses::take(done_with(game), race, space, units);
        }
        (Step::KeepCards { cards, .. }, action) => {
            battle::losses::keep(done_with(game), race, cards, action);
        }
        (Step::DiscardDown(_), Action::Discard(cards)) => {
            advantages::discard_down(done_with(game), race, cards);
        }
        (Step::Betrayal(betrayal), action) => {
            victory::answer_betrayal(game, betrayal, race, action == Action::Betray);
        }
        (Step::Window(window), _) => cards::window::answer(game, window, race, None),
        (step, action) => debug_assert!(false, "no form yields {action:?} in {step:?}"),
    }
}
