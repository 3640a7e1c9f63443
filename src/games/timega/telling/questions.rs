//! The questions of the forms, and the buttons that open them.

use super::teller::{Teller, own_ask};
use crate::games::presented::Asking;
use crate::games::timega::asker::Context;
use crate::games::timega::prelude::*;
use crate::games::timega::verb::*;
use crate::say;
use crate::text::layout::{joined, lines, sentences};

impl Teller<'_> {
    pub fn context(self, asking: &Asking<Timega>) -> Context {
        crate::games::timega::context(self.view, asking.verb, &asking.values())
    }

    pub fn question(self, asking: &Asking<Timega>) -> String {
        let plain = self.plain_question(asking);
        match self.context(asking).prompt {
            Prompt::Plain => plain,
            Prompt::Picks { .. } if asking.verb.is_order() || asking.verb == Verb::Drop => plain,
            Prompt::Picks { most: 0, .. } => say!(self, "picks-done"),
            Prompt::Picks { least, most } => {
                sentences([Some(plain), self.bounds(least, most, asking.has_begun())])
            }
            Prompt::Draft(draft) if asking.has_begun() => {
                let budget = self.view.me().map(|me| self.budget(*me, &draft));
                lines([
                    budget.map(|it| self.of("question-then-left", it)),
                    Some(say!(self, "question-more")),
                ])
            }
            Prompt::Draft(_) => plain,
            Prompt::Motion(agenda, None) => lines([self.motion(agenda), plain]),
            Prompt::Motion(agenda, Some(most)) => {
                let side = asking.last_name().map(|it| self.name(it).to_lowercase());
                let what = sentences([side, Some(self.called(agenda))]);
                say!(self, "question-votes", what = what, count = most)
            }
            Prompt::Fleet(at) => {
                self.of(&format!("question-at-{}", asking.field.id), self.system(at))
            }
            Prompt::Routes(routes) => {
                let ships = routes.first().map(|leg| self.name(leg.ship.into()));
                self.of("question-route", ships.unwrap_or_default())
            }
            Prompt::Plan(earlier) if earlier.is_empty() => say!(self, "question-plan-first"),
            Prompt::Plan(earlier) => {
                self.of("question-plan-next", joined(earlier.iter().map(|at| at.label()), ", "))
            }
        }
    }

    /// Its text, what it is about, and the speaker's intent.
    pub fn motion(self, agenda: Agenda) -> String {
        let motion = self.table.council.motions.iter().find(|motion| motion.agenda == agenda);
        sentences([
            Some(self.explained(agenda)),
            motion.and_then(|it| it.target).map(|law| self.of("motion-target", self.called(law))),
            motion
                .and_then(|it| it.intent)
                .map(|it| self.of("motion-intent", self.verdict(it).to_lowercase())),
        ])
    }

    fn plain_question(self, asking: &Asking<Timega>) -> String {
        let (verb, field) = (asking.verb.id(), asking.field.id);
        match (asking.field, asking.last_name(), own_ask(self.view)) {
            // The last tile is picked without asking, so its question has to name it.
            (SYSTEM, Some(Name::Tile(tile)), _) => self.of("question-site", self.tile_facts(tile)),
            (SYSTEM, Some(ability @ Name::Ability(_)), _) => {
                say!(
                    self,
                    "question-ability-site",
                    what = self.name(ability),
                    effect = self.facts(ability)
                )
            }
            (CHOICE, _, Some(Ask::Choose(errand))) => {
                say!(self, format!("errand-question-{}", errand.id()))
            }
            _ => {
                let keys = [
                    format!("question-{verb}-{field}"),
                    format!("ask-{verb}-{field}"),
                    format!("question-field-{field}"),
                ];
                keys.into_iter()
                    .find(|key| self.words.has(key))
                    .map(|key| say!(self, key))
                    .unwrap_or_default()
            }
        }
    }

    /// Whatever the position.
    pub fn verb_name(self, verb: Verb) -> String {
        say!(self, format!("button-verb-{}", verb.id()))
    }

    pub fn verb_label(self, verb: Verb) -> String {
        match (verb, own_ask(self.view).or(self.first_ask().map(|it| it.1))) {
            (Verb::Skip, Some(Ask::Land(_))) => say!(self, "button-not-land"),
            (Verb::Submit, Some(Ask::Vote)) => say!(self, "button-cast"),
            _ => self.verb_name(verb),
        }
    }
}
