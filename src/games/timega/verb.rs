//! The kinds of decision, and the fields that they ask for.

use crate::engine::{self, Field, VerbSpec};
use crate::games::galaxy::asker::fields;
use crate::games::galaxy::orders::KINDS;
use crate::games::set::{Listed, ids};

ids! {
    /// Those from `Research` to `Drop` change a draft, and those after `Refuse` leave orders.
    Verb {
        Race, Tile, Research, Hire, Build, Dock, Vote, Extra, Drop, Submit, Activate, Move, Use, Pass,
        Land, Hits, Choose, Skip, Revise, Intent, Give, Swap, Accept, Refuse, Plan, Casualties,
        Habit,
    }
}

fields! {
    Choice: RACE "race", TILE "tile", SYSTEM "system", FIRST "first", SECOND "second",
        DRIVE "drive", ROUTE "route", ADVISOR "advisor", ABILITY "ability",
        UNIT "unit", CARD "card", PLAYER "player", GET "get", LANDING "landing";
    Number: FIRST_VOTES "first-votes", SECOND_VOTES "second-votes";
    List: TECHNOLOGY "technology", PERSONNEL "personnel", UNITS "units", ITEMS "items",
        SHIPS "ships", CARGO "cargo", PLANETS "planets", LOSSES "losses", CHOICE "choice",
        CLAUSES "clauses", HABITS "habits";
}

/// The fields for each of the two motions.
pub const MOTIONS: [(Field, Field); 2] = [(FIRST, FIRST_VOTES), (SECOND, SECOND_VOTES)];

impl Verb {
    pub fn is_order(self) -> bool {
        self > Verb::Refuse
    }

    pub fn edits_draft(self) -> bool {
        (Verb::Research..=Verb::Drop).contains(&self)
    }

    /// The main field comes first, as it takes what is typed without a name.
    fn fields(self) -> &'static [Field] {
        match self {
            Verb::Race => &[RACE],
            Verb::Tile => &[TILE, SYSTEM],
            Verb::Research => &[TECHNOLOGY],
            Verb::Hire => &[PERSONNEL],
            Verb::Build => &[UNITS, SYSTEM],
            Verb::Vote => &[FIRST, FIRST_VOTES, SECOND, SECOND_VOTES],
            Verb::Extra | Verb::Drop => &[ITEMS],
            Verb::Activate => &[SYSTEM, ADVISOR, DRIVE, SHIPS, ROUTE, CARGO],
            Verb::Move => &[SHIPS, DRIVE, ROUTE, CARGO],
            Verb::Use => &[ABILITY, SYSTEM, UNIT],
            Verb::Land | Verb::Dock => &[PLANETS],
            Verb::Hits => &[LOSSES],
            Verb::Choose => &[CHOICE],
            Verb::Intent => &[FIRST, SECOND],
            Verb::Give => &[CARD, PLAYER, CLAUSES],
            Verb::Swap => &[CARD, GET],
            Verb::Accept | Verb::Refuse => &[PLAYER],
            Verb::Submit | Verb::Pass | Verb::Skip | Verb::Revise => &[],
            Verb::Plan => &[SYSTEM, ADVISOR, DRIVE, SHIPS, ROUTE, CARGO, LANDING],
            Verb::Casualties => &[KINDS],
            Verb::Habit => &[HABITS],
        }
    }
}

impl engine::Verb for Verb {
    const ALL: &'static [Verb] = <Verb as Listed>::ALL;

    fn spec(self) -> VerbSpec {
        let is_light = matches!(self, Verb::Tile | Verb::Skip | Verb::Revise | Verb::Refuse);
        VerbSpec {
            id: self.id(),
            fields: self.fields(),
            is_order: self.is_order(),
            is_inquiry: false,
            consequential: !is_light && !self.edits_draft(),
            plans_on_map: self == Verb::Plan,
        }
    }
}
