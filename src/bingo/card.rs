//! Cards of any shape.

use super::shape::{CardShape, MOST_CELLS};
use crate::seed::LONG_LETTER;

/// The letter that the seed of a game of balls starts with.
pub const SEED_LETTER: u8 = b'B';
/// And that of a game of words or pictures.
pub const DECK_SEED_LETTER: u8 = LONG_LETTER;

/// What lists and text have for the free cell, in every language.
pub const FREE: &str = "FREE";

/// Row by row, with 0 where there is no number.
pub type CardCells = [u8; MOST_CELLS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    shape: CardShape,
    cells: CardCells,
}

impl Card {
    pub(super) fn new(shape: CardShape, cells: CardCells) -> Self {
        Self { shape, cells }
    }

    pub fn shape(&self) -> CardShape {
        self.shape
    }

    /// Row by row, with 0 where there is no number.
    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.shape.cells()]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells().chunks(self.shape.columns.into())
    }

    /// Its cells without the blanks, and then zeros. A free cell keeps its place.
    pub fn places(&self) -> CardCells {
        if self.shape.is_square() {
            return self.cells;
        }
        // Blanks fall at random, so a branch on each would often be mispredicted.
        let (mut numbers, mut count) = ([0; MOST_CELLS], 0);
        for &cell in self.cells() {
            numbers[count] = cell;
            count += usize::from(cell != 0);
        }
        numbers
    }
}

/// The numbers among `cells`.
pub fn numbers_in(cells: &[u8]) -> impl Iterator<Item = u8> {
    cells.iter().copied().filter(|&cell| cell != 0)
}
