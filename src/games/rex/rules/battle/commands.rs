//! The start of a battle: the Xxcha's ban, then the Jol-Nar's question (XXCHA-4).

use strum::VariantArray;

use super::{enter, plans};
use crate::games::rex::action::Action;
use crate::games::rex::components::{AllyPower, Card, CardIcon, Components, Power, PowerKind};
use crate::games::rex::event::{Event, Skip};
use crate::games::rex::race::Race;
use crate::games::rex::refusal::{Refusal, require};
use crate::games::rex::rules::{Asked, Form};
use crate::games::rex::state::Rex;
use crate::games::rex::step::{Battle, Command, Declaration, Demand, Intent, Stage, Step};
use crate::games::rex::table::Table;
use crate::games::rex::verb::field;
use crate::games::rex::view::Me;

/// Who may give this stage's command, for themselves or for an ally, and against whom.
pub fn open(table: &Table, battle: &Battle) -> Option<Command<()>> {
    let (power, ally_power) = match battle.stage {
        Stage::Ban => (PowerKind::Ban, AllyPower::Ban),
        Stage::Question => (PowerKind::Question, AllyPower::Question),
        _ => return None,
    };
    let by = table.holder(power)?;
    let commands_for = |&race: &Race| race == by || table.patron(race, ally_power) == Some(by);
    let against =
        battle.opponent_of(table, by).filter(|_| battle.races.iter().any(commands_for))?;
    let pointless = power == PowerKind::Ban && !plans::might_commit_cards(table, against, battle);
    (!pointless).then_some(Command { by, against, what: () })
}

pub fn can_be_banned(components: &Components, card: Card) -> bool {
    matches!(
        components.advantage(PowerKind::Ban).map(|(_, advantage)| &advantage.power),
        Some(Power::Ban { cards }) if cards.contains(&components[card].id)
    )
}

/// XXCHA-2.
pub fn ban_form(me: Me, form: &mut Form) -> Asked<Action> {
    let listed = |card| require(can_be_banned(me.components(), card), Refusal::NotOnSheet(card));
    Ok(Action::Ban(form.choice(field::CARD, me.components().cards(), listed)?))
}

/// JOLNAR-2.
pub fn question_form(form: &mut Form) -> Asked<Action> {
    Ok(Action::Demand(form.any(field::QUESTION, Demand::VARIANTS.iter().copied())?))
}

impl Demand {
    pub fn icon(self) -> Option<CardIcon> {
        match self {
            Demand::Attack => Some(CardIcon::Attack),
            Demand::Defense => Some(CardIcon::Defense),
            Demand::Leader | Demand::Dial => None,
        }
    }
}

/// JOLNAR-3, AMB-45.
pub fn declaration_form(me: Me, battle: &Battle, demand: Demand, form: &mut Form) -> Asked<Action> {
    Ok(Action::Declare(match (demand, demand.icon()) {
        (_, Some(icon)) => {
            let hand = me.own.hand.iter().copied().map(Some).chain([None]);
            let playable = |card: Option<Card>| {
                card.map_or(Ok(()), |card| plans::may_commit(me, battle, icon, card))
            };
            Declaration::Card(icon, form.choice(field::CARD, hand, playable)?)
        }
        (Demand::Dial, _) => Declaration::Dial(plans::ask_dial(me, battle, form)?),
        _ => Declaration::Leader(plans::ask_leader(me, battle, form)?),
    }))
}

/// Answers for an opponent who has no cards at all, where that leaves just one answer.
pub fn advance_declaration(game: &mut Rex, battle: Battle, command: Command<Demand>) -> bool {
    let race = command.against;
    let leaders: Vec<_> = plans::usable_leaders(&game.table, race, battle.space).collect();
    let forced = match (command.what, command.what.icon()) {
        _ if game.table.players[race].cards > 0 => return false,
        (_, Some(icon)) => Declaration::Card(icon, None),
        (Demand::Leader, _) if leaders.len() <= 1 => Declaration::Leader(leaders.first().copied()),
        _ => return false,
    };
    apply(game, battle, race, Action::Declare(forced));
    true
}

pub fn apply(game: &mut Rex, mut battle: Battle, race: Race, action: Action) {
    let Some(against) = battle.opponent_of(&game.table, race) else { return };
    let for_ally = !battle.races.contains(&race);
    match (battle.stage, action) {
        (_, Action::Ban(what)) => {
            let command = Command { by: race, against, what };
            game.tell(Event::Banned { command, for_ally });
            enter(game, battle, Stage::Question);
            // An Ally Advantage can't be cancelled (CARD-13).
            if for_ally {
                game.credit_ally_advantage(race);
                impose_ban(game, command);
            } else {
                game.announce(Intent::Ban(command));
            }
        }
        (_, Action::Demand(what)) => {
            let command = Command { by: race, against, what };
            game.tell(Event::Demanded { command, for_ally });
            plans::begin(game, battle);
            if for_ally {
                game.credit_ally_advantage(race);
                put_question(game, command);
            } else {
                game.announce(Intent::Question(command));
            }
        }
        (Stage::Declare(Command { by, .. }), Action::Declare(declaration)) => {
            battle.declared = Some(Command { by, against: race, what: declaration });
            game.tell(Event::Declared { race, declaration });
            plans::begin(game, battle);
        }
        (Stage::Ban, _) => {
            game.tell(Event::Skipped { race, what: Skip::Ban });
            enter(game, battle, Stage::Question);
        }
        _ => {
            game.tell(Event::Skipped { race, what: Skip::Question });
            plans::begin(game, battle);
        }
    }
}

/// XXCHA-3.
pub fn impose_ban(game: &mut Rex, command: Command<Card>) {
    if let Some(Step::Battle(battle)) = game.table.step().cloned() {
        game.replace(Step::Battle(Battle { ban: Some(command), ..battle }));
    }
}

pub fn put_question(game: &mut Rex, command: Command<Demand>) {
    if let Some(Step::Battle(battle)) = game.table.step().cloned() {
        enter(game, battle, Stage::Declare(command));
    }
}

/// The command that `race` can still cancel from the prompt that it gets anyway: its first
/// after the command, and before anything is declared.
pub fn cancellable(table: &Table, battle: &Battle, race: Race) -> Option<(Race, PowerKind)> {
    let own_advantage = |by, against| against == race && battle.races.contains(&by);
    let is_asked = match battle.stage {
        Stage::Declare(Command { by, against, .. }) if own_advantage(by, against) => {
            return Some((by, PowerKind::Question));
        }
        Stage::Declare(command) => command.against == race,
        Stage::Question => open(table, battle).is_some_and(|command| command.by == race),
        Stage::Plan { waiting } => waiting.contains(race) && battle.declared.is_none(),
        _ => false,
    };
    let ban = battle.ban.filter(|ban| is_asked && own_advantage(ban.by, ban.against))?;
    Some((ban.by, PowerKind::Ban))
}

pub fn cancel(game: &mut Rex, battle: Battle, power: PowerKind) {
    let ban = battle.ban.filter(|_| power != PowerKind::Ban);
    match (power, battle.stage) {
        // A plan that counted on the ban is made again.
        (PowerKind::Question, _) | (_, Stage::Plan { .. }) => {
            plans::begin(game, Battle { ban, ..battle });
        }
        _ => game.replace(Step::Battle(Battle { ban, ..battle })),
    }
}
