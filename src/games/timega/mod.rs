//! tiMEGA, David Mayans's variant of Twilight Imperium.

mod asker;
mod board;
mod components;
mod computer;
mod deed;
mod defaults;
mod empire;
mod event;
mod ids;
mod inspection;
mod invariants;
mod muster;
mod name;
mod orders;
mod picture;
mod powers;
mod prelude;
mod realm;
mod reference;
mod refusal;
mod rules;
mod sample;
mod source;
mod state;
mod step;
mod table;
mod telling;
#[cfg(test)]
mod tests;
mod underway;
mod verb;
mod words;

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand_chacha::ChaCha20Rng;
use smol_str::SmolStr;
use strum::VariantNames;

pub use state::Timega;

use self::orders::Order;
use self::prelude::*;
use self::rules::{Action, setup};
use crate::engine::{
    Answer, Broken, Decision, Form, Game, Halt, Log, Moment, Move, Obedience, Outcome, Seed, Setup,
    Tally, Value,
};

/// The only way to win.
const ENDING: &str = "imperium_rex";

impl Game for Timega {
    type Components = Components;
    type View<'a> = View<'a>;
    type Verb = Verb;
    type Name = Name;
    type Action = Action;
    type Order = Order;
    type Event = Event;
    type Refusal = Refusal;
    type Setback = orders::Setback;

    const ID: &'static str = "timega";
    const PLAYERS: RangeInclusive<u8> = 4..=7;
    const OPTIONS: &'static [&'static str] =
        &[setup::CHOOSE_RACES, setup::RANDOM_GALAXY, setup::FEW_PICTURES];
    const PHASES: &'static [&'static str] = Phase::VARIANTS;
    const ENDINGS: &'static [&'static str] = &[ENDING];
    const REACTIONS: &'static [&'static str] = &[];
    const ROLES: &'static [&'static str] = Race::VARIANTS;
    const ROUND_CAP: Option<u8> = Some(40);

    fn takes_rankings(options: &[SmolStr]) -> bool {
        options.iter().any(|option| option == setup::CHOOSE_RACES)
    }

    fn start(setup: &Setup, components: Arc<Components>) -> Timega {
        setup::start(setup, components)
    }

    fn seats(&self) -> u8 {
        self.table.seat_count()
    }

    fn seed(&self) -> Seed {
        self.chance.seed()
    }

    fn moment(&self) -> Moment {
        Moment { round: self.table.round, phase: SmolStr::new_static(self.table.phase.id()) }
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome { winners: vec![self.table.winner?], ending: ENDING })
    }

    fn role_id(view: View, seat: Seat) -> Option<&'static str> {
        view.table.players.get(seat.index())?.race.map(Race::id)
    }

    fn view(&self, seat: Option<Seat>) -> View<'_> {
        View::new(&self.table, &self.hands, seat)
    }

    fn sample(view: View, seed: Seed) -> Timega {
        sample::sample(view, seed)
    }

    fn decisions(view: View) -> Vec<Decision<Verb>> {
        let me = view.me().filter(|_| view.table.winner.is_none());
        me.map_or_else(Vec::new, |me| [rules::decisions(me), orders::decisions(*me)].concat())
    }

    fn is_open(view: View, verb: Verb) -> bool {
        view.me().filter(|_| view.table.winner.is_none()).is_some_and(|me| match verb.is_order() {
            true => orders::decisions(*me).iter().any(|decision| decision.verb == verb),
            false => rules::is_open(me, verb),
        })
    }

    fn is_awaited(view: View) -> bool {
        view.me().is_some_and(|me| rules::pending(*me).is_some())
    }

    fn why_not(view: View, verb: Verb) -> Option<Refusal> {
        rules::why_not(view.me()?, verb)
    }

    fn form(
        view: View,
        verb: Verb,
        form: &mut Form<Timega>,
    ) -> Result<Option<Move<Timega>>, Halt<Timega>> {
        view.me().map(|me| ask(me, verb, &mut Asker::new(form))).transpose()
    }

    fn token(view: View, name: Name) -> SmolStr {
        name.token(view)
    }

    fn apply(&mut self, seat: Seat, action: Action) {
        rules::apply(self, seat, action);
    }

    fn advance(&mut self) -> bool {
        rules::advance(self)
    }

    fn log(&mut self) -> &mut Log<Event> {
        &mut self.log
    }

    fn default_answer(view: View, rng: &mut ChaCha20Rng) -> Option<Answer<Timega>> {
        defaults::answer(view, rng)
    }

    fn reveals(event: &Event) -> bool {
        event.reveals()
    }

    fn redeal(&mut self, stream: u64) {
        self.chance.switch_to(stream);
        setup::shuffle_decks(self);
    }

    fn ranking_order(roles: &[SmolStr]) -> Order {
        Order::Prefer(roles.iter().filter_map(|role| role.parse().ok()).collect())
    }

    fn obey(order: &Order, view: View) -> Obedience<Timega> {
        view.me().map_or(Obedience::Lapsed, |me| orders::obey(order, me))
    }

    fn supersedes(new: &Order, old: &Order) -> bool {
        std::mem::discriminant(new) == std::mem::discriminant(old)
    }

    /// All habits are one order.
    fn inherit(new: Order, old: &Order) -> Order {
        match (new, old) {
            (Order::Habits(new), &Order::Habits(old)) => Order::Habits(new | old),
            (new, _) => new,
        }
    }

    fn is_early(order: &Order) -> bool {
        matches!(order, Order::Prefer(_) | Order::Plan(_))
    }

    fn covers(order: &Order, _view: View, verb: Verb) -> bool {
        matches!((order, verb), (Order::Plan(plan), Verb::Plan) if !plan.is_spent())
    }

    fn foresee(order: &Order, view: View) -> Option<Timega> {
        let Order::Plan(plan) = order else { return None };
        Some(plan.outcome(view.me()?))
    }

    fn tally(event: &Event) -> Tally {
        Tally {
            battles: matches!(event, Event::BattleBegan(..)).into(),
            cards_played: matches!(event, Event::Redeemed(..)).into(),
        }
    }

    fn check(&self) -> Result<(), Broken> {
        invariants::check(self)
    }

    fn effect_ids(_: &Setup, components: &Components) -> Vec<SmolStr> {
        let always = [
            Tech::VARIANTS,
            Contraband::VARIANTS,
            Person::VARIANTS,
            Race::VARIANTS,
            Flagship::VARIANTS,
        ];
        let cards = (components.agendas.such(|it| it.used).iter().map(Agenda::id))
            .chain(components.contracts.such(|it| it.used).iter().map(Contract::id))
            .chain(components.fortunes.such(|it| it.used).iter().map(Fortune::id));
        always.concat().into_iter().chain(cards).map(SmolStr::new_static).collect()
    }
}

/// The form of any verb.
fn ask(me: Insider, verb: Verb, asker: &mut Asker) -> Asked<Move<Timega>> {
    match verb.is_order() {
        true => orders::form(me, verb, asker).map(Move::Order),
        false => rules::form(me, verb, asker).map(Move::Act),
    }
}

/// What the question that follows these answers is about.
fn context(view: View, verb: Verb, values: &[Value<Name>]) -> asker::Context {
    asker::Context::after(values, |asker| view.me().map(|me| ask(me, verb, asker)).transpose())
}
