//! The computer's play: rules of thumb that put a worth on each choice, counted in resources.

mod campaign;
mod choices;
mod economy;
mod orders;
mod survey;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha20Rng;

use self::survey::Survey;
use super::prelude::*;
use super::verb::{PLAYER, RACE};
use super::{defaults, rules};
use crate::engine::{Advice, Answer, Game, Seed, Tactics};
use crate::games::galaxy::judgement::{self, Declining, Temper};
use crate::games::galaxy::script::script;
use crate::games::set::ids;

ids! {
    /// Why an answer is a good one.
    Reason {
        Harmless, AnyRace, RichNeighbourhood, NotWorthIt, Research, Staff, Overstaffed, Dock, Build,
        Borrow, Vote, Spent, Expand, Attack, Advance, Ability, Rest, TakePlanets, CheapestLosses,
        BestOnOffer, FairSwap, PoorSwap,
    }
}

type Intent = judgement::Intent<Timega>;

impl Declining for Timega {
    const SKIP: Verb = Verb::Skip;
    const NOT_WORTH_IT: Reason = Reason::NotWorthIt;
}

fn temper(me: Empire) -> Temper {
    let races = me.table.players.iter().filter_map(|player| player.race).map(|race| race as u8);
    Temper::new(me.seat, races)
}

/// An offer is taken if the card in return is more to the player's taste.
fn reply(me: Empire) -> Option<Intent> {
    let swap = me.table.swaps.iter().find(|swap| swap.parties[1] == me.seat)?;
    let [theirs, own] = swap.cards.map(|card| temper(me).taste(card.id()));
    let (verb, reason) = if theirs > own {
        (Verb::Accept, Reason::FairSwap)
    } else {
        (Verb::Refuse, Reason::PoorSwap)
    };
    Some(Intent::new(verb, reason).naming(PLAYER, [swap.parties[0]]))
}

fn intent(me: Insider, ask: Ask, rng: &mut ChaCha20Rng) -> Intent {
    match ask {
        Ask::Race => {
            let mut races = Race::ALL.to_vec();
            races.shuffle(rng);
            Intent::new(Verb::Race, Reason::AnyRace).naming(RACE, races)
        }
        Ask::Tile => choices::lay_tile(me),
        Ask::Intent => choices::declare(*me),
        Ask::Develop => economy::develop(me),
        Ask::Vote => economy::finish(me),
        Ask::Turn => Survey::new(*me).turn(),
        Ask::Move(at) => Intent { verb: Verb::Move, ..Survey::new(*me).follow_through(at) },
        Ask::Land(_) => Intent::new(Verb::Land, Reason::TakePlanets),
        Ask::Hits(_) | Ask::Trim(_) => Intent::new(Verb::Hits, Reason::CheapestLosses),
        Ask::Choose(errand) => choices::choose(*me, errand),
    }
}

impl Tactics for Timega {
    type Reason = Reason;

    fn advise(view: View, rng: &mut ChaCha20Rng) -> Option<Advice<Timega>> {
        let me = view.me()?;
        let advice = |Intent { verb, wishes, reason, .. }| {
            Some(Advice { answer: script(view, verb, wishes)?, reason })
        };
        if let Some(reply) = reply(*me).and_then(advice) {
            return Some(reply);
        }
        advice(intent(me, rules::pending(*me)?, rng)).or_else(|| {
            Some(Advice { answer: defaults::answer(view, rng)?, reason: Reason::Harmless })
        })
    }

    fn advise_orders(view: View, verb: Verb, _rng: &mut ChaCha20Rng) -> Vec<Answer<Timega>> {
        view.me().and_then(|me| orders::advice(me, verb)).into_iter().collect()
    }

    fn is_weighty(_public: View) -> bool {
        false
    }

    fn alternatives(_view: View, _rng: &mut ChaCha20Rng) -> Vec<Answer<Timega>> {
        Vec::new()
    }

    fn imagine(view: View, rng: &mut ChaCha20Rng) -> Timega {
        Timega::sample(view, Seed::drawn_from(rng))
    }

    fn prospects(&self, seat: Seat, _began_in: u8) -> Option<f32> {
        self.table.winner.map(|winner| f32::from(winner == seat))
    }
}
