//! What a run needs of each game: its request, its columns in a seed list, and its section in a record.

mod bingo;
mod bingo_section;
mod cards;
mod listed;
mod plan;
mod request;
mod sections;
mod shares;
mod sudoku;
mod sudoku_section;

pub use bingo::{Amount, BingoName, BingoRequest};
pub use bingo_section::BingoSection;
pub use cards::CardsRequest;
pub use listed::{ListForm, Listed};
pub use plan::{Earlier, Origin, Plan};
pub use request::ContentRequest;
pub use sections::RecordSections;
pub use shares::LevelShare;
pub use sudoku::SudokuRequest;
pub use sudoku_section::SudokuSection;
