//! The buttons that open a form, and the questions in it.

use super::teller::Teller;
use crate::engine::{Field, Value};
use crate::games::presented::Asking;
use crate::games::rex::Rex;
use crate::games::rex::components::{Card, Effect, Space};
use crate::games::rex::step::{Battle, Stage, Step};
use crate::games::rex::verb::{Name, Verb, field};
use crate::say;

impl Asking<'_, Rex> {
    /// The names given so far for this field.
    pub(super) fn names(&self, field: Field) -> impl Iterator<Item = Name> {
        self.earlier.iter().filter_map(move |&(asked, value)| match value {
            Value::Named(name) if asked == field => Some(name),
            _ => None,
        })
    }

    pub(super) fn number(&self, field: Field) -> Option<u8> {
        self.earlier.iter().find_map(|&(asked, value)| match value {
            Value::Number(number) if asked == field => number.try_into().ok(),
            _ => None,
        })
    }

    pub(super) fn space(&self, field: Field) -> Option<Space> {
        self.names(field).find_map(|name| if let Name::Space(it) = name { Some(it) } else { None })
    }

    pub(super) fn card(&self) -> Option<Card> {
        let mut names = self.names(field::CARD);
        names.find_map(|name| if let Name::Card(it) = name { Some(it) } else { None })
    }
}

impl Teller<'_> {
    /// Follows from the open table alone, as the button may be a public one.
    pub fn verb_label(self, verb: Verb) -> String {
        let stage = match self.table.step() {
            Some(Step::Battle(Battle { stage, .. })) => Some(*stage),
            _ => None,
        };
        let key = match (verb, self.table.step(), stage) {
            (Verb::Pass, _, Some(Stage::Ban)) => "button-no-ban",
            (Verb::Pass, _, Some(Stage::Question)) => "button-no-question",
            (Verb::Pass, _, Some(Stage::Traitors { .. })) => "button-no-traitor",
            (Verb::Pass, Some(step), _) => match step {
                Step::Relocate { .. } => "button-stay",
                Step::Recruit(_) => "button-no-recruits",
                Step::Movement { .. } => "button-no-move",
                Step::Deployment(_) => "button-no-deployment",
                Step::Consent { .. } => "button-refuse-shift",
                Step::FreeUnit(_) => "button-no-free-unit",
                Step::Flip { .. } => "button-no-flip",
                Step::KeepCards { .. } => "button-keep-cards",
                Step::Betrayal(betrayal) if betrayal.revealed.is_empty() => "button-share",
                Step::Betrayal(_) => "button-concede",
                Step::Window(_) => "button-no-card",
                _ => "button-verb-pass",
            },
            (Verb::Accept, Some(Step::Consent { .. }), _) => "button-allow-shift",
            (Verb::Accept, Some(Step::FreeUnit(_)), _) => "button-free-unit",
            (Verb::Deploy, Some(Step::PlaceUnits { .. }), _) => "button-place",
            (Verb::Command, _, Some(Stage::Ban)) => "button-ban",
            (Verb::Battle, Some(Step::Battles), _) => "button-choose-battle",
            (Verb::Betray, _, Some(_)) => "button-reveal-traitor",
            _ => return say!(self, format!("button-verb-{}", <&str>::from(verb))),
        };
        say!(self, key)
    }

    pub fn question(self, asking: &Asking<Rex>) -> String {
        if asking.verb.looks_ahead() {
            return self.early_question(asking);
        }
        let effect = asking.card().map(|card| self.effect(card));
        let chosen = asking.names(asking.field).map(|name| self.name(name));
        let key = match (asking.verb, asking.field) {
            (Verb::Race, _) => "ask-race",
            (Verb::Predict, field::RACE) => "ask-predict-race",
            (Verb::Predict, _) => "ask-predict-round",
            (Verb::Traitor, _) => "ask-traitor",
            (Verb::Fleet, _) => "ask-fleet",
            (Verb::Propose, _) => "ask-with",
            (Verb::Accept, _) => "ask-accept",
            (Verb::Decline, _) => "ask-decline",
            (Verb::Give, field::TO) => "ask-give-to",
            (Verb::Give, _) => "ask-give-amount",
            (Verb::Bid, _) => "ask-bid",
            (Verb::Losses, _) => "ask-losses",
            (Verb::Discard, _) => "ask-discard",
            (Verb::Standing, _) => "ask-standing",
            (Verb::Command, field::CARD) => "ask-ban",
            (Verb::Declare, field::CARD) => "ask-declare-card",
            (Verb::Arm, field::CARD) => "ask-arm",
            (_, field::CARD) => "ask-play",
            (Verb::Recruit, field::LEADER) => "ask-recruit-leader",
            (Verb::Play, field::LEADER) => "ask-leader-or-units",
            (_, field::LEADER) => "ask-leader",
            (Verb::Battle, field::SPACE) => "ask-battlefield",
            (_, field::SPACE) => match effect {
                Some(Effect::Negator) => "ask-shield",
                Some(Effect::Cache) => "ask-double",
                _ => "ask-deploy",
            },
            (_, field::RACE) if effect == Some(&Effect::Interrogation) => "ask-interrogate",
            (_, field::RACE) => "ask-bar",
            (_, field::UNITS) => return self.units_question(asking),
            (_, field::TO) => {
                let from = asking.space(field::FROM).map_or("", |space| self.space(space));
                return say!(self, "ask-to", from = from);
            }
            (_, field) => return self.with_chosen(format!("ask-field-{}", field.id), chosen),
        };
        self.with_chosen(key.to_owned(), chosen)
    }

    /// A question for a list shows what is on it so far.
    fn with_chosen(self, key: String, chosen: impl Iterator<Item = String>) -> String {
        let chosen: Vec<String> = chosen.collect();
        if chosen.is_empty() {
            return say!(self, key);
        }
        say!(self, "ask-more", question = say!(self, key), chosen = self.list(chosen))
    }

    fn units_question(self, asking: &Asking<Rex>) -> String {
        match [field::FROM, field::TO, field::SPACE].map(|field| asking.space(field)) {
            [Some(from), Some(to), _] => {
                say!(self, "ask-units-route", from = self.space(from), to = self.space(to))
            }
            [_, _, Some(space)] => say!(self, "ask-units-space", space = self.space(space)),
            _ => say!(self, "ask-units-recruit"),
        }
    }
}
