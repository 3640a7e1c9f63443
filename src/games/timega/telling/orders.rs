//! The words of orders: what heads their forms, and how they read once left.

use super::previews::own_deeds;
use super::teller::Teller;
use crate::games::timega::orders::Order;
use crate::games::timega::orders::plans::Plan;
use crate::games::timega::prelude::*;
use crate::games::timega::sample::Prospect;
use crate::say;
use crate::text::layout::{joined, lines, sentences, small};

impl Teller<'_> {
    pub fn foreword(self, verb: Verb) -> String {
        let pool = self.view.me().map_or(0, |me| me.round.pool);
        if verb.is_order() {
            self.count(&format!("foreword-{}", verb.id()), pool)
        } else {
            String::new()
        }
    }

    pub fn order(self, order: &Order) -> String {
        match order {
            Order::Prefer(races) => {
                self.of("order-prefer", joined(races.iter().map(|it| it.name(self.lang)), ", "))
            }
            Order::Plan(plan) => self.plan(plan),
            Order::Casualties(kinds) => {
                let kinds = joined(kinds.iter().map(|unit| unit.noun(2, self.lang)), ", ");
                if kinds.is_empty() {
                    say!(self, "order-cheapest")
                } else {
                    self.of("order-casualties", kinds)
                }
            }
            Order::Habits(habits) => lines([
                self.of("order-habits", joined(habits.iter().map(|it| it.name(self.lang)), "; ")),
                small(say!(self, "order-habits-terms")),
            ]),
        }
    }

    fn plan(self, plan: &Plan) -> String {
        let Some(me) = self.view.me() else { return String::new() };
        let stops = plan.actions.iter().map(|action| self.system(action.at));
        let stops = joined(stops.chain(plan.passes.then(|| say!(self, "order-pass"))), ", ");
        if stops.is_empty() {
            return say!(self, "order-landing");
        }
        let (mut prospect, mut told) = (Prospect::of(me), vec![self.of("order-plan", stops)]);
        for action in &plan.actions {
            let ahead = self.seeing(View { table: &prospect.game.table, ..self.view });
            let deeds = ahead.predicate(&own_deeds(me.seat, &action.steps), &mut None);
            let landing = action.lands.then(|| say!(self, "order-lands"));
            told.push(sentences([
                Some(self.of("you-do", deeds)),
                landing,
                Some(ahead.warnings(prospect.me(), &action.steps).replace('\n', " ")),
            ]));
            action.rehearse(&mut prospect);
        }
        told.extend((!plan.actions.is_empty()).then(|| small(say!(self, "order-plan-terms"))));
        lines(told)
    }
}
