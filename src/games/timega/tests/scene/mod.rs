//! A position that a test sets up, plays on by typed commands, and looks at.

mod playing;

use crate::engine::Game;
use crate::games::galaxy::rehearsal;
use crate::games::timega::board::{PLACES, RINGS};
use crate::games::timega::components::TileInfo;
use crate::games::timega::components::tests::shipped;
pub use crate::games::timega::ids::Unit::{
    Carrier, Cruiser, Destroyer, Dock, Dreadnought, Fighter, Flagship, GroundForce, HacanMercenary,
    Mech, Mercenary, Sas, Shield, ShockTroop, WarSun,
};
pub use crate::games::timega::prelude::*;
use crate::games::timega::rules::{development, setup};
use crate::games::timega::underway::Motion;

pub const A: Seat = Seat(0);
pub const B: Seat = Seat(1);
pub const C: Seat = Seat(2);
pub const D: Seat = Seat(3);

/// A system by its label, such as "301".
pub fn at(label: &str) -> Position {
    (0..PLACES).map(Position).find(|at| at.label() == label).unwrap()
}

#[derive(Clone)]
pub struct Scene {
    pub game: Timega,
}

impl AsMut<Timega> for Scene {
    fn as_mut(&mut self) -> &mut Timega {
        &mut self.game
    }
}

impl Scene {
    /// Round 2 on a map of empty space. The homes of A to D are 401, 405, 413 and 417, and 401
    /// leads to Mecatol Rex by 301, 201 and 101. Everybody has their home planets and their dock,
    /// but no other unit and no technology. There are no guards. D is the speaker, and moves last.
    pub fn of(races: &[Race]) -> Scene {
        let mut game: Timega = rehearsal::start(4, 1, &["choose-races"], shipped());
        let table = &mut game.table;
        Position::within(RINGS).iter().skip(1).for_each(|at| table[at].tile = Some(Tile(2)));
        let others = [Race::Hacan, Race::Winnu, Race::Letnev, Race::JolNar];
        let all = races.iter().copied().chain(others.into_iter().filter(|it| !races.contains(it)));
        Seat::all(4).zip(all).for_each(|(seat, race)| setup::lead(table, seat, race));
        (table.speaker, table.order, table.round) = (D, vec![A, B, C, D], 2);
        setup::muster(&mut game);
        let table = &mut game.table;
        table.systems.iter_mut().for_each(|system| system.forces.retain(|it| it.0.unit == Dock));
        table.players.iter_mut().for_each(|player| player.powers.techs = Set::EMPTY);
        table.stack.clear();
        table.markers.clear();
        game.take_log();
        Scene { game }
    }

    /// A is the Hacan, whose dock on Arretze builds 4, and B the Winnu. Neither fights differently.
    pub fn plain() -> Scene {
        Scene::of(&[])
    }

    pub fn planet(&self, id: &str) -> Planet {
        let components = &self.game.table.components;
        components.all_planets().iter().find(|&it| components[it].id == id).expect(id)
    }

    /// Lays the tile of this planet.
    pub fn lay(&mut self, planet: &str, label: &str) -> &mut Self {
        self.game.table[at(label)].tile =
            Some(self.game.table.components[self.planet(planet)].tile);
        self
    }

    pub fn hazard(&mut self, hazard: Hazard, label: &str) -> &mut Self {
        self.bare_tile(label, |tile| tile.hazard == Some(hazard))
    }

    pub fn wormhole(&mut self, kind: Wormhole, label: &str) -> &mut Self {
        self.bare_tile(label, |tile| tile.wormholes == Set::of(kind))
    }

    fn bare_tile(&mut self, label: &str, test: impl Fn(&TileInfo) -> bool) -> &mut Self {
        let components = self.game.table.components.clone();
        let found = components
            .all_tiles()
            .find(|&it| test(&components[it]) && components[it].planets.is_empty());
        self.game.table[at(label)].tile = found;
        self
    }

    /// Lays the planet's tile, and gives the seat all its planets.
    pub fn colony(&mut self, seat: Seat, planet: &str, label: &str) -> &mut Self {
        let planets = self.lay(planet, label).game.table.planets_at(at(label));
        self.game.table[seat].planets = self.game.table[seat].planets | planets;
        self
    }

