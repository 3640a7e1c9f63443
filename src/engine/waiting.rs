//! Whole games of random play that count how often the table waits for a person.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha20Rng;
use smol_str::SmolStr;

use super::simulation::{MOST_ACTIONS, Record};
use super::{
    Answer, Broken, Decision, Game, Need, Obedience, Seat, Setup, Tally, Topic, Verb, answer,
    awaited, fill, in_order, random, settle,
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub waits: u64,
    pub tally: Tally,
}

struct Player<G: Game> {
    orders: Vec<G::Order>,
    /// The invitations that the player has answered, since an order of theirs was last dropped.
    invited: Vec<(G::Verb, Topic)>,
}

struct Party<G: Game> {
    game: G,
    players: Vec<Player<G>>,
    with_orders: bool,
    rng: ChaCha20Rng,
    actions: u64,
    pace: Pace,
    effects: BTreeSet<SmolStr>,
    /// The person who has been answering with nobody else asked, and nobody else's move between.
    alone: Option<Seat>,
}

/// Plays one game to its end. With orders, reactions are declined unless a card is armed, and
/// whoever is asked or invited leaves each order that their prompt offers, filled in at random.
pub fn play<G: Game>(
    setup: &Setup,
    components: Arc<G::Components>,
    with_orders: bool,
) -> Result<(Record, Pace), Broken> {
    let player = |_| Player { orders: Vec::new(), invited: Vec::new() };
    let mut party = Party {
        game: G::start(setup, components),
        players: Seat::all(setup.seats).map(player).collect(),
        with_orders,
        rng: setup.seed.side_stream(0),
        actions: 0,
        pace: Pace::default(),
        effects: BTreeSet::new(),
        alone: None,
    };
    party.settle()?;
    loop {
        while with_orders && party.follow_an_order()? {}
        if let Some(outcome) = party.game.outcome() {
            let Party { game, actions, effects, pace, .. } = party;
            let rounds = game.moment().round;
            return Ok((Record { actions, rounds, ending: outcome.ending, effects }, pace));
        }
        let asked = awaited(&party.game);
        if asked.is_empty() {
            return Err(Broken("nobody is awaited".into()));
        }
        let mut present: Vec<Seat> = Seat::all(setup.seats).collect();
        present.retain(|seat| asked.contains(seat) || party.is_invited(*seat));
        let alone = present.first().copied().filter(|_| present.len() == 1);
        party.pace.waits += u64::from(alone.is_none() || alone != party.alone);
        party.alone = alone;
        party.answer_together(&asked, &present)?;
    }
}

impl<G: Game> Party<G> {
    fn decisions(&self, seat: Seat) -> Vec<Decision<G::Verb>> {
        G::decisions(self.game.view(Some(seat)))
    }

    fn is_covered(&self, seat: Seat, verb: G::Verb) -> bool {
        let mut orders = self.players[seat.index()].orders.iter();
        orders.any(|order| G::covers(order, self.game.view(Some(seat)), verb))
    }

    fn is_invited(&self, seat: Seat) -> bool {
        let is_news = |d: &Decision<G::Verb>| {
            d.need == Need::Early
                && !self.players[seat.index()].invited.contains(&(d.verb, d.topic))
                && !self.is_covered(seat, d.verb)
        };
        self.with_orders && self.decisions(seat).iter().any(is_news)
    }

    /// Everyone leaves their orders from the same position, and then the questions are answered.
    fn answer_together(&mut self, asked: &[Seat], present: &[Seat]) -> Result<(), Broken> {
        if self.with_orders {
            present.iter().try_for_each(|&seat| self.leave_orders(seat))?;
        }
        let questions = |party: &Self, seat| -> Vec<Topic> {
            let decisions = party.decisions(seat).into_iter();
            decisions.filter(|d| !d.verb.spec().is_order).map(|d| d.topic).collect()
        };
        let mut asked: Vec<_> = asked.iter().map(|&seat| (seat, questions(self, seat))).collect();
        asked.shuffle(&mut self.rng);
        for (seat, topics) in asked {
            while self.decisions(seat).iter().any(|d| d.need.holds_up_the_game())
                && questions(self, seat).iter().any(|topic| topics.contains(topic))
            {
                if self.with_orders && self.follow_an_order()? {
                    continue;
                }
                let chosen = random::answer::<G>(self.game.view(Some(seat)), &mut self.rng)?;
                self.act(seat, &chosen.ok_or_else(|| Broken("nobody can act".into()))?)?;
            }
        }
        Ok(())
    }

