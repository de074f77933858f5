//! Two cards of numbers repeat each other if they hold the same ones, however those are arranged.
//! Cards of a short deck may all hold the same, so there it is the arrangement that counts.

use sha2::{Digest, Sha256};

use super::{CardSheet, Deal, ninety};
use crate::seed::RepeatKey;

/// Bit `n` stands for the number `n`.
fn number_set(cells: &[u8]) -> u128 {
    cells.iter().fold(0, |set, cell| set | 1 << cell) & !1
}

impl Deal {
    /// For a card with these `cells`, none of which is past the last ball.
    pub(super) fn repeat_key(self, cells: &[u8]) -> RepeatKey {
        if self.balls().is_some() {
            return number_set(cells);
        }
        let digest = Sha256::digest(cells);
        RepeatKey::from_be_bytes(std::array::from_fn(|at| digest[at]))
    }
}

impl CardSheet {
    pub fn repeat_key(&self, index: usize) -> RepeatKey {
        match self.deal {
            // A dealt ticket is whole, so it can have a key of 64 bits.
            Deal::Ninety(_) => ninety::rank(&self.cards[index]).into(),
            Deal::Square(_) => self.deal.repeat_key(&self.cards[index]),
        }
    }
}

#[test]
fn the_arrangement_does_not_count() {
    assert_eq!(number_set(&[7, 0, 90, 1]), number_set(&[1, 7, 90]));
    assert_ne!(number_set(&[7, 0, 90, 1]), number_set(&[1, 7, 89]));
}
