//! The columns that a seed list has for sudoku.
//!
//! The bytes of a CSV line are what the fingerprint is taken over: they may never change.

use std::borrow::Cow;

use serde::ser::SerializeMap;

use super::{Grid, Level, Puzzle};
use crate::Result;
use crate::input::Word;

#[derive(Clone, Debug, PartialEq)]
pub struct ListedPuzzle {
    level: Option<Level>,
    pub givens: Grid,
    solution: Grid,
}

impl ListedPuzzle {
    pub const COLUMNS: [&str; 3] = ["level", "puzzle", "solution"];

    pub fn of(puzzle: &Puzzle) -> Self {
        Self { level: puzzle.level(), givens: *puzzle.givens(), solution: *puzzle.solution() }
    }

    pub fn read_row<'a>(cell: impl Fn(usize) -> Cow<'a, str>) -> Result<Self> {
        let is_solved = cell(0).eq_ignore_ascii_case(Level::label(None));
        let level = if is_solved { None } else { Some(Level::from_word(&cell(0))?) };
        let grid =
            |column: usize| cell(column).parse::<Grid>().map_err(|error| error.at(Self::COLUMNS[column]));
        Ok(Self { level, givens: grid(1)?, solution: grid(2)? })
    }

    pub fn write_csv(&self, out: &mut Vec<u8>) {
        let cells = [Level::label(self.level), &self.givens.slashed(), &self.solution.slashed()];
        out.extend_from_slice(cells.join(",").as_bytes());
    }

    pub fn write_json<M: SerializeMap>(&self, out: &mut M) -> Result<(), M::Error> {
        let cells = [Level::label(self.level), &self.givens.to_string(), &self.solution.to_string()];
        Self::COLUMNS.iter().zip(cells).try_for_each(|(name, cell)| out.serialize_entry(name, cell))
    }
}
