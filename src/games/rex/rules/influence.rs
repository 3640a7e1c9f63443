//! The Influence Phase: new influence, and Sol Offensives.

use super::{Asked, Form, movement, skip_unless, units};
use crate::games::rex::action::Action;
use crate::games::rex::amounts::Units;
use crate::games::rex::components::{
    AllyPower, InfluenceCard, InfluenceEffect, Placement, PowerKind, Space,
};
use crate::games::rex::event::{Event, Passage, Skip, Strike};
use crate::games::rex::race::Race;
use crate::games::rex::refusal::Refusal;
use crate::games::rex::state::{Deck, Rex};
use crate::games::rex::step::{Ceasefire, Intent, March, Step, Timing};
use crate::games::rex::table::Table;
use crate::games::rex::verb::field;
use crate::games::rex::view::Me;

/// INF-1. The component check makes sure that the deck lasts (AMB-17).
pub fn draw(game: &mut Rex) {
    let Some(card) = game.decks.influence.pop() else { return };
    game.secrets.0.iter_mut().for_each(|secrets| secrets.seen.influence = None);
    let components = game.table.components.clone();
    let (table, info) = (&mut game.table, &components[card]);
    if let InfluenceEffect::Place(_) = info.effect {
        return place(game, card);
    }
    if info.effect == InfluenceEffect::Offensive && table.round == 1 {
        table.influence_aside.push(card);
        game.tell(Event::OffensiveTooEarly);
        return game.push(Step::DrawInfluence);
    }
    table.influence_spent.push(card);
    game.push(Step::DrawInfluence);
    let facts = &mut game.table.this_round;
    match info.effect {
        InfluenceEffect::Offensive if facts.offensive_struck => game.tell(Event::SecondOffensive),
        InfluenceEffect::Offensive => {
            game.credit(info.id.clone());
            launch_offensive(game);
        }
        _ if facts.ceasefire_held => game.tell(Event::SecondCeasefire),
        _ => {
            facts.ceasefire_held = true;
            game.credit(info.id.clone());
            game.tell(Event::CeasefireBegan);
            game.then([
                Step::Occasion(Timing::CeasefireDrawn),
                Step::Ceasefire(Ceasefire::default()),
            ]);
        }
    }
}

/// The spaces that a card supplies at this table: with three players, only the left (FEW-3).
pub fn supplied(table: &Table, card: InfluenceCard) -> impl Iterator<Item = Placement> {
    let count = if table.seats.len() == 3 { 1 } else { 2 };
    table.components[card].placements().iter().copied().take(count)
}

/// INF-2 to INF-4.
fn place(game: &mut Rex, card: InfluenceCard) {
    let (mut placed, mut bombarded) = (Vec::new(), Vec::new());
    for Placement { space, amount } in supplied(&game.table, card).collect::<Vec<_>>() {
        if game.table.is_bombarded(space) {
            bombarded.push(space);
        } else {
            let amount = game.take_from_pool(amount);
            game.ground(space).influence += amount;
            placed.push(Placement { space, amount });
        }
    }
    game.table.influence_discards.push(card);
    game.tell(Event::InfluencePlaced { placed: placed.clone(), bombarded });
    if !placed.is_empty() {
        game.credit(game.table.components[card].id.clone());
        game.push(Step::Occasion(Timing::InfluencePlaced(placed)));
    }
}

/// INF-12.
pub fn end_phase(game: &mut Rex) {
    if !game.table.influence_aside.is_empty() {
        game.decks.influence.append(&mut game.table.influence_aside);
        game.shuffle(Deck::Influence);
    }
}

/// Both spaces of the latest card that placed influence, the left first (INF-7, FEW-4).
pub fn offensive_targets(table: &Table) -> Vec<Space> {
    let latest = table.influence_discards.last();
    latest.iter().flat_map(|&&card| table.components[card].placements()).map(|p| p.space).collect()
}

pub fn launch_offensive(game: &mut Rex) {
    game.table.this_round.offensive_struck = true;
    game.tell(Event::Offensive(offensive_targets(&game.table)));
    game.announce(Intent::Offensive);
}

/// INF-8, SOL-4. An Informant can take Sol's own shelter, but not its allies' (CARD-13).
pub fn strike(game: &mut Rex, sheltered: Option<Race>) {
    let mut relocations = Vec::new();
    let order: Vec<Race> = game.table.order().collect();
    for space in offensive_targets(&game.table) {
        let mut lost = Vec::new();
        for &race in &order {
            let units = game.table.units(race, space);
            let patron = game.table.patron(race, AllyPower::Shelter);
            if units.is_empty() {
                continue;
            } else if sheltered != Some(race) && patron.is_none() {
                game.destroy_units(race, space, units);
                lost.push((race, units));
                continue;
            }
            match patron {
                Some(patron) => game.credit_ally_advantage(patron),
                None => game.credit_power(PowerKind::Shelter),
            }
            game.tell(Event::Sheltered { race, space, patron });
            relocations.push((race, space, units));
        }
        let influence = game.destroy_influence(space);
        game.tell(Event::Struck { space, units: lost, influence, by: Strike::Offensive });
    }
    // AMB-22: in order of play, and each unit moves once.
    relocations.sort_by_key(|(race, ..)| order.iter().position(|other| other == race));
    game.then(relocations.into_iter().map(|(race, from, units)| Step::Relocate {
        race,
        from,
        units,
    }));
}

pub fn advance_relocation(game: &mut Rex, race: Race, from: Space) -> bool {
    let table = &game.table;
    let open = table.components.spaces().any(|to| movement::may_end(table, race, from, to).is_ok());
    skip_unless(game, open)
}

/// SOL-5, SOL-6.
pub fn relocation_form(me: Me, from: Space, stock: Units, form: &mut Form) -> Asked<Action> {
    let from = form.any(field::FROM, [from])?;
    let open = |to| movement::may_end(me.table, me.race, from, to);
    let to = form.choice(field::TO, me.components().spaces(), open)?;
    let units = units::pick(form, stock, 1, u8::MAX, Refusal::UnitCount)?;
    Ok(Action::Move(March { from, to, units }))
}

pub fn relocate(game: &mut Rex, race: Race, action: Action) {
    match action {
        Action::Move(march) => movement::carry_out(game, race, march, Passage::Relocation),
        _ => game.tell(Event::Skipped { race, what: Skip::Relocation }),
    }
}
