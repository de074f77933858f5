//! Two tickets repeat each other if they hold the same numbers, however those are arranged.

use super::{CardSheet, ListedSheet, ninety};
use crate::games::RepeatKey;

/// Bit `n` stands for the number `n`.
fn number_set(cells: &[u8]) -> u128 {
    cells.iter().fold(0, |set, cell| set | 1 << cell) & !1
}

impl CardSheet {
    /// A dealt ticket is whole, so it can have a key of 64 bits.
    pub fn repeat_key(&self, index: usize) -> RepeatKey {
        ninety::rank(number_set(&self.cards[index])).into()
    }
}

impl ListedSheet {
    pub fn repeat_key(&self, index: usize) -> RepeatKey {
        number_set(self.numbers(index))
    }
}

#[test]
fn the_arrangement_does_not_count() {
    assert_eq!(number_set(&[7, 0, 90, 1]), number_set(&[1, 7, 90]));
    assert_ne!(number_set(&[7, 0, 90, 1]), number_set(&[1, 7, 89]));
}
