//! Rex: Final Days of an Empire.

mod action;
mod amounts;
mod components;
mod computer;
mod defaults;
mod event;
mod inspection;
mod invariants;
mod orders;
mod picture;
mod race;
mod reference;
mod refusal;
mod rewinding;
mod rules;
mod sample;
mod secrets;
mod state;
mod step;
mod table;
mod telling;
#[cfg(test)]
mod tests;
mod verb;
mod view;
mod words;

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand_chacha::ChaCha20Rng;
use smol_str::SmolStr;
use strum::VariantNames;

pub use state::Rex;

use self::action::Action;
use self::components::Components;
use self::orders::Order;
use self::race::Race;
use self::rules::{Form, Offers, setup};
use self::step::{Ending, Phase, Step};
use self::verb::{Name, Verb};
use self::view::View;
use crate::engine::{
    Answer, Broken, Decision, Game, Halt, Log, Moment, Move, Obedience, Outcome, Seat, Seed, Setup,
    Tally, Topic,
};

impl Game for Rex {
    type Components = Components;
    type View<'a> = View<'a>;
    type Verb = Verb;
    type Name = Name;
    type Action = Action;
    type Order = Order;
    type Event = event::Event;
    type Refusal = refusal::Refusal;
    type Setback = orders::Setback;

