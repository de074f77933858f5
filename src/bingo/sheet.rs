//! The public view of 90-ball cards, in which their sizes are part of their types.

use super::{Card, Deal};
use crate::seed::PrintedSeed;
use crate::{Error, Result};

/// Six tickets that hold each number from 1 to 90 once between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sheet([Ticket; 6]);

impl Sheet {
    /// The sheet that a printed seed stands for.
    ///
    /// # Errors
    /// If the seed is of another game, or from a newer release.
    pub fn from_seed(seed: PrintedSeed) -> Result<Self> {
        match Deal::of_seed(seed)? {
            deal @ Deal::Ninety(_) => {
                Ok(Self(deal.sheet(seed).cards.map(|cells| Ticket(Card::new(deal.shape(), cells)))))
            }
            other => Err(Error::input(format!("{seed} is a seed of {}, not of 90-ball", other.describe()))),
        }
    }

    /// The tickets from top to bottom.
    pub fn tickets(&self) -> &[Ticket; 6] {
        &self.0
    }
}

/// A ticket. Each row has five numbers, and each column one to three, rising downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticket(Card);

impl Ticket {
    /// The numbers of the top, middle and bottom rows, from left to right.
    pub fn rows(&self) -> [[u8; 5]; 3] {
        let numbers = self.0.places();
        std::array::from_fn(|row| std::array::from_fn(|place| numbers[5 * row + place]))
    }

    /// The three rows of nine cells, with `None` for a blank.
    pub fn cells(&self) -> [[Option<u8>; 9]; 3] {
        let cell =
            |row: usize, column: usize| Some(self.0.cells()[9 * row + column]).filter(|&cell| cell != 0);
        std::array::from_fn(|row| std::array::from_fn(|column| cell(row, column)))
    }
}