    /// 17 more resources and 8 more influence, with a red and a green specialty, far from all else.
    pub fn rich(&mut self, seat: Seat) -> &mut Self {
        self.colony(seat, "bereg", "409").colony(seat, "capha", "410").colony(
            seat,
            "hopes_end",
            "411",
        );
        self.colony(seat, "lazar", "420")
            .colony(seat, "sem_lore", "421")
            .colony(seat, "mirage", "422")
    }

    pub fn dock(&mut self, seat: Seat, planet: &str) -> &mut Self {
        self.game.table.add(development::dock_for(self.empire(seat), self.planet(planet)), 1);
        self
    }

    pub fn put(
        &mut self,
        side: impl Into<Side> + Copy,
        units: &[(u8, Unit)],
        label: &str,
    ) -> &mut Self {
        units.iter().for_each(|&(count, unit)| {
            self.game.table.add(Force::new(side, unit, at(label)), count)
        });
        self
    }

    pub fn mark(&mut self, marker: Marker, count: u8, label: &str) -> &mut Self {
        stock::add(&mut self.game.table.markers, (marker, at(label)), count);
        self
    }

    /// A person comes with a planet that has two slots of their colour.
    pub fn give(&mut self, seat: Seat, source: impl Into<Source>) -> &mut Self {
        let source = source.into();
        if let Source::Person(person) = source {
            let (colour, label) =
                (self.game.table.components.personnel[person].colour, ["307", "308", "309"]);
            self.colony(
                seat,
                ["industrex", "tempesta", "faunus"][colour as usize],
                label[colour as usize],
            );
        }
        let powers = &mut self.game.table[seat].powers;
        match source {
            Source::Tech(tech) => powers.techs.insert(tech),
            Source::Person(person) => powers.staff.insert(person),
            Source::Contraband(it) => powers.contraband.insert(it),
            Source::Fortune(card) => {
                powers.fortunes.insert(card);
                self.game.decks.fortunes.retain(|&it| it != card);
            }
            Source::Contract(contract) => {
                self.game.decks.contracts.retain(|&it| it != contract);
                self.game.change_hand(seat, |hand| {
                    hand.contracts.push(Commission { contract, clauses: Set::EMPTY })
                });
            }
            _ => panic!("{source:?} can't be given"),
        }
        self
    }

    pub fn stage(&mut self, seat: Seat, stage: Stage) -> &mut Self {
        self.game.table[seat].powers.stage = stage;
        self
    }

    pub fn law(&mut self, agenda: Agenda, verdict: Verdict) -> &mut Self {
        self.game.decks.agendas.retain(|&it| it != agenda);
        self.game.table.council.laws.push((agenda, verdict));
        self
    }

    /// Puts it before the council, with the speaker's intent for it.
    pub fn motion(&mut self, agenda: Agenda) -> &mut Self {
        self.game.decks.agendas.retain(|&it| it != agenda);
        let council = &mut self.game.table.council;
        council.motions.push(Motion {
            agenda,
            intent: Some(Verdict::For),
            target: None,
            is_decree: false,
        });
        self
    }

    /// These are drawn next, the first one first.
    pub fn stack_agendas(&mut self, agendas: &[Agenda]) -> &mut Self {
        self.game.decks.agendas.retain(|it| !agendas.contains(it));
        self.game.decks.agendas.extend(agendas.iter().rev());
        self.game.table.council.is_open = true;
        self
    }

    /// The next dice are hits (`true`) and misses on this value.
    pub fn rig_at(&mut self, dice: &[(u8, bool)]) -> &mut Self {
        let fits =
            |rolled: &[u8]| rolled.iter().zip(dice).all(|(face, (on, hits))| (face >= on) == *hits);
        rehearsal::rig(&mut self.game.chance, dice.len(), fits);
        self
    }

    /// The next dice show these faces.
    pub fn rig(&mut self, faces: &[u8]) -> &mut Self {
        rehearsal::rig(&mut self.game.chance, faces.len(), |rolled| rolled == faces);
        self
    }
}
