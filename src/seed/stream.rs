//! The random stream behind a printed seed.
//!
//! Only `Pcg64::next_u64` is borrowed. Ranges and shuffles are our own because those of `rand`
//! change between its versions, and a printed seed may not.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;
use sha2::{Digest, Sha256};

use super::PrintedSeed;

pub struct Stream(Pcg64);

impl Stream {
    pub fn new(seed: PrintedSeed) -> Self {
        let digest = Sha256::digest(seed.printed());
        let half = |start: usize| u128::from_be_bytes(std::array::from_fn(|at| digest[start + at]));
        Self(Pcg64::new(half(0), half(16)))
    }

    /// An unbiased number below `bound`, which is not 0. The draw is 64 bits wide on any platform.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let low = product as u64;
            // The first test implies the second, and spares its division nearly always.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// One of the set bits of `bits`, by its position. At least one is set.
    pub fn pick(&mut self, mut bits: u16) -> usize {
        for _ in 0..self.below(bits.count_ones() as usize) {
            bits &= bits - 1;
        }
        bits.trailing_zeros() as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