    const ID: &'static str = "rex";
    const PLAYERS: RangeInclusive<u8> = 3..=6;
    const OPTIONS: &'static [&'static str] = &[setup::BETRAYAL_OPTION];
    const PHASES: &'static [&'static str] = Phase::VARIANTS;
    const ENDINGS: &'static [&'static str] = Ending::VARIANTS;
    const REACTIONS: &'static [&'static str] = &rules::cards::window::CLASSES;
    const ROLES: &'static [&'static str] = <Race as VariantNames>::VARIANTS;

    fn start(setup: &Setup, components: Arc<Components>) -> Rex {
        setup::start(setup, components)
    }

    fn seats(&self) -> u8 {
        self.table.seat_count()
    }

    fn seed(&self) -> Seed {
        self.chance.seed()
    }

    fn moment(&self) -> Moment {
        Moment { round: self.table.round, phase: SmolStr::new_static(self.table.phase.into()) }
    }

    fn outcome(&self) -> Option<Outcome> {
        let win = self.table.win?;
        let winners = win.winners.iter().filter_map(|race| self.table.seat_of(race)).collect();
        Some(Outcome { winners, ending: win.ending.into() })
    }

    fn role_id(view: View, seat: Seat) -> Option<&'static str> {
        view.table.race_at(seat).map(Race::id)
    }

    fn view(&self, seat: Option<Seat>) -> View<'_> {
        let race = seat.and_then(|seat| self.table.race_at(seat));
        View { table: &self.table, seat, own: race.map(|race| &self.secrets[race]) }
    }

    fn sample(view: View, seed: Seed) -> Rex {
        sample::sample(view, seed)
    }

    fn decisions(view: View) -> Vec<Decision<Verb>> {
        let Some(frame) = view.table.stack.last() else { return Vec::new() };
        let mut offers = Offers::default();
        if let Some(me) = view.me() {
            offers = rules::offers(me);
        } else if view.seat.is_some() {
            offers.must_if(setup::chooser(view.table) == view.seat, Verb::Race);
        }
        let decision = |(verb, need)| {
            let topic = match (verb, &frame.step) {
                // These answer the offers on the table, so they go stale when those change.
                (Verb::Accept | Verb::Decline | Verb::Done, Step::Ceasefire(talks)) => {
                    u64::from(talks.changes) << 32 | u64::from(frame.serial)
                }
                _ => frame.serial.into(),
            };
            Decision { verb, need, topic: Topic(topic) }
        };
        let orders = view.me().into_iter().flat_map(|me| orders::decisions(me, frame.serial));
        offers.0.into_iter().map(decision).chain(orders).collect()
    }

    fn is_open(view: View, verb: Verb) -> bool {
        match view.me() {
            Some(me) if !verb.is_order() => rules::offers(me).0.iter().any(|it| it.0 == verb),
            _ => Rex::decisions(view).iter().any(|decision| decision.verb == verb),
        }
    }

    fn is_awaited(view: View) -> bool {
        match view.me() {
            Some(me) => rules::awaited(me.table).contains(me.race),
            None => view.seat.is_some() && setup::chooser(view.table) == view.seat,
        }
    }

    fn why_not(view: View, verb: Verb) -> Option<Self::Refusal> {
        rules::why_not(view, verb)
    }

    fn form(view: View, verb: Verb, form: &mut Form) -> Result<Option<Move<Rex>>, Halt<Rex>> {
        Ok(match (verb, view.me()) {
            (Verb::Race, None) => Some(Move::Act(setup::race_form(view.table, form)?)),
            (_, None) => None,
            (_, Some(me)) if verb.is_order() => orders::form(me, verb, form)?.map(Move::Order),
            (_, Some(me)) => rules::form(me, verb, form)?.map(Move::Act),
        })
    }

    fn token(view: View, name: Name) -> SmolStr {
        name.token(&view.table.components)
    }

    fn apply(&mut self, seat: Seat, action: Action) {
        match (self.table.race_at(seat), action) {
            (Some(race), action) => rules::apply(self, race, action),
            (None, Action::ChooseRace(race)) => setup::choose_race(self, seat, race),
            (None, action) => debug_assert!(false, "no form yields {action:?} without a race"),
        }
    }

    fn advance(&mut self) -> bool {
        rules::advance(self)
    }

    fn log(&mut self) -> &mut Log<Self::Event> {
        &mut self.log
    }

    fn default_answer(view: View, rng: &mut ChaCha20Rng) -> Option<Answer<Rex>> {
        defaults::answer(view, rng)
    }

    fn reveals(event: &Self::Event) -> bool {
        rewinding::reveals(event)
    }

    fn redeal(&mut self, stream: u64) {
        rewinding::redeal(self, stream);
    }

    fn ranking_order(roles: &[SmolStr]) -> Order {
        Order::Prefer(roles.iter().filter_map(|role| role.parse().ok()).collect())
    }

    fn obey(order: &Order, view: View) -> Obedience<Rex> {
        orders::obey(order, view)
    }

    fn supersedes(new: &Order, old: &Order) -> bool {
        orders::supersedes(new, old)
    }

    fn inherit(new: Order, old: &Order) -> Order {
        orders::inherit(new, old)
    }

    fn is_early(order: &Order) -> bool {
        orders::is_early(order)
    }

    fn covers(order: &Order, view: View, verb: Verb) -> bool {
        view.me().is_some_and(|me| orders::covers(order, me, verb))
    }

    fn foresee(order: &Order, view: View) -> Option<Rex> {
        let Order::Maneuver(maneuver) = order else { return None };
        let mut game = sample::sample(view, Seed::from_number(0));
        game.table = maneuver.foresee(view.me()?);
        Some(game)
    }

    fn tally(event: &Self::Event) -> Tally {
        use event::Event;
        let cards = match event {
            Event::Played { .. } | Event::Cancelled { .. } => 1,
            Event::CardsRevealed(sides) => sides.iter().flat_map(|(_, cards)| cards.iter()).count(),
            _ => 0,
        };
        Tally {
            battles: matches!(event, Event::BattleBegan { .. }).into(),
            cards_played: cards as u64,
        }
    }

    fn check(&self) -> Result<(), Broken> {
        invariants::check(self)
    }

    fn effect_ids(setup: &Setup, components: &Components) -> Vec<SmolStr> {
        let mut ids: Vec<&SmolStr> = Vec::new();
        for sheet in &components.races.0 {
            ids.extend(sheet.advantages.iter().map(|advantage| &advantage.id));
            ids.push(&sheet.ally_advantage.id);
            ids.extend(sheet.victory.iter().map(|victory| &victory.id));
        }
        ids.extend(components.leaders.iter().map(|leader| &leader.id));
        ids.extend(components.strategy.iter().map(|card| &card.id));
        ids.extend(components.influence.iter().map(|card| &card.id));
        ids.extend(components.bombardment.iter().map(|card| &card.id));
        if setup.options.iter().any(|option| option == setup::BETRAYAL_OPTION) {
            ids.extend(components.betrayal.iter().map(|card| &card.id));
        }
        ids.into_iter().cloned().collect()
    }
}
