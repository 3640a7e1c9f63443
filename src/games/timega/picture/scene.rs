//! The table, with what several parts of the picture want to know about it.

use std::ops::Deref;

use crate::games::galaxy::building::next_places;
use crate::games::galaxy::drawing::roster::Roster;
use crate::games::presented::Voice;
use crate::games::timega::prelude::*;
use crate::games::timega::rules::building::free_places;
use crate::games::timega::words::words;
use crate::say;
use crate::text::{Lang, Words};

pub struct Scene<'a> {
    pub table: &'a Table,
    pub words: Words,
    pub lang: Lang,
    roster: Roster<'a>,
    /// Those that all can use.
    pub wormholes: [Set<Position>; 3],
}

impl<'a> Deref for Scene<'a> {
    type Target = Roster<'a>;

    fn deref(&self) -> &Roster<'a> {
        &self.roster
    }
}

impl<'a> Scene<'a> {
    pub fn new(table: &'a Table, Voice { lang, names }: Voice<'a>) -> Scene<'a> {
        let words = words(lang);
        let races = table.players.iter().map(|player| player.race.map(|it| it.name(lang)));
        let roster =
            Roster::new(names, races.collect(), |count| say!(words, "seat", count = count));
        let wormholes =
            [Wormhole::Alpha, Wormhole::Beta, Wormhole::Delta].map(|it| table.wormholes(it));
        Scene { table, words, lang, roster, wormholes }
    }

    pub fn round(&self) -> String {
        match self.table.phase {
            Phase::Setup => say!(self.words, "phase-setup"),
            _ => say!(self.words, "picture-round", round = self.table.round),
        }
    }

    pub fn phase(&self) -> String {
        match self.table.phase {
            _ if self.table.winner.is_some() => say!(self.words, "picture-over"),
            Phase::Setup => say!(self.words, "picture-before"),
            phase => say!(self.words, format!("phase-{}", phase.id())),
        }
    }

    pub fn side(&self, side: Side) -> String {
        side.seat().map_or_else(|| say!(self.words, "guards"), |seat| self.who(seat))
    }

    /// The places that are being filled with tiles.
    pub fn next_vacancies(&self) -> Set<Position> {
        let is_building = self.table.players.iter().any(|player| player.tiles > 0);
        next_places(free_places(self.table)).such(|_| is_building)
    }

    pub fn battle_at(&self, at: Position) -> Option<&'a Battle> {
        self.table.battle.as_ref().filter(|battle| battle.at == at)
    }

    /// Whether a battle there is delayed.
    pub fn is_contested(&self, at: Position) -> bool {
        self.battle_at(at).is_none() && self.table[at].sides().len() > 1
    }

    pub fn wormholes_at(&self, at: Position) -> Set<Wormhole> {
        Wormhole::all().such(|kind| self.wormholes[kind as usize].contains(at))
    }

    /// Those of whom something is true.
    pub fn players(&self, test: impl Fn(&Player) -> bool) -> Set<Seat> {
        self.seats().filter(|&seat| test(&self.table[seat])).collect()
    }
}
