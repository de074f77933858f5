//! The columns that a seed list has for bingo.
//!
//! The bytes of a CSV line are what the fingerprint is taken over: they may never change.

mod ninety;
mod placing;
mod square;

pub use ninety::ListedSheet;
pub use square::ListedCards;
