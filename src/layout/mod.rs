//! The parts that pages are made of, and their way onto paper. Nothing here knows a game.
//!
//! A game's [`Design`] says which *leaves* there are, the pages that a reader turns, and how to draw
//! each. It is made before any content, so whatever cannot fit is refused at once. A [`Document`]
//! adds margins and covers, and imposes the leaves on *sides* of paper.

mod cover;
mod document;
mod footnote;
mod frame;
mod grid;
mod impose;
mod leaf;
mod report;
mod strip;
mod style;
mod text;
mod tiling;

pub use cover::{CoverText, Numbering, Swatch};
pub use document::{Design, Document};
pub use footnote::Footnote;
pub use frame::{Frame, Needs};
pub use grid::RuledGrid;
pub use leaf::{Leaf, Leaves, Painter, Role};
pub use report::{RULE, Report, SHADE};
pub use strip::{Field, Strip, WIDEST_SEED, widest_serial};
pub use style::{Look, Style, cut_line, does_not_fit, tint};
pub use text::{Align, Anchor, line_height};
pub use tiling::{Division, Tiled, tiled};
