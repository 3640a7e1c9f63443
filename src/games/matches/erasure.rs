//! Every game is a [`Match`]: its answers go in and out as tokens, and its events and orders as JSON.

use rand_chacha::ChaCha20Rng;
use serde::Deserialize;
use smol_str::SmolStr;

use super::{Happened, Match, Obeyed, Order, Played};
use crate::engine::{
    self, Advice, Answer, Audience, Broken, Computer, Decision, Moment, Move, Obedience, Outcome,
    Seat, Seed, Told, Verb, VerbSpec,
};
use crate::games::library::{self, Reference};
use crate::games::presented::{Illustration, Panel, Presented, Spot, Voice};
use crate::games::walk::{self, Obstacle, Reply, Walk};
use crate::picture::DrawError;
use crate::text::Lang;

fn broken(cause: serde_json::Error) -> Broken {
    Broken(cause.to_string())
}

fn read<G: Presented>(order: &Order) -> Option<G::Order> {
    G::Order::deserialize(&order.0).ok()
}

fn heard<G: Presented>(happened: &Happened, audience: Audience) -> Vec<G::Event> {
    let theirs = happened.events.iter().filter(|told| told.audience == audience);
    theirs.filter_map(|told| G::Event::deserialize(&told.event).ok()).collect()
}

fn write<G: Presented>(order: &G::Order) -> Option<Order> {
    serde_json::to_value(order).ok().map(Order)
}

impl<G: Presented> Match for G {
    fn snapshot(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }

    fn seed(&self) -> Seed {
        engine::Game::seed(self)
    }

