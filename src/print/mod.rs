//! Content to pages.

pub mod bingo;
mod content;
mod document;
pub mod sudoku;

pub use content::{Content, Edition, Event, Extract, Game, Group, Item, Outline, Part, Sequence, Volume};
