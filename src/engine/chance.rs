//! The one source of chance in a game, which anyone can replay from the seed.

use std::fmt;
use std::num::NonZeroU8;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use smol_str::SmolStr;

/// Secret until the game ends. Its `Debug` form is blank, so that it can't reach a log.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] [u8; 32]);

impl Seed {
    /// A seed that nobody can guess: `rand` keys its generator from the operating system.
    pub fn unpredictable() -> Seed {
        Seed(rand::random())
    }

    /// A repeatable seed, for simulations and `--seed`.
    pub fn from_number(number: u64) -> Seed {
        Seed(Sha256::digest(number.to_le_bytes()).into())
    }

    /// A seed for a game that a computer player only imagines.
    pub fn drawn_from(rng: &mut impl Rng) -> Seed {
        let mut bytes = [0; 32];
        rng.fill_bytes(&mut bytes);
        Seed(bytes)
    }

    /// The SHA-256 of the seed's 32 bytes, which commits to it without giving it away.
    pub fn fingerprint(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    /// A generator for whatever isn't the game's own chance, such as a computer player.
    pub fn side_stream(&self, number: u64) -> ChaCha20Rng {
        let mut generator = ChaCha20Rng::from_seed(self.0);
        generator.set_stream(number | 1 << 63);
        generator
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// A ChaCha20 generator, stored as its seed, stream and position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    seed: Seed,
    stream: u64,
    /// How many 32-bit words of the stream are used up.
    position: u64,
}

impl Chance {
    pub fn new(seed: Seed) -> Chance {
        Chance { seed, stream: 0, position: 0 }
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Goes on from the start of another stream. Those from 2⁶³ up are the side streams, so the
    /// highest bit is ignored.
    pub fn switch_to(&mut self, stream: u64) {
        (self.stream, self.position) = (stream & (u64::MAX >> 1), 0);
    }

    /// The stream, and how many of its words are used up.
    pub fn place(&self) -> (u64, u64) {
        (self.stream, self.position)
    }

    /// A fair number below each of the `bounds`. It is written out, because `rand` may change its
    /// own methods between versions and stored games must stay checkable.
    fn numbers_below(&mut self, bounds: impl Iterator<Item = u32>) -> Vec<u32> {
        let mut generator = ChaCha20Rng::from_seed(self.seed.0);
        generator.set_stream(self.stream);
        generator.set_word_pos(self.position.into());
        let below = |bound| loop {
            self.position += 1;
            let word = generator.next_u32();
            if word < u32::MAX - u32::MAX % bound {
                break word % bound;
            }
        };
        bounds.map(below).collect()
    }

    /// Fisher-Yates, from the last card down.
    pub fn shuffle<T>(&mut self, name: &str, cards: &mut Vec<T>) -> Draw {
        let (stream, position) = self.place();
        let mut numbered: Vec<(u16, T)> = (0..=u16::MAX).zip(cards.drain(..)).collect();
        let places = (1..numbered.len()).rev();
        let others = self.numbers_below(places.clone().map(|last| last as u32 + 1));
        places.zip(others).for_each(|(last, other)| numbered.swap(last, other as usize));
        let order;
        (order, *cards) = numbered.into_iter().unzip();
        Draw { name: name.into(), stream, position, fall: Fall::Order(order) }
    }

    /// Gives each of the `dice` a face from 1 to `sides`.
    pub fn roll(&mut self, name: &str, sides: NonZeroU8, dice: &mut [u8]) -> Draw {
        let (stream, position) = self.place();
        let numbers = self.numbers_below(dice.iter().map(|_| sides.get().into()));
        dice.iter_mut().zip(numbers).for_each(|(die, number)| *die = number as u8 + 1);
        Draw { name: name.into(), stream, position, fall: Fall::Roll { sides, faces: dice.into() } }
    }

    /// Shuffles as many cards or rolls the same dice as `draw` did, from where this generator is.
    pub fn repeat(&mut self, draw: &Draw) -> Draw {
        match &draw.fall {
            Fall::Order(order) => self.shuffle(&draw.name, &mut order.clone()),
            Fall::Roll { sides, faces } => self.roll(&draw.name, *sides, &mut faces.clone()),
        }
    }
}

/// The record of one shuffle or roll, enough to check it against the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    /// The deck, or what the dice were rolled for.
    #[serde(alias = "deck")]
    pub name: SmolStr,
    pub stream: u64,
    pub position: u64,
    #[serde(flatten)]
    pub fall: Fall,
}

/// How the cards or dice fell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fall {
    /// For each place in the deck, where its card lay before.
    Order(Vec<u16>),
    Roll {
        sides: NonZeroU8,
        faces: Vec<u8>,
    },
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_generator_goes_on_where_it_stopped() {
        let mut chance = Chance::new(Seed::from_number(1));
        let first = chance.shuffle("deck", &mut vec![(); 30]);
        let json = serde_json::to_string(&chance).unwrap();
        let mut stored: Chance = serde_json::from_str(&json).unwrap();
        let second = chance.shuffle("deck", &mut vec![(); 30]);
        assert_eq!(stored.shuffle("deck", &mut vec![(); 30]), second);
        assert_ne!(first.fall, second.fall);
    }

    #[test]
    fn every_order_of_three_cards_is_about_as_likely() {
        let mut chance = Chance::new(Seed::from_number(2));
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..6000 {
            let mut cards = vec![0, 1, 2];
            chance.shuffle("deck", &mut cards);
            *counts.entry(cards).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }

    #[test]
    fn the_record_of_a_shuffle_is_the_order_of_the_cards() {
        let mut cards: Vec<u16> = (0..10).collect();
        let record = Chance::new(Seed::from_number(3)).shuffle("deck", &mut cards);
        assert_eq!(record.fall, Fall::Order(cards));
    }

    #[test]
    fn every_face_of_a_die_is_about_as_likely_and_a_stored_roll_can_be_repeated() {
        let (mut chance, mut dice) = (Chance::new(Seed::from_number(4)), [0; 6000]);
        let record = chance.roll("combat", NonZeroU8::new(6).unwrap(), &mut dice);
        let counts = [1, 2, 3, 4, 5, 6].map(|face| dice.iter().filter(|&&die| die == face).count());
        assert_eq!(counts.iter().sum::<usize>(), dice.len());
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
        let stored: Draw = serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap();
        assert_eq!(Chance::new(chance.seed()).repeat(&stored), record);
        assert_ne!(chance.repeat(&stored).fall, record.fall);
    }
}
