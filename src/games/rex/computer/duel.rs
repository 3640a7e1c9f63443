//! Leaders and cards against one opponent: whose leader is likely to live.

use smallvec::SmallVec;

use super::best;
use super::hands::Unseen;
use crate::games::rex::components::{Card, CardIcon, Effect, Leader};
use crate::games::rex::race::Race;
use crate::games::rex::rules::battle::plans;
use crate::games::rex::step::{Battle, Declaration};
use crate::games::rex::table::LeaderState;
use crate::games::rex::view::Me;

/// What holding the Traitor card of the opponent's best leader is worth, in strength.
const TRAITOR_EDGE: f32 = 6.0;

/// A weapon, and the card that stops it.
#[derive(Clone, Copy)]
pub struct Pairing {
    pub weapon: Card,
    pub guard: Option<Card>,
}

pub fn pairings(me: Me) -> SmallVec<[Pairing; 2]> {
    let components = me.components();
    let weapons =
        components.cards().filter(|&it| matches!(components[it].effect, Effect::Attack { .. }));
    let pairing = |weapon: Card| {
        let stops_it = |&card: &Card| matches!(&components[card].effect, Effect::Defense { stops } if *stops == components[weapon].id);
        Pairing { weapon, guard: components.cards().find(stops_it) }
    };
    weapons.map(pairing).collect()
}

/// With the chances that the opponent commits the weapon, and the card that stops it.
#[derive(Clone, Copy)]
pub struct Exchange {
    pub cards: Pairing,
    pub strikes: f32,
    pub parries: f32,
}

pub struct Duel {
    pub exchanges: SmallVec<[Exchange; 2]>,
    /// The one that the opponent is likely to send.
    pub leader: Option<Leader>,
}

impl Duel {
    /// Before any battle has begun.
    pub fn ahead(me: Me, enemy: Race, unseen: &Unseen, pairings: &[Pairing]) -> Duel {
        let leader = best_leader(me, enemy);
        let holds = |card| if leader.is_some() { unseen.held_by(me, enemy, card) } else { 0.0 };
        Duel::of(leader, pairings, holds)
    }

    /// With what has been banned and declared.
    pub fn in_battle(me: Me, enemy: Race, battle: &Battle) -> Duel {
        let (unseen, declared) = (Unseen::by(me), plans::declared(battle, enemy));
        let leader = match declared {
            Some(Declaration::Leader(leader)) => leader,
            _ => strongest(me, plans::usable_leaders(me.table, enemy, battle.space)),
        };
        let holds = |card: Card| match (declared, battle.ban) {
            _ if leader.is_none() => 0.0,
            (_, Some(ban)) if ban.against == enemy && ban.what == card => 0.0,
            (Some(Declaration::Card(icon, named)), _)
                if me.components()[card].effect.icon() == Some(icon) =>
            {
                (named == Some(card)).into()
            }
            _ => unseen.held_by(me, enemy, card),
        };
        Duel::of(leader, &pairings(me), holds)
    }

    fn of(leader: Option<Leader>, pairings: &[Pairing], holds: impl Fn(Card) -> f32) -> Duel {
        let exchange = |&cards: &Pairing| Exchange {
            cards,
            strikes: holds(cards.weapon),
            parries: cards.guard.map_or(0.0, &holds),
        };
        let mut exchanges: SmallVec<[Exchange; 2]> = pairings.iter().map(exchange).collect();
        // Only one card of each kind can be committed.
        let one_of = |chances: &mut dyn Iterator<Item = f32>| {
            let (none, sum) =
                chances.fold((1.0, 0.0), |(none, sum), it| (none * (1.0 - it), sum + it));
            (1.0 - none) / f32::max(sum, f32::EPSILON)
        };
        let strikes = one_of(&mut exchanges.iter().map(|it| it.strikes));
        let parries = one_of(&mut exchanges.iter().map(|it| it.parries));
        for exchange in &mut exchanges {
            exchange.strikes *= strikes;
            exchange.parries *= parries;
        }
        Duel { exchanges, leader }
    }

    /// The chance that this weapon destroys their leader.
    pub fn kills(&self, attack: Option<Card>) -> f32 {
        let exchange = self.exchanges.iter().find(|it| Some(it.cards.weapon) == attack);
        exchange.filter(|_| self.leader.is_some()).map_or(0.0, |it| 1.0 - it.parries)
    }

    /// The chance that one's own leader is destroyed in spite of this card.
    pub fn dies(&self, defense: Option<Card>) -> f32 {
        let unstopped =
            self.exchanges.iter().filter(|it| defense.is_none() || it.cards.guard != defense);
        unstopped.map(|it| it.strikes).sum()
    }

    /// The most promising of these cards for one half of a slot.
    pub fn best_card(
        &self,
        me: Me,
        icon: CardIcon,
        cards: impl Iterator<Item = Card>,
    ) -> Option<Card> {
        let effect = |card: Card| &me.components()[card].effect;
        let fitting = cards
            .filter(|&card| effect(card).icon() == Some(icon) && *effect(card) != Effect::Retreat);
        best(fitting, |&card| self.kills(Some(card)) - self.dies(Some(card)))
    }

    /// How much more strength one's own leader and cards are likely to bring than theirs.
    pub fn edge(&self, me: Me, own: Option<Leader>) -> f32 {
        let card =
            |icon| self.best_card(me, icon, me.own.hand.iter().copied()).filter(|_| own.is_some());
        let is_bought = self.leader.is_some_and(|leader| me.own.traitors.contains(&leader));
        strength(me, own) * (1.0 - self.dies(card(CardIcon::Defense)))
            - strength(me, self.leader) * (1.0 - self.kills(card(CardIcon::Attack)))
            + if is_bought { TRAITOR_EDGE } else { 0.0 }
    }
}

pub fn strength(me: Me, leader: Option<Leader>) -> f32 {
    leader.map_or(0.0, |leader| me.components()[leader].strength.into())
}

pub fn strongest(me: Me, leaders: impl Iterator<Item = Leader>) -> Option<Leader> {
    best(leaders, |&leader| strength(me, Some(leader)))
}

pub fn best_leader(me: Me, race: Race) -> Option<Leader> {
    let leaders = me.components().leaders_of(race);
    strongest(me, leaders.filter(|&leader| me.table.leader(leader) != LeaderState::Destroyed))
}
