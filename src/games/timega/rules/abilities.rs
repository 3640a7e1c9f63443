//! What a player can do in their turn in place of a tactical action, or beside it.

use super::*;
use crate::games::timega::board::RINGS;
use crate::games::timega::verb::{ABILITY, SYSTEM, UNIT};

/// The turns that the Yssaril may skip in a round.
const STALLS: [usize; 4] = [1, 2, 3, 4];

impl Ability {
    /// It takes no action.
    pub fn is_free(self) -> bool {
        matches!(self, Ability::Flip | Ability::Promote)
    }

    pub fn source(self) -> Source {
        match self {
            Ability::Siege => Tech::DeepSpaceCannon.into(),
            Ability::Forge | Ability::Nova => Race::Muaat.into(),
            Ability::Reinforce => Race::Sol.into(),
            Ability::Hatch => Race::Sardakk.into(),
            Ability::Stall => Race::Yssaril.into(),
            Ability::Feint => Rule::Choice.into(),
            Ability::Flip => Tech::FleetLogistics.into(),
            Ability::Promote => Fortune::Veterans.into(),
        }
    }

    /// The units that it can bring, each with how many.
    pub fn lots(self) -> &'static [(Unit, u8)] {
        match self {
            Ability::Forge => &[(Unit::Fighter, 2), (Unit::Destroyer, 1)],
            Ability::Reinforce => &[(Unit::Fighter, 2), (Unit::GroundForce, 2)],
            _ => &[],
        }
    }
}

/// Whether they have it, with a use and a counter left for it.
pub fn has(me: Empire, ability: Ability) -> bool {
    let (source, has_counter) = (ability.source(), me.round.pool > 0);
    match ability {
        Ability::Feint => has_counter,
        _ if !me.has(source) => false,
        Ability::Nova => me.stage >= Stage::Republic && me.can_use(source),
        Ability::Siege | Ability::Forge | Ability::Hatch => has_counter,
        Ability::Reinforce => has_counter && me.uses(source) == 0,
        Ability::Stall => me.uses(source) < me.stage.scale(STALLS),
        Ability::Flip | Ability::Promote => me.uses(source) == 0,
    }
}

/// Where it can be used.
pub fn sites(me: Empire, ability: Ability) -> Set<Position> {
    let (table, round) = (me.table, &me.round);
    let has_room =
        |at| ability.lots().iter().any(|&(unit, _)| me.realm().receivable(unit, 1, at) > 0);
    let with = |kind| me.systems_with(|unit| unit == kind);
    match ability {
        Ability::Siege => {
            let fleets = me.fleets();
            me.hostile().such(|at| at.touching().meets(fleets)) - round.activated
        }
        Ability::Forge => with(Unit::WarSun).such(has_room),
        Ability::Reinforce => with(Unit::Carrier).such(has_room),
        Ability::Nova => (Position::within(RINGS) - table.homes() - me.hostile())
            .without(Position::CENTRE)
            .such(|at| table.hazard(at) != Some(Hazard::Supernova)),
        Ability::Hatch => table.systems_marked(Marker::Larva) - round.activated,
        Ability::Feint => table.galaxy() - round.activated,
        Ability::Flip => round.activated - round.flipped - round.doubled,
        Ability::Promote => with(Unit::GroundForce),
        Ability::Stall => Set::EMPTY,
    }
}

pub fn is_usable(me: Empire, ability: Ability) -> bool {
    has(me, ability) && (ability == Ability::Stall || !sites(me, ability).is_empty())
}

pub fn can_only_feint(me: Empire) -> bool {
    !Ability::all().without(Ability::Feint).any(|ability| is_usable(me, ability))
}

pub fn allows(me: Empire) -> Check {
    need(Ability::all().any(|ability| is_usable(me, ability)), Refusal::NothingToUse)
}

