//! The one source of chance in a game, which anyone can replay from the seed.

use std::fmt;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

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

    /// Fisher-Yates, written out because `rand` may change its own between versions and stored
    /// games must stay checkable.
    pub fn shuffle<T>(&mut self, name: &str, cards: &mut Vec<T>) -> super::Shuffle {
        let mut generator = ChaCha20Rng::from_seed(self.seed.0);
        generator.set_stream(self.stream);
        generator.set_word_pos(self.position.into());
        let start = self.position;
        let mut numbered: Vec<(u16, T)> = (0..).zip(cards.drain(..)).collect();
        for last in (1..numbered.len()).rev() {
            let bound = last as u32 + 1;
            let fair = u32::MAX - u32::MAX % bound;
            let word = loop {
                self.position += 1;
                let word = generator.next_u32();
                if word < fair {
                    break word;
                }
            };
            numbered.swap(last, (word % bound) as usize);
        }
        let order;
        (order, *cards) = numbered.into_iter().unzip();
        super::Shuffle { deck: name.into(), stream: self.stream, position: start, order }
    }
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
        assert_ne!(first.order, second.order);
    }

    #[test]
    fn every_order_of_three_cards_is_about_as_likely() {
        let mut chance = Chance::new(Seed::from_number(2));
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..6000 {
            *counts.entry(chance.shuffle("deck", &mut vec![(); 3]).order).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }

    #[test]
    fn the_record_of_a_shuffle_is_the_order_of_the_cards() {
        let mut cards: Vec<u16> = (0..10).collect();
        let record = Chance::new(Seed::from_number(3)).shuffle("deck", &mut cards);
        assert_eq!(record.order, cards);
    }
}
