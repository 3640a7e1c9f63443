//! Commands and plans for battles that no other battle can change.

use serde::{Deserialize, Serialize};

use super::{Order, Pick, Setback, checked, named, pass, steps};
use crate::engine::{Obedience, Value};
use crate::games::rex::Rex;
use crate::games::rex::action::{Action, Stance};
use crate::games::rex::components::{Card, Space};
use crate::games::rex::event::Report;
use crate::games::rex::race::Race;
use crate::games::rex::rules::battle::{self, commands, plans};
use crate::games::rex::rules::{Asked, Form};
use crate::games::rex::step::{
    Battle, Committed, Demand, Phase, Plan, Stage, Step, Timing, Window,
};
use crate::games::rex::table::Table;
use crate::games::rex::verb::{Name, Verb, field};
use crate::games::rex::view::Me;

/// A battle as it looked when the order was given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Engagement {
    round: u8,
    pub space: Space,
    sides: [Report; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decree {
    Ban(Card),
    Demand(Demand),
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sealed {
    pub plan: Plan,
    /// `None` if they are left for later.
    pub cards: Option<Committed>,
    pub stance: Stance,
}

fn under_way(table: &Table) -> Option<&Battle> {
    steps(table).find_map(|step| if let Step::Battle(battle) = step { Some(battle) } else { None })
}

/// The battle under way until its plans are due, and those whose sides fight nowhere else.
pub fn ahead(table: &Table) -> Vec<Battle> {
    let is_prelude = |step: &Step| {
        matches!(
            step,
            Step::Occasion(Timing::BattleStart)
                | Step::Window(Window { timing: Timing::BattleStart, .. })
        )
    };
    if table.phase != Phase::Battle || steps(table).any(is_prelude) {
        return Vec::new();
    }
    let current = under_way(table);
    let apart = table.components.spaces().filter_map(|space| {
        let present = table.present(space);
        if present.len() != 2 || current.is_some_and(|battle| battle.space == space) {
            return None;
        }
        let first = table.order().find(|&race| present.contains(race))?;
        let races = [first, battle::opponent_in(table, first, space)?];
        let (ban, declared, plans, cards) = (None, None, None, None);
        (races.iter().all(|&race| battle::battlefields(table, race).count() == 1))
            .then_some(Battle { space, races, stage: Stage::Ban, ban, declared, plans, cards })
    });
    let unplanned =
        |b: &&Battle| matches!(b.stage, Stage::Ban | Stage::Question | Stage::Declare(_));
    current.filter(unplanned).cloned().into_iter().chain(apart).collect()
}

/// The battles in which the race will have a command to give, each at that stage.
pub fn to_command<'a>(me: Me<'a>, ahead: &'a [Battle]) -> impl Iterator<Item = Battle> + 'a {
    let unbegun = ahead.iter().filter(|battle| battle.stage == Stage::Ban);
    let stages = unbegun.flat_map(|battle| {
        [Stage::Ban, Stage::Question].map(|stage| Battle { stage, ..battle.clone() })
    });
    stages.filter(move |battle| {
        under_way(me.table) != Some(battle)
            && commands::open(me.table, battle).is_some_and(|command| command.by == me.race)
    })
}

/// The race's next battle, unless its side may put a question: then it plans after the answer.
pub fn to_plan(me: Me, ahead: &[Battle]) -> Option<Battle> {
    let battle = ahead.iter().find(|battle| battle.races.contains(&me.race))?;
    let question = commands::open(me.table, &Battle { stage: Stage::Question, ..battle.clone() });
    let stage = Stage::Plan { waiting: me.race.into() };
    question.is_none_or(|q| q.against == me.race).then(|| Battle { stage, ..battle.clone() })
}

pub fn command_form(me: Me, form: &mut Form) -> Asked<Option<Order>> {
    let battles: Vec<Battle> = to_command(me, &ahead(me.table)).collect();
    let space = form.any(field::SPACE, battles.iter().map(|battle| battle.space))?;
    let Some(battle) = battles.iter().find(|battle| battle.space == space) else { return Ok(None) };
    let decree = match form.any(field::FIRST, [Pick::Command, Pick::NoCommand])? {
        Pick::Command => match battle::form(me, battle, form)? {
            Some(Action::Ban(card)) => Decree::Ban(card),
            Some(Action::Demand(demand)) => Decree::Demand(demand),
            _ => return Ok(None),
        },
        _ => Decree::Nothing,
    };
    Ok(Some(Order::Command(Engagement::of(me.table, battle.space, battle.races), decree)))
}

pub fn plan_form(me: Me, form: &mut Form) -> Asked<Option<Order>> {
    let Some(battle) = to_plan(me, &ahead(me.table)) else { return Ok(None) };
    let Action::Plan { plan: Some(plan), cards, stance } = plans::plan_form(me, &battle, form)?
    else {
        return Ok(None);
    };
    let engagement = Engagement::of(me.table, battle.space, battle.races);
    Ok(Some(Order::Plan(engagement, Sealed { plan, cards, stance })))
}

impl Engagement {
    fn of(table: &Table, space: Space, races: [Race; 2]) -> Engagement {
        let sides = races.map(|race| battle::report(table, race, space));
        Engagement { round: table.round, space, sides }
    }

    /// Its battle, if that is the step at hand.
    fn at_hand<'a>(&self, table: &'a Table) -> Result<Option<&'a Battle>, Setback> {
        let races = self.sides.each_ref().map(|side| side.race);
        if table.phase != Phase::Battle || Engagement::of(table, self.space, races) != *self {
            return Err(Setback::BattleChanged);
        }
        Ok(match table.step() {
            Some(Step::Battle(battle)) if battle.space == self.space => Some(battle),
            _ => None,
        })
    }
}

