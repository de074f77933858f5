//! The parts that pages are made of, and their way onto paper. Nothing here knows a game.
//!
//! A game's [`Design`] says which *leaves* there are, the pages that a reader turns, and how to draw
//! each. It is made before any content, so whatever cannot fit is refused at once. A [`Document`]
//! adds margins and covers, and imposes the leaves on *sides* of paper.

mod band;
mod banner;
mod cover;
mod decor;
mod document;
mod footer;
mod footnote;
mod grid;
mod hyphens;
mod impose;
mod leaf;
mod legend;
mod look;
mod pieces;
mod report;
mod schedule;
mod shop;
mod strip;
mod style;
mod table;
mod text;
mod tiling;

pub use band::Band;
pub use banner::{Banner, BannerText};
pub use cover::{CoverText, Numbering, Token};
pub use document::{Design, Document, inside, is_left_hand, strips};
pub use footer::{Footer, FooterText};
pub use footnote::Footnote;
pub use grid::RuledGrid;
pub use leaf::{Leaf, Leaves, Painter, Role, Supply};
pub use legend::{Legend, LegendEntry};
pub use look::Look;
pub use pieces::{Piece, Pieces};
pub use report::{RULE, Report, SHADE};
pub use schedule::{Schedule, ScheduleColumn, ScheduleRow};
pub use strip::{Field, Strip, WIDEST_LONG_SEED, WIDEST_SEED};
pub use style::{Style, cut_line, does_not_fit, tint};
pub use table::Table;
pub use text::{Align, Anchor, Block, line_height};
pub use tiling::{Division, Tiled, tiled};
