//! Who sits where in a simulated game, and in which role.

use std::sync::Arc;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha20Rng;
use smol_str::SmolStr;

use super::{Answer, Broken, Computer, Game, Obedience, Seat, Seed, Setup, Skill, Tactics};
use super::{play, settle};

pub type Answers<G> = Vec<(Seat, Answer<G>)>;

#[derive(Clone, Debug)]
pub struct Lineup {
    /// By seat.
    pub computers: Vec<Computer>,
    /// By seat. Without them, the seats choose for themselves.
    roles: Vec<&'static str>,
    /// The seat of each entrant.
    pub seats: Vec<Seat>,
}

impl Lineup {
    /// The same player in every seat.
    pub fn of(skill: Skill, seats: u8) -> Lineup {
        let computers = vec![Computer::of(skill); seats.into()];
        Lineup { computers, roles: Vec::new(), seats: Seat::all(seats).collect() }
    }

    /// The lineup of game `number` of a series. In each run of as many games as there are roles,
    /// every entrant has every role once. From run to run they move on a seat, and the roles stand
    /// in a new order.
    pub fn rotated(entrants: &[Computer], roles: &[&'static str], number: u64) -> Lineup {
        let (mut computers, mut roles) = (entrants.to_vec(), roles.to_vec());
        let (count, kinds) = (entrants.len().max(1) as u64, roles.len().max(1) as u64);
        let (run, shift) = (number / kinds, (number / kinds % count) as u8);
        roles.shuffle(&mut Seed::from_number(run).side_stream(u64::MAX));
        roles.rotate_left((number % kinds) as usize);
        roles.truncate(entrants.len());
        if roles.len() == entrants.len() {
            roles.rotate_right(shift.into());
        }
        computers.rotate_right(shift.into());
        let seats = Seat::all(count as u8).map(|seat| seat.left(shift, count as u8)).collect();
        Lineup { computers, roles, seats }
    }

    /// A game in which the seats have taken their roles, with the answers that this took.
    pub fn start<G: Game>(
        &self,
        setup: &Setup,
        components: Arc<G::Components>,
    ) -> Result<(G, Answers<G>), Broken> {
        let (mut game, mut answers) = (G::start(setup, components), Vec::new());
        settle(&mut game, |_| {})?;
        let choice = |game: &G, (seat, &role): (Seat, &&'static str)| {
            let wish = G::ranking_order(&[SmolStr::new_static(role)]);
            let Obedience::Once(answer) = G::obey(&wish, game.view(Some(seat))) else {
                return None;
            };
            Some((seat, answer))
        };
        let wishes = Seat::all(setup.seats).zip(&self.roles);
        while let Some((seat, answer)) = wishes.clone().find_map(|wish| choice(&game, wish)) {
            play(&mut game, seat, &answer)?;
            answers.push((seat, answer));
        }
        Ok((game, answers))
    }

    /// What a seat that plays with a purpose does out of turn, such as a gift. It must come before
    /// the turn that it is meant for.
    pub fn interjection<G: Tactics>(
        &self,
        game: &G,
        rng: &mut ChaCha20Rng,
    ) -> Option<(Seat, Answer<G>)> {
        (0..).map(Seat).zip(&self.computers).find_map(|(seat, computer)| {
            let view = game.view(Some(seat));
            let may_speak = computer.skill != Skill::Random && !G::is_awaited(view);
            Some((seat, may_speak.then(|| G::advise(view, rng))??.answer))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entrant_has_every_role_in_every_seat_once_in_36_games() {
        let roles = ["a", "b", "c", "d", "e", "f"];
        let mut entrants = [Computer::of(Skill::Quick); 6];
        entrants[2] = Computer::of(Skill::Strong);
        let mut places = std::collections::BTreeSet::new();
        for number in 42..78 {
            let lineup = Lineup::rotated(&entrants, &roles, number);
            for (entrant, seat) in lineup.seats.iter().enumerate() {
                assert_eq!(lineup.computers[seat.index()].skill, entrants[entrant].skill);
                places.insert((entrant, *seat, lineup.roles[seat.index()]));
            }
        }
        assert_eq!(places.len(), 6 * 36);
    }
}