impl Decree {
    pub fn obey(self, me: Me, engagement: &Engagement) -> Result<Obedience<Rex>, Setback> {
        let open =
            engagement.at_hand(me.table)?.and_then(|battle| commands::open(me.table, battle));
        if open.is_none_or(|command| command.by != me.race) {
            return Ok(Obedience::Wait);
        }
        Ok(Obedience::Once(match self {
            Decree::Ban(card) => checked(me, Verb::Command, &[(field::CARD, named(card))])?,
            Decree::Demand(what) => checked(me, Verb::Command, &[(field::QUESTION, named(what))])?,
            Decree::Nothing => pass(),
        }))
    }
}

impl Sealed {
    pub fn obey(self, me: Me, engagement: &Engagement) -> Result<Obedience<Rex>, Setback> {
        let Some(battle) = engagement.at_hand(me.table)? else { return Ok(Obedience::Wait) };
        let Plan { dial, leader, slot } = self.plan;
        let card = |pick: fn(Committed) -> Option<Card>| {
            self.cards.map_or(Name::Later, |cards| pick(cards).into())
        };
        let (attack, defense) = (card(|cards| cards.attack), card(|cards| cards.defense));
        let mut values = vec![
            (field::DIAL, Value::Number(dial.into())),
            (field::LEADER, named(leader)),
            (field::SLOT, named(slot)),
            (field::ATTACK, named(attack)),
            (field::DEFENSE, named(defense)),
            (field::TRAITOR, named(self.stance)),
        ];
        let whole = |battle: &Battle| {
            let at_plan =
                Battle { stage: Stage::Plan { waiting: me.race.into() }, ..battle.clone() };
            let table = super::at_step(me.table, Step::Battle(at_plan));
            checked(Me { table: &table, ..me }, Verb::Battle, &values)
        };
        // Which card was left for later isn't known, so any ban of its kind may spoil the plan.
        let ban = battle.ban.filter(|ban| ban.against == me.race && self.cards.is_none());
        let banned_icon = ban.and_then(|ban| me.components()[ban.what].effect.icon());
        if banned_icon.is_some_and(|icon| slot.holds(icon)) {
            return whole(battle).map(|_| Obedience::Ask);
        }
        match battle.stage {
            Stage::Plan { waiting } if waiting.contains(me.race) => {
                whole(battle).map(Obedience::Once)
            }
            Stage::Declare(command) if command.against == me.race => {
                // Nothing is declared from a plan that a ban has spoiled.
                whole(battle)?;
                let asked = match (command.what, command.what.icon()) {
                    (_, Some(icon)) if !slot.holds(icon) => Name::Nothing,
                    (Demand::Attack, _) => attack,
                    (Demand::Defense, _) => defense,
                    _ => Name::Nothing,
                };
                if asked == Name::Later {
                    return Ok(Obedience::Ask);
                }
                values.push((field::CARD, named(asked)));
                checked(me, Verb::Declare, &values).map(Obedience::Always)
            }
            _ => Ok(Obedience::Wait),
        }
    }
}
