//! The rest of a player's action phase, planned ahead: tactical actions, and then perhaps a pass.

use serde::{Deserialize, Serialize};

use super::{Order, Setback};
use crate::engine::{Answer, Need, Obedience, Value};
use crate::games::galaxy::asker::{Pick, rejudge};
use crate::games::galaxy::orders::{Opening, early};
use crate::games::galaxy::script::script;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::{self, landing, tactical};
use crate::games::timega::sample::Prospect;
use crate::games::timega::verb::{LANDING, SYSTEM};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub round: u8,
    pub actions: Vec<Planned>,
    pub passes: bool,
    /// The system of the action under way, if it is to end in the suggested landing.
    pub landing: Option<Position>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Planned {
    pub at: Position,
    /// The answers after the system, and what they did when they were planned.
    values: Vec<Value<Name>>,
    pub steps: Vec<Step>,
    pub lands: bool,
    /// The others' units and planets there, as the player saw them.
    rivals: Vec<(Force, u8)>,
    owners: Vec<Option<Seat>>,
}

fn rivals(me: Empire, at: Position) -> Vec<(Force, u8)> {
    me.table[at].such(|force| force.side != me.side())
}

fn owners(me: Empire, at: Position) -> Vec<Option<Seat>> {
    me.table.planets_at(at).iter().map(|planet| me.table.owner(planet)).collect()
}

/// It is open between a player's turns, and in one before they have acted.
pub fn opening(me: Empire) -> Option<Opening> {
    let turn = me.table.turn.as_ref().filter(|_| !me.round.has_passed && me.round.pool > 0)?;
    match rules::pending(me) {
        Some(Ask::Turn) => Some((Need::Optional, me.table.round.into())),
        _ if turn.seat == me.seat => None,
        _ => Some(early(u32::from(me.table.round) << 8 | u32::from(me.round.pool))),
    }
}

impl Planned {
    pub fn rehearse(&self, prospect: &mut Prospect) {
        prospect.follow(&self.steps);
        let (me, at) = (prospect.me(), self.at);
        if self.lands && me.is_neutral(at) {
            prospect.follow(&landing::steps(me, at, &landing::suggestion(me, at, me.muster(at))));
        }
    }

    /// Whether the system is as it was.
    fn stands(&self, me: Empire) -> Result<(), Setback> {
        need(rivals(me, self.at) == self.rivals, Setback::EnemyChanged)?;
        need(owners(me, self.at) == self.owners, Setback::OwnerChanged)
    }

    fn answer(&self, me: Empire) -> Result<Answer<Timega>, Setback> {
        let values: Vec<_> =
            [Value::Named(self.at.into())].into_iter().chain(self.values.clone()).collect();
        let steps =
            rejudge(&values, |asker| tactical::form(me, asker)).filter(|_| me.round.pool > 0);
        need(steps.as_ref() == Some(&self.steps), Setback::MoveBarred)?;
        Ok(Answer { verb: Verb::Activate, values })
    }
}

/// Adds an action to the prospect of those before it.
pub fn action_form(prospect: &mut Prospect, at: Position, asker: &mut Asker) -> Asked<Planned> {
    let (me, asked) = (prospect.me(), asker.form.answers().len());
    let steps = tactical::form_at(me, at, asker)?;
    let values = asker.form.answers().split_off(asked);
    let mut planned =
        Planned { at, values, steps, lands: false, rivals: rivals(me, at), owners: owners(me, at) };
    prospect.follow(&planned.steps);
    let me = prospect.me();
    let landings = landing::suggestion(me, at, me.muster(at));
    planned.lands = !landings.is_empty() && asker.about(Prompt::Fleet(at)).whether(LANDING)?;
    if planned.lands && me.is_neutral(at) {
        prospect.follow(&landing::steps(me, at, &landings));
    }
    Ok(planned)
}

pub fn form(me: Insider, asker: &mut Asker) -> Asked<Plan> {
    let mut plan =
        Plan { round: me.table.round, actions: Vec::new(), passes: false, landing: None };
    let mut prospect = Prospect::of(me);
    while prospect.me().round.pool > 0 {
        let (ahead, targets) = (prospect.me(), tactical::targets(prospect.me()));
        let systems = ahead.table.galaxy().iter().map(|at| (at.into(), Some(at)));
        let choices = [(Word::Pass.into(), None)].into_iter().chain(systems);
        let check =
            |at: Option<Position>| at.map_or(Ok(()), |at| tactical::may_target(ahead, targets, at));
        asker.about(Prompt::Plan(plan.actions.iter().map(|it| it.at).collect()));
        match asker.next(
            SYSTEM,
            Vec::new(),
            choices,
            check,
            need(!plan.actions.is_empty(), Refusal::TooFew),
        )? {
            Pick::Item(Some(at)) => plan.actions.push(action_form(&mut prospect, at, asker)?),
            Pick::Item(None) => return Ok(Plan { passes: true, ..plan }),
            _ => break,
        }
    }
    Ok(plan)
}

impl Plan {
    /// Nothing is left of it for a later turn.
    pub fn is_spent(&self) -> bool {
        self.actions.is_empty() && !self.passes
    }

    pub fn outcome(&self, me: Insider) -> Timega {
        let mut prospect = Prospect::of(me);
        self.actions.iter().for_each(|action| action.rehearse(&mut prospect));
        prospect.game
    }

    pub fn obey(&self, me: Insider) -> Obedience<Timega> {
        let turn = me.table.turn.as_ref().filter(|turn| turn.seat == me.seat);
        let is_landing = self.landing.is_some() && turn.is_some_and(|turn| turn.at == self.landing);
        let rest = |skipped, landing| {
            Order::Plan(Plan {
                actions: self.actions.iter().skip(skipped).cloned().collect(),
                landing,
                ..*self
            })
        };
        let is_over =
            me.table.round != self.round || me.table.phase != Phase::Action || me.round.has_passed;
        if is_over || self.is_spent() && !is_landing {
            return Obedience::Lapsed;
        }
        let next = self.actions.first();
        if let Some(Err(setback)) = next.filter(|_| !is_landing).map(|action| action.stands(*me)) {
            return Obedience::Dropped(setback);
        }
        match (rules::pending(*me), next) {
            (Some(Ask::Land(_)), _) if is_landing => script(me.view(), Verb::Land, [])
                .map_or(Obedience::Wait, |it| Obedience::Then(it, rest(0, None))),
            (Some(Ask::Turn), None) => Obedience::Once(Answer::bare(Verb::Pass)),
            (Some(Ask::Turn), Some(action)) => match action.answer(*me) {
                Ok(answer) => Obedience::Then(answer, rest(1, action.lands.then_some(action.at))),
                Err(setback) => Obedience::Dropped(setback),
            },
            _ => Obedience::Wait,
        }
    }
}
