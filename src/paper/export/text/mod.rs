//! Grids of numbers drawn with characters, and JSON that is written as it grows.

mod figure;
mod grid;
mod json;
mod parts;

pub use figure::{Figure, FigureWriter};
pub use grid::{Drawing, GridWords, Marking, NumberGrid};
pub use json::{JsonArray, harmless_json};
pub use parts::GridParts;
