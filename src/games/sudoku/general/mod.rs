//! The engine that solves as a person does: one step at a time, each with its reason.
//!
//! It knows a grid only as a list of regions, and shares no code with `classic`, whose levels it checks.

mod bits;
mod chains;
mod deduction;
mod emphasis;
mod forcing;
mod patterns;
mod pencil;
mod regions;
mod sentences;
#[cfg(test)]
mod tests;
mod timing;
mod walk;

pub use bits::Bits;
pub use deduction::{Deduction, Why};
pub use emphasis::Emphasis;
pub use patterns::open_steps;
pub use pencil::{Duty, Pencil, Pick};
pub use regions::{RegionKind, Regions};
pub use sentences::NOTATION;
pub use timing::SolvingTime;
pub use walk::{Walk, WalkStep};
