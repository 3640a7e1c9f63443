//! All that is added to a combat roll.

use super::Gunnery;
use crate::games::timega::prelude::*;

/// The hits with a kind of unit that end the Jol-Nar's penalty for it.
const LESSONS: u8 = 6;

impl Gunnery<'_> {
    fn technology_bonus(&mut self, unit: Unit) -> i16 {
        let (round, is_first) = self.party.map_or((0, false), |it| (it.1, it.0.is_first_meeting));
        let is = |kind| i16::from(unit == kind);
        self.gives(Tech::HylarAssaultLaser, |_| unit.is_escort().into())
            + self.gives(Tech::IonCannons, |_| 2 * is(Unit::Dreadnought))
            + self.gives(Tech::HyperMetabolism, |_| {
                is(Unit::Destroyer) * i16::from(round.saturating_sub(1))
            })
            + self.gives(Tech::AdvancedFighters, |_| is(Unit::Fighter))
            + self.gives(Tech::Cybernetics, |_| is(Unit::Fighter))
            + self.gives(Tech::XenoPsychology, |_| (round == 1 && is_first).into())
    }

    fn personnel_bonus(&mut self, unit: Unit) -> i16 {
        let is_advised = self.empire().is_some_and(|me| me.round.advised == Some(self.at));
        let is_whole = self.party.is_none_or(|it| !it.0.lost.contains(&unit));
        let is_first_round = self.party.is_some_and(|it| it.1 == 1);
        self.gives(Person::Cultist, |it| (it.own[unit] >= 3 && is_whole).into())
            + self.gives(Person::Advisor, |_| (is_advised && is_first_round).into())
            + self.gives(Person::Tactician, |it| (it.theirs[unit] == 0).into())
            + self.gives(Person::Champion, |it| {
                let theirs = it.theirs.count(Unit::is_non_fighter_ship);
                theirs.saturating_sub(it.own.count(Unit::is_ship)) as i16
            })
    }

    fn race_bonus(&mut self, unit: Unit) -> i16 {
        let Some((me, race)) = self.empire().zip(self.powers.race) else { return 0 };
        let (table, at, is) = (self.table, self.at, |kind| i16::from(unit == kind));
        let own = self.gives(race, |it| match race {
            Race::Sol => (me.round.focus == Some(unit)).into(),
            Race::Creuss => (unit.is_escort() && table.wormhole_systems().contains(at)).into(),
            Race::L1z1x => is(Unit::Dreadnought) * it.network(),
            Race::Naalu => is(Unit::Fighter) * me.stage.scale([0, 1, 2, 3]),
            Race::Sardakk => it.party.is_some_and(|it| it.0.is_frenzied).into(),
            Race::JolNar => {
                let hits = stock::count(&me.keepsakes.hits, |kind| kind == unit);
                -i16::from(hits < LESSONS - me.mastered())
            }
            Race::Winnu => match it.own.lots().filter(|(unit, _)| unit.is_ship()).count() {
                7.. => 2,
                5.. => 1,
                _ => 0,
            },
            Race::Yssaril => (unit.is_escort() && table.phase == Phase::Action).into(),
            _ => 0,
        });
        own + self.gives(race.flagship(), |it| match race.flagship() {
            _ if unit != Unit::Flagship => 0,
            Flagship::WrathOfKenara => {
                stock::count(&me.keepsakes.grudges, |seat| it.foe == seat.into()).into()
            }
            Flagship::SalaiSaiCorian => {
                at.touching().iter().map(|at| me.foes_at(at).len()).sum::<u8>().min(3).into()
            }
            _ => 0,
        })
    }

    /// The guards hold one bonus at a time.
    fn guards_bonus(&mut self) -> i16 {
        let table = self.table;
        if table.enforces(Agenda::AncientArtifact, Verdict::Against) {
            return self.note(Agenda::AncientArtifact, 2);
        }
        let is_helped =
            table.empires().any(|it| it.has(Fortune::GuardCodes) && it.side() != self.foe);
        self.note(Fortune::GuardCodes, 2 * i16::from(is_helped))
    }

    /// What is added to the unit's combat rolls.
    pub fn bonus(&mut self, unit: Unit) -> i16 {
        let (table, is) = (self.table, |kind| i16::from(unit == kind));
        let is_funded = table.enforces(Agenda::WarFunding, Verdict::Against);
        let is_covered = self.is_defending && table.hazard(self.at) == Some(Hazard::Nebula);
        let guards = if self.side == Side::Guards { self.guards_bonus() } else { 0 };
        guards
            + i16::from(is_covered)
            + self.technology_bonus(unit)
            + self.personnel_bonus(unit)
            + self.race_bonus(unit)
            + self.note(Agenda::WarFunding, is(Unit::Fighter) * i16::from(is_funded))
            + self.gives(Fortune::SunLenses, |_| 2 * is(Unit::WarSun))
            + self.gives(Fortune::Aces, |_| is(Unit::Fighter))
            + self.gives(Fortune::GuardCodes, |it| 2 * i16::from(it.foe == Side::Guards))
    }
}
