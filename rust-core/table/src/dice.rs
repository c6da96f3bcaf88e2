//! Chance that can be stored and replayed.

use std::fmt;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

/// A seed, and how often it has been used. It is as secret as the cards that it will deal.
///
/// Stored games depend on every draw staying the same, so the sampling is done here and not by
/// `rand`, whose algorithms may change between versions.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    seed: [u8; 32],
    throws: u64,
}

impl Dice {
    /// Unused dice.
    pub fn new(seed: [u8; 32]) -> Self {
        Self { seed, throws: 0 }
    }

    /// Dice for a test or a command line, where the seed is a plain number.
    pub fn numbered(number: u64) -> Self {
        let mut seed = [0; 32];
        seed[..8].copy_from_slice(&number.to_le_bytes());
        Self::new(seed)
    }

    /// A number below `bound`, which must not be 0.
    pub fn below(&mut self, bound: usize) -> usize {
        below(&mut self.throw(), bound)
    }

    /// Puts `things` in an order of which each is as likely as any other.
    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        let mut throw = self.throw();
        for last in (1..things.len()).rev() {
            things.swap(last, below(&mut throw, last + 1));
        }
    }

    fn throw(&mut self) -> ChaCha20Rng {
        let mut throw = ChaCha20Rng::from_seed(self.seed);
        throw.set_stream(self.throws);
        self.throws += 1;
        throw
    }
}

fn below(throw: &mut ChaCha20Rng, bound: usize) -> usize {
    let bound = bound as u64;
    let fair = u64::MAX - u64::MAX % bound;
    loop {
        let number = throw.next_u64();
        if number < fair {
            return (number % bound) as usize;
        }
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Dice")
    }
}

#[cfg(test)]
mod tests {
    use super::Dice;

    #[test]
    fn the_generator_and_the_shuffle_are_pinned() {
        // ChaCha20's first eight bytes for a key of zeros are 76 b8 e0 ad a0 f1 3d 90 (RFC 8439,
        // appendix A.1).
        assert_eq!(Dice::numbered(0).below(1 << 16), 0xB876);
        let mut dice = Dice::numbered(1);
        let mut deck = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        dice.shuffle(&mut deck);
        assert_eq!(
            (deck, dice.below(1000)),
            ([1, 6, 9, 4, 5, 3, 0, 2, 8, 7], 206)
        );
    }
}
