//! What a run record says of each game.

use super::{BingoSection, SudokuSection};
use crate::print::{Edition, Part};
use crate::seed::Books;
use crate::{Error, Result};

/// A run as its record holds it. Just one of the sections is filled.
#[derive(Default)]
pub struct RecordSections {
    pub bingo: Option<BingoSection>,
    pub sudoku: Vec<SudokuSection>,
}

impl RecordSections {
    pub fn new(parts: &[Part], books: Books) -> Self {
        let mut sections = Self::default();
        for part in parts {
            match part.edition {
                Edition::Bingo(deal) => sections.bingo = Some(BingoSection::new(part, deal, books)),
                Edition::Sudoku(recipe) => sections.sudoku.push(SudokuSection::new(part, recipe)),
            }
        }
        sections
    }

    pub fn read(self) -> Result<(Vec<Part>, Books)> {
        let Self { bingo, sudoku } = self;
        match (bingo, &sudoku[..]) {
            (Some(bingo), []) => Ok((vec![bingo.part()?], bingo.books()?)),
            (None, [_, ..]) => {
                Ok((sudoku.iter().map(SudokuSection::part).collect::<Result<_>>()?, Books::NONE))
            }
            (Some(_), [_, ..]) | (None, []) => {
                Err(Error::input("the record needs either [bingo] or [[sudoku]]"))
            }
        }
    }
}
