//! Taking play back: which events can't be unlearned, and dealing the unseen cards afresh.

use super::event::{Event, Secret};
use super::secrets::Seen;
use super::state::{Deck, Rex};

/// Neither match has a catch-all, so a new event must be judged here.
pub fn reveals(event: &Event) -> bool {
    use Event::*;
    match event {
        Event::Secret(secret) => is_news(secret),
        FleetMoved { by_card, .. } => !by_card,

        FirstPlayer { .. }
        | FleetPlaced { .. }
        | InfluencePlaced { .. }
        | Offensive(_)
        | OffensiveTooEarly
        | SecondOffensive
        | CeasefireBegan
        | SecondCeasefire
        | Declared { .. }
        | PlansRevealed(_)
        | CardsRevealed(_)
        | Traitor { .. }
        | Played { .. }
        | Cancelled { .. }
        | Betrayed { .. }
        | PredictionRevealed { .. }
        | TraitorsRevealed(_)
        | Won(_) => true,
        // These tell the table that one race has seen a card.
        CardSeen(_) | Bought { .. } | BonusCard(_) => true,
        // These show whether a traitor or the prediction struck, even when none did.
        BattleEnded { .. } | VictoryAtHand(_) => true,

        RaceChosen { .. }
        | Predicted(_)
        | TraitorsKept
        | UnitsPlaced { .. }
        | PhaseBegan { .. }
        | Struck { .. }
        | Sheltered { .. }
        | Doubled(_)
        | Proposed { .. }
        | ProposalAccepted { .. }
        | ProposalDeclined { .. }
        | Allied(_)
        | LeftAlliance { .. }
        | Gave { .. }
        | CeasefireEnded(_)
        | CardsLaidOut(_)
        | AuctionOpened { .. }
        | Bid { .. }
        | Passed { .. }
        | Unsold(_)
        | DiscardedUnseen { .. }
        | DiscardsShuffled
        | Recruited { .. }
        | Moved { .. }
        | Deployed { .. }
        | Skipped { .. }
        | ShiftRefused { .. }
        | FreeUnit(_)
        | Flipped { .. }
        | BattleBegan { .. }
        | Banned { .. }
        | Demanded { .. }
        | Retreated { .. }
        | AttackStopped { .. }
        | LeaderKilled { .. }
        | Lost { .. }
        | Discarded { .. }
        | Kept { .. }
        | Collected { .. }
        | Support(_)
        | FirstPlayerPassed(_) => false,
    }
}

fn is_news(secret: &Secret) -> bool {
    use Secret::*;
    match secret {
        YouAre(_) | Predicted(_) | TraitorKept(_) | Forestalled(_) => false,
        TraitorsDealt(_)
        | TraitorsHeld(_)
        | CardGained(_)
        | BetrayalDealt(_)
        | AuctionCard { .. }
        | InfluenceCard(_)
        | BombardmentCard(_)
        | Findings(_) => true,
    }
}

/// A card that somebody has looked at stays where it is.
pub fn redeal(game: &mut Rex, stream: u64) {
    game.chance.switch_to(stream);
    let anyone = |saw: fn(&Seen) -> bool| game.secrets.0.iter().any(|own| saw(&own.seen));
    let auction_seen = anyone(|seen| seen.auction.is_some());
    let influence_seen = anyone(|seen| seen.influence.is_some());
    let bombardment_seen = anyone(|seen| seen.bombardment.is_some());

    let decks = &mut game.decks;
    let in_deck = decks.strategy.len();
    decks.strategy.extend(decks.row.drain(usize::from(auction_seen).min(decks.row.len())..));
    let influence = decks.influence.pop_if(|_| influence_seen);
    let bombardment = decks.bombardment.pop_if(|_| bombardment_seen);
    for deck in [Deck::Strategy, Deck::Influence, Deck::Bombardment, Deck::Traitors] {
        game.shuffle(deck);
    }
    let decks = &mut game.decks;
    decks.row.extend(decks.strategy.drain(in_deck..).rev());
    decks.influence.extend(influence);
    decks.bombardment.extend(bombardment);
}
