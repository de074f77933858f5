//! The random stream behind a printed seed.
//!
//! Only `Pcg64::next_u64` is borrowed. Ranges and shuffles are our own because those of `rand`
//! change between its versions, and a printed seed may not.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;
use sha2::{Digest, Sha256};

use super::PrintedSeed;

/// How many bits each number has set, and where. A loop over them would mispredict at every draw.
static SET_BITS: [(u8, [u8; 9]); 512] = {
    let mut table = [(0, [0; 9]); 512];
    let mut bits = 1_usize;
    while bits < 512 {
        let highest = bits.ilog2();
        let (count, mut positions) = table[bits ^ (1 << highest)];
        positions[count as usize] = highest as u8;
        table[bits] = (count + 1, positions);
        bits += 1;
    }
    table
};

pub struct Stream(Pcg64);

impl Stream {
    pub fn new(seed: PrintedSeed) -> Self {
        Self::of_text(&seed.printed())
    }

    pub fn of_text(text: &[u8]) -> Self {
        let digest = Sha256::digest(text);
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

    /// One of the set bits of `bits`, by its position. One to nine of the lowest nine are set.
    pub fn pick(&mut self, bits: u16) -> usize {
        let (count, positions) = &SET_BITS[usize::from(bits)];
        positions[self.below((*count).into())].into()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
