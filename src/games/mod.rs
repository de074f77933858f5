//! The games.

pub mod bingo;
pub mod sudoku;
