//! Finds the sudoku in whatever text people have, with no word from them on its format.
//!
//! Each line is first told apart: a whole puzzle, one row of a puzzle, a rule between rows, or
//! prose. Rows are then gathered into grids.

mod cells;
mod json;
mod line;
mod rows;
mod solutions;

use super::Grid;
use crate::Result;
use line::{LineKind, LineReader};
use rows::RowGatherer;

pub struct Reading {
    /// Where it starts.
    pub line: usize,
    /// Or why it cannot be read.
    pub puzzle: Result<Grid>,
}

/// Whether `text` is more likely a puzzle, even a mistyped one, than the name of a file.
pub fn looks_like_a_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&c| Grid::cell_value(c).is_some() || "-?*".contains(c)).count();
    cells >= 9 && 2 * cells > text.chars().filter(|c| !c.is_whitespace()).count()
}

pub fn read_puzzles(text: &str) -> Vec<Reading> {
    if let Some(readings) = json::read(text) {
        return readings;
    }
    let (mut lines, mut rows) = (LineReader::default(), RowGatherer::default());
    for (line, text) in (1..).zip(text.lines()) {
        match lines.kind_of(text) {
            LineKind::Ignored => {}
            LineKind::Puzzle(puzzle) => rows.add_puzzle(Reading { line, puzzle }),
            LineKind::Row(cells) => rows.add_row(line, cells),
            LineKind::DrawnRow(cells) => rows.add_drawn_row(line, cells),
            LineKind::Rule => rows.end_row(),
            LineKind::Empty => rows.end_block(),
            LineKind::Break => rows.end_grid(),
        }
    }
    solutions::without_solutions(rows.finish())
}
