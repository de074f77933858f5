//! Prizes. A file states a prize's *pattern*; on one shape of card that comes to a *goal*, which is
//! all that claims, winners and forecasts judge by.

mod goal;
mod pattern;
mod prize;
mod set;
mod stencil;
mod written;

pub use goal::{Diagram, Missing, Moment, Needs};
pub use prize::Prize;
pub use set::{BUILT_IN_PRIZES, BuiltInSet, PrizeSet};
pub use written::{WrittenPrize, WrittenSet};
