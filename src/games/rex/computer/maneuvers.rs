//! Moving and deploying: every legal way is valued by what it adds to the survey's worth.

use super::answers::{bare, pass};
use super::survey::Survey;
use super::{Advice, Answer, Reason, best, cards};
use crate::games::rex::amounts::{Influence, Units};
use crate::games::rex::components::{Card, Effect, PerSpace, Space};
use crate::games::rex::rules::deployment::{self, Terms};
use crate::games::rex::rules::{self, movement};
use crate::games::rex::step::{DeploymentStep, Landing, March};
use crate::games::rex::verb::Verb;
use crate::games::rex::view::Me;

/// Less than this isn't worth doing.
const TRIFLE: f32 = 0.2;
/// What playing a card must gain.
const CARD_PRICE: f32 = 3.5;
/// So many of the best moves are weighed together with the deployment after them.
const SHORTLIST: usize = 5;
/// So many of the best options go into a search, besides those for the strongholds.
const CONTENDERS: usize = 6;

#[derive(Clone, Copy)]
enum Way {
    Move(March),
    Shift(March),
    Deploy(Landing),
    Mobilize(Card),
    Smuggle(Card, Landing),
}

#[derive(Clone, Copy)]
struct Choice {
    way: Way,
    gain: f32,
}

struct Planner<'a> {
    me: Me<'a>,
    survey: Survey,
    /// The race's own strength in each space.
    strength: PerSpace<u8>,
}

