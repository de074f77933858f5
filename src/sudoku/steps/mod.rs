//! The engine that solves as a person does: one step at a time, each with its reason. It makes, solves and grades
//! the variants and the larger sizes, and tells the steps of all.
//!
//! It knows a grid only as regions and cages, and shares no code with `fast`, whose levels it checks.

mod cages;
mod chains;
mod deduction;
mod emphasis;
mod forcing;
mod generate;
mod ladder;
mod overhangs;
mod patterns;
mod pencil;
mod regions;
mod search;
mod sentences;
#[cfg(test)]
mod tests;
mod timing;
mod walk;

pub use super::grid::Cage;
pub use deduction::{Deduction, Why};
pub use emphasis::Emphasis;
pub use generate::{cage, dig, fill};
pub use ladder::Ladder;
pub use patterns::open_steps;
pub use pencil::{Duty, Pencil, Pick};
pub use regions::{RegionKind, Regions};
pub use search::first_solutions;
pub use sentences::notation;
pub use timing::SolvingTime;
pub use walk::{Walk, WalkStep};
