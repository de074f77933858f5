//! Content and a template in, pages out.
//!
//! A [`Document`] is planned from an [`Outline`] alone, so whatever cannot fit is refused before
//! any content is made. Each game draws *leaves*, the pages that a reader turns; [`impose`] then
//! puts leaves on *sides* of paper, and knows no game.

mod bingo;
mod captions;
mod cover;
mod document;
mod frame;
mod grid;
mod impose;
mod leaf;
mod outline;
mod pack;
mod report;
mod results;
mod strip;
mod style;
mod sudoku;
#[cfg(test)]
mod tests;
mod text;
mod tile;

pub use document::{Document, Volume};
pub use outline::Outline;
pub use pack::Pack;
pub use results::GameRecord;
pub use style::Look;