    fn moment(&self) -> Moment {
        engine::Game::moment(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        engine::Game::outcome(self)
    }

    fn role_id(&self, seat: Seat) -> Option<SmolStr> {
        <G as engine::Game>::role_id(self.view(None), seat).map(SmolStr::new_static)
    }

    fn check(&self) -> Result<(), Broken> {
        engine::Game::check(self)
    }

    fn sample(&self, viewer: Option<Seat>, seed: Seed) -> Box<dyn Match> {
        Box::new(<G as engine::Game>::sample(self.view(viewer), seed))
    }

    fn decisions(&self, seat: Seat) -> Vec<Decision<VerbSpec>> {
        let decisions = <G as engine::Game>::decisions(self.view(Some(seat))).into_iter();
        let spec = |verb: G::Verb| match G::asks_nothing(self.view(None), verb) {
            true => VerbSpec { fields: &[], ..verb.spec() },
            false => verb.spec(),
        };
        decisions.map(|d| Decision { verb: spec(d.verb), need: d.need, topic: d.topic }).collect()
    }

    fn walk(&self, seat: Seat, reply: &Reply, stop_at: Option<&str>, voice: Voice) -> Walk {
        walk::walk::<G>(self.view(Some(seat)), &reply.verb, &reply.entries, stop_at, voice)
    }

    fn inquire(&self, reply: &Reply, stop_at: Option<&str>, voice: Voice) -> Walk {
        match G::Verb::from_id(&reply.verb).is_some_and(|verb| verb.spec().is_inquiry) {
            true => walk::walk::<G>(self.view(None), &reply.verb, &reply.entries, stop_at, voice),
            false => Walk::Stopped(Obstacle::NotOpen { reason: None }),
        }
    }

    fn confirms(&self, seat: Seat, reply: &Reply, voice: Voice) -> bool {
        let Walk::Ready { reply: whole, .. } = self.walk(seat, reply, None, voice) else {
            return false;
        };
        let Some(answer) = walk::to_answer::<G>(self.view(Some(seat)), &whole) else {
            return false;
        };
        let mut given = whole.entries.iter().zip(answer.values);
        given.rfind(|(entry, _)| Some(*entry) == reply.entries.last()).is_some_and(
            |(entry, value)| {
                let mut fields = answer.verb.spec().fields.iter();
                fields.any(|&field| {
                    field.id == entry.field && <G as Presented>::confirms(field, value)
                })
            },
        )
    }

    fn play(&mut self, seat: Seat, reply: &Reply) -> Result<Played, Broken> {
        let refused = || Broken(format!("`{}` was offered and then refused", reply.verb));
        let answer = walk::to_answer::<G>(self.view(Some(seat)), reply);
        let answer = answer.filter(|answer| !answer.verb.spec().is_inquiry).ok_or_else(refused)?;
        Ok(match engine::answer(self, seat, &answer).map_err(|_| refused())? {
            None => Played::Acted,
            Some(order) => Played::Ordered(Order(serde_json::to_value(order).map_err(broken)?)),
        })
    }

    fn settle(&mut self) -> Result<Vec<(Moment, String)>, Broken> {
        let mut starts = Vec::new();
        engine::settle(self, |game| {
            starts.push(game.snapshot().map(|s| (Match::moment(game), s)))
        })?;
        starts.into_iter().collect::<Result<_, _>>().map_err(broken)
    }

    fn take_happened(&mut self) -> serde_json::Result<Happened> {
        let log = self.take_log();
        let hide =
            |Told { audience, event }| Ok(Told { audience, event: serde_json::to_value(event)? });
        let events = log.events.into_iter().map(hide).collect::<serde_json::Result<_>>()?;
        Ok(Happened { events, draws: log.draws })
    }

    fn is_awaited(&self, seat: Seat) -> bool {
        <G as engine::Game>::is_awaited(self.view(Some(seat)))
    }

    fn searches(&self, seat: Seat, computer: Computer) -> bool {
        computer.searches(self, seat)
    }

    fn computer_reply(
        &self,
        seat: Seat,
        computer: Computer,
        rng: &mut ChaCha20Rng,
    ) -> Result<Option<Reply>, Broken> {
        let refused = || Broken("a computer's answer is refused".into());
        let in_tokens = |answer| walk::to_reply(self.view(Some(seat)), &answer).ok_or_else(refused);
        computer.answer(self, seat, rng)?.map(in_tokens).transpose()
    }

    fn hint(&self, seat: Seat, rng: &mut ChaCha20Rng, voice: Voice) -> Option<(Reply, String)> {
        let view = self.view(Some(seat));
        let Advice { answer, reason } = G::advise(view, rng)?;
        Some((walk::to_reply(view, &answer)?, G::reason(view, &reason, voice)))
    }

    fn default_reply(&self, seat: Seat, rng: &mut ChaCha20Rng) -> Option<Reply> {
        let view = self.view(Some(seat));
        walk::to_reply(view, &G::default_answer(view, rng)?)
    }

    fn revelations(&self, happened: &Happened) -> Happened {
        // An event that can no longer be read may have revealed anything.
        let reveals = |told: &&Told<serde_json::Value>| {
            G::Event::deserialize(&told.event).ok().is_none_or(|event| G::reveals(&event))
        };
        let events = happened.events.iter().filter(reveals).cloned().collect();
        Happened { events, draws: happened.draws.clone() }
    }

    fn redeal(&mut self, stream: u64) {
        engine::Game::redeal(self, stream);
    }

    fn obey(&self, seat: Seat, order: &Order) -> Obeyed {
        let view = self.view(Some(seat));
        let (answer, rest) = match read::<G>(order).map(|o| <G as engine::Game>::obey(&o, view)) {
            None | Some(Obedience::Lapsed) => return Obeyed::Lapsed,
            Some(Obedience::Wait) => return Obeyed::Waits,
            Some(Obedience::Ask) => return Obeyed::Asks,
            Some(Obedience::Deliver(to)) => return Obeyed::Delivers(to),
            Some(Obedience::Dropped(_)) => return Obeyed::Dropped,
            Some(Obedience::Becomes(changed)) => {
                return write::<G>(&changed).map_or(Obeyed::Lapsed, Obeyed::Becomes);
            }
            Some(Obedience::Otherwise(answer)) => {
                return walk::to_reply(view, &answer).map_or(Obeyed::Waits, Obeyed::Otherwise);
            }
            Some(Obedience::Always(answer)) => (answer, Some(order.clone())),
            Some(Obedience::Then(answer, rest)) => (answer, write::<G>(&rest)),
            Some(Obedience::Once(answer)) => (answer, None),
        };
        walk::to_reply(view, &answer).map_or(Obeyed::Waits, |reply| Obeyed::Answers { reply, rest })
    }

    fn inherit(&self, new: Order, old: &Order) -> Order {
        let both = read::<G>(&new).zip(read::<G>(old));
        both.and_then(|(new, old)| write::<G>(&<G as engine::Game>::inherit(new, &old)))
            .unwrap_or(new)
    }

    fn is_early(&self, order: &Order) -> bool {
        read::<G>(order).is_some_and(|order| <G as engine::Game>::is_early(&order))
    }

    fn covers(&self, seat: Seat, order: &Order, verb: &str) -> bool {
        let both = read::<G>(order).zip(G::Verb::from_id(verb));
        both.is_some_and(|(o, verb)| <G as engine::Game>::covers(&o, self.view(Some(seat)), verb))
    }

    fn setback(&self, seat: Seat, order: &Order, voice: Voice) -> String {
        let view = self.view(Some(seat));
        match read::<G>(order).map(|order| <G as engine::Game>::obey(&order, view)) {
            Some(Obedience::Dropped(why)) => <G as Presented>::setback(view, &why, voice),
            _ => String::new(),
        }
    }

    fn foreword(&self, seat: Seat, verb: &str, voice: Voice) -> String {
        let foreword = |verb| <G as Presented>::foreword(self.view(Some(seat)), verb, voice);
        G::Verb::from_id(verb).map(foreword).unwrap_or_default()
    }

    fn foresee(&self, seat: Seat, reply: &Reply) -> Option<String> {
        let view = self.view(Some(seat));
        let Answer { verb, values } = walk::to_answer::<G>(view, reply)?;
        match engine::fill::<G>(view, verb, &mut engine::in_order(&values)).ok()? {
            (Move::Order(order), _) => <G as engine::Game>::foresee(&order, view)?.snapshot().ok(),
            (Move::Act(_), _) => None,
        }
    }

    fn supersedes(&self, new: &Order, old: &Order) -> bool {
        let both = read::<G>(new).zip(read::<G>(old));
        both.is_some_and(|(new, old)| <G as engine::Game>::supersedes(&new, &old))
    }

    fn describe(&self, seat: Seat, order: &Order, voice: Voice) -> String {
        let describe = |order| G::preview(self.view(Some(seat)), &Move::Order(order), voice);
        read::<G>(order).map(describe).unwrap_or_default()
    }

    fn narrate(&self, happened: &Happened, audience: Audience, voice: Voice) -> Vec<String> {
        let events = heard::<G>(happened, audience);
        let viewer = match audience {
            _ if events.is_empty() => return Vec::new(),
            Audience::Everyone => None,
            Audience::Only(seat) => Some(seat),
        };
        <G as Presented>::narrate(self.view(viewer), &events.iter().collect::<Vec<_>>(), voice)
    }

    fn retell(&self, happened: &Happened, voice: Voice) -> Vec<String> {
        let events = heard::<G>(happened, Audience::Everyone);
        <G as Presented>::retell(self.view(None), &events.iter().collect::<Vec<_>>(), voice)
    }

    fn role(&self, seat: Seat, lang: Lang) -> Option<String> {
        <G as Presented>::role(self.view(None), seat, lang)
    }

    fn situation(&self, voice: Voice) -> String {
        <G as Presented>::situation(self.view(None), voice)
    }

    fn panel(&self, voice: Voice) -> Option<Panel<VerbSpec>> {
        let Panel { text, verbs } = <G as Presented>::panel(self.view(None), voice)?;
        Some(Panel { text, verbs: verbs.into_iter().map(Verb::spec).collect() })
    }

    fn standings(&self, voice: Voice) -> String {
        <G as Presented>::standings(self.view(None), voice)
    }

    fn hand(&self, seat: Seat, voice: Voice) -> String {
        <G as Presented>::hand(self.view(Some(seat)), voice)
    }

    fn briefing(&self, seat: Seat, voice: Voice) -> String {
        <G as Presented>::briefing(self.view(Some(seat)), voice)
    }

    fn needs_map(&self, seat: Seat) -> bool {
        <G as Presented>::needs_map(self.view(Some(seat)))
    }

    fn verb_label(&self, viewer: Option<Seat>, verb: &str, voice: Voice) -> String {
        let label = |verb| <G as Presented>::verb_label(self.view(viewer), verb, voice);
        G::Verb::from_id(verb).map(label).unwrap_or_default()
    }

    fn reference(&self, lang: Lang) -> Reference {
        library::reference::<G>(G::components(self.view(None)), lang)
    }

    fn picture(&self, voice: Voice) -> Result<Vec<u8>, DrawError> {
        <G as Presented>::picture(self.view(None), voice)
    }

    fn alt_text(&self, voice: Voice) -> String {
        <G as Presented>::alt_text(self.view(None), voice)
    }

    fn illustration(&self, happened: &Happened) -> Option<Illustration> {
        let events = heard::<G>(happened, Audience::Everyone);
        let events: Vec<_> = events.iter().collect();
        (!events.is_empty()).then(|| <G as Presented>::illustration(self.view(None), &events))?
    }

    fn spots(&self, lang: Lang) -> Vec<Spot> {
        <G as Presented>::spots(self.view(None), lang)
    }

    fn close_up(&self, spot: &str, voice: Voice) -> Result<Vec<u8>, DrawError> {
        <G as Presented>::close_up(self.view(None), spot, voice)
    }

    fn close_up_text(&self, spot: &str, voice: Voice) -> String {
        <G as Presented>::close_up_text(self.view(None), spot, voice)
    }

    fn focus(&self, seat: Seat) -> Option<SmolStr> {
        <G as Presented>::focus(self.view(Some(seat)))
    }
}
