//! Cards of any shape, and the sheet that one printed seed stands for.

use super::Deal;
use super::shape::{CardShape, MOST_CELLS};
use crate::input::limits;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CardSheet {
    pub(super) deal: Deal,
    pub(super) cards: [CardCells; limits::CARDS_A_SHEET],
    /// How many of the last cards were never printed.
    pub(in crate::games) left_out: u8,
}

impl CardSheet {
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// Those that are printed, from top to bottom.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        let shape = self.deal.shape();
        self.cards[..(shape.cards_a_sheet - self.left_out).into()]
            .iter()
            .map(move |&cells| Card::new(shape, cells))
    }
}