impl<'a> Planner<'a> {
    fn new(me: Me<'a>) -> Planner<'a> {
        let units = me.table.grounds.iter().map(|ground| ground.units[me.race]);
        let strength = units.map(|units| strength(me, units)).collect();
        Planner { me, survey: Survey::of(me), strength }
    }

    /// So many of `stock`, and the best of them if they may have to fight.
    fn detach(&self, stock: Units, count: u8, to: Space) -> Units {
        match stock.mechanized > 0 && self.survey.is_contested(to) {
            true => stock - stock.cheapest(stock.total() - count),
            false => stock.cheapest(count),
        }
    }

    /// The best number of units to take from one space to another, at this price each.
    fn transfer(
        &self,
        from: Space,
        stock: Units,
        to: Space,
        each: Influence,
    ) -> Option<(March, f32)> {
        let (here, there) = (self.strength[from.index()], self.strength[to.index()]);
        let before = self.survey.worth(from, here) + self.survey.worth(to, there);
        let counts =
            (1..=stock.total()).take_while(|&count| each * count <= self.me.player().influence);
        let gain = |count| {
            let units = self.detach(stock, count, to);
            let moved = strength(self.me, units);
            let after = self.survey.worth(from, here.saturating_sub(moved))
                + self.survey.worth(to, there + moved);
            (March { from, to, units }, after - before - self.cost(each * count))
        };
        best(counts.map(gain), |it| it.1)
    }

    fn cost(&self, price: Influence) -> f32 {
        self.survey.coin * f32::from(price.0)
    }

    fn origins(&self) -> impl Iterator<Item = (Space, Units)> {
        let Me { table, race, .. } = self.me;
        let free = table
            .occupied(race)
            .filter(move |&from| movement::may_leave(table, race, from).is_ok());
        free.map(move |from| (from, table.units(race, from)))
    }

    fn moves(&self, slowed: bool) -> impl Iterator<Item = Choice> {
        let Me { table, race, .. } = self.me;
        let range = movement::range(table, race, slowed);
        let marches = self.origins().flat_map(move |(from, stock)| {
            let reach = movement::destinations(table, race, from, range);
            reach.filter_map(move |to| self.transfer(from, stock, to, Influence::ZERO))
        });
        marches.map(|(march, gain)| Choice { way: Way::Move(march), gain })
    }

    /// To wherever units may arrive.
    fn flights(
        &self,
        from: Space,
        stock: Units,
        each: Influence,
    ) -> impl Iterator<Item = (March, f32)> {
        let Me { table, race, .. } = self.me;
        let open = table
            .components
            .spaces()
            .filter(move |&to| movement::may_end(table, race, from, to).is_ok());
        open.filter_map(move |to| self.transfer(from, stock, to, each))
    }

    /// The best deployment to a space in which the race would have this strength.
    fn landing(&self, terms: Terms, space: Space, there: u8) -> Option<(Landing, f32)> {
        let Me { table, race, .. } = self.me;
        terms.allows(table, race, space).ok()?;
        let (player, before) = (self.me.player(), self.survey.worth(space, there));
        let price = terms.tariff(table, race, space);
        let counts =
            (1..=player.reserve.total()).take_while(|&count| price(count) <= player.influence);
        let gain = |count| {
            let units = self.detach(player.reserve, count, space);
            let after = self.survey.worth(space, there + strength(self.me, units));
            (Landing { space, units }, after - before - self.cost(price(count)))
        };
        best(counts.map(gain), |it| it.1)
    }

    fn landings(&self, terms: Terms) -> impl Iterator<Item = (Landing, f32)> {
        let spaces = self.me.components().spaces();
        spaces.filter_map(move |space| self.landing(terms, space, self.strength[space.index()]))
    }

    fn deployments(&self, step: DeploymentStep) -> impl Iterator<Item = Choice> {
        let Me { table, race, .. } = self.me;
        let landings = self.landings(Terms::of(table, step));
        let fare = deployment::shift_price(table, race).filter(|_| !step.no_shift);
        let shifts = fare.into_iter().flat_map(move |each| {
            self.origins().flat_map(move |(from, stock)| self.flights(from, stock, each))
        });
        (landings.map(|(landing, gain)| Choice { way: Way::Deploy(landing), gain }))
            .chain(shifts.map(|(march, gain)| Choice { way: Way::Shift(march), gain }))
    }

    /// The cards that give a further move or deployment, each at its best and less its price.
    fn card_plays(&self, step: DeploymentStep) -> impl Iterator<Item = Choice> {
        let hand = self.me.own.hand.iter().copied();
        hand.filter(|&card| rules::cards::playable(self.me, card).is_ok()).filter_map(move |card| {
            let (way, gain) = match self.me.components()[card].effect {
                Effect::Mobilization => {
                    (Way::Mobilize(card), best(self.moves(false), |it| it.gain)?.gain)
                }
                Effect::Informant { price } => {
                    let (landing, gain) = best(self.landings(Terms::Flat(price)), |it| it.1)?;
                    // Where the usual deployment would do as well, only the next best is gained.
                    let usual =
                        self.deployments(step).filter(|it| it.way.goal() != Some(landing.space));
                    let next_best = best(usual, |it| it.gain).map_or(0.0, |it| it.gain.max(0.0));
                    let same = self.landing(
                        Terms::of(self.me.table, step),
                        landing.space,
                        self.strength[landing.space.index()],
                    );
                    (
                        Way::Smuggle(card, landing),
                        gain + next_best - same.map_or(0.0, |it| it.1).max(next_best),
                    )
                }
                _ => return None,
            };
            Some(Choice { way, gain: gain - CARD_PRICE * self.survey.future })
        })
    }

    /// The move that is best together with the deployment that could follow it.
    fn best_move(&self, slowed: bool) -> Option<Choice> {
        let mut moves: Vec<Choice> = self.moves(slowed).collect();
        moves.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        moves.truncate(SHORTLIST);
        let step = DeploymentStep::of(self.me.race);
        let terms = Terms::of(self.me.table, step);
        let landings: PerSpace<(Space, f32)> =
            self.landings(terms).map(|(it, gain)| (it.space, gain)).collect();
        let unmoved = landings.iter().fold(0.0, |most, it| it.1.max(most));
        let with_sequel = |choice: Choice| {
            let Way::Move(March { from, to, units }) = choice.way else { return choice };
            let moved = strength(self.me, units);
            let changed = [
                (from, self.strength[from.index()] - moved),
                (to, self.strength[to.index()] + moved),
            ];
            let changed = changed
                .into_iter()
                .filter_map(|(space, there)| Some(self.landing(terms, space, there)?.1));
            let others = landings.iter().filter(|it| it.0 != from && it.0 != to).map(|it| it.1);
            Choice {
                gain: choice.gain + others.chain(changed).fold(0.0, f32::max) - unmoved,
                ..choice
            }
        };
        best(moves.into_iter().map(with_sequel), |it| it.gain)
    }

    fn answer(&self, way: Way) -> Answer {
        let stock = |march: March| self.me.table.units(self.me.race, march.from);
        match way {
            Way::Move(march) => bare(Verb::Move).march(march, stock(march)),
            Way::Shift(march) => bare(Verb::Shift).march(march, stock(march)),
            Way::Deploy(landing) => bare(Verb::Deploy).landing(self.me, landing),
            Way::Mobilize(card) => bare(Verb::Play).name(card),
            Way::Smuggle(card, landing) => bare(Verb::Play).name(card).landing(self.me, landing),
        }
    }

    fn advice(&self, choice: Option<Choice>, otherwise: Reason) -> Advice {
        let Some(Choice { way, .. }) = choice.filter(|it| it.gain > TRIFLE * self.survey.future)
        else {
            return pass().because(otherwise);
        };
        self.answer(way).because(match way {
            Way::Move(march) | Way::Shift(march) => {
                self.survey.reason(self.me, Some(march.from), march.to)
            }
            Way::Deploy(landing) | Way::Smuggle(_, landing) => {
                self.survey.reason(self.me, None, landing.space)
            }
            Way::Mobilize(_) => Reason::CardPays,
        })
    }

    /// The best few, the best for each stronghold, each of those with all that could go, and none.
    fn contenders(&self, mut choices: Vec<Choice>, most: impl Fn(Way) -> Way) -> Vec<Answer> {
        choices.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        let (mut goals, mut ways) = (Vec::new(), Vec::new());
        for Choice { way, .. } in choices {
            let is_contested = way.goal().is_none_or(|goal| self.survey.is_contested(goal));
            let tries = goals.iter().filter(|&&goal| goal == way.goal()).count();
            let is_stronghold = way.goal().is_some_and(|goal| self.survey.is_stronghold(goal));
            if goals.len() < CONTENDERS && tries < 2 || is_stronghold && tries == 0 {
                goals.push(way.goal());
                ways.extend([way].into_iter().chain(is_contested.then(|| most(way))));
            }
        }
        [pass()].into_iter().chain(ways.into_iter().map(|way| self.answer(way))).collect()
    }

    /// The same march with every unit that can be paid for, but one to hold a stronghold.
    fn in_force(&self, march: March, each: Influence) -> March {
        let stock = self.me.table.units(self.me.race, march.from);
        let free = stock.total() - u8::from(self.survey.is_stronghold(march.from));
        let count = (1..=free).rfind(|&count| each * count <= self.me.player().influence);
        count.map_or(march, |count| March { units: self.detach(stock, count, march.to), ..march })
    }

    fn landed_in_force(&self, terms: Terms, landing: Landing) -> Landing {
        let (player, price) =
            (self.me.player(), terms.tariff(self.me.table, self.me.race, landing.space));
        let count = (1..=player.reserve.total()).rfind(|&count| price(count) <= player.influence);
        count.map_or(landing, |count| Landing {
            units: self.detach(player.reserve, count, landing.space),
            ..landing
        })
    }
}

impl Way {
    fn goal(self) -> Option<Space> {
        match self {
            Way::Move(march) | Way::Shift(march) => Some(march.to),
            Way::Deploy(landing) | Way::Smuggle(_, landing) => Some(landing.space),
            Way::Mobilize(_) => None,
        }
    }
}

fn strength(me: Me, units: Units) -> u8 {
    match units.mechanized {
        0 => units.total(),
        _ => me.table.strength(me.race, units),
    }
}

pub fn movement(me: Me, slowed: bool) -> Advice {
    let planner = Planner::new(me);
    planner.advice(planner.best_move(slowed), Reason::StayPut)
}

pub fn deployment(me: Me, step: DeploymentStep) -> Advice {
    let planner = Planner::new(me);
    // A card goes first, as the deployment ends the turn.
    let card = best(planner.card_plays(step), |it| it.gain).filter(|it| it.gain > TRIFLE);
    let is_broke = planner.deployments(step).next().is_none() && !me.player().reserve.is_empty();
    cards::shield_to_drop(me).unwrap_or_else(|| {
        planner.advice(
            card.or_else(|| best(planner.deployments(step), |it| it.gain)),
            if is_broke { Reason::CannotPay } else { Reason::SaveInfluence },
        )
    })
}

pub fn relocation(me: Me, from: Space, stock: Units) -> Advice {
    let planner = Planner::new(me);
    match best(planner.flights(from, stock, Influence::ZERO), |it| it.1).filter(|it| it.1 > 0.0) {
        Some((march, _)) => {
            bare(Verb::Move).march(march, stock).because(planner.survey.reason(me, None, march.to))
        }
        None => pass().because(Reason::StayPut),
    }
}

pub fn other_moves(me: Me, slowed: bool) -> Vec<Answer> {
    let planner = Planner::new(me);
    planner.contenders(planner.moves(slowed).collect(), |way| match way {
        Way::Move(march) => Way::Move(planner.in_force(march, Influence::ZERO)),
        way => way,
    })
}

pub fn other_deployments(me: Me, step: DeploymentStep) -> Vec<Answer> {
    let planner = Planner::new(me);
    let fare = deployment::shift_price(me.table, me.race).unwrap_or_default();
    let mut answers = planner.contenders(planner.deployments(step).collect(), |way| match way {
        Way::Deploy(landing) => {
            Way::Deploy(planner.landed_in_force(Terms::of(me.table, step), landing))
        }
        Way::Shift(march) => Way::Shift(planner.in_force(march, fare)),
        way => way,
    });
    answers.extend(planner.card_plays(step).map(|choice| planner.answer(choice.way)));
    answers
}
