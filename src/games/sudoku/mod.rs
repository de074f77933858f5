//! Sudoku of sizes 4, 6 and 9: puzzles from seeds, a solver and a grader.

mod classic;
mod dates;
mod figure;
mod general;
mod grid;
mod level;
mod list;
mod pages;
mod puzzle;
mod reader;
mod recipe;
mod repeat;
mod request;
mod section;
mod sequence;
mod shares;
mod solve;

pub(crate) use dates::{Day, Interval};
pub(crate) use figure::{puzzle_figure, solution_figure};
pub(crate) use general::{NOTATION, Pick, SolvingTime, Walk, WalkStep};
pub use grid::{Grid, Size};
pub use level::{Level, Technique};
pub(crate) use list::ListedPuzzle;
pub(crate) use pages::{StepCards, WalkThrough, document, pieces, walk_throughs};
pub use puzzle::Puzzle;
pub(crate) use reader::{PuzzleText, Reading, looks_like_a_puzzle, read_puzzles};
pub(crate) use recipe::SEED_LETTER;
pub use recipe::{Recipe, Symmetry};
pub(crate) use request::SudokuRequest;
pub(crate) use section::SudokuSection;
pub(crate) use sequence::Sequence;
pub(crate) use shares::LevelShare;
pub use solve::{Outcome, Solution, solve};
pub(crate) use solve::{Solvability, grade};
