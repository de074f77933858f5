//! Sudoku of sizes 4, 6 and 9: puzzles from seeds, a solver and a grader.

mod classic;
mod grid;
mod level;
mod puzzle;
mod reader;
mod recipe;
mod solve;

pub use grid::{Grid, Size};
pub use level::{Level, Technique};
pub use puzzle::Puzzle;
pub(crate) use reader::read_puzzles;
pub(crate) use recipe::SEED_LETTER;
pub use recipe::{Recipe, Symmetry};
pub use solve::{Outcome, Solution, solve};
