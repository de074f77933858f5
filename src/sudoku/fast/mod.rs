//! The fast engine for sudoku whose only regions are rows, columns and boxes, up to 9x9.

mod board;
mod cells;
mod generate;
mod grade;
mod search;
mod thorough;

pub use generate::{dig, fill};
pub use grade::hardest_technique;
pub use search::first_solutions;