    fn leave_orders(&mut self, seat: Seat) -> Result<(), Broken> {
        for Decision { verb, need, topic } in self.decisions(seat) {
            if !verb.spec().is_order || need == Need::Background || self.is_covered(seat, verb) {
                continue;
            }
            let chosen = random::complete::<G>(self.game.view(Some(seat)), verb, &mut self.rng)?;
            let Ok(Some(mut order)) = answer(&mut self.game, seat, &chosen) else {
                return Err(Broken(format!("{chosen:?} was offered, but leaves no order")));
            };
            let player = &mut self.players[seat.index()];
            if let Some(old) = player.orders.iter().position(|old| G::supersedes(&order, old)) {
                order = G::inherit(order, &player.orders.remove(old));
            }
            let place = if G::is_early(&order) { 0 } else { player.orders.len() };
            player.orders.insert(place, order);
            player.invited.retain(|&(other, _)| other != verb);
            player.invited.push((verb, topic));
        }
        Ok(())
    }

    /// Gives one answer that needs no person, in the moderator's order of precedence.
    fn follow_an_order(&mut self) -> Result<bool, Broken> {
        let mut seats: Vec<Seat> = Seat::all(self.game.seats()).collect();
        seats.iter().for_each(|&seat| self.review_orders(seat));
        let awaited = awaited(&self.game);
        seats.sort_by_key(|seat| awaited.contains(seat));
        for seat in seats {
            let decline = |party: &Self| {
                let mut decisions = party.decisions(seat).into_iter();
                let reaction = decisions.find(|d| matches!(d.need, Need::Reaction(_)))?;
                Some(Answer { verb: reaction.verb, values: Vec::new() })
            };
            if let Some(ready) = self.take_ready_order(seat).or_else(|| decline(self)) {
                return self.act(seat, &ready).map(|()| true);
            }
        }
        Ok(false)
    }

    fn review_orders(&mut self, seat: Seat) {
        let view = self.game.view(Some(seat));
        let Player { orders, invited } = &mut self.players[seat.index()];
        orders.retain_mut(|order| match G::obey(order, view) {
            Obedience::Becomes(changed) => {
                *order = changed;
                true
            }
            Obedience::Dropped(_) => {
                invited.clear();
                false
            }
            Obedience::Lapsed | Obedience::Deliver(_) => false,
            _ => true,
        });
    }

    fn take_ready_order(&mut self, seat: Seat) -> Option<Answer<G>> {
        let view = self.game.view(Some(seat));
        let orders = &mut self.players[seat.index()].orders;
        for place in 0..orders.len() {
            let (ready, rest) = match G::obey(&orders[place], view) {
                Obedience::Always(ready) => (ready, Some(orders[place].clone())),
                Obedience::Then(ready, rest) => (ready, Some(rest)),
                Obedience::Once(ready) => (ready, None),
                Obedience::Ask => break,
                _ => continue,
            };
            if fill::<G>(view, ready.verb, &mut in_order(&ready.values)).is_ok() {
                orders.splice(place..=place, rest);
                return Some(ready);
            }
        }
        None
    }

    fn act(&mut self, seat: Seat, chosen: &Answer<G>) -> Result<(), Broken> {
        let is_reaction = self.decisions(seat).iter().any(|d| matches!(d.need, Need::Reaction(_)));
        self.alone.take_if(|alone| *alone != seat && !is_reaction);
        let refused = |why| Broken(format!("{chosen:?} was offered, but ends in {why:?}"));
        answer(&mut self.game, seat, chosen).map_err(refused)?;
        self.actions += 1;
        if self.actions == MOST_ACTIONS {
            return Err(Broken(format!("the game isn't over after {MOST_ACTIONS} actions")));
        }
        self.settle()
    }

    fn settle(&mut self) -> Result<(), Broken> {
        settle(&mut self.game, |_| {})?;
        let log = self.game.take_log();
        for Tally { battles, cards_played } in log.events.iter().map(|told| G::tally(&told.event)) {
            self.pace.tally.battles += battles;
            self.pace.tally.cards_played += cards_played;
        }
        self.effects.extend(log.effects);
        self.game.check()
    }
}
