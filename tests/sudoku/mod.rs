//! Making, solving and grading.

mod classic;
mod solve;
mod steps;
pub mod variants;
mod variants_solved;
