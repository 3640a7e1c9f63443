//! What an empire must achieve to advance.

use super::*;
use crate::games::set::ids;

/// Of docks, personnel or technologies, for a republic.
const PAIR: u8 = 2;

ids! { Goal { Strike, BorderDocks, Officials, UniqueTechs, Battles, Destruction, Throne } }

/// How far a player has come with one objective.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub goal: Goal,
    pub has: u8,
    pub needs: u8,
}

/// Beside a system with another player's planet or ships.
pub fn is_border(me: Empire, at: Position) -> bool {
    let (table, theirs) = (me.table, me.table.controlled() - me.planets);
    let has_player = |at| me.foes_at(at).any(|side| side != Side::Guards);
    at.touching().any(|at| table.planets_at(at).meets(theirs) || has_player(at))
}

/// Those that they have gained in the game, and that no other player has.
pub fn unique_techs(me: Empire) -> Set<Tech> {
    me.others().fold(me.techs - me.record.heritage, |own, other| own - other.techs)
}

/// The objectives of the next stage. One of them is enough.
pub fn progress(me: Empire) -> Vec<Progress> {
    let (components, record) = (&me.table.components, me.record);
    let of = |goal, has, needs| Progress { goal, has, needs };
    match me.stage {
        Stage::Coalition => vec![of(Goal::Strike, record.has_struck.into(), 1)],
        Stage::Federation => {
            let docks = me.systems_with(|unit| unit == Unit::Dock).such(|at| is_border(me, at));
            let officials = me.staff.such(|person| components.personnel[person].tier == 3);
            vec![
                of(Goal::BorderDocks, docks.len(), PAIR),
                of(Goal::Officials, officials.len(), PAIR),
                of(Goal::UniqueTechs, unique_techs(me).len(), PAIR),
            ]
        }
        Stage::Republic => vec![
            of(Goal::Battles, record.battles, components.objectives.battles),
            of(Goal::Destruction, record.destroyed / 2, components.objectives.resources),
        ],
        Stage::Empire => vec![of(Goal::Throne, me.controls(Position::CENTRE).into(), 1)],
        Stage::ImperiumRex => Vec::new(),
    }
}

pub fn is_met(me: Empire) -> bool {
    progress(me).iter().any(|it| it.has >= it.needs)
}

pub fn holds_home(me: Empire) -> bool {
    me.has(Race::Saar) || me.controls(me.home)
}

pub fn may_advance(me: Empire) -> bool {
    is_met(me) && holds_home(me) && !me.table.deliberates(Agenda::ImperialPeace)
}

/// Who ascends now. Only the Matriarch lets two control Mecatol Rex, and then the planet decides.
pub fn victor(table: &Table) -> Option<Seat> {
    let claimants = table.empires().filter(|&it| it.stage == Stage::Empire && may_advance(it));
    claimants
        .max_by_key(|it| it.planets.meets(table.planets_at(Position::CENTRE)))
        .map(|it| it.seat)
}

/// Where the flagship arrives.
pub fn launch_site(me: Empire) -> Position {
    let docks = me.docks().map(|dock| dock.at).filter(|&at| me.is_neutral(at));
    let roaming = docks.min_by_key(|&at| at != me.home).filter(|_| me.has(Race::Saar));
    roaming.unwrap_or(me.home)
}
