//! Finds the sudoku in whatever text people have, with no word from them on its format.
//!
//! Each line is first told apart: a whole puzzle, one row of a puzzle, a rule between rows, or
//! prose. Rows are then gathered into grids. Whatever looks like a puzzle and is not read is an error.

mod blanks;
mod cells;
mod embedded;
mod json;
mod line;
mod rows;
mod solo;
mod solutions;
mod unreadable;

use super::Grid;
use crate::Result;
use line::{LineKind, LineReader};
use rows::RowGatherer;

pub struct PuzzleText {
    pub readings: Vec<Reading>,
    /// Lines of prose, comments and sections that hold no puzzle.
    pub lines_passed_over: usize,
    /// Full grids that solve an earlier puzzle.
    pub solutions_passed_over: usize,
}

pub struct Reading {
    /// Where it starts.
    pub line: usize,
    /// Or why it cannot be read.
    pub puzzle: Result<Grid>,
}

/// Whether `text` is more likely a puzzle, even a mistyped one, than the name of a file.
pub fn looks_like_a_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&c| Grid::cell_value(c).is_some() || "-?*#".contains(c)).count();
    let is_mostly_cells = cells >= 9 && 2 * cells > text.chars().filter(|c| !c.is_whitespace()).count();
    is_mostly_cells || solo::read(text).is_some() || !embedded::puzzles_in(text).is_empty()
}

pub fn read_puzzles(text: &str) -> PuzzleText {
    let (all, lines_passed_over) =
        json::read(text).map_or_else(|| read_lines(text), |readings| (readings, 0));
    let count = all.len();
    let readings = solutions::without_solutions(all);
    PuzzleText { lines_passed_over, solutions_passed_over: count - readings.len(), readings }
}

/// The readings, and how many lines were passed over.
fn read_lines(text: &str) -> (Vec<Reading>, usize) {
    let (mut lines, mut rows, mut passed_over) = (LineReader::default(), RowGatherer::default(), 0);
    for (line, text) in (1..).zip(text.lines()) {
        match lines.kind_of(text) {
            LineKind::Comment => passed_over += 1,
            LineKind::Prose => {
                passed_over += 1;
                rows.end_grid();
            }
            LineKind::Puzzles(puzzles) => {
                puzzles.into_iter().for_each(|puzzle| rows.add_puzzle(Reading { line, puzzle }))
            }
            LineKind::Unreadable(cause) => rows.add_unreadable(line, cause),
            LineKind::Row(row) => rows.add_row(line, row),
            LineKind::DrawnRow(cells) => rows.add_drawn_row(line, cells),
            LineKind::Rule => rows.end_row(),
            LineKind::Empty => rows.end_block(),
            LineKind::Break => rows.end_grid(),
        }
    }
    (rows.finish(), passed_over)
}
