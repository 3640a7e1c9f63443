//! The Battle Phase: who fights whom, and the stages of one battle.

pub mod commands;
pub mod losses;
pub mod plans;
pub mod resolution;

use super::{Asked, Form, Offers};
use crate::games::rex::action::Action;
use crate::games::rex::components::Space;
use crate::games::rex::event::{Event, Report};
use crate::games::rex::race::{Race, Races};
use crate::games::rex::refusal::{Refusal, require};
use crate::games::rex::state::Rex;
use crate::games::rex::step::{Battle, Stage, Step};
use crate::games::rex::table::Table;
use crate::games::rex::verb::{Verb, field};
use crate::games::rex::view::Me;

/// The first enemy in order of play (BATTLE-1, BATTLE-2, BATTLE-5, ALLY-11).
pub fn opponent_in(table: &Table, race: Race, space: Space) -> Option<Race> {
    let fights_here =
        space != table.components.board.council && table.present(space).contains(race);
    let enemies = table.enemies_in(space, race);
    table.order().find(|&enemy| fights_here && enemies.contains(enemy))
}

pub fn battlefields(table: &Table, race: Race) -> impl Iterator<Item = Space> {
    table.occupied(race).filter(move |&space| opponent_in(table, race, space).is_some())
}

/// The first race in order of play that still has a battle to fight (BATTLE-3).
pub fn active(table: &Table) -> Option<Race> {
    table.order().find(|&race| battlefields(table, race).next().is_some())
}

pub fn advance_phase(game: &mut Rex) -> bool {
    let Some(race) = active(&game.table) else {
        game.pop();
        return true;
    };
    let spaces: Vec<Space> = battlefields(&game.table, race).collect();
    let [only] = spaces[..] else { return false };
    begin(game, race, only);
    true
}

/// BATTLE-4.
pub fn choice_form(me: Me, form: &mut Form) -> Asked<Action> {
    let contested = |space| {
        require(opponent_in(me.table, me.race, space).is_some(), Refusal::NoBattleThere(space))
    };
    Ok(Action::ChooseBattle(form.choice(field::SPACE, me.components().spaces(), contested)?))
}

/// BATTLE-6.
pub fn report(table: &Table, race: Race, space: Space) -> Report {
    let (units, cards) = (table.units(race, space).faceup(), table.players[race].cards);
    Report { race, units, cards, leaders: plans::usable_leaders(table, race, space).collect() }
}

pub fn begin(game: &mut Rex, race: Race, space: Space) {
    let Some(opponent) = opponent_in(&game.table, race, space) else { return };
    let races = [race, opponent];
    game.tell(Event::BattleBegan { space, sides: races.map(|r| report(&game.table, r, space)) });
    let (ban, declared, plans, cards) = (None, None, None, None);
    let battle = Battle { space, races, stage: Stage::Ban, ban, declared, plans, cards };
    game.pop();
    game.then([Step::Battle(battle), Step::Battles]);
}

impl Battle {
    /// The combatant that `race` is, or is allied with.
    pub fn side_of(&self, table: &Table, race: Race) -> Option<usize> {
        self.races.iter().position(|&combatant| table.side(race).contains(combatant))
    }

    /// The combatant that `race`, or its ally, is fighting.
    pub fn opponent_of(&self, table: &Table, race: Race) -> Option<Race> {
        self.side_of(table, race).map(|side| self.races[1 - side])
    }
}

/// Moves the battle at hand on to a new question.
fn enter(game: &mut Rex, battle: Battle, stage: Stage) {
    game.replace(Step::Battle(Battle { stage, ..battle }));
}

pub fn advance(game: &mut Rex, battle: Battle) -> bool {
    match battle.stage {
        Stage::Ban | Stage::Question if commands::open(&game.table, &battle).is_some() => {
            return false;
        }
        Stage::Ban => enter(game, battle, Stage::Question),
        Stage::Question => plans::begin(game, battle),
        Stage::Declare(command) => return commands::advance_declaration(game, battle, command),
        Stage::Plan { waiting } | Stage::Cards { waiting } | Stage::Traitors { waiting }
            if !waiting.is_empty() =>
        {
            return false;
        }
        Stage::Plan { .. } => plans::reveal_plans(game, battle),
        Stage::Cards { .. } => plans::reveal_cards(game, battle),
        Stage::Traitors { .. } => resolution::resolve(game, &battle),
    }
    true
}

pub fn awaited(table: &Table, battle: &Battle) -> Races {
    match battle.stage {
        Stage::Ban | Stage::Question => {
            commands::open(table, battle).iter().map(|it| it.by).collect()
        }
        Stage::Declare(command) => command.against.into(),
        Stage::Plan { waiting } | Stage::Cards { waiting } | Stage::Traitors { waiting } => waiting,
    }
}

pub fn offers(me: Me, battle: &Battle, offers: &mut Offers) {
    match battle.stage {
        Stage::Ban | Stage::Question => {
            if commands::open(me.table, battle).is_some_and(|command| command.by == me.race) {
                offers.must(Verb::Command);
                offers.must(Verb::Pass);
            }
        }
        Stage::Declare(command) => offers.must_if(command.against == me.race, Verb::Declare),
        Stage::Plan { waiting } => offers.must_if(waiting.contains(me.race), Verb::Battle),
        Stage::Cards { waiting } => offers.must_if(waiting.contains(me.race), Verb::Cards),
        Stage::Traitors { waiting } if waiting.contains(me.race) => {
            offers.may_if(resolution::traitor_held(me, battle).is_some(), Verb::Betray);
            offers.must(Verb::Pass);
        }
        Stage::Traitors { .. } => {}
    }
}

pub fn form(me: Me, battle: &Battle, form: &mut Form) -> Asked<Option<Action>> {
    Ok(Some(match battle.stage {
        Stage::Ban => commands::ban_form(me, form)?,
        Stage::Question => commands::question_form(form)?,
        Stage::Declare(command) => commands::declaration_form(me, battle, command.what, form)?,
        Stage::Plan { .. } => plans::plan_form(me, battle, form)?,
        Stage::Cards { .. } => return plans::cards_form(me, battle, form),
        Stage::Traitors { .. } => return Ok(None),
    }))
}

pub fn apply(game: &mut Rex, mut battle: Battle, race: Race, action: Action) {
    match &mut battle.stage {
        Stage::Ban | Stage::Question | Stage::Declare(_) => {
            commands::apply(game, battle, race, action)
        }
        Stage::Plan { waiting } | Stage::Cards { waiting } | Stage::Traitors { waiting } => {
            waiting.remove(race);
            plans::seal(game, race, action);
            game.amend(Step::Battle(battle));
        }
    }
}
