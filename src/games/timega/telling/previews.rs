//! What a move would do, and what is worth a warning.

use super::battles::prospects;
use super::teller::{Teller, own_ask};
use crate::engine::Value;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::development::REVISIONS;
use crate::games::timega::rules::development::audit::Estate;
use crate::games::timega::rules::tactical::{self, cargo};
use crate::games::timega::rules::{Action, landing};
use crate::say;
use crate::text::layout::{lines, sentences, small};

/// The characters for what is added to a draft, and as many for what is taken out.
const CHANGE_LINE: usize = 400;

/// The player's own deeds among the steps, with each chosen loss as what it is.
pub fn own_deeds(seat: Seat, steps: &[Step]) -> Vec<(Deed, Source)> {
    let loss = |loss: &Loss| match *loss {
        Loss::Damage(ship) => (Deed::Damage(ship), Rule::Choice.into()),
        Loss::Destroy(ship) => (Deed::Lose(ship, 1), Rule::Choice.into()),
    };
    let deeds = steps.iter().flat_map(|step| match step {
        Step::Do(_, Deed::Suffer(losses, _), _) => losses.iter().map(loss).collect(),
        Step::Do(doer, deed, source) if *doer == seat => vec![(deed.clone(), *source)],
        _ => Vec::new(),
    });
    deeds.collect()
}

