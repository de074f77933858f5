//! Print-ready 90-ball bingo sheets and sudoku, reproducible from their printed seeds.

pub mod bingo;
pub mod seed;
pub mod sudoku;

mod error;
mod input;
mod limits;
mod wording;

pub use error::{Error, ErrorKind, Result};
