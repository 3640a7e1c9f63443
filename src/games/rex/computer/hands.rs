//! Counting cards: what others may hold, and what a card is worth to oneself.

use smallvec::SmallVec;

use crate::games::rex::components::{Card, Effect};
use crate::games::rex::race::Race;
use crate::games::rex::view::Me;

const FIRST_WEAPON: f32 = 6.0;
const OTHER_WEAPON: f32 = 2.5;
const DEFENSE: f32 = 4.0;
const SPARE: f32 = 1.2;
const INFORMANT: f32 = 3.5;
const USEFUL: f32 = 2.5;
const TRIFLE: f32 = 1.0;
/// Cards for a battle stay in a hand, while the others get played.
const HOARDING: f32 = 1.15;

/// The copies of each title that the viewer can't place.
pub struct Unseen {
    copies: SmallVec<[u8; 16]>,
    total: f32,
}

impl Unseen {
    pub fn by(me: Me) -> Unseen {
        let mut copies: SmallVec<[u8; 16]> =
            me.components().strategy.iter().map(|it| it.copies).collect();
        let open = me.table.discards.iter().chain(&me.table.cards_out_of_game);
        for card in open.chain(&me.own.hand).chain(me.own.seen.held.iter().map(|(_, card)| card)) {
            copies[card.index()] = copies[card.index()].saturating_sub(1);
        }
        let total = copies.iter().map(|&count| f32::from(count)).sum::<f32>().max(1.0);
        Unseen { copies, total }
    }

    /// The chance that an unknown card is this one.
    fn share(&self, card: Card) -> f32 {
        f32::from(self.copies[card.index()]) / self.total
    }

    /// The chance that the race has this card for a battle.
    pub fn held_by(&self, me: Me, race: Race, card: Card) -> f32 {
        let mut unknown = me.table.players[race].cards;
        for known in me.own.seen.held_by(race) {
            if known == card {
                return 1.0;
            }
            unknown = unknown.saturating_sub(1);
        }
        let miss = (1.0 - HOARDING * self.share(card)).max(0.0);
        1.0 - (0..unknown).fold(1.0, |missed, _| missed * miss)
    }

    pub fn mean_value(&self, me: Me) -> f32 {
        me.components().cards().map(|card| self.share(card) * value(me, card, &me.own.hand)).sum()
    }
}

/// What the card adds to the `rest` of a hand.
pub fn value(me: Me, card: Card, rest: &[Card]) -> f32 {
    let is_weapon = |&held: &Card| matches!(me.components()[held].effect, Effect::Attack { .. });
    match me.components()[card].effect {
        Effect::Informant { .. } => INFORMANT,
        _ if rest.contains(&card) => SPARE,
        Effect::Attack { .. } if rest.iter().any(is_weapon) => OTHER_WEAPON,
        Effect::Attack { .. } => FIRST_WEAPON,
        Effect::Defense { .. } => DEFENSE,
        Effect::Retreat | Effect::Recruits { .. } | Effect::Mobilization | Effect::DoubleAgent => {
            USEFUL
        }
        _ => TRIFLE,
    }
}