impl Teller<'_> {
    pub fn preview(self, action: &Action) -> String {
        let Some(me) = self.view.me() else { return String::new() };
        match action {
            Action::Answer(answer, _) if answer.verb == Verb::Submit => self.submission(me),
            Action::Answer(answer, _) if answer.verb == Verb::Skip => match own_ask(self.view) {
                Some(Ask::Choose(errand)) => self.of("declined-choose", self.errand(errand)),
                _ => say!(self, "declined-land"),
            },
            Action::Answer(answer, steps) => {
                let own = self.predicate(&own_deeds(me.seat, steps), &mut None);
                let picks = answer.values.iter().filter_map(|value| match value {
                    Value::Named(name) => Some(self.name(*name)),
                    _ => None,
                });
                // A drag is done to the others, and its own counter is the least of it.
                let is_drag = own_ask(self.view) == Some(Ask::Choose(Errand::Drag));
                let done = match own.is_empty() {
                    false if is_drag => sentences([
                        self.of("preview-choice", self.list(picks)),
                        self.of("you-do", own),
                    ]),
                    true if answer.verb == Verb::Move => say!(self, "preview-no-move"),
                    true => self.of("preview-choice", self.list(picks)),
                    false => self.of("you-do", own),
                };
                lines([done, self.warnings(*me, steps)])
            }
            Action::Aside(steps) => {
                self.of("you-do", self.predicate(&own_deeds(me.seat, steps), &mut None))
            }
            Action::Redraft(draft) => self.revision(me, draft),
            Action::Reopen => {
                self.count("preview-reopen", (REVISIONS - 1).saturating_sub(me.ledger.revisions))
            }
            Action::Give(to, card) => {
                say!(self, "preview-give", who = self.who(*to), what = self.commission(*card))
            }
        }
    }

    fn revision(self, me: Insider, new: &[Item]) -> String {
        let (old, estate) = (&me.hand.draft[..], Estate::new(*me));
        let [added, dropped] = [(new, old), (old, new)]
            .map(|(these, those)| stock::without(these.to_vec(), those.to_vec()));
        let [before, after] =
            [old, new].map(|draft| estate.audit(draft).map_or(0, |it| it.bill.resources()));
        let part = |key, items: &[Item]| {
            (!items.is_empty()).then(|| self.of(key, self.abridged(items, CHANGE_LINE)))
        };
        let cost = self.some("count-resources", after.saturating_sub(before));
        let told = sentences([
            part("preview-added", &added),
            part("preview-dropped", &dropped),
            cost.map(|cost| self.of("preview-cost", cost)),
        ]);
        // The only one that fits is picked without a menu, which would have said what it does.
        let effect = match added[..] {
            [Item::Research(tech)] => Some(self.gist(tech)),
            [Item::Smuggle(contraband)] => Some(self.gist(contraband)),
            [Item::Employ(person)] => Some(self.gist(person)),
            _ => None,
        };
        match told.is_empty() {
            true => say!(self, "preview-unchanged"),
            false => lines([Some(told), effect.map(small)]),
        }
    }

    /// The prompt above it lists the draft.
    fn submission(self, me: Insider) -> String {
        let draft = &me.hand.draft;
        if own_ask(self.view) == Some(Ask::Vote) {
            return say!(self, "preview-cast");
        }
        let spare = Estate::new(*me).audit(draft).map_or(0, |it| it.payment.spare_resources);
        lines([
            Some(say!(
                self,
                if draft.is_empty() { "preview-submit-empty" } else { "preview-submit" }
            )),
            self.some("count-resources", spare).map(|it| self.of("preview-unspent", it)),
            Some(self.reminders(*me, draft)),
        ])
    }

    /// For a tactical action: what it costs besides, what it strands, and the battle that it leads to.
    pub fn warnings(self, me: Empire, steps: &[Step]) -> String {
        let deeds = own_deeds(me.seat, steps);
        let target =
            deeds.iter().find_map(|it| if let Deed::Activate(at) = it.0 { Some(at) } else { None });
        let sortie = deeds
            .iter()
            .find_map(|it| if let Deed::Sail(sortie) = &it.0 { Some(sortie) } else { None });
        let mut notes = Vec::new();
        if let Some(at) = target {
            notes.push(
                tactical::chancellor(me, at)
                    .filter(|_| me.round.pool > 1)
                    .map(|_| say!(self, "warn-chancellor")),
            );
            notes.push(tactical::is_swayed(me, at).then(|| say!(self, "warn-swayed")));
            notes.push(tactical::fugitive(me, at).map(|_| say!(self, "warn-fugitive")));
            let is_idle = sortie.is_none()
                && deeds.len() == 1
                && tactical::fugitive(me, at).is_none()
                && !landing::is_possible(me, at);
            notes.push(is_idle.then(|| say!(self, "warn-idle")));
        }
        if let Some(sortie) = sortie {
            notes.extend([self.perils(me, sortie), self.stranded(me, sortie)]);
            let mut fleet = me.muster(sortie.to);
            fleet.extend(sortie.muster().lots());
            notes.push(
                (me.realm().excess(sortie.to, &fleet).total() > 0)
                    .then(|| say!(self, "warn-crowded")),
            );
            notes.extend(
                me.foes_at(sortie.to)
                    .iter()
                    .map(|foe| Some(self.engagement(me, sortie.to, fleet, foe))),
            );
        }
        lines(notes)
    }

    fn perils(self, me: Empire, sortie: &Sortie) -> Option<String> {
        let is_rift = |at| at != sortie.to && self.table.hazard(at) == Some(Hazard::GravityRift);
        let has_destroyer = |at| {
            let passes = |leg: &Leg| leg.ship.unit == Unit::Destroyer && leg.visits().contains(at);
            me.muster(at)[Unit::Destroyer] > 0 || sortie.legs.iter().any(passes)
        };
        let is_lit = |at| {
            self.table.marked(Marker::Ember, at) > 0 && !me.has(Race::Muaat) && has_destroyer(at)
        };
        let passed = sortie.legs.iter().fold(Set::EMPTY, |all, leg| all | leg.visits());
        let notes = [("warn-rift", passed.such(is_rift)), ("warn-ember", passed.such(is_lit))];
        Some(lines(
            notes.map(|(key, systems)| self.of_any(key, systems.iter().map(Position::label))),
        ))
    }

    fn stranded(self, me: Empire, sortie: &Sortie) -> Option<String> {
        let origins: Set<Position> = sortie.legs.iter().map(|leg| leg.ship.at).collect();
        let is_short =
            |at| me.realm().excess(at, &cargo::left_behind(me, at, sortie.forces())).total() > 0;
        self.of_any("warn-stranded", origins.such(is_short).iter().map(|at| self.system(at)))
    }

    fn engagement(self, me: Empire, at: Position, fleet: Muster, foe: Side) -> String {
        let theirs = self.table[at].muster(foe);
        if !fleet.has_ships() {
            return say!(self, "warn-undefended");
        }
        let key =
            if fleet.is_large() && theirs.is_large() { "warn-delayed" } else { "warn-battle" };
        say!(
            self,
            key,
            who = self.side(foe),
            chance = prospects(self.table, at, [(me.side(), fleet), (foe, theirs)])
        )
    }
}
