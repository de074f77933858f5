//! The shape of a card. Prizes, lists, pages and drawings take their sizes from here.

use crate::language::Language;
use crate::seed::{Serial, TypedSerial};

/// Cells on the largest card.
pub const MOST_CELLS: usize = CardShape::NINETY.cells();

/// The fields are bytes, as a million cards may each carry a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardShape {
    pub rows: u8,
    pub columns: u8,
    pub blanks_a_row: u8,
    /// The row and column, from 0, of a cell that has no number and counts as called.
    pub free_cell: Option<[u8; 2]>,
    /// The balls are numbered from 1 to this.
    pub balls: u8,
    pub cards_a_sheet: u8,
}

impl CardShape {
    pub const NINETY: Self =
        Self { rows: 3, columns: 9, blanks_a_row: 4, free_cell: None, balls: 90, cards_a_sheet: 6 };

    /// Whether every cell is in play, as against a 90-ball ticket.
    pub const fn is_square(self) -> bool {
        self.blanks_a_row == 0
    }

    /// What a serial adds for card `number` of its sheet, from 1: nothing, if the card is alone.
    pub fn suffix(self, number: u8) -> Option<u8> {
        (self.cards_a_sheet > 1).then_some(number)
    }

    /// The serial of card `number` of `sheet`, from 1.
    pub fn serial(self, sheet: Serial, number: u8) -> TypedSerial {
        TypedSerial { ticket: self.suffix(number), ..sheet.into() }
    }

    /// What its players call one.
    pub fn noun(self) -> &'static str {
        if self.is_square() { "card" } else { "ticket" }
    }

    /// "3 tickets", or "3 cards".
    pub fn count_in(self, words: &Language, count: usize) -> String {
        words.count(if self.is_square() { &words.cards } else { &words.tickets }, count)
    }

    pub const fn cells(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// How many numbers a row holds, unless it has the free cell.
    pub const fn numbers_a_row(self) -> usize {
        (self.columns - self.blanks_a_row) as usize
    }

    /// How many numbers a card holds.
    pub const fn numbers(self) -> usize {
        self.rows as usize * self.numbers_a_row() - self.free_cell.is_some() as usize
    }
}