pub fn form(me: Empire, asker: &mut Asker) -> Asked<(Ability, Vec<Step>)> {
    let is_usable = |ability| need(is_usable(me, ability), Refusal::NothingToUse);
    let ability = asker.choice(ABILITY, Ability::all(), is_usable)?;
    let under = |deed: Deed| deed.under(me.seat, ability.source());
    if ability == Ability::Stall {
        return Ok((ability, [Deed::UseUp, Deed::Stall].map(under).into()));
    }
    let at = asker.any(SYSTEM, sites(me, ability))?;
    let flight = tactical::fugitive(me, at).map(|naalu| Errand::Flee(at).of(naalu));
    let activation = [Deed::Activate(at).by(me.seat)].into_iter().chain(flight);
    let engage = |is_forced| [Flow::Limits, Flow::Engage { is_forced }].map(Step::from);
    let steps = match ability {
        Ability::Siege => {
            activation.chain([under(Deed::Besiege(at))]).chain(engage(false)).collect()
        }
        Ability::Feint => activation.chain(engage(false)).chain([Flow::Landing.into()]).collect(),
        Ability::Forge | Ability::Reinforce => {
            let fits = |unit| need(me.realm().receivable(unit, 1, at) > 0, Refusal::NoCapacity);
            let unit = asker.choice(UNIT, ability.lots().iter().map(|it| it.0), fits)?;
            let count = stock::count(ability.lots(), |it| it == unit);
            [Deed::UseUp, Deed::SpendCounter, Deed::Gain(unit, count, at)].map(under).into()
        }
        Ability::Hatch => [under(Deed::Hatch(at))].into_iter().chain(engage(true)).collect(),
        Ability::Nova => vec![under(Deed::Nova(at))],
        Ability::Flip => [Deed::UseUp, Deed::Flip(at)].map(under).into(),
        Ability::Promote => {
            let spend = Deed::Spend(me.force(Unit::GroundForce, at), 1);
            let deeds = [Deed::UseUp, spend, Deed::Build(Unit::ShockTroop, 1, at)];
            deeds.map(under).into_iter().chain([Flow::Limits.into()]).collect()
        }
        Ability::Stall => Vec::new(),
    };
    Ok((ability, steps))
}

/// The first siege of a system leaves a token. Each later one fires.
pub fn besiege(game: &mut Timega, seat: Seat, at: Position) {
    let me = game.table.empire(seat);
    if !me.keepsakes.sieges.contains(at) {
        return game.table[seat].keepsakes.sieges.insert(at);
    }
    let batteries = (at.touching() & me.systems_with(|unit| unit == Unit::Dreadnought)).len();
    let (by, source) = (me.side(), Tech::DeepSpaceCannon.into());
    let shots = [(Aim::CapitalShip, 1), (Aim::AnyShip, batteries)];
    let volleys = shots.map(|(aim, count)| Hits { at, aim, count, piercing: 0, by, source });
    for side in me.foes_at(at) {
        game.push(volleys.map(|hits| Flow::Strike(side, hits)));
    }
}

pub fn nova(game: &mut Timega, seat: Seat, at: Position) {
    game.table[seat].keepsakes.retired.push(Race::Muaat.into());
    game.table.turn.iter_mut().for_each(|turn| turn.at = Some(at));
    for planet in game.table.planets_at(at) {
        deeds::dispossess(game, planet, Rule::Supernova.into());
        game.table.players.iter_mut().for_each(|player| player.keepsakes.moorings.remove(planet));
    }
    game.table.markers.retain(|&((marker, of), _)| of != at || marker == Marker::Ember);
    game.table[at].tile = Some(game.table.components.map.supernova);
    for beside in at.touching() {
        carry_out(game, seat, Deed::Mark(Marker::Ember, beside), Race::Muaat);
    }
}

/// The counter lies fleet side up, and activates nothing. Larvae without a piece stay as they are.
pub fn hatch(game: &mut Timega, seat: Seat, at: Position) {
    let me = game.table.empire(seat);
    let pieces = me.realm().reinforcements(Unit::Destroyer, &me.census());
    let count = stock::take(&mut game.table.markers, (Marker::Larva, at), pieces);
    let round = &mut game.table[seat].round;
    round.pool = round.pool.saturating_sub(1);
    (round.activated, round.flipped) = (round.activated.with(at), round.flipped.with(at));
    game.table.turn.iter_mut().for_each(|turn| turn.at = Some(at));
    if count > 0 {
        carry_out(game, seat, Deed::Build(Unit::Destroyer, count, at), Race::Sardakk);
    }
}
