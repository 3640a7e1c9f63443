//! One change that a player makes or suffers. The same deed is previewed, carried out and told.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use super::prelude::*;
use super::underway::Swap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Deed {
    Lead(Race),
    Lay(Tile, Position),

    Advance(Stage),
    Research(Tech),
    /// Without researching it.
    Learn(Tech),
    Smuggle(Contraband),
    Hire(Person),
    Release(Person),
    Build(Unit, u8, Position),
    /// As far as there are pieces and room.
    Gain(Unit, u8, Position),
    /// A space dock.
    Found(Planet),
    Scuttle(Force, u8),
    /// Troops, for a planet.
    Spend(Force, u8),
    Lose(Force, u8),
    Damage(Force),
    Repair(Force),
    /// A space dock.
    Exhaust(Force),
    /// A planet, outside the development phase.
    Pay(Planet),
    Capture(Planet),
    /// Another player's planet becomes neutral.
    Revert(Planet),
    Mark(Marker, Position),
    Unmark(Marker, Position),
    GainGoods(u8),
    SpendGoods(u8),
    GainCredits(Colour, u8),

    Activate(Position),
    /// A second counter in that system.
    Double(Position),
    /// A counter from the reinforcements, which activates nothing.
    Lock(Position),
    /// The Advisor's second counter works there.
    Advise(Position),
    Flip(Position),
    SpendCounter,
    LoseSupply,
    Sail(Sortie),
    /// Ships that are put elsewhere without moving.
    Relocate(Force, u8, Position),
    Besiege(Position),
    Stall,
    Pass,
    /// Notes a use of the source, which is limited in a round.
    UseUp,

    Portal(Wormhole, Position),
    Tunnel(Wormhole, Position),
    Quarry(Unit),
    Focus(Unit),
    Nova(Position),
    Hatch(Position),
    /// A delayed battle is fought first, or else last.
    Schedule(Position, bool),
    Suffer(Vec<Loss>, Hits),
    Frenzy,
    Overclock(Tech),
    /// With this many ground forces.
    Board(u8),
    Seize(Force),

    Intend(Agenda, Verdict),
    Decide(Verdict),
    /// The resolution that a Repeal or a Revote is about.
    Single(Agenda),
    Strike(Agenda),
    /// Puts the seat at the end of the order of turns.
    Queue(Seat),
    Elect(Seat),
    Withhold(Planet),
    Contaminate,

    /// A trade contract, unseen by the others.
    Draw,
    Give(Seat),
    Discard(Fortune),
    Offer(Swap),
    Accept(Swap),
    Refuse(Swap),
}

impl Deed {
    pub fn id(&self) -> &'static str {
        self.into()
    }

    /// By the player's own choice.
    pub fn by(self, seat: Seat) -> Step {
        self.under(seat, Rule::Choice)
    }

    pub fn under(self, seat: Seat, source: impl Into<Source>) -> Step {
        Step::Do(seat, self, source.into())
    }
}
