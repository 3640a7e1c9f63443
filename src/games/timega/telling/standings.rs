//! Where everyone stands, and what one player holds.

use super::teller::Teller;
use crate::engine::Value;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::{development, objectives};
use crate::say;
use crate::text::layout::{dotted, joined, lines};

impl Teller<'_> {
    pub fn standings(self) -> String {
        let laws =
            self.of_any("standing-laws", self.table.council.laws.iter().map(|&law| self.law(law)));
        lines(
            Seat::all(self.table.seat_count())
                .map(|seat| Some(self.standing(self.table.empire(seat))))
                .chain([laws]),
        )
    }

    fn standing(self, empire: Empire) -> String {
        let player = self.player(empire.seat);
        if empire.race.is_none() {
            return self.of("standing-no-race", player);
        }
        let (resources, influence) = empire.worth();
        let goals = objectives::progress(empire)
            .into_iter()
            .max_by_key(|it| 100 * u32::from(it.has) / u32::from(it.needs));
        let nearest = goals.map(|it| {
            say!(
                self,
                format!("goal-short-{}", it.goal.id()),
                has = it.has.min(it.needs),
                needs = it.needs
            )
        });
        dotted([
            Some(format!("**{}** ({player})", self.who(empire.seat))),
            Some(empire.stage.name(self.lang)),
            Some(say!(
                self,
                "standing-planets",
                count = empire.planets.len(),
                r = resources,
                i = influence
            )),
            Some(self.count("count-technologies", empire.techs.len())),
            empire.is_speaker().then(|| say!(self, "standing-speaker")),
            nearest.filter(|_| self.table.winner.is_none() && !objectives::is_met(empire)),
            objectives::is_met(empire).then(|| say!(self, "standing-qualifies")),
        ])
    }

    /// What the next stage takes.
    pub fn outlook(self, me: Empire) -> Option<String> {
        let stage = me.stage.next()?.name(self.lang);
        let goal = |it: objectives::Progress| {
            say!(self, format!("goal-long-{}", it.goal.id()), has = it.has, needs = it.needs)
        };
        Some(match (objectives::is_met(me), objectives::holds_home(me)) {
            (true, true) if self.table.deliberates(Agenda::ImperialPeace) => {
                self.of("outlook-peace", stage)
            }
            (true, true) => self.of("outlook-met", stage),
            (true, false) => self.of("outlook-homeless", stage),
            _ => say!(
                self,
                "outlook",
                stage = stage,
                goals = joined(
                    objectives::progress(me).into_iter().map(goal),
                    &format!(", {} ", say!(self, "word-or"))
                )
            ),
        })
    }

    pub fn hand(self) -> String {
        let Some(me) = self.view.me() else { return String::new() };
        let (hand, is_drafting) = (me.hand, development::is_drafting(self.table));
        let draft = is_drafting.then(|| {
            lines([
                self.draft(*me, &hand.draft, usize::MAX),
                self.of("prompt-left", self.budget(*me, &hand.draft)),
            ])
        });
        let sealed =
            hand.sealed.iter().flat_map(|answer| &answer.values).filter_map(|value| match value {
                Value::Named(name) => Some(self.name(*name)),
                _ => None,
            });
        let techs = me
            .techs
            .iter()
            .map(|it| self.called(it))
            .chain(me.contraband.iter().map(|it| self.called(it)));
        let text = lines([
            self.section("hand-tiles", self.tile_list(&hand.tiles)),
            self.section("hand-draft", draft.unwrap_or_default()),
            self.section("hand-sealed", joined(sealed, ", ")),
            self.section(
                "hand-contracts",
                lines(hand.contracts.iter().map(|&card| self.commission(card))),
            ),
            self.section(
                "hand-fortunes",
                lines(me.fortunes.iter().map(|card| self.explained(card))),
            ),
            self.section(
                "hand-personnel",
                lines(me.staff.iter().map(|person| self.explained(person))),
            ),
            self.section("hand-technologies", joined(techs, ", ")),
            self.section("hand-credits", self.by_colour(me.credits)),
            self.section(
                "hand-race",
                lines(
                    me.race
                        .iter()
                        .flat_map(|&it| [self.explained(it), self.explained(it.flagship())]),
                ),
            ),
        ]);
        if text.is_empty() { say!(self, "hand-empty") } else { text }
    }
}
